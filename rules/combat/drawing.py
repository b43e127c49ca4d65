"""Cards leave the scene's deck: for a turn, or for anything else."""

from collections.abc import Collection

from rules import cards
from rules.bennies import BenniesChanged, CrowdPaid
from rules.cards import JOKERS, STRENGTH, Deck
from rules.catalogue.effects import Hook
from rules.characters import saddles
from rules.characters.model import Character, Kit
from rules.combat.common import (
    CardsDrawn,
    CombatReason,
    JokersWild,
    PlainDraw,
    Shuffled,
    in_view,
    require_fight,
)
from rules.combat.model import Fight, Turn
from rules.dice.results import Modifier
from rules.events import Audience
from rules.game import Game
from rules.powers import points
from rules.record.model import note_joker
from rules.refusal import Refusal

# Past this, a Joker's Bennies are told as a count.
_NAMED = 20


def deck(game: Game) -> Deck:
    return game.scene.open("deck", Deck)


def draw(game: Game, drawn: Collection[str] = ()) -> str:
    """`drawn` are cards on the table that the fight does not know of."""
    pack, fight = deck(game), game.fight
    # Only an empty deck needs to know what is in people's hands.
    empty = len(pack.gone) == len(cards.CARDS)
    card, ran_out = pack.draw(game.chance, {*drawn, *(fight.in_hand() if fight and empty else ())})
    if ran_out:
        game.tell(Shuffled(ran_out=True))
    return card


def draw_for(
    game: Game, fight: Fight, turn: Turn, who: list[Character], announce: bool = False
) -> None:
    """Deals one Action Card, as Edges and Hindrances have it."""
    who = saddles.unridden(game, who)
    leaders = [c for c in who if c.wild_card] or who
    kits = [c.kit() for c in leaders if not c.incapacitated]
    extra, redraw = _best(kits, Hook.EXTRA_CARDS), _best(kits, Hook.REDRAW_LOW_CARDS)
    worse = _best(kits, Hook.WORSE_OF_TWO_CARDS)
    if worse and all(c.status.has("frightened") for c in leaders):
        # Hesitant goes with neither Edge, and Fear does not ask.
        extra = redraw = None
    # One hero's hesitation does not slow a whole side.
    hesitates = (
        worse and all(kit.knack(Hook.WORSE_OF_TWO_CARDS) for kit in kits) and not (extra or redraw)
    )

    reason = worse if hesitates else extra
    because = [reason] if reason else []
    drawn: list[str] = []
    for _ in range(1 + reason.value if reason else 1):
        drawn.append(draw(game, drawn))
    if redraw and cards.value(cards.best(drawn)) <= redraw.value:
        because.append(redraw)
        while cards.value(cards.best(drawn)) <= redraw.value:
            drawn.append(draw(game, drawn))

    turn.card = cards.best(drawn)
    if not hesitates:
        turn.others = [card for card in drawn if card != turn.card]
    elif not turn.has_joker:
        turn.card = min(drawn, key=STRENGTH.__getitem__)
    turn.face_down = fight.face_down and who[0].is_npc and not turn.has_joker
    if because or announce:
        game.tell(CardsDrawn(in_view(who), turn, drawn, because))
    for card in drawn:
        jokers_wild(game, who, card)


def _best(kits: list[Kit], hook: Hook) -> Modifier | None:
    best = None
    for kit in kits:
        for source, knack in kit.find(hook):
            if best is None or knack.value > best.value:
                best = source.modifier(knack.value)
    return best


def jokers_wild(game: Game, who: list[Character], card: str) -> None:
    """Paid as a Joker is drawn, so no swap can pay it twice."""
    if card not in JOKERS:
        return
    note_joker(game, in_view(who)[0])
    for caster in who:
        if (surge := caster.knack(Hook.POWER_SURGE)) and caster.status.power_spent:
            points.regain(game, caster, surge)
    fight, side = require_fight(game), who[0].is_npc
    if game.house(Hook.HARD_CHOICES) or (game.house(Hook.ONE_JOKER_A_ROUND) and side in fight.paid):
        return
    fight.paid.append(side)
    who = in_view(who)
    audience = Audience.GM if who[0].hidden else Audience.ALL
    game.tell(JokersWild(who))
    paid = game.heroes
    if who[0].is_npc:
        game.pool.bennies += 1
        game.tell(BenniesChanged(None, 1, game.pool.bennies), audience)
        paid = [
            c for c in game.characters.values() if c.wild_card and c.is_npc and not c.profile.away
        ]
    for character in paid:
        character.purse.bennies += 1
    # How many are hidden must not show in how the others are told.
    for some in ([c for c in paid if not c.hidden], [c for c in paid if c.hidden]):
        if len(some) > _NAMED:
            game.tell(CrowdPaid(some), audience)
        else:
            for character in some:
                game.tell(BenniesChanged(character, 1, character.purse.bennies), audience)


def draw_plain(game: Game, count: int, private: bool) -> None:
    if not 1 <= count <= len(cards.CARDS):
        raise Refusal(CombatReason.BAD_DRAW, limit=len(cards.CARDS))
    if game.fight:
        # Otherwise a player could fish for the face-down cards, or burn the low ones.
        game.require_gm()
    game.private = private
    drawn: list[str] = []
    for _ in range(count):
        drawn.append(draw(game, drawn))
    game.tell(PlainDraw(drawn))


def shuffle(game: Game) -> None:
    game.require_gm()
    deck(game).shuffle(game.fight.in_hand() if game.fight else ())
    game.tell(Shuffled())

"""A fight from its first deal to its end."""

from rules import decisions
from rules.catalogue.effects import Hook
from rules.characters import lookup, saddles
from rules.characters.model import Character
from rules.combat import clock, dealing, drawing, surprise, turns
from rules.combat.common import (
    BoardShown,
    BrokeOut,
    CombatReason,
    FightEnded,
    FightShown,
    RoundDealt,
    Shuffled,
    Side,
    actors,
    fighting,
    members,
    require_fight,
    seated,
    split,
)
from rules.combat.model import Fight, Stage, Turn
from rules.events import Audience
from rules.game import LIVE, AccessReason, Game
from rules.refusal import Refusal
from rules.signals import Signal, fight_ended, held_over, round_over

# Before a deal, with those who would share each card. A listener may move people between them.
seating: Signal[[Game, list[list[Character]]]] = Signal()
# Somebody has ended the turn of these or put it on Hold, and the next has yet to start.
turn_closed: Signal[[Game, list[Character]]] = Signal()
# Those of these who are in the fight, and have no card, are to get one.
brought_in: Signal[[Game, list[Character]]] = Signal()


def start(
    game: Game,
    ambush: Side | None = None,
    surprised: str | None = None,
    face_down: bool = False,
    one_card_a_side: bool = False,
    without: str | None = None,
) -> None:
    """`ambush` is the side that springs it, and `surprised` those known to have missed it."""
    game.require_gm()
    if game.fight and not game.fight.serves:
        raise Refusal(CombatReason.ALREADY_FIGHTING)
    left = [c.id for c in lookup.several(game, without)] if without else []
    if fight := game.fight:
        if ambush or surprised:
            raise Refusal(CombatReason.TOO_LATE_FOR_SURPRISE)
        fight.serves, fight.left = "", left
        fight.face_down, fight.one_card_a_side = face_down, one_card_a_side
        _break_out(game, fight)
        return
    fight = Fight(0, game.new_id(), face_down=face_down, one_card_a_side=one_card_a_side, left=left)
    game.scene.put("fight", fight)
    game.note_scene()
    _require_somebody(game, fight)
    if ambush is None and surprised is None:
        new_round(game, fight)
        return
    caught = lookup.several(game, surprised) if surprised else []
    foes_ambush = ambush is Side.FOES if ambush else not caught[0].is_npc
    if any(c.is_npc == foes_ambush for c in caught):
        raise Refusal(CombatReason.ONE_SIDED_SURPRISE)
    present = [c for c in game.characters.values() if fighting(fight, c)]
    victims = {c for c in caught or present if c.is_npc != foes_ambush and fighting(fight, c)}
    # A mount is as ready as its rider, whoever's it is.
    riders = saddles.ridden(game)
    _deal(game, fight, unaware=[c for c in present if riders.get(c, c) in victims])
    surprise.spring(game, fight, foes_ambush, roll_notice=not caught)
    if not (caught and turns.carry_on(game, fight)):
        clock.announce(game, fight)


def _break_out(game: Game, fight: Fight) -> None:
    """The round that was dealt for a task or a chase goes on, with the rest dealt in."""
    _require_somebody(game, fight)
    game.tell(BrokeOut())
    brought_in(game, list(game.characters.values()))
    game.tell(BoardShown())
    advance(game, fight)


def start_for(game: Game, kind: str, party: list[Character]) -> None:
    """Deals cards to these for a chase or a task, unless a fight is dealing them already."""
    if game.fight:
        game.tell(BoardShown())
        return
    left = [id for id, character in game.characters.items() if character not in party]
    fight = Fight(0, game.new_id(), serves=kind, left=left)
    game.scene.put("fight", fight)
    game.note_scene()
    _require_somebody(game, fight)
    new_round(game, fight)


def end_for(game: Game, kind: str) -> None:
    """The cards stop with whatever they were dealt for. A fight around it goes on."""
    game.scene.put(LIVE + kind, None)
    if game.fight and game.fight.serves == kind:
        _end(game, game.fight)


def deal(game: Game) -> None:
    game.require_gm()
    fight = require_fight(game)
    _require_somebody(game, fight)
    new_round(game, fight)


def next_turn(game: Game, moment: str | None = None) -> None:
    fight = require_moment(game, moment)
    if turn := fight.current:
        mine = own_actors(game, fight, turn)
        fight.underway = True
        turn = turn if game.is_gm else split(game, fight, turn, mine)
        # First, so that what it calls for is rolled under the conditions of this turn.
        turn_closed(game, mine)
        clock.finish(game, fight, turn)
    elif not game.is_gm:
        raise Refusal(AccessReason.GM_ONLY)
    advance(game, fight)


def advance(game: Game, fight: Fight) -> None:
    if not turns.carry_on(game, fight):
        new_round(game, fight)


def new_round(game: Game, fight: Fight) -> None:
    if fight.round:
        round_over(game)
    if game.fight is None:
        return
    _deal(game, fight, unaware=[])
    if not turns.carry_on(game, fight):
        clock.announce(game, fight)


def end(game: Game) -> None:
    game.require_gm()
    fight = require_fight(game)
    if not fight.serves:
        game.tell(FightEnded(fight.round))
    _end(game, fight)
    if game.fight is fight:
        # A task has kept the cards.
        advance(game, fight)


def _end(game: Game, fight: Fight) -> None:
    game.scene.put("fight", None)
    # A hero who sat this fight out may be in another channel's.
    fought = [c for c in game.characters.values() if c.is_npc or fighting(fight, c)]
    fight_ended(game, fight)
    for character in fought:
        clock.report(game, character, character.status.end_fight())
    _shuffle_after_joker(game)
    decisions.sweep(game)


def show(game: Game, secrets: bool = False) -> None:
    require_fight(game)
    if secrets and not game.is_gm:
        raise Refusal(AccessReason.GM_ONLY)
    game.tell(FightShown(secrets), Audience.GM if secrets else Audience.ALL)
    for decision in decisions.standing(game):
        if decision.fleeting and decision.only is None and decision.secret(game) == secrets:
            decisions.show(game, decision)


def require_moment(game: Game, moment: str | None) -> Fight:
    """A button names the turn that it was made for."""
    fight = require_fight(game)
    if moment not in (None, fight.moment):
        raise Refusal(CombatReason.TURN_OVER)
    return fight


def own_actors(game: Game, fight: Fight, turn: Turn) -> list[Character]:
    """Those of a turn for whom the caller speaks."""
    everyone = actors(game, fight, turn)
    mine = [c for c in everyone if c.profile.owner == game.caller.user]
    if game.is_gm:
        game.used_gm_rights |= mine != everyone
        return everyone
    if not mine:
        raise Refusal(CombatReason.NOT_YOUR_TURN)
    return mine


def anybody(game: Game, fight: Fight) -> bool:
    return any(fighting(fight, c) and not c.out_of_action for c in game.characters.values())


def _require_somebody(game: Game, fight: Fight) -> None:
    if not anybody(game, fight):
        raise Refusal(CombatReason.NOBODY)


def _deal(game: Game, fight: Fight, unaware: list[Character]) -> None:
    holders = _close_round(game, fight)
    fight.round += 1
    fight.turns, fight.acting, fight.spares, fight.underway = holders, [], [], False
    fight.paid = []
    game.tell(RoundDealt(fight.round))
    _shuffle_after_joker(game)
    holding = {id for turn in holders for id in turn.members}
    still_holding = [c for turn in holders for c in actors(game, fight, turn)]
    dealt = [c for c in game.characters.values() if fighting(fight, c) and c.id not in holding]
    caught = set(unaware)
    seats = seated(game, fight, [c for c in dealt if c not in caught])
    seating(game, seats)
    for party in seats:
        if standing := [c for c in party if not c.out_of_action]:
            fight.turns.append(turn := Turn(game.new_id(), [c.id for c in party]))
            drawing.draw_for(game, fight, turn, standing)
            dealing.offer_swap(game, fight, turn, standing[0])
    for party in seated(game, fight, unaware):
        fight.turns.append(Turn(game.new_id(), [c.id for c in party], stage=Stage.SURPRISED))
    dealing.draw_spares(game, fight)
    for holder in still_holding:
        held_over(game, holder)


def _close_round(game: Game, fight: Fight) -> list[Turn]:
    """Turns that the GM skipped still count for conditions. Returns those on Hold."""
    fight.underway = True
    holders = []
    for turn in list(fight.turns):
        if turn.stage is Stage.DONE:
            continue
        # Only a Joker lets the Shaken wait, and only until its round ends.
        waiting = actors(game, fight, turn) if turn.stage is Stage.HOLDING else []
        if unable := [c for c in waiting if c.knack(Hook.PREVENTS_HOLD)]:
            clock.finish(game, fight, split(game, fight, turn, unable))
        if turn.stage is Stage.HOLDING and actors(game, fight, turn):
            ids = [c.id for c in members(game, fight, turn)]
            holders.append(Turn(turn.id, ids, stage=Stage.HOLDING, begun=True))
        elif turn.stage in (Stage.WAITING, Stage.ACTING):
            clock.finish(game, fight, turn)
    return holders


def _shuffle_after_joker(game: Game) -> None:
    deck = drawing.deck(game)
    if deck.joker_dealt:
        deck.shuffle()
        game.tell(Shuffled(after_joker=True))

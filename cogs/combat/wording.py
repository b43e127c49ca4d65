from typing import assert_never

from bot.i18n import N_, _, ngettext
from bot.messages import Button
from cogs.combat import prompt, tracker
from cogs.combat.cards import card_list
from cogs.dice.results import modifier_name
from cogs.ids import Verb
from cogs.parts import Part, people, small
from cogs.text import bold, clip, listed
from rules.combat.common import (
    BoardShown,
    BrokeOut,
    CardKept,
    CardsDrawn,
    CombatEvent,
    CombatReason,
    FightEnded,
    FightShown,
    Held,
    HoldLost,
    Interrupted,
    Joined,
    JokersWild,
    Left,
    PlainDraw,
    RoundDealt,
    Shuffled,
    Surprised,
    TurnBegan,
    WhichHolder,
    actors,
    require_fight,
)
from rules.game import Game
from rules.refusal import Reason

Described = CombatEvent

REASONS: dict[Reason, str] = {
    CombatReason.NO_FIGHT: N_("There is no fight here. The GM starts one with `/combat start`."),
    CombatReason.ALREADY_FIGHTING: N_(
        "A fight is under way. `/combat deal` deals its next round, and `/combat end` ends it."
    ),
    CombatReason.NOBODY: N_(
        "There is nobody to deal to. Use `/character create` or `/npc add` first."
    ),
    CombatReason.NOT_YOUR_TURN: N_("It is not your turn. `/combat show` says whose it is."),
    CombatReason.NOT_THEIR_TURN: N_("It is not {name}'s turn. Hold when the card comes up."),
    CombatReason.NOBODYS_TURN: N_("It is nobody's turn. The GM carries on with `/combat next`."),
    CombatReason.TURN_OVER: N_("That turn is over. `/combat show` has the buttons for this one."),
    CombatReason.NOT_IN_FIGHT: N_("{name} is not in this fight. `/combat join` deals them in."),
    CombatReason.ALREADY_IN_FIGHT: N_("{name} is already in this fight."),
    CombatReason.IS_AWAY: N_("{name} is away. `/character back` brings them in."),
    CombatReason.CANNOT_HOLD: N_("{name} is {entry}, and so cannot go on Hold."),
    CombatReason.ALREADY_ACTED: N_("{name} has acted this turn, and so cannot go on Hold."),
    CombatReason.NOT_HOLDING: N_("{name} is not on Hold, and must wait for their card."),
    CombatReason.NOBODY_HOLDING: N_("Nobody of yours is on Hold. Use `/combat hold` on your turn."),
    CombatReason.NO_CARD: N_("{name} has no Action Card this round to improve on."),
    CombatReason.TOO_LATE_FOR_A_CARD: N_(
        "The countdown has begun. A Benny buys a card only until the round's first turn ends."
    ),
    CombatReason.BAD_DRAW: N_("Draw from 1 to {limit} cards."),
    CombatReason.TOO_LATE_FOR_SURPRISE: N_(
        "This round is already dealt, so nobody can be surprised. Use `/combat start` by itself."
    ),
    CombatReason.ONE_SIDED_SURPRISE: N_(
        "Only one side can be surprised, and not the one that ambushes. Name its members alone."
    ),
}


def describe(game: Game, event: CombatEvent) -> Part | str:
    match event:
        case RoundDealt() | TurnBegan():
            # The tracker and the prompt tell of these.
            return ""
        case Shuffled(after_joker=True):
            return small(_("A Joker was dealt, so the deck is reshuffled."))
        case Shuffled(ran_out=True):
            return small(_("The deck ran out, so the discards are reshuffled."))
        case Shuffled():
            return _("The deck is reshuffled.")
        case CardsDrawn():
            return _drawn(game, event)
        case CardKept():
            text = _("{who} will act on {card}.")
            return text.format(who=_party(game, event), card=card_list([event.turn.card or ""]))
        case JokersWild():
            return _("🃏 **Joker's Wild**, drawn by {who}!").format(who=_party(game, event))
        case Held():
            text = ngettext("⏸️ {who} is on Hold.", "⏸️ {who} are on Hold.", len(event.who))
            return text.format(who=people(event.who))
        case HoldLost():
            return _("{who} loses the Hold, and this round's turn.").format(who=people(event.who))
        case WhichHolder():
            return _which_holder(game, event)
        case Interrupted():
            return _interrupted(event.lead).format(who=_party(game, event))
        case Surprised():
            return _("❗ Surprised, with no card this round: {who}").format(who=people(event.who))
        case Joined():
            text = ngettext("{who} joins the fight.", "{who} join the fight.", len(event.who))
            return text.format(who=people(event.who))
        case Left():
            text = ngettext("{who} leaves the fight.", "{who} leave the fight.", len(event.who))
            return text.format(who=people(event.who))
        case BrokeOut():
            return _("A fight breaks out. The round goes on, with the cards already dealt.")
        case FightEnded():
            return _fight_ended(game, event.rounds)
        case FightShown(secrets=True):
            fight = require_fight(game)
            due = [control for part in prompt.secret(game, fight) for control in part.controls]
            return Part(controls=due, panels=tracker.panels(game, fight, secrets=True))
        case FightShown():
            return ""
        case BoardShown():
            return ""
        case PlainDraw():
            text = _("{who} draws {cards}")
            return text.format(who=bold(game.caller.name), cards=card_list(event.cards))
        case _:
            assert_never(event)


def _party(game: Game, event: CardsDrawn | CardKept | JokersWild | Interrupted) -> str:
    return bold(tracker.name_of(game, event.who))


def _drawn(game: Game, event: CardsDrawn) -> str:
    facts = {"who": _party(game, event), "cards": card_list(event.cards)}
    if not event.because:
        return _("Card for {who}: {cards}").format(**facts)
    text = _("Cards for {who}: {cards} ({why}), keeping {card}")
    kept = card_list([event.turn.card or ""])
    return small(text.format(why=listed(map(modifier_name, event.because)), card=kept, **facts))


def _which_holder(game: Game, event: WhichHolder) -> Part:
    fight, verb = require_fight(game), Verb.INTERRUPT if event.interrupt else Verb.ACT
    buttons = [
        Button(clip(tracker.name_of(game, actors(game, fight, turn)), 40), verb.of(turn.id))
        for turn in event.turns[:25]
    ]
    return Part(_("Who comes off Hold?"), buttons)


def _interrupted(lead: int) -> str:
    if lead == 0:
        return _("A tie: {who} acts at the same instant. Damage waits until both have acted.")
    return (
        _("{who} interrupts!")
        if lead > 0
        else _("{who} is too slow, and acts when this turn ends.")
    )


def _fight_ended(game: Game, rounds: int) -> str:
    text = ngettext(
        "The fight is over after {count} round.", "The fight is over after {count} rounds.", rounds
    ).format(count=rounds)
    if any(character.is_npc and not character.hidden for character in game.characters.values()):
        text += "\n" + small(_("NPCs stay for the next fight. `/npc remove who:all` clears them."))
    return text

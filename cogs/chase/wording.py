from typing import assert_never

from bot.i18n import N_, _, ngettext
from cogs import terms
from cogs.combat.cards import card_text
from cogs.parts import people, small
from cogs.text import bold, plain
from rules.chase.contests import Clash, Clashed
from rules.chase.maneuvers import Deed, Did, Evading, ManeuverEvent
from rules.chase.mishaps import CRITICAL, Befell, Complicated, Coped, Fell, Mishap, MishapEvent
from rules.chase.model import ChaseReason
from rules.chase.setup import MILE, Aboard, DroppedOut, Rescaled, SetupEvent
from rules.chase.track import ChaseEnded, Ending, Engaged, How, Moved, TrackEvent
from rules.game import Game
from rules.refusal import Reason

Described = TrackEvent | MishapEvent | ManeuverEvent | SetupEvent | Clashed

terms.OCCASIONS.update(
    {
        "change-position": N_("Change Position"),
        "complication": N_("Complication"),
        "flee": N_("to get away"),
        "force": N_("Force"),
        "ram": N_("Ram"),
        "board": N_("Board"),
        "ledge": N_("to catch a ledge"),
        "pull-up": N_("to climb back up"),
        "interrupt": N_("to act first"),
    }
)
REASONS: dict[Reason, str] = {
    ChaseReason.NO_CHASE: N_("No chase is under way here. A GM starts one with `/chase start`."),
    ChaseReason.ALREADY_CHASING: N_("A chase is under way here. `/chase end` ends it."),
    ChaseReason.TOO_FEW: N_(
        "A chase needs at least two who move apart. Add them with `/character create` or "
        "`/npc add`."
    ),
    ChaseReason.NOBODY_BEHIND: N_("That puts everybody ahead. Leave somebody to give chase."),
    ChaseReason.BAD_NUMBER: N_("{text} must be from {least} to {limit}."),
    ChaseReason.NOT_SQUARE: N_("A grid is square: 4, 9, 16, 25, 36 or 49 cards."),
    ChaseReason.NO_SUCH_CARD: N_("There is no card {text}. They go from {first} to {last}."),
    ChaseReason.NOT_IN_CHASE: N_(
        "{name} is not in the chase. A GM can bring them in with `/chase place`."
    ),
    ChaseReason.NOT_STEERING: N_("{name} is steering, and makes the maneuvers."),
    ChaseReason.NOBODY_STEERS: N_("{name} is in no state to maneuver, or has no driver."),
    ChaseReason.ALREADY_MOVED: N_("{name} has had this turn's Change Position."),
    ChaseReason.ALREADY_SO: N_("{name} is doing that already."),
    ChaseReason.TURN_LOST: N_("{name} has lost this turn."),
    ChaseReason.HANGING: N_("{name} is hanging from a ledge, and must climb up first."),
    ChaseReason.LOCKED: N_("{name} has been boarded, and must Change Position to break loose."),
    ChaseReason.NO_REAR: N_("A grid has no rear. Use `/chase move` with `toward`."),
    ChaseReason.TOO_CLOSE: N_(
        "Fleeing takes a gap of {least} cards from the nearest rival, and {name} has {count}."
    ),
    ChaseReason.NOT_SAME_CARD: N_("{name} must be on the same Chase Card as {text}."),
    ChaseReason.SAME_PARTY: N_("That is {name}'s own party. Name another."),
    ChaseReason.HAS_SEATS: N_("{name} has a sheet, so get aboard with `/vehicle board`."),
    ChaseReason.NO_VESSEL: N_("Boarding takes a vehicle on each side."),
    ChaseReason.NO_SHEET: N_("A Ram needs each vehicle's Size and Toughness: `/vehicle add`."),
    ChaseReason.BEYOND_REACH: N_(
        "{name} is {count}″ away on the track, beyond the reach of {weapon}. Get closer first."
    ),
}
_MOVES = {
    How.MOVED: N_("🏁 {who} moves to {card}."),
    How.DROPPED_BACK: N_("🏁 {who} drops back to {card}."),
    How.BUMPED: N_("🏁 {who} is Bumped to {card}."),
    How.PLACED: N_("🏁 {who} is on {card}."),
}
_DEEDS = {
    Deed.STAYED: N_("{who} gains no ground."),
    Deed.STILL_LOCKED: N_("{who} is still held fast."),
    Deed.BROKE_LOOSE: N_("{who} breaks loose."),
    Deed.STEADIED: N_(
        "{who} Holds Steady until their next turn: no Running or Unstable Platform penalty, "
        "and +2 to attacks on them."
    ),
    Deed.FLED: N_("💨 {who} gets away."),
    Deed.NOT_AWAY: N_("{who} does not get away."),
}
_MISHAPS = {
    Mishap.LOST_TURN: N_("{who} loses the turn."),
    Mishap.FATIGUE: N_("{who} takes a hard knock."),
    Mishap.MOUNT_TIRES: N_("{who}'s mount takes a level of Fatigue."),
    Mishap.MOUNT_DROPS: N_("The mount can go no further, and {who} is on foot."),
    Mishap.OUT_OF_CONTROL: N_(
        "{who} goes Out of Control. With no vehicle sheet, the GM says what that does."
    ),
    Mishap.OVER_THE_EDGE: N_("{who} tumbles over an edge."),
    Mishap.CAUGHT_LEDGE: N_("{who} catches a ledge. A Strength roll gets them back up."),
    Mishap.STUCK: N_("{who} is left hanging for the turn."),
    Mishap.HELPLESS: N_("{who} cannot act, and so fails whatever the dice say."),
    Mishap.CLIMBED_UP: N_("{who} climbs back up."),
}
_CLASHES = {
    Clash.FORCE: N_("{who} Forces {foe} off their line."),
    Clash.RAM: N_("{who} Rams {foe}."),
    Clash.BOARD: N_("{who} Boards {foe}. They are locked together."),
}
_ENDINGS = {
    Ending.CALLED: N_("🏁 The chase ends in round {round}."),
    Ending.ESCAPED: N_("🏁 The chase ends in an escape, in round {round}."),
    Ending.DISABLED: N_("🏁 The chase ends after round {round}: one side cannot go on."),
    Ending.TIME: N_("🏁 The chase ends after round {round}: time is up."),
}


def describe(game: Game, event: Described) -> str:
    match event:
        case ChaseEnded():
            return _(_ENDINGS[event.ending]).format(round=event.rounds)
        case Engaged():
            return _(
                "The prey is brought to battle. From here a card is 25″, and rounds take seconds."
            )
        case DroppedOut(who):
            text = ngettext(
                "{who} drops out of the chase.", "{who} drop out of the chase.", len(who)
            )
            return text.format(who=people(who))
        case Rescaled():
            return _("A card is now {distance}.").format(distance=distance(event.increment))
        case Aboard():
            text = ngettext(
                "{who} rides with {driver}.", "{who} ride with {driver}.", len(event.who)
            )
            return text.format(who=people(event.who), driver=bold(event.party.name))
        case Moved():
            return _moved(event)
        case Complicated():
            return _complicated(event)
        case Coped():
            return _("{who} deals with the Complication.").format(who=bold(event.party.name))
        case Befell():
            text = _(_MISHAPS[event.mishap]).format(who=bold(event.party.name))
            return f"d6 [{event.face}] · {text}" if event.face else text
        case Fell():
            text = _("{who} falls {count} stories, and is out of the chase.")
            return text.format(who=bold(event.party.name), count=event.stories)
        case Did():
            return _(_DEEDS[event.deed]).format(who=bold(event.party.name))
        case Evading():
            text = _("{who} Evades until their next turn: −{penalty} to attacks on and by them.")
            return text.format(who=bold(event.party.name), penalty=event.penalty)
        case Clashed():
            text = _(_CLASHES[event.clash]) if event.won else _("{foe} keeps clear of {who}.")
            return text.format(who=bold(event.party.name), foe=bold(event.foe.name))
        case _:
            assert_never(event)


def distance(inches: int) -> str:
    miles, rest = divmod(inches, MILE)
    if rest or not miles:
        return f"{inches}″"
    return ngettext("{count} mile", "{count} miles", miles).format(count=miles)


def _moved(event: Moved) -> str:
    card = _("card {label} `{card}`").format(label=event.label, card=card_text(event.card))
    text = _MOVES[event.how if event.cards else How.PLACED]
    sentences = [_(text).format(who=bold(event.party.name), card=card)]
    if event.at_goal:
        sentences.append(_("**They have reached the goal.**"))
    if event.rival and event.gap:
        text = ngettext(
            "{rival} is {count} card away: {distance}.",
            "{rival} is {count} cards away: {distance}.",
            event.gap,
        )
        rival = plain(event.rival.name)
        sentences.append(text.format(rival=rival, count=event.gap, distance=distance(event.inches)))
    elif event.rival:
        sentences.append(_("{rival} is on the same card.").format(rival=plain(event.rival.name)))
    return " ".join(sentences)


def _complicated(event: Complicated) -> str:
    if event.reminder:
        text = _("⚠️ {who} must deal with the Complication on `{card}` first.")
    else:
        text = _("⚠️ {who} has a Club: a Complication on `{card}`.")
    if event.bump == CRITICAL:
        risk = _("Failing counts as a Critical Failure.")
    else:
        risk = ngettext("Failing is a Bump.", "Failing is a Bump of up to two cards.", event.bump)
    return f"{text.format(who=bold(event.party.name), card=card_text(event.card))}\n{small(risk)}"

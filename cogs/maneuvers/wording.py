from typing import assert_never

from bot.i18n import N_, _
from cogs.dice.results import working
from cogs.parts import people, small
from cogs.terms import OCCASIONS, trait_name
from cogs.text import bold, listed, plain, signed
from rules.game import Game
from rules.maneuvers.common import ManeuverReason
from rules.maneuvers.contests import Contested, ContestEvent, Erupted
from rules.maneuvers.efforts import EffortEvent, Hauled, Studied
from rules.maneuvers.grappling import GrappleEvent, HeldOff, Pushed, Struggled
from rules.maneuvers.moves import (
    Battered,
    Jumped,
    LightSet,
    MoveEvent,
    Ran,
    SlowToReady,
    Smashed,
    Sprinted,
    Withdrew,
)
from rules.maneuvers.tests import Inspired, Supported, TestEvent, Unmoved
from rules.modifiers import kept_back
from rules.refusal import Reason

Described = TestEvent | GrappleEvent | MoveEvent | ContestEvent | EffortEvent

OCCASIONS.update({"erupt": N_("to erupt unseen"), "study": N_("study"), "haul": N_("under a load")})

REASONS: dict[Reason, str] = {
    ManeuverReason.ONE_TARGET: N_("Name one other character. It takes an Edge to reach more."),
    ManeuverReason.ALREADY_INSPIRED: N_("{name} has already used Inspire this turn."),
    ManeuverReason.FEARLESS: N_("{name} cannot be Intimidated. Try another skill."),
    ManeuverReason.TOO_BIG: N_(
        "{name} is more than two Sizes larger. The GM can allow it, by acting for you."
    ),
    ManeuverReason.NOT_HELD: N_("{name} is neither Bound nor Entangled."),
    ManeuverReason.NO_SECOND_TRY: N_(
        "{name} has tried that and failed. If things change, the GM can roll it for you."
    ),
    ManeuverReason.NOT_A_FOE: N_("{name} is not a foe. The GM can name them, by acting for you."),
    ManeuverReason.ALREADY_ACTED: N_(
        "{name} has acted this turn. Declare more actions first, or use the command."
    ),
    ManeuverReason.NOT_HOLDING: N_("{name} must have grappled them first: `/action grapple`."),
    ManeuverReason.NOT_HELPLESS: N_("Only the GM can finish off {name}, by acting for you."),
    ManeuverReason.ETHEREAL: N_("Hands pass through {name}, unless the GM acts for you."),
    ManeuverReason.NOT_PRONE: N_("{name} is not Prone."),
    ManeuverReason.CANNOT_MOVE: N_("{name} is Entangled. `/action escape` comes first."),
    ManeuverReason.ON_THE_MOVE: N_("{name} cannot Aim on the move, or from the saddle."),
    ManeuverReason.ALREADY_RAN: N_("{name} has already run this turn."),
    ManeuverReason.WHOLE_TURN: N_(
        "That takes a whole turn, and {name} has acted or run in this one."
    ),
    ManeuverReason.NOT_GARGANTUAN: N_("{name} is not Gargantuan."),
    ManeuverReason.NO_BURROWER: N_(
        "{name} does not Burrow. The GM can allow it, by acting for you."
    ),
    ManeuverReason.WRONG_SKILL: N_(
        "{weapon} is not fired with that skill. Leave out `rof:` and `weapon:`."
    ),
    ManeuverReason.NO_STUDENT: N_("{name} needs the Jack-of-all-Trades Edge for that."),
    ManeuverReason.KNOWN_ALREADY: N_("Name a skill that {name} does not have."),
    ManeuverReason.LIGHT_LOAD: N_(
        "{name} can just walk. Hauling is for three times their limit, under the Encumbrance rule."
    ),
    ManeuverReason.CANNOT_LIFT: N_("That is more than {name} can lift. `/gear remove` sheds some."),
    ManeuverReason.TOO_MANY_OPPONENTS: N_("Name up to {limit} opponents, or one group."),
}
# By degrees of success.
_CONTESTED = (
    N_("{foe} wins against {who}."),
    N_("{who} wins against {foe}."),
    N_("{who} wins against {foe}, with a raise."),
)
_ERUPTED = (
    N_("{foe} is ready for {who}."),
    N_("{foe} is Vulnerable to {who} alone, for this turn."),
    N_("{who} has The Drop on {foe}."),
)
CREATIVE = {
    2: N_("{who} finds a second wind."),
    3: N_("{who} is inspired."),
    5: N_("{foe} is both Distracted and Vulnerable."),
    8: N_("{foe} reels."),
    10: N_("{foe} suffers a setback of the GM's choosing."),
    11: N_("{who} sees an opening: +d6 on one roll against {foe}."),
    12: N_("{who} takes another turn after this one."),
}
_LIGHT = {
    0: N_("There is light enough."),
    2: N_("It is Dim: −2."),
    4: N_("It is Dark: −4."),
    6: N_("It is Pitch Dark: −6."),
}


def describe(game: Game, event: Described) -> str:
    match event:
        case Unmoved() | HeldOff():
            return _("{who} is unmoved.").format(who=bold(event.who.name))
        case Supported(bonus=0):
            return _("It is no help to {who}.").format(who=bold(event.who.name))
        case Supported():
            text = _("{who} gets {bonus} to {trait}.")
            trait = (
                plain(trait_name(event.trait, event.who)) if event.trait else _("their next roll")
            )
            return text.format(who=bold(event.who.name), bonus=signed(event.bonus), trait=trait)
        case Inspired():
            text = next(text for most, text in CREATIVE.items() if sum(event.faces) <= most)
            text = _(text).format(who=bold(event.who.name), foe=bold(event.foe.name))
            return _("Creative Combat [{dice}]: {what}").format(
                dice=listed(map(str, event.faces)), what=text
            )
        case Struggled():
            if event.freed:
                return _("{who} breaks free.").format(who=bold(event.who.name))
            text = (
                _("{who} is looser, but not free.") if event.improved else _("{who} is held fast.")
            )
            return text.format(who=bold(event.who.name))
        case Pushed():
            return _("{who} is pushed up to {inches}″.").format(
                who=bold(event.who.name), inches=event.inches
            )
        case Ran():
            return _ran(game, event)
        case Sprinted():
            text = _("Outside a fight: Pace {pace} for {minutes} minutes.")
            text = small(text.format(pace=event.pace, minutes=event.minutes))
            return "" if kept_back(game, event.who) else text
        case Jumped():
            text = _("{who} clears {across}″ across, or {up}″ up, within their Pace.")
            return text.format(
                who=bold(event.who.name), across=event.inches, up=f"{event.inches / 2:g}"
            )
        case Smashed():
            text = _("{who} against Hardness {hardness}: {dice}")
            return text.format(
                who=bold(event.who.name), hardness=event.hardness, dice=working(event.result)
            )
        case Battered():
            return f"→ **{event.total}** · {_('It breaks.') if event.broken else _('It holds.')}"
        case Withdrew():
            text = _("{who} withdraws from melee.").format(who=bold(event.who.name))
            slipped = _("Extraction: no attack from {who}.").format(who=people(event.avoided))
            return f"{text} {slipped}" if event.avoided else text
        case Contested() | Erupted():
            text = (_ERUPTED if isinstance(event, Erupted) else _CONTESTED)[min(2, event.degrees)]
            return _(text).format(who=bold(event.who.name), foe=bold(event.foe.name))
        case Studied(who, skill, sides):
            learned = _("After an hour, {who} has {skill} d{sides}, until they study another.")
            text = learned if sides else _("After an hour, {who} has made nothing of {skill}.")
            return text.format(who=bold(who.name), skill=plain(trait_name(skill, who)), sides=sides)
        case Hauled(who, easy):
            text = _("{who} drags the load 1″.").format(who=bold(who.name))
            rest = _("Rounds left before Vigor rolls: {count}").format(count=easy)
            return f"{text}\n{small(rest)}" if easy and not kept_back(game, who) else text
        case SlowToReady(who, dropped):
            text = (
                _("Picking it up is an action for {who}.")
                if dropped
                else _("Only two items a turn are free, so that is an action for {who}.")
            )
            return small(text.format(who=bold(who.name)))
        case LightSet():
            return _(_LIGHT[event.penalty])
        case _:
            assert_never(event)


def _ran(game: Game, event: Ran) -> str:
    if kept_back(game, event.who[0]):
        text = _("🏃 {who}: **{inches}**″")
    else:
        text = _("🏃 {who}: {dice} → **{inches}**″")
    text = text.format(who=people(event.who), dice=working(event.result), inches=event.inches)
    notes = [_("halved by Difficult Ground")] if event.difficult else []
    notes.append(_("−2 to this turn's actions"))
    return f"{text}\n{small(' · '.join(notes))}"

"""The roll to hit."""

from typing import assert_never

from msgspec.structs import replace

from bot.i18n import N_, _, ngettext
from cogs.combat.tracker import name_of
from cogs.dice.results import modifier_text, verdict, working
from cogs.gear.wording import TEMPLATES
from cogs.parts import people, small
from cogs.terms import item_name
from cogs.text import bold, captioned, listed, plain
from rules.attacks import ammunition
from rules.attacks.ammunition import Reloaded, ReloadReason
from rules.attacks.attack import Attacked, WentWild
from rules.attacks.doings import Declared, PairDeclared, Undeclared
from rules.attacks.intent import AttackReason, Way
from rules.attacks.munitions import Bounced
from rules.attacks.shots import (
    Bystanders,
    Deviated,
    Landing,
    MountHit,
    Overheated,
    Resolved,
    ShotEvent,
)
from rules.characters.model import Character
from rules.dice.results import Modifier
from rules.game import Game
from rules.modifiers import kept_back
from rules.refusal import Reason

Described = (
    Attacked | WentWild | ShotEvent | Declared | PairDeclared | Undeclared | Reloaded | Bounced
)

REASONS: dict[Reason, str] = {
    AttackReason.CANNOT_ACT: N_("{name} is {entry}, and so cannot do that."),
    AttackReason.SURPRISED: N_(
        "{name} is surprised, and cannot act this round. The GM can deal them in: `/combat join`."
    ),
    AttackReason.SHAKEN: N_(
        "{name} is **Shaken**, and must recover first: with Spirit as their turn starts, or now "
        "with `/benny spend on:shaken`."
    ),
    AttackReason.WHO_ACTS: N_("Who does it? Name them with `as:`."),
    AttackReason.TURN_SPENT: N_(
        "{name} has spent this turn Defending, Aiming or using a breath weapon, or lost it to a "
        "mishap."
    ),
    AttackReason.TAKES_THE_TURN: N_("{weapon} takes a whole turn, with no other action."),
    AttackReason.DROPPED: N_(
        "{name} has dropped the {weapon}. Picking it up takes an action, and `/gear ready`."
    ),
    AttackReason.UNDERGROUND: N_(
        "{name} is underground. If you can both find and reach them, the GM removes Burrowed."
    ),
    AttackReason.OUT_OF_RANGE: N_("{weapon} does not reach that far."),
    AttackReason.NO_PARRY: N_(
        "I do not know {name}'s Parry. The GM gives it with `/character set`."
    ),
    AttackReason.NO_TOUGHNESS: N_(
        "I do not know {name}'s Toughness. The GM gives it once, with `/damage toughness:` or "
        "`/character set`."
    ),
    AttackReason.NOBODY_STANDING: N_("None of {text} is still up. Name one to hit them anyway."),
    AttackReason.OWN_TARGET: N_("{name} is the one acting. Name somebody else as the target."),
    AttackReason.NO_RANGED_WEAPON: N_(
        "{name} has nothing to shoot or throw. Use `/gear add`, or name an improvised `weapon:`."
    ),
    AttackReason.MELEE_ONLY: N_("That option is for melee, and {weapon} is being used at range."),
    AttackReason.RANGED_ONLY: N_("That option is for a ranged attack, and {weapon} has no range."),
    AttackReason.WEAPON_CANNOT: N_("{weapon} cannot be used for {text}."),
    AttackReason.NEEDS_EDGE: N_("{name} needs the Edge for {text}."),
    AttackReason.NOT_TOGETHER: N_("{one} and {text} cannot go together. Leave one out."),
    AttackReason.STAYS_WILD: N_(
        "{name} is Berserk, or has made a Wild Attack this turn, so cannot make a Desperate one."
    ),
    AttackReason.MOUNT_STUCK: N_("{name}'s mount cannot move. `/action dismount` comes first."),
    AttackReason.STRUCK_FIRST: N_("The First Strike on {name} must be settled before this damage."),
    AttackReason.SAME_INSTANT: N_(
        "{name} acts at the same instant. Roll this damage once they have, or their turn is over."
    ),
    AttackReason.NO_ROOM_FOR_A_PAIR: N_("{name} has too few actions left for two attacks."),
    AttackReason.LIMITED: N_("{name} has already used that, or their limited action."),
    AttackReason.BAD_ROF: N_("With {weapon}, `rof:` goes from 1 to {limit}."),
    AttackReason.ONE_DIE: N_("{weapon} makes one attack at a time. Leave out `rof:`."),
    AttackReason.BAD_ACTIONS: N_("A turn has from 1 to {limit} actions."),
    AttackReason.BAD_NUMBER: N_("That number cannot be negative."),
    AttackReason.TOO_MANY_TARGETS: N_(
        "There are dice for only {limit} of those targets. Name fewer, or raise `rof:`."
    ),
    AttackReason.NEEDS_AIM: N_("Extreme Range takes a turn of Aiming first: `/action aim`."),
    AttackReason.NO_EXTREME: N_("{weapon} does not reach Extreme Range."),
    AttackReason.TOO_HOT: N_("{weapon} is too hot to fire until round {count}."),
    AttackReason.NO_AMMUNITION: N_(
        "That takes {count} shots, and {name}'s {weapon} has {left}. Use `/action reload`."
    ),
    AttackReason.UNKNOWN_WAY: N_("I know no special attack called {text}. Pick from the list."),
    AttackReason.NOT_DAMAGE: N_("Write one roll of damage, such as `2d6+1` or `7`."),
    AttackReason.NOTHING_TO_REPEAT: N_("{name} has not attacked yet."),
    ReloadReason.NOTHING_TO_LOAD: N_("There is nothing to reload."),
}


def describe(game: Game, event: Described) -> str:
    match event:
        case Attacked():
            return _attacked(game, event)
        case WentWild():
            text = ngettext(
                "{who} is Vulnerable until the end of their next turn.",
                "{who} are Vulnerable until the end of their next turn.",
                len(event.who),
            )
            return small(text.format(who=people(event.who)))
        case Resolved():
            return _resolved(game, event)
        case Deviated():
            text = _(
                "It lands {inches}″ off, towards {clock} o'clock, and never past half the range."
            )
            dice = _("d6 [{faces}] · d12 [{clock}] · `/damage` hits whoever is there.")
            faces = listed(map(str, event.faces))
            text = text.format(inches=event.inches, clock=event.clock)
            return "\n".join([text, small(dice.format(faces=faces, clock=event.clock))])
        case Bystanders():
            text = ngettext(
                "GM: {count} die could hit a bystander.",
                "GM: {count} dice could hit bystanders.",
                event.count,
            )
            return small(text.format(count=event.count))
        case MountHit():
            text = ngettext(
                "A 1 at a rider: {count} shot hits {who} instead.",
                "1s at a rider: {count} shots hit {who} instead.",
                event.count,
            )
            return text.format(count=event.count, who=bold(event.who.name))
        case Bounced():
            text = ngettext(
                "The shot bounces on to {count} more victim, within 6″ behind (d6 [{faces}]).",
                "The shot bounces on to {count} more victims, each within 6″ (d6 [{faces}]).",
                event.count,
            )
            text = text if event.count else small(_("The shot goes no further (d6 [{faces}])."))
            return text.format(count=event.count, faces=listed(map(str, event.faces)))
        case Overheated():
            text = _("{who}'s weapon overheats, and cannot be fired next round.")
            return text.format(who=bold(event.who.name))
        case PairDeclared(party):
            text = _("{who}: an attack with each hand. The second is the off-hand's.")
            return text.format(who=people(party))
        case Declared():
            text = _("{who}: {count} actions this turn, each at −{penalty}.")
            return text.format(
                who=people(event.who), count=event.count, penalty=2 * event.count - 2
            )
        case Undeclared():
            text = _("{who} has already acted. Several actions are declared with `actions:`.")
            return small(text.format(who=bold(event.who.name)))
        case Reloaded():
            if event.fumbled:
                text = _("{who} gets nowhere with the {weapon} while running.")
            elif event.remaining:
                text = ngettext(
                    "{who} is reloading the {weapon}: {count} action to go.",
                    "{who} is reloading the {weapon}: {count} actions to go.",
                    event.remaining,
                )
            else:
                text = _("{who} reloads the {weapon}.")
            return text.format(
                who=bold(event.who.name),
                weapon=plain(item_name(event.weapon)),
                count=event.remaining,
            )
        case _:
            assert_never(event)


def _attacked(game: Game, event: Attacked) -> str:
    first, alone = event.who[0], len(event.who) == 1
    name = first.name if alone else name_of(game, event.who)
    notes = [plain(item_name(event.item.name))]
    if event.free:
        notes.append(_("free attack"))
    if Way.MAGIC in event.claimed:
        notes.append(_("counts as magic"))
    if Way.WEAKNESS in event.claimed:
        notes.append(_("counts as their Weakness"))
    if event.template:
        notes.append(_(TEMPLATES[event.template]))
    shots = ammunition.left(first, event.item) if alone and not kept_back(game, first) else None
    if shots is not None:
        notes.append(ngettext("{count} shot left", "{count} shots left", shots).format(count=shots))
    elif event.expended and alone and not kept_back(game, first):
        count = event.item.count
        text = ngettext("{count} left", "{count} left", count) if count else _("the last one")
        notes.append(text.format(count=count))
    lines = [f"⚔️ {bold(name)} → {people(event.targets)} · {' · '.join(notes)}"]
    if event.reckless:
        lines.append(small(_("A Sweep strikes allies in Reach too.")))
    if shared := _said_once(game, event):
        lines.append(small(" · ".join(shared)))
    return "\n".join(lines)


def _volley(game: Game, member: Character) -> list[Resolved]:
    """The rolls of the group that this one attacks with."""
    events = [event for event, _audience in game.events]
    group = next((e.who for e in events if isinstance(e, Attacked) and member in e.who), [member])
    return [e for e in events if isinstance(e, Resolved) and e.brief and e.who in group]


def _shared(volley: list[Resolved]) -> list[Modifier]:
    first = volley[0].result.modifiers if volley else ()
    return [m for m in first if all(m in roll.result.modifiers for roll in volley)]


def _said_once(game: Game, event: Attacked) -> list[str]:
    """What is true of a whole group's rolls, so that each fits a phone's line."""
    volley = _volley(game, event.who[0])
    parries = {
        landing.target.name: landing.shot.tn
        for roll in volley
        for landing in roll.landings
        if _shows_parry(game, landing)
    }
    text = _("{who}'s Parry {value}")
    notes = [text.format(who=plain(name), value=value) for name, value in parries.items()]
    return [*map(modifier_text, _shared(volley)), *notes]


def _resolved(game: Game, event: Resolved) -> str:
    result = event.result
    if result.critical:
        lines = [f"→ **{result.total}** · {_('Critical Failure')}"]
        if event.who.status.has("berserk") and event.landings[0].shot.against_parry:
            lines.append(small(_("GM: in their rage, they hit somebody else in reach.")))
    elif event.area:
        hit, caught = event.landings[0].degrees, [landing.target for landing in event.landings]
        text = _("catches {who}").format(who=people(caught)) if hit else _("misses")
        lines = [f"→ **{result.total}** · {verdict(hit)} · {text}"]
    else:
        lines = [_landing(game, event, landing) for landing in event.landings]
    if event.brief:
        shared = _shared(_volley(game, event.who))
        own = replace(result, modifiers=tuple(m for m in result.modifiers if m not in shared))
        lines[0] = captioned(plain(event.who.name), f"{working(own)} {lines[0]}")
    return "\n".join(lines)


def _shows_parry(game: Game, landing: Landing) -> bool:
    return landing.shot.against_parry and not kept_back(game, landing.target)


def _landing(game: Game, roll: Resolved, landing: Landing) -> str:
    parts = [f"→ **{landing.total}**"]
    if landing.degrees > 1 or not roll.brief:
        parts.append(verdict(landing.degrees))
    parts.append(_effect(landing, roll.suppressing).format(who=plain(landing.target.name)))
    notes = list(map(modifier_text, landing.shot.modifiers))
    if _shows_parry(game, landing) and not roll.brief:
        notes.append(_("Parry {value}").format(value=landing.shot.tn))
    line = " · ".join(parts)
    return f"{line} ({listed(notes)})" if notes else line


def _effect(landing: Landing, suppressing: bool) -> str:
    if not landing.degrees:
        return _("misses {who}")
    if suppressing:
        return _("could hit {who}") if landing.degrees > 1 else _("pins {who}")
    return _("hits {who} through the Cover") if landing.through else _("hits {who}")

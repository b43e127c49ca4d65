from typing import assert_never

from msgspec.structs import replace

from bot.i18n import N_, _
from cogs.conditions.wording import condition_name, duration
from cogs.dice.results import modifier_text, verdict
from cogs.parts import Part, people, small
from cogs.powers.summaries import REACHES, does, facts, lasts
from cogs.terms import power_name, rank_name, trait_name, written_power
from cogs.text import bold, captioned, listed, plain, signed
from rules.catalogue.effects import Hook
from rules.characters import numbers
from rules.characters.model import Character
from rules.conditions.model import Condition
from rules.game import Game
from rules.modifiers import kept_back
from rules.powers import grimoire, lasting, mods, points
from rules.powers.activation import ActivationEvent, Adjusted, Backlashed, Fizzled, Mishap
from rules.powers.casting import Cast
from rules.powers.devices import DeviceChanged, DeviceEvent, DeviceGone, DeviceMade
from rules.powers.dispelling import NothingDispelled, StillUnder
from rules.powers.homemade import HomemadeEvent, PowerDescribed, PowerReset
from rules.powers.lasting import BOOST, Ended, Faded, LastingEvent, Maintained
from rules.powers.model import Power, PowerReason, Work
from rules.powers.points import Device, PointsChanged, PointsReason
from rules.powers.practice import Charmed, Learned, PowersShown, PracticeEvent
from rules.powers.working import Affected, Drained, Hurled, Resisted, WorkEvent
from rules.refusal import Reason

Described = (
    Cast
    | PointsChanged
    | ActivationEvent
    | WorkEvent
    | LastingEvent
    | DeviceEvent
    | PracticeEvent
    | HomemadeEvent
)

REASONS: dict[Reason, str] = {
    PointsReason.NOT_ARCANE: N_("{name} has no Power Points. An Arcane Background gives them."),
    PointsReason.FULL: N_("{name} has no Power Points to regain."),
    PointsReason.TOO_FEW: N_("That takes {count} Power Points, and {name} has {has}."),
    PowerReason.TOO_FEW: N_(
        "That costs {count} Power Points, and {name} has {has}. `short:{short}` risks it for fewer."
    ),
    PowerReason.NOT_AIMED: N_(
        "{entry} is not aimed as a Bolt is, so it takes no `cover:` or `called:`. "
        "`obstacle:` lessens a blast."
    ),
    PowerReason.NOT_A_BLAST: N_(
        "`obstacle:` lessens damage to an area, which {entry} does not do."
    ),
    PowerReason.CANNOT_GRANT: N_(
        "A power cannot grant {entry}. Make the effect with `/homebrew add`, and grant that."
    ),
    PowerReason.NO_POWERS: N_("{name} has no powers. `/power learn` adds one."),
    PowerReason.UNKNOWN: N_("I know no power called {text}. A GM adds one with `/power define`."),
    PowerReason.WHICH_HALF: N_("Say which: {entry} or {other}."),
    PowerReason.NOT_KNOWN: N_("{name} does not have {entry}. `/power learn` adds a power."),
    PowerReason.ALREADY_KNOWN: N_("{name} has {text} already."),
    PowerReason.IDLE_CANTRIP: N_("With no roll, name who gets the +1 in `helps:`."),
    PowerReason.NO_SKILL: N_(
        "{name} has no arcane skill. Add an Arcane Background with `/character add`."
    ),
    PowerReason.NEEDS_TARGET: N_("{entry} needs a `target:`."),
    PowerReason.NOT_AN_ATTACK: N_("{entry} deals no damage, so The Drop does not help it."),
    PowerReason.ONE_TARGET: N_("{entry} takes one target. Cast it again for another."),
    PowerReason.NEEDS_REPAIR: N_("Only Repair mends {name}. `/heal` rolls it."),
    PowerReason.ONLY_SELF: N_("That {entry} works only on its caster."),
    PowerReason.RANK_TOO_LOW: N_("{name}'s Rank is too low to give {entry}."),
    PowerReason.MELEE_OR_RANGED: N_("Deflection's `choice:` is melee or ranged."),
    PowerReason.UNKNOWN_MOD: N_(
        "This power has no modifier called {text}. `/power show` lists those that it has."
    ),
    PowerReason.MODS_CLASH: N_("Choose either {entry} or {other}."),
    PowerReason.BAD_SHORT: N_("`short:` is the points withheld, from 0 to the cost of {limit}."),
    PowerReason.BAD_SIZE: N_("`size:` must be at least 1, and here at most {limit}."),
    PowerReason.NO_SHORTING: N_("There is no Shorting with a device, or with No Power Points."),
    PowerReason.FIXED_TRAPPING: N_(
        "{name}'s Trapping is {text}. Changing it takes the Wizard Edge."
    ),
    PowerReason.TOO_GREAT_TO_RIG: N_("A Gadgeteer can rig a power of up to {limit} Power Points."),
    PowerReason.NOT_ACTIVE: N_("{name} has no such power running. `/power list` shows theirs."),
    PowerReason.CANNOT_END: N_("A power that has backfired must run its course."),
    PowerReason.LACKS_EDGE: N_("That takes the {entry} Edge, which {name} does not have."),
    PowerReason.TOO_TIRED: N_("Soul Drain takes 1 or 2 levels, and cannot go past Exhausted."),
    PowerReason.NO_POINTS_HERE: N_(
        "This table plays with No Power Points: powers last until dropped, and there are no "
        "devices."
    ),
    PowerReason.NO_DEVICE: N_("{name} holds no device called {text}."),
    PowerReason.DEVICE_LOW: N_("That costs {count} Power Points, and {name} holds {has}."),
    PowerReason.DEVICE_EXISTS: N_("{name} already holds a device called {text}."),
    PowerReason.NOT_ITS_MAKER: N_("Only its maker can tinker with {name}."),
    PowerReason.BAD_POINTS: N_("That number of Power Points must be from {least} to {limit}."),
    PowerReason.BAD_DURATION: N_("A power can last up to {limit} rounds. Give longer in minutes."),
    PowerReason.TOO_MANY: N_("The limit is {limit}. Remove one first."),
    PowerReason.NOT_CHANGED: N_("{text} is already as the rulebook has it."),
    PowerReason.BAD_NAME: N_("A power's name needs a letter, and no comma or parenthesis."),
}
MISHAPS = {
    Mishap.CATASTROPHE: N_("Catastrophe. The GM says what it is."),
    Mishap.BACKFIRE: N_("It works with a raise, on the worst target there is."),
    Mishap.SHORT_CIRCUIT: N_("Its whole cost is lost, and a d6 more."),
    Mishap.STUNNED: N_("−2 to arcane rolls for this encounter."),
    Mishap.OVERLOAD: N_("The power burns its caster."),
    Mishap.FATIGUE: N_("It wears its caster out."),
    Mishap.OVERCHARGE: N_("It works with a raise, and costs nothing."),
}


def describe(game: Game, event: Described) -> Part | str:
    match event:
        case Cast():
            return _cast(game, event)
        case PointsChanged():
            return _points(game, event)
        case Fizzled():
            mishaps = {e.mishap for e, _to in game.events if isinstance(e, Backlashed)}
            works = mishaps & {Mishap.BACKFIRE, Mishap.OVERCHARGE}
            return "" if works else _("The power does not activate.")
        case Adjusted():
            notes = list(map(modifier_text, event.modifiers))
            if event.parry is not None:
                value = "?" if kept_back(game, event.who) else event.parry
                notes.append(_("Parry {value}").format(value=value))
            why = listed(notes)
            return captioned(
                bold(event.who.name), f"{why} → **{event.total}** · {verdict(event.degrees)}"
            )
        case Backlashed(mishap=None):
            return _("**Backlash!**")
        case Backlashed(mishap=mishap, faces=faces):
            text = _("**Backlash!** 2d6 [{dice}]: {result}")
            return text.format(dice=listed(map(str, faces)), result=mishap and _(MISHAPS[mishap]))
        case Affected():
            return _affected(game, event)
        case NothingDispelled(who):
            text = _("No such power is running on {who}. Any other magic is the GM's to end.")
            return text.format(who=bold(who.name))
        case StillUnder(who):
            return _("The power on {who} holds.").format(who=bold(who.name))
        case Resisted():
            text = _("{who} resists {power}.")
            return text.format(who=bold(event.who.name), power=_name(event.casting.power))
        case Hurled(who, faces):
            text = _("{who} is thrown **{inches}″** [{dice}]. Hitting something hard deals 2d4.")
            return text.format(who=bold(who.name), inches=sum(faces), dice=listed(map(str, faces)))
        case Drained(who, face):
            return _("{who} is drained: d6 [{face}]").format(who=bold(who.name), face=face)
        case Ended(who, name, trait):
            power = power_name(name) + (f" ({trait_name(trait, who[0])})" if trait else "")
            return small(_("{power} ends for {who}.").format(power=plain(power), who=people(who)))
        case Maintained(who, timers):
            text = _("{who} maintains {power}")
            kept = filter(None, (_running(game, timer) for timer in timers))
            return "\n".join(text.format(who=bold(who.name), power=each) for each in kept)
        case Faded():
            return _faded(event)
        case DeviceMade(who, device):
            text = _("{who} now has {device}. Making it takes an hour for each power.")
            return text.format(who=bold(who.name), device=_device(device))
        case DeviceChanged(who, device):
            return captioned(bold(who.name), _device(device))
        case DeviceGone(who, device):
            text = _("{who} no longer has {device}.")
            return text.format(who=bold(who.name), device=plain(device.name))
        case Learned():
            return _learned(event)
        case Charmed():
            return _("✨ A cantrip gives {who} +1 to their next roll.").format(
                who=bold(event.who.name)
            )
        case PowersShown(who):
            lines = [*_pool(game, who), *running_lines(game, who), *_known(game, who)]
            return "\n".join([f"### {plain(who.name)}", *(lines or [_("No powers.")])])
        case PowerDescribed(found):
            return "\n".join(map(power_text, found))
        case PowerReset(power):
            text = _("{power} is gone.") if power.own else _("{power} is as the rulebook has it.")
            return text.format(power=_name(power))
        case _:
            assert_never(event)


def running_lines(game: Game, who: Character) -> list[str]:
    """What they have running, and their devices."""
    lines = list(filter(None, (_running(game, timer) for timer in lasting.timers(who))))
    return lines + [f"🔮 {_device(device)}" for device in points.devices(who)]


def _pool(game: Game, who: Character) -> list[str]:
    has = numbers.power_points(who)
    if has is None or game.house(Hook.NO_POWER_POINTS):
        return []
    return [_("**Power Points** {has}/{most}").format(has=has, most=numbers.max_power_points(who))]


def _name(power: Power) -> str:
    return plain(power_name(power.name))


def _cast(game: Game, event: Cast) -> str:
    casting, others = event.casting, event.targets != [event.who]
    line = f"✨ {bold(event.who.name)} · **{_name(casting.power)}**"
    line += f" → {people(event.targets)}" if others else ""
    notes = [plain(casting.trapping), plain(casting.device), *map(_, casting.mods)]
    price = _("Cost {cost}") if game.house(Hook.NO_POWER_POINTS) else _("{cost} PP")
    notes.append(price.format(cost=casting.cost - casting.short))
    if others:
        reach = _("Range {inches}″").format(inches=event.inches)
        notes.append(reach if event.inches and not _kept_back(game, event.who) else "")
        notes.append("" if event.inches else _(REACHES[event.reach]))
    return f"{line}\n{small(' · '.join(filter(None, notes)))}"


def _kept_back(game: Game, who: Character) -> bool:
    """An NPC's sheet is the GM's, and a reply about it is public unless it is hidden."""
    return who.is_npc and not (who.hidden or game.private)


def _points(game: Game, event: PointsChanged) -> str:
    text = (
        _("{who}: {change} PP")
        if _kept_back(game, event.who)
        else _("{who}: {change} PP, {left} left")
    )
    return small(text.format(who=bold(event.who.name), change=signed(event.change), left=event.now))


def _affected(game: Game, event: Affected) -> str:
    casting, power = event.casting, event.casting.power
    states = [condition_name(effect) for effect in event.effects]
    caster = game.characters[casting.caster]
    timer = next((t for t in lasting.timers(caster) if t.source == casting.source), None)
    notes = [listed(states), _left(game, timer) if timer else ""]
    narrated = power.work is Work.NOTHING and not power.state
    if narrated and not states:
        notes[0] = _name(power)
    lines = [captioned(bold(event.who.name), " · ".join(filter(None, notes)))] if any(notes) else []
    last = next(e for e, _to in reversed(game.events) if isinstance(e, Affected))
    # What any other does is told as it happens.
    if last is event and (narrated or power.state) and (text := does(power, event.raised)):
        lines.append(small(text))
    return "\n".join(lines)


def _left(game: Game, timer: Condition) -> str:
    if timer.turns is None:
        return duration(timer.until - game.now) if timer.until else _("until dropped")
    if game.fight is None:
        return lasts(timer.turns, 0)
    target = game.characters.get(timer.by)
    holders = (c for c in game.characters.values() if timer in c.status.conditions)
    caster = next(holders, target)
    turn = game.fight.turn_of(caster.id) if caster else None
    last = game.fight.round + timer.turns - (not (turn and turn.begun))
    return _("through round {round}").format(round=last)


def _running(game: Game, timer: Condition) -> str:
    target = game.characters.get(timer.by)
    if target is None or (target.hidden and not (game.private and game.is_gm)):
        return ""
    # Two Boosts on one ally differ only by their Traits.
    boosts = (c for c in target.status.find(BOOST) if c.source == timer.source)
    trait = "".join(f" ({plain(trait_name(effect.detail, target))})" for effect in boosts)
    name = plain(power_name(timer.detail)) + trait
    return f"✨ {name} → {plain(target.name)} · {_left(game, timer)}"


def _faded(event: Faded) -> str:
    if event.gone:
        text = _("{who} shakes off {power}.")
    else:
        text = (
            _("{who} is a little better: {power}.")
            if event.better
            else _("{who} still has {power}.")
        )
    return text.format(who=bold(event.who.name), power=condition_name(event.condition))


def _device(device: Device) -> str:
    text = _("{name} ({powers}), {points} PP")
    powers = listed(map(plain, device.powers))
    return text.format(name=plain(device.name), powers=powers, points=device.points)


def _learned(event: Learned) -> str:
    power = event.power
    lines = [
        _("{who} can cast {power}.").format(
            who=people(event.who), power=plain(written_power(event.written))
        )
    ]
    lines.append(small(f"{facts(power)} · {does(power)}"))
    if event.who[0].is_hero and event.who[0].sheet.rank < power.rank:
        lines.append(
            small(_("By the rules it needs {rank} Rank.").format(rank=rank_name(power.rank)))
        )
    return "\n".join(lines)


def _known(game: Game, who: Character) -> list[str]:
    lines = []
    for written in who.sheet.powers:
        found = grimoire.known(game, [written])
        for known in found:
            trapping = f" ({plain(known.trapping)})" if known.trapping else ""
            power = replace(known.power, reach=known.reach or known.power.reach)
            lines.append(f"**{_name(power)}**{trapping} · {facts(power)}")
            if known.limitations:
                lines.append(small(_("Limitations: −{count} PP").format(count=known.limitations)))
        if not found:
            text = _("{power}: unknown here. A GM can add it with `/power define`.")
            lines.append(text.format(power=bold(written)))
    return lines


def power_text(power: Power, named: bool = True) -> str:
    costs = listed(f"{_(mod)} +{cost}" for mod, cost in mods.offered(power).items())
    name = f"**{_name(power)}** · " if named else ""
    lines = [name + facts(power), does(power), small(costs)]
    if power.changed:
        lines.append(small(_("This table's own version.")))
    return "\n".join(filter(None, lines))

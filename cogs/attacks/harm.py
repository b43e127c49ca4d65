"""Damage, and all that follows from it."""

from typing import assert_never

from bot.i18n import N_, _, ngettext
from cogs.conditions.wording import condition_name, duration
from cogs.dice.results import modifier_name, modifier_text, working
from cogs.parts import small
from cogs.terms import item_name
from cogs.text import bold, captioned, listed, plain
from rules.attacks.damage import DamageEvent, DamageRolled, Evaded, Shielded, Unweighed
from rules.attacks.fast_regeneration import Regenerated
from rules.attacks.incapacitation import FallEvent, FallReason, Fate, Fated, Injured, KnockedOut
from rules.attacks.riders import Disarmed, Doom, RiderEvent, Unseated, Withstood
from rules.attacks.wounds import (
    Forestalled,
    Jarred,
    NextBlow,
    Queued,
    Severed,
    Shrug,
    Soaked,
    Struck,
    Wounded,
    WoundEvent,
)
from rules.characters.model import Character
from rules.conditions.harm import WITH_ITS_WOUND
from rules.conditions.model import PERMANENT
from rules.dice.tree import Number, Sum
from rules.game import Game
from rules.modifiers import kept_back
from rules.refusal import Reason

Described = DamageEvent | WoundEvent | FallEvent | RiderEvent | Regenerated

REASONS: dict[Reason, str] = {FallReason.NO_FALLEN: N_("No fallen Extras are left to roll for.")}
_SHRUGS = {
    Shrug.HEAVY_ARMOR: N_("Heavy Armor"),
    Shrug.IMMUNE: N_("Immunity"),
    Shrug.ETHEREAL: N_("Ethereal"),
    Shrug.INVULNERABLE: N_("Invulnerability"),
    Shrug.HARDY: N_("Hardy"),
    Shrug.CAPPED: N_("Wound Cap"),
}
_FATES = {
    Fate.HOLDS_ON: N_("{who} holds on, and must roll again next turn."),
    Fate.STABLE: N_("{who} stabilizes."),
    Fate.CHEATS_DEATH: N_("{who} cheats death, and is only Incapacitated."),
    Fate.SURVIVES: N_("{who} is alive."),
    Fate.WAKES: N_("{who} comes round."),
    Fate.OUT: N_("💀 {who} is Incapacitated."),
}
_WITHSTOOD = {
    Doom.DISARMED: N_("{who} keeps their grip."),
    Doom.BERSERK: N_("{who} keeps their temper."),
    Doom.UNSEATED: N_("{who} stays in the saddle."),
    Doom.PRONE: N_("{who} stays on their feet."),
    Doom.KNOCKED_OUT: N_("{who} stays conscious."),
}


def describe(game: Game, event: Described) -> str:
    who = bold(event.who.name)
    match event:
        case DamageRolled():
            roll = event.result.roll
            flat = isinstance(roll, Sum) and isinstance(roll.expression, Number)
            if flat and not event.result.modifiers:
                return _heading(event.who)
            return captioned(_heading(event.who), working(event.result))
        case Jarred():
            return _("→ **{total}** · to what they hold").format(total=event.total)
        case Struck():
            return _struck(game, event)
        case Unweighed():
            text = _("→ **{total}** · apply it with `/damage`, which needs their Toughness")
            return text.format(total=event.total)
        case Queued():
            text = _("→ **{total}** · waits for the hit before it").format(total=event.blow.total)
            return "\n".join([*_unseen_heading(game, event), text])
        case Soaked(left=0):
            return _("{who} Soaks it all, and is not Shaken.").format(who=who)
        case Soaked(stopped=0):
            return _("{who} Soaks none of it.").format(who=who)
        case Soaked():
            text = ngettext(
                "{who} Soaks {stopped}: {count} Wound is left.",
                "{who} Soaks {stopped}: {count} Wounds are left.",
                event.left,
            )
            return text.format(who=who, stopped=event.stopped, count=event.left)
        case Wounded(down=True):
            return _("🩸 {who} is Incapacitated.").format(who=who) if event.who.wild_card else ""
        case Wounded():
            text = ngettext(
                "🩸 {who} has {count} Wound, and is Shaken.",
                "🩸 {who} has {count} Wounds, and is Shaken.",
                event.total,
            )
            return text.format(who=who, count=event.total)
        case Forestalled():
            return _("{who} is stopped short, and their attack is lost.").format(who=who)
        case Severed():
            return _("{who} loses a tentacle.").format(who=bold(event.who.name))
        case NextBlow():
            return _("💥 The next hit on {who}").format(who=who)
        case Injured():
            return _injured(game, event)
        case Fated():
            return _(_FATES[event.fate]).format(who=who)
        case KnockedOut():
            return _("{who} is knocked out for {time}.").format(
                who=who, time=duration(event.minutes)
            )
        case Evaded():
            return _("{who} gets out of the way.").format(who=who)
        case Shielded():
            return _("{who} leaps in front of {villain}!").format(
                who=who, villain=bold(event.villain.name)
            )
        case Withstood():
            return _(_WITHSTOOD.get(event.doom, N_("{who} shrugs it off."))).format(who=who)
        case Disarmed():
            text = _("{who} drops the {item}.") if event.item else _("{who} drops what they hold.")
            return text.format(who=who, item=plain(item_name(event.item or "")))
        case Unseated():
            return _("{who} falls from the saddle, and is Prone.").format(who=who)
        case Regenerated(wounds=0, got_up=True):
            return _("{who} regenerates, and is no longer Incapacitated.").format(who=who)
        case Regenerated(got_up=True):
            return _("{who} regenerates a Wound, and is no longer Incapacitated.").format(who=who)
        case Regenerated(wounds=0):
            return _("{who} does not regenerate.").format(who=who)
        case Regenerated():
            text = ngettext(
                "{who} regenerates {count} Wound.",
                "{who} regenerates {count} Wounds.",
                event.wounds,
            )
            return text.format(who=who, count=event.wounds)
        case _:
            assert_never(event)


def _heading(target: Character) -> str:
    return _("💥 Damage to {who}").format(who=bold(target.name))


def _unseen_heading(game: Game, event: Struck | Queued) -> list[str]:
    """Only the GM has seen a hidden attacker's dice, and the heading that goes with them."""
    by = game.characters.get(event.blow.hit.harm.by or "")
    return [_heading(event.who)] if by and by.hidden else []


def _struck(game: Game, event: Struck) -> str:
    lines = _unseen_heading(game, event)
    lines.append(f"→ **{event.total}** · {_effect(event)}")
    if notes := _reasons(game, event):
        lines.append(small(" · ".join(notes)))
    return "\n".join(lines)


def _effect(event: Struck) -> str:
    if event.who.is_vehicle and event.shaken:
        text = ngettext("{count} Wound", "{count} Wounds", event.wounds)
        return text.format(count=event.wounds) if event.wounds else _("A jolt, but no Wound")
    if event.second_shaken:
        return _("1 Wound, from being Shaken twice")
    if event.wounds:
        text = ngettext("{count} Wound and Shaken", "{count} Wounds and Shaken", event.wounds)
        return text.format(count=event.wounds)
    return _("Shaken") if event.shaken else _("No effect")


def _reasons(game: Game, event: Struck) -> list[str]:
    blow = event.blow
    changes = [f"{modifier_name(blow.doubled)} ×2"] if blow.doubled else []
    changes += map(modifier_text, event.reductions)
    notes = [listed([str(blow.total), *changes])] if changes else []
    if not kept_back(game, event.who):
        value = f"{event.toughness} ({event.armor})" if event.armor else event.toughness
        notes.append(_("{who}'s Toughness {value}").format(who=plain(event.who.name), value=value))
        if event.pierced:
            notes.append(_("less AP {value}").format(value=event.pierced))
    return [*notes, _(_SHRUGS[event.shrug])] if event.shrug else notes


def _injured(game: Game, event: Injured) -> str:
    injury, dice = event.injury, listed(map(str, event.faces))
    heading = _("🤕 Injury [{dice}]").format(dice=dice) if dice else _("🤕 Injury")
    if injury is None:
        return _("{heading}: the leg is no worse than it was.").format(heading=heading)
    if injury.source.startswith(PERMANENT):
        lasts = _("permanent")
    elif injury.source.startswith(f"{WITH_ITS_WOUND} "):
        lasts = _("until this Wound heals")
    elif injury.until:
        lasts = _("for 24 hours, or until all Wounds heal")
    else:
        lasts = _("until all Wounds heal")
    return captioned(heading, f"{condition_name(injury, explained=True)}, {lasts}.")

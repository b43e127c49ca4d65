from typing import assert_never

from bot.i18n import N_, _, ngettext
from cogs.parts import people, small
from cogs.terms import item_name, power_name, trait_name
from cogs.text import bold, captioned, listed, plain, signed
from rules.catalogue import CONDITIONS, FEATURES, STATES
from rules.catalogue.effects import Implies, Inflicts
from rules.characters.dice import STUDIED
from rules.characters.model import BORROWED, Character
from rules.combat.clock import Expired
from rules.conditions.actions import (
    ConditionEvent,
    ConditionReason,
    FatigueSet,
    Gained,
    Lost,
    WoundsSet,
)
from rules.conditions.harm import HOUR, Afflicted, Cause, HarmEvent, InjuriesHealed, Tired
from rules.conditions.model import DYING, Condition
from rules.conditions.recovery import Recovered, RecoveryReason
from rules.game import Game
from rules.hazards import poison
from rules.hazards.model import Hazard
from rules.powers.lasting import UNDER, is_effect
from rules.powers.points import SUSTAINING
from rules.refusal import Reason
from rules.traits import TRAITS
from rules.wealth import WEALTH

Described = ConditionEvent | Recovered | Expired | HarmEvent

REASONS: dict[Reason, str] = {
    ConditionReason.UNKNOWN: N_(
        "I know no condition called {text}. A GM can make one up with `/condition custom`."
    ),
    ConditionReason.LACKS: N_("{name} is not {entry}."),
    ConditionReason.IMPLIED: N_("{name} is {entry} for as long as they are {other}. Remove that."),
    ConditionReason.BUILT_IN: N_("{entry} is in the rules. Use `/condition add` for it."),
    ConditionReason.BAD_ROUNDS: N_("Rounds go from 1 to {limit}. Leave them out for no end."),
    ConditionReason.BAD_MODIFIER: N_("The modifier must be from −{limit} to +{limit}."),
    ConditionReason.BAD_WOUNDS: N_("Wounds must be from 0 to {limit}."),
    ConditionReason.BAD_FATIGUE: N_("Fatigue must be from 0 to {limit}."),
    ConditionReason.TOO_MANY: N_("{name} has {limit} custom conditions already. Remove one."),
    RecoveryReason.NOT_SHAKEN: N_("{name} is not Shaken. Keep the Benny."),
    RecoveryReason.NOTHING_TO_RECOVER: N_("Nobody you named can recover from Shaken or Stunned."),
    RecoveryReason.NOT_DUE: N_("{name} gets one recovery roll, at the start of their turn."),
}
MEANINGS = {
    "shaken": N_("free actions only"),
    "stunned": N_("cannot move or act"),
    "distracted": N_("−2 to Trait rolls"),
    "vulnerable": N_("+2 to rolls against them"),
    "entangled": N_("cannot move"),
    "bound": N_("can only try to break free"),
    "prone": N_("−2 Parry and Fighting, −4 to be shot from afar"),
    "defending": N_("+4 Parry"),
    "incapacitated": N_("cannot act"),
    "bleeding-out": N_("a Vigor roll each turn, or die"),
    "dead": N_("past saving"),
    "mounted": N_("fights with the lower of Fighting and Riding"),
    "burrowed": N_("cannot be attacked until they attack or erupt"),
    "berserk": N_("Strength up, Toughness +2, and only Wild Attacks"),
    "groin-injury": N_("no effect in play"),
    "useless-arm": N_("−4 where both are needed"),
    "broken": N_("Agility down a die type"),
    "battered": N_("Vigor down a die type"),
    "busted": N_("Strength down a die type"),
    "hurt-leg": N_("as Slow (Minor)"),
    "crippled-leg": N_("as Slow (Major)"),
    "hideous-scar": N_("as Ugly (Major)"),
    "lost-eye": N_("as One Eye"),
    "blinded": N_("as Blind"),
    "brain-damage": N_("Smarts down a die type"),
    "encumbered": N_("−2 to Pace, running, Agility and its skills, and Vigor against Fatigue"),
    "drunk": N_("counts only for Liquid Courage"),
}
# Their numbers would mislead: Speed does not add 2 to anything.
_BETTER_WITH_A_RAISE = {"speed", "farsight", "intangibility"}
# States that somebody is. The rest, such as Conviction, are things that they have.
_ADJECTIVES = {
    *("aiming", "supported", "provoked", "frightened", "infected", "paralyzed", DYING),
    *("freezing", "overheating", "hungry", "thirsty", "sleepless", "irradiated", "choking"),
    *("swimming", "underwater", "electrified", "on-fire", "perishing", "medicated"),
    *("asleep", "hindered", "hurried", "prepared"),
}


def describe(game: Game, event: Described) -> str:
    match event:
        case Gained():
            text = ngettext("{who} is {condition}.", "{who} are {condition}.", len(event.who))
            text = text.format(who=people(event.who), condition=condition_name(event.condition))
            lines = [text, *_explained(event.condition)]
            if event.condition.turns and not game.fight:
                lines.append(
                    small(_("Turns pass only in a fight. `/condition remove` ends it now."))
                )
            return "\n".join(lines)
        case Afflicted(who, condition):
            return _afflicted(game, condition).format(
                who=bold(who.name),
                condition=condition_name(condition),
                until=_until(condition),
                count=condition.turns,
            )
        case Tired(level=1 | 2, eased=True):
            level = _("Fatigued") if event.level == 1 else _("Exhausted")
            text = _("{who} improves to {condition}.")
            return text.format(who=bold(event.who.name), condition=level)
        case Tired(level=0):
            return _("{who} has no Fatigue left.").format(who=bold(event.who.name))
        case Tired():
            level = (_("Fatigued"), _("Exhausted"), _("Incapacitated"))[event.level - 1]
            bruised = _("{who} is {condition}, from Bumps and Bruises.")
            text = bruised if event.cause == Cause.BUMPS else _("{who} is {condition}.")
            return text.format(who=bold(event.who.name), condition=level)
        case InjuriesHealed():
            text = _("{who} is healed of: {injuries}")
            return text.format(
                who=bold(event.who.name), injuries=listed(map(condition_name, event.injuries))
            )
        case Lost():
            return _lost(event)
        case Expired():
            ended = [c for c in event.conditions if c.key != SUSTAINING]
            return small(_ended([event.who], ended)) if ended else ""
        case WoundsSet():
            return _summary(event.who, _("no Wounds") if not event.who.status.wounds else "")
        case FatigueSet():
            return _summary(event.who, _("no Fatigue") if not event.who.status.fatigue else "")
        case Recovered():
            return _recovered(event)
        case _:
            assert_never(event)


def ailments(character: Character) -> list[str]:
    status = character.status
    if not (status.wounds or status.fatigue or status.conditions):
        return []
    notes = []
    if status.wounds:
        wounds = ngettext("{count} Wound", "{count} Wounds", status.wounds)
        notes.append(wounds.format(count=status.wounds))
    if status.fatigue:
        notes.append(_("Fatigued") if status.fatigue == 1 else _("Exhausted"))
    notes += [_(CONDITIONS[key].name) for key in status.states()]
    for other in status.conditions:
        if other.own:
            notes.append(plain(other.key) + (f" ({other.turns})" if other.turns else ""))
        elif other.key == DYING:
            notes.append(condition_name(other) + _to_go(other))
        elif other.key == SUSTAINING:
            if not any(is_effect(c) and c.source == other.source for c in status.conditions):
                notes.append(f"✨{plain(power_name(other.detail))}{_to_go(other)}")
        elif other.key in STATES and not (other.key == "insight" and other.value == 0):
            timers = (c for c in status.find(SUSTAINING) if c.source == other.source)
            notes.append(condition_name(other) + "".join(map(_to_go, list(timers)[:1])))
    return list(dict.fromkeys(notes + poisoned(character)))


def poisoned(character: Character) -> list[str]:
    if not poison.effects(character):
        return []
    strength = poison.strength(character)
    return [f"{_('Poisoned')} {signed(strength)}" if strength else _("Poisoned")]


def _to_go(timer: Condition) -> str:
    """How many more turns a power has, or somebody Dying."""
    return "" if timer.turns is None else f" ⏳{timer.turns}"


def condition_name(condition: Condition, explained: bool = False) -> str:
    if condition.own:
        return plain(condition.key)
    name = _((CONDITIONS.get(condition.key) or STATES[condition.key]).name)
    if condition.key == BORROWED:
        edge = FEATURES.get(condition.detail)
        return f"{name} ({_(edge.name) if edge else plain(condition.detail.title())})"
    if condition.key == STUDIED:
        return f"{name} ({plain(trait_name(condition.detail))} d{condition.value})"
    if condition.key == UNDER:
        return plain(power_name(condition.detail))
    if explained:
        return f"{name} ({_(MEANINGS[condition.key])})"
    if condition.key == DYING or condition.source == Hazard.POISON:
        # Its number is the healer's modifier, which would read as rounds or as a penalty.
        return name
    if condition.course and condition.course.dice:
        return f"{name} {condition.course.dice}d6"
    if condition.key == "fly":
        return _("{power} (Pace {pace})").format(power=name, pace=condition.value)
    if condition.key in _BETTER_WITH_A_RAISE:
        return _("{power} (raise)").format(power=name) if condition.value else name
    is_trait = condition.detail in TRAITS or condition.detail == WEALTH
    detail = trait_name(condition.detail) if is_trait else item_name(condition.detail)
    return " ".join(
        filter(None, [name, signed(condition.value) if condition.value else "", plain(detail)])
    )


def duration(minutes: int) -> str:
    days, hours = divmod(minutes // HOUR, 24)
    parts = (
        ngettext("{count} day", "{count} days", days).format(count=days) * bool(days),
        ngettext("{count} hour", "{count} hours", hours).format(count=hours) * bool(hours),
        ngettext("{count} minute", "{count} minutes", minutes % HOUR).format(count=minutes % HOUR)
        * bool(minutes % HOUR),
    )
    return " ".join(filter(None, parts))


def _is_adjective(condition: Condition) -> bool:
    return condition.own or condition.key in CONDITIONS or condition.key in _ADJECTIVES


def _afflicted(game: Game, condition: Condition) -> str:
    if condition.key == DYING and condition.turns:
        return ngettext(
            "{who} is Dying, and has {count} round left unless `/heal` saves them.",
            "{who} is Dying, and has {count} rounds left unless `/heal` saves them.",
            condition.turns,
        )
    timed = game.fight and condition.turns is not None and condition.turns < 100
    if _is_adjective(condition):
        return _("{who} is {condition} {until}.") if timed else _("{who} is {condition}.")
    return _("{who} has {condition} {until}.") if timed else _("{who} has {condition}.")


def _ended(who: list[Character], conditions: list[Condition]) -> str:
    sentences = []
    if states := [condition_name(c) for c in conditions if _is_adjective(c)]:
        text = ngettext(
            "{who} is no longer {condition}.", "{who} are no longer {condition}.", len(who)
        )
        sentences.append(text.format(who=people(who), condition=listed(states)))
    if things := [condition_name(c) for c in conditions if not _is_adjective(c)]:
        text = ngettext("{condition} ends for {who}.", "{condition} end for {who}.", len(things))
        sentences.append(text.format(who=people(who), condition=listed(things)))
    return " ".join(sentences)


def _summary(character: Character, note: str) -> str:
    return captioned(bold(character.name), " · ".join(filter(None, [note, *ailments(character)])))


def _explained(condition: Condition) -> list[str]:
    notes = []
    if condition.modifier:
        notes.append(_("{modifier} to Trait rolls").format(modifier=signed(condition.modifier)))
    if not condition.own:
        notes.append(_(MEANINGS[condition.key]))
        effects = CONDITIONS[condition.key].effects
        if brought := [e.condition for e in effects if isinstance(e, Implies | Inflicts)]:
            names = listed(_(CONDITIONS[key].name) for key in brought)
            notes.append(_("also {conditions}").format(conditions=names))
    if condition.turns is not None:
        notes.append(_until(condition))
    return [small(" · ".join(notes))] if notes else []


def _until(condition: Condition) -> str:
    count = condition.turns or 0
    if not count:
        return _("until this turn ends")
    if condition.ends_at_start:
        text = ngettext(
            "until their next turn starts", "until {count} more turns have started", count
        )
    else:
        text = ngettext("until their next turn ends", "through their next {count} turns", count)
    return text.format(count=count)


def _lost(event: Lost) -> str:
    key, name = event.condition.key, condition_name(event.condition)
    still = [c for c in event.who if not event.condition.own and c.status.has(key)]
    lines = []
    if free := [character for character in event.who if character not in still]:
        lines.append(_ended(free, [event.condition]))
    if still:
        text = _("Still {condition}, because of another condition: {who}")
        lines.append(text.format(who=people(still), condition=name))
    return "\n".join(lines)


def _recovered(event: Recovered) -> str:
    facts = {"who": bold(event.who.name), "condition": _(CONDITIONS[event.condition].name)}
    if not event.success:
        text = _("{who} stays {condition}: {meaning}.")
        return text.format(meaning=_(MEANINGS[event.condition]), **facts)
    if event.lingering is None:
        return _("{who} is no longer {condition}.").format(**facts)
    text = _("{who} is no longer {condition}, but is {other} {until}.")
    return text.format(
        other=condition_name(event.lingering), until=_until(event.lingering), **facts
    )

"""Gaining and losing conditions, Wounds and Fatigue."""

from enum import auto

from rules import decisions
from rules.catalogue import CONDITIONS, STATES
from rules.catalogue.entry import Entry
from rules.characters import lookup
from rules.characters.model import Character
from rules.combat import joining
from rules.conditions import harm
from rules.conditions.harm import MAX_FATIGUE, Cause
from rules.conditions.model import BLEEDING, DEAD, INCAPACITATED, SHAKEN, Condition, implied_by
from rules.conditions.recovery import ShakeOff
from rules.events import About, AboutSeveral
from rules.game import Game
from rules.names import clean, closest, fold
from rules.powers.points import SUSTAINING
from rules.refusal import Reason, Refusal
from rules.signals import wounds_overruled

MAX_WOUNDS_SET = 20
MAX_ROUNDS = 100
MAX_MODIFIER = 20
MAX_OWN_CONDITIONS = 20


class ConditionReason(Reason):
    UNKNOWN = auto()
    LACKS = auto()
    IMPLIED = auto()
    BUILT_IN = auto()
    BAD_ROUNDS = auto()
    BAD_MODIFIER = auto()
    BAD_WOUNDS = auto()
    BAD_FATIGUE = auto()
    TOO_MANY = auto()


class Gained(AboutSeveral, frozen=True):
    condition: Condition


class Lost(AboutSeveral, frozen=True):
    condition: Condition


class WoundsSet(About, frozen=True):
    pass


class FatigueSet(About, frozen=True):
    pass


ConditionEvent = Gained | Lost | WoundsSet | FatigueSet


def add(game: Game, text: str, who: str | None, rounds: int | None = None) -> None:
    entry = CONDITIONS.find_start(text)
    if entry is None:
        suggestions = closest(text, CONDITIONS.names)
        raise Refusal(ConditionReason.UNKNOWN, text=text, suggestions=suggestions)
    _check_rounds(rounds)
    characters = lookup.controlled(game, who)
    if entry.key in (SHAKEN, "stunned"):
        characters = lookup.no_vehicles(characters)
    game.tell_of(characters, lambda some: Gained(some, harm.fresh(entry, rounds=rounds)))
    for character in characters:
        harm.inflict(game, character, entry.key, rounds=rounds)
    if entry.key == SHAKEN:
        for character in characters:
            if character.wild_card and not character.incapacitated:
                decisions.offer(game, ShakeOff(who=character.id))


def add_own(game: Game, name: str, who: str, rounds: int | None, modifier: int) -> None:
    game.require_gm()
    name = clean(name)
    if entry := CONDITIONS.find(name):
        raise Refusal(ConditionReason.BUILT_IN, entry=entry.name)
    _check_rounds(rounds)
    if abs(modifier) > MAX_MODIFIER:
        raise Refusal(ConditionReason.BAD_MODIFIER, limit=MAX_MODIFIER)
    characters = lookup.several(game, who)
    for character in characters:
        status = character.status
        status.conditions = [c for c in status.conditions if fold(c.key) != fold(name)]
        if sum(c.own for c in status.conditions) >= MAX_OWN_CONDITIONS:
            raise Refusal(ConditionReason.TOO_MANY, name=character.name, limit=MAX_OWN_CONDITIONS)
        harm.gain(game, character, Condition(name, turns=rounds, own=True, modifier=modifier))
    told = Condition(name, turns=rounds, own=True, modifier=modifier)
    game.tell_of(characters, lambda some: Gained(some, told))


def remove(game: Game, text: str, who: str | None) -> None:
    characters, entry = (
        lookup.controlled(game, who),
        CONDITIONS.find_start(text) or STATES.find(text),
    )
    wanted = {fold(text), entry and entry.key}
    found = {
        character: condition
        for character in characters
        for condition in character.status.conditions
        if fold(condition.key) in wanted and condition.key != SUSTAINING
    }
    if not found:
        raise _nothing_to_remove(characters, text, entry)
    for character, condition in found.items():
        lost = [held for held in character.status.conditions if held.key == condition.key]
        character.status.lose(condition.key)
        _release_casters(game, character, lost)
        if condition.key == INCAPACITATED:
            character.status.lose(DEAD)
            character.status.lose(BLEEDING)
    harm.loosen_grips(game)
    game.tell_of(found, lambda some: Lost(some, found[some[0]]))
    joining.deal_in(game, list(found))


def _release_casters(game: Game, target: Character, lost: list[Condition]) -> None:
    """Nobody goes on keeping up a power that has no effect left."""
    left = {held.source for held in target.status.conditions if held.key != SUSTAINING}
    for effect in lost:
        if effect.source not in left and (caster := game.characters.get(effect.by)):
            for timer in caster.status.find(SUSTAINING):
                if (timer.source, timer.by) == (effect.source, target.id):
                    caster.status.conditions.remove(timer)


def set_wounds(game: Game, wounds: int, who: str | None) -> None:
    if not 0 <= wounds <= MAX_WOUNDS_SET:
        raise Refusal(ConditionReason.BAD_WOUNDS, limit=MAX_WOUNDS_SET)
    for character in lookup.controlled(game, who):
        game.tell(WoundsSet(character))
        harm.set_wounds(game, character, wounds)
        wounds_overruled(game, character)
    joining.deal_in(game, lookup.several(game, who))


def set_fatigue(game: Game, fatigue: int, who: str | None, cause: Cause = Cause.EFFORT) -> None:
    if not 0 <= fatigue <= MAX_FATIGUE + 1:
        raise Refusal(ConditionReason.BAD_FATIGUE, limit=MAX_FATIGUE + 1)
    for character in lookup.controlled(game, who):
        game.tell(FatigueSet(character))
        harm.set_fatigue(game, character, fatigue, cause, harm.recovery_time(character, cause))
    joining.deal_in(game, lookup.several(game, who))


def _check_rounds(rounds: int | None) -> None:
    if rounds is not None and not 1 <= rounds <= MAX_ROUNDS:
        raise Refusal(ConditionReason.BAD_ROUNDS, limit=MAX_ROUNDS)


def _nothing_to_remove(characters: list[Character], text: str, entry: Entry | None) -> Refusal:
    if entry is None:
        held = [c.key for character in characters for c in character.status.conditions if c.own]
        suggestions = closest(text, held + CONDITIONS.names)
        return Refusal(ConditionReason.UNKNOWN, text=text, suggestions=suggestions)
    for character in characters:
        for cause in character.status.states():
            if entry.key in implied_by(cause):
                return Refusal(
                    ConditionReason.IMPLIED,
                    name=character.name,
                    entry=entry.name,
                    other=CONDITIONS[cause].name,
                )
    return Refusal(ConditionReason.LACKS, name=characters[0].name, entry=entry.name)

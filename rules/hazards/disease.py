"""Catching a disease, its course, and what medicine can do for it."""

from enum import StrEnum

from rules import checks
from rules.attacks import incapacitation
from rules.attacks.blows import Harm
from rules.calls import given
from rules.characters.model import Character
from rules.conditions import harm
from rules.conditions.actions import Lost, WoundsSet
from rules.conditions.harm import DAY, HOUR, MAX_FATIGUE
from rules.conditions.model import Condition, Course
from rules.dice.results import Result
from rules.game import Game
from rules.hazards import exposure, model, ongoing
from rules.hazards.exposure import EACH_ROUND, Exposed, Recurring
from rules.hazards.model import Befell, Hazard, HazardReason, Note, Resist
from rules.healing.spans import read_span
from rules.refusal import Refusal
from rules.signals import session_started

MEDICATED = "medicated"
_DOSE = 4 * HOUR


class Disease(StrEnum):
    """Each is the key of its condition."""

    DEBILITATING = "debilitating-disease"
    CHRONIC = "chronic-disease"
    LETHAL = "lethal-disease"


def expose(
    game: Game,
    who: str,
    kind: Disease = Disease.DEBILITATING,
    modifier: int = 0,
    every: str | None = None,
) -> None:
    """`every` slows a lethal one, which otherwise strikes each turn."""
    party = model.victims(game, who, Hazard.DISEASE)
    if every and kind is not Disease.LETHAL:
        raise Refusal(HazardReason.ONLY_LETHAL)
    tires = ["fatigue"] * (kind is Disease.DEBILITATING)
    situation = model.situation(Hazard.DISEASE, "vigor", given(modifier), *tires)
    model.call(game, party, situation, Contagion(kind, read_span(every) if every else EACH_ROUND))


class Contagion(Resist):
    kind = "contagion"

    disease: Disease
    every: int

    def apply(self, game: Game, party: list[Character], result: Result) -> None:
        if self.enough(result):
            game.tell(Befell(party[0], Note.ENDURES))
        else:
            contract(game, party[0], self.disease, self.every)


def contract(game: Game, who: Character, kind: Disease, every: int = EACH_ROUND) -> None:
    """Nobody has one kind twice over."""
    if had := who.status.find(kind):
        game.tell(Exposed([who], had[0]))
        return
    course = Course(every, game.now + every) if kind is Disease.LETHAL else Course()
    condition = exposure.attach(who, Hazard.DISEASE, kind.value, course)
    game.tell(Exposed([who], condition))
    if kind is Disease.DEBILITATING:
        minutes = sum(model.d6s(game, 2)) * DAY
        condition.until = game.now + minutes
        harm.tire(game, who, cause=Hazard.DISEASE, minutes=minutes)
    elif kind is Disease.LETHAL:
        exposure.tire(game, who, Hazard.DISEASE)
    ongoing.offer(game, [who], Hazard.DISEASE, kind.value)


class Ravage(Recurring):
    kind = "ravage"

    def befall(self, game: Game, who: Character, course: Course, result: Result) -> None:
        if self.enough(result):
            game.tell(Befell(who, Note.ENDURES))
            return
        down = harm.set_wounds(game, who, who.status.wounds + 1)
        if self.minute is not None:
            harm.backdate(who, self.minute)
        game.tell(WoundsSet(who))
        if down:
            incapacitation.fall(game, who, Harm(), self.minute)


class Bout(Recurring):
    """How a chronic disease treats them this session."""

    kind = "bout"

    def enough(self, result: Result) -> bool:
        return checks.degrees(result) > 1

    def befall(self, game: Game, who: Character, course: Course, result: Result) -> None:
        _end_bout(game, who)
        if levels := max(0, MAX_FATIGUE - checks.degrees(result)):
            exposure.tire(game, who, self.hazard, levels, incapacitates=False)
        else:
            game.tell(Befell(who, Note.ENDURES))
        if result.critical:
            game.tell(Befell(who, Note.LAST_SESSION))


def _end_bout(game: Game, who: Character) -> None:
    """Its levels go, and those of another disease stay."""
    status = who.status
    keep = int(status.has(Disease.LETHAL))
    held = [t for t in status.tiredness if t.cause == Hazard.DISEASE and t.until is None]
    for level in held[keep:]:
        status.tiredness.remove(level)
    for level in status.tiredness:
        if level.behind == Hazard.DISEASE:
            level.behind = ""
    harm.set_fatigue(game, who, len(status.tiredness))
    status.lose(MEDICATED)


@session_started.listen
def _new_session(game: Game) -> None:
    ill = [who for who in game.characters.values() if who.status.has(Disease.CHRONIC)]
    for who in ill:
        if not who.profile.away:
            # First, or last session's Fatigue would count against this one's roll.
            _end_bout(game, who)
            model.ask(game, [who], *_bout(Hazard.DISEASE, Course()), at_once=False)


def treatable(game: Game, who: Character, healer: str) -> bool:
    """A lethal one may be tried at any time, and another's symptoms once a day."""
    if who.status.has(Disease.LETHAL):
        return True
    tired = any(level.cause == Hazard.DISEASE for level in who.status.tiredness)
    return tired and any(
        game.now >= course.next_care.get(healer, 0) for _, course in _diseases(who)
    )


def attempt(game: Game, who: Character, healer: str) -> None:
    for _, course in _diseases(who):
        course.next_care[healer] = game.now + DAY


def treat(game: Game, who: Character) -> None:
    if who.status.has(Disease.LETHAL):
        game.tell(Befell(who, Note.NEEDS_MEDICINE))
        ongoing.offer(game, [who], Hazard.DISEASE, Disease.LETHAL.value)
        return
    ends = max(condition.until or game.now + _DOSE for condition, _ in _diseases(who))
    who.status.gain(Condition(MEDICATED, Hazard.DISEASE.value, until=min(ends, game.now + _DOSE)))
    game.tell(Befell(who, Note.MEDICATED))


def halt(game: Game, who: Character) -> bool:
    """What any Healing power does for a lethal one. Returns whether they had it."""
    status = who.status
    if not status.has(Disease.LETHAL):
        return False
    if len(_diseases(who)) == 1 and not status.has(exposure.INFECTED):
        exposure.finish(game, [who], Hazard.DISEASE)
        return True
    status.lose(Disease.LETHAL)
    game.tell(Lost([who], Condition(Disease.LETHAL.value)))
    own = [t for t in status.tiredness if t.cause == Hazard.DISEASE and t.until is None][:1]
    harm.pass_off(game, who, lambda level: any(level is each for each in own))
    return True


def _diseases(who: Character) -> list[tuple[Condition, Course]]:
    return [found for found in exposure.lasting(who) if found[0].source == Hazard.DISEASE]


def _ravage(hazard: Hazard, course: Course) -> exposure.Trial:
    return model.situation(hazard, "vigor", []), Ravage(hazard, Disease.LETHAL.value)


def _rage_on(game: Game, who: Character, course: Course, rounds: int) -> bool:
    course.owed += rounds
    return True


def _bout(hazard: Hazard, course: Course) -> exposure.Trial:
    return model.situation(hazard, "vigor", [], "fatigue"), Bout(hazard, Disease.CHRONIC.value)


exposure.TRIALS.update({Disease.LETHAL: _ravage, Disease.CHRONIC: _bout})
exposure.OUTLASTS[Disease.LETHAL] = _rage_on

"""Swimming in dangerous water, and holding one's breath."""

from enum import StrEnum, auto

from rules.calls import given
from rules.catalogue.effects import Hook
from rules.characters import dice
from rules.characters.model import Character
from rules.conditions.harm import ROUNDS_A_MINUTE
from rules.conditions.model import Course
from rules.dice.results import Modifier, Result
from rules.game import Game
from rules.hazards import exposure, model, ongoing
from rules.hazards.exposure import EACH_ROUND, Recurring
from rules.hazards.model import Befell, Hazard, Note

SWIMMING, UNDERWATER = "swimming", "underwater"


class Breath(StrEnum):
    PREPARED = auto()
    UNPREPARED = auto()


def expose(
    game: Game, who: str, under: Breath | None = None, vest: bool = False, modifier: int = 0
) -> None:
    party = model.sufferers(game, who, Hazard.DROWNING)
    modifiers = [Modifier("Life vest", 2)] * vest + given(modifier)
    key = UNDERWATER if under else SWIMMING
    for swimmer in party:
        swimmer.status.lose(SWIMMING if under else UNDERWATER, Hazard.DROWNING)
    exposure.begin(game, party, Hazard.DROWNING, key, Course(EACH_ROUND, modifiers=modifiers))
    for swimmer in party if under else ():
        if course := exposure.course_of(swimmer, key):
            rounds = 2 + dice.attribute(swimmer, "vigor").sides
            course.most = rounds if under is Breath.PREPARED else rounds // 2
            course.most = swimmer.knack(Hook.HOLDS_BREATH) * ROUNDS_A_MINUTE or course.most
            game.tell(Befell(swimmer, Note.BREATH_LEFT, course.most))
    if not (under or game.fight):
        exposure.recur(game, party, Hazard.DROWNING, key)
    ongoing.offer(game, party, Hazard.DROWNING, key)


class Swim(Recurring):
    kind = "swim"

    def befall(self, game: Game, who: Character, course: Course, result: Result) -> None:
        game.tell(Befell(who, Note.SWIMS if self.enough(result) else Note.NO_PROGRESS))
        if result.critical:
            exposure.tire(game, who, self.hazard)
            _sink(game, who, course)


def _sink(game: Game, who: Character, course: Course) -> None:
    if who.incapacitated:
        exposure.suffocate(game, who, Hazard.DROWNING)


def _hold_breath(game: Game, who: Character, course: Course) -> None:
    course.rolls += 1
    if not who.incapacitated and course.rolls <= course.most:
        game.tell(Befell(who, Note.BREATH_LEFT, course.most - course.rolls))
    elif not who.incapacitated:
        game.tell(Befell(who, Note.OUT_OF_BREATH))
        exposure.tire(game, who, Hazard.DROWNING)
    _sink(game, who, course)


def _stay_under(game: Game, who: Character, course: Course, rounds: int) -> bool:
    """Those whose breath would not last are taken to have come up."""
    course.rolls += rounds
    if lasts := course.rolls <= course.most:
        game.tell(Befell(who, Note.BREATH_LEFT, course.most - course.rolls))
    return lasts


def _swim(hazard: Hazard, course: Course) -> exposure.Trial:
    situation = model.situation(hazard, "athletics", course.modifiers, "swimming")
    return situation, Swim(hazard, SWIMMING)


exposure.TRIALS[SWIMMING] = _swim
exposure.STRIKES.update({SWIMMING: _sink, UNDERWATER: _hold_breath})
exposure.OUTLASTS[UNDERWATER] = _stay_under

"""Hazards that wear people down, with a Vigor roll against Fatigue every so often."""

from collections.abc import Iterable

from msgspec import Struct

from rules import due
from rules.attacks.incapacitation import die
from rules.calls import given
from rules.characters import dice
from rules.characters.model import Character
from rules.conditions.harm import DAY, HOUR, MAX_FATIGUE, ROUNDS_A_MINUTE
from rules.conditions.model import Course
from rules.dice.results import Modifier, Result
from rules.game import Game
from rules.hazards import disease, exposure, model, ongoing
from rules.hazards.exposure import EACH_ROUND, Recurring, Trial
from rules.hazards.model import Befell, Hazard, Note, Resist


class Wear(Struct, frozen=True):
    key: str
    # Minutes between rolls, as a rule and where it is severe.
    every: int
    severe: int = 0
    # Minutes before the first, if that is longer.
    first: int = 0
    # The d6s of hours for which whoever collapses lives.
    dies_in: int = 0


WEARS = {
    Hazard.COLD: Wear("freezing", 4 * HOUR, dies_in=2),
    Hazard.HEAT: Wear("overheating", 4 * HOUR),
    Hazard.HUNGER: Wear("hungry", DAY, dies_in=3),
    Hazard.THIRST: Wear("thirsty", 8 * HOUR, severe=4 * HOUR, first=DAY, dies_in=2),
    Hazard.SLEEP: Wear("sleepless", DAY),
    Hazard.RADIATION: Wear("irradiated", HOUR, severe=1),
    Hazard.SMOKE: Wear("choking", EACH_ROUND),
}


def expose(
    game: Game,
    hazard: Hazard,
    who: str,
    terms: list[Modifier] | None = None,
    modifier: int = 0,
    severe: bool = False,
    words: Iterable[str] = (),
) -> None:
    """`terms` are the rule's own modifiers. `severe` is high radiation, or thirst in the heat."""
    party, wear = model.sufferers(game, who, hazard, *words), WEARS[hazard]
    every = wear.severe if severe else wear.every
    modifiers = [term for term in terms or () if term.value] + given(modifier)
    course = Course(every, game.now + (wear.first or every), modifiers)
    exposure.begin(game, party, hazard, wear.key, course)
    if every == EACH_ROUND and not game.fight:
        exposure.recur(game, party, hazard, wear.key)
    ongoing.offer(game, party, hazard, wear.key)


class Endure(Recurring):
    kind = "endure"

    def befall(self, game: Game, who: Character, course: Course, result: Result) -> None:
        if self.enough(result):
            game.tell(Befell(who, Note.ENDURES))
            return
        parched = self.hazard is Hazard.THIRST and result.critical
        levels = max(1, MAX_FATIGUE - who.status.fatigue) if parched else 1
        exposure.tire(game, who, self.hazard, levels)
        if exposure.collapsed(who):
            self._collapse(game, who, course)
        if exposure.collapsed(who):
            exposure.pause(who, game.now)

    def _collapse(self, game: Game, who: Character, course: Course) -> None:
        match self.hazard:
            case Hazard.HEAT:
                stroke = model.situation(self.hazard, "vigor", [], "heatstroke")
                due.roll(game, [who], stroke, Heatstroke())
            case Hazard.RADIATION:
                disease.contract(game, who, disease.Disease.CHRONIC)
            case Hazard.SLEEP:
                exposure.finish(game, [who], self.hazard, self.minute)
            case Hazard.SMOKE:
                exposure.suffocate(game, who, self.hazard, ROUNDS_A_MINUTE)
            case _:
                since = game.now if self.minute is None else self.minute
                exposure.perish(
                    game, who, self.hazard, WEARS[self.hazard].dies_in, since, course.over
                )


class Heatstroke(Resist):
    kind = "heatstroke"

    def apply(self, game: Game, party: list[Character], result: Result) -> None:
        (who,) = party
        if self.enough(result):
            game.tell(Befell(who, Note.ENDURES))
        elif result.critical:
            die(game, who)
        else:
            written = who.sheet.traits.get("vigor", dice.AVERAGE)
            who.sheet.traits["vigor"] = written.stepped(-1)
            game.tell(Befell(who, Note.HEATSTROKE))


def _trial(hazard: Hazard, course: Course) -> Trial:
    nights = min(course.rolls + 1, 2) * (hazard is Hazard.SLEEP)
    modifiers = [Modifier("No sleep", -2 * nights), *course.modifiers]
    return model.situation(hazard, "vigor", modifiers, "fatigue"), Endure(hazard, WEARS[hazard].key)


exposure.TRIALS.update({wear.key: _trial for wear in WEARS.values()})

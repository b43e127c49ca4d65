"""Fast Regeneration. Listeners run by module name, so it comes before a Bleeding Out roll."""

from rules import checks, due
from rules.catalogue.effects import Hook
from rules.characters import dice, numbers
from rules.characters.model import Character, words_of
from rules.checks import Purpose
from rules.conditions import harm
from rules.conditions.harm import ROUNDS_A_MINUTE
from rules.conditions.model import DEAD, INCAPACITATED
from rules.dice.results import Result
from rules.due import Situation
from rules.events import About
from rules.game import Game
from rules.hazards import model as hazards
from rules.hazards.model import Hazard
from rules.signals import time_passed, turn_started

_ROLL = Situation("vigor", ["regeneration"])
# A d4 at −5 fails this often less than once in a million.
_MOST_ROUNDS = 500


class Regenerated(About, frozen=True):
    wounds: int
    # That took the place of one more.
    got_up: bool = False


class Regeneration(Purpose):
    kind = "regeneration"

    def stands(self, game: Game, who: Character | None, result: Result | None) -> bool:
        return who is not None and not who.status.has(DEAD)

    def enough(self, result: Result) -> bool:
        return checks.degrees(result) > 1

    def apply(self, game: Game, party: list[Character], result: Result) -> None:
        _heal(game, party[0], min(2, checks.degrees(result)))


def sears(who: Character, words: list[str]) -> bool:
    """Whether their Regeneration's description names this harm, which it does to except it."""
    keys = {source.entry.key for source, _ in who.knacks(Hook.REGENERATES)}
    if not keys:
        return False
    text = " ".join(f"{f.detail} {f.text}" for f in who.sheet.features if f.key in keys)
    fire = set(hazards.subjects(Hazard.FIRE))
    named = {word for word in words_of(text) if len(word) > len("=the") or word in fire}
    return not (named | fire if named & fire else named).isdisjoint(words)


def _heal(game: Game, who: Character, most: int) -> None:
    wounds = _carried(who)
    healed = max(0, min(most, wounds - who.status.seared))
    got_up = bool(healed) and wounds > numbers.max_wounds(who)
    game.tell(Regenerated(who, healed - got_up, got_up))
    if healed:
        harm.set_wounds(game, who, wounds - healed)


def _carried(who: Character) -> int:
    """Getting up takes the place of a Wound."""
    felled = any(cause.source == "wounds" for cause in who.status.find(INCAPACITATED))
    return numbers.max_wounds(who) + 1 if felled else who.status.wounds


def _healable(who: Character) -> int:
    regenerates = who.status.wounds and who.knack(Hook.REGENERATES) and not who.status.has(DEAD)
    return max(0, _carried(who) - who.status.seared) if regenerates else 0


@turn_started.listen
def _each_round(game: Game, who: Character) -> None:
    if _healable(who):
        due.roll(game, [who], _ROLL, Regeneration())


@time_passed.listen
def _between_fights(game: Game, who: Character, minutes: int, resting: bool) -> None:
    """The rounds are too many to show, so only their sum is told."""
    wanted, healed = _healable(who), 0
    if not (wanted and dice.knows(who, _ROLL.trait)):
        return
    for _ in range(min(minutes * ROUNDS_A_MINUTE, _MOST_ROUNDS)):
        healed += min(2, checks.degrees(due.throw(game, [who], _ROLL)[0]))
        if healed >= wanted:
            break
    _heal(game, who, healed)

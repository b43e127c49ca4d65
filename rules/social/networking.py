"""Hours of asking around, in one roll."""

from enum import StrEnum, auto
from math import ceil
from zlib import crc32

from rules import checks, due
from rules.attacks.scrapes import bruise
from rules.calls import given
from rules.characters.model import Character
from rules.checks import Purpose
from rules.conditions.harm import DAY
from rules.dice.results import Modifier, Result
from rules.events import About, Event
from rules.game import Game
from rules.maneuvers.common import action
from rules.names import clean, fold
from rules.refusal import Refusal
from rules.social.common import PERSUASION, SocialReason, talker

NETWORKING = "networking"
_WEEK = 7 * DAY


class Approach(StrEnum):
    CHARM = auto()
    MONEY = auto()
    THREATS = auto()
    VIOLENCE = auto()

    @property
    def nice(self) -> bool:
        return self in (Approach.CHARM, Approach.MONEY)


_BONUSES = {Approach.MONEY: "Money Talks", Approach.VIOLENCE: "Busting Heads"}


class WhichApproach(Event, frozen=True):
    modifier: int
    # Each person may answer for their own hero, if it names nobody.
    who: Character | None
    circle: str


class Networked(About, frozen=True):
    approach: Approach
    # −1 for a Critical Failure, and at most 2.
    degrees: int


def network(
    game: Game,
    approach: Approach | None = None,
    who: str | None = None,
    modifier: int = 0,
    contacts: str | None = None,
) -> None:
    # A digest of the name, which fits in a button.
    circle = f"{crc32(fold(clean(contacts)).encode()):x}" if contacts else ""
    if approach is None:
        given(modifier)
        game.tell(WhichApproach(modifier, talker(game, who) if who else None, circle))
    else:
        ask_around(game, approach, who, modifier, circle)


def ask_around(game: Game, approach: Approach, who: str | None, modifier: int, circle: str) -> None:
    asker, skill = talker(game, who), PERSUASION if approach.nice else "intimidation"
    wait = asker.status.shunned.get(circle, 0) - game.now
    if wait > 0 and not game.is_gm:
        raise Refusal(SocialReason.SHUNNED, name=asker.name, count=ceil(wait / DAY))
    situation = action(game, asker, skill, [NETWORKING], modifier)
    if approach in _BONUSES:
        situation.modifiers.append(Modifier(_BONUSES[approach], 2))
    due.roll(game, [asker], situation, AskingAround(approach, circle))


class AskingAround(Purpose):
    kind = "networking"
    fleeting = False

    approach: Approach
    circle: str = ""

    def enough(self, result: Result) -> bool:
        return checks.degrees(result) > 1

    def apply(self, game: Game, party: list[Character], result: Result) -> None:
        (who,), degrees = party, -1 if result.critical else min(checks.degrees(result), 2)
        game.tell(Networked(who, self.approach, degrees))
        mishap = result.critical or checks.had_dumb_luck(game)
        beaten = self.approach is Approach.VIOLENCE and (mishap or degrees < 1)
        if levels := beaten + (mishap and not self.approach.nice):
            bruise(game, who, levels)
        if self.approach is Approach.VIOLENCE or mishap:
            _shun(game, who, self.circle, DAY if self.approach is Approach.THREATS else _WEEK)


def _shun(game: Game, who: Character, circle: str, minutes: int) -> None:
    still = {each: until for each, until in who.status.shunned.items() if until > game.now}
    who.status.shunned = still | {circle: max(still.get(circle, 0), game.now + minutes)}

"""Opposed rolls. The initiator finishes first, Bennies included, and needs a success."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from rules import checks, decisions, due
from rules.characters.model import Character
from rules.checks import Purpose
from rules.decisions import Decision
from rules.dice.results import Result
from rules.dice.tree import RAISE, TARGET_NUMBER
from rules.documents import Box, Variant
from rules.due import Situation
from rules.game import Game

_BODILY = ("agility", "athletics", "strength")


class Stake(Variant):
    """What an opposed roll decides."""

    def settle(self, game: Game, contest: "Contest") -> None:
        raise NotImplementedError

    def undecided(self, game: Game) -> bool:
        return True


class Contest(Struct, frozen=True):
    """An opposed roll's end. A tie is the defender's, unless the stake says otherwise."""

    initiators: list[str]
    defender: str
    # The initiator's total less the defender's. None if the initiator failed outright.
    lead: int | None

    @property
    def degrees(self) -> int:
        return 1 + self.lead // RAISE if self.lead and self.lead > 0 else 0

    @property
    def routed(self) -> bool:
        """The defender won with a raise."""
        return self.lead is not None and self.lead <= -RAISE


class Challenge(Purpose):
    kind = "challenge"

    stake: Box[Stake]
    # By the defenders' ids.
    resistance: dict[str, Situation]
    # Extras who join the one defender in a group roll.
    fellows: list[str] = []

    def stands(self, game: Game, who: Character | None, result: Result | None) -> bool:
        failed = result is not None and not checks.degrees(result)
        return failed or self.stake.value.undecided(game)

    def aimed_at(self) -> list[str]:
        return list(self.resistance)

    def worth(self, result: Result) -> tuple[int, ...]:
        """Of several dice, only the highest counts."""
        return (result.total,)

    def apply(self, game: Game, party: list[Character], result: Result) -> None:
        initiators = [character.id for character in party]
        if not checks.degrees(result):
            for defender in self.resistance:
                _settle(game, self.stake, Contest(initiators, defender, None))
            return
        stand = Stand(who=initiators[0], challenge=self, initiators=initiators, total=result.total)
        if checks.may_reroll(game):
            decisions.offer(game, stand)
        else:
            stand.let_them_roll(game)


class Stand(Decision, kw_only=True):
    """The initiator keeps their total."""

    kind = "stand"

    challenge: Challenge
    initiators: list[str]
    total: int

    def aimed_at(self) -> list[str]:
        return self.challenge.aimed_at()

    def live(self, game: Game) -> bool:
        return self.challenge.stake.value.undecided(game)

    def answer(self, game: Game, choice: str) -> None:
        decisions.close(game, self)
        self.let_them_roll(game)

    def let_them_roll(self, game: Game) -> None:
        fellows = [game.characters[id] for id in self.challenge.fellows if id in game.characters]
        for id, situation in self.challenge.resistance.items():
            if (defender := game.characters.get(id)) is None:
                continue
            if situation.trait in _BODILY and is_inert(defender):
                lead = max(1, self.total - TARGET_NUMBER)
                _settle(game, self.challenge.stake, Contest(self.initiators, id, lead))
            else:
                purpose = Resistance(self.challenge.stake, self.initiators, self.total)
                due.roll(game, [defender, *fellows], replace(situation, tn=self.total), purpose)


class Resistance(Purpose):
    kind = "resistance"

    stake: Box[Stake]
    initiators: list[str]
    total: int

    def stands(self, game: Game, who: Character | None, result: Result | None) -> bool:
        return result is not None or self.stake.value.undecided(game)

    def enough(self, result: Result) -> bool:
        return result.total > self.total

    def apply(self, game: Game, party: list[Character], result: Result) -> None:
        lead = self.total - result.total
        # A Critical Failure fails, whatever was added to it.
        lead = max(lead, 1) if result.critical else lead
        _settle(game, self.stake, Contest(self.initiators, party[0].id, lead))


def is_inert(who: Character) -> bool:
    """They can neither struggle nor get out of the way, so a plain success will do."""
    return who.is_vehicle or who.incapacitated or any(map(who.status.has, ("paralyzed", "asleep")))


def challenge(
    game: Game,
    party: list[Character],
    situation: Situation,
    resistance: dict[Character, Situation],
    stake: Stake,
    fellows: Iterable[Character] = (),
) -> None:
    by_id = {foe.id: own for foe, own in resistance.items()}
    purpose = Challenge(Box(stake), by_id, [fellow.id for fellow in fellows])
    due.roll(game, party, replace(situation, words=[*situation.words, "opposed"]), purpose)


def _settle(game: Game, stake: Box[Stake], contest: Contest) -> None:
    if all(id in game.characters for id in (*contest.initiators, contest.defender)):
        stake.value.settle(game, contest)

"""A roll that has been made, and what can still change it: rerolls, and the GM's judgement."""

from collections.abc import Sequence
from typing import ClassVar

from msgspec.structs import replace

from rules import bennies, decisions
from rules.catalogue.effects import Hook
from rules.characters import numbers
from rules.characters.model import Character
from rules.decisions import Decision, DecisionReason
from rules.dice.results import Modifier, Result, TraitResult
from rules.dice.throw import Thrower
from rules.documents import Box, Change, Variant
from rules.events import Event
from rules.game import DECISION, Game
from rules.modifiers import Boost, Reckoning
from rules.powers import points
from rules.refusal import Refusal

FREE, TOGGLE, BOOST = "free", "toggle", "boost"


class Purpose(Variant):
    """Why a roll is made. Its consequences apply at once, and a reroll revises them."""

    # Whether it can lapse when a turn ends.
    fleeting: ClassVar[bool] = True
    # In a fight it lapses after the next round, or a miss could be made a hit an hour later.
    hurried: ClassVar[bool] = False
    # Its own events say how the roll went, since no one Target Number does.
    judges: ClassVar[bool] = False
    # One plain failure is as bad as another, so a reroll from one to the next revises nothing.
    pass_or_fail: ClassVar[bool] = False

    def apply(self, game: Game, party: list[Character], result: Result) -> None:
        """`party` is one character, those of a group roll, or nobody for the GM's own roll."""
        raise NotImplementedError

    def aimed_at(self) -> list[str]:
        return []

    def made(self, game: Game) -> None:
        """What making the roll costs, whatever it shows. No reroll takes this back."""

    def judge(self, result: Result) -> None:
        """May make a failure a Critical one, before anything is done with it."""

    def stands(self, game: Game, who: Character | None, result: Result | None) -> bool:
        """Whether the roll still matters. `result` is None until it has been made."""
        return True

    def enough(self, result: Result) -> bool:
        """Whether a better roll would gain nothing."""
        return False

    def alike(self, old: Result, new: Result) -> bool:
        """Whether two attempts, of which neither is a Critical Failure, come to the same."""
        return self.pass_or_fail and not (degrees(old) or degrees(new))

    def reserves(self, game: Game, result: Result) -> int:
        """The Power Points that a better result would cost."""
        return 0

    def worth(self, result: Result) -> tuple[int, ...]:
        """Orders attempts at the roll."""
        return result.worth


def degrees(result: Result) -> int:
    """0 for a failure, 1 for a success, and one more for each raise, of its best die."""
    assert isinstance(result, TraitResult)
    return max(result.outcomes)


class Check(Decision, kw_only=True):
    kind = "reroll"

    result: Result
    # As they were for the first attempt, and as toggled since.
    reckoning: Reckoning
    trait: str = ""
    label: str = ""
    # Its number among the rolls of one message, or 0 if it is alone there.
    number: int = 0
    # The totals that were set aside.
    others: list[int] = []
    party: list[str] = []
    purpose: Box[Purpose] | None = None
    consequences: list[Change] = []
    # Dumb Luck would allow one more roll, and has.
    lucky: bool = False
    was_lucky: bool = False
    # The fight's last round in which it stands, or 0.
    last_round: int = 0

    @property
    def fleeting(self) -> bool:
        return self.purpose is not None and self.purpose.value.fleeting

    def aimed_at(self) -> list[str]:
        return self.purpose.value.aimed_at() if self.purpose else []

    def live(self, game: Game) -> bool:
        if self.last_round and not (game.fight and game.fight.round <= self.last_round):
            return False
        stands = self.purpose is None or self.purpose.value.stands(
            game, self.owner(game), self.result
        )
        return stands and game.docs.untouched_since(self.consequences)

    def improvable(self) -> bool:
        enough = self.purpose is not None and self.purpose.value.enough(self.result)
        return not self.was_lucky and (self.lucky if self.result.critical else not enough)

    def can_pay(self, game: Game) -> bool:
        return self.improvable() and bennies.payer(game, self.owner(game)) is not None

    def can_reroll(self, game: Game) -> bool:
        return self.can_pay(game) or bool(self.free_rerolls())

    def free_rerolls(self) -> tuple[Modifier, ...]:
        return self.reckoning.free_rerolls if self.improvable() and not self.result.critical else ()

    def toggles(self) -> tuple[Modifier, ...]:
        return () if self.result.critical else self.reckoning.toggles

    def boosts(self, game: Game) -> list[Boost]:
        """What Power Points could still add to it."""
        owner = self.owner(game)
        if owner is None or not self.reckoning.boosts or self.result.critical:
            return []
        spare = numbers.power_points(owner) or 0
        spare -= self.purpose.value.reserves(game, self.result) if self.purpose else 0
        return [boost for boost in self.reckoning.boosts if boost.cost <= spare]

    def affordable(self, game: Game) -> bool:
        return self.can_reroll(game) or bool(self.toggles() or self.boosts(game))

    def conclude(self, game: Game) -> None:
        """Applies the result, and offers what could change it."""
        self.lucky = self.result.critical and bool(game.house(Hook.DUMB_LUCK))
        if self.purpose:
            mark = game.docs.mark() if game.revisable else None
            party = [game.characters[id] for id in self.party if id in game.characters]
            game.deciding.append(self)
            self.purpose.value.apply(game, party, self.result)
            game.deciding.pop()
            if mark is not None:
                self.consequences = game.docs.changes(since=mark)
        self.offer(game)

    def answer(self, game: Game, choice: str) -> None:
        way, _, index = choice.partition("-")
        offered: dict[str, Sequence[Modifier | Boost]] = {
            FREE: self.free_rerolls(),
            TOGGLE: self.toggles(),
            BOOST: self.boosts(game),
        }
        picked = next(
            (item for n, item in enumerate(offered.get(way, ())) if str(n) == index), None
        )
        if picked is None and (way or not self.improvable()):
            raise Refusal(DecisionReason.STALE)
        decisions.close(game, self)
        if isinstance(picked, Boost):
            self._boost(game, picked)
        elif picked and way == TOGGLE:
            self._toggle(game, picked)
        else:
            self._reroll(game, picked)

    def _boost(self, game: Game, boost: Boost) -> None:
        # Taken back first, or the Power Points would come back with the consequences.
        game.docs.rewind(self.consequences)
        self.consequences, self.reckoning.boosts = [], ()
        points.spend(game, game.characters[self.who or ""], boost.cost)
        self._toggle(game, boost.modifier)

    def _reroll(self, game: Game, free: Modifier | None) -> None:
        modifiers = self.reckoning.modifiers
        if free:
            self.reckoning.free_rerolls = tuple(m for m in self.reckoning.free_rerolls if m != free)
        else:
            bennies.pay(game, self.owner(game), bennies.Use.REROLL)
            modifiers += self.reckoning.with_benny
        fresh = Thrower(game.chance).throw(self.result.roll, modifiers)
        if self.purpose:
            self.purpose.value.judge(fresh)
        self.was_lucky = self.result.critical
        # The best attempt stands, but a Critical Failure replaces everything.
        worth = (self.purpose.value if self.purpose else Purpose()).worth
        kept = fresh.critical or self.was_lucky or worth(fresh) > worth(self.result)
        self.others = [*self.others, (self.result if kept else fresh).total]
        game.tell(Revised(self.owner(game), self, fresh, free))
        if kept and not self._is_alike(fresh):
            self._revise(game, fresh)
            return
        if kept:
            self.result = fresh
        # Nothing has changed, so the dice of its consequences are not thrown again.
        for change in self.consequences:
            if asked := decisions.find(game, change.key.removeprefix(DECISION)):
                decisions.show(game, asked)
        self.offer(game)

    def _is_alike(self, fresh: Result) -> bool:
        if self.purpose is None or self.result.critical or fresh.critical:
            return False
        return self.purpose.value.alike(self.result, fresh)

    def _toggle(self, game: Game, toggle: Modifier) -> None:
        on = toggle not in self.reckoning.modifiers

        def flipped(modifiers: tuple[Modifier, ...]) -> tuple[Modifier, ...]:
            return (*modifiers, toggle) if on else tuple(m for m in modifiers if m != toggle)

        shift, result = toggle.value if on else -toggle.value, self.result
        self.reckoning.modifiers = flipped(self.reckoning.modifiers)
        self.others = [total + shift for total in self.others]
        if isinstance(result, TraitResult):
            result = replace(result, totals=[total + shift for total in result.totals])
        else:
            result = replace(result, total=result.total + shift)
        game.tell(Revised(self.owner(game), self))
        self._revise(game, replace(result, modifiers=flipped(result.modifiers)))

    def _revise(self, game: Game, result: Result) -> None:
        game.docs.rewind(self.consequences)
        self.result = result
        self.conclude(game)

    def offer(self, game: Game) -> None:
        if game.revisable and (self.improvable() or self.toggles() or self.boosts(game)):
            if self.purpose and self.purpose.value.hurried and game.fight:
                self.last_round = self.last_round or game.fight.round + 1
            decisions.offer(game, self)


class Revised(Event, frozen=True):
    who: Character | None
    check: Check
    # The reroll, which may not be what stands. None after a toggle.
    fresh: Result | None = None
    free: Modifier | None = None

    @property
    def secret(self) -> bool:
        return self.who is not None and self.who.hidden


def may_reroll(game: Game) -> bool:
    """Asked by a purpose, of the roll that it is applying."""
    check = game.deciding[-1]
    if not (game.revisable and isinstance(check, Check)):
        return False
    return check.can_reroll(game) or bool(check.boosts(game))


def had_dumb_luck(game: Game) -> bool:
    """The Critical Failure that came before this attempt still happens."""
    check = game.deciding[-1]
    return isinstance(check, Check) and check.was_lucky

"""What game time does to those with a Dependency, and to those whose injuries grow back."""

from enum import auto

from rules import checks, decisions, due
from rules.attacks.incapacitation import die
from rules.catalogue.effects import Hook
from rules.characters import lookup
from rules.characters.model import Character
from rules.checks import Purpose
from rules.conditions import harm
from rules.conditions.harm import DAY, HOUR, MAX_FATIGUE, InjuriesHealed
from rules.conditions.model import DEAD, PERMANENT, Condition
from rules.dice.results import Result
from rules.documents import Document
from rules.due import Situation
from rules.events import About, Audience
from rules.game import Game
from rules.healing import fatigue
from rules.healing.natural import Trial
from rules.healing.treatment import NoBetter, mend
from rules.refusal import Reason, Refusal
from rules.signals import clock_changed, living_on, time_passed

# A state, and the cause of the Fatigue that it brings.
DEPRIVED = "deprived"
WEEK = 7 * DAY


class UpkeepReason(Reason):
    NO_DEPENDENCY = auto()
    ALREADY_DEPRIVED = auto()
    NOT_DEPRIVED = auto()


class Upkeep(Document):
    # The minute from which the next day without, or hour with, is counted.
    since: int = 0
    # A day without has left them Incapacitated.
    collapsed: bool = False
    # The minute of their next roll to lose a permanent injury.
    regrows_at: int | None = None


class Deprived(About, frozen=True):
    need: str


class Supplied(About, frozen=True):
    need: str
    # Until the Fatigue is gone.
    hours: int


class NeedAssumed(About, frozen=True):
    """A day or more has passed, and nobody said that they went without."""

    need: str


UpkeepEvent = Deprived | Supplied | NeedAssumed


def deprive(game: Game, who: str) -> None:
    game.require_gm()
    for character in _dependent(game, who, deprived=False):
        harm.inflict(game, character, DEPRIVED)
        upkeep = _of(character)
        upkeep.since, upkeep.collapsed = game.now, False
        game.tell(Deprived(character, _need(character)))


def supply(game: Game, who: str) -> None:
    game.require_gm()
    for character in _dependent(game, who, deprived=True):
        character.status.lose(DEPRIVED)
        _of(character).since = game.now
        game.tell(Supplied(character, _need(character), _levels(character)))


def _of(who: Character) -> Upkeep:
    return who.folder.open(f"upkeep/{who.id}", Upkeep)


def _need(who: Character) -> str:
    return ", ".join(source.detail for source, _ in who.knacks(Hook.DEPENDS) if source.detail)


def _levels(who: Character) -> int:
    return sum(level.cause == DEPRIVED for level in who.status.tiredness)


def _dependent(game: Game, text: str, deprived: bool) -> list[Character]:
    """Naming the whole party means those of it whom this concerns."""
    named = lookup.several(game, text)
    needy = [c for c in named if c.knack(Hook.DEPENDS) or c.status.has(DEPRIVED)]
    if not needy:
        raise Refusal(UpkeepReason.NO_DEPENDENCY, name=named[0].name)
    if found := [c for c in needy if c.status.has(DEPRIVED) is deprived]:
        return found
    reason = UpkeepReason.NOT_DEPRIVED if deprived else UpkeepReason.ALREADY_DEPRIVED
    raise Refusal(reason, name=needy[0].name)


@time_passed.listen
def _depend(game: Game, who: Character, minutes: int, resting: bool) -> None:
    if who.status.has(DEPRIVED) and not who.knack(Hook.DEPENDS):
        who.status.lose(DEPRIVED)
    in_want = who.status.has(DEPRIVED) or _levels(who)
    if minutes >= DAY and not (in_want or who.is_npc) and who.knack(Hook.DEPENDS):
        game.tell(NeedAssumed(who, _need(who)), Audience.ALL)


@living_on.listen
def _count_days(game: Game, who: Character, since: int) -> None:
    """Only as far as the first roll that they owe, which later Fatigue must not touch."""
    if who.status.has(DEPRIVED):
        _go_without(game, who, _of(who), since)
    elif _levels(who):
        upkeep = _of(who)
        if (hours := (fatigue.reached(game, who, since) - upkeep.since) // HOUR) > 0:
            upkeep.since += hours * HOUR
            harm.relieve(game, who, hours, DEPRIVED)


def _go_without(game: Game, who: Character, upkeep: Upkeep, since: int) -> None:
    status = who.status
    while upkeep.since + DAY <= fatigue.reached(game, who, since) and not status.has(DEAD):
        upkeep.since += DAY
        # Fatigue that had passed by that day does not hasten the end.
        lasting = [t for t in status.tiredness if t.until is None or t.until > upkeep.since]
        if upkeep.collapsed and len(lasting) > MAX_FATIGUE:
            die(game, who)
        else:
            status.tiredness = lasting
            harm.tire(game, who, 1, DEPRIVED, minutes=None)
            upkeep.collapsed = len(status.tiredness) > MAX_FATIGUE


@clock_changed.listen
def _keep_time(who: Character, minutes: int) -> None:
    if upkeep := who.folder.get(f"upkeep/{who.id}", Upkeep):
        upkeep.since += minutes
        upkeep.regrows_at = None if upkeep.regrows_at is None else upkeep.regrows_at + minutes


def _permanent(who: Character) -> list[Condition]:
    return [injury for injury in harm.injuries(who) if injury.source.startswith(PERMANENT)]


def _can_regrow(who: Character) -> bool:
    whole = not (who.status.wounds or who.status.has(DEAD))
    return whole and bool(_permanent(who)) and bool(who.knack(Hook.REGROWS))


def _is_due(game: Game, who: Character) -> bool:
    minute = _of(who).regrows_at
    return minute is not None and minute <= game.now and _can_regrow(who)


def _call(game: Game, who: Character) -> None:
    if _is_due(game, who):
        situation = Situation("vigor", ["regeneration", Trial.HEALING.value])
        decisions.offer(game, due.make([who], situation, Regrowth()))


@time_passed.listen
def _regrow(game: Game, who: Character, minutes: int, resting: bool) -> None:
    upkeep = _of(who)
    if not _can_regrow(who):
        upkeep.regrows_at = None
    elif upkeep.regrows_at is None:
        upkeep.regrows_at = game.now - minutes + WEEK
    _call(game, who)


class Regrowth(Purpose):
    """A natural healing roll, in which each permanent injury counts as a Wound."""

    kind = "regrowth"
    fleeting = False

    def stands(self, game: Game, who: Character | None, result: Result | None) -> bool:
        return who is not None and (result is not None or _is_due(game, who))

    def enough(self, result: Result) -> bool:
        return checks.degrees(result) > 1

    def apply(self, game: Game, party: list[Character], result: Result) -> None:
        (who,) = party
        upkeep, status = _of(who), who.status
        upkeep.regrows_at = (upkeep.regrows_at or game.now) + WEEK
        if result.critical:
            mend(game, who, -1)
        elif mended := _permanent(who)[: min(2, checks.degrees(result))]:
            for injury in mended:
                status.conditions.remove(injury)
            game.tell(InjuriesHealed(who, mended))
        else:
            game.tell(NoBetter(who))
        if not _can_regrow(who):
            upkeep.regrows_at = None
        _call(game, who)

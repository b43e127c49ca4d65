"""The one way that conditions, Wounds and Fatigue come and go."""

from collections.abc import Callable
from enum import StrEnum

from rules.catalogue import CONDITIONS, STATES
from rules.catalogue.effects import Hook, Inflicts, Lasts, knack
from rules.catalogue.entry import Entry
from rules.catalogue.states import INJURIES
from rules.characters import numbers
from rules.characters.model import Character
from rules.combat import hold
from rules.combat.model import Stage
from rules.conditions.model import (
    BLEEDING,
    DEAD,
    DYING,
    INCAPACITATED,
    PERISHING,
    PERMANENT,
    Condition,
    Tiredness,
)
from rules.events import About
from rules.game import Game
from rules.signals import leaving

MAX_FATIGUE = 2
ROUNDS_A_MINUTE = 10
# In turns. Whatever is timed ends with the fight.
ALL_FIGHT = 100
HOUR = 60
DAY = 24 * HOUR
# The sources of an injury, which say when it heals.
UNTIL_HEALED, WITH_ITS_WOUND = "wounds", "wound"
GRIP, ASLEEP = "grip", "asleep"
# Sources of Incapacitation: a heart attack, and natural healing gone wrong.
HEART, RELAPSE = "heart", "relapse"
_PREVENTS_HOLD = knack(Hook.PREVENTS_HOLD)
_LETS_GO = (INCAPACITATED, "stunned", ASLEEP)
_INJURIES = frozenset(entry.key for entry in INJURIES)


class Cause(StrEnum):
    """Fatigue, by how it passes."""

    EFFORT = ""
    BUMPS = "bumps"
    # Hunger, thirst, cold and the like, which time alone does not mend.
    WANT = "want"


class Afflicted(About, frozen=True):
    """A rule has given them a condition."""

    condition: Condition


class Tired(About, frozen=True):
    level: int
    eased: bool = False
    cause: str = ""


class InjuriesHealed(About, frozen=True):
    injuries: list[Condition]


HarmEvent = Afflicted | Tired | InjuriesHealed


def fresh(entry: Entry, source: str = "", rounds: int | None = None) -> Condition:
    lasts = next((effect for effect in entry.effects if isinstance(effect, Lasts)), None)
    turns = rounds or (lasts.turns if lasts else None)
    return Condition(entry.key, source, turns, ends_at_start=bool(lasts and lasts.to_start))


def inflict(
    game: Game, who: Character, key: str, source: str = "", rounds: int | None = None, by: str = ""
) -> Condition:
    entry = CONDITIONS.get(key) or STATES[key]
    if _PREVENTS_HOLD in entry.effects:
        # First, so that the lost turn does not use up what comes with the condition.
        hold.lose(game, who, even_with_joker=key == INCAPACITATED)
    if key == BLEEDING or (key == INCAPACITATED and source in ("wounds", HEART)):
        who.status.fell_at = game.now
    condition = fresh(entry, source, rounds)
    condition.by = by
    if key == "entangled" and game.house(Hook.ENTANGLED_DISTRACTS):
        condition.implies = ["distracted"]
    gain(game, who, condition)
    for effect in entry.effects:
        if isinstance(effect, Inflicts):
            inflict(game, who, effect.condition, key if key != BLEEDING else "wounds")
    if key in ("stunned", INCAPACITATED):
        loosen_grips(game)
    if key == INCAPACITATED and who.out_of_action:
        leaving(game, who)
    return condition


def afflict(
    game: Game, who: Character, key: str, source: str = "", rounds: int | None = None, by: str = ""
) -> None:
    """Inflicts it, and says so."""
    game.tell(Afflicted(who, fresh(CONDITIONS.get(key) or STATES[key], source, rounds)))
    inflict(game, who, key, source, rounds, by)


def gain(game: Game, who: Character, condition: Condition) -> None:
    turn = game.fight.turn_of(who.id) if game.fight else None
    if turn and turn.stage is Stage.HOLDING and condition.turns and not condition.ends_at_start:
        # The held turn is their next one, and it has already begun.
        condition.turns -= 1
    who.status.gain(condition)
    if condition.key == ASLEEP and not condition.own:
        hold.lose(game, who, even_with_joker=True)
        who.status.lose("defending")
        loosen_grips(game)


def one_turn(game: Game, who: Character) -> int:
    """The `turns` of what lasts through the turn that they are taking, or else their next."""
    turn = game.fight.turn_of(who.id) if game.fight else None
    return int(turn is None or turn.stage is not Stage.ACTING)


def kill(game: Game, who: Character) -> None:
    who.status.lose(BLEEDING)
    who.status.lose(DYING)
    afflict(game, who, DEAD)


def set_wounds(game: Game, who: Character, wounds: int) -> bool:
    """Returns whether that is too many. Those added count as just taken."""
    status, capacity = who.status, numbers.max_wounds(who)
    # The Wound that Incapacitates is not counted, unless it is an Extra's only one.
    kept, before = min(wounds, max(capacity, 1)), status.wounds
    status.wounds, status.seared = kept, min(status.seared, wounds, capacity + 1)
    # One that is not counted takes the place of the oldest, so that it can be treated.
    over = min(before, wounds - kept) if wounds > before else 0
    status.wounded_at = [*status.wounded_at[over:], *[game.now] * kept][:kept]
    tried = {healer: min(count - over, kept) for healer, count in status.tended_by.items()}
    status.tended_by = {healer: count for healer, count in tried.items() if count > 0}
    if wounds > before:
        status.rested_at = status.rested_at if before else game.now
    else:
        _mend_injuries(game, who, healed=before - kept)
    if wounds > capacity:
        inflict(game, who, INCAPACITATED, "wounds")
        return True
    status.lose(INCAPACITATED, "wounds")
    status.lose(INCAPACITATED, RELAPSE)
    status.lose(BLEEDING)
    if kept < before:
        status.lose(INCAPACITATED, "knockout")
    return False


def backdate(who: Character, minute: int) -> None:
    """Their newest Wound came from a roll that was overdue, so its Golden Hour began then."""
    who.status.wounded_at = sorted([*who.status.wounded_at[:-1], minute])


def set_fatigue(
    game: Game, who: Character, levels: int, cause: str = "", minutes: int | None = HOUR
) -> None:
    """Each level added passes `minutes` after the one before it from the same cause."""
    status, levels = who.status, max(0, min(levels, MAX_FATIGUE + 1))
    del status.tiredness[levels:]
    while len(status.tiredness) < levels:
        last = max((t.until or 0 for t in status.tiredness if t.cause == cause), default=0)
        until = None if minutes is None else max(last, game.now) + minutes
        # As a plain string, which is left out when it is empty, just as it is once read back.
        status.tiredness.append(Tiredness(str(cause), until))
    status.fatigue = min(levels, MAX_FATIGUE)
    if levels > MAX_FATIGUE:
        inflict(game, who, INCAPACITATED, "fatigue")
    else:
        status.lose(INCAPACITATED, "fatigue")
        status.lose(PERISHING)


def recovery_time(who: Character, cause: Cause) -> int | None:
    """The minutes that one level takes to pass."""
    if cause is Cause.BUMPS:
        return 4 * HOUR if who.wild_card and who.house(Hook.FAST_HEALING) else DAY
    return None if cause is Cause.WANT else HOUR


def tire(
    game: Game,
    who: Character,
    levels: int = 1,
    cause: str = "",
    minutes: int | None = HOUR,
    incapacitates: bool = True,
) -> None:
    now = len(who.status.tiredness)
    most = MAX_FATIGUE + 1 if incapacitates else max(now, MAX_FATIGUE)
    game.tell(Tired(who, min(now + levels, most), cause=cause))
    set_fatigue(game, who, min(now + levels, most), cause, minutes)


def pass_off(game: Game, who: Character, passes: Callable[[Tiredness], bool]) -> None:
    """Ends the levels whose cause is over."""
    before = who.status.tiredness
    left = [Tiredness(t.behind) if passes(t) else t for t in before if t.behind or not passes(t)]
    who.status.tiredness = left
    if len(left) < len(before):
        set_fatigue(game, who, len(left))
        game.tell(Tired(who, len(left), eased=True))


def relieve(game: Game, who: Character, levels: int, cause: str | None = None) -> None:
    """Takes levels of Fatigue away: those of one cause, or else the longest-lasting."""
    status = who.status
    worst = sorted(status.tiredness, key=lambda level: -(level.until or 10**9))
    for level in [level for level in worst if cause in (None, level.cause)][:levels]:
        status.tiredness.remove(level)
    set_fatigue(game, who, len(status.tiredness))
    game.tell(Tired(who, len(status.tiredness), eased=True))


def injuries(who: Character) -> list[Condition]:
    return [c for c in who.status.conditions if c.key in _INJURIES and not c.own]


def loosen_grips(game: Game) -> None:
    """A helpless grappler lets go, and is Vulnerable only while holding a foe Bound."""
    binding = set()
    gripping = [c for c in game.characters.values() if c.status.conditions]
    for victim in gripping:
        for held in [c for c in victim.status.conditions if c.source.startswith(GRIP) and c.by]:
            grappler = game.characters.get(held.by)
            gone = grappler is None or any(map(grappler.status.has, _LETS_GO))
            if gone or victim.out_of_action:
                victim.status.conditions.remove(held)
            elif held.key == "bound":
                binding.add(held.by)
    for grappler in gripping:
        if grappler.id not in binding:
            grappler.status.lose("vulnerable", GRIP)


def _mend_injuries(game: Game, who: Character, healed: int) -> None:
    hurt = injuries(who)
    if who.status.wounds:
        mended = [c for c in hurt if c.source.startswith(f"{WITH_ITS_WOUND} ")][::-1][:healed]
    else:
        mended = [c for c in hurt if not c.source.startswith(PERMANENT)]
    if mended:
        who.status.conditions = [c for c in who.status.conditions if c not in mended]
        game.tell(InjuriesHealed(who, mended))

"""Fatigue passes with time, but never ahead of a roll that it would have hindered."""

from rules.characters.model import Character
from rules.conditions import harm
from rules.conditions.harm import HOUR
from rules.conditions.model import DEAD, DYING, PERISHING
from rules.events import About
from rules.game import Game
from rules.hazards import exposure
from rules.healing import natural
from rules.signals import caught_up, living_on, relieved


class Collapsed(About, frozen=True):
    """How many hours Fatigue keeps them down."""

    faces: list[int]


def recover(game: Game, who: Character, minutes: int) -> None:
    if exposure.collapsed(who):
        out = _come_round(game, who, minutes)
        woke = game.now - minutes + out
        exposure.pause(who, until=woke)
        if out_for(who) == 0:
            # Awake, they owe rolls again, and nothing later may come before those.
            _pass_off(game, who, woke)
    _rest(game, who, game.now - minutes)


def reached(game: Game, who: Character, since: int) -> int:
    """The minute up to which they have no roll to make.

    Natural healing holds them back only if it fell due after `since`. Its button may be left for
    weeks, and Fatigue must not wait for that.
    """
    trial, owed = natural.next_trial(who), exposure.first_owed(game, who)
    return min(owed, trial[0]) if trial and trial[0] > since else owed


def out_for(who: Character) -> int | None:
    """Of one who has collapsed: the minutes until they come round, if that is known."""
    return None if _doomed(who) else who.status.tiredness[-1].out_for


def _doomed(who: Character) -> bool:
    """They die instead of waking, unless somebody helps."""
    return any(map(who.status.has, (PERISHING, DYING, DEAD)))


def _come_round(game: Game, who: Character, minutes: int) -> int:
    """Fatigue keeps them out for 2d6 hours, and passes only afterwards. Gives the minutes out."""
    tiredness = who.status.tiredness
    timed = [level for level in tiredness if level.until is not None and not level.behind]
    if not timed or _doomed(who):
        return minutes
    if (last := tiredness[-1]).out_for == 0:
        return 0
    if last.out_for is None:
        faces = [game.chance.die(6), game.chance.die(6)]
        last.out_for = sum(faces) * HOUR
        game.tell(Collapsed(who, faces))
    out = min(minutes, last.out_for)
    last.out_for -= out
    for level in tiredness:
        level.until = level.until and level.until + out
    if not last.out_for:
        # Of mixed Fatigue, the kind that passes soonest is the one that they wake from.
        cause = min(timed, key=lambda level: level.until or 0).cause
        [level for level in timed if level.cause == cause][-1].until = game.now - minutes + out
    return out


def _rest(game: Game, who: Character, since: int) -> None:
    living_on(game, who, since)
    tiredness = who.status.tiredness
    if not tiredness or who.status.has(DEAD) or (exposure.collapsed(who) and out_for(who) != 0):
        return
    _pass_off(game, who, reached(game, who, since))


def _pass_off(game: Game, who: Character, minute: int) -> None:
    harm.pass_off(game, who, lambda level: level.until is not None and level.until <= minute)


@relieved.listen
def _count_from_then(game: Game, who: Character, minutes: int) -> None:
    if exposure.collapsed(who) and who.status.tiredness[-1].out_for is None:
        recover(game, who, minutes)


@caught_up.listen
def _catch_up(game: Game, who: Character, owed_from: int) -> None:
    if owed_from < game.now:
        _rest(game, who, owed_from)
        if (trial := natural.next_trial(who)) and trial[0] > owed_from:
            natural.call_for(game, [who])

"""Game time passes: things end, people recover, and rolls fall due."""

from collections.abc import Iterable
from enum import auto

from msgspec import Struct

from rules import decisions
from rules.attacks import wounds
from rules.catalogue.effects import Hook
from rules.characters import lookup
from rules.characters.model import Character
from rules.checks import Check
from rules.combat import clock
from rules.combat.model import Fight
from rules.conditions import dying, harm
from rules.conditions.harm import HOUR, ROUNDS_A_MINUTE
from rules.conditions.model import (
    DEAD,
    DYING,
    INCAPACITATED,
    PERISHING,
    SHAKEN,
    Condition,
    Tiredness,
)
from rules.events import Audience, Event
from rules.game import Game
from rules.hazards import exposure, ongoing
from rules.healing import fatigue, natural
from rules.healing.fatigue import Collapsed
from rules.healing.natural import Trial
from rules.healing.spans import read_span
from rules.healing.treatment import fresh_wounds
from rules.refusal import Reason, Refusal
from rules.signals import time_passed
from rules.table.model import Clock, Scenes, channels_by_table, scene_folder

_PASSING = (SHAKEN, "stunned", "prone", "supported", "aiming")


class TimeReason(Reason):
    MID_FIGHT = auto()
    UNSOAKED = auto()
    FIGHT_ELSEWHERE = auto()


class TimePassed(Event, frozen=True):
    minutes: int


class Outlook(Struct, frozen=True):
    """What one character is waiting for, in minutes from now."""

    who: Character
    golden_hour: int | None = None
    fatigue: int | None = None
    trial: tuple[int, Trial] | None = None
    wakes: int | None = None
    collapsed: bool = False
    dies: int | None = None
    rounds_left: int | None = None


class TimeShown(Event, frozen=True):
    outlooks: list[Outlook]


TimeEvent = TimePassed | Collapsed | TimeShown


def pass_time(game: Game, text: str, resting: bool = True) -> None:
    game.require_gm()
    minutes = read_span(text)
    require_calm(game)
    # Or a reroll could heal a Wound days after its Golden Hour.
    for check in decisions.standing(game, f"{Check.kind}."):
        if isinstance(check, Check) and check.purpose:
            decisions.close(game, check)
    # Or the Wounds would arrive afterwards, with a Golden Hour of their own.
    while unsoaked := decisions.standing(game, f"{wounds.Wounding.kind}."):
        pending = unsoaked[0]
        assert isinstance(pending, wounds.Wounding)
        if pending.is_grave(game):
            raise Refusal(TimeReason.UNSOAKED, name=game.characters[pending.who].name)
        pending.answer(game, wounds.TAKE)
    game.table.put("clock", Clock(game.now + minutes, game.place.channel))
    game.tell(TimePassed(minutes))
    living = [c for c in game.characters.values() if not c.status.has(DEAD)]
    for who in living:
        exposure.shelter(game, who, minutes)
        # Listeners see what was in force as the time began.
        time_passed(game, who, minutes, resting)
        _lapse(game, who, minutes)
        fatigue.recover(game, who, minutes)
    ongoing.call_for(game, living)
    natural.call_for(game, living)


def show(game: Game) -> None:
    game.require_table()
    known = (c for c in lookup.visible(game) if game.is_gm or not c.is_npc)
    outlooks = [_outlook(game, c) for c in known if not c.out_of_action]
    waiting = [each for each in outlooks if each != Outlook(each.who)]
    game.tell(TimeShown(waiting), Audience.CALLER)


def in_rounds(game: Game) -> bool:
    """Whether a fight holds the table's clock. It loads other scenes, so ask before any dice."""
    return game.fight is not None or _fighting_elsewhere(game)


def require_calm(game: Game) -> None:
    if in_rounds(game):
        raise Refusal(TimeReason.MID_FIGHT if game.fight else TimeReason.FIGHT_ELSEWHERE)


def _fighting_elsewhere(game: Game) -> bool:
    """A fight in a channel that the GM cannot see, or that is gone, is one they could never end."""
    linked = channels_by_table(game.server).get(game.table_id, [])
    channels = {*linked, *game.table.open("scenes", Scenes).channels}
    scenes = [scene_folder(channel) for channel in channels if game.caller.sees(channel)]
    game.docs.need(*scenes)
    fights = filter(None, (game.docs.folder(scene).get("fight", Fight) for scene in scenes))
    return any(fight.turn_of(id) for fight in fights for id in game.characters)


def _outlook(game: Game, who: Character) -> Outlook:
    status, trial = who.status, natural.next_trial(who)
    collapsed = exposure.collapsed(who)

    def waits(things: Iterable[Condition | Tiredness]) -> list[int]:
        # An NPC's may be overdue, if the time was passed in another scene.
        return [max(0, each.until - game.now) for each in things if each.until]

    return Outlook(
        who,
        status.wounded_at[-1] + HOUR - game.now if fresh_wounds(game, who) else None,
        fatigue.out_for(who) if collapsed else min(waits(status.tiredness), default=None),
        (max(0, trial[0] - game.now), trial[1]) if trial else None,
        max(waits(status.find(INCAPACITATED)), default=None),
        collapsed,
        min(waits(status.find(PERISHING)), default=None),
        min((doom.turns or 0 for doom in status.find(DYING)), default=None),
    )


@time_passed.listen
def _sober_up(game: Game, who: Character, minutes: int, resting: bool) -> None:
    """Drink lasts an hour, and Liquid Courage is paid for afterwards."""
    for drink in who.status.find("drunk")[:1]:
        drink.until = drink.until or game.now - minutes + HOUR
        ends = drink.until + who.knack(Hook.HANGOVER) * HOUR
        # One that is over already still hinders a roll that they owe from its time.
        felt = ends > game.now or drink.until <= exposure.first_owed(game, who) < ends
        if drink.until <= game.now and ends > drink.until and felt:
            harm.tire(game, who, cause=drink.key, minutes=ends - game.now)


def _lapse(game: Game, who: Character, minutes: int) -> None:
    status, rounds = who.status, minutes * ROUNDS_A_MINUTE
    if not status.conditions:
        return
    dying.count_down(game, who, rounds)
    # Anything else that counts turns lasts for the encounter at most.
    outlasting = [c for c in status.conditions if c.own and (c.turns or 0) > rounds]
    status.conditions = [c for c in status.conditions if c not in outlasting]
    expired = status.end_fight() + status.pass_time(game.now, _PASSING)
    for condition in outlasting:
        condition.turns = (condition.turns or 0) - rounds
        status.conditions.append(condition)
    if not status.has(DEAD):
        clock.report(game, who, expired)

"""A Dramatic Task from its first deal to its end."""

from enum import Enum, auto

from rules import checks, decisions, due
from rules.attacks import doings
from rules.calls import given
from rules.characters import lookup
from rules.characters.model import Character
from rules.checks import Purpose
from rules.combat import joining
from rules.combat import rounds as combat
from rules.combat.common import BoardShown, CombatReason, TurnBegan, actors, fighting, require_fight
from rules.combat.model import Fight
from rules.dice.results import Modifier, Result
from rules.events import About, AboutSeveral, Event
from rules.game import LIVE, Game
from rules.maneuvers.common import action, performer, using
from rules.names import clean
from rules.refusal import Refusal
from rules.signals import fight_ended, party_up, round_over
from rules.task import model, planning
from rules.task.model import COMPLICATION, EFFORTS, TASK, Effort, Step, Task, TaskReason
from rules.task.planning import Preset
from rules.vehicles.model import CHASE


class Ending(Enum):
    DONE = auto()
    BOTCHED = auto()
    OUT_OF_TIME = auto()
    CALLED_OFF = auto()


class TaskBegan(Event, frozen=True):
    task: Task


class Progress(Event, frozen=True):
    task: Task
    before: int
    tokens: int
    # Raises that did not carry over to the next step.
    wasted: int = 0


class NextStep(Event, frozen=True):
    step: Step


class Complicated(AboutSeveral, frozen=True):
    pass


class Declined(About, frozen=True):
    pass


class RoundsLeft(Event, frozen=True):
    task: Task


class TaskEnded(Event, frozen=True):
    task: Task
    tokens: int
    ending: Ending


TaskEvent = TaskBegan | Progress | NextStep | Complicated | Declined | RoundsLeft | TaskEnded


def start(
    game: Game,
    name: str,
    tokens: int | None = None,
    rounds: int | None = None,
    preset: Preset | None = None,
    skills: str | None = None,
    who: str | None = None,
    modifier: int = 0,
) -> None:
    game.require_gm()
    if running := model.current(game):
        raise Refusal(TaskReason.UNDER_WAY, name=running.name)
    given(modifier)
    named = lookup.several(game, who) if who else []
    steps, rounds = planning.plan(named or game.heroes, tokens, rounds, preset, skills)
    workers = [character.id for character in named]
    task = Task(game.new_id(), clean(name), steps, rounds, modifier=modifier, workers=workers)
    game.scene.put(LIVE + TASK, task)
    decisions.sweep(game)
    game.tell(TaskBegan(task))
    if fight := game.fight:
        _warn(game, actors(game, fight, fight.current) if fight.current else [])
        game.tell(TurnBegan())
    _deal(game, task)


def roll(
    game: Game,
    trait: str | None = None,
    who: str | None = None,
    modifier: int = 0,
    actions: int | None = None,
) -> None:
    task = model.require_task(game)
    count = model.tokens(game)
    step = task.step_at(count)
    if trait is None and len(step.traits) != 1:
        raise Refusal(TaskReason.WHICH_TRAIT)
    worker, skill = using(game, who, step.traits[0] if trait is None else trait)
    _require_a_turn(game, worker)
    # The GM may allow what the task did not foresee.
    if not (task.open_to(worker) or game.is_gm):
        raise Refusal(TaskReason.NOT_THEIRS, name=worker.name)
    if step.traits and skill not in step.traits and not game.is_gm:
        raise Refusal(TaskReason.WRONG_TRAIT)
    if not may_roll(game, task, worker):
        raise Refusal(TaskReason.ALREADY_ROLLED, name=worker.name)
    club = model.on_a_club(game, worker)
    situation = action(game, worker, skill, [TASK], modifier, actions)
    situation.modifiers += [Modifier("Difficulty", task.modifier)] * bool(task.modifier)
    situation.modifiers += [COMPLICATION] * club
    attempt = Attempt(task.id, game.new_id(), task.round, step.upto, step.upto - count, club)
    due.roll(game, [worker], situation, attempt)


def may_roll(game: Game, task: Task, who: Character) -> bool:
    """Once a round, or once for each action that they declared."""
    made = sum(effort.round == task.round for effort in model.efforts(game, who.id))
    return made < doings.so_far(game, who).declared


class Attempt(Purpose):
    kind = "task"

    task: str
    id: str
    round: int
    upto: int
    needed: int
    club: bool
    ended_it: bool = False

    def stands(self, game: Game, who: Character | None, result: Result | None) -> bool:
        task = model.current(game)
        if task is None or task.id != self.task:
            return self.ended_it
        return result is not None or bool(
            who and task.round == self.round and may_roll(game, task, who)
        )

    def enough(self, result: Result) -> bool:
        return checks.degrees(result) >= self.needed

    def apply(self, game: Game, party: list[Character], result: Result) -> None:
        task, gained = model.require_task(game), checks.degrees(result)
        lost = int(result.critical or checks.had_dumb_luck(game))
        _record(game, task, party[0].id, Effort(self.id, self.round, self.upto, gained, lost))
        if self.club and not gained:
            _finish(game, task, Ending.BOTCHED)
        ended = model.current(game) is None
        if self.ended_it and not ended:
            game.tell(BoardShown())
            game.tell(TurnBegan())
        self.ended_it = ended


def decline(game: Game, who: str | None = None) -> None:
    """Ends their turn, if it is theirs alone."""
    model.require_task(game)
    worker, fight = performer(game, who, allowed=("shaken", "bound")), require_fight(game)
    _require_a_turn(game, worker)
    game.tell(Declined(worker))
    if fight.current and actors(game, fight, fight.current) == [worker]:
        combat.next_turn(game)


def adjust(
    game: Game, tokens: int | None = None, rounds: int | None = None, goal: int | None = None
) -> None:
    """Sets the tokens gathered, the rounds allowed in all, and the tokens needed."""
    game.require_gm()
    task = model.require_task(game)
    if tokens is None and rounds is None and goal is None:
        raise Refusal(TaskReason.NO_CHANGE)
    if goal is not None:
        planning.move_goal(task.steps, goal)
        tokens = min(model.tokens(game), goal) if tokens is None else tokens
    if rounds is not None:
        planning.check_rounds(rounds)
        task.rounds = max(rounds, task.round)
        game.tell(RoundsLeft(task))
    if tokens is not None:
        if not 0 <= tokens <= task.goal:
            raise Refusal(TaskReason.NO_CHANGE)
        change = tokens - model.tokens(game)
        effort = Effort(game.new_id(), task.round, task.goal, max(change, 0), max(-change, 0))
        _record(game, task, "gm", effort)


def show(game: Game) -> None:
    model.require_task(game)
    combat.show(game)


def end(game: Game) -> None:
    game.require_gm()
    _finish(game, model.require_task(game), Ending.CALLED_OFF)


def _require_a_turn(game: Game, who: Character) -> None:
    fight = require_fight(game)
    if not (fighting(fight, who) and fight.turn_of(who.id)):
        raise Refusal(CombatReason.NOT_IN_FIGHT, name=who.name)


def _party(game: Game, task: Task) -> list[Character]:
    """Those who may not attempt it get cards too, to Support."""
    return [c for c in game.characters.values() if not c.is_npc or c.id in task.workers]


def _deal(game: Game, task: Task) -> None:
    combat.start_for(game, TASK, _party(game, task))


def _record(game: Game, task: Task, id: str, effort: Effort) -> None:
    before = model.tokens(game)
    model.efforts(game, id).append(effort)
    count = model.tokens(game)
    wasted = max(0, before + effort.gained - effort.lost - count) if count < task.goal else 0
    game.tell(Progress(task, before, count, wasted))
    if count >= task.goal:
        _finish(game, task, Ending.DONE)
    elif task.step_at(count) is not task.step_at(before):
        game.tell(NextStep(task.step_at(count)))


def _finish(game: Game, task: Task, ending: Ending) -> None:
    game.tell(TaskEnded(task, model.tokens(game), ending))
    for key in game.scene.find(EFFORTS):
        game.scene.put(key, None)
    fight, party = game.fight, _party(game, task)
    others = (c for c in game.characters.values() if c not in party and not c.out_of_action)
    if fight and fight.serves == TASK and CHASE in game.under_way:
        fight.serves = CHASE
    elif fight and fight.serves == TASK and any(fighting(fight, c) for c in others):
        # Foes have joined in since, and it is a fight now.
        fight.serves = ""
    combat.end_for(game, TASK)


@party_up.listen
def _warn(game: Game, party: list[Character]) -> None:
    if task := model.current(game):
        if any(map(task.open_to, party)):
            task.played = task.round
        game.tell_of(
            (c for c in party if task.open_to(c) and model.on_a_club(game, c)), Complicated
        )


@round_over.listen
def _count_down(game: Game) -> None:
    task = model.current(game)
    if task and task.round >= task.rounds:
        _finish(game, task, Ending.OUT_OF_TIME)
    elif task:
        task.round += 1
        game.tell(RoundsLeft(task))


@fight_ended.listen
def _outlast_the_fight(game: Game, fight: Fight) -> None:
    if task := model.current(game):
        able = any(not (c.out_of_action or c.profile.away) for c in _party(game, task))
        if fight.serves == TASK or not able:
            _finish(game, task, Ending.CALLED_OFF)
        elif task.played != task.round:
            _deal(game, task)
        else:
            # With a new deal, those who have had this round's turn would get another.
            party = _party(game, task)
            fight.serves = TASK
            fight.left = [id for id, c in game.characters.items() if c not in party]
            game.scene.put("fight", fight)
            joining.deal_in(game, party)
            game.tell(BoardShown())

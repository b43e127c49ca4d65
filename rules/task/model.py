"""A Dramatic Task as it is stored, and what can be read from it."""

from enum import auto

from rules.characters.model import Character
from rules.dice.results import Modifier
from rules.documents import Document
from rules.game import LIVE, Game
from rules.refusal import Reason, Refusal

TASK = "task"
EFFORTS = "task/"
COMPLICATION = Modifier("Complication", -2)
ALLYS_COMPLICATION = Modifier("Ally's Complication", -2)


class TaskReason(Reason):
    NO_TASK = auto()
    UNDER_WAY = auto()
    BAD_TOKENS = auto()
    BAD_GOAL = auto()
    BAD_ROUNDS = auto()
    BAD_STEPS = auto()
    STEPS_DISAGREE = auto()
    NOT_THEIRS = auto()
    WHICH_TRAIT = auto()
    WRONG_TRAIT = auto()
    ALREADY_ROLLED = auto()
    NO_CHANGE = auto()


class Step(Document):
    # The task's tokens once this step is done.
    upto: int
    # Any Trait will do, if there are none.
    traits: list[str] = []


class Task(Document):
    id: str
    name: str
    steps: list[Step]
    rounds: int
    round: int = 1
    modifier: int = 0
    # Those who may attempt it. Anybody may, if there are none.
    workers: list[str] = []
    # The last round in which one of them had a turn.
    played: int = 0

    @property
    def goal(self) -> int:
        return self.steps[-1].upto

    def step_at(self, tokens: int) -> Step:
        return next((step for step in self.steps if tokens < step.upto), self.steps[-1])

    def open_to(self, who: Character) -> bool:
        return who.id in self.workers if self.workers else not who.is_npc


class Effort(Document):
    # Sorts in the order of the first attempts, whenever they were rerolled.
    id: str
    round: int
    # The end of the step, past which raises do not carry.
    upto: int
    gained: int = 0
    lost: int = 0


class Efforts(Document):
    """Each character has their own, so that nobody's roll blocks another's reroll."""

    made: list[Effort] = []


def current(game: Game) -> Task | None:
    return game.scene.get(LIVE + TASK, Task)


def require_task(game: Game) -> Task:
    if task := current(game):
        return task
    raise Refusal(TaskReason.NO_TASK)


def efforts(game: Game, id: str) -> list[Effort]:
    return game.scene.open(EFFORTS + id, Efforts).made


def tokens(game: Game) -> int:
    made = (e for key in game.scene.find(EFFORTS) for e in game.scene.open(key, Efforts).made)
    count = 0
    for effort in sorted(made, key=lambda effort: effort.id):
        count = max(0, count - effort.lost)
        count = max(count, min(count + effort.gained, effort.upto))
    return count


def on_a_club(game: Game, who: Character) -> bool:
    turn = game.fight.turn_of(who.id) if game.fight else None
    return bool(turn and turn.card and turn.card.endswith("C") and not turn.face_down)


def complications(game: Game, helper: Character, lead: Character, trait: str) -> list[Modifier]:
    """What Clubs do to Support for somebody's `trait`, which may be any."""
    task = current(game)
    if task is None or not task.open_to(lead):
        return []
    wanted = task.step_at(tokens(game)).traits
    if trait and wanted and trait not in wanted:
        return []
    both = ((lead, ALLYS_COMPLICATION), (helper, COMPLICATION))
    return [penalty for who, penalty in both if on_a_club(game, who)]

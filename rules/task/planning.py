"""From what the GM typed to a task's steps and rounds."""

import re
from enum import StrEnum, auto
from itertools import accumulate

from rules.calls import trait_key
from rules.characters.model import Character
from rules.refusal import Refusal
from rules.task.model import Step, TaskReason

MAX_TOKENS, MAX_ROUNDS, MAX_STEPS, MAX_CHOICES = 100, 20, 6, 3
_MAX_TEXT = 400
_STEPS = re.compile(r"[,;>]|\b(?:then|puis)\b", re.IGNORECASE)
_CHOICES = re.compile(r"/|\b(?:or|ou)\b", re.IGNORECASE)
_COUNT = re.compile(r"(?:[×:=(]|\bx)? ?(-?\d+)\)?", re.IGNORECASE)


class Preset(StrEnum):
    CHALLENGING = auto()
    DIFFICULT = auto()
    COMPLEX = auto()


# Tokens and rounds.
PRESETS = {Preset.CHALLENGING: (4, 3), Preset.DIFFICULT: (6, 4), Preset.COMPLEX: (8, 5)}


def plan(
    workers: list[Character],
    tokens: int | None,
    rounds: int | None,
    preset: Preset | None,
    skills: str | None,
) -> tuple[list[Step], int]:
    steps = _read(skills, workers) if skills else []
    if steps and steps[-1].upto:
        if tokens not in (None, steps[-1].upto):
            raise Refusal(TaskReason.STEPS_DISAGREE, count=steps[-1].upto)
        tokens = steps[-1].upto
    if tokens is not None and not 1 <= tokens <= MAX_TOKENS:
        raise Refusal(TaskReason.BAD_TOKENS, limit=MAX_TOKENS)
    if rounds is not None:
        check_rounds(rounds)
    fair = PRESETS[preset] if preset else _fair(len(workers), tokens, rounds)
    steps = steps or [Step(0)]
    steps[-1].upto = tokens or fair[0]
    return steps, rounds or fair[1]


def check_rounds(rounds: int) -> None:
    if not 1 <= rounds <= MAX_ROUNDS:
        raise Refusal(TaskReason.BAD_ROUNDS, limit=MAX_ROUNDS)


def move_goal(steps: list[Step], goal: int) -> None:
    """Only the last step changes."""
    least = steps[-2].upto + 1 if len(steps) > 1 else 1
    if not least <= goal <= MAX_TOKENS:
        raise Refusal(TaskReason.BAD_GOAL, least=least, limit=MAX_TOKENS)
    steps[-1].upto = goal


def _fair(workers: int, tokens: int | None, rounds: int | None) -> tuple[int, int]:
    """The presets for one character, and a token each a round for several."""
    sizes = [(workers * n if workers > 1 else alone, n) for alone, n in PRESETS.values()]
    if rounds:
        by_rounds = {n: count for count, n in sizes}
        return min(by_rounds.get(rounds, max(workers, 1) * rounds), MAX_TOKENS), rounds
    return next((size for size in sizes if size[0] >= (tokens or 0)), sizes[-1])


def _read(text: str, workers: list[Character]) -> list[Step]:
    """`Repair 2, Electronics or Hacking 3`. A list with no numbers is one step's choices."""
    bad = Refusal(TaskReason.BAD_STEPS, steps=MAX_STEPS, choices=MAX_CHOICES)
    if len(text) > _MAX_TEXT:
        raise bad
    pieces = [piece for piece in _STEPS.split(text) if piece.strip()]
    found = [_COUNT.findall(piece) for piece in pieces]
    counts = [int(numbers[0]) for numbers in found if len(numbers) == 1]
    if not any(found):
        pieces, counts = ["/".join(pieces)], [0]
    elif len(counts) < len(pieces) or len(pieces) > MAX_STEPS or min(counts) < 1:
        raise bad
    steps = []
    for piece, upto in zip(pieces, accumulate(counts), strict=True):
        names = [name.strip() for name in _CHOICES.split(_COUNT.sub(" ", piece))]
        if len(names) > MAX_CHOICES or not all(names):
            raise bad
        steps.append(Step(upto, list(dict.fromkeys(trait_key(name, workers) for name in names))))
    return steps

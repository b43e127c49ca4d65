"""The free languages of Linguist and Multiple Languages, named after a hero is made."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import auto

from rules.advances import budget, limits
from rules.advances.limits import Build
from rules.characters import lookup, sheets
from rules.characters.model import Character
from rules.creation import costs
from rules.creation.choices import listed
from rules.events import About
from rules.game import Game
from rules.names import fold
from rules.refusal import Reason, Refusal


class LanguageReason(Reason):
    NONE_FREE = auto()
    TOO_MANY = auto()
    SPOKEN = auto()
    NONE_NAMED = auto()


class LanguagesLearned(About, frozen=True):
    names: list[str]


def unnamed(game: Game, who: Character) -> int:
    return max(0, _spare(game, who))


@contextmanager
def in_step(game: Game, who: Character) -> Iterator[None]:
    """If what is done inside costs them free languages, the last that they named go."""
    before = budget.free_languages(Build.next(game, who))
    yield
    lost = min(before - budget.free_languages(Build.next(game, who)), -_spare(game, who))
    sheet = who.sheet
    free = [key for key in sheet.free_languages if sheet.traits.get(key) == costs.LANGUAGE_DIE]
    for key in free[::-1][: max(0, lost)]:
        if sheet.free_languages.pop(key):
            sheet.traits[key] = costs.LANGUAGE_DIE.stepped(-1)
        else:
            del sheet.traits[key]
            sheet.own_skills.pop(key, None)


def _spare(game: Game, who: Character) -> int:
    """One at d8 or better is their own, and one at d4 was not free."""
    steps = [die.steps for key, die in who.sheet.traits.items() if limits.is_language(key)]
    free = costs.LANGUAGE_DIE.steps
    named = sum(each >= free for each in steps) - any(each > free for each in steps)
    return budget.free_languages(Build.next(game, who)) - named


def learn(game: Game, text: str, who: str | None = None) -> None:
    learner, names = lookup.one(game, who), listed(text)
    game.require_control(learner)
    if not (left := unnamed(game, learner)):
        raise Refusal(LanguageReason.NONE_FREE, name=learner.name)
    if not names:
        raise Refusal(LanguageReason.NONE_NAMED)
    if len(names) > left:
        raise Refusal(LanguageReason.TOO_MANY, name=learner.name, limit=left)
    for name in names:
        had = learner.sheet.traits.get(fold(costs.language_skill(name)))
        if had and had.steps >= costs.LANGUAGE_DIE.steps:
            raise Refusal(LanguageReason.SPOKEN, name=learner.name, text=name)
        costs.add_language(learner.sheet, name)
        learner.sheet.free_languages[fold(costs.language_skill(name))] = bool(had)
    game.tell(LanguagesLearned(learner, names), sheets.audience([learner]))

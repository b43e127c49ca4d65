"""Interludes: a card for each hero, a tale, and a Benny for telling it."""

from enum import auto

from rules import decisions
from rules.bennies import BenniesChanged
from rules.cards import JOKERS
from rules.catalogue.effects import Hook
from rules.characters import lookup
from rules.characters.model import Character
from rules.characters.newcomers import RosterReason
from rules.combat import drawing
from rules.conditions.model import DEAD
from rules.decisions import Decision
from rules.events import About, Event
from rules.game import Game
from rules.refusal import Reason, Refusal

MAX_TELLERS = 20


class InterludeReason(Reason):
    MID_FIGHT = auto()
    TOO_MANY = auto()


class InterludeBegan(Event, frozen=True):
    cards: list[tuple[Character, str]]


class TaleTold(About, frozen=True):
    pass


InterludeEvent = InterludeBegan | TaleTold


def begin(game: Game, who: str | None = None) -> None:
    game.require_gm()
    if game.fight:
        raise Refusal(InterludeReason.MID_FIGHT)
    named = lookup.several(game, who or "everyone")
    if other := next((c for c in named if not c.is_hero), None):
        raise Refusal(RosterReason.NOT_A_HERO, name=other.name)
    tellers = _living(named) or named
    if len(tellers) > MAX_TELLERS:
        raise Refusal(InterludeReason.TOO_MANY, limit=MAX_TELLERS)
    drawn: list[str] = []
    for _ in tellers:
        drawn.append(drawing.draw(game, drawn))
    game.tell(InterludeBegan(list(zip(tellers, drawn, strict=True))))
    if jokers := sum(card in JOKERS for card in drawn):
        for hero in () if game.house(Hook.HARD_CHOICES) else _living(game.heroes):
            _award(game, hero, jokers)
        drawing.deck(game).shuffle()
    for hero in tellers:
        decisions.offer(game, Tale(who=hero.id))


class Tale(Decision, kw_only=True):
    kind = "tale"
    limit = 1

    who: str

    def answer(self, game: Game, choice: str) -> None:
        decisions.close(game, self)
        game.tell(TaleTold(game.characters[self.who]))
        _award(game, game.characters[self.who], 1)


def _living(heroes: list[Character]) -> list[Character]:
    return [hero for hero in heroes if not hero.status.has(DEAD)]


def _award(game: Game, hero: Character, count: int) -> None:
    hero.purse.bennies += count
    game.tell(BenniesChanged(hero, count, hero.purse.bennies))

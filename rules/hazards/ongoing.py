"""The GM's hold on lasting hazards: listing them, bringing one round, and ending one."""

from collections.abc import Iterable

from rules import decisions
from rules.characters import lookup
from rules.characters.model import Character
from rules.conditions.model import DYING
from rules.decisions import Decision, DecisionReason
from rules.events import AboutSeveral, Audience, Event
from rules.game import Game
from rules.hazards.exposure import (
    CURABLE,
    EACH_ROUND,
    STRIKES,
    TRIALS,
    call_next,
    course_of,
    finish,
    is_due,
    lasting,
    recur,
    rests,
    suffered,
)
from rules.hazards.model import Hazard, HazardReason
from rules.refusal import Refusal

NOW, END = "now", "end"


class Owing(AboutSeveral, frozen=True):
    """It is over for them once they have made the rolls that fell due."""


class HazardsShown(Event, frozen=True):
    who: list[Character]


class Ongoing(Decision, kw_only=True):
    """The GM's buttons for a hazard: to bring it round now, and to end it."""

    kind = "hazard"
    limit = 30

    hazard: Hazard
    key: str
    party: list[str]

    def sufferers(self, game: Game) -> list[Character]:
        found = filter(None, map(game.characters.get, self.party))
        return [who for who in found if course_of(who, self.key)]

    def secret(self, game: Game) -> bool:
        return any(who.hidden for who in self.sufferers(game))

    def live(self, game: Game) -> bool:
        return bool(self.sufferers(game))

    def can_recur(self, game: Game) -> bool:
        """Not where the turns of a fight will bring it round, or a roll is waiting already."""
        return any(self._idle(game, who) for who in self.sufferers(game))

    def _idle(self, game: Game, who: Character) -> bool:
        course = course_of(who, self.key)
        if course is None or not (self.key in TRIALS or self.key in STRIKES):
            return False
        if any(doom.source == self.hazard for doom in who.status.find(DYING)):
            return False
        if course.every == EACH_ROUND:
            return not (course.owed or (game.fight and game.fight.turn_of(who.id)))
        return not (rests(who, self.hazard) or is_due(game, who, self.hazard, course))

    def answer(self, game: Game, choice: str) -> None:
        party = self.sufferers(game)
        game.private = all(who.hidden for who in party)
        decisions.close(game, self)
        if choice == END:
            _relent(game, party, self.hazard)
        elif choice == NOW and self.can_recur(game):
            recur(game, [who for who in party if self._idle(game, who)], self.hazard, self.key)
            offer(game, party, self.hazard, self.key)
        else:
            raise Refusal(DecisionReason.STALE)


def offer(game: Game, party: list[Character], hazard: Hazard, key: str) -> None:
    """One set of buttons takes the place of the last for the same people."""
    still = [who for who in party if course_of(who, key)]
    for hidden in (False, True):
        ids = [who.id for who in still if who.hidden is hidden]
        for old in decisions.standing(game, f"{Ongoing.kind}.") if ids else ():
            if isinstance(old, Ongoing) and old.key == key and set(old.party) <= set(ids):
                decisions.close(game, old)
        if ids:
            decisions.offer(game, Ongoing(who=None, hazard=hazard, key=key, party=ids))


def call_for(game: Game, characters: list[Character]) -> None:
    """After time has passed: a button for each roll that is due, and the GM's."""
    call_next(game, characters)
    for (hazard, key), party in _by_condition(characters).items():
        if key in TRIALS and any(c.every is not None for w in party if (c := course_of(w, key))):
            offer(game, party, hazard, key)


def end(game: Game, who: str | None = None, hazard: Hazard | None = None) -> None:
    """With nobody named, for everybody. With no hazard named, the only one that they have."""
    game.require_gm()
    among = lookup.several(game, who) if who else list(game.characters.values())
    found = list(dict.fromkeys(each for c in among for each in suffered(c)))
    if hazard is None and len(found) > 1:
        raise Refusal(HazardReason.WHICH)
    if not found or (hazard and hazard not in found):
        if who:
            raise Refusal(HazardReason.NOT_EXPOSED, name=among[0].name)
        raise Refusal(HazardReason.NOBODY_EXPOSED)
    hazard = hazard or found[0]
    party = [character for character in among if hazard in suffered(character)]
    game.private = all(character.hidden for character in party)
    _relent(game, party, hazard)


def _relent(game: Game, party: list[Character], hazard: Hazard) -> None:
    """The hours that they have been through still call for their rolls, unless it is a cure."""
    owing = {
        who: course
        for who in (() if hazard in CURABLE else party)
        for condition, course in lasting(who)
        if condition.source == hazard and course.over is None and is_due(game, who, hazard, course)
    }
    for course in owing.values():
        course.over = game.now
    finish(game, [who for who in party if who not in owing], hazard)
    game.tell_of(owing, Owing)
    call_next(game, list(owing))


def show(game: Game) -> None:
    game.require_table()
    game.private = True
    known = [c for c in lookup.visible(game) if game.is_gm or not c.is_npc]
    game.tell(HazardsShown([who for who in known if suffered(who)]), Audience.CALLER)
    for (hazard, key), party in _by_condition(known if game.is_gm else []).items():
        ids = [who.id for who in party]
        decisions.offer(game, Ongoing(who=None, hazard=hazard, key=key, party=ids))
    call_next(game, known if game.is_gm else [])


def _by_condition(characters: Iterable[Character]) -> dict[tuple[Hazard, str], list[Character]]:
    found: dict[tuple[Hazard, str], list[Character]] = {}
    for who in characters:
        for condition, _ in lasting(who):
            found.setdefault((Hazard(condition.source), condition.key), []).append(who)
    return found

"""A fight, as it is stored."""

from enum import StrEnum, auto
from functools import cached_property

from rules.cards import JOKERS, STRENGTH
from rules.conditions.model import Condition
from rules.documents import Document

# Past this many turns, finding each fighter's by a search would hold up the bot.
_CROWD = 40


class Stage(StrEnum):
    WAITING = auto()
    ACTING = auto()
    HOLDING = auto()
    DONE = auto()
    SURPRISED = auto()


class Turn(Document):
    """Those who act together this round."""

    id: str
    members: list[str]
    card: str | None = None
    # Cards drawn with it, which they may take instead.
    others: list[str] = []
    stage: Stage = Stage.WAITING
    # Its start has been played, so conditions must not count it again.
    begun: bool = False
    face_down: bool = False
    # Members who have won another turn, to take when this one ends.
    encore: list[str] = []
    # Those who act at the same instant, after a tied interruption.
    tied: list[str] = []
    # Timed conditions as they were, in case a bought card puts somebody else first after all.
    before: dict[str, list[Condition]] = {}

    @property
    def has_joker(self) -> bool:
        return self.card in JOKERS


class Fight(Document, dict=True):
    round: int
    id: str = ""
    turns: list[Turn] = []
    # Turns under way. Each interrupted the one before it.
    acting: list[str] = []
    # Changes with the turn, which makes older buttons stale.
    moment: str = ""
    # The countdown has begun: it is too late to change cards.
    underway: bool = False
    face_down: bool = False
    one_card_a_side: bool = False
    # The kind of thing that the cards were dealt for, if not a plain fight. They end with it.
    serves: str = ""
    # Those who are present, but have left the fight.
    left: list[str] = []
    # For each Joker's Wild this round, whether it was the foes'.
    paid: list[bool] = []
    # Tacticians' cards, not yet handed out.
    spares: list[str] = []

    @property
    def current(self) -> Turn | None:
        return self.turn(self.acting[-1]) if self.acting else None

    def turn(self, id: str) -> Turn | None:
        for turn in self.turns:
            if turn.id == id:
                return turn
        return None

    def turn_of(self, character: str) -> Turn | None:
        turns = self.turns
        if len(turns) > _CROWD:
            # Only a guess at where to look, so nothing need keep it up to date.
            place = self._places.get(character, 0)
            if place < len(turns) and character in turns[place].members:
                return turns[place]
        for turn in turns:
            if character in turn.members:
                return turn
        return None

    @cached_property
    def _places(self) -> dict[str, int]:
        return {id: place for place, turn in enumerate(self.turns) for id in turn.members}

    def in_hand(self) -> set[str]:
        held = {card for turn in self.turns for card in (turn.card, *turn.others) if card}
        return held | set(self.spares)

    def countdown(self) -> list[Turn]:
        """A Hold from an earlier round, then cards from high to low, then the surprised."""
        return sorted(self.turns, key=_rank, reverse=True)


def _rank(turn: Turn) -> int:
    if turn.card:
        return STRENGTH[turn.card]
    return -1 if turn.stage is Stage.SURPRISED else len(STRENGTH)

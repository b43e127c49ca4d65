"""What is wrong with a character right now."""

from collections.abc import Container
from functools import cache

from rules.catalogue import CONDITIONS
from rules.catalogue.effects import Implies
from rules.dice.results import Modifier
from rules.documents import Document

INCAPACITATED = "incapacitated"
SHAKEN = "shaken"
DEAD = "dead"
DYING = "dying"
BLEEDING = "bleeding-out"
SMITE = "smite"
# Collapsed from cold or want, with hours to live.
PERISHING = "perishing"
# What the source of an injury that does not heal starts with.
PERMANENT = "permanent"


class Course(Document):
    """How a lasting hazard comes back."""

    # In minutes. 0 is each round, and None is not by the clock at all.
    every: int | None = None
    # The minute of its next roll.
    due: int = 0
    modifiers: list[Modifier] = []
    # Rounds that went by outside a fight, whose rolls are still to be made.
    owed: int = 0
    # The minute at which it ended, if rolls from before then are still to be made.
    over: int | None = None
    # How often it has come round.
    rolls: int = 0
    # The d6s of its damage, and whether Armor counts.
    dice: int = 0
    armor: bool = True
    # The d6s that a fire can grow to, or the rounds that a breath lasts.
    most: int = 0
    # By healer, the minute from which they may treat it again.
    next_care: dict[str, int] = {}


class Condition(Document):
    # A catalogue key or, for the GM's own, its name.
    key: str
    # What caused it, where that matters: each source ends by itself.
    source: str = ""
    # How many of the character's turns must still begin before it can end. None has no end.
    turns: int | None = None
    ends_at_start: bool = False
    own: bool = False
    modifier: int = 0
    # An entry's own number and subject, as on a sheet.
    value: int | None = None
    detail: str = ""
    # The character who caused it and keeps it up.
    by: str = ""
    # The minute of game time at which it ends.
    until: int | None = None
    # What it implies at this table, where that is not what the catalogue says.
    implies: list[str] | None = None
    # The healers who have had their one attempt at it.
    tended_by: list[str] = []
    # Nobody can choose to end it.
    fixed: bool = False
    course: Course | None = None
    # What it lends to the damage that it causes or adds to.
    ap: int = 0
    words: list[str] = []
    # The arcane device whose points keep it up.
    device: str = ""


class Tiredness(Document):
    """One level of Fatigue, by where it came from."""

    cause: str = ""
    # The minute of game time at which it passes. None needs more than time.
    until: int | None = None
    # For the level that Incapacitates: the minutes until they come round, once rolled.
    out_for: int | None = None
    tended_by: list[str] = []
    # The strength of its poison.
    value: int | None = None
    # The cause of a lasting level for which there was no room, and which takes this one's place.
    behind: str = ""


class Status(Document):
    wounds: int = 0
    fatigue: int = 0
    # The minute at which each Wound was taken, newest last.
    wounded_at: list[int] = []
    # By healer, how many of those, from the oldest, they have had their attempt at.
    tended_by: dict[str, int] = {}
    # How many of them Regeneration cannot touch, counting one that Incapacitates.
    seared: int = 0
    # When they last rolled to heal naturally.
    rested_at: int = 0
    # When they were Incapacitated, or last rolled because of it.
    fell_at: int = 0
    tiredness: list[Tiredness] = []
    power_spent: int = 0
    # Minutes of rest towards the next hour's Power Points.
    resting: int = 0
    # What they have already faced this session.
    jaded: list[str] = []
    # By circle of contacts, the minute from which they will talk again.
    shunned: dict[str, int] = {}
    conditions: list[Condition] = []

    @property
    def scars(self) -> list[str]:
        """The keys of their permanent injuries, which go wherever they do."""
        return [c.key for c in self.conditions if c.source.startswith(PERMANENT) and not c.own]

    def scar(self, keys: list[str]) -> None:
        self.conditions += [Condition(key, f"{PERMANENT} {n}") for n, key in enumerate(keys)]

    def states(self) -> list[str]:
        """The catalogue's conditions in force, implied ones included, each once."""
        if not self.conditions:
            return []
        held = [c for c in self.conditions if c.key in CONDITIONS and not c.own]
        keys = {key for c in held for key in (c.key, *(c.implies or implied_by(c.key)))}
        return [key for key in CONDITIONS if key in keys]

    def has(self, key: str) -> bool:
        for c in self.conditions:
            if not c.own and (
                c.key == key or (c.key in CONDITIONS and key in (c.implies or implied_by(c.key)))
            ):
                return True
        return False

    def find(self, key: str) -> list[Condition]:
        if not self.conditions:
            return []
        return [c for c in self.conditions if c.key == key and not c.own]

    def gain(self, condition: Condition) -> None:
        """Gaining a condition again from one source refreshes it, and never shortens it."""
        for held in self.conditions:
            same = held.key, held.source, held.own, held.detail, held.by
            if same == (
                condition.key,
                condition.source,
                condition.own,
                condition.detail,
                condition.by,
            ):
                if held.turns is not None:
                    held.turns = (
                        None if condition.turns is None else max(held.turns, condition.turns)
                    )
                held.value, held.until = condition.value, condition.until
                return
        self.conditions.append(condition)

    def lose(self, key: str, source: str | None = None) -> None:
        if self.conditions:
            self.conditions = [
                c for c in self.conditions if c.key != key or source not in (None, c.source)
            ]

    def start_turn(self) -> list[Condition]:
        for condition in self.conditions:
            if condition.turns:
                condition.turns -= 1
        return self._expire([c for c in self.conditions if c.turns == 0 and c.ends_at_start])

    def end_turn(self) -> list[Condition]:
        return self._expire([c for c in self.conditions if c.turns == 0])

    def end_fight(self) -> list[Condition]:
        timed = [c for c in self.conditions if c.turns is not None]
        return self._expire([c for c in timed if c.own or c.key != DYING])

    def pass_time(self, now: int, passing: Container[str]) -> list[Condition]:
        def over(c: Condition) -> bool:
            return (c.key in passing and not c.own) or (c.until is not None and c.until <= now)

        return self._expire(list(filter(over, self.conditions)))

    def shift(self, minutes: int) -> None:
        """For a clock that is this far ahead of the one that they have lived by."""
        self.wounded_at = [minute + minutes for minute in self.wounded_at]
        self.shunned = {circle: until + minutes for circle, until in self.shunned.items()}
        self.rested_at, self.fell_at = self.rested_at + minutes, self.fell_at + minutes
        timed: list[Tiredness | Condition] = [*self.tiredness, *self.conditions]
        for each in timed:
            each.until = None if each.until is None else each.until + minutes
        for course in filter(None, (condition.course for condition in self.conditions)):
            course.due += minutes
            course.over = None if course.over is None else course.over + minutes
            course.next_care = {by: minute + minutes for by, minute in course.next_care.items()}

    def _expire(self, over: list[Condition]) -> list[Condition]:
        """Removes them, and returns those that no other source keeps up."""
        if not over:
            return []
        self.conditions = [c for c in self.conditions if c not in over]
        ended = (c for c in over if c.own or c.key not in self.states())
        return list({(c.key, c.detail, c.by, c.by and c.source): c for c in ended}.values())


@cache
def implied_by(key: str) -> tuple[str, ...]:
    return tuple(e.condition for e in CONDITIONS[key].effects if isinstance(e, Implies))

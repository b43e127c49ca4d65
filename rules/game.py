"""Everything that one action can see and change."""

from collections.abc import Callable, Iterable
from enum import auto
from functools import cached_property
from operator import attrgetter

from msgspec import Struct

from rules.catalogue.house import HouseRules
from rules.chance import Chance
from rules.characters.model import Character, Purse, Source
from rules.combat.model import Fight
from rules.documents import Change, Documents, Folder
from rules.events import Audience, Event
from rules.refusal import Reason, Refusal
from rules.table.model import (
    EVERYWHERE,
    SERVER,
    Caller,
    Clock,
    Language,
    Link,
    Place,
    Scenes,
    Seats,
    find_link,
    link_key,
    scene_folder,
    table_folder,
)

DECISION = "decision/"
# A chase, a task or the like, for as long as it is under way.
LIVE = "live/"


class AccessReason(Reason):
    GM_ONLY = auto()
    NOT_YOURS = auto()
    NO_TABLE = auto()


class SeatTaken(Event, frozen=True):
    user: int


class Outcome(Struct, frozen=True):
    changes: list[Change]
    # What undo would put back: nothing, if the action only rolled dice.
    undoable: list[Change]


class Game:
    def __init__(
        self, docs: Documents, place: Place, caller: Caller, chance: Chance, stamp: int
    ) -> None:
        """`stamp` is a number that is larger for each later action, and never used twice."""
        self.docs = docs
        self.place = place
        self.caller = caller
        self.events: list[tuple[Event, Audience]] = []
        # The whole reply is for the caller alone.
        self.private = False
        self.took_chance = False
        self.used_gm_rights = False
        # The journal entry that this action takes back.
        self.undoes: int | None = None
        # The rolls whose consequences are being applied, innermost last.
        self.deciding: list[object] = []
        # Whether a roll can be rerolled or judged afterwards, which takes a record of what it did.
        self.revisable = True
        # The decisions that this action has stored.
        self.asked: list[object] = []
        self._chance = chance
        self.stamp = stamp
        self._ids = 0
        self._kept: set[tuple[str, str]] = set()

        self.server = docs.folder(SERVER)
        found = find_link(self.server, place)
        self.link_key = found[0] if found else None
        self.table_id = found[1].table if found else self.new_id()
        scene = scene_folder(place.channel)
        docs.need(scene, *([table_folder(self.table_id)] if found else []))
        self.scene = docs.folder(scene)
        # Where decisions wait. A game that is never stored finds them sooner if kept apart.
        self.questions = self.scene
        self.table = (docs.folder if found else docs.create)(table_folder(self.table_id))
        self.house = HouseRules(self.table)

    @property
    def chance(self) -> Chance:
        self.took_chance = True
        return self._chance

    def rehearsal(self) -> "Game":
        """A copy in which to try something out."""
        return Game(self.docs.fork(), self.place, self.caller, self._chance, self.stamp)

    def new_id(self) -> str:
        """Ids sort in the order that they were made."""
        self._ids += 1
        return make_id(self.stamp, self._ids)

    def at(self, place: Place) -> "Game":
        """Another scene, in the same working copy."""
        return Game(self.docs, place, self.caller, self._chance, self.stamp)

    def tell(self, event: Event, audience: Audience = Audience.ALL) -> None:
        if event.secret:
            audience = Audience.GM
        elif self.private and audience is Audience.ALL:
            audience = Audience.CALLER
        self.events.append((event, audience))

    def tell_of(self, who: Iterable[Character], event: Callable[[list[Character]], Event]) -> None:
        """Tells of the visible characters and of the hidden ones separately."""
        everyone = list(who)
        for hidden in (False, True):
            if some := [character for character in everyone if character.hidden is hidden]:
                self.tell(event(some))

    @cached_property
    def characters(self) -> dict[str, Character]:
        """The table's characters and this scene's NPCs, in the order that they came."""
        everyone = characters_in(self.table, self.house) + characters_in(self.scene, self.house)
        return {c.id: c for c in sorted(everyone, key=attrgetter("id"))}

    @cached_property
    def leaders(self) -> list[tuple[Character, list[Source]]]:
        """Those with something to give their allies, and what."""
        return [(c, sources) for c in self.characters.values() if (sources := c.leadership())]

    def roster_changed(self) -> None:
        self.__dict__.pop("characters", None)
        self.__dict__.pop("leaders", None)

    def shelf(self, kind: str) -> Folder:
        """One of the table's large collections, which are loaded only when wanted."""
        name = f"{kind}/{self.table_id}"
        return self.docs.folder(name) if self.link_key else self.docs.create(name)

    def keep(self, folder: Folder, key: str) -> None:
        """Puts a change to this document beyond undo."""
        self._kept.add((folder.name, key))

    def note_scene(self) -> None:
        self.table.open("scenes", Scenes).note(self.place.channel)
        self.keep(self.table, "scenes")

    @property
    def heroes(self) -> list[Character]:
        """The player characters who are present."""
        return [c for c in self.characters.values() if c.is_hero and not c.profile.away]

    @property
    def fight(self) -> Fight | None:
        return self.scene.get("fight", Fight)

    @property
    def under_way(self) -> list[str]:
        """The kinds of thing, apart from a fight, that are being played in this scene."""
        return [key.removeprefix(LIVE) for key in self.scene.find(LIVE)]

    @property
    def tracked(self) -> bool:
        """Whether the scene has a live message."""
        return self.fight is not None or bool(self.under_way)

    @property
    def pool(self) -> Purse:
        """The GM's Bennies."""
        return self.table.open("pool", Purse)

    @property
    def now(self) -> int:
        """Game time, in minutes."""
        return self.table.open("clock", Clock).minutes

    @property
    def language(self) -> str:
        """That of public messages: the table's, or else the server's."""
        return self.table.open("language", Language).code or self.caller.server_language

    @property
    def seats(self) -> Seats:
        return self.table.open("seats", Seats)

    @property
    def is_gm(self) -> bool:
        return self.seats.include(self.caller)

    def controls(self, character: Character | None) -> bool:
        """None stands for the GM's own things."""
        return (character is not None and character.profile.owner == self.caller.user) or self.is_gm

    def require_table(self) -> None:
        if self.link_key is None:
            raise Refusal(AccessReason.NO_TABLE)

    def require_gm(self, table: Folder | None = None) -> None:
        """The first person to need the seat takes it."""
        table = table or self.table
        seats = table.open("seats", Seats)
        if seats.empty:
            seats.users.append(self.caller.user)
            # Undoing a first command must not leave the seat, and the NPCs, to whoever comes next.
            self.keep(table, "seats")
            self.tell(SeatTaken(self.caller.user))
        elif not seats.include(self.caller):
            raise Refusal(AccessReason.GM_ONLY)
        self.used_gm_rights = True

    def require_control(self, character: Character) -> None:
        if character.profile.owner == self.caller.user:
            return
        if not (self.is_gm or self.seats.empty):
            raise Refusal(AccessReason.NOT_YOURS, name=character.name)
        self.require_gm()

    def finish(self) -> Outcome:
        changes = self.docs.changes()
        if self.table.is_touched("clock") and any(c.key.startswith("status/") for c in changes):
            clock = self.table.get("clock", Clock)
            if clock and clock.moved_in not in (0, self.place.channel):
                clock.moved_in = 0
                changes = self.docs.changes()
        if self.link_key in (None, EVERYWHERE) and any(map(self._needs_link, changes)):
            key = link_key(self.place.parent or self.place.channel)
            if self.server.get(key, Link) is None:
                self.server.put(key, Link(self.table_id))
                self.keep(self.server, key)
                changes = self.docs.changes()
        undoable = [change for change in changes if (change.folder, change.key) not in self._kept]
        if all(change.key.startswith(DECISION) for change in undoable):
            undoable = []
        return Outcome(changes, undoable)

    def _needs_link(self, change: Change) -> bool:
        """A table is made on first need, and a scene with secrets stays with its GMs."""
        if change.folder.endswith(self.table_id):
            return self.link_key is None
        return change.folder == self.scene.name and change.key.startswith(
            ("profile/", "fight", LIVE)
        )


def make_id(stamp: int, number: int) -> str:
    return f"{stamp:016x}{number:03x}"


def stamp_of(id: str) -> int:
    """The stamp of the action that made an id, or a decision's."""
    return int(id.rpartition(".")[2][:16] or "0", 16)


def characters_in(folder: Folder, house: HouseRules | None = None) -> list[Character]:
    """Without `house`, the folder is a table's and has its own."""
    house = house or HouseRules(folder)
    return [
        Character(folder, key.removeprefix("profile/"), house) for key in folder.find("profile/")
    ]

"""A character is several documents, so that changing one never blocks undoing another."""

import re
from collections.abc import Iterable, Set
from enum import StrEnum, auto
from typing import Any, TypeVar

from msgspec import Struct, json
from msgspec.structs import replace

from rules.catalogue import CONDITIONS, FEATURES, SETTINGS, STATES
from rules.catalogue.effects import Effect, Hook, Knack, Raises, Stat, Valued, knack
from rules.catalogue.entry import Entry, Kind, key_of
from rules.catalogue.house import HouseRules
from rules.characters.sheet import Feature, Sheet
from rules.conditions.model import DEAD, INCAPACITATED, Condition, Status
from rules.dice.results import Modifier
from rules.documents import Document, Folder
from rules.memo import memo, respelling, splitting
from rules.names import fold
from rules.traits import SPELLINGS

E = TypeVar("E", bound=Effect)
PARTS = (
    "profile",
    "sheet",
    "status",
    "purse",
    "doings",
    "devices",
    "vehicle",
    "wear",
    "berth",
    "wealth",
    "ally",
    "upkeep",
    "orders",
)
# A Combat Edge that they have for now.
BORROWED = "borrowed-edge"
NO_MOMENT: frozenset[str] = frozenset()
_LEADERSHIP = [key for key, entry in FEATURES.items() if entry.leads]
_LISTED = re.compile(r",|/|&| (?:and|or|et|ou) ")
# What every vehicle is by nature: only `/vehicle repair` mends it.
_MACHINE = Entry(
    Kind.ABILITY,
    "Vehicle",
    "Véhicule",
    tuple(map(knack, (Hook.HEALS_BY_MAGIC, Hook.FEARLESS, Hook.NO_POISON))),
)


class Role(StrEnum):
    HERO = auto()
    ALLY = auto()
    NPC = auto()


# Python 3.11 is slow to find an enum's members.
_HERO, _NPC = Role.HERO, Role.NPC


class Profile(Document):
    name: str
    role: Role = Role.HERO
    wild_card: bool = True
    owner: int | None = None
    # The shared name of `Thug 1` to `Thug 3`.
    group: str | None = None
    # The hero whom an ally follows.
    leader: str | None = None
    # Its owner is playing another of their heroes.
    benched: bool = False
    away: bool = False
    hidden: bool = False
    # Made by the Join button, so its owner's first import takes its place.
    stand_in: bool = False
    # A vehicle is an ally if it is the party's, and an NPC if it is a scene's.
    vehicle: bool = False


class Purse(Document):
    bennies: int = 0
    conviction: int = 0
    # Bennies spent this session. Kept here, it is undone with them.
    spent: int = 0


class Source(Struct, frozen=True):
    """An entry as one character has it."""

    entry: Entry
    value: int | None = None
    detail: str = ""

    def modifier(self, value: int) -> Modifier:
        return Modifier(self.entry.name, value, self.entry.own)


@respelling(kib=32)
def subject(name: str) -> str:
    """The word of a moment by which an entry's `$` finds a Trait, a weapon or a kind of harm."""
    return "=" + key_of(SPELLINGS.get(fold(name), name))


@splitting(kib=32)
def subjects(detail: str) -> frozenset[str]:
    return frozenset(subject(name) for name in _LISTED.split(detail) if name.strip())


@splitting(kib=64)
def words_of(name: str) -> frozenset[str]:
    """A Trademark Weapon written as `sword` is the Long Sword."""
    return frozenset(map(subject, [name, *key_of(name).split("-")]))


class Character:
    __slots__ = ("_last", "_made", "_sheet_key", "_status_key", "folder", "house", "id", "profile")

    def __init__(self, folder: Folder, id: str, house: HouseRules) -> None:
        self.folder = folder
        self.id = id
        self.house = house
        self._sheet_key = f"sheet/{id}"
        self._status_key = f"status/{id}"
        self.profile = folder.open(f"profile/{id}", Profile)
        # Their kit, with copies of what it was made from.
        self._last: tuple[list[Feature], list[Condition], bool, bool, Kit] | None = None
        self._made: tuple[_Makings, Kit] | None = None

    @property
    def sheet(self) -> Sheet:
        return self.folder.opened.get(self._sheet_key) or self.folder.open(self._sheet_key, Sheet)

    @sheet.setter
    def sheet(self, sheet: Sheet) -> None:
        self.folder.put(self._sheet_key, sheet)

    @property
    def status(self) -> Status:
        folder = self.folder
        return folder.opened.get(self._status_key) or folder.open(self._status_key, Status)

    @property
    def purse(self) -> Purse:
        return self.folder.open(f"purse/{self.id}", Purse)

    @property
    def name(self) -> str:
        return self.profile.name

    @property
    def wild_card(self) -> bool:
        return self.profile.wild_card

    @property
    def hidden(self) -> bool:
        return self.profile.hidden

    @property
    def is_hero(self) -> bool:
        return self.profile.role is _HERO

    @property
    def is_npc(self) -> bool:
        return self.profile.role is _NPC

    @property
    def is_vehicle(self) -> bool:
        return self.profile.vehicle

    @property
    def incapacitated(self) -> bool:
        for condition in self.status.conditions:
            if condition.key == INCAPACITATED and not condition.own:
                return True
        return False

    @property
    def out_of_action(self) -> bool:
        """The dead and fallen Extras get no more turns. Others do, in case they recover."""
        if not self.incapacitated:
            return False
        return not (self.wild_card or self.knack(Hook.REGENERATES)) or self.status.has(DEAD)

    def features(self) -> list[Source]:
        """Those that the catalogue or this table knows. The rest are only notes."""
        return [
            Source(entry, feature.value, feature.detail)
            for feature in self.sheet.features
            if (entry := FEATURES.get(feature.key) or self.house.entry(feature.key, feature.name))
        ]

    def leadership(self) -> list[Source]:
        """The features that give something to their allies."""
        if not (self.folder.may_mention(self._sheet_key, _LEADERSHIP) or self._homebrew()):
            return []
        return [source for source in self.features() if source.entry.leads]

    def sources(self) -> tuple[Source, ...]:
        return self.kit().sources

    def nature(self) -> set[str]:
        """The words that are true of them at any moment."""
        words = {"wild-card" if self.profile.wild_card else "extra"}
        for condition in self.status.conditions:
            if not condition.own:
                words.add(f"is-{condition.key}")
        return words

    def effects(self, kind: type[E], moment: Set[str] = NO_MOMENT) -> list[tuple[Source, E]]:
        kit = self.kit()
        return kit.find(kind, moment) if kind in kit.filed else []

    def knacks(self, hook: Hook, moment: Set[str] = NO_MOMENT) -> list[tuple[Source, Knack]]:
        kit = self.kit()
        return kit.find(hook, moment) if hook in kit.filed else []

    def knack(self, hook: Hook, moment: Set[str] = NO_MOMENT) -> int:
        kit = self.kit()
        return kit.knack(hook, moment) if hook in kit.filed else 0

    def kit(self) -> "Kit":
        """All that has an effect on them. Ask again after any change."""
        # Asked more often than anything else, so it does without the two properties.
        opened = self.folder.opened
        features = (opened.get(self._sheet_key) or self.sheet).features
        conditions = (opened.get(self._status_key) or self.status).conditions
        if self._last:
            old_features, old_conditions, vehicle, stock, kit = self._last
            same = old_features == features and old_conditions == conditions
            # The table's own entries can change under a name that the catalogue does not have.
            if same and vehicle is self.profile.vehicle and (stock or not self._homebrew()):
                return kit
        kit = self._gather()
        stock = all(f.key in FEATURES for f in features) and not self.status.find(BORROWED)
        if stock or not self._homebrew():
            copies = [*map(replace, features)], [*map(replace, conditions)]
            self._last = *copies, self.profile.vehicle, stock, kit
        return kit

    def _homebrew(self) -> bool:
        return bool(self.house.homebrew.entries)

    def _gather(self) -> "Kit":
        features = [
            (f.key if f.key in FEATURES else self.house.entry(f.key, f.name), f.value, f.detail)
            for f in self.sheet.features
        ]
        if self.profile.vehicle:
            features.append((_MACHINE, None, ""))
        conditions, settings = self.status.conditions, self.house.settings
        if conditions:
            own = (c.detail for c in conditions if c.key == BORROWED and c.detail not in FEATURES)
            features += [(self.house.entry(key), None, "") for key in dict.fromkeys(own)]
        makings = (
            tuple(features),
            json.encode(conditions) if conditions else b"",
            tuple([entry.key for entry in settings]) if settings else (),
        )
        # The cache does not keep the largest kits.
        if self._made is None or self._made[0] != makings:
            self._made = makings, _kit(makings)
        return self._made[1]


class Kit:
    """Some sources, with their effects filed by kind, and also by hook or by what they raise."""

    def __init__(self, sources: list[Source]) -> None:
        self.sources = tuple(sources)
        self.filed: dict[object, list[tuple[Source, Any]]] = {}
        for source in sources:
            for effect in source.entry.effects:
                if not effect.aura:
                    found = source, _scaled(effect, source)
                    self.filed.setdefault(type(effect), []).append(found)
                    if isinstance(effect, Knack):
                        self.filed.setdefault(effect.hook, []).append(found)
                    elif isinstance(effect, Raises):
                        self.filed.setdefault((Raises, effect.stat), []).append(found)

    def find(
        self, kind: type | Hook | tuple[type, Stat], moment: Set[str] = NO_MOMENT
    ) -> list[tuple[Source, Any]]:
        if kind not in self.filed:
            return []
        return [
            found
            for found in self.filed[kind]
            if not found[1].on or found[1].applies(moment, subjects(found[0].detail))
        ]

    def knack(self, hook: Hook, moment: Set[str] = NO_MOMENT) -> int:
        """Its best value, or 0. Two sources of one knack do not add up."""
        if hook not in self.filed:
            return 0
        return max([knack.value for _, knack in self.find(hook, moment)], default=0)


# Features with their numbers and subjects, conditions as JSON, and setting rules.
_Makings = tuple[tuple[tuple[str | Entry | None, int | None, str], ...], bytes, tuple[str, ...]]


def _assemble(makings: _Makings) -> Kit:
    """It sees only values, so changing a document in place cannot leave it stale."""
    features, conditions, settings = makings
    sources = [
        Source(FEATURES[entry] if isinstance(entry, str) else entry, value, detail)
        for entry, value, detail in features
        if entry
    ]
    if conditions:
        status = Status(conditions=json.decode(conditions, type=list[Condition]))
        sources += [Source(CONDITIONS[key]) for key in status.states()]
        others = (c for c in status.conditions if c.key in STATES and not c.own)
        # Two castings of one power do not add up: the stronger counts.
        strongest = sorted(others, key=lambda c: abs(c.value or 0))
        once = {(c.key, c.detail, c.by or c.source): c for c in strongest if not c.by}
        once |= {(c.key, c.detail, ""): c for c in strongest if c.by}
        sources += [Source(STATES[c.key], c.value, c.detail) for c in once.values()]
        lent = (c.detail for c in once.values() if c.key == BORROWED)
        for key in (key for key in lent if key in FEATURES):
            sources = _with_borrowed(sources, FEATURES[key])
    return Kit(sources + [Source(SETTINGS[key]) for key in settings])


def _with_borrowed(sources: list[Source], entry: Entry) -> list[Source]:
    """It adds nothing to the same or a better one, and keeps the subject of one that it betters."""
    if any(entry.key in (source.entry.key, source.entry.replaces) for source in sources):
        return sources
    outdone = [source for source in sources if source.entry.key == entry.replaces]
    better = [Source(entry, source.value, source.detail) for source in outdone] or [Source(entry)]
    return [source for source in sources if source not in outdone] + better


def _weigh(makings: _Makings, kit: Kit) -> int:
    features, conditions, _settings = makings
    written = sum([150 + len(detail) for _entry, _value, detail in features]) + len(conditions)
    return 500 + written + 100 * sum(map(len, kit.filed.values()), len(kit.filed))


_kit = memo(_assemble, _weigh, kib=384)


def _scaled(effect: E, source: Source) -> E:
    if effect.scaled and isinstance(effect, Valued):
        return replace(effect, value=effect.value * (source.value or 0))
    return effect


def effects_of(
    sources: Iterable[Source], kind: type[E], moment: Set[str], aura: bool = False
) -> list[tuple[Source, E]]:
    return [
        (source, _scaled(effect, source))
        for source in sources
        for effect in source.entry.effects
        if type(effect) is kind and effect.aura is aura
        if effect.applies(moment, subjects(source.detail))
    ]

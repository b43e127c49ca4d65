"""Makes characters, within the limits and each with a name of its own."""

from collections import Counter
from collections.abc import Callable
from enum import auto

from msgspec.structs import replace

from rules import bennies
from rules.characters import lookup
from rules.characters.model import Character, Profile, Role
from rules.documents import Folder, copied
from rules.events import AboutSeveral
from rules.game import Game, characters_in
from rules.names import clean, fold
from rules.refusal import Reason, Refusal
from rules.table.model import Seats

# Gives a new character its sheet.
Equip = Callable[[Character], None]

MAX_CHARACTERS = 200
# So that one player cannot take every place.
MAX_OWN = 100
MAX_NPCS = 1000
MAX_GROUP = 100


class RosterReason(Reason):
    NAME_TAKEN = auto()
    NAME_RESERVED = auto()
    TOO_MANY = auto()
    TOO_MANY_OWN = auto()
    BAD_COUNT = auto()
    NOT_A_HERO = auto()
    ALWAYS_WILD = auto()
    ALREADY_HERE = auto()
    NO_NPCS = auto()
    MID_FIGHT = auto()


class Renamed(AboutSeveral, frozen=True):
    old: str
    new: str


def check_count(count: int) -> None:
    if not 1 <= count <= MAX_GROUP:
        raise Refusal(RosterReason.BAD_COUNT, limit=MAX_GROUP)


def check_share(game: Game, table: Folder, count: int) -> None:
    own = sum(c.profile.owner == game.caller.user for c in characters_in(table))
    if own + count > MAX_OWN and not table.open("seats", Seats).include(game.caller):
        raise Refusal(RosterReason.TOO_MANY_OWN, limit=MAX_OWN)


class Newcomers:
    """Makes characters. It looks over those present once, however many follow."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._npcs = Counter(c.is_npc for c in game.characters.values())
        self._holders: dict[str, list[Character]] = {}
        for character in lookup.visible(game):
            self._note(character)

    def npcs(
        self,
        name: str,
        count: int,
        wild_card: bool,
        hidden: bool,
        equip: Equip | None,
        more: bool = False,
    ) -> list[Character]:
        """They have yet to `arrive`, so that a whole file of them can do so at once."""
        self._game.require_gm()
        if wild_card:
            self._game.note_scene()
        return self.add(Profile(name, Role.NPC, wild_card, hidden=hidden), count, equip, more)

    def add(
        self, profile: Profile, count: int, equip: Equip | None, more: bool = False
    ) -> list[Character]:
        """`more` says that even one is meant to join a namesake."""
        game, is_npc = self._game, profile.role is Role.NPC
        check_count(count)
        folder, limit = (game.scene, MAX_NPCS) if is_npc else (game.table, MAX_CHARACTERS)
        if self._npcs[is_npc] + count > limit:
            raise Refusal(RosterReason.TOO_MANY, limit=limit)
        if not is_npc:
            check_share(game, game.table, count)
        self._npcs[is_npc] += count
        name = clean(profile.name)
        kin = self._kin(name, profile, several=more or count > 1)
        group = kin[0].profile.group if kin else name if count > 1 else None
        names = [name]
        if group:
            # Reinforcements carry on the numbers of their group.
            last = max((int(n) for c in kin if (n := c.name.split()[-1]).isdecimal()), default=0)
            names = [clean(f"{group} {last + n}") for n in range(1, count + 1)]
        self._check_free({name, *names}, kin)
        added: list[Character] = []
        for own_name in names:
            id = game.new_id()
            folder.put(f"profile/{id}", replace(profile, name=own_name, group=group))
            character = game.characters[id] = Character(folder, id, game.house)
            if added:
                character.sheet = copied(added[0].sheet)
            elif equip:
                equip(character)
            elif kin:
                character.sheet = copied(kin[-1].sheet)
            character.purse.bennies = bennies.starting(character)
            self._note(character)
            added.append(character)
        return added

    def _kin(self, name: str, profile: Profile, several: bool) -> list[Character]:
        """The group of this name. A lone Wolf becomes Wolf 1, so that it can still be named."""
        alike = [
            c
            for c in self._holders.get(fold(name), [])
            if (c.profile.role, c.profile.leader) == (profile.role, profile.leader)
            if c.is_vehicle == profile.vehicle
        ]
        if several and len(alike) == 1 and (lone := alike[0]).profile.group is None:
            old, new = lone.name, clean(f"{lone.name} 1")
            self._check_free({new}, alike)
            lone.profile.name, lone.profile.group = new, old
            self._game.tell(Renamed(alike, old, new))
        return [c for c in alike if fold(c.profile.group or "") == fold(name)]

    def _note(self, character: Character) -> None:
        for name in {fold(name) for name in lookup.names_of([character])}:
            self._holders.setdefault(name, []).append(character)

    def _check_free(self, names: set[str], kin: list[Character]) -> None:
        holders = (c for name in names for c in self._holders.get(fold(name), []) if c not in kin)
        _refuse_taken(names, lookup.names_of(holders))


def check_free(
    game: Game, names: set[str], but: list[Character], keeps_group: bool = False
) -> None:
    others = lookup.names_of(c for c in lookup.visible(game) if c not in but)
    if keeps_group:
        others += [c.profile.group for c in but if c.profile.group]
    _refuse_taken(names, others)


def _refuse_taken(names: set[str], others: list[str]) -> None:
    taken = {fold(name): name for name in others}
    for name in sorted(names):
        if fold(name) in lookup.THE_GM or fold(name) == "everyone":
            raise Refusal(RosterReason.NAME_RESERVED, name=name)
        if fold(name) in taken:
            raise Refusal(RosterReason.NAME_TAKEN, name=taken[fold(name)])

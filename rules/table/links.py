"""Which channels a table serves, and who its GMs are."""

from enum import auto

from rules.ancestries.stock import DESIGN
from rules.catalogue.house import Homebrew
from rules.characters import lookup
from rules.characters.model import Character, Purse
from rules.documents import Folder
from rules.events import Audience, Event
from rules.game import Game, characters_in
from rules.names import fold
from rules.powers.grimoire import OwnPowers
from rules.refusal import Reason, Refusal
from rules.signals import clock_changed
from rules.table.counters import Counters
from rules.table.model import (
    EVERYWHERE,
    PARKED,
    Clock,
    Link,
    Place,
    Scenes,
    Seats,
    channels_by_table,
    find_link,
    link_key,
    scene_folder,
    table_folder,
)

MAX_GMS = 20
SHELVES = ("armoury", "bestiary", "garage", PARKED)


class LinkReason(Reason):
    LINK_WHAT = auto()
    ALREADY_LINKED = auto()
    ALREADY_SERVER_WIDE = auto()
    OTHER_SERVER_WIDE = auto()
    NOT_SERVER_WIDE = auto()
    CANNOT_SEE = auto()
    NOT_GM_THERE = auto()
    NAME_CLASH = auto()
    ONLY_CHANNEL = auto()
    MID_FIGHT = auto()
    LAST_GM = auto()
    NOT_A_GM = auto()
    TOO_MANY_GMS = auto()
    NAME_A_GM = auto()


class Linked(Event, frozen=True):
    channel: int
    moved: list[str]


class ServerWide(Event, frozen=True):
    on: bool


class Unlinked(Event, frozen=True):
    pass


class GMsChanged(Event, frozen=True):
    seats: Seats


class TableShown(Event, frozen=True):
    channels: list[int]
    server_wide: bool


LinkEvent = Linked | ServerWide | Unlinked | GMsChanged | TableShown


def visible_tables(game: Game) -> dict[str, list[int]]:
    """The tables that the caller can see, each with the channels where they can."""
    everywhere = game.server.get(EVERYWHERE, Link)
    seen = {}
    for table, channels in channels_by_table(game.server).items():
        visible = [channel for channel in channels if game.caller.sees(channel)]
        if visible or table == game.table_id or (everywhere and everywhere.table == table):
            seen[table] = visible
    return seen


def link_server(game: Game) -> None:
    game.require_gm()
    if current := game.server.get(EVERYWHERE, Link):
        if current.table == game.table_id:
            raise Refusal(LinkReason.ALREADY_SERVER_WIDE)
        seats = game.docs.folder(table_folder(current.table)).open("seats", Seats)
        if not (seats.include(game.caller) or game.caller.manages_server):
            raise Refusal(LinkReason.OTHER_SERVER_WIDE)
    game.server.put(EVERYWHERE, Link(game.table_id))
    game.tell(ServerWide(on=True))


def link_channel(game: Game, there: Place) -> None:
    if not game.caller.sees(there.channel):
        raise Refusal(LinkReason.CANNOT_SEE)
    found = find_link(game.server, there)
    if there == game.place or (found and found[1].table == game.table_id):
        raise Refusal(LinkReason.ALREADY_LINKED)
    if found is None:
        game.require_gm()
        game.server.put(link_key(there.channel), Link(game.table_id))
        game.tell(Linked(there.channel, []))
        return
    other, link = game.docs.folder(table_folder(found[1].table)), found[1]
    seats = other.open("seats", Seats)
    if not (seats.empty or seats.include(game.caller)):
        raise Refusal(LinkReason.NOT_GM_THERE)
    if not game.seats.empty:
        game.require_gm()
    game.require_gm(other)
    moved, moving = [], game.link_key == link_key(game.place.channel)
    if not moving:
        _require_no_fight(game)
    _agree_on_time(game, link.table, moving)
    if moving:
        moved = _move_in(game.table, other)
        for kind in SHELVES:
            _move_all(game.shelf(kind), game.docs.folder(f"{kind}/{link.table}"))
        for key in game.server.find("link/"):
            if game.server.open(key, Link).table == game.table_id:
                game.server.put(key, link)
    game.server.put(link_key(game.place.channel), link)
    game.tell(Linked(there.channel, moved))


def unlink_server(game: Game) -> None:
    game.require_gm()
    if game.server.get(EVERYWHERE, Link) != Link(game.table_id):
        raise Refusal(LinkReason.NOT_SERVER_WIDE)
    game.server.put(EVERYWHERE, None)
    if not channels_by_table(game.server).get(game.table_id):
        game.server.put(link_key(game.place.parent or game.place.channel), Link(game.table_id))
    game.tell(ServerWide(on=False))


def unlink_channel(game: Game) -> None:
    """A new, empty table here. It keeps the GMs and the time, because the scene's NPCs stay."""
    game.require_table()
    game.require_gm()
    if channels_by_table(game.server)[game.table_id] == [game.place.channel]:
        raise Refusal(LinkReason.ONLY_CHANNEL)
    _require_no_fight(game)
    table = game.new_id()
    for key in ("seats", "clock"):
        game.docs.create(table_folder(table)).put(key, game.table.body(key))
    game.server.put(link_key(game.place.channel), Link(table))
    game.tell(Unlinked())


def change_gms(
    game: Game, add: int | None, remove: int | None, role: int | None, replace: bool
) -> None:
    """Naming the current role again takes it away."""
    if add is None and remove is None and role is None:
        raise Refusal(LinkReason.NAME_A_GM)
    if not game.caller.manages_server:
        game.require_gm()
    game.used_gm_rights = True
    seats = game.seats
    if remove is not None and remove not in seats.users:
        raise Refusal(LinkReason.NOT_A_GM)
    if replace:
        seats.users, seats.role = [], None
    seats.users = [user for user in dict.fromkeys([*seats.users, add]) if user and user != remove]
    if role is not None:
        seats.role = None if role == seats.role else role
    seats.vacated = False
    if seats.empty:
        raise Refusal(LinkReason.LAST_GM)
    if len(seats.users) > MAX_GMS:
        raise Refusal(LinkReason.TOO_MANY_GMS, limit=MAX_GMS)
    game.tell(GMsChanged(seats))


def show(game: Game) -> None:
    game.require_table()
    server_wide = game.server.get(EVERYWHERE, Link) == Link(game.table_id)
    game.tell(TableShown(visible_tables(game)[game.table_id], server_wide), Audience.CALLER)


def _require_no_fight(game: Game) -> None:
    """The heroes would drop out of it. Any thread of this table may be this channel's."""
    known = () if game.place.parent else game.table.open("scenes", Scenes).channels
    threads = [c for c in known if game.caller.sees(c) and not game.server.get(link_key(c), Link)]
    scenes = [scene_folder(channel) for channel in threads]
    game.docs.need(*scenes)
    if game.fight or any(game.docs.folder(scene).body("fight") for scene in scenes):
        raise Refusal(LinkReason.MID_FIGHT)


def _agree_on_time(game: Game, other: str, moving: bool) -> None:
    """The other table's clock holds, unless the only heroes come from this one."""
    target = game.docs.folder(table_folder(other))
    if not (gap := target.open("clock", Clock).minutes - game.now):
        return
    if not moving:
        upset = characters_in(game.scene, game.house)
    elif characters_in(game.table) and not characters_in(target):
        target.put("clock", game.table.body("clock"))
        upset, gap = _everyone_at(game, other), -gap
    else:
        upset = _everyone_at(game, game.table_id)
    for character in upset:
        character.status.shift(gap)
        clock_changed(character, gap)


def _everyone_at(game: Game, table: str) -> list[Character]:
    own = game.docs.folder(table_folder(table))
    scenes = [scene_folder(channel) for channel in channels_by_table(game.server).get(table, [])]
    # A thread has no link of its own, and plays at its channel's table.
    threads = set(own.open("scenes", Scenes).channels)
    scenes += [scene_folder(c) for c in threads if game.server.get(link_key(c), Link) is None]
    game.docs.need(*scenes)
    return [c for folder in (own, *map(game.docs.folder, scenes)) for c in characters_in(folder)]


def _move_in(source: Folder, target: Folder) -> list[str]:
    """Moves a table's characters, counters, pool and own rules to another. Returns who moved."""
    moving, staying = characters_in(source), characters_in(target)
    ours, theirs = (folder.open("counters", Counters).values for folder in (source, target))
    entries, their_entries = (f.open("homebrew", Homebrew).entries for f in (source, target))
    powers, their_powers = (f.open("powers", OwnPowers).powers for f in (source, target))
    clashes = [
        *_in_both(lookup.names_of(moving), lookup.names_of(staying)),
        *_in_both(list(ours), list(theirs)),
        *(entry.name for key, entry in entries.items() if their_entries.get(key, entry) != entry),
        *(power.name for key, power in powers.items() if their_powers.get(key, power) != power),
        *_differing(source, target, DESIGN),
    ]
    if clashes:
        raise Refusal(LinkReason.NAME_CLASH, names=clashes)
    if target.body("reminders") is None:
        target.put("reminders", source.body("reminders"))
    theirs.update(ours)
    their_entries.update(entries)
    their_powers.update(powers)
    for channel in source.open("scenes", Scenes).channels:
        target.open("scenes", Scenes).note(channel)
    target.open("pool", Purse).bennies += source.open("pool", Purse).bennies
    for key in source.find():
        # Only a player's draft of a hero can be in both, and the fuller one stays.
        if "/" in key and len(source.body(key) or "") >= len(target.body(key) or ""):
            target.put(key, source.body(key))
        source.put(key, None)
    return [character.name for character in moving]


def _move_all(source: Folder, target: Folder) -> None:
    if clashes := _differing(source, target):
        raise Refusal(LinkReason.NAME_CLASH, names=clashes)
    for key in source.find():
        target.put(key, source.body(key))
        source.put(key, None)


def _differing(source: Folder, target: Folder, prefix: str = "") -> list[str]:
    """The names under which each keeps something of its own."""
    keys = (key for key in source.find(prefix) if target.body(key) not in (None, source.body(key)))
    return [key.split("/", 1)[-1] for key in keys]


def _in_both(ours: list[str], theirs: list[str]) -> list[str]:
    taken = set(map(fold, theirs))
    return [name for name in ours if fold(name) in taken]

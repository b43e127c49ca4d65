"""Takes a person out of a server's documents, and leaves its tables fit to play."""

import re
from collections.abc import Iterable, Sequence

from msgspec import Struct, json

from rules.attacks.doings import Doings
from rules.characters import lookup, roster
from rules.characters.model import Profile
from rules.creation.model import DRAFT, Draft
from rules.documents import Change, Folder
from rules.game import DECISION, Game, characters_in
from rules.names import fold
from rules.privacy.holdings import owned
from rules.record.model import JOKERS, TALLY, Jokers
from rules.table.model import (
    PARKED,
    TABLE,
    Link,
    Place,
    Scenes,
    Seats,
    find_link,
    link_key,
    table_folder,
)
from rules.transfer.model import REROLLS, Parked

_PROFILE = "profile/"
_TARGET = re.compile(r'"(?:target|covered)":("(?:[^"\\]|\\.)*")')


class Traces(Struct):
    """What would give a person away in somebody else's rows."""

    user: int
    # Their own, and their heroes'.
    names: set[str]
    # Of their characters, past and present.
    ids: set[str] = set()
    # The names of characters who stay, which may have one of theirs in them: Red Dragon.
    others: set[str] = set()


def ids_in(past: Iterable[Change]) -> set[str]:
    return {c.key.removeprefix(_PROFILE) for c in past if c.key.startswith(_PROFILE)}


def trace(game: Game, traces: Traces, past: Sequence[Change], tables: Sequence[str]) -> None:
    """A character who has gone to another player is that player's now."""
    game.docs.need(*tables)
    draft = f"{DRAFT}{traces.user}"
    versions = [(c.key, body) for c in past for body in (c.before, c.after) if body]
    staying, names = dict[str, str](), set[str]()
    for table in map(game.docs.folder, tables):
        leaving = {_PROFILE + c.id: c for c in owned(table, traces.user) if not c.is_vehicle}
        everyone = {_PROFILE + c.id: c.name for c in characters_in(table)}
        staying |= {key: name for key, name in everyone.items() if key not in leaving}
        traces.names.update(c.name for c in leaving.values() if c.profile.leader is None)
        versions += [(key, body) for key in (*leaving, draft) if (body := table.body(key))]
    for key, body in versions:
        if key == draft:
            names.add(json.decode(body, type=Draft).name)
        elif key.startswith(_PROFILE) and key not in staying:
            profile = json.decode(body, type=Profile)
            if profile.owner == traces.user:
                traces.ids.add(key.removeprefix(_PROFILE))
                # An ally is called Guard or the like, and so may anybody's be.
                names.update([profile.name] if profile.leader is None else [])
    # A name that they gave up may be another hero's by now.
    traces.names |= names - set(staying.values())
    traces.names = {" ".join(name.split()) for name in traces.names} - {""}


def channels_at(game: Game, tables: Sequence[str], channels: Iterable[int]) -> set[int]:
    """Where these tables play. A thread is known only if it has had a scene."""
    game.docs.need(*tables)
    links = {channel: find_link(game.server, Place(channel)) for channel in channels}
    linked = {c for c, found in links.items() if found and table_folder(found[1].table) in tables}
    scenes = (game.docs.folder(table).open("scenes", Scenes).channels for table in tables)
    return linked.union(*scenes)


def shelves_of(tables: Iterable[str]) -> list[str]:
    return [f"{PARKED}/{table.removeprefix(TABLE)}" for table in tables]


def aims_at(changes: Iterable[Change], traces: Traces) -> bool:
    """Whether undoing these could bring back one of their heroes' names."""
    bodies = (body for change in changes for body in (change.before, change.after) if body)
    return any(_names_them(body, traces) for body in bodies)


def erase(game: Game, traces: Traces, folders: Sequence[str]) -> list[Change]:
    game.docs.need(*folders)
    for name in folders:
        if name.startswith(TABLE):
            _leave_table(game, game.docs.folder(name), traces.user)
    for name in folders:
        folder = game.docs.folder(name)
        if name.startswith(PARKED):
            for key in folder.find():
                _tidy_parked(folder.open(key, Parked), traces)
        else:
            _tidy(folder, traces)
            traces.others.update(lookup.names_of(characters_in(folder)))
    return game.docs.changes()


def _leave_table(game: Game, table: Folder, user: int) -> None:
    theirs = owned(table, user)
    for vehicle in (character for character in theirs if character.is_vehicle):
        # The rest of the party may be aboard.
        vehicle.profile.owner = vehicle.profile.leader = None
    roster.dismiss(_at(game, table), [c for c in theirs if not c.is_vehicle])
    for key in (f"{DRAFT}{user}", f"{TALLY}{user}"):
        table.put(key, None)
    table.open(JOKERS, Jokers).by_player.pop(user, None)
    seats = table.open("seats", Seats)
    if user in seats.users:
        seats.users.remove(user)
        seats.vacated = seats.empty


def _at(game: Game, table: Folder) -> Game:
    """The table in its latest scene, whether or not a channel still leads to it."""
    place = Place([0, *table.open("scenes", Scenes).channels][-1])
    key = link_key(place.channel)
    link = game.server.body(key)
    game.server.put(key, Link(table.name.removeprefix(TABLE)))
    there = game.at(place)
    game.server.put(key, link)
    return there


def _tidy_parked(parked: Parked, traces: Traces) -> None:
    _tidy(scene := Folder(parked.name, parked.documents), traces)
    parked.documents = {key: body for key in scene.find() if (body := scene.body(key))}


def _tidy(folder: Folder, traces: Traces) -> None:
    for key in folder.find():
        if any(id in key for id in traces.ids):
            folder.put(key, None)
        elif key.startswith(DECISION):
            # A reroll would put back what its roll had changed.
            marks = [str(traces.user), *(traces.ids if key.startswith(REROLLS) else ())]
            body = folder.body(key) or ""
            if any(mark in body for mark in marks) or _names_them(body, traces):
                folder.put(key, None)
        elif key.startswith("doings/") and _names_them(folder.body(key) or "", traces):
            folder.open(key, Doings).last = None


def _names_them(body: str, traces: Traces) -> bool:
    """An attack or a casting that is yet to be made keeps its targets as they were typed."""
    typed = (json.decode(text, type=str) for text in _TARGET.findall(body))
    targets = {fold(name) for text in typed for name in (text, *text.split(","))}
    return not targets.isdisjoint(map(fold, traces.names))

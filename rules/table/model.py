"""Which table a channel plays at, and who runs it."""

from collections.abc import Callable, Container

from msgspec import Struct

from rules.documents import Document, Folder

SERVER = "server"
TABLE = "table/"
SCENE = "scene/"
EVERYWHERE = "link/server"
# The shelf of a table's scenes that have no channel.
PARKED = "parked"


class Place(Struct, frozen=True):
    channel: int
    # A thread's channel.
    parent: int | None = None


class Caller(Struct, frozen=True):
    user: int
    name: str
    roles: Container[int] = ()
    manages_server: bool = False
    sees: Callable[[int], bool] = lambda channel: True
    # Discord's locale codes. Outside a server, the second is the same as the first.
    language: str = ""
    server_language: str = ""


class Link(Document):
    table: str


class Seats(Document):
    users: list[int] = []
    role: int | None = None
    # The last GM had their data deleted. Their secrets must not go to whoever asks first.
    vacated: bool = False

    @property
    def empty(self) -> bool:
        return not (self.users or self.vacated) and self.role is None

    def include(self, caller: Caller) -> bool:
        return caller.user in self.users or (self.role is not None and self.role in caller.roles)


class Session(Document):
    running: bool = False
    # Of the latest to start.
    id: str = ""


class Language(Document):
    code: str = ""


class Clock(Document):
    minutes: int = 0
    # The channel that last moved it, until another dates something by it. That stops an undo.
    moved_in: int = 0


class Scenes(Document):
    """Where there have been fights or NPC Wild Cards lately, so that the table can find them."""

    channels: list[int] = []

    def note(self, channel: int) -> None:
        self.channels = [*(other for other in self.channels if other != channel), channel][-50:]


def scene_folder(channel: int) -> str:
    return f"{SCENE}{channel}"


def link_key(channel: int) -> str:
    return f"link/{channel}"


def table_folder(table: str) -> str:
    return f"{TABLE}{table}"


def find_link(server: Folder, place: Place) -> tuple[str, Link] | None:
    """The channel's own link, or else its parent's, or else the server's, with its key."""
    for key in (link_key(place.channel), link_key(place.parent or place.channel), EVERYWHERE):
        if link := server.get(key, Link):
            return key, link
    return None


def channels_by_table(server: Folder) -> dict[str, list[int]]:
    tables: dict[str, list[int]] = {}
    for key in server.find("link/"):
        channels = tables.setdefault(server.open(key, Link).table, [])
        if key != EVERYWHERE:
            channels.append(int(key.removeprefix("link/")))
    return tables

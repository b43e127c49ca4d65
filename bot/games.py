"""Opens a channel's game from the store, under its server's lock."""

import asyncio
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import TypeVar
from weakref import WeakValueDictionary

import discord

import rules.whole  # noqa: F401
from bot.throttle import Throttle
from rules.chance import Chance
from rules.documents import Documents, NotLoaded
from rules.game import Game
from rules.table.model import SERVER, Caller, Place, scene_folder
from storage.store import Store

T = TypeVar("T")
NOBODY = Caller(0, "")
NOWHERE = Place(0)
# Seconds of play, after which the event loop gets a turn.
_SLICE = 0.008
_IN_A_ROW = 32
_CHANNELS_NOTED = 5000


class Games:
    def __init__(self, store: Store, chance: Chance, throttle: Throttle | None = None) -> None:
        self.store = store
        self.throttle = throttle
        self._chance = chance
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        # Not a lock, which would let one through a turn. Those who play in a row share a commit.
        self._queue = asyncio.Semaphore(_IN_A_ROW)
        self._pausing = False
        self._played = 0.0
        # The folder of the table at which each channel last played.
        self._tables: dict[int, str] = {}

    def lock(self, server: int) -> asyncio.Lock:
        """By server, because channels share characters."""
        lock = self._locks.get(server)
        if lock is None:
            lock = self._locks[server] = asyncio.Lock()
        return lock

    async def run(
        self,
        server: int | None,
        place: Place,
        caller: Caller,
        stamp: int,
        work: Callable[[Game], T],
    ) -> T:
        """Loads folders as the work asks for them. Without a server, the game is blank."""
        loaded: dict[str, Mapping[str, str]] = {}

        def fetch(name: str) -> Mapping[str, str] | None:
            if server is None:
                return {}
            # Kept here as well, since the cache may drop a folder while another loads.
            if name not in loaded and (folder := self.store.cached(server, name)) is not None:
                loaded[name] = folder
            return loaded.get(name)

        # Its table is named in the server's folder, and a guess saves a second trip for it.
        likely = [SERVER, scene_folder(place.channel), self._tables.get(place.channel)]
        missing = [name for name in likely if name and fetch(name) is None]
        while True:
            if missing:
                assert server is not None
                loaded |= await self.store.load(server, missing)
            if self._played > _SLICE or self._queue.locked():
                await self._give_way()
            try:
                with self.charging(server):
                    game = Game(Documents(fetch), place, caller, self._chance, stamp)
                    if game.link_key:
                        self._note_table(place.channel, game.table.name)
                    return work(game)
            except NotLoaded as error:
                missing = list(error.folders)

    def _note_table(self, channel: int, folder: str) -> None:
        if len(self._tables) >= _CHANNELS_NOTED:
            self._tables.clear()
        self._tables[channel] = folder

    @contextmanager
    def charging(self, server: int | None) -> Iterator[None]:
        """Counts the time taken against the server's rate."""
        start = time.perf_counter()
        try:
            yield
        finally:
            self._played += (seconds := time.perf_counter() - start)
            if self.throttle and server:
                self.throttle.charge(server, seconds)

    async def read(
        self, server: int | None, place: Place, caller: Caller, work: Callable[[Game], T]
    ) -> T:
        async with self.lock(server or 0):
            return await self.run(server, place, caller, 0, work)

    async def _give_way(self) -> None:
        """Actions that arrive together would otherwise all run before any reply went out."""
        async with self._queue:
            while self._played > _SLICE:
                if not self._pausing:
                    self._pausing = True
                    asyncio.get_running_loop().call_soon(self._resume)
                await asyncio.sleep(0)

    def _resume(self) -> None:
        self._played, self._pausing = 0, False


def server_of(interaction: discord.Interaction) -> int | None:
    """None where nothing is stored: direct messages, and servers that the bot is not in."""
    # `is_user_integration` would not do: it is false for a press on somebody else's app.
    id = interaction.guild_id
    return (
        id if interaction.is_guild_integration() or interaction.client.get_guild(id or 0) else None
    )


def place_of(interaction: discord.Interaction) -> Place:
    channel = interaction.channel
    parent = channel.parent_id if isinstance(channel, discord.Thread) else None
    return Place(interaction.channel_id or 0, parent)


class _Roles:
    """A member's roles, without sorting them for every command."""

    def __init__(self, member: discord.Member) -> None:
        self._member = member

    def __contains__(self, role: object) -> bool:
        member = self._member
        return role == member.guild.id or (isinstance(role, int) and bool(member.get_role(role)))


def caller_of(interaction: discord.Interaction) -> Caller:
    user, own = interaction.user, interaction.locale.value
    languages = own, (interaction.guild_locale or interaction.locale).value
    if not isinstance(user, discord.Member):
        return Caller(user.id, user.display_name, language=own, server_language=languages[1])

    def sees(channel_id: int) -> bool:
        if channel_id == interaction.channel_id:
            return True
        channel = user.guild.get_channel_or_thread(channel_id)
        # Who is in a private thread is not known without a privileged intent.
        if channel is None or (isinstance(channel, discord.Thread) and channel.is_private()):
            return False
        return channel.permissions_for(user).view_channel

    return Caller(
        user.id,
        user.display_name,
        _Roles(user),
        interaction.permissions.manage_guild,
        sees,
        *languages,
    )

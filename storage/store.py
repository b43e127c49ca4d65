"""One SQLite file. Whoever calls `load` or `commit` holds that server's lock."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Iterable, Mapping, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from itertools import groupby, islice
from pathlib import Path
from typing import Any, Self

import aiosqlite
from msgspec import Struct, json

from rules.documents import Change
from rules.history import Past
from rules.table.room import Usage
from storage import files, inbox, journal, reminders
from storage.backup import Backups
from storage.batches import Batches
from storage.cache import FolderCache
from storage.janitor import PATIENCE_SECONDS, Janitor
from storage.opening import prepare
from storage.reminders import Reminder
from storage.shards import WHOLE, Shards

# About 90 tables in mid-fight. Loading one again costs less than the command that wants it.
CACHE_BYTES = 2 * 2**20
# No JSON holds this character, and joining by it spares escaping every body.
_BETWEEN = "\x1e"
_SETTINGS = """
PRAGMA synchronous = FULL;
-- What is deleted is overwritten, and cannot be read out of the file's free space.
PRAGMA secure_delete = ON;
-- In KiB. The system caches the file already.
PRAGMA cache_size = -256;
-- In pages, for when the janitor falls behind.
PRAGMA wal_autocheckpoint = 4000;
"""


class Repeated(Exception):
    """This interaction has been committed before."""


class _Read(Struct):
    server: int
    folders: dict[str, dict[str, str]]


class Store:
    def __init__(
        self,
        writer: aiosqlite.Connection,
        cursor: aiosqlite.Cursor,
        reader: aiosqlite.Connection,
        chores: aiosqlite.Connection,
        opened: AsyncExitStack,
    ) -> None:
        self._writer = writer
        # Kept for good: freeing one on this thread resets a statement that the other may be using.
        self._cursor = cursor
        # Its own connection, so that a read neither waits for a commit nor sees half of one.
        self._reader = reader
        self._opened = opened
        self._cache = FolderCache(CACHE_BYTES)
        self._reads = Batches(self._read)
        self._writes = Batches(self._write)
        self._writing = asyncio.Lock()
        self._janitor = Janitor(chores, self._writing)
        self._until_prune = 0
        # Message ids by interaction, until the next commit takes them along.
        self._replies: dict[int, int] = {}

    @classmethod
    async def open(cls, path: Path, shards: Shards = WHOLE, backups: Backups | None = None) -> Self:
        async with AsyncExitStack() as stack:
            files.create(path)
            await stack.enter_async_context(files.locked(path))
            connect = aiosqlite.connect(path, isolation_level=None)
            writer = await stack.enter_async_context(connect)
            await prepare(writer, shards, backups or Backups.of(path))
            files.keep_private(path)
            await writer.executescript("PRAGMA journal_mode = WAL")
            await writer.executescript(inbox.SET_UP)
            reader = await stack.enter_async_context(aiosqlite.connect(path))
            connect = aiosqlite.connect(path, isolation_level=None, timeout=PATIENCE_SECONDS)
            chores = await stack.enter_async_context(connect)
            for connection in (writer, reader, chores):
                await connection.executescript(_SETTINGS)
            # While a cursor is open, closing leaves the latest commits in the WAL alone.
            cursor = await stack.enter_async_context(writer.cursor())
            return cls(writer, cursor, reader, chores, stack.pop_all())

    async def close(self) -> None:
        await self._reads.finish()
        await self._writes.finish()
        if self._replies:
            # A full disk must not keep the file from being closed.
            with suppress(sqlite3.OperationalError):
                await self._write([])
        await self._janitor.finish()
        await self._opened.aclose()

    def cached(self, server: int, name: str) -> Mapping[str, str] | None:
        return self._cache.get(server, name)

    async def load(self, server: int, names: Iterable[str]) -> dict[str, Mapping[str, str]]:
        read = _Read(server, {name: {} for name in names})
        await self._reads.add(read)
        for name, folder in read.folders.items():
            self._cache.add(server, name, folder)
        return dict(read.folders)

    async def usage(self, server: int) -> Usage:
        (row,) = await self._reader.execute_fetchall(
            """SELECT coalesce(sum(length(body)), 0),
                count(DISTINCT CASE WHEN folder GLOB 'table/*' THEN folder END),
                count(DISTINCT CASE WHEN folder GLOB 'scene/*' AND key GLOB 'profile/*'
                    THEN folder END)
            FROM document WHERE server = ?""",
            [server],
        )
        return Usage(*row)

    async def recall(self, server: int, channel: int, user: int) -> Past:
        return await journal.recall(self._reader, server, channel, user)

    async def channels(self, server: int) -> list[int]:
        return await journal.channels(self._reader, server)

    async def log(
        self, server: int, channels: Sequence[int], reader: int, since: int
    ) -> list[journal.Line]:
        return await journal.read(self._reader, server, channels, reader, since)

    def note_reply(self, interaction: int, message: int) -> None:
        """Only a link depends on it, so it is not worth a commit of its own."""
        self._replies[interaction] = message

    async def replies(self, interactions: Iterable[int]) -> dict[int, int]:
        wanted = set(interactions)
        unsaved = {id: self._replies[id] for id in wanted & self._replies.keys()}
        return await journal.replies(self._reader, wanted) | unsaved

    async def due_reminders(self, now: float, limit: int) -> list[Reminder]:
        return await reminders.due(self._reader, now, limit)

    async def reminder(self, server: int, channel: int) -> Reminder | None:
        return await reminders.find(self._reader, server, channel)

    async def replace_reminder(self, old: Reminder, new: Reminder | None) -> None:
        async with self.transaction() as db:
            await reminders.replace(db, old, new)

    async def commit(
        self, server: int, changes: Sequence[Change], entry: journal.Entry | None = None
    ) -> None:
        """Returns once it is all on disk. Writes that arrive together share a transaction."""
        done = self._writes.add(inbox.Write(server, changes, entry))
        try:
            await asyncio.shield(done)
        except (Exception, asyncio.CancelledError) as error:
            # A cancelled caller must keep its server's lock until the outcome is known.
            await asyncio.wait([done])
            for change in changes:
                self._cache.forget(server, change.folder)
            if getattr(error, "sqlite_errorname", "") == "SQLITE_CONSTRAINT_UNIQUE":
                raise Repeated from None
            raise
        self._cache.apply(server, changes)

    async def query(self, sql: str, values: Sequence[Any] | Mapping[str, Any] = ()) -> list[Any]:
        return list(await self._reader.execute_fetchall(sql, values))

    async def drop(self, server: int, folders: Sequence[str]) -> None:
        for name in folders:
            self._cache.forget(server, name)
        async with self.transaction() as db:
            await db.executemany(
                "DELETE FROM document WHERE server = ? AND folder = ?",
                [(server, name) for name in folders],
            )

    async def empty_log(self) -> None:
        """The write-ahead log holds pages as they were before something was deleted."""
        await self._janitor.empty_log()

    async def setting(self, name: str) -> str | None:
        rows = await self._reader.execute_fetchall("SELECT value FROM setting WHERE name=?", [name])
        return next((str(row[0]) for row in rows), None)

    async def remember(self, name: str, value: str) -> None:
        async with self.transaction() as db:
            await db.execute("REPLACE INTO setting VALUES (?, ?)", (name, value))

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[aiosqlite.Cursor]:
        async with self._writing:
            try:
                await self._cursor.execute("BEGIN IMMEDIATE")
                yield self._cursor
                await self._writer.commit()
            except BaseException:
                await self._writer.rollback()
                raise

    async def _read(self, reads: Sequence[_Read]) -> None:
        wanted = [(read.server, name) for read in reads for name in read.folders]
        # One row, because the reading thread must win the interpreter back for every row.
        ((places, keys, bodies),) = await self._reader.execute_fetchall(
            """SELECT json_group_array(wanted.key), json_group_array(document.key),
                group_concat(body, ?)
            FROM json_each(?) AS wanted CROSS JOIN document
                ON server = json_extract(value, '$[0]') AND folder = json_extract(value, '$[1]')""",
            (_BETWEEN, json.encode(wanted).decode()),
        )
        folders = [folder for read in reads for folder in read.folders.values()]
        documents = zip(json.decode(keys), bodies.split(_BETWEEN) if bodies else (), strict=True)
        for place, run in groupby(json.decode(places)):
            folders[place].update(islice(documents, len(list(run))))

    async def _write(self, writes: Sequence[inbox.Write]) -> None:
        replies, overdue = dict(self._replies), []
        for write in writes:
            if write.entry:
                self._until_prune -= 1
                if self._until_prune < 0:
                    self._until_prune = journal.PRUNE_EVERY
                    overdue.append(journal.pruning(write.server, write.entry.channel))
        # A statement on its own is a transaction already.
        async with self._writing:
            await inbox.deliver(self._cursor, writes, replies, overdue)
        for interaction in replies:
            del self._replies[interaction]
        self._janitor.notice(writes)

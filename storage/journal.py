"""Each action, with what it changed: for undo, lost replies and repeated events."""

import time
from collections.abc import Iterable, Sequence

import aiosqlite
from msgspec import Struct, json

from rules.documents import Change
from rules.history import Deed, Past
from storage.reminders import Reminder

KEPT_PER_CHANNEL = 2000
KEPT_DAYS = 180
KEPT_PER_SERVER_BYTES = 200 * 2**20
# Pruning rides along with one entry in this many.
PRUNE_EVERY = 100
MAX_EXPORTED = 5000
# What is deleted is overwritten, and everybody's commits wait for that.
_DELETED_AT_ONCE_BYTES = 2**19

_CHANGES = json.Decoder(list[Change])
_LAST = """
    SELECT number, user, command, took_chance, used_gm_rights, changes, said, whispered
    FROM journal WHERE server = ? AND channel = ? AND NOT undone AND {}
    ORDER BY number DESC LIMIT 1
"""
# Trims one channel by count and the oldest rows by age, so its cost has a ceiling.
PRUNER = f"""
CREATE TEMP VIEW pruner (server, channel, kept, since) AS VALUES (0, 0, 0, 0);
CREATE TEMP TRIGGER pruner INSTEAD OF INSERT ON pruner BEGIN
    DELETE FROM journal WHERE server = new.server AND channel = new.channel AND number <= (
        SELECT number FROM journal WHERE server = new.server AND channel = new.channel
        ORDER BY number DESC LIMIT 1 OFFSET new.kept);
    DELETE FROM journal WHERE at < new.since
        AND number IN (SELECT number FROM journal ORDER BY number LIMIT {2 * PRUNE_EVERY});
END;
"""


class Entry(Struct, frozen=True):
    interaction: int
    channel: int
    user: int
    command: str
    took_chance: bool = False
    used_gm_rights: bool = False
    changes: Sequence[Change] = ()
    said: str = ""
    whispered: str = ""
    undoes: int | None = None
    reminders: Sequence[Reminder] = ()

    @property
    def size(self) -> int:
        changed = sum([len(c.before or "") + len(c.after or "") for c in self.changes])
        return changed + len(self.said) + len(self.whispered)

    def row(self, server: int, now: int) -> tuple[object, ...]:
        """The journal's columns, from `interaction` to `undone`."""
        # An undo is not itself undone: the next one goes further back.
        is_undo = self.undoes is not None
        return (
            *(self.interaction, server, self.channel, self.user, now, self.command),
            *(self.took_chance, self.used_gm_rights, None if is_undo else self.changes or None),
            # SQLite's JSON would end the text there.
            *(self.said.replace("\0", ""), self.whispered.replace("\0", ""), is_undo),
        )


class Line(Struct, frozen=True, array_like=True):
    """An entry as one person saw it."""

    number: int
    at: int
    channel: int
    user: int
    command: str
    said: str
    whispered: str


def pruning(server: int, channel: int) -> tuple[int, ...]:
    """A row for `PRUNER`."""
    return server, channel, KEPT_PER_CHANNEL, int(time.time()) - KEPT_DAYS * 86_400


async def surplus(db: aiosqlite.Connection, server: int) -> list[str]:
    """The oldest entries of a server that has too much, in portions for `delete`."""
    rows = await db.execute_fetchall(
        """WITH entry AS MATERIALIZED (
            SELECT number, coalesce(length(changes), 0) + length(said) + length(whispered) AS size
            FROM journal WHERE server = :server)
        SELECT json_group_array(number)
        FROM (SELECT number, sum(size) OVER (ORDER BY number DESC) AS since FROM entry)
        WHERE since > :kept GROUP BY since / :portion ORDER BY since / :portion DESC""",
        {"server": server, "kept": KEPT_PER_SERVER_BYTES, "portion": _DELETED_AT_ONCE_BYTES},
    )
    return [row[0] for row in rows]


async def delete(db: aiosqlite.Connection, portion: str) -> None:
    await db.execute_fetchall(
        "DELETE FROM journal WHERE number IN (SELECT value FROM json_each(?))", [portion]
    )


async def recall(db: aiosqlite.Connection, server: int, channel: int, user: int) -> Past:
    latest = await _last(db, "changes IS NOT NULL", server, channel)
    return Past(latest, await _last(db, "user = ?", server, channel, user))


async def replies(db: aiosqlite.Connection, interactions: Iterable[int]) -> dict[int, int]:
    rows = await db.execute_fetchall(
        "SELECT interaction, message FROM journal"
        " WHERE interaction IN (SELECT value FROM json_each(?)) AND message IS NOT NULL",
        [json.encode(list(interactions)).decode()],
    )
    return {row[0]: row[1] for row in rows}


async def channels(db: aiosqlite.Connection, server: int) -> list[int]:
    """Hops along the index from one channel to the next, and reads none of their entries."""
    rows = await db.execute_fetchall(
        """WITH RECURSIVE hop (id) AS (
            SELECT 0 UNION ALL
            SELECT (SELECT min(channel) FROM journal WHERE server = ? AND channel > hop.id)
            FROM hop WHERE id IS NOT NULL)
        SELECT id FROM hop WHERE id""",
        [server],
    )
    return [row[0] for row in rows]


async def read(
    db: aiosqlite.Connection, server: int, channels: Sequence[int], reader: int, since: int
) -> list[Line]:
    """The latest that the reader saw, oldest first, without what was undone."""
    # One row, because the reading thread must win the interpreter back for every row.
    ((lines,),) = await db.execute_fetchall(
        """SELECT json_group_array(json_array(number, at, channel, user, command, said, whispered))
        FROM (
            SELECT number, at, channel, user, command, said,
                CASE user WHEN :reader THEN whispered ELSE '' END AS whispered
            FROM journal
            WHERE server = :server AND channel IN (SELECT value FROM json_each(:channels))
                AND interaction >= :since AND NOT undone AND (said != '' OR user = :reader)
            ORDER BY number DESC LIMIT :most)""",
        {
            "server": server,
            "channels": json.encode(channels).decode(),
            "reader": reader,
            "since": since,
            "most": MAX_EXPORTED,
        },
    )
    return sorted(json.decode(lines, type=list[Line]), key=lambda line: line.number)


async def _last(db: aiosqlite.Connection, condition: str, *values: int) -> Deed | None:
    for row in await db.execute_fetchall(_LAST.format(condition), values):
        number, user, command, chance, rights, changes, said, whispered = row
        changes = _CHANGES.decode(changes or "[]")
        return Deed(number, user, command, bool(chance), bool(rights), changes, said, whispered)
    return None

"""A whole commit as one statement.

The writing thread must win the interpreter back from the event loop for every statement and row.
So everything goes in as JSON, and a trigger that lasts as long as the connection hands it out.
"""

import time
from collections.abc import Mapping, Sequence

import aiosqlite
from msgspec import Struct, json
from msgspec.structs import astuple

from rules.documents import Change
from storage import journal


class Write(Struct):
    server: int
    changes: Sequence[Change]
    entry: journal.Entry | None


def _items(count: int) -> str:
    return ", ".join(f"json_extract(value, '$[{index}]')" for index in range(count))


SET_UP = f"""
PRAGMA temp_store = MEMORY;
-- Row by row, since `(server, folder, key) IN (…)` would read all of a server's documents.
CREATE TEMP VIEW bin (server, folder, key) AS VALUES (0, '', '');
CREATE TEMP TRIGGER bin INSTEAD OF INSERT ON bin BEGIN
    DELETE FROM document WHERE server = new.server AND folder = new.folder AND key = new.key;
END;

{journal.PRUNER}
CREATE TEMP VIEW inbox (entries, undone, replies, reminders, kept, gone, overdue)
    AS VALUES (0, 0, 0, 0, 0, 0, 0);
CREATE TEMP TRIGGER inbox INSTEAD OF INSERT ON inbox BEGIN
    INSERT INTO journal SELECT NULL, {_items(12)}, NULL FROM json_each(new.entries);
    UPDATE journal SET undone = 1 WHERE number IN (SELECT value FROM json_each(new.undone));
    UPDATE journal SET message = json_extract(new.replies, '$.' || interaction)
        WHERE interaction IN (SELECT CAST(key AS INTEGER) FROM json_each(new.replies));
    -- A scene has one row, for its oldest question.
    INSERT INTO reminder SELECT {_items(5)} FROM json_each(new.reminders) WHERE true
        ON CONFLICT (server, channel)
        DO UPDATE SET since = min(since, excluded.since), due = min(due, excluded.due);
    REPLACE INTO document SELECT {_items(4)} FROM json_each(new.kept);
    INSERT INTO bin SELECT {_items(3)} FROM json_each(new.gone);
    INSERT INTO pruner SELECT {_items(4)} FROM json_each(new.overdue);
END;
"""
# As bytes, which Python would otherwise decode, and encode again for SQLite.
_DELIVER = f"INSERT INTO inbox VALUES ({', '.join(['CAST(? AS TEXT)'] * 7)})"


async def deliver(
    db: aiosqlite.Cursor,
    writes: Sequence[Write],
    replies: Mapping[int, int],
    overdue: Sequence[tuple[int, ...]],
) -> None:
    """`replies` holds message ids by interaction."""
    now = int(time.time())
    entries = [(write.server, write.entry) for write in writes if write.entry]
    rows = [(write.server, c.folder, c.key, c.after) for write in writes for c in write.changes]
    columns = (
        [entry.row(server, now) for server, entry in entries],
        [entry.undoes for _, entry in entries if entry.undoes is not None],
        replies,
        [astuple(reminder) for _, entry in entries for reminder in entry.reminders],
        [row for row in rows if row[3] is not None],
        [row for row in rows if row[3] is None],
        overdue,
    )
    await db.execute(_DELIVER, list(map(json.encode, columns)))

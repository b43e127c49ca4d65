"""A person's documents."""

from collections.abc import Sequence

from msgspec import Raw, Struct, json
from msgspec.structs import replace

from rules.characters.model import PARTS, Character
from rules.creation.model import DRAFT
from rules.documents import Folder
from rules.game import Game, characters_in
from rules.record.model import JOKERS, TALLY, Jokers
from rules.table.model import Seats

# Their last attack may name an NPC who is hidden.
_SHOWN = [part for part in PARTS if part != "doings"]


class Holding(Struct, frozen=True, omit_defaults=True):
    """At one table. Field names are those of the exported file."""

    gm: bool = False
    # Each one's documents, by its name.
    characters: dict[str, dict[str, Raw]] = {}
    # Those of the characters that are the party's, and stay when the person goes.
    vehicles: list[str] = []
    draft: Raw | None = None
    session_tally: Raw | None = None
    jokers: int = 0


def find(game: Game, user: int, tables: Sequence[str]) -> list[Holding]:
    game.docs.need(*tables)
    found = (_at(game.docs.folder(name), user) for name in tables)
    return [holding for holding in found if holding != Holding()]


def owned(table: Folder, user: int) -> list[Character]:
    return [c for c in characters_in(table) if c.profile.owner == user]


def _documents(who: Character) -> dict[str, Raw]:
    found = {part: Raw(body) for part in _SHOWN if (body := who.folder.body(f"{part}/{who.id}"))}
    if who.status.jaded:
        # So may what has frightened them.
        found["status"] = Raw(json.encode(replace(who.status, jaded=[])))
    return found


def _at(table: Folder, user: int) -> Holding:
    characters = {c.name: _documents(c) for c in owned(table, user)}
    kept = {"draft": table.body(f"{DRAFT}{user}"), "session_tally": table.body(f"{TALLY}{user}")}
    return Holding(
        gm=user in table.open("seats", Seats).users,
        characters=characters,
        vehicles=[c.name for c in owned(table, user) if c.is_vehicle],
        jokers=table.open(JOKERS, Jokers).by_player.get(user, 0),
        **{field: Raw(body) for field, body in kept.items() if body},
    )

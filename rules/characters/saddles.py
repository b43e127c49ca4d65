"""Who rides whom, where the mount has a sheet of its own."""

from collections.abc import Iterable

from rules.characters.model import Character
from rules.game import Game

MOUNTED = "mounted"


def mount_of(game: Game, rider: Character) -> Character | None:
    for seat in rider.status.conditions:
        if seat.key == MOUNTED and not seat.own and seat.by in game.characters:
            return game.characters[seat.by]
    return None


def mounts_of(game: Game, riders: Iterable[Character]) -> list[Character]:
    return list({beast: None for rider in riders if (beast := mount_of(game, rider))})


def riders_of(game: Game, beast: Character) -> list[Character]:
    return [who for who in game.characters.values() if mount_of(game, who) is beast]


def ridden(game: Game) -> dict[Character, Character]:
    """Each mount, with the first of its riders who is at the table."""
    found: dict[Character, Character] = {}
    for rider in game.characters.values():
        if rider.status.conditions and (beast := mount_of(game, rider)) and not rider.profile.away:
            found.setdefault(beast, rider)
    return found


def unridden(game: Game, party: list[Character]) -> list[Character]:
    """A party without the mounts that its own members ride."""
    beasts = mounts_of(game, party) if len(party) > 1 else []
    return [c for c in party if c not in beasts] or party

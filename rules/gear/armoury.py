"""A table's own items, beside the starter ones."""

from enum import auto
from typing import TypeVar

from msgspec.structs import asdict, replace

from rules.documents import Document, Folder, copied
from rules.events import Audience, Event
from rules.game import Game
from rules.gear import starter
from rules.gear.model import Item, Weapon
from rules.importing.gear import apply_notes, read_item
from rules.names import clean, closest, completions, fold
from rules.refusal import Reason, Refusal

MAX_STOCK = 2000
MAX_ITEM_TEXT = 500
_FOUND = 25
_D = TypeVar("_D", bound=Document)


class ArmouryReason(Reason):
    UNKNOWN = auto()
    FULL = auto()
    TOO_LONG = auto()


class Stocked(Event, frozen=True):
    items: list[Item]
    unread: list[str]


class Unstocked(Event, frozen=True):
    name: str


class StockShown(Event, frozen=True):
    items: list[Item]
    total: int


ArmouryEvent = Stocked | Unstocked | StockShown


def stock(game: Game) -> "Stock":
    return Stock(game.shelf("armoury"), french=game.language.startswith("fr"))


class Stock:
    def __init__(self, folder: Folder, french: bool = False) -> None:
        self._folder = folder
        self._french = french

    def own(self, name: str) -> Item | None:
        """One that has a starter item's name stands for it in every spelling."""
        for spelling in (name, *starter.names_for(name, self._french)):
            if item := self._folder.get(fold(spelling), Item):
                return item
        return None

    def find(self, name: str) -> Item | None:
        """A copy. The table's own comes before a starter item of the same name."""
        if own := self.own(name):
            return copied(own)
        return starter.find(name, self._french) or self._in_short(name)

    def _in_short(self, name: str) -> Item | None:
        """A sheet's `Carbine` is the armoury's `Carbine (.30)`, if it has no other."""
        keys = self._folder.find(f"{fold(name)} (")
        item = self._folder.get(keys[0], Item) if len(keys) == 1 else None
        return item and copied(item)

    def differs(self, name: str) -> bool:
        """Whether it may mean something else here than at a new table that plays in English."""
        own = self.own(name) or self._in_short(name)
        return bool(own or (self._french and starter.false_friend(name, False)))

    def fill(self, item: Item) -> Item:
        """A bare name gets its numbers from here. Whatever was written beside it stands."""
        numbered = item.shield or (item.weapon and item.weapon.damage)
        stocked = None if numbered else self.find(item.name)
        if stocked is None or (item.armor and not stocked.weapon):
            return item
        if item.armor:
            # A bare `+1` reads as Armor, until the name turns out to be a weapon's.
            item = replace(item, armor=None, notes=f"{item.armor.value:+} {item.notes}".strip())
        filled = _laid_over(stocked, item, Item(""))
        if item.weapon and stocked.weapon:
            filled.weapon = _laid_over(stocked.weapon, item.weapon, Weapon())
            qualities = stocked.weapon.qualities + item.weapon.qualities
            filled.weapon.qualities = list(dict.fromkeys(qualities))
        elif item.notes and stocked.weapon:
            # The `scope` of `Rifle (scope)` was only a note, until there was a weapon to have it.
            filled.notes = ""
            apply_notes(filled, item.notes)
        return filled

    def read(self, text: str) -> Item:
        """The whole text is tried first, since `Colt (.45)` may be a name."""
        own = self._folder.get(fold(text), Item)
        return copied(own) if own else self.fill(_written(text))

    def own_names(self) -> list[str]:
        return [item.name for key in self._folder.find() if (item := self._folder.get(key, Item))]

    def names(self) -> list[str]:
        names = [*self.own_names(), *(item.name for item in starter.STARTER)]
        return list({fold(name): name for name in names}.values())

    def spellings(self) -> list[str]:
        return [*self.names(), *starter.FRENCH.values()]


def _laid_over(under: _D, over: _D, blank: _D) -> _D:
    written = {key: value for key, value in asdict(over).items() if value != getattr(blank, key)}
    return replace(under, **written)


def _written(text: str) -> Item:
    if len(text) > MAX_ITEM_TEXT:
        raise Refusal(ArmouryReason.TOO_LONG, limit=MAX_ITEM_TEXT)
    item = read_item(text)
    item.name = clean(item.name)
    return item


def define(game: Game, text: str) -> None:
    define_all(game, [_written(text)], [])


def define_all(game: Game, items: list[Item], unread: list[str]) -> None:
    game.require_gm()
    folder = game.shelf("armoury")
    # `Long sword (AP 2)`, or a row of a price list, must not hide the sword's other numbers.
    shelf = stock(game)
    items = [item if starter.is_shorthand(item.name) else shelf.fill(item) for item in items]
    for item in items:
        folder.put(fold(item.name), item)
    if len(folder.find()) > MAX_STOCK:
        raise Refusal(ArmouryReason.FULL, limit=MAX_STOCK)
    game.tell(Stocked(items, unread))


def forget(game: Game, name: str) -> None:
    game.require_gm()
    folder = game.shelf("armoury")
    item = folder.get(fold(name), Item)
    if item is None:
        suggestions = closest(name, Stock(folder).own_names())
        raise Refusal(ArmouryReason.UNKNOWN, text=name, suggestions=suggestions)
    folder.put(fold(name), None)
    game.tell(Unstocked(item.name))


def search(game: Game, text: str = "") -> None:
    shelf = stock(game)
    names = shelf.names()
    found = (shelf.find(name) for name in completions(text, names, _FOUND))
    game.tell(StockShown(list(filter(None, found)), len(names)), Audience.CALLER)

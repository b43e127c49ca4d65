"""Gear changes hands."""

from enum import auto

from rules.catalogue import FEATURES
from rules.catalogue.entry import key_of
from rules.characters import lookup
from rules.characters.model import Character
from rules.characters.sheets import MAX_ENTRIES, audience
from rules.documents import copied
from rules.events import AboutSeveral
from rules.game import Game
from rules.gear import armoury, burden, starter
from rules.gear.model import Item, Quality
from rules.importing.filling import MAX_AMOUNT
from rules.names import closest, fold
from rules.refusal import Reason, Refusal

MAX_COUNT = 100_000
_LIKE_A_SLIP = 80


class GearReason(Reason):
    NOT_CARRIED = auto()
    WHICH = auto()
    BAD_COUNT = auto()
    TOO_MANY = auto()
    CANNOT_AFFORD = auto()
    NO_PRICE = auto()
    TOO_RICH = auto()


class GearAdded(AboutSeveral, frozen=True):
    item: Item
    paid: float
    # For an item that got no numbers, the armoury's names that look like it.
    like: list[str] | None


class GearRemoved(AboutSeveral, frozen=True):
    name: str
    count: int
    left: int


class GearReadied(AboutSeveral, frozen=True):
    name: str
    ready: bool


class MoneyChanged(AboutSeveral, frozen=True):
    change: float


GearEvent = GearAdded | GearRemoved | GearReadied | MoneyChanged


def carried(who: Character, text: str, among: list[Item] | None = None) -> Item:
    """By its whole name, by a part that fits only one, or by its notes."""
    items, wanted = who.sheet.gear if among is None else among, fold(text)
    found = [item for item in items if fold(item.name) == wanted][:1]
    found = found or [item for item in items if wanted and wanted in fold(item.name)]
    found = found or [item for item in items if wanted and wanted == _french(item)][:1]
    found = found or [item for item in items if wanted and wanted in _french(item)]
    found = found or [i for i in items if wanted and wanted in fold(f"{i.name} ({i.notes})")][:1]
    if len(found) > 1:
        raise Refusal(GearReason.WHICH, text=text, names=[item.name for item in found])
    if not found:
        suggestions = closest(text, (item.name for item in items))
        raise Refusal(GearReason.NOT_CARRIED, name=who.name, text=text, suggestions=suggestions)
    return found[0]


def to_make(who: Character, text: str, ready: bool) -> Item:
    """Of two with one name, the one that is not so yet."""
    item = carried(who, text)
    twins = (other for other in who.sheet.gear if fold(other.name) == fold(item.name))
    return next((twin for twin in twins if twin.ready != ready), item)


def _french(item: Item) -> str:
    """What a French table is shown for starter gear and natural weapons."""
    ability = FEATURES.get(key_of(item.name))
    return fold(starter.FRENCH.get(item.name) or (ability.french if ability else ""))


def take_up(had: list[Item], brought: list[Item]) -> None:
    """A list of gear does not say what is in hand, so take its first weapon."""
    busy = any(item.ready for item in filter(_is_wielded, had))
    for item in filter(_is_wielded, brought):
        item.ready, busy = not busy, True


def add(
    game: Game, text: str, who: str | None = None, count: int | None = None, buy: bool = False
) -> None:
    characters, stock = lookup.controlled(game, who), armoury.stock(game)
    item = stock.read(text)
    item.count = item.count if count is None else _counted(count)
    if buy and not item.cost:
        raise Refusal(GearReason.NO_PRICE, text=item.name)
    for character in characters:
        price = burden.price(character, item) * item.count if buy else 0
        _pay(character, price)
        _give(character, item)
    like = None
    if item == Item(item.name, item.count) and not stock.find(item.name):
        like = closest(item.name, stock.spellings(), cutoff=_LIKE_A_SLIP, whole=True)
    game.tell(GearAdded(characters, item, price, like), audience(characters))


def remove(game: Game, text: str, who: str | None = None, count: int = 1) -> None:
    characters = lookup.controlled(game, who)
    for character in characters:
        item = carried(character, text)
        gone = min(item.count, _counted(count))
        item.count -= gone
        if item.count < 1:
            character.sheet.gear.remove(item)
    game.tell(GearRemoved(characters, item.name, gone, item.count), audience(characters))


def set_ready(game: Game, text: str, who: str | None, ready: bool) -> None:
    characters = lookup.controlled(game, who)
    for character in characters:
        item = to_make(character, text, ready)
        item.ready = ready
    game.tell(GearReadied(characters, item.name, ready), audience(characters))


def swing(game: Game, who: Character, item: Item) -> None:
    """Where it or what they hold takes both hands, using it means swapping the two."""
    if item.ready or not _is_wielded(item) or not any(item is own for own in who.sheet.gear):
        return
    held = [other for other in who.sheet.gear if other.ready and _is_wielded(other)]
    if any(map(burden.takes_both_hands, (item, *held))):
        for other in held:
            other.ready = False
        item.ready = True
        game.tell(GearReadied([who], item.name, True), audience([who]))


def change_money(game: Game, amount: float, who: str | None = None) -> None:
    characters = lookup.controlled(game, who)
    for character in characters:
        _pay(character, -amount)
    game.tell(MoneyChanged(characters, amount), audience(characters))


def _give(who: Character, item: Item) -> None:
    """Leaves `item.ready` as it stands on their sheet."""
    gear = who.sheet.gear
    if who.sheet.spared and (item.armor or item.shield):
        # A printed Pace made no allowance for what comes later.
        who.sheet.spared = min(who.sheet.spared, burden.shortfall(who))
    if same := next((had for had in gear if _alike(had, item)), None):
        same.count, item.ready = _counted(same.count + item.count), same.ready
        return
    if len(gear) >= MAX_ENTRIES:
        raise Refusal(GearReason.TOO_MANY, limit=MAX_ENTRIES)
    item.ready = True
    take_up(gear, [item])
    gear.append(copied(item))


def _is_wielded(item: Item) -> bool:
    return item.weapon is not None and Quality.NATURAL not in item.weapon.qualities


def _pay(who: Character, price: float) -> None:
    left = who.sheet.money - price
    if not abs(left) <= MAX_AMOUNT:
        raise Refusal(GearReason.TOO_RICH)
    if price > 0 > round(left, 2):
        raise Refusal(GearReason.CANNOT_AFFORD, name=who.name, short=float(-left))
    who.sheet.money = round(left, 2) or 0


def _counted(count: int) -> int:
    if not 1 <= count <= MAX_COUNT:
        raise Refusal(GearReason.BAD_COUNT, limit=MAX_COUNT)
    return count


def _alike(had: Item, new: Item) -> bool:
    """A bare name is one more of the same, and a price may differ."""
    if (fold(had.name), had.weapon, had.armor, had.shield) != (
        fold(new.name),
        new.weapon,
        new.armor,
        new.shield,
    ):
        return False
    weighs_alike = had.weight == new.weight or not (had.weight and new.weight)
    return weighs_alike and (fold(had.notes) == fold(new.notes) or new == Item(new.name, new.count))

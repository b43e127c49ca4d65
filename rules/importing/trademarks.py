"""A weapon's printed bonus may be that of its owner's Trademark Weapon Edge."""

from rules.characters.model import subjects, words_of
from rules.characters.sheet import Feature, Sheet
from rules.gear import starter
from rules.gear.model import Item

# The better first, since it replaces the other.
_BONUSES = {"improved-trademark-weapon": 2, "trademark-weapon": 1}


def count_once(sheet: Sheet) -> None:
    """Takes the Edge's bonus out of the weapons that hold it, since the sheet adds it."""
    edges = [edge for edge in sheet.features if edge.key in _BONUSES]
    left = list(sheet.gear) if edges else []
    for edge in sorted(edges, key=lambda edge: -_BONUSES[edge.key]):
        bonus = _BONUSES[edge.key]
        for item in _holding(edge, bonus, left):
            assert item.weapon
            left.remove(item)
            edge.detail = edge.detail or item.name
            item.weapon.to_hit -= bonus
            if item.weapon.parry - bonus >= _own_parry(item):
                item.weapon.parry -= bonus


def _holding(edge: Feature, bonus: int, gear: list[Item]) -> list[Item]:
    surer = [item for item in gear if item.weapon and item.weapon.to_hit >= bonus]
    if edge.detail:
        return [item for item in surer if not words_of(item.name).isdisjoint(subjects(edge.detail))]
    # An Edge that names no weapon is known by its two bonuses.
    both = [item for item in surer if item.weapon and item.weapon.parry >= bonus]
    return both if len(both) == 1 else []


def _own_parry(item: Item) -> int:
    stocked = starter.find(item.name)
    return stocked.weapon.parry if stocked and stocked.weapon else 0

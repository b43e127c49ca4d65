"""A weapon's printed bonus may be that of its owner's Trademark Weapon Edge."""

import re

from rules.catalogue.entry import key_of
from rules.characters.model import subject, subjects, words_of
from rules.characters.sheet import Feature, Sheet
from rules.gear import starter
from rules.gear.model import Item

# The better first, since it replaces the other.
_BONUSES = {"improved-trademark-weapon": 2, "trademark-weapon": 1}
_NICKNAMED = re.compile(r"([^“\"]+?) ?[“\"]([^“”\"]+)[”\"]")


def count_once(sheet: Sheet) -> None:
    """Takes the Edge's bonus out of the weapons that hold it, since the sheet adds it."""
    edges = [edge for edge in sheet.features if edge.key in _BONUSES]
    left = list(sheet.gear) if edges else []
    for edge in sorted(edges, key=lambda edge: -_BONUSES[edge.key]):
        bonus = _BONUSES[edge.key]
        edge.detail = _as_listed(edge.detail, sheet.gear)
        for item in _holding(edge, bonus, left):
            assert item.weapon
            left.remove(item)
            edge.detail = edge.detail or item.name
            item.weapon.to_hit -= bonus
            if item.weapon.parry - bonus >= _own_parry(item):
                item.weapon.parry -= bonus


def _as_listed(detail: str, gear: list[Item]) -> str:
    """`Sabre “Wasp”` may be among the gear by either of its names."""
    found = _NICKNAMED.fullmatch(detail)
    listed = {word for item in gear for word in words_of(item.name)} if found else set()
    names = (detail, found[2], found[1]) if found else ()
    return next((name for name in names if subject(name) in listed), detail)


def _holding(edge: Feature, bonus: int, gear: list[Item]) -> list[Item]:
    surer = [item for item in gear if item.weapon and item.weapon.to_hit >= bonus]
    if edge.detail:
        return [item for item in surer if not words_of(item.name).isdisjoint(subjects(edge.detail))]
    # An Edge that names no weapon is known by its two bonuses.
    both = [item for item in surer if item.weapon and item.weapon.parry >= bonus]
    return both if len(both) == 1 else []


def _own_parry(item: Item) -> int:
    stocked = filter(None, map(starter.find, [item.name, *key_of(item.name).split("-")]))
    return next((each.weapon.parry for each in stocked if each.weapon), 0)

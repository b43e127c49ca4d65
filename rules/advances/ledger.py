"""Counting Advances, and writing one on a sheet or taking it off."""

from msgspec.structs import replace

from rules.characters.sheet import Advance, Feature, Rank, Sheet
from rules.documents import copied
from rules.names import fold
from rules.traits import ATTRIBUTES, TraitDie

MAX_ADVANCES = 100
_D4 = TraitDie(4)


def spent(sheet: Sheet) -> int:
    """A Rank that was typed or imported with no count stands for its least."""
    count = sheet.advances if Rank.after(sheet.advances) is sheet.rank else sheet.rank.least
    return max(count - sheet.unspent, sum(advance.cost for advance in sheet.history))


def earned(sheet: Sheet) -> int:
    return spent(sheet) + sheet.unspent


def set_counts(sheet: Sheet, used: int, unspent: int) -> None:
    sheet.advances, sheet.unspent = used + unspent, unspent
    sheet.rank = Rank.after(sheet.advances)


def numbered(sheet: Sheet) -> list[tuple[int, Advance]]:
    """The history, each with the number of the first Advance that it used."""
    number, found = spent(sheet) + 1, []
    for advance in reversed(sheet.history):
        number -= advance.cost
        found.append((number, advance))
    return found[::-1]


def natural(die: TraitDie) -> TraitDie:
    """Without what Edges and Hindrances add."""
    return TraitDie(die.sides, die.plus - die.held)


def next_die(sheet: Sheet, trait: str) -> TraitDie:
    return natural(sheet.traits[trait]).stepped(1) if trait in sheet.traits else _D4


def apply(sheet: Sheet, advance: Advance) -> None:
    set_counts(sheet, spent(sheet) + advance.cost, sheet.unspent - advance.cost)
    sheet.own_skills |= advance.own_skills
    for trait in advance.raised:
        _write(sheet, trait, next_die(sheet, trait))
    for skill, uses in advance.uses.items():
        sheet.specializations.setdefault(skill, []).extend(uses)
    _swap(sheet, advance.removed, advance.added, advance.place)
    sheet.powers += advance.powers
    sheet.history.append(advance)


def rewind(sheet: Sheet) -> Advance:
    """Takes back the last one, and leaves whatever has been edited since."""
    used, advance = spent(sheet), sheet.history.pop()
    set_counts(sheet, used - advance.cost, sheet.unspent + advance.cost)
    for trait in advance.raised.keys() & sheet.traits.keys():
        die = natural(sheet.traits[trait])
        if die.steps < advance.raised[trait].steps:
            continue
        if die.steps > 0:
            _write(sheet, trait, die.stepped(-1))
        elif trait not in ATTRIBUTES:
            del sheet.traits[trait]
            sheet.own_skills.pop(trait, None)
        elif advance.raised[trait] == _D4:
            _write(sheet, trait, TraitDie(4, -1))
    for skill, uses in advance.uses.items():
        if kept := [use for use in sheet.specializations.pop(skill, ()) if use not in uses]:
            sheet.specializations[skill] = kept
    _swap(sheet, advance.added, advance.removed, advance.place)
    for power in advance.powers:
        # It may have been given a Trapping since.
        like = [p for p in sheet.powers if p == power or p.startswith(f"{power} (")]
        if like:
            sheet.powers.remove(power if power in like else like[-1])
    return advance


def _write(sheet: Sheet, trait: str, die: TraitDie) -> None:
    held = sheet.traits[trait].held if trait in sheet.traits else 0
    sheet.traits[trait] = replace(die, plus=die.plus + held, held=held)


def _swap(sheet: Sheet, out: list[Feature], into: list[Feature], place: int) -> None:
    for feature in out:
        same = [
            index
            for index, held in enumerate(sheet.features)
            if held.key == feature.key and fold(held.detail) == fold(feature.detail)
        ]
        if same:
            del sheet.features[place if place in same else same[-1]]
    sheet.features[place:place] = map(copied, into)

"""Tables, rewritten as the lines that a book would print."""

import re
from itertools import zip_longest

from rules.importing.features import SEVERITY
from rules.importing.lists import by_word, is_nothing, word_set
from rules.importing.statblock.labels import NUMBERS, Label, label_of
from rules.importing.statblock.markup import BOLD_LINE
from rules.names import fold

RULE = re.compile(r"[-=_*~—–|:+ ]{3,}")
VALUE = re.compile(
    r"[dD]\d\d?(?: ?[-+−–] ?\d\d?)?(?: ?\(A\))?"
    r"|[-+−–]?\d\d?(?:\[\+?\d\])?(?: ?\([-+−–]?\w+\)|[\"”″])?"
)
_RANGES = re.compile(r"\d+ ?/ ?\d+ ?/ ?\d+")
_DAMAGE = word_set("damage dmg degats")
_DIE = word_set("die dice de rating")
# What these columns hold is clear without their heading.
_SELF_EVIDENT = word_set("notes note special properties")
_REMARKS = _SELF_EVIDENT | word_set("history calculation formula")
_NAME = word_set("name nom")
_OF_POWERS = frozenset({"pp", "power points", "trapping", "trappings"})
_DESCRIBING = _SELF_EVIDENT | word_set("description effect effects effet summary")
_VALUE_WORDS = word_set("value valeur total")
_ARMOR_VALUE = _VALUE_WORDS | word_set("bonus protection rating")
_COVERED = word_set("location locations covers coverage localisation")
# By the heading of its first column, the label of a table that is a list.
_LISTED = by_word(
    {
        "Edges": "edge atout",
        "Hindrances": "hindrance handicap",
        "Gear": "item objet armor armour armure",
        "Powers": "power pouvoir",
    }
)
# Only as the headings of a table are these sure to be totals.
_SHORT = by_word({"Allure": "all", "Parry": "par", "Toughness": "res tou tgh"})
MAX_ROW = 6000


def without_tables(rows: list[str]) -> list[str]:
    """A row of names above a row of values becomes pairs, and `| Pace | 6 |` is `Pace: 6`."""
    flat: list[str] = []
    above: list[str] = []
    columns: list[str] = []
    for row, following in zip(rows, [*rows[1:], ""], strict=True):
        if "|" not in row:
            above, columns = [], []
            valued = flat and len(row) < 60 and row[:1] in "dD123456789"
            values = VALUE.findall(row) if valued else []
            only_values = len(values) > 1 and is_nothing(VALUE.sub("", row))
            names = _names_in(flat[-1]) if only_values else []
            if len(names) == len(values) and (len(names) > 2 or _are_totals(names)):
                flat[-1] = _paired(names, values)
            else:
                flat.append(row)
        elif not RULE.fullmatch(row := row.lstrip("> ")):
            cells = [cell.strip() for cell in row[:MAX_ROW].strip(f" |>{BOLD_LINE}").split("|")]
            filled = list(filter(None, cells))
            headings = set() if above else {fold(cell) for cell in cells[1:]}
            if headings & _DAMAGE:
                columns = cells
                flat.append("Weapons:")
            elif headings & _DIE:
                columns = cells
                flat += ["Skills:"] if label_of(cells[0]) is Label.SKILLS else []
            elif fold(cells[0]) in _NAME and headings & _OF_POWERS:
                columns = ["Power", *cells[1:]]
                flat.append("Powers:")
            elif fold(cells[0]) in _NAME and headings and headings <= _DESCRIBING:
                columns = cells
            elif len(cells) > 1 and headings and _is_heading(cells, following):
                columns = cells
                flat += [f"{label}:"] if (label := _LISTED.get(fold(cells[0]))) else []
            elif columns:
                flat.append(_by_column(columns, cells))
            elif filled and len(filled) == len(above) and all(map(VALUE.fullmatch, filled)):
                flat[-1] = _paired(above, filled)
            else:
                flat.append(_as_text(filled) if row.startswith("|") else "; ".join(filled))
            above = filled
    return flat


def _is_heading(cells: list[str], following: str) -> bool:
    """`| Edge | Effect |` and `| Stat | Value | Notes |`, over the rule of a Markdown table."""
    valued = len(cells) == 3 and fold(cells[1]) in _VALUE_WORDS and fold(cells[2]) in _REMARKS
    listing = fold(cells[0]) in _LISTED and not any(map(VALUE.fullmatch, cells))
    return (valued or listing) and bool(RULE.fullmatch(following.lstrip("> ")))


def _by_column(columns: list[str], cells: list[str]) -> str:
    """A row under headings that make it a weapon, an entry of a list, or one or more Traits."""
    if _DAMAGE.isdisjoint(map(fold, columns)):
        if fold(columns[0]) in _LISTED:
            severity = [f"({cell})" for cell in cells[1:] if fold(cell) in SEVERITY]
            if _LISTED[fold(columns[0])] == "Gear" and (worn := _protection(columns, cells)):
                return f"• {cells[0]} ({worn})"
            return " ".join(["•", cells[0], *severity])
        if fold(columns[0]) in _NAME and _DESCRIBING.issuperset(map(fold, columns[1:])):
            return f"• {cells[0]}: {' '.join(cells[1:])}".strip(": ")
        if _DIE.isdisjoint(map(fold, columns)):
            return _as_text(cells[:2])
        pairs = zip(columns[1:], cells, cells[1:], strict=False)
        return "; ".join(f"{name}: {die}" for column, name, die in pairs if fold(column) in _DIE)
    facts = [
        cell if fold(column) in _SELF_EVIDENT or _RANGES.fullmatch(cell) else f"{column} {cell}"
        for column, cell in zip_longest(columns[1:], cells[1:], fillvalue="")
        if not (is_nothing(cell) or fold(cell) == "melee")
    ]
    return f"• {cells[0]} ({', '.join(facts)})"


def _protection(columns: list[str], cells: list[str]) -> str:
    """In a table of armor, the columns for its value and for what it covers."""
    is_armor = label_of(columns[0]) is Label.ARMOR
    facts = []
    for column, cell in zip(map(fold, columns[1:]), cells[1:], strict=False):
        if label_of(column) is Label.ARMOR or (is_armor and column in _ARMOR_VALUE):
            facts += [] if is_nothing(cell) else [f"Armor {cell}"]
        elif column in _COVERED and not is_nothing(cell):
            facts.append(cell)
    return ", ".join(facts)


def _names_in(row: str) -> list[str]:
    names = row.lstrip(BOLD_LINE).replace(":", " ").split()
    return names if all(map(str.isalpha, names)) else []


def _are_totals(names: list[str]) -> bool:
    return bool(names) and all(label_of(_SHORT.get(fold(n), n)) in NUMBERS for n in names)


def _paired(names: list[str], values: list[str]) -> str:
    if _are_totals(names):
        names = [_SHORT.get(fold(name), name) for name in names]
    return "; ".join(f"{name}: {value}" for name, value in zip(names, values, strict=True))


def _as_text(cells: list[str]) -> str:
    if len(cells) < 2 or ":" in cells[0].rstrip(":") or VALUE.search(cells[0]):
        return "; ".join(cells)
    if len(cells) % 2 == 0 and all(map(VALUE.fullmatch, cells[1::2])):
        return _paired([name.rstrip(":") for name in cells[::2]], cells[1::2])
    return f"{cells[0].rstrip(':')}: {', '.join(cells[1:])}"

"""A table's own armoury, as a spreadsheet saves it."""

import csv
import io
import re
from collections.abc import Callable, Iterator
from enum import auto
from itertools import islice

from rules.catalogue.entry import key_of
from rules.gear.model import Item
from rules.importing.files import read_text
from rules.importing.filling import MAX_AMOUNT, shortlist
from rules.importing.gear import apply_notes
from rules.importing.gear.facts import read_clause
from rules.importing.lists import is_nothing, split_brackets
from rules.importing.loose import shown, tidy
from rules.importing.spreadsheet import AmbiguousNumber, decimal_mark, is_date, is_unit, read_number
from rules.importing.statblock.markup import plain
from rules.names import MAX_NAME, fold
from rules.refusal import Reason, Refusal

MAX_ITEMS = 1000
TOTALS = ("total", "totals")
_MAX_LINES = 10 * MAX_ITEMS
_MAX_COLUMNS = 100
_MAX_CELL = 600
_MAX_TITLE_ROWS = 50
_POUNDS_A_KILO = 2
_PLAINLY_HEADINGS = 3

# The likeliest first: beside Name, a column called Type is something else.
_NAMES = (
    *("name", "nom", "item-name", "weapon-name", "item", "objet", "article"),
    *("weapon", "arme", "gear", "equipement", "type"),
)
# Each column, the label that makes a stat block's clause of its cell, and its other headings.
_COLUMNS = {
    "damage": ("Damage", "dmg degats dommages"),
    "range": ("", "ranges rng portee"),
    "ap": ("AP", "pa armor-piercing armour-piercing penetration-darmure"),
    "rof": ("RoF", "rate-of-fire cdt cadence cadence-de-tir"),
    "shots": ("Shots", "ammo coups munitions tirs"),
    "reload": ("Reload", "rechargement recharge"),
    "reach": ("Reach", "allonge"),
    "blast": ("", "template gabarit"),
    "parry": ("Parry", "parade"),
    "cover": ("Cover", "couvert couverture"),
    "armor": ("Armor", "armour armure protection"),
    "locations": ("", "location covers localisation localisations zones"),
    "min-str": ("Min Str", "min-strength minimum-strength for-min force-min force-minimum"),
    "weight": ("", "wt poids"),
    "cost": ("", "price prix cout"),
    "notes": ("", "note special properties qualities remarques proprietes"),
}
_HEADINGS = {
    heading.replace("-", ""): column
    for column, (_label, others) in _COLUMNS.items()
    for heading in (column, *others.split())
}
_NO_RULE = re.compile(r"[-+]?0|melee|touch|contact|corps a corps|cac")
_FOOTNOTED = re.compile(r"(.*\d) ?([*†‡]+|\([a-z]{1,3}\))")
_NOTES_ROW = re.compile(r"notes? ?:", re.IGNORECASE)

_Row = tuple[int, list[str]]


class CsvReason(Reason):
    NO_HEADER = auto()
    NO_ITEMS = auto()
    # With `limit`.
    TOO_MANY = auto()
    # With `line`.
    BAD_QUOTES = auto()
    NO_NAME = auto()
    # With `line` and `value`.
    EXTRA_CELL = auto()
    # With `line`, `column` and `value`.
    SAME_COLUMN = auto()
    SAME_NAME = auto()
    DATE = auto()
    AMBIGUOUS_NUMBER = auto()


def read_csv(data: bytes) -> tuple[list[Item], list[str]]:
    """The items, and the columns, rows and cells that were not understood."""
    rows, decimal = read_rows(read_text(data), _as_header)
    table = _Table(decimal)
    for line, cells in rows:
        table.add(line, cells)
    if not table.items:
        raise Refusal(CsvReason.NO_ITEMS)
    return list(table.items.values()), shortlist(table.unread)


def read_rows(text: str, is_header: Callable[[list[str]], object]) -> tuple[list[_Row], str]:
    """The rows from the first headings down, and the mark that their decimals have."""
    # A spreadsheet may save every empty row below the table.
    text = text.rstrip().removesuffix("```").rstrip(",;\t\r\n ")
    line, delimiter = _find_header(text, is_header)
    if delimiter == "|":
        text = plain(text)
    rows = [row for row in _rows(text, delimiter, strict=True) if row[0] >= line]
    # With commas between the cells, the spreadsheet's own decimals have points.
    decimal = decimal_mark(
        (c for _line, cells in rows for c in cells), "." if delimiter == "," else ""
    )
    return rows, decimal


def by_column(columns: list[str | None], cells: list[str], line: int) -> dict[str | None, str]:
    """The cells of a row that say something."""
    # Most often a comma with no quotes, which has moved every later cell along.
    if extra := next(filter(None, cells[len(columns) :]), None):
        raise Refusal(CsvReason.EXTRA_CELL, line=line, value=shown(extra))
    return {c: cell for c, cell in zip(columns, cells, strict=False) if not is_nothing(cell)}


def _rows(text: str, delimiter: str, strict: bool) -> Iterator[_Row]:
    """Those that are not blank, with the line that each starts on."""
    lines = io.StringIO(text, newline=None)
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=strict)
    line = 1
    try:
        for cells in reader:
            if line > _MAX_LINES:
                raise Refusal(CsvReason.TOO_MANY, limit=MAX_ITEMS)
            if any(map(str.strip, cells)):
                yield line, [tidy(cell, _MAX_CELL) for cell in cells[:_MAX_COLUMNS]]
            line = reader.line_num + 1
    except csv.Error:
        if strict:
            raise Refusal(CsvReason.BAD_QUOTES, line=line) from None


def _find_header(text: str, is_header: Callable[[list[str]], object]) -> tuple[int, str]:
    found = [
        (line, delimiter)
        for delimiter in ",;\t|"
        for line, cells in islice(_rows(text, delimiter, strict=False), _MAX_TITLE_ROWS)
        if is_header(cells)
    ]
    if not found:
        raise Refusal(CsvReason.NO_HEADER)
    return min(found)


def _as_header(cells: list[str]) -> list[str | None] | None:
    """Each cell's column, if the row is headings: one for the name and at least one more."""
    keys = [key_of(cell.partition("(")[0].removesuffix("kg").removesuffix("lbs")) for cell in cells]
    name = next((name for name in _NAMES if name in keys), None)
    columns = ["name" if key == name else _HEADINGS.get(key.replace("-", "")) for key in keys]
    if name is None and columns[0] is None and len(set(columns) - {None}) >= _PLAINLY_HEADINGS:
        # A book heads its names with their kind, as `Pistols`, or with nothing.
        name = columns[next(at for at, column in enumerate(columns) if column) - 1] = "name"
    # A row of data may well hold `Weapon` and `Special`, but has numbers too.
    numbers = any(key[:1].isdigit() for key in keys) and len(set(columns) - {None}) < 4
    return columns if name and set(columns) - {"name", None} and not numbers else None


class _Table:
    def __init__(self, decimal: str) -> None:
        self.items: dict[str, Item] = {}
        self.unread: list[str] = []
        self._decimal = decimal
        self._columns: list[str | None] = []
        self._headings: dict[str | None, str] = {}
        self._line = 0

    def add(self, line: int, cells: list[str]) -> None:
        self._line = line
        filled = [cell for cell in cells if cell]
        if columns := _as_header(cells):
            # Weapons and armor may each have a table of their own, one under the other.
            self._start(columns, cells)
        elif len(filled) == 1 and self.items and _NOTES_ROW.match(filled[0]):
            apply_notes(next(reversed(self.items.values())), filled[0].partition(":")[2])
        elif len(filled) == 1 or fold(filled[0]) in TOTALS:
            # A section's heading, unless it is an item that was never filled in.
            self.unread.append(f"{line}: {filled[0]}")
        elif not all(map(is_nothing, filled)):
            self._add_item(cells)

    def _start(self, columns: list[str | None], headings: list[str]) -> None:
        self._columns, self._headings = columns, {}
        for column, heading in zip(columns, headings, strict=True):
            if column is None:
                self.unread += filter(None, [heading])
            elif column in self._headings:
                raise self._refusal(CsvReason.SAME_COLUMN, column, heading)
            else:
                self._headings[column] = heading

    def _add_item(self, cells: list[str]) -> None:
        row = by_column(self._columns, cells, self._line)
        if "name" not in row and all(is_nothing(cell) or is_unit(cell) for cell in cells):
            # Under the headings, a row may give their units.
            for column in row:
                self._headings[column] = f"{self._headings.get(column, '')} ({row[column]})"
            return
        if "name" not in row:
            raise Refusal(CsvReason.NO_NAME, line=self._line)
        item = Item(tidy(row["name"], MAX_NAME))
        item.weight, item.cost = self._amount(row, "weight"), self._amount(row, "cost")
        rules = [c for c in _COLUMNS if c in row and c not in ("weight", "cost", "notes")]
        clauses = [self._clause(column, row[column]) for column in rules]
        if "armor" in row and "locations" not in row:
            clauses += _locations_in(item.name)
        apply_notes(item, ", ".join(filter(None, [*clauses, row.get("notes")])))
        if self.items.setdefault(fold(item.name), item) != item:
            raise self._refusal(CsvReason.SAME_NAME, "name", item.name)
        if len(self.items) > MAX_ITEMS:
            raise Refusal(CsvReason.TOO_MANY, limit=MAX_ITEMS)

    def _clause(self, column: str, cell: str) -> str:
        if column in ("range", "rof", "shots") and is_date(cell):
            raise self._refusal(CsvReason.DATE, column, cell)
        # An apostrophe is how a spreadsheet is told to leave a cell alone.
        text = re.sub(r"(?<=\d)[.,]0+$", "", fold(cell).removeprefix("'"))
        # Armor's star is a rule. Beside any other footnote, the number holds.
        marked = None if column == "armor" else _FOOTNOTED.fullmatch(text)
        text = marked[1] if marked else text
        if _NO_RULE.fullmatch(text):
            return ""
        if column == "locations":
            text = "whole body" if text in ("all", "tout") else re.sub("[,;+]", "/", text)
        elif column in ("parry", "cover"):
            # An accountant's minus.
            text = re.sub(r"^\((\d)\)$", r"-\1", text)
        elif column == "min-str" and text.isdigit():
            text = f"d{text}"
        clause = f"{_COLUMNS[column][0]} {text}".strip()
        understood = read_clause(clause).whole
        if marked or not understood:
            self._skip(column, cell)
        return clause if understood else ""

    def _amount(self, row: dict[str | None, str], column: str) -> float:
        if (cell := row.get(column)) is None:
            return 0
        try:
            amount = read_number(cell, self._decimal, price=column == "cost")
        except AmbiguousNumber:
            raise self._refusal(CsvReason.AMBIGUOUS_NUMBER, column, cell) from None
        if amount is None and is_date(cell):
            raise self._refusal(CsvReason.DATE, column, cell)
        if amount and "kg" in fold(cell + self._headings[column]) and "lb" not in fold(cell):
            amount *= _POUNDS_A_KILO
        if amount is None or amount > MAX_AMOUNT:
            self._skip(column, cell)
            return 0
        return amount

    def _skip(self, column: str, cell: str) -> None:
        self.unread.append(f"{self._line}, {self._headings[column]}: {cell}")

    def _refusal(self, reason: CsvReason, column: str, cell: str) -> Refusal:
        heading = shown(self._headings[column])
        return Refusal(reason, line=self._line, column=heading, value=shown(cell))


def _locations_in(name: str) -> list[str]:
    """The rulebook's tables write `Jacket (torso, arms)`."""
    clauses = (inside.replace(",", "/") for inside in split_brackets(name)[1])
    return [c for c in clauses if {field for field, _ in read_clause(c).facts} == {"covers"}]

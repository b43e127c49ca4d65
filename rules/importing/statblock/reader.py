"""From text to drafts."""

import re
from typing import TypeVar

from rules.catalogue import FEATURES
from rules.gear.model import Item
from rules.importing import trademarks
from rules.importing.draft import MAX_DRAFTS, MAX_FILE_BYTES, MAX_FILE_MB, Draft, ImportReason
from rules.importing.features import add_feature, read_feature
from rules.importing.filling import drop_fists
from rules.importing.lists import shortened, split_list
from rules.importing.statblock.bare_dice import has_bare_dice
from rules.importing.statblock.blocks import Block, split_blocks
from rules.importing.statblock.fields import read_section
from rules.importing.statblock.flattened import with_names_apart
from rules.importing.statblock.forms import name_forms
from rules.importing.statblock.homemade import with_labels_apart
from rules.importing.statblock.labels import NUMBERS, Label
from rules.importing.statblock.lines import Line, read_lines, split_rows
from rules.importing.statblock.outlines import without_subheadings
from rules.importing.statblock.recaps import add_recap, is_recap
from rules.importing.statblock.sections import Section, split_sections
from rules.importing.statblock.stories import MAX_NOTES, add_story, drop_explained, unused_numbers
from rules.importing.statblock.tags import take_tags
from rules.importing.statblock.titles import (
    has_unknown_sign,
    is_symbol,
    read_title,
    split_title,
    stated_standing,
)
from rules.importing.statblock.traits import DIE, read_traits
from rules.importing.statblock.twins import merge_twins
from rules.importing.statblock.unlabelled import read_unlabelled
from rules.names import MAX_NAME
from rules.refusal import Refusal

MAX_ENTRIES = 100
MAX_UNREAD = 40
MAX_PIECE = 200
# The longest real blocks are a third of this.
_MAX_BLOCK = 16_000
# The work goes by the number of lines and list entries, and few blocks have 200.
_MAX_PIECES = 200 * MAX_DRAFTS
_ANY_ATTRIBUTE = re.compile(r"attrib|agi|vig|spi|str|\bag\b", re.IGNORECASE)
_T = TypeVar("_T")


def read_blocks(text: str) -> list[Draft]:
    """Every stat block in a file or a form."""
    if len(text) > MAX_FILE_BYTES:
        raise Refusal(ImportReason.TOO_BIG, limit=MAX_FILE_MB)
    if not ((DIE.search(text) or has_bare_dice(text)) and _ANY_ATTRIBUTE.search(text)):
        raise Refusal(ImportReason.NOT_A_CHARACTER)
    rows = split_rows(text)
    if len(rows) + sum(map(text.count, ",;:(")) > _MAX_PIECES:
        raise Refusal(ImportReason.TOO_MANY, limit=MAX_DRAFTS)
    read: list[tuple[Block, Draft]] = []
    for block in split_blocks(read_lines(with_labels_apart(with_names_apart(rows)))):
        draft = _read_block(block)
        if read and is_recap(*read[-1], block, draft):
            add_recap(read[-1][1], draft)
        else:
            read.append((block, draft))
    if not read:
        raise Refusal(ImportReason.NOT_A_CHARACTER)
    name_forms(read)
    return [_bounded(draft) for _block, draft in read]


def read_line(text: str) -> Draft:
    """Part of a sheet, or a whole block that has lost its line breaks. It never refuses."""
    draft = Draft()
    lines = read_lines(with_labels_apart(split_rows(text[:_MAX_BLOCK])))
    if len(text) > _MAX_BLOCK:
        draft.unread.append(text[_MAX_BLOCK:])
    opening, *sections = split_sections(lines)
    if any(section.label is Label.ATTRIBUTES for section in sections):
        _read_opening(draft, opening)
    else:
        sections.insert(0, opening)
    for section in sections:
        (_read_loose if section.label is Label.NONE else read_section)(draft, section)
    draft.unread += unused_numbers(draft)
    return _bounded(draft)


def _read_block(block: Block) -> Draft:
    draft = Draft()
    header = block.header
    if title := block.title:
        written, story = split_title(title)
        header = [Line(story), *header] if story else header
        _read_title(draft, written)
        # The same symbol may be the block's bullet.
        if is_symbol(title.bullet) and all(line.bullet != title.bullet for line in block.body):
            draft.wild_card = True
        if title.heading and title.bullet == "*":
            draft.wild_card = True
    above = split_sections(_without_standing(draft, _within_limit(draft, header)))
    lines = _within_limit(draft, block.body)
    lines = without_subheadings(lines) if any(line.heading for line in lines) else lines
    body = split_sections([Line("Attributes:"), *lines])
    totals = NUMBERS.intersection(section.label for section in body)
    for section in above:
        if section.label is Label.FOREIGN and not section.written:
            section.label = Label.NOTES
        if section.label in totals:
            # A story may quote another creature's total, so the block's own is read first.
            body.append(section)
        else:
            read_section(draft, section)
    attacks: list[Item] = []
    for section in body:
        if not section.written and section.label in (Label.NONE, Label.FOREIGN):
            section.lines = [line for line in section.lines if not read_unlabelled(draft, line)]
        carried = len(draft.sheet.gear)
        read_section(draft, section)
        attacks += draft.sheet.gear[carried:] if section.label is Label.ABILITIES else []
    merge_twins(draft, attacks)
    if title and draft.wild_card is None and has_unknown_sign(title.text):
        draft.unread.append(title.text)
    draft.unread += block.strays + unused_numbers(draft)
    drop_fists(draft)
    drop_explained(draft)
    return draft


def _read_title(draft: Draft, written: str) -> None:
    draft.name, wild_card = read_title(take_tags(draft, written))
    draft.wild_card = draft.wild_card if wild_card is None else wild_card


def _without_standing(draft: Draft, header: list[Line]) -> list[Line]:
    """Takes out a line that only says `Wild Card`."""
    kept: list[Line] = []
    for line in header:
        ends_sentence = bool(kept) and line.text.endswith(".") and kept[-1].text[-1].isalpha()
        standing = None if ends_sentence else stated_standing(line.text)
        if standing is not None:
            draft.wild_card = standing
        if standing is None or len(line.text.split()) > 2:
            kept.append(line)
    return kept


def _read_opening(draft: Draft, section: Section) -> None:
    """What stands before `Attributes:`. With no line break, a name may be lost in a story."""
    lines = [line.text for line in section.lines if line.text]
    if not lines:
        return
    title, story = split_title(Line(lines[0]))
    name, draft.wild_card = read_title(title)
    if len(name) <= MAX_NAME // 2 and not name.endswith("."):
        draft.name, name = name, ""
    rest = [line.text for line in _without_standing(draft, list(map(Line, lines[1:])))]
    add_story(draft, " ".join(filter(None, [name, story, *rest])))


def _read_loose(draft: Draft, section: Section) -> None:
    """Typed under no label: Traits, and names that the catalogue knows."""
    for piece in split_list("\n".join(line.text for line in section.lines)):
        if (standing := stated_standing(piece)) is not None:
            draft.wild_card = standing
        elif not DIE.search(piece) and (feature := read_feature(piece)).key in FEATURES:
            add_feature(draft, feature)
        else:
            read_traits(draft, piece)


def _within_limit(draft: Draft, lines: list[Line]) -> list[Line]:
    room = _MAX_BLOCK
    for index, line in enumerate(lines):
        room -= len(line.text) + 1
        if room < 0:
            draft.unread.append(f"{line.text[:MAX_NAME]}…")
            return lines[:index]
    return lines


def _bounded(draft: Draft) -> Draft:
    sheet = draft.sheet
    trademarks.count_once(sheet)
    draft.name = draft.name[:MAX_NAME].strip()
    sheet.notes = shortened(sheet.notes, MAX_NOTES)
    over = [item.name for item in _cut(sheet.gear)] + _cut(sheet.powers)
    over += [feature.name or feature.key for feature in _cut(sheet.features)]
    unread = list(dict.fromkeys(filter(None, draft.unread + over)))
    if len(unread) > MAX_UNREAD:
        unread[MAX_UNREAD - 1 :] = ["…"]
    draft.dropped = list(dict.fromkeys(draft.dropped))[:MAX_UNREAD]
    draft.unread = [shortened(piece, MAX_PIECE) for piece in unread]
    return draft


def _cut(entries: list[_T]) -> list[_T]:
    over = entries[MAX_ENTRIES:]
    del entries[MAX_ENTRIES:]
    return over

"""Lists that are set out with headings of their own, as on a wiki's page."""

import re
from itertools import chain

from msgspec.structs import replace

from rules.catalogue import FEATURES
from rules.catalogue.entry import key_of
from rules.importing.features import SEVERITY, read_feature
from rules.importing.statblock.labels import Label, label_of
from rules.importing.statblock.lines import Line
from rules.importing.statblock.sections import is_sentence
from rules.powers.catalogue import POWERS

_LISTS = (Label.EDGES, Label.HINDRANCES, Label.POWERS, Label.ABILITIES)
_POWERS = {*POWERS, *(key_of(power.family) for power in POWERS.values() if power.family)}
_NOT_HAD = re.compile(
    r"^(?:upgrades|options)$|\b(?:optional|possible|planned|variante?s|optionnel\w*)\b",
    re.IGNORECASE,
)
_END_OF_NAME = re.compile("[:,;]")


def without_subheadings(lines: list[Line]) -> list[Line]:
    """A lesser heading names an entry, or a group of them. One in doubt is left as it is."""
    flat: list[Line] = []
    for part in _parts(lines, only_labels=True):
        head = part[0]
        label = label_of(head.text) if head.heading else None
        if label is None or label not in _LISTS:
            flat += part
            continue
        opening, *others = _parts(part)
        by_heading = label is not Label.ABILITIES and any(_is_known(label, o[0]) for o in others)
        flat += opening
        for index, (heading, *under) in enumerate(others):
            if _NOT_HAD.search(heading.text) and under and under[0].bullet:
                flat += [Line("Notes", True, heading=heading.heading), Line(f"{heading.text}:")]
                flat += chain(under, *others[index + 1 :])
                break
            if heading.heading <= head.heading:
                flat += chain(*others[index:])
                break
            flat += _listed(label, heading, under, by_heading)
    return flat


def _parts(lines: list[Line], only_labels: bool = False) -> list[list[Line]]:
    parts = [lines[:1]]
    for line in lines[1:]:
        if line.heading and (_is_labelled(line) or not only_labels):
            parts.append([])
        parts[-1].append(line)
    return parts


def _listed(label: Label, heading: Line, under: list[Line], by_heading: bool) -> list[Line]:
    """`by_heading` says that others of the list's entries have a heading each."""
    first, _, rest = heading.text.lower().partition(" ")
    if first in SEVERITY and (not rest or label_of(rest)):
        return [_in_severity(line, SEVERITY[first]) for line in under]
    known = _is_known(label, heading)
    if not known and any(_is_known(label, line) for line in under):
        return [replace(line, bullet="•") if _is_known(label, line) else line for line in under]
    if not (known or by_heading) or label is Label.ABILITIES:
        return [heading, *under]
    # A label such as `Power Points: 1` is the entry's own, while it has a bullet.
    ends = (at for at, line in enumerate(under) if _is_labelled(line) and not line.bullet)
    end = next(ends, len(under))
    words = " ".join(line.text for line in under[:end] if not _is_labelled(line))
    return [Line(f"{heading.text}: {words}".strip(": "), bullet="•"), *under[end:]]


def _is_known(label: Label, line: Line) -> bool:
    """Whether it opens with a name of the rulebook's."""
    name = _END_OF_NAME.split(line.text, maxsplit=1)[0]
    if label is Label.POWERS:
        return key_of(name.partition("(")[0]) in _POWERS
    return read_feature(name).key in FEATURES


def _is_labelled(line: Line) -> bool:
    return label_of(line.text.partition(":")[0]) is not None


def _in_severity(line: Line, severity: str) -> Line:
    if _is_labelled(line) or (is_sentence(line.text) and not line.bullet):
        return line
    name, colon, description = line.text.partition(":")
    text = f"{name} ({severity}):{description}" if colon else f"{severity}: {name}"
    return replace(line, text=text, bullet="•")

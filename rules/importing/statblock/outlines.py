"""Lists that are set out with headings of their own, as on a wiki's page."""

import re
from itertools import chain

from msgspec.structs import replace

from rules.catalogue import FEATURES
from rules.importing.features import SEVERITY, read_feature
from rules.importing.statblock.labels import Label, label_of
from rules.importing.statblock.lines import Line
from rules.importing.statblock.sections import opens_entry

_LISTS = (Label.EDGES, Label.HINDRANCES, Label.POWERS, Label.ABILITIES)
_DETAIL = re.compile(
    r"(?:range|damage|cost|pp|power points|duration|effect|trappings?|rank|type|description|notes?"
    r"|requirements?|source|portée|dégâts|coût|durée|effet|aspects?|rang|prérequis)$",
    re.IGNORECASE,
)
_NOT_HAD = re.compile(
    r"\b(?:optional|upgrades?|variants?|options|planned|optionnel\w*|variantes?)\b", re.IGNORECASE
)


def without_subheadings(lines: list[Line]) -> list[Line]:
    flat: list[Line] = []
    for part in _parts(lines, only_labels=True):
        head = part[0]
        label = label_of(head.text) if head.heading else None
        if label not in _LISTS:
            flat += part
            continue
        opening, *others = _parts(part)
        flat += opening
        for index, (heading, *under) in enumerate(others):
            if _NOT_HAD.search(heading.text) and _heads_entries(heading, under):
                flat += [Line("Notes", True, heading=heading.heading), Line(f"{heading.text}:")]
                flat += chain(under, *others[index + 1 :])
                break
            if heading.heading <= head.heading:
                flat += chain(*others[index:])
                break
            flat += _listed(label, heading, under)
    return flat


def _parts(lines: list[Line], only_labels: bool = False) -> list[list[Line]]:
    parts = [lines[:1]]
    for line in lines[1:]:
        if line.heading and (label_of(line.text.partition(":")[0]) or not only_labels):
            parts.append([])
        parts[-1].append(line)
    return parts


def _listed(label: Label | None, heading: Line, under: list[Line]) -> list[Line]:
    """A lesser heading names an entry, or else a group of them."""
    first, _, rest = heading.text.lower().partition(" ")
    if first in SEVERITY and (not rest or label_of(rest)):
        return [_in_severity(line, SEVERITY[first]) if line.bullet else line for line in under]
    if _heads_entries(heading, under):
        return under
    if label is Label.ABILITIES:
        return [heading, *under]
    # A label such as `Power Points: 1` is the entry's own, while it has a bullet.
    end = next(
        (at for at, line in enumerate(under) if _is_labelled(line) and not line.bullet), len(under)
    )
    words = " ".join(line.text for line in under[:end] if not _is_labelled(line))
    return [Line(f"{heading.text}: {words}".strip(": "), bullet="•"), *under[end:]]


def _is_labelled(line: Line) -> bool:
    return label_of(line.text.partition(":")[0]) is not None


def _in_severity(line: Line, severity: str) -> Line:
    name, colon, description = line.text.partition(":")
    return replace(line, text=f"{name} ({severity}){colon}{description}")


def _heads_entries(heading: Line, under: list[Line]) -> bool:
    """The bullets under an entry are its details, such as `Range: 12/24/48`."""
    if not (under and under[0].bullet) or read_feature(heading.text).key in FEATURES:
        return False
    name = under[0].text.partition(":")[0]
    return not _DETAIL.match(name) and (
        opens_entry(under[0].text) or read_feature(name).key in FEATURES
    )

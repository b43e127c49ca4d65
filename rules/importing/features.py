"""Edges, Hindrances and abilities, by the many ways that their names are written."""

import re
from functools import lru_cache

from msgspec.structs import replace

from rules.catalogue import FEATURES
from rules.catalogue.entry import Entry, Kind, key_of
from rules.characters.sheet import Feature
from rules.importing.draft import Draft
from rules.importing.lists import signed
from rules.names import MAX_NAME, fold

_BRACKETS = re.compile(r"[(\[]([^()\[\]]*)[)\]]?")
_PIECES = re.compile(r"[,;:]|\s[-–—]\s(?!\d)|[–—](?! ?\d)")
_NUMBER = re.compile(r"(?:^|\s|(?<=[^\W\d])(?=[-+−–]))([-+−–—]?) ?(\d{1,3})(?:[\"″”*]|'')?$")
_TIMES = re.compile(r"[x×](?<= .)\d$")
_IMPROVED = re.compile(r"(?:imp|impr|improved|ameliore|amelioree|greater)\.?")
SEVERITY = {"minor": "Minor", "mineur": "Minor", "major": "Major", "majeur": "Major"}
SEVERITY |= {"mineure": "Minor", "majeure": "Major", "min": "Minor", "maj": "Major"}
# Here the case is all that tells them apart.
_INITIALS = {"m": "Minor", "M": "Major"}
_IMPROVES = {entry.replaces: entry for entry in FEATURES.values() if entry.replaces}
# Neither is the Hindrance: the edition before called a Size `Small`, and `lame` is a French blade.
_NOT_AN_ABILITY = re.compile(r"(?:small|petite?|lame)\b", re.IGNORECASE)
# These are no aliases of the catalogue's, since elsewhere they may name or describe a creature.
_UNDER_A_LABEL = {
    "amphibious": "aquatic",
    "berserker": "berserk",
    "immatériel": "ethereal",
    "incorporeal": "ethereal",
    "paralysing touch": "paralysis",
    "paralyzing touch": "paralysis",
    "point faible": "weakness",
    "wall crawler": "wall-walker",
    "wall crawling": "wall-walker",
    "wall walking": "wall-walker",
}
WITH_SUBJECTS = (
    "immunity",
    "weakness",
    "weakness-double-damage",
    "environmental-resistance",
    "environmental-weakness",
)
# Such as `Skill Bonus (Notice +2)`.
_ON_A_TRAIT = {k for k, e in FEATURES.items() if any(f.scaled and "$" in f.on for f in e.effects)}
# Where a character sheet says an Edge came from.
_SOURCE = re.compile(
    r" ?[(\[](?:free(?:[:,] ?\w+| \w+ Edge| Edge)?|(?:from )?(?:race|racial|ancestry|hindrances?)"
    r"|(?:\w+ )?advance(?: \d+)?)[)\]]",
    re.IGNORECASE,
)
_NUMBER_FIRST = re.compile(r"([-+−–]\d\d?) (?:to |en |on )?(\D+)")
_MAX_COMPARED = 100
_MAX_TEXT = 1000


def read_feature(written: str, kind: Kind | None = None) -> Feature:
    """One name, such as `Frenzy (Imp)`, `Size −2 (Small)` or `Vow (Major: the crown)`.

    `kind` is the heading that it stood under. One that is not in the catalogue becomes a note.
    """
    return replace(_read(" ".join(written[: 3 * MAX_NAME].split()).strip(" ."), kind))


def as_note(written: str, kind: Kind) -> Feature:
    name = written[:MAX_NAME]
    # A note's key must not be taken for an entry's.
    key = key_of(name) + ("-note" if key_of(name) in FEATURES else "")
    return Feature(key, name=name, kind=kind)


def add_feature(draft: Draft, feature: Feature) -> None:
    """A block may list one twice, under Edges and again under Special Abilities."""
    if not feature.key:
        # It has no letter or digit to be known by.
        draft.unread.append(f"{feature.name} {feature.text}".strip())
        return
    entry = FEATURES.get(feature.key)
    stacks = entry and entry.repeatable and entry.kind is Kind.EDGE
    for known in [] if stacks else draft.sheet.features[-_MAX_COMPARED:]:
        if known.key == feature.key and known.detail == feature.detail:
            known.value = feature.value if known.value is None else known.value
            if feature.text not in known.text:
                known.text = f"{known.text} {feature.text}".strip()[:_MAX_TEXT]
            return
    draft.sheet.features.append(feature)


@lru_cache(maxsize=2048)
def _read(written: str, kind: Kind | None) -> Feature:
    entry = FEATURES.find(written) if written.replace(" ", "").isalpha() else None
    head, bracket, rest = written.partition(" (")
    if kind and (key := _UNDER_A_LABEL.get(head.lower())):
        return _read(f"{FEATURES[key].name}{bracket}{rest}", kind)
    value, details = None, ""
    if entry is None:
        entry, value, details = _take_apart(written)
    if entry is None or (kind is Kind.ABILITY and _NOT_AN_ABILITY.match(written)):
        return as_note(written, kind or Kind.EDGE)
    return Feature(entry.key, value, details)


def _take_apart(written: str) -> tuple[Entry | None, int | None, str]:
    """The entry, its number and its details."""
    written = _TIMES.sub(r"(\g<0>)", _SOURCE.sub("", written))
    head, *pieces = _PIECES.split(_BRACKETS.sub(" ", written))
    pieces += [piece for inner in _BRACKETS.findall(written) for piece in _PIECES.split(inner)]
    head, value = _without_number(head.strip())
    words = head.split()
    if len(words) > 1 and not FEATURES.find(head):
        # `Imp. Frenzy`, `Frenzy Improved` and `Major Vow` say it without brackets.
        for index in (0, -1):
            if _IMPROVED.fullmatch(fold(words[index])) or fold(words[index]) in SEVERITY:
                pieces.append(words.pop(index))
                break
    head = " ".join(words)
    entry, details, improved = FEATURES.find(head), [], False
    for piece in filter(None, map(str.strip, pieces)):
        rest, number = _without_number(piece)
        on_a_trait = entry is not None and entry.key in _ON_A_TRAIT
        if on_a_trait and (found := _NUMBER_FIRST.fullmatch(piece)):
            rest, number = found[2], signed(found[1])
        if severity := _INITIALS.get(piece) or SEVERITY.get(fold(piece).rstrip(".")):
            entry = _in_severity(entry, severity)
        elif _IMPROVED.fullmatch(fold(piece)):
            improved = True
        elif variant := FEATURES.find(f"{'Arcane Background' if head == 'AB' else head} {piece}"):
            entry = variant
        elif number is not None and value is None and fold(rest) in ("", "pace", "allure"):
            value = number
        elif number is not None and value is None and (on_a_trait or _has_subjects(entry)):
            value = number
            details.append(rest)
        else:
            details.append(piece)
    if entry and improved and not entry.name.startswith("Improved"):
        entry = _IMPROVES.get(entry.key)
    return entry, value, ", ".join(details)[:MAX_NAME]


def _has_subjects(entry: Entry | None) -> bool:
    return entry is not None and entry.key in WITH_SUBJECTS


def _without_number(text: str) -> tuple[str, int | None]:
    if not text[-1:].isalpha() and (found := _NUMBER.search(text)):
        return text[: found.start()].strip(), signed(found[1] + found[2])
    return text, None


def _in_severity(entry: Entry | None, severity: str) -> Entry | None:
    if entry is None:
        return None
    return FEATURES.find(f"{entry.name.partition(' (')[0]} ({severity})") or entry

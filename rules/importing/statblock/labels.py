"""The labels of a stat block, and finding them in a line."""

import re
from enum import IntEnum, auto
from functools import lru_cache
from itertools import product

from msgspec import Struct

from rules.importing.lists import DIGIT, outside_brackets
from rules.memo import splitting
from rules.names import fold


class Label(IntEnum):
    NAME = auto()
    WILD_CARD = auto()
    ATTRIBUTES = auto()
    SKILLS = auto()
    PACE = auto()
    FLYING_PACE = auto()
    PARRY = auto()
    TOUGHNESS = auto()
    ARMOR = auto()
    SIZE = auto()
    CHARISMA = auto()
    RUNNING_DIE = auto()
    WILD_DIE = auto()
    BENNIES = auto()
    WOUNDS = auto()
    POWER_POINTS = auto()
    EDGES = auto()
    HINDRANCES = auto()
    ABILITIES = auto()
    GEAR = auto()
    POWERS = auto()
    RANK = auto()
    ANCESTRY = auto()
    MONEY = auto()
    PORTRAIT = auto()
    NOTES = auto()
    # A heading over other labels.
    GROUP = auto()
    # Flavour that keeps its label, such as Tactics.
    ASIDE = auto()
    # One that means nothing here, such as a setting's Sanity.
    FOREIGN = auto()
    # Text under no label.
    NONE = auto()


_SPELLINGS = {
    Label.NAME: "name, nom, character name",
    Label.WILD_CARD: "wild card, wildcard, joker",
    Label.ATTRIBUTES: "attributes, attribute, attributs, atributes, attribs, caracteristiques",
    Label.SKILLS: "skills, skill, competences, competence",
    Label.PACE: "pace, allure",
    Label.FLYING_PACE: "flying pace, allure de vol, allure en vol, allure vol",
    Label.PARRY: "parry, parade",
    Label.TOUGHNESS: "toughness, tough, resistance",
    Label.ARMOR: "armor, armour, armor value, armour value, armure, armures",
    Label.SIZE: "size, taille",
    Label.CHARISMA: "charisma, cha, charisme",
    Label.RUNNING_DIE: "running die, run die, running, run, de de course, course",
    Label.WILD_DIE: "wild die, de joker",
    Label.BENNIES: "bennies, starting bennies, jetons",
    Label.WOUNDS: "wounds, max wounds, wound capacity, blessures",
    Label.POWER_POINTS: "power points, pp, pps, ppe, isp, points de pouvoir, points de pouvoirs",
    Label.EDGES: "edges, edge, atouts, atout, bonus edge, bonus edges",
    Label.HINDRANCES: "hindrances, hindrance, hinderances, hinderance, handicaps, handicap, "
    "defauts",
    Label.ABILITIES: "special abilities, special ability, abilities, special, specials, attacks, "
    "racial abilities, ancestral abilities, monstrous abilities, super powers, special rules, "
    "capacites speciales, capacite speciale, capacites, attaques, aptitudes speciales, "
    "super pouvoirs",
    Label.GEAR: "gear, equipment, weapons, weapon, possessions, inventory, other gear, shield, "
    "melee weapons, ranged weapons, special gear, magic items, magical equipment, "
    "equipement, equipements, materiel, armes, arme",
    Label.POWERS: "powers, spells, miracles, arcane powers, pouvoirs, pouvoir, sorts",
    Label.RANK: "rank, rang",
    Label.ANCESTRY: "ancestry, race, species, ascendance, espece, peuple",
    Label.MONEY: "money, wealth, cash, funds, current wealth, argent, richesse",
    Label.PORTRAIT: "portrait, image",
    Label.NOTES: "notes, note, description, desc",
    Label.GROUP: "derived, derived stats, derived statistics, derived traits, derived attributes, "
    "secondary stats, stats, statistics, stat block, traits, traits derives, statistiques",
    Label.ASIDE: "background, history, tactics, quote, appearance, personality, habitat, source, "
    "backstory, biography, "
    "references, setting/genre, design notes, gm notes, historique, tactique, apparence",
    Label.FOREIGN: "treasure, languages, sanity, grit, strain, reason, status, fatigue, xp, "
    "experience, advances, cyberware, wealth die, tresor, langues",
}
_LABELS = {word: label for label, words in _SPELLINGS.items() for word in words.split(", ")}
# Two lists under one label, which is read as the one that can hold both.
_PAIRS = (
    (Label.EDGES, ("edges",), ("hindrances",)),
    (Label.GEAR, ("weapons", "armor", "armour"), ("gear", "equipment", "weapons")),
    (
        Label.ABILITIES,
        ("abilities", "special abilities"),
        ("edges", "gear", "attacks", "weapons", "notes"),
    ),
)
_LABELS |= {
    joint.join(pair): label
    for label, some, others in _PAIRS
    for one, other in product(some, others)
    for pair in ((one, other), (other, one))
    for joint in ("/", " / ", " & ", " and ")
}
FEATURE_LISTS = (Label.EDGES, Label.HINDRANCES)
NUMBERS = frozenset(
    {
        Label.PACE,
        Label.FLYING_PACE,
        Label.PARRY,
        Label.TOUGHNESS,
        Label.ARMOR,
        Label.SIZE,
        Label.CHARISMA,
        Label.RUNNING_DIE,
        Label.WILD_DIE,
        Label.BENNIES,
        Label.WOUNDS,
        Label.POWER_POINTS,
    }
)
LISTS = frozenset(
    {
        Label.ATTRIBUTES,
        Label.SKILLS,
        Label.EDGES,
        Label.HINDRANCES,
        Label.ABILITIES,
        Label.GEAR,
        Label.POWERS,
    }
)

# A label ends at a colon, or else at the number that it introduces.
_NUMBER_ENDINGS = {word[-2:] for word, label in _LABELS.items() if label in NUMBERS}
_LABEL_END = re.compile(
    r":| (?=[-+−–dD=\d])(?=(?:= )?+[-+−–dD]?+\d)"
    rf"(?<=(?i:{'|'.join(sorted(_NUMBER_ENDINGS))}) )(?:= )?"
)
_WORD_START = re.compile(r"(?<![^\W_])[^\W\d_]")
_ASIDE = re.compile(r" ?\(([^()]{1,30})\) ?$")
# `New Powers:` is an Edge, and `Heavy Armor:` an ability.
_QUALIFIED = re.compile(
    r"(?:\b(?:new|nouveaux|heavy|natural|arcane|trademark) |[^\W\d][/-])$", re.I
)
_LOOK_BACK = 60
_LONGEST = max(map(len, _LABELS)) + len(" :")
# `Gear – sword`, `Skills Fighting d6` and `Special Abilities Hardy` have no colon.
_LEADING = re.compile(
    r"(special abilities|\w++)(?: [-–—]+ | (?=\w+ d\d)|(?<=l abilities) (?=\w))", re.I
)


class Mark(Struct, frozen=True):
    label: Label
    start: int
    # Where what it labels starts.
    end: int
    colon: bool
    # The `15 PP` of `Powers (15 PP):`.
    aside: str = ""


def label_of(text: str) -> Label | None:
    if len(text) > _LONGEST:
        return None
    return _LABELS.get((text.lower() if text.isascii() else fold(text)).strip(" .:"))


def opening_label(text: str) -> Label | None:
    """The label that a line starts with."""
    if ":" in text and (label := label_of(text.partition(":")[0])):
        return label
    marks = find_marks(text) if label_of(text.partition(" ")[0]) or label_of(text) else ()
    return marks[0].label if marks and marks[0].start == 0 else None


@splitting(kib=256)
def find_marks(text: str) -> tuple[Mark, ...]:
    """Everything that could be a label. Whether it is one depends on where it stands."""
    if label := label_of(text):
        return (Mark(label, 0, len(text), text.endswith(":")),)
    marks = []
    done = 0
    if (lead := _LEADING.match(text)) and (label := label_of(lead[1])) and label in LISTS:
        done = lead.end()
        marks.append(Mark(label, 0, done, True))
    for end in outside_brackets(_LABEL_END, text) if ":" in text or DIGIT.search(text) else ():
        at, start = end.start(), done
        if at - start > _LOOK_BACK:
            start = at - _LOOK_BACK
        colon = text[at] == ":"
        found = _ending(text[start:at], colon)
        done = end.end()
        if found and (colon or found[0] in NUMBERS):
            label, offset, aside = found
            marks.append(Mark(label, start + offset, done, colon, aside))
    return tuple(marks)


@lru_cache(maxsize=2048)
def _ending(text: str, colon: bool) -> tuple[Label, int, str] | None:
    """The longest label that the text ends with, where it starts, and its aside."""
    aside = _ASIDE.search(text) if colon and ")" in text else None
    words = text[: aside.start()] if aside else text
    for start in [found.start() for found in _WORD_START.finditer(words)][-3:]:
        if label := label_of(words[start:]):
            if _QUALIFIED.search(words[:start]):
                return None
            return label, start, aside[1] if aside else ""
    return None

"""Abilities that have the name of a catalogue entry, and rules of their own."""

import re

from rules.catalogue.entry import Kind
from rules.characters.sheet import Feature
from rules.gear.model import Weapon
from rules.importing.draft import Draft
from rules.importing.features import as_note

_MORE_ATTACKS = re.compile(
    r"\b(?:two|second|extra|additional|another|twice|2 (?:\w+ )?attacks|edge"
    r"|deux|seconde?|deuxième|supplémentaire|atout)\b",
    re.IGNORECASE,
)
_OWN_BONUS = re.compile(r"\+\d")
_ALWAYS = re.compile(r"(?i:permanent\w*|always|toujours) (?i:berserk|raging|enrag)")
_OWN_PACE = re.compile(r"\b(?:[Pp]ace|[Aa]llure)(?: of| de| is)? \d")
_TOUGHER = re.compile(r"(?:Toughness|Résistance) \+\d|\+\d (?:\w+ )?(?:Toughness|Résistance)")
_WOUNDS = re.compile("wound|blessure", re.IGNORECASE)
_STUNNED = re.compile(r"stun|shaken|sonné|secoué", re.IGNORECASE)
_OTHER_ROLL = re.compile(r"\b(?:Agility|Smarts|Spirit) (?:roll|check)|jet d['’](?:Agi|Âme|Int)")
_OTHER_SPAN = re.compile(
    r"\b(?:each|every|per|an|chaque|toutes les|par) (?:\w+ )?(?:hour|minute|week|heure|semaine)"
)
_DAILY = re.compile(r"\b(?:day|daily|jour|24 h\w+)\b")
_STRENGTH = re.compile(r"\+(\d\d?)\b")
_ARCANE_RESISTANCE = {2: "arcane-resistance", 4: "improved-arcane-resistance"}


def is_namesake(draft: Draft, feature: Feature, name: str, description: str) -> bool:
    if feature.key == "frenzy":
        # A shark's is a rage, with no second attack.
        return bool(_OWN_BONUS.search(description)) and not _MORE_ATTACKS.search(description)
    if feature.key == "berserk":
        # A rage that never ends is in the totals already, and the Edge would add it again.
        return bool(_ALWAYS.search(description))
    if feature.key == "regeneration-slow":
        # The rulebook's comes once a day.
        rule = description.partition(". ")[0]
        return bool(_OTHER_SPAN.search(rule)) and not _DAILY.search(description)
    if feature.key == "weakness":
        # After `Claws: Str+d4; Weakness`, it is the victim who is weakened.
        return bool(_weapons_with(draft, name))
    if feature.key == "slow-minor":
        # A creature that is slow on the ground has that Pace, and keeps its running die.
        return bool(_OWN_PACE.search(description)) and "d4" not in description
    if feature.key.endswith("resilient"):
        # A hide that adds to Toughness gives no more Wounds.
        return bool(_TOUGHER.match(description)) and not _WOUNDS.search(description)
    if feature.key == "stun" and "Fatigue" in description and not _STUNNED.search(description):
        return True
    # These follow a hit and are resisted with Vigor, unlike a gaze or a power of the mind.
    by_hit = feature.key in ("paralysis", "stun")
    return by_hit and bool(_OTHER_ROLL.search(description)) and "Vig" not in description


def set_aside(draft: Draft, namesake: Feature, name: str) -> Feature:
    """Gives the note that it is, and takes back what a weapon made of its name."""
    if namesake.key == "stun":
        for weapon in _weapons_with(draft, name):
            weapon.stuns = False
    return as_note(name, Kind.ABILITY)


def _weapons_with(draft: Draft, name: str) -> list[Weapon]:
    """Those that name an ability after their damage."""
    gear = draft.sheet.gear
    return [item.weapon for item in gear if item.weapon and name in item.notes.split(", ")]


def fit_arcane_resistance(draft: Draft, feature: Feature, name: str, description: str) -> None:
    """The Edge comes in two strengths. Any other is listed, and gets the one below it."""
    found = _STRENGTH.search(name) or _STRENGTH.match(description)
    if not found:
        return
    strength = int(found[1])
    feature.key, feature.value = _ARCANE_RESISTANCE[4 if strength >= 4 else 2], None
    if strength not in _ARCANE_RESISTANCE:
        draft.unread.append(name if found.string is name else f"{name} {found[0]}")

"""What one clause about an item says: `AP 2`, `Portée 12/24/48`, `two hands`."""

import re
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from rules.gear.model import Location, Quality, Template
from rules.importing.gear.damage import DAMAGE, DAMAGE_WORD, is_shot, read_damage
from rules.importing.lists import captured
from rules.memo import splitting
from rules.names import fold

# A field of the item or of one of its parts, and its value.
Fact = tuple[str, Any]
_Reader = Callable[[re.Match[str]], Iterator[Fact]]

AMOUNT = r"\d{1,3}(?:[, ]\d{3}){1,3}(?:\.\d\d?)?|\d{1,9}(?:[.,]\d{1,3})?"
_THOUSANDS = re.compile(r"[, ](?=\d{3})")
_DAMAGE_WORD = re.compile(DAMAGE_WORD)
_POUNDS_A_KILO = 2
_IS = r"\.? ?[:=]? ?"
_INCHES = r"(?:\"|”|′′|'')?"
_ARMOR = r"(?:armou?r|armure|protection)"
_PARRY = r"(?:parry|parade)"
_COVER = r"(?:cover|couvert|couverture)"
_STRENGTH = r"(?:str(?:ength)?|for(?:ce)?)"
_MIN_STRENGTH = rf"(?:min(?:imum)?\.? ?{_STRENGTH}|{_STRENGTH}\.? min(?:i|imum|imale)?)"
_WHOLE_BODY = r"(?:full|entire|whole) body|(?:all )?locations$|corps entier|tout le corps"
_ONLY_SOMETIMES = re.compile(
    r"\b(?:if|when|while|vs|versus|against|unless|only|with(?:out)?|from|on a"
    r"|si|quand|lorsqu\w*|contre|avec|en cas|en charge\w*|a deux mains|two.hand\w*)\b"
)
_KIND_OF_HARM = re.compile(r"(?:in an?|fire|cold|acid|electric\w*|energy|slashing|piercing)\b")
_BETWEEN = re.compile(r"(?:[ /&.,:|()]|-(?!\d)|(?:and|et|covers|protects|the|all)\b)*")

_QUALITIES = {
    Quality.NATURAL: r"natural(?: weapons?| attack)?|innate attack|(?:armes? )?naturelles?",
    Quality.TWO_HANDS: r"(?:requires? )?(?:two|2)[- ]?hand(?:s|ed)?|2h|(?:a )?(?:deux|2) mains",
    Quality.HEAVY_WEAPON: r"heavy weapon|hw|mega[- ]damage|arme lourde|al",
    Quality.SNAPFIRE: r"snap ?fire(?: penalty)?|tir (?:instable|imprecis|instinctif)|encombrante?",
    Quality.THREE_ROUND_BURST: (
        r"3 ?rb|(?:three|3)[- ]round burst|rafale(?: courte| de 3| de trois)?"
    ),
    Quality.SHOTGUN: r"shotgun(?: rules)?|buckshot|chevrotine|fusil a pompe",
    Quality.DOUBLE_BARREL: r"double[- ]barrel\w*|double canon|canon double",
    Quality.FIREARM: r"firearm|arme a feu",
    Quality.LASER: r"laser",
    Quality.FLAME: r"flame(?:thrower)?|incendiary|incendiaire",
    Quality.NO_RECOIL: r"no recoil|bipod|tripod|mounted$|(?:sans|pas de) recul|bipied|trepied",
    Quality.SCOPE: r"scoped?|lunette(?: de visee)?",
    Quality.EVADABLE: (
        r"(?:may|can) be evaded|evadable|peut etre (?:esquive|evite)e?|evasion possible"
    ),
    Quality.IGNORES_SHIELDS: (
        r"ignores? (?:shields?(?: parry(?: and cover)?)?(?: bonus\w*)?|[a-z ]{0,16}boucliers?)"
    ),
    Quality.NONLETHAL: r"non[- ]?leth?ale?(?: damage)?",
    Quality.IMPROVISED: r"improvised(?: weapon)?|(?:arme )?improvisee?",
    Quality.MAGIC: r"magic(?:al)?(?: weapon)?$|enchanted$|(?:arme )?magique$",
    Quality.NO_SINGLE_SHOTS: (
        r"min(?:imum)?\.? (?:rof|rate of fire) 2|no single shots"
        r"|cdt min(?:imum|imale)?\.? 2|pas de coup par coup"
    ),
    Quality.ENTANGLES: r"entangl(?:es|ing)|entrave",
    Quality.CANISTER: r"canister|grapeshot|mitraille",
    Quality.BOUNCES: r"solid shot|bounces|boulet plein|ricoche",
}
_BLAST = r"(?: (?:blast|burst))?(?: template)?"
_WITHIN = r"(?:with)?in an? (?=[sml]bt|\w+ (?:blast|burst|template))"
_TEMPLATES = {
    Template.SMALL: rf"sbt|small(?= [bt]){_BLAST}|petit gabarit|pg",
    Template.MEDIUM: rf"mbt|medium(?= [bt]){_BLAST}|gabarit moyen|gm",
    Template.LARGE: rf"lbt|large(?= [bt]){_BLAST}|grand gabarit|gg",
    Template.CONE: r"(?:gabarit (?:de )?)?cone(?: template)?",
    Template.STREAM: r"stream(?: template)?|gabarit de jet|jet continu",
}
_LOCATIONS = {
    Location.TORSO: r"torso|chest|torse",
    Location.ARMS: r"arms|bras",
    Location.LEGS: r"legs|jambes",
    Location.HEAD: r"head|tete",
}


class Clause(NamedTuple):
    facts: tuple[Fact, ...]
    # Nothing was written but these facts.
    whole: bool


def read_amount(text: str) -> float:
    """A match of AMOUNT, where a comma marks either thousands or a French decimal."""
    return float(_THOUSANDS.sub("", text).replace(",", "."))


def _written(found: re.Match[str]) -> str:
    return captured(found).replace(" ", "")


def _fixed(field: str, value: object) -> _Reader:
    return lambda _found: iter([(field, value)])


def _number(field: str) -> _Reader:
    return lambda found: iter([(field, int(_written(found)))])


def _damage(found: re.Match[str]) -> Iterator[Fact]:
    written = captured(found)
    yield "damage", read_damage(written) or ""
    if is_shot(written):
        yield "qualities", Quality.SHOTGUN


def _ranges(found: re.Match[str]) -> Iterator[Fact]:
    yield "ranges", tuple(map(int, found.groups()))


def _armor(found: re.Match[str]) -> Iterator[Fact]:
    yield "value", int(_written(found))
    # The edition before printed Kevlar as +2/+4.
    if "*" in found[0] or "/" in found[0]:
        yield "ballistic", True


def _min_strength(found: re.Match[str]) -> Iterator[Fact]:
    yield "min_strength", int(found[1]) + int(found[2] or 0)


def _weight(found: re.Match[str]) -> Iterator[Fact]:
    yield "weight", read_amount(_written(found)) * (_POUNDS_A_KILO if "kg" in found[0] else 1)


def _cost(found: re.Match[str]) -> Iterator[Fact]:
    yield "cost", read_amount(_written(found)) * (1000 if found[0].endswith("k") else 1)


def _everywhere(_found: re.Match[str]) -> Iterator[Fact]:
    return (("covers", place) for place in Location)


def _either_side(word: str, number: str = r"[-+] ?\d") -> str:
    """`Parry +1` and `+1 to Parry`."""
    return rf"(?:{word}{_IS}({number})(?!\d)|({number}) ?(?:to |en |de |a la |d')?{word})"


_SPAN = rf"(\d{{1,4}}){_INCHES}"
_PHRASES: tuple[tuple[str, _Reader], ...] = (
    (rf"(?:(?:range|rng|r|portee|thrown|throw){_IS})?{_SPAN} ?/ ?{_SPAN} ?/ ?{_SPAN}", _ranges),
    # Before damage, which `For min.` opens like.
    (rf"{_MIN_STRENGTH}{_IS}d(4|6|8|10|12)(?:(?<=12)\+(\d))?", _min_strength),
    (rf"{DAMAGE_WORD}{_IS}({DAMAGE})|({DAMAGE})(?: ?(?:de )?{DAMAGE_WORD})?", _damage),
    (_either_side(r"(?:ap|pa|armou?r.piercing)", r"\+?\d\d?"), _number("ap")),
    (rf"(?:rof|rate of fire|cdt|cadence(?: de tir)?){_IS}(?:1 ?- ?)?([1-9])", _number("rof")),
    (_either_side(r"(?:shots?|coups|munitions|mun|tirs)", r"\d{1,4}"), _number("shots")),
    (rf"(?:reload|recharge(?:ment)?){_IS}(\d)(?: actions?)?", _number("reload")),
    (r"(\d) actions? (?:(?:to )?reload|pour recharger|de rechargement)", _number("reload")),
    (_either_side(r"(?:reach|allonge)", r"\+?\d") + _INCHES, _number("reach")),
    (rf"\+?(\d){_INCHES} (?:of |de |d')?(?:reach|allonge)", _number("reach")),
    (r"(?:reach|allonge)$", _fixed("reach", 1)),
    (_either_side(_PARRY, r"[-+]? ?\d"), _number("parry")),
    (rf"{_COVER}{_IS}[-+]? ?(\d)|[-+]? ?(\d) (?:de )?{_COVER}", _number("cover")),
    (_either_side(r"(?:to hit|pour toucher)"), _number("to_hit")),
    (rf"{_ARMOR}{_IS}\+? ?(\d\d?)(?:/\+?\d\d?)?\*?", _armor),
    (rf"\+? ?(\d\d?)(?:/\+?\d\d?)?\*? ?(?:to |en |d')?{_ARMOR}", _armor),
    (r"\+ ?(\d\d?)(?:/\+?\d\d?)?\*?(?=$| (?:to )?(?:torso|arms|legs|head|torse|all)\b)", _armor),
    (rf"\+(\d\d?)(?= (?:m\.?d\.?c\.?|heavy|natural|ordinary|magic(?:al)?|body) {_ARMOR})", _armor),
    (
        r"ballistic(?: protection)?|(?:protection )?balistique|pare-balles?",
        _fixed("ballistic", True),
    ),
    (r"energy skin|revetement anti-energie", _fixed("energy_skin", True)),
    (
        rf"(?:weight|wt|poids){_IS}({AMOUNT})(?: ?(?:lbs?|kg))?|({AMOUNT}) ?(?:lbs?|pounds?|kg)",
        _weight,
    ),
    (rf"(?:(?:cost|cout|prix){_IS}\$?|[$€£] ?)({AMOUNT})k?|({AMOUNT}) ?[$€£]", _cost),
    (_WHOLE_BODY, _everywhere),
    (r"[x×] ?([1-9]\d{0,3})|([1-9]\d{0,3}) ?[x×]", _number("count")),
    *((words, _fixed("qualities", quality)) for quality, words in _QUALITIES.items()),
    *(
        (rf"(?:blast{_IS}|{_WITHIN})?(?:{words})", _fixed("template", template))
        for template, words in _TEMPLATES.items()
    ),
    *(
        (rf"(?:to )?(?:{words})(?: only| seulement| uniquement)?", _fixed("covers", place))
        for place, words in _LOCATIONS.items()
    ),
)
_READERS = [(re.compile(rf"(?:{phrase})(?!\w)"), read) for phrase, read in _PHRASES]
# One search says which phrase is the first to fit: its group is the last to close.
_ANY_PHRASE = re.compile(
    "|".join(rf"(?:{phrase})(?!\w)(?P<_{n}>)" for n, (phrase, _read) in enumerate(_PHRASES))
)
_LONGEST = 200


@splitting(kib=128)
def read_clause(text: str) -> Clause:
    """The facts that a clause opens with. It has none if they hold only sometimes."""
    rest = fold(text[:_LONGEST]).removeprefix("covers ").removeprefix("notes: ")
    facts: list[Fact] = []
    last = ""
    while rest and (step := _next_phrase(rest)):
        found, read = step
        facts += read(found)
        last, rest = found[0], _BETWEEN.sub("", rest[found.end() :], count=1)
    if sum(field == "damage" for field, _value in facts) > 1:
        # `Strength d10` is a Trait.
        return Clause((), False)
    if rest and facts and not _stands(facts[-1], last, rest):
        facts.pop()
    return Clause(tuple(facts), not rest and len(text) <= _LONGEST)


def _next_phrase(text: str) -> tuple[re.Match[str], _Reader] | None:
    which = _ANY_PHRASE.match(text)
    if not (which and which.lastgroup):
        return None
    pattern, read = _READERS[int(which.lastgroup[1:])]
    found = pattern.match(text)
    return found and (found, read)


def _stands(fact: Fact, phrase: str, rest: str) -> bool:
    """Whether a fact is still one, given the words that follow it."""
    field, value = fact
    if field == "damage":
        # `1d6 doses` and `Strength roll` are not damage.
        labelled = _DAMAGE_WORD.search(f"{phrase} {rest[:24]}")
        by_strength = "Str+" in value or (value == "Str" and rest == "attack")
        return by_strength or bool(labelled and value != "Str") or bool(_KIND_OF_HARM.match(rest))
    if value is Quality.HEAVY_WEAPON and rest.startswith("class "):
        return True
    if field in ("qualities", "covers", "count", "cost", "weight"):
        return False
    return field in ("ranges", "template") or not _ONLY_SOMETIMES.search(rest)

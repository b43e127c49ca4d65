"""Telling an item's name from the words around it, where gear is written as prose."""

import re
from collections.abc import Iterable

from rules.gear import starter
from rules.importing.lists import word_set

# The `in his coat` of `Revolver in his coat`.
WHEREABOUTS = re.compile(
    r" (?:(?:hidden|kept|worn|slung|strapped|tucked|concealed) )?"
    r"(?:(?:in|on|at|under|across|over|to|inside) (?:his|her|their|its|the(?= [a-z]))"
    r"|(?:dans|sur|sous|à) (?:son|sa|ses|leurs?)) "
)
_MAYBE = r"sometimes|occasionally|perhaps|possibly|maybe|parfois"
_UNSURE = re.compile(rf"(?:^|(?<= ))(?:{_MAYBE})(?=$|[ ,])", re.IGNORECASE)
_LEAD = re.compile(
    r"(?:(?:and|or|(?:And|Or)(?= [a-z])|plus|with|et|ou|avec|&|/) )?"
    rf"(?:(?i:{_MAYBE}|typically|usually|often|generally|normally|mostly|also|either"
    r"|généralement|souvent) ){0,2}+"
    r"(?:(?:an?|une?|An?(?= [a-z])|Une?(?= [a-z])) )?"
)
_REMARK = re.compile(
    r"(?:not|but|never|always|only|[Nn]o(?= [a-z])|if|when|while|unless|used|kept|reloaded"
    r"|(?:worn|hidden|slung|stolen|made|left|[a-z]{3,12}ed) (?:in|on|under|at|over|with|from|of|by)"
    r"|in|on|at|for|from|of|to|as|vs\.?|against|mais|pas|sans|dans|pour) "
)
_EITHER = re.compile(r" (?:and|or|et|ou|&) (?:an? |une? )?")
_ARMS = word_set(
    "axe battleaxe bow broadsword club crossbow cutlass dagger flail greataxe greatsword halberd "
    "hatchet javelin katana knife longbow longsword mace maul pike rapier saber sabre scimitar "
    "scythe shortsword sling spear staff sword trident warhammer "
    "claymore glaive morningstar quarterstaff shortbow "
    "arbalete baton couteau dague epee gourdin hache hachette hallebarde "
    "massue poignard rapiere cimeterre epieu espadon fronde javelot"
)


def names_arms(words: Iterable[str]) -> bool:
    """Whether one of these folded words is a weapon that somebody made."""
    return not _ARMS.isdisjoint(word.removesuffix("s") for word in words)


def is_remark(entry: str) -> bool:
    """Whether it says more of the item before, as `not on his person` does."""
    return _REMARK.match(entry) is not None


def names_in(entry: str) -> list[str]:
    """`Usually a sword or spear` names two items, where `flint and steel` is one."""
    lead = _LEAD.match(entry)
    entry = entry[lead.end() if lead else 0 :]
    doubt = lead and lead[0] and _UNSURE.search(lead[0])
    aside = f" ({doubt[0].lower()})" if doubt else ""
    halves = _EITHER.split(entry, maxsplit=1)
    if len(halves) == 2 and "(" not in entry and all(map(starter.find, halves)):
        return [half + aside for half in halves]
    return [entry + aside]


def is_unsure(notes: str) -> bool:
    """Whether an item's notes say that it is not always had."""
    return any(map(_UNSURE.fullmatch, notes.split(", ")))

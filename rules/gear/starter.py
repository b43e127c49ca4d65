"""A few generic items, so that a table can play before it has an armoury of its own."""

from functools import cache
from typing import Any

from rules.catalogue.entry import key_of
from rules.documents import copied
from rules.gear.model import Armor, Item, Location, Quality, Shield, Template, Weapon
from rules.memo import respelling
from rules.names import fold

_SMALL_WORDS = frozenset({"a", "an", "the", "d", "de", "du", "en", "un", "une"})
# `Chain` and `plate` are armor only in the singular.
_NOT_ARMOR = frozenset({"chains", "plates"})
_HANDS, _GUN = Quality.TWO_HANDS, Quality.FIREARM
_BLAST = (Quality.HEAVY_WEAPON, Quality.EVADABLE)
_THROWN, _NEAR, _MIDDLE, _FAR = (3, 6, 12), (12, 24, 48), (15, 30, 60), (24, 48, 96)


def _weapon(damage: str, *qualities: Quality, **numbers: Any) -> Weapon:
    return Weapon(damage, qualities=list(qualities), **numbers)


# The English name, the French one and any others; Minimum Strength, weight and cost; the rules.
# A suit of armor is the rulebook's pieces for the torso, arms and legs together.
# fmt: off
_ROWS: tuple[tuple[str, int, float, float, Weapon | Armor | Shield], ...] = (
    ("Dagger|Dague|Knife|Knives|Couteau|Poignard", 4, 1, 25, _weapon("Str+d4", ranges=_THROWN)),
    ("Club|Gourdin|Light club|Matraque", 4, 2, 25, _weapon("Str+d4")),
    ("Staff|Bâton|Quarterstaff|Staves", 4, 4, 10, _weapon("Str+d4", _HANDS, parry=1, reach=1)),
    ("Rapier|Rapière", 4, 2, 150, _weapon("Str+d4", parry=1)),
    ("Short sword|Épée courte|Saber|Sabre", 6, 2, 100, _weapon("Str+d6")),
    ("Long sword|Épée longue|Sword|Épée", 8, 3, 300, _weapon("Str+d8")),
    ("Great sword|Épée à deux mains|Two-handed sword", 10, 6, 400, _weapon("Str+d10", _HANDS)),
    ("Hand axe|Hachette|Axe|Hatchet|Hache", 6, 2, 100, _weapon("Str+d6")),
    ("Battle axe|Hache de bataille", 8, 4, 300, _weapon("Str+d8")),
    ("Great axe|Hache à deux mains", 10, 7, 400, _weapon("Str+d10", _HANDS, ap=2, parry=-1)),
    ("Mace|Masse d'armes|Masse", 6, 4, 100, _weapon("Str+d6")),
    ("Warhammer|Marteau de guerre", 6, 2, 250, _weapon("Str+d6", ap=1)),
    ("Spear|Lance", 6, 3, 100, _weapon("Str+d6", ranges=_THROWN, reach=1)),
    ("Halberd|Hallebarde", 8, 6, 250, _weapon("Str+d8", _HANDS, reach=1)),
    ("Bow|Arc", 6, 3, 250, _weapon("2d6", ranges=_NEAR)),
    ("Crossbow|Arbalète", 6, 5, 250, _weapon("2d6", ranges=(10, 20, 40), ap=2, reload=1)),
    ("Musket|Mousquet", 6, 15, 300, _weapon("2d8", _GUN, ranges=(10, 20, 40), shots=1, reload=3)),
    ("Revolver|Revolver", 4, 4, 200, _weapon("2d6+1", _GUN, ranges=_NEAR, ap=1, shots=6)),
    ("Pistol|Pistolet|Handgun", 4, 3, 200, _weapon("2d6", _GUN, ranges=_NEAR, ap=1, shots=17)),
    ("Shotgun|Fusil à pompe|Pump-action shotgun", 4, 8, 150,
        _weapon("3d6", _GUN, Quality.SHOTGUN, ranges=_NEAR, shots=6)),
    ("Submachine gun|Pistolet-mitrailleur|SMG|Mitraillette", 6, 10, 300,
        _weapon("2d6", _GUN, ranges=_NEAR, ap=1, rof=3, shots=30)),
    ("Hunting rifle|Fusil de chasse|Rifle|Fusil", 6, 8, 350,
        _weapon("2d8", _GUN, Quality.SNAPFIRE, ranges=_FAR, ap=2, shots=5)),
    ("Assault rifle|Fusil d'assaut", 6, 8, 400,
        _weapon("2d8", _GUN, Quality.THREE_ROUND_BURST, ranges=_FAR, ap=2, rof=3, shots=30)),
    ("Sniper rifle|Fusil de précision", 8, 35, 750,
        _weapon("2d10", _GUN, Quality.HEAVY_WEAPON, Quality.SNAPFIRE, Quality.SCOPE,
                ranges=(50, 100, 200), ap=4, shots=10)),
    ("Machine gun|Mitrailleuse", 8, 33, 6000,
        _weapon("2d8+1", _GUN, Quality.SNAPFIRE, Quality.NO_SINGLE_SHOTS,
                ranges=(30, 60, 120), ap=2, rof=3, shots=100, reload=2)),
    ("Laser pistol|Pistolet laser", 4, 2, 250,
        _weapon("2d6", Quality.LASER, Quality.NO_RECOIL, ranges=_MIDDLE, ap=2, shots=50)),
    ("Flamethrower|Lance-flammes", 8, 70, 300,
        _weapon("3d6", Quality.FLAME, *_BLAST, template=Template.CONE, shots=10, skill="shooting")),
    ("Frag grenade|Grenade à fragmentation|Grenade", 0, 1, 40,
        _weapon("3d6", *_BLAST, ranges=(5, 10, 20), template=Template.MEDIUM, skill="athletics")),
    ("Mine|Mine|Land mine|Anti-personnel mine", 0, 10, 100,
        _weapon("2d6+2", Quality.HEAVY_WEAPON, template=Template.SMALL)),
    ("Leather armor|Armure de cuir|Leather|Cuir", 4, 10, 40, Armor(1)),
    ("Thick leather armor|Armure de cuir épais|Thick leather", 6, 15, 120, Armor(2)),
    ("Chain mail|Cotte de mailles|Chain|Chain armor", 8, 35, 450, Armor(3)),
    ("Plate armor|Armure de plates|Plate|Plate mail", 10, 50, 900, Armor(4)),
    ("Ballistic vest|Gilet pare-balles|Bulletproof vest", 6, 5, 200,
        Armor(2, [Location.TORSO], ballistic=True)),
    ("Helmet|Casque|Helm", 8, 4, 25, Armor(3, [Location.HEAD])),
    ("Small shield|Petit bouclier|Buckler", 4, 4, 50, Shield(1)),
    ("Medium shield|Bouclier moyen|Shield|Bouclier", 6, 8, 100, Shield(2, 2)),
    ("Large shield|Grand bouclier", 8, 12, 200, Shield(3, 4)),
)
# fmt: on

STARTER = tuple(
    Item(
        names.partition("|")[0],
        weight=weight,
        cost=cost,
        min_strength=strength,
        weapon=rules if isinstance(rules, Weapon) else None,
        armor=rules if isinstance(rules, Armor) else None,
        shield=rules if isinstance(rules, Shield) else None,
    )
    for names, strength, weight, cost, rules in _ROWS
)
FRENCH = {english: french for english, french, *_others in (row[0].split("|") for row in _ROWS)}
# In French, these are a spear and a staff.
_FALSE_FRIENDS = {
    "lance": Item(
        "Lance",
        weight=6,
        cost=300,
        min_strength=8,
        weapon=_weapon("Str+d8", reach=2),
        notes="AP 2 when charging",
    ),
    "baton": Item("Baton", weight=1, cost=10, min_strength=4, weapon=_weapon("Str+d4")),
}


def find(name: str, french: bool = False) -> Item | None:
    """A copy of the item of that name, in either language. `french` settles a name that is both."""
    item = false_friend(name, french) or _named(name)
    return item and copied(item)


def is_shorthand(name: str) -> bool:
    """On a sheet these are armor, but on a table's own list they may be just what they say."""
    return name.lower() in ("chain", "plate", "leather", "cuir")


def names_for(name: str, french: bool) -> tuple[str, ...]:
    """The English and French names of the item that this is a spelling of."""
    if item := false_friend(name, french):
        return (item.name,)
    item = _named(name)
    names = (item.name, FRENCH[item.name]) if item else ()
    return tuple(each for each in names if not false_friend(fold(each), french))


def false_friend(name: str, french: bool) -> Item | None:
    return None if french or not name.isascii() else _FALSE_FRIENDS.get(_spelling(name))


def _named(name: str) -> Item | None:
    return None if name.lower() in _NOT_ARMOR else _by_spelling().get(_spelling(name))


@cache
def _by_spelling() -> dict[str, Item]:
    rows = zip(_ROWS, STARTER, strict=True)
    return {_spelling(name): item for row, item in rows for name in row[0].split("|")}


@respelling(kib=32)
def _spelling(name: str) -> str:
    """The same for `Long swords`, `longsword` and `Sword, Long`."""
    noun, _, adjective = name.replace("(", ",").replace("’", "'").partition(",")
    words = key_of(f"{adjective} {noun}".replace("'", " ")).replace("armour", "armor").split("-")
    singular = (word.removesuffix("s").replace("eaux", "eau") for word in words)
    return "".join(word for word in singular if word not in _SMALL_WORDS)

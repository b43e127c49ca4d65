"""Putting what is written about an item into its fields."""

import re

from rules.catalogue.entry import key_of
from rules.gear import starter
from rules.gear.model import BODY, Armor, Item, Limb, Location, Quality, Shield, Template, Weapon
from rules.importing.gear.facts import Clause, Fact, read_clause
from rules.importing.gear.naming import names_arms
from rules.importing.lists import CLAUSES, is_nothing, split_list, word_set
from rules.names import fold

MAX_NOTES = 300
_MAX_TEXT = 1000
_LISTS = ("qualities", "covers")
_SHIELDS = frozenset({"shield", "shields", "buckler", "bouclier", "targe", "ecu", "rondache"})
_FIREARMS = word_set(
    "gun guns handgun pistol pistols revolver revolvers rifle rifles carbine musket derringer smg "
    "machinegun minigun gatling flintlock colt winchester glock uzi beretta peacemaker magnum "
    "ak47 ak m16 mp5 9mm luger thompson eagle pistolet pistolets fusil carabine mousquet "
    "mitraillette mitrailleuse"
)
_SHOTGUNS = frozenset({"shotgun", "shotguns", "scattergun", "blunderbuss", "pompe", "tromblon"})
_FLAMERS = frozenset({"flamethrower", "flamer", "flammes", "molotov"})
_BEAMS = word_set("laser blaster plasma ray beam energy")
_NO_BULLETS = _BEAMS | word_set("stun ion flare dart spear harpoon net crossbow")
_BOWS = word_set("bow bows longbow shortbow warbow greatbow crossbow arc arcs arbalete")
_LIMBS = {
    Limb.CLAWS: word_set("claw claws talon talons griffe griffes serres"),
    Limb.HORNS: word_set("horn horns antlers corne cornes"),
}
_STUNNING = word_set(
    "stun stuns stunned stunner taser flashbang etourdissant etourdissante assourdissante sonne"
)
# Not a grenade's `Vigor (−2 with a raise)`, which every blast that Stuns has anyway.
_STUN_PENALTY = re.compile(r"(?:vigor|vigueur)[a-z ]{0,12}- ?([1-9])(?! ?(?:with|on|avec|en cas))")
_THROWN = frozenset({"grenade", "grenades", "dynamite", "molotov", "bomb", "bombs", "bombe"})
_FIRED = word_set("launcher lance rocket")
_CROSSBOWS = word_set("crossbow crossbows arbalete arbaletes")
_CANISTER = word_set("canister grapeshot mitraille")
_NETS = word_set("net nets filet filets")
_RESTS = word_set("bipod tripod bipied trepied")
# The lasers that do have Recoil.
_HEAVY_LASERS = word_set("gatling minigun cannon canon")
# Of these, `+2 Toughness` can only mean Armor.
_SUITS = word_set("armor armour breastplate chainmail leather mail plate platemail vest")
_TOUGHNESS = re.compile(r"^(?:(\+\d\d?) (?:to )?[Tt]oughness|[Tt]oughness (\+\d\d?))$")
_BARE_BONUS = re.compile(r"\+ ?\d\d?")
# Each can be a weapon or a part of the body.
_STRIKING = word_set("blade hammer lance whip fleau fouet lame marteau masse")
_WORN = word_set(
    "armor armour cloak coat hat helm helmet jacket mail robe robes suit uniform vest "
    "armure cape casque combinaison cotte gilet heaume manteau veste"
)
_PIECES = {
    Location.HEAD: word_set(
        "cap coif hat helm helmet hood skullcap casque chapeau coiffe heaume camail"
    ),
    Location.ARMS: word_set("vambraces brassards"),
    Location.LEGS: word_set("greaves leggings jambieres"),
}
_GARMENTS = word_set("cloak coat cuirass hauberk jacket robe robes shirt suit tunic uniform vest")
_AS_WELL = re.compile(r"[&+/,]| (?:and|with|w/|plus|including|et|avec) ")
_WITHOUT = re.compile(r"\b(?:without|w/o|no|sans) .*")
_TO_HIT = re.compile(
    r"(?:([-+]\d) (?:to |on |en |au )?)?(fighting|shooting|athletics|combat|tir)"
    r"(?: rolls?)?(?(1)| ([-+]\d))"
)
_IN_FRENCH = {"combat": "fighting", "tir": "shooting"}
_SIGHTS = word_set("scope scoped sight sights lunette viseur")
_CALIBRE = re.compile(r"(?<![\w.])\.\d\d\d?\b|\b[4-9]\.\d\d\)|\d ?mm\b|\bcalib(?:er|re)\b")
_HEAD_TOO = re.compile(r"(?<!not )(?:including|includes) (?:the )?head|tête comprise")


def apply_notes(item: Item, notes: str) -> None:
    """Sets whatever the notes say that is a rule, and adds the rest to `item.notes`."""
    pieces = [piece for piece in split_list(notes[:_MAX_TEXT], CLAUSES) if not is_nothing(piece)]
    words = frozenset(key_of(item.name).split("-"))
    if "oughness" in notes and "rmor" not in notes and words & _SUITS and not item.armor:
        pieces = [_TOUGHNESS.sub(r"Armor \1\2", piece) for piece in pieces]
    clauses = [read_clause(piece) for piece in pieces]
    if any(map(_BARE_BONUS.fullmatch, pieces)) and _is_named_as_weapon(item.name, words):
        # The `+1` of `Katana +1` may be to hit or to damage, but it is not Armor.
        clauses = [
            Clause((), False) if _BARE_BONUS.fullmatch(p) else read_clause(p) for p in pieces
        ]
    _give_parts(item, words, {field for clause in clauses for field, _value in clause.facts})
    kept = [item.notes] if item.notes else []
    given: set[str] = set()
    for piece, clause in zip(pieces, clauses, strict=True):
        taken = [_take(item, fact, given) for fact in clause.facts]
        if not (clause.whole and all(taken)):
            kept.append(piece)
        elif fold(piece) in _RESTS:
            # It bears the weight, as well as the Recoil.
            item.min_strength = 0
            given.add("min_strength")
    item.notes = ", ".join(kept)[:MAX_NOTES]
    if item.weapon:
        calibre = _CALIBRE.search(f"{item.name} ({kept[0] if kept else ''})")
        named = words | {"gun"} if calibre and item.weapon.template is None else words
        _infer_from_name(item.weapon, named, said_to_shoot="Shooting" in item.notes)
        if "to_hit" not in given and not words & _SIGHTS:
            item.notes = ", ".join(_without_bonus(item.weapon, kept))[:MAX_NOTES]
        item.weapon.stuns |= not _STUNNING.isdisjoint([*words, *key_of(item.notes).split("-")])
        if item.weapon.stuns and (penalty := _STUN_PENALTY.search(fold(item.notes))):
            item.weapon.stun_modifier = -int(penalty[1])
    if item.armor and "kevlar" in words:
        item.armor.ballistic = True
    if item.armor and not item.armor.covers:
        everywhere = _HEAD_TOO.search(item.notes)
        item.armor.covers = list(Location) if everywhere else _covered_by(item.name)


def _without_bonus(weapon: Weapon, notes: list[str]) -> list[str]:
    """Takes `+1 Shooting` as a bonus to hit, if the weapon is used with no other skill."""
    by_strength = weapon.damage.startswith("Str")
    obvious = "fighting" if by_strength else "shooting"
    # One that is thrown serves in melee too, and a scope helps only to aim.
    skill = weapon.skill or (obvious if by_strength != bool(weapon.ranges) else None)
    for note in () if Quality.SCOPE in weapon.qualities else notes:
        found = _TO_HIT.fullmatch(fold(note))
        if found and _IN_FRENCH.get(found[2], found[2]) == skill:
            weapon.to_hit = int(found[1] or found[3])
            return [other for other in notes if other is not note]
    return notes


def _covered_by(name: str) -> list[Location]:
    """A helm covers the head, and `mail and helm` the body as well. A suit needs no list."""
    places: set[Location] = set()
    for index, part in enumerate(_AS_WELL.split(_WITHOUT.sub("", name.lower()))):
        words = key_of(part).split("-")
        named = [place for place, pieces in _PIECES.items() if not pieces.isdisjoint(words)]
        if named and words[-1] not in _GARMENTS:
            places.update(named)
        elif index == 0 or not (_SUITS | _GARMENTS | _WORN).isdisjoint(words):
            # Not the plume of a `helm with plume`.
            places.update(BODY)
    return [] if places == set(BODY) else [place for place in Location if place in places]


def _is_named_as_weapon(name: str, words: frozenset[str]) -> bool:
    if words & (_WORN | _SHIELDS):
        return False
    if names_arms(words) or words & (_STRIKING | _BOWS | _FIREARMS | _SHOTGUNS):
        return True
    stocked = starter.find(name)
    return bool(stocked and stocked.weapon)


def _give_parts(item: Item, words: frozenset[str], fields: set[str]) -> None:
    if fields & {"damage", "ranges", "template", "ap", "rof"}:
        item.weapon = item.weapon or Weapon()
    if words & _SHIELDS:
        if fields & {"parry", "cover", "value"}:
            item.shield = item.shield or Shield(0)
    elif "value" in fields and not item.weapon:
        item.armor = item.armor or Armor(0)
    elif fields & {"parry", "cover"} and not (item.weapon or item.armor):
        if not item.shield and "cover" not in fields and names_arms(words):
            item.weapon = Weapon()
        else:
            item.shield = item.shield or Shield(0)


def _take(item: Item, fact: Fact, given: set[str]) -> bool:
    """Gives the fact to the part that has such a field. Of two values, the first stands."""
    field, value = fact
    if field == "value" and item.shield and not item.shield.parry and not item.armor:
        # A shield's bare `+1` is Parry, never Armor.
        field = "parry"
    parts = (item, item.shield, item.weapon, item.armor)
    part = next((part for part in parts if part and field in part.__struct_fields__), None)
    if part is None or field in given:
        return False
    if field not in _LISTS:
        given.add(field)
        setattr(part, field, value)
    elif value not in getattr(part, field):
        getattr(part, field).append(value)
    return True


def _infer_from_name(weapon: Weapon, words: frozenset[str], said_to_shoot: bool) -> None:
    by_strength = weapon.damage.startswith("Str")
    shoots = weapon.ranges is not None and not by_strength
    bullets = shoots and not words & _NO_BULLETS
    if words & _BEAMS and not words & _SHOTGUNS and Quality.SHOTGUN in weapon.qualities:
        # A laser's `1-3d6` is a choice of power, in the edition before.
        weapon.qualities.remove(Quality.SHOTGUN)
    shot = Quality.SHOTGUN in weapon.qualities or (
        bullets and weapon.damage == "3d6" and bool(words & _SHOTGUNS)
    )
    laser = shoots and "laser" in words
    machine_gun = bool(words & {"machinegun", "mitrailleuse"}) or {"machine", "gun"} <= words
    net = weapon.ranges is not None and not weapon.damage and bool(words & _NETS)
    plain = {
        Quality.SHOTGUN: shot,
        Quality.FIREARM: bullets and (shot or words & _FIREARMS or words & _SHOTGUNS),
        Quality.DOUBLE_BARREL: shot and "double" in words,
        Quality.LASER: laser,
        Quality.NO_RECOIL: laser and weapon.rof > 1 and not words & _HEAVY_LASERS,
        Quality.FLAME: words & _FLAMERS,
        Quality.NO_SINGLE_SHOTS: machine_gun and weapon.rof > 1 and "sub" not in words,
        Quality.ENTANGLES: net,
        Quality.CANISTER: not weapon.ranges and not by_strength and words & _CANISTER,
        Quality.BOUNCES: shoots and ({"solid", "shot"} <= words or "boulet" in words),
    }
    weapon.qualities += [q for q, holds in plain.items() if holds and q not in weapon.qualities]
    if Quality.CANISTER in weapon.qualities:
        weapon.template = Template.STREAM
    weapon.limb = next((limb for limb, names in _LIMBS.items() if words & names), None)
    if shoots and weapon.damage and words & _CROSSBOWS and not weapon.shots and weapon.rof == 1:
        # A bolt takes an action to load, where an arrow takes none.
        weapon.reload = weapon.reload or 1
    if weapon.skill is None and weapon.ranges and not (shoots and said_to_shoot):
        if by_strength and words & _BOWS:
            weapon.skill = "shooting"
        elif shoots and (words & _THROWN or (net and "gun" not in words)) and not words & _FIRED:
            weapon.skill = "athletics"

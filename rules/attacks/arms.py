"""What somebody attacks with."""

import re
from math import inf

from msgspec import Struct
from msgspec.structs import replace

from rules.attacks import doings
from rules.attacks.intent import AttackReason, Intent, Range, Way
from rules.catalogue.effects import Hook, Stat
from rules.catalogue.entry import key_of
from rules.characters import dice, lookup, numbers
from rules.characters.model import Character
from rules.characters.sheet import Feature
from rules.dice.expressions import Step
from rules.dice.results import Modifier
from rules.dice.tree import Dice, Number
from rules.gear import burden, carrying
from rules.gear.model import Item, Limb, Quality, Template, Weapon
from rules.memo import splitting
from rules.names import fold
from rules.refusal import Refusal
from rules.traits import TraitDie
from rules.vehicles.model import berth

BLASTS = (Template.SMALL, Template.MEDIUM, Template.LARGE)
_JETS = (Template.CONE, Template.STREAM)
_TERM = re.compile(r"([-+]?)(?:(\d*)d(\d+)|(\d+))")
UNARMED = Item("Unarmed", weapon=Weapon("Str", qualities=[Quality.NATURAL]))
IMPROVISED = tuple(
    Item(
        f"Improvised ({weight})",
        min_strength=sides,
        weapon=Weapon(f"Str+d{sides}", ranges=ranges, qualities=[Quality.IMPROVISED]),
    )
    for weight, sides, ranges in (
        ("light", 4, (3, 6, 12)),
        ("medium", 6, (2, 4, 8)),
        ("heavy", 8, (1, 2, 4)),
    )
)
_BARE_HANDS = ("fist", "fists", "punch", "kick", "hands", "bare-hands", "poings", "mains-nues")
_BOWS = frozenset({"bow", "longbow", "shortbow", "arc"})
_BLADES = re.compile(
    r"sword|knife|dagger|\baxe|axe\b|hatchet|katana|rapier|sab(?:er|re)|scimitar|cutlass|machete"
    r"|blade|halberd|epee|hache|couteau|dague|poignard|rapiere|cimeterre|glaive|\blame\b|hallebarde"
)
_LONG_ARMS = re.compile(
    r"bows?\b|rifle|carbine|musket|blunderbuss|arquebus|\barcs?\b(?! ?(?:gun|caster|thrower))"
    r"|arbalete|fusil|carabine|mousquet|tromblon"
)
_SIDEARMS = re.compile(r"pistol|\bhand(?![ -]drawn)|wrist|poing|a (?:une )?main")
_BASH = Weapon("Str+d4")
_GUNS = (Quality.FIREARM, Quality.LASER, Quality.SHOTGUN)
# Short Ranges that tell a grenade from a launcher, and a rifle from a pistol.
_LOBBED_UP_TO, _LONG_ARM_FROM = 6, 20
_BRUTES_THROW = (1, 2, 4)
_EXTREME_TIMES_LONG = 4


class Arms(Struct, frozen=True):
    item: Item
    weapon: Weapon
    ranged: bool

    @property
    def uses_strength(self) -> bool:
        return self.weapon.damage.startswith("Str")

    @property
    def by_hand(self) -> bool:
        """Swung or thrown. A bow may add Strength too, but has a ranged weapon's minimum."""
        return self.weapon.damage.startswith("Str") and self.weapon.skill != "shooting"

    @property
    def natural(self) -> bool:
        return Quality.NATURAL in self.weapon.qualities

    @property
    def skill(self) -> str:
        weapon = self.weapon
        if not self.ranged:
            return weapon.skill if weapon.skill and not weapon.ranges else "fighting"
        near = weapon.ranges is not None and weapon.ranges[0] <= _LOBBED_UP_TO
        lobbed = weapon.template and (self.natural or (near and not weapon.shots))
        return weapon.skill or ("athletics" if self.uses_strength or lobbed else "shooting")

    @property
    def thrown(self) -> bool:
        return self.ranged and self.weapon.ranges is not None and self.skill == "athletics"

    @property
    def area(self) -> bool:
        """It is aimed at a place, and not at anybody."""
        return self.weapon.template is not None and not self.has(Quality.CANISTER)

    @property
    def laid(self) -> bool:
        """A mine: it goes off with no roll to hit."""
        return self.weapon.template in BLASTS and self.weapon.ranges is None and not self.natural

    @property
    def grenade(self) -> bool:
        return self.weapon.template in BLASTS and self.thrown and not self.natural

    @property
    def expended(self) -> bool:
        """It goes up with its blast."""
        return self.weapon.template is not None and (self.laid or self.grenade)

    @property
    def breath(self) -> bool:
        return self.weapon.template in _JETS and self.natural

    @property
    def flamethrower(self) -> bool:
        return self.weapon.template in _JETS and self.has(Quality.FLAME) and not self.natural

    @property
    def evadable(self) -> bool:
        """Some kinds always are, whether or not a sheet says so."""
        monstrous = self.natural and self.weapon.template is not None
        return self.has(Quality.EVADABLE) or monstrous or self.grenade or self.flamethrower

    @property
    def long(self) -> bool:
        """Too big to fire in melee."""
        far = self.weapon.ranges is not None and self.weapon.ranges[0] >= _LONG_ARM_FROM
        name = fold(self.item.name)
        named = _LONG_ARMS.search(name) is not None and not _SIDEARMS.search(name)
        return far or named or self.has(Quality.TWO_HANDS) or self.has(Quality.SHOTGUN)

    @property
    def repeats(self) -> bool:
        """It fires again without being reloaded."""
        weapon = self.weapon
        nocked = not weapon.shots and not _BOWS.isdisjoint(key_of(self.item.name).split("-"))
        return not (self.thrown or nocked or weapon.reload or weapon.shots == 1)

    @property
    def edged(self) -> bool:
        """Going by its name, so the GM may judge otherwise."""
        return not self.ranged and _BLADES.search(fold(self.item.name)) is not None

    def has(self, quality: Quality) -> bool:
        return quality in self.weapon.qualities

    def scatters(self, intent: Intent) -> bool:
        return self.ranged and self.has(Quality.SHOTGUN) and not intent.uses(Way.SLUGS)


def weapons(who: Character) -> list[Item]:
    """Everything that they could attack with, a vehicle's weapons and their own gear first."""
    found = []
    for item in _gear(who):
        heavy = burden.as_heavy_item(item) if who.house(Hook.HEAVY_ITEMS) else None
        if weapon := item.weapon or (_BASH if item.shield else heavy):
            found.append(item if item.weapon else Item(item.name, ready=False, weapon=weapon))
    return [*berth(who).guns, *found, UNARMED, *IMPROVISED]


def choose(who: Character, intent: Intent) -> Arms:
    """The weapon named, or else the best of those that can do what is asked."""
    lookup.no_vehicles([who])
    if intent.weapon:
        item = _named(who, intent.weapon)
        if doings.has_dropped(who, item):
            raise Refusal(AttackReason.DROPPED, name=who.name, weapon=item.name)
        return wielded(item, intent.from_afar)
    options = _options(who, intent)
    return options[0] if len(options) == 1 else max(options, key=lambda arms: _merit(who, arms))


def wielded(item: Item, from_afar: bool) -> Arms:
    """What can be either swung or thrown is swung, unless `from_afar`."""
    weapon = item.weapon
    assert weapon is not None
    by_strength = weapon.damage.startswith("Str")
    gun = not by_strength and any(quality in weapon.qualities for quality in _GUNS)
    reaches = bool(weapon.ranges or weapon.template or gun)
    swings = by_strength and not weapon.template and weapon.skill != "shooting"
    return Arms(item, weapon, reaches and (from_afar or not swings))


def ranges(who: Character, arms: Arms) -> dict[Range, int]:
    """How far each range goes, in inches. Empty for a weapon that has none."""
    if arms.weapon.ranges is None:
        return {}
    # Brute, which puts their Strength behind a throw.
    strong = arms.thrown and dice.linked(who, "athletics") == "strength"
    further = _BRUTES_THROW if strong else (0, 0, 0)
    short, medium, long = map(sum, zip(arms.weapon.ranges, further, strict=True))
    return dict(zip(Range, (short, medium, long, _EXTREME_TIMES_LONG * long), strict=True))


def range_at(who: Character, arms: Arms, distance: int) -> Range | None:
    limits = ranges(who, arms)
    found = next((name for name, inches in limits.items() if distance <= inches), None)
    if limits and found is None:
        raise Refusal(AttackReason.OUT_OF_RANGE, weapon=arms.item.name)
    return found


def abilities(who: Character, arms: Arms) -> list[Feature]:
    """Those that go with this weapon, such as Swat or Poison.

    One whose description names attacks goes with those, and any other with all natural weapons.
    """
    found = []
    for feature in who.sheet.features:
        named = feature.detail or feature.text
        if named and (stems := _weapons_named(who, f"{feature.detail} {feature.text}")):
            goes = not stems.isdisjoint(_stems(arms.item.name))
        else:
            goes = arms.natural
        if goes:
            found.append(feature)
    return found


def _weapons_named(who: Character, text: str) -> frozenset[str]:
    every = set().union(*(_stems(item.name) for item in who.sheet.gear if item.weapon))
    return _stems(text) & every


def damage(
    who: Character, arms: Arms, written: str | None = None
) -> tuple[list[Step], list[Modifier]]:
    """The dice, and what the Strength die itself adds."""
    terms = list(_terms((written or arms.weapon.damage).removeprefix("Str")))
    if written or not arms.uses_strength:
        return terms, []
    if not arms.natural and arms.weapon.skill != "shooting":
        # A weapon's die is no larger than the arm that swings it.
        sides = dice.attribute(who, "strength").sides
        terms = [(sign, _capped(term, sides)) for sign, term in terms]
    elif arms.item is UNARMED or arms.weapon.limb is Limb.CLAWS:
        terms = _trained(terms, _fists(who))
    arm, own = strength(who)
    return arm + terms, own


def is_feeble(who: Character) -> bool:
    """A Tiny creature's Strength is 1, which sheets hold as d4−3."""
    die = dice.attribute(who, "strength")
    return die.sides + die.plus <= 1 and numbers.scale(who) == numbers.TINY


def strength(who: Character) -> tuple[list[Step], list[Modifier]]:
    if is_feeble(who):
        return [("+", Number(1))], []
    die = dice.attribute(who, "strength")
    return [("+", Dice(1, die.sides, aces=True))], [Modifier("Strength", die.plus)] * bool(die.plus)


def too_weak(who: Character, arms: Arms) -> int:
    return burden.too_heavy(who, arms.item)


def counts_as_armed(who: Character, arms: Arms) -> bool:
    return arms.item is not UNARMED or bool(who.knack(Hook.ALWAYS_ARMED))


def is_armed(who: Character) -> bool | None:
    """None when the sheet does not say: it lists no gear, or weapons that are not for parrying."""
    holding = who.is_vehicle or numbers.in_hand(who) or burden.shield(who)
    if holding or numbers.has_natural_weapons(who):
        return True
    if who.is_npc and any(_alters_parry(who, item) for item in who.sheet.gear):
        return True
    return False if who.sheet.gear and not _at_hand(who) else None


def _alters_parry(who: Character, item: Item) -> bool:
    """Such an item is put away only so that a stat block's printed Parry comes out right."""
    alters = item.shield or (item.weapon and item.weapon.parry)
    return bool(alters) and not doings.has_dropped(who, item)


def _named(who: Character, text: str) -> Item:
    carried = weapons(who)
    if key_of(text) in _BARE_HANDS and not any(fold(text) in fold(i.name) for i in carried):
        return UNARMED
    own = [i for i in carried if i not in IMPROVISED and fold(text) in fold(i.name)]
    return carrying.carried(who, text, own or carried)


def _at_hand(who: Character) -> list[Item]:
    return [item for item in _gear(who) if item.weapon and not doings.has_dropped(who, item)]


def _gear(who: Character) -> list[Item]:
    gear = who.sheet.gear
    return list(map(_in_a_cone, gear)) if who.knack(Hook.BREATHES_A_CONE) else gear


def _in_a_cone(item: Item) -> Item:
    """A breath fills a Cone unless its sheet gives it some other reach."""
    weapon = item.weapon
    if not weapon or weapon.template or weapon.ranges or Quality.NATURAL not in weapon.qualities:
        return item
    breath = not _stems(item.name).isdisjoint(("breath", "souffle"))
    return replace(item, weapon=replace(weapon, template=Template.CONE)) if breath else item


def _options(who: Character, intent: Intent) -> list[Arms]:
    own = [wielded(item, intent.from_afar) for item in _at_hand(who)]
    own = [arms for arms in own if arms.weapon.damage or arms.weapon.stuns]
    if not (intent.up_close or any(arms.ranged for arms in own)):
        # A vehicle's weapons serve whoever has nothing of their own to shoot.
        guns = [wielded(item, True) for item in berth(who).guns]
        own = [gun for gun in guns if gun.weapon.mount and not gun.weapon.mount.guided] or own
    ranged = [arms for arms in own if arms.ranged]
    automatic = [arms for arms in ranged if arms.weapon.rof >= (intent.rof or 1) > 1]
    if intent.from_afar:
        if not ranged:
            raise Refusal(AttackReason.NO_RANGED_WEAPON, name=who.name)
        return automatic or ranged
    if intent.up_close or Way.NONLETHAL in intent.ways:
        own = [arms for arms in own if not arms.ranged]
    elif automatic:
        return automatic
    return [*own, wielded(UNARMED, False)] if not own or _fists(who) else own


@splitting(kib=64)
def _stems(text: str) -> frozenset[str]:
    """So that `claw` is found in `with its Claws`, and `of` in nothing."""
    return frozenset(word.removesuffix("s") for word in key_of(text).split("-") if len(word) > 3)


@splitting(kib=32)
def _terms(text: str) -> tuple[Step, ...]:
    return tuple(
        (
            "-" if sign == "-" else "+",
            Dice(int(count or 1), int(sides), int(sides) > 1) if sides else Number(int(flat)),
        )
        for sign, count, sides, flat in _TERM.findall(text)
    )


def _capped(term: object, sides: int) -> Dice | Number:
    assert isinstance(term, Dice | Number)
    return Dice(term.count, sides, True) if isinstance(term, Dice) and term.sides > sides else term


def _fists(who: Character) -> int:
    return numbers.total(numbers.raised(who, Stat.FISTS))


def _trained(terms: list[Step], steps: int) -> list[Step]:
    """Martial Artist and Brawler give bare hands a d4, or step up the die that claws have."""
    if not steps:
        return terms
    first = terms[0][1] if terms else None
    if isinstance(first, Dice) and (die := TraitDie.read(f"d{first.sides}")):
        return [("+", Dice(first.count, die.stepped(steps).sides, aces=True)), *terms[1:]]
    return [("+", Dice(1, TraitDie(4).stepped(steps - 1).sides, aces=True)), *terms]


def _merit(who: Character, arms: Arms) -> tuple[float, ...]:
    """Nothing that explodes or lacks a hand, the better skill, melee, the harder hit, the ready."""
    die = dice.die(who, arms.skill)
    ap = 0 if arms.by_hand and too_weak(who, arms) else arms.weapon.ap
    hit = sum(_average(step) for step in damage(who, arms)[0]) + ap / 2
    handy = not arms.weapon.template, not burden.lacks_a_hand(who, arms.item)
    return *handy, die.steps if die else -inf, not arms.ranged, hit, arms.item.ready


def _average(step: Step) -> float:
    sign, term = step
    assert isinstance(term, Dice | Number)
    value = term.count * (term.sides + 1) / 2 if isinstance(term, Dice) else term.value
    return -value if sign == "-" else value

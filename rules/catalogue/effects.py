"""The closed set of things that a catalogue entry can do.

An effect's `on` says when: words that must all be true of the moment, with `|` between
alternatives and `!` for not. `$` is the entry's own subject, such as a Scholar's skill.
"""

from collections.abc import Set
from enum import StrEnum, auto

from msgspec import Struct

from rules.memo import splitting

# Beside these, a roll carries its Trait's key with hyphens for spaces, and a weapon's name.
_MOMENTS = (
    "trait damage run plain agile clever own-skill benny joker low-card extra wild-card armed",
    "attack melee ranged thrown unarmed natural horns area grapple still ran wild single-shot",
    "vulnerable drop giant evade soak knockout dying recover surprise is-drunk",
    "opposed interrupt test support resist taunted intimidated athletic power",
    "casting hostile gloom inert",
    "action first unarmored injured",
    "fear fatigue hazard natural-healing chase networking climbing swimming wealth",
)
MOMENTS = frozenset(" ".join(_MOMENTS).split())
# Beside an attack, which always does.
MAY_NEED_SIGHT = "trait !spirit !strength !vigor !attack !grapple"


class Stat(StrEnum):
    PACE = auto()
    # In die types.
    RUNNING_DIE = auto()
    PARRY = auto()
    TOUGHNESS = auto()
    ARMOR = auto()
    SIZE = auto()
    REACH = auto()
    WOUNDS = auto()
    BENNIES = auto()
    POWER_POINTS = auto()
    # Power Points an hour.
    RECHARGE = auto()
    # Die types of Strength, for what can be carried and for Minimum Strength.
    LOAD = auto()
    MIN_STRENGTH = auto()
    # Die types of unarmed damage, and of the bonus die for a raise in melee.
    FISTS = auto()
    BONUS_DIE = auto()
    # Added to the Gang Up bonus against them, and to their rolls on the Fear Table.
    GANG_UP = auto()
    FEAR_TABLE = auto()
    # In die types.
    WEALTH = auto()


class Penalty(StrEnum):
    """Penalties that something can ignore, by the names that they show under."""

    WOUNDS = "Wounds"
    OFF_HAND = "Off-hand"
    IMPROVISED = "Improvised weapon"
    UNSTABLE = "Unstable Platform"
    RUNNING = "Running"
    RECOIL = "Recoil"
    MULTI_ACTION = "Multi-Action"
    ILLUMINATION = "Illumination"
    RANGE = "Range"
    COVER = "Cover"
    CALLED_SHOT = "Called Shot"
    SCALE = "Scale"
    SPEED = "Speed"
    # Wounds and Fatigue together.
    PAIN = "pain"
    ANY = "any"


class Hook(StrEnum):
    """Oddities. Each is asked for at one moment, by the rule that it bends."""

    # Cards
    EXTRA_CARDS = auto()
    REDRAW_LOW_CARDS = auto()
    WORSE_OF_TWO_CARDS = auto()
    SPARE_CARDS = auto()
    LEADS_WILD_CARDS = auto()
    PREVENTS_HOLD = auto()
    SHARES_BENNIES = auto()
    SHARES_WITH_BEASTS = auto()
    # Attacking
    BOTH_HANDS_PARRY = auto()
    ALWAYS_ARMED = auto()
    SECOND_WEAPON = auto()
    EXTRA_DICE = auto()
    SWEEP = auto()
    RAPID_FIRE = auto()
    DOUBLE_TAP = auto()
    MARKSMAN = auto()
    CALCULATING = auto()
    DOUBLE_DAMAGE = auto()
    EXTRA_DAMAGE_DIE = auto()
    EXTRA_ROLL_DIE = auto()
    COUNTERATTACK = auto()
    FIRST_STRIKE = auto()
    EXTRACTION = auto()
    CHI = auto()
    HEAVY_WEAPONS = auto()
    SEES_IN_GLOOM = auto()
    SEES_HEAT = auto()
    TENTACLES = auto()
    BURROWS = auto()
    BREATHES_A_CONE = auto()
    IGNORES_DIFFICULT_GROUND = auto()
    STUNS = auto()
    PARALYSES = auto()
    POISONS = auto()
    INFECTS = auto()
    # Being hurt
    BERSERK = auto()
    HARDY = auto()
    HEAVY_ARMOR = auto()
    IMMUNE = auto()
    INVULNERABLE = auto()
    WEAKNESS = auto()
    ETHEREAL = auto()
    NO_VITALS = auto()
    NO_BLEEDING = auto()
    NO_POISON = auto()
    CHEATS_DEATH = auto()
    REGENERATES = auto()
    HEALS_DAILY = auto()
    HEALS_FAST = auto()
    REPAIRED = auto()
    SOAKS_FOR_VEHICLE = auto()
    HEALS_BY_MAGIC = auto()
    # Tests, Support and Fear
    FEINT = auto()
    TESTS_A_CROWD = auto()
    SUPPORTS_A_CROWD = auto()
    BOLSTER = auto()
    PROVOKE = auto()
    RETORT = auto()
    FEARLESS = auto()
    FRIGHTENS = auto()
    # Between fights
    STUDIES = auto()
    FIXES_FAST = auto()
    HANGOVER = auto()
    # Powers
    POWER_SURGE = auto()
    CHANNELING = auto()
    LONG_POWERS = auto()
    SOUL_DRAIN = auto()
    EXTRA_EFFORT = auto()
    HOLY_SOAK = auto()
    CHANGES_TRAPPINGS = auto()
    MAKES_DEVICES = auto()
    JURY_RIGS = auto()
    RESIZED = auto()
    HALF_PACE = auto()
    DOUBLE_PACE = auto()
    HALVES_RANGE = auto()
    # Ancestries
    LEAPS = auto()
    PAYS_MORE = auto()
    FLIES = auto()
    FLYING_DICE = auto()
    POISONOUS_TOUCH = auto()
    DEPENDS = auto()
    REGROWS = auto()
    HOLDS_BREATH = auto()
    # Setting rules
    ENCUMBRANCE = auto()
    SUPER_STRENGTH = auto()
    HEAVY_ITEMS = auto()
    HIDDEN_NUMBERS = auto()
    FREE_AMMUNITION = auto()
    NO_PICTURES = auto()
    OPPOSED_ESCAPE = auto()
    RARE_BYSTANDERS = auto()
    ENTANGLED_DISTRACTS = auto()
    ONE_JOKER_A_ROUND = auto()
    ANY_RANK_AT_FIRST = auto()
    CONVICTION = auto()
    CREATIVE_COMBAT = auto()
    DUMB_LUCK = auto()
    DYNAMIC_BACKLASH = auto()
    FANATICS = auto()
    FAST_HEALING = auto()
    GRITTY_DAMAGE = auto()
    HARD_CHOICES = auto()
    NEVER_DIE = auto()
    HIGH_ADVENTURE = auto()
    SKILL_POINTS = auto()
    LANGUAGES = auto()
    NO_POWER_POINTS = auto()
    SPECIALIZATION = auto()
    WOUND_CAP = auto()


class Effect(Struct, frozen=True, kw_only=True, tag=True, omit_defaults=True):
    on: str = ""
    # The GM must judge whether it applies, so it is a button on the roll.
    toggle: bool = False
    # Multiplied by the entry's own number, such as the 6 of Size 6.
    scaled: bool = False
    # It is for the allied Extras in Command Range, not for the leader.
    aura: bool = False

    def applies(self, moment: Set[str], subjects: Set[str]) -> bool:
        return not self.on or any(
            needed <= moment
            and barred.isdisjoint(moment)
            and not (own and subjects.isdisjoint(moment))
            for needed, barred, own in alternatives(self.on)
        )


class Valued(Effect, frozen=True):
    value: int


class Bonus(Valued, frozen=True):
    """To the character's own rolls."""


class Against(Valued, frozen=True):
    """To other people's rolls against the character."""


class Raises(Valued, frozen=True):
    stat: Stat


class Steps(Valued, frozen=True):
    """Die types of a Trait."""


class Ignores(Valued, frozen=True):
    penalty: Penalty


class WildDie(Valued, frozen=True):
    pass


class Knack(Valued, frozen=True):
    hook: Hook


class FreeReroll(Effect, frozen=True):
    pass


class Relinks(Effect, frozen=True):
    skill: str
    attribute: str


class Arcane(Effect, frozen=True):
    skill: str
    powers: int
    points: int


class Implies(Effect, frozen=True):
    """Another condition, for exactly as long as this one lasts."""

    condition: str


class Inflicts(Effect, frozen=True):
    """Another condition, which then runs its own course."""

    condition: str


class Lasts(Effect, frozen=True):
    """Until the end of the character's next turn, or its start."""

    to_start: bool = False
    turns: int = 1


class RecoveredBy(Effect, frozen=True):
    """A free roll at the start of the turn. `leaves` lingers after a success."""

    trait: str
    leaves: str | None = None
    modifier: int = 0


def knack(hook: Hook, value: int = 1, on: str = "") -> Knack:
    return Knack(value, hook, on=on)


def safe_from(*hazards: str) -> Knack:
    return knack(Hook.IMMUNE, on="|".join(f"hazard against-{hazard}" for hazard in hazards))


def maybe(value: int, on: str) -> Bonus:
    return Bonus(value, on=on, toggle=True)


@splitting(kib=128)
def alternatives(on: str) -> tuple[tuple[frozenset[str], frozenset[str], bool], ...]:
    """For each: the words needed, the words barred, and whether the subject is needed."""
    return tuple(
        (
            frozenset(word for word in words if word[0] not in "!$"),
            frozenset(word[1:] for word in words if word[0] == "!"),
            "$" in words,
        )
        for words in map(str.split, on.split("|"))
    )

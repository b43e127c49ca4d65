"""A power, and one casting of it."""

from enum import StrEnum, auto

from rules.attacks.intent import Aim
from rules.catalogue.entry import key_of
from rules.characters.sheet import Rank
from rules.documents import Document
from rules.gear.model import Template
from rules.refusal import Reason


class Reach(StrEnum):
    SELF = auto()
    TOUCH = auto()
    CONE = auto()
    SMARTS = auto()
    SMARTS_2 = auto()
    SMARTS_5 = auto()


class Work(StrEnum):
    """What a power does, beyond putting its `state` on the target."""

    NOTHING = auto()
    DAMAGE = auto()
    BANISH = auto()
    CONFUSE = auto()
    DEFLECT = auto()
    DISPEL = auto()
    DRAIN = auto()
    ENTANGLE = auto()
    FIELD = auto()
    FRIGHTEN = auto()
    GIFT = auto()
    HAVOC = auto()
    HEAL = auto()
    PROTECT = auto()
    RELIEVE = auto()
    RESIZE = auto()
    STUN = auto()


class Choice(StrEnum):
    """What the caster must say, besides the target."""

    TRAIT = auto()
    WEAPON = auto()
    EDGE = auto()
    ATTACKS = auto()
    HAZARD = auto()


class Mod(StrEnum):
    """Power Modifiers, by their names."""

    AP_2 = "Armor Piercing 2"
    AP_4 = "Armor Piercing 4"
    AP_6 = "Armor Piercing 6"
    FATIGUE = "Fatigue"
    GLOW = "Glow"
    SHROUD = "Shroud"
    HEAVY = "Heavy Weapon"
    HINDER = "Hinder"
    HURRY = "Hurry"
    LINGERING = "Lingering Damage"
    RANGE_2 = "Double Range"
    RANGE_3 = "Triple Range"
    SELECTIVE = "Selective"
    JURY_RIG = "Jury-rigged"
    DAMAGE = "Damage"
    SMALL = "Small Blast"
    MEDIUM = "Medium Blast"
    LARGE = "Large Blast"
    CONE = "Cone"
    STREAM = "Stream"
    STRONG = "Strong"
    QUICKNESS = "Quickness"
    GREATER = "Greater Healing"
    NEUTRALIZE = "Neutralize Poison or Disease"
    INJURIES = "Crippling Injuries"
    MULTIPLE = "Multiple Powers"
    MIRROR = "Mirror Self"


AREAS = {
    Mod.SMALL: Template.SMALL,
    Mod.MEDIUM: Template.MEDIUM,
    Mod.LARGE: Template.LARGE,
    Mod.CONE: Template.CONE,
    Mod.STREAM: Template.STREAM,
}
# The trait of a resistance that is made with whatever the defender casts with.
ARCANE = "arcane"


class Power(Document):
    """Each half of a power such as Sloth/Speed is one of these, and `family` is the whole."""

    name: str
    french: str = ""
    rank: Rank = Rank.NOVICE
    cost: int = 1
    reach: Reach = Reach.SMARTS
    # With neither, it is Instant.
    rounds: int = 0
    minutes: int = 0
    family: str = ""
    hostile: bool = False
    work: Work = Work.NOTHING
    state: str = ""
    # With a success, and with a raise.
    values: tuple[int, int] = (0, 0)
    # Dice notation. For a gift, `grants` is the Edge, if it is always the same one.
    damage: str = ""
    grants: str = ""
    choice: Choice | None = None
    # The Trait that opposes the casting, and the one that is rolled alone, at −2 after a raise.
    opposed: str = ""
    saves: str = ""
    # The Trait rolled as each of the victim's turns ends, to be rid of it.
    fades: str = ""
    area: Template | None = None
    # The cost of each recipient after the first. None allows only one.
    recipients: int | None = None
    # Its own Power Modifiers, and their costs.
    mods: dict[str, int] = {}
    # The cost is for each point of Size.
    by_size: bool = False
    penalty: int = 0
    # Made or changed by a GM. `own` means that its name is theirs too.
    changed: bool = False
    own: bool = False
    # The key of the power that it was modelled on.
    like: str = ""

    @property
    def key(self) -> str:
        return key_of(self.name)

    @property
    def lasts(self) -> bool:
        return bool(self.rounds or self.minutes)


class Casting(Document):
    id: str
    caster: str
    power: Power
    targets: list[str]
    skill: str
    # After Limitations, and before Shorting.
    cost: int
    short: int = 0
    mods: list[str] = []
    trapping: str = ""
    choice: str = ""
    size: int = 1
    synergy: int = 0
    called: Aim | None = None
    # The name of the device whose points pay for it.
    device: str = ""
    # After a Backlash, it cannot be ended early.
    fixed: bool = False
    drop: bool = False
    # The Armor of what stands between an area's origin and its targets.
    obstacle: int = 0

    @property
    def source(self) -> str:
        return f"power {self.id}"

    @property
    def area(self) -> Template | None:
        return next((area for mod, area in AREAS.items() if mod in self.mods), self.power.area)


class PowerReason(Reason):
    UNKNOWN = auto()
    WHICH_HALF = auto()
    NOT_KNOWN = auto()
    ALREADY_KNOWN = auto()
    NO_SKILL = auto()
    IDLE_CANTRIP = auto()
    NEEDS_TARGET = auto()
    ONE_TARGET = auto()
    ONLY_SELF = auto()
    RANK_TOO_LOW = auto()
    MELEE_OR_RANGED = auto()
    UNKNOWN_MOD = auto()
    MODS_CLASH = auto()
    BAD_SHORT = auto()
    BAD_SIZE = auto()
    NO_SHORTING = auto()
    FIXED_TRAPPING = auto()
    TOO_GREAT_TO_RIG = auto()
    NOT_ACTIVE = auto()
    CANNOT_END = auto()
    LACKS_EDGE = auto()
    TOO_TIRED = auto()
    NO_POINTS_HERE = auto()
    NO_DEVICE = auto()
    DEVICE_LOW = auto()
    DEVICE_EXISTS = auto()
    NOT_ITS_MAKER = auto()
    BAD_POINTS = auto()
    BAD_DURATION = auto()
    TOO_MANY = auto()
    NOT_CHANGED = auto()
    BAD_NAME = auto()
    TOO_FEW = auto()
    NO_POWERS = auto()
    NEEDS_REPAIR = auto()
    NOT_AN_ATTACK = auto()
    NOT_AIMED = auto()
    CANNOT_GRANT = auto()
    NOT_A_BLAST = auto()

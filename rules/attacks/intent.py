"""What somebody says about an attack, which is only what the bot cannot know."""

from enum import IntEnum, StrEnum, auto

from rules.documents import Document
from rules.refusal import Reason


class Range(StrEnum):
    SHORT = auto()
    MEDIUM = auto()
    LONG = auto()
    EXTREME = auto()


class Cover(StrEnum):
    LIGHT = "light"
    MEDIUM = "medium"
    HEAVY = "heavy"
    NEAR_TOTAL = "near-total"


class Aim(StrEnum):
    """A Called Shot."""

    ARM = auto()
    LEG = auto()
    HAND = auto()
    HEAD = auto()
    FACE = auto()
    VITALS = auto()
    GAP = auto()
    WEAPON = auto()


class Way(StrEnum):
    """The rarer ways to attack."""

    DESPERATE = "desperate"
    VERY_DESPERATE = "very-desperate"
    OFF_HAND = "off-hand"
    TWO_WEAPONS = "two-weapons"
    ONE_HANDED = "one-handed"
    TOUCH = "touch"
    MAGIC = "magic"
    WEAKNESS = "weakness"
    NONLETHAL = "nonlethal"
    FLAT = "flat-of-the-blade"
    DISARM = "disarm"
    SEVER = "sever"
    SWEEP = "sweep"
    FREE = "free-attack"
    CHARGE = "charge"
    CHI = "chi"
    RAN = "ran"
    MOVED = "moved"
    UNSTABLE = "unstable"
    IN_MELEE = "in-melee"
    OUT_OF_MELEE = "out-of-melee"
    BURST = "burst"
    DOUBLE_TAP = "double-tap"
    BOTH_BARRELS = "both-barrels"
    SLUGS = "slugs"
    OVERCHARGE = "overcharge"
    SUPPRESS = "suppress"
    BOMBARD = "bombard"
    SPOTTED = "bombard-spotted"
    STREAM = "stream"


class Speed(IntEnum):
    """Relative speeds, by their penalties."""

    MPH_60 = 1
    MPH_120 = 2
    MPH_240 = 4
    MACH_1 = 6
    MACH_2 = 8
    LIGHT = 10


RANGE_PENALTIES = {Range.SHORT: 0, Range.MEDIUM: 2, Range.LONG: 4, Range.EXTREME: 8}
COVER_PENALTIES = {Cover.LIGHT: 2, Cover.MEDIUM: 4, Cover.HEAVY: 6, Cover.NEAR_TOTAL: 8}
AIM_PENALTIES = {
    Aim.ARM: 2,
    Aim.LEG: 2,
    Aim.HAND: 4,
    Aim.HEAD: 4,
    Aim.FACE: 5,
    Aim.VITALS: 4,
    Aim.GAP: 6,
    Aim.WEAPON: 4,
}
MELEE_WAYS = frozenset(
    {Way.DESPERATE, Way.VERY_DESPERATE, Way.TOUCH, Way.FLAT, Way.SWEEP, Way.CHARGE, Way.CHI}
)
RANGED_WAYS = frozenset(
    {
        Way.IN_MELEE,
        Way.OUT_OF_MELEE,
        Way.BURST,
        Way.DOUBLE_TAP,
        Way.BOTH_BARRELS,
        Way.SLUGS,
        Way.OVERCHARGE,
        Way.SUPPRESS,
        Way.BOMBARD,
        Way.SPOTTED,
        Way.STREAM,
    }
)


class Intent(Document):
    target: str
    weapon: str | None = None
    range: Range | None = None
    cover: Cover | None = None
    rof: int | None = None
    wild: bool = False
    called: Aim | None = None
    actions: int | None = None
    gang_up: int | None = None
    drop: bool = False
    modifier: int = 0
    extra_damage: int = 0
    ways: list[Way] = []
    speed: int = 0
    # The Armor that the cover gives to a shot that goes through it.
    obstacle: int = 0
    # The Scale modifier of the part aimed at, when it is not a person's.
    part_scale: int | None = None
    # In inches, for the bot to work out the range.
    distance: int | None = None
    # Those of the targets who have the cover, if not all do.
    covered: str | None = None
    # The distance is a chase's, so each target has its own.
    measured: bool = False

    @property
    def from_afar(self) -> bool:
        ranged_way = not RANGED_WAYS.isdisjoint(self.ways)
        return ranged_way or self.range is not None or self.distance is not None

    @property
    def up_close(self) -> bool:
        return self.wild or bool(self.gang_up) or not MELEE_WAYS.isdisjoint(self.ways)

    def uses(self, *ways: Way) -> bool:
        """Any of these."""
        return not set(self.ways).isdisjoint(ways) if self.ways else False


class AttackReason(Reason):
    CANNOT_ACT = auto()
    SHAKEN = auto()
    WHO_ACTS = auto()
    TURN_SPENT = auto()
    SURPRISED = auto()
    TAKES_THE_TURN = auto()
    DROPPED = auto()
    OUT_OF_RANGE = auto()
    NO_PARRY = auto()
    NO_TOUGHNESS = auto()
    NOBODY_STANDING = auto()
    OWN_TARGET = auto()
    UNDERGROUND = auto()
    NO_RANGED_WEAPON = auto()
    MELEE_ONLY = auto()
    RANGED_ONLY = auto()
    WEAPON_CANNOT = auto()
    NEEDS_EDGE = auto()
    NOT_TOGETHER = auto()
    STAYS_WILD = auto()
    MOUNT_STUCK = auto()
    STRUCK_FIRST = auto()
    SAME_INSTANT = auto()
    NO_ROOM_FOR_A_PAIR = auto()
    LIMITED = auto()
    BAD_ROF = auto()
    ONE_DIE = auto()
    BAD_ACTIONS = auto()
    BAD_NUMBER = auto()
    TOO_MANY_TARGETS = auto()
    NEEDS_AIM = auto()
    NO_EXTREME = auto()
    NO_AMMUNITION = auto()
    TOO_HOT = auto()
    UNKNOWN_WAY = auto()
    NOT_DAMAGE = auto()
    NOTHING_TO_REPEAT = auto()

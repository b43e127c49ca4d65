"""A vehicle is a character that never acts, so names, hiding, targeting and undo serve it too.

Its Size, Toughness and Armor are on its sheet, and its Wounds in its status. Wrecked is
Incapacitated.
"""

from enum import StrEnum, auto

from msgspec import field

from rules.catalogue.effects import Hook
from rules.characters import numbers
from rules.characters.model import Character
from rules.dice.results import Modifier
from rules.documents import Document, copied
from rules.game import Game
from rules.gear.model import Item
from rules.refusal import Reason
from rules.signals import Signal

WORST_HANDLING = -4
MAX_SLOWED = 4
MAX_WEAPONS = 20
STILL_PARRY = 2
# Ends the name of a gun's high-explosive rounds, which are a weapon beside it.
HE = " HE"
CHASE = "chase"
_BERTH = "berth/"

# Damage has reached its Toughness. With whoever did it, if anybody did.
jolted: Signal[[Game, Character, Character | None]] = Signal()
# These are about to get aboard it.
boarding: Signal[[Game, Character, list[Character]]] = Signal()
# A rule deals it this many Wounds, which an Ace could Soak.
crashed: Signal[[Game, Character, int]] = Signal()


class VehicleReason(Reason):
    NONE_HERE = auto()
    WHICH = auto()
    NOT_A_VEHICLE = auto()
    NO_DESIGN = auto()
    NOT_IMPORTED = auto()
    HIDDEN = auto()
    UNKNOWN_WEAPON = auto()
    FULLY_LOADED = auto()
    NOT_ABOARD = auto()
    ELSEWHERE = auto()
    WRECKED = auto()
    BAD_SPEED = auto()
    NO_DRIVER = auto()
    NO_DIE = auto()
    NO_SIDE_GUNS = auto()
    SAME_VEHICLE = auto()
    NEEDS_LOCK = auto()
    NO_MISSILES = auto()
    NO_DEFENSES = auto()
    NOTHING_INCOMING = auto()
    NOT_ON_HOLD = auto()
    BAD_SALVO = auto()
    NO_ROUNDS = auto()
    TOO_FEW_DICE = auto()
    REACTED = auto()
    UNDAMAGED = auto()
    MID_FIGHT = auto()
    NEEDS_A_SHOP = auto()


class Kind(StrEnum):
    GROUND = auto()
    WATER = auto()
    AIR = auto()
    SPACE = auto()
    DRAWN = auto()
    PEDALLED = auto()


SKILLS = {
    Kind.GROUND: "driving",
    Kind.WATER: "boating",
    Kind.AIR: "piloting",
    Kind.SPACE: "piloting",
    Kind.DRAWN: "riding",
    Kind.PEDALLED: "athletics",
}


class Note(StrEnum):
    """A vehicle's notes, by their names in the rules."""

    HEAVY_ARMOR = "Heavy Armor"
    SLOPED_ARMOR = "Sloped Armor"
    AIR_BAGS = "Air Bags"
    AMCM = "AMCM"
    STEALTH_PAINT = "Stealth Paint"
    NIGHT_VISION = "Night Vision"
    INFRARED = "Infrared Night Vision"
    TRACKED = "Tracked"
    FOUR_WHEEL_DRIVE = "Four-Wheel Drive"
    HOVER = "Hover"
    AMPHIBIOUS = "Amphibious"


# Those that a Critical Hit can knock out.
SYSTEMS = (Note.AIR_BAGS, Note.AMCM, Note.NIGHT_VISION, Note.INFRARED)


class Vehicle(Document):
    kind: Kind = Kind.GROUND
    handling: int = 0
    # In miles an hour.
    top_speed: int = 0
    crew: int = 1
    passengers: int = 0
    notes: list[Note] = []
    weapons: list[Item] = []


class Design(Document):
    """A vehicle as it is written down."""

    name: str = ""
    size: int = 4
    # With Armor.
    toughness: int = 0
    armor: int = 0
    remarks: str = ""
    specs: Vehicle = field(default_factory=Vehicle)


class Wear(Document):
    """What play has done to it, apart from Wounds."""

    # Critical Hits to each.
    steering: int = 0
    locomotion: int = 0
    # The names of weapons and systems.
    lost: list[str] = []
    # By weapon.
    fired: dict[str, int] = {}
    # How fast it is going, if anybody has said.
    mph: int | None = None


class Berth(Document):
    """Somebody's place aboard."""

    vehicle: str = ""
    driving: bool = False
    # The vehicle's working weapons, because arms are chosen from a character alone.
    guns: list[Item] = []


def specs(vehicle: Character) -> Vehicle:
    return vehicle.folder.open(f"vehicle/{vehicle.id}", Vehicle)


def wear(vehicle: Character) -> Wear:
    return vehicle.folder.open(f"wear/{vehicle.id}", Wear)


def berth(who: Character) -> Berth:
    return who.folder.open(_BERTH + who.id, Berth)


def vehicle_of(game: Game, who: Character) -> Character | None:
    """What they are aboard."""
    return game.characters.get(berth(who).vehicle)


def crews(game: Game) -> dict[str, list[Character]]:
    """By vehicle's id, all who are aboard and present, the driver first."""
    keys = (key for folder in (game.table, game.scene) for key in folder.find(_BERTH))
    seated = filter(None, (game.characters.get(key.removeprefix(_BERTH)) for key in keys))
    found: dict[str, list[Character]] = {}
    for who in sorted(seated, key=lambda c: (not berth(c).driving, c.id)):
        if not who.profile.away:
            found.setdefault(berth(who).vehicle, []).append(who)
    return found


def crew(game: Game, vehicle: Character) -> list[Character]:
    return crews(game).get(vehicle.id, [])


def driver_of(game: Game, vehicle: Character) -> Character | None:
    return next((c for c in crew(game, vehicle) if berth(c).driving), None)


def seat(who: Character, vehicle: Character | None, driving: bool = False) -> None:
    """None puts them on their feet."""
    place = Berth(vehicle.id, driving, list(map(copied, guns(vehicle)))) if vehicle else None
    who.folder.put(_BERTH + who.id, place)


def rearm(game: Game, vehicle: Character) -> None:
    """To be called when its working weapons change."""
    for who in game.characters.values():
        if berth(who).vehicle == vehicle.id:
            seat(who, vehicle, berth(who).driving)


def guns(vehicle: Character) -> list[Item]:
    lost = {name + end for name in wear(vehicle).lost for end in ("", HE)}
    return [item for item in specs(vehicle).weapons if item.name not in lost]


def fit(vehicle: Vehicle, items: list[Item]) -> None:
    """Adds one gun. A second of the same name is numbered."""
    taken, name = {item.name for item in vehicle.weapons}, items[0].name
    free = next(
        n for n in (name, *(f"{name} {i + 2}" for i in range(len(taken)))) if n not in taken
    )
    for item in items:
        item.name = free + item.name.removeprefix(name)
    vehicle.weapons += items


def rounds_left(vehicle: Character, item: Item) -> int | None:
    full = item.weapon.mount.rounds if item.weapon and item.weapon.mount else None
    if full is None or vehicle.house(Hook.FREE_AMMUNITION):
        return None
    return max(0, full - wear(vehicle).fired.get(item.name, 0))


def has(vehicle: Character, note: Note) -> bool:
    return vehicle.is_vehicle and note in specs(vehicle).notes and note not in wear(vehicle).lost


def is_wrecked(vehicle: Character) -> bool:
    return vehicle.incapacitated


def top_speed(vehicle: Character) -> int:
    return specs(vehicle).top_speed * (10 - min(wear(vehicle).locomotion, MAX_SLOWED)) // 10


def is_moving(game: Game, vehicle: Character) -> bool:
    """Unless somebody has said how fast it goes, it is under way when it has a driver."""
    if is_wrecked(vehicle):
        return False
    mph = wear(vehicle).mph
    return driver_of(game, vehicle) is not None if mph is None else mph > 0


def set_off(vehicle: Character) -> None:
    """It is no longer stopped, whoever said that it was."""
    wear(vehicle).mph = wear(vehicle).mph or None


def speed(game: Game, vehicle: Character) -> int:
    """As far as is known: what somebody has said, or flat out in a chase."""
    if not is_moving(game, vehicle):
        return 0
    flat_out = top_speed(vehicle) if CHASE in game.under_way else 0
    return min(wear(vehicle).mph or flat_out, top_speed(vehicle))


def handling_parts(vehicle: Character) -> list[Modifier]:
    """Damage takes it no lower than −4."""
    parts = [Modifier("Handling", specs(vehicle).handling)]
    for name, points in (
        ("Vehicle's Wounds", vehicle.status.wounds),
        ("Steering", wear(vehicle).steering),
    ):
        parts.append(Modifier(name, -min(points, max(0, numbers.total(parts) - WORST_HANDLING))))
    return [part for part in parts if part.value]


def handling(vehicle: Character) -> int:
    return numbers.total(handling_parts(vehicle))

"""Maneuvering, losing control, and collisions."""

from enum import Enum, auto

from rules import checks, due
from rules.attacks import damage, doings
from rules.attacks.blows import Harm, Mark
from rules.catalogue.effects import Stat
from rules.characters import dice, numbers
from rules.characters.model import Character
from rules.checks import Purpose
from rules.combat.model import Fight
from rules.conditions import harm
from rules.conditions.model import Condition
from rules.dice.results import Result
from rules.dice.tree import Dice, Expression
from rules.due import Situation
from rules.events import About, AboutSeveral
from rules.game import Game
from rules.signals import condition_expired, fight_ended, round_over
from rules.vehicles import model, wrecking
from rules.vehicles.model import Note

MANEUVERING = "maneuvering"
COLLISION = "collision"
_SKID = "out of control"
_RAM_FAST, _RAM_FASTER = 60, 120


class Mishap(Enum):
    MAJOR_COLLISION = auto()
    MINOR_COLLISION = auto()
    DISTRACTED = auto()
    VULNERABLE = auto()
    GLITCH = auto()


# By the highest 2d6 that gives each.
MISHAPS = dict(zip((2, 4, 9, 11, 12), Mishap, strict=True))


class OutOfControl(About, frozen=True):
    faces: list[int]
    mishap: Mishap
    wounds: int


class InControl(About, frozen=True):
    pass


class Collided(AboutSeveral, frozen=True):
    pass


DrivingEvent = OutOfControl | InControl | Collided


def maneuvering(game: Game, driver: Character) -> Situation:
    """Their roll at the controls, in the saddle or on foot."""
    if vehicle := model.vehicle_of(game, driver):
        skill = model.SKILLS[model.specs(vehicle).kind]
        return Situation(skill, [MANEUVERING], model.handling_parts(vehicle))
    return Situation("riding" if driver.status.has("mounted") else "athletics", [MANEUVERING])


def able_driver(game: Game, vehicle: Character) -> Character | None:
    """The Shaken can still steer."""
    driver = model.driver_of(game, vehicle)
    return None if driver is None or doings.hindered_by(driver, ("shaken",)) else driver


def parry(game: Game, vehicle: Character) -> int | None:
    """None while its driver has no sheet, and their die has not been asked for."""
    driver = able_driver(game, vehicle)
    if driver is None or not model.is_moving(game, vehicle):
        return model.STILL_PARRY
    skill = maneuvering(game, driver).trait
    if not dice.knows(driver, skill):
        return None
    die = dice.die(driver, skill)
    return model.STILL_PARRY + (die.half if die else 0) + model.handling(vehicle)


def keep_control(game: Game, vehicle: Character) -> None:
    if not model.is_moving(game, vehicle):
        return
    if driver := able_driver(game, vehicle):
        situation = maneuvering(game, driver)
        situation.words.insert(0, "control")
        due.roll(game, [driver], situation, Control(vehicle.id))
    else:
        out_of_control(game, vehicle)


class Control(Purpose):
    kind = "control"
    pass_or_fail = True

    vehicle: str

    def stands(self, game: Game, who: Character | None, result: Result | None) -> bool:
        vehicle = game.characters.get(self.vehicle)
        return vehicle is not None and (result is not None or not model.is_wrecked(vehicle))

    def enough(self, result: Result) -> bool:
        return checks.degrees(result) > 0

    def apply(self, game: Game, party: list[Character], result: Result) -> None:
        vehicle = game.characters[self.vehicle]
        if self.enough(result):
            game.tell(InControl(vehicle))
        else:
            out_of_control(game, vehicle)


def out_of_control(game: Game, vehicle: Character) -> None:
    if model.is_wrecked(vehicle):
        return
    faces = [game.chance.die(6), game.chance.die(6)]
    mishap = next(found for most, found in MISHAPS.items() if sum(faces) <= most)
    major = mishap is Mishap.MAJOR_COLLISION
    wounds = game.chance.die(4) if major else int(mishap is Mishap.MINOR_COLLISION)
    game.tell(OutOfControl(vehicle, faces, mishap, wounds))
    aboard = wrecking.occupants(game, vehicle)
    if major or mishap is Mishap.DISTRACTED:
        for who in aboard:
            harm.inflict(game, who, "distracted")
    elif mishap is Mishap.VULNERABLE:
        for who in (vehicle, *aboard):
            harm.inflict(game, who, "vulnerable", _SKID)
    elif mishap is Mishap.GLITCH:
        wrecking.critical(game, vehicle, None, spares_crew=True)
    if wounds:
        model.crashed(game, vehicle, wounds)


def collide(game: Game, rammer: Character, target: Character, raised: bool) -> None:
    """Each damages the other. Either may be a creature."""
    mph = model.top_speed(rammer)
    pace = (mph >= _RAM_FAST) + (mph > _RAM_FASTER)
    blows = [
        (target, _impact(rammer, target, pace + raised)),
        (rammer, _impact(target, rammer, pace)),
    ]
    game.tell(Collided([rammer, target]))
    for victim, blow in blows:
        damage.befall(game, victim, blow)


def _impact(by: Character, victim: Character, more: int) -> Harm:
    own, other = numbers.toughness(by), numbers.toughness(victim)
    count = max(1, 2 + numbers.scale(by) // 2) + more
    if own > other and numbers.known(victim, Stat.TOUGHNESS):
        count += 2 if own >= 2 * other else 1
    thrown: Expression = Dice(count, 6, aces=True)
    if model.has(victim, Note.HEAVY_ARMOR) and not model.has(by, Note.HEAVY_ARMOR):
        thrown = wrecking.halved(thrown)
    return Harm(thrown, words=[COLLISION, Mark.HEAVY, by.id])


@condition_expired.listen
def _driver_recovers(game: Game, who: Character, condition: Condition) -> None:
    """A vehicle has no turns, so it is Vulnerable for as long as its driver is."""
    vehicle = model.vehicle_of(game, who)
    if vehicle and condition.key == "vulnerable" and model.berth(who).driving:
        vehicle.status.lose("vulnerable", _SKID)


@round_over.listen
def _count_the_round(game: Game) -> None:
    """Whatever else lasts some turns lasts as many rounds."""
    for vehicle in game.characters.values():
        if vehicle.is_vehicle:
            vehicle.status.end_turn()
            vehicle.status.start_turn()


@fight_ended.listen
def _settle_down(game: Game, fight: Fight) -> None:
    for vehicle in game.characters.values():
        if vehicle.is_vehicle:
            vehicle.status.end_fight()

"""What a crew does with a vehicle in a fight: maneuver, ram, and lock missiles on."""

from rules import checks, due, opposed
from rules.attacks import arms as arming
from rules.attacks import damage, doings, pursuit
from rules.attacks.blows import Harm, Hit
from rules.attacks.harming import harm_of
from rules.attacks.intent import Intent
from rules.calls import given
from rules.characters.lookup import reference
from rules.characters.model import Character
from rules.chase import contests, parties, ranges
from rules.chase.contests import Clash
from rules.checks import Check, Purpose
from rules.dice.results import Modifier, Result
from rules.dice.tree import TARGET_NUMBER
from rules.documents import Box, copied
from rules.due import Situation
from rules.events import About
from rules.game import Game
from rules.gear import carrying
from rules.gear.model import Arc, Item
from rules.maneuvers.common import action, one_target, performer
from rules.opposed import Contest, Stake
from rules.refusal import Refusal
from rules.vehicles import driving, fleet, gunnery, model
from rules.vehicles.defense import INCOMING, Intercepted
from rules.vehicles.model import Note, VehicleReason

MAX_SALVO = 8


class RamMissed(About, frozen=True):
    """`who` is the target, here and below."""


class Locked(About, frozen=True):
    weapon: str
    # 0 if there was no lock.
    missiles: int


class MissileFlew(About, frozen=True):
    evaded: bool


class BroughtToBear(About, frozen=True):
    degrees: int


StuntEvent = BroughtToBear | RamMissed | Locked | MissileFlew | Intercepted


class Maneuver(Purpose):
    kind = "vehicle-maneuver"

    vehicle: str

    def apply(self, game: Game, party: list[Character], result: Result) -> None:
        if result.critical and (vehicle := game.characters.get(self.vehicle)):
            driving.out_of_control(game, vehicle)


class Unresisted(Purpose):
    """An opposed roll with nobody at the other controls."""

    kind = "unresisted"

    stake: Box[Stake]

    def apply(self, game: Game, party: list[Character], result: Result) -> None:
        lead = max(1, result.total - TARGET_NUMBER) if checks.degrees(result) else None
        self.stake.value.settle(game, Contest([party[0].id], party[0].id, lead))


class Ram(Stake):
    kind = "vehicle-ram"

    rammer: str
    target: str

    def settle(self, game: Game, contest: Contest) -> None:
        rammer, target = game.characters.get(self.rammer), game.characters.get(self.target)
        if rammer and target and contest.degrees:
            driving.collide(game, rammer, target, contest.degrees > 1)
        elif target:
            game.tell(RamMissed(target))
        _pay_for_a_blunder(game)


class Broadside(Stake):
    kind = "broadside"

    target: str

    def settle(self, game: Game, contest: Contest) -> None:
        if target := game.characters.get(self.target):
            game.tell(BroughtToBear(target, contest.degrees))
        _pay_for_a_blunder(game)


class Lock(Stake):
    kind = "missile-lock"

    target: str
    harm: Harm
    wanted: int
    covered: bool

    def settle(self, game: Game, contest: Contest) -> None:
        gunner, target = game.characters[contest.initiators[0]], game.characters.get(self.target)
        item = next((i for i in model.berth(gunner).guns if i.name == self.harm.name), None)
        vehicle = model.vehicle_of(game, gunner)
        if not (target and item and item.weapon and vehicle):
            return
        left = model.rounds_left(vehicle, item)
        at_once = _at_once(item)
        allowed = (0, max(1, at_once // 2), at_once)[min(contest.degrees, 2)]
        count = min(self.wanted, allowed, MAX_SALVO if left is None else left)
        game.tell(Locked(target, item.name, count))
        # The lock itself is no maneuvering roll.
        if contest.lead is not None:
            _pay_for_a_blunder(game)
        if count:
            gunnery.fire(game, gunner, item, count)
        hit, pilot = Hit(self.harm, target.id), _steering(game, target)
        if pilot is None:
            damage.offer(game, gunner, [copied(hit) for _missile in range(count)])
            return
        evasion = driving.maneuvering(game, pilot)
        evasion.words.insert(0, "evade")
        evasion.modifiers.append(Modifier("Missile", -2 if self.covered else -4))
        evasion.modifiers += [Modifier(Note.AMCM.value, 2)] * model.has(target, Note.AMCM)
        for _missile in range(count):
            due.roll(game, [pilot], evasion, Jink(hit))


class Jink(Purpose):
    kind = "jink"
    pass_or_fail = True

    hit: Hit

    def stands(self, game: Game, who: Character | None, result: Result | None) -> bool:
        return self.hit.target in game.characters

    def enough(self, result: Result) -> bool:
        return checks.degrees(result) > 0

    def apply(self, game: Game, party: list[Character], result: Result) -> None:
        target = game.characters[self.hit.target]
        game.tell(MissileFlew(target, self.enough(result)))
        if not self.enough(result):
            damage.offer(game, game.characters.get(self.hit.harm.by or ""), [self.hit])
        if result.critical and target.is_vehicle:
            driving.out_of_control(game, target)


def maneuver(game: Game, vehicle: str | None = None, modifier: int = 0) -> None:
    found, driver = _at_the_controls(game, vehicle)
    situation = driving.maneuvering(game, driver)
    situation.words.append("plain")
    situation.modifiers += given(modifier)
    due.roll(game, [driver], situation, Maneuver(found.id))


def lose_control(game: Game, vehicle: str | None = None) -> None:
    game.require_gm()
    driving.out_of_control(game, _sound(game, vehicle))


def ram(
    game: Game,
    target: str,
    vehicle: str | None = None,
    modifier: int = 0,
    actions: int | None = None,
) -> None:
    found, driver = _at_the_controls(game, vehicle)
    victim = _craft(game, target, found)
    if parties.among(game, [found, victim]):
        contests.attempt(game, Clash.RAM, target, reference(driver), modifier, actions)
        return
    situation = _steer(game, driver, "ram", modifier, actions)
    _oppose(game, driver, situation, victim, Ram(found.id, victim.id))


def broadside(
    game: Game,
    target: str,
    vehicle: str | None = None,
    modifier: int = 0,
    actions: int | None = None,
) -> None:
    found, driver = _at_the_controls(game, vehicle)
    mounts = (item.weapon.mount for item in model.guns(found) if item.weapon)
    if not any(mount and mount.arc in (Arc.LEFT, Arc.RIGHT) for mount in mounts):
        raise Refusal(VehicleReason.NO_SIDE_GUNS, name=found.name)
    victim = _craft(game, target, found)
    situation = _steer(game, driver, "broadside", modifier, actions)
    _oppose(game, driver, situation, victim, Broadside(victim.id))


def launch(
    game: Game,
    target: str,
    weapon: str | None = None,
    count: int = 1,
    who: str | None = None,
    covered: bool = False,
    modifier: int = 0,
    actions: int | None = None,
) -> None:
    gunner = performer(game, who)
    guided = [
        i for i in model.berth(gunner).guns if i.weapon and i.weapon.mount and i.weapon.mount.guided
    ]
    if not guided:
        raise Refusal(VehicleReason.NO_MISSILES, name=gunner.name)
    vehicle = gunnery.carrier(game, gunner, guided[0])
    guided.sort(key=lambda item: model.rounds_left(vehicle, item) == 0)
    item = carrying.carried(gunner, weapon, guided) if weapon else guided[0]
    if not 1 <= count <= _at_once(item):
        raise Refusal(VehicleReason.BAD_SALVO, weapon=item.name, limit=_at_once(item))
    gunnery.require_rounds(vehicle, item, count)
    victim = _craft(game, target, vehicle)
    inches = ranges.inches(game, gunner).get(victim, 0)
    if item.weapon and item.weapon.ranges and inches > item.weapon.ranges[-1]:
        raise pursuit.out_of_reach(victim, inches, item.name)
    situation = action(game, gunner, "electronics", ["lock"], modifier, actions)
    situation.modifiers += ranges.stances(game, gunner, victim)
    stealthy = model.has(victim, Note.STEALTH_PAINT)
    situation.modifiers += [Modifier(Note.STEALTH_PAINT.value, -4)] * stealthy
    harm = harm_of(gunner, arming.wielded(item, True), Intent(target), ["ranged"])
    harm.words.append(INCOMING)
    _oppose(game, gunner, situation, victim, Lock(victim.id, harm, count, covered))


def _pay_for_a_blunder(game: Game) -> None:
    """A Critical Failure on either side's maneuvering roll sends their vehicle Out of Control."""
    check = game.deciding[-1]
    driver = check.owner(game) if isinstance(check, Check) and check.result.critical else None
    if driver and (vehicle := model.vehicle_of(game, driver)):
        driving.out_of_control(game, vehicle)


def _at_once(item: Item) -> int:
    """Its Rate of Fire or, if it has none, all that it carries."""
    assert item.weapon and item.weapon.mount
    return min(item.weapon.rof if item.weapon.rof > 1 else item.weapon.mount.rounds or 1, MAX_SALVO)


def _sound(game: Game, vehicle: str | None) -> Character:
    up = game.fight.current if game.fight and game.is_gm else None
    found = fleet.find(
        game, vehicle, game.characters.get(up.members[0]) if up and up.members else None
    )
    if model.is_wrecked(found):
        raise Refusal(VehicleReason.WRECKED, name=found.name)
    game.private |= found.hidden
    return found


def _at_the_controls(game: Game, vehicle: str | None) -> tuple[Character, Character]:
    found = _sound(game, vehicle)
    driver = driving.able_driver(game, found)
    if driver is None or (driver.hidden and not game.is_gm):
        raise Refusal(VehicleReason.NO_DRIVER, name=found.name)
    game.require_control(driver)
    return found, driver


def _steer(
    game: Game, driver: Character, word: str, modifier: int, actions: int | None
) -> Situation:
    """A maneuvering roll that is an action."""
    doings.able([driver])
    own = driving.maneuvering(game, driver)
    situation = action(game, driver, own.trait, [word, *own.words], modifier, actions)
    situation.modifiers += own.modifiers
    return situation


def _craft(game: Game, target: str, own: Character) -> Character:
    """Naming somebody aboard a vehicle is naming the vehicle."""
    named = one_target(game, target, own)
    ridden = model.vehicle_of(game, named)
    if ridden is own:
        raise Refusal(VehicleReason.SAME_VEHICLE, name=named.name)
    return ridden if ridden and not ridden.hidden else named


def _steering(game: Game, target: Character) -> Character | None:
    """Whoever could get it out of the way."""
    if not target.is_vehicle:
        return None if doings.hindered_by(target, ("shaken",)) else target
    return driving.able_driver(game, target) if model.is_moving(game, target) else None


def _oppose(
    game: Game, who: Character, situation: Situation, target: Character, stake: Stake
) -> None:
    situation.modifiers += due.against(target, {"trait"})
    if foe := _steering(game, target):
        resistance = driving.maneuvering(game, foe)
        resistance.words.insert(0, "resist")
        opposed.challenge(game, [who], situation, {foe: resistance}, stake)
    else:
        due.roll(game, [who], situation, Unresisted(Box(stake)))

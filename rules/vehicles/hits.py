"""Damage against a vehicle's Toughness, and an Ace's Soak."""

from rules import bennies, checks, decisions, due
from rules.attacks import wounds as wounding
from rules.attacks.blows import Blow, Harm, Hit, Mark
from rules.attacks.wounds import TAKE, Shrug, Struck
from rules.catalogue.effects import Hook
from rules.characters import numbers
from rules.characters.model import Character, subject
from rules.checks import Purpose
from rules.decisions import Decision, DecisionReason
from rules.dice.results import Result, degrees
from rules.events import About
from rules.game import Game
from rules.gear.model import Location
from rules.refusal import Refusal
from rules.signals import dismissed
from rules.vehicles import driving, model, wrecking
from rules.vehicles.model import Note
from rules.vehicles.wrecking import Area

# What a Called Shot is at, when it is at a vehicle.
_LIMBS = {Location.ARMS: Area.STEERING, Location.LEGS: Area.LOCOMOTION, Location.HEAD: Area.CREW}
_SCRAPE = "scrape"
_HARMLESS = frozenset({Mark.NONLETHAL, subject("poison")})


class Swerved(About, frozen=True):
    """An Ace's Soak."""

    stopped: int


class Denting(Decision, kw_only=True):
    """Wounds that wait, because the driver could Soak them."""

    kind = "denting"
    limit = 50

    who: str
    blow: Blow
    wounds: int
    # The one Soak has been rolled, and only its rerolls are left.
    soaked: bool = False

    def live(self, game: Game) -> bool:
        vehicle = game.characters.get(self.blow.hit.target)
        return vehicle is not None and not model.is_wrecked(vehicle)

    def answer(self, game: Game, choice: str) -> None:
        driver, vehicle = game.characters[self.who], game.characters[self.blow.hit.target]
        decisions.close(game, self)
        game.scene.put(f"owed/{vehicle.id}", None)
        if choice == TAKE:
            _take(game, self.blow, self.wounds)
            return
        if self.soaked or _ace(game, vehicle) is not driver:
            raise Refusal(DecisionReason.STALE)
        bennies.pay(game, driver, bennies.Use.SOAK)
        situation = driving.maneuvering(game, driver)
        situation.words.insert(0, "swerve")
        due.roll(game, [driver], situation, Swerve(self.blow, self.wounds))


class Swerve(Purpose):
    kind = "swerve"

    blow: Blow
    wounds: int

    def stands(self, game: Game, who: Character | None, result: Result | None) -> bool:
        return self.blow.hit.target in game.characters

    def enough(self, result: Result) -> bool:
        return checks.degrees(result) >= self.wounds

    def apply(self, game: Game, party: list[Character], result: Result) -> None:
        left = max(0, self.wounds - checks.degrees(result))
        game.tell(Swerved(game.characters[self.blow.hit.target], self.wounds - left))
        if left and checks.may_reroll(game):
            decisions.offer(
                game, Denting(who=party[0].id, blow=self.blow, wounds=left, soaked=True)
            )
        else:
            _take(game, self.blow, left)


@wounding.vehicle_struck.listen
def strike(game: Game, vehicle: Character, blow: Blow) -> None:
    struck = weigh(game, vehicle, blow)
    game.tell(struck)
    if not struck.shaken or model.is_wrecked(vehicle):
        return
    _soak_or_take(game, vehicle, blow, struck.wounds)


@model.crashed.listen
def scrape(game: Game, vehicle: Character, wounds: int) -> None:
    """Wounds that a rule deals out, with no damage roll and no roll to keep control."""
    _soak_or_take(game, vehicle, Blow(Hit(Harm(words=[_SCRAPE]), vehicle.id), 0), wounds)


@dismissed.listen
def _leave_unsoaked(game: Game, gone: list[Character]) -> None:
    for driver in gone:
        while waiting := decisions.standing(game, f"{Denting.kind}.{driver.id}."):
            waiting[0].answer(game, TAKE)


def _soak_or_take(game: Game, vehicle: Character, blow: Blow, wounds: int) -> None:
    if wounds and (ace := _ace(game, vehicle)):
        decisions.offer(game, Denting(who=ace.id, blow=blow, wounds=wounds))
        game.scene.put(f"owed/{vehicle.id}", wounding.Owed(wounds))
    else:
        _take(game, blow, wounds)


def weigh(game: Game, vehicle: Character, blow: Blow) -> Struck:
    """Here `shaken` is only that the damage reached its Toughness."""
    hit, words = blow.hit, blow.hit.harm.words
    armor = (0 if Mark.PAST_ARMOR in words else numbers.armor(vehicle)) + hit.obstacle
    toughness, pierced = (
        numbers.total(numbers.toughness_parts(vehicle)) + armor,
        wounding.piercing(hit, armor),
    )
    outcome, shrug = degrees(wounding.dealt(blow), toughness - pierced), None
    if model.has(vehicle, Note.HEAVY_ARMOR) and Mark.HEAVY not in words:
        outcome, shrug = 0, Shrug.HEAVY_ARMOR
    elif not _HARMLESS.isdisjoint(words):
        outcome, shrug = 0, Shrug.IMMUNE
    wounds = max(0, outcome - 1)
    if 0 < (cap := game.house(Hook.WOUND_CAP)) < wounds:
        wounds, shrug = cap, Shrug.CAPPED
    return Struck(
        vehicle,
        blow,
        wounding.dealt(blow),
        [],
        toughness,
        armor,
        pierced,
        outcome > 0,
        wounds,
        shrug=shrug,
    )


def _ace(game: Game, vehicle: Character) -> Character | None:
    driver = driving.able_driver(game, vehicle)
    if driver is None or not bennies.payer(game, driver):
        return None
    return driver if driver.knack(Hook.SOAKS_FOR_VEHICLE) else None


def _take(game: Game, blow: Blow, wounds: int) -> None:
    vehicle, harm = game.characters[blow.hit.target], blow.hit.harm
    scraped = _SCRAPE in harm.words
    if wounds:
        shot = None if scraped or driving.COLLISION in harm.words else wounding.dealt(blow)
        wrecking.wound(game, vehicle, wounds, shot, _aimed_at(blow))
    if scraped:
        return
    if not model.is_wrecked(vehicle):
        model.jolted(game, vehicle, _culprit(game, blow))
    driving.keep_control(game, vehicle)


def _aimed_at(blow: Blow) -> Area | None:
    harm = blow.hit.harm
    if Mark.OBJECT in harm.words:
        return Area.WEAPON
    return _LIMBS.get(harm.location, Area.SYSTEM if Mark.VITALS in harm.words else None)


def _culprit(game: Game, blow: Blow) -> Character | None:
    """The attacker or, in a collision, whoever steered the other party."""
    harm = blow.hit.harm
    ids = harm.words if driving.COLLISION in harm.words else [harm.by or ""]
    by = next((game.characters[id] for id in ids if id in game.characters), None)
    return model.driver_of(game, by) if by and by.is_vehicle else by

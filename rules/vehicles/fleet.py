"""Vehicles come and go and are fitted out, and people get in and out of them."""

from functools import partial

from rules.catalogue.effects import Stat
from rules.characters import lookup, roster, sheets
from rules.characters.model import Character, Profile, Role
from rules.characters.newcomers import Newcomers
from rules.documents import copied
from rules.events import About, AboutSeveral, Audience, Event
from rules.game import Game
from rules.gear import carrying
from rules.importing.vehicles import DesignReason, read_line
from rules.names import closest
from rules.refusal import Refusal
from rules.vehicles import garage, model, ordnance
from rules.vehicles.model import HE, MAX_WEAPONS, STILL_PARRY, Design, VehicleReason

_MAX_WEAPON_TEXT = 500


class VehicleShown(About, frozen=True):
    unread: list[str] = []


class FleetListed(Event, frozen=True):
    vehicles: list[Character]


class Boarded(AboutSeveral, frozen=True):
    vehicle: Character
    driver: Character | None
    # There are more aboard than it has room for.
    crowded: bool

    @property
    def secret(self) -> bool:
        return self.vehicle.hidden or any(character.hidden for character in self.who)


class Alighted(AboutSeveral, frozen=True):
    pass


class SpeedSet(About, frozen=True):
    mph: int


class Restocked(About, frozen=True):
    pass


FleetEvent = VehicleShown | FleetListed | Boarded | Alighted | SpeedSet | Restocked


def visible(game: Game) -> list[Character]:
    return [c for c in lookup.visible(game) if c.is_vehicle]


def find(game: Game, text: str | None, rider: Character | None = None) -> Character:
    """The one named, or else the one that they are aboard, or else the only one."""
    vehicles = visible(game)
    if not vehicles:
        raise Refusal(VehicleReason.NONE_HERE)
    if text is None:
        rider = rider or lookup.hero_of(game, game.caller.user)
        ridden = model.vehicle_of(game, rider) if rider else None
        if ridden not in vehicles and len(vehicles) > 1:
            raise Refusal(VehicleReason.WHICH, names=[c.name for c in vehicles])
        return ridden if ridden and ridden in vehicles else vehicles[0]
    if (named := lookup.Finder(game).exact(text)) and not named[0].is_vehicle:
        raise Refusal(VehicleReason.NOT_A_VEHICLE, name=named[0].name)
    return lookup.one(game, text, vehicles)


def add(
    game: Game,
    name: str,
    like: str | None = None,
    text: str | None = None,
    crew: str | None = None,
    count: int = 1,
    party: bool | None = None,
    hidden: bool = False,
) -> None:
    """Unless `party` says, it is on the side of its crew, or else of whoever adds it."""
    base = garage.find(game, name) if text and not like else garage.require(game, like or name)
    name = base.name if base and not like else name
    design, unread = read_line(text, name, base) if text else (base, [])
    assert design is not None
    riders = _people(game, crew) if crew else []
    hero = None if game.is_gm else lookup.hero_of(game, game.caller.user)
    keeper = riders[0] if riders else hero
    if party is None:
        party = keeper is not None and not (keeper.is_npc or hidden)
    if party and hidden:
        raise Refusal(VehicleReason.HIDDEN)
    if not (party and hero):
        game.require_gm()
    owner = keeper.profile.owner if party and keeper else None
    role = Role.ALLY if party else Role.NPC
    profile = Profile(name, role, False, owner, hidden=hidden, vehicle=True)
    added = Newcomers(game).add(profile, count, partial(_build, design))
    for vehicle in added[1:]:
        _build(design, vehicle)
    roster.arrive(game, added)
    for index, vehicle in enumerate(added):
        if share := riders[index :: len(added)]:
            _seat(game, vehicle, share, None)
    game.tell(VehicleShown(added[0], unread), sheets.audience(added))


def edit(game: Game, text: str, vehicle: str | None = None) -> None:
    found = _controlled(game, vehicle)
    design, unread = read_line(text, found.name, _design_of(found))
    _build(design, found)
    _refitted(game, found, unread)


def arm(game: Game, text: str, vehicle: str | None = None) -> None:
    found, items = _controlled(game, vehicle), ordnance.read_weapon(text[:_MAX_WEAPON_TEXT])
    if not items:
        suggestions = closest(text, ordnance.NAMES)
        raise Refusal(VehicleReason.UNKNOWN_WEAPON, text=text, suggestions=suggestions)
    model.fit(model.specs(found), items)
    if len(model.specs(found).weapons) > MAX_WEAPONS:
        raise Refusal(DesignReason.TOO_MANY_WEAPONS, limit=MAX_WEAPONS)
    _refitted(game, found, [])


def disarm(game: Game, text: str, vehicle: str | None = None) -> None:
    found = _controlled(game, vehicle)
    specs = model.specs(found)
    name = carrying.carried(found, text, specs.weapons).name
    specs.weapons = [item for item in specs.weapons if item.name not in (name, name + HE)]
    _refitted(game, found, [])


def restock(game: Game, vehicle: str | None = None) -> None:
    found = _controlled(game, vehicle)
    if not model.wear(found).fired:
        raise Refusal(VehicleReason.FULLY_LOADED, name=found.name)
    model.wear(found).fired = {}
    game.tell(Restocked(found))


def remove(game: Game, vehicle: str) -> None:
    if not visible(game):
        raise Refusal(VehicleReason.NONE_HERE)
    named = lookup.several(game, vehicle, visible(game))
    roster.remove(game, ",".join(map(lookup.reference, named)))


def show(game: Game, vehicle: str | None = None) -> None:
    found = sheets.readable(game, lookup.reference(find(game, vehicle)))
    game.tell(VehicleShown(found), Audience.CALLER)


def show_all(game: Game) -> None:
    game.tell(FleetListed(visible(game)), Audience.CALLER)


def board(
    game: Game, vehicle: str | None = None, who: str | None = None, drive: bool | None = None
) -> None:
    found = find(game, vehicle)
    # Whoever is aboard can read its weapons, and fire them.
    riders = _people(game, who)
    if found.is_npc and any(model.vehicle_of(game, c) is not found for c in riders):
        game.require_gm()
    _seat(game, found, riders, drive)


def leave(game: Game, who: str | None = None) -> None:
    named = _people(game, who)
    aboard = [c for c in named if model.berth(c).vehicle]
    if not aboard:
        raise Refusal(VehicleReason.NOT_ABOARD, name=named[0].name)
    for character in aboard:
        model.seat(character, None)
    game.tell_of(aboard, Alighted)


def set_speed(game: Game, mph: int, vehicle: str | None = None) -> None:
    found = find(game, vehicle)
    driver = model.driver_of(game, found)
    game.require_control(driver if driver and game.controls(driver) else found)
    if model.is_wrecked(found):
        raise Refusal(VehicleReason.WRECKED, name=found.name)
    if not 0 <= mph <= model.top_speed(found):
        raise Refusal(VehicleReason.BAD_SPEED, name=found.name, limit=model.top_speed(found))
    model.wear(found).mph = mph
    game.tell(SpeedSet(found, mph))


def _people(game: Game, who: str | None) -> list[Character]:
    return lookup.no_vehicles(lookup.controlled(game, who))


def _controlled(game: Game, vehicle: str | None) -> Character:
    found = find(game, vehicle)
    game.require_control(found)
    return found


def _seat(game: Game, vehicle: Character, riders: list[Character], drive: bool | None) -> None:
    """The first takes the controls, if nobody else has them."""
    if vehicle.hidden and not all(rider.is_npc for rider in riders):
        raise Refusal(VehicleReason.HIDDEN)
    model.boarding(game, vehicle, riders)
    driver = model.driver_of(game, vehicle)
    if drive or (drive is None and (driver is None or driver.incapacitated)):
        driver = riders[0]
    elif drive is False and driver in riders:
        driver = None
    # Also those who are away, or they would come back to the controls.
    aboard = [c for c in game.characters.values() if model.berth(c).vehicle == vehicle.id]
    for who in (*aboard, *riders):
        model.seat(who, vehicle, who is driver)
    specs = model.specs(vehicle)
    seen = [c for c in model.crew(game, vehicle) if not c.hidden]
    crowded = len(seen) > specs.crew + specs.passengers
    game.tell_of(
        riders, lambda some: Boarded(some, vehicle, driver if driver in some else None, crowded)
    )


def _build(design: Design, vehicle: Character) -> None:
    vehicle.sheet.adjust = {
        Stat.SIZE: design.size,
        Stat.TOUGHNESS: design.toughness - design.armor,
        Stat.ARMOR: design.armor,
        Stat.PARRY: STILL_PARRY,
    }
    vehicle.sheet.notes = design.remarks
    vehicle.folder.put(f"vehicle/{vehicle.id}", copied(design.specs))


def _design_of(vehicle: Character) -> Design:
    adjust = vehicle.sheet.adjust
    toughness, armor = adjust[Stat.TOUGHNESS] + adjust[Stat.ARMOR], adjust[Stat.ARMOR]
    specs = model.specs(vehicle)
    return Design(vehicle.name, adjust[Stat.SIZE], toughness, armor, vehicle.sheet.notes, specs)


def _refitted(game: Game, vehicle: Character, unread: list[str]) -> None:
    specs, wear = model.specs(vehicle), model.wear(vehicle)
    parts = {*specs.notes, *(item.name for item in specs.weapons)}
    wear.lost = [name for name in wear.lost if name in parts]
    wear.fired = {name: count for name, count in wear.fired.items() if name in parts}
    model.rearm(game, vehicle)
    game.tell(VehicleShown(vehicle, unread), sheets.audience([vehicle]))

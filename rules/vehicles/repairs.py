"""Mending a vehicle: two hours a Wound, and a Repair roll."""

from enum import StrEnum, auto

from rules import checks, due
from rules.calls import given
from rules.catalogue.effects import Hook
from rules.characters.model import Character
from rules.checks import Purpose
from rules.conditions import harm
from rules.conditions.harm import DAY, HOUR
from rules.dice.results import Modifier, Result
from rules.due import Situation
from rules.events import About
from rules.game import Game
from rules.maneuvers.common import performer
from rules.refusal import Refusal
from rules.signals import wounds_overruled
from rules.vehicles import fleet, model
from rules.vehicles.model import VehicleReason


class Workshop(StrEnum):
    FIELD = auto()
    GARAGE = auto()
    DEDICATED = auto()


_TOOLS = {
    Workshop.FIELD: [Modifier("Field repair", -2)],
    Workshop.GARAGE: [],
    Workshop.DEDICATED: [Modifier("Dedicated workshop", 2)],
}


class Repaired(About, frozen=True):
    succeeded: bool
    left: int
    minutes: int


class Repair(Purpose):
    kind = "vehicle-repair"

    vehicle: str
    wounds: int
    wrecked: bool

    def stands(self, game: Game, who: Character | None, result: Result | None) -> bool:
        return self.vehicle in game.characters

    def enough(self, result: Result) -> bool:
        return checks.degrees(result) > max(1, self.wounds)

    def apply(self, game: Game, party: list[Character], result: Result) -> None:
        vehicle, fixed = game.characters[self.vehicle], checks.degrees(result)
        left = max(0, vehicle.status.wounds - fixed)
        if fixed:
            harm.set_wounds(game, vehicle, left)
            _make_whole(game, vehicle)
        minutes = max(1, self.wounds) * (HOUR if self.enough(result) else 2 * HOUR)
        if fixed > 1 and party[0].knack(Hook.FIXES_FAST):
            minutes //= 2
        game.tell(Repaired(vehicle, bool(fixed), left, minutes + DAY * self.wrecked))


@wounds_overruled.listen
def _make_whole(game: Game, vehicle: Character) -> None:
    if vehicle.is_vehicle and not vehicle.status.wounds:
        wear = model.wear(vehicle)
        wear.steering, wear.locomotion, wear.lost = 0, 0, []
        model.rearm(game, vehicle)


def repair(
    game: Game,
    vehicle: str | None = None,
    who: str | None = None,
    workshop: Workshop = Workshop.FIELD,
    modifier: int = 0,
) -> None:
    """What Critical Hits broke is mended with the last Wound."""
    mechanic = performer(game, who)
    found = fleet.find(game, vehicle, mechanic)
    wear, wrecked = model.wear(found), model.is_wrecked(found)
    if not (found.status.wounds or wrecked or wear.steering or wear.locomotion or wear.lost):
        raise Refusal(VehicleReason.UNDAMAGED, name=found.name)
    if game.fight:
        raise Refusal(VehicleReason.MID_FIGHT)
    if wrecked and workshop is Workshop.FIELD:
        raise Refusal(VehicleReason.NEEDS_A_SHOP, name=found.name)
    game.private |= found.hidden
    situation = Situation("repair", ["plain"], _TOOLS[workshop] + given(modifier), label=found.name)
    due.roll(game, [mechanic], situation, Repair(found.id, found.status.wounds, wrecked))

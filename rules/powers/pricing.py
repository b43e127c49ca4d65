"""What a casting costs."""

from math import ceil

from rules.catalogue.effects import Hook
from rules.characters import numbers
from rules.characters.model import Character
from rules.characters.sheet import Rank
from rules.dice.results import Modifier
from rules.game import Game
from rules.names import fold
from rules.powers import devices, lasting
from rules.powers.grimoire import Known
from rules.powers.model import Casting, Mod, PowerReason
from rules.powers.points import Device
from rules.refusal import Refusal

_MOST_FROM_LIMITATIONS = 2
# What Mirror Self costs above a Veteran's 7.
_MIRRORING = {Rank.HEROIC: 2, Rank.LEGENDARY: 3}


def price(
    game: Game,
    casting: Casting,
    caster: Character,
    known: Known,
    available: dict[str, int],
    device: Device | None,
) -> list[Modifier]:
    """Sets the cost, sees that it can be paid, and gives what that does to the roll."""
    power = casting.power
    cost = power.cost * casting.size + sum(available[mod] for mod in casting.mods)
    if Mod.MIRROR in casting.mods:
        cost += _MIRRORING.get(caster.sheet.rank, 0)
    if not casting.area:
        cost += (power.recipients or 0) * (len(casting.targets) - 1)
    if known.trapping and fold(casting.trapping) != fold(known.trapping):
        if not caster.knack(Hook.CHANGES_TRAPPINGS):
            raise Refusal(PowerReason.FIXED_TRAPPING, name=caster.name, text=known.trapping)
        cost += 1
    if (
        not known.written
        and 0 < (most := caster.knack(Hook.JURY_RIGS)) < cost
        and caster.sheet.powers
    ):
        raise Refusal(PowerReason.TOO_GREAT_TO_RIG, limit=most)
    casting.cost = max(min(cost, 1), cost - known.limitations)
    spare = min(known.limitations - (cost - casting.cost), _MOST_FROM_LIMITATIONS)
    found = [Modifier("Limitations", spare), Modifier("Shorting", -casting.short)]
    free = game.house(Hook.NO_POWER_POINTS)
    if casting.short and (device or free):
        raise Refusal(PowerReason.NO_SHORTING)
    if not 0 <= casting.short <= casting.cost:
        raise Refusal(PowerReason.BAD_SHORT, limit=casting.cost)
    if device:
        devices.afford(device, casting.cost)
    if free:
        found.append(Modifier("Cost", -ceil(casting.cost / 2)))
        found.append(Modifier("Maintaining", -lasting.castings(caster)))
    elif (
        not device
        and (has := numbers.power_points(caster)) is not None
        and has < casting.cost - casting.short
    ):
        short = casting.cost - has
        raise Refusal(
            PowerReason.TOO_FEW, name=caster.name, has=has, count=casting.cost, short=short
        )
    return found

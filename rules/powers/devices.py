"""Arcane devices: an Artificer's powers and Power Points, in somebody else's hands."""

from rules.attacks import doings
from rules.catalogue.effects import Hook
from rules.characters import dice, lookup, requirements
from rules.characters.model import Character
from rules.events import About
from rules.game import Game
from rules.names import clean, closest, fold
from rules.powers import grimoire, points
from rules.powers.model import PowerReason
from rules.powers.points import Device
from rules.refusal import Refusal

MAX_DEVICES = 20
MAX_POINTS = 1000
PER_ACTION = 5


class DeviceMade(About, frozen=True):
    """`who` holds it."""

    device: Device


class DeviceChanged(About, frozen=True):
    device: Device


class DeviceGone(About, frozen=True):
    device: Device


DeviceEvent = DeviceMade | DeviceChanged | DeviceGone


def make(
    game: Game,
    name: str,
    powers: str,
    invested: int,
    holder: str | None = None,
    who: str | None = None,
) -> None:
    maker = lookup.controlled(game, who)[0]
    if game.house(Hook.NO_POWER_POINTS):
        raise Refusal(PowerReason.NO_POINTS_HERE)
    if not maker.knack(Hook.MAKES_DEVICES):
        raise Refusal(PowerReason.LACKS_EDGE, name=maker.name, entry="Artificer")
    if not 1 <= invested <= MAX_POINTS:
        raise Refusal(PowerReason.BAD_POINTS, least=1, limit=MAX_POINTS)
    known = {each.power.key: each.written for each in grimoire.known_by(game, maker)}
    wanted = [grimoire.find(game, text)[0] for text in powers.split(",") if text.strip()]
    for power in wanted or grimoire.find(game, powers):
        if power.key not in known:
            raise Refusal(PowerReason.NOT_KNOWN, name=maker.name, entry=power.name)
    skill = next(iter(requirements.arcane_skills(maker)), None)
    if skill is None:
        raise Refusal(PowerReason.NO_SKILL, name=maker.name)
    points.afford(maker, invested)
    written = list(dict.fromkeys(known[power.key] for power in wanted))
    die = dice.die(maker, skill) or dice.UNSKILLED
    device = Device(clean(name), maker.id, written, invested, skill, die)
    owner = lookup.one(game, holder) if holder else maker
    _hand(owner, device)
    game.tell(DeviceMade(owner, device))
    points.spend(game, maker, invested)


def give(game: Game, name: str, to: str, who: str | None = None) -> None:
    holder, taker = lookup.controlled(game, who)[0], lookup.one(game, to)
    device = find(holder, name)
    points.devices(holder).remove(device)
    _hand(taker, device)
    game.tell(DeviceChanged(taker, device))


def discard(game: Game, name: str, who: str | None = None) -> None:
    """Its points can then be recharged, as if they had been spent."""
    holder = lookup.controlled(game, who)[0]
    device = find(holder, name)
    points.devices(holder).remove(device)
    game.tell(DeviceGone(holder, device))


def tinker(game: Game, name: str, moved: int, who: str | None = None) -> None:
    """An action moves up to 5 points into the device or, if negative, back to its maker."""
    maker = doings.able(doings.performers(game, who))[0]
    holder = next((c for c in lookup.visible(game) if _held(c, name, maker.id)), maker)
    device = _held(holder, name, maker.id) or find(holder, name)
    if device.maker != maker.id:
        raise Refusal(PowerReason.NOT_ITS_MAKER, name=device.name)
    most = PER_ACTION if game.fight else MAX_POINTS
    least = -min(most, device.points)
    if not moved or not least <= moved <= most:
        raise Refusal(PowerReason.BAD_POINTS, least=least, limit=most)
    points.afford(maker, moved)
    doings.act(game, maker)
    device.points += moved
    game.tell(DeviceChanged(holder, device))
    if moved > 0:
        points.spend(game, maker, moved)
    else:
        points.regain(game, maker, -moved)


def afford(device: Device, cost: int) -> None:
    if cost > device.points:
        raise Refusal(PowerReason.DEVICE_LOW, name=device.name, has=device.points, count=cost)


def spend(game: Game, holder: Character, name: str, cost: int) -> None:
    if device := _held(holder, name):
        device.points = max(0, device.points - cost)
        game.tell(DeviceChanged(holder, device))


def find(holder: Character, name: str) -> Device:
    if device := _held(holder, name):
        return device
    suggestions = closest(name, (device.name for device in points.devices(holder)))
    raise Refusal(PowerReason.NO_DEVICE, name=holder.name, text=name, suggestions=suggestions)


def _held(holder: Character, name: str, maker: str | None = None) -> Device | None:
    mine = (device for device in points.devices(holder) if maker in (None, device.maker))
    return next((device for device in mine if fold(device.name) == fold(name)), None)


def _hand(holder: Character, device: Device) -> None:
    if _held(holder, device.name):
        raise Refusal(PowerReason.DEVICE_EXISTS, name=holder.name, text=device.name)
    if len(points.devices(holder)) >= MAX_DEVICES:
        raise Refusal(PowerReason.TOO_MANY, limit=MAX_DEVICES)
    points.devices(holder).append(device)

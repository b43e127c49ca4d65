"""What the power commands suggest as somebody types."""

from typing import Any

from bot.i18n import _
from cogs.play import (
    in_english,
)
from cogs.powers.offers import castable, choices
from cogs.terms import power_name, trait_name
from rules.attacks import doings
from rules.characters import lookup
from rules.characters.model import Character
from rules.game import Game
from rules.names import completions
from rules.powers import dispelling, grimoire, lasting, mods, points
from rules.powers.catalogue import POWERS
from rules.powers.model import Mod, Work


def _caster(game: Game, others: Any) -> Character:
    return doings.performers(game, getattr(others, "as"))[0]


def mods_in_english(typed: str) -> str:
    names = {*Mod, *(mod for power in POWERS.values() for mod in power.mods)}
    return ",".join(in_english(each, names) for each in mods.pieces(typed))


def every_power(game: Game) -> list[str]:
    found = grimoire.powers(game).values()
    return [*(power.name for power in found), *filter(None, (power.french for power in found))]


def castable_powers(game: Game, typed: str, others: Any) -> list[tuple[str, str]]:
    found = castable(game, _caster(game, others)) or list(grimoire.powers(game).values())
    by_name = {power_name(power.name): power for power in found}
    label = _("{power} ({cost} PP)")
    return [
        (label.format(power=name, cost=by_name[name].cost), by_name[name].name)
        for name in completions(typed, by_name)
    ]


def modifiers(game: Game, typed: str, others: Any) -> list[tuple[str, str]]:
    """Completes the last of a list."""
    costs = mods.offered(grimoire.find(game, others.power or "")[0])
    head, _comma, last = typed.rpartition(",")
    before = mods.read(mods_in_english(head), costs)
    by_name = {_(mod): mod for mod in costs if mod not in before}
    lists = ([*before, by_name[name]] for name in completions(last, by_name))
    label = _("{modifiers} (+{cost} PP)")
    return [
        (
            label.format(modifiers=", ".join(map(_, each)), cost=sum(costs[mod] for mod in each)),
            ", ".join(each),
        )
        for each in lists
    ]


def power_choices(game: Game, typed: str, others: Any) -> list[tuple[str, str]]:
    caster = _caster(game, others)
    target = lookup.several(game, others.target)[0] if others.target else caster
    power = grimoire.find(game, others.power or "")[0]
    found = dict(choices(power, caster, target))
    if power.work is Work.DISPEL:
        found = {power_name(active.name): active.name for active in dispelling.on(game, target)}
    return [(label, found[label]) for label in completions(typed, found)]


def running(game: Game, typed: str, others: Any) -> list[tuple[str, str]]:
    found = {power_name(t.detail): t.detail for t in lasting.timers(_caster(game, others))}
    return [(label, found[label]) for label in completions(typed, found)]


def changed_traits(game: Game, typed: str, others: Any) -> list[tuple[str, str]]:
    caster = _caster(game, others)
    found = {
        trait_name(effect.detail, target): effect.detail
        for target in lookup.visible(game)
        for effect in target.status.conditions
        if effect.key == lasting.BOOST and effect.by == caster.id
    }
    return [(label, found[label]) for label in completions(typed, found)]


def device_names(game: Game) -> list[str]:
    """Those that the caller holds or made."""
    return [
        device.name
        for holder in lookup.visible(game)
        for device in points.devices(holder)
        if game.controls(holder) or game.controls(game.characters.get(device.maker))
    ]

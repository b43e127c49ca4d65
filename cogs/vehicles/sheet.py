"""A vehicle's sheet, and its line in a list."""

from bot.i18n import N_, _, ngettext
from cogs.conditions.wording import ailments
from cogs.gear.wording import item_text
from cogs.parts import people
from cogs.terms import item_name, trait_name
from cogs.text import bold, figure, listed, plain, signed
from rules.characters import numbers
from rules.characters.model import Character
from rules.game import Game
from rules.gear.model import Arc, Item
from rules.vehicles import driving, model
from rules.vehicles.model import Kind

ICONS = {
    Kind.GROUND: "🚗",
    Kind.WATER: "⛵",
    Kind.AIR: "✈️",
    Kind.SPACE: "🚀",
    Kind.DRAWN: "🐎",
    Kind.PEDALLED: "🚲",
}
_ARCS = {
    Arc.FRONT: N_("fixed front"),
    Arc.REAR: N_("fixed rear"),
    Arc.LEFT: N_("fixed left"),
    Arc.RIGHT: N_("fixed right"),
    Arc.PINTLE: N_("pintle mount"),
    Arc.TURRET: N_("turret"),
}
_LINKS = {2: N_("dual linked"), 4: N_("quad linked")}
_STABILIZERS = {1: N_("Stabilizer"), 2: N_("Improved Stabilizer")}


def icon(vehicle: Character) -> str:
    return ICONS[model.specs(vehicle).kind]


def state(vehicle: Character) -> list[str]:
    """What anybody can see."""
    if model.is_wrecked(vehicle):
        return [_("Wrecked")]
    mph = model.wear(vehicle).mph
    pace = [] if mph is None else [_("{mph} MPH").format(mph=mph) if mph else _("stopped")]
    return [*ailments(vehicle), *pace]


def vehicle_line(vehicle: Character) -> str:
    hidden = [_("hidden")] * vehicle.hidden
    return " · ".join([f"{icon(vehicle)} {bold(vehicle.name)}", *hidden, *state(vehicle)])


def aboard(game: Game, vehicle: Character, secrets: bool) -> list[str]:
    crew = [c for c in model.crew(game, vehicle) if secrets or not c.hidden]
    driver = model.driver_of(game, vehicle)
    riders = [c for c in crew if c is not driver]
    notes = [_("{who} at the controls").format(who=bold(c.name)) for c in crew if c not in riders]
    return notes + [_("aboard: {who}").format(who=people(riders))] * bool(riders)


def sheet_lines(game: Game, vehicle: Character) -> list[str]:
    specs, wear, armor = model.specs(vehicle), model.wear(vehicle), numbers.armor(vehicle)
    toughness = numbers.toughness(vehicle)
    speed = _now(figure(model.top_speed(vehicle)), figure(specs.top_speed))
    # Only a scene's vehicle has a sheet that the players never see.
    secrets = vehicle.is_npc and game.is_gm
    driver = model.driver_of(game, vehicle)
    fight = [
        _("Toughness {value}").format(value=f"{toughness} ({armor})" if armor else toughness),
        _("Handling {value}").format(
            value=_now(signed(model.handling(vehicle)), signed(specs.handling))
        ),
        _("Top Speed {value} MPH").format(value=speed),
    ]
    most = numbers.max_wounds(vehicle)
    build = [
        _("Size {value}").format(value=numbers.size(vehicle)),
        ngettext("takes {count} Wound", "takes {count} Wounds", most).format(count=most),
        _("Crew {value}").format(value=f"{specs.crew}+{specs.passengers}".removesuffix("+0")),
        trait_name(model.SKILLS[specs.kind]),
    ]
    parry = driving.parry(game, vehicle)
    if parry is not None and (secrets or not (driver and driver.is_npc)):
        build.append(_("Parry {value}").format(value=parry))
    notes = [f"~~{_(note)}~~" if note in wear.lost else _(note) for note in specs.notes]
    cargo = listed(item_text(item, vehicle) for item in vehicle.sheet.gear)
    lines = [
        " · ".join(f"**{each}**" for each in fight),
        " · ".join(build),
        listed(filter(None, [*notes, plain(vehicle.sheet.notes)])),
        " · ".join([*state(vehicle), *aboard(game, vehicle, secrets)]),
        *(f"- {_gun(vehicle, item)}" for item in specs.weapons),
        _("Cargo: {items}").format(items=cargo) if cargo else "",
    ]
    return list(filter(None, lines))


def _now(now: str, new: str) -> str:
    return now if now == new else _("{now} (was {new})").format(now=now, new=new)


def _gun(vehicle: Character, item: Item) -> str:
    if item not in model.guns(vehicle):
        return _("~~{weapon}~~ · destroyed").format(weapon=plain(item_name(item.name)))
    assert item.weapon and item.weapon.mount
    mount, left = item.weapon.mount, model.rounds_left(vehicle, item)
    notes = [
        _ARCS[mount.arc],
        _LINKS.get(mount.linked),
        _STABILIZERS.get(mount.stabilizer),
        N_("Reaction Fire") if mount.reaction_fire else None,
        N_("needs a lock") if mount.guided else None,
    ]
    rounds = (
        [] if left is None else [_("{left} of {count} left").format(left=left, count=mount.rounds)]
    )
    return f"{item_text(item, vehicle)} · {listed([*(_(note) for note in notes if note), *rounds])}"

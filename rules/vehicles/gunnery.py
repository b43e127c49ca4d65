"""What vehicles change about a roll to hit: firing from one, with its weapons, or at one."""

from msgspec.structs import replace

from rules import decisions
from rules.attacks import ammunition, damage, doings
from rules.attacks.arms import Arms
from rules.attacks.blows import Hit, Mark
from rules.attacks.damage import Hits
from rules.attacks.harming import one_more_die
from rules.attacks.intent import Intent, Speed, Way
from rules.attacks.shots import Shot
from rules.catalogue.effects import Hook, Penalty
from rules.characters import numbers, sheets
from rules.characters.model import Character
from rules.decisions import Decision
from rules.dice.results import Modifier
from rules.events import About
from rules.game import Game
from rules.gear.model import Item, Quality
from rules.modifiers import PITCH_DARK, Light
from rules.refusal import Refusal
from rules.vehicles import driving, model
from rules.vehicles.model import Kind, Note, VehicleReason

SLOPED = Modifier(Note.SLOPED_ARMOR.value, -2)
_FLANKED = "flanked"
# From this Rate of Fire, a vehicle's weapon cannot fire single shots.
_AUTOMATIC = 3
_LEAST_DICE = 2
_SPEEDS = (
    (2 * 767, Speed.MACH_2),
    (767, Speed.MACH_1),
    (240, Speed.MPH_240),
    (120, Speed.MPH_120),
    (60, Speed.MPH_60),
)


class RoundsLeft(About, frozen=True):
    weapon: str
    count: int


class Flanked(About, frozen=True):
    pass


def carrier(game: Game, who: Character, item: Item) -> Character:
    """The vehicle whose weapon they are firing."""
    vehicle = model.vehicle_of(game, who)
    if vehicle is None:
        raise Refusal(VehicleReason.ELSEWHERE, name=who.name, weapon=item.name)
    if model.is_wrecked(vehicle) and model.specs(vehicle).kind is not Kind.GROUND:
        raise Refusal(VehicleReason.WRECKED, name=vehicle.name)
    return vehicle


def man(game: Game, who: Character, arms: Arms, intent: Intent) -> tuple[Arms, Intent]:
    """The attack as it is, once it is known where they stand."""
    vehicle, mount = model.vehicle_of(game, who), arms.weapon.mount
    if arms.ranged and vehicle and model.is_moving(game, vehicle):
        intent = replace(intent, ways=list(dict.fromkeys([*intent.ways, Way.UNSTABLE])))
    if mount is None:
        if least_dice(who, arms) > 1:
            intent = _no_single_shots(arms, intent)
        return arms, intent
    carrier(game, who, arms.item)
    if mount.guided:
        raise Refusal(VehicleReason.NEEDS_LOCK, weapon=arms.item.name)
    if intent.uses(Way.FREE):
        if mount.reaction_fire and not doings.once(game, who, "reaction fire"):
            raise Refusal(VehicleReason.REACTED, name=who.name)
    elif least_dice(who, arms) > 1:
        intent = _no_single_shots(arms, intent)
    # Each group of linked guns has its own dice.
    groups = arms.item.count if mount.linked > 1 else 1
    return replace(arms, weapon=replace(arms.weapon, rof=arms.weapon.rof * groups)), intent


def least_dice(who: Character, arms: Arms) -> int:
    """The lowest Rate of Fire. The last few rounds of a belt can still be fired singly."""
    if arms.weapon.mount:
        return _LEAST_DICE if arms.weapon.rof >= _AUTOMATIC else 1
    if arms.weapon.rof < _LEAST_DICE or not arms.has(Quality.NO_SINGLE_SHOTS):
        return 1
    left = ammunition.left(who, arms.item)
    return _LEAST_DICE if left is None or left >= ammunition.bullets(_LEAST_DICE) else 1


def require_rounds(vehicle: Character, item: Item, count: int) -> int | None:
    left = model.rounds_left(vehicle, item)
    if left is not None and count > left:
        raise Refusal(
            VehicleReason.NO_ROUNDS, name=vehicle.name, weapon=item.name, left=left, count=count
        )
    return left


def fire(game: Game, who: Character, item: Item, count: int) -> None:
    """Its rounds are the vehicle's, whoever fires them."""
    if not (item.weapon and item.weapon.mount):
        return
    vehicle = carrier(game, who, item)
    left = require_rounds(vehicle, item, count)
    if left is None:
        return
    fired = model.wear(vehicle).fired
    fired[item.name] = fired.get(item.name, 0) + count
    game.tell(RoundsLeft(vehicle, item.name, left - count), sheets.audience([vehicle]))


def sight(
    game: Game, who: Character, arms: Arms, intent: Intent, shots: list[Shot]
) -> list[Modifier]:
    """Adjusts the shots, and gives the modifiers for the GM to judge."""
    own, judged = model.vehicle_of(game, who), []
    for shot in shots:
        target = game.characters[shot.target]
        if target.is_vehicle and shot.against_parry:
            if (parry := driving.parry(game, target)) is None:
                raise Refusal(VehicleReason.NO_DIE, name=target.name)
            shot.tn = parry
        if own and arms.weapon.mount:
            shot.modifiers += _of_the_mount(game, who, own, arms, intent)
            if not arms.weapon.template:
                _rescale(shot, numbers.scale(who) - numbers.scale(own))
        if not arms.ranged:
            continue
        ballistic = not (arms.has(Quality.LASER) or arms.has(Quality.FLAME) or arms.thrown)
        if (
            model.has(target, Note.SLOPED_ARMOR)
            and ballistic
            and not intent.uses(Way.BOMBARD, Way.SPOTTED)
        ):
            shot.modifiers.append(SLOPED)
            judged = [SLOPED]
        if not (intent.speed or arms.area):
            shot.modifiers += passing(game, who, target)
    return judged if len({shot.target for shot in shots}) == 1 else []


def stabilized(arms: Arms, modifiers: list[Modifier]) -> list[Modifier]:
    """It lessens the penalty itself, so that Steady Hands cannot give it back a second time."""
    points = arms.weapon.mount.stabilizer if arms.weapon.mount else 0
    eased = (
        replace(m, value=min(0, m.value + points)) if m.name == Penalty.UNSTABLE else m
        for m in modifiers
    )
    return (
        [modifier for modifier in eased if modifier.value or modifier.sides]
        if points
        else modifiers
    )


class Flank(Decision, kw_only=True):
    """The GM's call that a hit which waits for its damage is on Heavy Armor's side or rear."""

    kind = "flank"

    hits: str

    def exposed(self, game: Game) -> list[Hit]:
        pending = decisions.find(game, self.hits)
        return [
            hit
            for hit in (pending.standing(game) if isinstance(pending, Hits) else ())
            if model.has(game.characters[hit.target], Note.HEAVY_ARMOR)
            if Mark.HEAVY in hit.harm.words and _FLANKED not in hit.harm.words
        ]

    def live(self, game: Game) -> bool:
        return bool(self.exposed(game))

    def answer(self, game: Game, choice: str) -> None:
        hits = self.exposed(game)
        decisions.close(game, self)
        for hit in hits:
            assert hit.harm.dice is not None
            hit.harm = replace(
                hit.harm, dice=one_more_die(hit.harm.dice), words=[*hit.harm.words, _FLANKED]
            )
        game.tell(Flanked(game.characters[hits[0].target]))
        if pending := decisions.find(game, self.hits):
            decisions.show(game, pending)


@damage.offered.listen
def _offer_flank(game: Game, pending: Hits) -> None:
    flank = Flank(who=None, hits=pending.id)
    if flank.live(game) and not pending.secret(game):
        decisions.offer(game, flank)


def _no_single_shots(arms: Arms, intent: Intent) -> Intent:
    if intent.uses(Way.SUPPRESS):
        return intent
    if intent.rof == 1:
        raise Refusal(VehicleReason.TOO_FEW_DICE, weapon=arms.item.name)
    return replace(intent, rof=_LEAST_DICE if intent.rof is None else intent.rof)


def _of_the_mount(
    game: Game, who: Character, vehicle: Character, arms: Arms, intent: Intent
) -> list[Modifier]:
    mount = arms.weapon.mount
    assert mount is not None
    dark = game.scene.open("light", Light).penalty
    # Their own eyes do not add to the vehicle's.
    dark *= not (who.knack(Hook.SEES_IN_GLOOM) or who.knack(Hook.SEES_HEAT))
    sights = {Note.NIGHT_VISION: dark * (dark < PITCH_DARK), Note.INFRARED: dark // 2}
    seen = [Modifier(n.value, back) for n, back in sights.items() if back and model.has(vehicle, n)]
    found = [
        Modifier("Linked", mount.linked // 2),
        Modifier("Reaction Fire", -2 * (mount.reaction_fire and intent.uses(Way.FREE))),
    ]
    return [modifier for modifier in found if modifier.value] + seen[:1]


def _rescale(shot: Shot, change: int) -> None:
    """A vehicle's weapon has the vehicle's Scale, and not its gunner's."""
    scale = numbers.total(m for m in shot.modifiers if m.name == Penalty.SCALE) + change
    shot.modifiers = [m for m in shot.modifiers if m.name != Penalty.SCALE]
    shot.modifiers += [Modifier(Penalty.SCALE.value, scale)] * bool(scale)


def passing(game: Game, who: Character, target: Character) -> list[Modifier]:
    """For a shooter who stands still. In a chase, everybody keeps up."""
    if (own := model.vehicle_of(game, who)) and model.is_moving(game, own):
        return []
    vehicle = target if target.is_vehicle else model.vehicle_of(game, target)
    mph = model.speed(game, vehicle) if vehicle and model.CHASE not in game.under_way else 0
    return [Modifier(Penalty.SPEED.value, -int(n)) for least, n in _SPEEDS if mph >= least][:1]

"""Whether a casting reaches its targets, and what helps or hinders it against each."""

from msgspec.structs import replace

from rules import due, modifiers
from rules.attacks import arms, pursuit, tohit
from rules.attacks.intent import AIM_PENALTIES, Aim, AttackReason, Cover, Intent, Way
from rules.attacks.shots import Shot
from rules.calls import given
from rules.catalogue.effects import Penalty
from rules.characters.model import Character
from rules.chase import ranges
from rules.dice.results import Modifier
from rules.due import Situation
from rules.game import Game
from rules.gear.model import Item, Weapon
from rules.powers import harming
from rules.powers.model import Casting, PowerReason, Reach, Work
from rules.refusal import Refusal
from rules.vehicles import gunnery

# A Bolt is aimed as a shot is.
_BOLT = arms.wielded(Item("", weapon=Weapon("1", ranges=(1, 1, 1))), from_afar=True)


def check_options(casting: Casting, cover: Cover | None) -> None:
    """One that would do nothing is refused, so that nobody thinks that it counted."""
    power = casting.power
    damages = power.work is Work.DAMAGE
    if casting.drop and not damages:
        raise Refusal(PowerReason.NOT_AN_ATTACK, entry=power.name)
    if (cover or casting.called) and (casting.area or not damages):
        raise Refusal(PowerReason.NOT_AIMED, entry=power.name)
    if casting.obstacle and not (damages and casting.area):
        raise Refusal(PowerReason.NOT_A_BLAST, entry=power.name)
    given(casting.obstacle)
    if casting.obstacle < 0:
        raise Refusal(AttackReason.BAD_NUMBER)


def require_reach(
    game: Game,
    caster: Character,
    casting: Casting,
    targets: list[Character],
    reach: Reach,
    inches: int,
) -> None:
    """In a chase, the track says how far each target is."""
    most = inches + (pursuit.JETS.get(casting.area, 0) if casting.area else 0)
    apart = ranges.inches(game, caster) if most or reach is Reach.TOUCH else {}
    for target in targets:
        if apart.get(target, 0) > most:
            raise pursuit.out_of_reach(target, apart[target], casting.power.name)


def shots(
    game: Game,
    caster: Character,
    casting: Casting,
    targets: list[Character],
    situation: Situation,
    cover: Cover | None,
    melee: Way | None,
) -> list[Shot]:
    """A bonus that holds against every target goes on the roll. Penalties stay with each."""
    power = casting.power
    words = {
        *harming.words(casting.trapping),
        *["hostile"] * power.hostile,
        *["drop"] * casting.drop,
    }
    # Being Vulnerable or invisible is nothing to a blast.
    words |= {"trait"} if power.hostile and not casting.area else set()
    found, ways = [], [melee] if melee else []
    for target in targets:
        if power.work is Work.DAMAGE and not casting.area:
            aimed = words | {"attack", "ranged", *modifiers.scenery(game, caster)}
            intent = Intent("", cover=cover, drop=casting.drop, ways=ways)
            intent = pursuit.measured(game, caster, _BOLT, intent, target, 0)
            shot, _judged = tohit.at(caster, target, _BOLT, intent, aimed, 0)
            shot.modifiers += ranges.stances(game, caster, target)
            shot.modifiers += gunnery.passing(game, caster, target)
        else:
            own = due.against(target, words)
            if "trait" in words and len(targets) == 1:
                own += tohit.between(caster, target)
            shot = Shot(target.id, modifiers=own if target is not caster else [])
        found.append(shot)
    shared = [m for m in found[0].modifiers if m.value > 0 or m.sides]
    shared = [m for m in shared if all(m in shot.modifiers for shot in found)]
    situation.modifiers += shared
    sight = _as_an_attack(game, caster, situation, casting.called) if power.hostile else []
    for shot in found:
        shot.modifiers = [m for m in shot.modifiers if m not in shared]
        shot.modifiers += sight if shot.target != caster.id else []
    return found


def _as_an_attack(
    game: Game, caster: Character, situation: Situation, called: Aim | None
) -> list[Modifier]:
    """Darkness, blindness and the like: what the roll would gain by being an attack."""
    moment = modifiers.moment_of(game, caster, ["trait", *situation.words], situation.trait)
    aim = [Modifier(Penalty.CALLED_SHOT.value, -AIM_PENALTIES[called])] if called else []
    own, attacking = situation.modifiers, moment | {"attack", "ranged"}
    plain = modifiers.reckon(game, caster, moment, own).modifiers
    aimed = modifiers.reckon(game, caster, attacking, own + aim).modifiers
    # What already ignores some penalties on the roll has only the rest to give.
    counted = {modifier.name: modifier.value for modifier in plain if modifier not in aimed}
    return [replace(m, value=m.value - counted.get(m.name, 0)) for m in aimed if m not in plain]

"""The modifiers to a roll to hit, each by name, and the rules on what does not stack."""

from collections.abc import Sequence

from rules import due, opposed
from rules.attacks import arms as arming
from rules.attacks.arms import Arms
from rules.attacks.intent import (
    AIM_PENALTIES,
    COVER_PENALTIES,
    RANGE_PENALTIES,
    Aim,
    AttackReason,
    Intent,
    Range,
    Way,
)
from rules.attacks.shots import Shot
from rules.calls import given
from rules.catalogue.effects import Hook, Penalty, Stat
from rules.characters import numbers
from rules.characters.model import Character
from rules.conditions.model import Condition
from rules.dice.results import Modifier
from rules.gear import burden
from rules.gear.model import Quality
from rules.modifiers import FARSIGHT, STEADYING
from rules.refusal import Refusal

AIMING = "aiming"
# A burrower's state, and its source where their ancestry adds to damage too.
ERUPTED, ANCESTRAL = "erupted", "ancestral"
UNAWARES = Modifier("Vulnerable", 2)
MAX_GANG_UP = 4
UNARMED_DEFENDER = Modifier("Unarmed Defender", 2)
DROP = Modifier("The Drop", 4)
ONE_HANDED = Modifier("One-handed", -4)
PRONE = Modifier("Prone", -4)
FLAT = Modifier("Flat of the blade", -1)
WILD_ATTACK = Modifier("Wild Attack", 2)
RECOIL = Modifier(Penalty.RECOIL.value, -2)
UNSTABLE = Modifier(Penalty.UNSTABLE.value, -2)
AIM_BONUS, AIM_IGNORES = STEADYING["Aim"], 4
# Nearer than this, lying down is no protection from a shot.
_PRONE_FROM = 3
_STEADIED = frozenset(
    {
        Penalty.RANGE,
        Penalty.COVER,
        Penalty.CALLED_SHOT,
        Penalty.SCALE,
        Penalty.SPEED,
        PRONE.name,
        FARSIGHT,
    }
)
_INVISIBLE = "Invisibility"
_SHOTGUN_BONUS = _SCOPE = 2
# What a way of attacking adds to the roll to hit, and to damage.
WAYS = {
    Way.DESPERATE: ("Desperate Attack", 2, -2),
    Way.VERY_DESPERATE: ("Desperate Attack", 4, -4),
    Way.OFF_HAND: (Penalty.OFF_HAND.value, -2, 0),
    Way.ONE_HANDED: (ONE_HANDED.name, ONE_HANDED.value, 0),
    Way.TOUCH: ("Touch Attack", 2, 0),
    Way.FLAT: (FLAT.name, FLAT.value, 0),
    Way.CHARGE: ("Charge", 0, 4),
    Way.BURST: ("Three-Round Burst", 1, 1),
    Way.DOUBLE_TAP: ("Double Tap", 1, 1),
    Way.BOTH_BARRELS: ("Both barrels", 0, 4),
    Way.BOMBARD: ("Bombard", -4, 0),
    Way.SPOTTED: ("Bombard", -2, 0),
}


def general(
    who: Character, arms: Arms, intent: Intent, dice: int, words: list[str]
) -> list[Modifier]:
    """Those that are the same whoever the target is."""
    found = [Modifier(WAYS[way][0], WAYS[way][1]) for way in intent.ways if way in WAYS]
    found += given(intent.modifier)
    if intent.speed and not arms.area:
        found.append(Modifier(Penalty.SPEED.value, -intent.speed))
    if intent.drop:
        found.append(DROP)
    if intent.called and intent.part_scale is None:
        found.append(Modifier(Penalty.CALLED_SHOT.value, -AIM_PENALTIES[intent.called]))
    elif intent.uses(Way.SEVER) and intent.part_scale is None:
        found.append(Modifier(Penalty.CALLED_SHOT.value, -AIM_PENALTIES[Aim.ARM]))
    found += _of_weapon(who, arms)
    if arms.ranged and intent.range and who.knack(Hook.HALVES_RANGE):
        found.append(Modifier(FARSIGHT, RANGE_PENALTIES[intent.range] // 2))
    found += _of_a_shot(who, arms, intent, dice, words) if arms.ranged else _of_a_blow(arms, intent)
    return [modifier for modifier in found if modifier.value]


def at(
    who: Character, target: Character, arms: Arms, intent: Intent, words: set[str], gang: int
) -> tuple[Shot, list[Modifier]]:
    """The shot at one target, and those of its modifiers that the GM may want to judge."""
    shot = Shot(target.id, against_parry=not arms.ranged or intent.uses(Way.IN_MELEE))
    if shot.against_parry:
        shot.tn = parry(target, arms)
    if intent.cover and intent.obstacle:
        shot.cover, shot.obstacle = COVER_PENALTIES[intent.cover], intent.obstacle

    seen = words | {"inert"} if opposed.is_inert(target) else words
    own = due.against(target, seen) + between(who, target, intent.drop)
    if own:
        own += _body_heat(who, own)
    doubtful = [] if shot.against_parry else _shelters(target, intent)
    found, judged = _best_cover(own, intent, doubtful)

    size = numbers.scale(target) if intent.part_scale is None else intent.part_scale
    if larger := size - numbers.scale(who):
        found.append(Modifier(Penalty.SCALE.value, larger))
    if not arms.ranged:
        found += gang_up(target, gang)
        armed = arming.is_armed(target)
        if not (armed or intent.drop) and arming.counts_as_armed(who, arms):
            judged.append(UNARMED_DEFENDER)
            if armed is False:
                found.append(UNARMED_DEFENDER)
        if two_weapons(who, intent) and _outmatched(target):
            found.append(Modifier("Two Weapons", 1))
    shot.modifiers = [modifier for modifier in found if modifier.value or modifier.sides]
    return shot, judged


def parry(target: Character, arms: Arms) -> int:
    if not numbers.known(target, Stat.PARRY):
        raise Refusal(AttackReason.NO_PARRY, name=target.name)
    held = burden.shield(target) if arms.has(Quality.IGNORES_SHIELDS) else None
    return numbers.parry(target) - (held.shield.parry if held and held.shield else 0)


def gang_up(target: Character, allies: int) -> list[Modifier]:
    if not (bonus := min(allies, MAX_GANG_UP)):
        return []
    blocks = [
        Modifier(m.name, max(m.value, -bonus), m.typed)
        for m in numbers.raised(target, Stat.GANG_UP)
    ]
    return [Modifier("Gang Up", bonus), *blocks]


def surprise_on(who: Character, targets: list[Character]) -> Condition | None:
    """What they gained by coming up under the one whom they now attack."""
    for sprung in who.status.find(ERUPTED):
        if all(sprung.by == target.id for target in targets):
            return sprung
    return None


def between(who: Character, target: Character, drop: bool = False) -> list[Modifier]:
    """What has passed between these two. An opening is used as it is found."""
    if not who.status.conditions:
        return []
    found = [Modifier("Provoked", -2)] * any(c.by != target.id for c in who.status.find("provoked"))
    if surprise_on(who, [target]) and not (drop or target.status.has("vulnerable")):
        found.append(UNAWARES)
    for insight in who.status.find("insight"):
        if insight.by == target.id and insight.value is None:
            insight.value = 0
            found.append(Modifier("Insight", 0, sides=6))
    return found


def two_weapons(who: Character, intent: Intent) -> bool:
    return Way.TWO_WEAPONS in intent.ways or len(numbers.in_hand(who)) > 1


def steadied(
    who: Character,
    arms: Arms,
    intent: Intent,
    modifiers: list[Modifier],
    words: set[str],
    judged: Sequence[Modifier] = (),
) -> list[Modifier]:
    """Aim or Marksman: whichever of a bonus and ignoring penalties is worth more."""
    # The one that is both typed and judged is a shield's Cover.
    own = (m for m in modifiers if (m in judged if m.typed else m.name in _STEADIED))
    lost = -sum(m.value for m in own if m.value < 0 or m.name == FARSIGHT)
    aimed = "first" in words and any(not c.by or c.by in words for c in who.status.find(AIMING))
    if intent.range is Range.EXTREME:
        if not aimed:
            raise Refusal(AttackReason.NEEDS_AIM, name=who.name)
        return []
    if aimed:
        most = AIM_IGNORES + _SCOPE * arms.has(Quality.SCOPE)
        return [Modifier("Aim", max(AIM_BONUS, min(lost, most)))]
    marksman = who.knacks(Hook.MARKSMAN, words) if "first" in words else []
    return [source.modifier(max(1, min(lost, knack.value))) for source, knack in marksman[:1]]


def _of_weapon(who: Character, arms: Arms) -> list[Modifier]:
    found = [Modifier(Penalty.IMPROVISED.value, -2)] if arms.has(Quality.IMPROVISED) else []
    if not (to_hit := arms.weapon.to_hit):
        return found
    # Exports write a shotgun's +2 here too, and the rule below adds it.
    counted = arms.has(Quality.SHOTGUN) and to_hit == _SHOTGUN_BONUS
    forfeit = to_hit > 0 and not arms.ranged and arming.too_weak(who, arms)
    return found if counted or forfeit else [*found, Modifier(arms.item.name, to_hit, typed=True)]


def _of_a_blow(arms: Arms, intent: Intent) -> list[Modifier]:
    found = [WILD_ATTACK] if intent.wild else []
    if intent.uses(Way.SWEEP) and not arms.has(Quality.TWO_HANDS):
        found.append(Modifier("Sweep", -2))
    return found


def _of_a_shot(
    who: Character, arms: Arms, intent: Intent, dice: int, words: list[str]
) -> list[Modifier]:
    scope = _SCOPE if intent.range is Range.EXTREME and arms.has(Quality.SCOPE) else 0
    automatic = dice > 1 or intent.uses(Way.SUPPRESS)
    unstable = intent.uses(Way.UNSTABLE) or who.status.has("mounted")
    applies = {
        Modifier(Penalty.RANGE.value, scope - RANGE_PENALTIES[intent.range or Range.SHORT]): True,
        RECOIL: automatic and not arms.has(Quality.NO_RECOIL),
        UNSTABLE: unstable,
        Modifier("Snapfire", -2): arms.has(Quality.SNAPFIRE) and "still" not in words,
        Modifier("Shotgun", _SHOTGUN_BONUS): arms.scatters(intent),
        Modifier("Minimum Strength", -arming.too_weak(who, arms)): not arms.by_hand,
    }
    return [modifier for modifier, holds in applies.items() if holds]


def _best_cover(
    own: list[Modifier], intent: Intent, doubtful: list[Modifier]
) -> tuple[list[Modifier], list[Modifier]]:
    """Dodging is a kind of Cover, and so are lying down and a shield: only the best counts."""
    if not (own or intent.cover or doubtful):
        return [], []
    dodges = [modifier for modifier in own if modifier.name.endswith("Dodge")]
    covers = [Modifier(Penalty.COVER.value, -COVER_PENALTIES[intent.cover])] if intent.cover else []
    best = sorted([*covers, *dodges, *doubtful], key=lambda cover: cover.value)[:1]
    found = [modifier for modifier in own if modifier not in dodges] + best
    # Switching one off must not also take away what it was standing in for.
    return found, [] if covers or dodges else [cover for cover in best if doubtful == [cover]]


def _body_heat(who: Character, own: list[Modifier]) -> list[Modifier]:
    """Infravision halves the penalty against the invisible."""
    unseen = numbers.total(m for m in own if m.name == _INVISIBLE)
    return [source.modifier(-unseen // 2) for source, _ in who.knacks(Hook.SEES_HEAT)[:1]]


def _shelters(target: Character, intent: Intent) -> list[Modifier]:
    """Cover from a shot that depends on where the shooter stands."""
    near = intent.distance is not None and intent.distance < _PRONE_FROM
    found = [PRONE] if target.status.has("prone") and not near else []
    if (held := burden.shield(target)) and held.shield and held.shield.cover:
        found.append(Modifier(held.name, -held.shield.cover, typed=True))
    return found


def _outmatched(target: Character) -> bool:
    """By two weapons."""
    two = burden.shield(target) or len(numbers.in_hand(target)) > 1
    return not (two or numbers.has_natural_weapons(target))

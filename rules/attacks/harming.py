"""What a weapon will do to whoever it hits."""

import re

from msgspec.structs import replace

from rules.ancestries import touch
from rules.attacks import arms as arming
from rules.attacks import natures, riders, tohit
from rules.attacks.arms import Arms
from rules.attacks.blows import Harm, Mark, Rider
from rules.attacks.intent import AIM_PENALTIES, Aim, Intent, Range, Way
from rules.attacks.riders import Disarm, Doom, Shock, Venom
from rules.attacks.wounds import is_gargantuan
from rules.calls import given
from rules.catalogue.effects import Stat
from rules.characters import numbers
from rules.characters.model import Character, subject, subjects, words_of
from rules.conditions.model import SMITE
from rules.dice.expressions import added
from rules.dice.results import Modifier
from rules.dice.tree import Dice, Expression, Operation
from rules.documents import Box
from rules.gear.model import Location, Quality
from rules.names import fold
from rules.traits import TraitDie

_SHOT = {Range.SHORT: "3d6", Range.MEDIUM: "2d6", Range.LONG: "1d6"}
_SLUG = "2d10"
_BONUS_DIE = TraitDie(6)
_EXTRA_D6 = (Way.OVERCHARGE, Way.CHI)
HEAD = (Aim.HEAD, Aim.FACE)
_CHARGE_AP = re.compile(r"\b(?:ap|pa) ?(\d\d?) (?:when|while|if|on a|en) (?:cas de )?charg")
_OF_THE_ROLL = ("attack", "action", "first")
LOCATIONS: dict[Aim | None, Location] = {
    Aim.ARM: Location.ARMS,
    Aim.HAND: Location.ARMS,
    Aim.LEG: Location.LEGS,
    Aim.HEAD: Location.HEAD,
    Aim.FACE: Location.HEAD,
}


def harm_of(who: Character, arms: Arms, intent: Intent, words: list[str]) -> Harm:
    """`words` are those of the attack's moment."""
    steps, modifiers = arming.damage(who, arms, _load(arms, intent))
    for way in intent.ways:
        if way in _EXTRA_D6:
            steps.append(("+", Dice(1, 6, aces=True)))
        if way in tohit.WAYS:
            name, _to_hit, damage = tohit.WAYS[way]
            modifiers.append(Modifier(name, damage))
    if intent.wild:
        modifiers.append(tohit.WILD_ATTACK)
    if intent.drop:
        modifiers.append(tohit.DROP)
    modifiers += given(intent.extra_damage)
    if mount := arms.weapon.mount:
        modifiers.append(Modifier("Linked", mount.linked if mount.linked > 1 else 0))
        short = arming.ranges(who, arms).get(Range.SHORT, 0)
        if mount.shells and intent.distance is not None and 2 * intent.distance <= short:
            steps[0] = ("+", one_more_die(steps[0][1]))
    ap = arms.weapon.ap
    if intent.uses(Way.CHARGE) and (couched := _CHARGE_AP.search(fold(arms.item.notes))):
        ap = max(ap, int(couched[1]))
    # Whoever is too weak for a melee weapon loses its advantages.
    forfeit = ap and arms.by_hand and arming.too_weak(who, arms)
    replaced = words_of(arms.item.name).union(_OF_THE_ROLL)
    found = Harm(
        dice=added(steps) if steps and not intent.uses(Way.TOUCH) else None,
        by=who.id,
        name="" if arms.item is arming.UNARMED else arms.item.name,
        modifiers=[modifier for modifier in modifiers if modifier.value],
        ap=0 if forfeit else ap,
        words=[word for word in words if word not in replaced] + _marks(who, arms, intent),
        location=LOCATIONS.get(intent.called, Location.TORSO),
        bonus_die=_bonus_die(who, arms, intent, words),
        riders=[*map(Box, _riders(who, arms, intent))],
    )
    if arms.item.notes:
        found.words = natures.coat(found.words, natures.noted(arms.item.notes))
    if who.status.conditions:
        _enchant(who, arms, found)
    return found


def knockout_blow(called: Aim | None) -> Rider:
    return Venom(Doom.KNOCKED_OUT, Modifier("Head", -2 if called in HEAD else 0))


def one_more_die(damage: Expression) -> Expression:
    """4d10+2 becomes 5d10+2."""
    if isinstance(damage, Operation):
        return Operation(one_more_die(damage.first), damage.rest)
    return replace(damage, count=damage.count + 1) if isinstance(damage, Dice) else damage


def _enchant(who: Character, arms: Arms, harm: Harm) -> None:
    """With the Trapping and Power Modifiers of a Smite that is on this weapon."""
    weapon = words_of(arms.item.name)
    smites = [c for c in who.status.find(SMITE) if not weapon.isdisjoint(subjects(c.detail))]
    harm.ap += max((smite.ap for smite in smites), default=0)
    harm.words = natures.coat(harm.words, [word for smite in smites for word in smite.words])


def _load(arms: Arms, intent: Intent) -> str | None:
    """A shotgun's damage, which is not the one that is written."""
    if arms.scatters(intent):
        return _SHOT[intent.range or Range.SHORT]
    return _SLUG if intent.uses(Way.SLUGS) else None


def _marks(who: Character, arms: Arms, intent: Intent) -> list[str]:
    called = intent.called
    huge = is_gargantuan(who)
    common = ["wild"] if intent.wild else []
    common += natures.named(arms.item.name)
    if arms.uses_strength:
        common += "strength", subject("strength")
    if not (huge or called or intent.ways or arms.weapon.qualities or arms.weapon.template):
        return common
    marks = {
        Mark.HEAVY: arms.has(Quality.HEAVY_WEAPON) or arms.flamethrower or arms.grenade or huge,
        Mark.BULLET: arms.ranged and (arms.has(Quality.FIREARM) or arms.has(Quality.SHOTGUN)),
        Mark.LASER: arms.has(Quality.LASER),
        Mark.MAGIC: arms.has(Quality.MAGIC) or intent.uses(Way.MAGIC),
        Mark.WEAKNESS: intent.uses(Way.WEAKNESS),
        Mark.NONLETHAL: arms.has(Quality.NONLETHAL) or intent.uses(Way.NONLETHAL, Way.FLAT),
        Mark.VITALS: called in (*HEAD, Aim.VITALS),
        Mark.PAST_ARMOR: called in (Aim.FACE, Aim.GAP),
        Mark.EVADABLE: arms.evadable,
        Mark.SEVER: intent.uses(Way.SEVER),
        Mark.OBJECT: called is Aim.WEAPON,
        **dict.fromkeys(common, True),
        **dict.fromkeys(sorted(natures.FIRE) if arms.has(Quality.FLAME) else (), True),
        subject("head"): called in HEAD,
    }
    return [str(mark) for mark, holds in marks.items() if holds]


def _bonus_die(who: Character, arms: Arms, intent: Intent, words: list[str]) -> int:
    if intent.called is Aim.WEAPON or intent.uses(Way.SUPPRESS):
        return 0
    if arms.uses_strength and arming.is_feeble(who):
        return 0
    moment = {*words, "armed"} if arming.counts_as_armed(who, arms) else set(words)
    plain = arms.ranged or intent.uses(Way.FREE)
    mastery = [] if plain else numbers.raised(who, Stat.BONUS_DIE, moment)
    return _BONUS_DIE.stepped(numbers.total(mastery)).sides


def _riders(who: Character, arms: Arms, intent: Intent) -> list[Rider]:
    found, called = riders.of_abilities(who, arming.abilities(who, arms)), intent.called
    if arms.weapon.stuns and not any(isinstance(rider, Shock) for rider in found):
        penalty = Modifier(arms.item.name, arms.weapon.stun_modifier, typed=True)
        found.append(Shock(Doom.STUNNED, penalty, on_raise=-2 * bool(arms.weapon.template)))
    found += touch.riders(who, arms, intent)
    if intent.drop:
        found.append(knockout_blow(called))
    if called is Aim.WEAPON:
        found.append(Disarm(None))
    elif called is Aim.HAND or (called is Aim.ARM and intent.uses(Way.DISARM)):
        found.append(Disarm(AIM_PENALTIES[called]))
    return found

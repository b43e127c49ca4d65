"""One attacker's part of an attack: what it costs them, and the roll that it comes to."""

from collections.abc import Mapping, Set

from msgspec import Struct
from msgspec.structs import replace

from rules import allies
from rules.attacks import allowed, ammunition, doings, pursuit, tohit
from rules.attacks import arms as arming
from rules.attacks.arms import BLASTS, UNARMED, Arms
from rules.attacks.burrowing import surface
from rules.attacks.harming import harm_of
from rules.attacks.intent import Intent, Range, Way
from rules.attacks.shots import Aiming, Shot
from rules.catalogue.effects import Hook
from rules.characters import dice, numbers
from rules.characters.model import Character, subject, words_of
from rules.chase import ranges
from rules.conditions import harm
from rules.dice.results import Modifier
from rules.due import Situation
from rules.game import Game
from rules.gear import burden, carrying
from rules.gear.model import Limb, Quality, Template
from rules.modifiers import scenery
from rules.names import fold
from rules.vehicles import gunnery
from rules.vehicles.model import berth

# What each way multiplies the bullets by.
_HUNGER = {Way.SUPPRESS: 3, Way.BURST: 3, Way.DOUBLE_TAP: 2, Way.BOTH_BARRELS: 2}


class Swing(Struct):
    who: Character
    arms: Arms
    intent: Intent
    # The Rate of Fire, or the Fighting dice.
    count: int
    # One for each die, or all those who share the one.
    targets: list[Character] = []

    @property
    def template(self) -> Template | None:
        if not self.intent.ways:
            return self.arms.weapon.template
        if self.intent.uses(Way.SUPPRESS):
            return Template.MEDIUM
        return Template.STREAM if self.intent.uses(Way.STREAM) else self.arms.weapon.template

    @property
    def spreads(self) -> bool:
        """One die serves for all the targets."""
        if not self.intent.ways:
            return self.arms.weapon.template is not None
        return self.template is not None or self.intent.uses(Way.SWEEP)


def plan(game: Game, who: Character, arms: Arms, intent: Intent) -> Swing:
    if intent.distance is not None and intent.range is None and arms.ranged:
        intent = replace(intent, range=arming.range_at(who, arms, intent.distance))
    if intent.uses(Way.SUPPRESS) and intent.rof is None:
        intent = replace(intent, rof=arms.weapon.rof)
    if arms.ranged and intent.uses(Way.FREE) and not (intent.from_afar or arms.weapon.mount):
        intent = replace(intent, ways=[*intent.ways, Way.IN_MELEE])
    arms, intent = gunnery.man(game, who, arms, intent)
    allowed.check(game, who, arms, intent)
    return Swing(who, arms, intent, allowed.dice(game, who, arms, intent))


def skill_of(who: Character, arms: Arms) -> str:
    """A rider fights with the lower of Fighting and Riding."""
    if arms.skill != "fighting" or not (who.sheet.full and who.status.has("mounted")):
        return arms.skill
    fighting, riding = dice.die(who, "fighting"), dice.die(who, "riding")
    worse = fighting is not None and (riding is None or riding.steps < fighting.steps)
    return "riding" if worse else "fighting"


def commit(
    game: Game, swing: Swing, gangs: Mapping[Character, int], exposed: Set[Character]
) -> tuple[Situation, Aiming]:
    """`gangs` is the Gang Up against each target, and `exposed` those outside the cover."""
    words, penalties = _spend(game, swing)
    surprise = tohit.surprise_on(swing.who, swing.targets)
    if surprise and surprise.value == tohit.DROP.value:
        swing.intent = replace(swing.intent, drop=True)
    who, arms, intent = swing.who, swing.arms, swing.intent
    suppressing, spreads = intent.uses(Way.SUPPRESS), swing.spreads
    words += _words(swing)
    damage = harm_of(who, arms, intent, words)
    if surprise and surprise.source == tohit.ANCESTRAL and not intent.drop:
        damage.modifiers.append(Modifier("Burrow", tohit.UNAWARES.value))
    # Only for the roll: a bite is not poison damage for having Poison.
    for ability in arming.abilities(who, arms):
        words.append(subject(ability.key))
    skill = skill_of(who, arms)
    if skill == "riding":
        # It is still a Fighting roll, whichever die it uses.
        words += "fighting", subject("fighting")
    moment = {"trait", *words, *scenery(game, who), *[target.id for target in swing.targets]}
    shots, judged = _shots(swing, moment, gangs, exposed)
    judged += gunnery.sight(game, who, arms, intent, shots)
    general = penalties + tohit.general(who, arms, intent, swing.count, words)
    if burden.lacks_a_hand(who, arms.item) and not intent.uses(Way.ONE_HANDED):
        judged.append(tohit.ONE_HANDED)
        # A stat block does not say what is in hand, so the GM does.
        general += [] if who.is_npc else [tohit.ONE_HANDED]
    if intent.uses(Way.NONLETHAL) and arms.edged and not intent.uses(Way.FLAT):
        judged.append(tohit.FLAT)
        general.append(tohit.FLAT)
    general = ranges.footing(game, who, general) if arms.ranged else general
    for shot, target in zip(shots, swing.targets, strict=True):
        shot.modifiers += pursuit.modifiers(game, who, target, arms, intent)
    # Suppressive Fire shows one total, and then what is left of it for each target.
    general += [] if suppressing else _take_shared(shots)
    for shot in shots:
        shot.modifiers = numbers.eased(who, shot.modifiers, moment)
    if arms.ranged:
        steady = tohit.steadied(who, arms, intent, general, moment, judged)
        several = steady and len(set(swing.targets)) > 1
        general += _aim_each(swing, shots, general, moment) if several else steady
    if not intent.uses(Way.FREE):
        who.status.lose(tohit.AIMING)
    # The Drop serves one action, and outside a fight no turn will end the rest.
    if surprise and (intent.drop or not game.fight):
        who.status.lose(tohit.ERUPTED)

    situation = Situation(
        skill,
        words,
        gunnery.stabilized(arms, general) if arms.weapon.mount else general,
        tn=shots[0].tn,
        count=1 if spreads else swing.count,
        toggles=judged,
        label="" if arms.item is UNARMED else arms.item.name,
    )
    return situation, Aiming(
        shots,
        damage,
        shared=spreads,
        casualties=swing.count if suppressing else 0,
        deviation=_deviation(arms, intent),
        distance=intent.distance,
        strays=_strays(swing),
        overcharged=intent.uses(Way.OVERCHARGE),
    )


def shoot(game: Game, swing: Swing) -> None:
    """Uses up what is fired or thrown."""
    who, arms, intent = swing.who, swing.arms, swing.intent
    if arms.expended:
        ammunition.expend(who, arms.item)
    elif arms.ranged:
        if arms.skill == "shooting" and arms.item not in berth(who).guns:
            allies.require_ammunition(game, who)
        if Quality.LASER in arms.weapon.qualities:
            ammunition.require_cool(game, who, arms.item)
        bullets = ammunition.bullets(swing.count)
        for way in intent.ways:
            bullets *= _HUNGER.get(way, 1)
        ammunition.fire(who, arms.item, bullets)
        gunnery.fire(game, who, arms.item, bullets)


def _spend(game: Game, swing: Swing) -> tuple[list[str], list[Modifier]]:
    """What the attack costs, whatever it rolls: shots, an action, and perhaps their guard."""
    who, arms, intent = swing.who, swing.arms, swing.intent
    shoot(game, swing)
    surface(game, who)
    if intent.uses(Way.FREE):
        return ["free"], []
    if not (arms.ranged or who.is_npc):
        carrying.swing(game, who, arms.item)
    turn = doings.this_turn(game, who)
    if intent.ways:
        turn.ran |= intent.uses(Way.RAN)
        turn.moved |= intent.uses(Way.MOVED, Way.CHARGE)
    if not arms.ranged and (intent.wild or turn.wild or who.status.has("berserk")):
        swing.intent = replace(intent, wild=True)
        if not turn.wild:
            turn.wild = True
            harm.inflict(game, who, "vulnerable", "wild attack")
    if intent.uses(Way.OUT_OF_MELEE):
        harm.afflict(game, who, "vulnerable")
    hand_each = turn.hands or intent.uses(Way.OFF_HAND) or tohit.two_weapons(who, intent)
    if turn.hands:
        # Unless the first was marked so, the second is the off-hand's.
        turn.hands -= 1
        marked = intent.uses(Way.OFF_HAND)
        if (marked or not turn.hands) and doings.once(game, who, "off-hand") and not marked:
            swing.intent = replace(swing.intent, ways=[*intent.ways, Way.OFF_HAND])
    paired = hand_each and who.knack(Hook.SECOND_WEAPON, {"ranged" if arms.ranged else "melee"})
    # A tentacle can hold a weapon, but a bite or a claw is an action of its own.
    tentacle = not arms.natural or arms.item is UNARMED or "tentac" in fold(arms.item.name)
    acted = doings.act(game, who, intent.actions, bool(paired), tentacle, attack=True)
    turn.spent = arms.breath
    return acted


def _words(swing: Swing) -> list[str]:
    arms, intent = swing.arms, swing.intent
    natural = arms.natural
    words = ["attack", "ranged" if arms.ranged else "melee", "unarmed" if natural else "armed"]
    if arms.thrown:
        words.append("thrown")
    if natural and arms.item is not UNARMED:
        words.append("natural")
    if natural and arms.weapon.limb is Limb.HORNS:
        words.append("horns")
    if arms.area:
        words.append("area")
    if swing.count == 1 and not intent.uses(Way.SUPPRESS):
        words.append("single-shot")
    if intent.drop:
        words.append("drop")
    return words + sorted(words_of(arms.item.name))


def _shots(
    swing: Swing, moment: set[str], gangs: Mapping[Character, int], exposed: Set[Character]
) -> tuple[list[Shot], list[Modifier]]:
    """Also gives the modifiers for the GM to judge, when there is but one target."""
    who, arms, intent = swing.who, swing.arms, swing.intent
    shots: list[Shot] = []
    judged: list[Modifier] = []
    for target in swing.targets:
        own = replace(intent, cover=None, obstacle=0) if target in exposed else intent
        if arms.area:
            # A blast is aimed at a place, so only what stands between it and them counts.
            shots.append(Shot(target.id, obstacle=own.obstacle))
        else:
            shot, judged = tohit.at(who, target, arms, own, moment, gangs.get(target, 0))
            shots.append(shot)
    return shots, judged if len(set(swing.targets)) == 1 else []


def _take_shared(shots: list[Shot]) -> list[Modifier]:
    """Takes off the shots whatever they all have, to go on the roll itself."""
    if len(shots) == 1 or not shots[0].modifiers:
        shared, shots[0].modifiers = shots[0].modifiers, []
        return shared
    shared = [m for m in shots[0].modifiers if all(m in shot.modifiers for shot in shots)]
    for shot in shots:
        shot.modifiers = [modifier for modifier in shot.modifiers if modifier not in shared]
    return shared


def _aim_each(
    swing: Swing, shots: list[Shot], general: list[Modifier], moment: set[str]
) -> list[Modifier]:
    """Aim serves only its own target, against that one's penalties. Gives what all shots share."""
    who, arms, intent = swing.who, swing.arms, swing.intent
    ids, each = {shot.target for shot in shots}, []
    for shot in shots:
        own = moment if arms.area else moment - (ids - {shot.target})
        each.append(tohit.steadied(who, arms, intent, general + shot.modifiers, own))
    if all(found == each[0] for found in each):
        return each[0]
    for shot, found in zip(shots, each, strict=True):
        shot.modifiers += found
    return []


def _deviation(arms: Arms, intent: Intent) -> tuple[int, int] | None:
    if arms.weapon.template not in BLASTS:
        return None
    times = list(Range).index(intent.range or Range.SHORT) + 1
    unseen = intent.uses(Way.BOMBARD, Way.SPOTTED)
    return 1 if arms.thrown else 2, times * (2 if unseen else 1)


def _strays(swing: Swing) -> int:
    if not swing.arms.ranged or swing.spreads:
        return 0
    return 2 if swing.count > 1 or swing.arms.scatters(swing.intent) else 1

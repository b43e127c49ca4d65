"""Whether an attack can be made as it was asked for."""

import re

from rules.attacks import doings
from rules.attacks.arms import UNARMED, Arms
from rules.attacks.doings import LIMITED
from rules.attacks.intent import AttackReason, Intent, Range, Way
from rules.calls import given
from rules.catalogue.effects import Hook
from rules.catalogue.entry import key_of
from rules.characters.model import Character
from rules.game import Game
from rules.gear.model import Quality, Template
from rules.names import closest
from rules.refusal import Refusal

_NEEDS_QUALITY = {
    Way.BURST: Quality.THREE_ROUND_BURST,
    Way.BOTH_BARRELS: Quality.DOUBLE_BARREL,
    Way.SLUGS: Quality.SHOTGUN,
    Way.OVERCHARGE: Quality.LASER,
    Way.ONE_HANDED: Quality.TWO_HANDS,
}
_NEEDS_EDGE = {Way.SWEEP: Hook.SWEEP, Way.DOUBLE_TAP: Hook.DOUBLE_TAP, Way.CHI: Hook.CHI}
_DESPERATE = (Way.DESPERATE, Way.VERY_DESPERATE)
_SINGLE_SHOT = (Way.BURST, Way.DOUBLE_TAP, Way.BOTH_BARRELS)
_NOT_FOR_FREE = (*_DESPERATE, *_SINGLE_SHOT, Way.SWEEP, Way.CHI, Way.SUPPRESS)
_MAX_WAYS_TEXT = 500


def read_ways(text: str | None) -> list[Way]:
    pieces = filter(str.strip, re.split(r"[,;]", (text or "")[:_MAX_WAYS_TEXT]))
    return list(dict.fromkeys(map(_read_way, pieces)))


def check(game: Game, who: Character, arms: Arms, intent: Intent) -> None:
    """Uses up a Sweep or Chi, which can be had only so often."""
    _check_numbers(intent)
    _check_weapon(arms, intent)
    _check_together(game, who, intent)
    if arms.breath:
        turn = doings.so_far(game, who)
        busy = turn.taken or max(turn.declared, intent.actions or 1) > 1 or intent.uses(Way.FREE)
        if busy and not turn.spent:
            raise Refusal(AttackReason.TAKES_THE_TURN, weapon=arms.item.name)
    if not intent.ways:
        return
    for way in intent.ways:
        if way in _NEEDS_EDGE and not who.knack(_NEEDS_EDGE[way]):
            raise Refusal(AttackReason.NEEDS_EDGE, name=who.name, text=way.value)
    if intent.uses(Way.SWEEP) and not doings.once(game, who, LIMITED):
        raise Refusal(AttackReason.LIMITED, name=who.name)
    if intent.uses(Way.CHI) and game.fight:
        if doings.of(who).chi == game.fight.id:
            raise Refusal(AttackReason.LIMITED, name=who.name)
        doings.of(who).chi = game.fight.id


def dice(game: Game, who: Character, arms: Arms, intent: Intent) -> int:
    """The Rate of Fire or, in melee, one die and whatever Frenzy adds."""
    count = _rate_of_fire if arms.ranged else _fighting_dice
    return count(game, who, arms, intent)


def _read_way(text: str) -> Way:
    """By its name, or a clear start of it."""
    key = key_of(text)
    found = [way for way in Way if way == key]
    found = found or [way for way in Way if len(key) > 2 and way.startswith(key)]
    if len(found) != 1:
        suggestions = closest(text, [way.value for way in Way])
        raise Refusal(AttackReason.UNKNOWN_WAY, text=text, suggestions=suggestions)
    return found[0]


def _check_numbers(intent: Intent) -> None:
    counts = (intent.gang_up or 0, intent.obstacle, intent.speed)
    given(max(map(abs, (*counts, intent.modifier, intent.extra_damage))))
    if min(*counts, intent.distance or 0) < 0:
        raise Refusal(AttackReason.BAD_NUMBER)


def _check_weapon(arms: Arms, intent: Intent) -> None:
    name = arms.item.name
    if arms.ranged and intent.up_close:
        raise Refusal(AttackReason.MELEE_ONLY, weapon=name)
    if not arms.ranged and intent.from_afar:
        raise Refusal(AttackReason.RANGED_ONLY, weapon=name)
    for way in intent.ways:
        if not _suits(arms, way):
            raise Refusal(AttackReason.WEAPON_CANNOT, weapon=name, text=way.value)
    if intent.called and arms.weapon.template:
        raise Refusal(AttackReason.WEAPON_CANNOT, weapon=name, text="called_shot")
    if intent.range is Range.EXTREME and (arms.thrown or arms.scatters(intent)):
        raise Refusal(AttackReason.NO_EXTREME, weapon=name)


def _suits(arms: Arms, way: Way) -> bool:
    match way:
        case Way.IN_MELEE | Way.OUT_OF_MELEE:
            return not arms.long
        case Way.SUPPRESS | Way.DOUBLE_TAP:
            return arms.repeats and not arms.weapon.template
        case Way.STREAM:
            return arms.weapon.template in (Template.CONE, Template.STREAM)
        case Way.NONLETHAL:
            return not arms.ranged or arms.by_hand or arms.has(Quality.NONLETHAL)
        case Way.CHI:
            return arms.item is UNARMED
    return way not in _NEEDS_QUALITY or arms.has(_NEEDS_QUALITY[way])


def _check_together(game: Game, who: Character, intent: Intent) -> None:
    if not intent.ways:
        return
    # A Wild Attack lasts the turn, and the Berserk make no other kind.
    if intent.uses(*_DESPERATE) and (doings.so_far(game, who).wild or who.status.has("berserk")):
        raise Refusal(AttackReason.STAYS_WILD, name=who.name)
    if intent.uses(Way.CHARGE):
        doings.require_sound_mount(game, who)
    clashes = (
        ("wild_attack", intent.wild, (*_DESPERATE, Way.FREE)),
        ("rof", (intent.rof or 1) > 1, (*_SINGLE_SHOT, Way.FREE)),
        ("range", intent.range not in (None, Range.SHORT), (Way.IN_MELEE,)),
        ("called_shot", intent.called is not None, (Way.SUPPRESS,)),
        (Way.FREE.value, intent.uses(Way.FREE), _NOT_FOR_FREE),
        (Way.DESPERATE.value, intent.uses(Way.DESPERATE), (Way.VERY_DESPERATE,)),
        (Way.BOMBARD.value, intent.uses(Way.BOMBARD), (Way.SPOTTED,)),
    )
    for option, chosen, barred in clashes:
        if chosen and (way := next(filter(intent.uses, barred), None)):
            raise Refusal(AttackReason.NOT_TOGETHER, one=option, text=way.value)


def _bad_rof(arms: Arms, most: int) -> Refusal:
    if most == 1:
        return Refusal(AttackReason.ONE_DIE, weapon=arms.item.name)
    return Refusal(AttackReason.BAD_ROF, weapon=arms.item.name, limit=most)


def _rate_of_fire(game: Game, who: Character, arms: Arms, intent: Intent) -> int:
    rof, most = 1 if intent.rof is None else intent.rof, arms.weapon.rof
    if 1 <= rof <= most:
        return rof
    rapid_fire = who.knack(Hook.RAPID_FIRE) if arms.repeats else 0
    if rof == most + 1 and doings.once(game, who, "rapid fire", rapid_fire):
        return rof
    raise _bad_rof(arms, most)


def _fighting_dice(game: Game, who: Character, arms: Arms, intent: Intent) -> int:
    """Frenzy costs nothing but the limited action, so it is used unless held back."""
    single = intent.uses(Way.FREE, Way.SWEEP)
    most = 1 if single else 1 + who.knack(Hook.EXTRA_DICE, {"attack", "melee"})
    wanted = most if intent.rof is None else intent.rof
    if not 1 <= wanted <= most:
        raise _bad_rof(arms, most)
    if wanted == 1 or doings.once(game, who, LIMITED):
        return wanted
    if intent.rof:
        raise Refusal(AttackReason.LIMITED, name=who.name)
    return 1

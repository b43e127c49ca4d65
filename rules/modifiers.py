"""Everything that touches a roll, gathered by name."""

from collections.abc import Iterable, Iterator, Set
from typing import TypeVar

from msgspec import Struct

from rules import cards
from rules.catalogue.effects import (
    Bonus,
    Effect,
    FreeReroll,
    Hook,
    Ignores,
    Knack,
    Penalty,
    Raises,
    Stat,
)
from rules.catalogue.entry import Kind, key_of
from rules.characters import dice, numbers, specializations
from rules.characters.model import Character, Source, effects_of, subject
from rules.conditions.model import Status
from rules.dice.results import Modifier
from rules.documents import Document
from rules.game import Game
from rules.gear import burden
from rules.traits import TRAITS, TraitDie

E = TypeVar("E", bound=Effect)
JOKER = Modifier("Joker", 2)
UNSKILLED = Modifier("Unskilled", -2)
LOW_CARD = 5
SUPPORT, SUPPORTED, MAX_SUPPORT = "Support", "supported", 4
CANTRIP = Modifier("Cantrip", 1)
PITCH_DARK = 6
FARSIGHT = "Farsight"
# Each is this bonus or, where that is worth more, the penalties that it ignores.
STEADYING = {"Aim": 2, "Marksman": 1}
_NEEDS_LIGHT = frozenset({"attack", "grapple", "notice", "shooting"})
_AN_ATTACK = frozenset({"trait", "attack"})
_LINKS = {"agility": "agile", "smarts": "clever"}
# Leadership only reaches these, which saves reading every sheet for every roll.
_LED = frozenset({"recover", "damage"})


class Light(Document):
    """The scene's Illumination penalty, as a positive number."""

    penalty: int = 0


class Boost(Struct, frozen=True):
    """A bonus that Power Points buy after the roll."""

    modifier: Modifier
    cost: int


class Reckoning(Struct, omit_defaults=True):
    modifiers: tuple[Modifier, ...] = ()
    # Those that the GM must judge. One that is among the modifiers starts switched on.
    toggles: tuple[Modifier, ...] = ()
    # Added only when a Benny pays for a reroll.
    with_benny: tuple[Modifier, ...] = ()
    # Their values mean nothing.
    free_rerolls: tuple[Modifier, ...] = ()
    boosts: tuple[Boost, ...] = ()


def moment_of(
    game: Game, who: Character, words: Iterable[str], trait: str | None = None
) -> set[str]:
    moment = who.nature().union(words)
    if trait:
        moment |= trait_words(who, trait)
    if "soak" in moment and not any(item.armor and item.ready for item in who.sheet.gear):
        moment.add("unarmored")
    fight = game.fight
    turn = fight.turn_of(who.id) if fight else None
    card = turn.card if turn else None
    if card in cards.JOKERS or "is-adrenaline" in moment:
        moment.add("joker")
    elif card and cards.value(card) <= LOW_CARD:
        moment.add("low-card")
    return moment


def kept_back(game: Game, who: Character) -> bool:
    """Whether their numbers are not to be shown."""
    return who.is_npc and bool(game.house(Hook.HIDDEN_NUMBERS))


def scenery(game: Game, who: Character) -> list[str]:
    """The words that are true of the whole scene, as an attacker sees it."""
    gloom = _gloom(game, who, _AN_ATTACK)
    return ["gloom"] if gloom and numbers.total(numbers.eased(who, gloom, _AN_ATTACK)) else []


def trait_words(who: Character, trait: str) -> set[str]:
    words = {key_of(trait) if trait in TRAITS else "own-skill", subject(trait)}
    return words | {link} if (link := _LINKS.get(dice.linked(who, trait))) else words


def reckon(
    game: Game, who: Character, moment: Set[str], given: Iterable[Modifier] = (), written: int = 0
) -> Reckoning:
    """`given` are the situation's modifiers, and `written` the number typed beside the dice."""
    kit = who.kit()
    led = [] if _LED.isdisjoint(moment) else _given(auras(game, who, Bonus, moment))
    bonuses: list[tuple[Source, Bonus]] = kit.find(Bonus, moment)
    unfamiliar, doubtful = specializations.judge(who, moment)
    if "trait" in moment:
        gloom, status = _gloom(game, who, moment), who.status
        modifiers = [*given, *_ailments(who, status), *unfamiliar, *_of_gear(who, moment)]
        modifiers += _support(status, moment) + gloom
    else:
        gloom, modifiers = [], [*given, *unfamiliar, *_of_gear(who, moment)]
    toggles: list[Modifier] = []
    for source, bonus in bonuses:
        if not is_withheld(source, moment):
            (toggles if bonus.toggle else modifiers).append(source.modifier(bonus.value))
    for source, knack in kit.find(Hook.EXTRA_ROLL_DIE, moment)[:1]:
        modifiers.append(Modifier(source.entry.name, 0, sides=knack.value))
    modifiers += led + ([JOKER] if "joker" in moment and "run" not in moment else [])
    modifiers = [m for m in modifiers if m.value or m.sides]
    uneased = len(modifiers)
    if modifiers:
        modifiers = numbers.eased(who, modifiers, moment)
    softeners = [f for f in kit.find(Ignores, moment) if f[1].penalty is Penalty.ANY]
    acts = "trait" in moment and ("plain" in moment or "action" in moment)
    calculating = kit.find(Hook.CALCULATING, moment) if acts or "first" in moment else []
    for found in (*softeners, *calculating):
        # No penalty is ignored twice.
        penalties = [*(m for m in modifiers if m.value < 0), *gloom[1:], *modifiers[uneased:]]
        source, effect = found
        lost = -min(written, 0) - numbers.total(penalties)
        if (lost := _not_yet_ignored(modifiers, lost, effect.value)) > 0:
            # It serves one action, which is taken to be the first.
            judged = "first" not in moment and found in calculating
            (toggles if judged else modifiers).append(source.modifier(min(lost, effect.value)))
    if "notice" in moment:
        # It may be a sound that they are listening for.
        led += [modifier for modifier in gloom if modifier in modifiers]
    reckoning = Reckoning(tuple(modifiers))
    if not game.revisable:
        return reckoning
    rerolled = [f for f in kit.find(Bonus, {*moment, "benny"}) if not is_withheld(f[0], moment)]
    reckoning.toggles = tuple(dict.fromkeys(toggles + led + doubtful))
    reckoning.with_benny = tuple(_given([found for found in rerolled if found not in bonuses]))
    reckoning.free_rerolls = tuple([s.modifier(0) for s, _ in kit.find(FreeReroll, moment)])
    reckoning.boosts = tuple(_boosts(who, moment))
    return reckoning


def is_withheld(source: Source, moment: Set[str]) -> bool:
    """No Edge adds to a free attack."""
    return "free" in moment and source.entry.kind is Kind.EDGE


def shared(reckonings: list[Reckoning]) -> Reckoning:
    """A group's roll takes only what touches all of its members."""
    first, *others = reckonings
    if not others:
        return first
    common = tuple(m for m in first.modifiers if all(m in other.modifiers for other in others))
    return Reckoning(common, first.toggles, first.with_benny, first.free_rerolls, first.boosts)


def trait_die(who: Character, trait: str) -> tuple[int, list[Modifier]]:
    """The sides to throw, and what the die itself adds."""
    die = dice.die(who, trait)
    if die is None:
        return dice.UNSKILLED.sides, [UNSKILLED]
    own = who.sheet.own_skills.get(trait)
    name = own.name if own else TRAITS[trait].name if trait in TRAITS else trait
    return die.sides, [Modifier(name, die.plus, typed=trait not in TRAITS)] if die.plus else []


def standing_bonus(who: Character, trait: str) -> int:
    """What Edges, Hindrances and gear add to every roll of a Trait."""
    moment = {"trait", *trait_words(who, trait)}
    bonuses = effects_of(who.features(), Bonus, moment)
    gear = [m for m in _of_gear(who, moment) if m is not burden.ENCUMBERED]
    return sum(bonus.value for _, bonus in bonuses if not bonus.toggle) + numbers.total(gear)


def shown_die(who: Character, trait: str) -> TraitDie | None:
    """As a sheet shows it: with its bonuses, if it was written with them."""
    die, written = dice.die(who, trait), who.sheet.traits.get(trait)
    if die and written and written.held:
        return TraitDie(die.sides, die.plus + standing_bonus(who, trait))
    return die


def auras(
    game: Game, who: Character, kind: type[E], moment: Set[str] | None
) -> list[tuple[Source, E]]:
    """What leaders give an ally in a fight. There is no map, so all are taken to be in range."""
    if (fight := game.fight) is None:
        return []
    found: dict[str, tuple[Source, E]] = {}
    for leader, sources in game.leaders:
        if leader is who or leader.is_npc != who.is_npc or not fight.turn_of(leader.id):
            continue
        able = not (leader.incapacitated or leader.profile.away or leader.id in fight.left)
        able &= not leader.status.has("asleep")
        heeded = not who.wild_card or leader.knack(Hook.LEADS_WILD_CARDS)
        if able and heeded and (who.hidden or not leader.hidden):
            effects = effects_of(sources, kind, moment or set(), aura=True)
            found |= {source.entry.key: (source, effect) for source, effect in effects}
    return list(found.values())


def steadied(game: Game, who: Character) -> list[Modifier]:
    """What leaders add to Toughness."""
    led = auras(game, who, Raises, None)
    return [
        source.modifier(effect.value) for source, effect in led if effect.stat is Stat.TOUGHNESS
    ]


def use_up(game: Game, who: Character, reckoning: Reckoning) -> None:
    """Support and cantrips serve one roll, as does an Adrenaline Surge that no turn will end."""
    for modifier in reckoning.modifiers:
        if modifier.name == SUPPORT:
            who.status.lose(SUPPORTED)
        elif modifier == CANTRIP:
            who.status.lose("cantrip")
        elif modifier == JOKER and game.fight is None:
            who.status.lose("adrenaline")


def _not_yet_ignored(modifiers: list[Modifier], lost: int, most: int) -> int:
    """After Farsight, Aim and Marksman. These two become a bonus, if `most` can do their work."""
    lost -= numbers.total(m for m in modifiers if m.name == FARSIGHT and not m.typed)
    for index, modifier in enumerate(modifiers):
        bonus = 0 if modifier.typed else STEADYING.get(modifier.name, 0)
        if 0 < bonus < modifier.value:
            if modifier.value + min(most, lost - modifier.value) >= bonus + min(most, lost):
                return lost - modifier.value
            modifiers[index] = Modifier(modifier.name, bonus)
    return lost


def _given(bonuses: list[tuple[Source, Bonus]]) -> list[Modifier]:
    return [source.modifier(bonus.value) for source, bonus in bonuses] if bonuses else []


def _ailments(who: Character, status: Status) -> list[Modifier]:
    found = [Modifier(Penalty.WOUNDS.value, -numbers.hurt(who))] if status.wounds else []
    if status.fatigue:
        found.append(Modifier("Fatigue", -status.fatigue))
    if status.conditions:
        found += [Modifier(c.key, c.modifier, typed=True) for c in status.conditions if c.own]
    return found


def _boosts(who: Character, moment: Set[str]) -> Iterator[Boost]:
    for source, knack in who.effects(Knack, moment) if "trait" in moment else ():
        if knack.hook is Hook.EXTRA_EFFORT:
            yield from (Boost(source.modifier(1), 1), Boost(source.modifier(2), 3))
        elif knack.hook is Hook.HOLY_SOAK and "soak" in moment:
            yield from (Boost(source.modifier(n), n) for n in range(1, knack.value + 1))


def _support(status: Status, moment: Set[str]) -> list[Modifier]:
    if not (supports := status.find(SUPPORTED)):
        return []
    # A bare `s8` does not say which Trait it is, and neither does all Support.
    unnamed, deliberate = (
        not any(w[0] == "=" for w in moment),
        not moment.isdisjoint(("plain", "action")),
    )
    helping = [
        condition.value or 0
        for condition in supports
        if (subject(condition.detail) in moment or unnamed if condition.detail else deliberate)
    ]
    return [
        Modifier(SUPPORT, sum(helping) if "strength" in moment else min(sum(helping), MAX_SUPPORT))
    ]


def _gloom(game: Game, who: Character, moment: Set[str]) -> list[Modifier]:
    if moment.isdisjoint(_NEEDS_LIGHT):
        return []
    dark = game.scene.open("light", Light).penalty
    if not dark:
        return []
    sees = [(source, dark) for source, _ in who.knacks(Hook.SEES_IN_GLOOM) if dark < PITCH_DARK]
    if "attack" in moment or "grapple" in moment:
        sees += [(source, dark // 2) for source, _ in who.knacks(Hook.SEES_HEAT)]
    # Their own eyes give back only what Darksight will not.
    ignored = (e for _, e in who.effects(Ignores, moment) if e.penalty is Penalty.ILLUMINATION)
    left = max(0, dark - sum(effect.value for effect in ignored))
    return [
        Modifier(Penalty.ILLUMINATION.value, -dark),
        *(source.modifier(min(back, left)) for source, back in sees[:1]),
    ]


def _of_gear(who: Character, moment: Set[str]) -> list[Modifier]:
    if not (who.sheet.gear or "is-encumbered" in moment):
        return []
    found = burden.hindrances(who) if "agile" in moment and "trait" in moment else []
    if ("run" in moment or {"vigor", "fatigue"} <= moment) and burden.is_encumbered(who):
        found.append(burden.ENCUMBERED)
    if "stealth" in moment and any(
        i.ready and i.armor and i.armor.energy_skin for i in who.sheet.gear
    ):
        found.append(Modifier("Energy Skin", -2))
    return found

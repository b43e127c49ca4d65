"""What a power does to a target whom it has reached."""

from typing import assert_never

from rules import checks, due, fear
from rules.attacks import natures, riders
from rules.catalogue import FEATURES
from rules.catalogue.effects import Hook
from rules.characters import numbers
from rules.characters.model import BORROWED, Character, subject, words_of
from rules.characters.saddles import MOUNTED
from rules.checks import Purpose
from rules.conditions import harm
from rules.conditions.actions import Lost, WoundsSet
from rules.conditions.model import DEAD, PERMANENT, SHAKEN, SMITE, Condition
from rules.dice.results import Modifier, Result
from rules.due import Situation
from rules.events import About
from rules.game import Game
from rules.hazards import disease, exposure
from rules.healing import treatment
from rules.powers import dispelling, harming, lasting, points
from rules.powers.model import Casting, Mod, Work


class Affected(About, frozen=True):
    casting: Casting
    raised: bool
    effects: list[Condition]


class Resisted(About, frozen=True):
    casting: Casting


class Hurled(About, frozen=True):
    faces: list[int]


class Drained(About, frozen=True):
    face: int


WorkEvent = (
    Affected | Resisted | Hurled | Drained | dispelling.NothingDispelled | dispelling.StillUnder
)


def reach(game: Game, casting: Casting, target: Character, degrees: int) -> None:
    """The target may still have a roll of their own."""
    power = casting.power
    if power.work is Work.HAVOC:
        harm.afflict(game, target, "distracted")
    if power.work is Work.STUN and target.knack(Hook.IMMUNE, {*harming.words(casting.trapping)}):
        game.tell(Resisted(target, casting))
        return
    if not power.saves:
        affect(game, casting, target, degrees)
        return
    penalties = [
        Modifier("Raise", -2 * (degrees > 1)),
        Modifier(Mod.STRONG.value, -2 * (Mod.STRONG in casting.mods)),
    ]
    penalties = [penalty for penalty in penalties if penalty.value]
    situation = Situation(power.saves, ["resist", *harming.words(casting.trapping)], penalties)
    situation.label = power.name
    due.roll(game, [target], situation, Save(casting, degrees))


class Save(Purpose):
    kind = "save"
    pass_or_fail = True

    casting: Casting
    degrees: int

    def stands(self, game: Game, who: Character | None, result: Result | None) -> bool:
        return self.casting.caster in game.characters

    def enough(self, result: Result) -> bool:
        return checks.degrees(result) > 0

    def apply(self, game: Game, party: list[Character], result: Result) -> None:
        if self.enough(result):
            game.tell(Resisted(party[0], self.casting))
        else:
            affect(game, self.casting, party[0], self.degrees)


def affect(game: Game, casting: Casting, target: Character, degrees: int) -> None:
    effects = _states(casting, target, degrees > 1) + harming.marks(casting)
    if effects:
        lasting.put(game, casting, target, effects)
    game.tell(Affected(target, casting, degrees > 1, effects))
    _act(game, casting, target, degrees)
    if casting.power.hostile:
        harming.drain(game, casting, target)


def _states(casting: Casting, target: Character, raised: bool) -> list[Condition]:
    power, choice = casting.power, casting.choice
    value = power.values[raised] * casting.size if power.by_size else power.values[raised]
    match power.work:
        case Work.PROTECT:
            return [Condition("protection-toughness" if raised else "protection-armor", value=2)]
        case Work.DEFLECT:
            kinds = ("melee", "ranged") if raised else (choice,)
            return [Condition(f"deflection-{kind}", value=-2) for kind in kinds]
        case Work.FIELD:
            dice = "2d6" if Mod.DAMAGE in casting.mods else "2d4"
            field = Condition(power.state, detail=f"{dice} {casting.trapping}".strip())
            return [harming.sharpened(field, casting)]
        case Work.GIFT:
            better = (entry.key for entry in FEATURES.values() if entry.replaces == choice)
            improves = raised and not power.grants
            return [Condition(BORROWED, detail=next(better, choice) if improves else choice)]
    if power.state == SMITE:
        smite = Condition(SMITE, value=value, detail=_smitten(casting, target))
        harming.sharpened(smite, casting).words += natures.named(casting.trapping)
        return [smite]
    if power.state:
        quick = [Condition("quickness")] * (Mod.QUICKNESS in casting.mods)
        return [Condition(power.state, value=value or None, detail=choice), *quick]
    return [Condition(lasting.UNDER, detail=power.name)] if power.lasts else []


def _smitten(casting: Casting, who: Character) -> str:
    """The weapon named, or the one in hand of a further recipient who has no such weapon."""
    armed = sorted((item for item in who.sheet.gear if item.weapon), key=lambda i: not i.ready)
    has_it = not armed or any(subject(casting.choice) in words_of(item.name) for item in armed)
    if casting.choice and (has_it or who.id == casting.targets[0]):
        return casting.choice
    return armed[0].name if armed else "Unarmed"


def _act(game: Game, casting: Casting, target: Character, degrees: int) -> None:
    power, raised = casting.power, degrees > 1
    match power.work:
        case Work.BANISH:
            _banish(game, target, degrees - 1)
        case Work.CONFUSE:
            harm.afflict(game, target, "distracted")
            harm.afflict(game, target, "vulnerable")
        case Work.DISPEL:
            dispelling.dispel(game, casting, target, raised)
        case Work.DRAIN:
            _drain(game, game.characters[casting.caster], target, raised)
        case Work.ENTANGLE:
            key = "bound" if raised else "entangled"
            harm.afflict(game, target, key, "entangle", by=casting.caster)
        case Work.FRIGHTEN:
            words = ("resist", *harming.words(casting.trapping))
            fear.check(game, [target], -2 * raised, words=words)
        case Work.HAVOC:
            game.tell(Hurled(target, [game.chance.die(6), game.chance.die(6)]))
            if target.status.has(MOUNTED):
                riders.resist(game, target, "riding", riders.Doom.UNSEATED, [])
        case Work.HEAL:
            _heal(game, casting, target, power.values[raised])
        case Work.RELIEVE:
            _relieve(game, target, power.values[raised], raised)
        case Work.STUN:
            harm.afflict(game, target, "stunned")
            riders.keep_seat(game, target, game.characters[casting.caster])
        case (
            Work.NOTHING
            | Work.DAMAGE
            | Work.DEFLECT
            | Work.FIELD
            | Work.GIFT
            | Work.PROTECT
            | Work.RESIZE
        ):
            pass
        case _:
            assert_never(power.work)


def _banish(game: Game, target: Character, wounds: int) -> None:
    harm.afflict(game, target, SHAKEN)
    if wounds:
        harm.set_wounds(game, target, target.status.wounds + wounds)
        game.tell(WoundsSet(target))
    riders.keep_seat(game, target)


def _drain(game: Game, caster: Character, target: Character, raised: bool) -> None:
    """After a raise the caster gains them, even past their maximum."""
    face = game.chance.die(6)
    taken = min(face, numbers.power_points(target) or 0)
    game.tell(Drained(target, face))
    points.spend(game, target, taken)
    if raised:
        points.gain(game, caster, taken)


def _heal(game: Game, casting: Casting, target: Character, wounds: int) -> None:
    status = target.status
    if status.has(DEAD):
        game.tell(treatment.NoBetter(target))
    elif Mod.NEUTRALIZE in casting.mods:
        if not exposure.cure(game, target):
            game.tell(treatment.NoBetter(target))
    elif Mod.INJURIES in casting.mods and (injuries := harm.injuries(target)):
        worst = max(injuries, key=lambda injury: injury.source.startswith(PERMANENT))
        status.conditions.remove(worst)
        game.tell(harm.InjuriesHealed(target, [worst]))
        harm.tire(game, target, cause="power", minutes=24 * harm.HOUR, incapacitates=False)
    else:
        old, halted = Mod.GREATER in casting.mods, disease.halt(game, target)
        if healed := min(wounds, status.wounds if old else treatment.fresh_wounds(game, target)):
            treatment.mend(game, target, healed)
        elif not (treatment.stabilize(game, target) or halted):
            game.tell(treatment.NoBetter(target, too_late=bool(status.wounds)))


def _relieve(game: Game, target: Character, levels: int, raised: bool) -> None:
    causes = [level.cause for level in target.status.tiredness if level.cause != points.SOUL]
    keys = (SHAKEN, "stunned") if raised else (SHAKEN,)
    if not causes and not any(map(target.status.find, keys)):
        game.tell(treatment.NoBetter(target))
    for cause in dict.fromkeys(causes[:levels]):
        harm.relieve(game, target, causes[:levels].count(cause), cause)
    for key in keys:
        if found := target.status.find(key):
            target.status.lose(key)
            game.tell(Lost([target], found[0]))

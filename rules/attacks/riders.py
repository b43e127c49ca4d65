"""Rolls that being hit calls for: poison, Knockout Blows, disarming, rage and the saddle."""

import re
from enum import StrEnum, auto

from rules import checks, due
from rules.attacks import doings, incapacitation
from rules.attacks.blows import Blow, Hit, Rider
from rules.catalogue.effects import Hook
from rules.characters.model import Character, Source
from rules.characters.sheet import Feature
from rules.checks import Purpose
from rules.conditions import harm
from rules.conditions.harm import HOUR
from rules.conditions.model import DEAD, Condition
from rules.dice.results import Modifier, Result
from rules.dice.tree import Dice
from rules.due import Situation
from rules.events import About
from rules.game import Game
from rules.gear.model import Quality
from rules.hazards import model as hazards
from rules.hazards import poison
from rules.hazards.model import Hazard
from rules.hazards.poison import Poison
from rules.names import fold
from rules.signals import Signal, condition_expired, turn_ended

BERSERK = "berserk"
_RAGE_TIRES_AT = 5
# Whoever comes off a running mount, and the dice of the fall.
thrown: Signal[[Game, Character, Dice]] = Signal()
# They have just been Shaken, Stunned or Wounded. With whoever did it, if that is known.
rattled: Signal[[Game, Character, Character | None]] = Signal()
# Whoever damage has been weighed against, unless they are immune to it.
struck: Signal[[Game, Character, Hit]] = Signal()


class Doom(StrEnum):
    """What failing a roll to resist brings."""

    STUNNED = auto()
    PARALYZED = auto()
    INFECTED = auto()
    KNOCKED_OUT = auto()
    DISARMED = auto()
    BERSERK = auto()
    UNSEATED = auto()
    PRONE = auto()
    MILD_POISON = auto()
    LETHAL_POISON = auto()
    PARALYZING_POISON = auto()
    KNOCKOUT_POISON = auto()

    @property
    def poison(self) -> Poison | None:
        return Poison(self.removesuffix("_poison")) if self.endswith("_poison") else None


_MILD = ("mild", "benin", "leger")
_POISONS = {
    **dict.fromkeys(("lethal", "mortel"), Doom.LETHAL_POISON),
    **dict.fromkeys(("knockout", "assommant"), Doom.KNOCKOUT_POISON),
    "paraly": Doom.PARALYZING_POISON,
}
_DENIED = r"(?:non|not|never|rarely|pas|jamais)[- ]?(?:\w+ly )?|\w+n't "
_POISON_WORD = re.compile(rf"\b({_DENIED})?({'|'.join(_POISONS)})")


class Withstood(About, frozen=True):
    doom: Doom


class Disarmed(About, frozen=True):
    item: str | None


class Unseated(About, frozen=True):
    pass


RiderEvent = Withstood | Disarmed | Unseated


class Withstand(Purpose):
    kind = "withstand"
    pass_or_fail = True

    doom: Doom
    # A poison's, which its treatment will need.
    strength: int = 0
    # When it was called for, if it means nothing later.
    moment: str = ""

    def stands(self, game: Game, who: Character | None, result: Result | None) -> bool:
        if who is None or result is not None:
            return True
        if self.doom is Doom.UNSEATED and not who.status.has("mounted"):
            return False
        lapsed = self.moment and (who.incapacitated or self.moment != _moment(game))
        return not (lapsed or who.status.has(DEAD))

    def enough(self, result: Result) -> bool:
        return checks.degrees(result) > 0

    def apply(self, game: Game, party: list[Character], result: Result) -> None:
        for who in party:
            if self.enough(result):
                game.tell(Withstood(who, self.doom))
                if self.doom is Doom.UNSEATED:
                    who.status.lose("prone", "stunned")
            else:
                _succumb(game, who, self.doom, result.critical, self.strength)


def resist(
    game: Game,
    who: Character,
    trait: str,
    doom: Doom,
    modifiers: list[Modifier],
    tn: int | None = None,
    words: tuple[str, ...] = (),
) -> None:
    situation = Situation(trait, [f"against-{doom}", *words], [m for m in modifiers if m.value], tn)
    moment = _moment(game) if doom in (Doom.BERSERK, Doom.UNSEATED) else ""
    due.roll_next(game, who, situation, Withstand(doom, moment=moment))


def _moment(game: Game) -> str:
    return f"{game.now} {game.fight.id if game.fight else ''}"


def against_poison(kind: Poison, strength: Modifier) -> Situation:
    tires = ["fatigue"] * (kind is Poison.MILD)
    return hazards.situation(Hazard.POISON, "vigor", [strength], *tires)


class Venom(Rider):
    """A Vigor roll after a hit that at least Shakes."""

    kind = "venom"

    doom: Doom
    penalty: Modifier
    # Added when the attack hit with a raise.
    on_raise: int = 0

    def after(self, game: Game, target: Character, blow: Blow) -> None:
        if kind := self.doom.poison:
            if not hazards.immunity(target, Hazard.POISON):
                situation = against_poison(kind, self.penalty)
                due.roll_next(game, target, situation, Withstand(self.doom, self.penalty.value))
            return
        words: tuple[str, ...] = ("knockout",) if self.doom is Doom.KNOCKED_OUT else ()
        if self.doom is Doom.INFECTED:
            if hazards.immunity(target, Hazard.DISEASE):
                return
            words = ("hazard", *hazards.subjects(Hazard.DISEASE))
        raised = Modifier("Raise", self.on_raise if blow.hit.raised else 0)
        resist(game, target, "vigor", self.doom, [self.penalty, raised], words=words)


class Shock(Venom):
    kind = "shock"
    on_any_hit = True


class Disarm(Rider):
    kind = "disarm"

    # Of the part that was hit. None is the weapon itself, which is held against the damage.
    penalty: int | None

    def after(self, game: Game, target: Character, blow: Blow) -> None:
        if self.penalty is None:
            resist(game, target, "strength", Doom.DISARMED, [], tn=blow.total)
        else:
            resist(game, target, "strength", Doom.DISARMED, [Modifier("Disarm", -self.penalty)])


def of_abilities(who: Character, abilities: list[Feature]) -> list[Rider]:
    """What these of a creature's abilities add to a hit."""
    if not abilities:
        return []
    described = {ability.key: f"{ability.detail} {ability.text}" for ability in abilities}

    def source_of(hook: Hook) -> Source | None:
        return next((s for s, _ in who.knacks(hook) if s.entry.key in described), None)

    riders: list[Rider] = []
    for hook, kind, doom in (
        (Hook.STUNS, Shock, Doom.STUNNED),
        (Hook.PARALYSES, Venom, Doom.PARALYZED),
        (Hook.INFECTS, Venom, Doom.INFECTED),
        (Hook.POISONS, Venom, None),
    ):
        if described and (source := source_of(hook)):
            penalty = source.modifier(source.value or 0)
            riders.append(kind(doom or poison_of(described[source.entry.key]), penalty))
    return riders


def poison_of(description: str) -> Doom:
    """The kind that opens it, as in brackets after the name, or else the first not denied."""
    words = fold(description)
    found = () if words.startswith(_MILD) else _POISON_WORD.findall(words)
    return next((_POISONS[word] for denied, word in found if not denied), Doom.MILD_POISON)


def keep_seat(game: Game, who: Character, by: Character | None = None) -> None:
    """For whoever has just been Shaken, Stunned or Wounded."""
    if who.incapacitated:
        who.status.lose("mounted")
    elif who.status.has("mounted"):
        resist(game, who, "riding", Doom.UNSEATED, [])
    rattled(game, who, by)


def shaken_up(game: Game, who: Character, by: Character | None, riding: bool = True) -> None:
    """After damage that Shakes or Wounds."""
    if riding:
        keep_seat(game, who, by)
    if who.knack(Hook.BERSERK) and not (who.incapacitated or who.status.has(BERSERK)):
        resist(game, who, "smarts", Doom.BERSERK, [])


@turn_ended.listen
def _rage_tires(game: Game, who: Character) -> None:
    if any(rage.turns == _RAGE_TIRES_AT for rage in who.status.find(BERSERK)):
        harm.tire(game, who)


@condition_expired.listen
def _rage_spent(game: Game, who: Character, condition: Condition) -> None:
    if condition.key == BERSERK and condition.turns == 0:
        harm.tire(game, who)


def _succumb(game: Game, who: Character, doom: Doom, critical: bool, strength: int) -> None:
    stunned = who.status.has("stunned")
    if kind := doom.poison:
        poison.succumb(game, who, kind, strength, critical)
    match doom:
        case Doom.STUNNED:
            harm.afflict(game, who, "stunned")
        case Doom.PRONE if who.status.has("mounted"):
            _unseat(game, who, critical)
        case Doom.INFECTED | Doom.BERSERK | Doom.PRONE:
            harm.afflict(game, who, doom.value)
        case Doom.PARALYZED:
            harm.afflict(game, who, "stunned")
            harm.afflict(game, who, "paralyzed", rounds=sum(hazards.d6s(game, 2)))
        case Doom.KNOCKED_OUT:
            incapacitation.knock_out(game, who, HOUR // 2)
        case Doom.DISARMED:
            _disarm(game, who)
        case Doom.UNSEATED:
            _unseat(game, who, critical)
    if who.incapacitated or (who.status.has("stunned") and not stunned):
        keep_seat(game, who)


def _disarm(game: Game, who: Character) -> None:
    for item in who.sheet.gear:
        if item.ready and item.weapon and Quality.NATURAL not in item.weapon.qualities:
            item.ready = False
            doings.of(who).dropped.append(item.name)
            game.tell(Disarmed(who, item.name))
            return
    game.tell(Disarmed(who, None))


def _unseat(game: Game, who: Character, critical: bool) -> None:
    who.status.lose("mounted")
    harm.inflict(game, who, "prone")
    game.tell(Unseated(who))
    if doings.is_running(game, who):
        thrown(game, who, Dice(2, 6 if critical else 4, aces=True))

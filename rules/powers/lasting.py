"""Powers that are in force: keeping them up, shaking them off, and their end.

The caster holds one timer for each target, and the target holds the effect. Both name the casting
as their source, and each other as `by`.
"""

from collections import Counter
from functools import partial

from rules import checks, decisions, due
from rules.attacks import doings
from rules.calls import trait_key
from rules.catalogue.effects import Hook
from rules.characters import lookup, numbers
from rules.characters.model import Character
from rules.checks import Purpose
from rules.combat.common import fighting
from rules.combat.model import Stage
from rules.conditions import harm
from rules.conditions.model import Condition
from rules.decisions import Decision, DecisionReason
from rules.dice.results import Modifier, Result
from rules.due import Situation
from rules.events import About, AboutSeveral
from rules.game import Game
from rules.powers import devices, grimoire, points
from rules.powers.catalogue import POWERS
from rules.powers.model import Casting, Mod, PowerReason
from rules.powers.points import SUSTAINING
from rules.refusal import Refusal
from rules.signals import (
    condition_expired,
    dismissed,
    held_over,
    leaving,
    round_over,
    turn_ended,
    turn_started,
)

# The state of whoever is under a power that has no other.
UNDER = "under-a-power"
ALL = "all"
BOOST = "boost-trait"
# It is the caster who feels this one.
EMPATHY = "empathy"
# Longer than any fight, so it ends with this one.
_ENCOUNTER = 100
_FADING = {power.state: power for power in POWERS.values() if power.fades}


class Ended(AboutSeveral, frozen=True):
    """`who` are its targets, who notice even if its caster is hidden."""

    name: str
    # What a Boost was of.
    trait: str = ""


class Maintained(About, frozen=True):
    timers: list[Condition]


class Faded(About, frozen=True):
    condition: Condition
    better: bool
    gone: bool


LastingEvent = Ended | Maintained | Faded


def timers(who: Character) -> list[Condition]:
    return who.status.find(SUSTAINING)


def castings(who: Character) -> int:
    return len({timer.source for timer in timers(who)})


def is_effect(condition: Condition) -> bool:
    return condition.source.startswith("power ") and condition.key != SUSTAINING


def put(game: Game, casting: Casting, target: Character, effects: list[Condition]) -> None:
    """With a timer, unless the power is Instant."""
    caster, power = game.characters[casting.caster], casting.power
    times = caster.knack(Hook.LONG_POWERS) if not casting.device else 0
    span = (power.rounds or power.minutes) * (times or 1)
    timer = Condition(SUSTAINING, casting.source, value=span, detail=power.name, by=target.id)
    timer.fixed, timer.device = casting.fixed, casting.device
    if casting.fixed or not game.house(Hook.NO_POWER_POINTS):
        if power.rounds:
            turn = game.fight.turn_of(caster.id) if game.fight else None
            # The round of the casting counts.
            timer.turns = span - bool(turn and turn.begun)
        timer.until = game.now + (1 if power.rounds else span)
    for effect in effects:
        effect.source, effect.by, effect.until = casting.source, caster.id, timer.until
        if not power.lasts:
            effect.turns, effect.until = _ENCOUNTER if effect.key in _FADING else 1, game.now + 1
            effect.modifier = -2 * (Mod.STRONG in casting.mods)
        harm.gain(game, caster if effect.key == EMPATHY else target, effect)
    if power.lasts:
        caster.status.gain(timer)


def end(game: Game, caster: Character, ending: list[Condition]) -> None:
    """Those of one casting are told of together."""
    caster.status.conditions = [c for c in caster.status.conditions if c not in ending]
    for source, name in {timer.source: timer.detail for timer in ending}.items():
        ids = (timer.by for timer in ending if timer.source == source)
        targets = [game.characters[id] for id in ids if id in game.characters]
        boosts = (c for target in targets for c in target.status.find(BOOST) if c.source == source)
        trait = next((boost.detail for boost in boosts), "")
        for target in targets:
            lift(target, source)
        if all(timer.source != source for timer in timers(caster)):
            lift(caster, source)
        game.tell_of(targets or [caster], partial(Ended, name=name, trait=trait))


def lift(target: Character, source: str) -> None:
    status = target.status
    status.conditions = [c for c in status.conditions if c.source != source or c.key == SUSTAINING]


def end_all(game: Game, caster: Character) -> None:
    end(game, caster, [timer for timer in timers(caster) if not timer.fixed])


def drop(
    game: Game,
    power: str | None = None,
    who: str | None = None,
    target: str | None = None,
    trait: str | None = None,
) -> None:
    """A casting ends for all of its targets at once. A bare name ends the oldest of several."""
    caster = _caster(game, who)
    sources = [timer.source for timer in _named(game, caster, power, target, trait)]
    vague = power and not (target or trait)
    found = [t for t in timers(caster) if t.source in (sources[:1] if vague else sources)]
    if all(timer.fixed for timer in found):
        raise Refusal(PowerReason.CANNOT_END)
    end(game, caster, [timer for timer in found if not timer.fixed])


def maintain(
    game: Game,
    power: str,
    target: str | None = None,
    who: str | None = None,
    trait: str | None = None,
) -> None:
    caster = _caster(game, who)
    if game.house(Hook.NO_POWER_POINTS):
        raise Refusal(PowerReason.NO_POINTS_HERE)
    doings.able([caster], allowed=("shaken", "stunned", "paralyzed", "bound"))
    _renew(game, caster, _named(game, caster, power, target, trait))


class Maintain(Decision, kw_only=True):
    """Offered as the power's last turn starts."""

    kind = "maintain"

    who: str
    source: str

    def ending(self, game: Game) -> list[Condition]:
        return [t for t in _ending(game, game.characters[self.who]) if t.source == self.source]

    def live(self, game: Game) -> bool:
        return bool(self.ending(game))

    def secret(self, game: Game) -> bool:
        veiled = any(_on_hidden(game, timer) for timer in self.ending(game))
        return super().secret(game) or (veiled and game.characters[self.who].is_npc)

    def affordable(self, game: Game) -> bool:
        caster = game.characters[self.who]
        if name := next((timer.device for timer in self.ending(game)), ""):
            return any(device.points for device in points.devices(caster) if device.name == name)
        return numbers.power_points(caster) != 0

    def answer(self, game: Game, choice: str) -> None:
        chosen = [
            timer for timer in self.ending(game) if choice == ALL or timer.by in choice.split(",")
        ]
        if not chosen:
            raise Refusal(DecisionReason.STALE)
        _renew(game, game.characters[self.who], chosen)


class Fading(Purpose):
    kind = "fading"

    state: str
    source: str

    def enough(self, result: Result) -> bool:
        return checks.degrees(result) > (1 if _FADING[self.state].values[0] else 0)

    def apply(self, game: Game, party: list[Character], result: Result) -> None:
        (who,), degrees = party, checks.degrees(result)
        step = _FADING[self.state].values[0]
        for effect in [c for c in who.status.find(self.state) if c.source == self.source]:
            gone = degrees > 1 or (degrees == 1 and (effect.value or 0) == step)
            if gone:
                who.status.conditions.remove(effect)
            elif degrees:
                effect.value = (effect.value or 0) - step
            game.tell(Faded(who, effect, bool(degrees), gone))


@turn_started.listen
def _offer_to_maintain(game: Game, who: Character) -> None:
    for source in dict.fromkeys(timer.source for timer in _ending(game, who)):
        decisions.offer(game, Maintain(who=who.id, source=source))


@held_over.listen
def _count_the_round(game: Game, who: Character) -> None:
    """A Duration is in rounds, which pass even while the caster's turn does not."""
    end(game, who, [timer for timer in timers(who) if timer.turns == 0])
    for timer in timers(who):
        timer.turns = timer.turns and timer.turns - 1
    _offer_to_maintain(game, who)


@round_over.listen
def _count_for_the_absent(game: Game) -> None:
    """A caster who has left the fight has no turns, but those who stay have rounds."""
    if (fight := game.fight) is None:
        return
    for caster in [c for c in game.characters.values() if not fighting(fight, c)]:
        turn = fight.turn_of(caster.id)
        here = [t for t in timers(caster) if t.turns is not None and fight.turn_of(t.by)]
        for timer in () if turn and turn.begun else here:
            timer.turns = timer.turns and timer.turns - 1
        end(game, caster, [timer for timer in here if timer.turns == 0])


@turn_ended.listen
def _try_to_shake_off(game: Game, who: Character) -> None:
    for effect in [c for c in who.status.conditions if c.key in _FADING and is_effect(c)]:
        if not who.incapacitated and effect.turns != _ENCOUNTER:
            power, strong = _FADING[effect.key], Modifier(Mod.STRONG.value, effect.modifier)
            situation = Situation(power.fades, ["resist", "power"], [strong], label=power.name)
            due.roll(game, [who], situation, Fading(effect.key, effect.source))


@condition_expired.listen
def _run_out(game: Game, who: Character, condition: Condition) -> None:
    if condition.key == SUSTAINING:
        end(game, who, [condition])


@leaving.listen
def _hand_over_timers(game: Game, caster: Character) -> None:
    """A caster who gets no more turns cannot count them, so the targets do."""
    for timer in timers(caster):
        target = game.characters.get(timer.by)
        for effect in target.status.conditions if target else ():
            if effect.source == timer.source:
                effect.turns = timer.turns if timer.until else 1
    caster.status.lose(SUSTAINING)


@dismissed.listen
def _go_with_the_target(game: Game, targets: list[Character]) -> None:
    gone = {target.id for target in targets}
    for caster in game.characters.values():
        for timer in [timer for timer in timers(caster) if timer.by in gone]:
            caster.status.conditions.remove(timer)
            if all(other.source != timer.source for other in timers(caster)):
                lift(caster, timer.source)


def _ending(game: Game, who: Character) -> list[Condition]:
    turn = game.fight.turn_of(who.id) if game.fight else None
    if turn is None or turn.stage is Stage.DONE or who.incapacitated:
        return []
    here = (timer for timer in timers(who) if timer.by in game.characters)
    return [t for t in here if t.turns == 0 and not game.characters[t.by].out_of_action]


def _renew(game: Game, caster: Character, chosen: list[Condition]) -> None:
    """One Power Point for each target buys the whole Duration again."""
    costs = Counter(timer.device for timer in chosen)
    own = costs.pop("", 0)
    points.afford(caster, own)
    for name, cost in costs.items():
        devices.afford(devices.find(caster, name), cost)
    for timer in chosen:
        if timer.turns is not None:
            timer.turns += timer.value or 0
            continue
        timer.until = (timer.until or game.now) + (timer.value or 0)
        target = game.characters.get(timer.by)
        for effect in target.status.conditions if target else ():
            if effect.source == timer.source:
                effect.until = timer.until
    # Its cost would tell how many targets it has.
    game.private |= game.is_gm and any(_on_hidden(game, timer) for timer in chosen)
    game.tell(Maintained(caster, chosen))
    points.spend(game, caster, own)
    for name, cost in costs.items():
        devices.spend(game, caster, name, cost)


def _on_hidden(game: Game, timer: Condition) -> bool:
    return timer.by in game.characters and game.characters[timer.by].hidden


def _caster(game: Game, who: str | None) -> Character:
    found = doings.performers(game, who)
    return next((character for character in found if timers(character)), found[0])


def _named(
    game: Game, caster: Character, power: str | None, target: str | None, trait: str | None
) -> list[Condition]:
    found = timers(caster)
    if power:
        names = {each.name for each in grimoire.find(game, power)}
        found = [timer for timer in found if timer.detail in names]
    if target:
        ids = {character.id for character in lookup.several(game, target)}
        found = [timer for timer in found if timer.by in ids]
    if trait:
        targets = [game.characters[timer.by] for timer in found if timer.by in game.characters]
        key = trait_key(trait, targets)
        sources = {c.source for who in targets for c in who.status.conditions if c.detail == key}
        found = [timer for timer in found if timer.source in sources]
    if not found:
        raise Refusal(PowerReason.NOT_ACTIVE, name=caster.name)
    return found

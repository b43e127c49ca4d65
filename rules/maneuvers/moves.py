"""Defending, aiming, moving, and the rest of what needs no opposed roll."""

from rules import checks, due, modifiers, opposed
from rules.ancestries import flight
from rules.attacks import arms as arming
from rules.attacks import attack, damage, doings, swings, tohit, wounds
from rules.attacks.harming import harm_of
from rules.attacks.intent import AttackReason, Intent
from rules.calls import given
from rules.catalogue.effects import Hook
from rules.characters import dice, lookup, numbers, saddles, sheets
from rules.characters.model import Character
from rules.chase import ranges
from rules.checks import Check, Purpose
from rules.combat.model import Stage
from rules.conditions import harm
from rules.conditions.actions import Lost
from rules.conditions.model import Condition
from rules.dice.results import Modifier, Result
from rules.dice.throw import Thrower
from rules.dice.tree import Dice, Sum
from rules.documents import Box
from rules.events import About, AboutSeveral, Event
from rules.game import Game
from rules.gear import carrying
from rules.maneuvers.common import ManeuverReason, action, one_target, performer
from rules.modifiers import PITCH_DARK, Light
from rules.refusal import Refusal


class Ran(AboutSeveral, frozen=True):
    result: Result
    inches: int
    difficult: bool


class Sprinted(About, frozen=True):
    """What they can keep up outside a fight."""

    pace: int
    minutes: int


class Jumped(About, frozen=True):
    # Inches across. Half as much is upwards.
    inches: int


class Smashed(About, frozen=True):
    result: Result
    hardness: int


class Battered(About, frozen=True):
    total: int
    broken: bool


class Withdrew(About, frozen=True):
    # Those who get no free attack, thanks to Extraction.
    avoided: list[Character]


class SlowToReady(About, frozen=True):
    """It took an action."""

    dropped: bool


class LightSet(Event, frozen=True):
    penalty: int


MoveEvent = Ran | Sprinted | Jumped | Smashed | Battered | Withdrew | SlowToReady | LightSet
_FREE_ITEMS = 2


def defend(game: Game, who: str | None = None) -> None:
    for character in _whole_turn(game, who):
        harm.afflict(game, character, "defending")


def aim(game: Game, target: str | None = None, who: str | None = None) -> None:
    for character in _whole_turn(game, who):
        moving = doings.so_far(game, character).moved or character.status.has("mounted")
        if moving or ranges.runs_or_rides(game, character):
            raise Refusal(ManeuverReason.ON_THE_MOVE, name=character.name)
        character.status.lose(tohit.AIMING)
        at = one_target(game, target, character).id if target else ""
        harm.afflict(game, character, tohit.AIMING, rounds=1, by=at)


def run(game: Game, who: str | None = None, difficult: bool = False) -> None:
    """A group runs together, on one die."""
    party = _movers(game, who)
    for runner in party:
        turn = doings.this_turn(game, runner)
        if turn.spent:
            raise Refusal(AttackReason.TURN_SPENT, name=runner.name)
        if turn.ran:
            raise Refusal(ManeuverReason.ALREADY_RAN, name=runner.name)
        doings.require_sound_mount(game, runner)
        turn.ran = True
    legs = [saddles.mount_of(game, runner) or runner for runner in party]
    first = legs[0]
    die = numbers.running_die(first)
    own = [Modifier("Pace", min(map(numbers.pace, legs))), Modifier("Running die", die.plus)]
    reckoning = modifiers.reckon(game, first, modifiers.moment_of(game, first, ["run"]), own)
    result = Thrower(game.chance).throw(Sum(Dice(1, die.sides)), reckoning.modifiers)
    difficult = difficult and not first.knack(Hook.IGNORES_DIFFICULT_GROUND)
    # Pace has been doubled or halved already, which leaves the die.
    far = result.total + numbers.total(numbers.hastened(first, result.total - own[0].value))
    inches = max(1, far // 2 if difficult else far)
    game.tell_of(party, lambda some: Ran(some, result, inches, difficult))
    flight.run(game, legs, result.total - own[0].value)
    if game.fight is None:
        flat_out = 2 * (numbers.pace(first) + die.sides + die.plus)
        game.tell(Sprinted(first, flat_out, dice.attribute(first, "vigor").half))


def jump(
    game: Game, who: str | None = None, run_up: bool = False, actions: int | None = None
) -> None:
    _movers(game, who)
    jumper = performer(game, who)
    due.roll(
        game, [jumper], action(game, jumper, "athletics", ["jump"], 0, actions), Jump(1 + run_up)
    )


class Jump(Purpose):
    kind = "jump"

    free: int

    def enough(self, result: Result) -> bool:
        return checks.degrees(result) > 1

    def apply(self, game: Game, party: list[Character], result: Result) -> None:
        times = party[0].knack(Hook.LEAPS) or 1
        game.tell(Jumped(party[0], times * (self.free + min(2, checks.degrees(result)))))


def stand(game: Game, who: str | None = None) -> None:
    party = _movers(game, who)
    down = [character for character in party if character.status.has("prone")]
    if not down:
        raise Refusal(ManeuverReason.NOT_PRONE, name=party[0].name)
    for character in down:
        character.status.lose("prone")
        _move(game, character)
    game.tell_of(down, lambda some: Lost(some, Condition("prone")))


def set_ready(game: Game, text: str, who: str | None, ready: bool) -> None:
    """Only on their own turn does it count. At any other time it is just putting a sheet right."""
    slow = []
    for character in lookup.controlled(game, who):
        item = carrying.to_make(character, text, ready)
        turn = game.fight.turn_of(character.id) if game.fight else None
        if turn and turn.stage is Stage.ACTING and item.ready != ready and not character.is_vehicle:
            dropped = doings.has_dropped(character, item)
            if dropped or not doings.once(game, character, "readying", _FREE_ITEMS):
                slow.append(SlowToReady(character, dropped))
    carrying.set_ready(game, text, who, ready)
    for event in slow:
        doings.able([event.who])
        game.tell(event, sheets.audience([event.who]))
        doings.act(game, event.who)


def withdraw(game: Game, foes: str, who: str | None = None) -> None:
    leaver = _movers(game, who)[0]
    named, apart = attack.targets_of(game, foes, [leaver], None), ranges.inches(game, leaver)
    near = [foe for foe in lookup.no_vehicles(named) if not apart.get(foe)] or named
    ranges.require_beside(game, leaver, near[0])
    # Otherwise, one player could make another's hero attack.
    if not game.is_gm and (friend := next((foe for foe in near if not foe.is_npc), None)):
        raise Refusal(ManeuverReason.NOT_A_FOE, name=friend.name)
    able = [foe for foe in near if not doings.hindered_by(foe)]
    gang = sum(map(doings.gangs_up, near)) - 1
    avoided = sorted(able, key=lambda foe: not foe.wild_card)[: leaver.knack(Hook.EXTRACTION)]
    _move(game, leaver)
    game.tell(Withdrew(leaver, avoided))
    for party in lookup.alike(foe for foe in able if foe not in avoided):
        attack.free_attacks(game, party, leaver, gang)


def finish(game: Game, target: str, who: str | None = None) -> None:
    killer = performer(game, who)
    (victim,) = lookup.no_vehicles([lookup.one(game, target)])
    if victim is killer:
        raise Refusal(AttackReason.OWN_TARGET, name=killer.name)
    # Who else is helpless, and what kills a hero or a ghost, is the GM's call.
    helpless = opposed.is_inert(victim) and victim.is_npc
    if not game.is_gm and (not helpless or wounds.proof(victim, set())):
        raise Refusal(ManeuverReason.NOT_HELPLESS, name=victim.name)
    # The GM may allow one from afar.
    if not game.is_gm:
        ranges.require_beside(game, killer, victim)
    doings.act(game, killer)
    harm.kill(game, victim)


def smash(
    game: Game, hardness: int, who: str | None = None, weapon: str | None = None, wild: bool = False
) -> None:
    """Things take no bonus die, and damage to them does not Ace."""
    given(hardness)
    # The Bound may cut at what holds them.
    breaker = performer(game, who, allowed=("bound",))
    intent = Intent("", weapon, wild=wild)
    arms = arming.choose(breaker, intent)
    blow = harm_of(breaker, arms, intent, ["ranged" if arms.ranged else "melee"])
    if blow.dice is None or (wild and arms.ranged):
        raise Refusal(AttackReason.WEAPON_CANNOT, weapon=arms.item.name, text="break")
    swings.shoot(game, swings.Swing(breaker, arms, intent, 1))
    doings.act(game, breaker)
    if wild:
        harm.afflict(game, breaker, "vulnerable", "wild attack")
    moment = modifiers.moment_of(game, breaker, ["damage", *blow.words])
    reckoning = modifiers.reckon(game, breaker, moment, blow.modifiers)
    result = Thrower(game.chance).throw(Sum(damage.without_aces(blow.dice)), reckoning.modifiers)
    game.tell(Smashed(breaker, result, hardness))
    purpose, id = Box(Breaking(hardness)), breaker.id
    Check(who=id, result=result, reckoning=reckoning, party=[id], purpose=purpose).conclude(game)


class Breaking(Purpose):
    kind = "breaking"
    judges = True

    hardness: int

    def enough(self, result: Result) -> bool:
        return result.total >= self.hardness

    def apply(self, game: Game, party: list[Character], result: Result) -> None:
        game.tell(Battered(party[0], result.total, self.enough(result)))


def set_light(game: Game, penalty: int) -> None:
    game.require_gm()
    game.scene.open("light", Light).penalty = max(0, min(penalty, PITCH_DARK))
    game.tell(LightSet(penalty))


def _whole_turn(game: Game, who: str | None) -> list[Character]:
    party = doings.able(doings.performers(game, who))
    for character in party:
        turn = doings.this_turn(game, character)
        if turn.taken or turn.ran:
            raise Refusal(ManeuverReason.WHOLE_TURN, name=character.name)
        doings.spend_turn(game, character)
    return party


def _move(game: Game, who: Character) -> None:
    turn = doings.this_turn(game, who)
    turn.moved = True
    # Aiming takes a whole turn of keeping still.
    if turn.spent and who.status.has(tohit.AIMING):
        who.status.lose(tohit.AIMING)
        game.tell_of([who], lambda some: Lost(some, Condition(tohit.AIMING)))


def _movers(game: Game, who: str | None) -> list[Character]:
    party = doings.able(doings.performers(game, who), allowed=("shaken",))
    if free := [character for character in party if not character.status.has("entangled")]:
        return free
    raise Refusal(ManeuverReason.CANNOT_MOVE, name=party[0].name)

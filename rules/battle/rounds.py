"""A round's rolls: Battle, then morale. The heroes' commander finishes first, Bennies included."""

from rules import checks, decisions, due
from rules.attacks import wounds
from rules.battle import model
from rules.battle.model import (
    KIND,
    BattleReason,
    Command,
    Fate,
    Field,
    Morale,
    Side,
    Step,
    command_key,
    morale_key,
)
from rules.characters import dice
from rules.characters.model import Character
from rules.checks import Check, Purpose
from rules.combat.common import BoardShown
from rules.decisions import DecisionReason
from rules.dice.results import Modifier, Result, TraitResult
from rules.dice.throw import Thrower
from rules.dice.tree import RAISE, TraitRoll
from rules.documents import Box
from rules.due import Situation
from rules.events import Event
from rules.game import LIVE, Game
from rules.healing import time
from rules.modifiers import MAX_SUPPORT, SUPPORTED, Reckoning
from rules.refusal import Refusal

_WILD_DIE = 6


class OfficerRolled(Event, frozen=True):
    """For an army that no character leads."""

    side: Side
    trait: str
    result: TraitResult


class TotalStands(Event, frozen=True):
    """The heroes' commander has rolled, and may yet reroll."""


class Clashed(Event, frozen=True):
    pass


class MoraleTested(Event, frozen=True):
    side: Side
    fate: Fate


class BattleEnded(Event, frozen=True):
    rounds: int
    names: dict[Side, str]
    tokens: dict[Side, int]
    # Of those who broke.
    fates: dict[Side, Fate]


class ClockHeld(Event, frozen=True):
    hours: int


RoundEvent = ClockHeld | OfficerRolled | TotalStands | Clashed | MoraleTested | BattleEnded


def is_at(game: Game, moment: str, step: str) -> bool:
    field = model.find(game, moment)
    return field is not None and field.step == step


def carry_on(game: Game, at: tuple[str, str] | None = None) -> None:
    """Takes the round's next step. A button says which it means, in `at`."""
    if at and not is_at(game, *at):
        raise Refusal(DecisionReason.STALE)
    field = model.require(game)
    step, leader = field.step, field.commander(Side.HEROES)
    if leader and not leader.is_npc and step in (Step.FIRST_ROLL, Step.SECOND_ROLL):
        game.require_control(leader)
    else:
        game.require_gm()
    # The fray comes first, and may have left a commander hurt or out of action.
    for commander in map(field.commander, Side) if step is not Step.OVER else ():
        if commander and wounds.waiting(game, commander):
            raise Refusal(BattleReason.WOUNDS_WAIT, name=commander.name)
    match step:
        case Step.FRAY | Step.FIRST_ROLL:
            field.battle.joined = True
            _command(game, field, Side.HEROES)
        case Step.SECOND_ROLL:
            _command(game, field, Side.FOES)
        case Step.MORALE:
            for side in field.wavering:
                situation = Situation("spirit", ["morale"], field.morale_modifiers(side))
                _roll(game, field, situation, Rallying(field.battle.moment, side))
        case Step.NEXT_ROUND:
            _next_round(game, field)
        case Step.OVER:
            end(game)


def end(game: Game) -> None:
    game.require_gm()
    field = model.require(game)
    battle, fought = field.battle, field.step is not Step.FRAY
    game.tell(
        BattleEnded(
            battle.round - (not fought),
            {side: army.name for side, army in field.armies.items()},
            {side: field.tokens(side) for side in Side},
            {side: fate for side in Side if (fate := field.fate(side)) and fate is not Fate.HOLDS},
        )
    )
    model.clear_round(game)
    game.scene.put(LIVE + KIND, None)
    _close_round(game, battle.hours if fought else 0)


def battle_modifiers(field: Field, side: Side) -> list[Modifier]:
    """Champions share the limit on Support with any that the commander has already."""
    leader = field.commander(side)
    helps = leader.status.find(SUPPORTED) if leader else []
    held = sum(help.value or 0 for help in helps if help.detail in ("", "battle"))
    return field.battle_modifiers(side, MAX_SUPPORT - min(held, MAX_SUPPORT))


class _ArmyRoll(Purpose):
    moment: str
    side: Side


class Commanding(_ArmyRoll):
    kind = "command"
    judges = True

    # The total of the commander who rolled first.
    to_beat: int | None = None

    def stands(self, game: Game, who: Character | None, result: Result | None) -> bool:
        field = model.find(game, self.moment)
        if field is None or result is None:
            return field is not None and field.command(self.side) is None
        if self.side is Side.HEROES:
            return field.command(Side.FOES) is None
        return not any(game.scene.get(morale_key(side), Morale) for side in Side)

    def enough(self, result: Result) -> bool:
        return self.to_beat is not None and result.total >= self.to_beat + RAISE

    def apply(self, game: Game, party: list[Character], result: Result) -> None:
        game.scene.put(command_key(self.side), Command(result.total, result.critical))
        if self.side is Side.FOES:
            game.tell(Clashed())
        elif party and checks.may_reroll(game):
            game.tell(TotalStands())
        else:
            _command(game, model.require(game), Side.FOES)


class Rallying(_ArmyRoll):
    kind = "morale"
    pass_or_fail = True

    def stands(self, game: Game, who: Character | None, result: Result | None) -> bool:
        field = model.find(game, self.moment)
        return field is not None and (result is not None or self.side in field.wavering)

    def enough(self, result: Result) -> bool:
        return checks.degrees(result) > 0

    def apply(self, game: Game, party: list[Character], result: Result) -> None:
        failed = Fate.ROUTED if result.critical else Fate.RETREATS
        fate = Fate.HOLDS if self.enough(result) else failed
        game.scene.put(morale_key(self.side), Morale(fate))
        game.tell(MoraleTested(self.side, fate))


def _command(game: Game, field: Field, side: Side) -> None:
    situation = Situation("battle", ["plain"], battle_modifiers(field, side))
    first = field.command(side.other)
    purpose = Commanding(field.battle.moment, side, first.total if first else None)
    _roll(game, field, situation, purpose)


def _roll(game: Game, field: Field, situation: Situation, purpose: _ArmyRoll) -> None:
    leader, trait = field.commander(purpose.side), situation.trait
    if leader is None:
        army = field.armies[purpose.side]
        tree = TraitRoll(army.battle if trait == "battle" else army.spirit, _WILD_DIE)
        reckoning = Reckoning(tuple(situation.modifiers))
        result = Thrower(game.chance).trait(tree, reckoning.modifiers)
        game.tell(OfficerRolled(purpose.side, trait, result))
        check = Check(who=None, result=result, reckoning=reckoning, trait=trait, label=army.name)
        check.purpose = Box(purpose)
        check.conclude(game)
    elif leader.is_npc or dice.knows(leader, trait):
        due.roll(game, [leader], situation, purpose)
    else:
        # A die that the sheet lacks is asked of its player, and not of the GM.
        decisions.offer(game, due.make([leader], situation, purpose))


def _next_round(game: Game, field: Field) -> None:
    battle, left = field.battle, {side: field.tokens(side) for side in Side}
    for side, army in field.armies.items():
        army.tokens, army.plan = left[side], 0
    model.clear_round(game)
    battle.round, battle.moment, battle.joined = battle.round + 1, game.new_id(), False
    _close_round(game, battle.hours)
    game.tell(BoardShown())


def _close_round(game: Game, hours: int) -> None:
    decisions.sweep(game)
    # A fight that is being played inside the battle keeps its own time.
    if hours and time.in_rounds(game):
        game.tell(ClockHeld(hours))
    elif hours:
        time.pass_time(game, f"{hours}h", resting=False)

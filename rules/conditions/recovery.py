"""Recovering from Shaken and Stunned."""

from enum import auto
from typing import TypeGuard

from rules import bennies, checks, decisions, due
from rules.catalogue import CONDITIONS
from rules.catalogue.effects import RecoveredBy
from rules.characters import lookup
from rules.characters.model import Character
from rules.checks import Purpose
from rules.combat.model import Fight, Stage
from rules.conditions.model import SHAKEN, Condition
from rules.decisions import Decision
from rules.dice.results import Modifier, Result
from rules.due import Due, Situation
from rules.events import About
from rules.game import Game
from rules.refusal import Reason, Refusal

_RAGE = "berserk"


class RecoveryReason(Reason):
    NOT_SHAKEN = auto()
    NOTHING_TO_RECOVER = auto()
    NOT_DUE = auto()


class Recovered(About, frozen=True):
    condition: str
    success: bool
    lingering: Condition | None = None


def _in_turn(game: Game, who: str, round: int | None) -> bool:
    """Whether that round's turn is still going. With no round, whether there is still no fight."""
    fight = game.fight
    turn = fight.turn_of(who) if fight else None
    if round is None or fight is None or turn is None:
        return round is None and turn is None
    return fight.round == round and turn.begun and turn.stage is not Stage.DONE


class Recovery(Purpose):
    kind = "recovery"

    condition: str
    round: int | None = None

    def stands(self, game: Game, who: Character | None, result: Result | None) -> bool:
        if who is None or who.incapacitated or not _in_turn(game, who.id, self.round):
            return False
        return who.status.has(self.condition) or bool(result and checks.degrees(result))

    def enough(self, result: Result) -> bool:
        return checks.degrees(result) >= (2 if self.round and _cure(self.condition).leaves else 1)

    def made(self, game: Game) -> None:
        if game.fight and self.round:
            game.fight.underway = True

    def apply(self, game: Game, party: list[Character], result: Result) -> None:
        (who,), degrees, lingering = party, checks.degrees(result), None
        if degrees:
            who.status.lose(self.condition)
            if (leaves := _cure(self.condition).leaves) and self.round:
                # Through the next turn or, with a raise, only this one.
                lingering = Condition(leaves, self.condition, turns=int(degrees == 1))
                who.status.gain(lingering)
        game.tell(Recovered(who, self.condition, bool(degrees), lingering))


def is_recovery(decision: Decision) -> TypeGuard[Due]:
    purpose = decision.purpose if isinstance(decision, Due) else None
    return purpose is not None and isinstance(purpose.value, Recovery)


def is_optional(decision: Decision) -> bool:
    """Nobody has to try to end a rage."""
    purpose = decision.purpose.value if is_recovery(decision) and decision.purpose else None
    return isinstance(purpose, Recovery) and purpose.condition == _RAGE


class ShakeOff(Decision, kw_only=True):
    """The Benny that ends Shaken, as a button."""

    kind = "shake-off"
    limit = 1

    who: str

    def live(self, game: Game) -> bool:
        who = game.characters[self.who]
        return who.status.has(SHAKEN) and not who.incapacitated

    def affordable(self, game: Game) -> bool:
        return bennies.payer(game, self.owner(game)) is not None

    def answer(self, game: Game, choice: str) -> None:
        decisions.close(game, self)
        shake_off(game, game.characters[self.who])


def call_for(game: Game, fight: Fight, party: list[Character]) -> None:
    """Stores what is due as a turn starts. The turn's prompt shows it."""
    _store(game, party, fight.round)
    for character in party:
        if character.wild_card and character.status.has(SHAKEN):
            decisions.store(game, ShakeOff(who=character.id))


def recover(game: Game, who: str | None) -> None:
    """The roll by command: in a fight, the one that is due; outside, at any time."""
    named = [c for c in lookup.controlled(game, who) if not c.incapacitated]
    ailing = [c for c in named if c.effects(RecoveredBy)]
    if not ailing:
        raise Refusal(RecoveryReason.NOTHING_TO_RECOVER)
    outside = [c for c in ailing if _in_turn(game, c.id, None)]
    dues = [
        roll
        for roll in decisions.standing(game, f"{Due.kind}.")
        if is_recovery(roll) and any(c in ailing and c not in outside for c in roll.rollers(game))
    ]
    dues += _store(game, outside, None)
    if not dues:
        raise Refusal(RecoveryReason.NOT_DUE, name=ailing[0].name)
    for roll in [roll for roll in dues if not is_optional(roll)] or dues:
        roll.answer(game, "")


def shake_off(game: Game, who: Character) -> None:
    if not who.status.has(SHAKEN):
        raise Refusal(RecoveryReason.NOT_SHAKEN, name=who.name)
    bennies.pay(game, who, bennies.Use.SHAKEN)
    who.status.lose(SHAKEN)


def _store(game: Game, party: list[Character], round: int | None) -> list[Due]:
    """One click for each group and condition."""
    dues = []
    for group in lookup.alike(c for c in party if c.status.conditions and not c.incapacitated):
        cures = {source.entry.key: cure for c in group for source, cure in c.effects(RecoveredBy)}
        for key, cure in cures.items():
            ailing = [character for character in group if character.status.has(key)]
            roll = due.make(ailing, _situation(key, cure), Recovery(key, round), each=True)
            dues.append(decisions.store(game, roll))
    return dues


def _situation(key: str, cure: RecoveredBy) -> Situation:
    if cure.modifier:
        return Situation(cure.trait, modifiers=[Modifier(CONDITIONS[key].name, cure.modifier)])
    return Situation(cure.trait, ["recover"])


def _cure(condition: str) -> RecoveredBy:
    return next(e for e in CONDITIONS[condition].effects if isinstance(e, RecoveredBy))

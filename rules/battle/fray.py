"""Characters in Mass Battles: their deeds, and the price."""

from rules import checks, decisions, due
from rules.attacks import scrapes, wounds
from rules.battle import model, supplies
from rules.battle.model import BattleReason, Deed, Effect, Field, Side, Step, deed_key
from rules.calls import given, trait_key
from rules.catalogue.effects import Hook
from rules.characters import lookup
from rules.characters.model import Character
from rules.checks import Purpose
from rules.decisions import Decision
from rules.dice.results import Result
from rules.due import Situation
from rules.events import About
from rules.game import Game
from rules.hazards.model import d6s
from rules.refusal import Refusal

RAISE_BONUS = 2


class DeedDone(About, frozen=True):
    deed: Deed
    # The roll on the Battle Effects table, if one was just made.
    faces: list[int] = []


class Bloodied(About, frozen=True):
    wounds: int
    # The d4 of a Critical Failure.
    face: int | None


FrayEvent = DeedDone | Bloodied


def still_to_enter(game: Game, field: Field) -> list[Character]:
    """The Wild Cards whom the caller could send in."""
    done = field.deeds
    return [
        c
        for c in game.characters.values()
        if c.wild_card and c.id not in done and game.controls(c)
        if not (c.incapacitated or c.profile.away or c.profile.benched)
    ]


def require_open(game: Game) -> Field:
    field = model.require(game)
    if field.step is not Step.FRAY:
        raise Refusal(BattleReason.FRAY_CLOSED)
    return field


def require_able(game: Game, field: Field, who: Character) -> None:
    game.require_control(who)
    if who.incapacitated:
        raise Refusal(BattleReason.CANNOT_FIGHT, name=who.name)
    if who.id in field.deeds:
        raise Refusal(BattleReason.ALREADY_IN, name=who.name)
    if wounds.waiting(game, who):
        raise Refusal(BattleReason.WOUNDS_WAIT, name=who.name)


def enter(
    game: Game, trait: str, who: str | None = None, modifier: int = 0, side: Side | None = None
) -> None:
    field, champion = require_open(game), lookup.one(game, who)
    require_able(game, field, champion)
    led = (each for each in Side if field.armies[each].commander == champion.id)
    usual = next(led, Side.FOES if champion.is_npc else Side.HEROES)
    if side not in (None, usual):
        game.require_gm()
    key = trait_key(trait, [champion])
    purpose = Fray(field.battle.moment, champion.id, side or usual, key)
    due.roll(game, [champion], Situation(key, ["fray", "support"], given(modifier)), purpose)


def _fray_open(game: Game, moment: str) -> bool:
    field = model.find(game, moment)
    return field is not None and not field.battle.joined


class Fray(Purpose):
    kind = "fray"
    pass_or_fail = True

    moment: str
    who: str
    side: Side
    trait: str
    # Thrown once, so that revising the roll never tries the table again.
    faces: list[int] = []
    face: int = 0

    def stands(self, game: Game, who: Character | None, result: Result | None) -> bool:
        fresh = result is not None or game.scene.get(deed_key(self.who), Deed) is None
        return fresh and _fray_open(game, self.moment)

    def enough(self, result: Result) -> bool:
        return checks.degrees(result) > 1

    def made(self, game: Game) -> None:
        if model.require(game).battle.supplies:
            supplies.use(game, game.characters[self.who], self.trait)

    def apply(self, game: Game, party: list[Character], result: Result) -> None:
        (who,), degrees = party, checks.degrees(result)
        deed, faces = Deed(self.side, support=min(degrees, 1)), []
        if degrees > 1 or result.critical:
            faces = self.faces = self.faces or d6s(game, 2)
            reached = (effect for effect in Effect if effect.value <= sum(faces))
            deed = _deed_of(self.side, max(reached, key=lambda effect: effect.value))
        game.scene.put(deed_key(who.id), deed)
        game.tell(DeedDone(who, deed, faces))
        if result.critical or checks.had_dumb_luck(game):
            self.face = self.face or game.chance.die(4)
            _wound(game, who, self.face)
        elif degrees == 1:
            scrapes.bruise(game, who)
        elif not degrees:
            _wound(game, who, None)
        if degrees > 1 and deed.effect is not Effect.VALOR:
            decisions.offer(game, PlainBonus(who=who.id, moment=self.moment, side=self.side))


class PlainBonus(Decision, kw_only=True):
    """After a raise, the usual +2 may take the Battle Effect's place."""

    kind = "battle-bonus"
    limit = 1

    who: str
    moment: str
    side: Side

    def live(self, game: Game) -> bool:
        return _fray_open(game, self.moment)

    def answer(self, game: Game, choice: str) -> None:
        decisions.close(game, self)
        deed = Deed(self.side, RAISE_BONUS)
        game.scene.put(deed_key(self.who), deed)
        game.tell(DeedDone(game.characters[self.who], deed))


def _deed_of(side: Side, effect: Effect) -> Deed:
    return Deed(side, RAISE_BONUS if effect is Effect.VALOR else 0, effect)


def _wound(game: Game, who: Character, face: int | None) -> None:
    count = 1 + (face or 0)
    count = min(count, game.house(Hook.WOUND_CAP) or count)
    game.tell(Bloodied(who, count, face))
    scrapes.wound(game, who, count)

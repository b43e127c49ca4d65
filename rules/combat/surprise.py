"""Ambushers start on Hold. Their victims get a card only if they notice."""

from rules import checks, decisions, due
from rules.catalogue.effects import Hook
from rules.characters import saddles
from rules.characters.lookup import alike
from rules.characters.model import Character
from rules.checks import Purpose
from rules.combat import clock, dealing, drawing, turns
from rules.combat.common import (
    CardKept,
    Held,
    Surprised,
    actors,
    in_view,
    require_fight,
    seat,
    split,
)
from rules.combat.model import Fight, Stage, Turn
from rules.dice.results import Result
from rules.due import Situation
from rules.game import Game


class Notice(Purpose):
    kind = "surprise"

    def stands(self, game: Game, who: Character | None, result: Result | None) -> bool:
        turn = game.fight.turn_of(who.id) if game.fight and who else None
        return turn is not None and turn.stage is Stage.SURPRISED

    def enough(self, result: Result) -> bool:
        return checks.degrees(result) > 0

    def apply(self, game: Game, party: list[Character], result: Result) -> None:
        if self.enough(result):
            alert(game, require_fight(game), party)
        else:
            game.tell_of(party, Surprised)


def spring(game: Game, fight: Fight, foes_ambush: bool, roll_notice: bool) -> None:
    holders: list[Character] = []
    victims: list[Character] = []
    for turn in list(fight.turns):
        party = actors(game, fight, turn)
        able = [c for c in party if not c.knack(Hook.PREVENTS_HOLD)]
        if turn.stage is Stage.SURPRISED:
            victims += saddles.unridden(game, party)
        elif able and able[0].is_npc == foes_ambush:
            held = split(game, fight, turn, able)
            clock.begin(game, fight, held)
            clock.set_aside(fight, held, Stage.HOLDING)
            holders += able
    game.tell_of(holders, Held)
    if not roll_notice:
        game.tell_of(victims, Surprised)
        return
    for party in alike(victims):
        decisions.offer(game, due.make(party, Situation("notice", ["surprise"]), Notice()))


def alert(game: Game, fight: Fight, party: list[Character]) -> None:
    """Deals in those who were surprised, on their fellows' card if they have one."""
    caught = fight.turn_of(party[0].id)
    assert caught is not None
    turn = split(game, fight, caught, party)
    if shared := card_to_share(game, fight, party[0]):
        fight.turns.remove(turn)
        shared.members += turn.members
        game.tell(CardKept(in_view(party), shared))
        return
    turn.stage = Stage.WAITING
    drawing.draw_for(game, fight, turn, party, announce=True)
    dealing.offer_swap(game, fight, turn, party[0])
    turns.reorder(game, fight)


def card_to_share(game: Game, fight: Fight, newcomer: Character) -> Turn | None:
    wanted = seat(game, fight, saddles.ridden(game).get(newcomer, newcomer))
    fellows = [
        turn
        for turn in fight.turns
        if turn.card
        and turn.stage is not Stage.HOLDING
        and any(seat(game, fight, c) == wanted for c in actors(game, fight, turn))
    ]
    return min(fellows, key=lambda turn: turn.stage is Stage.DONE, default=None)

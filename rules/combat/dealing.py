"""Choices about Action Cards: swapping, buying with a Benny, and a Tactician's spares."""

from rules import bennies, cards, decisions
from rules.catalogue.effects import Hook
from rules.characters import lookup
from rules.characters.model import Character
from rules.combat import drawing, turns
from rules.combat.common import (
    CardKept,
    CardsDrawn,
    CombatReason,
    actors,
    fighting,
    in_view,
    require_fight,
    split,
)
from rules.combat.model import Fight, Stage, Turn
from rules.decisions import Decision, DecisionReason
from rules.game import Game
from rules.refusal import Refusal


class Swap(Decision, kw_only=True):
    """The best card is kept, but a lower one can be worth having."""

    kind = "swap"
    limit = 1

    who: str
    turn: str

    def hand(self, game: Game) -> Turn:
        turn = require_fight(game).turn(self.turn)
        assert turn is not None
        return turn

    def secret(self, game: Game) -> bool:
        return super().secret(game) or self.hand(game).face_down

    def live(self, game: Game) -> bool:
        fight = game.fight
        turn = fight.turn(self.turn) if fight and not fight.underway else None
        return bool(fight and turn and turn.others and actors(game, fight, turn))

    def answer(self, game: Game, choice: str) -> None:
        fight, turn = require_fight(game), self.hand(game)
        if choice not in turn.others:
            raise Refusal(DecisionReason.STALE)
        _keep(game, fight, turn, choice, game.characters[self.who])


class Spare(Decision, kw_only=True):
    kind = "spare"

    who: str
    card: str
    round: int

    def secret(self, game: Game) -> bool:
        leader = game.characters[self.who]
        return leader.hidden or (leader.is_npc and require_fight(game).face_down)

    def live(self, game: Game) -> bool:
        fight = game.fight
        return bool(
            fight
            and fight.round == self.round
            and not fight.underway
            and self.card in fight.spares
            and self.takers(game)
        )

    def takers(self, game: Game) -> list[list[Character]]:
        return _followers(game, require_fight(game), game.characters[self.who])

    def answer(self, game: Game, choice: str) -> None:
        fight = require_fight(game)
        group = next((group for group in self.takers(game) if group[0].id == choice), None)
        shared = fight.turn_of(choice)
        if group is None or shared is None:
            raise Refusal(DecisionReason.STALE)
        decisions.close(game, self)
        fight.spares.remove(self.card)
        turn = split(game, fight, shared, group)
        if turn is not shared and turn.stage is Stage.ACTING:
            turn.stage = Stage.WAITING
        _take(game, fight, turn, self.card, group[0])


def offer_swap(game: Game, fight: Fight, turn: Turn, who: Character) -> None:
    if turn.others and not fight.underway:
        decisions.offer(game, Swap(who=who.id, turn=turn.id))


def draw_spares(game: Game, fight: Fight) -> None:
    dealt = {id for turn in fight.turns if turn.card for id in turn.members}
    for leader in game.characters.values():
        count = leader.knack(Hook.SPARE_CARDS) if leader.id in dealt else 0
        if count and not leader.incapacitated:
            for _ in range(count if _followers(game, fight, leader) else 0):
                fight.spares.append(drawing.draw(game))
                decisions.offer(
                    game, Spare(who=leader.id, card=fight.spares[-1], round=fight.round)
                )


def buy_card(game: Game, who: str | None) -> None:
    fight = require_fight(game)
    buyer = (lookup.Finder(game).named(who) if who else [lookup.own(game)])[0]
    game.require_control(buyer)
    turn = fight.turn_of(buyer.id)
    if not (turn and turn.card and fighting(fight, buyer) and actors(game, fight, turn)):
        raise Refusal(CombatReason.NO_CARD, name=buyer.name)
    if fight.underway:
        raise Refusal(CombatReason.TOO_LATE_FOR_A_CARD)
    bennies.pay(game, buyer, bennies.Use.CARD)
    _take(game, fight, turn, drawing.draw(game), buyer)


def _take(game: Game, fight: Fight, turn: Turn, card: str, who: Character) -> None:
    """One more card in hand. No Edge applies to it."""
    assert turn.card is not None
    party = in_view(actors(game, fight, turn))
    turn.others.append(card)
    turn.face_down &= card not in cards.JOKERS
    game.tell(CardsDrawn(party, turn, [card]))
    drawing.jokers_wild(game, party, card)
    _keep(game, fight, turn, cards.best([turn.card, card]), who)


def _keep(game: Game, fight: Fight, turn: Turn, card: str, who: Character) -> None:
    if card != turn.card and turn.card:
        turn.others[turn.others.index(card)], turn.card = turn.card, card
    game.tell(CardKept(in_view(actors(game, fight, turn)), turn))
    offer_swap(game, fight, turn, who)
    turns.reorder(game, fight)


def _followers(game: Game, fight: Fight, leader: Character) -> list[list[Character]]:
    """The groups on a leader's side who could take a card."""
    anyone = leader.knack(Hook.LEADS_WILD_CARDS)
    groups: dict[tuple[str, str], list[Character]] = {}
    for turn in fight.turns:
        for c in actors(game, fight, turn) if turn.card else ():
            allied = c is not leader and c.is_npc == leader.is_npc
            if allied and (anyone or not c.wild_card) and (leader.hidden or not c.hidden):
                shared_name = None if c.wild_card else c.profile.group
                groups.setdefault((turn.id, shared_name or c.id), []).append(c)
    return list(groups.values())

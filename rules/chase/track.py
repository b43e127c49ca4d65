"""Moving along the track, being Bumped, and coming to the end of it."""

import re
from enum import Enum, auto

from rules import cards, decisions
from rules.attacks.riders import rattled
from rules.characters import saddles
from rules.characters.model import Character
from rules.chase import model, parties
from rules.chase.model import KIND, PREFIX, Chase, Setting
from rules.chase.parties import Party
from rules.combat import joining, rounds
from rules.combat.common import actors
from rules.combat.model import Fight
from rules.decisions import Decision, DecisionReason
from rules.events import Event
from rules.game import Game
from rules.refusal import Refusal
from rules.signals import fight_ended, round_over
from rules.vehicles.model import is_wrecked, jolted, set_off

SAILING_INCREMENT = 25
_TO_FROM = re.compile(r"(-?\d{1,6})/(-?\d{1,6})")


class How(Enum):
    MOVED = auto()
    DROPPED_BACK = auto()
    BUMPED = auto()
    PLACED = auto()


class Ending(Enum):
    CALLED = auto()
    ESCAPED = auto()
    DISABLED = auto()
    TIME = auto()


class AboutParty(Event, frozen=True):
    party: Party

    @property
    def secret(self) -> bool:
        return self.party.hidden


class Moved(AboutParty, frozen=True):
    how: How
    label: str
    card: str
    cards: int
    # The nearest rival, and how many cards and inches away.
    rival: Party | None
    gap: int
    inches: int
    at_goal: bool


class Engaged(Event, frozen=True):
    """A pursuit over the high seas has become a battle."""


class ChaseEnded(Event, frozen=True):
    ending: Ending
    rounds: int


TrackEvent = Moved | Engaged | ChaseEnded


def lay(game: Game, chase: Chase, place: int) -> None:
    """Adds cards to the end of a line until it reaches that place."""
    while not chase.width and place not in chase.places:
        if place < chase.rear:
            chase.cards.insert(0, draw(game, chase))
            chase.rear -= 1
        else:
            chase.cards.append(draw(game, chase))


def draw(game: Game, chase: Chase) -> str:
    """From the track's own deck, and from another once that is all laid out."""
    laid = set(chase.cards)
    return game.chance.card([card for card in cards.CARDS if card not in laid] or cards.CARDS)


def locked(game: Game, party: Party) -> list[Party]:
    """Those whom a Board holds fast to this one."""
    return [
        other
        for other in parties.everyone(game)
        if other.place == party.place
        and (other.spot.boarded_by == party.key or party.spot.boarded_by == other.key)
    ]


def release(game: Game, party: Party) -> None:
    for other in parties.everyone(game):
        for spot in other.spots.values():
            if other.key == party.key or spot.boarded_by == party.key:
                spot.boarded_by = ""


def move(game: Game, party: Party, place: int, how: How) -> None:
    chase = model.require(game)
    lay(game, chase, place)
    if party.vehicle and how is How.MOVED:
        set_off(party.vehicle)
    distance = chase.gap(party.place, place)
    dragged = locked(game, party) if how is How.BUMPED else []
    if distance and not dragged:
        release(game, party)
    for each in (party, *dragged):
        for character, spot in each.spots.items():
            spot.place = place
            game.scene.put(model.spot_key(character), spot)
    rival = next(iter(parties.rivals(game, party)), None)
    gap = chase.gap(place, rival.place) if rival else 0
    at_goal = chase.goal is not None and (place == chase.goal or _past(chase, place))
    label, card = chase.label(place), chase.card(place)
    game.tell(Moved(party, how, label, card, distance, rival, gap, gap * chase.increment, at_goal))
    if chase.setting is Setting.HIGH_SEAS and rival and not (gap or party.hidden):
        chase.setting, chase.increment = Setting.NAVAL, SAILING_INCREMENT
        game.tell(Engaged())


def _past(chase: Chase, place: int) -> bool:
    return not chase.width and place > (chase.goal or 0)


class Step(Decision, kw_only=True):
    """A choice of cards for a party."""

    chase: str
    round: int
    # One of the party.
    mover: str

    def party(self, game: Game) -> Party | None:
        chase, mover = model.current(game), game.characters.get(self.mover)
        return parties.of(game, mover) if chase and mover and chase.id == self.chase else None

    def secret(self, game: Game) -> bool:
        party = self.party(game)
        return super().secret(game) or party is None or party.hidden

    def places(self, game: Game, party: Party) -> list[int]:
        raise NotImplementedError

    def chosen(self, game: Game, choice: str) -> tuple[Party, int]:
        party = self.party(game)
        assert party is not None
        if choice not in map(str, self.places(game, party)):
            raise Refusal(DecisionReason.STALE)
        decisions.close(game, self)
        return party, int(choice)


class Bump(Step, kw_only=True):
    """The opponent's to make, either way."""

    kind = "bump"

    cards: int = 1
    # The attacker, who may Bump them once a turn.
    by: str = ""

    def live(self, game: Game) -> bool:
        party = self.party(game)
        # One that comes as a round ends must outlast it.
        if party is None or model.round_of(game) > self.round + 1:
            return False
        if party.vehicle and is_wrecked(party.vehicle):
            return False
        return party.spot.bumped.get(self.by) != self.round

    def places(self, game: Game, party: Party) -> list[int]:
        return model.require(game).around(party.place, self.cards)

    def answer(self, game: Game, choice: str) -> None:
        party, place = self.chosen(game, self._from_here(game, choice))
        for spot in party.spots.values() if self.by else ():
            spot.bumped[self.by] = self.round
        move(game, party, place, How.BUMPED)

    def _from_here(self, game: Game, choice: str) -> str:
        """A button says `3/2` for card 3 from card 2, since they may move before it is pressed."""
        party, found = self.party(game), _TO_FROM.fullmatch(choice)
        if not (party and found):
            return choice
        place = int(found[1]) + (0 if model.require(game).width else party.place - int(found[2]))
        return "" if place == party.place else str(place)


def bump(game: Game, party: Party, by: Character | None = None, cards: int = 1) -> None:
    """With no attacker, the GM Bumps heroes, and the nearest hero Bumps foes."""
    opponent = by
    if by is None and party.head.is_npc and not party.hidden:
        opponent = next((r.head for r in parties.rivals(game, party) if not r.head.is_npc), None)
    pending = Bump(
        who=opponent.id if opponent and not (opponent.hidden or party.hidden) else None,
        chase=model.require(game).id,
        round=model.round_of(game),
        mover=party.body.id,
        cards=cards,
        by=by.id if by else "",
    )
    waiting = (each for each in decisions.standing(game, f"{Bump.kind}.") if isinstance(each, Bump))
    same = pending.by, pending.round
    again = by and any((b.by, b.round) == same and b.mover in _ids(party) for b in waiting)
    if pending.live(game) and not again:
        decisions.offer(game, pending)


def _ids(party: Party) -> list[str]:
    return [member.id for member in party.spots]


def attacker(game: Game, party: Party) -> Character | None:
    """Whoever is up, if they are against the party."""
    fight = game.fight
    up = actors(game, fight, fight.current) if fight and fight.current else []
    against = {c for rival in parties.rivals(game, party) for c in rival.spots}
    return next((c for c in up if c in against), None)


@rattled.listen
def _thrown_off_stride(game: Game, who: Character, by: Character | None) -> None:
    party = parties.of(game, who)
    if party and who in (*party.drivers, *party.mounts) and not party.in_a_vehicle:
        bump(game, party, by if by and by not in party.spots else attacker(game, party))


@jolted.listen
def _knocked_aside(game: Game, vehicle: Character, by: Character | None) -> None:
    if party := parties.of(game, vehicle):
        bump(game, party, None if by in party.spots else by)


def take_out(game: Game, characters: list[Character], fight_on: bool = False) -> None:
    """They leave the track, and get no more cards, unless they `fight_on` around it."""
    characters = list(dict.fromkeys([*characters, *saddles.mounts_of(game, characters)]))
    for character in characters:
        game.scene.put(model.spot_key(character), None)
    if (fight := game.fight) and not (fight_on and fight.serves != KIND):
        fight.left += [c.id for c in characters if not (c.is_vehicle or c.id in fight.left)]


def go_on(game: Game, ending: Ending) -> None:
    """After somebody has left: ends the chase if that was the last of a side."""
    if is_over(game):
        finish(game, ending)
    joining.close_ranks(game)


def is_over(game: Game) -> bool:
    going = [party for party in parties.everyone(game) if party.going]
    sides = {party.head.is_npc for party in going}
    return len(sides if model.require(game).two_sides else going) < 2


def finish(game: Game, ending: Ending, round: int | None = None) -> None:
    game.tell(ChaseEnded(ending, round or model.round_of(game)))
    for key in game.scene.find(PREFIX):
        game.scene.put(key, None)
    rounds.end_for(game, KIND)
    decisions.sweep(game)


@round_over.listen
def _see_if_over(game: Game) -> None:
    chase = model.current(game)
    if chase and is_over(game):
        finish(game, Ending.DISABLED)
    elif chase and chase.last_round and model.round_of(game) >= chase.last_round:
        finish(game, Ending.TIME)


@fight_ended.listen
def _end_with_the_cards(game: Game, fight: Fight) -> None:
    if model.current(game):
        finish(game, Ending.CALLED, fight.round)

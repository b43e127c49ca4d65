"""Change Position, Evade, Hold Steady and Flee."""

from enum import Enum, auto

from msgspec.structs import replace

from rules import checks, decisions, due
from rules.attacks import doings
from rules.calls import given
from rules.catalogue.effects import Penalty
from rules.characters import lookup, saddles
from rules.characters.model import Character
from rules.chase import mishaps, model, parties, track
from rules.chase.mishaps import Maneuvering
from rules.chase.model import Chase, ChaseReason, Setting
from rules.chase.parties import Party
from rules.chase.track import AboutParty, Ending, How, Step
from rules.combat.model import Stage
from rules.dice.results import Modifier, Result
from rules.due import Situation
from rules.game import Game
from rules.maneuvers.common import ManeuverReason
from rules.refusal import Refusal
from rules.vehicles.model import VehicleReason

MOST_CARDS = 2
# The gap that Fleeing needs, and the one at which it takes no penalty.
FLEE_FROM, FLEE_FREELY = 4, 6
_GRAPPLED = Modifier("Grappled", -4)


class Deed(Enum):
    STAYED = auto()
    STILL_LOCKED = auto()
    BROKE_LOOSE = auto()
    STEADIED = auto()
    FLED = auto()
    NOT_AWAY = auto()


class Did(AboutParty, frozen=True):
    deed: Deed


class Evading(AboutParty, frozen=True):
    penalty: int


ManeuverEvent = Did | Evading


def ready(game: Game, who: str | None) -> list[Party]:
    """The parties that the caller means, parted from any members who cannot move.

    One with a Complication waiting is shown that instead.
    """
    model.require(game)
    named = doings.meant(game, who)
    for party in parties.among(game, named):
        _leave_behind(game, party)
    found = parties.among(game, named) or [parties.require(game, named[0])]
    going = [party for party in found if party.drivers]
    going = [
        party for party in going if not all(_is_stuck(game, c) for c in party.drivers)
    ] or going
    if not going and found[0].vehicle and found[0].going:
        raise Refusal(VehicleReason.NO_DRIVER, name=found[0].name)
    if not going:
        raise Refusal(ChaseReason.NOBODY_STEERS, name=found[0].name)
    for party in going:
        _require_able(game, party)
    if held := [party for party in going if mishaps.owes(game, party)]:
        for party in held:
            decisions.offer(game, mishaps.complicate(game, party, reminder=True))
        return []
    mishaps.under_way(game)
    return going


def _is_stuck(game: Game, who: Character) -> bool:
    return any(map(doings.is_stuck, [who, *saddles.mounts_of(game, [who])]))


def _leave_behind(game: Game, party: Party) -> None:
    """Those of a pack who cannot move stay on their card, unless they are being carried."""
    if party.vehicle or len(party.spots) < 2 or all(_is_stuck(game, c) for c in party.drivers):
        return
    stuck = [c for c, spot in party.spots.items() if _is_stuck(game, c) and not spot.passenger]
    key = game.new_id()
    for character in (c for c in stuck if not c.incapacitated):
        game.scene.put(model.spot_key(character), replace(party.spots[character], party=key))


def _require_able(game: Game, party: Party) -> None:
    if not game.controls(party.head):
        raise Refusal(ChaseReason.NOT_STEERING, name=party.head.name)
    game.require_control(party.head)
    doings.able(party.drivers, allowed=("shaken",))
    if party.stance.lost == model.round_of(game):
        raise Refusal(ChaseReason.TURN_LOST, name=party.name)
    if party.spot.hanging:
        raise Refusal(ChaseReason.HANGING, name=party.name)
    if all(driver.status.has("entangled") for driver in party.drivers):
        raise Refusal(ManeuverReason.CANNOT_MOVE, name=party.name)
    if party.mounts and all(_is_stuck(game, driver) for driver in party.drivers):
        doings.require_sound_mount(game, party.head)


def as_an_action(game: Game, party: Party, actions: int | None) -> list[Modifier]:
    """Spends one, and gives its penalties. Running is what a maneuver is, so it costs nothing."""
    spent = [doings.act(game, driver, actions)[1] for driver in doings.able(party.drivers)]
    return [modifier for modifier in spent[0] if modifier.name != Penalty.RUNNING.value]


def roll(game: Game, party: Party, situation: Situation, purpose: Maneuvering) -> None:
    due.roll(game, doings.able(party.drivers, allowed=("shaken",)), situation, purpose)


def change_position(
    game: Game,
    who: str | None = None,
    toward: str | None = None,
    action: bool = False,
    modifier: int = 0,
    actions: int | None = None,
) -> None:
    """`toward` is a card, or somebody on one. Behind them in a line, it is dropping back."""
    chase = model.require(game)
    aim = None if toward is None else place_named(game, chase, toward)
    for party in ready(game, who):
        if aim is not None and aim < party.place and not chase.width:
            _drop_back(game, party, min(MOST_CARDS, party.place - aim))
            continue
        _use_move(game, party)
        held = bool(party.spot.boarded_by and track.locked(game, party))
        found = [*parties.speed_bonus(game, party), *[_GRAPPLED] * held, *given(modifier)]
        if action:
            found += [Modifier("As an action", 2), *as_an_action(game, party, actions)]
        # Laid before the roll, so that no reroll takes up a card that somebody else is on.
        track.lay(game, chase, party.place + MOST_CARDS)
        situation = parties.maneuvering(party, "change-position", found)
        roll(game, party, situation, ChangePosition(*mishaps.now(game), party.place, aim, held))


def place_named(game: Game, chase: Chase, text: str) -> int:
    if (place := chase.find(text)) is not None:
        return place
    if not lookup.Finder(game).exact(text) and text.strip()[-1:].isdigit() and len(text) < 4:
        raise no_such_card(chase, text)
    return parties.require(game, lookup.Finder(game).named(text)[0]).place


def no_such_card(chase: Chase, text: str) -> Refusal:
    first, last = (chase.label(chase.places[end]) for end in (0, -1))
    return Refusal(ChaseReason.NO_SUCH_CARD, text=text, first=first, last=last)


class ChangePosition(Maneuvering):
    kind = "change-position"

    start: int
    aim: int | None = None
    grappled: bool = False

    def stands(self, game: Game, who: Character | None, result: Result | None) -> bool:
        party = parties.of(game, who) if who else None
        # After a failure, a Bump may have taken them off the card that they rolled from.
        moved = result is not None and checks.degrees(result) > self.grappled
        there = party is not None and (moved or party.place == self.start)
        return there and super().stands(game, who, result)

    def enough(self, result: Result) -> bool:
        return checks.degrees(result) >= MOST_CARDS

    def settle(self, game: Game, party: Party, degrees: int) -> None:
        if not degrees:
            game.tell(Did(party, Deed.STILL_LOCKED if self.grappled else Deed.STAYED))
            return
        if self.grappled:
            track.release(game, party)
            game.tell(Did(party, Deed.BROKE_LOOSE))
        if reach := min(degrees, MOST_CARDS) - self.grappled:
            chase = model.require(game)
            stride = Stride(
                who=party.head.id,
                chase=self.chase,
                round=self.round,
                mover=party.head.id,
                start=self.start,
                reach=reach,
                taken=self._best(game, party, reach),
                at_sea=chase.increment if chase.setting is Setting.HIGH_SEAS else 0,
            )
            track.move(game, party, stride.taken, How.MOVED)
            if stride.places(game, party):
                decisions.offer(game, stride)

    def _best(self, game: Game, party: Party, reach: int) -> int:
        """As far as they may, but not past the rival whom they are after."""
        chase, aim = model.require(game), self.aim
        if aim is None:
            places = [rival.place for rival in parties.rivals(game, party)]
            ahead = (place for place in places if chase.width or place > self.start)
            aim = next(ahead, self.start if chase.width else self.start + reach)
        return min(chase.around(self.start, reach), key=lambda place: chase.gap(place, aim))


class Stride(Step, kw_only=True):
    """They have moved, and could have gone to another card instead."""

    kind = "stride"
    limit = 1

    start: int
    reach: int
    taken: int
    # The high seas' increment, which a move onto the prey's card has ended.
    at_sea: int = 0

    def live(self, game: Game) -> bool:
        party = self.party(game)
        if party is None or party.place != self.taken or model.round_of(game) != self.round:
            return False
        turn = game.fight.turn_of(self.mover) if game.fight else None
        return turn is not None and turn.stage is not Stage.DONE

    def places(self, game: Game, party: Party) -> list[int]:
        chase = model.require(game)
        near = chase.around(self.start, self.reach)
        return [p for p in near if p != self.taken and (chase.width or p > self.start)]

    def answer(self, game: Game, choice: str) -> None:
        party, place = self.chosen(game, choice)
        if self.at_sea:
            chase = model.require(game)
            chase.setting, chase.increment = Setting.HIGH_SEAS, self.at_sea
        track.move(game, party, place, How.MOVED)


def drop_back(game: Game, who: str | None = None, cards: int = 1) -> None:
    if model.require(game).width:
        raise Refusal(ChaseReason.NO_REAR)
    if not 1 <= cards <= MOST_CARDS:
        raise Refusal(ChaseReason.BAD_NUMBER, text="cards", least=1, limit=MOST_CARDS)
    for party in ready(game, who):
        _drop_back(game, party, cards)


def _drop_back(game: Game, party: Party, cards: int) -> None:
    _require_loose(game, party)
    _use_move(game, party)
    track.move(game, party, party.place - cards, How.DROPPED_BACK)


def _require_loose(game: Game, party: Party) -> None:
    if party.spot.boarded_by and track.locked(game, party):
        raise Refusal(ChaseReason.LOCKED, name=party.name)


def _use_move(game: Game, party: Party) -> None:
    if party.stance.moved == model.round_of(game):
        raise Refusal(ChaseReason.ALREADY_MOVED, name=party.name)
    party.stance.moved = model.round_of(game)


def evade(
    game: Game, who: str | None = None, action: bool = False, actions: int | None = None
) -> None:
    for party in ready(game, who):
        stance, penalty = party.stance, 4 if action else 2
        if stance.evaded == model.round_of(game) and stance.evasion >= penalty:
            raise Refusal(ChaseReason.ALREADY_SO, name=party.name)
        if action:
            as_an_action(game, party, actions)
        stance.evaded, stance.evasion = model.round_of(game), penalty
        game.tell(Evading(party, penalty))


def hold_steady(game: Game, who: str | None = None) -> None:
    for party in ready(game, who):
        if party.stance.steadied == model.round_of(game):
            raise Refusal(ChaseReason.ALREADY_SO, name=party.name)
        party.stance.steadied = model.round_of(game)
        game.tell(Did(party, Deed.STEADIED))


def lead(game: Game, party: Party) -> int:
    """The cards between them and the nearest rival."""
    nearest = parties.rivals(game, party)[:1]
    return model.require(game).gap(party.place, nearest[0].place) if nearest else FLEE_FREELY


def flee(game: Game, who: str | None = None, modifier: int = 0, actions: int | None = None) -> None:
    for party in ready(game, who):
        if model.current(game) is None:
            return
        if (gap := lead(game, party)) < FLEE_FROM:
            raise Refusal(ChaseReason.TOO_CLOSE, name=party.name, count=gap, least=FLEE_FROM)
        found = [Modifier("Flee", -2 * max(0, FLEE_FREELY - gap)), *given(modifier)]
        found += as_an_action(game, party, actions)
        roll(game, party, parties.maneuvering(party, "flee", found), Flee(*mishaps.now(game)))


class Flee(Maneuvering):
    kind = "flee"

    def settle(self, game: Game, party: Party, degrees: int) -> None:
        game.tell(Did(party, Deed.FLED if degrees else Deed.NOT_AWAY))
        if degrees:
            track.take_out(game, list(party.spots))
            track.go_on(game, Ending.ESCAPED)

"""Laying out a chase, and the GM's changes to one."""

from collections.abc import Iterable
from math import isqrt

from msgspec import Struct

from rules import cards
from rules.characters import lookup, saddles
from rules.characters.model import Character
from rules.characters.saddles import MOUNTED
from rules.chase import maneuvers, model, parties, track
from rules.chase.model import KIND, Chase, ChaseReason, Setting, Spot, Travel
from rules.chase.parties import Party
from rules.chase.track import SAILING_INCREMENT, Ending, How
from rules.combat import clock, joining, rounds
from rules.combat.common import BoardShown, require_fight
from rules.conditions import harm
from rules.events import AboutSeveral, Event
from rules.game import LIVE, Game
from rules.refusal import Refusal
from rules.vehicles import model as vehicles
from rules.vehicles.model import Kind

LINE, GRID, LEAD = 9, 16, 2
MAX_INCREMENT = MAX_SPEED = 100_000
MAX_ROUNDS = 100
# In inches, at two yards each.
MILE = 880
_ON_LAND, _AMONG_JETS = 5, 50
_JET_MPH = 600
_TRAVELS = {
    Setting.SPACE: Travel.PILOTING,
    Setting.NAVAL: Travel.BOATING,
    Setting.HIGH_SEAS: Travel.BOATING,
}
_INCREMENTS = {
    Setting.SPACE: _AMONG_JETS,
    Setting.NAVAL: SAILING_INCREMENT,
    Setting.HIGH_SEAS: MILE,
}


class Plan(Struct):
    """What the GM says. All of it can be left out."""

    who: str | None = None
    ahead: str | None = None
    lead: int | None = None
    travel: Travel | None = None
    setting: Setting = Setting.OPEN
    grid: bool = False
    cards: int | None = None
    increment: int | None = None
    rounds: int | None = None
    goal: str | None = None


class Aboard(AboutSeveral, frozen=True):
    party: Party

    @property
    def secret(self) -> bool:
        return self.party.hidden or any(character.hidden for character in self.who)


class DroppedOut(AboutSeveral, frozen=True):
    pass


class Rescaled(Event, frozen=True):
    increment: int


SetupEvent = Aboard | DroppedOut | Rescaled


def start(game: Game, plan: Plan) -> None:
    game.require_gm()
    if model.current(game):
        raise Refusal(ChaseReason.ALREADY_CHASING)
    ahead = _with_crews(game, lookup.several(game, plan.ahead)) if plan.ahead else []
    racers = list(dict.fromkeys([*_racers(game, plan.who), *ahead]))
    ahead = ahead or _with_crews(game, [c for c in racers if _is_a_foe(game, c)])
    travel = plan.travel or _TRAVELS.get(plan.setting)
    chase = _chase(game, plan, _usual_increment(racers, travel or Travel.FOOT))
    if len(ahead) == len(racers) and plan.ahead:
        raise Refusal(ChaseReason.NOBODY_BEHIND)
    front = _front(chase, plan) if len(ahead) < len(racers) else 1
    game.scene.put(LIVE + KIND, chase)
    for pack in _packs(racers, ahead):
        _enter(game, pack, front if pack[0] in ahead else 1, travel)
    for vehicle in (racer for racer in racers if racer.is_vehicle):
        vehicles.set_off(vehicle)
    _deal_in(game, racers)
    if len(parties.everyone(game)) < 2:
        raise Refusal(ChaseReason.TOO_FEW)
    _count_sides(game, chase)
    if fight := game.fight:
        # Whoever is up needs a prompt with the maneuvers on it.
        clock.announce(game, fight)
    dealt = [c for party in parties.everyone(game) for c in (*party.members, *party.mounts)]
    rounds.start_for(game, KIND, dealt)


def _racers(game: Game, who: str | None) -> list[Character]:
    if who:
        return _with_crews(game, lookup.several(game, who))
    # Those whom a task has dealt no card are still there to be chased.
    left = game.fight.left if game.fight and not game.fight.serves else []
    present = (c for c in game.characters.values() if not (c.is_vehicle or c.id in left))
    return _with_crews(game, _able(present))


def _able(characters: Iterable[Character]) -> list[Character]:
    return [c for c in characters if not (c.incapacitated or c.profile.away)]


def _with_crews(game: Game, characters: list[Character]) -> list[Character]:
    """To name one who is aboard is to name the vehicle and all in it. A mount means its rider."""
    found: list[Character] = []
    riders = saddles.ridden(game)
    for c in _able(riders.get(named, named) for named in characters):
        vehicle = c if c.is_vehicle else vehicles.vehicle_of(game, c)
        found += [vehicle, *vehicles.crew(game, vehicle)] if vehicle else [c]
    return list(dict.fromkeys(found))


def _is_a_foe(game: Game, who: Character) -> bool:
    """A vehicle is on its driver's side."""
    vehicle = who if who.is_vehicle else vehicles.vehicle_of(game, who)
    return ((vehicle and vehicles.driver_of(game, vehicle)) or who).is_npc


def _usual_increment(racers: list[Character], travel: Travel) -> int:
    craft = [vehicles.specs(c) for c in racers if c.is_vehicle]
    if any(v.kind is Kind.SPACE or v.top_speed >= _JET_MPH for v in craft):
        return _AMONG_JETS
    skills = {travel.value, *(vehicles.SKILLS[v.kind] for v in craft)}
    return _ON_LAND if skills.isdisjoint((Travel.BOATING, Travel.PILOTING)) else SAILING_INCREMENT


def _count_sides(game: Game, chase: Chase) -> None:
    chase.two_sides |= len({p.head.is_npc for p in parties.everyone(game) if p.going}) > 1


def _chase(game: Game, plan: Plan, usual: int) -> Chase:
    count = (GRID if plan.grid else LINE) if plan.cards is None else plan.cards
    _within("cards", count, 2, len(cards.CARDS))
    if plan.grid and isqrt(count) ** 2 != count:
        raise Refusal(ChaseReason.NOT_SQUARE)
    _within("increment", plan.increment, 1, MAX_INCREMENT)
    _within("rounds", plan.rounds, 1, MAX_ROUNDS)
    increment = plan.increment or _INCREMENTS.get(plan.setting, usual)
    chase = Chase(game.new_id(), [], increment, plan.setting, isqrt(count) * plan.grid)
    for _ in range(count):
        chase.cards.append(track.draw(game, chase))
    if plan.rounds:
        chase.last_round = plan.rounds + max(0, model.round_of(game) - 1)
    if plan.goal:
        chase.goal = _card(chase, plan.goal)
    return chase


def _front(chase: Chase, plan: Plan) -> int:
    """Where the prey starts. In a grid, that is the far corner."""
    furthest = chase.gap(1, len(chase.cards))
    _within("lead", plan.lead, 0, furthest)
    usual = furthest if chase.width else min(LEAD, furthest)
    lead = usual if plan.lead is None else plan.lead
    return next(place for place in chase.places if chase.gap(1, place) == lead)


def _within(option: str, number: int | None, least: int, limit: int) -> None:
    if number is not None and not least <= number <= limit:
        raise Refusal(ChaseReason.BAD_NUMBER, text=option, least=least, limit=limit)


def _card(chase: Chase, text: str) -> int:
    if (place := chase.find(text)) is None:
        raise maneuvers.no_such_card(chase, text)
    return place


def _packs(racers: list[Character], ahead: list[Character]) -> list[list[Character]]:
    """Extras keep to their group, or to the hero whom they follow."""
    ids, leading = {c.id for c in racers}, set(ahead)
    packs: dict[tuple[str, bool, bool], list[Character]] = {}
    for c in racers:
        follows = c.profile.leader if c.profile.leader in ids else c.profile.group
        key = c.id if c.wild_card or c.is_vehicle else follows or c.id
        packs.setdefault((key, c.hidden, c in leading), []).append(c)
    return list(packs.values())


def _enter(game: Game, pack: list[Character], place: int, travel: Travel | None) -> None:
    """With no `travel`, they go on as they were."""
    key = game.new_id()
    for character in pack:
        spot = model.spot_of(game, character) or Spot(place, key)
        spot.place, spot.party, spot.passenger = place, key, False
        game.scene.put(model.spot_key(character), spot)
        if travel and not (character.is_vehicle or vehicles.vehicle_of(game, character)):
            _set_travel(game, character, spot, travel)


def _set_travel(game: Game, who: Character, spot: Spot, travel: Travel) -> None:
    # A rider is known by the condition, so one who falls off goes on foot.
    spot.travel = Travel.FOOT if travel is Travel.MOUNTED else travel
    if travel is not Travel.MOUNTED:
        who.status.lose(MOUNTED)
    elif not who.status.has(MOUNTED):
        harm.inflict(game, who, MOUNTED)


def _deal_in(game: Game, characters: list[Character]) -> None:
    if fight := game.fight:
        characters = list(dict.fromkeys([*characters, *saddles.mounts_of(game, characters)]))
        ids = {character.id for character in characters}
        fight.left = [id for id in fight.left if id not in ids]
        joining.deal_in(game, characters)


def place(
    game: Game,
    who: str,
    card: str | None = None,
    travel: Travel | None = None,
    speed: int | None = None,
) -> None:
    """Moves them, splits them from their party, or brings them in at the rear."""
    game.require_gm()
    chase = model.require(game)
    _within("speed", speed, 0, MAX_SPEED)
    asked = lookup.several(game, who)
    named = _with_crews(game, asked) or [c for c in asked if parties.of(game, c)]
    if not named:
        raise Refusal(ChaseReason.NOBODY_STEERS, name=who)
    to = None if card is None else maneuvers.place_named(game, chase, card)
    rear = min((party.place for party in parties.everyone(game)), default=chase.rear)
    for pack in _packs(named, []):
        old = parties.of(game, pack[0])
        if old is None or not (old.vehicle or set(old.drivers) <= set(pack)):
            _enter(game, pack, old.place if old else rear, None)
    _deal_in(game, named)
    for party in parties.among(game, named):
        for member, spot in party.spots.items():
            spot.speed, spot.hanging = spot.speed if speed is None else speed, False
            if travel and not party.vehicle:
                _set_travel(game, member, spot, travel)
        track.move(game, party, party.place if to is None else to, How.PLACED)
    _count_sides(game, chase)


def ride(game: Game, driver: str, who: str | None = None) -> None:
    """They become passengers. A player needs to be on the driver's card."""
    model.require(game)
    party = parties.require(game, lookup.Finder(game).named(driver)[0])
    if party.vehicle:
        raise Refusal(ChaseReason.HAS_SEATS, name=party.name)
    riders = [c for c in lookup.controlled(game, who) if c is not party.head and not c.is_vehicle]
    if not riders:
        raise Refusal(ChaseReason.SAME_PARTY, name=party.head.name)
    for rider in riders:
        if not game.is_gm and parties.require(game, rider).place != party.place:
            raise Refusal(ChaseReason.NOT_SAME_CARD, name=rider.name, text=party.name)
        spot = Spot(party.place, party.key, party.spot.travel, True, party.spot.speed)
        game.scene.put(model.spot_key(rider), spot)
        if party.travel is Travel.MOUNTED:
            harm.inflict(game, rider, MOUNTED)
    _deal_in(game, riders)
    game.tell_of(riders, lambda some: Aboard(some, party))


def leave(game: Game, who: str | None = None) -> None:
    model.require(game)
    named = lookup.controlled(game, who)
    # A driver takes the vehicle, and all aboard.
    driven = (p for p in parties.among(game, named) if p.vehicle and {p.head, p.body} & set(named))
    aboard = [c for party in driven for c in party.spots]
    leaving = [c for c in dict.fromkeys([*named, *aboard]) if parties.of(game, c)]
    if not leaving:
        raise Refusal(ChaseReason.NOT_IN_CHASE, name=named[0].name)
    game.tell_of(leaving, DroppedOut)
    track.take_out(game, leaving, fight_on=True)
    track.go_on(game, Ending.CALLED)


def rescale(game: Game, increment: int) -> None:
    game.require_gm()
    _within("increment", increment, 1, MAX_INCREMENT)
    model.require(game).increment = increment
    game.tell(Rescaled(increment))


def show(game: Game) -> None:
    model.require(game)
    game.tell(BoardShown())


def end(game: Game, id: str | None = None) -> None:
    """A button names the chase that it was made for."""
    if id not in (None, model.require(game).id):
        raise Refusal(ChaseReason.NO_CHASE)
    game.require_gm()
    track.finish(game, Ending.CALLED)
    joining.close_ranks(game)


@vehicles.boarding.listen
def _come_alongside(game: Game, vehicle: Character, riders: list[Character]) -> None:
    """A player needs to be on its card. Whoever gets out again does so there."""
    if (party := parties.of(game, vehicle)) is None:
        return
    for rider in riders:
        own = parties.of(game, rider)
        if own and own.place != party.place and not game.is_gm:
            raise Refusal(ChaseReason.NOT_SAME_CARD, name=rider.name, text=vehicle.name)
        if own and own.key != party.key:
            game.scene.put(model.spot_key(rider), Spot(party.place, game.new_id()))


@rounds.seating.listen
def _a_card_a_party(game: Game, seats: list[list[Character]]) -> None:
    if model.current(game) is None or require_fight(game).one_card_a_side:
        return
    # Boarders, being of the other side, get a card of their own.
    keys = {c: (party.key, c.is_npc) for party in parties.everyone(game) for c in party.members}
    keys |= {beast: keys[c] for beast, c in saddles.ridden(game).items() if c in keys}
    regrouped: dict[tuple[str, bool] | int, list[Character]] = {}
    for number, seat in enumerate(seats):
        for character in seat:
            regrouped.setdefault(keys.get(character, number), []).append(character)
    seats[:] = regrouped.values()

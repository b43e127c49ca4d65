"""Those who move as one: a runner, a pack of Extras, or a crew."""

from collections.abc import Collection, Iterable

from msgspec import Struct

from rules.ancestries import flight
from rules.characters import saddles
from rules.characters.model import Character
from rules.characters.saddles import MOUNTED
from rules.chase import model
from rules.chase.model import PREFIX, ChaseReason, Spot, Stance, Travel
from rules.dice.results import Modifier
from rules.due import Situation
from rules.game import Game
from rules.refusal import Refusal
from rules.vehicles import model as vehicles

PACE_PER_MPH = 1.5
HORSE_PACE = 12


class Party(Struct, eq=False):
    key: str
    # Its vehicle's too.
    spots: dict[Character, Spot]
    stance: Stance
    vehicle: Character | None = None
    # Those with sheets. They have no spots, and go where their riders do.
    mounts: tuple[Character, ...] = ()

    @property
    def members(self) -> list[Character]:
        return [character for character in self.spots if not character.is_vehicle]

    @property
    def going(self) -> bool:
        wrecked = self.vehicle is not None and vehicles.is_wrecked(self.vehicle)
        return not wrecked and any(not member.incapacitated for member in self.members)

    @property
    def drivers(self) -> list[Character]:
        """Who rolls: a Wild Card, or Extras as a group. A pillion takes over from the fallen."""
        up = [c for c in self.spots if not (c.is_vehicle or c.incapacitated)]
        if self.vehicle:
            return [c for c in up if vehicles.berth(c).driving][:1] if self.going else []
        if len(up) < 2:
            return up
        ahead = [c for c in up if not self.spots[c].passenger] or up[:1]
        return [c for c in ahead if c.wild_card][:1] or ahead

    @property
    def head(self) -> Character:
        first, *others = self.spots
        return (self.drivers or self.members)[0] if others else first

    @property
    def body(self) -> Character:
        """What a Ram hits."""
        return self.vehicle or self.head

    @property
    def spot(self) -> Spot:
        return self.spots[self.body]

    @property
    def place(self) -> int:
        return self.spot.place

    @property
    def hidden(self) -> bool:
        return self.body.hidden

    @property
    def name(self) -> str:
        drivers = self.drivers if len(self.spots) > 1 else []
        return (drivers[0].profile.group if drivers[1:] else None) or self.body.name

    @property
    def travel(self) -> Travel:
        if self.vehicle:
            return Travel(vehicles.SKILLS[vehicles.specs(self.vehicle).kind])
        if self.spot.travel is Travel.FOOT and self.head.status.has(MOUNTED):
            return Travel.MOUNTED
        return self.spot.travel

    @property
    def in_a_vehicle(self) -> bool:
        """It may have no sheet."""
        return self.vehicle is not None or self.travel not in (Travel.FOOT, Travel.MOUNTED)

    @property
    def on_foot(self) -> bool:
        return self.travel is Travel.FOOT and not self.vehicle

    @property
    def pace(self) -> float | None:
        """None for a vehicle whose speed nobody has given."""
        if self.on_foot:
            return min(map(flight.best_pace, self.drivers or self.members))
        mph = vehicles.top_speed(self.vehicle) or None if self.vehicle else self.spot.speed
        if mph is not None:
            return mph * PACE_PER_MPH
        if self.travel is not Travel.MOUNTED:
            return None
        return min((flight.best_pace(c) for c in self.mounts if c.sheet.full), default=HORSE_PACE)


def everyone(game: Game) -> list[Party]:
    return _gathered(game, game.characters.values(), saddles.ridden(game))


def among(game: Game, characters: list[Character]) -> list[Party]:
    if not characters or model.current(game) is None:
        return []
    riders = saddles.ridden(game)
    characters = [riders.get(c, c) for c in characters]
    return [
        p for p in _gathered(game, characters, riders) if not p.spots.keys().isdisjoint(characters)
    ]


def _gathered(
    game: Game, wanted: Iterable[Character], riders: Collection[Character]
) -> list[Party]:
    """Only the parties of those wanted are built, because one action asks many times."""
    present = game.characters.values()
    rides = {c: c for c in present if c.profile.vehicle}
    if rides:
        rides |= {c: vehicle for c in present if (vehicle := vehicles.vehicle_of(game, c))}
    spots = {c: spot for c in present if c not in riders and (spot := model.spot_of(game, c))}
    keys = {c: spot.party for c, spot in spots.items()} | {c: v.id for c, v in rides.items()}
    asked = {keys[c] for c in wanted if c in keys}
    found: dict[str, Party] = {}
    left = fight.left if (fight := game.fight) else []
    for character in [c for c in present if keys.get(c) in asked]:
        key, vehicle = keys[character], rides.get(character)
        own, its = spots.get(character), spots.get(vehicle) if vehicle else None
        spot = own or its
        if spot is None or character.profile.away or (character.id in left and own is not its):
            continue
        if key not in found:
            found[key] = Party(key, {}, game.scene.open(f"{PREFIX}stance/{key}", Stance), vehicle)
        # Those who have got aboard since it began, and a vehicle seized since, have no spot yet.
        if vehicle:
            found[key].spots.setdefault(vehicle, its or Spot(spot.place, key))
        found[key].spots[character] = own or Spot(spot.place, character.id)
    for party in found.values() if riders else ():
        party.mounts = tuple(saddles.mounts_of(game, party.spots))
    return list(found.values())


def of(game: Game, who: Character) -> Party | None:
    found = among(game, [who])
    return found[0] if found else None


def require(game: Game, who: Character) -> Party:
    model.require(game)
    if party := of(game, who):
        return party
    raise Refusal(ChaseReason.NOT_IN_CHASE, name=who.name)


def rivals(game: Game, party: Party) -> list[Party]:
    """Nearest first. In a race with one side, everybody else. Never the hidden."""
    chase = model.require(game)
    others = [p for p in everyone(game) if p.key != party.key and p.going and not p.hidden]
    found = [p for p in others if p.head.is_npc != party.head.is_npc or not chase.two_sides]
    return sorted(found, key=lambda rival: chase.gap(party.place, rival.place))


def speed_bonus(game: Game, party: Party) -> list[Modifier]:
    if (own := party.pace) is None:
        return []
    known = []
    for rival in rivals(game, party):
        if (pace := rival.pace) is None or pace >= own:
            return []
        known.append(pace)
    return [Modifier("Faster", 2 if own >= 2 * max(known) else 1)] if known else []


def maneuvering(party: Party, word: str, modifiers: list[Modifier]) -> Situation:
    handling = vehicles.handling_parts(party.vehicle) if party.vehicle else []
    found = [modifier for modifier in (*handling, *modifiers) if modifier.value]
    tired = party.spot.mount_fatigue if party.travel is Travel.MOUNTED else 0
    judged = [Modifier("Mount's Fatigue", -tired)] if tired else []
    return Situation(party.travel.value, [word, "maneuvering", model.KIND], found, toggles=judged)


def evasion(game: Game, party: Party) -> int:
    return party.stance.evasion if _in_force(game, party, party.stance.evaded) else 0


def is_steady(game: Game, party: Party) -> bool:
    return _in_force(game, party, party.stance.steadied)


def _in_force(game: Game, party: Party, since: int) -> bool:
    """Until their next turn begins."""
    if not (since and (fight := game.fight)):
        return False
    turn = fight.turn_of(party.head.id)
    return fight.round == since or (fight.round == since + 1 and not (turn and turn.begun))

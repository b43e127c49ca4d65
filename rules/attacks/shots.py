"""A roll to hit, once its dice are down: which die goes at whom, and what it does."""

from collections import Counter
from itertools import permutations

from msgspec import Struct

from rules.attacks import damage, doings
from rules.attacks.blows import Harm, Hit, Mark
from rules.catalogue.effects import Hook
from rules.characters import numbers, saddles
from rules.characters.model import Character
from rules.checks import Purpose
from rules.conditions import harm as harming
from rules.dice.results import Modifier, Result, TraitResult, degrees
from rules.dice.tree import TARGET_NUMBER
from rules.documents import Document
from rules.events import About
from rules.game import Game
from rules.signals import Signal

# Past this many dice, trying every way of assigning them would take too long.
_ASSIGNED_UP_TO = 6


class Shot(Document):
    target: str
    tn: int = TARGET_NUMBER
    against_parry: bool = False
    # Those that the other shots of the roll do not share.
    modifiers: list[Modifier] = []
    # The Cover penalty that it could go through instead, and that obstacle's Armor. With no
    # penalty, the obstacle is in the way of a blast.
    cover: int = 0
    obstacle: int = 0

    def total(self, thrown: int) -> int:
        return thrown + numbers.total(self.modifiers)


class Landing(Struct, frozen=True):
    target: Character
    shot: Shot
    total: int
    degrees: int
    through: bool = False


class Resolved(About, frozen=True):
    """`who` is the attacker."""

    result: TraitResult
    landings: list[Landing]
    area: bool = False
    suppressing: bool = False
    # It is one of a group's, which get a line each.
    brief: bool = False


class Deviated(About, frozen=True):
    faces: list[int]
    inches: int
    clock: int


class Bystanders(About, frozen=True):
    count: int


class MountHit(About, frozen=True):
    """`who` is the mount, and the shots were meant for its rider."""

    count: int


class Overheated(About, frozen=True):
    pass


ShotEvent = Resolved | Deviated | Bystanders | MountHit | Overheated
# An attacker's dice are down, which a target's Edge may answer.
landed: Signal[[Game, Character, Harm, list[Landing]]] = Signal()
# The same for a lone attacker's roll, with the hits that wait for their damage.
settled: Signal[[Game, Character, damage.Hits | None]] = Signal()


class Aiming(Purpose):
    kind = "attack"
    judges = True
    hurried = True

    shots: list[Shot]
    harm: Harm
    # One die for all the targets: a blast, a Sweep or Suppressive Fire.
    shared: bool = False
    # For Suppressive Fire, the most that it can hit.
    casualties: int = 0
    # A miss strays by this many d6, times this much.
    deviation: tuple[int, int] | None = None
    # In inches, where somebody gave it. A miss strays by half of it at most.
    distance: int | None = None
    # A skill die showing this or less could hit somebody else.
    strays: int = 0
    # A skill die showing 1 leaves the weapon too hot to fire.
    overcharged: bool = False

    def stands(self, game: Game, who: Character | None, result: Result | None) -> bool:
        return not (damage.is_lost(game, self.harm) or (who and who.incapacitated))

    def aimed_at(self) -> list[str]:
        return [shot.target for shot in self.shots]

    def apply(self, game: Game, party: list[Character], result: Result) -> None:
        hits = self.resolve(game, party[0], result)
        pending = damage.offer(game, party[0], hits)
        if pending or not hits:
            settled(game, party[0], pending)

    def resolve(self, game: Game, who: Character, result: Result, brief: bool = False) -> list[Hit]:
        assert isinstance(result, TraitResult)
        landings = [
            _land(game.characters[shot.target], shot, shot.total(total), result.critical)
            for shot, total in self._paired(result)
            if shot.target in game.characters
        ]
        if not landings:
            return []
        area = Mark.AREA in self.harm.words
        game.tell(Resolved(who, result, landings, area, bool(self.casualties), brief))
        struck = [landing for landing in landings if landing.degrees]
        astray: list[Hit] = []
        if self.casualties:
            struck = self._suppress(game, struck)
        elif not struck and self.deviation:
            _deviate(game, who, *self.deviation, self.distance)
        elif self.strays and len(struck) < len(landings):
            astray = self._stray(game, who, result, landings)
        if self.overcharged and any(die.faces[0] == 1 for die in result.dice):
            game.tell(Overheated(who))
            if fight := game.fight:
                doings.of(who).cooling[self.harm.name] = fight.id, fight.round + 1
        landed(game, who, self.harm, landings)
        return [
            Hit(self.harm, hit.target.id, hit.degrees > 1, hit.shot.obstacle if hit.through else 0)
            for hit in struck
        ] + astray

    def _paired(self, result: TraitResult) -> list[tuple[Shot, int]]:
        """The attacker assigns the dice after the roll, so this takes the way that does most."""
        if self.shared or len(self.shots) == len(result.totals) == 1:
            return [(shot, result.total) for shot in self.shots]

        def merit(order: tuple[int, ...]) -> tuple[int, int]:
            got = [degrees(s.total(t), s.tn) for s, t in zip(self.shots, order, strict=True)]
            return sum(map(bool, got)), sum(degree > 1 for degree in got)

        best = tuple(result.totals)
        alike = len({shot.tn - shot.total(0) for shot in self.shots}) == 1
        if not alike and len(best) <= _ASSIGNED_UP_TO:
            best = max(permutations(best), key=merit)
        return list(zip(self.shots, best, strict=True))

    def _suppress(self, game: Game, struck: list[Landing]) -> list[Landing]:
        for landing in struck:
            harming.afflict(game, landing.target, "distracted")
        return [landing for landing in struck if landing.degrees > 1][: self.casualties]

    def _stray(
        self, game: Game, who: Character, result: TraitResult, landings: list[Landing]
    ) -> list[Hit]:
        """Returns the hits on mounts. Who else is in the way is for the GM to say."""
        rare = game.house(Hook.RARE_BYSTANDERS)
        most = min(self.strays, result.critical) if rare else self.strays
        faces = [die.faces[0] for die in result.dice if die.faces[0] <= most]
        beasts = (saddles.mount_of(game, miss.target) for miss in landings if not miss.degrees)
        hit = [beast for beast in beasts if beast and not beast.hidden][: faces.count(1)]
        for beast, count in Counter(hit).items():
            game.tell(MountHit(beast, count))
        if count := len(faces) - len(hit):
            game.tell(Bystanders(who, count))
        return [Hit(self.harm, beast.id) for beast in hit]


def _land(target: Character, shot: Shot, total: int, critical: bool) -> Landing:
    outcome = 0 if critical else degrees(total, shot.tn)
    if shot.obstacle and not (outcome or critical) and total + shot.cover >= shot.tn:
        return Landing(target, shot, total, 1, through=True)
    return Landing(target, shot, total, outcome, through=bool(shot.obstacle and not shot.cover))


def _deviate(game: Game, who: Character, count: int, times: int, distance: int | None) -> None:
    faces = [game.chance.die(6) for _ in range(count)]
    inches = sum(faces) * times
    inches = inches if distance is None else min(inches, distance // 2)
    game.tell(Deviated(who, faces, inches, game.chance.die(12)))

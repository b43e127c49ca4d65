"""Allies under the players' control: personalities, ammunition, and two ready-made kinds."""

from enum import IntEnum, StrEnum, auto

from rules import decisions
from rules.catalogue.edges.combat import COMBAT
from rules.catalogue.effects import Hook
from rules.catalogue.entry import Entry
from rules.characters import bringing, features, lookup, requirements
from rules.characters.model import Character, Role
from rules.characters.newcomers import RosterReason
from rules.characters.sheet import Feature
from rules.combat.common import fighting
from rules.combat.model import Fight
from rules.decisions import Decision, DecisionReason
from rules.documents import Document
from rules.events import AboutSeveral, Audience, Event
from rules.game import Game
from rules.names import clean
from rules.refusal import Reason, Refusal
from rules.signals import fight_ended

PERSONALITIES = 20
COMBAT_EDGES = 2


class Ammo(IntEnum):
    OUT = 0
    LOW = 1
    HIGH = 2
    VERY_HIGH = 3


class Troops(StrEnum):
    SOLDIER = auto()
    EXPERIENCED = auto()


_SOLDIER = (
    "Attributes: Agility d6, Smarts d{smarts}, Spirit d6, Strength d{body}, Vigor d{body};"
    " Skills: Athletics d6, Common Knowledge d6, Fighting d{body}, Intimidation d6, Notice d6,"
    " Persuasion d6, Shooting d{body}, Stealth d{smarts}; Edges: Soldier"
)
_SHEETS = {
    Troops.SOLDIER: _SOLDIER.format(smarts=4, body=6),
    Troops.EXPERIENCED: _SOLDIER.format(smarts=6, body=8),
}


class AllyReason(Reason):
    NO_ALLIES = auto()
    NOT_AN_ALLY = auto()
    WILD_CARD = auto()
    OUT_OF_AMMUNITION = auto()


class Ally(Document):
    # A roll on the table, or somebody's own word.
    personality: int | str | None = None
    # None until it is first set, or drops.
    ammo: Ammo | None = None


class Characterized(AboutSeveral, frozen=True):
    pass


class Supplied(AboutSeveral, frozen=True):
    ammo: Ammo


class HandedOver(AboutSeveral, frozen=True):
    to: Character


class AlliesListed(Event, frozen=True):
    allies: list[Character]


AllyEvent = Characterized | Supplied | HandedOver | AlliesListed


def of(who: Character) -> Ally:
    return who.folder.open(f"ally/{who.id}", Ally)


def everyone(game: Game) -> list[Character]:
    return [c for c in game.characters.values() if c.profile.role is Role.ALLY]


def ammo(group: list[Character]) -> Ammo:
    """Reinforcements share what their group has."""
    return min((level for c in group if (level := of(c).ammo) is not None), default=Ammo.HIGH)


def shoots(group: list[Character]) -> bool:
    """Whether they have an ammunition level. Without a full sheet, they are taken to."""
    return any(
        of(c).ammo is not None
        or "shooting" in c.sheet.traits
        or any(item.weapon and item.weapon.ranges for item in c.sheet.gear)
        or not (c.sheet.full or c.sheet.animal)
        for c in group
        if not c.wild_card
    )


def require_ammunition(game: Game, who: Character) -> None:
    if who.profile.role is not Role.ALLY or who.wild_card or game.house(Hook.FREE_AMMUNITION):
        return
    if any(who in group and ammo(group) is Ammo.OUT for group in lookup.alike(everyone(game))):
        raise Refusal(AllyReason.OUT_OF_AMMUNITION, name=who.name)


def recruit(
    game: Game,
    name: str,
    count: int = 1,
    kind: Troops = Troops.SOLDIER,
    leader: str | None = None,
) -> None:
    before = set(game.characters)
    bringing.add_allies(game, name, _SHEETS[kind], count, False, leader)
    recruits = [c for c in everyone(game) if c.id not in before]
    _characterize(game, recruits, None)
    if kind is Troops.EXPERIENCED:
        decisions.offer(game, EdgesOwed(who=recruits[0].id, members=[c.id for c in recruits]))


def personality(game: Game, who: str, word: str | None = None) -> None:
    allies = _named(game, who)
    for ally in allies:
        game.require_control(ally)
    _characterize(game, allies, None if word is None else clean(word))


def supply(game: Game, level: Ammo, who: str | None = None) -> None:
    game.require_gm()
    named = _named(game, who)
    groups = [g for g in lookup.alike(everyone(game)) if any(c in named for c in g)]
    extras = [group for group in groups if not group[0].wild_card]
    if not extras:
        raise Refusal(AllyReason.WILD_CARD, name=named[0].name)
    for group in extras if who else [g for g in extras if shoots(g)] or extras:
        _set_ammo(game, group, level)


def hand_over(game: Game, who: str, to: str) -> None:
    allies, hero = _named(game, who), lookup.one(game, to)
    if not hero.is_hero:
        raise Refusal(RosterReason.NOT_A_HERO, name=hero.name)
    for ally in allies:
        game.require_control(ally)
        ally.profile.leader, ally.profile.owner = hero.id, hero.profile.owner
    game.tell(HandedOver(allies, hero))


def show(game: Game) -> None:
    game.tell(AlliesListed(_named(game, None)), Audience.CALLER)


class EdgesOwed(Decision, kw_only=True):
    """Experienced soldiers have Combat Edges of their leader's choosing."""

    kind = "edges-owed"

    who: str
    members: list[str]
    left: int = COMBAT_EDGES

    @property
    def fleeting(self) -> bool:
        return False

    def options(self, game: Game) -> list[Entry]:
        first = game.characters[self.who]
        return [
            edge
            for edge in COMBAT
            if not (requirements.unmet(first, edge) or features.rival(first.sheet, edge))
            if not features.duplicate(first.sheet, Feature(edge.key), edge)
        ]

    def answer(self, game: Game, choice: str) -> None:
        keys = choice.split(",")
        picked = [edge for edge in self.options(game) if edge.key in keys]
        if not len(picked) == len(keys) <= self.left:
            raise Refusal(DecisionReason.STALE)
        decisions.close(game, self)
        group = [game.characters[id] for id in self.members if id in game.characters]
        for edge in picked:
            features.add(game, edge.name, ",".join(map(lookup.reference, group)))
        if left := self.left - len(picked):
            decisions.offer(game, EdgesOwed(who=self.who, members=self.members, left=left))


class Unspent(Decision, kw_only=True):
    """The GM may rule that a group hardly fired."""

    kind = "unspent"

    who: str | None = None
    members: list[str]
    was: Ammo

    def group(self, game: Game) -> list[Character]:
        return [game.characters[id] for id in self.members if id in game.characters]

    def live(self, game: Game) -> bool:
        group = self.group(game)
        return bool(group) and game.fight is None and ammo(group) == self.was - 1

    def answer(self, game: Game, choice: str) -> None:
        decisions.close(game, self)
        _set_ammo(game, self.group(game), self.was)


@fight_ended.listen
def _use_ammunition(game: Game, fight: Fight) -> None:
    if fight.serves or game.house(Hook.FREE_AMMUNITION):
        return
    for group in filter(shoots, lookup.alike(everyone(game))):
        standing = any(fighting(fight, c) and not c.out_of_action for c in group)
        if standing and (was := ammo(group)):
            _set_ammo(game, group, Ammo(was - 1))
            decisions.offer(game, Unspent(members=[c.id for c in group], was=was))


def _named(game: Game, who: str | None) -> list[Character]:
    allies = everyone(game)
    if not allies:
        raise Refusal(AllyReason.NO_ALLIES)
    named = lookup.several(game, who) if who else allies
    if other := next((c for c in named if c not in allies), None):
        raise Refusal(AllyReason.NOT_AN_ALLY, name=other.name)
    return named


def _characterize(game: Game, allies: list[Character], word: str | None) -> None:
    for ally in allies:
        of(ally).personality = word or game.chance.die(PERSONALITIES)
    game.tell(Characterized(allies))


def _set_ammo(game: Game, group: list[Character], level: Ammo) -> None:
    for ally in group:
        of(ally).ammo = level
    game.tell(Supplied(group, level))

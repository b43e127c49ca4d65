"""Characters come, go and change their names."""

from rules import bennies, decisions, signals
from rules.characters import lookup
from rules.characters.model import PARTS, Character, Profile, Role
from rules.characters.newcomers import Equip, Newcomers, Renamed, RosterReason, check_free
from rules.combat import joining
from rules.conditions import harm
from rules.events import About, AboutSeveral, Audience, Event
from rules.game import Game
from rules.names import clean, fold
from rules.refusal import Refusal
from rules.table.model import Session
from rules.vehicles.model import berth, seat


class HeroCreated(About, frozen=True):
    pass


class Arrived(AboutSeveral, frozen=True):
    pass


class Removed(AboutSeveral, frozen=True):
    pass


class Playing(About, frozen=True):
    pass


class Presence(AboutSeveral, frozen=True):
    away: bool


class Concealed(AboutSeveral, frozen=True):
    pass


class RosterListed(Event, frozen=True):
    characters: list[Character]


RosterEvent = (
    HeroCreated | Arrived | Removed | Renamed | Playing | Presence | Concealed | RosterListed
)


def create_hero(
    game: Game, name: str, player: int | None = None, equip: Equip | None = None
) -> Character:
    if player not in (None, game.caller.user):
        game.require_gm()
    first = lookup.hero_of(game, player or game.caller.user) is None
    (hero,) = Newcomers(game).add(Profile(name, owner=player or game.caller.user), 1, equip)
    _play(game, hero)
    if first and game.table.open("session", Session).running:
        # The GM has a Benny for each player, however late they sit down.
        game.pool.bennies += bennies.per_hero(game)
    game.tell(HeroCreated(hero))
    # A second hero waits for the next round, or making one would buy a card.
    if first or game.is_gm:
        joining.deal_in(game, [hero])
    return hero


def add_npcs(
    game: Game,
    name: str,
    count: int = 1,
    wild_card: bool = False,
    hidden: bool = False,
    equip: Equip | None = None,
) -> list[Character]:
    return arrive(game, Newcomers(game).npcs(name, count, wild_card, hidden, equip))


def arrive(game: Game, characters: list[Character]) -> list[Character]:
    game.tell(Arrived(characters))
    joining.deal_in(game, characters)
    return characters


def add_allies(
    game: Game,
    name: str,
    count: int = 1,
    wild_card: bool = False,
    leader: str | None = None,
    equip: Equip | None = None,
) -> list[Character]:
    hero = _hero(game, leader)
    profile = Profile(name, Role.ALLY, wild_card, hero.profile.owner, leader=hero.id)
    return arrive(game, Newcomers(game).add(profile, count, equip))


def join(game: Game) -> None:
    """The Join button: a hero named after the person, or their own back from being away."""
    hero = lookup.hero_of(game, game.caller.user)
    if hero is None:
        create_hero(game, game.caller.name).profile.stand_in = True
    elif hero.profile.away:
        set_away(game, None, away=False)
    else:
        raise Refusal(RosterReason.ALREADY_HERE, name=hero.name)


def stand_in(game: Game) -> Character | None:
    """The caller's hero, if it is still only the name that the Join button gave them."""
    hero = lookup.hero_of(game, game.caller.user)
    return hero if hero and hero.profile.stand_in and not hero.sheet.full else None


def check_hero_name(game: Game, name: str) -> None:
    """For the caller's next hero, who may have their stand-in's name."""
    check_free(game, {name}, but=list(filter(None, [stand_in(game)])))


def seat_hero(game: Game, name: str, equip: Equip) -> Character:
    """A new hero, or the stand-in made into one, with its Wounds and its place in a fight."""
    hero = stand_in(game)
    if hero is None:
        return create_hero(game, name, None, equip)
    if name != hero.name:
        rename(game, None, name)
    hero.profile.stand_in, before = False, bennies.starting(hero)
    equip(hero)
    hero.purse.bennies = max(0, hero.purse.bennies + bennies.starting(hero) - before)
    return hero


def rename(game: Game, who: str | None, name: str, npc: bool = False) -> None:
    among = _npcs(game) if npc else None
    members = [lookup.own(game)] if who is None else lookup.Finder(game, among).named(who)
    for member in members:
        game.require_control(member)
    name, group = clean(name), members[0].profile.group
    whole_group = group is not None and fold(group) == fold(who or "")
    old = group if whole_group and group else members[0].name
    names = [
        clean(name + member.name.removeprefix(old)) if member.name.startswith(old) else member.name
        for member in members
    ]
    check_free(game, {name, *names}, but=members, keeps_group=not whole_group)
    for member, new in zip(members, names, strict=True):
        member.profile.name, member.profile.stand_in = new, False
        if whole_group:
            member.profile.group = name
    game.tell_of(members, lambda some: Renamed(some, old, name))


def remove(game: Game, who: str, npc: bool = False) -> None:
    leaving = _named_npcs(game, who) if npc else lookup.several(game, who)
    for character in leaving:
        game.require_control(character)
        if game.fight and game.fight.turn_of(character.id) and not game.is_gm:
            raise Refusal(RosterReason.MID_FIGHT, name=character.name)
    dismiss(game, leaving)
    harm.loosen_grips(game)
    game.tell_of(leaving, Removed)
    joining.close_ranks(game)


def dismiss(game: Game, leaving: list[Character]) -> None:
    for character in leaving:
        signals.leaving(game, character)
    signals.dismissed(game, leaving)
    vehicles = {character.id for character in leaving if character.is_vehicle}
    for rider in game.characters.values() if vehicles else ():
        if berth(rider).vehicle in vehicles:
            seat(rider, None)
    for character in leaving:
        for part in PARTS:
            character.folder.put(f"{part}/{character.id}", None)
    game.roster_changed()


def switch(game: Game, who: str) -> None:
    hero = _hero(game, who)
    _play(game, hero)
    game.tell(Playing(hero))


def assign(game: Game, who: str, player: int) -> None:
    game.require_gm()
    hero = _hero(game, who)
    for character in (hero, *_followers(game, hero)):
        character.profile.owner = player
    _play(game, hero)
    game.tell(Playing(hero))


def set_away(game: Game, who: str | None, away: bool) -> None:
    named = lookup.controlled(game, who)
    party = list(dict.fromkeys(named + [ally for c in named for ally in _followers(game, c)]))
    for character in party:
        character.profile.away = away
    game.tell_of(party, lambda some: Presence(some, away))
    if away:
        joining.close_ranks(game)
    else:
        joining.deal_in(game, party)


def set_hidden(game: Game, who: str, hidden: bool) -> None:
    named = _named_npcs(game, who)
    npcs = [npc for npc in named if npc.hidden != hidden] or named
    for npc in npcs:
        npc.profile.hidden = hidden
    game.tell(Concealed(npcs) if hidden else Arrived(npcs))
    if hidden:
        decisions.take_over(game, npcs)


def set_wild_card(game: Game, characters: list[Character], wild_card: bool) -> None:
    for character in (c for c in characters if c.wild_card != wild_card):
        lookup.no_vehicles([character])
        if character.is_hero:
            raise Refusal(RosterReason.ALWAYS_WILD, name=character.name)
        character.profile.wild_card = wild_card
        character.purse.bennies = bennies.starting(character)
        if wild_card and character.is_npc:
            game.note_scene()


def kind_name(character: Character) -> str:
    """`Thug` for Thug 2, but not for one who has been given a name of their own."""
    group = character.profile.group
    return group if group and character.name.startswith(group) else character.name


def show_all(game: Game) -> None:
    game.require_table()
    game.tell(RosterListed(lookup.visible(game)), Audience.CALLER)


def _hero(game: Game, who: str | None) -> Character:
    hero = lookup.one(game, who)
    game.require_control(hero)
    if not hero.is_hero:
        raise Refusal(RosterReason.NOT_A_HERO, name=hero.name)
    return hero


def _npcs(game: Game) -> list[Character]:
    game.require_gm()
    if npcs := [c for c in game.characters.values() if c.is_npc]:
        return npcs
    raise Refusal(RosterReason.NO_NPCS)


def _named_npcs(game: Game, who: str) -> list[Character]:
    npcs = _npcs(game)
    return npcs if fold(who) in ("all", "everyone") else lookup.several(game, who, npcs)


def _followers(game: Game, hero: Character) -> list[Character]:
    return [c for c in game.characters.values() if c.profile.leader == hero.id]


def _play(game: Game, hero: Character) -> None:
    for other in game.characters.values():
        if other.is_hero and other.profile.owner == hero.profile.owner:
            other.profile.benched = other.id != hero.id

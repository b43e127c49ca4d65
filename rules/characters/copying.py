"""A hero sits down at a second table."""

from enum import auto

from rules import bennies
from rules.catalogue.house import HouseRules
from rules.characters import lookup
from rules.characters.model import Character, Profile, Purse
from rules.characters.newcomers import MAX_CHARACTERS, RosterReason, check_share
from rules.documents import Folder, copied
from rules.events import About, Audience
from rules.game import Game, characters_in
from rules.names import fold
from rules.refusal import Reason, Refusal
from rules.table.links import LinkReason
from rules.table.model import Link, Place, Seats, Session, find_link, link_key, table_folder
from rules.wealth import Wealth


class CopyReason(Reason):
    SAME_TABLE = auto()
    ONLY_HEROES = auto()
    NAME_TAKEN = auto()


class Copied(About, frozen=True):
    channel: int


def copy(game: Game, there: Place, who: str | None = None) -> None:
    """The sheet and permanent injuries go. Wounds and Bennies belong to this game, and stay."""
    hero = lookup.one(game, who)
    game.require_control(hero)
    if not hero.is_hero:
        raise Refusal(CopyReason.ONLY_HEROES)
    table = _table_at(game, there)
    others = characters_in(table)
    if fold(hero.name) in map(fold, lookup.names_of(others)):
        raise Refusal(CopyReason.NAME_TAKEN, name=hero.name)
    if len(others) >= MAX_CHARACTERS:
        raise Refusal(RosterReason.TOO_MANY, limit=MAX_CHARACTERS)
    check_share(game, table, 1)
    # Only a GM there may seat somebody else.
    is_gm_there = table.open("seats", Seats).include(game.caller)
    owner = hero.profile.owner if is_gm_there else game.caller.user
    id = game.new_id()
    table.put(f"profile/{id}", Profile(hero.name, owner=owner))
    twin = Character(table, id, HouseRules(table))
    twin.sheet = copied(hero.sheet)
    twin.status.scar(hero.status.scars)
    twin.purse.bennies = bennies.starting(twin)
    if means := hero.folder.get(f"wealth/{hero.id}", Wealth):
        table.put(f"wealth/{id}", Wealth(means.standing, means.spent))
    first = not any(other.is_hero and other.profile.owner == owner for other in others)
    if first and table.open("session", Session).running:
        table.open("pool", Purse).bennies += bennies.per_hero(game.at(there))
    game.tell(Copied(hero, there.channel), Audience.CALLER)


def _table_at(game: Game, there: Place) -> Folder:
    """It is made if there is none."""
    if not game.caller.sees(there.channel):
        raise Refusal(LinkReason.CANNOT_SEE)
    if found := find_link(game.server, there):
        if found[1].table == game.table_id:
            raise Refusal(CopyReason.SAME_TABLE)
        return game.docs.folder(table_folder(found[1].table))
    link = Link(game.new_id())
    game.server.put(link_key(there.parent or there.channel), link)
    return game.docs.create(table_folder(link.table))

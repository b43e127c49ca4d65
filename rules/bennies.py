"""Bennies: who has them, and who pays."""

from enum import StrEnum, auto

from rules.catalogue.effects import Hook, Stat
from rules.characters import lookup, numbers
from rules.characters.model import Character, Purse
from rules.events import AboutSeveral, Event
from rules.game import Game
from rules.names import fold
from rules.refusal import Reason, Refusal

HERO_BENNIES = 3
NPC_BENNIES = 2
MAX_AT_ONCE = 100


class Use(StrEnum):
    SHAKEN = "shaken"
    CARD = "card"
    POWER_POINTS = "power-points"
    STORY = "story"
    SOAK = "soak"
    REROLL = "reroll"
    CONVICTION = "conviction"
    EDGE = "edge"


class BennyReason(Reason):
    BAD_COUNT = auto()
    EXTRA = auto()
    TOO_FEW = auto()
    NONE_LEFT = auto()
    POOL_TOO_LOW = auto()
    POOL_EMPTY = auto()
    CANNOT_SHARE = auto()


class BennyEvent(Event, frozen=True):
    # None is the GM.
    who: Character | None

    @property
    def secret(self) -> bool:
        return self.who is not None and self.who.hidden


class BenniesChanged(BennyEvent, frozen=True):
    change: int
    now: int


class BennySpent(BennyEvent, frozen=True):
    use: Use
    from_pool: bool
    left: int


class CrowdPaid(AboutSeveral, frozen=True):
    """A Benny each, for too many to list."""


PurseEvent = BenniesChanged | BennySpent | CrowdPaid


def starting(character: Character) -> int:
    if not character.wild_card or (character.is_npc and character.house(Hook.HARD_CHOICES)):
        return 0
    base = HERO_BENNIES if character.is_hero else NPC_BENNIES
    return max(0, base + numbers.total(numbers.raised(character, Stat.BENNIES)))


def per_hero(game: Game) -> int:
    """What each hero adds to the GM's pool."""
    return 0 if game.house(Hook.HARD_CHOICES) else 1


def give(game: Game, who: str, count: int) -> None:
    for character, purse in _purses(game, who, count):
        purse.bennies += count
        game.tell(BenniesChanged(character, count, purse.bennies))


def take(game: Game, who: str, count: int) -> None:
    for character, purse in _purses(game, who, count, taking=True):
        # One empty purse must not stop the GM from taxing the whole party.
        if purse.bennies < count and fold(who) not in lookup.EVERYONE:
            if character is None:
                raise Refusal(BennyReason.POOL_TOO_LOW, count=purse.bennies)
            raise Refusal(BennyReason.TOO_FEW, name=character.name, count=purse.bennies)
        taken = min(count, purse.bennies)
        purse.bennies -= taken
        game.tell(BenniesChanged(character, -taken, purse.bennies))


def share(game: Game, to: str, who: str | None) -> None:
    giver, taker = lookup.one(game, who), lookup.one(game, to)
    game.require_control(giver)
    if not giver.knack(Hook.SHARES_BENNIES) or giver is taker:
        raise Refusal(BennyReason.CANNOT_SHARE, name=giver.name)
    if not giver.purse.bennies:
        raise Refusal(BennyReason.NONE_LEFT, name=giver.name)
    for character, change in ((giver, -1), (taker, 1)):
        character.purse.bennies += change
        game.tell(BenniesChanged(character, change, character.purse.bennies))


def payer(game: Game, who: Character | None) -> Purse | None:
    """A character's own Bennies go first. The GM's pool serves any NPC, Extras too."""
    if who is not None and who.purse.bennies:
        return who.purse
    if (who is None or who.is_npc) and game.pool.bennies:
        return game.pool
    master = game.characters.get(who.profile.leader or "") if who else None
    if who and master and who.sheet.animal and master.knack(Hook.SHARES_WITH_BEASTS):
        return payer(game, master)
    return None


def pay(game: Game, who: Character | None, use: Use) -> None:
    purse = payer(game, who)
    if purse is None:
        if who is None:
            raise Refusal(BennyReason.POOL_EMPTY)
        raise Refusal(BennyReason.NONE_LEFT, name=who.name)
    purse.bennies -= 1
    purse.spent += 1
    game.tell(BennySpent(who, use, purse is game.pool, purse.bennies))
    if who and not who.is_npc and game.house(Hook.HARD_CHOICES):
        game.pool.bennies += 1
        game.tell(BenniesChanged(None, 1, game.pool.bennies))


def _purses(
    game: Game, who: str, count: int, taking: bool = False
) -> list[tuple[Character | None, Purse]]:
    game.require_gm()
    if not 1 <= count <= MAX_AT_ONCE:
        raise Refusal(BennyReason.BAD_COUNT, limit=MAX_AT_ONCE)
    characters, the_gm = lookup.Finder(game).listed(who)
    for character in characters:
        # Common Bond may have given an Extra one.
        if not (character.wild_card or (taking and character.purse.bennies)):
            raise Refusal(BennyReason.EXTRA, name=character.name)
    return [*((c, c.purse) for c in characters), *([(None, game.pool)] if the_gm else [])]

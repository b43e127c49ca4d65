"""Awarding Advances, spending them and taking them back."""

from enum import auto

from rules import decisions
from rules.advances import languages, ledger, limits
from rules.advances.faults import Fault
from rules.advances.ledger import MAX_ADVANCES
from rules.advances.limits import Build
from rules.advances.purchases import Wish, purchase
from rules.characters import features, lookup, sheets
from rules.characters.model import Character
from rules.characters.sheet import Advance, Rank
from rules.conditions.model import DEAD
from rules.decisions import Decision
from rules.events import About, AboutSeveral, Audience, Event
from rules.game import Game
from rules.names import fold
from rules.refusal import Reason, Refusal

YES, NO = "yes", "no"


class AdvanceReason(Reason):
    BAD_COUNT = auto()
    TOO_MANY = auto()
    TOO_FEW_UNSPENT = auto()
    ALREADY_THERE = auto()
    NO_SHEET = auto()
    NONE_UNSPENT = auto()
    NOBODY_UNSPENT = auto()
    NEEDS_TWO = auto()
    NO_HISTORY = auto()
    BROUGHT = auto()
    VEHICLE = auto()


class Awarded(AboutSeveral, frozen=True):
    # Below 0, they were withdrawn.
    count: int
    promoted: bool


class Advanced(AboutSeveral, frozen=True):
    advance: Advance


class TakenBack(AboutSeveral, frozen=True):
    advance: Advance


class Barred(About, frozen=True):
    """A refusal with all of its causes. Nothing has changed."""

    faults: list[Fault]


class Denied(Event, frozen=True):
    who: list[Character]


class HistoryShown(About, frozen=True):
    pass


SpendingEvent = Awarded | Advanced | TakenBack | Barred | Denied | HistoryShown


def award(game: Game, who: str | None = None, count: int = 1) -> None:
    game.require_gm()
    if not 0 < abs(count) <= MAX_ADVANCES:
        raise Refusal(AdvanceReason.BAD_COUNT, limit=MAX_ADVANCES)
    _give(game, dict.fromkeys(_earners(game, who), count))


def promote(game: Game, rank: Rank, who: str | None = None) -> None:
    """Experienced heroes are made as Novices, and then advanced."""
    game.require_gm()
    everyone = _earners(game, who)
    lacking = {c: count for c in everyone if (count := rank.least - ledger.earned(c.sheet)) > 0}
    if not lacking:
        raise Refusal(AdvanceReason.ALREADY_THERE)
    _give(game, lacking)


def _earners(game: Game, who: str | None) -> list[Character]:
    """The dead are passed over, unless they are named or nobody else is left."""
    named = lookup.several(game, who or "everyone")
    living = [c for c in named if not c.status.has(DEAD)]
    return living if living and fold(who or "everyone") == "everyone" else lookup.surviving(named)


def _give(game: Game, counts: dict[Character, int]) -> None:
    alike: dict[tuple[int, int, int, bool], list[Character]] = {}
    for who, count in counts.items():
        sheet = who.sheet
        if who.is_vehicle:
            raise Refusal(AdvanceReason.VEHICLE, name=who.name)
        if ledger.earned(sheet) + count > MAX_ADVANCES:
            raise Refusal(AdvanceReason.TOO_MANY, name=who.name, limit=MAX_ADVANCES)
        if sheet.unspent + count < 0:
            raise Refusal(AdvanceReason.TOO_FEW_UNSPENT, name=who.name, count=sheet.unspent)
        ledger.set_counts(sheet, ledger.spent(sheet), sheet.unspent + count)
        alike.setdefault((count, sheet.advances, sheet.unspent, who.is_npc), []).append(who)
    for (count, total, *_rest), party in alike.items():
        promoted = Rank.after(total) > Rank.after(total - count)
        game.tell(Awarded(party, count, promoted), sheets.audience(party))


def ready(game: Game, party: list[Character]) -> list[Character]:
    """Refuses unless the caller may spend an Advance for each."""
    for who in party:
        game.require_control(who)
        if not who.sheet.full:
            raise Refusal(AdvanceReason.NO_SHEET, name=who.name)
        if not who.sheet.unspent:
            raise Refusal(AdvanceReason.NONE_UNSPENT, name=who.name)
    return party


def weigh(game: Game, who: Character, wish: Wish) -> tuple[Advance, list[Fault]]:
    build = Build.next(game, who)
    advance = purchase(build, wish)
    if advance.cost > who.sheet.unspent:
        raise Refusal(AdvanceReason.NEEDS_TWO, name=who.name)
    return advance, limits.faults(build, advance)


def spend(game: Game, party: list[Character], wish: Wish, anyway: bool = False) -> bool:
    """Whether it was done. What needs the GM's leave goes to them as a question."""
    weighed = {who: weigh(game, who, wish) for who in ready(game, party)}
    for who, (advance, faults) in weighed.items():
        if faults and not anyway:
            game.tell(Barred(who, faults), Audience.CALLER)
            return False
        if (faults or advance.cost > 1) and not game.is_gm:
            _petition(game, party, wish)
            return False
    for who, (advance, faults) in weighed.items():
        advance.allowed = bool(faults)
        with features.bennies_in_step(who):
            ledger.apply(who.sheet, advance)
    for some, advance in _alike({who: advance for who, (advance, _faults) in weighed.items()}):
        game.tell(Advanced(some, advance), sheets.audience(some))
    return True


def take_back(game: Game, who: str | None = None) -> None:
    unspend(game, lookup.controlled(game, who))


def unspend(game: Game, party: list[Character]) -> None:
    undone = {}
    for who in party:
        game.require_control(who)
        if not who.sheet.history:
            raise Refusal(AdvanceReason.NO_HISTORY, name=who.name)
        if who.sheet.history[-1].brought:
            raise Refusal(AdvanceReason.BROUGHT, name=who.name)
        with features.bennies_in_step(who), languages.in_step(game, who):
            undone[who] = ledger.rewind(who.sheet)
    for some, advance in _alike(undone):
        game.tell(TakenBack(some, advance), sheets.audience(some))


def show(game: Game, who: str | None = None) -> None:
    game.tell(HistoryShown(sheets.readable(game, who)), Audience.CALLER)


def _alike(advances: dict[Character, Advance]) -> list[tuple[list[Character], Advance]]:
    found: dict[object, tuple[list[Character], Advance]] = {}
    for who, advance in advances.items():
        key = repr(advance), who.sheet.advances, who.sheet.unspent, who.is_npc
        found.setdefault(key, ([], advance))[0].append(who)
    return list(found.values())


class Petition(Decision, kw_only=True):
    """A player asks to buy off a Major Hindrance, or to break a rule."""

    kind = "advance"

    who: str | None = None
    # How many Advances each had spent.
    members: dict[str, int]
    wish: Wish

    @property
    def fleeting(self) -> bool:
        return False

    def party(self, game: Game) -> list[Character]:
        return [game.characters[id] for id in self.members if id in game.characters]

    def live(self, game: Game) -> bool:
        party = self.party(game)
        if {who.id: ledger.spent(who.sheet) for who in party} != self.members:
            return False
        try:
            return all(weigh(game, who, self.wish) for who in party)
        except Refusal:
            return False

    def answer(self, game: Game, choice: str) -> None:
        decisions.close(game, self)
        if choice == YES:
            spend(game, self.party(game), self.wish, anyway=True)
        else:
            game.tell(Denied(self.party(game)))


def _petition(game: Game, party: list[Character], wish: Wish) -> None:
    members = {who.id: ledger.spent(who.sheet) for who in party}
    for earlier in decisions.standing(game, f"{Petition.kind}."):
        if isinstance(earlier, Petition) and earlier.members == members:
            decisions.close(game, earlier)
    decisions.offer(game, Petition(members=members, wish=wish))

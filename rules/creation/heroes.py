"""A draft is begun, thrown away, or brought to the table as a hero."""

from rules.advances import ledger
from rules.advances.spending import Awarded
from rules.characters import lookup, roster, sheets
from rules.characters.model import Character
from rules.characters.sheet import Rank
from rules.creation import choices, faults, ready
from rules.creation.build import Build
from rules.creation.model import (
    Bookmark,
    CreationReason,
    Draft,
    Outset,
    Step,
    draft_key,
    draft_of,
    outset,
)
from rules.events import About, Audience, Event
from rules.game import Game
from rules.gear.carrying import take_up
from rules.importing.filling import MAX_AMOUNT
from rules.names import fold
from rules.refusal import Refusal

MAX_FUNDS = 1_000_000


class HeroMade(About, frozen=True):
    pass


class ReadyOffered(Event, frozen=True):
    pass


class DraftDropped(Event, frozen=True):
    name: str


class OutsetChanged(Event, frozen=True):
    outset: Outset


CreationEvent = choices.DraftShown | HeroMade | ReadyOffered | DraftDropped | OutsetChanged


def join(game: Game) -> None:
    roster.join(game)
    if roster.stand_in(game):
        offer_ready(game)


def offer_ready(game: Game) -> None:
    game.tell(ReadyOffered(), Audience.CALLER)


def begin(game: Game, name: str | None = None, like: str | None = None) -> None:
    """Carries on with the caller's draft, if they have one."""
    if like:
        _open_at_review(game, ready.draft(game, ready.find(like)))
    elif draft_of(game) is None:
        game.table.put(draft_key(game), Draft(game.caller.name))
    if name is not None:
        choices.name(game, name)
    choices.show(game)


def discard(game: Game) -> None:
    game.tell(DraftDropped(choices.current(game).name), Audience.CALLER)
    game.table.put(draft_key(game), None)


def finish(game: Game) -> None:
    build = Build(game, choices.current(game))
    if found := faults.faults(build):
        raise found[0].refusal()
    game.table.put(draft_key(game), None)
    _seat(game, build)


def take_ready(game: Game, text: str, name: str | None = None) -> None:
    """One that this table's own rules have made illegal opens as a draft, to be mended."""
    draft = ready.draft(game, ready.find(text))
    others = (c for c in lookup.visible(game) if c.profile.owner != game.caller.user)
    taken = fold(draft.name) in map(fold, lookup.names_of(others))
    draft.name = name or (game.caller.name if taken else draft.name)
    build = Build(game, draft)
    if faults.faults(build):
        _open_at_review(game, draft)
        choices.show(game)
    else:
        game.tell(sheets.SheetShown(_seat(game, build)), Audience.CALLER)


def set_outset(game: Game, rank: Rank | None = None, funds: int | None = None) -> None:
    terms = outset(game)
    changing = rank is not None or funds is not None
    if changing:
        game.require_gm()
    if funds is not None and not 1 <= funds <= MAX_FUNDS:
        raise Refusal(CreationReason.BAD_FUNDS, limit=float(MAX_FUNDS))
    terms.rank, terms.funds = terms.rank if rank is None else rank, funds or terms.funds
    game.tell(OutsetChanged(terms), Audience.ALL if changing else Audience.CALLER)


def _open_at_review(game: Game, draft: Draft) -> None:
    if (old := draft_of(game)) and old != Draft(old.name, bookmark=old.bookmark):
        raise Refusal(CreationReason.UNFINISHED, name=old.name)
    draft.bookmark = Bookmark(Step.REVIEW)
    game.table.put(draft_key(game), draft)


def _seat(game: Game, build: Build) -> Character:
    def equip(hero: Character) -> None:
        # A stand-in may have been given these already.
        old = hero.sheet
        hero.sheet = sheet = build.finished_sheet()
        sheet.portrait, sheet.money = old.portrait, min(sheet.money + old.money, MAX_AMOUNT)
        sheet.notes = "\n".join(filter(None, [sheet.notes, old.notes]))
        take_up(sheet.gear, old.gear)
        sheet.gear += old.gear
        ledger.set_counts(sheet, 0, max(ledger.earned(old), build.outset.rank.least))

    hero = roster.seat_hero(game, build.draft.name, equip)
    game.tell(HeroMade(hero))
    if advances := hero.sheet.unspent:
        game.tell(Awarded([hero], advances, promoted=hero.sheet.rank > Rank.NOVICE))
    return hero

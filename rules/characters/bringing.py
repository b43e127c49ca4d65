"""Characters arrive with a sheet: typed on one line, imported, or saved in the bestiary."""

from functools import partial

from rules.characters import bestiary, drafts, lookup, roster
from rules.characters.editing import SheetChanged
from rules.characters.model import Character
from rules.characters.newcomers import Equip, Newcomers, check_count
from rules.characters.sheets import audience
from rules.documents import copied
from rules.game import Game
from rules.gear import armoury
from rules.importing import settle
from rules.importing.draft import Draft
from rules.importing.export import Exact
from rules.names import fold


def create_hero(game: Game, name: str, text: str | None = None, player: int | None = None) -> None:
    draft = drafts.from_line(text) if text else None
    _report(game, roster.create_hero(game, name, player, _equip(game, draft)), draft)


def add_allies(
    game: Game,
    name: str,
    text: str | None = None,
    count: int = 1,
    wild_card: bool | None = None,
    leader: str | None = None,
) -> None:
    draft = drafts.from_line(text) if text else None
    wild_card = _standing(game, name, draft) if wild_card is None else wild_card
    allies = roster.add_allies(game, name, count, wild_card, leader, _equip(game, draft))
    _report(game, allies[0], draft)


def add_npcs(
    game: Game,
    name: str,
    text: str | None = None,
    count: int = 1,
    wild_card: bool | None = None,
    hidden: bool = False,
) -> None:
    """With no sheet given, one of that name in the bestiary serves."""
    game.require_gm()
    draft = drafts.from_line(text) if text else bestiary.draft(game, name)
    wild_card = _standing(game, name, draft) if wild_card is None else wild_card
    name = draft.name if draft and draft.exact else name
    npcs = roster.add_npcs(game, name, count, wild_card, hidden, _equip(game, draft))
    _report(game, npcs[0], draft if text else None)


def import_hero(game: Game, found: list[Draft], name: str | None = None, source: str = "") -> None:
    """Importing again updates the sheet, and keeps Wounds and Bennies.

    A sheet with no name is for the caller's own hero, or else is named after its `source`.
    """
    own = lookup.hero_of(game, game.caller.user)
    chosen = [drafts.pick(found, name)]
    ((name, draft),) = drafts.by_name(chosen, name, own.name if own else source).items()
    known = _by_name([c for c in game.characters.values() if not c.is_npc]).get(fold(name))
    stand_in = roster.stand_in(game)
    if known and known != [stand_in]:
        _update(game, known, draft)
        hero = known[0]
    elif own and isinstance(draft, Exact) and draft.ally is not None:
        equip = _equip(game, draft)
        _report(
            game, roster.add_allies(game, name, 1, bool(draft.wild_card), None, equip)[0], draft
        )
        return
    else:
        dress = partial(settle.replace_sheet, draft=draft, armoury=armoury.stock(game))
        hero = roster.seat_hero(game, name, dress)
    if known or stand_in:
        changed = known or [hero]
        game.tell(SheetChanged(changed), audience(changed))
    _report(game, hero, draft)


def import_npcs(
    game: Game,
    found: list[Draft],
    name: str | None = None,
    count: int = 1,
    wild_card: bool | None = None,
    hidden: bool = False,
    source: str = "",
) -> None:
    """Those already in the scene are updated, and a group is made up to `count`."""
    game.require_gm()
    check_count(count)
    present = _by_name([c for c in game.characters.values() if c.is_npc])
    newcomers = Newcomers(game)
    updated, added, readings = [], [], []
    for own_name, draft in drafts.by_name(found, name, source).items():
        wild = draft.wild_card if wild_card is None else wild_card
        npcs = present.get(fold(own_name), [])
        if npcs:
            if wild is not None:
                roster.set_wild_card(game, npcs, wild)
            _update(game, npcs, draft)
            updated += npcs
            wild = npcs[0].wild_card
        if (lacking := count - len(npcs)) > 0:
            equip = _equip(game, draft)
            npcs = newcomers.npcs(own_name, lacking, bool(wild), hidden, equip, more=bool(npcs))
            added += npcs
        readings.append(drafts.reading(npcs[0], draft))
    if updated:
        game.tell(SheetChanged(updated), audience(updated))
    if added:
        roster.arrive(game, added)
    drafts.report(game, *readings)


def import_to_bestiary(
    game: Game, found: list[Draft], name: str | None = None, source: str = ""
) -> None:
    game.require_gm()
    stock, readings = armoury.stock(game), []
    named = drafts.by_name(found, name, source)
    bestiary.load(game, named)
    for own_name, draft in named.items():
        npc = bestiary.stand_in(game, own_name, bool(draft.wild_card))
        settle.replace_sheet(npc, draft, stock)
        readings.append(drafts.reading(npc, draft))
    bestiary.keep(game, {reading.who.name: reading.who for reading in readings})
    drafts.report(game, *readings)


def _standing(game: Game, name: str, draft: Draft | None) -> bool:
    """Whether they are Wild Cards: as their sheet says, or else as all of their group are."""
    if draft and draft.wild_card is not None:
        return draft.wild_card
    kin = [c for c in lookup.visible(game) if fold(c.profile.group or "") == fold(name)]
    return bool(kin) and all(character.wild_card for character in kin)


def _by_name(characters: list[Character]) -> dict[str, list[Character]]:
    """Stricter than a `Finder`, since a near miss would overwrite the wrong sheet."""
    found: dict[str, list[Character]] = {}
    for character in characters:
        for name in {character.name, roster.kind_name(character)}:
            found.setdefault(fold(name), []).append(character)
    return found


def _equip(game: Game, draft: Draft | None) -> Equip | None:
    if draft is None:
        return None
    return partial(settle.replace_sheet, draft=draft, armoury=armoury.stock(game))


def _update(game: Game, characters: list[Character], draft: Draft) -> None:
    for character in lookup.no_vehicles(characters):
        game.require_control(character)
    first, *others = characters
    settle.replace_sheet(first, draft, armoury.stock(game))
    for other in others:
        other.sheet = copied(first.sheet)


def _report(game: Game, who: Character, draft: Draft | None) -> None:
    if draft:
        drafts.report(game, drafts.reading(who, draft))

"""Makes a draft a character's sheet, so that printed totals hold and later changes move them."""

from collections.abc import Callable
from itertools import combinations

from msgspec import Struct, json
from msgspec.structs import asdict, replace

from rules import bennies, modifiers
from rules.advances import ledger
from rules.ancestries.model import drop_namesakes
from rules.ancestries.stock import published
from rules.catalogue.effects import Stat, Steps
from rules.catalogue.house import HouseRules
from rules.characters import features, numbers
from rules.characters.model import Character, Profile, Role, effects_of, subject
from rules.characters.sheet import Sheet
from rules.documents import Folder, copied
from rules.gear import burden
from rules.gear.armoury import Stock
from rules.gear.carrying import take_up
from rules.gear.model import Item, Location
from rules.importing.draft import Draft
from rules.importing.export import Exact
from rules.importing.gear.naming import is_unsure
from rules.names import fold
from rules.traits import ATTRIBUTES, CORE_SKILLS, TraitDie

_Totals = dict[Stat, int]

# Each is settled before those that are derived from it.
WORKED_OUT: dict[Stat, Callable[[Character], int]] = {
    Stat.SIZE: numbers.size,
    Stat.ARMOR: numbers.armor,
    Stat.TOUGHNESS: numbers.toughness,
    Stat.PARRY: numbers.parry,
    Stat.PACE: lambda who: numbers.total(numbers.pace_parts(who)),
    Stat.RUNNING_DIE: lambda who: numbers.running_die(who).steps,
    Stat.WOUNDS: numbers.max_wounds,
    Stat.BENNIES: bennies.starting,
    Stat.POWER_POINTS: lambda who: numbers.max_power_points(who) or 0,
}
_SINGLE_VALUES = (
    "animal",
    "wild_die",
    "rank",
    "advances",
    "history",
    "money",
    "ancestry",
    "portrait",
    "notes",
    "arcane_skills",
)
_BLANK = Sheet()
# Every way of wearing this many is tried.
_MAX_TRIED = 4


def settle_ahead(drafts: list[Draft]) -> list[Draft]:
    """Does the slow part of making NPCs, which needs no game and so no lock."""
    nothing = Folder("", {})
    house, armoury = HouseRules(nothing), Stock(nothing)
    for draft in (draft for draft in drafts if not draft.exact):
        npc = stand_in(Profile(draft.name, Role.NPC, bool(draft.wild_card)), house)
        _merge(npc, draft, armoury, complete=True)
        draft.settled = stored_sheet(npc)
    return drafts


def stand_in(profile: Profile, house: HouseRules) -> Character:
    """A character who is at no table."""
    scratch = Folder("", {})
    scratch.put("profile/", profile)
    return Character(scratch, "", house)


def stored_sheet(who: Character) -> str | None:
    """As text, a sheet is copied with no decoding."""
    return who.folder.body(f"sheet/{who.id}")


def replace_sheet(who: Character, draft: Draft, armoury: Stock) -> None:
    old = who.sheet
    if draft.exact:
        who.sheet = copied(draft.sheet)
        _keep_awards(old, who.sheet)
        # Somebody who is only being updated keeps the conditions that they have.
        if isinstance(draft, Exact) and not (old.full or who.status.scars):
            who.status.scar(draft.injuries)
        if isinstance(draft, Exact) and not who.is_npc:
            _overlay(who, "wealth", draft.wealth)
            _overlay(who, "ally", None if who.is_hero else draft.ally)
    elif (
        draft.settled and not (old.portrait or old.unspent) and _settles_alike(who, draft, armoury)
    ):
        who.folder.put(f"sheet/{who.id}", draft.settled)
    else:
        who.sheet = Sheet(portrait=old.portrait)
        merge(who, draft, armoury)
        _keep_awards(old, who.sheet)


def _keep_awards(old: Sheet, new: Sheet) -> None:
    """Advances that were awarded here stay, unless the new sheet has spent them."""
    awarded = old.unspent + sum(advance.cost for advance in old.history if not advance.brought)
    used = ledger.spent(new)
    if (left := min(awarded, ledger.earned(old) - used)) > new.unspent:
        ledger.set_counts(new, used, left)


def _overlay(who: Character, part: str, fields: Struct | None) -> None:
    """As JSON, because the modules that own these documents are built on this one."""
    if fields:
        key = f"{part}/{who.id}"
        stored = json.decode(who.folder.body(key) or "{}")
        who.folder.put(key, json.encode(stored | asdict(fields)).decode())


def _settles_alike(who: Character, draft: Draft, armoury: Stock) -> bool:
    """Whether nothing that `settle_ahead` could not know bears on this sheet."""
    return (
        who.is_npc
        and who.wild_card == bool(draft.wild_card)
        and not any(who.house.entry(f.key, f.name) for f in draft.sheet.features)
        and not any(armoury.differs(item.name) for item in draft.sheet.gear)
    )


def merge(who: Character, draft: Draft, armoury: Stock, complete: bool = True) -> None:
    """Adds what the draft has. Unless `complete`, a name-only character stays one."""
    _merge(as_printed(who), draft, armoury, complete)


def _merge(who: Character, draft: Draft, armoury: Stock, complete: bool) -> None:
    new, printed = copied(draft.sheet), dict(draft.printed)
    if Stat.RUNNING_DIE in printed:
        printed[Stat.RUNNING_DIE] = TraitDie(printed[Stat.RUNNING_DIE]).steps
    if complete and not who.sheet.full:
        printed = _fill_in(who) | printed
    if new.ancestry and (ancestry := published(new.ancestry)):
        drop_namesakes(new, ancestry)
    brought = [armoury.fill(item) for item in new.gear]
    _add(who.sheet, new, brought, says_what_is_ready=draft.traits_are_totals)
    if Stat.SIZE in printed:
        _hold(who, {Stat.SIZE: printed[Stat.SIZE]})
    if who.sheet.full and (new.gear or new.features):
        guessed = [item for item, bare in zip(brought, new.gear, strict=True) if not bare.armor]
        _fit_armor(who, brought, guessed, printed)
        parrying = [item for item in brought if item.shield or (item.weapon and item.weapon.parry)]
        _fit(who, Stat.PARRY, parrying, printed)
    for trait, die in new.traits.items():
        if die.plus or draft.traits_are_totals:
            held = _held(who, trait, die, draft.traits_are_totals)
            who.sheet.traits[trait] = replace(die, held=held)
    _hold(who, printed)
    if Stat.ARMOR in printed:
        _list_armor_left_out(draft, printed[Stat.ARMOR])


def _list_armor_left_out(draft: Draft, total: int) -> None:
    """Printed totals are final, so they cancel an Armor ability that they have no room for."""
    values = (f.value or 0 for f in draft.sheet.features if f.key == "armor")
    pieces = [f"Armor +{value}" for value in values if value > total]
    draft.unread += [piece for piece in pieces if piece not in draft.unread]


def as_printed(who: Character) -> Character:
    """A twin that shares the sheet, but has no Wounds, conditions or Encumbrance."""
    twin = stand_in(who.profile, who.house.without_settings())
    twin.sheet = who.sheet
    return twin


def _fill_in(who: Character) -> _Totals:
    """Makes a full sheet of a name-only one, and gives the numbers that it had been told."""
    sheet = who.sheet
    told = {stat: WORKED_OUT[stat](who) for stat in WORKED_OUT if stat in sheet.adjust}
    defaults = dict.fromkeys(ATTRIBUTES, TraitDie(6))
    # A stat block lists every skill that the creature has.
    defaults |= dict.fromkeys(() if who.is_npc else CORE_SKILLS, TraitDie(4))
    sheet.full, sheet.adjust, sheet.traits = True, {}, defaults | sheet.traits
    return told


def _add(sheet: Sheet, new: Sheet, brought: list[Item], says_what_is_ready: bool) -> None:
    sheet.traits |= new.traits
    sheet.own_skills |= new.own_skills
    sheet.specializations |= new.specializations
    for feature in new.features:
        features.put(sheet, feature)
    names = {fold(item.name) for item in brought} if sheet.gear else ()
    kept = [item for item in sheet.gear if fold(item.name) not in names]
    if not says_what_is_ready and all(item.ready for item in brought):
        take_up(kept, brought)
        for item in brought:
            if (item.armor or item.shield) and is_unsure(item.notes):
                item.ready = False
    sheet.gear = kept + brought
    sheet.powers = list({fold(power): power for power in (*sheet.powers, *new.powers)}.values())
    for field in _SINGLE_VALUES:
        if (value := getattr(new, field)) != getattr(_BLANK, field):
            setattr(sheet, field, value)


def _fit_armor(who: Character, brought: list[Item], guessed: list[Item], printed: _Totals) -> None:
    """`guessed` are bare names, whose Armor is the armoury's and not the author's."""
    suits = [item for item in brought if burden.covers(item, Location.TORSO)]
    # A total with no parentheses may simply have left the armor out.
    if Stat.TOUGHNESS in printed and Stat.ARMOR not in printed:
        over = printed[Stat.TOUGHNESS] - numbers.total(numbers.toughness_parts(who))
        if over == 0 or (suits and over * 2 < numbers.armor(who)):
            printed[Stat.ARMOR] = 0
    gap = _fit(who, Stat.ARMOR, suits, printed)
    if gap and len(suits) == 1 and suits[0] in guessed and (armor := suits[0].armor):
        armor.value = max(0, armor.value + gap)


def _fit(who: Character, stat: Stat, items: list[Item], printed: _Totals) -> int:
    """Readies or stows the fewest items that explain a printed total. Gives the gap that is left.

    Otherwise, a shield that the total already holds would count again when it was raised.
    """
    if stat not in printed or not items:
        return 0
    who.sheet.adjust.pop(stat, None)
    gap = printed[stat] - WORKED_OUT[stat](who)
    items = items[:_MAX_TRIED] if gap else []
    for some in (some for size in range(len(items)) for some in combinations(items, size + 1)):
        _flip(some)
        if WORKED_OUT[stat](who) == printed[stat]:
            return 0
        _flip(some)
    return gap


def _flip(items: tuple[Item, ...]) -> None:
    for item in items:
        item.ready = not item.ready


def _held(who: Character, trait: str, die: TraitDie, is_total: bool) -> int:
    """`Notice d8+2` beside Alertness holds the Edge. `Notice d8` does not."""
    bonus = modifiers.standing_bonus(who, trait)
    if die.sides == 12:
        steps = sum(step.value for _, step in effects_of(who.features(), Steps, {subject(trait)}))
        bonus += steps if die.plus >= steps else 0
    holds = is_total or (die.plus * bonus > 0 and abs(die.plus) >= abs(bonus))
    return bonus if holds else 0


def _hold(who: Character, printed: _Totals) -> None:
    """Records what lies between each printed total and what the sheet works out to."""
    sheet = who.sheet
    for stat, worked_out in WORKED_OUT.items():
        if stat not in printed:
            continue
        sheet.work_out(stat)
        gap = printed[stat] - worked_out(who)
        if stat is Stat.PACE and gap > 0:
            # Or taking the armor off would make them faster than anybody.
            sheet.spared = min(gap, burden.shortfall(who))
            gap -= sheet.spared
        # With no sheet, even a gap of 0 says that the number is known.
        if gap or not sheet.full:
            sheet.adjust[stat] = gap

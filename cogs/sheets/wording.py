from collections.abc import Iterable
from typing import assert_never

from bot.i18n import N_, _, ngettext
from bot.messages import File
from cogs.catalogue import summaries
from cogs.characters.wording import summary
from cogs.gear.wording import item_text
from cogs.parts import Part, channels, people, small
from cogs.sheets import files
from cogs.sheets.brief import is_note, not_understood, totals, totals_read, trait_text
from cogs.sheets.panel import sheet_panels
from cogs.terms import feature_label, rank_name, trait_name
from cogs.text import bold, captioned, clip, listed, plain
from rules import allies, wealth
from rules.catalogue.effects import Raises, Stat
from rules.catalogue.entry import key_of
from rules.characters import requirements, roster
from rules.characters.bestiary import (
    BestiaryEvent,
    BestiaryReason,
    Forgotten,
    Kept,
    SavedShown,
    Searched,
)
from rules.characters.copying import Copied, CopyReason
from rules.characters.drafts import DraftReason, Reading, SheetsRead
from rules.characters.editing import EditReason, SheetChanged, slips
from rules.characters.features import FeatureAdded, FeatureDropped, FeatureEvent, FeatureReason
from rules.characters.model import Character
from rules.characters.requirements import Need
from rules.characters.sheet import Feature
from rules.characters.sheets import Exported, PartyShown, SheetEvent, SheetReason, SheetShown
from rules.game import Game
from rules.importing import export
from rules.refusal import Reason
from rules.traits import TRAITS

Described = SheetEvent | SheetsRead | SheetChanged | Copied | FeatureEvent | BestiaryEvent

REASONS: dict[Reason, str] = {
    FeatureReason.UNKNOWN: N_(
        "I know no Edge, Hindrance or ability called {text}. `as_written:True` keeps it as a note."
    ),
    FeatureReason.ALREADY_HAS: N_("{name} already has {entry}."),
    FeatureReason.LACKS: N_("{name} has nothing called {text} to take off."),
    FeatureReason.CLASH: N_("{entry} cannot go with {other}. `/character drop` takes that off."),
    FeatureReason.NEEDS_A_NUMBER: N_("{entry} needs its number after it, such as +2."),
    FeatureReason.TOO_MANY: N_("A sheet has room for {limit} features. Take some off first."),
    SheetReason.GM_ONLY: N_("Only the GM can see an NPC's sheet."),
    DraftReason.NOTHING_READ: N_(
        "I could not read {text}. Write it like `Agility d8; Skills: Fighting d10; Parry 7`."
    ),
    DraftReason.NO_NAME: N_("The stat block has no name. Put one above it, or give `name:`."),
    DraftReason.SEVERAL: N_("That holds several characters: {names}. Pick one with `name:`."),
    DraftReason.TOO_LONG: N_("That is over {limit} characters. Use a file instead."),
    EditReason.BAD_VALUE: N_(
        "I cannot set {stat} to {value}. Pick from the list of `stat:`, and give a die for a "
        "Trait, yes or no for Wild Card, or a name for Rank."
    ),
    EditReason.BAD_DIE: N_("I cannot set {stat} to {value}. Give a die, such as `d8` or `d12+1`."),
    EditReason.BAD_NUMBER: N_(
        "I cannot set {stat} to {value}. Give the number itself, such as `8`."
    ),
    EditReason.BAD_LINK: N_(
        "I cannot set {stat} to {value}. Give an image's `https://` link, or `none`."
    ),
    EditReason.TOO_FULL: N_("A sheet has room for {limit} of each kind of thing."),
    CopyReason.SAME_TABLE: N_("That channel plays at this table, so the hero is already there."),
    CopyReason.ONLY_HEROES: N_("Only heroes are copied. Use `/character export` for others."),
    CopyReason.NAME_TAKEN: N_(
        "That table already has a {name}. To update yours, `/character export` here and "
        "`/character import` there."
    ),
    BestiaryReason.UNKNOWN: N_("The bestiary has nothing called {text}."),
    BestiaryReason.FULL: N_("The bestiary has room for {limit} NPCs. Remove some first."),
    **files.REASONS,
}
_NAMED = 8
_LEFT_BEHIND = N_(
    "Wounds, Fatigue, Bennies, conditions and arcane devices stay here. "
    "Permanent injuries go along."
)


def describe(game: Game, event: Described) -> Part | str:
    match event:
        case SheetsRead([reading]):
            return Part("\n".join(_remarks(reading)), panels=sheet_panels(game, reading.who))
        case SheetsRead():
            return "\n".join(_in_brief(game, reading) for reading in event.readings)
        case SheetChanged():
            text = _("Sheet changed: {who}").format(who=people(event.who))
            stat, rest = _(event.stat), event.text.removeprefix(event.stat)
            change = captioned(stat, rest[2:]) if rest.startswith(": ") else stat + rest
            return f"{text} · {plain(clip(change, 300))}" if change else text
        case SheetShown() | SavedShown():
            return Part(panels=sheet_panels(game, event.who))
        case Exported(who):
            data = _exported(who)
            text = _("{who}, ready to import anywhere.").format(who=bold(who.name))
            text += "\n" + small(_(_LEFT_BEHIND))
            return Part(text, file=File(f"{key_of(who.name) or 'sheet'}.json", data))
        case Copied():
            text = _("{who} now also sits at the table in {channel}.")
            text = text.format(who=bold(event.who.name), channel=channels([event.channel]))
            return f"{text}\n{small(_(_LEFT_BEHIND))}"
        case PartyShown():
            return "\n".join(_at_a_glance(game, hero) for hero in event.heroes)
        case FeatureAdded():
            return _added(event)
        case FeatureDropped():
            text = _("{who}: {entry} taken off.")
            return text.format(who=people(event.who), entry=plain(_dropped(event.what)))
        case Kept():
            return _kept(event)
        case Forgotten():
            return _("{name} is gone from the bestiary.").format(name=bold(event.name))
        case Searched(total=0):
            return _("The bestiary is empty. `/bestiary import` and `/bestiary save` fill it.")
        case Searched():
            text = _("{shown} of {count} in the bestiary")
            text = text.format(shown=len(event.names), count=event.total)
            return "\n".join([listed(map(plain, event.names)), small(text)]).strip()
        case _:
            assert_never(event)


def _remarks(reading: Reading) -> list[str]:
    """Whatever the bot assumed, changed or could not use."""
    draft, lines = reading.draft, []
    if reading.assumed:
        names = listed(map(trait_name, reading.assumed))
        lines.append(_("Left out, so d6: {names}").format(names=names))
    older = [f"{plain(old)} → {plain(_(new))}" for old, new in draft.converted]
    older += [_("{statistic} (dropped)").format(statistic=plain(old)) for old in draft.dropped]
    if older:
        lines.append(_("From the edition before: {names}").format(names=listed(older)))
    if names := listed(plain(f.name) for f in draft.sheet.features if is_note(reading.who, f)):
        lines.append(_("Kept as notes: {names}").format(names=names))
    for name, like in slips(draft, [trait.name for trait in TRAITS.values()]).items():
        text = _("{name} is taken as a home-made skill. Did you mean {names}?")
        lines.append(text.format(name=bold(name), names=listed(bold(_(each)) for each in like)))
    return lines + not_understood(draft.unread)


def _in_brief(game: Game, reading: Reading) -> str:
    who = reading.who
    facts = [bold(roster.kind_name(who)), *[_("Wild Card")] * who.wild_card]
    facts += totals_read(game, who, reading.draft.printed)
    return "\n".join([" · ".join(facts), *map(small, _remarks(reading))])


def _at_a_glance(game: Game, hero: Character) -> str:
    notes = totals(game, hero)
    if "notice" in hero.sheet.traits:
        notes.append(trait_text(hero, "notice"))
    return "\n".join([summary(hero), *([small(" · ".join(notes))] if notes else [])])


def _kept(event: Kept) -> str:
    def some(names: list[str]) -> str:
        return listed([*map(bold, names[:_NAMED]), *["…"] * (len(names) > _NAMED)])

    count = len(event.names)
    text = ngettext(
        "{names} is in the bestiary, for `/npc add`.",
        "{count} NPCs are in the bestiary, for `/npc add`: {names}",
        count,
    ).format(count=count, names=some(event.names))
    replaced = _("In place of the old: {names}").format(names=some(event.replaced))
    return f"{text}\n{small(replaced)}" if event.replaced else text


def _exported(who: Character) -> bytes:
    money, ally = wealth.of(who), allies.of(who)
    means = export.Means(money.standing, money.spent) if money.standing or money.spent else None
    service = None if who.is_hero or who.is_npc else export.Service(ally.personality, ally.ammo)
    return export.write(who.name, who.wild_card, who.sheet, means, service, who.status.scars)


def _dropped(what: Feature | str) -> str:
    if isinstance(what, Feature):
        return feature_label(what)
    return trait_name(what) if what in TRAITS else what


def _added(event: FeatureAdded) -> str:
    facts = {"who": people(event.who), "entry": plain(feature_label(event.feature))}
    if event.weapons:
        text = ngettext("{who} gets {item}", "{who} each get {item}", len(event.who))
        return text.format(item=listed(map(item_text, event.weapons)), **facts)
    if event.entry is None:
        text = _("{who}: {entry} is kept as a note. A GM can give it effects with `/homebrew add`.")
        return text.format(**facts)
    lines = [_("{who}: {entry} added.").format(**facts)]
    if gist := summaries.summary(event.entry):
        lines.append(small(gist))
    if event.unmet:
        lines.append(small(_("It normally requires {what}.").format(what=lacking(event.unmet))))
    effects = event.entry.effects
    if event.who[0].is_hero and any(
        isinstance(e, Raises) and e.stat is Stat.BENNIES for e in effects
    ):
        lines.append(small(_("It counts from the next `/session start`.")))
    if not event.feature.detail and any("$" in effect.on for effect in effects):
        lines.append(small(_("It needs its subject in parentheses to do anything.")))
    return "\n".join(lines)


def lacking(unmet: Iterable[str]) -> str:
    return listed(_(" or ").join(map(_need, requirements.needs(text))) for text in unmet)


def _need(need: Need) -> str:
    if need.entry:
        return _(need.entry.name)
    if need.rank is not None:
        return rank_name(need.rank)
    if need.trait == requirements.ARCANE:
        return (
            _("an arcane skill of {die}").format(die=need.die)
            if need.die
            else _("Arcane Background")
        )
    return _("Wild Card") if need.wild_card else f"{trait_name(need.trait)} {need.die}"

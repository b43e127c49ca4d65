"""Forms for pasting a stat block, and for editing a sheet."""

from enum import StrEnum, auto

from bot.i18n import N_, _
from bot.messages import FIELD_LIMIT, Field, Form
from cogs.ids import Verb
from cogs.parts import Part
from cogs.terms import feature_label, specialized_name
from cogs.text import clip, listed
from rules.catalogue.entry import Kind
from rules.characters import bringing, drafts, editing, features, lookup
from rules.characters.model import Character
from rules.characters.newcomers import check_count
from rules.decisions import DecisionReason
from rules.events import Audience, Event
from rules.game import Game
from rules.importing.draft import Draft, ImportReason
from rules.importing.files import read_file
from rules.names import MAX_NAME
from rules.refusal import Reason, Refusal
from rules.traits import ATTRIBUTES

_TITLE_LIMIT = 45
_FLAGS = {"1": True, "0": False}
# After a character's id in a form's, this means the rest of their group too.
_WHOLE_GROUP = "+"
# What the stat-block reader calls the edit form's fields.
_LABELS = ("Attributes", "Skills", "Edges", "Hindrances", "Powers")


class Paste(StrEnum):
    HERO = auto()
    NPC = auto()
    BESTIARY = auto()


class FormReason(Reason):
    TOO_FULL = auto()


class FormWanted(Event, frozen=True):
    form: Form


Described = FormWanted
REASONS: dict[Reason, str] = {
    FormReason.TOO_FULL: N_(
        "{name}'s sheet is too long for a form. Change it with `sheet:` or `/character drop`."
    ),
}


def describe(game: Game, event: FormWanted) -> Part:
    return Part(form=event.form)


def ask_for_paste(
    game: Game,
    into: Paste,
    name: str | None,
    count: int = 1,
    wild_card: bool | None = None,
    hidden: bool = False,
) -> None:
    """Whatever can be refused is refused now, before anybody has pasted anything."""
    # A form cannot say that the seat was taken, so that waits until it is sent.
    if into is not Paste.HERO and not game.seats.empty:
        game.require_gm()
    check_count(count)
    options = f"{count},{'' if wild_card is None else int(wild_card)},{int(hidden)}"
    fields = (
        Field(_("Stat block"), hint=_("Paste one or several, as printed"), required=True),
        Field(_("Name, if not the one in the text"), clip(name or "", MAX_NAME), long=False),
    )
    _open(game, Form(_("Paste a stat block"), Verb.PASTE.of(into, options), fields))


def take_paste(game: Game, into: str, options: str, typed: list[str]) -> None:
    count, wild_card, hidden, *_rest = *options.split(","), "", ""
    text, name, *_rest = *typed, "", ""
    found, chosen = _drafts(text), name.strip() or None
    if into == Paste.HERO:
        bringing.import_hero(game, found, chosen)
    elif into == Paste.BESTIARY:
        bringing.import_to_bestiary(game, found, chosen)
    elif count.isdecimal():
        bringing.import_npcs(game, found, chosen, int(count), _FLAGS.get(wild_card), hidden == "1")
    else:
        raise Refusal(DecisionReason.STALE)


def ask_for_edit(game: Game, who: str | None) -> None:
    first, *group = [lookup.own(game)] if who is None else lookup.Finder(game).named(who)
    if not game.seats.empty:
        game.require_control(first)
    fields = _fields(game, first)
    typed = [field.text for field in fields]
    if max(map(len, typed)) > FIELD_LIMIT or len(_as_block(typed)) > drafts.MAX_LINE:
        raise Refusal(FormReason.TOO_FULL, name=first.name)
    title, id = (first.profile.group, first.id + _WHOLE_GROUP) if group else (first.name, first.id)
    _open(game, Form(clip(title or first.name, _TITLE_LIMIT), Verb.EDIT.of(id), fields))


def take_edit(game: Game, subject: str, typed: list[str]) -> None:
    everyone = lookup.visible(game)
    characters = [c for c in everyone if c.id == subject.removesuffix(_WHOLE_GROUP)]
    if not characters:
        raise Refusal(DecisionReason.STALE)
    if subject.endswith(_WHOLE_GROUP) and (group := characters[0].profile.group):
        characters = [c for c in everyone if c.profile.group == group]
    editing.rewrite(game, characters, _as_block(typed))


def _open(game: Game, form: Form) -> None:
    game.tell(FormWanted(form), Audience.CALLER)


def _drafts(text: str) -> list[Draft]:
    try:
        return read_file(text.encode(errors="replace"))
    except Refusal as refusal:
        if refusal.reason is not ImportReason.NOT_A_CHARACTER or text.lstrip().startswith("{"):
            raise
    # Part of a sheet is welcome too.
    return [drafts.from_line(text)]


def _fields(game: Game, who: Character) -> tuple[Field, ...]:
    sheet = who.sheet

    def dice(attributes: bool) -> str:
        return listed(
            f"{specialized_name(key, who)} {die}" + " (A)" * (key == "smarts" and sheet.animal)
            for key, die in sheet.traits.items()
            if (key in ATTRIBUTES) is attributes
        )

    def having(kind: Kind) -> str:
        return listed(feature_label(f) for f in sheet.features if features.kind_of(game, f) is kind)

    return (
        Field(_("Attributes"), dice(True), _("Agility d8, Smarts d6, Spirit d6, Vigor d8")),
        Field(_("Skills"), dice(False), _("Fighting d8, Notice d6")),
        Field(_("Edges"), having(Kind.EDGE), _("Quick, Luck")),
        Field(_("Hindrances"), having(Kind.HINDRANCE), _("Loyal, Wanted (Minor)")),
        Field(_("Powers"), listed(sheet.powers), _("Bolt, Healing")),
    )


def _as_block(typed: list[str]) -> str:
    lists = (", ".join(filter(None, map(str.strip, text.splitlines()))) for text in typed)
    return "\n".join(
        f"{label}: {text}" for label, text in zip(_LABELS, lists, strict=False) if text
    )

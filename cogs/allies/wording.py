from typing import assert_never

from bot.i18n import N_, _, ngettext
from bot.messages import Button, Menu
from cogs.catalogue.summaries import summary
from cogs.ids import Verb
from cogs.offers import NAME_ON_BUTTON, offer
from cogs.parts import Part, people, small
from cogs.text import bold, captioned, clip, listed, plain
from rules import allies
from rules.allies import (
    AlliesListed,
    AllyEvent,
    AllyReason,
    Ammo,
    Characterized,
    EdgesOwed,
    HandedOver,
    Supplied,
    Unspent,
)
from rules.characters import lookup
from rules.characters.model import Character
from rules.conditions.model import DEAD
from rules.game import Game
from rules.refusal import Reason

Described = AllyEvent

REASONS: dict[Reason, str] = {
    AllyReason.NO_ALLIES: N_(
        "There are no allies here. `/ally add` or `/character ally` adds some."
    ),
    AllyReason.NOT_AN_ALLY: N_("{name} is not an ally. `/ally list` shows who is."),
    AllyReason.OUT_OF_AMMUNITION: N_(
        "{name} is Out of ammunition. The GM resupplies them with `/ally ammo`."
    ),
    AllyReason.WILD_CARD: N_("{name} is a Wild Card, and counts their own shots."),
}
LEVELS = {
    Ammo.VERY_HIGH: N_("Very High"),
    Ammo.HIGH: N_("High"),
    Ammo.LOW: N_("Low"),
    Ammo.OUT: N_("Out"),
}
# By the roll of a d20.
PERSONALITIES = (
    *(N_("Disloyal"), N_("Cruel"), N_("Old"), N_("Happy"), N_("Experienced")),
    *(N_("Gung Ho"), N_("Lazy"), N_("Sneaky"), N_("Bright"), N_("Young")),
    *(N_("Crude"), N_("Agile"), N_("Observant"), N_("Clueless"), N_("Mysterious")),
    *(N_("Creative"), N_("Artistic"), N_("Fearless"), N_("Cowardly"), N_("Heroic")),
)


def describe(game: Game, event: AllyEvent) -> str:
    match event:
        case Characterized(who):
            return "🎭 " + " · ".join(captioned(bold(c.name), plain(personality(c))) for c in who)
        case Supplied(who, ammo):
            text = _("🎒 Ammunition for {who}: **{level}**")
            return text.format(who=bold(_title(who)), level=_(LEVELS[ammo]))
        case HandedOver(who, to):
            return _("{hero} now leads {who}.").format(hero=bold(to.name), who=people(who))
        case AlliesListed(everyone):
            return "\n".join(_group(game, group) for group in lookup.alike(everyone))
        case _:
            assert_never(event)


def personality(who: Character) -> str:
    """Not escaped, and empty if they have none."""
    found = allies.of(who).personality
    return _(PERSONALITIES[found - 1]) if isinstance(found, int) else found or ""


def _title(group: list[Character]) -> str:
    return (group[0].profile.group if len(group) > 1 else None) or group[0].name


def _group(game: Game, group: list[Character]) -> str:
    notes = [bold(_title(group)) + f" ×{len(group)}" * (len(group) > 1)]
    if dead := sum(c.status.has(DEAD) for c in group):
        notes.append(ngettext("{count} dead", "{count} dead", dead).format(count=dead))
    if down := sum(c.incapacitated and not c.status.has(DEAD) for c in group):
        text = ngettext("{count} Incapacitated", "{count} Incapacitated", down)
        notes.append(text.format(count=down))
    leaders = dict.fromkeys(game.characters.get(c.profile.leader or "") for c in group)
    if names := [plain(leader.name) for leader in leaders if leader]:
        notes.append(_("with {who}").format(who=listed(names)))
    if allies.shoots(group):
        notes.append(_("ammunition {level}").format(level=_(LEVELS[allies.ammo(group)])))
    known = [captioned(plain(c.name), plain(word)) for c in group if (word := personality(c))]
    return "\n".join([" · ".join(notes), *[small(" · ".join(known))] * bool(known)])


@offer.register
def _unspent(unspent: Unspent, game: Game) -> Part:
    label = _("Hardly fired: {who}").format(who=clip(_title(unspent.group(game)), NAME_ON_BUTTON))
    return Part(controls=[Button(label, Verb.ANSWER.of(unspent.id))])


@offer.register
def _edges_owed(owed: EdgesOwed, game: Game) -> Part:
    edges = owed.options(game)[:25]
    options = tuple((_(edge.name), edge.key) for edge in edges)
    notes = tuple(clip(summary(edge), 100) for edge in edges)
    prompt = _("Choose two Combat Edges…") if owed.left > 1 else _("Choose one more Combat Edge…")
    return Part(controls=[Menu(prompt, Verb.ANSWER.of(owed.id), options, owed.left, notes)])

from typing import assert_never

from discord import ButtonStyle

from bot.i18n import N_, _
from bot.messages import Button
from cogs.ids import Verb
from cogs.parts import Part, channels, mention, small
from cogs.text import bold, captioned, listed, plain
from rules.game import Game, SeatTaken
from rules.refusal import Reason
from rules.table import links
from rules.table.counters import CounterChanged, CounterEvent, CounterReason, CountersListed
from rules.table.links import (
    GMsChanged,
    Linked,
    LinkEvent,
    LinkReason,
    ServerWide,
    TableShown,
    Unlinked,
)
from rules.table.model import Seats
from rules.table.room import RoomReason
from rules.table.sessions import (
    BenniesListed,
    SessionEnded,
    SessionEvent,
    SessionReason,
    SessionStarted,
    Standing,
)

Described = SeatTaken | LinkEvent | SessionEvent | CounterEvent
_OFFERED = 5

REASONS: dict[Reason, str] = {
    RoomReason.FULL: N_(
        "This server has used its {limit} MB. Play can go on, but to add more, remove some"
        " characters, NPCs or saved things first."
    ),
    RoomReason.TOO_MANY_TABLES: N_(
        "A server can have {limit} tables. Play at one of them, with `/table link`."
    ),
    RoomReason.TOO_MANY_SCENES: N_(
        "A server can have NPCs in {limit} scenes. Clear an old one with `/npc remove who:all`."
    ),
    LinkReason.LINK_WHAT: N_("Give either `scope:` for the whole server, or `channel:` for one."),
    LinkReason.ALREADY_LINKED: N_("That channel already plays at this table."),
    LinkReason.ALREADY_SERVER_WIDE: N_("This table already serves the whole server."),
    LinkReason.OTHER_SERVER_WIDE: N_(
        "Another table serves the whole server. Its GM can use `/table unlink scope:server`."
    ),
    LinkReason.NOT_SERVER_WIDE: N_("This table does not serve the whole server."),
    LinkReason.CANNOT_SEE: N_(
        "You can only link a channel that you can see. Link a private thread from inside it."
    ),
    LinkReason.NOT_GM_THERE: N_("Only that table's GM can link a channel to it. Ask them."),
    LinkReason.NAME_CLASH: N_("Both tables have {names}. Rename or remove one, then link again."),
    LinkReason.ONLY_CHANNEL: N_("This channel already has its table to itself."),
    LinkReason.MID_FIGHT: N_(
        "End the fight here, or in a thread of this table, first: `/combat end`."
    ),
    LinkReason.LAST_GM: N_("A table needs a GM. Name the next one with `add:`."),
    LinkReason.NOT_A_GM: N_("They are not named as a GM here. `/table show` says who is."),
    LinkReason.TOO_MANY_GMS: N_("A table can name {limit} GMs. Use a role for more."),
    LinkReason.NAME_A_GM: N_("Say what to change, with `add:`, `remove:` or `role:`."),
    SessionReason.NOT_RUNNING: N_("No session is running. `/session start` begins one."),
    CounterReason.UNKNOWN: N_("There is no counter called {text}. `/counter set` starts one."),
    CounterReason.TOO_MANY: N_("A table can have {limit} counters. Remove one first."),
    CounterReason.TOO_LARGE: N_("A counter goes from −{limit} to {limit}."),
}


def describe(game: Game, event: Described) -> Part | str:
    match event:
        case SeatTaken():
            return _("{player} is now this table's GM.").format(player=mention(event.user))
        case GMsChanged():
            return _gms(event.seats)
        case Linked():
            text = _("This channel and {channel} now play at one table.")
            lines = [text.format(channel=channels([event.channel]))]
            if event.moved:
                lines.append(_("Moved to it: {who}").format(who=listed(map(bold, event.moved))))
            return "\n".join(lines)
        case ServerWide(on=True):
            return _("This table now serves every channel of the server that has none.")
        case ServerWide():
            return _("This table no longer serves the whole server.")
        case Unlinked():
            return _("This channel now has a table of its own. The heroes stay at the old one.")
        case TableShown():
            where = [channels(event.channels), _("every channel with no table") * event.server_wide]
            text = _("Plays in: {channels}").format(channels=listed(filter(None, where)))
            return f"{_gms(game.seats)}\n{text}"
        case SessionStarted():
            hint = small(_("No character yet? Press Join, then pick a ready hero or build one."))
            join = Button(_("Join"), Verb.JOIN.of(), ButtonStyle.success)
            return Part(
                "\n".join([_("### The session begins"), _bennies(event.standing), hint]), [join]
            )
        case SessionEnded():
            return _("The session is over. Unspent Bennies are lost, and all else is kept.")
        case BenniesListed():
            return "\n".join(map(_bennies, event.tables))
        case CounterChanged():
            return _counter(event)
        case CountersListed():
            return _counters(event.values) or _("No counters yet. `/counter add` starts one.")
        case _:
            assert_never(event)


def offer_links(game: Game) -> list[Part]:
    """For a channel with no table: the tables nearby."""
    nearby = [seen[0] for seen in links.visible_tables(game).values() if seen]
    nearby = [id for id in nearby if id not in (game.place.channel, game.place.parent)][:_OFFERED]
    if not nearby:
        return []
    places = listed(f"{number}. {channels([id])}" for number, id in enumerate(nearby, 1))
    text = _("Meant to play at another channel's table? Its GM can link this one to it: {channels}")
    buttons = [
        Button(_("Link to table {number}").format(number=number), Verb.LINK.of(id))
        for number, id in enumerate(nearby, 1)
    ]
    return [Part(text.format(channels=places), buttons)]


def _gms(seats: Seats) -> str:
    if seats.empty:
        return _("This table has no GM yet. The first to use a GM's command takes the seat.")
    if seats.vacated:
        return _("This table's GM has left. Anybody with Manage Server can name one: `/table gm`.")
    names = [*map(mention, seats.users), *([f"<@&{seats.role}>"] if seats.role else [])]
    return _("GM: {people}").format(people=listed(names))


def _bennies(table: Standing) -> str:
    lines = [channels(table.channels[:5])] if table.channels else []
    for character in table.characters:
        held = character.purse.conviction
        notes = [
            captioned(f"🪙 {plain(character.name)}", character.purse.bennies),
            _("🔥 Conviction {count}").format(count=held) if held else "",
            _("away") if character.profile.away else "",
        ]
        lines.append(" · ".join(filter(None, notes)))
    lines.append(captioned("🪙 " + _("GM"), table.pool))
    return "\n".join(filter(None, [*lines, _counters(table.counters)]))


def _counters(values: dict[str, int]) -> str:
    return "\n".join(captioned(f"🔢 {plain(name)}", value) for name, value in values.items())


def _counter(event: CounterChanged) -> str:
    if event.now is None:
        text = _("🔢 {name} is removed. It stood at {before}.")
    elif event.before is None:
        text = _("🔢 {name} starts at {now}.")
    else:
        text = _("🔢 {name}: {before} → {now}")
    return text.format(name=bold(event.name), before=event.before, now=event.now)

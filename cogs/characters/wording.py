from typing import assert_never

from bot.i18n import N_, _, ngettext
from cogs.conditions.wording import ailments
from cogs.parts import mention, people, small
from cogs.text import bold
from cogs.vehicles.sheet import vehicle_line
from rules.characters.lookup import LookupReason
from rules.characters.model import Character
from rules.characters.newcomers import Renamed, RosterReason
from rules.characters.roster import (
    Arrived,
    Concealed,
    HeroCreated,
    Playing,
    Presence,
    Removed,
    RosterEvent,
    RosterListed,
)
from rules.game import Game
from rules.refusal import Reason

Described = RosterEvent

REASONS: dict[Reason, str] = {
    LookupReason.UNKNOWN: N_("Nobody here is called {text}. `/character list` shows who is."),
    LookupReason.AMBIGUOUS: N_("{text} could be {names}. Name one of them."),
    LookupReason.NAMESAKES: N_("A player and an NPC are both called {name}. Use `/npc rename`."),
    LookupReason.NO_CHARACTER: N_("You have no character here. Make one with `/character create`."),
    LookupReason.NAME_SOMEONE: N_("You have no character of your own here. Name one with `who:`."),
    LookupReason.NO_HEROES: N_(
        "No heroes are present. Players bring them with `/character create`."
    ),
    LookupReason.LIST_TOO_LONG: N_("A list of names can have up to {limit} characters."),
    LookupReason.TOO_MANY_NAMED: N_("A list can name up to {limit} at a time. Split it in two."),
    LookupReason.A_VEHICLE: N_("{name} is a vehicle. Name one of its crew, or use `/vehicle`."),
    RosterReason.NAME_TAKEN: N_(
        "The name {name} is taken here. Choose another or, if it is yours, `/character edit`."
    ),
    RosterReason.NAME_RESERVED: N_("{name} has a meaning in commands. Choose another name."),
    RosterReason.TOO_MANY: N_("There is room for {limit} of those. Remove some first."),
    RosterReason.TOO_MANY_OWN: N_(
        "A player can have {limit} heroes and allies at a table. Remove some first."
    ),
    RosterReason.BAD_COUNT: N_("The count must be from 1 to {limit}."),
    RosterReason.NOT_A_HERO: N_("{name} is not a player's hero. Name one who is."),
    RosterReason.ALWAYS_WILD: N_("{name} is a hero, and heroes are always Wild Cards."),
    RosterReason.ALREADY_HERE: N_("You are already here, as {name}."),
    RosterReason.MID_FIGHT: N_("{name} is in a fight. Use `/combat leave`, or ask the GM."),
    RosterReason.NO_NPCS: N_("This scene has no NPCs. `/npc add` brings them in."),
}


def describe(game: Game, event: Described) -> str:
    match event:
        case HeroCreated():
            text = _("{who} joins the table, played by {player}, with {count} Bennies.")
            return text.format(count=event.who.purse.bennies, **_player(event.who))
        case Playing():
            return _("{player} is now playing {who}.").format(**_player(event.who))
        case Arrived():
            text = ngettext("{who} enters the scene.", "{who} enter the scene.", len(event.who))
            return text.format(who=people(event.who)) + _secrecy(event.who)
        case Concealed():
            return _("Hidden from the players: {who}").format(who=people(event.who))
        case Removed():
            text = _("Removed: {who}").format(who=people(event.who))
            return f"{text}\n{small(_('`/undo` takes this back.'))}"
        case Renamed():
            return _("{old} is now {new}.").format(old=bold(event.old), new=bold(event.new))
        case Presence(away=True):
            return ngettext("{who} is away.", "{who} are away.", len(event.who)).format(
                who=people(event.who)
            )
        case Presence():
            return ngettext("{who} is back.", "{who} are back.", len(event.who)).format(
                who=people(event.who)
            )
        case RosterListed():
            return "\n".join(map(summary, event.characters)) or _("Nobody is here yet.")
        case _:
            assert_never(event)


def _player(hero: Character) -> dict[str, str]:
    return {"who": bold(hero.name), "player": mention(hero.profile.owner or 0)}


def _secrecy(characters: list[Character]) -> str:
    if not characters[0].hidden:
        return ""
    return "\n" + small(_("Hidden from the players until `/npc reveal`."))


def summary(character: Character) -> str:
    profile = character.profile
    if profile.vehicle:
        return vehicle_line(character)
    notes = [mention(profile.owner) if profile.owner else _("NPC")]
    notes.append(f"🪙{character.purse.bennies}" if profile.wild_card else _("Extra"))
    notes += [
        note for note, true in ((_("away"), profile.away), (_("hidden"), profile.hidden)) if true
    ]
    return " · ".join([bold(character.name), *notes, *ailments(character)])

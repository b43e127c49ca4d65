"""Words a refusal: its cause, and what to do."""

from bot.i18n import N_, _
from bot.messages import CONTENT_LIMIT, Message
from cogs.conditions.wording import duration
from cogs.dice import slips
from cogs.table import wording as table
from cogs.terms import Say, item_name, power_name, term
from cogs.text import bold, clip, figure, listed
from cogs.wordings import WORDINGS
from rules.ancestries.picking import PickReason
from rules.characters.lookup import LookupReason
from rules.decisions import DecisionReason
from rules.game import AccessReason, Game, characters_in
from rules.gear.carrying import GearReason
from rules.importing.vehicles import DesignReason
from rules.names import NameReason
from rules.powers.model import PowerReason
from rules.refusal import Fact, Reason, Refusal
from rules.table.links import LinkReason

REASONS: dict[Reason, str] = {
    AccessReason.GM_ONLY: N_("Only this table's GM can do that. `/table show` says who that is."),
    AccessReason.NOT_YOURS: N_("{name} is not yours. Ask their player, or the GM."),
    AccessReason.NO_TABLE: N_(
        "Nobody plays in this channel yet. Start with `/character create` or `/session start`."
    ),
    DecisionReason.STALE: N_(
        "That has been answered, or the game has moved on. `/pending` shows what is open."
    ),
    LookupReason.NOBODY_ELSE: N_("There is nobody here to do that to."),
    NameReason.EMPTY: N_("That name has nothing in it to read. Type one that does."),
    NameReason.TOO_LONG: N_("A name can have up to {limit} characters. Shorten it."),
    **{reason: text for module in WORDINGS for reason, text in module.REASONS.items()},
}
# Facts that are names from the catalogue, and so are translated.
_TERMS: dict[str, Say] = {"entry": term, "other": term, "weapon": item_name, "item": item_name}
_MORE_TERMS: dict[Reason, dict[str, Say]] = {
    PowerReason.UNKNOWN: {"suggestions": power_name},
    PowerReason.UNKNOWN_MOD: {"suggestions": _},
    PowerReason.NOT_KNOWN: {"entry": power_name},
    PowerReason.NEEDS_TARGET: {"entry": power_name},
    PowerReason.ONLY_SELF: {"entry": power_name},
    PowerReason.ONE_TARGET: {"entry": power_name},
    GearReason.WHICH: {"names": item_name},
    GearReason.NOT_CARRIED: {"suggestions": item_name},
    DesignReason.BAD_NUMBER: {"label": _},
    PickReason.WHICH_GRADE: {"names": _},
    PickReason.UNKNOWN_ABILITY: {"suggestions": _},
}
_LISTED = 8


def refuse(game: Game, refusal: Refusal) -> Message:
    if refusal.reason not in REASONS:
        return Message(slips.explain(refusal), private=True)
    terms = _TERMS | _MORE_TERMS.get(refusal.reason, {})
    facts = {
        key: _shown(_veiled(game, fact), terms.get(key, str)) for key, fact in refusal.facts.items()
    }
    if isinstance(minutes := refusal.facts.get("minutes"), int):
        facts["minutes"] = duration(minutes)
    lines = [_(REASONS[refusal.reason]).format(**facts)]
    if facts.get("suggestions"):
        lines.append(_("Did you mean {suggestions}?").format(**facts))
    offers = (
        [] if game.link_key or isinstance(refusal.reason, LinkReason) else table.offer_links(game)
    )
    lines += [offer.text for offer in offers]
    controls = tuple(control for offer in offers for control in offer.controls)
    return Message(clip("\n".join(lines), CONTENT_LIMIT), controls=controls, private=True)


def _veiled(game: Game, fact: Fact) -> Fact:
    """No refusal names a hidden NPC to a player, whichever rule it comes from."""
    if not isinstance(fact, str) or game.is_gm:
        return fact
    hidden = (c.profile for c in characters_in(game.scene, game.house) if c.hidden)
    # The stored string itself: veiling an equal one that the player typed would confirm a guess.
    named = any(fact is profile.name or fact is profile.group for profile in hidden)
    return _("Somebody unseen") if named else fact


def _shown(fact: Fact, say: Say) -> str:
    if isinstance(fact, int):
        return str(fact)
    if isinstance(fact, float):
        return bold(figure(fact, 2))
    if isinstance(fact, str):
        return bold(clip(say(fact).strip() or "…", 100))
    return listed([*map(bold, map(say, fact[:_LISTED])), *(["…"] if len(fact) > _LISTED else [])])

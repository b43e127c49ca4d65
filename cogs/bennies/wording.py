from typing import assert_never

from bot.i18n import N_, _
from cogs.parts import Part, small
from cogs.text import bold, signed
from rules.bennies import BenniesChanged, BennyReason, BennySpent, CrowdPaid, PurseEvent, Use
from rules.game import Game
from rules.refusal import Reason

Described = PurseEvent

REASONS: dict[Reason, str] = {
    BennyReason.BAD_COUNT: N_("The count must be from 1 to {limit}."),
    BennyReason.EXTRA: N_("{name} is an Extra. Only Wild Cards and the GM hold Bennies."),
    BennyReason.TOO_FEW: N_("{name} has only {count}. Take fewer."),
    BennyReason.NONE_LEFT: N_("{name} has no Bennies to spend. The GM awards them."),
    BennyReason.POOL_TOO_LOW: N_("The GM's pool has only {count}. Take fewer."),
    BennyReason.CANNOT_SHARE: N_("{name} needs Common Bond, and somebody else to give to."),
    BennyReason.POOL_EMPTY: N_("The GM's pool is empty. `/benny give who:GM` adds to it."),
}
_USES = {
    Use.SHAKEN: N_("🪙 {who} spends a Benny and is no longer Shaken."),
    Use.CARD: N_("🪙 {who} spends a Benny on a new Action Card."),
    Use.POWER_POINTS: N_("🪙 {who} spends a Benny to regain 5 Power Points."),
    Use.STORY: N_("🪙 {who} spends a Benny to sway the story."),
    Use.SOAK: N_("🪙 {who} spends a Benny to Soak."),
    Use.CONVICTION: N_("🪙 {who} spends a Benny to keep their Conviction."),
    Use.EDGE: N_("🪙 {who} spends a Benny on an Edge."),
    Use.REROLL: N_("🪙 {who} spends a Benny to reroll."),
}


def describe(game: Game, event: PurseEvent) -> Part | str:
    if isinstance(event, CrowdPaid):
        return Part(_("🪙 {count} Wild Cards +1 each").format(count=len(event.who)), inline=True)
    who = bold(event.who.name if event.who else _("GM"))
    match event:
        case BenniesChanged():
            text = _("🪙 {who} {change}, now {count}")
            return Part(
                text.format(who=who, change=signed(event.change), count=event.now), inline=True
            )
        case BennySpent():
            left = _("{count} left in the GM's pool.") if event.from_pool else _("{count} left.")
            text = f"{_(_USES[event.use]).format(who=who)} {left.format(count=event.left)}"
            return small(text) if event.use is Use.REROLL else text
        case _:
            assert_never(event)

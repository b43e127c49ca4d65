from discord import ButtonStyle

from bot.i18n import N_, _
from bot.messages import Button
from cogs.ids import Verb
from cogs.offers import NAME_ON_BUTTON, offer
from cogs.parts import Part, small
from cogs.text import bold, clip, signed
from rules.conviction import ConvictionChanged, EndConviction, KeepConviction, SettingReason
from rules.game import Game
from rules.refusal import Reason

Described = ConvictionChanged

REASONS: dict[Reason, str] = {
    SettingReason.RULE_OFF: N_("{entry} is off at this table. A GM uses `/table rule`."),
    SettingReason.NO_CONVICTION: N_("{name} has no Conviction. The GM awards it."),
    SettingReason.ALREADY_CONVINCED: N_("{name}'s Conviction is already in force."),
    SettingReason.BAD_COUNT: N_("The count must be from −{limit} to +{limit}, and not 0."),
    SettingReason.NOT_A_COMBAT_EDGE: N_(
        "Name a Combat Edge with `edge:`, or with `choice:` for a power."
    ),
    SettingReason.UNQUALIFIED: N_("{name} lacks the Rank or the Edges that {entry} requires."),
    SettingReason.HAS_EDGE: N_("{name} already has {entry}. Keep the Benny."),
}


def describe(game: Game, event: ConvictionChanged) -> Part:
    facts = {"who": bold(event.who.name), "count": event.who.purse.conviction}
    if not event.spent:
        text = _("🔥 {who} {change} Conviction, now {count}")
        return Part(text.format(change=signed(event.change), **facts), inline=True)
    lasts = (
        _("+d6 to Traits and damage until their next turn starts")
        if game.fight
        else _("+d6 to Traits and damage. With no fight on, end it when the moment has passed.")
    )
    text = _("🔥 {who} spends Conviction. {count} left.").format(**facts)
    return Part(f"{text}\n{small(lasts)}")


@offer.register
def _keep(keep: KeepConviction, game: Game) -> Part:
    label = _("Keep Conviction: {who}").format(who=_name(game, keep.who))
    return Part(controls=[Button(label, Verb.ANSWER.of(keep.id), ButtonStyle.primary, "🪙")])


@offer.register
def _end(end: EndConviction, game: Game) -> Part:
    label = _("End Conviction: {who}").format(who=_name(game, end.who))
    return Part(controls=[Button(label, Verb.ANSWER.of(end.id))])


def _name(game: Game, id: str) -> str:
    return clip(game.characters[id].name, NAME_ON_BUTTON)

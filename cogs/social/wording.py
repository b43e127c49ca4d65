from typing import assert_never

from discord import ButtonStyle

from bot.i18n import N_, _, ngettext
from bot.messages import Button
from cogs import terms
from cogs.ids import Verb
from cogs.parts import Part, small
from cogs.text import bold, captioned, clip, listed, signed
from rules.characters import lookup
from rules.characters.model import Character
from rules.game import Game
from rules.refusal import Reason
from rules.social.common import SOCIAL, SocialReason
from rules.social.conflict import ROUNDS, Argued, Concluded, Conflict, Verdict
from rules.social.networking import NETWORKING, Approach, Networked, WhichApproach
from rules.social.reactions import Reacted, Reaction, Swayed

Described = Argued | Concluded | Reacted | Swayed | WhichApproach | Networked
terms.OCCASIONS.update({SOCIAL: N_("Social Conflict"), NETWORKING: N_("Networking")})
ARGUE, END, PERSUADE = "argue", "end", "persuade"

REASONS: dict[Reason, str] = {
    SocialReason.NO_CONFLICT: N_(
        "There is no Social Conflict here. The GM starts one with `/social start`."
    ),
    SocialReason.UNDER_WAY: N_("A Social Conflict is under way. `/social end` ends it."),
    SocialReason.HIDDEN: N_("{name} is hidden. `/npc reveal` comes first."),
    SocialReason.BOTH_SIDES: N_("{name} cannot be on both sides."),
    SocialReason.NO_SPEAKER: N_("There is no hero to make the case. Name a `speaker:`."),
    SocialReason.NOT_THE_SPEAKER: N_("{name} is not making this case, but can `/support` it."),
    SocialReason.OPPONENT_GONE: N_("The other side has gone. The GM ends it with `/social end`."),
    SocialReason.UNSETTLED: N_(
        "This round's argument is not settled yet. `/pending` shows whoever it waits for what to "
        "press."
    ),
    SocialReason.NOT_AN_NPC: N_("{name} is not an NPC. Their player decides how they react."),
    SocialReason.SHUNNED: N_(
        "Those contacts will not talk to {name} yet (days left: {count}). Name other `contacts:`, "
        "or ask the GM to act for you."
    ),
    SocialReason.MIND_MADE_UP: N_(
        "{name} has heard you out for this encounter. The GM can allow more, by acting for you."
    ),
}
REACTIONS = {
    Reaction.HOSTILE: N_("Hostile"),
    Reaction.UNFRIENDLY: N_("Unfriendly"),
    Reaction.UNCOOPERATIVE: N_("Uncooperative"),
    Reaction.NEUTRAL: N_("Neutral"),
    Reaction.COOPERATIVE: N_("Cooperative"),
    Reaction.FRIENDLY: N_("Friendly"),
    Reaction.HELPFUL: N_("Helpful"),
}
APPROACHES = {
    Approach.CHARM: N_("Persuade"),
    Approach.MONEY: N_("Spend money (+2)"),
    Approach.THREATS: N_("Intimidate"),
    Approach.VIOLENCE: N_("Bust heads (+2)"),
}
_PLEAS = {
    Verdict.DENIED: N_("💬 {who} is **not convinced**, until something new comes up."),
    Verdict.LEAST: N_("💬 {who} is doubtful, and gives **as little as possible**."),
    Verdict.CONVINCED: N_("💬 {who} is willing, but **at a price** or on conditions."),
    Verdict.EAGER: N_("💬 {who} is **won over**, and gives more than was asked."),
}
_SENTENCES = {
    Verdict.DENIED: N_("⚖️ {who} finds the accused **not guilty**."),
    Verdict.LEAST: N_("⚖️ {who} finds the accused **guilty**, with the lightest sentence."),
    Verdict.CONVINCED: N_("⚖️ {who} finds the accused **guilty**, with the usual sentence."),
    Verdict.EAGER: N_("⚖️ {who} finds the accused **guilty**, with the heaviest sentence."),
}
_NICELY = {
    -1: N_("{who} gives offense, and is shut out of that circle for about a week."),
    0: N_("{who} comes away with nothing."),
    1: N_("{who} gets most of it, for some time, money or a favor."),
    2: N_("{who} gets more than they hoped for, or gets it cheaply."),
}
_ROUGHLY = {
    -1: N_("{who} takes a beating, and will be expected if they try again tomorrow."),
    0: _NICELY[0],
    1: N_("{who} gets most of it, but somebody may want to get even."),
    2: N_("{who} gets more, gets it sooner, or leaves them too scared to get even."),
}


def moment(talk: Conflict) -> str:
    """Changes with the round, which makes older buttons stale."""
    return f"{talk.id}.{len(talk.won)}"


def argue_button(talk: Conflict) -> Button:
    label = _("Argue: round {round}").format(round=len(talk.won) + 1)
    return Button(label, Verb.SOCIAL.of(moment(talk), ARGUE), ButtonStyle.success, "🎲")


def describe(game: Game, event: Described) -> Part | str:
    match event:
        case Argued(talk):
            text = ngettext(
                "Round {round} of {rounds}: {won} → **{count}** Influence Token",
                "Round {round} of {rounds}: {won} → **{count}** Influence Tokens",
                sum(talk.won),
            ).format(
                round=len(talk.won), rounds=ROUNDS, won=signed(talk.won[-1]), count=sum(talk.won)
            )
            return Part(text, [argue_button(talk)] * (len(talk.won) < ROUNDS))
        case Concluded(talk):
            text = (_SENTENCES if talk.trial else _PLEAS)[talk.verdict]
            return _(text).format(who=bold(talk.audience))
        case Reacted():
            return _reacted(event)
        case Swayed(who, before, reaction):
            text = (
                _("{who} stays **{now}**.")
                if before is reaction
                else _("{who} goes from {before} to **{now}**.")
            )
            return text.format(
                who=bold(_name(who)), before=_(REACTIONS[before]), now=_(REACTIONS[reaction])
            )
        case WhichApproach(modifier, who, circle):
            subject = f"{modifier}/{circle}/{lookup.reference(who) if who else ''}"
            buttons = [Button(_(s), Verb.SOCIAL.of(subject, way)) for way, s in APPROACHES.items()]
            return Part(_("**Networking**: how do you go about it?"), buttons)
        case Networked():
            return _networked(event)
        case _:
            assert_never(event)


def _name(npc: Character) -> str:
    return npc.name if npc.wild_card else npc.profile.group or npc.name


def _reacted(event: Reacted) -> Part:
    who, faces = event.who, event.faces
    heading = _("Reaction of {who}").format(who=bold(_name(who))) if who else _("Reaction")
    dice = f"2d6 [{listed(map(str, faces))}] → " if faces else ""
    text = captioned(heading, f"{dice}**{_(REACTIONS[event.reaction])}**")
    if who is None or who.hidden:
        return Part(text)
    label = _("Persuade {who}").format(who=clip(_name(who), 40))
    return Part(text, [Button(label, Verb.SOCIAL.of(who.id, PERSUADE), emoji="🎲")])


def _networked(event: Networked) -> str:
    text = _((_NICELY if event.approach.nice else _ROUGHLY)[event.degrees])
    if event.approach is Approach.VIOLENCE and event.degrees < 0:
        text = _("{who} takes a bad beating.")
    lines = [text.format(who=bold(event.who.name))]
    if event.approach is Approach.MONEY:
        lines.append(small(_("The GM sets the cost: the setting's Starting Funds are a guide.")))
    if event.approach is Approach.VIOLENCE:
        lines.append(small(_("These contacts are alienated for a week.")))
        if event.degrees < 0:
            lines.append(small(_("The GM may swap the beating for an ambush, or the law.")))
    return "\n".join(lines)

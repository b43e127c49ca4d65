from typing import assert_never

from bot.i18n import N_, _, ngettext
from bot.messages import Button
from cogs.conditions.wording import duration
from cogs.ids import Verb
from cogs.offers import NAME_ON_BUTTON, offer
from cogs.parts import Part, small
from cogs.terms import occasion
from cogs.text import bold, captioned, clip, listed
from rules.conditions.dying import Countdown
from rules.conditions.harm import HOUR
from rules.game import Game
from rules.healing.fatigue import Collapsed
from rules.healing.natural import Lingers
from rules.healing.spans import SpanReason
from rules.healing.time import Outlook, TimeEvent, TimePassed, TimeReason, TimeShown
from rules.healing.treatment import Care, Healed, HealEvent, HealReason, NoBetter, Treating
from rules.refusal import Reason

Described = HealEvent | TimeEvent | Lingers

REASONS: dict[Reason, str] = {
    HealReason.UNHURT: N_("{name} has nothing that Healing can treat."),
    HealReason.DEAD: N_("{name} is dead, and past healing."),
    HealReason.TOO_LATE: N_(
        "The Golden Hour is over for {name}'s Wounds. They need time, or greater healing."
    ),
    HealReason.TRIED: N_("{name} has had their one attempt on {patient}. Another healer can try."),
    HealReason.ONLY_MAGIC: N_("The Healing skill does nothing for {name}'s Wounds. Try magic."),
    SpanReason.UNREAD: N_("I cannot read {text} as a time. Try `10 min`, `1h30` or `5 days`."),
    SpanReason.TOO_LONG: N_("Up to {limit} days can pass at once."),
    TimeReason.UNSOAKED: N_("{name} has yet to Soak or take a grave hit. `/pending` has it."),
    TimeReason.MID_FIGHT: N_(
        "A fight, a chase or a task is going by rounds. End it first, with `/combat end`."
    ),
    TimeReason.FIGHT_ELSEWHERE: N_(
        "This table has a fight in another channel. End it there first, with `/combat end`."
    ),
}
_CARE = {
    Care.STABILIZE: N_("🩹 Stabilizing {who}"),
    Care.SAVE: N_("🩹 Saving {who}'s life"),
    Care.WOUNDS: N_("🩹 Treating {who}'s Wounds takes {time}."),
    Care.REVIVE: N_("🩹 Bringing {who} round"),
    Care.POISON: N_("🩹 Treating {who} for poison"),
    Care.DISEASE: N_("🩹 Treating {who}'s disease"),
    Care.BUMPS: N_("🩹 Treating {who}'s Bumps and Bruises"),
}


def describe(game: Game, event: Described) -> str:
    match event:
        case TimePassed(minutes):
            text = _("⏳ Time passes: **{time}**.").format(time=duration(minutes))
            return f"{text}\n{small(_clock(game))}"
        case TimeShown(outlooks):
            return "\n".join([f"⏳ {_clock(game)}", *map(_outlook, outlooks)])
        case Treating(who, care, minutes):
            return _(_CARE[care]).format(who=bold(who.name), time=duration(minutes))
        case Healed():
            return _healed(event)
        case NoBetter(who, too_late=True):
            text = _("{who} is no better: Wounds over an hour old need Greater Healing.")
            return text.format(who=bold(who.name))
        case NoBetter(who):
            return _("{who} is no better.").format(who=bold(who.name))
        case Lingers(who, minutes):
            text = _("{who} clings to life, with a Vigor roll every {time} until stabilized.")
            return text.format(who=bold(who.name), time=duration(minutes))
        case Collapsed(who, faces):
            return _("Fatigue keeps {who} down for {time} (2d6 [{dice}]).").format(
                who=bold(who.name), time=duration(sum(faces) * HOUR), dice=listed(map(str, faces))
            )
        case _:
            assert_never(event)


@offer.register
def _countdown(countdown: Countdown, game: Game) -> Part:
    name = clip(game.characters[countdown.victim].name, NAME_ON_BUTTON)
    label = _("A round passes: {who}").format(who=name)
    return Part(controls=[Button(label, Verb.ANSWER.of(countdown.id), emoji="⏳")])


def _clock(game: Game) -> str:
    if not game.now:
        return _("No game time has passed yet. A GM uses `/time pass`.")
    return _("Game time so far: {time}").format(time=duration(game.now))


def _healed(event: Healed) -> str:
    if event.wounds < 0:
        text = ngettext(
            "🩸 {who} gets worse, and has {left} Wound.",
            "🩸 {who} gets worse, and has {left} Wounds.",
            event.left,
        )
    elif event.left:
        text = ngettext(
            "💚 {who} heals {count} Wound, and has {left} left.",
            "💚 {who} heals {count} Wounds, and has {left} left.",
            event.wounds,
        )
    else:
        text = ngettext(
            "💚 {who} heals {count} Wound, and has none left.",
            "💚 {who} heals {count} Wounds, and has none left.",
            event.wounds,
        )
    text = text.format(who=bold(event.who.name), count=event.wounds, left=event.left)
    if event.fell:
        return f"{text} {_('That is one too many: they are Incapacitated.')}"
    return f"{text} {_('They are no longer Incapacitated.')}" if event.got_up else text


def _wait(minutes: int) -> str:
    return duration(minutes) or _("a moment")


def _outlook(outlook: Outlook) -> str:
    notes = []
    if (rounds := outlook.rounds_left) is not None:
        text = ngettext("**dies in {count} round**", "**dies in {count} rounds**", rounds)
        notes.append(text.format(count=rounds))
    if outlook.dies is not None:
        notes.append(_("**dies in {time}**").format(time=_wait(outlook.dies)))
    if outlook.collapsed:
        notes.append(_("Incapacitated by Fatigue"))
    if outlook.golden_hour:
        notes.append(_("Golden Hour ends in {time}").format(time=duration(outlook.golden_hour)))
    if outlook.fatigue is not None:
        notes.append(_("Fatigue eases in {time}").format(time=_wait(outlook.fatigue)))
    if outlook.wakes is not None:
        notes.append(_("comes round in {time}").format(time=_wait(outlook.wakes)))
    if outlook.trial:
        minutes, trial = outlook.trial
        text = _("Vigor ({why}) in {time}") if minutes else _("Vigor ({why}) is due")
        notes.append(text.format(why=occasion([trial]), time=duration(minutes)))
    return captioned(bold(outlook.who.name), " · ".join(notes))

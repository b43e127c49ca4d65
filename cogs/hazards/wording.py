from typing import assert_never

from discord import ButtonStyle

from bot.i18n import N_, _, ngettext
from bot.messages import Button, Control
from cogs import terms
from cogs.conditions.wording import condition_name, duration, poisoned
from cogs.dice.results import modifier_name, modifier_text
from cogs.ids import Verb
from cogs.offers import NAME_ON_BUTTON, offer
from cogs.parts import Part, people, small
from cogs.text import bold, captioned, clip, listed
from rules.characters import lookup
from rules.characters.model import Character
from rules.conditions.harm import HOUR
from rules.conditions.model import PERISHING, Condition
from rules.game import Game
from rules.hazards import exposure
from rules.hazards.disease import Disease
from rules.hazards.drowning import SWIMMING, UNDERWATER
from rules.hazards.electricity import ELECTRIFIED
from rules.hazards.exposure import EACH_ROUND, Exposed, Perishing
from rules.hazards.fire import ON_FIRE, Douse, Kindling
from rules.hazards.mines import Mined, MineReason, Turn, Underfoot
from rules.hazards.model import Befell, Ended, Hazard, HazardReason, Note, Spared
from rules.hazards.ongoing import END, NOW, HazardsShown, Ongoing, Owing
from rules.refusal import Reason

Described = Befell | Spared | Ended | Exposed | Owing | Perishing | HazardsShown | Mined

REASONS: dict[Reason, str] = {
    HazardReason.DEAD: N_("{name} is dead, and past harm."),
    HazardReason.NOT_EXPOSED: N_("{name} has no such hazard to end. See `/hazard show`."),
    HazardReason.NOBODY_EXPOSED: N_("Nobody here has such a hazard to end. See `/hazard show`."),
    HazardReason.WHICH: N_("There are several hazards. Say which to end, with `hazard:`."),
    HazardReason.NOT_BURNING: N_("{name} is not on fire. Name who is, with `target:`."),
    HazardReason.BAD_HEIGHT: N_(
        "The height must be from {least} to {limit} yards. A shorter fall does no damage."
    ),
    HazardReason.BAD_SNOW: N_("Snow must be from 0 to {limit} feet deep."),
    HazardReason.NO_TOUGHNESS: N_(
        "This does damage, and I do not know {name}'s Toughness. Give it with `/character set`."
    ),
    HazardReason.ONLY_LETHAL: N_("`every:` is only for a lethal disease. Add `kind:Lethal`."),
    MineReason.NOT_A_MINE: N_("{text} has no damage of its own. Write one, as in `Mine (3d6)`."),
    MineReason.NOBODY_ON_ONE: N_("Nobody stands on a mine. The GM lays one with `/hazard mine`."),
}
NAMES = {
    Hazard.BUMPS: N_("Bumps and Bruises"),
    Hazard.CLIMBING: N_("Climbing"),
    Hazard.COLD: N_("Cold"),
    Hazard.DISEASE: N_("Disease"),
    Hazard.DROWNING: N_("Drowning"),
    Hazard.ELECTRICITY: N_("Electricity"),
    Hazard.FALLING: N_("Falling"),
    Hazard.FIRE: N_("Fire"),
    Hazard.HEAT: N_("Heat"),
    Hazard.HUNGER: N_("Hunger"),
    Hazard.POISON: N_("Poison"),
    Hazard.RADIATION: N_("Radiation"),
    Hazard.SLEEP: N_("Lack of sleep"),
    Hazard.SMOKE: N_("Smoke"),
    Hazard.THIRST: N_("Thirst"),
}
terms.OCCASIONS.update({f"against-{h}": name for h, name in NAMES.items() if h != Hazard.POISON})
terms.OCCASIONS.update(
    {
        "swimming": N_("to swim"),
        "let-go": N_("to let go"),
        "heatstroke": N_("against heatstroke"),
        "douse": N_("to put out the fire"),
        "mine": N_("to feel the mine"),
        "defuse": N_("to defuse it"),
    }
)
# Its emoji, and what ends it.
_ENDS = {
    Hazard.COLD: ("🥶", N_("Warmed: {who}")),
    Hazard.DISEASE: ("🤒", N_("Cured: {who}")),
    Hazard.DROWNING: ("🌊", N_("Out of the water: {who}")),
    Hazard.ELECTRICITY: ("⚡", N_("Free of the current: {who}")),
    Hazard.FIRE: ("🔥", N_("Fire out: {who}")),
    Hazard.HEAT: ("🥵", N_("Cooled: {who}")),
    Hazard.HUNGER: ("🍞", N_("Fed: {who}")),
    Hazard.POISON: ("🧪", N_("Rid of the poison: {who}")),
    Hazard.RADIATION: ("☢️", N_("Clear of the radiation: {who}")),
    Hazard.SLEEP: ("💤", N_("Asleep at last: {who}")),
    Hazard.SMOKE: ("💨", N_("Out of the smoke: {who}")),
    Hazard.THIRST: ("💧", N_("Given water: {who}")),
}
_THREATS = {
    ON_FIRE: N_("damage as each of their turns starts"),
    SWIMMING: N_("Athletics each round to move"),
    UNDERWATER: N_("Fatigue each round once their breath is gone"),
    ELECTRIFIED: N_("Vigor at −4 each round to let go"),
    Disease.CHRONIC: N_("Vigor each session"),
}
_NOTES = {
    Note.ENDURES: N_("{who} is none the worse."),
    Note.CLIMBS: N_("{who} climbs at half Pace."),
    Note.SWIMS: N_("{who} swims on."),
    Note.NO_PROGRESS: N_("{who} makes no progress."),
    Note.FALLS: N_("{who} falls {number} yards."),
    Note.FALLS_UNMEASURED: N_("{who} falls! The GM gives the height with `/hazard falling`."),
    Note.ROPE_HOLDS: N_("{who} falls half the rope's length, and is bruised."),
    Note.DIVES: N_("{who} enters the water cleanly, and takes no damage."),
    Note.HALF_DIVES: N_("{who} falls {number} yards into the water, for half damage."),
    Note.THROWN_CLEAR: N_("{who} is thrown {number}″ clear (d4)."),
    Note.STILL_GRIPS: N_("{who} cannot let go."),
    Note.BREATH_LEFT: N_("Rounds of breath left to {who}: **{number}**"),
    Note.OUT_OF_BREATH: N_("{who} is out of breath."),
    Note.HEATSTROKE: N_("Heatstroke: {who}'s Vigor drops a die type for good, to d4 at least."),
    Note.LAST_SESSION: N_("💀 {who} will die before this session ends. The GM says when."),
    Note.NEEDS_MEDICINE: N_("That cures {who} if the proper medicine is at hand. The GM says."),
    Note.MEDICATED: N_("{who} feels a level of Fatigue less for four hours."),
    Note.CATCHES: N_("{who} catches fire (d6 [{number}])."),
    Note.DOES_NOT_CATCH: N_("{who} does not catch fire (d6 [{number}])."),
    Note.FIRE_GROWS: N_("🔥 The fire on {who} grows to {dice}d6 (d6 [{number}])."),
    Note.FIRE_HOLDS: N_("🔥 The fire on {who} stays at {dice}d6 (d6 [{number}])."),
    Note.FIRE_DROPS: N_("🔥 The fire on {who} drops to {dice}d6 (d6 [{number}])."),
    Note.FIRE_DIES: N_("The fire on {who} burns out (d6 [{number}])."),
    Note.STILL_BURNS: N_("{who} is still on fire."),
}
_MINES = {
    Turn.FROZE: N_("💣 {who} freezes, on a mine. `/hazard defuse` can save them."),
    Turn.DEFUSED: N_("The mine under {who} is safe."),
    Turn.EXPLODED: N_("💣 The mine under {who} goes off. `/damage` hits anybody else near it."),
}


def describe(game: Game, event: Described) -> str:
    match event:
        case Befell(who, note, number):
            fire = exposure.course_of(who, ON_FIRE)
            return _(_NOTES[note]).format(
                who=bold(who.name), number=number, dice=fire and fire.dice
            )
        case Spared(who, by):
            text = ngettext(
                "{who} is safe from it: {why}.", "{who} are safe from it: {why}.", len(who)
            )
            return text.format(who=people(who), why=modifier_name(by.modifier(0)))
        case Ended(who, hazard, tired):
            emoji, text = _ENDS[hazard]
            lines = [f"{emoji} {_(text).format(who=people(who))}"]
            return "\n".join(
                lines + [small(_("Its Fatigue now passes at a level an hour."))] * tired
            )
        case Owing(who):
            text = _("⏳ It is over for {who}, once the rolls that fell due are made.")
            return f"{text.format(who=people(who))}\n{small(_('Ending it again waives them.'))}"
        case Exposed(who, condition):
            emoji = _ENDS[Hazard(condition.source)][0]
            heading = captioned(f"{emoji} {people(who)}", condition_name(condition))
            return f"{heading}\n{small(' · '.join(_outlook(game, who[0], condition)))}"
        case Perishing(who, faces, left):
            text = (
                _("{who} will die in {time} ({count}d6 hours [{dice}]), unless this ends.")
                if left == sum(faces) * HOUR
                else _("{who} lasts {hours} more ({count}d6 [{dice}]). That leaves {time}.")
                if left
                else _("{who} lasts {hours} more ({count}d6 [{dice}]), and no help comes.")
            )
            return text.format(
                who=bold(who.name),
                time=duration(left),
                hours=duration(sum(faces) * HOUR),
                count=len(faces),
                dice=listed(map(str, faces)),
            )
        case Mined(who, turn):
            return _(_MINES[turn]).format(who=bold(who.name))
        case HazardsShown(who):
            lines = [line for character in who for line in _standing(game, character)]
            if lines or game.is_gm:
                return "\n".join(lines) or _("Nobody here suffers from a hazard.")
            return _("No hero or ally suffers from a hazard.")
        case _:
            assert_never(event)


def _outlook(game: Game, who: Character, condition: Condition) -> list[str]:
    course = condition.course
    if course is None:
        return []
    if condition.until:
        return [_("passes in {time}").format(time=duration(condition.until - game.now))]
    terms = list(map(modifier_text, course.modifiers))
    if condition.key in _THREATS:
        return [_(_THREATS[condition.key]), *terms]
    if not course.every:
        return [_("Vigor each round"), *terms]
    notes = [_("Vigor every {time}").format(time=duration(course.every)), *terms]
    if exposure.rests(who, Hazard(condition.source)):
        return notes
    wait = course.due - game.now
    return [*notes, _("next in {time}").format(time=duration(wait)) if wait > 0 else _("due now")]


def _standing(game: Game, who: Character) -> list[str]:
    notes = [[condition_name(c), *_outlook(game, who, c)] for c, _course in exposure.lasting(who)]
    notes += [[condition_name(c)] for c in who.status.find(exposure.INFECTED)]
    notes += [[note] for note in poisoned(who)]
    notes += [
        [_("dies in {time}").format(time=duration((doom.until or 0) - game.now))]
        for doom in who.status.find(PERISHING)
    ]
    return [captioned(bold(who.name), " · ".join(note)) for note in notes]


@offer.register
def _ongoing(ongoing: Ongoing, game: Game) -> Part:
    party = ongoing.sufferers(game)
    groups = (g[0].name if len(g) == 1 else g[0].profile.group or "" for g in lookup.alike(party))
    names, (emoji, ending) = clip(listed(groups), 40), _ENDS[ongoing.hazard]
    end = Button(_(ending).format(who=names), Verb.ANSWER.of(ongoing.id, END), emoji=emoji)
    course = exposure.course_of(party[0], ongoing.key)
    by_rounds = course is not None and course.every == EACH_ROUND
    buttons: list[Control] = [end]
    if ongoing.can_recur(game):
        label = _("Next round: {hazard}") if by_rounds else _("Roll now: {hazard}")
        label = label.format(hazard=_(NAMES[ongoing.hazard]))
        buttons.insert(0, Button(label, Verb.ANSWER.of(ongoing.id, NOW)))
    return Part(controls=buttons)


@offer.register
def _douse(douse: Douse, game: Game) -> Part:
    name = clip(game.characters[douse.who].name, NAME_ON_BUTTON)
    label = _("Beat out the flames: {who}").format(who=name)
    return Part(controls=[Button(label, Verb.ANSWER.of(douse.id), ButtonStyle.primary, "🧯")])


@offer.register
def _kindling(kindling: Kindling, game: Game) -> Part:
    name = clip(game.characters[kindling.target].name, NAME_ON_BUTTON)
    label = _("Flammable? {who}").format(who=name)
    return Part(controls=[Button(label, Verb.ANSWER.of(kindling.id), emoji="🔥")])


@offer.register
def _underfoot(mine: Underfoot, game: Game) -> Part:
    label = _("Step off: {who}").format(who=clip(game.characters[mine.who].name, NAME_ON_BUTTON))
    return Part(controls=[Button(label, Verb.ANSWER.of(mine.id), ButtonStyle.danger, "💣")])

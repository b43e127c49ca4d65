from typing import assert_never

from bot.i18n import N_, _
from bot.messages import CONTENT_LIMIT, Button
from cogs.dice.results import modifier_name, result_block, result_lines, working
from cogs.ids import Verb
from cogs.parts import Part, small
from cogs.terms import label_name, occasion, trait_name
from cogs.text import bold, captioned, clip, listed, plain
from rules.calls import TraitReason
from rules.characters.model import Character
from rules.checks import Revised
from rules.dice.results import Result, TraitResult
from rules.due import DieWanted, DueEvent, DueReason, TraitRolled
from rules.game import Game
from rules.refusal import Reason
from rules.rolling import Rolled, RollReason, Throw
from rules.traits import ATTRIBUTES, DIE_SIZES

Described = Rolled | Revised | DueEvent

REASONS: dict[Reason, str] = {
    RollReason.NOT_A_GROUP_ROLL: N_("A group roll is a Trait roll. Write its die, such as `e6`."),
    RollReason.NOBODYS_TRAIT: N_(
        "A Trait's name needs a character. Write the die, such as `s8`, or name one with `as:`."
    ),
    DueReason.NO_SHEET: N_(
        "{name} has no die for that Trait. Write the die, such as `s8`, or use `/character import`."
    ),
    TraitReason.UNKNOWN: N_("I know no Trait called {text}."),
    TraitReason.BAD_MODIFIER: N_("That number must be from −{limit} to +{limit}."),
}


def describe(game: Game, event: Described) -> Part | str:
    match event:
        case Rolled():
            return _rolled(game, event)
        case TraitRolled():
            name = event.who.profile.group if event.group else None
            trait = plain(trait_name(event.situation.trait, event.who))
            if event.judged and "attack" in event.situation.words:
                return captioned(trait, working(event.result))
            heading = [
                bold(name or event.who.name),
                trait,
                plain(label_name(event.situation.label)),
                occasion(event.situation.words),
            ]
            dice_line = (
                working(event.result) if event.judged else result_block(event.result, CONTENT_LIMIT)
            )
            return f"{' · '.join(filter(None, heading))}\n{dice_line}"
        case Revised():
            return _revised(game, event)
        case DieWanted():
            trait = event.trait
            dice = {f"d{sides}": f"d{sides}" for sides in DIE_SIZES}
            dice |= {} if trait in ATTRIBUTES else {"d4-2": _("Unskilled")}
            buttons = [
                Button(label, Verb.ANSWER.of(event.decision, die)) for die, label in dice.items()
            ]
            text = _(
                "What is {who}'s {trait}? I will remember it, and `/character set` changes it."
            )
            return Part(
                text.format(who=bold(event.who.name), trait=plain(trait_name(trait, event.who))),
                buttons,
            )
        case _:
            assert_never(event)


def _heading(game: Game, who: list[Character], *notes: str, nobody: str = "") -> str:
    if len(who) > 1:
        name = who[0].profile.group or who[0].name
    else:
        name = who[0].name if who else nobody or game.caller.name
    return " · ".join(filter(None, [bold(name), *notes]))


def _rolled(game: Game, event: Rolled) -> str:
    group = _("group roll") if event.group else ""
    if len(event.throws) == 1:
        heading = _heading(game, event.who, group, _caption(event.throws[0]))
        room = CONTENT_LIMIT - len(heading) - 100
        return f"{heading}\n{result_block(event.throws[0].result, room)}"
    heading = _heading(game, event.who, group)
    captions = [f"`{n}` {_caption(t)}".rstrip() for n, t in enumerate(event.throws, 1)]
    results = list(zip(captions, (throw.result for throw in event.throws), strict=True))
    return "\n".join([heading, *result_lines(results, CONTENT_LIMIT - len(heading) - 100)])


def _caption(throw: Throw) -> str:
    trait = trait_name(throw.trait, throw.by) if throw.trait else ""
    return " · ".join(map(plain, filter(None, [trait, throw.label])))


def _totals(result: Result) -> list[int]:
    return result.totals if isinstance(result, TraitResult) else [result.total]


def _revised(game: Game, event: Revised) -> str:
    check, fresh, room = event.check, event.fresh, CONTENT_LIMIT // 3
    judged = check.purpose is not None and check.purpose.value.judges
    shown = working(check.result) if judged else result_block(check.result, room)
    if judged and fresh and fresh is not check.result:
        shown += "\n→ " + listed(f"**{total}**" for total in _totals(check.result))
    notes = [
        trait_name(check.trait, event.who) if check.trait else "",
        clip(label_name(check.label), 200),
    ]
    notes = [*map(plain, notes), _("reroll") if check.others else ""]
    # A roll with a purpose and no character is an army's, whoever is typing.
    nobody = _("GM") if check.purpose else ""
    lines = [_heading(game, [event.who] if event.who else [], *notes, nobody=nobody), shown]
    if check.was_lucky:
        lines.append(small(_("Dumb Luck: the mishap still happens, whatever else does.")))
    if event.free:
        lines.append(small(_("A free reroll, from {edge}.").format(edge=modifier_name(event.free))))
    earlier = check.others
    if fresh and fresh is not check.result:
        dice, earlier = working(fresh), earlier[:-1]
        totals = listed(map(str, _totals(fresh)))
        shown = f"{dice} → {totals}" if len(dice) < room else totals
        lines.append(small(_("The reroll was no better: {dice}").format(dice=shown)))
    if earlier and not judged:
        lines.append(small(_("Set aside: {totals}").format(totals=listed(map(str, earlier[-10:])))))
    return "\n".join(lines)

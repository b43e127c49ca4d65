from typing import assert_never

from discord import ButtonStyle

from bot.i18n import N_, _, ngettext
from bot.messages import CONTENT_LIMIT, Button
from cogs import terms
from cogs.battle import board
from cogs.battle.board import ModifiersAsked, Question, SkillAsked, WhoAsked
from cogs.conditions.wording import duration
from cogs.dice.results import result_block, working
from cogs.ids import Verb
from cogs.offers import NAME_ON_BUTTON, offer
from cogs.parts import Part, small
from cogs.text import bold, clip, listed, plain, signed
from rules.battle import model
from rules.battle.armies import ArmyChanged
from rules.battle.fray import Bloodied, DeedDone, FrayEvent, PlainBonus
from rules.battle.model import BattleReason, Effect, Fate, Field, Side, Step
from rules.battle.rounds import (
    BattleEnded,
    Clashed,
    ClockHeld,
    MoraleTested,
    OfficerRolled,
    RoundEvent,
    TotalStands,
)
from rules.battle.supplies import PowerSpent, ShotsSpent, SupplyEvent
from rules.conditions.harm import HOUR
from rules.game import Game
from rules.modifiers import kept_back
from rules.refusal import Reason

Described = ArmyChanged | FrayEvent | SupplyEvent | RoundEvent | Question

REASONS: dict[Reason, str] = {
    BattleReason.NO_BATTLE: N_("There is no battle here. The GM starts one with `/battle start`."),
    BattleReason.UNDER_WAY: N_("A battle is under way here. `/battle end` ends it."),
    BattleReason.BAD_SIZE: N_("An army's size must be from 1 to {limit}."),
    BattleReason.BAD_NUMBER: N_("{option} must be from {least} to {limit}."),
    BattleReason.ONE_COMMANDER: N_("{name} cannot command both armies."),
    BattleReason.FRAY_CLOSED: N_("It is too late for that in this round. Wait for the next."),
    BattleReason.ALREADY_IN: N_("{name} has already entered the fray this round."),
    BattleReason.CANNOT_FIGHT: N_("{name} is Incapacitated, and cannot enter the fray."),
    BattleReason.WOUNDS_WAIT: N_("{name} must first Soak their Wounds or take them: `/pending`."),
    BattleReason.NOBODY_LEFT: N_(
        "No Wild Card is left to enter the fray. `/battle fight` sends in an Extra."
    ),
    BattleReason.NOTHING_SET: N_("Say what to change, such as `plan:2`."),
}
terms.OCCASIONS.update({"fray": N_("in the fray"), "morale": N_("morale")})

EFFECTS = {
    Effect.INSPIRE: N_("their army regains a Force Token, if it has lost any."),
    Effect.TERRORIZE: N_("the other commander has −2 to morale this round."),
    Effect.VALOR: N_("their commander has +2 to Battle."),
    Effect.SLAUGHTER: N_("the other commander has −2 to Battle."),
    Effect.ARMY_OF_ONE: N_("the other army loses a Force Token, and must roll for morale."),
}
_FATES = {
    Fate.HOLDS: N_("{army} fights on."),
    Fate.RETREATS: N_("🏳️ {army} is beaten, and retreats in good order."),
    Fate.ROUTED: N_("🏳️ {army} flees in a rout."),
    Fate.DESTROYED: N_("💀 {army} has no Force Tokens left."),
}


def describe(game: Game, event: Described) -> Part | str:
    match event:
        case WhoAsked() | SkillAsked() | ModifiersAsked():
            return board.ask(game, event)
        case ArmyChanged(side):
            return board.army_text(game, model.require(game), side)
        case DeedDone():
            return _deed(event)
        case Bloodied(who, wounds, face):
            text = ngettext("{who} suffers {count} Wound.", "{who} suffers {count} Wounds.", wounds)
            dice = f"d4 [{face}] + 1 → " if face else ""
            return dice + text.format(who=bold(who.name), count=wounds)
        case ShotsSpent(who, faces, weapon, each, left):
            text = _("{who} uses up **{count}** shots: {dice}")
            dice = _d6s(faces) + f" × {each}" * (each > 1) + f" · {plain(weapon)}" * bool(weapon)
            if left is not None and not kept_back(game, who):
                dice += " · " + _("Shots left in it: {count}").format(count=left)
            return text.format(who=bold(who.name), count=sum(faces) * each, dice=dice)
        case PowerSpent(who, faces):
            text = _("{who} uses up to **{count}** Power Points: {dice}")
            return text.format(who=bold(who.name), count=sum(faces), dice=_d6s(faces))
        case OfficerRolled(side, trait, result):
            army = bold(board.name_in(model.require(game), side))
            dice = working(result) if trait == "battle" else result_block(result, CONTENT_LIMIT)
            heading = [army, terms.trait_name(trait), *[_("morale")] * (trait != "battle")]
            return f"{' · '.join(heading)}\n{dice}"
        case TotalStands():
            return _total_stands(model.require(game))
        case Clashed():
            field = model.require(game)
            return Part(_clash(field), [board.step_button(field)])
        case MoraleTested(side, fate):
            field = model.require(game)
            text = _(_FATES[fate]).format(army=bold(board.name_in(field, side)))
            return Part(text, [board.step_button(field)] * (field.step is not Step.MORALE))
        case ClockHeld(hours):
            text = _("A fight holds the clock. After it, `/time pass` can add this round's {time}.")
            return small(text.format(time=duration(hours * HOUR)))
        case BattleEnded():
            return _ended(event)
        case _:
            assert_never(event)


@offer.register
def _plain_bonus(choice: PlainBonus, game: Game) -> Part:
    name = clip(game.characters[choice.who].name, NAME_ON_BUTTON)
    label = _("+2 instead: {who}").format(who=name)
    return Part(controls=[Button(label, Verb.ANSWER.of(choice.id))])


def _d6s(faces: list[int]) -> str:
    return f"{len(faces)}d6 [{listed(map(str, faces))}]"


def _deed(event: DeedDone) -> str:
    deed = event.deed
    if deed.effect:
        return _("Battle Effects: {dice} → **{effect}**: {meaning}").format(
            dice=_d6s(event.faces),
            effect=_(board.EFFECTS[deed.effect]),
            meaning=_(EFFECTS[deed.effect]),
        )
    if not deed.support:
        return ""
    text = _("{who} gives their commander {bonus} to Battle.")
    return text.format(who=bold(event.who.name), bonus=signed(deed.support))


def _total(field: Field, side: Side) -> str:
    """A hidden commander's roll is the GM's secret."""
    command, leader = field.command(side), field.commander(side)
    if command is None or (leader and leader.hidden):
        return "?"
    return _("Critical Failure") if command.critical else str(command.total)


def _total_stands(field: Field) -> Part:
    label = _("Keep {total}").format(total=_total(field, Side.HEROES))
    button = Button(label, board.step_button(field).id, ButtonStyle.primary)
    return Part(small(_("The other side rolls once this total is kept.")), [button])


def _clash(field: Field) -> str:
    lead = field.lead(Side.HEROES) or 0
    victor = Side.HEROES if lead >= 0 else Side.FOES
    if not lead:
        text = _("⚔️ **{high}** against **{low}**: a draw.")
    elif model.casualties(abs(lead)):
        text = _("⚔️ **{high}** against **{low}**: a success for {army}.")
    else:
        text = _("⚔️ **{high}** against **{low}**: a victory for {army}, with a raise.")
    totals = {"high": _total(field, victor), "low": _total(field, victor.other)}
    lines = [text.format(army=bold(board.name_in(field, victor)), **totals)]
    for side in Side:
        lost, army = field.losses(side), bold(board.name_in(field, side))
        if not field.tokens(side):
            lines.append(_(_FATES[Fate.DESTROYED]).format(army=army))
        elif lost:
            text = ngettext(
                "{army} loses {count} Force Token, and has {left}.",
                "{army} loses {count} Force Tokens, and has {left}.",
                lost,
            )
            lines.append(text.format(army=army, count=lost, left=field.tokens(side)))
        if slain := field.effects(side.other, Effect.ARMY_OF_ONE):
            effect = _(board.EFFECTS[Effect.ARMY_OF_ONE])
            lines.append(small(_("{count} lost to {effect}").format(count=slain, effect=effect)))
    return "\n".join(lines)


def _ended(event: BattleEnded) -> str:
    names = {side: bold(board.army_name(side, name)) for side, name in event.names.items()}
    text = ngettext(
        "⚔️ The battle ends after {count} round.",
        "⚔️ The battle ends after {count} rounds.",
        event.rounds,
    )
    lines = [text.format(count=event.rounds)]
    lines += [_(_FATES[fate]).format(army=names[side]) for side, fate in event.fates.items()]
    if len(event.fates) == 1:
        (beaten,) = event.fates
        lines.append(_("🏆 {army} holds the field.").format(army=names[beaten.other]))
    left = " · ".join(f"{names[side]} {count}" for side, count in event.tokens.items())
    return "\n".join([*lines, small(_("Force Tokens left: {armies}").format(armies=left))])

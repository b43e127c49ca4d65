from typing import assert_never

from bot.i18n import N_, _, ngettext
from cogs import terms
from cogs.parts import people, small
from cogs.text import bold, clip, plain, signed
from rules.game import Game
from rules.refusal import Reason
from rules.task.model import TASK, Step, TaskReason
from rules.task.playing import (
    Complicated,
    Declined,
    Ending,
    NextStep,
    Progress,
    RoundsLeft,
    TaskBegan,
    TaskEnded,
    TaskEvent,
)

Described = TaskEvent
terms.OCCASIONS.update({TASK: N_("Dramatic Task")})

REASONS: dict[Reason, str] = {
    TaskReason.NO_TASK: N_("There is no Dramatic Task here. The GM starts one with `/task start`."),
    TaskReason.UNDER_WAY: N_("{name} is still under way. `/task end` calls it off."),
    TaskReason.BAD_TOKENS: N_("A task needs from 1 to {limit} tokens."),
    TaskReason.BAD_GOAL: N_("The goal must be from {least} to {limit} tokens."),
    TaskReason.BAD_ROUNDS: N_("A task needs from 1 to {limit} rounds."),
    TaskReason.BAD_STEPS: N_(
        "Write a skill, or up to {steps} steps with their tokens, such as `Repair 2, Electronics "
        "or Hacking 3`. A step can offer {choices} skills."
    ),
    TaskReason.STEPS_DISAGREE: N_("Those steps add up to {count} tokens. Leave `tokens:` out."),
    TaskReason.NOT_THEIRS: N_("{name} is not one of those at work on it, but can `/support` them."),
    TaskReason.WHICH_TRAIT: N_("Say what you roll, with `trait:`."),
    TaskReason.WRONG_TRAIT: N_(
        "This step needs another skill: `/task show` says which. The GM can allow yours, by "
        "acting for you."
    ),
    TaskReason.ALREADY_ROLLED: N_(
        "{name} has already rolled this round. `/combat next` ends the turn. To roll more than "
        "once, declare `actions:` with the first roll."
    ),
    TaskReason.NO_CHANGE: N_("Give `tokens:`, from 0 to the task's goal, `rounds:` or `goal:`."),
}
_ENDINGS = {
    Ending.DONE: N_("✅ {name}: **success!** The task is complete, with {count} of {goal} tokens."),
    Ending.BOTCHED: N_(
        "💥 {name}: **the task fails** on a Complication, with {count} of {goal} tokens."
    ),
    Ending.OUT_OF_TIME: N_(
        "💥 {name}: time runs out and **the task fails**, with {count} of {goal} tokens."
    ),
    Ending.CALLED_OFF: N_("{name}: the task ends, with {count} of {goal} tokens."),
}
_DOTS = 15


def meter(count: int, goal: int) -> str:
    dots = "●" * count + "○" * (goal - count) + " " if goal <= _DOTS else ""
    return dots + _("**{count}** of {goal} tokens").format(count=count, goal=goal)


def skills(step: Step) -> str:
    return " / ".join(plain(clip(terms.trait_name(key), 20)) for key in step.traits)


def describe(game: Game, event: TaskEvent) -> str:
    match event:
        case TaskBegan(task):
            text = ngettext(
                "⏱️ Dramatic Task: {name}. Tokens needed: {goal}, in {rounds} round.",
                "⏱️ Dramatic Task: {name}. Tokens needed: {goal}, in {rounds} rounds.",
                task.rounds,
            )
            return text.format(name=bold(task.name), goal=task.goal, rounds=task.rounds)
        case Progress(task, before, count, wasted):
            change = signed(count - before) if count != before else _("No progress")
            line = f"⏱️ {change} → {meter(count, task.goal)}"
            return (
                f"{line}\n{small(_('Raises do not carry over to the next step.'))}"
                if wasted
                else line
            )
        case NextStep(step):
            return _("Now it takes **{skills}**.").format(skills=skills(step))
        case Complicated(who):
            text = _("⚠️ A Complication for {who}: −2, and a failed roll fails the task.")
            return text.format(who=people(who))
        case Declined(who):
            return _("{who} does not attempt the task this turn.").format(who=bold(who.name))
        case RoundsLeft(task):
            text = ngettext(
                "⏱️ {name}: this is the last round.",
                "⏱️ {name}: {count} rounds to go.",
                left := task.rounds - task.round + 1,
            )
            return text.format(name=bold(task.name), count=left)
        case TaskEnded(task, count, ending):
            return _(_ENDINGS[ending]).format(name=bold(task.name), count=count, goal=task.goal)
        case _:
            assert_never(event)

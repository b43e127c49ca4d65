from discord import app_commands
from discord.app_commands import Transform
from discord.ext import commands

from bot.i18n import N_, _
from cogs.attacks.commands import ACTIONS, AS, MODIFIER, TARGETS
from cogs.maneuvers.commands import OWN_TRAITS
from cogs.play import ONE_OF_MINE, Choose, Interaction, play, several_of
from rules.calls import trait_names
from rules.task import playing
from rules.task.planning import Preset

_PRESETS = Choose(
    {
        Preset.CHALLENGING: N_("Challenging: 4 tokens in 3 rounds"),
        Preset.DIFFICULT: N_("Difficult: 6 tokens in 4 rounds"),
        Preset.COMPLEX: N_("Complex: 8 tokens in 5 rounds"),
    }
)


class Tasks(commands.GroupCog, group_name="task", description=N_("Dramatic Tasks")):
    @app_commands.command(description=N_("Start a Dramatic Task, and deal cards (GM)"))
    @app_commands.describe(
        name=N_("What must be done"),
        tokens=N_("Task Tokens needed, if not a fair number for the party"),
        rounds=N_("Rounds allowed"),
        preset=N_("Tokens and rounds for one character"),
        skills=N_("The skill, or steps with their tokens: Repair 2, Electronics 3"),
        who=N_("Who may attempt it, if not every hero. The rest can Support"),
        modifier=N_("Added to every attempt"),
    )
    @app_commands.autocomplete(who=TARGETS, skills=several_of(lambda game: trait_names([]), _))
    async def start(
        self,
        interaction: Interaction,
        name: str,
        tokens: int | None = None,
        rounds: int | None = None,
        preset: Transform[Preset | None, _PRESETS] = None,
        skills: str | None = None,
        who: str | None = None,
        modifier: int = 0,
    ) -> None:
        await play(interaction, playing.start, name, tokens, rounds, preset, skills, who, modifier)

    @app_commands.command(description=N_("Attempt the task: a token for each success and raise"))
    @app_commands.describe(
        trait=N_("What you roll, if the task leaves a choice"),
        who=AS,
        modifier=MODIFIER,
        actions=ACTIONS,
    )
    @app_commands.rename(who="as")
    @app_commands.autocomplete(trait=OWN_TRAITS, who=ONE_OF_MINE)
    async def roll(
        self,
        interaction: Interaction,
        trait: str | None = None,
        who: str | None = None,
        modifier: int = 0,
        actions: int | None = None,
    ) -> None:
        await play(interaction, playing.roll, trait, who, modifier, actions)

    @app_commands.command(name="pass", description=N_("Let this turn go by without rolling"))
    @app_commands.describe(who=AS)
    @app_commands.rename(who="as")
    @app_commands.autocomplete(who=ONE_OF_MINE)
    async def decline(self, interaction: Interaction, who: str | None = None) -> None:
        await play(interaction, playing.decline, who)

    @app_commands.command(name="set", description=N_("Change the progress, time or goal (GM)"))
    @app_commands.describe(
        tokens=N_("Tokens gathered so far"),
        rounds=N_("Rounds allowed in all"),
        goal=N_("Tokens needed in all"),
    )
    async def adjust(
        self,
        interaction: Interaction,
        tokens: int | None = None,
        rounds: int | None = None,
        goal: int | None = None,
    ) -> None:
        await play(interaction, playing.adjust, tokens, rounds, goal)

    @app_commands.command(description=N_("Show the task and whose turn it is"))
    async def show(self, interaction: Interaction) -> None:
        await play(interaction, playing.show)

    @app_commands.command(description=N_("Call the task off (GM)"))
    async def end(self, interaction: Interaction) -> None:
        await play(interaction, playing.end)

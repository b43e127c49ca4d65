from discord import app_commands
from discord.app_commands import Transform
from discord.ext import commands

from bot.i18n import N_, _
from cogs.attacks.commands import ACTIONS, AIMS, AS, COVERS, MODIFIER, TARGETS
from cogs.gear.wording import TEMPLATES
from cogs.play import (
    ONE_OF_MINE,
    SOME_OF_MINE,
    Choose,
    Interaction,
    names,
    of_character,
    one_of,
    play,
    several_of,
    suggest,
)
from cogs.powers import suggestions
from cogs.powers.summaries import REACHES
from cogs.terms import RANKS, power_name
from rules.attacks.intent import Aim, Cover, Way
from rules.calls import trait_names
from rules.characters import features, requirements
from rules.characters.sheet import Rank
from rules.gear.model import Template
from rules.powers import casting, devices, grimoire, homemade, lasting, practice
from rules.powers.casting import Request
from rules.powers.homemade import Definition
from rules.powers.model import Reach

_WHO = N_("Whose, if not your own character's")
_TRAIT = N_("Only the Boost of this Trait")
_POWER = N_("Which power")
_DEVICE = N_("The device's name")
_SYNERGY = Choose({"2": N_("+2"), "-2": N_("−2")})
_RANKS = Choose({str(rank.value): name for rank, name in zip(Rank, RANKS, strict=True)})
_REACHES = Choose(dict(REACHES.items()))
_AREAS = Choose(dict(TEMPLATES.items()))
_ANYBODY = one_of(names(lambda game, character: True))
_as = app_commands.rename(who="as")


_ANY_POWER = one_of(suggestions.every_power, power_name)
_MELEE = Choose(
    {
        Way.IN_MELEE: N_("At that foe: against Parry"),
        Way.OUT_OF_MELEE: N_("At somebody else: you are Vulnerable"),
    }
)
_DEVICES = one_of(suggestions.device_names)


class Casts(commands.Cog):
    @app_commands.command(description=N_("Cast a power"))
    @app_commands.describe(
        power=_POWER,
        target=N_("One name, several or a group. A helpful power defaults to you"),
        modifiers=N_("Power Modifiers, apart by commas"),
        choice=N_("The Trait, weapon, Edge or kind of attack, if the power needs one"),
        short=N_("Points withheld: −1 each, and any failure is Backlash"),
        who=AS,
        cover=N_("A Bolt's target's Cover"),
        called=N_("Aim a Bolt at a part"),
        size=N_("Points of Size, for Growth, Shrink and Beast Friend"),
        trapping=N_("Such as fire. A Wizard pays 1 more to change it"),
        synergy=N_("The Trapping helps or hinders here"),
        skill=N_("If not your best arcane skill"),
        device=N_("Cast from this arcane device"),
        modifier=MODIFIER,
        actions=ACTIONS,
        melee=N_("If a foe is next to you"),
        drop=N_("They have The Drop: +4 to hit and damage"),
        obstacle=N_("The Armor of the Cover, against a Blast or Burst"),
    )
    @_as
    @app_commands.autocomplete(
        power=suggest(suggestions.castable_powers),
        target=several_of(names(lambda game, character: True)),
        modifiers=suggest(suggestions.modifiers),
        choice=suggest(suggestions.power_choices),
        who=SOME_OF_MINE,
        skill=of_character(
            lambda game, who: [
                *map(str.title, requirements.arcane_skills(who)),
                *trait_names([who]),
            ],
            "as",
            _,
        ),
        device=_DEVICES,
    )
    async def cast(
        self,
        interaction: Interaction,
        power: str,
        target: str | None = None,
        modifiers: str = "",
        choice: str = "",
        short: int = 0,
        who: str | None = None,
        cover: Transform[Cover, COVERS] | None = None,
        called: Transform[Aim, AIMS] | None = None,
        size: int = 1,
        trapping: str = "",
        synergy: Transform[str, _SYNERGY] = "0",
        skill: str | None = None,
        device: str | None = None,
        modifier: int = 0,
        actions: int | None = None,
        melee: Transform[Way, _MELEE] | None = None,
        drop: bool = False,
        obstacle: int = 0,
    ) -> None:
        request = Request(
            power,
            target,
            short,
            suggestions.mods_in_english(modifiers),
            choice,
            size,
            cover,
            called,
            trapping,
            int(synergy),
            skill,
            device,
            modifier,
            actions,
            melee,
            drop,
            obstacle,
        )
        await play(interaction, casting.cast, request, who)


class Powers(commands.GroupCog, group_name="power", description=N_("Powers and Power Points")):
    @app_commands.command(description=N_("Your points, running powers and known powers"))
    @app_commands.describe(who=_WHO)
    @app_commands.autocomplete(who=_ANYBODY)
    async def list(self, interaction: Interaction, who: str | None = None) -> None:
        await play(interaction, practice.show, who)

    @app_commands.command(description=N_("What a power costs and does"))
    @app_commands.describe(power=_POWER)
    @app_commands.autocomplete(power=_ANY_POWER)
    async def show(self, interaction: Interaction, power: str) -> None:
        await play(interaction, homemade.look_up, power)

    @app_commands.command(description=N_("Put a power on a sheet"))
    @app_commands.describe(
        power=_POWER,
        trapping=N_("Such as fire, with any Limitations: touch, personal, aspect"),
        who=_WHO,
    )
    @app_commands.autocomplete(power=_ANY_POWER, who=SOME_OF_MINE)
    async def learn(
        self,
        interaction: Interaction,
        power: str,
        trapping: str | None = None,
        who: str | None = None,
    ) -> None:
        await play(interaction, practice.learn, power, trapping, who)

    @app_commands.command(description=N_("End a power that you have running"))
    @app_commands.describe(
        power=N_("Which, if not all of them"),
        who=AS,
        target=N_("Only the casting that is on them"),
        trait=_TRAIT,
    )
    @_as
    @app_commands.autocomplete(
        power=suggest(suggestions.running),
        who=SOME_OF_MINE,
        target=TARGETS,
        trait=suggest(suggestions.changed_traits),
    )
    async def drop(
        self,
        interaction: Interaction,
        power: str | None = None,
        who: str | None = None,
        target: str | None = None,
        trait: str | None = None,
    ) -> None:
        await play(interaction, lasting.drop, power, who, target, trait)

    @app_commands.command(description=N_("Extend a power, for 1 Power Point a target"))
    @app_commands.describe(
        power=_POWER, target=N_("On whom, if not all of its targets"), who=AS, trait=_TRAIT
    )
    @_as
    @app_commands.autocomplete(
        power=suggest(suggestions.running),
        target=TARGETS,
        who=SOME_OF_MINE,
        trait=suggest(suggestions.changed_traits),
    )
    async def maintain(
        self,
        interaction: Interaction,
        power: str,
        target: str | None = None,
        who: str | None = None,
        trait: str | None = None,
    ) -> None:
        await play(interaction, lasting.maintain, power, target, who, trait)

    @app_commands.command(description=N_("Set how many Power Points are left"))
    @app_commands.describe(count=N_("The number"), who=_WHO)
    @app_commands.rename(count="set")
    @app_commands.autocomplete(who=SOME_OF_MINE)
    async def points(self, interaction: Interaction, count: int, who: str | None = None) -> None:
        await play(interaction, practice.set_points, count, who)

    @app_commands.command(description=N_("Soul Drain: trade Fatigue for Power Points"))
    @app_commands.describe(levels=N_("1 or 2"), who=AS)
    @_as
    @app_commands.autocomplete(who=ONE_OF_MINE)
    async def drain(
        self, interaction: Interaction, levels: int = 1, who: str | None = None
    ) -> None:
        await play(interaction, practice.drain_soul, levels, who)

    @app_commands.command(description=N_("No Power Points: spend this turn to ease the next"))
    @app_commands.describe(who=AS)
    @_as
    @app_commands.autocomplete(who=ONE_OF_MINE)
    async def prepare(self, interaction: Interaction, who: str | None = None) -> None:
        await play(interaction, practice.prepare, who)

    @app_commands.command(description=N_("Roll for a small, free use of a power"))
    @app_commands.describe(
        power=_POWER,
        who=AS,
        modifier=MODIFIER,
        helps=N_("Who gets +1 to their next roll"),
        roll=N_("False if the GM wants no roll"),
    )
    @_as
    @app_commands.autocomplete(
        power=suggest(suggestions.castable_powers),
        who=ONE_OF_MINE,
        helps=one_of(names(lambda game, c: not (c.out_of_action or c.is_vehicle))),
    )
    async def cantrip(
        self,
        interaction: Interaction,
        power: str,
        who: str | None = None,
        modifier: int = 0,
        helps: str | None = None,
        roll: bool = True,
    ) -> None:
        await play(interaction, practice.cantrip, power, who, modifier, helps, roll)

    @app_commands.command(description=N_("Change a power for this table, or make one (GM)"))
    @app_commands.describe(
        name=N_("A power in the rules, or a new name"),
        like=N_("Start from this power's numbers and effect"),
        cost=N_("In Power Points"),
        rank=N_("The Rank that can learn it"),
        reach=N_("Its Range"),
        duration=N_("Such as instant, 5 rounds or 1 hour"),
        damage=N_("Its dice, such as 2d8"),
        opposed=N_("The Trait that opposes it"),
        grants=N_("An Edge, Hindrance or ability that it gives, home-made ones too"),
        area=N_("Its template"),
        recipients=N_("The cost of each target after the first"),
    )
    @app_commands.rename(reach="range")
    @app_commands.autocomplete(
        like=_ANY_POWER,
        opposed=one_of(lambda game: trait_names([]), _),
        grants=one_of(features.known_names, _),
    )
    async def define(
        self,
        interaction: Interaction,
        name: str,
        like: str | None = None,
        cost: int | None = None,
        rank: Transform[str, _RANKS] | None = None,
        reach: Transform[Reach, _REACHES] | None = None,
        duration: str | None = None,
        damage: str | None = None,
        opposed: str | None = None,
        grants: str | None = None,
        area: Transform[Template, _AREAS] | None = None,
        recipients: int | None = None,
    ) -> None:
        least = None if rank is None else Rank(int(rank))
        new = Definition(
            name, like, least, cost, reach, duration, damage, opposed, grants, area, recipients
        )
        await play(interaction, homemade.define, new)

    @app_commands.command(description=N_("Take back this table's version of a power (GM)"))
    @app_commands.describe(power=_POWER)
    @app_commands.autocomplete(
        power=one_of(lambda game: (p.name for p in grimoire.own(game).values()), power_name)
    )
    async def reset(self, interaction: Interaction, power: str) -> None:
        await play(interaction, homemade.reset, power)


class Devices(commands.GroupCog, group_name="device", description=N_("An Artificer's devices")):
    @app_commands.command(description=N_("Put powers and Power Points into a device"))
    @app_commands.describe(
        name=_DEVICE,
        powers=N_("Apart by commas"),
        invested=N_("How many Power Points go into it"),
        holder=N_("Who gets it, if not its maker"),
        who=AS,
    )
    @app_commands.rename(who="as", invested="points", holder="for")
    @app_commands.autocomplete(
        powers=several_of(suggestions.every_power, power_name), holder=_ANYBODY, who=ONE_OF_MINE
    )
    async def make(
        self,
        interaction: Interaction,
        name: str,
        powers: str,
        invested: int,
        holder: str | None = None,
        who: str | None = None,
    ) -> None:
        await play(interaction, devices.make, name, powers, invested, holder, who)

    @app_commands.command(description=N_("Hand a device to somebody"))
    @app_commands.describe(name=_DEVICE, to=N_("Who gets it"), who=_WHO)
    @app_commands.autocomplete(name=_DEVICES, to=_ANYBODY, who=ONE_OF_MINE)
    async def give(
        self, interaction: Interaction, name: str, to: str, who: str | None = None
    ) -> None:
        await play(interaction, devices.give, name, to, who)

    @app_commands.command(description=N_("Move Power Points between a device and its maker"))
    @app_commands.describe(
        name=_DEVICE, moved=N_("Into it or, if negative, out: 5 an action"), who=AS
    )
    @app_commands.rename(who="as", moved="points")
    @app_commands.autocomplete(name=_DEVICES, who=ONE_OF_MINE)
    async def tinker(
        self, interaction: Interaction, name: str, moved: int, who: str | None = None
    ) -> None:
        await play(interaction, devices.tinker, name, moved, who)

    @app_commands.command(description=N_("A device is lost, broken or used up"))
    @app_commands.describe(name=_DEVICE, who=_WHO)
    @app_commands.autocomplete(name=_DEVICES, who=ONE_OF_MINE)
    async def discard(self, interaction: Interaction, name: str, who: str | None = None) -> None:
        await play(interaction, devices.discard, name, who)

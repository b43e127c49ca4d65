"""Chases through discord.py. They start in a fight where Ana is up, two cards behind the foes."""

import pytest

from cogs.boards import ROOM
from tests.plays import each_answered, each_refused

START = "gm: /chase start"
CLOSE = "gm: /chase start lead:0"
FAR = "gm: /chase start lead:6"
SHIPS = ["ana: /character set stat:Boating value:d8", "gm: /chase start lead:0 setting:naval"]
ASK = "ana: click Maneuver"
KEEP = "ana: click Keep"
CARS = ["gm: /vehicle add name:Car crew:Ana,Bo", "gm: /vehicle add name:Van crew:Vex,Thug", START]
BURST = [f"ana: click {label}" for label in ("Attack with", "SMG", "RoF 3", "No Cover", "Vex")]

test_command = each_answered(
    [
        (START, "**Ana**, **Bo**"),
        ("gm: /chase start who:Ana,Vex ahead:Ana lead:1 cards:5 increment:10", "10″ a card"),
        ("gm: /chase start setting:city by:riding rounds:5 goal:9", "ends after round 5"),
        ("gm: /chase start grid:true setting:space", "D4 `"),
        ("gm: /chase start setting:high-seas", "1 mile a card"),
        ([START, "ana: /chase move"], "**Ana** moves to card 2"),
        ([START, "ana: /chase move toward:Vex action:true"], "is on the same card"),
        ([START, "ana: /chase move modifier:-4"], "gains no ground"),
        ([START, "gm: /chase move toward:Ana as:Vex"], "**Vex** drops back to card 1"),
        ([START, "ana: /chase back cards:2"], "drops back to card -1"),
        ([START, "ana: /chase evade action:true actions:2"], "−4 to attacks"),
        ([START, "ana: /chase steady"], "Holds Steady"),
        ([FAR, "gm: /chase flee as:Vex"], "**Vex** gets away"),
        ([CLOSE, "ana: /chase force target:Vex", KEEP, "ana: click Bump Vex back"], "is Bumped"),
        ([CLOSE, "ana: /chase ram target:Vex", KEEP], "Damage to **Ana**"),
        ([*SHIPS, "ana: /chase board target:Vex", KEEP], "locked together"),
        ([START, "bo: /chase ride with:Ana", "bo: /chase show"], "**Ana** (Bo)"),
        ([START, "gm: /chase place 'who:Thug 2' card:7 by:driving speed:90"], "is on card 7"),
        (CARS, "**Car** (Ana, Bo)"),
        ([*CARS, "gm: /combat deal"], "**Car** · 2 aboard"),
        ([*CARS, "bo: /vehicle leave", "ana: /chase back", "bo: /chase show"], "**Car** (Ana)"),
        ([*CARS, "gm: /chase place who:Van card:6"], "**Van** is on card 6"),
        ([*CARS, "ana: /chase leave"], "The chase ends"),
        ([START, "ana: /chase leave"], "**Ana** drops out of the chase"),
        ([START, "gm: /chase increment inches:25"], "now 25″"),
        ([START, "gm: /chase end"], "The chase ends"),
        ([START, "gm: /combat end"], "The chase ends"),
        ([FAR, "ana: /attack target:Vex weapon:SMG"], "Range −4"),
    ]
)

test_button = each_answered(
    [
        ([START, "ana: click Change Position"], "moves to card 2"),
        ([START, ASK, "ana: click Change Position (free"], "moves to card 2"),
        ([START, ASK, "ana: click Change Position (action", "ana: click Go to 2"], "to card 2"),
        ([START, ASK, "ana: click Drop back one"], "to card 0"),
        ([START, ASK, "ana: click Drop back two"], "to card -1"),
        ([START, ASK, "ana: click Evade (free"], "−2 to attacks"),
        ([START, ASK, "ana: click Evade (action"], "−4 to attacks"),
        ([START, ASK, "ana: click Hold Steady"], "Holds Steady"),
        ([FAR, ASK, "ana: click Flee"], "**Ana** gets away"),
        ([CLOSE, ASK, "ana: click Force Vex", KEEP], "**Ana** may Bump **Vex**"),
        ([CLOSE, ASK, "ana: click Ram Thug", KEEP], "**Ana** Rams **Thug**"),
        ([*SHIPS, ASK, "ana: click Board Vex", KEEP], "locked together"),
        ([START, "gm: click End chase"], "The chase ends"),
        ([FAR, *BURST], "Range −4"),
    ]
)

test_refusal = each_refused(
    [
        ("ana: /chase move", "No chase is under way"),
        ("ana: /chase start", "Only this table's GM"),
        ([START, START], "A chase is under way"),
        ("gm: /chase start who:Ana", "at least two"),
        ("gm: /chase start who:Thug", "at least two"),
        ("gm: /chase start who:Ana,Vex ahead:Ana,Vex", "everybody ahead"),
        ("gm: /chase start cards:55", "**cards** must be from 2 to 54"),
        ("gm: /chase start lead:9", "**lead** must be from 0 to 8"),
        ("gm: /chase start increment:0", "**increment** must be from 1"),
        ("gm: /chase start rounds:0", "**rounds** must be from 1"),
        ("gm: /chase start grid:true cards:10", "square"),
        ("gm: /chase start goal:12", "from **1** to **9**"),
        ([START, "ana: /chase move toward:40"], "no card **40**"),
        ([START, "ana: /chase move toward:Vexx"], "Did you mean **Vex**"),
        ([START, "ana: /chase back cards:3"], "from 1 to 2"),
        ([START, "ana: /chase move as:Bo"], "not yours"),
        ([START, "bo: click Change Position"], "**Ana** is steering"),
        ([START, "ana: click End chase"], "Only this table's GM"),
        ([START, "ana: click Change Position", "ana: click Change Position"], "has had this"),
        ([START, "ana: /chase steady", "ana: /chase steady"], "already"),
        ([*CARS, "bo: /chase evade"], "**Ana** is steering"),
        ([*CARS, "bo: /chase ride with:Van"], "`/vehicle board`"),
        ([START, "ana: /chase flee"], "gap of 4 cards"),
        ([START, "ana: /chase force target:Vex"], "same Chase Card"),
        ([START, "ana: /chase force target:Ana"], "own party"),
        ([START, "ana: /chase ride with:Vex"], "same Chase Card"),
        ([CLOSE, "ana: /chase board target:Vex"], "a vehicle on each side"),
        ([*SHIPS, "ana: /chase ram target:Vex"], "Size and Toughness"),
        (["gm: /chase start who:Bo,Vex", "ana: /chase evade"], "not in the chase"),
        ([START, "ana: /attack target:Vex weapon:Sword"], "10″ away"),
        ([START, "ana: /chase place who:Ana card:9"], "Only this table's GM"),
    ]
)


async def test_a_chase_from_start_to_end_with_a_restart(fight):
    await fight.play("gm: /combat end")
    fight.chance.fix(cards="2H 3D 4H 5H 6H 7H 8H 9H 10H KD QC")
    await fight.play("gm: /chase start who:Ana,Vex lead:3")
    fight.chance.fix({8: [5]})
    await fight.play("ana: click Change Position", "ana: click Next turn")
    await fight.restart()
    await fight.play("gm: click Athletics for Vex")
    await fight.restart()
    assert "Bumped to card 5" in (await fight.play("ana: click Bump Vex ahead")).text
    fight.chance.fix({8: [8, 1, 7]})
    await fight.play("gm: click Change Position", "gm: click Maneuver")
    answer = await fight.play("gm: click Flee")
    assert ("Flee −2" in answer.text, "ends in an escape" in answer.text) == (True, True)
    assert (await fight.state())["round"] is None
    assert not any(message.embeds for message in fight.channel.history())


async def test_the_hidden_do_not_show(fight):
    await fight.play(
        "gm: /npc add name:Ghost hidden:true wild_card:true 'sheet:Skills: Athletics d8'",
        START,
        "gm: /chase place who:Ghost card:2",
        "gm: /chase evade as:Ghost",
        "gm: /chase move as:Ghost",
        "gm: /chase ride with:Vex who:Ghost",
        "ana: /chase move",
        "ana: /chase show",
    )
    assert "Ghost" in fight.seen_by("gm")
    assert "Ghost" not in fight.seen_by("ana")
    assert "Ghost" not in await fight.complete("ana", "chase force", "target", "gh")
    assert "Vex" in await fight.complete("ana", "chase move", "toward", "v")


@pytest.mark.parametrize("layout", ["cards:54", "grid:true cards:49"])
async def test_a_crowd_fits_the_live_message(fight, layout):
    await fight.play(f"gm: /npc add name:{'*_' * 15} count:30 wild_card:true")
    await fight.play(f"gm: /chase start {layout}")
    (track,) = (m.embeds[0] for m in fight.channel.history() if len(m.embeds) > 1)
    assert len(track) <= ROOM
    assert "**Ana**" in track.description


@pytest.mark.parametrize(
    ("command", "person", "vehicle"),
    [("test", "Vex", "Van"), ("support", "Bo", "Car"), ("heal", "Bo", "Car")],
)
async def test_no_vehicle_is_offered_for_what_takes_a_person(fight, command, person, vehicle):
    await fight.play(*CARS)
    names = await fight.complete("ana", command, "target")
    assert (person in names, vehicle in names) == (True, False)
    if command != "heal":
        await fight.play(f"ana: click {command.title()}…", "ana: click Athletics")
        menus = (c for _message, c in fight.controls(fight.person("ana")) if hasattr(c, "options"))
        names = [option.label for option in next(menus).options]
        assert (person in names, vehicle in names) == (True, False)


async def test_a_chase_during_a_task_has_the_npcs_in_it(party):
    await party.play("gm: /task start name:Bomb")
    assert "Thug" in (await party.play("gm: /chase start")).text

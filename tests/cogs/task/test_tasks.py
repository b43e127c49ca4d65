import pytest

from tests.plays import each_answered, each_refused

SHEET = "ana: /character edit 'sheet:Skills: Repair d8, Hacking d8'"
BOMB = [SHEET, "gm: /task start name:Bomb tokens:6 rounds:4"]
STEPS = [SHEET, "gm: /task start name:Bomb 'skills:Repair 1, Hacking 2' who:Ana"]

test_command = each_answered(
    [
        (["gm: /task start name:Ship"], "Tokens needed: 6, in 3 rounds"),
        (["gm: /task start name:Lock preset:complex modifier:-2"], "Difficulty −2"),
        ([*BOMB, "ana: /task roll trait:réparation"], "**1** of 6 tokens"),
        ([*BOMB, "ana: click Repair"], "**1** of 6 tokens"),
        ([*STEPS, "ana: click Roll Repair"], "Now it takes **Hacking**"),
        ([*STEPS, "ana: /task roll"], "**1** of 3 tokens"),
        ([*BOMB, "ana: /task pass"], "Up now: **Bo**"),
        ([*BOMB, "gm: /task set tokens:5 rounds:1"], "the last round"),
        ([*BOMB, "gm: /task set tokens:6"], "**success!**"),
        ([*BOMB, "gm: /task set tokens:5", "gm: /task set goal:9"], "**5** of 9 tokens"),
        ([*BOMB, "gm: /task set tokens:5", "gm: /task set goal:4"], "**success!**"),
        ([*BOMB, "bo: /task show"], "round 1 of 4"),
        ([*BOMB, "gm: /task end"], "the task ends, with 0 of 6"),
    ]
)
test_refusal = each_refused(
    [
        ("ana: /task start name:Bomb", "Only this table's GM"),
        ("gm: /task start name:Bomb tokens:4 rounds:0", "from 1 to 20 rounds"),
        ("gm: /task start name:Bomb tokens:0 rounds:3", "from 1 to 100 tokens"),
        ("gm: /task start name:Bomb 'skills:Repair 2, Hacking'", "steps with their tokens"),
        ("gm: /task start name:Bomb 'skills:Repair 2' tokens:3", "add up to 2"),
        ("gm: /task start name:Bomb skills:Repiar", "Did you mean **Repair**"),
        ("ana: /task roll trait:Repair", "no Dramatic Task"),
        ([*BOMB, BOMB[1]], "still under way"),
        ([*BOMB, "ana: /task roll"], "Say what you roll"),
        ([*BOMB, *["ana: /task roll trait:Repair"] * 2], "already rolled"),
        ([*BOMB, "bo: click Repair"], "**Ana** is not yours"),
        ([*BOMB, "gm: /task set tokens:7"], "from 0 to"),
        ([*STEPS, "ana: /task roll trait:Hacking"], "needs another skill"),
        ([*STEPS, "gm: /task set goal:1"], "from 2 to 100 tokens"),
        ([*STEPS, "bo: /task roll"], "can `/support`"),
    ]
)


@pytest.fixture
async def alone(sim):
    await sim.play("ana: /character create name:Ana 'sheet:Skills: Repair d10'")
    return sim


async def test_a_task_to_its_end_with_a_restart(alone):
    alone.chance.fix({10: [8, 3, 9], 6: [2, 2, 2]}, cards="9H 9C 5C")
    await alone.play("gm: /task start name:Bomb skills:Repair tokens:3", "ana: click Roll Repair")
    assert "A Complication for **Ana**" in (await alone.play("ana: click Next turn")).text
    await alone.restart()
    assert (await alone.state())["tokens"] == 2
    failed = await alone.play("ana: click Don't risk it", "ana: click Roll Repair (Club")
    assert "**the task fails** on a Complication, with 2 of 3" in failed.text
    assert "**success!**" in (await alone.play("ana: click Reroll")).text
    state = await alone.state()
    assert (state["tokens"], state["round"], state["characters"]["Ana"]["bennies"]) == (
        None,
        None,
        2,
    )


@pytest.mark.parametrize(("rescue", "tokens"), [("ana: click Reroll", 1), ("gm: /undo", 0)])
async def test_a_rescued_task_gets_its_live_message_back(alone, rescue, tokens):
    alone.chance.fix({10: [3, 6], 6: [2, 2]}, cards="9C")
    await alone.play("gm: /task start name:Bomb", "ana: /task roll trait:Repair")
    assert "Up now: **Ana**" in (await alone.play(rescue)).text
    titles = [embed.title for message in alone.channel.history() for embed in message.embeds]
    assert titles.count("⏱️ Bomb") == 1
    assert (await alone.state())["tokens"] == tokens

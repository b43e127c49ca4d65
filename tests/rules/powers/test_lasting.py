"""Powers that outlast their caster's turns, points or presence, and Dispel."""

import pytest

from rules.characters import bringing, editing, roster
from rules.combat import joining, rounds
from rules.conditions import by_hand
from rules.powers import devices, lasting, points
from tests.rules.attacks.duel import sheet
from tests.rules.powers.circle import FAIL, RAISE, SUCCESS, Circle, caster
from tests.rules.powers.test_edge_cases import haunted, labels, said


@pytest.mark.parametrize("leaves_in", [1, 2])
def test_a_power_runs_out_after_its_caster_has_left_the_fight(leaves_in):
    table = Circle().start().cast("Protection", "Bo")
    for round in range(1, 6):
        if round == leaves_in:
            table.gm(joining.leave, "Ana")
        assert table.has("Bo") == {"protection-armor": 2}
        table.cards("2C 9H QS")
        table.gm(rounds.deal)
    assert (table.has("Bo"), table.running) == ({}, [])


def test_a_device_pays_to_maintain_its_power():
    table = Circle("Artificer", "Protection", points=2)
    table.gm(devices.make, "Ring", "Protection", 2, None, "Ana")
    table.cast("Protection", device="Ring").do("Ana", lasting.maintain, "Protection")
    assert (table.left(), points.devices(table["Ana"])[0].points) == (0, 0)
    assert table.refused("Ana", lasting.maintain, "Protection") == "DEVICE_LOW"


@pytest.mark.parametrize("dead", [True, False])
def test_nobody_opposes_dispel_for_a_caster_who_is_gone(dead):
    table = Circle(foe=caster()).cast("Protection", "Bo", by="Foe")
    table.gm(by_hand.add, "dead", "Foe") if dead else table.gm(roster.remove, "Foe", npc=True)
    assert table.cast("Dispel", "Bo", choice="Protection").has("Bo") == {}


def test_dispel_takes_the_name_of_both_halves():
    table = Circle().cast("Speed", "Bo")
    assert table.cast("Dispel", "Bo", choice="Sloth/Speed").has("Bo") == {}


def test_dispel_says_when_it_found_nothing():
    table = Circle().cast("Dispel", "Bo", RAISE)
    assert "No such power is running on **Bo**" in said(table) and table.has("Bo") == {}


def test_a_hidden_casters_power_is_seen_to_hold():
    table = haunted().cast("Protection", "Foe", by="Lurker").cast("Dispel", "Foe")
    table.click("stand", d10=[RAISE])
    assert "The power on **Foe** holds" in said(table) and "Lurker" not in said(table)


@pytest.mark.parametrize(("has", "offers"), [(5, 0), (6, 1), (8, 2)])
def test_extra_effort_leaves_enough_for_the_power(has, offers):
    table = Circle("Extra Effort", points=has)
    table.gm(editing.edit, "Focus d10", "Ana")
    table.cast("Invisibility", face=FAIL, skill="Focus")
    assert sum(" PP" in label for label in labels(table)) == offers


def test_a_reroll_to_the_same_effect_leaves_the_targets_roll():
    table = Circle().cast("Stun", "Foe", 4, dice={"d8": [5]})
    assert table.has("Foe") == {}
    table.click("reroll", d10=[SUCCESS], d8=[2], d6=[1])
    assert table.has("Foe") == {}


def test_smite_finds_each_recipients_own_weapon():
    table = Circle()
    table.do("Cy", bringing.create_hero, "Cy", sheet("Axe (Str+d6)"))
    table.cast("Smite", "Ana, Cy", choice="Sword")
    assert [table[who].status.find("smite")[0].detail for who in ("Ana", "Cy")] == ["Sword", "Axe"]


def test_an_option_that_would_do_nothing_is_refused():
    table = Circle()
    assert table.cannot_cast("Blast", "Foe", cover="heavy") == "NOT_AIMED"
    assert table.cannot_cast("Bolt", "Foe", obstacle=4) == "NOT_A_BLAST"
    assert table.cannot_cast("Blast", "Foe", obstacle=-1) == "BAD_NUMBER"


@pytest.mark.parametrize(("obstacle", "shaken"), [(0, True), (2, False)])
def test_an_obstacle_lessens_a_blast(obstacle, shaken):
    table = Circle().cast("Blast", "Foe", obstacle=obstacle)
    table.click("hits", d6=[3, 3])
    assert ("shaken" in table.has("Foe")) is shaken


@pytest.mark.parametrize("shape", ["cone", "stream"])
def test_havoc_may_be_a_cone(shape):
    table = Circle().cast("Havoc", "Foe", mods=shape)
    assert table.left() == 18 and "distracted" in table.has("Foe")

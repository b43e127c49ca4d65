"""Where powers, Fear and time meet hidden characters, riders and other channels."""

import pytest

from cogs.present import present
from rules import fear
from rules.characters import bringing, roster
from rules.chase import maneuvers, setup
from rules.combat import hold, rounds
from rules.conditions import actions, by_hand
from rules.events import Audience
from rules.healing import time
from rules.powers import lasting
from rules.powers.lasting import ALL
from rules.table.model import Link, Place, link_key
from rules.vehicles import fleet
from tests.rules.powers.circle import FAIL, Circle, caster


def said(table, private=False):
    return "\n".join(m.text for m in present(table.last) if m.private is private)


def labels(table, private=False):
    messages = (m for m in present(table.last) if m.private is private)
    return [getattr(control, "label", "") for m in messages for control in m.controls]


def haunted():
    table = Circle(foe=caster())
    table.npc("Lurker", caster(), wild_card=True, hidden=True)
    return table


def to_last_turn(table, cards):
    for _ in range(4):
        table.cards(cards)
        table.gm(rounds.deal)


def test_a_visible_target_hears_that_a_hidden_casters_power_has_ended():
    table = haunted().cast("Protection", "Foe", by="Lurker")
    table.gm(lasting.drop, None, "Lurker")
    assert said(table) == "-# Protection ends for **Foe**."


def test_nobody_hears_of_a_power_ending_on_a_hidden_target():
    table = haunted().cast("Protection", "Lurker", by="Foe")
    table.gm(lasting.drop, None, "Foe")
    assert said(table) == ""
    assert "ends for **Lurker**" in said(table, private=True)


def test_the_cost_of_maintaining_does_not_count_hidden_targets_aloud():
    table = haunted()
    table.start("2S AS 3S 4S")
    table.cast("Protection", "Foe, Lurker", by="Foe")
    to_last_turn(table, "2S AS 3S 4S")
    assert not any("PP" in label for label in labels(table))
    assert "Protection on Lurker (1 PP)" in labels(table, private=True)
    table.answer("gm", "maintain", ALL)
    assert said(table) == ""
    assert table.left("Foe") == 20 - 2 - 2


def test_two_castings_of_a_power_have_buttons_that_differ():
    table = Circle()
    table.start()
    table.cast("Protection").cast("Protection", "Bo")
    to_last_turn(table, "KS 9H QS")
    assert {"Maintain Protection (1 PP)", "Maintain Protection (1 PP) → Bo"} <= {*labels(table)}


def test_a_save_that_waits_lists_no_empty_modifier():
    table = Circle()
    table.gm(bringing.add_npcs, "Thug", None)
    table.cast("Stun", "Thug")
    assert [due.situation.modifiers for due in table.open("due")] == [[]]


def test_an_overcharge_is_not_also_said_to_fail():
    table = Circle()
    table.rule("Dynamic Backlash")
    table.cast("Smite", face=1, dice={"d6": [6, 6]})
    assert table.has("Ana") == {"smite": 4}
    assert "does not activate" not in said(table)


def test_a_heart_attacks_rerolls_name_their_traits():
    table = Circle()
    table.dice(d20=[20])
    table.gm(fear.frighten, "Ana", -6)
    rerolls = [label for label in labels(table) if label.startswith("Reroll")]
    assert sorted(label.split(" · ")[1] for label in rerolls) == ["Spirit", "Vigor"]


def rode(table):
    return any(
        getattr(e, "situation", None) and e.situation.trait == "riding"
        for e, _ in table.last.events
    )


def rider():
    table = Circle()
    table.afflict("Ana", "mounted")
    return table


@pytest.mark.parametrize(("face", "rolls"), [(1, False), (6, True), (7, True), (10, True)])
def test_fear_tests_a_riders_seat_only_if_it_shakes_or_stuns(face, rolls):
    table = rider()
    table.dice(d20=[face])
    table.gm(fear.frighten, "Ana", -6)
    assert rode(table) is rolls


@pytest.mark.parametrize(
    ("condition", "rolls"), [("shaken", True), ("stunned", True), ("distracted", False)]
)
def test_so_does_a_condition_set_by_hand(condition, rolls):
    table = rider()
    table.gm(by_hand.add, condition, "Ana")
    assert rode(table) is rolls


def test_so_does_failing_with_no_power_points():
    table = rider()
    table.rule("No Power Points")
    assert rode(table.cast("Smite", face=FAIL))


def test_time_waits_for_a_fight_in_a_linked_channel():
    table = Circle()
    table.start()
    table.gm(lambda game: game.server.put(link_key(2), Link(game.table_id)))
    table.place = Place(2)
    assert table.refused("gm", time.pass_time, "1 hour") == "FIGHT_ELSEWHERE"
    table.place = Place(1)
    table.gm(rounds.end)
    table.place = Place(2)
    table.gm(time.pass_time, "1 hour")
    assert table.game().now == 60


def test_relief_says_when_there_is_nothing_to_relieve():
    assert "**Ana** is no better." in said(Circle().cast("Relief"))


def test_a_holders_power_is_not_said_to_end_with_somebody_elses_turn():
    table = Circle().start().cast("Protection")
    table.gm(hold.hold, "Ana")
    to_last_turn(table, "9H QS")
    assert "Protection ends this round" in said(table)


@pytest.mark.parametrize("power", ["Entangle", "Slumber", "Stun", "Speed", "Blind"])
def test_a_power_for_the_living_is_not_spent_on_a_vehicle(power):
    circle = Circle(powers=f"{power}, Bolt")
    circle.gm(fleet.add, "Car")
    assert circle.cannot_cast(power, "Car") == "A_VEHICLE"
    assert circle.cast("Bolt", "Car").left() == 19


def test_the_blinded_steer_badly():
    circle = Circle(powers="Blind").cast("Blind", "Foe")
    circle.cards("2H 3H 4H 9D 8D KS")
    circle.gm(setup.start, setup.Plan(cards=3))
    circle.gm(maneuvers.change_position, "Foe")
    assert circle.rolls == [("Foe", "athletics", 3 - 2)]


@pytest.mark.parametrize(
    ("action", "words"), [(roster.remove, ["Bo"]), (actions.remove, ["Smite", "Bo"])]
)
def test_a_power_stops_running_with_its_target_or_its_effect(action, words):
    circle = (
        Circle(powers="Smite, Deflection").cast("Smite", "Bo").cast("Deflection", choice="melee")
    )
    circle.gm(action, *words)
    assert circle.running == ["Deflection"]


def test_the_incapacitated_maintain_nothing():
    circle = Circle(powers="Smite").cast("Smite", "Bo").afflict("Ana", "incapacitated")
    assert circle.refused("Ana", lasting.maintain, "Smite") == "CANNOT_ACT"


def test_nothing_of_a_hidden_casters_miss_is_public():
    circle = Circle(powers="Invisibility").cast("Invisibility", "Bo")
    circle.npc("Imp", caster(powers="Slumber"), hidden=True).cast("Slumber", "Bo", by="Imp")
    assert {audience for _event, audience in circle.last.events} == {Audience.GM}


def test_healing_the_dead_is_refused_before_it_costs_anything():
    assert Circle().afflict("Bo", "dead").cannot_cast("Healing", "Bo") == "DEAD"


def test_havoc_calls_for_a_riders_riding():
    circle = Circle().broke().afflict("Foe", "mounted").cast("Havoc", "Foe")
    assert "mounted" not in circle.states("Foe")


def test_a_bolt_takes_a_passing_vehicles_speed():
    def hits(mph):
        circle = Circle()
        circle.gm(fleet.add, "Racer", "Fast Car", None, "Foe")
        circle.gm(fleet.set_speed, mph, "Racer")
        # The car is Large, for +2, so a 2 hits it only while it is slow.
        return bool(circle.cast("Bolt", "Racer", face=2).open("hits"))

    assert (hits(59), hits(60)) == (True, False)

"""Hazards that go by the clock."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.ancestries import upkeep
from rules.characters import bringing, dice, features
from rules.conditions import actions
from rules.dice.results import Modifier
from rules.hazards import exposure, ongoing, sudden
from rules.hazards.model import Hazard, Spared
from rules.healing import treatment
from tests.rules.attacks.duel import sheet
from tests.rules.hazards.wilds import CRITICAL, FAIL, PASS, Wilds


@pytest.mark.parametrize(
    ("hazard", "severe", "first", "then"),
    [
        (Hazard.COLD, False, 240, 240),
        (Hazard.HEAT, False, 240, 240),
        (Hazard.HUNGER, False, 1440, 1440),
        (Hazard.THIRST, False, 1440, 480),
        (Hazard.THIRST, True, 1440, 240),
        (Hazard.SLEEP, False, 1440, 1440),
        (Hazard.RADIATION, False, 60, 60),
        (Hazard.RADIATION, True, 1, 1),
    ],
)
def test_when_the_rolls_fall_due(hazard, severe, first, then):
    wilds = Wilds().suffer(hazard, severe=severe)
    for failures, minutes in enumerate((first, then), 1):
        if minutes > 1:
            assert not wilds.wait(f"{minutes - 1} min").open("due")
        assert wilds.wait("1 min").roll(FAIL).fatigue == failures
        assert not wilds.open("due")


def test_a_click_rolls_on_until_a_failure_or_six_times():
    wilds = Wilds().suffer(Hazard.RADIATION).wait("10 hours")
    assert wilds.roll({"d8": [7] * 9}).totals == [7] * 6
    assert wilds.roll({"d8": [7, 2]}).totals == [7, 3]
    assert wilds.roll({"d8": [7] * 9}).totals == [6, 6]
    assert (wilds.fatigue, wilds.open("due")) == (1, [])


def test_two_buttons_for_one_roll_make_it_once():
    wilds = Wilds().suffer(Hazard.COLD).wait("4 hours").wait("1 hour").roll(FAIL)
    assert (wilds.fatigue, wilds.open("due")) == (1, [])


def test_several_hazards_come_in_order_of_time():
    wilds = Wilds().suffer(Hazard.HUNGER, modifier=-1).wait("1 hour").suffer(Hazard.COLD)
    wilds.wait("1 day")
    assert len(wilds.open("due")) == 1
    assert wilds.roll({"d8": [7] * 6}).totals == [7, 7, 7, 7, 7, 6]


def test_ending_one_hazard_calls_for_the_roll_behind_it():
    wilds = Wilds().suffer(Hazard.HUNGER).suffer(Hazard.COLD).wait("1 day")
    assert wilds.refused("gm", ongoing.end) == "WHICH"
    wilds.end(Hazard.COLD).end(Hazard.COLD)
    assert wilds.roll(FAIL)["Ana"].status.tiredness[0].cause == "hunger"


def test_the_rolls_that_fell_due_outlast_the_hazard_and_no_more_come():
    wilds = Wilds().suffer(Hazard.COLD).wait("8 hours").end().wait("1 day")
    assert (wilds.roll(FAIL).fatigue, wilds.has("freezing")) == (1, True)
    assert (wilds.roll(FAIL).fatigue, wilds.has("freezing"), wilds.open("due")) == (0, False, [])


def test_whoever_comes_round_has_the_rolls_of_the_time_since():
    wilds = Wilds()
    wilds.gm(actions.set_fatigue, 3, "Ana")
    wilds.suffer(Hazard.THIRST).wait("2 days", d6=[1, 1])
    # At 24, 32, 40 and 48 hours.
    assert wilds.roll({"d8": [7] * 6}).totals == [7] * 4


def test_fatigue_waits_for_warmth_and_then_passes_by_the_hour():
    wilds = Wilds().suffer(Hazard.COLD).again(FAIL, 2).wait("3 hours")
    assert wilds.fatigue == 2
    assert [wilds.end().wait("59 min").fatigue, wilds.wait("1 min").fatigue] == [2, 1]
    assert wilds.wait("1 hour").fatigue == 0


def test_taking_the_condition_off_by_hand_frees_its_fatigue():
    wilds = Wilds().suffer(Hazard.COLD).again(FAIL)
    wilds.gm(actions.remove, "freezing", "Ana")
    assert wilds.wait("1 hour").fatigue == 0


@pytest.mark.parametrize(("hazard", "hours"), [("cold", 6), ("thirst", 6), ("hunger", 9)])
def test_whoever_collapses_dies_unless_it_ends(hazard, hours):
    def collapsed():
        return Wilds().suffer(Hazard(hazard)).again(FAIL, 3).wait(f"{hours * 60 - 1} min")

    assert not collapsed().has("dead")
    assert collapsed().wait("1 min").states("Ana") == {"dead", "incapacitated"}
    assert collapsed().end().wait("1 day").states("Ana") == set()
    assert not collapsed().heal(9).wait("1 hour").has("dead")


def test_death_counts_from_the_roll_and_a_benny_takes_it_back():
    wilds = Wilds(bennies=True).suffer(Hazard.COLD).wait("18 hours").roll(FAIL, 3)
    assert wilds.has("dead")
    wilds.click("reroll", d8=[7, 7])
    assert (wilds.has("dead"), wilds.fatigue, wilds.totals) == (False, 2, [5])


def test_a_critical_failure_against_thirst_exhausts():
    assert Wilds().suffer(Hazard.THIRST).again(CRITICAL).fatigue == 2
    assert Wilds().suffer(Hazard.HUNGER).again(CRITICAL).fatigue == 1


def test_sleep_is_at_minus_two_and_then_minus_four():
    wilds = Wilds().suffer(Hazard.SLEEP, terms=[Modifier("Stimulants", 2)]).wait("3 days")
    assert wilds.roll({"d8": [7] * 3}).totals == [7, 5, 5]


@pytest.mark.parametrize(
    ("faces", "vigor", "dead"),
    [
        ({"d8": [2, 7]}, 8, False),
        ({"d8": [2, 2]}, 6, False),
        ({"d8": [2, 1], "d6": [2, 1]}, 8, True),
    ],
)
def test_heatstroke(faces, vigor, dead):
    wilds = Wilds().suffer(Hazard.HEAT).again(FAIL, 2).again(faces)
    assert (dice.attribute(wilds["Ana"], "vigor").sides, wilds.has("dead")) == (vigor, dead)


def test_radiation_sickness_is_a_chronic_disease():
    assert Wilds().suffer(Hazard.RADIATION).again(FAIL, 3).has("chronic-disease")


def test_new_terms_keep_the_clock():
    wilds = Wilds().suffer(Hazard.COLD).wait("3 hours").suffer(Hazard.COLD, modifier=-2)
    assert wilds.wait("1 hour").roll(PASS).totals == [5]


@pytest.mark.parametrize(
    ("feature", "hazard", "total"),
    [
        ("Environmental Resistance (cold)", Hazard.COLD, 11),
        ("Environmental Resistance (cold)", Hazard.HEAT, 7),
        ("Environmental Resistance (Chaleur)", Hazard.HEAT, 11),
        ("Environmental Weakness (fire)", Hazard.HEAT, 3),
        ("Anemic", Hazard.HUNGER, 5),
    ],
)
def test_what_changes_the_roll(feature, hazard, total):
    wilds = Wilds()
    wilds.gm(features.add, feature, "Ana")
    assert wilds.suffer(hazard).again(PASS).totals == [total]


@pytest.mark.parametrize(
    ("ability", "hazard", "safe"),
    [
        ("Undead", Hazard.HUNGER, True),
        ("Undead", Hazard.COLD, False),
        ("Construct", Hazard.SMOKE, True),
        ("Elemental", Hazard.THIRST, True),
        ("Immunity (cold)", Hazard.COLD, True),
        ("Aquatic", Hazard.SMOKE, False),
    ],
)
def test_who_is_safe(ability, hazard, safe):
    wilds = Wilds(abilities=ability).suffer(hazard)
    assert (bool(wilds.told(Spared)), not exposure.suffered(wilds["Ana"])) == (safe, safe)


def test_extras_share_a_button_and_roll_singly():
    wilds = Wilds()
    wilds.gm(bringing.add_npcs, "Mule", sheet(), count=3)
    wilds.suffer(Hazard.COLD, "Mule").wait("4 hours").roll({"d8": [7, 2, 7]})
    assert [wilds[f"Mule {n}"].status.fatigue for n in (1, 2, 3)] == [0, 1, 0]


def test_undo_takes_back_a_hazard():
    wilds = Wilds().suffer(Hazard.COLD)
    wilds.gm(wilds.undo)
    assert not wilds.wait("1 day").open("due")


@pytest.mark.parametrize(
    ("abilities", "words", "sleepless"),
    [
        ("Sleep Reduction", ["against-short-nights"], False),
        ("Sleep Reduction", [], True),
        ("", ["against-short-nights"], True),
    ],
)
def test_half_a_nights_sleep_is_enough_with_sleep_reduction(abilities, words, sleepless):
    table = Wilds(abilities=abilities).suffer(Hazard.SLEEP, words=words)
    assert table.has("sleepless") is sleepless


def test_a_hazard_that_begins_again_adds_no_rolls_for_the_time_between():
    wilds = Wilds().suffer(Hazard.COLD).wait("4 hours").end()
    assert len(wilds.open("due")) == 1
    wilds.wait("1 day").suffer(Hazard.COLD).wait("1 hour")
    assert wilds.roll({"d8": [7] * 6}).totals == [7]
    assert not wilds.wait("2 hours").open("due")
    assert wilds.wait("1 hour").open("due")


def felled_by_heat():
    wilds = Wilds().suffer(Hazard.HEAT).again(FAIL, 2).again({"d8": [2, 7]})
    assert wilds.has("incapacitated")
    return wilds.suffer(Hazard.THIRST)


def test_whoever_the_heat_has_felled_can_still_die_of_thirst():
    wilds = felled_by_heat().wait("1 day").roll(FAIL)
    assert wilds.has("perishing")
    assert not wilds.wait("359 min").has("dead")
    assert not wilds.open("due")
    assert wilds.wait("1 min").has("dead")


def test_water_saves_whoever_the_heat_has_felled_but_does_not_wake_them():
    wilds = felled_by_heat().wait("1 day").roll(FAIL).end(Hazard.THIRST).wait("2 days")
    assert (wilds.has("dead"), wilds.fatigue) == (False, 3)
    assert wilds.end().wait("1 day").fatigue == 0


def tired(levels, **ana):
    wilds = Wilds(**ana)
    wilds.gm(actions.set_fatigue, levels, "Ana")
    return wilds


@pytest.mark.parametrize("steps", [["6 hours"], ["1 hour", "2 hours", "3 hours"]])
def test_other_fatigue_does_not_wake_the_dying_however_time_is_passed(steps):
    wilds = tired(2).suffer(Hazard.COLD).again(FAIL)
    for step in steps:
        assert wilds.fatigue == 3
        wilds.wait(step)
    assert wilds.has("dead")


def test_an_overdue_roll_takes_the_fatigue_of_its_own_hour():
    wilds = tired(2).suffer(Hazard.RADIATION).wait("3 hours")
    # A level passes at each of the first two hours, just as a roll falls due.
    assert (wilds.fatigue, wilds.roll({"d8": [7] * 3}).totals, wilds.fatigue) == (1, [6, 7, 7], 0)


def test_waiving_overdue_rolls_lets_other_fatigue_pass():
    wilds = tired(1).suffer(Hazard.RADIATION, severe=True).wait("2 hours")
    assert (wilds.fatigue, wilds.end().end().fatigue) == (1, 0)


def test_natural_healing_waits_for_the_rolls_that_fell_due_before_it():
    wilds = Wilds().suffer(Hazard.HUNGER)
    wilds.gm(actions.set_wounds, 1, "Ana")
    assert len(wilds.wait("5 days").open("due")) == 1
    wilds.roll({"d8": [7] * 5})
    (healing,) = wilds.open("due")
    assert "natural-healing" in healing.situation.words


def test_bumps_and_bruises_outlast_the_collapse_that_they_caused():
    wilds = tired(2).meet(sudden.bumps, dice=FAIL)
    assert wilds.fatigue == 3
    # Out for 6 hours, after which the two ordinary levels pass and the day begins.
    assert [wilds.wait(f"{hours} hours").fatigue for hours in (6, 1, 22, 1)] == [2, 1, 1, 0]


def test_a_wound_from_an_overdue_roll_has_had_its_golden_hour():
    wilds = Wilds()
    wilds.gm(actions.set_wounds, 1, "Ana")
    assert wilds.wait("9 days").roll(CRITICAL)["Ana"].status.wounds == 2
    assert wilds.refused("gm", treatment.heal, "Ana", "Foe") == "TOO_LATE"


@given(
    levels=st.integers(0, 3),
    hazards=st.sets(st.sampled_from([Hazard.COLD, Hazard.HUNGER, Hazard.THIRST, Hazard.HEAT])),
    hours=st.lists(st.integers(1, 20), min_size=2, max_size=4),
    face=st.sampled_from([3, 4, 5, 7]),
    deprived=st.booleans(),
)
def test_time_does_the_same_however_it_is_split(levels, hazards, hours, face, deprived):
    def after(steps):
        wilds = tired(levels)
        if deprived:
            wilds.gm(features.add, "Dependency (water)", "Ana")
            wilds.meet(upkeep.deprive)
        for hazard in sorted(hazards):
            wilds.suffer(hazard)
        for step in steps:
            wilds.wait(f"{step} hours")
            while wilds.open("due"):
                wilds.roll({"d8": [face] * 9})
        return "dead" if wilds.has("dead") else (wilds.fatigue, wilds.has("perishing"))

    assert after(hours) == after([sum(hours)])

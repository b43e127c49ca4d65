"""Poison and disease, and their cures."""

import pytest

from rules.conditions import dying, harm
from rules.hazards import disease, exposure, ongoing, poison, sudden
from rules.hazards.disease import Disease
from rules.hazards.poison import Poison
from rules.healing import treatment
from tests.rules.attacks.duel import Duel, sheet
from tests.rules.attacks.test_riders import bitten
from tests.rules.hazards.wilds import CRITICAL, FAIL, PASS, RAISE, Wilds


def poisoned(kind, dice=FAIL):
    return Wilds().meet(sudden.poison, kind, -2, dice=dice)


def ill(kind, **options):
    return Wilds().meet(disease.expose, kind, dice=FAIL, **options)


def test_a_critical_failure_doubles_a_poison():
    assert [poisoned(Poison.MILD, d).fatigue for d in (PASS, FAIL, CRITICAL)] == [0, 1, 2]
    assert [poisoned(Poison.LETHAL, d)["Ana"].status.wounds for d in (FAIL, CRITICAL)] == [1, 2]
    out = poisoned(Poison.KNOCKOUT, CRITICAL)
    assert out.wait("11 hours").has("incapacitated")
    assert not out.wait("1 hour").has("incapacitated")


@pytest.mark.parametrize("kind", Poison)
def test_healing_takes_the_strength_and_ends_each_kind(kind):
    cured = poisoned(kind).heal(6)
    assert cured.totals == [4]
    assert not (cured.fatigue or any(map(cured.has, ("stunned", "dying", "incapacitated"))))
    assert poison.effects(poisoned(kind).heal(5)["Ana"])


@pytest.mark.parametrize("kind", [Poison.MILD, Poison.KNOCKOUT, Poison.PARALYZING])
def test_each_healer_has_one_try(kind):
    assert poisoned(kind).heal(5).refused("gm", treatment.heal, "Ana", "Foe") == "TRIED"


def test_a_failed_cure_of_lethal_poison_leaves_only_the_wound_to_treat():
    wilds = poisoned(Poison.LETHAL).heal(5).heal(9)
    assert (wilds.has("dying"), wilds["Ana"].status.wounds) == (True, 0)


def test_a_second_lethal_dose_buys_no_time():
    wilds = poisoned(Poison.LETHAL).meet(sudden.poison, Poison.LETHAL, dice={"d6": [2, 5, 5]})
    assert [dying.turns for dying in wilds["Ana"].status.find("dying")] == [6]


def test_a_bite_keeps_its_strength_too():
    assert poison.strength(bitten("Poison (-2)", [3, 3, 5])["Ana"]) == -2


@pytest.mark.parametrize(
    ("ability", "infected"),
    [("Immune to Poison", True), ("Immune to Disease", False), ("Undead", False)],
)
def test_infection_is_a_disease(ability, infected):
    duel = bitten("Infection", [4, 4], sheet(abilities=ability))
    assert duel["Ana"].status.has("infected") is infected


def test_a_debilitating_disease_lasts_2d6_days():
    wilds = ill(Disease.DEBILITATING).wait("143 hours")
    assert (wilds.fatigue, wilds.has(Disease.DEBILITATING)) == (1, True)
    assert (wilds.wait("1 hour").fatigue, exposure.suffered(wilds["Ana"])) == (0, [])


def test_medicine_eases_it_for_four_hours_once_a_day():
    wilds = ill(Disease.DEBILITATING).heal(4)
    assert wilds.meet(sudden.bumps, dice=PASS).totals == [7]
    assert wilds.wait("4 hours").meet(sudden.bumps, dice=PASS).totals == [6]
    assert wilds.refused("gm", treatment.heal, "Ana", "Foe") == "TRIED"
    assert wilds.wait("20 hours").heal(4).has("medicated")


def test_a_chronic_disease_is_rolled_afresh():
    wilds = ill(Disease.CHRONIC)
    assert [wilds.again(dice).fatigue for dice in (FAIL, PASS, RAISE, FAIL)] == [2, 1, 0, 2]
    assert [wilds.wait("3 days").fatigue, wilds.end().fatigue] == [2, 0]


def test_a_lethal_disease_wounds_each_turn_until_the_gm_has_medicine():
    wilds = ill(Disease.LETHAL).start()
    assert (wilds.fatigue, wilds["Ana"].status.wounds) == (1, 1)
    assert wilds.next(2)["Ana"].status.wounds == 2
    wilds.heal(11).next(2).click("hazard", ongoing.END)
    assert (wilds.fatigue, wilds.next(2).rolls) == (0, [])


def test_a_slow_lethal_disease_goes_by_the_clock():
    wilds = ill(Disease.LETHAL, every="1 day")
    assert not wilds.wait("23 hours").open("due")
    assert wilds.wait("1 hour").roll(FAIL)["Ana"].status.wounds == 1


def test_time_that_passes_owes_a_lethal_disease_ten_rolls_a_minute():
    table = Wilds().meet(disease.expose, Disease.LETHAL, dice=FAIL).wait("1 minute")
    made = 0
    while table.open("due"):
        made += len(table.roll({"d8": [7] * 10}).rolls)
    assert (made, table["Ana"].status.wounds) == (10, 0)
    assert table.wait("1 minute").roll(FAIL)["Ana"].status.wounds == 1


@pytest.mark.parametrize("count", [1, 2])
def test_a_fallen_extras_rounds_run_out_with_or_without_a_card(count):
    def poison(game):
        victim = next(c for c in game.characters.values() if c.is_npc)
        harm.set_wounds(game, victim, 1)
        dying.begin(game, victim, "poison", 3)

    def dead():
        return any(c.status.has("dead") for c in table.game().characters.values())

    table = Duel(count=count).start()
    table.gm(poison)
    while table.fight.round < 3:
        table.next()
    assert not dead()
    while table.fight.round < 4:
        table.next()
    assert dead()


@pytest.mark.parametrize(("levels", "dice", "left"), [(1, FAIL, 2), (2, FAIL, 2), (2, PASS, 1)])
def test_a_chronic_diseases_fatigue_outlasts_other_fatigue(levels, dice, left):
    wilds = ill(Disease.CHRONIC)
    wilds.gm(lambda game: harm.tire(game, game.characters[wilds["Ana"].id], levels))
    assert wilds.again(dice).fatigue == 2
    assert wilds.wait("3 hours").fatigue == left
    assert wilds.end().fatigue == 0


def test_a_cured_disease_leaves_nothing_behind_other_fatigue():
    wilds = ill(Disease.CHRONIC)
    wilds.gm(lambda game: harm.tire(game, game.characters[wilds["Ana"].id]))
    assert wilds.again(FAIL).end().fatigue == 1
    assert wilds.wait("1 hour").fatigue == 0

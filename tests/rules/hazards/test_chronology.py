"""What falls within one stretch of time happens in its order."""

from rules.ancestries import upkeep
from rules.characters import features
from rules.conditions import actions
from rules.hazards import disease, drowning
from rules.hazards.disease import Disease
from rules.hazards.drowning import Breath
from rules.hazards.model import Hazard
from rules.powers import casting
from tests.rules.hazards.wilds import FAIL, PASS, Wilds


def cast(wilds, power, **options):
    wilds.dice(d8=[7])
    wilds.gm(casting.cast, casting.Request(power, "Ana", skill="smarts", **options), "Foe")
    return wilds


def warded(wilds, against):
    return cast(wilds, "Environmental Protection", choice=against)


def test_a_power_stops_the_clock_of_a_hazard_for_its_hour():
    before = warded(Wilds(), "cold").suffer(Hazard.COLD)
    after = warded(Wilds().suffer(Hazard.COLD), "cold")
    for wilds in (before, after):
        assert not wilds.wait("4 hours 59 minutes").open("due")
        assert wilds.wait("1 minute").open("due")


def test_nobody_drowns_under_a_power_against_it():
    wilds = warded(Wilds().meet(drowning.expose, Breath.UNPREPARED), "drowning")
    assert wilds.again(times=9).wait("30 minutes").fatigue == 0
    assert wilds.has("underwater")


def test_the_drowning_count_their_rounds_by_one_button():
    wilds = Wilds().meet(drowning.expose, Breath.UNPREPARED).again(times=5 + 3)
    assert wilds.has("dying") and not wilds.open("hazard")[0].can_recur(wilds.game())


def test_a_dependency_tires_between_the_rolls_of_its_days():
    wilds = Wilds()
    wilds.gm(features.add, "Dependency (water)", "Ana")
    wilds.meet(upkeep.deprive).suffer(Hazard.COLD).wait("2 days")
    assert wilds.fatigue == 0
    assert wilds.roll({"d8": [7] * 6}).totals == [7] * 5 + [6]
    assert wilds.roll({"d8": [7] * 6}).totals == [6] * 5 + [5]


def test_bleeding_out_is_owed_from_the_minute_of_the_fall():
    wilds = Wilds()
    wilds.gm(actions.set_wounds, 3, "Ana")
    wilds.meet(disease.expose, Disease.LETHAL, every="1 day", dice=FAIL).wait("47 hours")
    assert wilds.roll({"d8": [2, 2]}).has("bleeding-out")
    assert len(wilds.open("due")) == 1 and wilds.roll(FAIL).has("dead")


def test_whoever_fell_asleep_days_ago_has_woken():
    wilds = Wilds().suffer(Hazard.SLEEP).wait("10 days").roll(FAIL, times=3)
    assert (wilds.fatigue, wilds.has("incapacitated")) == (0, False)


def test_nobody_dies_of_a_cold_that_they_were_taken_out_of_in_time():
    wilds = Wilds().suffer(Hazard.COLD).wait("12 hours").end().wait("2 days").roll(FAIL, times=3)
    assert (wilds.fatigue, wilds.has("dead")) == (0, False)


def test_fatigue_hinders_the_natural_healing_of_its_days_and_then_passes():
    wilds = Wilds()
    wilds.gm(actions.set_wounds, 1, "Ana")
    # 2d6 days are 6.
    wilds.meet(disease.expose, dice=FAIL).wait("7 days")
    assert (wilds.roll(PASS).totals, wilds.fatigue) == ([7 - 1 - 1], 0)


def test_a_healing_roll_that_is_left_unmade_does_not_keep_anybody_tired():
    wilds = Wilds()
    wilds.gm(actions.set_wounds, 1, "Ana")
    wilds.wait("5 days").gm(actions.set_fatigue, 1, "Ana")
    assert wilds.wait("1 hour").fatigue == 0


def test_a_hangover_hinders_only_the_roll_within_it():
    wilds = Wilds(edges="Liquid Courage").afflict("Ana", "drunk").suffer(Hazard.COLD)
    assert wilds.wait("8 hours").roll({"d8": [7, 7]}).totals == [6, 7]


def test_the_healing_power_halts_a_lethal_disease_and_no_other():
    wilds = Wilds().meet(disease.expose, dice=FAIL)
    cast(wilds.meet(disease.expose, Disease.LETHAL, dice=FAIL), "Healing")
    assert not wilds.has(Disease.LETHAL)
    assert (wilds.has(Disease.DEBILITATING), wilds.fatigue) == (True, 1)

"""A chase beside a fight, a task, and what a vehicle did before it."""

from rules.chase import setup
from rules.chase.track import ChaseEnded
from rules.combat import rounds
from rules.combat.model import Stage
from rules.task import playing
from rules.vehicles import fleet
from rules.vehicles import model as vehicles
from tests.rules.chase.race import Race
from tests.rules.task.test_task import Job


def test_a_vehicle_that_was_stopped_is_under_way_in_a_chase():
    race = Race().vehicle("Car", "Ana")
    race.gm(fleet.set_speed, 0, "Car")
    assert not vehicles.is_moving(race.game(), race["Car"])
    assert vehicles.is_moving(race.go().game(), race["Car"])


def test_a_race_goes_on_when_the_task_that_dealt_its_cards_ends():
    race = Race()
    race.gm(playing.start, "Bomb")
    race.go(deal="9D").gm(playing.end)
    assert race.chase and race.fight.serves == "chase"


def test_whoever_drops_out_stays_in_the_fight_around_it():
    race = Race(count=2).start().go(deal="")
    race.gm(setup.leave, "Ana")
    assert race.fight.left == []


def test_the_end_of_the_cards_names_the_round():
    race = Race().go()
    race.gm(rounds.deal)
    race.gm(rounds.end)
    assert [ended.rounds for ended in race.told(ChaseEnded)] == [2]


def test_a_bump_goes_the_same_way_after_they_have_moved():
    race = Race().go().hurt("Foe", 6)
    race.gm(setup.place, "Foe", "5")
    assert race.click("bump", "2/3").at("Foe") == [4]


def test_the_end_of_a_fight_gives_nobody_a_second_turn_at_a_task():
    job = Job("KS 9H QS", bo=True, fight=True).next()
    job.gm(rounds.end)
    assert (job.turn_of("Ana").stage, job.turn) == (Stage.DONE, "Bo")

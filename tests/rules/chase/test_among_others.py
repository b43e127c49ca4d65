"""A chase beside a fight, a task, and what a vehicle did before it."""

from rules.chase import setup
from rules.chase.model import Setting
from rules.chase.track import ChaseEnded
from rules.combat import rounds
from rules.combat.model import Stage
from rules.task import playing
from rules.vehicles import fleet, stunts
from rules.vehicles import model as vehicles
from tests.rules.chase.race import Race, racer
from tests.rules.task.test_task import Job

JET = (
    "Size 9, Handling +2, Top Speed 1200, Toughness 16 (4), Crew 1; "
    "Weapons: 4× missiles (Range 100/200/400, Damage 4d8, guided)"
)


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


def test_a_task_that_nobody_has_had_a_turn_at_keeps_its_round():
    job = Job("2H KS", fight=True, rounds=1)
    job.gm(rounds.end)
    assert (job.tokens, job.turn) == (0, "Ana")


def test_stopping_short_of_the_prey_stays_on_the_high_seas():
    race = Race(racer(skills="boating d8, ")).go(setting=Setting.HIGH_SEAS).move(9)
    assert race.chase.setting is Setting.NAVAL
    race.click("stride", "2")
    assert (race.chase.setting, race.chase.increment) == (Setting.HIGH_SEAS, setup.MILE)


def test_a_missile_needs_its_target_in_range():
    race = Race()
    for name, pilot in (("Hawk", "Ana"), ("Kite", "Foe")):
        race.gm(fleet.add, name, text=JET, crew=pilot)
    assert race.go(increment=250).refused("Ana", stunts.launch, "Kite") == "BEYOND_REACH"

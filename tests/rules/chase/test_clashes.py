"""Attacks at the track's range, opposed maneuvers, and vehicles."""

import pytest

from cogs.maneuvers import menus
from rules import mounts
from rules.attacks.attack import repeat
from rules.attacks.damage import DamageRolled
from rules.attacks.intent import Range
from rules.characters import bringing, lookup, roster
from rules.chase import contests, maneuvers, parties, setup
from rules.chase.contests import Clash
from rules.chase.model import Setting, Travel
from rules.combat.common import members, title
from rules.combat.model import Stage
from rules.due import TraitRolled
from rules.healing import treatment
from rules.maneuvers import grappling, moves, tests
from rules.powers import casting
from rules.powers.activation import Adjusted
from rules.powers.casting import Request
from rules.vehicles import fleet, stunts
from rules.vehicles.driving import OutOfControl
from rules.vehicles.model import Kind
from tests.rules.attacks.duel import SMG, SWORD
from tests.rules.chase.race import Race, blunder, racer, showing

MOUNTED = {"travel": Travel.MOUNTED}


@pytest.mark.parametrize(("lead", "penalty"), [(1, 0), (2, 0), (3, -2), (4, -2), (5, -4)])
def test_range_is_cards_times_the_increment(lead, penalty):
    assert Race().go(lead=lead).act(maneuvers.hold_steady).attack().bonus == penalty


def test_a_range_that_is_given_stands():
    assert Race().go(lead=8).attack(range=Range.SHORT).added == {"Running": -2}


def test_a_repeated_attack_is_measured_again():
    race = Race().go(lead=3).attack().move(4)
    assert "Range" not in race.act(repeat).added


def test_each_target_has_its_own_range():
    race = Race(racer(gear=SMG), count=2).go(lead=1)
    race.gm(setup.place, "Foe 1", "6")
    assert race.attack("Foe").landings[0].target.name == "Foe 2"
    totals = {each.target.name: each.total for each in race.attack("Foe", rof=2).landings}
    assert totals["Foe 2"] - totals["Foe 1"] == 4


def test_melee_needs_the_same_card():
    race = Race().go(lead=1)
    assert race.cannot_attack(weapon="Sword") == "BEYOND_REACH"
    assert race.cannot_attack(wild=True) == "BEYOND_REACH"
    assert Race(racer(gear=SWORD)).go().cannot_attack() == "BEYOND_REACH"
    assert race.move(4).attack(weapon="Sword").landings[0].shot.against_parry


@pytest.mark.parametrize(
    ("edges", "plan", "added"),
    [
        ("", {}, {"Running": -2}),
        ("Steady Hands", {}, {"Running": -2, "Steady Hands": 1}),
        ("", MOUNTED, {"Unstable Platform": -2}),
        ("Steady Hands", MOUNTED, {"Unstable Platform": -2, "Steady Hands": 2}),
        ("", {"travel": Travel.DRIVING}, {"Unstable Platform": -2}),
        ("", {"setting": Setting.SPACE, "increment": 5}, {}),
        ("", {"setting": Setting.CITY}, {"Running": -2, "Cover": -2}),
    ],
)
def test_shooting_on_the_move(edges, plan, added):
    assert Race(racer(edges)).go(**plan).attack().added == added


@pytest.mark.parametrize("plan", [{}, MOUNTED])
def test_hold_steady_lasts_until_their_next_turn_and_is_not_added_to_vulnerable(plan):
    race = Race().go(**plan).act(maneuvers.hold_steady)
    assert race.attack().bonus == 0
    assert race.next().attack("Ana", "Foe").bonus == -2 + 2
    assert race.afflict("Ana", "vulnerable").attack("Ana", "Foe").bonus == -2 + 2
    assert race.next().attack().bonus == -2


def test_evade_works_both_ways_and_does_not_stack():
    race = Race().go().next().act(maneuvers.evade, by="Foe")
    assert race.attack("Ana", "Foe").bonus == -2 - 2
    race.act(maneuvers.evade, by="Foe", action=True)
    assert race.next().attack().bonus == -2 - 4
    assert race.next().attack().bonus == -2


def test_powers_reach_as_far_as_they_do_and_a_bolt_is_a_shot():
    mage = racer("Arcane Background (Magic)", skills="spellcasting d8, ")
    race = Race(mage).go(lead=4, setting=Setting.CITY).act(maneuvers.evade, by="Foe")
    assert race.refused("Ana", casting.cast, Request("bolt", "Foe")) == "BEYOND_REACH"
    race.move(4).act(casting.cast, Request("bolt", "Foe"), faces=showing(15))
    assert race.told(Adjusted)[0].total == 15 - 2 - 2 - 2


def clash(race, kind, own, theirs, target="Foe"):
    race.act(contests.attempt, kind, target, faces=showing(own))
    return race.click("stand", **showing(theirs))


@pytest.mark.parametrize(("own", "bumps", "fatigue"), [(5, 0, 0), (6, 1, 0), (9, 1, 1)])
def test_force(own, bumps, fatigue):
    race = Race().go(lead=0).act(contests.attempt, Clash.FORCE, "Foe", faces=showing(own))
    race.click("stand", d8=[5])
    assert (len(race.open("bump")), race["Foe"].status.fatigue) == (bumps, fatigue)


def test_a_critical_failure_on_either_side_of_an_opposed_maneuver():
    race = Race().go(lead=0).act(contests.attempt, Clash.FORCE, "Foe", faces=blunder([3]))
    assert race["Ana"].status.fatigue == 1
    race = Race().go(lead=0).act(contests.attempt, Clash.FORCE, "Foe", faces=showing(4))
    assert race.click("stand", **blunder([3]))["Foe"].status.fatigue == 1


def test_the_stunned_cannot_resist():
    race = Race().go(lead=0).afflict("Foe", "stunned")
    race.act(contests.attempt, Clash.FORCE, "Foe", faces=showing(2))
    assert (race.rolls, len(race.open("bump"))) == ([("Ana", "athletics", 4)], 1)


def test_a_turn_lost_after_it_is_over_is_the_next():
    race = Race().go("9D KS", lead=0).next()
    race.act(contests.attempt, Clash.FORCE, "Foe", faces=showing(9))
    race.click("stand", d8=[2], d6=[2, 4]).next()
    assert race.refused("gm", maneuvers.evade, "Foe") == "TURN_LOST"


def cars(**plan):
    race = Race().vehicle("Coupe", "Ana", top_speed=120).vehicle("Van", "Foe", top_speed=120)
    return race.go(**plan)


def test_a_ram_damages_both():
    race = clash(cars(lead=0), Clash.RAM, 9, 2, "Van")
    dice = {e.who.name: len(e.result.thrown[0]) for e in race.told(DamageRolled)}
    # 2d6 for Normal Scale, one for the speed, and one for the raise.
    assert dice == {"Van": 4, "Coupe": 3}


@pytest.mark.parametrize(("face", "place", "held"), [(7, 1, True), (9, 1, False), (13, 2, False)])
def test_boarding_and_breaking_loose(face, place, held):
    race = clash(cars(lead=0), Clash.BOARD, 6, 5)
    assert race.turn_of("Foe").stage is Stage.HOLDING
    assert race.refused("gm", maneuvers.drop_back, "Foe") == "LOCKED"
    assert race.move(face, by="Foe").added == {"Grappled": -4}
    assert (race.at("Van"), bool(race.party("Van").spot.boarded_by)) == ([place], held)


def test_a_raise_catches_the_defenders_unready():
    assert clash(cars(lead=0), Clash.BOARD, 9, 5).turn_of("Foe").stage is Stage.WAITING


def test_a_critical_failure_at_the_wheel_is_out_of_control():
    race = cars().act(maneuvers.change_position, faces=blunder([3, 3]))
    assert [event.who.name for event in race.told(OutOfControl)] == ["Coupe"]


def test_a_crew_shares_a_card_and_a_place():
    race = Race()
    race.do("Bo", bringing.create_hero, "Bo", racer())
    race.vehicle("Coupe", "Ana", "Bo").go()
    assert race.turn_of("Ana") == race.turn_of("Bo")
    assert race.move(4).at("Coupe", "Ana", "Bo") == [2, 2, 2]
    assert race.refused("Bo", maneuvers.hold_steady) == "NOT_STEERING"
    assert race.attack(by="Bo").bonus == -2
    assert race.act(maneuvers.hold_steady).attack(by="Bo").bonus == 0


def test_reds_dead_redemption():
    """The rulebook's example: Piloting 7 with Handling +2, a shot at 100″, and 16 against 14."""
    laser = "Gatling laser (Range 50/100/200, Damage 3d6+4, RoF 4)"
    pilot = racer(gear=laser, skills="piloting d8, ")
    race = Race(pilot, pilot)
    for ship, crew in (("Fighter", "Ana"), ("Raider", "Foe")):
        race.vehicle(ship, crew, kind=Kind.SPACE, handling=2, top_speed=1000)
    race.go(lead=4, setting=Setting.SPACE)
    assert race.attack("Raider").added == {"Range": -4}
    race.move(7)
    assert (race.rolls, race.at("Fighter", "Raider")) == ([("Ana", "piloting", 9)], [3, 5])
    assert race.attack("Raider").added == {"Range": -2}

    race.dice(d8=[6])
    race.attack("Raider").click("hits", d6=[4, 4, 4])
    assert (race["Raider"].status.wounds, race.rolls[0][:2]) == (0, ("Foe", "piloting"))
    assert race.click("bump", "6").at("Raider") == [6]

    # A Wound and Critical Hit 5; control fails; Out of Control 3, and a Critical Hit of 7.
    race.next().gm(setup.place, "Raider", "5")
    race.next().dice(d8=[6])
    race.attack("Raider").click("hits", d8=[1], d6=[5, 5, 4, 2, 3, 2, 1, 2, 3, 4])
    assert race["Raider"].status.wounds == 2
    assert race.move().added == {"Handling": 2, "Faster": 1}


def test_a_group_resists_with_a_group_roll():
    race = Race(count=3).go(lead=0).act(contests.attempt, Clash.FORCE, "Foe", faces=showing(4))
    race.click("stand", d8=[1], d6=[5])
    (resisted,) = race.told(TraitRolled)
    assert (resisted.group, resisted.result.total, race.open("bump")) == (True, 5, [])


def test_a_runner_is_bumped_by_whoever_hurt_them_out_of_turn():
    race = Race().npc("Other", racer(), wild_card=True).go("2D 9D KS", lead=0)
    race.broke().hit("Ana", by="Foe", face=9, weapon="Sword")
    assert [bump.by for bump in race.open("bump")] == [race["Foe"].id]


@pytest.mark.parametrize("plan", [{}, MOUNTED])
def test_runners_and_riders_cannot_aim(plan):
    race = Race(racer("Marksman")).go(**plan).act(maneuvers.hold_steady)
    assert race.refused("Ana", moves.aim) == "ON_THE_MOVE"
    assert race.attack().bonus == 0


def test_those_in_a_vehicle_can_aim():
    assert Race().go(travel=Travel.DRIVING).act(moves.aim)["Ana"].status.has("aiming")


def test_a_vehicles_own_ram_needs_the_same_card():
    race = Race().vehicle("Van", "Ana").vehicle("Cab", "Foe").go(lead=1)
    assert race.refused("Ana", stunts.ram, "Cab") == "NOT_SAME_CARD"
    race.move(4).dice(**showing(7))
    race.do("Ana", stunts.ram, "Cab")
    assert race.click("stand").told(contests.Clashed)[0].won


def test_a_vehicle_may_be_named_for_a_maneuver():
    race = Race().vehicle("Van", "Ana").vehicle("Cab", "Foe").go()
    assert race.move(4, by="Cab").at("Cab") == [4]


def test_a_crews_turn_goes_by_its_vehicle_or_its_driver():
    def titled(race, *names):
        game = race.game()
        return title(game, [lookup.one(game, name) for name in names])

    race = Race(count=2).vehicle("Cab", "Foe 1", "Foe 2")
    assert titled(race, "Foe 1", "Foe 2") == "Foe"
    assert titled(race.go(), "Foe 1", "Foe 2") == "Cab"
    race.gm(roster.set_hidden, "Cab", True)
    assert titled(race, "Foe 1", "Foe 2") == "Foe"
    race = Race().npc("Pal", racer(), wild_card=True).go("KS 9D 5D", **MOUNTED)
    race.gm(setup.ride, "Pal", "Foe")
    assert titled(race, "Foe", "Pal") == "Pal"


def test_getting_aboard_takes_the_same_card_or_the_gm():
    race = Race().npc("Pal", racer(), wild_card=True)
    race.gm(fleet.add, "Van", crew="Pal", party=True)
    race.go("KS 9D 5D", ahead="Van")
    assert race.refused("Ana", fleet.board, "Van") == "NOT_SAME_CARD"
    race.gm(fleet.board, "Van", "Ana")
    race.do("Ana", fleet.leave)
    assert race.at("Ana", "Van", "Foe") == [3, 3, 1]


def test_boarders_get_a_card_of_their_own():
    race = Race(count=3).vehicle("Van", "Ana").vehicle("Cab", "Foe 1", "Foe 2", "Foe 3").go(lead=0)
    race.gm(fleet.board, "Van", "Foe 2, Foe 3")
    game = race.next(2).game()
    titles = [title(game, members(game, game.fight, turn)) for turn in game.fight.turns]
    assert sorted(titles) == ["Ana", "Foe", "Foe 1"]


@pytest.mark.parametrize(
    "action", [grappling.grapple, grappling.push, moves.withdraw, treatment.heal]
)
def test_whatever_is_done_by_hand_needs_the_same_card(action):
    assert Race().go().refused("Ana", action, "Foe") == "NOT_SAME_CARD"


def test_a_test_with_a_gun_takes_the_tracks_range_and_footing():
    race = Race().go(travel=Travel.DRIVING, lead=4, setting=Setting.CITY)
    race.act(tests.test, "Foe", "shooting", weapon="Pistol")
    assert race.added == {"Unstable Platform": -2, "Range": -2, "Cover": -2}


def on_a_horse(**plan):
    race = Race().npc("Horse", "Pace 10; Vigor d8; Special Abilities: Resilient")
    race.gm(mounts.mount, "Horse", "Foe")
    return race.go(**plan)


@pytest.mark.parametrize("plan", [{}, MOUNTED, {"who": "Ana, Horse"}])
def test_a_mount_goes_with_its_rider_at_its_own_pace(plan):
    race = on_a_horse(**plan)
    game, party = race.game(), race.party("Horse")
    assert (party.name, party.travel, party.pace) == ("Foe", Travel.MOUNTED, 10)
    assert len(parties.everyone(game)) == len(game.fight.turns) == 2
    assert game.fight.turn_of(race["Horse"].id) is game.fight.turn_of(race["Foe"].id)


def test_a_mount_is_as_far_off_as_its_rider_and_is_bumped_with_them():
    race = on_a_horse(lead=3)
    assert race.attack("Horse").added["Range"] == -2
    race.dice(d8=[7])
    assert race.hurt("Horse", 6).open("bump")


def test_a_mount_leaves_with_its_rider():
    race = Race().npc("Horse", "Pace 10").npc("Wolf", "Pace 8")
    race.gm(mounts.mount, "Horse", "Foe")
    race.go("KS 9D 2D").gm(setup.leave, "Foe")
    assert race["Horse"].id in race.game().fight.left


def test_a_vehicle_on_the_track_is_a_target_in_the_turns_menu():
    game = Race().vehicle("Van", "Foe").vehicle("Parked").go().game()
    attack = menus.on_prompt(game, [lookup.one(game, "Ana")])[0]
    assert [label for label, _value in attack.options] == ["Foe", "Van"]


def test_a_mount_that_cannot_move_holds_its_rider_back():
    race = Race().npc("Horse", racer())
    race.do("Ana", mounts.mount, "Horse")
    race.go().afflict("Horse", "entangled")
    assert race.refused("Ana", maneuvers.change_position) == "MOUNT_STUCK"


def test_a_hidden_driver_leaves_their_vehicle_in_sight():
    race = Race().npc("Spy", racer(), wild_card=True, hidden=True).vehicle("Car", "Spy", "Foe")
    party = race.go("KS 9D 8D").party("Car")
    assert (party.hidden, party.name) == (False, "Car")

import pytest

from rules import bennies
from rules.attacks import arms, attack, damage
from rules.attacks.blows import Mark
from rules.attacks.damage import DamageRolled
from rules.attacks.intent import Aim, Intent, Way
from rules.attacks.shots import Resolved
from rules.characters import bringing, editing, lookup, numbers, roster
from rules.combat import joining, rounds
from rules.conditions import actions, harm
from rules.dice.tree import Operation
from rules.due import TraitRolled
from rules.healing import time, treatment
from rules.maneuvers import grappling, moves, tests
from rules.modifiers import Light
from rules.powers import casting
from rules.vehicles import driving, fleet, model, repairs, stunts, wrecking
from rules.vehicles.repairs import Repaired, Workshop
from rules.vehicles.wrecking import Area, CriticalHit
from tests.table import Table

SKILLS = "Driving d8, Piloting d8, Shooting d8, Electronics d8, Repair d8, Fighting d8"


@pytest.fixture
def table():
    """Ana drives a Car: Size 4, Toughness 11 (2), 110 MPH."""
    table = Table.seated("Ana", "Bo")
    table.gm(editing.edit, SKILLS, "Ana, Bo")
    table.gm(bringing.add_npcs, "Thug", "Driving d6")
    table.gm(fleet.add, "Car", crew="Ana")
    return table


def told(events, kind):
    return [event for event in events if isinstance(event, kind)]


def rolled(events):
    """The first Trait roll's modifiers."""
    return {m.name: m.value for m in told(events, TraitRolled)[0].result.modifiers}


def dice_of(event):
    dice = event.hit.harm.dice
    while isinstance(dice, Operation):
        dice = dice.first
    return dice.count


def skid(table):
    return table.gm(stunts.lose_control, "Car")


def shoot(table, target, **options):
    table.dice(d8=[7] * 6, d6=[2])
    return table.gm(attack.attack, Intent(target, **options), "Ana")


@pytest.mark.parametrize(
    ("total", "wounds", "rolls"), [(10, 0, 0), (11, 0, 1), (15, 1, 1), (23, 3, 1)]
)
def test_each_raise_is_a_wound_with_one_critical_hit_and_no_shaken(table, total, wounds, rolls):
    table.dice(d6=[3, 4, 2], d8=[7])
    events = table.gm(damage.by_itself, str(total), "Car")
    assert (table["Car"].status.wounds, table["Car"].status.states()) == (wounds, [])
    assert len(told(events, CriticalHit)) == bool(wounds)
    assert len(told(events, TraitRolled)) == rolls
    assert model.handling(table["Car"]) == -wounds


def test_the_rulebooks_dogfight(table):
    table.dice(d6=[2, 3, 2, 1, 2, 3, 4], d8=[2])
    events = table.gm(damage.by_itself, "15", "Car")
    assert table["Car"].status.wounds == 2
    assert model.top_speed(table["Car"]) == 99
    assert [hit.area for hit in told(events, CriticalHit)] == [Area.LOCOMOTION, Area.CHASSIS]


def test_a_reroll_takes_back_going_out_of_control(table):
    table.dice(d6=[2, 1, 2, 3, 4], d8=[2])
    table.gm(damage.by_itself, "11", "Car")
    assert table["Car"].status.wounds == 1
    table.dice(d8=[7], d6=[2])
    table.answer("Ana", "reroll")
    assert table["Car"].status.wounds == 0


def test_handling_and_top_speed_have_floors(table):
    for area in (Area.STEERING, Area.LOCOMOTION) * 6:
        table.gm(lambda game, area=area: wrecking.critical(game, fleet.find(game, "Car"), 0, area))
    table.gm(actions.set_wounds, 2, "Car")
    assert (model.handling(table["Car"]), model.top_speed(table["Car"])) == (-4, 66)


@pytest.mark.parametrize(("size", "wounds"), [(1, 3), (4, 4), (8, 5), (12, 6)])
def test_larger_vehicles_take_more_wounds(table, size, wounds):
    table.gm(fleet.edit, f"Size {size}")
    assert numbers.max_wounds(table["Car"]) == wounds


@pytest.mark.parametrize(
    ("faces", "wounds", "states"),
    [
        ([1, 1, 3, 4], 3, ["distracted"]),
        ([2, 2, 3, 4], 1, []),
        ([4, 5], 0, ["distracted"]),
        ([5, 6], 0, ["vulnerable"]),
        ([6, 6, 4, 5, 3, 4], 0, []),
        ([1, 2, 4, 5], 1, ["shaken"]),
    ],
)
def test_out_of_control(table, faces, wounds, states):
    table.dice(d6=faces, d4=[3])
    events = skid(table)
    assert (table["Car"].status.wounds, table["Ana"].status.states()) == (wounds, states)
    assert not told(events, TraitRolled)


def test_a_vehicle_gets_no_card_and_does_not_stay_vulnerable(table):
    table.cards("KS 9H 4C 2S 3S 4S 5S 6S 7S")
    table.gm(rounds.start)
    assert sorted(table.order) == ["Ana", "Bo", "Thug"]
    table.dice(d6=[5, 5])
    skid(table)
    assert table["Car"].status.has("vulnerable")
    table.gm(rounds.end)
    assert not table["Car"].status.has("vulnerable")


def test_a_crew_hit_is_the_damage_less_armor(table):
    table.dice(d6=[4, 5, 2], d8=[7])
    hits = told(table.gm(damage.by_itself, "15", "Car"), DamageRolled)
    assert [(e.who.name, e.result.total) for e in hits] == [("Car", 15), ("Ana", 13)]


def test_only_heavy_weapons_hurt_heavy_armor(table):
    table.gm(fleet.add, "Tank")
    table.dice(d6=[3, 4])
    table.gm(damage.by_itself, "60", "Tank")
    assert table["Tank"].status.wounds == 0
    table.gm(damage.by_itself, "26", "Tank", ap=4, marks=[Mark.HEAVY])
    assert table["Tank"].status.wounds == 1


@pytest.mark.parametrize(("mph", "count"), [(60, 3), (61, 5)])
def test_a_wreck_hurts_more_at_speed(table, mph, count):
    table.gm(fleet.set_speed, mph)
    events = table.gm(damage.by_itself, "31", "Car")
    assert model.is_wrecked(table["Car"])
    assert dice_of(told(events, DamageRolled)[1]) == count


def test_air_bags_halve_a_crash(table):
    table.gm(actions.set_wounds, 4, "Car")
    table.dice(d6=[1, 1, 5, 4, 2], d4=[3])
    assert told(skid(table), DamageRolled)[0].result.total == 5


def test_ramming_a_tank(table):
    table.gm(fleet.add, "Tank")
    table.dice(d8=[5], d6=[2] * 13)
    to_tank, to_car = told(table.gm(stunts.ram, "Tank", "Car"), DamageRolled)[:2]
    # Large 3 and speed 1, halved. Huge 4, speed 1 and twice the Toughness 2.
    assert (dice_of(to_tank), to_tank.result.total) == (4, 4)
    assert (dice_of(to_car), to_car.result.total) == (7, 14)


def test_parry_is_the_drivers_while_it_moves(table):
    table.gm(fleet.edit, "Handling +1")
    events = table.gm(attack.attack, Intent("Car"), "Bo")
    assert told(events, Resolved)[0].landings[0].shot.tn == 7
    table.gm(fleet.set_speed, 0)
    assert driving.parry(table.game(), table["Car"]) == 2


def test_eight_linked_guns_are_two_groups_of_four(table):
    table.gm(fleet.arm, "8× linked machine guns")
    events = shoot(table, "Thug", rof=6)
    assert (rolled(events)["Linked"], told(events, TraitRolled)[0].situation.count) == (2, 6)
    (pending,) = table.open("hits")
    assert [(m.name, m.value) for m in pending.hits[0].harm.modifiers] == [("Linked", 4)]


@pytest.mark.parametrize(("distance", "count"), [(50, 5), (51, 4)])
def test_ap_rounds_gain_a_die_within_half_short_range(table, distance, count):
    table.gm(fleet.arm, "88mm tank gun")
    shoot(table, "Thug", distance=distance, modifier=4)
    assert dice_of(told(table.answer("Ana", "hits"), DamageRolled)[0]) == count


@pytest.mark.parametrize(
    ("mount", "penalty"), [("Turret", -2), ("Stabilizer", -1), ("Improved Stabilizer", None)]
)
def test_stabilizers(table, mount, penalty):
    table.gm(fleet.arm, f"Heavy Laser ({mount})")
    assert rolled(shoot(table, "Thug")).get("Unstable Platform") == penalty


def test_sloped_armor_and_speed_count_against_a_shot(table):
    table.gm(fleet.arm, "Heavy MG")
    table.gm(fleet.set_speed, 0)
    table.gm(fleet.add, "Racer", "Fast Car", "Notes: Sloped Armor", "Thug")
    table.gm(fleet.set_speed, 130, "Racer")
    assert rolled(shoot(table, "Racer")) == {"Sloped Armor": -2, "Speed": -2}


def test_reaction_fire_is_at_minus_two(table):
    table.gm(fleet.arm, "Gatling Laser (Reaction Fire)")
    assert rolled(shoot(table, "Thug", weapon="Gatling", ways=[Way.FREE]))["Reaction Fire"] == -2


def test_the_crew_shares_the_ammunition(table):
    table.gm(fleet.arm, "Heavy MG (Shots 9)")
    table.gm(fleet.board, "Car", "Bo")
    shoot(table, "Thug")
    assert table.refused("gm", attack.attack, Intent("Thug"), "Bo") == "NO_ROUNDS"


def test_a_called_shot_destroys_a_gun_with_both_its_rounds(table):
    table.gm(fleet.arm, "Heavy Laser (Improved Stabilizer)")
    table.gm(fleet.add, "Rival", "Car", "Toughness 20. Weapons: 75mm tank gun", "Thug")
    assert len(model.berth(table["Thug"]).guns) == 2
    shoot(table, "Rival", called=Aim.WEAPON, modifier=1)
    table.dice(d10=[6] * 4, d6=[5])
    table.answer("Ana", "hits")
    assert model.berth(table["Thug"]).guns == []


@pytest.mark.parametrize(("faces", "left"), [([3], 4), ([7], 2), ([8, 1], 0)])
def test_a_short_lock_fires_half_the_missiles(table, faces, left):
    table.gm(fleet.arm, "4× Heat-Seeking Missile")
    table.gm(fleet.add, "Van")
    table.dice(d8=faces, d6=[2])
    table.gm(stunts.launch, "Van", count=4, who="Ana")
    assert model.rounds_left(table["Car"], model.guns(table["Car"])[0]) == left


@pytest.mark.parametrize(
    ("faces", "left", "hours"), [([5], 2, 4), ([6], 1, 4), ([8, 2], 0, 4), ([8, 6], 0, 2)]
)
def test_field_repairs(table, faces, left, hours):
    table.gm(actions.set_wounds, 2, "Car")
    table.dice(d8=faces, d6=[2])
    (done,) = told(table.gm(repairs.repair, "Car", "Ana", Workshop.FIELD), Repaired)
    assert (table["Car"].status.wounds, done.minutes) == (left, hours * 60)


@pytest.mark.parametrize(("faces", "hours"), [([7], 4), ([8, 1], 2)])
def test_mr_fix_it_halves_the_time_with_a_raise(table, faces, hours):
    table.gm(editing.edit, "Edges: Mr. Fix It", "Ana")
    table.gm(actions.set_wounds, 2, "Car")
    table.dice(d8=faces, d6=[2])
    (done,) = told(table.gm(repairs.repair, "Car", "Ana", Workshop.FIELD), Repaired)
    assert done.minutes == hours * 60


def test_time_does_not_heal_it(table):
    table.gm(actions.set_wounds, 2, "Car")
    table.gm(time.pass_time, "10 days")
    assert (table["Car"].status.wounds, table.open("due")) == (2, [])


def test_removing_it_puts_the_crew_on_their_feet(table):
    table.gm(fleet.arm, "Heavy MG")
    table.gm(roster.remove, "Car")
    assert model.berth(table["Ana"]) == model.Berth()


@pytest.mark.parametrize(
    ("note", "dark", "back"),
    [("Night Vision", 2, 2), ("Night Vision", 4, 4), ("Night Vision", 6, 0), ("Infrared", 6, 3)],
)
def test_a_vehicles_sights_give_back_darkness(table, note, dark, back):
    def total():
        events = shoot(table, "Thug", weapon="Cannon")
        return told(events, Resolved)[0].landings[0].total

    table.gm(fleet.arm, "Cannon (30/60/120, 3d6)", "Car")
    table.gm(lambda game: game.scene.put("light", Light(dark)))
    blind = total()
    table.gm(fleet.edit, f"Notes: {note}", "Car")
    assert total() - blind == back


@pytest.mark.parametrize(
    ("faces", "fatigue", "falls"), [((4, 2), 0, 0), ((3, 2), 1, 0), ((1, 1), 0, 1)]
)
def test_bailing_out(table, faces, fatigue, falls):
    table.gm(editing.edit, "Athletics d8", "Bo")
    table.gm(fleet.add, "Jet Fighter", crew="Bo")
    assert not told(table.gm(damage.by_itself, "99", "Jet Fighter"), DamageRolled)[1:]
    table.dice(d8=[faces[0]], d6=[faces[1]])
    events = table.answer("Bo", "due")
    assert (len(table["Bo"].status.tiredness), len(told(events, wrecking.Plummeted))) == (
        fatigue,
        falls,
    )


@pytest.mark.parametrize(
    ("note", "lock", "evasion"), [("Hover", 0, -4), ("Stealth Paint", -4, -4), ("AMCM", 0, -2)]
)
def test_stealth_paint_hinders_a_lock_and_amcm_helps_to_evade(table, note, lock, evasion):
    table.gm(fleet.add, "Jet Fighter", crew="Bo")
    table.gm(fleet.edit, f"Notes: {note}", "Car")
    table.dice(d8=[8, 5, 2, 7], d6=[2] * 3)
    assert sum(rolled(table.do("Bo", stunts.launch, "Car")).values()) == lock
    jink = told(table.answer("Bo", "stand"), TraitRolled)[-1]
    assert ("evade" in jink.situation.words, jink.result.total) == (True, 7 + evasion)


def test_what_is_for_people_is_refused_for_a_vehicle(table):
    table.gm(editing.edit, "Faith d8; Powers: Healing; Power Points: 10", "Bo")
    table.gm(actions.set_wounds, 1, "Car")
    table.gm(rounds.start)
    attempts = [
        (treatment.heal, "Car", "Bo"),
        (casting.cast, casting.Request("Healing", "Car"), "Bo"),
        (joining.join, "Car"),
        (moves.defend, "Car"),
        (tests.test, "Car", "Driving", "Thug"),
        (tests.support, "Car", "Driving", None, "Bo"),
    ]
    assert {table.refused("gm", *attempt) for attempt in attempts} == {"A_VEHICLE"}


def test_a_vehicles_gun_comes_before_an_improvised_weapon(table):
    table.gm(fleet.arm, "Heavy MG", "Car")
    assert arms.choose(table["Ana"], Intent("Thug", "Heavy")).item.name == "Heavy MG"


def test_a_critical_failure_to_ram_goes_out_of_control(table):
    table.dice(d8=[1], d6=[1, 3, 4])
    events = table.gm(stunts.ram, "Thug", "Car")
    assert [event.who.name for event in told(events, driving.OutOfControl)] == ["Car"]


def test_the_vulnerable_are_easier_to_ram(table):
    table.gm(actions.add, "Vulnerable", "Thug")
    assert rolled(table.gm(stunts.ram, "Thug", "Car"))["Vulnerable"] == 2


def test_a_blast_ignores_how_fast_a_vehicle_goes(table):
    table.gm(editing.edit, "Gear: Grenade (Range 5/10/20, Damage 3d6, MBT)", "Bo")
    table.gm(fleet.set_speed, 100, "Car")
    assert "Speed" not in rolled(table.gm(attack.attack, Intent("Car", "Grenade"), "Bo"))


@pytest.mark.parametrize("action", [grappling.grapple, grappling.push, moves.finish])
def test_a_vehicle_is_not_wrestled_or_slain(table, action):
    assert "VEHICLE" in table.refused("gm", action, "Car", "Bo")


@pytest.fixture
def rivals(table):
    """Ana's Car has side guns and missiles, and the Thug drives a Van."""
    table.gm(fleet.arm, "Ballista (30/60/120, 3d6, AP 4, HW, Fixed Left)", "Car")
    table.gm(fleet.arm, "4× Heat-Seeking Missile", "Car")
    table.gm(fleet.add, "Van", crew="Thug")
    table.gm(bennies.take, "Ana", 3)
    return table


def bring_to_bear(table):
    return table.gm(stunts.broadside, "Van", "Car")


def lock_on(table):
    return table.gm(stunts.launch, "Van", who="Ana")


def skidding(events):
    return [event.who.name for event in told(events, driving.OutOfControl)]


@pytest.mark.parametrize("stunt", [bring_to_bear, lock_on])
def test_a_vulnerable_vehicle_is_easier_to_line_up(rivals, stunt):
    rivals.gm(lambda game: harm.inflict(game, lookup.one(game, "Van"), "vulnerable"))
    assert rolled(stunt(rivals))["Vulnerable"] == 2


@pytest.mark.parametrize(("stunt", "skids"), [(bring_to_bear, ["Car"]), (lock_on, [])])
def test_a_critical_failure_skids_only_if_it_was_to_steer(rivals, stunt, skids):
    rivals.dice(d8=[1], d6=[1, 3, 4])
    assert skidding(stunt(rivals)) == skids


@pytest.mark.parametrize("stunt", [bring_to_bear, lock_on])
def test_a_critical_failure_to_slip_away_goes_out_of_control(rivals, stunt):
    rivals.dice(d8=[7], d6=[2, 1, 1, 3, 4])
    assert skidding(stunt(rivals)) == ["Van"]


def crashing(table):
    """An Ace's minor collision."""
    table.gm(editing.edit, "Edges: Ace", "Ana")
    table.gm(bennies.give, "Ana", 1)
    table.dice(d6=[1, 2])
    skid(table)
    return table


def test_an_ace_may_soak_a_collision_out_of_control(table):
    assert (len(crashing(table).open("denting")), table["Car"].status.wounds) == (1, 0)


def test_wounds_that_waited_for_an_ace_land_when_the_ace_is_removed(table):
    crashing(table).gm(roster.remove, "Ana")
    assert table["Car"].status.wounds == 1


def test_setting_no_wounds_mends_critical_hits(table):
    table.dice(d6=[1, 2, 2, 2])
    skid(table)
    assert model.top_speed(table["Car"]) == 99
    table.gm(actions.set_wounds, 0, "Car")
    assert model.top_speed(table["Car"]) == 110

"""Ammunition, automatic fire and area attacks."""

import pytest

from rules.attacks import ammunition
from rules.attacks.damage import DamageRolled, Evaded
from rules.attacks.intent import Cover, Range, Way
from rules.attacks.shots import Bystanders, Deviated, Overheated, Resolved
from rules.attacks.wounds import Struck
from rules.combat import rounds
from rules.maneuvers import moves
from tests.rules.attacks.duel import GRENADE, PISTOL, SMG, Duel, sheet

MINIGUN = "Minigun (Range 30/60/120, Damage 2d8, RoF 6, Shots 500)"
STUN_GRENADE = "Stun grenade (Range 5/10/20, LBT)"


def shots_left(duel):
    return ammunition.left(duel["Ana"], duel["Ana"].sheet.gear[0])


@pytest.mark.parametrize(("rof", "bullets"), [*enumerate([1, 5, 10, 20, 40, 50], 1)])
def test_bullets_by_rate_of_fire(rof, bullets):
    duel = Duel(sheet(MINIGUN)).attack(rof=rof)
    assert (len(duel.landings), shots_left(duel)) == (rof, 500 - bullets)


def test_a_burst_takes_three_and_double_tap_twice_that():
    duel = Duel(sheet("Assault rifle", "Double Tap"))
    assert shots_left(duel.attack(ways=[Way.BURST])) == 27
    assert shots_left(duel.attack(ways=[Way.BURST, Way.DOUBLE_TAP])) == 21


def test_an_empty_gun_needs_reloading_unless_nobody_counts():
    duel = Duel(sheet(SMG)).attack(rof=3).attack(rof=3).attack(rof=3)
    assert duel.cannot_attack() == "NO_AMMUNITION"
    duel.do("Ana", ammunition.reload, None, None)
    assert shots_left(duel) == 30
    assert shots_left(duel.rule("Untracked Ammunition").attack(rof=3)) is None


def test_fire_then_reload_2_in_one_turn():
    duel = Duel(sheet("Heavy crossbow (Range 15/30/60, 2d8, Reload 2)")).start()
    assert duel.attack(actions=3).bonus == -4
    duel.do("Ana", ammunition.reload, None, None)
    assert shots_left(duel) == 0
    duel.do("Ana", ammunition.reload, None, None)
    assert duel.next(2).attack().bonus == 0


@pytest.mark.parametrize(("face", "left"), [(5, 11), (6, 12)])
def test_reloading_on_the_run_takes_agility_at_minus_2(face, left):
    duel = Duel(sheet(PISTOL)).start().attack().next(2)
    duel.do("Ana", moves.run)
    duel.dice(d8=[face])
    duel.do("Ana", ammunition.reload, None, None)
    assert shots_left(duel) == left


def test_recoil_is_not_carried_to_the_next_action():
    duel = Duel(sheet(SMG)).start()
    assert (duel.attack(rof=3, actions=2).bonus, duel.attack().bonus) == (-4, -2)


@pytest.mark.parametrize(("edge", "times"), [("Rapid Fire", 1), ("Improved Rapid Fire", 2)])
def test_rapid_fire_is_only_so_often(edge, times):
    duel = Duel(sheet(PISTOL, edge)).start()
    assert [len(duel.attack(rof=2).landings) for _ in range(times)] == [2] * times
    assert duel.cannot_attack(rof=2) == "ONE_DIE"


def test_a_critical_failure_fails_the_whole_action_and_cannot_be_rerolled():
    duel = Duel(sheet(SMG))
    duel.dice(d8=[1, 1, 7], d6=[1])
    assert duel.attack(rof=3).told(Resolved)[0].result.critical
    assert duel.open() == []


def test_the_suppressive_fire_example():
    duel = Duel(sheet(MINIGUN, "Rock and Roll!"), count=5)
    duel.dice(d8=[8, 3])
    duel.attack(
        "Foe 1, Foe 2, Foe 3, Foe 4, Foe 5",
        ways=[Way.SUPPRESS],
        rof=5,
        range=Range.MEDIUM,
        cover=Cover.MEDIUM,
        covered="Foe 1, Foe 2",
    )
    assert [landing.total for landing in duel.landings] == [5, 5, 9, 9, 9]
    assert all(duel.states(f"Foe {n}") == {"distracted"} for n in range(1, 6))
    assert (len(duel.open("hits")[0].hits), shots_left(duel)) == (3, 380)
    assert duel.click("hits").damage == ([8, 8], 0)


def test_suppressive_fire_has_recoil_and_hits_no_more_than_its_rate_of_fire():
    duel = Duel(sheet(PISTOL), count=5)
    duel.dice(d8=[8, 3])
    assert [landing.total for landing in duel.attack(ways=[Way.SUPPRESS]).landings] == [9] * 3
    assert (len(duel.open("hits")[0].hits), shots_left(duel)) == (1, 9)


@pytest.mark.parametrize(
    ("gear", "rof", "d8", "d6", "rare", "strays"),
    [
        (PISTOL, 1, [1], [2], False, 1),
        (PISTOL, 1, [2], [1], False, 0),
        (PISTOL, 1, [1], [5], False, 0),
        (SMG, 3, [1, 2, 3], [2], False, 2),
        (PISTOL, 1, [1], [2], True, 0),
        (SMG, 3, [1, 1, 2], [1], True, 2),
    ],
)
def test_innocent_bystanders(gear, rof, d8, d6, rare, strays):
    duel = Duel(sheet(gear))
    if rare:
        duel.rule("Rare Bystanders")
    duel.dice(d8=d8, d6=d6)
    assert sum(event.count for event in duel.attack(rof=rof).told(Bystanders)) == strays


@pytest.mark.parametrize(("face", "hot"), [(1, True), (2, False)])
def test_an_overcharged_laser_overheats_on_a_1(face, hot):
    duel = Duel(sheet("Laser pistol"))
    duel.dice(d8=[face])
    assert bool(duel.attack(ways=[Way.OVERCHARGE]).told(Overheated)) is hot


@pytest.mark.parametrize(("blast", "caught"), [("SBT", 2), ("MBT", 3), ("LBT", 4), ("Cone", 3)])
def test_a_template_is_one_attack_roll_and_damage_for_each(blast, caught):
    duel = Duel(sheet(f"Bomb (Range 5/10/20, Damage 3d6, {blast})"), count=5)
    duel.dice(d8=[5])
    assert len(duel.attack().rolls) == 1
    duel.click("hits", d6=[1, 1, 1])
    assert [event.result.total for event in duel.told(DamageRolled)] == [3] + [9] * (caught - 1)


@pytest.mark.parametrize(
    ("gear", "distance", "inches"),
    [
        (GRENADE, Range.SHORT, 3),
        (GRENADE, Range.LONG, 9),
        ("RPG (24/48/96, 4d8, MBT)", Range.MEDIUM, 12),
    ],
)
def test_a_blast_that_misses_deviates(gear, distance, inches):
    duel = Duel(sheet(gear))
    duel.dice(d12=[7])
    (event,) = duel.attack(range=distance).told(Deviated)
    assert (event.inches, event.clock, duel.open("hits")) == (inches, 7, [])


@pytest.mark.parametrize(
    ("edges", "face", "evades"), [("", 6, 1), ("", 5, 0), ("Improved Dodge", 4, 1)]
)
def test_evasion_is_agility_at_minus_2(edges, face, evades):
    duel = Duel(sheet("Flamethrower"), sheet(edges=edges))
    duel.dice(d8=[7])
    duel.attack().click("hits", d8=[face])
    assert (len(duel.told(Evaded)), len(duel.told(DamageRolled))) == (evades, 1 - evades)


def test_nobody_evades_the_drop():
    assert Duel(sheet("Flamethrower")).hit(drop=True).rolls == []


def test_lying_down_and_a_wall_each_soften_a_blast():
    duel = Duel(sheet(GRENADE), count=2).afflict("Foe 1", "prone")
    found = [(e.total, e.toughness) for e in duel.hit(obstacle=6, covered="Foe 2").told(Struck)]
    assert found == [(5, 6), (9, 12)]


def test_a_shot_that_only_cover_stopped_goes_through_it():
    duel = Duel(sheet(PISTOL)).hit(face=5, cover=Cover.MEDIUM, obstacle=4)
    assert duel.told(Struck)[0].toughness == 10


def test_a_mine_needs_no_roll():
    duel = Duel(sheet("Mine")).attack()
    assert (duel.rolls, duel.click("hits").damage) == ([], ([6, 6], 2))


@pytest.mark.parametrize(("faces", "stunned"), [([5, 2, 5], False), ([8, 1, 2, 5], True)])
def test_a_stun_grenade_is_resisted_at_minus_2_after_a_raise(faces, stunned):
    duel = Duel(sheet(STUN_GRENADE))
    duel.dice(d8=faces)
    assert ("stunned" in duel.attack().states("Foe")) is stunned


@pytest.mark.parametrize(("face", "stunned"), [(6, False), (5, True)])
def test_a_hit_with_no_damage_can_be_evaded(face, stunned):
    duel = Duel(sheet("Grenade étourdissante (5/10/20, LBT, can be evaded)"))
    duel.dice(d8=[5, face, 2])
    assert ("stunned" in duel.attack().states("Foe")) is stunned


def test_a_bow_is_too_slow_for_suppressive_fire():
    assert Duel(sheet("Bow")).cannot_attack(ways=[Way.SUPPRESS]) == "WEAPON_CANNOT"
    assert Duel(sheet("Revolver")).attack(ways=[Way.SUPPRESS]).landings


def test_canister_sets_one_roll_against_each_targets_cover_and_dodge():
    duel = Duel(sheet("Canister (2d6, MBT, HW, Reload 8)"), count=2).npc(
        "Elf", sheet(edges="Dodge")
    )
    duel.dice(d8=[8, 1])
    duel.attack("Foe 1, Foe 2, Elf", cover=Cover.HEAVY, covered="Foe 2")
    assert [(hit.total, hit.degrees) for hit in duel.landings] == [(9, 2), (3, 0), (7, 1)]
    assert duel.click("hits").damage == ([6, 6, 6], 0)


def test_a_blast_strays_by_half_its_distance_at_most():
    duel = Duel(sheet(GRENADE))
    duel.dice(d6=[2, 6])
    assert duel.attack(distance=4).told(Deviated)[0].inches == 2


def test_a_compound_bow_has_a_ranged_weapons_minimum_strength():
    bow = "Compound Bow (Range 12/24/48, Damage Str+d6, AP 1, Min Str d6)"
    duel = Duel(sheet(bow, strength="d4"), sheet(abilities="Armor +2"))
    assert duel.attack().bonus == -1
    assert duel.hit().damage == ([4, 6], 0)
    assert duel.told(Struck)[0].pierced == 1


def test_a_blast_ignores_speed():
    assert Duel(sheet(GRENADE)).attack(weapon="Grenade", speed=2).bonus == 0


def test_armor_piercing_does_not_get_a_blast_past_a_wall():
    duel = Duel(sheet("Launcher (Range 24/48/96, Damage 3d6, AP 9, MBT)"))
    (struck,) = duel.hit(weapon="Launcher", obstacle=8).told(Struck)
    assert (struck.toughness, struck.pierced) == (14, 0)


def test_a_net_does_not_hold_the_ethereal():
    for abilities, states in (("", {"entangled", "vulnerable"}), ("Ethereal", set())):
        duel = Duel(sheet("Net (Range 3/6/12, Entangles)"), sheet(abilities=abilities))
        duel.dice(d8=[7])
        assert duel.attack(weapon="Net").states("Foe") == states


def test_an_overheated_laser_cools_for_a_full_round():
    duel = Duel(sheet("Laser (Range 15/30/60, Damage 2d6, Laser)")).start()
    duel.dice(d8=[1])
    duel.attack(ways=[Way.OVERCHARGE])
    for _ in range(2):
        assert duel.cannot_attack() == "TOO_HOT"
        duel.gm(rounds.deal)
    duel.attack()


def test_a_gun_is_not_nonlethal_for_the_asking():
    duel = Duel(sheet(PISTOL))
    assert duel.cannot_attack(weapon="Pistol", ways=[Way.NONLETHAL]) == "WEAPON_CANNOT"
    assert duel.attack(ways=[Way.NONLETHAL]).rolls[0][1] == "fighting"


@pytest.mark.parametrize(("abilities", "stunned"), [("", True), ("Ethereal", False)])
def test_a_stun_weapon_passes_through_the_ethereal(abilities, stunned):
    duel = Duel(sheet(STUN_GRENADE), sheet(abilities=abilities))
    duel.dice(d8=[5, 2, 2])
    assert ("stunned" in duel.attack().states("Foe")) is stunned
    assert ("vigor" in [trait for _who, trait, _total in duel.rolls]) is stunned


@pytest.mark.parametrize(
    "gear", ["Bow", "Crossbow", "Musket", "Arbalète", "Old carbine (Range 10/20/40, Damage 2d8)"]
)
def test_bows_and_long_arms_do_not_fire_in_melee(gear):
    duel = Duel(sheet(gear))
    assert duel.cannot_attack(ways=[Way.IN_MELEE]) == "WEAPON_CANNOT"


def test_a_hand_crossbow_fires_in_melee():
    duel = Duel(sheet("Hand crossbow (Range 5/10/20, Damage 2d4)"))
    assert duel.attack(ways=[Way.IN_MELEE]).landings[0].shot.against_parry

"""The roll to hit."""

import pytest

from rules.attacks import attack
from rules.attacks.attack import Attacked
from rules.attacks.intent import Aim, Cover, Intent, Range, Way
from rules.characters import numbers, roster
from rules.combat import joining
from rules.due import DieWanted
from rules.gear import carrying
from rules.maneuvers import moves
from rules.maneuvers import tests as maneuvers
from tests.rules.attacks.duel import PISTOL, SMG, SWORD, Duel, sheet

RIFLE = "Rifle (Range 24/48/96, Damage 2d8, Snapfire, Scope)"
KNIFE = "Knife (Str+d4, Range 3/6/12)"


def case(name, expected, gear=SWORD, edges="", foe=None, **options):
    return pytest.param(sheet(gear, edges), foe, options, expected, id=name)


MODIFIERS = [
    case("nothing", 0),
    case("two hands and a shield", -4, "Staff, Shield"),
    case("said to be in one", -4, "Staff, Shield", ways=[Way.ONE_HANDED]),
    case("two actions", -2, actions=2),
    case("three actions", -4, actions=3),
    case("running", -2, ways=[Way.RAN]),
    case("medium range", -2, PISTOL, range=Range.MEDIUM),
    case("long range", -4, PISTOL, range=Range.LONG),
    case("the edge of short range", 0, PISTOL, distance=12),
    case("just past it", -2, PISTOL, distance=13),
    case("light cover", -2, PISTOL, cover=Cover.LIGHT),
    case("near total cover, in melee too", -8, cover=Cover.NEAR_TOTAL),
    case("a limb", -2, called=Aim.LEG),
    case("the head", -4, called=Aim.HEAD),
    case("the face", -5, called=Aim.FACE),
    case("a gap in the armor", -6, called=Aim.GAP),
    case("speed", -4, PISTOL, speed=4),
    case("gang up stops at 4", 4, gang_up=6),
    case("the drop", 4, drop=True),
    case("wild attack", 2, wild=True),
    case("desperate attack", 2, ways=[Way.DESPERATE]),
    case("very desperate", 4, ways=[Way.VERY_DESPERATE]),
    case("off-hand", -2, ways=[Way.OFF_HAND]),
    case("touch", 2, ways=[Way.TOUCH]),
    case("flat of the blade", -1, ways=[Way.FLAT]),
    case("one-handed", -4, "Maul (Str+d8, two hands)", ways=[Way.ONE_HANDED]),
    case("improvised", -2, weapon="Improvised (light)"),
    case("two weapons", 1, ways=[Way.TWO_WEAPONS]),
    case("two against a shield", 0, foe=sheet("Small shield"), ways=[Way.TWO_WEAPONS]),
    case("two against claws", 0, foe=sheet(abilities="Claws: Str+d4"), ways=[Way.TWO_WEAPONS]),
    case("unarmed defender", 2, foe=sheet("Rope")),
    case("a fist against one", 0, foe=sheet("Rope"), weapon="Unarmed"),
    case("the drop on one", 4, foe=sheet("Rope"), drop=True),
    case("unstable platform", -2, PISTOL, ways=[Way.UNSTABLE]),
    case("recoil", -2, SMG, rof=3),
    case("no recoil on one shot", 0, SMG),
    case("snapfire, standing", 0, RIFLE),
    case("snapfire, moving", -2, RIFLE, ways=[Way.MOVED]),
    case("shot", 2, "Shotgun"),
    case("slugs", 0, "Shotgun", ways=[Way.SLUGS]),
    case("three-round burst", 1, "Assault rifle", ways=[Way.BURST]),
    case("bombard", -4, "Mortar (Range 50/100/200, 4d8, MBT)", ways=[Way.BOMBARD]),
    case("two steps too weak", -2, "Cannon (Range 12/24/48, 2d8, Min Str d12)"),
    case("a shield's cover", -2, PISTOL, foe=sheet("Medium shield")),
    case("Ambidextrous", 0, edges="Ambidextrous", ways=[Way.OFF_HAND]),
    case("Block", 1, foe=sheet(SWORD, "Block"), gang_up=2),
    case("Improved Block", 0, foe=sheet(SWORD, "Improved Block"), gang_up=1),
    case("Combat Acrobat", -1, foe=sheet(SWORD, "Combat Acrobat")),
    case("Dodge", -2, PISTOL, foe=sheet(edges="Dodge")),
    case("Dodge and cover", -4, PISTOL, foe=sheet(edges="Dodge"), cover=Cover.MEDIUM),
    case("Dodge in melee", 0, foe=sheet(SWORD, "Dodge")),
    case("Dodge in a blast", 0, "Grenade", foe=sheet(edges="Dodge")),
    case("Double Tap", 1, PISTOL, "Double Tap", ways=[Way.DOUBLE_TAP]),
    case("Double Tap, burst", 2, "Assault rifle", "Double Tap", ways=[Way.DOUBLE_TAP, Way.BURST]),
    case("Improvisational Fighter", 0, edges="Improvisational Fighter", weapon="(light)"),
    case("Marksman", 1, PISTOL, "Marksman"),
    case("Marksman, far", -2, PISTOL, "Marksman", range=Range.LONG),
    case("Marksman, moving", 0, PISTOL, "Marksman", ways=[Way.MOVED]),
    case("Martial Artist", 1, "", "Martial Artist"),
    case("Martial Warrior", 2, "", "Martial Warrior"),
    case("Martial Artist, defending", 0, foe=sheet("Rope", "Martial Artist")),
    case("Rapid Fire", -2, PISTOL, "Rapid Fire", rof=2),
    case("Rock and Roll!", 0, SMG, "Rock and Roll!", rof=3),
    case("Steady Hands", -1, PISTOL, "Steady Hands", ways=[Way.UNSTABLE, Way.RAN]),
    case("Sweep", -2, edges="Sweep", ways=[Way.SWEEP]),
    case("Sweep, two hands", 0, "Maul (Str+d8, two hands)", "Sweep", ways=[Way.SWEEP]),
    case("Improved Sweep", -2, edges="Improved Sweep", ways=[Way.SWEEP]),
    case("Trademark Weapon", 1, edges="Trademark Weapon (Sword)"),
    case("Improved Trademark Weapon", 2, edges="Improved Trademark Weapon (Sword)"),
    case("Two-Fisted", -2, edges="Two-Fisted", actions=2, ways=[Way.OFF_HAND]),
    case("Two-Gun Kid", 0, PISTOL, "Two-Gun Kid", actions=2, ways=[Way.TWO_WEAPONS]),
    case("a throw", -2, KNIFE, distance=4),
    case("Brute", 0, KNIFE, "Brute", distance=4),
    case("Brute, far", -4, KNIFE, "Brute", distance=16),
]


@pytest.mark.parametrize(("ana", "foe", "options", "expected"), MODIFIERS)
def test_modifier(ana, foe, options, expected):
    assert Duel(ana, foe).attack(**options).bonus == expected


@pytest.mark.parametrize(
    ("gear", "options", "reason"),
    [
        (SWORD, {"range": Range.SHORT}, "NO_RANGED_WEAPON"),
        (SWORD, {"weapon": "Sword", "range": Range.SHORT}, "RANGED_ONLY"),
        (PISTOL, {"weapon": "Pistol", "wild": True}, "MELEE_ONLY"),
        (SWORD, {"wild": True, "ways": [Way.DESPERATE]}, "NOT_TOGETHER"),
        (SWORD, {"wild": True, "ways": [Way.FREE]}, "NOT_TOGETHER"),
        (SWORD, {"ways": [Way.SWEEP]}, "NEEDS_EDGE"),
        (SWORD, {"actions": 4}, "BAD_ACTIONS"),
        (SWORD, {"gang_up": -1}, "BAD_NUMBER"),
        (SWORD, {"target": "Ana"}, "OWN_TARGET"),
        (PISTOL, {"rof": 2}, "ONE_DIE"),
        (PISTOL, {"range": Range.EXTREME}, "NEEDS_AIM"),
        (PISTOL, {"distance": 193}, "OUT_OF_RANGE"),
        (KNIFE, {"distance": 13}, "NO_EXTREME"),
        ("Shotgun", {"range": Range.EXTREME}, "NO_EXTREME"),
        (RIFLE, {"ways": [Way.IN_MELEE]}, "WEAPON_CANNOT"),
        ("Musket", {"ways": [Way.SUPPRESS]}, "WEAPON_CANNOT"),
        ("Grenade", {"called": Aim.HEAD}, "WEAPON_CANNOT"),
    ],
)
def test_refusal(gear, options, reason):
    assert Duel(sheet(gear)).cannot_attack(**options) == reason


@pytest.mark.parametrize(
    ("ana", "options", "weapon", "skill"),
    [
        (sheet(f"{PISTOL}, {SWORD}"), {}, "Sword", "fighting"),
        (sheet(f"{SWORD}, {PISTOL}", shooting="d10"), {}, "Pistol", "shooting"),
        (sheet(f"{SWORD}, {PISTOL}"), {"range": Range.SHORT}, "Pistol", "shooting"),
        (sheet(f"{PISTOL}, {SMG}"), {"rof": 2}, "SMG", "shooting"),
        (sheet(PISTOL), {"wild": True}, "Unarmed", "fighting"),
        (sheet(f"Grenade, {KNIFE}"), {}, "Knife", "fighting"),
        (sheet(KNIFE), {"range": Range.SHORT}, "Knife", "athletics"),
        (sheet("Sword, Shield, Great sword", strength="d10"), {}, "Sword", "fighting"),
        (sheet("Sword, Great axe"), {}, "Sword", "fighting"),
        (sheet("Grenade"), {}, "Grenade", "athletics"),
        (sheet("Arc composite (Str+d6, 12/24/48)"), {}, "Arc composite", "shooting"),
        (sheet("Elbow spike (Str+d4, 3/6/12)"), {}, "Elbow spike", "fighting"),
        (
            sheet(abilities="Fiery Breath: Cone Template, 3d6 damage"),
            {},
            "Fiery Breath",
            "athletics",
        ),
    ],
)
def test_the_weapon_and_skill_are_the_obvious_ones(ana, options, weapon, skill):
    (told,) = Duel(ana).attack(**options).told(Attacked)
    assert (told.item.name, told.skill) == (weapon, skill)


@pytest.mark.parametrize(
    ("own", "theirs", "options", "expected"),
    [
        (-4, 8, {}, 10),
        (-3, -4, {}, -2),
        (0, 8, {"called": Aim.VITALS, "part_scale": 2}, 2),
    ],
)
def test_scale_is_the_targets_less_the_attackers(own, theirs, options, expected):
    duel = Duel(sheet(SWORD, abilities=f"Size {own}"), sheet(SWORD, abilities=f"Size {theirs}"))
    assert duel.attack(**options).bonus == expected


@pytest.mark.parametrize(
    ("swat", "weapon", "expected"),
    [
        ("Swat", "Bite", -2),
        ("Swat", "Club", -6),
        ("Swat: With its claws.", "Claws", -2),
        ("Swat: With its claws.", "Bite", -6),
        ("Swat (Club)", "Club", -2),
    ],
)
def test_swat_goes_with_the_attacks_that_it_names(swat, weapon, expected):
    beast = sheet("Club", abilities=f"Size 12; Bite: Str+d6; Claws: Str+d4; {swat}")
    assert Duel(foe=beast).attack("Ana", by="Foe", weapon=weapon).bonus == expected


@pytest.mark.parametrize(
    ("options", "expected"),
    [({}, -4), ({"cover": Cover.LIGHT}, -4), ({"cover": Cover.HEAVY}, -6), ({"distance": 2}, 0)],
)
def test_prone_is_cover_from_afar(options, expected):
    assert Duel(sheet(PISTOL)).afflict("Foe", "prone").attack(**options).bonus == expected


def test_prone_in_melee_costs_parry_and_fighting():
    duel = Duel().afflict("Foe", "prone")
    assert duel.attack().landings[0].shot.tn == 4
    assert duel.attack("Ana", by="Foe").bonus == -2


def test_the_drop_replaces_vulnerable():
    duel = Duel().afflict("Foe", "stunned", "entangled")
    assert (duel.attack().bonus, duel.attack(drop=True).bonus) == (2, 4)


@pytest.mark.parametrize(
    ("dark", "sight", "expected"),
    [(2, "", -2), (4, "Low Light Vision", 0), (6, "Low Light Vision", -6), (6, "Infravision", -3)],
)
def test_illumination(dark, sight, expected):
    duel = Duel(sheet(SWORD, abilities=sight))
    duel.gm(moves.set_light, dark)
    assert duel.attack().bonus == expected


@pytest.mark.parametrize(
    ("gear", "options", "expected"),
    [
        (PISTOL, {}, 2),
        (PISTOL, {"range": Range.LONG, "cover": Cover.LIGHT}, -2),
        (PISTOL, {"range": Range.EXTREME}, -8),
        (RIFLE, {"range": Range.EXTREME}, -6),
    ],
)
def test_aim(gear, options, expected):
    duel = Duel(sheet(gear)).start()
    duel.do("Ana", moves.aim)
    assert duel.cannot_attack() == "TURN_SPENT"
    assert duel.next(2).attack(**options).bonus == expected
    assert duel.attack().bonus == 0


def test_a_shot_in_melee_is_against_parry_and_one_out_of_it_leaves_an_opening():
    duel = Duel(sheet(PISTOL))
    assert duel.attack(ways=[Way.IN_MELEE]).landings[0].shot.tn == 6
    assert duel.states("Ana") == set()
    assert duel.attack(ways=[Way.OUT_OF_MELEE]).landings[0].shot.tn == 4
    assert duel.states("Ana") == {"vulnerable"}


def test_a_wild_attack_lasts_the_turn_and_its_opening_through_the_next():
    duel = Duel().start()
    assert (duel.attack(wild=True, actions=2).bonus, duel.attack().bonus) == (0, 0)
    assert duel.cannot_attack(ways=[Way.DESPERATE]) == "STAYS_WILD"
    assert duel.next(2).attack().bonus == 0
    assert duel.states("Ana") == {"vulnerable"}
    assert duel.next().states("Ana") == set()


def test_a_rider_fights_with_the_lower_skill_and_shoots_from_an_unstable_platform():
    duel = Duel(sheet(f"{SWORD}, {PISTOL}", riding="d6")).afflict("Ana", "mounted")
    assert duel.attack().rolls == [("Ana", "riding", 3)]
    assert duel.attack(weapon="Pistol").rolls == [("Ana", "shooting", 1)]


@pytest.mark.parametrize(("count", "expected"), [(3, 2), (5, 4), (6, 4)])
def test_a_group_gangs_up(count, expected):
    duel = Duel(count=count).attack("Ana", by="Foe")
    assert [landing.total - 3 for landing in duel.landings] == [expected] * count


def test_a_group_splits_between_targets_and_leaves_out_the_shaken():
    duel = Duel(count=4).npc("Cat", sheet(SWORD)).afflict("Foe 1", "shaken")
    duel.attack("Ana, Cat", by="Foe")
    found = [(landing.target.name, landing.total) for landing in duel.landings]
    assert found == [("Ana", 4), ("Cat", 3), ("Ana", 4)]


@pytest.mark.parametrize(("edge", "hits"), [("Frenzy", 2), ("Improved Frenzy", 3)])
def test_frenzy_is_once_a_turn_and_the_wild_die_adds_no_hit(edge, hits):
    duel = Duel(sheet(SWORD, edge)).start()
    duel.dice(d8=[7, 7, 7], d6=[6, 1])
    assert [landing.degrees for landing in duel.attack().landings] == [1] * hits
    assert len(duel.attack().landings) == 1


def test_sweep_is_one_roll_at_all_and_takes_the_limited_action():
    duel = Duel(sheet(SWORD, "Sweep, Frenzy"), count=4).start()
    assert [landing.total for landing in duel.attack(ways=[Way.SWEEP]).landings] == [1] * 4
    assert duel.cannot_attack(ways=[Way.SWEEP]) == "LIMITED"
    assert len(duel.attack().landings) == 1


@pytest.mark.parametrize(("edge", "warned"), [("Sweep", True), ("Improved Sweep", False)])
def test_improved_sweep_spares_allies(edge, warned):
    assert Duel(sheet(SWORD, edge)).attack(ways=[Way.SWEEP]).told(Attacked)[0].reckless is warned


def test_dice_go_where_they_do_most():
    duel = Duel(sheet(SWORD, "Frenzy")).npc("Ox", sheet(SWORD, fighting="d4"))
    duel.dice(d8=[4, 6])
    found = [(hit.target.name, hit.total) for hit in duel.attack("Foe, Ox").landings]
    assert found == [("Foe", 6), ("Ox", 4)]


@pytest.mark.parametrize(("cards", "expected"), [("5S 2H", 0), ("6S 2H", -2)])
def test_calculating(cards, expected):
    duel = Duel(sheet(SWORD, "Calculating")).start(cards)
    assert duel.attack(called=Aim.ARM).bonus == expected


def test_a_reroll_turns_a_miss_into_a_hit_until_damage_is_rolled():
    duel = Duel().attack()
    assert duel.open("hits") == []
    duel.click("reroll", d8=[7]).click("hits")
    assert [check.label for check in duel.open("reroll") if check.trait] == []


def test_an_attacker_with_no_sheet_is_asked_for_dice_before_anything_is_spent():
    duel = Duel(count=2)
    duel.gm(roster.add_npcs, "Rat", 2)
    duel.gm(carrying.add, "Bite (Str+d4, natural)", "Rat")
    asked = [duel.attack("Ana", by="Rat").told(DieWanted)[0].trait]
    asked += [duel.click("unready", "d6").told(DieWanted)[0].trait]
    assert asked == ["fighting", "strength"]
    assert [landing.total for landing in duel.click("unready", "d4").landings] == [4, 4]
    assert duel.refused("gm", attack.attack, Intent("Rat 1"), "Foe") == "NO_PARRY"


def test_repeating_an_attack_keeps_its_options_but_not_the_drop():
    duel = Duel().attack(called=Aim.ARM, drop=True)
    duel.do("Ana", attack.repeat)
    assert duel.bonus == -2


def test_what_the_gm_does_to_a_hidden_foe_cannot_be_repeated():
    duel = Duel().npc("Lurker", sheet(), hidden=True)
    duel.gm(attack.attack, Intent("Lurker"), "Ana")
    assert duel.refused("Ana", attack.repeat) == "NOTHING_TO_REPEAT"
    assert duel.cannot_attack("Lurker") == "UNKNOWN"


@pytest.mark.parametrize(("gear", "left"), [("Hunting rifle", -4), ("Sniper rifle", -2)])
def test_aim_cancels_4_points_or_6_through_a_scope(gear, left):
    duel = Duel(sheet(gear)).start()
    duel.do("Ana", moves.aim)
    assert duel.next(2).attack(range=Range.LONG, cover=Cover.MEDIUM).bonus == left


@pytest.mark.parametrize(
    ("options", "aimed", "marksman"),
    [
        ({}, 2, 1),
        ({"range": Range.MEDIUM}, 2, 1),
        ({"range": Range.LONG}, 0, 0),
        ({"range": Range.LONG, "cover": Cover.LIGHT}, 0, -2),
        ({"range": Range.LONG, "modifier": -1}, 0, -1),
    ],
)
def test_calculating_ignores_only_what_aim_or_marksman_leaves(options, aimed, marksman):
    duel = Duel(sheet(PISTOL, "Calculating")).start("4S 3H")
    duel.do("Ana", moves.aim)
    duel.cards("4S 3H")
    assert duel.next(2).attack(**options).bonus == aimed
    duel = Duel(sheet(PISTOL, "Calculating, Marksman")).start("4S 3H")
    assert duel.attack(**options).bonus == marksman


def test_aim_ignores_a_shields_cover():
    duel = Duel(sheet(PISTOL), sheet("Shield (Parry +1, Cover -2)"))
    duel.do("Ana", moves.aim)
    assert duel.attack(range=Range.MEDIUM).bonus == 0


def test_aim_serves_only_its_own_target_against_that_ones_cover():
    duel = Duel(sheet(SMG), count=2)
    duel.do("Ana", moves.aim, "Foe 1")
    duel.attack("Foe 1, Foe 2", rof=2, cover=Cover.MEDIUM, covered="Foe 1")
    # Recoil is left for both.
    assert [landing.total for landing in duel.landings] == [1, 1]


def test_two_fisted_spares_a_third_action_too():
    duel = Duel(sheet(SWORD, "Two-Fisted, Ambidextrous")).start()
    assert duel.attack(ways=[Way.TWO_WEAPONS], actions=3).bonus == -1
    assert duel.attack(ways=[Way.OFF_HAND]).bonus == -2
    duel.do("Ana", maneuvers.test, "Foe", "taunt")
    assert duel.rolls[0][2] == 1


def test_two_fisted_does_nothing_for_one_attack_beside_another_action():
    duel = Duel(sheet(SWORD, "Two-Fisted, Ambidextrous")).start()
    duel.do("Ana", maneuvers.test, "Foe", "taunt", actions=2)
    assert duel.attack(ways=[Way.OFF_HAND]).bonus == -2


def test_a_rider_keeps_what_adds_to_fighting_on_the_riding_die():
    duel = Duel(sheet(edges="Martial Artist", riding="d6"), sheet(SWORD)).afflict("Ana", "Mounted")
    assert duel.attack().rolls == [("Ana", "riding", 4)]


def test_the_gm_says_whether_an_npc_has_a_hand_to_spare():
    duel = Duel(foe=sheet("Staff, Shield")).attack("Ana", by="Foe")
    (check,) = duel.open("reroll")
    assert (duel.bonus, [m.value for m in check.toggles()]) == (0, [-4])


def test_a_weapon_for_two_hands_takes_the_place_of_the_one_in_hand():
    duel = Duel(sheet("Rapier, Great axe", strength="d10"))
    parries = [numbers.parry(duel.attack(weapon=name)["Ana"]) for name in ("axe", "rapier")]
    assert parries == [5, 7]


@pytest.mark.parametrize(("condition", "bonus"), [("shaken", 2), ("stunned", 1)])
def test_the_shaken_help_their_group_to_gang_up_on_its_one_target(condition, bonus):
    duel = Duel(count=3).afflict("Foe 1", condition).attack("Ana", by="Foe")
    assert [landing.total - 3 for landing in duel.landings] == [bonus] * 2


def test_a_member_who_has_left_the_fight_neither_strikes_nor_is_struck():
    duel = Duel(count=3).start()
    duel.gm(joining.leave, "Foe 1")
    assert [landing.total - 3 for landing in duel.attack("Ana", by="Foe").landings] == [1, 1]
    assert [landing.target.name for landing in duel.attack("Foe").landings] == ["Foe 2"]

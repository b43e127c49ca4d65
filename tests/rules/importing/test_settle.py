"""Printed totals are final, and later changes still move them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules import modifiers
from rules.characters import bringing, editing, features, numbers
from rules.conditions import actions
from rules.gear import armoury, carrying
from rules.gear.model import Item, Location, Weapon
from rules.table import house
from tests.table import Table


def orc(table, sheet):
    table.gm(bringing.add_npcs, "Orc", sheet, wild_card=True)
    return table["Orc"]


def totals(who):
    return numbers.pace(who), numbers.parry(who), numbers.toughness(who), numbers.armor(who)


FEATURES = ["Block", "Brawny", "Fleet-Footed", "Weapon Master", "Obese", "Elderly", "Alertness"]
GEAR = ["chain mail", "plate", "hides (+2)", "helmet", "shield", "rapier", "great axe", "pistol"]


@given(
    edges=st.lists(st.sampled_from(FEATURES), unique=True, min_size=1),
    gear=st.lists(st.sampled_from(GEAR), unique=True, min_size=1),
    printed=st.tuples(
        st.integers(1, 12), st.integers(2, 12), st.integers(8, 20), st.integers(0, 8)
    ),
    plus=st.sampled_from(["", "-2", "-1", "+1", "+2"]),
)
def test_whatever_is_beside_them_the_printed_numbers_stand(edges, gear, printed, plus):
    sheet = (
        f"Strength d6; Skills: Fighting d12{plus}, Notice d8{plus}, Stealth d4{plus}; "
        "Pace: {}; Parry: {}; Toughness: {} ({}); ".format(*printed)
        + f"Edges: {', '.join(edges)}; Gear: {', '.join(gear)}"
    )
    who = orc(Table.seated(), sheet)
    assert totals(who) == printed
    dice = [str(modifiers.shown_die(who, key)) for key in ("fighting", "notice", "stealth")]
    assert dice == [f"d12{plus}", f"d8{plus}", f"d4{plus}"]


def test_later_changes_move_a_printed_total(table):
    orc(table, "Strength d10, Vigor d8; Skills: Fighting d6; Pace: 7; Parry: 9; Toughness: 13")
    table.gm(editing.edit, "Vigor d10, Fighting d8; Edges: Block; Gear: Chain mail", "Orc")
    table.gm(actions.set_wounds, 1, "Orc")
    assert totals(table["Orc"]) == (7 - 1, 9 + 1 + 1, 13 + 1 + 3, 3)


def test_an_edge_that_a_total_holds_takes_its_share_away_with_it(table):
    orc(table, "Skills: Fighting d6, Notice d6+2; Parry: 6; Edges: Block, Alertness")
    table.gm(features.drop, "Block", "Orc")
    table.gm(features.drop, "Alertness", "Orc")
    assert (numbers.parry(table["Orc"]), str(modifiers.shown_die(table["Orc"], "notice"))) == (
        5,
        "d6",
    )


@pytest.mark.parametrize(("written", "added"), [("d6", 2), ("d6+2", 2), ("d6+3", 3), ("d6-1", 1)])
def test_a_die_holds_an_edge_only_if_it_shows_it(table, written, added):
    who = orc(table, f"Skills: Notice {written}; Edges: Alertness")
    _sides, own = modifiers.trait_die(who, "notice")
    assert numbers.total(own) + modifiers.standing_bonus(who, "notice") == added


@pytest.mark.parametrize(
    ("printed", "gear"),
    [(5, "shield"), (6, "pistol, rapier"), (8, "pistol, rapier, shield"), (7, "rapier, shield")],
)
def test_readying_gear_never_counts_it_twice(table, printed, gear):
    orc(table, f"Skills: Fighting d6; Parry: {printed}; Gear: {gear}")
    for item in gear.split(", "):
        table.gm(carrying.set_ready, item, "Orc", True)
    assert numbers.parry(table["Orc"]) == 5 + ("rapier" in gear) + 2 * ("shield" in gear)


@pytest.mark.parametrize("printed", ["5; Gear: hides (+1)", "7 (2); Gear: leather armor"])
def test_new_armor_is_worth_what_it_says(table, printed):
    assert numbers.armor(orc(table, f"Vigor d6; Toughness: {printed}"), Location.HEAD) == 0
    table.gm(carrying.remove, printed.split()[-2], "Orc")
    table.gm(carrying.add, "Plate armor", "Orc")
    assert totals(table["Orc"])[2:] == (9, 4)


def test_setting_a_total_leaves_the_gear_alone(table):
    orc(table, "Skills: Fighting d6; Gear: shield, leather armor")
    table.gm(editing.set_stat, "Parry", "5", "Orc")
    table.gm(editing.set_stat, "Toughness", "5", "Orc")
    assert totals(table["Orc"]) == (6, 5, 5, 1)
    assert all(item.ready for item in table["Orc"].sheet.gear)


def test_wounds_and_load_are_not_taken_into_a_total(table):
    orc(table, "Gear: Anvil (50 lb)")
    table.gm(house.switch, "Encumbrance", True)
    table.gm(actions.set_wounds, 1, "Orc")
    table.gm(editing.set_stat, "Pace", "8", "Orc")
    assert numbers.pace(table["Orc"]) == 8 - 1 - 2


def test_numbers_told_before_there_was_a_sheet_survive_it(table):
    for stat, value in (("Pace", "8"), ("Running Die", "d10"), ("Toughness", "9 (2)")):
        table.do("Ana", editing.set_stat, stat, value)
    table.do("Ana", actions.set_wounds, 2, None)
    table.do("Ana", editing.edit, "Vigor d8")
    table.do("Ana", actions.set_wounds, 0, None)
    assert (totals(table["Ana"]), str(numbers.running_die(table["Ana"]))) == ((8, 2, 9, 2), "d10")


@pytest.mark.parametrize(("toughness", "armor"), [(4, 0), (6, 0), (8, 4), (9, 4), (11, 4)])
def test_a_bare_toughness_holds_the_armor_if_that_comes_nearer(table, toughness, armor):
    who = orc(table, f"Vigor d6; Toughness: {toughness}; Gear: plate (+4)")
    assert totals(who)[2:] == (toughness, armor)


@pytest.mark.parametrize(
    ("edge", "weapon", "to_hit", "parry"),
    [
        ("Trademark Weapon (sword)", "Long sword (Str+d8, +1 Fighting, +1 Parry)", 0, 0),
        ("Trademark Weapon (sword)", "Long sword (Str+d8, +2 to hit)", 1, 0),
        ("Trademark Weapon (rapier)", "Rapier (Str+d4, +1 to hit, +1 Parry)", 0, 1),
        ("Trademark Weapon (rapier)", "Fine rapier (Str+d4, +1 to hit, +1 Parry)", 0, 1),
        ("Trademark Weapon (axe)", "Long sword (Str+d8, +1 to hit)", 1, 0),
        ("Trademark Weapon (sabre “Wasp”)", "Wasp (Str+d6, +1 to hit)", 0, 0),
        ("Trademark Weapon (Imp, sword)", "Sword (Str+d8, +2 to hit, +2 Parry)", 0, 0),
    ],
)
def test_a_printed_bonus_holds_the_trademark_edge(table, edge, weapon, to_hit, parry):
    (item,) = orc(table, f"Strength d8; Edges: {edge}; Gear: {weapon}").sheet.gear
    assert (item.weapon.to_hit, item.weapon.parry) == (to_hit, parry)


def test_armor_that_they_may_have_is_not_worn(table):
    who = orc(table, "Strength d4, Vigor d6; Gear: spear, maybe a helmet, sometimes a shield")
    assert [item.ready for item in who.sheet.gear] == [True, False, False]
    assert numbers.armor(who, Location.HEAD) == 0


def test_a_bare_name_finds_the_one_item_that_it_is_short_for(table):
    for text in ("Vole (.32)", "Hare (.38)", "Hare (.45)"):
        table.gm(armoury.define_all, [Item(text, weapon=Weapon("2d6", ranges=(5, 10, 20)))], [])
    vole, hare = orc(table, "Strength d6; Gear: Vole, Hare").sheet.gear
    assert (vole.weapon.damage, hare.weapon) == ("2d6", None)

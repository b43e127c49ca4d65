import pytest

from rules.characters.sheet import Sheet
from rules.gear import starter
from rules.importing import export
from rules.importing.files import read_file


@pytest.mark.parametrize(
    ("written", "name"),
    [
        ("longsword", "Long sword"),
        ("Sword, Long", "Long sword"),
        ("EPEES LONGUES", "Long sword"),
        ("knives", "Dagger"),
        ("couteaux", "Dagger"),
        ("battle-axes", "Battle axe"),
        ("masse d’arme", "Mace"),
        ("a shield (large)", "Large shield"),
        ("leather armour", "Leather armor"),
        ("chainmail", "Chain mail"),
        ("smgs", "Submachine gun"),
    ],
)
def test_names_as_people_write_them(written, name):
    assert starter.find(written).name == name


@pytest.mark.parametrize("written", ["", "s", "laser sword", "sword (broken)"])
def test_nothing_is_guessed(written):
    assert starter.find(written) is None


def test_each_item_is_found_by_both_its_names():
    for item in starter.STARTER:
        assert starter.find(item.name) == starter.find(starter.FRENCH[item.name], True) == item


def test_what_is_found_is_a_copy():
    starter.find("staff").weapon.qualities.clear()
    assert starter.find("staff").weapon.qualities


def test_a_dagger_has_the_corrected_minimum_strength():
    assert starter.find("dagger").min_strength == 4


def test_every_item_passes_the_checks_on_an_export():
    sheet = Sheet(gear=list(starter.STARTER))
    assert read_file(export.write("Ana", True, sheet))[0].sheet == sheet


def test_chains_and_plates_are_not_armor():
    assert (starter.find("chains"), starter.find("Plates")) == (None, None)


@pytest.mark.parametrize(
    ("name", "french", "numbers"),
    [
        ("Lance", False, ("Str+d8", 2)),
        ("Lance", True, ("Str+d6", 1)),
        ("batons", False, ("Str+d4", 0)),
        ("Baton", True, ("Str+d4", 1)),
        ("Bâton", False, ("Str+d4", 1)),
    ],
)
def test_a_name_that_both_languages_have_goes_by_the_tables(name, french, numbers):
    weapon = starter.find(name, french).weapon
    assert (weapon.damage, weapon.reach) == numbers

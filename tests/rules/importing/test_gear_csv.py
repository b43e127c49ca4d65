import random

import pytest

from rules.gear.model import Armor, Item, Location, Quality, Shield, Weapon
from rules.importing.gear_csv import CsvReason, read_csv
from rules.refusal import Refusal
from tests.rules.importing.exports import ARMOURY

SWORD = Weapon("Str+d8", ap=1, reach=1, parry=-1, qualities=[Quality.TWO_HANDS])
RIFLE = Weapon("2d8+1", 2, (24, 48, 96), 3, 30, qualities=[Quality.SNAPFIRE, Quality.FIREARM])
COAT = Armor(2, [Location.TORSO, Location.ARMS], ballistic=True)


def read(*lines):
    return read_csv("\r\n".join(lines).encode("utf-8-sig"))


def test_an_armoury():
    assert read(ARMOURY) == (
        [
            Item("Sword, Bog", 1, 3.5, 300, 8, weapon=SWORD, notes="rusty"),
            Item("Eel rifle", 1, 10, 1200, 6, weapon=RIFLE),
            Item("Reed coat", 1, 5, 25_000, 4, armor=COAT),
            Item("Lid", 1, 8, 100, 6, shield=Shield(2, 2)),
            Item("Rope", 1, 0.5, 10),
        ],
        [],
    )


@pytest.mark.parametrize("delimiter", ";\t")
def test_french_tables_one_under_another(delimiter):
    lines = (
        "Mon arsenal, version 2;;",
        "",
        "PRIX;Type;Dégâts;For. min.;Poids (kg);Allonge;Origine",
        ";Mêlée;;;;;",
        "1 200 €;Pique;For+d8;d8;1,5;2;Nord",
        "Notes : deux mains",
        ";;;",
        "Objet;Armure",
        "Veste (torse, bras);+2*",
    )
    (pike, vest), unread = read(*(line.replace(";", delimiter) for line in lines))
    weapon = Weapon("Str+d8", reach=2, qualities=[Quality.TWO_HANDS])
    assert pike == Item("Pique", 1, 3, 1200, 8, weapon=weapon)
    assert (vest.armor, unread) == (COAT, ["Origine", "4: Mêlée"])


def test_what_is_not_understood_is_listed():
    items, unread = read("Type,Name,Damage,Cost", "Odd,Wand,Special,priceless")
    assert (items, unread) == ([Item("Wand")], ["Type", "2, Cost: priceless", "2, Damage: Special"])


@pytest.mark.parametrize(
    ("other", "cell", "cost"),
    [
        ("1", "$1,200", 1200),
        ("1", "1.200,50 €", 1200.5),
        ("1", "1,200.50", 1200.5),
        ("1", "1,200,000", 1_200_000),
        ("1", "0,125", 0.125),
        ("1", "1,5K", 1500),
        ("1", "1½", 1.5),
        ("1", "2.5E+04", 25_000),
        ("0,5", "1.200", 1200),
        ("0.5", "1,200", 1200),
    ],
)
def test_numbers(other, cell, cost):
    assert read("Name;Weight;Cost", f"Rope;{other};{cell}")[0][0].cost == cost


@pytest.mark.parametrize(
    "date", ["3/6/2012", "03/06/12", "6/3/12", "2012-03-06", "6-Mar-12", "06.03.2012", "40974"]
)
def test_a_range_that_became_a_date_is_refused(date):
    with pytest.raises(Refusal) as refused:
        read("Name,Range", "Gun,500/1000/2000", f"Knife,{date}")
    assert refused.value.args == (CsvReason.DATE, {"line": 3, "column": "Range", "value": date})


@pytest.mark.parametrize(
    ("text", "reason", "facts"),
    [
        ("Axe,Str+d6", CsvReason.NO_HEADER, {}),
        ("Name,Cost", CsvReason.NO_ITEMS, {}),
        ('Name,Cost\n"Axe,5\nBow,6', CsvReason.BAD_QUOTES, {"line": 2}),
        ("Name,AP,Cost\n,1,5", CsvReason.NO_NAME, {"line": 2}),
        ("Name,Cost\nSword, long,5", CsvReason.EXTRA_CELL, {"line": 2, "value": "5"}),
        ("Name,Cost,Prix", CsvReason.SAME_COLUMN, {"line": 1, "column": "Cost", "value": "Prix"}),
        (
            "Name,Cost\nAxe,5\naxe,6",
            CsvReason.SAME_NAME,
            {"line": 3, "column": "Name", "value": "axe"},
        ),
        (
            "Name;Weight\nAxe;1,200",
            CsvReason.AMBIGUOUS_NUMBER,
            {"line": 2, "column": "Weight", "value": "1,200"},
        ),
        (
            "Name;Weight;Cost\nAxe;0,5;1,200",
            CsvReason.AMBIGUOUS_NUMBER,
            {"line": 2, "column": "Cost", "value": "1,200"},
        ),
    ],
)
def test_refusals_name_their_cause(text, reason, facts):
    with pytest.raises(Refusal) as refused:
        read(text)
    assert refused.value.args == (reason, facts)


def test_a_thousand_items_and_no_more():
    lines = ["Name,Cost", *(f"Stone {n},1" for n in range(1001))]
    assert len(read(*lines[:-1])[0]) == 1000
    with pytest.raises(Refusal) as refused:
        read(*lines)
    assert refused.value.args == (CsvReason.TOO_MANY, {"limit": 1000})


def test_a_damaged_file_is_refused_or_makes_sound_items():
    chance, items = random.Random(3), []
    for _ in range(500):
        text = list(ARMOURY)
        for index in chance.sample(range(len(text)), 3):
            text[index] = chance.choice([*',;"\n\r\t.-/(k0½²é', "", "e99", "9" * 30, "x" * 900])
        try:
            items += read("".join(text))[0]
        except Refusal as refusal:
            assert isinstance(refusal.reason, CsvReason)
    assert len(items) > 500
    for item in items:
        assert 0 < len(item.name) <= 80 and len(item.notes) <= 300
        assert 0 <= item.weight <= 10**12 and 0 <= item.cost <= 10**12


def test_an_accountants_minus_and_a_terminals_colours():
    (item,), unread = read("Name,Damage,Parry", "\x1b[32mAxe\x1b[0m,Str+d8,(1)")
    assert (item.name, item.weapon.parry, unread) == ("Axe", -1, [])


def test_a_markdown_table():
    table = '# Arms\n\n| Weapon | Damage | Notes |\n|:--|--|--|\n| **Gaff** | Str+d4 | Reach 1" |'
    assert read_csv(table.encode()) == ([Item("Gaff", weapon=Weapon("Str+d4", reach=1))], [])


def test_a_row_of_units_and_a_fence():
    (rope,), unread = read_csv(b"```\nName,AP,Weight,Cost\n,-,kg,$\nRope,,3,10\n```\n")
    assert (rope.name, rope.weight, rope.cost, unread) == ("Rope", 6, 10, [])


@pytest.mark.parametrize(("heading", "margin"), [("Pistols", ""), ("", ""), (",Pistols", ",")])
def test_names_may_be_headed_by_their_kind(heading, margin):
    lines = (f"{heading},Range,Damage,AP,Properties", f"{margin}Vole (.32),5/10/20,2d6,1,Snapfire")
    gun = Weapon("2d6", 1, (5, 10, 20), qualities=[Quality.SNAPFIRE, Quality.FIREARM])
    assert read(*lines) == ([Item("Vole (.32)", weapon=gun)], [])


def test_a_number_with_a_footnote_holds_and_is_listed():
    (item,), unread = read("Name,Range,Damage", "Spitter,5/10/20*,2d10 (I)")
    assert item.weapon == Weapon("2d10", ranges=(5, 10, 20))
    assert unread == ["2, Damage: 2d10 (I)", "2, Range: 5/10/20*"]

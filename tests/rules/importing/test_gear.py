import pytest

from rules.gear.model import Armor, Item, Location, Quality, Shield, Template, Weapon
from rules.importing.gear import apply_notes, read_damage, read_item, read_items
from rules.importing.statblock import read_line

NEAR = (12, 24, 48)


@pytest.mark.parametrize(
    ("written", "damage"),
    [
        ("For+d4", "Str+d4"),
        ("Str[d6]+d4", "Str+d4"),
        ("Str + 1d6", "Str+d6"),
        ("@str+1d8x", "Str+d8"),
        ("d6+Strength", "Str+d6"),
        ("Str", "Str"),
        ("Str+d8+2 damage", "Str+d8+2"),
        ("Damage: 2d6 − 1", "2d6-1"),
        ("1–3d6", "3d6"),
        ("3d6/2d6/1d6", "3d6"),
        ("", None),
        ("12", None),
        ("2d6 doses", None),
        ("999d6", None),
    ],
)
def test_damage_has_one_form(written, damage):
    assert read_damage(written) == damage


@pytest.mark.parametrize(
    ("written", "weapon"),
    [
        ("Boat hook (Str+d6, Reach 1, Parry+1)", Weapon("Str+d6", reach=1, parry=1)),
        ("Maul (Str+d10; −1 Parry; 2 hands)", Weapon("Str+d10", parry=-1, qualities=["two-hands"])),
        ("Pick: Str+d6 (AP 2)", Weapon("Str+d6", ap=2)),
        ("Club Str+d4", Weapon("Str+d4")),
        ("Pike (Str+d8, Reach 2", Weapon("Str+d8", reach=2)),
        ("Bow (12/24/48 2d6 RoF 1 Reload 2)", Weapon("2d6", ranges=NEAR, reload=2)),
        ("Great bow (12/24/48, Str+d6)", Weapon("Str+d6", ranges=NEAR, skill="shooting")),
        (
            "revolver (Portée 12/24/48, Dégâts 2d6+1, PA 1, CdT 2, 6 coups)",
            Weapon("2d6+1", 1, NEAR, rof=2, shots=6, qualities=[Quality.FIREARM]),
        ),
        ("Laser pistol (12/24/48, 2d6)", Weapon("2d6", ranges=NEAR, qualities=[Quality.LASER])),
        (
            "Coach gun (12/24/48, 1-3d6)",
            Weapon("3d6", ranges=NEAR, qualities=[Quality.SHOTGUN, Quality.FIREARM]),
        ),
        (
            "2× grenades (Range 5/10/20, Damage 3d6, MBT)",
            Weapon("3d6", ranges=(5, 10, 20), template=Template.MEDIUM, skill="athletics"),
        ),
        (
            "Flamethrower (Cone Template, 3d6, may be Evaded)",
            Weapon("3d6", template=Template.CONE, qualities=[Quality.EVADABLE, Quality.FLAME]),
        ),
    ],
)
def test_a_weapon(written, weapon):
    item = read_item(written)
    assert (item.weapon, item.armor, item.shield, item.notes) == (weapon, None, None, "")


@pytest.mark.parametrize(
    "item",
    [
        ("Kevlar vest (+2*, torso)", Item("Kevlar vest", armor=Armor(2, [Location.TORSO], True))),
        ("Flak vest (+2/+4)", Item("Flak vest", armor=Armor(2, ballistic=True))),
        ("Mail (Armor +3, Min Str d8)", Item("Mail", min_strength=8, armor=Armor(3))),
        ("medium shield (+2 Parry, −2 Cover)", Item("medium shield", shield=Shield(2, 2))),
        ("buckler (+1)", Item("buckler", shield=Shield(1))),
        ("rope (15 lb, $10)", Item("rope", weight=15, cost=10)),
        ("corde (1,5 kg)", Item("corde", weight=3)),
        ("torches ×4", Item("torches", 4)),
        ("two daggers", Item("daggers", 2)),
        ("12 gauge shells", Item("12 gauge shells")),
        ("picks (+1 Thievery)", Item("picks", notes="+1 Thievery")),
        ("salve (1d6 doses)", Item("salve", notes="1d6 doses")),
    ],
    ids=lambda case: case[0],
)
def test_other_items(item):
    written, expected = item
    assert read_item(written) == expected


def test_what_holds_only_sometimes_stays_a_note():
    lance = read_item("Lance (Str+d8, AP 2 when charging, Reach 2, Str+d10 at a gallop)")
    assert lance.weapon == Weapon("Str+d8", reach=2)
    assert lance.notes == "AP 2 when charging, Str+d10 at a gallop"


def test_a_shield_is_not_armor():
    shield = read_item("Shield (+1 Parry, +2 Armor vs. ranged)")
    assert (shield.shield, shield.armor, shield.notes) == (Shield(1), None, "+2 Armor vs. ranged")


def test_notes_add_to_an_item_that_was_read_elsewhere():
    item = Item("Launcher", weapon=Weapon("4d8"), notes="Dented")
    apply_notes(item, "AP 9, Snapfire, HW, 3RB, smells of oil")
    qualities = [Quality.SNAPFIRE, Quality.HEAVY_WEAPON, Quality.THREE_ROUND_BURST]
    assert item.weapon == Weapon("4d8", ap=9, qualities=qualities)
    assert item.notes == "Dented, smells of oil"


def test_a_list_and_its_money():
    items, money = read_items(
        "Axe: Str+d6, AP 1, a knife (Str+d4) and Colt (Army) holster; $1,200. Rope, and 5 gp."
    )
    assert [item.name for item in items] == ["Axe", "knife", "Colt holster", "Rope"]
    assert items[0].weapon == Weapon("Str+d6", ap=1)
    assert money == 1205


@pytest.mark.parametrize("written", ["", "—", "None.", "aucun"])
def test_an_empty_list(written):
    assert read_items(written) == ([], 0)


def test_armor_for_one_location_only():
    assert read_item("Bib (Armor +2, torso only)").armor == Armor(2, [Location.TORSO])


@pytest.mark.parametrize("text", ["Katana +1", "Long sword (+1)", "Épée longue +1", "Pistol +1"])
def test_a_bonus_to_a_weapon_is_a_note(text):
    (item,), _money = read_items(text)
    assert (item.armor, item.notes) == (None, "+1")


@pytest.mark.parametrize("text", ["Chain +1", "Eagle helm (+1)", "Staff (Armor +1)"])
def test_other_bonuses_are_armor(text):
    (item,), _money = read_items(text)
    assert item.armor.value == 1


def test_a_decimal_comma_in_a_price():
    items, money = read_items("Potion (12,50 €), Fiole (2,5 $), Craie (€0,75), 3,50 €")
    assert ([item.cost for item in items], money) == ([12.5, 2.5, 0.75], 3.5)


@pytest.mark.parametrize(
    ("text", "covers"),
    [
        ("Bog plate without helmet (+3)", ""),
        ("Bog plate, no helm (+3)", ""),
        ("Cotte de mailles sans casque (+3)", ""),
        ("Red Hood tunic (+3)", ""),
        ("Bog plate including helm (+3)", "torso arms legs head"),
        ("Bog plate/helmet (+3)", "torso arms legs head"),
        ("Hauberk plus coif (+3)", "torso arms legs head"),
        ("Bog plate (+3, including the head)", "torso arms legs head"),
        ("Bog plate (+3, not including the head)", ""),
        ("Mail coif (+3)", "head"),
        ("Iron cap with plume (+3)", "head"),
    ],
)
def test_a_suit_that_mentions_a_helm_still_covers_the_body(text, covers):
    (item,) = read_line(f"Gear: {text}").sheet.gear
    assert (item.armor.value, item.armor.covers) == (3, covers.split())


@pytest.mark.parametrize(
    ("written", "to_hit", "notes"),
    [
        ("Rifle (12/24/48, 2d8, +1 Shooting)", 1, ""),
        ("Rifle (12/24/48, 2d8, Shooting −1, rusty)", -1, "rusty"),
        ("Épée (For+d8, +2 en Combat)", 2, ""),
        ("Sword (Str+d8, +2 to Fighting rolls)", 2, ""),
        ("Sword (Str+d8, +1 Shooting)", 0, "+1 Shooting"),
        ("Sword (Str+d8, +1 Fighting against orcs)", 0, "+1 Fighting against orcs"),
        ("Knife (Str+d4, 3/6/12, +1 Fighting)", 0, "+1 Fighting"),
        ("Rifle (12/24/48, 2d8, scope, +2 Shooting)", 0, "+2 Shooting"),
        ("Scoped rifle (12/24/48, 2d8, +2 Shooting)", 0, "+2 Shooting"),
    ],
)
def test_a_bonus_to_its_only_skill_is_a_bonus_to_hit(written, to_hit, notes):
    item = read_item(written)
    assert (item.weapon.to_hit, item.notes) == (to_hit, notes)


@pytest.mark.parametrize(
    ("written", "qualities"),
    [
        ("Laser pistol (15/30/60, 1-3d6)", [Quality.LASER]),
        ("Street sweeper (12/24/48, 1-3d6)", [Quality.SHOTGUN, Quality.FIREARM]),
        ("Ruger (.22) (10/20/40, 2d4)", [Quality.FIREARM]),
        ("Mauser 7.92mm (24/48/96, 2d8)", [Quality.FIREARM]),
        ("Mortar 60mm (75/150/300, 4d6, MBT)", []),
        ("Ballista (24/48/96, 3d6, HW Class II)", [Quality.HEAVY_WEAPON]),
    ],
)
def test_what_kind_of_weapon_it_is(written, qualities):
    assert read_item(written).weapon.qualities == qualities

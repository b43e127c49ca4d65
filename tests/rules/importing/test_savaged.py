from rules.catalogue.effects import Stat
from rules.characters.sheet import OwnSkill, Rank
from rules.gear.model import Armor, Location, Quality, Shield, Weapon
from tests.rules.importing.exports import (
    features,
    gear,
    read,
    savaged_hero,
    savaged_weapon,
    trait,
    traits,
)


def test_modifiers_are_totals_wherever_the_export_keeps_them():
    draft = read(savaged_hero())
    assert draft.traits_are_totals
    assert traits(draft) == {
        "agility": "d8-1",
        "smarts": "d6",
        "spirit": "d6",
        "strength": "d12+2",
        "vigor": "d8",
        "fighting": "d8-1",
        "healing": "d6+2",
        "stealth": "d6",
        "language (marsh)": "d8+1",
        "fishing": "d6",
    }
    assert draft.sheet.own_skills["fishing"] == OwnSkill("Fishing", "agility")


def test_totals_and_details():
    draft = read(savaged_hero())
    sheet = draft.sheet
    assert draft.printed == {
        Stat.PACE: 5,
        Stat.RUNNING_DIE: 4,
        Stat.PARRY: 7,
        Stat.TOUGHNESS: 11,
        Stat.ARMOR: 4,
        Stat.SIZE: 1,
        Stat.WOUNDS: 3,
        Stat.BENNIES: 4,
        Stat.POWER_POINTS: 15,
    }
    assert (draft.name, draft.wild_card, draft.unread) == ("Odile Marsh", True, ["Punt"])
    assert (sheet.rank, sheet.ancestry, sheet.money) == (Rank.VETERAN, "Saurian", 12.5)
    assert (sheet.portrait, sheet.powers) == ("https://example.com/odile.png?v=1", ["Bolt (Eel)"])


def test_edges_hindrances_and_abilities():
    found = features(read(savaged_hero()))
    assert set(found) == {
        *("arcane-background-magic", "healer", "eel-friend"),
        *("vow-minor", "slow-major", "aquatic", "armor"),
    }
    assert (found["healer"].text, found["eel-friend"].text) == ("", "Eels like her.")
    assert found["armor"].value == 2


def test_weapons():
    found = gear(read(savaged_hero()))
    assert {name: item.weapon for name, item in found.items() if item.weapon} == {
        "Bite": Weapon("Str+d4", qualities=[Quality.NATURAL]),
        "Spear": Weapon("Str+d6", ranges=(3, 6, 12), reach=1, parry=1),
        "Rifle": Weapon("2d8", 2, (24, 48, 96), 3, qualities=[Quality.SNAPFIRE, Quality.FIREARM]),
        "Rifle (Butt)": Weapon("Str+d4", qualities=[Quality.TWO_HANDS]),
        "Net": Weapon(),
    }
    assert (found["Spear"].ready, found["Spear"].min_strength) == (True, 6)
    assert not found["Rifle"].ready


def test_fists_are_kept_only_if_no_edge_accounts_for_them():
    fists = [savaged_weapon("Unarmed", {"damage": "Str+d4"})]
    assert "Unarmed" in gear(read(savaged_hero(weapons=fists)))
    assert "Unarmed" not in gear(read(savaged_hero(weapons=fists, edges=[{"name": "Brawler"}])))


def test_armor_shields_and_containers():
    found = gear(read(savaged_hero()))
    assert "(Unarmored)" not in found
    assert found["Hide"].armor == Armor(2, [Location.TORSO, Location.ARMS])
    assert (found["Shell"].shield, found["Shell"].ready) == (Shield(2, 2), False)
    rations = found["Rations"]
    assert (found["Sack"].weight, rations.weight, rations.count, rations.cost) == (1, 2, 3, 6)


def test_a_bestiary_entry_is_trusted_only_for_what_its_stat_block_printed():
    draft = read(
        savaged_hero(
            playerCharacter=False,
            attributes=[trait("smarts", "d4 (A)")],
            skills=[trait("Fighting", "d12", 2)],
            weapons=[savaged_weapon("Tusk", {"damage": "Str+d6", "requires_2_hands": True})],
        )
    )
    assert (traits(draft), draft.sheet.animal) == ({"smarts": "d4", "fighting": "d12+2"}, True)
    assert not draft.traits_are_totals
    assert not draft.printed.keys() & {Stat.WOUNDS, Stat.BENNIES, Stat.RUNNING_DIE}
    assert gear(draft)["Tusk"].weapon == Weapon("Str+d6")


def test_what_is_plain_is_read_and_the_rest_is_listed():
    draft = read(
        savaged_hero(
            paceTotal="8",
            wildcard="false",
            size=None,
            parryTotal=float("nan"),
            toughnessTotal=10**30,
            skills=[trait("Notice", "d7"), 5],
            weapons=[savaged_weapon("Wand", {"damage": "lots"})],
            vehicles=None,
        )
    )
    assert (draft.printed[Stat.PACE], draft.wild_card) == (8, False)
    assert not draft.printed.keys() & {Stat.SIZE, Stat.PARRY, Stat.TOUGHNESS}
    assert draft.unread == [
        "Notice.value: d7",
        "skills[1]: 5",
        "parryTotal: nan",
        "toughnessTotal: 1e+30",
        "Wand.profiles[0].damage: lots",
    ]


def test_what_there_is_no_room_for_is_listed():
    draft = read(savaged_hero(gear=[{"name": f"Stone {n}" + "!" * 999} for n in range(300)]))
    assert len(draft.sheet.gear) == 200
    assert max(len(item.name) for item in draft.sheet.gear) == 80
    assert (len(draft.unread), draft.unread[-1]) == (51, "… (+58)")


def test_wounds_and_fatigue_are_listed_unless_there_are_none():
    usual = read(savaged_hero()).unread
    assert read(savaged_hero(wounds=0, fatigue=0)).unread == usual
    assert {*read(savaged_hero(wounds=2, fatigue=1)).unread} == {*usual, "wounds: 2", "fatigue: 1"}


def test_natural_armor_with_no_number_is_listed():
    hides = [{"name": "Scales", "armor": "-"}, {"name": "Shell", "armor": 3, "heavy": True}]
    draft = read(savaged_hero() | {"naturalArmor": hides})
    held = {feature.key: feature.value for feature in draft.sheet.features}
    assert (held["armor"], "heavy-armor" in held) == (3, True)
    assert "Scales: {…}" in draft.unread


def test_a_trademark_weapon_counts_once():
    blade = {"damage": "Str+d8", "toHitMod": 1, "notes": "+1 to Hit, +1 Parry"}
    edges = [{"name": "Trademark Weapon"}]
    draft = read(savaged_hero(edges=edges, weapons=[savaged_weapon("Bog blade", blade)]))
    assert draft.sheet.gear[0].weapon == Weapon("Str+d8")
    assert (draft.sheet.features[0].key, draft.sheet.features[0].detail) == (
        "trademark-weapon",
        "Bog blade",
    )

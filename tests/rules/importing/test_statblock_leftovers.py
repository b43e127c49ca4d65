"""What a block holds beside its labelled lines: stories, shorthand, summaries and prose."""

import json

import pytest

from rules.importing.files import read_file
from rules.importing.statblock import read_blocks
from tests.rules.importing.test_statblock_layouts import ATTRIBUTES, BLOCK, gear, keys, names, one

DICE = "Ag d8, Sm d6, Sp d6, Str d10, Vi d8"


@pytest.mark.parametrize("above", [True, False])
@pytest.mark.parametrize(
    "line",
    [
        "TG 11(3) PR 5",
        "P6/T8",
        "Tgh 9 (2)",
        "Wnds +1 Wound",
        "He swings a gate for 2d8 when cornered",
        "He gets +2 to Notice at dusk",
    ],
)
def test_statistics_that_were_not_used_are_listed(line, above):
    draft = one(f"Old Tom\n{line}\n{BLOCK}" if above else f"Old Tom\n{BLOCK}\n\n{line}")
    assert (draft.name, draft.unread) == ("Old Tom", [line])


def test_a_story_may_have_numbers():
    story = "Born in 1851, he is 6 feet tall and has 3 sons. See https://example.org/d6/4."
    draft = one(f"Old Tom\n{story}\n{BLOCK}")
    assert (draft.unread, draft.sheet.notes) == ([], story)


@pytest.mark.parametrize("heading", ["Quick reference", "Old Tom: summary", "## For the table", ""])
def test_a_summary_is_no_second_character(heading):
    draft = one(f"# Old Tom\n{BLOCK}\n\n{heading}\n{DICE}\nFighting d8, Notice d6")
    assert (draft.name, str(draft.sheet.traits["notice"]), draft.unread) == ("Old Tom", "d6", [])


def test_the_sheet_stands_over_its_summary():
    draft = one(f"Old Tom\n{BLOCK}\n\nSummary\n{DICE}\nFighting d4\nParry: 4")
    assert (draft.printed["parry"], draft.unread) == (6, ["Fighting d4", "Parry 4"])


def test_the_same_dice_under_another_name_are_another_character():
    assert names(f"Old Tom\n{BLOCK}\n\nCard Sharp\n{DICE}") == ["Old Tom", "Card Sharp"]


@pytest.mark.parametrize(
    ("written", "items"),
    [
        ("Usually a mace or a spear, flint and steel", ["mace", "spear", "flint and steel"]),
        ("Hook (Str+d4) in her belt, rope", ["Hook", "rope"]),
        ("Fowler under the cart, not loaded, rope", ["Fowler", "rope"]),
        ("smock (+1 Armor) lunch pail", ["smock", "lunch pail"]),
        ("Hook (Str+d4) of doom, Jack in the Box", ["Hook of doom", "Jack in the Box"]),
    ],
)
def test_the_names_of_gear_in_prose(written, items):
    assert list(gear(one(f"{BLOCK}\nGear: {written}"))) == items


@pytest.mark.parametrize(
    ("written", "natural"),
    [
        ("• Widowmaker: Str+d8.", False),
        ("• Tail Lash: Str+d8.", True),
        ("Special Abilities:\n• Widowmaker: Str+d8.", True),
        ("Special Abilities:\n• Great Axe: Str+d8.", False),
    ],
)
def test_which_weapons_are_natural(written, natural):
    (item,) = one(f"{BLOCK}\n\n{written}").sheet.gear
    assert (item.weapon.damage, "natural" in item.weapon.qualities) == ("Str+d8", natural)


def test_a_weapon_with_its_die_to_hit_is_no_skill():
    draft = one(f"{ATTRIBUTES}\n- Gate d8, Str(d10)+d8")
    assert (gear(draft), draft.sheet.own_skills) == ({"Gate": "Str+d8"}, {})


@pytest.mark.parametrize("between", [" ", "\t", " | ", ",", ";"])
def test_a_creature_to_each_row_of_a_table(between):
    rows = [
        ["Name", "Agi", "Sma", "Spi", "Str", "Vig", "Fighting", "Charisma", "Parry", "Toughness"],
        ["Old Tom", "d8", "d6", "d6", "d12+1", "d8", "d10", "+0", "7", "8 (2)"],
        ["Rat", "d8", "d4", "d4", "d4", "d6", "d4", "0", "4", "3"],
    ]
    tom, rat = read_blocks("\n".join(map(between.join, rows)))
    assert (tom.name, rat.name, tom.unread + rat.unread) == ("Old Tom", "Rat", [])
    assert [str(die) for die in tom.sheet.traits.values()][3:] == ["d12+1", "d8", "d10"]
    assert tom.printed == {"parry": 7, "toughness": 8, "armor": 2}


def test_a_signed_number_in_a_row_is_no_modifier():
    draft = one("Tom\nAGILITY: SMARTS: SPIRIT: STRENGTH: VIGOR: CHA: PACE:\nd4 d6 d4 d4 d8 +0 5")
    assert (draft.name, str(draft.sheet.traits["vigor"])) == ("Tom", "d8")
    assert draft.printed == {"pace": 5}


@pytest.mark.parametrize("escape", ["\x1b", "", "␛", "^[", r"\033", r"\u001b", "\ufffd"])
def test_terminal_colours_are_no_part_of_a_name(escape):
    name = f"{escape}[1;33mOld Tom{escape}[0m"
    actor = {
        "name": name,
        "type": "npc",
        "system": {"attributes": {"vigor": {"die": {"sides": 8}}}},
    }
    assert names(f"{name}\n{BLOCK}") == [read_file(json.dumps(actor).encode())[0].name]
    assert names(f"{name}\n{BLOCK}") == ["Old Tom"]


def test_older_and_other_names_of_features():
    draft = one(f"{BLOCK}\nHandicaps: Boiteux\nCapacités:\n• Night Vision\n• Lame: For+d6.")
    assert (keys(draft), gear(draft)) == (["slow-major", "low-light-vision"], {"Lame": "Str+d6"})


@pytest.mark.parametrize(
    ("top", "wild_card", "size", "unread"),
    [
        ("**Old Tom (Extra, Size 2, Normal Scale)**", False, 2, []),
        ("Old Tom (Veteran Wild Card, Size−1)", True, -1, []),
        ("Old Tom (Extra or Wild Card)", None, None, ["Extra or Wild Card"]),
        ("Name: Old Tom, Novice Male Human", None, None, []),
        ("## An example\n\n```text\nOld Tom\nWild Card", True, None, []),
        ("> [!statblock] Old Tom\n> type: Human • Wild Card • Farmer", True, None, []),
    ],
)
def test_what_stands_beside_a_name(top, wild_card, size, unread):
    draft = one(f"{top}\n{BLOCK}")
    assert (draft.name, draft.wild_card) == ("Old Tom", wild_card)
    assert (draft.printed.get("size"), draft.unread) == (size, unread)


def test_a_block_on_the_line_of_its_name():
    draft = one("Gatepost: Agility d4, Smarts d4, Spirit d6; Pace3, Toughness 9; Gate (Str+d8).")
    assert (draft.name, list(draft.sheet.traits)) == ("Gatepost", ["agility", "smarts", "spirit"])
    assert (draft.printed, gear(draft)) == ({"pace": 3, "toughness": 9}, {"Gate": "Str+d8"})


def test_a_sheet_in_yaml():
    draft = one(
        """name: Old Tom
attributes:
  agility: d4
  vigor: "d8"
toughness: 7
armor_value: 1
skills:
  common_knowledge: d6
edges:
  desc: Those that he was born with.
  - "Brave"
weapons:
  - name: Fowler
    damage: 2d8
    range: "5/10/20"
    notes: ""
gear:
  - Pail
  - 9ft pole
"""
    )
    assert list(draft.sheet.traits) == ["agility", "vigor", "common knowledge"]
    assert (draft.printed, keys(draft)) == ({"toughness": 7, "armor": 1}, ["brave"])
    assert (gear(draft), draft.unread) == ({"Fowler": "2d8", "Pail": None, "9ft pole": None}, [])


def test_labels_in_a_list_go_on_after_the_abilities():
    draft = one(f"- {ATTRIBUTES}\n- Special Abilities: Hardy\n- Bennies: 4, Wealth: $12")
    assert (keys(draft), draft.printed, draft.sheet.money) == (["hardy"], {"bennies": 4}, 12)


@pytest.mark.parametrize(
    ("skills", "unread"),
    [("Notice d6, Notice d8", "Notice d6"), ("Notice d8 awake / d4 asleep", "awake / d4 asleep")],
)
def test_a_second_die_for_a_trait_is_listed(skills, unread):
    draft = one(f"{ATTRIBUTES}\nSkills: {skills}")
    assert (str(draft.sheet.traits["notice"]), draft.sheet.own_skills) == ("d8", {})
    assert draft.unread == [unread]


def test_numbers_among_words():
    draft = one(
        f"{ATTRIBUTES}\nToughness: 14 (6 Heavy Armor)\nHindrances: none to speak of\n"
        "Special Abilities:\n• Swift: It rolls a d10 instead of a d6 when running.\n"
        "• Burst Boiler: Once only, Small Blast Template, 3d8/AP2, and it is gone."
    )
    assert draft.printed == {"toughness": 14, "armor": 6, "running_die": 10}
    assert (keys(draft), gear(draft)) == (["heavy-armor", "swift"], {"Burst Boiler": "3d8"})


@pytest.mark.parametrize(
    ("written", "items"),
    [
        ("Attacks:\n1. Bite: Str+d6\n2. Kick (Str+d4)", {"Bite": "Str+d6", "Kick": "Str+d4"}),
        ("Gear: dirk d4+Str, .32 pistol (2d4)", {"dirk": "Str+d4", ".32 pistol": "2d4"}),
        ("Weapons/Gear: dirk (Str+d4), lid +1 Parry", {"dirk": "Str+d4", "lid": None}),
        ("Abilities & Notes:\n• Bite: It snaps, for d6+Str.", {"Bite": "Str+d6"}),
        ("| Armor | Value | Location |\n|-|-|-|\n| Smock | +2 | Torso |", {"Smock": None}),
    ],
)
def test_more_ways_to_list_arms(written, items):
    draft = one(f"{BLOCK}\n{written}")
    assert (gear(draft), draft.unread) == (items, [])


@pytest.mark.parametrize(
    ("written", "unread"),
    [
        ("Abilities:\n• Bite: Str+d4, or Str+d8 in water", "Bite (or Str+d8 in water)"),
        ("Abilities:\n• Bite: Roll a d6 for how bad", "Bite: Roll a d6 for how bad"),
        ("Abilities:\n• Size: varies", "Size: varies"),
        ("Toughness: 6 (+2)", "Toughness: 6 (+2)"),
        ("Pace: 6\n\nThe eldest may be a Wild Card.", "The eldest may be a Wild Card"),
        ("Pace: 6\n\nBrawny", "Brawny"),
    ],
)
def test_what_is_read_only_in_part_is_listed(written, unread):
    assert one(f"Old Tom\n{ATTRIBUTES}\n{written}").unread == [unread]


@pytest.mark.parametrize(
    "top",
    [
        "Old Tom - Wild Card Villain",
        "Old Tom\nType: Wild Card | Rank: Veteran",
        "Old Tom\nHe is a Wild Card.",
    ],
)
def test_a_wild_card_told_in_words(top):
    draft = one(f"{top}\n{BLOCK}")
    assert (draft.name, draft.wild_card) == ("Old Tom", True)


@pytest.mark.parametrize(
    "written",
    [
        "Hindrances: Major: Greedy, Wanted; Minor: Vow",
        "Hindrances: Greedy (M) / Wanted (M), Vow",
        "Greedy (Major), Wanted (Major), Vow",
    ],
)
def test_more_ways_to_list_hindrances(written):
    assert keys(one(f"{BLOCK}\n{written}")) == ["greedy-major", "wanted-major", "vow-minor"]


def test_a_pool_after_powers_with_costs():
    draft = one(f"{ATTRIBUTES}\nPowers: Bolt (1 PP), Healing (3 PP); 15 Power Points")
    assert (len(draft.sheet.powers), draft.printed) == (2, {"power_points": 15})


@pytest.mark.parametrize(
    ("title", "name", "wild_card", "notes"),
    [
        ("Ferry Guard Extra", "Ferry Guard", False, ""),
        ("Film Extra", "Film Extra", None, ""),
        ("## Mara Voss — smuggler captain", "Mara Voss", None, "smuggler captain"),
        ("## Mara Voss — wild card", "Mara Voss", True, ""),
        ("## Dragon — young", "Dragon — young", None, ""),
    ],
)
def test_a_standing_or_a_calling_is_no_part_of_the_name(title, name, wild_card, notes):
    draft = one(f"{title}\n{BLOCK}")
    assert (draft.name, draft.wild_card, draft.sheet.notes) == (name, wild_card, notes)


@pytest.mark.parametrize("source", ["[free: Human]", "(from ancestry)", "[Novice advance]"])
def test_where_an_edge_came_from_is_no_detail_of_it(source):
    draft = one(f"Old Tom\n{BLOCK}\nEdges: Arcane Background (Huckster) {source}")
    assert [feature.detail for feature in draft.sheet.features] == ["Huckster"]


@pytest.mark.parametrize(("span", "known"), [("every hour", False), ("once per day", True)])
def test_regeneration_at_a_pace_of_its_own_is_a_note(span, known):
    draft = one(f"Old Tom\n{BLOCK}\nSpecial Abilities:\n- Regeneration: He rolls Vigor {span}.")
    assert ("regeneration-slow" in keys(draft)) is known

"""Blocks among the other things on a campaign's pages."""

from rules.catalogue.effects import Stat
from rules.importing.statblock import read_blocks
from tests.rules.importing.test_statblock_layouts import BLOCK, TOTALS, keys, names, one


def test_a_size_among_other_rows_above_the_attributes():
    page = "## {}\nRole: Ambusher\nSize: {}\nHabits: Nocturnal\n{}\nSpecial Abilities\n- Hardy\n\n"
    drafts = read_blocks(page.format("Mudpuppy", 1, BLOCK) + page.format("Fen Ox", 3, BLOCK))
    assert [(d.name, d.printed["size"], keys(d)) for d in drafts] == [
        ("Mudpuppy", 1, ["hardy"]),
        ("Fen Ox", 3, ["hardy"]),
    ]


def test_an_extras_name_under_other_headings():
    tagged = one(f"# Rats\n\n## Draft numbers\n**Bog Rat (Extra, Size 1)**\n{BLOCK}")
    assert (tagged.name, tagged.wild_card, tagged.printed["size"]) == ("Bog Rat", False, 1)
    scene = f"## At the ford\n\n**Ferry guard Extra** (×2). They are bored.\n\n{BLOCK}"
    assert names(scene) == ["Ferry guard"]
    assert names(f"# Bog Rat\n\n## Stat line\n{BLOCK}") == ["Bog Rat"]


def test_half_a_sentence_is_no_name():
    assert names(f"Queen of the Reeds, terror of the\nLower Fen, she is seldom seen.\n{BLOCK}") == [
        ""
    ]


def test_a_total_quoted_in_the_story():
    draft = one(f"# Fen Ox\nIt is modelled on the bull. Toughness: 12 (4)\n{BLOCK}")
    assert (draft.printed, draft.unread) == (TOTALS, ["Toughness: 12 (4)"])


def test_two_pools_of_one_size():
    draft = one(f"Seer\n{BLOCK}\nPowers: Bolt. PPE: 10\nPowers: Empathy. ISP: 10")
    assert (draft.printed[Stat.POWER_POINTS], draft.unread) == (10, ["ISP: 10"])


def test_armor_of_a_kind():
    (coat,) = one(f"Reeve\n{BLOCK}\nGear: Eelskin coat (+2 MDC Armor)").sheet.gear
    assert coat.armor.value == 2
    assert "MDC" in coat.notes


def test_a_list_under_a_label_that_means_nothing_here():
    draft = one(f"Ida Marsh\n{BLOCK}\nAdvances:\n- First: Fighting\n- Second: Vigor")
    assert (keys(draft), draft.unread) == ([], ["Advances: First: Fighting Second: Vigor"])


def test_a_description_in_a_narrow_column():
    wrapped = "Stench: Anybody who stands\nbeside her must make a\nVigor roll or be Distracted."
    assert keys(one(f"Fen Hag\n{BLOCK}\nSpecial Abilities:\n{wrapped}")) == ["stench"]


def test_a_scene_over_its_statistics():
    page = (
        "## {}\n- Trigger: Noise.\n### Statistics\n**{} Extra**\n{}\nSpecial Abilities\n- Hardy\n"
    )
    drafts = read_blocks(page.format("Ford", "Guard", BLOCK) + page.format("Mill", "Cook", BLOCK))
    assert [(d.name, keys(d)) for d in drafts] == [
        ("Guard", ["hardy"]),
        ("Cook", ["hardy"]),
    ]


def test_names_under_a_label_of_the_authors_own():
    draft = one(f"Ida Marsh\n{BLOCK}\nEdges:\n- Quick\nKnacks:\n- Eel Calling")
    assert (keys(draft), draft.unread) == (["quick"], ["Knacks: Eel Calling"])


def test_a_name_with_more_on_its_line():
    page = "### {0}\n* Rows well\n\nName: {0}; XP: 20\n{1}\nEdges:\n* Quick\n\n"
    drafts = read_blocks(page.format("Ida Marsh", BLOCK) + page.format("Old Tom", BLOCK))
    assert [(d.name, d.unread) for d in drafts] == [
        ("Ida Marsh", ["XP: 20"]),
        ("Old Tom", ["XP: 20"]),
    ]
    assert "Tom" not in drafts[0].sheet.notes


def test_a_burst_when_it_is_killed():
    burst = "- Marsh Gas: When a bog lamp is killed, it does 2d6 damage in a Small Blast Template."
    draft = one(f"Bog Lamp\n{BLOCK}\nSpecial Abilities:\n{burst}")
    assert (keys(draft), draft.sheet.gear) == (["marsh-gas"], [])


def test_what_is_not_carried():
    gear = one(f"Ida Marsh\n{BLOCK}\nGear:\n- No weapons.\n- Rope").sheet.gear
    assert [item.name for item in gear] == ["Rope"]


def test_a_sheet_in_asciidoc():
    draft = one(
        """Name:: Ida Marsh

.Attributes
[cols="1,1,2"]
|===
| Trait | Value | History
| Agility | d8 | +2d at the start
| Smarts | d6 | +1d at the start
| Vigor | d6 | +1d later
|===

== Edges

// Brave:: Not yet.
Quick:: She is first off the boat.
"""
    )
    assert (draft.name, keys(draft), draft.unread) == ("Ida Marsh", ["quick"], [])
    assert list(draft.sheet.traits) == ["agility", "smarts", "vigor"]

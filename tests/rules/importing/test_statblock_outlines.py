"""Sheets that are set out as a wiki's page, with headings inside their lists."""

from rules.catalogue.effects import Stat
from tests.rules.importing.test_statblock_layouts import keys, one

TOP = "# Ida\n**Attributes:** Agility d8, Smarts d4, Spirit d8, Strength d10, Vigor d10\n"


def test_each_entry_may_have_a_heading():
    draft = one(
        f"{TOP}## Hindrances\n### Loyal (Minor)\nShe stays.\n\n### Wanted (Major)\nThe navy asks.\n"
        "## Edges\n### Luck\n- **Requirements:** Novice\n- **Effect:** One more Benny."
    )
    assert (keys(draft), draft.unread) == (["loyal", "wanted-major", "luck"], [])
    assert draft.sheet.features[1].text == "The navy asks."


def test_a_heading_over_entries_is_not_one():
    draft = one(
        f"{TOP}## Special Abilities\n### Defence\n- **Armor +2:** Shell\n### Mind\n- **Fearless**\n"
        "## Hindrances\n### Major\n- Wanted\n### Minor Hindrances\n- Vow: To row."
    )
    assert keys(draft) == ["armor", "fearless", "wanted-major", "vow-minor"]


def test_what_is_optional_is_not_had():
    draft = one(f"{TOP}## Special Abilities\n- Hardy\n## Upgrades\n- **Fear:** It howls.")
    assert keys(draft) == ["hardy"] and "It howls" in draft.sheet.notes


def test_a_powers_cost_is_not_the_pool():
    draft = one(
        f"{TOP}## Powers\n### Bolt\n- **Power Points:** 1\n- **Trappings:** Eels\n\n"
        "### Healing\nWarm mud.\n\n**Power Points:** 15"
    )
    assert (draft.sheet.powers, draft.printed[Stat.POWER_POINTS]) == (["Bolt", "Healing"], 15)


def test_tables_in_callouts():
    draft = one(
        f"{TOP}\n> [!info] Powers\n> | Name | PP | Effect |\n> |-|-|-|\n> | Bolt | 1 | 2d6 |\n\n"
        "> [!info] Special Abilities\n> | Name | Effect |\n> |-|-|\n> | Hardy | Tough |\n\n"
        "> [!info] Advances\n> - **N:** Luck\n> - **S:** Block"
    )
    assert (draft.sheet.powers, keys(draft)) == (["Bolt"], ["hardy"])


def test_a_heading_that_only_sounds_optional_keeps_its_attacks():
    draft = one(f"{TOP}## Special Abilities\n### Attack Options\n- **Bite:** Str+d6")
    assert [item.name for item in draft.sheet.gear] == ["Bite"]


def test_groups_need_no_bullets():
    draft = one(
        f"{TOP}## Hindrances\n### Major\nWanted\n### Minor\nMean, Vow\n"
        "## Powers\n### Novice\nBolt, Fear\n### Seasoned\nBlast"
    )
    assert keys(draft) == ["wanted-major", "mean", "vow-minor"]
    assert draft.sheet.powers == ["Bolt", "Fear", "Blast"]


def test_an_unknown_heading_is_not_swallowed():
    draft = one(
        f"{TOP}## Edges\n- Luck\n### Melee Attacks\n- Axe: Str+d8\n"
        "## Special Abilities\n### Death Gaze\n- Trigger: A look."
    )
    assert [item.name for item in draft.sheet.gear] == ["Axe"] and "death-gaze" in keys(draft)

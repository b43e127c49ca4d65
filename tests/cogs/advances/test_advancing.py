import json

from tests.plays import each_answered, each_refused
from tests.rules.advances.heroes import PLAIN

SHEET = f"ana: /character edit 'sheet:{PLAIN}; Hindrances: Ugly (Major), Heroic; Gear: Long Sword'"
READY = [SHEET, "gm: /advance award who:Ana count:2"]
LUCK = [*READY, "ana: /advance edge name:luck"]
HEROIC = [*READY, "ana: /advance hindrance name:Heroic"]
LINGUIST = [*READY, "ana: /character set stat:Smarts value:d6", "ana: /advance edge name:Linguist"]
TWO = [*LINGUIST, "ana: /advance languages 'names:Elvish, Latin'"]
OVER = [SHEET, "ana: /character edit 'sheet:Vigor d12; Edges: Block'"]
GUARDS = ["ana: /ally add name:Guard count:2", "gm: /advance award who:Guard"]

test_command = each_answered(
    [
        ("gm: /advance award count:4", "4 Advances for **Ana**, **Bo**. Now **Seasoned**"),
        ([*READY, "gm: /advance award who:Ana count:-1"], "**1 unspent**"),
        ("gm: /advance rank rank:veteran who:Bo", "8 Advances for **Bo**"),
        (
            [
                *READY,
                "ana: /advance edge 'name:AB (Gifted)' power:Bolt",
                "ana: /advance edge 'name:New Powers' power:Burst",
                "ana: click Confusion",
            ],
            "New Powers with Burst, Confusion",
        ),
        (LINGUIST, "`/advance languages`: 3"),
        (TWO, "at d6: Elvish, Latin\n-# Free languages to name with `/advance languages`: 1"),
        ([*TWO, "ana: /roll 'dice:Language (Latin)'"], "Language (Latin)\nd6 ["),
        (LUCK, "Advance 1: **Luck**"),
        ([*LUCK, "ana: click Take back"], "**Luck** is taken back"),
        ([*LUCK, "ana: /advance back"], "**2 unspent**"),
        ([*LUCK, "bo: /advance history who:Ana"], "`1` Luck"),
        ([*LUCK, "ana: /character show"], "Novice · 2 Advances · **1 unspent**"),
        ([*READY, "ana: /advance attribute name:vigor"], "**Vigor d6**"),
        ([*READY, "ana: /advance skill name:riding second:Athletics"], "Riding d4, Athletics d8"),
        ([*READY, "ana: /advance skill name:riding", "ana: click Taunt"], "Riding d4, Taunt d4"),
        ([*READY, "ana: /advance hindrance name:ugly"], "Ugly (Major) becomes Ugly (Minor)"),
        ([*READY, "ana: /advance edge 'name:AB (Gifted)'", "ana: click Bolt"], "with Bolt"),
        (
            [*READY, "ana: /advance edge 'name:Trademark Weapon'", "ana: click Long"],
            "(Long Sword)",
        ),
        ([*READY, "ana: /advance spend", "ana: click Skills", "ana: click Back"], "What does it"),
        ([*HEROIC, "gm: click Approve"], "**Heroic bought off**"),
        (
            [*READY, "gm: /homebrew add name:Grit kind:edge", "ana: /advance edge name:grit"],
            "**Grit**",
        ),
        ([*HEROIC, "gm: click Deny"], "stays unspent"),
        ([*READY, "ana: /advance edge name:Block anyway:true", "gm: click Approve"], "Allowed by"),
        ([SHEET, "ana: /advance check"], "keeps to the rules"),
        ([*OVER, "ana: /advance check"], "**Block** requires Seasoned"),
        ([*OVER, "gm: /advance check who:all", "gm: click Allow"], "The GM allows **Ana**"),
        ([*OVER, "gm: /advance allow who:Ana", "ana: /advance check"], "passes the check"),
        ([*OVER, "gm: /advance allow who:Ana revoke:true"], "nothing is excused"),
        (
            [*GUARDS, "ana: click Spend", "ana: click Attribute", "ana: click Vigor"],
            "**Guard 1**, **Guard 2**, Advance 1: **Vigor d8**",
        ),
        ([*READY, *GUARDS, "ana: click Spend", "ana: click Guard"], "**Guard 2** · Advance 1"),
        ([*GUARDS, "ana: /character show 'who:Guard 1'"], "🎒 Ammunition High"),
    ]
)
test_refusal = each_refused(
    [
        ([SHEET, "ana: /advance languages names:Elvish"], "no free language"),
        ([*TWO, "ana: /advance languages names:elvish"], "already speaks"),
        ([*TWO, "ana: /advance languages names:Orcish,Greek"], "too many"),
        ([*TWO, "ana: /advance languages names:,"], "Name the languages"),
        ("ana: /advance award", "Only this table's GM"),
        ("gm: /advance award count:0", "Award 1 to 100"),
        (["gm: /advance award count:100", "gm: /advance award"], "up to 100"),
        ("gm: /advance award count:-1", "only 0 unspent"),
        (["gm: /advance award count:4", "gm: /advance rank rank:seasoned"], "already reached"),
        ("gm: /advance spend", "Nobody has an Advance"),
        ([SHEET, "ana: /advance edge name:Luck"], "no Advance to spend"),
        (["gm: /advance award", "bo: click Spend"], "no sheet yet"),
        ([*READY, "bo: /advance edge name:Luck who:Ana"], "not yours"),
        ([*LUCK, "bo: click Take back"], "not yours"),
        (
            [*READY, "ana: /advance spend", "ana: /advance edge name:Luck", "ana: click Skills"],
            "moved on",
        ),
        ([*READY, "ana: /advance edge name:Brawler"], "requires Strength d8, Vigor d8"),
        ([*HEROIC, "ana: click Approve"], "Only this table's GM"),
        ("ana: /advance check who:Thug", "GM"),
        ("ana: /advance history who:Thug", "GM"),
    ]
)


async def test_names_are_suggested(party):
    await party.play(*READY)
    for command, option, typed, name in [
        ("edge", "name", "ale", "Alertness"),
        ("edge", "power", "bol", "Bolt"),
        ("skill", "name", "rid", "Riding"),
        ("hindrance", "name", "", "Ugly (Major)"),
    ]:
        assert name in await party.complete("ana", f"advance {command}", option, typed)


async def test_menus_take_a_hero_to_legendary_across_a_restart(party):
    await party.play(SHEET, "gm: /advance rank rank:legendary who:Ana", "ana: click Spend")
    edges = iter(["Alertness", "Luck", "Great Luck", "Brave", "Fame", "Famous", "Rich", "Berserk"])
    for skill in ("Fighting", "Shooting", "Stealth", "Notice"):
        await party.play("ana: click Attribute")
        await party.restart()
        await party.play("ana: click Vigor", "ana: click Skills", f"ana: click {skill}")
        for _ in range(2):
            await party.play("ana: click Edge", "ana: click Background")
            answer = await party.play(f"ana: click {next(edges)}")
    assert "Legendary · 16 Advances" in answer.text
    assert "keeps to the rules" in (await party.play("ana: /advance check")).text


async def test_wealth_is_on_the_sheet_and_in_the_export(party):
    await party.play("gm: /wealth restore who:Ana die:d10")
    assert "Wealth **d10**" in (await party.play("ana: /character show")).text
    answer = await party.play("ana: /character export")
    assert json.loads(await answer.file())["wealth"] == {"standing": 2}


async def test_a_language_goes_with_the_smarts_that_brought_it(party):
    answer = await party.play(
        *LINGUIST,
        "ana: /advance languages 'names:Elvish, Latin, Orc'",
        "ana: /advance attribute name:smarts",
        "ana: /advance languages names:Greek",
        "ana: /advance back",
        "ana: /character show",
    )
    assert "(Orc) d6" in answer.text and "Greek" not in answer.text

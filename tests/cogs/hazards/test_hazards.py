import pytest

from tests.plays import each_answered, each_refused

SHEET = "ana: /character edit 'sheet:Vigor d8, Athletics d8, Healing d8, Faith d8'"
ALIGHT = [SHEET, "gm: /hazard fire who:Ana"]
ON_A_MINE = [SHEET, "gm: /hazard mine who:Ana modifier:9"]
NOW = "gm: click Roll now"


def met(*steps):
    return [SHEET, *steps]


test_command = each_answered(
    [
        (met("gm: /hazard bumps who:Ana modifier:-4"), "**Ana** is Fatigued"),
        (met("gm: /hazard climbing who:Ana"), "climbs at half Pace"),
        (
            met("gm: /hazard cold who:Ana temperature:-4 clothing:2", NOW),
            "Temperature −4 · Clothing +2",
        ),
        (met("gm: /hazard disease who:Ana modifier:-4"), "Debilitating disease"),
        (met("gm: /hazard disease who:Ana kind:lethal every:1h modifier:-4"), "Vigor every 1 hour"),
        (met("gm: /hazard disease who:Ana kind:chronic modifier:-4"), "Vigor each session"),
        (
            met("gm: /hazard drowning who:Ana vest:true"),
            "Athletics each round to move · Life vest +2",
        ),
        (met("gm: /hazard drowning who:Ana under:unprepared"), "breath left to **Ana**: **5**"),
        (met("gm: /hazard electricity who:Ana"), "**Ana** is Distracted"),
        (met("gm: /hazard electricity who:Ana high:true"), "″ clear"),
        (met("gm: /hazard falling who:Ana yards:8 water:true"), "for half damage"),
        (met("gm: /hazard fire who:Ana catches:very_flammable"), "does not catch fire (d6 [2])"),
        (met("gm: /hazard heat who:Ana temperature:-1 activity:-2", NOW), "**4**"),
        (met("gm: /hazard hunger who:Ana"), "Vigor every 1 day · Lack of food −2"),
        (met("gm: /hazard poison who:Ana strength:-4", "gm: /hazard show"), "Poisoned −4"),
        (met("gm: /hazard poison who:Ana strength:-4", "gm: /hazard end"), "no Fatigue left"),
        (met("gm: /hazard radiation who:Ana high:true"), "every 1 minute"),
        (met("gm: /hazard sleep who:Ana stimulants:true", NOW), "No sleep −2 · Stimulants +2"),
        (
            [
                "gm: /hazard smoke who:Bo cloth:true",
                "gm: /combat next",
                "bo: click Vigor for Bo",
                "bo: click d8",
            ],
            "Wet cloth +2",
        ),
        (
            met("gm: /hazard thirst who:Ana hot:true"),
            "every 4 hours · Lack of water −4 · next in 1 day",
        ),
        (met("gm: /hazard hunger who:Ana", "gm: click Fed"), "Fed: **Ana**"),
        ([*ALIGHT, "ana: /character show"], "On fire 1d6"),
        ([*ALIGHT, "ana: /hazard douse modifier:9"], "Fire out: **Ana**"),
        ([*ALIGHT, "ana: click Beat out"], "to put out the fire"),
        (["gm: /hazard bumps who:Thug", "gm: click d8"], "**Thug 3** · Athletics"),
        (["gm: /hazard bumps who:everyone"], "**Bo**: roll Athletics · Bumps and Bruises"),
        (
            ["ana: /character add feature:Undead", "gm: /hazard hunger who:Ana"],
            "safe from it: Undead",
        ),
        ("ana: /hazard show", "No hero or ally suffers"),
        (met("gm: /hazard mine who:Ana modifier:-9"), "The mine under **Ana** goes off"),
        ([*ON_A_MINE, "ana: click Step off"], "Damage to **Ana**"),
        ([*ON_A_MINE, "ana: /hazard defuse modifier:20"], "The mine under **Ana** is safe"),
    ]
)
test_refusal = each_refused(
    [
        ("ana: /hazard cold who:Bo", "Only this table's GM"),
        (met("gm: /hazard cold who:Ana", "ana: click Warmed"), "Only this table's GM"),
        (met("gm: /hazard cold who:Ana", "ana: /hazard end"), "Only this table's GM"),
        ("gm: /hazard cold who:Anna", "Did you mean **Ana**"),
        ("gm: /hazard cold who:Ana modifier:999", "from −100 to +100"),
        ("gm: /hazard poison who:Ana strength:-999", "from −100 to +100"),
        ("gm: /hazard falling who:Ana yards:3", "from 4 to"),
        ("gm: /hazard falling who:Ana yards:9 snow:-1", "Snow must be"),
        ("gm: /hazard fire who:Thug", "**Thug 1**'s Toughness"),
        ("gm: /hazard disease who:Ana every:1h", "only for a lethal"),
        ("gm: /hazard disease who:Ana kind:lethal every:soon", "cannot read"),
        ("gm: /hazard end", "Nobody here has"),
        (
            met("gm: /hazard cold who:Ana", "gm: /hazard end hazard:heat who:Ana"),
            "**Ana** has no such hazard",
        ),
        (
            met("gm: /hazard cold who:Ana", "gm: /hazard heat who:Bo", "gm: /hazard end"),
            "Say which",
        ),
        ("ana: /hazard defuse", "Nobody stands on a mine"),
        (met("gm: /hazard mine who:Ana mine:Dagger"), "no damage of its own"),
        (met("ana: /hazard mine who:Ana"), "Only this table's GM"),
        ("ana: /hazard douse", "**Ana** is not on fire"),
        (["gm: /condition add condition:dead who:Bo", "gm: /hazard cold who:Bo"], "is dead"),
    ]
)


async def test_a_night_in_the_snow(party):
    await party.play(SHEET, "gm: /hazard cold who:Ana", "gm: /time pass 'length:12 hours'")
    party.chance.fix({8: [2, 2, 2], 6: [2, 2, 2, 4, 4]})
    await party.play("ana: click Vigor for Ana")
    await party.restart()
    answer = await party.play("ana: click Vigor for Ana", "ana: click Vigor for Ana")
    assert "will die in 8 hours" in answer.text
    assert "dies in 8 hours" in (await party.play("ana: /hazard show")).text
    answer = await party.play("gm: click Warmed", "gm: /time pass 'length:1 day'")
    assert "no Fatigue left" in answer.text


async def test_next_round_outside_a_fight(party):
    party.chance.fix({6: [2, 2, 6]})
    assert "grows to 2d6" in (await party.play(*ALIGHT, "gm: click Next round")).text


async def test_the_tracker_shows_it(fight):
    await fight.play("gm: /hazard smoke who:Bo")
    assert "Choking" in (await fight.play("gm: /combat show")).text


@pytest.mark.parametrize("ill", ["poison kind:knockout strength:-9", "disease modifier:-9"])
async def test_neutralize_cures(party, ill):
    await party.play(
        SHEET, "bo: /character edit 'sheet:Faith d8; Powers: Healing; Power Points: 10'"
    )
    party.chance.fix({8: [3, 7], 6: [2, 2, 2, 2]})
    await party.play(f"gm: /hazard {ill} who:Ana")
    assert "Ana" in (await party.play("gm: /hazard show")).text
    await party.play("bo: /cast power:Healing target:Ana modifiers:Neutralize")
    assert "Nobody here" in (await party.play("gm: /hazard show")).text


async def test_a_hidden_victim_stays_hidden(party):
    await party.play(
        "gm: /npc add name:Spy hidden:true 'sheet:Vigor d8'",
        "gm: /hazard cold 'who:Spy, Ana'",
        "gm: /time pass 'length:4 hours'",
        "gm: click Vigor for Spy",
        "gm: /hazard fire who:Spy",
        "ana: /hazard show",
        "gm: /hazard end hazard:cold",
        "gm: /hazard end hazard:cold",
    )
    assert "Spy" not in party.seen_by("ana")
    assert await party.complete("ana", "hazard end", "who") == []


async def test_a_hit_with_fire_may_catch(party):
    party.chance.fix({6: [6, 2]})
    answer = await party.play(
        SHEET, "gm: /damage dice:2 target:Ana type:fire", "gm: click Flammable"
    )
    assert "On fire 1d6" in answer.text


async def test_a_chronic_disease_is_rolled_as_a_session_starts(party):
    party.chance.fix({8: [2, 2], 6: [2, 2]})
    await party.play(*met("gm: /hazard disease who:Ana kind:chronic", "gm: /session start"))
    assert "**Ana** is Exhausted" in (await party.play("ana: click Vigor for Ana")).text


async def test_environmental_protection_keeps_out_the_cold(party):
    party.chance.fix({8: [7], 6: [2]})
    answer = await party.play(
        "bo: /character edit 'sheet:Faith d8; Powers: Environmental Protection; Power Points: 10'",
        "bo: /cast 'power:Environmental Protection' target:Ana choice:cold",
        "gm: /hazard cold who:Ana",
    )
    assert "safe from it: Environmental Protection" in answer.text


async def test_naps_are_enough_with_sleep_reduction(party):
    await party.play("ana: /character add 'feature:Sleep Reduction'")
    await party.play("gm: /hazard sleep who:everyone naps:true")
    assert "Sleepless" not in (await party.play("ana: /character show")).text
    assert "Sleepless" in (await party.play("bo: /character show")).text


async def test_a_chronic_diseases_fatigue_ends_before_the_next_sessions_roll(party):
    await party.play("ana: /character edit 'sheet:Vigor d6'")
    for line, faces in [
        ("gm: /hazard disease who:Ana kind:chronic", [2, 2]),
        ("gm: /session end", []),
        ("gm: /session start", []),
        ("ana: click Vigor", [2, 2]),
        ("gm: /session end", []),
        ("gm: /session start", []),
        ("ana: click Vigor", [5, 2]),
    ]:
        party.chance.fix({6: faces})
        await party.play(line)
    assert (await party.character("Ana"))["fatigue"] == 1


async def test_the_lists_say_who_wakes_when_and_bring_back_a_roll(party):
    await party.play("ana: /character edit 'sheet:Vigor d6'", "gm: /hazard cold who:Bo")
    await party.play("gm: /time pass 'length:4 hours'")
    assert "Vigor" in (await party.play("gm: /hazard show")).text
    assert "once the rolls that fell due" in (await party.play("gm: /hazard end")).text
    party.chance.fix({6: [2, 2, 3, 3]})
    await party.play("gm: /hazard poison who:Ana kind:knockout")
    assert "comes round in 6 hours" in (await party.play("gm: /time show")).text


async def test_two_rerolls_of_one_total_are_told_apart(party):
    await party.play(*met("gm: /fatigue set:2 who:Ana", "gm: /hazard heat who:Ana"))
    party.chance.fix({8: [2, 2], 6: [2, 2]})
    labels = (await party.play("gm: click Roll now")).text.splitlines()
    assert {label.partition(" · ")[0] for label in labels} >= {f"Reroll Ana (0) #{n}" for n in "12"}

"""Casting by command, button and menu, through discord.py."""

import pytest

from tests.plays import each_answered, each_refused
from tests.rules.attacks.duel import FACE, SWORD, Steady, sheet
from tests.rules.powers.circle import caster

POWERS = "Bolt (fire), Smite, Boost/Lower Trait, Damage Field, Havoc, Puppet, Fly, Blind"
ANA = caster("Artificer, Soul Drain", POWERS, spellcasting="d8")
SMITE = "ana: /cast power:Smite 'target:Ana, Bo'"
BOOST = "ana: /cast power:boost modifier:2"
BOOSTS = [f"{BOOST} choice:Fighting", f"{BOOST} target:Bo choice:Vigor"]
LAST_TURN = [SMITE, *["gm: /combat deal"] * 4]
OIL = "ana: /device make name:Oil powers:Smite points:4 for:Bo"


@pytest.fixture
async def fight(sim, monkeypatch):
    """Ana is up in every round. Her arcane d8 shows 7 the first time, and other dice show 3."""
    monkeypatch.setattr(sim.chance.random, "randint", lambda _least, _most: FACE)
    monkeypatch.setattr(sim.chance, "card", Steady().card)
    await sim.play(
        f"ana: /character create name:Ana 'sheet:{ANA}'",
        f"bo: /character create name:Bo 'sheet:{sheet(SWORD)}'",
        "gm: /session start",
        f"gm: /npc add name:Vex wild_card:true 'sheet:{caster(powers='Fly', spellcasting='d8')}'",
        "gm: /combat start",
    )
    return sim


test_command = each_answered(
    [
        (SMITE, "**Bo**: Smite +2 Sword · through round 5"),
        (SMITE, "−3 PP, 17 left"),
        (["ana: /cast power:Bolt target:Vex 'modifiers:ap 2'", "ana: click Damage"], "2d6 [3, 3]"),
        ("ana: /cast power:Bolt target:Vex cover:medium", "Cover −4 → **3** · Failure"),
        ("ana: /cast power:Bolt target:Vex called:arm synergy:2", "Called Shot −2"),
        ("ana: /cast power:Fly modifier:-2 short:2", "Backlash"),
        (["ana: /cast 'power:Boost Trait'", "ana: click Vigor"], "Boost Trait +1 Vigor"),
        ("ana: /cast power:Fly", "Flies at Pace 12."),
        ("ana: /cast power:Havoc target:Vex", "**Vex** is thrown **6″**"),
        (["ana: /cast power:Puppet target:Vex", "ana: click Keep"], "Puppet · through round 5"),
        (["ana: /cast power:Blind target:Vex", "gm: /combat deal"], "**Vex** still has Blind −2"),
        (["ana: /cast 'power:Damage Field'", "ana: /combat next", "ana: click Vex"], "2d4 [3, 3]"),
        ([*LAST_TURN, "ana: click Maintain"], "−2 PP, 15 left"),
        ([*LAST_TURN, "ana: click Smite on Bo"], "Smite → Bo · through round 10"),
        ([*LAST_TURN, "ana: /combat next"], "Smite ends for **Bo**."),
        ([SMITE, "ana: /power maintain power:Smite target:Bo"], "through round 10"),
        ([SMITE, "ana: /power drop"], "Smite ends for **Ana**, **Bo**."),
        ([*BOOSTS, "ana: /power drop power:boost target:Bo"], "(Vigor) ends for **Bo**."),
        ([*BOOSTS, "ana: /power maintain power:boost trait:Vigor"], "(Vigor) → Bo"),
        ("ana: /cast power:Bolt target:Vex melee:in-melee", "Parry"),
        ([SMITE, "ana: /power list"], "Smite → Bo"),
        ([SMITE, "ana: /character show"], "Smite → Bo"),
        ("bo: /power show power:sloth/speed", "Quickness +2"),
        ("ana: /power learn power:blast trapping:ice", "needs Seasoned Rank"),
        ("ana: /power points set:4", "−16 PP, 4 left"),
        (["ana: /power points set:4"] * 2, "+0 PP, 4 left"),
        (["ana: /power points set:4", "ana: /power drain"], "+5 PP, 9 left"),
        (
            ["gm: /table rule 'name:No Power Points' enabled:true", "ana: /power prepare"],
            "Prepared",
        ),
        ("ana: /power cantrip power:Bolt", "Bolt · cantrip"),
        (
            "gm: /power define name:Hex like:Blind cost:1 rank:1 range:touch",
            "Seasoned · 1 PP · Touch",
        ),
        (["gm: /power define name:Bolt cost:2", "gm: /power reset power:Bolt"], "as the rulebook"),
        ([OIL, "bo: /cast power:Smite"], "Oil (Smite), 2 PP"),
        ([OIL, "bo: /device give name:oil to:Ana"], "**Ana**: Oil"),
        ([OIL, "ana: /device tinker name:oil points:2"], "Oil (Smite), 6 PP"),
        ([OIL, "bo: /device discard name:oil"], "no longer has Oil"),
        (["ana: click Cast", "ana: click Bolt", "ana: click Vex"], "Damage: Vex"),
        (
            ["ana: click Cast", "ana: click Boost", "ana: click Vigor", "ana: click Bo"],
            "Boost Trait +1 Vigor",
        ),
    ]
)

test_refusal = each_refused(
    [
        ("ana: /cast power:Blot", "Did you mean **Bolt**"),
        ("ana: /cast power:Healing", "does not have **Healing**"),
        ("bo: /cast power:Bolt target:Vex", "no arcane skill"),
        ("bo: /cast power:Smite as:Ana", "not yours"),
        (["ana: /power points set:1", "ana: /cast power:Fly"], "`short:2`"),
        ("ana: /power drop", "no such power running"),
        ("ana: /power list who:Vex", "GM"),
        ("ana: /power define name:Bolt cost:0", "Only this table's GM"),
        ("gm: /power define name:Zap damage:s8", "damage"),
        ("gm: /power define name:Zap 'duration:500 rounds'", "up to 100 rounds"),
        ("bo: /device make name:Oil powers:Smite points:2", "Artificer"),
        ([OIL, "ana: /device tinker name:Oil points:6"], "from -4 to 5"),
    ]
)


async def test_an_npcs_points_are_not_told(fight):
    fight.chance.fix({8: [7]})
    answer = await fight.play("gm: /cast power:Fly as:Vex")
    assert "−3 PP" in answer.text
    assert "17" not in answer.text


@pytest.mark.parametrize(
    ("option", "typed", "filled", "first"),
    [
        ("power", "bo", {}, "Bolt"),
        ("modifiers", "ap 2, ling", {"power": "Bolt"}, "Armor Piercing 2, Lingering Damage"),
        ("choice", "vig", {"power": "Boost Trait"}, "vigor"),
    ],
)
async def test_autocomplete(fight, option, typed, filled, first):
    assert (await fight.complete("ana", "cast", option, typed, **filled))[0] == first


async def test_the_traits_that_a_caster_has_boosted_are_suggested(fight):
    await fight.play(*BOOSTS)
    assert await fight.complete("ana", "power drop", "trait", "") == ["fighting", "vigor"]

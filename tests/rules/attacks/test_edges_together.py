"""Edges and abilities where they meet one another."""

import pytest

from rules import orders
from rules.attacks.damage import DamageRolled
from rules.attacks.intent import Way
from rules.characters import bringing, editing, numbers
from rules.conditions import actions, recovery
from rules.healing import time
from rules.maneuvers import moves, tests
from rules.powers import homemade
from tests.rules.attacks.duel import SWORD, Duel, sheet
from tests.rules.powers.circle import RAISE, Circle

TROLL = sheet(abilities="Regeneration (Fast)")


def test_regeneration_comes_before_bleeding_out():
    duel = Duel(foe=TROLL, wild_card=True).start()
    duel.gm(actions.set_wounds, 4, "Foe")
    duel.afflict("Foe", "bleeding out").dice(d8=[7], d6=[2])
    duel.next()
    assert len(duel.rolls) == 1
    assert not duel["Foe"].incapacitated


@pytest.mark.parametrize(("dead", "left"), [(False, 0), (True, 2)])
def test_the_living_regenerate_between_fights(dead, left):
    duel = Duel(foe=TROLL, wild_card=True)
    duel.gm(actions.set_wounds, 2, "Foe")
    duel.afflict("Foe", *["dead"] * dead).dice(d8=[2, 6, 6])
    duel.gm(time.pass_time, "1 minute")
    assert duel["Foe"].status.wounds == left


def test_a_second_roll_waits_while_the_first_can_be_rerolled():
    snake = sheet(abilities="Bite: Str+d4; Poison (Lethal)")
    duel = Duel(sheet(SWORD, "Berserk"), snake).hit("Ana", by="Foe")
    assert duel["Ana"].status.has("dying") and not duel["Ana"].status.has("berserk")
    assert "vigor" in [check.trait for check in duel.open("reroll")]
    assert [roll.situation.trait for roll in duel.open("due")] == ["smarts"]


def test_recovering_from_shaken_leaves_a_rage():
    duel = Duel().afflict("Ana", "shaken", "berserk")
    duel.dice(d8=[7, 7])
    duel.do("Ana", recovery.recover, None)
    assert [condition.key for condition in duel["Ana"].status.conditions] == ["berserk"]


def test_no_standing_order_ends_a_rage():
    duel = Duel().afflict("Ana", "berserk").start()
    (roll,) = duel.open("due")
    assert orders._order_for(duel.game(), duel["Ana"], roll) is None


@pytest.mark.parametrize(
    ("own", "gift", "face"),
    [("Trademark Weapon (Sword)", "Trademark Weapon", RAISE), ("Improved Block", "Block", 5)],
)
def test_a_borrowed_edge_betters_or_yields_to_their_own(own, gift, face):
    table = Circle(own)
    table.gm(editing.edit, "Rank: Veteran", "Ana")
    assert numbers.parry(table.cast("Warrior's Gift", face=face, choice=gift)["Ana"]) == 6 + 2


@pytest.mark.parametrize("name", ["Armor", "Immunity", "Claws", "Hold the Line!"])
def test_a_power_cannot_grant_what_needs_more_than_a_name(name):
    new = homemade.Definition("Gift", grants=name)
    assert Circle().refused("gm", homemade.define, new) == "CANNOT_GRANT"


def test_damage_can_be_judged_out_of_command_range():
    duel = Duel().npc("Chief", sheet(edges="Command, Hold the Line!")).start("KS 9H 8H")
    duel.hit()
    assert duel["Foe"].status.conditions == []
    assert duel.click("reroll", "toggle-0")["Foe"].status.has("shaken")


def test_giant_killer_adds_nothing_to_a_free_attack():
    def total(**options):
        duel = Duel(sheet(SWORD, "Giant Killer"), sheet(abilities="Size 3")).hit(**options)
        return duel.told(DamageRolled)[0].result.total

    assert total() - total(ways=[Way.FREE]) == 3


def test_horns_add_to_one_hit_of_a_charge():
    duel = Duel(sheet(abilities="Horns: Str+d6"), sheet(abilities="Armor +20")).start()
    duel.do("Ana", moves.run)
    hits = [duel.hit(face=15, actions=2).told(DamageRolled)[0] for _ in range(2)]
    assert [[m.name for m in hit.result.modifiers] for hit in hits] == [["Horns"], []]


def test_one_suspicious_ally_is_harder_to_help_among_several():
    duel = Duel(sheet(edges="Work the Room"))
    duel.do("Bo", bringing.create_hero, "Bo", "Hindrances: Suspicious (Major)")
    duel.do("Cy", bringing.create_hero, "Cy")
    duel.dice(d8=[5, 5])
    duel.do("Ana", tests.support, "Bo, Cy", "persuasion")
    assert [helped.bonus for helped in duel.told(tests.Supported)] == [0, 1]


def test_inspire_is_once_a_turn():
    duel = Duel(sheet(edges="Command, Inspire"))
    duel.do("Ana", bringing.add_allies, "Guard", count=2)
    duel.start("KS 9H").do("Ana", tests.support, "Guard", "battle")
    assert duel.refused("Ana", tests.support, "Guard", "battle") == "ALREADY_INSPIRED"


def test_a_waiting_roll_against_rage_lapses_with_its_moment():
    snake = sheet(abilities="Bite: Str+d4; Poison (Mild)")
    duel = Duel(sheet(SWORD, "Berserk"), snake).hit("Ana", by="Foe")
    assert len(duel.open("due")) == 1
    duel.gm(time.pass_time, "1 minute")
    assert duel.open("due") == []

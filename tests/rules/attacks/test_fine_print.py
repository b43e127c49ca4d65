"""Free attacks, pairs of attacks, blades, and what a Finishing Move cannot finish."""

import pytest

from rules.attacks import doings
from rules.attacks.intent import Range, Way
from rules.hazards import sudden
from rules.hazards.poison import Poison
from rules.maneuvers import moves
from tests.rules.attacks.duel import PISTOL, SWORD, Duel, sheet

FREE = [Way.FREE]


def test_the_attackers_edges_add_nothing_to_a_free_attack():
    def duel():
        return Duel(sheet(SWORD, "Trademark Weapon (Sword), Weapon Master"))

    assert (duel().attack().bonus, duel().attack(ways=FREE).bonus) == (1, 0)
    assert duel().hit(face=11).damage[0] == [8, 8, 8]
    assert duel().hit(face=11, ways=FREE).damage[0] == [8, 8, 6]


@pytest.mark.parametrize(("distance", "hits"), [(None, False), (Range.SHORT, True)])
def test_a_pistols_free_attack_is_against_parry_unless_it_has_a_range(distance, hits):
    duel = Duel(sheet(PISTOL))
    duel.dice(d8=[5])
    assert bool(duel.attack(weapon="Pistol", ways=FREE, range=distance).open("hits")) is hits


@pytest.mark.parametrize(
    ("edges", "first", "added"),
    [
        ("Two-Fisted", [], [0, -2]),
        ("Two-Fisted", [Way.OFF_HAND], [-2, 0]),
        ("Two-Fisted, Ambidextrous", [], [0, 0]),
        ("Two-Gun Kid", [], [-2, -4]),
    ],
)
def test_a_declared_pair(edges, first, added):
    duel = Duel(sheet(SWORD, edges)).start()
    duel.do("Ana", doings.declare_pair, None)
    assert [duel.attack(ways=first).bonus, duel.attack().bonus] == added
    assert duel.refused("Ana", doings.declare_pair, None) == "NO_ROOM_FOR_A_PAIR"


@pytest.mark.parametrize(
    ("weapon", "added"), [("Long sword", -1), ("Épée", -1), ("Battleaxe", -1), ("Staff", 0)]
)
def test_a_blade_is_nonlethal_only_with_its_flat(weapon, added):
    duel = Duel(sheet(f"{weapon} (Str+d8)"))
    assert duel.attack(ways=[Way.NONLETHAL]).bonus == added
    assert duel.attack(ways=[Way.NONLETHAL, Way.FLAT]).bonus == -1


@pytest.mark.parametrize("ability", ["Ethereal", "Invulnerability", "Size 12"])
def test_only_the_gm_finishes_what_shrugs_off_a_blade(ability):
    duel = Duel(foe=sheet(abilities=ability), wild_card=True).afflict("Foe", "incapacitated")
    assert duel.refused("Ana", moves.finish, "Foe") == "NOT_HELPLESS"
    duel.gm(moves.finish, "Foe", "Ana")
    assert "dead" in duel.states("Foe")


@pytest.mark.parametrize(("weakness", "wounds"), [("Silver", 0), ("Poison", 1)])
def test_poison_wounds_the_invulnerable_only_as_their_weakness(weakness, wounds):
    duel = Duel(foe=sheet(abilities=f"Invulnerability, Weakness ({weakness})"), wild_card=True)
    duel.gm(sudden.poison, "Foe", Poison.LETHAL, 0)
    status = duel["Foe"].status
    assert (status.wounds, status.has("dying"), status.has("stunned")) == (wounds, wounds, True)

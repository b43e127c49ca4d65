"""Mounted Combat: a mount that is hurt rears, and its rider rolls Riding."""

import pytest

from rules import mounts
from rules.attacks.damage import DamageRolled
from rules.attacks.intent import Way
from rules.attacks.shots import Bystanders
from rules.combat import hold, rounds
from rules.combat.common import Side, members, title
from rules.combat.model import Stage
from rules.maneuvers import grappling, moves
from tests.rules.attacks.duel import FACE, Duel, sheet


def in_the_saddle():
    duel = Duel(sheet(riding="d10")).npc("Horse", sheet(abilities="Resilient")).broke()
    duel.do("Ana", mounts.mount, "Horse")
    return duel


def hurt_the_horse(duel, damage, riding):
    duel.dice(d10=[riding])
    return duel.hurt("Horse", damage)


def test_a_blow_that_does_not_shake_it_calls_for_nothing():
    assert hurt_the_horse(in_the_saddle(), 5, 2).rolls == []


def test_riding_keeps_the_seat_on_a_shaken_or_wounded_mount():
    duel = hurt_the_horse(in_the_saddle(), 6, 4)
    assert (duel.rolls, duel.states("Ana")) == ([("Ana", "riding", 4)], {"mounted"})
    assert hurt_the_horse(duel, 10, 2).states("Ana") == {"prone"}


def test_a_fallen_mount_leaves_them_on_foot_at_best():
    assert hurt_the_horse(in_the_saddle(), 14, 4).states("Ana") == set()
    assert hurt_the_horse(in_the_saddle(), 14, 2).states("Ana") == {"prone"}


def test_a_fall_at_a_run_does_2d4():
    duel = in_the_saddle().start()
    duel.do("Ana", moves.run)
    fall = hurt_the_horse(duel, 6, 2).told(DamageRolled)[-1]
    assert (fall.who.name, [die.sides for die in fall.result.thrown[0]]) == ("Ana", [4, 4])


def test_a_group_takes_a_mount_each():
    duel = Duel(count=2).npc("Wolf", sheet(), count=2)
    duel.gm(mounts.mount, "Wolf", "Foe")
    assert [name for name, *_roll in duel.hurt("Wolf 2", 6).rolls] == ["Foe 2"]


def test_the_fallen_cannot_be_ridden():
    assert Duel().hurt("Foe", 10).refused("Ana", mounts.mount, "Foe") == "NO_MOUNT"


def test_the_entangled_cannot_mount():
    assert Duel().afflict("Ana", "Entangled").refused("Ana", mounts.mount, "Foe") == "CANNOT_MOVE"


def cards(duel):
    game = duel.game()
    return [[c.name for c in members(game, game.fight, turn)] for turn in game.fight.countdown()]


@pytest.mark.parametrize("wild_card", [False, True])
def test_a_mount_acts_on_its_riders_card_and_has_no_say_in_it(wild_card):
    duel = Duel().npc("Horse", sheet(edges="Level Headed"), wild_card=wild_card)
    duel.npc("Knight", sheet()).gm(mounts.mount, "Horse", "Knight")
    assert cards(duel.start("KS QS 9H")) == [["Ana"], ["Foe"], ["Knight", "Horse"]]
    assert duel.game().fight.countdown()[-1].others == []


def test_a_mount_of_the_gms_holds_and_ends_its_turn_with_the_hero():
    duel = in_the_saddle().start()
    duel.do("Ana", hold.hold)
    duel.next()
    assert sorted(cards(duel)) == [["Ana", "Horse"], ["Foe"]]
    duel.do("Ana", hold.act)
    duel.do("Ana", rounds.next_turn)
    assert duel.game().fight.turn_of(duel["Horse"].id).stage is Stage.DONE


def test_a_mount_gets_its_own_card_in_the_round_after_a_dismount():
    duel = in_the_saddle().start()
    duel.do("Ana", mounts.dismount)
    game = duel.game()
    assert title(game, members(game, game.fight, game.fight.current)) == "Ana"
    assert cards(duel.next(2)) == [["Ana"], ["Foe"], ["Horse"]]
    assert duel.refused("Ana", mounts.dismount) == "NOT_MOUNTED"


def test_a_rider_runs_at_the_mounts_pace():
    duel = Duel().npc("Horse", "Pace 12").start("KS 9H 2H")
    duel.do("Ana", mounts.mount, "Horse")
    duel.do("Ana", moves.run)
    assert duel.told(moves.Ran)[0].result.total == 12 + FACE


def test_a_mount_is_surprised_with_its_rider_and_makes_no_roll_of_its_own():
    duel = in_the_saddle()
    duel.gm(rounds.start, Side.FOES)
    assert len(duel.open("due")) == 1
    assert ["Ana", "Horse"] in cards(duel.click("due", d6=[6, 2]))
    assert duel.game().fight.turn_of(duel["Horse"].id).card


def test_a_mount_lies_in_ambush_with_its_rider():
    duel = in_the_saddle()
    duel.gm(rounds.start, Side.HEROES)
    assert duel.game().fight.turn_of(duel["Horse"].id).stage is Stage.HOLDING


@pytest.mark.parametrize("condition", ["entangled", "stunned"])
def test_a_mount_that_cannot_move_neither_runs_nor_charges(condition):
    duel = in_the_saddle().afflict("Horse", condition)
    assert duel.refused("Ana", moves.run) == "MOUNT_STUCK"
    assert duel.cannot_attack(ways=[Way.CHARGE]) == "MOUNT_STUCK"


def test_a_shot_at_a_rider_that_shows_1_hits_the_mount():
    duel = in_the_saddle().npc("Archer", sheet("Bow"), count=3)
    duel.dice(d8=[1, 2, 1], d6=[3, 3])
    (pending,) = duel.attack("Ana", by="Archer").open("hits")
    assert [hit.target for hit in pending.hits] == [duel["Horse"].id] * 2


def test_a_groups_stray_shots_are_noted():
    duel = Duel(foe=sheet("Bow"), count=2)
    duel.dice(d8=[2, 1])
    assert [e.who.name for e in duel.attack("Ana", by="Foe").told(Bystanders)] == ["Foe 2"]


def test_a_rider_who_is_pushed_over_leaves_the_saddle():
    duel = in_the_saddle()
    duel.dice(d8=[7, 2, 2], d6=[2, 2])
    duel.gm(grappling.push, "Ana", "Foe")
    assert duel.states("Ana") == {"prone"}


@pytest.mark.parametrize(("ways", "ap"), [([], 0), ([Way.CHARGE], 2)])
def test_a_lance_pierces_only_in_a_charge(ways, ap):
    duel = Duel(sheet("Lance", riding="d8")).afflict("Ana", "mounted")
    duel.dice(d8=[7])
    assert duel.attack(ways=ways).open("hits")[0].hits[0].harm.ap == ap

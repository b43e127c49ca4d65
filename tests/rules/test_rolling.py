import pytest

from rules import bennies, decisions, rolling
from rules.characters import roster
from rules.combat import rounds
from rules.conditions import actions


def totals(events):
    return [throw.result.total for throw in events[0].throws]


@pytest.fixture
def hurt(table):
    table.gm(actions.set_wounds, 2, "Ana")
    table.gm(actions.add, "distracted", "Ana")
    table.gm(actions.add, "bound", "Ana")
    table.gm(actions.add_own, "Blessed", "Ana", None, 1)
    table.cards("RJ 2C")
    table.gm(rounds.start)
    return table


@pytest.mark.parametrize(
    ("text", "options", "expected"),
    [
        ("s8", {}, 7 - 2 - 2 + 1 + 2),
        ("s8", {"raw": True}, 7),
        ("e8", {}, 7),
        ("e8", {"who": "Ana"}, 7 - 2 - 2 + 1 + 2),
        ("d8", {}, 7),
        ("d8!", {}, 7),
        ("d8t5", {}, 7 + 2),
    ],
)
def test_which_rolls_take_which_modifiers(hurt, text, options, expected):
    hurt.dice(d8=[7], d6=[2])
    assert totals(hurt.do("Ana", rolling.roll, text, **options)) == [expected]


def test_each_extra_of_a_group_takes_its_own_modifiers(table):
    table.gm(roster.add_npcs, "Thug", 3)
    table.gm(actions.add, "distracted", "Thug 2")
    table.dice(d6=[5, 5, 5])
    assert totals(table.gm(rolling.roll, "3e6", "Thug")) == [5, 3, 5]


def test_a_group_roll_has_one_die_and_a_wild_die(table):
    table.dice(d8=[2], d6=[5])
    assert totals(table.gm(rolling.roll, "4e8", group=True)) == [5]


def test_the_best_attempt_stands_until_a_critical_failure(table):
    table.dice(d8=[5, 3, 7, 1], d6=[2, 2, 2, 1])
    table.gm(bennies.give, "Ana", 1)
    table.do("Ana", rolling.roll, "s8")
    standing = [table.answer("Ana", "reroll")[1].check.result for _ in range(3)]
    assert [(r.total, r.critical) for r in standing] == [(5, False), (7, False), (1, True)]
    assert (table.open(), table.bennies("Ana")) == ([], [1])


def test_a_critical_failure_cannot_be_rerolled(table):
    table.dice(d8=[1], d6=[1])
    table.do("Ana", rolling.roll, "s8+4")
    assert table.open() == []


def test_of_several_dice_the_attempt_with_more_hits_stands(table):
    table.dice(d8=[7, 2, 4, 4], d6=[3, 2])
    table.do("Ana", rolling.roll, "2s8")
    assert table.answer("Ana", "reroll")[1].check.result.totals == [4, 4]


def test_damage_is_rerolled_whole(table):
    table.dice(d6=[1, 2, 5, 4])
    table.do("Ana", rolling.roll, "2d6+1t6")
    assert table.answer("Ana", "reroll")[1].check.result.total == 10


def test_a_reroll_waits_for_a_benny(table):
    table.gm(bennies.take, "Ana", 3)
    table.dice(d8=[2, 5], d6=[2, 2])
    events = table.do("Ana", rolling.roll, "s8")
    assert not any(isinstance(event, decisions.Offered) for event in events)
    assert table.refused("Ana", decisions.answer, table.open()[0].id, "") == "NONE_LEFT"
    table.gm(bennies.give, "Ana", 1)
    assert table.answer("Ana", "reroll")[1].check.result.total == 5


def test_a_private_roll_stays_with_whoever_made_it(table):
    table.dice(d8=[2], d6=[2])
    table.gm(rolling.roll, "s8", "Ana", private=True)
    assert table.refused("Ana", decisions.answer, table.open()[0].id, "") == "GM_ONLY"


def test_open_rerolls_do_not_pile_up(table):
    for _ in range(40):
        table.do("Ana", rolling.roll, "s8")
    assert len(table.open()) == 10

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.battle import armies, fray, model, rounds
from rules.battle.armies import Orders
from rules.battle.model import Fate, Resolve, Side, Step
from rules.characters import bringing, numbers, roster
from rules.combat import rounds as combat
from rules.conditions import actions
from rules.gear.model import Item, Weapon
from rules.maneuvers import tests as maneuvers
from rules.table import house, sessions
from tests.table import Table

HEROES, FOES = Side
SHEET = (
    "Spirit d10; Skills: Fighting d8, Shooting d8, Spellcasting d8;"
    " Edges: Arcane Background (Magic)"
)


def battle(heroes=10, foes=10, seed=0, **options):
    """Officers lead both armies, with d6s."""
    table = Table(seed)
    for name in ("Ana", "Bo", "Cy"):
        table.do(name, bringing.create_hero, name, SHEET)
    table.gm(sessions.start)
    table.gm(armies.start, heroes, foes, **options)
    return table


def field(table):
    return model.require(table.game())


def tokens(table):
    return [field(table).tokens(side) for side in Side]


def bonus(table, side):
    return numbers.total(rounds.battle_modifiers(field(table), side))


def morale(table, side):
    return numbers.total(field(table).morale_modifiers(side))


def step(table, *d6):
    table.dice(d6=d6)
    return table.gm(rounds.carry_on)


def glory(table, name, *effect):
    table.dice(d8=[8, 1], d6=[2, *effect])
    table.do(name, fray.enter, "fighting")


@pytest.mark.parametrize(
    ("sizes", "expected"),
    [((10000, 7000), [10, 7]), ((500, 1000), [5, 10]), ((8, 6), [8, 6]), ((1, 9000), [1, 10])],
)
def test_force_tokens(sizes, expected):
    assert tokens(battle(*sizes)) == expected


def test_the_larger_army_adds_the_difference():
    table = battle(10000, 7000)
    assert (bonus(table, HEROES), bonus(table, FOES)) == (3, 0)


@pytest.mark.parametrize(
    ("d6", "left"),
    [
        ((5, 2, 5, 2), [9, 9]),
        ((5, 2, 2, 2), [9, 8]),
        ((6, 2, 2, 4, 2), [10, 8]),
        ((4, 2, 5, 2), [8, 9]),
        ((2, 2, 6, 1, 2), [8, 10]),
    ],
)
def test_battle_results(d6, left):
    table = battle()
    step(table, *d6)
    assert tokens(table) == left
    assert field(table).wavering == [s for s, count in zip(Side, left, strict=True) if count < 10]


def test_a_critical_failure_loses_whatever_is_added():
    table = battle(10, 4)
    step(table, 1, 1, 2, 2)
    assert tokens(table) == [8, 3]


@pytest.mark.parametrize(
    ("d6", "fate", "then"),
    [
        ((4, 2), Fate.HOLDS, Step.NEXT_ROUND),
        ((3, 2), Fate.RETREATS, Step.OVER),
        ((1, 1), Fate.ROUTED, Step.OVER),
    ],
)
def test_morale(d6, fate, then):
    table = battle()
    table.gm(armies.change, FOES, Orders(resolve={Resolve.FORTIFIED: True}))
    step(table, 6, 5, 2, 2, 2)
    step(table, *d6)
    assert (field(table).fate(FOES), field(table).step) == (fate, then)


def test_a_new_round_keeps_losses_and_advantage_and_takes_two_hours():
    table = battle()
    table.gm(armies.change, HEROES, Orders(plan=3, advantage=1))
    step(table, 5, 2, 2, 2)
    step(table, 6, 1, 2)
    step(table)
    assert (tokens(table), bonus(table, HEROES), morale(table, FOES)) == ([10, 8], 3, -2)
    assert table.game().now == 120


def test_an_army_with_no_tokens_ends_it_with_no_morale_roll():
    table = battle(10, 2)
    step(table, 5, 2, 2, 2)
    assert step(table)[0].fates == {FOES: Fate.DESTROYED}
    assert not table.game().under_way
    assert not table.game().scene.find("battle/")


def test_a_success_gives_one_and_bruises_for_a_day():
    table = battle()
    table.dice(d8=[5], d6=[2])
    table.do("Ana", fray.enter, "fighting")
    assert bonus(table, HEROES) == 1
    assert [(t.cause, t.until) for t in table["Ana"].status.tiredness] == [("bumps", 24 * 60)]


def test_a_failure_costs_a_wound_and_gives_nothing():
    table = battle()
    table.dice(d8=[2], d6=[2])
    table.do("Ana", fray.enter, "fighting")
    table.answer("Ana", "wounding", "take")
    assert (table["Ana"].status.wounds, bonus(table, HEROES)) == (1, 0)


def test_a_critical_failure_costs_d4_plus_one_wounds_and_has_an_effect():
    table = battle()
    table.dice(d8=[1], d6=[1, 3, 4], d4=[2])
    table.do("Ana", fray.enter, "fighting")
    assert not table.open("battle-bonus")
    table.answer("Ana", "wounding", "take")
    assert (table["Ana"].status.wounds, bonus(table, HEROES)) == (3, 2)


@pytest.mark.parametrize(
    ("faces", "left", "bonuses", "their_morale"),
    [
        ((1, 1), [9, 10], (0, 1), 0),
        *[(faces, [8, 10], (0, 2), -2) for faces in ((1, 2), (2, 2))],
        *[(faces, [8, 10], (2, 2), 0) for faces in ((1, 4), (4, 5))],
        *[(faces, [8, 10], (0, 0), 0) for faces in ((5, 5), (5, 6))],
        ((6, 6), [8, 9], (0, 2), -1),
    ],
)
def test_battle_effects(faces, left, bonuses, their_morale):
    table = battle()
    table.gm(armies.change, HEROES, Orders(tokens=8))
    glory(table, "Ana", *faces)
    assert tokens(table) == left
    assert (bonus(table, HEROES), bonus(table, FOES)) == bonuses
    assert morale(table, FOES) == their_morale
    assert (table["Ana"].status.wounds, table["Ana"].status.fatigue) == (0, 0)


def test_an_army_of_one_forces_morale_even_on_a_victor():
    table = battle()
    glory(table, "Ana", 6, 6)
    step(table, 2, 2, 6, 5, 2)
    assert (tokens(table), field(table).wavering) == ([8, 9], [HEROES, FOES])


def test_the_usual_bonus_may_replace_the_effect():
    table = battle()
    glory(table, "Ana", 6, 6)
    table.answer("Ana", "battle-bonus")
    assert (tokens(table), bonus(table, HEROES)) == ([10, 10], 2)


def test_support_is_capped_with_what_the_commander_has_already():
    table = battle(commander="Ana")
    for name in ("Ana", "Bo", "Cy"):
        glory(table, name, 3, 4)
    assert bonus(table, HEROES) == 4
    table.dice(d8=[5], d6=[2])
    table.do("Bo", maneuvers.support, "Ana", "fighting", "battle")
    rolled = step(table, 2)[0].result
    assert numbers.total(rolled.modifiers) == 4 - 2, "Ana is unskilled"


def test_a_reroll_outlasts_another_heros_deed_but_not_the_battle_rolls():
    table = battle()
    table.dice(d8=[2], d6=[2])
    table.do("Ana", fray.enter, "fighting")
    glory(table, "Bo", 3, 4)
    table.dice(d8=[5], d6=[2])
    table.answer("Ana", "reroll")
    assert (bonus(table, HEROES), table.open("wounding")) == (3, [])
    step(table, 5, 2, 2, 2)
    assert [check for check in table.open("reroll") if check.who] == []


def test_the_gms_benny_revises_the_casualties():
    table = battle()
    step(table, 5, 2, 2, 2)
    table.dice(d6=[6, 3, 2])
    table.answer("gm", "reroll")
    assert tokens(table) == [8, 10]


def test_a_minigun_fires_280_bullets():
    table = battle()
    minigun = Item("Minigun", weapon=Weapon("2d8+1", ranges=(30, 60, 120), rof=5))
    ana = table["Ana"].id
    table.gm(lambda game: game.characters[ana].sheet.gear.append(minigun))
    table.dice(d8=[5], d6=[2, 3, 4])
    spent = table.do("Ana", fray.enter, "shooting")[0]
    assert sum(spent.faces) * spent.each == 280


@pytest.mark.parametrize(("supplies", "left"), [(True, 4), (False, 10)])
def test_power_points_are_spent_once_whatever_is_rerolled(supplies, left):
    table = battle(supplies=supplies)
    table.dice(d8=[2, 5], d6=[2, 1, 2, 3, 2])
    table.do("Ana", fray.enter, "spellcasting")
    table.answer("Ana", "reroll")
    assert numbers.power_points(table["Ana"]) == left


def test_an_enemy_champion_helps_the_enemy():
    table = battle()
    table.gm(bringing.add_npcs, "Vex", SHEET)
    table.dice(d8=[5], d6=[2])
    table.gm(fray.enter, "fighting", "Vex")
    assert (bonus(table, HEROES), bonus(table, FOES)) == (0, 1)


def test_an_officer_takes_over_from_a_fallen_or_removed_commander():
    table = battle(commander="Ana", enemy="Bo")
    table.gm(actions.set_wounds, 4, "Ana")
    table.gm(roster.remove, "Bo")
    step(table, 5, 2, 5, 2)
    assert tokens(table) == [9, 9]


def test_undo_takes_the_rolls_back():
    table = battle()
    step(table, 5, 2, 2, 2)
    table.gm(table.undo)
    assert (tokens(table), field(table).step) == ([10, 10], Step.FRAY)


@settings(max_examples=25)
@given(st.integers(0, 10**6), st.integers(1, 10), st.integers(1, 10))
def test_every_battle_ends_with_an_army_broken(seed, heroes, foes):
    table = battle(heroes, foes, seed)
    # Each round is three steps, and costs two of the twenty tokens at least.
    for _ in range(31):
        events = table.gm(rounds.carry_on)
        if not table.game().under_way:
            break
    assert events[0].fates


def test_the_gm_is_told_when_a_fight_keeps_a_rounds_hours_from_passing():
    table = battle()
    step(table, 5, 2, 2, 2)
    table.gm(combat.start)
    assert rounds.ClockHeld(2) in table.gm(rounds.end)
    assert table.game().now == 0


def test_dumb_luck_leaves_the_wounds_of_a_critical_failure():
    table = battle()
    table.gm(house.switch, "Dumb Luck", True)
    table.dice(d8=[1, 5], d6=[1, 3, 3, 2], d4=[2])
    table.do("Ana", fray.enter, "fighting")
    events = table.answer("Ana", "reroll")
    assert [event.wounds for event in events if isinstance(event, fray.Bloodied)] == [3]

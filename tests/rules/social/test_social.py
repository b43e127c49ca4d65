import pytest

from rules.characters import roster
from rules.due import TraitRolled
from rules.healing import time
from rules.social import conflict, networking, reactions
from rules.social.conflict import Concluded, Conflict
from rules.social.networking import Approach
from rules.social.reactions import Reaction
from tests.rules.attacks.duel import Duel, sheet


def argue(table, *faces):
    table.dice(d8=faces, d6=[2])
    events = table.do("Ana", conflict.argue)
    return table.answer("Ana", "stand") if table.open("stand") else events


def mood(table):
    return reactions.attitude(table.game(), table["Foe"].id).reaction.name


def test_a_raise_a_failure_and_a_success_are_three_tokens():
    table = Duel()
    table.gm(conflict.start, "Foe")
    argue(table, 7, 3)
    argue(table, 5, 5)
    (end,) = (e for e in argue(table, 5, 4) if isinstance(e, Concluded))
    assert (end.conflict.won, end.conflict.verdict.name) == ([2, 0, 1], "LEAST")


@pytest.mark.parametrize(("trial", "verdicts"), [(False, "DLLLCCEE"), (True, "DDDLCCEE")])
def test_the_results_from_no_tokens_to_seven(trial, verdicts):
    talks = (Conflict("", "", "", trial=trial, won=[count]) for count in range(8))
    assert "".join(talk.verdict.name[0] for talk in talks) == verdicts


@pytest.mark.parametrize(("rival", "trait"), [(None, "spirit"), ("Foe", "persuasion")])
def test_who_resists_with_what(rival, trait):
    table = Duel()
    table.gm(conflict.start, "The baron" if rival else "Foe", rival)
    assert [e.situation.trait for e in argue(table, 7) if isinstance(e, TraitRolled)] == [trait]


def test_a_reroll_reopens_the_last_round():
    table = Duel()
    table.gm(conflict.start, "Foe")
    for _ in range(3):
        argue(table, 3)
    table.dice(d8=[7, 2])
    table.answer("Ana", "reroll")
    (end,) = (e for e in table.answer("Ana", "stand") if isinstance(e, Concluded))
    assert end.conflict.won == [0, 0, 2]


def test_the_reaction_table():
    table, found = Duel(), []
    for total in range(2, 13):
        table.dice(d6=[total // 2, total - total // 2])
        table.gm(reactions.react, "Foe")
        found.append(mood(table))
    middle = ["UNCOOPERATIVE"] * 2 + ["NEUTRAL"] * 3 + ["COOPERATIVE"] * 2
    assert found == ["HOSTILE", "UNFRIENDLY", *middle, "FRIENDLY", "HELPFUL"]


@pytest.mark.parametrize(
    ("resists", "faces", "expected"),
    [
        (False, [1], "UNFRIENDLY"),
        (False, [3], "NEUTRAL"),
        (False, [4], "COOPERATIVE"),
        (False, [8, 7], "FRIENDLY"),
        (True, [1], "UNFRIENDLY"),
        (True, [6, 6], "NEUTRAL"),
        (True, [7, 3], "FRIENDLY"),
    ],
)
def test_persuasion_moves_a_reaction_once(resists, faces, expected):
    table = Duel()
    table.gm(reactions.react, "Foe", Reaction.NEUTRAL, resists)
    table.dice(d8=faces, d6=[1])
    table.do("Ana", reactions.persuade, "Foe")
    if table.open("stand"):
        table.answer("Ana", "stand")
    assert mood(table) == expected
    assert table.refused("Ana", reactions.persuade, "Foe") == "MIND_MADE_UP"


def test_menacing_and_busting_heads_add_four():
    rolled = Duel(sheet(edges="Menacing")).do("Ana", networking.network, Approach.VIOLENCE)[0]
    assert rolled.result.total == 3 + 4


@pytest.mark.parametrize(
    ("approach", "levels"),
    [("charm", [0, 0]), ("money", [0, 0]), ("threats", [0, 1]), ("violence", [1, 2])],
)
def test_bruises_from_a_failure_and_a_critical_one(approach, levels):
    for face, expected in zip((2, 1), levels, strict=True):
        table = Duel()
        table.dice(d8=[face], d6=[1])
        table.do("Ana", networking.network, Approach(approach), modifier=-2)
        assert [t.cause for t in table["Ana"].status.tiredness] == ["bumps"] * expected


@pytest.mark.parametrize(
    ("approach", "face", "days"), [("charm", 1, 7), ("threats", 1, 1), ("violence", 5, 7)]
)
def test_contacts_who_were_offended_stay_cold(approach, face, days):
    table, ask = Duel(), (networking.network, Approach.CHARM)
    table.dice(d8=[face], d6=[1], d4=[face])
    table.do("Ana", networking.network, Approach(approach), contacts="The Café")
    table.gm(time.pass_time, f"{days * 24 - 1} hours")
    assert table.refused("Ana", *ask, contacts="the cafe") == "SHUNNED"
    table.dice()
    assert isinstance(table.do("Ana", *ask, contacts="Dockers")[0], TraitRolled)
    table.gm(time.pass_time, "1 hour")
    assert isinstance(table.do("Ana", *ask, contacts="the cafe")[0], TraitRolled)


def test_the_audience_resists_for_itself_once_the_rival_has_gone():
    table = Duel().npc("Wizard", sheet())
    table.gm(conflict.start, "Foe", "Wizard")
    table.gm(roster.remove, "Wizard")
    argue(table, 7)
    assert [roll[:2] for roll in table.rolls] == [("Foe", "spirit")]


def test_the_audience_resists_for_itself_once_its_advocate_has_fallen():
    table = Duel().npc("Baron", sheet())
    table.gm(conflict.start, "Baron", "Foe")
    table.gm(roster.rename, "Baron", "Duke")
    argue(table.afflict("Foe", "dead"), 5, 3)
    running = conflict.current(table.game())
    assert (running.opponent, running.rival, running.audience) == (table["Duke"].id, False, "Duke")

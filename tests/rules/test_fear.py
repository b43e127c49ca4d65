import pytest

from rules import decisions, fear
from rules.combat import rounds
from rules.fear import Calm, Fright, Frightened, Unafraid
from rules.healing import time, treatment
from rules.table import sessions
from tests.rules.attacks.duel import Duel, sheet


def scare(face=1, spirit=2, ana=None, duel=None, vigor=3, **options):
    """Ana's Spirit die and Wild Die both show `spirit`."""
    duel = duel or Duel(ana, sheet(healing="d8"))
    duel.dice(d8=[spirit, vigor], d6=[min(spirit, 2)], d20=[face])
    duel.gm(fear.frighten, "Ana", **options)
    return duel


def fright(duel):
    return [event.fright for event in duel.told(Frightened)]


def held(duel):
    ana = duel["Ana"]
    return {c.key for c in ana.status.conditions} | {f.key for f in ana.sheet.features}


@pytest.mark.parametrize(
    ("faces", "effects"),
    [
        ((1, 3), {"adrenaline"}),
        ((4, 6), {"distracted"}),
        ((7, 9), {"vulnerable"}),
        ((10, 12), {"shaken"}),
        ((13,), {"stunned", "distracted", "prone"}),
        ((14, 15), {"frightened"}),
        ((16, 17), {"shaken"}),
        ((18, 19), {"phobia-minor"}),
        ((20,), {"phobia-major"}),
    ],
)
def test_the_fear_table(faces, effects):
    assert [held(scare(face)) for face in faces] == [effects] * len(faces)


def test_a_success_rolls_no_table():
    assert held(scare(10, spirit=4)) == set()


def test_a_creatures_penalty_is_taken_from_the_check_and_added_to_the_table():
    duel = Duel().npc("Ghoul", sheet(abilities="Fear (-2)"), count=2)
    scare(8, spirit=5, duel=duel, of="ghouls")
    assert (duel.rolls, fright(duel)) == ([("Ana", "spirit", 3)], [Fright.SHAKEN])


def test_what_else_moves_the_table():
    assert fright(scare(8, spirit=1)) == [Fright.SHAKEN]
    assert fright(scare(11, ana=sheet(edges="Brave"), modifier=-1)) == [Fright.SHAKEN]
    assert fright(scare(10, ana=sheet(edges="Brave"), modifier=-1)) == [Fright.VULNERABLE]
    assert fright(scare(14, ana=sheet() + "; Hindrances: Hesitant")) == [Fright.PANICKED]


def test_nausea_rolls_the_table_only_on_a_critical_failure_and_without_its_plus_two():
    duel = scare(nausea=True)
    assert (held(duel), duel["Ana"].status.fatigue, fright(duel)) == ({"shaken"}, 1, [])
    assert fright(scare(8, spirit=1, nausea=True)) == [Fright.VULNERABLE]


def test_a_reroll_that_still_fails_keeps_the_tables_die_and_a_success_takes_it_all_back():
    duel = scare(18).click("reroll", d8=[3], d20=[1])
    assert (held(duel), duel.chance.dice[20]) == ({"phobia-minor"}, [1])
    assert held(duel.click("reroll", d8=[4])) == set()


def test_a_heart_attack():
    assert "stunned" in held(scare(20, modifier=-2, vigor=6))
    duel = scare(20, modifier=-2, vigor=5)
    assert [c.turns for c in duel["Ana"].status.find("dying")] == [6]
    duel.gm(time.pass_time, "1 min")
    assert "dead" in held(duel)


def test_healing_at_minus_four_saves_a_heart_and_then_treats_as_usual():
    duel = scare(20, modifier=-2)
    left = []
    for faces in ([7], [8, 1], [4]):
        duel.dice(d8=faces)
        duel.gm(treatment.heal, "Ana", "Foe")
        left.append(held(duel))
    assert left == [{"incapacitated", "dying"}, {"incapacitated"}, set()]


def test_adrenaline_is_a_jokers_bonus_for_one_turn():
    duel = scare(duel=Duel().start())
    duel.dice()
    assert duel.attack().bonus == 2
    assert held(duel.next()) == set()


def test_extras_roll_as_a_group_and_panic():
    duel = Duel(count=2)
    duel.gm(fear.frighten, "Foe")
    assert (len(duel.rolls), fright(duel)) == (1, [])
    assert duel.states("Foe 1") == duel.states("Foe 2") == {"shaken"}


def test_several_each_get_a_button_but_not_the_fearless():
    duel = Duel().npc("Golem", sheet(abilities="Fearless"))
    duel.gm(fear.frighten, "Ana, Foe, Golem")
    assert [event.why for event in duel.told(Unafraid)] == [Calm.FEARLESS]
    assert [roll.who for roll in duel.open("due")] == [duel["Ana"].id, duel["Foe"].id]


def test_the_jaded_do_not_roll_again_that_session():
    duel = scare(spirit=4, of="Spectres")
    assert scare(duel=duel, of="spectres").rolls == []
    duel.gm(sessions.start)
    assert len(scare(duel=duel, of="spectres").rolls) == 1


def test_a_phobia_does_not_name_a_hidden_monster():
    for hidden, detail in ((False, "Lurker"), (True, "")):
        duel = scare(18, duel=Duel().npc("Lurker", sheet(), hidden=hidden), of="Lurker")
        assert [feature.detail for feature in duel["Ana"].sheet.features] == [detail]


def test_a_reroll_that_still_fails_does_not_roll_the_heart_attack_again():
    duel = scare(20, modifier=-2)
    (check,) = (c for c in duel.open("reroll") if c.trait == "spirit")
    duel.dice(d8=[5, 7])
    duel.gm(decisions.answer, check.id, "")
    assert (held(duel), duel.chance.dice[8]) == ({"incapacitated", "dying"}, [7])


def test_a_heart_attacks_rounds_stand_when_its_vigor_is_rerolled():
    duel = scare(20, modifier=-2)
    (check,) = (c for c in duel.open("reroll") if c.trait == "vigor")
    duel.dice(d8=[5], d6=[2, 1, 1])
    duel.gm(decisions.answer, check.id, "")
    assert [c.turns for c in duel["Ana"].status.find("dying")] == [6]


def test_a_critical_failure_on_a_reroll_adds_two_to_the_same_die():
    assert held(scare(18).click("reroll", d8=[1], d6=[1], d20=[1])) == {"phobia-major"}


def test_harder_to_kill_can_cheat_a_heart_attack():
    duel = scare(20, modifier=-2, ana=sheet(edges="Harder to Kill"))
    duel.dice(d6=[4])
    duel.gm(time.pass_time, "1 min")
    assert held(duel) == {"incapacitated", "harder-to-kill"}


def test_an_extra_rolls_on_the_table_after_a_critical_failure_against_nausea():
    duel = Duel()
    duel.dice(d8=[1], d6=[1], d20=[8])
    duel.gm(fear.frighten, "Foe", nausea=True)
    assert fright(duel) == [Fright.VULNERABLE]


def rounds_left(duel):
    return [c.turns for c in duel["Ana"].status.find("dying")]


def test_the_end_of_the_fight_does_not_save_the_dying():
    duel = scare(20, modifier=-2, duel=Duel().start())
    assert not duel.open("countdown")
    duel.gm(rounds.end)
    for left in range(6, 0, -1):
        assert (rounds_left(duel), len(duel.open("countdown"))) == ([left], 1)
        duel.answer("gm", "countdown")
    assert "dead" in held(duel)
    assert (rounds_left(duel), duel.open("countdown")) == ([], [])


def test_the_next_fight_takes_up_the_count():
    duel = scare(20, modifier=-2)
    duel.answer("gm", "countdown")
    duel.start()
    assert (rounds_left(duel), duel.open("countdown")) == ([4], [])
    for _ in range(4):
        duel.gm(rounds.deal)
    assert "dead" not in held(duel)
    duel.gm(rounds.end)
    assert "dead" in held(duel)


def test_outside_a_fight_adrenaline_serves_one_roll():
    duel = scare(duel=Duel())
    duel.dice()
    assert [duel.attack().bonus, duel.attack().bonus] == [2, 0]


def test_a_phobia_joins_those_that_they_have():
    def phobias(duel):
        return [(f.key, f.detail) for f in duel["Ana"].sheet.features]

    duel = scare(20, ana=sheet() + "; Hindrances: Phobia (Minor, spiders)")
    assert phobias(duel) == [("phobia-minor", "spiders"), ("phobia-major", "")]
    assert phobias(scare(18, duel=duel))[2:] == [("phobia-minor", "")]
    assert phobias(scare(20, duel=duel, of="Spiders"))[::3] == [("phobia-major", "spiders")]


def test_the_frightened_hesitate_whatever_their_edges():
    duel = scare(14, ana=sheet(edges="Level Headed")).start("KS 2S 9H")
    assert duel.turn_of("Ana").card == "2S"


def test_dumb_luck_that_fails_again_keeps_the_critical_failures_two():
    duel = scare(12, spirit=1, duel=Duel().rule("Dumb Luck")).click("reroll", d8=[2], d6=[2])
    assert held(duel) == {"frightened"}

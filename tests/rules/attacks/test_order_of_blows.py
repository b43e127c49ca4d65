"""Counterattacks, First Strikes and ties: what waits for what."""

from rules import bennies, decisions
from rules.attacks.damage import DamageRolled
from rules.attacks.wounds import Forestalled
from rules.characters import roster
from rules.combat import hold
from rules.maneuvers import moves
from rules.maneuvers import tests as maneuvers
from tests.rules.attacks.duel import SWORD, Duel, sheet

BOTH = "Improved First Strike, Improved Counterattack"


def mobbed(edges, faces, **options):
    """A foe for each face attacks Ana, whose Parry is 6, with no Gang Up."""
    duel = Duel(sheet(SWORD, edges), count=len(faces), **options).start("9H KS")
    duel.dice(d8=faces)
    return duel.attack("Ana", by="Foe", gang_up=0)


def offers(duel, first):
    named = duel.game().characters
    return [named[o.foe].name for o in duel.open("free-attack") if o.first is first]


def owned(duel, kind, name):
    return [each for each in duel.open(kind) if each.who == duel[name].id]


def test_each_edge_is_offered_three_times_and_first_strike_on_those_who_hit():
    duel = mobbed(BOTH, [2, 2, 2, 2, 7, 7])
    assert offers(duel, first=True) == ["Foe 1", "Foe 5", "Foe 6"]
    assert offers(duel, first=False) == ["Foe 1", "Foe 2", "Foe 3"]


def test_a_counterattack_closes_the_reroll_of_that_miss_alone():
    duel = mobbed("Counterattack", [2, 2]).click("free-attack")
    assert owned(duel, "reroll", "Foe 1") and not owned(duel, "reroll", "Foe 2")


def test_a_miss_rerolled_into_a_hit_cannot_be_countered():
    duel = mobbed("Counterattack", [2, 2]).click("reroll", d8=[7])
    assert offers(duel, first=False) == ["Foe 1"]


def test_the_fallen_reroll_no_attack():
    duel = mobbed("", [2, 2]).hurt("Foe 2", 10)
    assert owned(duel, "reroll", "Foe 1") and not owned(duel, "reroll", "Foe 2")


def test_a_free_attack_that_misses_can_be_countered_but_not_struck_first():
    duel = Duel(sheet(SWORD, BOTH)).start()
    duel.do("Ana", moves.withdraw, "Foe")
    assert (offers(duel, first=False), offers(duel, first=True)) == (["Foe"], [])


def test_a_foes_damage_waits_for_the_first_strike_and_its_soak():
    duel = mobbed("First Strike", [7], wild_card=True).click("free-attack", d8=[7])
    (theirs,) = owned(duel, "hits", "Foe")
    assert duel.refused("gm", decisions.answer, theirs.id, "") == "STRUCK_FIRST"
    duel.click("hits", d8=[5, 5])
    assert duel.refused("gm", decisions.answer, theirs.id, "") == "STRUCK_FIRST"
    duel.click("wounding", "soak", d8=[7]).gm(decisions.answer, theirs.id, "")
    assert duel.told(DamageRolled)[0].who.name == "Ana"


def test_a_first_strike_after_the_damage_stops_nothing():
    duel = mobbed("First Strike", [7]).click("hits", d8=[1, 2])
    duel.click("free-attack", d8=[7]).click("hits", d8=[7, 7])
    assert duel["Foe"].incapacitated and not duel.told(Forestalled)


def tied():
    """Ana interrupts, and both roll 5."""
    duel = Duel().broke().start()
    duel.do("Ana", hold.hold)
    duel.dice(d8=[5, 5])
    duel.do("Ana", hold.act, interrupt=True)
    duel.dice(d8=[7])
    return duel.attack()


def test_after_a_tie_both_blows_land_even_if_the_first_kills():
    duel = tied()
    (hers,) = duel.open("hits")
    assert duel.refused("Ana", decisions.answer, hers.id, "") == "SAME_INSTANT"
    duel.next().dice(d8=[7])
    duel.attack("Ana", by="Foe").dice(d8=[7, 7])
    duel.do("Ana", decisions.answer, hers.id, "")
    duel.click("hits", d8=[5, 5])
    assert duel["Foe"].incapacitated and duel["Ana"].status.wounds == 1


def test_after_a_tie_damage_does_not_wait_for_a_foe_who_lets_the_turn_pass():
    assert tied().next(2).click("hits", d8=[7, 7])["Foe"].incapacitated


def test_hiding_a_target_hands_what_was_aimed_at_them_to_the_gm():
    duel = Duel(wild_card=True).start()
    duel.gm(bennies.give, "Ana", 1)
    duel.dice(d8=[2, 7, 7])
    duel.attack().attack().do("Ana", maneuvers.test, "Foe", "taunt")
    duel.gm(roster.set_hidden, "Foe", True)
    assert {type(each).kind for each in duel.open()} == {"hits", "reroll", "stand"}
    assert not any(decisions.may_answer(duel.game("Ana"), each) for each in duel.open())
    assert duel.click("hits").last.private

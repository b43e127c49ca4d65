"""What follows a hit, and what answers one."""

import pytest

from rules.attacks.damage import DamageRolled
from rules.attacks.intent import Aim, Way
from rules.attacks.riders import poison_of
from rules.attacks.wounds import SOAK
from rules.characters import bringing, dice, numbers
from rules.combat import hold, rounds
from rules.conditions import actions
from rules.gear import carrying
from rules.maneuvers import moves
from tests.rules.attacks.duel import PISTOL, SWORD, Duel, sheet

STUNNED = {"stunned", "distracted", "vulnerable", "prone"}


def bitten(abilities, faces, ana=None, **options):
    """`faces` are the bite's two d8s, and then her Vigor's."""
    duel = Duel(ana, sheet(abilities=f"Bite: Str+d8; Claws: Str+d8; {abilities}")).broke()
    duel.dice(d8=[7])
    return duel.attack("Ana", by="Foe", **{"weapon": "Bite"} | options).click("hits", d8=faces)


@pytest.mark.parametrize(
    ("ability", "faces", "states"),
    [
        ("Stun", [1, 1, 3], STUNNED),
        ("Stun", [1, 1, 4], set()),
        ("Paralysis", [3, 3, 3], STUNNED | {"shaken"}),
        ("Paralysis", [1, 1, 3], set()),
        ("Poison (-2)", [3, 3, 5], {"shaken", "distracted"}),
        ("Poison (-2)", [3, 3, 6], {"shaken"}),
        ("Poison: Paralyzing.", [3, 3, 3], STUNNED | {"shaken"}),
        ("Poison: Knockout.", [3, 3, 3], {"shaken", "distracted", "incapacitated"}),
        ("Poison: In its claws.", [3, 3, 3], {"shaken"}),
    ],
)
def test_a_creatures_touch(ability, faces, states):
    assert bitten(ability, faces).states("Ana") == states


def test_mild_poison_tires_and_infection_takes_hold():
    ana = bitten("Poison; Infection", [3, 3])["Ana"]
    assert (ana.status.fatigue, ana.status.has("infected")) == (1, True)


def test_lethal_poison_wounds_and_then_kills_in_2d6_rounds():
    duel = bitten("Poison: Lethal.", [3, 3]).start()
    assert (duel["Ana"].status.wounds, "dead" in duel.next(10).states("Ana")) == (1, False)
    assert "dead" in duel.next(2).states("Ana")


@pytest.mark.parametrize("ability", ["Construct", "Elemental", "Undead", "Immunity (Poison)"])
def test_poison_passes_some_by_but_the_bite_does_not(ability):
    duel = bitten("Poison", [4, 4], sheet(abilities=ability))
    assert (duel.states("Ana"), duel.rolls) == ({"shaken"}, [])


def test_a_full_soak_keeps_the_poison_out():
    duel = Duel(foe=sheet(abilities="Bite: Str+d8; Poison"))
    duel.dice(d8=[7])
    duel.attack("Ana", by="Foe").click("hits", d8=[5, 5]).click("wounding", SOAK, d8=[4])
    assert (len(duel.rolls), duel.states("Ana")) == (1, set())


def test_the_invulnerable_can_be_stunned():
    assert bitten("Stun", [1, 1], sheet(abilities="Invulnerability")).states("Ana") == STUNNED


@pytest.mark.parametrize(
    ("edges", "called", "face", "out"),
    [
        ("", None, 4, False),
        ("", None, 3, True),
        ("", Aim.HEAD, 5, True),
        ("Iron Jaw", None, 2, False),
    ],
)
def test_a_knockout_blow(edges, called, face, out):
    duel = Duel(sheet(), sheet(edges=edges, vigor="d8", abilities="Size 2"))
    duel.dice(d8=[3 if called is None else 7])
    duel.attack(drop=True, called=called).click("hits", d8=[4 if called is None else 1, face])
    assert duel["Foe"].incapacitated is out


@pytest.mark.parametrize(
    ("options", "faces", "drops"),
    [
        ({"called": Aim.HAND}, [3, 3, 7], True),
        ({"called": Aim.HAND}, [3, 3, 8, 1], False),
        ({"called": Aim.HAND}, [2, 3], False),
        ({"called": Aim.ARM, "ways": [Way.DISARM]}, [3, 3, 5], True),
        ({"called": Aim.ARM, "ways": [Way.DISARM]}, [3, 3, 6], False),
        # Damage to a thing does not Ace, so this is 9.
        ({"called": Aim.WEAPON}, [8, 1, 8, 1], False),
        ({"called": Aim.WEAPON}, [8, 1, 7], True),
    ],
)
def test_disarming(options, faces, drops):
    duel = Duel()
    duel.dice(d8=[8, 2 if options["called"] is not Aim.ARM else 1])
    duel.attack(**options).click("hits", d8=faces)
    assert duel["Foe"].sheet.gear[0].ready is not drops


def test_the_disarmed_are_unarmed_until_they_pick_it_up():
    duel = Duel().broke().hit("Ana", by="Foe", face=10, called=Aim.HAND)
    duel.gm(actions.remove, "shaken", "Ana")
    assert duel.cannot_attack(weapon="Sword") == "DROPPED"
    assert (duel.hit().damage, duel.attack("Ana", by="Foe").bonus) == (([8], 0), 2)
    duel.do("Ana", carrying.set_ready, "Sword", None, True)
    assert duel.hit().damage == ([8, 8], 0)


def test_a_rage_tires_through_turns_that_are_skipped():
    duel = Duel().start("9H KS").afflict("Ana", "berserk")
    for _ in range(10):
        duel.cards("9H KS")
        duel.gm(rounds.deal)
    assert duel["Ana"].status.fatigue == 2


def test_berserk():
    duel = Duel(sheet(SWORD, "Berserk")).broke().start().hurt("Ana", 10)
    duel.gm(actions.remove, "shaken", "Ana")
    assert (str(dice.die(duel["Ana"], "strength")), numbers.toughness(duel["Ana"])) == ("d10", 8)
    # A Wild Attack, and no penalty for the one Wound.
    assert duel.attack().bonus == 2
    assert [duel.next(turns)["Ana"].status.fatigue for turns in (10, 1, 11)] == [0, 1, 2]
    assert "berserk" not in duel.states("Ana")


@pytest.mark.parametrize(
    ("runs", "faces", "fall"), [(False, [3], None), (True, [3], [4, 4]), (True, [1], [6, 6])]
)
def test_a_rider_who_is_shaken_may_fall_and_be_hurt(runs, faces, fall):
    duel = Duel(sheet(riding="d8")).broke().afflict("Ana", "mounted").start()
    if runs:
        duel.do("Ana", moves.run)
    duel.dice(d8=faces, d6=[1, 1, 1], d4=[1, 1])
    duel.hurt("Ana", 6)
    assert duel.states("Ana") == {"shaken", "prone"}
    _blow, *falls = (event.result.roll.expression for event in duel.told(DamageRolled))
    assert [[die.sides] * die.count for die in falls] == [fall] * runs


@pytest.mark.parametrize(
    ("own", "theirs", "expected"),
    [("Spear", SWORD, [5, 3]), ("Spear", "Pike (Str+d8, Reach 2)", [7, 5]), (SWORD, SWORD, [7, 3])],
)
def test_the_longer_reach_helps_a_weapon_set_against_a_rider(own, theirs, expected):
    duel = Duel(sheet(own), sheet(theirs)).broke().afflict("Foe", "mounted").start()
    duel.do("Ana", hold.hold)
    duel.dice(d8=[3 if expected[0] == 5 else 7])
    duel.do("Ana", hold.act, interrupt=True)
    assert [total for _who, _trait, total in duel.rolls] == expected


@pytest.mark.parametrize(("faces", "left"), [([4], 3), ([7], 3), ([8, 3], 2)])
def test_fast_regeneration_works_even_on_the_fallen(faces, left):
    duel = Duel(foe=sheet(abilities="Fast Regeneration"), wild_card=True).start()
    duel.gm(actions.set_wounds, 4, "Foe")
    duel.dice(d8=faces)
    duel.next()
    assert (duel["Foe"].status.wounds, duel["Foe"].incapacitated) == (left, faces == [4])


@pytest.mark.parametrize(
    ("edge", "face", "times"),
    [
        ("Counterattack", 2, 1),
        ("Counterattack", 7, 0),
        ("Improved Counterattack", 2, 3),
        ("First Strike", 7, 1),
        ("Improved First Strike", 7, 3),
    ],
)
def test_free_attacks_a_round(edge, face, times):
    duel, made = Duel(sheet(SWORD, f"{edge}, Frenzy")).start(), []
    for _ in range(4):
        duel.dice(d8=[face])
        if duel.attack("Ana", by="Foe").open("free-attack"):
            made += duel.click("free-attack").landings
    assert [landing.target.name for landing in made] == ["Foe"] * times


def test_the_shaken_do_not_counterattack_and_nobody_answers_a_shot():
    duel = Duel(sheet(SWORD, "Counterattack"), sheet(f"{SWORD}, {PISTOL}"))
    assert duel.attack("Ana", by="Foe", weapon="Pistol").open("free-attack") == []
    assert duel.afflict("Ana", "shaken").attack("Ana", by="Foe").open("free-attack") == []


def test_chi_rerolls_even_a_critical_failure_once_a_fight():
    duel = Duel(sheet(SWORD, "Chi")).start()
    duel.dice(d8=[1], d6=[1])
    duel.attack().click("chi", d8=[7])
    assert (len(duel.open("hits")), duel.bennies("Ana")) == (1, [3])
    assert duel.attack().open("chi") == []
    assert duel.cannot_attack(weapon="Unarmed", ways=[Way.CHI]) == "LIMITED"


def test_chi_makes_a_foe_roll_a_hit_again():
    duel = Duel(sheet(SWORD, "Chi")).start()
    duel.dice(d8=[7])
    assert duel.attack("Ana", by="Foe").click("chi").open("hits") == []


def led(edges, wild_card=False):
    duel = Duel(sheet(SWORD, edges))
    duel.do("Ana", bringing.add_allies, "Guard", sheet(SWORD), wild_card=wild_card)
    return duel.start("KS 9H 5C" if wild_card else "KS 9H")


@pytest.mark.parametrize(
    ("edges", "wild_card", "plus"),
    [("Fervor", False, 1), ("Fervor", True, 0), ("Fervor, Natural Leader", True, 1)],
)
def test_fervor(edges, wild_card, plus):
    assert led(edges, wild_card).hit(by="Guard").damage == ([8, 8], plus)


def test_hold_the_line():
    duel = led("Hold the Line!")
    assert duel.hurt("Guard", 6).states("Guard") == set()
    assert duel.hurt("Guard", 7).states("Guard") == {"shaken"}


@pytest.mark.parametrize(
    ("gear", "vigor"),
    [
        ("Stun gun (Range 1/2/4, Vigor roll at –2 or be Stunned)", 3),
        ("Stun grenade (Range 5/10/20, LBT, Vigor at -2 with a raise or be Stunned)", 5),
    ],
)
def test_the_vigor_roll_takes_the_weapons_penalty(gear, vigor):
    duel = Duel(sheet(gear))
    duel.dice(d8=[5, 5, 5])
    assert duel.attack().rolls[-1] == ("Foe", "vigor", vigor)


@pytest.mark.parametrize(
    ("description", "kind"),
    [
        ("Mild The venom is painful, and lethal to mice.", "MILD"),
        ("It causes mild swelling at first, and is lethal in minutes.", "LETHAL"),
        ("A non-lethal venom.", "MILD"),
        ("It isn't lethal, but causes paralysis.", "PARALYZING"),
        ("Pas mortel, mais assommant.", "KNOCKOUT"),
        ("Lethal, and not mild at all.", "LETHAL"),
    ],
)
def test_a_poison_is_of_the_first_kind_that_is_not_denied(description, kind):
    assert poison_of(description).name == f"{kind}_POISON"

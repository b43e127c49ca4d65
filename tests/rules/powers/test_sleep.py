"""What somebody who has been put to sleep can no longer do."""

from rules.attacks.intent import Range
from rules.characters import numbers
from rules.combat import hold
from rules.conditions import harm
from rules.maneuvers import moves
from tests.rules.attacks.duel import PISTOL, sheet
from tests.rules.powers.circle import Circle


def circle(edges=""):
    table = Circle(foe=sheet(edges=edges), wild_card=True).npc("Gunman", sheet(PISTOL))
    return table.broke().start("2H 3H KS 4H")


def lull(table):
    table.cast("Slumber", "Foe", dice={"d8": [2], "d6": [2]})
    assert "asleep" in table.has("Foe")
    return table


def test_they_let_go():
    table = circle()
    bo, foe = table["Bo"].id, table["Foe"].id
    table.gm(lambda game: harm.inflict(game, game.characters[bo], "bound", harm.GRIP, by=foe))
    assert lull(table).states("Bo") == set()


def test_they_stop_defending():
    table = circle()
    table.gm(moves.defend, "Foe")
    assert [numbers.parry(table["Foe"]), numbers.parry(lull(table)["Foe"])] == [10, 6]


def test_they_lose_their_hold():
    table = circle()
    table.gm(hold.hold, "Foe")
    assert lull(table).refused("gm", hold.act, "Foe") == "NOT_HOLDING"


def test_they_do_not_dodge():
    def shot(table):
        return table.attack("Foe", "Gunman", range=Range.SHORT).bonus

    edges = "Dodge, Combat Acrobat"
    assert [shot(circle(edges)), shot(lull(circle(edges)))] == [-3, 0]

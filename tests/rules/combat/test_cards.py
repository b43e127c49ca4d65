import pytest

from rules import spending
from rules.bennies import CrowdPaid, Use
from rules.cards import CARDS
from rules.characters import features, roster
from rules.combat import drawing, joining, rounds
from rules.conditions import actions
from tests.table import Table


def deal(table, cards, **options):
    table.cards(cards)
    events = table.gm(rounds.deal) if table.fight else table.gm(rounds.start, **options)
    assert table.chance.cards == []
    return events


def gone(table):
    return set(drawing.deck(table.game()).gone)


def test_ranks_then_suits():
    table = Table.seated(*"ABCDEFG")
    deal(table, "9C 9D 10C 9S AC 9H BJ")
    assert table.order == list("GECDFBA")


@pytest.mark.parametrize(
    ("edges", "drawn", "kept"),
    [
        (["Quick"], "5S 2C 6C", "6C"),
        (["Quick"], "6C", "6C"),
        (["Level Headed"], "3H KS", "KS"),
        (["Level Headed", "Improved Level Headed"], "3H QS 9D", "QS"),
        (["Level Headed", "Quick"], "KS 3H", "KS"),
        (["Level Headed", "Quick"], "4S 3H 5D 8C", "8C"),
        (["Hesitant"], "KS 3H", "3H"),
        (["Hesitant"], "9S 9C", "9C"),
        (["Hesitant"], "3H BJ", "BJ"),
    ],
)
def test_card_edges(table, edges, drawn, kept):
    for edge in edges:
        table.do("Ana", features.add, edge, None)
    deal(table, f"{drawn} 7D")
    assert (table.turn_of("Ana").card, table.turn_of("Bo").card) == (kept, "7D")
    assert bool(table.open("swap")) == ("Hesitant" not in edges and " " in drawn)


def test_hesitant_does_not_go_with_the_card_edges(table):
    table.do("Ana", features.add, "Quick", None)
    assert table.refused("Ana", features.add, "Hesitant", None) == "CLASH"


def test_the_incapacitated_draw_one_plain_card_and_fallen_extras_none(table):
    table.do("Ana", features.add, "Quick", None)
    table.gm(roster.add_npcs, "Thug")
    table.gm(actions.set_wounds, 4, "Ana, Thug")
    deal(table, "2C 7D")
    assert table.order == ["Bo", "Ana"]


def test_a_swap_changes_who_goes_first(table):
    table.do("Ana", features.add, "Level Headed", None)
    deal(table, "KS 3H 7D")
    table.answer("Ana", "swap", "3H")
    assert (table.order, table.turn) == (["Bo", "Ana"], "Bo")
    table.gm(rounds.next_turn)
    assert (table.turn, table.open("swap")) == ("Ana", [])


def test_the_deck_carries_over_and_is_shuffled_after_a_round_with_a_joker(table):
    deal(table, "2C 3C")
    table.gm(rounds.end)
    deal(table, "4C RJ")
    assert gone(table) == {"2C", "3C", "4C", "RJ"}
    deal(table, "2C 5C")
    assert gone(table) == {"2C", "5C"}


def test_even_a_joker_that_nobody_kept_shuffles_and_pays_once(table):
    table.do("Ana", features.add, "Level Headed", None)
    deal(table, "RJ 3H 7D")
    for card in ("3H", "RJ", "3H"):
        table.answer("Ana", "swap", card)
    assert table.bennies("Ana", "Bo", "GM") == [4, 4, 2]
    deal(table, "2C 3C 4C")
    assert gone(table) == {"2C", "3C", "4C"}


def test_each_joker_pays_its_own_side(table):
    table.gm(roster.add_npcs, "Vex", wild_card=True)
    table.gm(roster.add_npcs, "Thug", 2)
    deal(table, "2C 3C 4C BJ")
    assert table.bennies("Ana", "Bo", "Vex", "Thug 1", "GM") == [3, 3, 3, 0, 3]
    deal(table, "RJ BJ 4C 5C")
    assert table.bennies("Ana", "Bo", "Vex", "GM") == [5, 5, 3, 3]


def test_running_out_in_mid_deal_leaves_out_the_cards_in_hand(table):
    table.cards(" ".join(CARDS[2:52]))
    table.gm(drawing.draw_plain, 50, False)
    for name in "XYZ":
        table.gm(roster.add_npcs, name)
    deal(table, "2C 2D RJ BJ AS")
    assert gone(table) == {"2C", "2D", "RJ", "BJ", "AS"}


def test_more_combatants_than_cards(table):
    table.gm(roster.add_npcs, "Duelist", 58, wild_card=True)
    table.gm(features.add, "Quick", "Duelist")
    table.gm(rounds.start)
    assert sum(turn.card is not None for turn in table.fight.turns) == 60


def test_a_benny_buys_one_plain_card_until_the_countdown_begins(table):
    table.do("Bo", features.add, "Quick", None)
    deal(table, "KS 7D")
    for card, kept, turn in (("2C", "7D", "Ana"), ("AS", "AS", "Bo")):
        table.cards(card)
        table.do("Bo", spending.spend, Use.CARD, None)
        assert (table.turn_of("Bo").card, table.turn) == (kept, turn)
    assert table.bennies("Bo") == [1]
    table.do("Bo", rounds.next_turn)
    assert table.refused("Ana", spending.spend, Use.CARD, None) == "TOO_LATE_FOR_A_CARD"


def test_losing_first_place_gives_back_what_the_turns_start_took(table):
    table.gm(actions.add, "defending", "Ana")
    deal(table, "KS 7D")
    assert table.states("Ana") == set()
    table.cards("AS")
    table.do("Bo", spending.spend, Use.CARD, None)
    assert table.states("Ana") == {"defending"}
    table.do("Bo", rounds.next_turn)
    assert table.states("Ana") == set()


def test_allies_share_their_heros_card_until_a_tactician_gives_them_one(table):
    table.do("Bo", roster.add_allies, "Guard", 2)
    table.do("Ana", features.add, "Master Tactician", None)
    deal(table, "9S 7D AS 2C")
    assert (table.order, table.turn_of("Guard 2").card) == (["Ana", "Bo"], "7D")
    table.do("Ana", lambda game: table.open("spare")[0].answer(game, table["Guard 1"].id))
    assert (table.order, table.turn) == (["Guard", "Ana", "Bo"], "Guard")


def test_one_card_a_side_takes_an_edge_once(table):
    table.gm(features.add, "Level Headed", "Ana, Bo")
    table.gm(roster.add_npcs, "Vex", wild_card=True)
    table.gm(roster.add_npcs, "Thug", 2)
    deal(table, "3C KS 9D", one_card_a_side=True)
    assert table.order == ["heroes", "foes"]
    table.do("Bo", rounds.next_turn)
    assert table.turn == "Ana"
    table.do("Ana", rounds.next_turn)
    assert table.turn == "foes"


def test_a_latecomer_whose_card_has_passed_goes_next(table):
    deal(table, "9S 7D")
    table.cards("AS")
    table.gm(roster.add_npcs, "Thug", 2)
    assert table.turn == "Ana"
    table.gm(rounds.next_turn)
    assert table.turn == "Thug"
    table.gm(roster.add_npcs, "Thug")
    assert table.turn_of("Thug 3").card == "AS"


def test_leaving_passes_the_turn_and_coming_back_buys_no_card(table):
    deal(table, "9S 7D")
    table.do("Ana", joining.leave, None)
    assert (table.order, table.turn) == (["Bo"], "Bo")
    table.do("Ana", joining.join, None)
    assert (table.turn_of("Ana").card, gone(table)) == ("9S", {"9S", "7D"})
    table.gm(roster.remove, "Bo")
    assert (table.fight.round, table.turn) == (2, "Ana")


def test_skipping_to_the_next_round_still_counts_the_turns(table):
    deal(table, "9S 7D")
    table.gm(actions.add, "distracted", "Bo")
    deal(table, "8S 6D")
    assert table.states("Bo") == set()


def test_a_jokers_bennies_for_a_crowd_are_told_as_a_count_without_the_hidden(table):
    table.gm(roster.add_npcs, "Duelist", 21, wild_card=True)
    table.gm(roster.add_npcs, "Spy", wild_card=True, hidden=True)
    events = deal(table, " ".join(["2C", "3C", "RJ", *CARDS[20:41]]))
    assert [len(event.who) for event in events if isinstance(event, CrowdPaid)] == [21]
    assert table.bennies("Duelist 1", "Duelist 21", "Spy", "Ana") == [3, 3, 3, 3]

"""What a hero keeps through a change of sheet, table or player."""

import pytest

from rules.advances import languages, ledger
from rules.characters import bringing, copying, editing, roster
from rules.characters.sheet import Advance, Gain, Sheet
from rules.combat import rounds
from rules.creation import heroes
from rules.gear import carrying
from rules.importing import export, files
from rules.table import links, sessions
from rules.table.model import Place
from rules.traits import TraitDie
from rules.wealth import Wealth
from tests.table import user_id


def test_two_items_of_one_name_are_kept_apart(table):
    for text in ("Potion (heals)", "Potion (poison)", "Potion", "Potion (poison)"):
        table.do("Ana", carrying.add, text)
    table.do("Ana", carrying.remove, "poison")
    assert [(i.notes, i.count) for i in table["Ana"].sheet.gear] == [("heals", 2), ("poison", 1)]


def test_only_languages_that_were_named_go_with_linguist(table):
    known = "Language (Common) d8, Language (Latin) d6, Language (Orc) d4"
    table.gm(editing.edit, f"Smarts d6; Skills: {known}; Edges: Linguist", "Ana")
    table.do("Ana", languages.learn, "Orc, Greek")

    def forget(game):
        with languages.in_step(game, who := game.characters[table["Ana"].id]):
            who.sheet.features.clear()

    table.gm(forget)
    spoken = {k: d.sides for k, d in table["Ana"].sheet.traits.items() if "language" in k}
    assert spoken == {"language (common)": 8, "language (latin)": 6, "language (orc)": 4}


def test_a_die_that_was_lowered_by_hand_is_not_lowered_again():
    advance = Advance(Gain.SKILLS, raised={"fighting": TraitDie(10)})
    sheet = Sheet(traits={"fighting": TraitDie(8)}, advances=1, history=[advance])
    ledger.rewind(sheet)
    assert sheet.traits["fighting"] == TraitDie(8)


def test_a_ready_hero_keeps_what_the_name_alone_had_earned(table):
    table.do("cy", roster.join)
    table.gm(carrying.add, "Moonblade (Str+d10)", "cy")
    table.gm(editing.edit, "Notes: Owes the Duke", "cy")
    table.do("cy", heroes.take_ready, "rogue", "Pim")
    sheet = table["Pim"].sheet
    assert "Moonblade" in [item.name for item in sheet.gear] and "Owes the Duke" in sheet.notes


def test_a_former_player_cannot_undo_what_they_did(table):
    table.do("Ana", carrying.add, "Rope")
    table.gm(roster.assign, "Ana", user_id("cy"))
    assert table.refused("Ana", table.undo) == "NOT_YOURS"


def test_a_copy_takes_wealth_and_brings_the_gm_a_benny(table):
    table.place = Place(2)
    table.gm(sessions.start)
    table.place = Place(1)
    id = table["Ana"].id
    table.gm(lambda game: game.table.put(f"wealth/{id}", Wealth(3)))
    table.do("Ana", copying.copy, Place(2))
    table.place = Place(2)
    game = table.game()
    assert (game.table.get(f"wealth/{table['Ana'].id}", Wealth), game.pool.bennies) == (
        Wealth(3),
        1,
    )


def test_an_exported_ally_comes_back_as_one(table):
    file = export.write("Guard", False, Sheet(), ally=export.Service())
    table.do("Ana", bringing.import_hero, files.read_file(file))
    assert (table["Guard"].profile.leader, table["Guard"].wild_card) == (table["Ana"].id, False)


@pytest.mark.parametrize("from_the_thread", [True, False])
def test_a_fight_in_a_thread_keeps_its_table(table, from_the_thread):
    table.gm(links.link_channel, Place(3))
    table.place = Place(2)
    table.gm(sessions.start)
    table.place = Place(9, 1)
    table.gm(rounds.start)
    if from_the_thread:
        assert table.refused("gm", links.link_channel, Place(2)) == "MID_FIGHT"
    else:
        table.place = Place(1)
        assert table.refused("gm", links.unlink_channel) == "MID_FIGHT"

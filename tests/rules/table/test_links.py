import re
from pathlib import Path

import pytest
from msgspec.structs import replace

from rules import bennies, waiting, wealth
from rules.ancestries.stock import DESIGN
from rules.catalogue.effects import Hook, Knack
from rules.catalogue.entry import Kind
from rules.catalogue.house import OwnEntry
from rules.characters import roster
from rules.conditions import actions
from rules.healing import time
from rules.powers import grimoire
from rules.powers.catalogue import POWERS
from rules.refusal import Refusal
from rules.table import counters, links
from rules.table.model import Clock, Place, Scenes
from rules.vehicles import garage
from rules.vehicles.model import Design
from tests.table import user_id


def names(table, place):
    table.place = place
    return [character.name for character in table.game().characters.values()]


def test_linking_two_tables_keeps_every_character_whole(table):
    table.place = Place(2)
    table.do("cy", roster.create_hero, "Cy")
    table.gm(actions.set_wounds, 2, "Cy")
    table.gm(counters.add, "Heat", 3)
    table.gm(links.link_channel, Place(1))
    assert names(table, Place(1)) == names(table, Place(2)) == ["Ana", "Bo", "Cy"]
    assert (table["Cy"].status.wounds, counters.values(table.game())) == (2, {"Heat": 3})
    table.gm(table.undo)
    assert (names(table, Place(1)), names(table, Place(2))) == (["Ana", "Bo"], ["Cy"])


def test_two_of_one_name_stop_a_link(table):
    table.place = Place(2)
    table.do("cy", roster.create_hero, "ana")
    assert table.refused("gm", links.link_channel, Place(1)) == "NAME_CLASH"


def test_only_its_gm_links_to_a_table(table):
    table.place = Place(2)
    assert table.refused("Ana", links.link_channel, Place(1)) == "NOT_GM_THERE"


def test_a_thread_shares_heroes_but_not_npcs_until_unlinked(table):
    table.gm(roster.add_npcs, "Thug")
    assert names(table, Place(5, parent=1)) == ["Ana", "Bo"]
    table.gm(links.unlink_channel)
    assert names(table, Place(5, parent=1)) == []
    assert table.refused("Ana", roster.add_npcs, "Spy") == "GM_ONLY"
    table.place = Place(1)
    assert table.refused("gm", links.unlink_channel) == "ONLY_CHANNEL"


def test_a_scene_stays_with_its_gm_when_the_table_stops_serving_the_server(table):
    table.gm(links.link_server)
    table.place = Place(2)
    table.gm(roster.add_npcs, "Spy", hidden=True)
    table.gm(links.unlink_server)
    assert table.refused("Ana", roster.set_hidden, "Spy", False) == "GM_ONLY"
    assert names(table, Place(3)) == []


def test_manage_server_replaces_a_gm_but_is_not_one(table):
    assert table.refused("admin", bennies.give, "Ana", 1) == "GM_ONLY"
    assert table.refused("Ana", links.change_gms, user_id("Ana"), None, None, False) == "GM_ONLY"
    table.do("admin", links.change_gms, user_id("Ana"), None, None, True)
    assert table.game().seats.users == [user_id("Ana")]
    assert table.refused("Ana", links.change_gms, None, user_id("Ana"), None, False) == "LAST_GM"


def test_a_slip_in_a_counters_name_starts_no_second_one(table):
    table.gm(counters.add, "Influence", 2)
    table.do("Ana", counters.add, "INFLUENCE", -3)
    assert table.refused("gm", counters.add, "Influnce", 1) == "UNKNOWN"
    assert counters.values(table.game()) == {"Influence": -1}


def test_every_shelf_is_moved_by_a_link():
    sources = (path.read_text("utf-8") for path in Path(links.__file__).parents[1].rglob("*.py"))
    sources = (text.replace("shelf(PARKED)", f'shelf("{links.PARKED}")') for text in sources)
    used = {kind for text in sources for kind in re.findall(r'\.shelf\("(\w+)"\)', text)}
    assert used == set(links.SHELVES)


def own_things(game, cost):
    garage.shelve(game, [Design("Buggy", toughness=cost)], [])
    grimoire.own(game)["zap"] = replace(POWERS["bolt"], name="Zap", cost=cost)
    game.house.homebrew.entries["odd"] = OwnEntry("Odd", Kind.EDGE, [Knack(cost, Hook.HARDY)])
    game.table.put(DESIGN + "gnome", f'{{"name":"Gnome {cost}"}}')
    game.note_scene()


def test_a_link_keeps_models_own_rules_and_scenes(table):
    table.place = Place(2)
    table.do("cy", roster.create_hero, "Cy")
    table.gm(own_things, 7)
    table.gm(links.link_channel, Place(1))
    game = table.game()
    assert garage.require(game, "Buggy").toughness == grimoire.own(game)["zap"].cost == 7
    assert game.house.entry("odd").name == "Odd"
    assert game.table.find(DESIGN) == [DESIGN + "gnome"]
    assert 2 in game.table.open("scenes", Scenes).channels


def test_own_rules_that_differ_stop_a_link(table):
    table.gm(own_things, 5)
    table.place = Place(2)
    table.do("cy", roster.create_hero, "Cy")
    table.gm(own_things, 7)
    with pytest.raises(Refusal) as refusal:
        table.gm(links.link_channel, Place(1))
    assert refusal.value.facts["names"] == ["Odd", "Zap", "gnome"]


def test_the_clock_goes_with_the_only_characters(table):
    table.gm(time.pass_time, "2 hours")
    table.place = Place(2)
    table.gm(counters.add, "Heat", 3)
    table.place = Place(1)
    table.gm(links.link_channel, Place(2))
    assert table.game().now == 120


def test_heroes_and_npcs_keep_what_their_timers_had_left(table):
    table.place = Place(2)
    table.do("cy", roster.create_hero, "Cy")
    table.gm(time.pass_time, "2 hours")
    table.gm(roster.add_npcs, "Vex")
    table.gm(actions.set_wounds, 1, "Cy")
    table.gm(actions.set_fatigue, 1, "Vex")
    table.gm(time.pass_time, "20 minutes")
    table.gm(links.link_channel, Place(1))
    cy, vex = table.gm(time.show)[0].outlooks
    assert (table.game().now, cy.golden_hour, vex.fatigue) == (0, 40, 40)


def test_npcs_keep_their_time_when_their_channel_leaves_the_table(table):
    table.gm(links.link_channel, Place(2))
    table.gm(time.pass_time, "2 hours")
    table.gm(links.unlink_channel)
    assert table.game().now == 120


def test_time_is_not_undone_under_a_wound_from_another_channel(table):
    table.gm(links.link_channel, Place(2))
    table.gm(time.pass_time, "2 hours")
    table.place = Place(2)
    table.gm(actions.set_wounds, 1, "Ana")
    table.place, _elsewhere = Place(1), table.deeds.pop()
    assert table.refused("gm", table.undo) == "OVERTAKEN"


def test_timers_and_reminders_come_through_a_link_to_an_earlier_clock(table):
    def bar(game):
        game.table.open("clock", Clock).minutes = 1000
        wealth.of(game.heroes[0]).barred_until = 1060

    table.place = Place(2)
    table.do("cy", roster.create_hero, "Cy")
    table.gm(bar)
    table.gm(waiting.set_reminders, 12)
    table.gm(links.link_channel, Place(1))
    assert wealth.of(table["Cy"]).barred_until - table.game().now == 60
    assert waiting.reminder_hours(table.game()) == 12

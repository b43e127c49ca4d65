"""`/privacy`, through discord.py."""

import gzip
import json
import sqlite3
from time import time

import pytest

from cogs.privacy import records
from storage import privacy
from storage.shards import Shards
from tests.cogs.transfer.test_transfer import another_server, moved


def on_disk(sim):
    files = sim.database.parent.glob(f"{sim.database.name}*")
    return b"".join(path.read_bytes() for path in files if path.is_file())


@pytest.fixture
async def evening(fight, monkeypatch):
    """Zelda has left every kind of trace, in her own rows and in other people's."""
    monkeypatch.setattr(privacy, "STEP", 4)
    await fight.play(
        "zelda: /counter add name:Heat",
        "zelda: /roll dice:d6",
        "gm: /undo",
        "zelda: /character create name:Oldname",
        "gm: /benny give who:Oldname",
        "zelda: /character rename 'name:Quix*ote'",
        "gm: /undo",
        "zelda: /character rename 'name:Quix*ote'",
        "zelda: /character ally name:Guard",
        "gm: /character set 'who:Quix*ote' stat:Parry value:2",
        "zelda: /orders soak:true",
        "zelda: /roll dice:s8",
        "zelda: /roll dice:s8 private:true",
        "zelda: /hero build",
        "gm: /table gm add:zelda",
        "gm: /attack 'target:Quix*ote' 'as:Thug 1'",
        "gm: /benny give 'who:Ana, Quix*ote'",
    )
    return fight


async def test_show_and_export_hold_ones_own_data_and_no_more(evening):
    answer = await evening.play("zelda: /privacy show")
    assert answer.private
    assert "2 characters (Quix\\*ote, Guard), a hero in the making, a GM's seat" in answer.text
    answer = await evening.play("zelda: /privacy export")
    data = await answer.file()
    ((table,),), (log,) = zip(
        *((s["tables"], s["log"]) for s in json.loads(data)["servers"]), strict=True
    )
    assert table["characters"]["Quix*ote"]["orders"] == {"given": ["soak"]}
    assert (table["gm"], table["session_tally"]["rolls"]) == (True, 1)
    assert [entry["command"] for entry in log][:4] == [
        "counter add",
        "roll",
        "character create",
        "character rename",
    ]
    assert answer.private
    assert str(evening.person("ana").id).encode() not in data


async def test_deleting_leaves_no_byte_and_play_goes_on(evening):
    marks = [b"Oldname", b"Quix", b"zelda", str(evening.person("zelda").id).encode()]
    assert all(mark in on_disk(evening) for mark in marks)
    answer = await evening.play("zelda: /privacy delete", "zelda: click Delete on this server")
    assert "Your data on 1 server is deleted" in answer.text
    marks.append(evening.person("zelda").id.to_bytes(8))
    assert [mark for mark in marks if mark in on_disk(evening)] == []
    assert "nothing about you" in (await evening.play("zelda: /privacy show")).text

    assert "nothing for you to undo" in (await evening.play("gm: /undo")).text
    log = (await (await evening.play("gm: /log")).file()).decode()
    assert "**Ana** +1, now 4 · 🪙 **…** +1" in log
    assert "Up now: **Bo**" in (await evening.play("ana: /combat next")).text
    await evening.play("gm: /combat deal", "gm: /pending", "gm: /table export", "gm: /session end")
    assert list((await evening.state())["characters"]) == [
        "Ana",
        "Bo",
        "Thug 1",
        "Thug 2",
        "Thug 3",
    ]


async def test_nothing_goes_without_a_confirmation(party):
    before = await party.state()
    assert (await party.play("ana: /privacy delete")).private
    assert "Nothing was deleted" in (await party.play("ana: click Keep my data")).text
    assert await party.state() == before


async def test_it_may_be_their_turn_and_no_reminder_finds_them(fight):
    await fight.play("gm: /remind hours:1", "ana: /privacy delete", "ana: click Delete")
    seen = len(fight.channel.history())
    await fight.env.bot.reminders.send_due(time() + 10**9)
    later = "".join(message.content for message in fight.channel.history()[seen:])
    assert str(fight.person("gm").id) in later
    assert str(fight.person("ana").id) not in later
    assert "Up now: **Bo**" in (await fight.play("gm: /combat next")).text


async def test_one_server_or_all_and_from_a_direct_message(party):
    second, third = another_server(party), another_server(party)
    await second.play("ana: /character create name:Two")
    await third.play("gm: /character create name:Three player:ana")
    assert (
        "Two" not in (await (await party.play("ana: /privacy export scope:here")).file()).decode()
    )
    await party.play("ana: /privacy delete", "ana: click Delete on this server")
    assert "Ana" not in (await party.state())["characters"]

    ana = party.person("ana").user
    asked = (await ana.slash("privacy delete")).response
    assert ("(Two)" in asked.content, "(Three)" in asked.content) == (True, True)
    delete, _keep = asked.message.components[0].children
    await ana.click(asked.message, custom_id=delete.custom_id)
    assert [(await sim.state())["characters"] for sim in (second, third)] == [{}, {}]


async def test_a_hero_who_went_to_another_player_stays(party):
    await party.play("ana: /character rename name:Red", "gm: /character assign who:Red player:cy")
    await party.play("ana: /privacy delete", "ana: click Delete")
    assert "Red" in (await party.state())["characters"]
    assert b"Red" in await (await party.play("gm: /log")).file()
    assert str(party.person("ana").id).encode() not in on_disk(party)


async def test_the_only_gms_secrets_do_not_go_to_the_first_who_asks(party):
    await party.play("gm: /npc add name:Lurker hidden:true", "gm: /privacy delete", "gm: click Del")
    assert "Only this table's GM" in (await party.play("ana: /table export")).text
    assert "GM has left" in (await party.play("ana: /table show")).text
    await party.play("admin: /table gm add:bo")
    assert "Lurker" in (await party.play("bo: /character list")).text


async def test_an_interrupted_deletion_says_so_and_can_be_finished(evening, monkeypatch):
    async def full(*args):
        raise sqlite3.OperationalError

    evening.expected_errors = ["The database failed"]
    with monkeypatch.context() as patch:
        patch.setattr(evening.env.bot._store, "commit", full)
        answer = await evening.play("zelda: /privacy delete", "zelda: click Delete")
    assert "failed before all of your data" in answer.text
    await evening.play("zelda: /privacy delete", "zelda: click Delete")
    assert b"Quix" not in on_disk(evening)


async def test_a_process_with_some_shards_says_how_far_it_reaches(party):
    assert "several parts" not in (await party.play("cy: /privacy show")).text
    party.env.bot.held = Shards.parse("0/2")
    assert "several parts" in (await party.play("cy: /privacy show")).text


async def test_a_large_export_is_compressed(evening, monkeypatch):
    whole = await (await evening.play("zelda: /privacy export")).file()
    monkeypatch.setattr(records, "MAX_BYTES", len(whole) - 1)
    assert gzip.decompress(await (await evening.play("zelda: /privacy export")).file()) == whole
    monkeypatch.setattr(records, "MAX_BYTES", 10)
    assert "one server at a time" in (await evening.play("zelda: /privacy export")).text


async def test_no_query_scans_a_table(evening):
    store, asked = evening.env.bot._store, []
    for db in (store._reader, store._writer):
        await db.set_trace_callback(asked.append)
    await evening.play("zelda: /privacy export", "zelda: /privacy delete", "zelda: click Delete")
    queries = {sql for sql in asked if sql.startswith(("SELECT", "WITH", "UPDATE", "DELETE"))}
    plans = {row[3] for sql in queries for row in await store.query(f"EXPLAIN QUERY PLAN {sql}")}
    assert any(plan.startswith("SEARCH person") for plan in plans)
    assert [
        p for p in plans if p.startswith(("SCAN journal", "SCAN document", "SCAN person"))
    ] == []


async def test_the_partys_vehicle_is_not_counted_among_what_would_go(fight):
    answer = await fight.play("gm: /vehicle add name:Van crew:Ana", "ana: /privacy delete")
    assert "1 character (Ana)" in answer.text
    assert "your id on Van, which the table would keep" in answer.text


async def test_copies_of_their_sheet_go_and_longer_names_stay(party):
    await party.play(
        "zelda: /character create name:Red 'sheet:Vigor d6; Notes: Zelda Quux of Leeds'",
        "gm: /character edit who:Red 'sheet:Edges: Luck'",
        "gm: /npc add 'name:Red Dragon'",
    )
    assert b"Quux" in on_disk(party)
    await party.play("zelda: /privacy delete", "zelda: click Delete")
    log = await (await party.play("gm: /log")).file()
    assert b"Quux" not in on_disk(party)
    assert log.count(b"Red") == log.count(b"Red Dragon") > 0


async def test_a_namesake_at_another_table_keeps_their_log_and_undo(party):
    general, party.channel = party.channel, party.room("other")
    await party.play(
        "cy: /character create name:Ana",
        "di: /session start",
        "di: /npc add name:Wolf",
        "di: /character set who:Ana stat:Parry value:2",
        "di: /attack target:Ana as:Wolf",
        "di: /benny give who:Ana",
    )
    other, state = party.channel, await party.state()
    log = await (await party.play("di: /log")).file()
    party.channel = general
    await party.play("ana: /privacy delete", "ana: click Delete")
    party.channel = other
    assert await party.state() == state
    assert await (await party.play("di: /log")).file() == log
    await party.play("di: /undo")
    assert (await party.character("Ana"))["bennies"] == 3


async def test_a_name_they_gave_up_is_its_new_bearers(party):
    await party.play(
        "zelda: /character create name:Red",
        "zelda: /character rename name:Quix",
        "bo: /character rename name:Red",
        "gm: /benny give who:Red",
        "zelda: /privacy delete",
        "zelda: click Delete",
    )
    assert "**Red** +1" in (await (await party.play("gm: /log")).file()).decode()
    await party.play("gm: /undo")
    assert (await party.character("Red"))["bennies"] == 3
    assert b"Quix" not in on_disk(party)


async def test_a_word_with_their_name_in_it_can_still_be_undone(party):
    await party.play("gm: /counter add name:Mana", "ana: /privacy delete", "ana: click Delete")
    assert not (await party.play("gm: /undo")).private
    assert "Mana" not in (await party.play("gm: /counter list")).text


async def test_a_scene_that_waits_for_a_channel_forgets_them_too(party):
    await party.play("gm: /table link scope:server")
    general, party.channel = party.channel, party.room("tavern")
    await party.play(
        "zelda: /character create name:Quix",
        "gm: /npc add name:Barkeep",
        "gm: /character set who:Quix stat:Parry value:2",
        "gm: /attack target:Quix as:Barkeep",
    )
    party.channel = general
    there, _answer = await moved(party)
    await there.play("zelda: /privacy delete", "zelda: click Delete on all of")
    assert b"Quix" not in on_disk(party)
    await there.play("gm: /table link channel:inn")
    there.channel = there.room("inn")
    await there.play("gm: /table scene name:tavern")
    assert "Barkeep" in (await there.state())["characters"]


async def test_an_export_does_not_name_the_hidden_monster_that_frightened_a_hero(party):
    await party.play("gm: /npc add name:Zorblax hidden:true", "gm: /fear who:Ana of:Zorblax")
    data = await (await party.play("ana: /privacy export")).file()
    assert b"Ana" in data
    assert b"zorblax" not in data.lower()

import io
import subprocess
import sys
from contextlib import nullcontext
from types import SimpleNamespace
from unittest.mock import Mock

import discord
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from bot import lettering, pictures
from bot.editor import Editor
from bot.messages import Picture
from bot.throttle import Allowance


@pytest.fixture
def drawn(monkeypatch):
    """Every picture that is drawn."""
    found, draw = [], pictures.png
    monkeypatch.setattr(pictures, "png", lambda picture: found.append(picture) or draw(picture))
    return found


def attached(sim):
    (tracker,) = sim.trackers() or [m for m in sim.channel.history() if m.embeds]
    return [file.filename for file in tracker.attachments]


async def test_the_cards_come_after_the_reply_and_last_the_round(drawn, fight):
    assert [p.alt for p in drawn] == ["The cards of round 1: Ana K♤, Bo 9♥, Thug 4♧"]
    replies = [r.json for r in fight.env.http_requests if r.path.endswith("/callback")]
    assert not replies[-1]["data"].get("attachments")
    await fight.play("gm: /combat next", "gm: /wounds set:1 who:Ana")
    assert len(drawn) == 1
    (file,) = fight.trackers()[0].attachments
    assert Image.open(io.BytesIO(await file.read())).width == 720


async def test_hidden_npcs_and_face_down_cards_are_not_drawn(drawn, party):
    await party.play("gm: /npc add name:Lurker hidden:true")
    party.chance.fix(cards="9S 8H 4C 2D")
    await party.play("gm: /combat start face_down:true")
    assert drawn[-1].facts == (("Ana", "9S"), ("Bo", "8H"), ("Thug", ""))
    await party.play("gm: /combat end", "gm: /chase start")
    assert {racer.name for racer in drawn[-1].facts.racers} == {"Ana", "Bo", "Thug"}


@pytest.mark.parametrize("restart", [False, True])
async def test_a_stale_picture_goes_even_when_the_bot_is_too_busy_to_draw(
    fight, monkeypatch, restart
):
    if restart:
        await fight.restart()
    with monkeypatch.context() as patch:
        patch.setattr(pictures, "BUSY_PICTURES", 0)
        await fight.play("gm: /npc hide who:Thug")
    assert attached(fight) == []
    await fight.play("gm: /combat next")
    assert attached(fight) == ["cards.png"]


@pytest.mark.parametrize(("at_once", "expected"), [(False, ["odds.png"]), (True, [])])
async def test_they_give_way_to_commands_that_keep_overlapping(monkeypatch, at_once, expected):
    monkeypatch.setattr(pictures, "time", SimpleNamespace(monotonic=lambda: 0))
    painter = pictures.Painter()
    with painter.giving_way() if at_once else nullcontext():
        for _ in range(pictures.BUSY_A_SECOND):
            with painter.giving_way():
                pass
    picture = Picture("odds.png", "", lambda canvas, facts: 10, None)
    interaction = SimpleNamespace(app_permissions=discord.Permissions(attach_files=True))
    assert [file.name for file in await painter.files(picture, interaction)] == expected


async def test_in_a_rush_a_picture_stays_only_while_it_is_true(drawn, fight, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(pictures.Painter, "rushed", True)
        await fight.play("gm: /combat next")
        assert attached(fight) == ["cards.png"]
        await fight.play("gm: /npc hide who:Thug", "gm: /npc reveal who:Thug")
        assert (attached(fight), len(drawn)) == ([], 1)
    await fight.play("gm: /combat next")
    assert attached(fight) == ["cards.png"]


async def test_a_table_can_turn_them_off(drawn, fight):
    await fight.play('gm: /table rule name:"No Pictures" enabled:true')
    assert attached(fight) == []
    await fight.play("gm: /combat deal", "ana: /odds dice:s8")
    assert len(drawn) == 1


async def test_they_need_attach_files(drawn, party, monkeypatch):
    allowed = discord.Permissions(view_channel=True)
    monkeypatch.setattr(discord.Interaction, "app_permissions", allowed)
    await party.play("gm: /combat start", "ana: /odds dice:s8")
    assert drawn == []


async def test_a_picture_that_fails_costs_nothing_else(party, monkeypatch):
    monkeypatch.setattr(pictures, "png", lambda picture: 1 / 0)
    party.expected_errors = ["A picture could not be drawn"]
    assert "Up now" in (await party.play("gm: /combat start")).text
    assert attached(party) == []


@pytest.mark.parametrize(("grid", "card"), [("false", "8"), ("true", "B3")])
async def test_the_track_follows_the_chase(drawn, party, grid, card):
    await party.play(f"gm: /chase start grid:{grid}", f"gm: /chase place who:Bo card:{card}")
    assert f"Bo on card {card}" in drawn[-1].alt
    assert attached(party) == ["chase.png"]


async def test_a_crowd_is_cut_short(drawn, party):
    await party.play(*(f"gm: /npc add name:Foe-{letter}" for letter in "abcdefghijkl"))
    await party.play("gm: /combat start")
    assert drawn[-1].alt.count(", ") == 11
    await party.play("gm: /combat end", "gm: /chase start lead:7")
    assert (len(drawn[-1].facts.racers), drawn[-1].facts.more) == (12, 3)


async def test_the_odds_chart(drawn, sim):
    answer = await sim.play("ana: /odds dice:1d2")
    assert drawn[0].alt == "A chart of the odds: 1 50.0%, 2 50.0%"
    assert (await answer.file()).startswith(b"\x89PNG")


@pytest.mark.parametrize(
    ("name", "letters"),
    [("Zoë 🔥 Sœur", "Zoe Soeur"), ("Борис 2", "… 2"), ("🔥", "…"), ("Ｖｅｘ", "Vex")],
)
def test_letters_that_the_font_lacks(name, letters):
    assert "".join(letter for letter, _accents in lettering.legible(name)) == letters


def test_accents_are_drawn():
    assert len({lettering.mask(letter, 27, 99).tobytes() for letter in "eéèêë"}) == 5


@given(st.text(max_size=80))
def test_any_name_keeps_to_its_room(name):
    assert lettering.mask(name, 27, 160).width <= 164


def test_pillow_waits_until_it_is_wanted():
    script = "import sys, bot.startup; sys.exit('PIL' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0


async def test_a_refused_upload_costs_the_tracker_nothing(fight, monkeypatch):
    async def refusing(editor, channel, message, body, edit=Editor.edit):
        if body.files:
            raise discord.Forbidden(Mock(status=403), "Missing Permissions")
        await edit(editor, channel, message, body)

    monkeypatch.setattr(Editor, "edit", refusing)
    (before,) = fight.trackers()
    await fight.play("gm: /npc hide who:Thug")
    (after,) = fight.trackers()
    assert (after.id, after.attachments) == (before.id, [])
    assert "Thug" not in after.embeds[0].description


async def test_past_their_allowance_pictures_are_left_out(drawn, party):
    party.env.bot.road._painter._allowance = Allowance(2, 1e-6)
    answers = [await party.play(f"ana: /odds dice:s{sides}") for sides in (4, 6, 8)]
    assert (len(drawn), "Success" in answers[-1].text) == (2, True)


async def test_undoing_no_pictures_brings_the_trackers_back(fight):
    await fight.play('gm: /table rule name:"No Pictures" enabled:true', "gm: /undo")
    assert attached(fight) == ["cards.png"]

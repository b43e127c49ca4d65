"""Names that are stored in English are shown, suggested and typed in French at a French table."""

import pytest

from bot.i18n import speaking
from cogs.play import in_english, matching
from cogs.terms import item_name
from locales import update
from rules.gear import starter
from rules.powers import mods
from rules.powers.catalogue import POWERS
from tests.cogs.test_languages import CATALOGUES, said

SHEET = (
    "Ancestry: Dwarf; Skills: Fighting d8, Spellcasting d8; Edges: Arcane Background (Magic); "
    "Powers: Bolt (feu), Stun, Healing; Power Points: 20; Gear: Dagger, Claws (Str+d4)"
)
SETUP = (
    "locale fr",
    f'ana: /character create Ana sheet:"{SHEET}"',
    "gm: /session start",
    'gm: /npc add Brute sheet:"Vigor d6"',
    "dice d8=7 d6=2",
)
SHOWN = {
    "ana: /character show": ["Nain", "Éclair (feu), Choc, Guérison", "Griffes", "Parade : Base"],
    'ana: /cast Éclair target:Brute modifiers:"degats, Arme lourde"': ["Dégâts · Arme lourde"],
    'ana: /cast Éclair target:Brute modifiers:"Heavy Wepon"': ["**Arme lourde**"],
    "ana: /cast Choc": ["**Choc**"],
    "ana: /cast Guérisson": ["**Guérison**"],
    "ana: /power cantrip guéri": ["Magie · Guérison"],
    "ana: /attack Brute weapon:griffes": ["· Griffes", "Combat : d8"],
    "ana: /gear stow dague": ["**Ana** range"],
    'ana: /character set stat:"Dé Joker" value:8': ["dé Joker : d8"],
    "gm: /vehicle add Voiture": ["**Voiture** entre"],
}
SUGGESTED = {
    "/condition add condition:seco": ("Secoué", "Shaken"),
    "/condition add condition:shak": ("Secoué", "Shaken"),
    "/test trait:provoc": ("Provocation", "Taunt"),
    "/power learn power:guér": ("Guérison", "Healing"),
    "/ancestry show name:nai": ("Nain", "Dwarf"),
    "/attack weapon:mains": ("Mains nues", "Unarmed"),
    "/task start skills:Tir, discr": ("Tir, Discrétion", "Tir, Stealth"),
}


@pytest.mark.parametrize(("line", "words"), SHOWN.items())
async def test_what_is_shown(tmp_path, line, words):
    *_setup, step = await said(tmp_path / "table.db", *SETUP, line)
    text = "\n".join(message["text"] for message in step["messages"])
    assert [each for each in words if each not in text] == [], text


async def test_a_wealth_roll_is_named_in_french(tmp_path):
    rule = "gm: /table rule name:Wealth enabled:true"
    *_setup, step = await said(tmp_path / "table.db", *SETUP, rule, "ana: /wealth roll")
    assert "**Ana** · Richesse" in step["messages"][0]["text"]


async def test_what_is_suggested(tmp_path):
    lines = [f"ana: complete {line}" for line in SUGGESTED]
    steps = await said(tmp_path / "table.db", *SETUP, *lines)
    firsts = [step["choices"][0] for step in steps[len(SETUP) :]]
    found = [(choice["name"].partition(" ·")[0], choice["value"]) for choice in firsts]
    assert found == list(SUGGESTED.values())


def test_a_name_that_is_listed_in_both_languages_is_suggested_once():
    with speaking("fr"):
        found = matching("", ["Dagger", "Dague"], {"Dagger": "Dague", "Dague": "Dague"}.get)
    assert found == [("Dague", "Dagger")]


def test_every_power_modifier_can_be_typed_as_it_is_shown():
    names = {str(mod) for power in POWERS.values() for mod in mods.offered(power)}
    assert {n for n in names if in_english(CATALOGUES["fr"][n].string, names) != n} == set()


def test_starter_gear_is_shown_by_a_name_that_finds_it():
    with speaking("fr"):
        for item in starter.STARTER:
            assert starter.find(item_name(item.name), french=True) == item


def test_texts_inside_f_strings_and_other_calls_are_collected(tmp_path):
    path = tmp_path / "wording.py"
    path.write_text("""f"{_('Inner')}"\n_(words.get(key, N_("Nested")))\npgettext("a", "B")""")
    assert list(update._marked(path)) == [(None, "Inner"), (None, "Nested"), ("a", "B")]

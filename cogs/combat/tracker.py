"""The fight's live message."""

from collections.abc import Iterator

from discord import ButtonStyle
from msgspec import Struct

from bot.i18n import N_, _, ngettext, pgettext, speaking
from bot.messages import Button, Message, Panel
from cogs import boards
from cogs.combat.cards import card_text
from cogs.conditions.wording import ailments
from cogs.ids import Verb
from cogs.text import clip, listed, plain
from cogs.vehicles import sheet
from rules.characters.model import Character
from rules.combat import hold
from rules.combat.common import Side, members, principals, title
from rules.combat.model import Fight, Stage, Turn
from rules.game import Game
from rules.table import counters
from rules.vehicles.model import CHASE, crews, vehicle_of

# Discord allows 4,096 characters an embed, and 6,000 a message with titles and footer.
_PANEL = 4000
_ROOM = 5500
_FOOTER = 300
# Lengths for names and for ailments, tried in turn until the fight fits.
_CUTS = ((40, 200), (24, 60), (16, 36), (12, 20))
_MARKS = {Stage.WAITING: "▫️", Stage.HOLDING: "⏸️", Stage.DONE: "☑️", Stage.SURPRISED: "❗"}
_STAGES = {Stage.HOLDING: N_("on Hold"), Stage.SURPRISED: N_("surprised")}


class _Row(Struct):
    head: str
    name: str
    notes: list[str]
    loud: bool = False
    over: bool = False

    def text(self, name_cut: int, notes_cut: int) -> str:
        name = plain(_shorten(self.name, name_cut))
        if len(notes := " · ".join(self.notes)) > notes_cut:
            # Cutting between an escape and its mark would leave a backslash.
            notes = clip(notes, notes_cut).replace("\\…", "…")
        line = f"{self.head} **{name}**" if self.loud else f"{self.head} {name}"
        return f"{line} · {notes}" if notes else line


def public(game: Game) -> Message:
    with speaking(game.language):
        return _public(game)


def _public(game: Game) -> Message:
    fight, shown = game.fight, boards.showing(game)
    above = tuple(board.panel(game) for board in shown)
    theirs = tuple(control for board in shown for control in board.controls(game))
    if fight is None:
        return Message(panels=above, controls=theirs, tracker=True)
    room = _ROOM - sum(len(panel.title + panel.text + panel.footer) for panel in above)
    controls = [*turn_buttons(fight), Button(_("GM view"), Verb.SECRETS.of())]
    if any(hold.ready(turn) and seen(game, fight, turn, secrets=False) for turn in fight.turns):
        controls[2:2] = [
            Button(_("Act now"), Verb.ACT.of()),
            Button(_("Interrupt"), Verb.INTERRUPT.of()),
        ]
    if not fight.current:
        controls = [c for c in controls if not c.id.startswith((Verb.HOLD, Verb.INTERRUPT))]
    if not fight.underway:
        controls.insert(-1, Button(_("New card"), Verb.BUY_CARD.of(fight.moment), emoji="🪙"))
    return Message(
        panels=above + panels(game, fight, False, room), controls=(*controls, *theirs), tracker=True
    )


def turn_buttons(fight: Fight, on: str = "") -> list[Button]:
    return [
        Button(_("Next turn"), Verb.NEXT.of(fight.moment, on), ButtonStyle.primary),
        Button(_("Hold"), Verb.HOLD.of(fight.moment, on)),
    ]


def name_of(game: Game, party: list[Character]) -> str:
    name = title(game, party)
    if isinstance(name, Side):
        return _("Foes") if name is Side.FOES else _("Heroes")
    return name


def in_order(fight: Fight, secrets: bool) -> list[Turn]:
    if secrets:
        return fight.countdown()
    # A place in the order would give a face-down card away.
    covered = [turn for turn in fight.turns if turn.face_down]
    return [turn for turn in fight.countdown() if not turn.face_down] + covered


def panels(game: Game, fight: Fight, secrets: bool, room: int = _ROOM) -> tuple[Panel, ...]:
    rows = [row for turn in in_order(fight, secrets) for row in _rows(game, fight, turn, secrets)]
    rows += _vehicles(game, secrets)
    texts = [""]
    for line in _fit(rows, room) or [_("Nobody is in sight.")]:
        if len(texts[-1]) + len(line) >= _PANEL:
            texts.append("")
        texts[-1] += f"{line}\n"
    heading = _("Round {number}").format(number=fight.round)
    tallies = [_("🪙 Bennies · GM {count}").format(count=game.pool.bennies)]
    tallies += [f"{name} {value}" for name, value in counters.values(game).items()]
    footer = clip(" · ".join(tallies), _FOOTER)
    return tuple(
        Panel(heading if n == 1 else "", text.rstrip(), footer if n == len(texts) else "")
        for n, text in enumerate(texts, 1)
    )


def seen(game: Game, fight: Fight, turn: Turn, secrets: bool) -> list[Character]:
    party = members(game, fight, turn)
    return party if secrets else [c for c in party if not c.profile.hidden]


def _rows(game: Game, fight: Fight, turn: Turn, secrets: bool) -> Iterator[_Row]:
    party = seen(game, fight, turn, secrets)
    if not party:
        return
    name, current = name_of(game, party), fight.acting[-1:] == [turn.id]
    own, up = principals(game, party), {c for c in party if not c.out_of_action}
    lead = own[0] if len(own) == 1 else next((c for c in own if c.name == name), None)
    over = not up or turn.stage is Stage.DONE
    if lead:
        notes = _notes(lead)
    else:
        standing = len(up.intersection(own))
        notes = [_count(game, name, party[0], standing)] if standing else []
    if turn.stage in _STAGES:
        notes.insert(0, _(_STAGES[turn.stage]))
    if secrets and turn.face_down:
        notes.insert(0, _("face down"))
    mark = "👉" if current else _MARKS.get(Stage.DONE if over else turn.stage, "⏳")
    yield _Row(f"{mark} `{_card(turn, secrets)}`", name, notes, not over, over)

    if party == [lead]:
        return
    others = [c for c in party if c is not lead]
    riders = [c for c in others if c in own]
    mounts = [c for c in others if c not in own]
    for row in (*_members(riders, counted=lead is None), *_members(mounts, counted=False)):
        row.over = over
        yield row


def _count(game: Game, name: str, first: Character, standing: int) -> str:
    """`Car ×2` would read as two cars."""
    if (vehicle := vehicle_of(game, first)) and vehicle.name == name:
        return ngettext("{count} aboard", "{count} aboard", standing).format(count=standing)
    return f"×{standing}"


def _vehicles(game: Game, secrets: bool) -> Iterator[_Row]:
    """The scene's, and those of the party's that are in use. A chase shows its own."""
    vehicles = [c for c in game.characters.values() if c.is_vehicle and (secrets or not c.hidden)]
    if not vehicles or CHASE in game.under_way:
        return
    aboard = crews(game)
    for vehicle in vehicles:
        names = [plain(c.name) for c in aboard.get(vehicle.id, ()) if secrets or not c.hidden]
        if names or vehicle.is_npc:
            notes = sheet.state(vehicle) + [listed(names)] * bool(names)
            yield _Row(sheet.icon(vehicle), vehicle.name, notes, over=True)


def _members(others: list[Character], counted: bool) -> Iterator[_Row]:
    """A group's members get a line only when there is something to say of them."""
    groups: dict[str, int] = {}
    down = []
    for member in others:
        group = None if member.wild_card or len(others) == 1 else member.profile.group
        if member.out_of_action:
            down.append(member.name)
        elif (notes := _notes(member)) or not group:
            yield _Row("\u2003└", member.name, notes)
        else:
            groups[group] = groups.get(group, 0) + 1
    if not (counted and len({member.profile.group for member in others}) == 1):
        for group, count in groups.items():
            yield _Row("\u2003└", group, [f"×{count}"])
    if down:
        yield _Row("\u2003└", pgettext("fallen", "Out"), [", ".join(map(plain, down))])


def _notes(character: Character) -> list[str]:
    notes = [f"🪙{character.purse.bennies}"] if character.wild_card else []
    return notes + ailments(character) + ([_("hidden")] if character.hidden else [])


def _card(turn: Turn, secrets: bool) -> str:
    if turn.card is None:
        return " – "
    if turn.face_down and not secrets:
        return " ? "
    return _("Joker") if turn.has_joker else card_text(turn.card).rjust(3)


def _fit(rows: list[_Row], room: int) -> list[str]:
    for cuts in _CUTS:
        lines = [row.text(*cuts) for row in rows]
        if sum(map(len, lines)) + len(lines) <= room:
            return lines
    # Even that is too much: keep those who have yet to act, as far as there is room.
    kept, room = [], room - 50
    for row, line in zip(rows, lines, strict=True):
        if not row.over and (room := room - len(line) - 1) > 0:
            kept.append(line)
    return [*kept, _("…and {count} more").format(count=len(lines) - len(kept))]


def _shorten(name: str, length: int) -> str:
    """Keeps the end, which is where `Thug 12` differs from `Thug 13`."""
    return name if len(name) <= length else f"{name[: length - 5]}…{name[-4:]}"

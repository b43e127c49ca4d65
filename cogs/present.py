"""Joins the words for an action's events into messages that fit Discord's limits."""

from collections.abc import Callable, Iterable
from typing import Any, get_args

from bot.i18n import _, speaking
from bot.messages import CONTENT_LIMIT, ROWS, Control, File, Message, rows
from cogs.combat import prompt
from cogs.parts import Part, small
from cogs.pictures import live
from cogs.table import wording as table
from cogs.wordings import WORDINGS
from rules.combat.common import BoardShown, FightShown, RoundDealt, TurnBegan
from rules.decisions import Offered
from rules.due import Due
from rules.events import Audience
from rules.game import Game

_MAX_PAGES = 4
_REPOSTING = (RoundDealt, FightShown, BoardShown)
_FIGHT_SHOWN = FightShown(secrets=False)
Presenter = Callable[[Game, Any], Part | str]
PRESENTERS: dict[type, Presenter] = {
    kind: module.describe
    for module in WORDINGS
    for kind in get_args(module.Described) or (module.Described,)
}


def present(game: Game) -> list[Message]:
    with speaking(game.language):
        return _present(game)


def _present(game: Game) -> list[Message]:
    """Public words are in the table's language, and private ones in the reader's."""
    public: list[Part] = []
    private: list[Part] = []
    repost = new_turn = False
    for event, audience in game.events:
        if audience is Audience.GM and not game.is_gm:
            if isinstance(event, Offered) and isinstance(event.decision, Due):
                public.append(prompt.waiting_for_gm(game))
            continue
        kind = type(event)
        new_turn |= kind is TurnBegan or event == _FIGHT_SHOWN
        if audience is Audience.ALL:
            repost |= kind in _REPOSTING
            parts, part = public, PRESENTERS[kind](game, event)
        else:
            with speaking(game.caller.language):
                parts, part = private, PRESENTERS[kind](game, event)
        if part:
            parts.append(Part(part) if isinstance(part, str) else part)
    if new_turn and game.fight:
        public.append(prompt.public(game, game.fight))
    messages = _messages(public, private=False)
    if repost and game.tracked:
        messages.insert(0, live.illustrated(game))
    with speaking(game.caller.language):
        return _with_private(game, messages, private, new_turn)


def _with_private(
    game: Game, messages: list[Message], private: list[Part], new_turn: bool
) -> list[Message]:
    if new_turn and game.fight and game.is_gm:
        private += prompt.secret(game, game.fight)
    if not game.link_key and game.table.changes() and not game.server.changes():
        # This action is making a new table, perhaps by mistake.
        private += table.offer_links(game)
    if form := next((part.form for part in private if part.form), None):
        return [Message(_("The form took too long to open. Try again."), private=True, form=form)]
    messages += _messages(private, private=True)
    return messages or [Message(_("Done."), private=True)]


def _messages(parts: list[Part], private: bool) -> list[Message]:
    if not parts:
        return []
    lines: list[str] = []
    for before, part in zip([None, *parts], parts, strict=False):
        if before and before.inline and part.inline and len(lines[-1]) < CONTENT_LIMIT // 2:
            lines[-1] += f" · {part.text}"
        elif part.text:
            lines += part.text.split("\n")
    controls = _controls(parts, lines)
    pages = _pages(lines)
    file = next((part.file for part in parts if part.file), None)
    picture = next((part.picture for part in parts if part.picture), None)
    if len(pages) > _MAX_PAGES:
        # Rather than flood the channel.
        file = File("reply.md", "\n".join(lines).encode())
        pages = [pages[0], small(_("…and more. The attached file has all of it.")), pages[-1]]
    *earlier, last = pages
    ping = tuple(dict.fromkeys(user for part in parts for user in part.ping))
    panels = tuple(panel for part in parts for panel in part.panels)
    messages = [Message(page, private=private, ping=ping) for page in earlier]
    if last or panels or controls:
        text = last if last or panels else _("Over to you:")
        messages.append(Message(text, panels, controls, private, ping, file=file, picture=picture))
    return messages


def _controls(parts: list[Part], lines: list[str]) -> tuple[Control, ...]:
    found = list({control.id: control for part in parts for control in part.controls}.values())
    laid = rows(found)
    if len(laid) > ROWS:
        # The last ones end the turn, so they are the ones to keep.
        lines.append(small(_("`/pending` has the choices that did not fit here.")))
        return tuple(control for row in laid[-ROWS:] for control in row)
    return tuple(found)


def _pages(lines: Iterable[str]) -> list[str]:
    pages = [""]
    for line in lines:
        while len(line) > CONTENT_LIMIT:
            cut = line.rfind(" ", 0, CONTENT_LIMIT) + 1 or CONTENT_LIMIT
            pages += [line[:cut]]
            line = line[cut:]
        if len(pages[-1]) + len(line) >= CONTENT_LIMIT:
            pages.append(line)
        else:
            pages[-1] += f"\n{line}" if pages[-1] else line
    return [page for page in pages if page] or [""]

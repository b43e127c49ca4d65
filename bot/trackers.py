"""Keeps each fight's one live message up to date.

Trackers are posted as interaction replies, which need no permission, and posted afresh whenever
they cannot be edited.
"""

import asyncio
import logging
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import timedelta
from typing import NamedTuple
from weakref import WeakValueDictionary

import discord
from msgspec.structs import replace

from bot import payloads
from bot.delivery import UNDELIVERED, why
from bot.editor import Editor
from bot.games import NOBODY, Games
from bot.i18n import _
from bot.messages import File, Message, Picture
from bot.pictures import Painter
from bot.responder import Responder
from bot.rest import Sent
from rules.documents import Document
from rules.game import DECISION, Game, Outcome
from rules.table.model import Place

log = logging.getLogger(__name__)

# Discord rations edits to messages over an hour old.
REPOST_AFTER = timedelta(minutes=55)
_PREFIX = "tracker/"
_REMEMBERED = 5000
# No tracker shows these, so a change to them alone is not worth drawing one again.
_UNSEEN = (DECISION, "doings/")


class Posted(Document):
    """Kept with the table but outside the journal, since undo cannot unsend a message."""

    message: int
    parent: int | None = None
    # The turn at which it was posted.
    moment: str = ""


class _Drawn(NamedTuple):
    note: Posted | None
    # None once there is nothing to track.
    tracker: Message | None
    moment: str


# The trackers that an action outdates. Its own is drawn at once, while its documents are decoded.
Stale = dict[Place, _Drawn | None]


@dataclass
class _Channel:
    """Lives as long as somebody has an update to make."""

    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    wanted: int = 0
    shown: int = 0
    # As the latest action left it, or None if the game must be read again.
    drawn: _Drawn | None = None


class _Look(NamedTuple):
    """The hashes of a tracker, and of the picture that it has been given."""

    whole: int
    picture: int


# Refused requests count towards a ban, so such a tracker waits for a command in its own channel.
_OUT_OF_REACH = _Look(0, 0)


@dataclass(frozen=True)
class Update:
    server: int
    place: Place
    channel: _Channel
    version: int
    server_language: str


class Trackers:
    def __init__(
        self,
        client: discord.Client,
        games: Games,
        render: Callable[[Game, bool], Message],
        painter: Painter,
    ) -> None:
        self._editor = Editor(client)
        self._games = games
        self._render = render
        self._painter = painter
        self._channels: WeakValueDictionary[int, _Channel] = WeakValueDictionary()
        self._looks: dict[int, _Look] = {}
        self._explained: deque[int] = deque(maxlen=_REMEMBERED)

    def stale(self, game: Game, outcome: Outcome, messages: list[Message]) -> Stale:
        posting = next((message for message in messages if message.tracker), None)
        changes = [change for change in outcome.undoable if not change.key.startswith(_UNSEEN)]
        if not (changes or posting):
            return {}
        stale: Stale = {}
        if game.tracked or _note(game):
            # A channel that has been linked anew is no longer at this game's table.
            moved = any(change.folder == game.server.name for change in outcome.changes)
            stale[game.place] = None if moved else self._draw(game, posting)
        if any(change.folder == game.table.name for change in changes):
            for key in game.table.find(_PREFIX):
                if (channel := int(key.removeprefix(_PREFIX))) != game.place.channel:
                    stale[Place(channel, game.table.open(key, Posted).parent)] = None
        return stale

    def queue(self, server: int, game: Game, stale: Stale) -> list[Update]:
        """Call it after the commit and under the server's lock, so that updates keep its order."""
        updates = []
        for place, drawn in stale.items():
            state = self._channels.get(place.channel) or _Channel()
            self._channels[place.channel] = state
            state.wanted += 1
            state.drawn = drawn
            updates.append(Update(server, place, state, state.wanted, game.caller.server_language))
        return updates

    async def refresh(
        self, update: Update, responder: Responder, posted: tuple[Sent, Message] | None
    ) -> None:
        """Those who queue behind an edit find their change already shown: bursts merge."""
        here = responder if responder.interaction.channel_id == update.place.channel else None
        state = update.channel
        async with state.lock:
            if here and posted:
                state.shown = update.version
                await self._adopt(update, here, *posted)
            if state.shown < state.wanted:
                state.shown = state.wanted
                await self._bring_up_to_date(update, here)

    def _draw(self, game: Game, tracker: Message | None = None) -> _Drawn:
        note = _note(game)
        if tracker is None and game.tracked:
            shown = self._looks.get(note.message) if note else None
            # In a rush none is drawn, so its facts are wanted only to tell if an old one may stay.
            pictured = not self._painter.rushed or bool(shown and shown.picture != hash(None))
            tracker = self._render(game, pictured)
        return _Drawn(note, tracker, _moment(game))

    async def _bring_up_to_date(self, update: Update, here: Responder | None) -> None:
        drawn = update.channel.drawn
        if drawn is None:
            nobody = replace(NOBODY, server_language=update.server_language)
            drawn = await self._games.read(update.server, update.place, nobody, self._draw)
        note, tracker, moment = drawn
        if tracker is None:
            await self._adopt(update, here, None, None)
            return
        shown = self._looks.get(note.message) if note else None
        if shown and (shown.whole == hash(tracker) or (shown is _OUT_OF_REACH and not here)):
            return
        if note and here and not self._reaches(note, here):
            # One new tracker a turn is all that a channel can bear.
            if note.moment == moment:
                return
            await self._explain(here)
        elif note and not (here and _old(note)) and await self._edit(update, here, note, tracker):
            return
        if here and (sent := await here.send(tracker)):
            await self._adopt(update, here, sent, tracker)

    async def _explain(self, here: Responder) -> None:
        if (channel := here.interaction.channel_id or 0) not in self._explained:
            self._explained.append(channel)
            text = _(
                "I lack the View Channel permission here, so I cannot edit an old tracker. "
                "I will post new ones until somebody gives it to me."
            )
            await here.send(Message(text, private=True))

    async def _edit(
        self, update: Update, here: Responder | None, note: Posted, tracker: Message
    ) -> bool:
        """A picture that is out of date goes in the same request, even if none replaces it."""
        body, picture = payloads.edited(tracker), tracker.picture
        shown = self._looks.get(note.message)
        if shown is None or shown.picture != hash(picture):
            files = await self._files(picture, here)
            body, picture = body.attaching(files), picture if files else None
        try:
            await self._editor.edit(update.place.channel, note.message, body)
        except UNDELIVERED as error:
            log.info("A tracker could not be edited: %s", why(error))
            if _is_out_of_reach(error) and not here:
                self._note_look(note.message, _OUT_OF_REACH)
            # The words must not be lost for the picture's sake.
            return bool(body.files) and await self._edit(update, None, note, tracker)
        self._remember(note.message, tracker, picture)
        return True

    async def _adopt(
        self, update: Update, here: Responder | None, sent: Sent | None, tracker: Message | None
    ) -> None:
        """Makes this message the fight's tracker, or none, and deletes the one before."""

        def swap(game: Game) -> tuple[Game, Posted | None]:
            old, new = _note(game), sent and Posted(sent.id, update.place.parent, _moment(game))
            game.table.put(f"{_PREFIX}{game.place.channel}", new)
            return game, old

        async with self._games.lock(update.server):
            update.channel.drawn = None
            game, old = await self._games.run(update.server, update.place, NOBODY, 0, swap)
            if changes := game.docs.changes():
                await self._games.store.commit(update.server, changes)
        if sent and tracker:
            self._remember(sent.id, tracker, None)
            self._editor.keep(sent)
        if old and not (sent and sent.id == old.message) and self._reaches(old, here):
            self._looks.pop(old.message, None)
            with suppress(*UNDELIVERED):
                await self._editor.delete(update.place.channel, old.message)
        if sent and tracker and here and (files := await self._files(tracker.picture, here)):
            # Even if it seems to fail: it may have arrived, and must then go when it is stale.
            await here.attach(sent, files)
            self._remember(sent.id, tracker, tracker.picture)

    async def _files(self, picture: Picture | None, here: Responder | None) -> list[File]:
        # A tracker that cannot be edited for good would keep a picture of cards that had changed.
        if here is None or not _may_edit(here):
            return []
        return await self._painter.files(picture, here.interaction)

    def _reaches(self, note: Posted, here: Responder | None) -> bool:
        return here is None or _may_edit(here) or self._editor.has_token(note.message)

    def _remember(self, id: int, tracker: Message, picture: Picture | None) -> None:
        self._note_look(id, _Look(hash(tracker), hash(picture)))

    def _note_look(self, id: int, look: _Look) -> None:
        self._looks[id] = look
        if len(self._looks) > _REMEMBERED:
            del self._looks[next(iter(self._looks))]


def _note(game: Game) -> Posted | None:
    return game.table.get(f"{_PREFIX}{game.place.channel}", Posted)


def _moment(game: Game) -> str:
    return game.fight.moment if game.fight else ""


def _may_edit(responder: Responder) -> bool:
    """Asked first, because refused requests count towards a ban."""
    return responder.interaction.app_permissions.view_channel


def _is_out_of_reach(error: Exception) -> bool:
    """Deleted, forbidden or archived, rather than a failure that passes."""
    return isinstance(error, discord.HTTPException) and error.status in (400, 403, 404)


def _old(note: Posted) -> bool:
    return discord.utils.utcnow() - discord.utils.snowflake_time(note.message) > REPOST_AFTER

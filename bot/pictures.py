"""Draws pictures off the event loop. They are extras, so one that cannot be had is left out."""

import asyncio
import logging
import time
from collections import deque
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import discord

from bot.messages import File, Picture
from bot.throttle import Allowance

log = logging.getLogger(__name__)

ALT_LIMIT = 1024
# Drawing shares the interpreter with the commands, so it gives way to them.
BUSY_COMMANDS = 2
BUSY_PICTURES = 2
# Commands that begin before another has ended. Past this, a picture shows in everybody's wait.
BUSY_A_SECOND = 60
# Five a second are about a tenth of a core.
IN_A_BURST, PER_SECOND = 50, 5
# One thread, since each keeps the memory of its largest picture, and they share fonts.
_EASEL = ThreadPoolExecutor(1, "pictures")


class Painter:
    def __init__(self) -> None:
        self._commands = 0
        self._pictures = 0
        self._overlaps: deque[float] = deque(maxlen=BUSY_A_SECOND)
        self._allowance = Allowance(IN_A_BURST, PER_SECOND)

    @contextmanager
    def giving_way(self) -> Iterator[None]:
        """Around the playing of each command."""
        if self._commands:
            self._overlaps.append(time.monotonic())
        self._commands += 1
        try:
            yield
        finally:
            self._commands -= 1

    async def files(self, picture: Picture | None, interaction: discord.Interaction) -> list[File]:
        """The attachments for a message in the interaction's channel: one, or none."""
        if picture is None or self._is_busy() or not interaction.app_permissions.attach_files:
            return []
        if not self._allowance.take(0):
            return []
        self._pictures += 1
        try:
            data = await asyncio.get_running_loop().run_in_executor(_EASEL, png, picture)
        except Exception:
            log.exception("A picture could not be drawn")
            return []
        finally:
            self._pictures -= 1
        return [File(picture.name, data, picture.alt[:ALT_LIMIT])]

    @property
    def rushed(self) -> bool:
        recent = self._overlaps
        return len(recent) == BUSY_A_SECOND and time.monotonic() - recent[0] < 1

    def _is_busy(self) -> bool:
        return self.rushed or self._commands > BUSY_COMMANDS or self._pictures >= BUSY_PICTURES


def png(picture: Picture) -> bytes:
    # Imported here, so that Pillow loads in the drawing thread, and only if it is wanted.
    from bot.canvas import Canvas

    canvas = Canvas()
    return canvas.png(picture.draw(canvas, picture.facts))

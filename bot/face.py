"""What the process needs from the cogs, which it may not import."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any

import discord

from bot.messages import Message
from rules.game import Game
from rules.refusal import Refusal


@dataclass(frozen=True)
class Face:
    present: Callable[[Game], list[Message]]
    refuse: Callable[[Game, Refusal], Message]
    # With its picture, or without.
    tracker: Callable[[Game, bool], Message]
    # Whether a button, by its id, would still do something.
    still_good: Callable[[Game, str], bool]
    # Takes every button, menu and form.
    press: Callable[[discord.Interaction[Any]], Awaitable[None]]

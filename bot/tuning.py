"""Defaults of Python, asyncio and discord.py that cost a busy bot dearly."""

import asyncio
import gc
import sys
import time
from asyncio import selector_events, sslproto

import discord
from discord.http import Ratelimit

# With Python's own threshold, a busy bot spends up to a quarter of its time collecting garbage.
_COLLECT_AFTER = 10_000
# As much as one TLS record holds.
_READ_BYTES = 2**14
# SQLite's threads ask for the interpreter several times a query, and would wait 5 ms each time.
_SWITCH_SECONDS = 0.0005
_IDLE_SECONDS = 2
_ARRIVING_SECONDS = 60


def tune(client: discord.AutoShardedClient) -> None:
    """Call it once everything has been imported."""
    _set_aside()
    gc.set_threshold(_COLLECT_AFTER)
    sys.setswitchinterval(_SWITCH_SECONDS)
    # asyncio takes 256 KiB for every read and TLS connection, which leaves the heap in holes.
    for reader in (sslproto.SSLProtocol, getattr(selector_events, "_SelectorTransport", None)):
        if reader:
            reader.max_size = _READ_BYTES
    client.http._try_clear_expired_ratelimits = Sweeper(client.http._buckets)  # type: ignore[method-assign]

    @client.event
    async def on_ready() -> None:
        # Servers go on arriving after it, and one in an outage may never come.
        for _second in range(_ARRIVING_SECONDS):
            if any(server.unavailable for server in client.guilds):
                await asyncio.sleep(1)
        _set_aside()


def _set_aside() -> None:
    """Code, the catalogue and the servers are there to stay, and walking them stalls the loop."""
    # A new session makes its servers afresh, and those of the last must not be kept for good.
    gc.unfreeze()
    gc.collect()
    gc.freeze()


class Sweeper:
    """discord.py keeps each channel's rate limit for five minutes, and walks all for a new one."""

    def __init__(self, limits: dict[str, Ratelimit]) -> None:
        self._limits = limits
        self._due = 0.0

    def __call__(self) -> None:
        if (now := time.monotonic()) >= self._due:
            self._due = now + _IDLE_SECONDS
            for key in [key for key, limit in self._limits.items() if has_run_out(limit)]:
                del self._limits[key]


def has_run_out(limit: Ratelimit) -> bool:
    if limit.outgoing or limit._pending_requests:
        return False
    idle = limit._loop.time() - limit._last_request > _IDLE_SECONDS
    return idle and (limit.expires is None or limit.is_expired())

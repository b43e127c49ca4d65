"""Plays a workload on many servers at once, and measures the bot that answers."""

import asyncio
import time
from collections.abc import Iterable
from dataclasses import dataclass

from benchmarks.subject import Subject
from benchmarks.workloads import Workload
from bot.offline.interactions import Interaction
from bot.offline.player import Player
from bot.offline.script import Act, Post, parse
from bot.offline.standin import StandIn

# Long enough that starting and draining the pipeline is a small part of a burst.
_BURST = 1000
_PATIENCE_SECONDS = 120
RATE_GOAL = 0.25
MEMORY_GOAL = 2


@dataclass
class Result:
    interactions: int = 0
    seconds: float = 0
    cpu: float = 0
    memory: int = 0
    stall: float = 0

    @property
    def rate(self) -> float:
        return self.interactions / self.seconds

    @property
    def cpu_each(self) -> float:
        return self.cpu / self.interactions

    @property
    def best_rate(self) -> float:
        """The stand-in may hold a ping back, so it is credited with what its CPU time allows."""
        return max(self.rate, 1 / self.cpu_each)


async def burst(
    discord: StandIn,
    subject: Subject,
    interactions: list[Interaction],
    in_flight: int,
    result: Result,
    servers: int | None = None,
) -> None:
    """Adds to the result what these cost, until the bot has gone quiet."""
    before = await subject.read()
    start = time.perf_counter()
    await _deliver(discord, interactions, in_flight, servers or len(interactions))
    after = await subject.read()
    result.seconds += time.perf_counter() - start
    result.interactions += len(interactions)
    result.cpu += after.cpu - before.cpu
    result.memory = max(result.memory, after.memory)
    result.stall = max(result.stall, after.stall)
    # A tracker is edited by the token of the interaction that posted it.
    discord.interactions = {id: i for id, i in discord.interactions.items() if _has_embeds(i)}
    if discord.faults:
        raise SystemExit(discord.faults[0])


def _has_embeds(interaction: Interaction) -> bool:
    sent = filter(None, (interaction.original, *interaction.follow_ups.values()))
    return any(message.embeds and not message.deleted for message in sent)


async def _deliver(
    discord: StandIn, interactions: list[Interaction], in_flight: int, servers: int
) -> None:
    """Each server waits for one answer before it asks again, as people do."""
    waiting = enumerate(interactions)

    async def lane() -> None:
        for index, interaction in waiting:
            if index >= servers:
                await interactions[index - servers].answered.wait()
            discord.deliver(interaction)
            await interaction.answered.wait()

    async with asyncio.timeout(_PATIENCE_SECONDS):
        await asyncio.gather(*(lane() for _ in range(in_flight)))


class Load:
    def __init__(self, discord: StandIn, workload: Workload, first: int = 0) -> None:
        self._discord = discord
        self._workload = workload
        numbers = range(first, first + workload.servers)
        self._players = [Player(discord, f"server {n}") for n in numbers]

    async def set_up(self, subject: Subject) -> None:
        await self._play(self._workload.setup)
        await self._deliver(self._prepare(self._workload.in_private))
        await self._play_laps(subject, Result(), 1)  # Warms imports, caches and connections.

    async def take_turn(self, subject: Subject, result: Result) -> None:
        """A bot and the ping take turns, since a shared machine's speed drifts."""
        per_lap = len(self._players) * len(self._workload.timed)
        laps = 1 if self._workload.before_lap else max(1, _BURST // per_lap)
        await self._play_laps(subject, result, laps)

    async def _play_laps(self, subject: Subject, result: Result, laps: int) -> None:
        await self._play(self._workload.before_lap)
        # What the stand-in can do beforehand, it must not do on the bot's time.
        interactions = self._prepare(self._workload.timed * laps)
        servers, in_flight = len(self._players), self._workload.in_flight
        await burst(self._discord, subject, interactions, in_flight, result, servers)
        self._check(interactions)

    async def _play(self, lines: Iterable[str]) -> None:
        for line in lines:
            interactions = self._prepare([line])
            await self._deliver(interactions)
            self._check(interactions)

    def _prepare(self, lines: Iterable[str]) -> list[Interaction]:
        interactions = []
        for line in lines:
            step = parse(line)
            assert isinstance(step, Act | Post), line
            interactions += filter(None, (player.take(step) for player in self._players))
        return interactions

    async def _deliver(self, interactions: list[Interaction]) -> None:
        await _deliver(self._discord, interactions, self._workload.in_flight, len(self._players))

    def _check(self, interactions: list[Interaction]) -> None:
        """A refusal is cheap, and would flatter the bot. It is also always private."""
        for interaction in interactions:
            reply = interaction.original
            if not (interaction.choices or (reply and not reply.private)):
                raise SystemExit(f"{self._workload.name} was refused: {reply}")

"""The example evening on many stored tables, beside a bare /ping: `python -m benchmarks.mix`."""

import argparse
import asyncio
import gc
import statistics
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.evening import Crowd, Evening, record
from benchmarks.load import MEMORY_GOAL, RATE_GOAL, Load, Result, burst
from benchmarks.subject import Subject, running
from benchmarks.tables import heading, mib, ms, row, verdict
from benchmarks.workloads import PING, Workload
from bot.offline.api import serving
from bot.offline.interactions import Interaction
from bot.offline.standin import StandIn

# The most servers that Discord allows a shard.
_PLAYING = 2500
_PACE = 300
_P99_GOAL = 0.05
_PACED_ROUNDS = 2
_UNHURRIED = 200


@dataclass
class Paced:
    rate: int
    answered: list[float] = field(default_factory=list)
    # Until the last reply, tracker or picture has changed.
    settled: list[float] = field(default_factory=list)
    stall: float = 0


@dataclass
class Run:
    stored: int
    file_size: int
    paced: Paced
    bot: Result = field(default_factory=Result)
    ping: Result = field(default_factory=Result)
    # By the number of interactions played.
    memory: dict[int, int] = field(default_factory=dict)


async def _pace(
    discord: StandIn, subject: Subject, interactions: list[Interaction], paced: Paced
) -> None:
    """Times run from when each was due, so a backlog counts against the bot."""
    due, changed = {}, {}
    discord.messages.watchers.append(lambda m: changed.update({m.channel_id: time.perf_counter()}))

    async def ask(interaction: Interaction) -> None:
        discord.deliver(interaction)
        await interaction.answered.wait()
        changed[interaction.channel.id] = now = time.perf_counter()
        paced.answered.append(now - due[interaction.channel.id])

    await subject.read()
    start = time.perf_counter()
    async with asyncio.TaskGroup() as group:
        for number, interaction in enumerate(interactions):
            due[interaction.channel.id] = moment = start + number / paced.rate
            await asyncio.sleep(moment - time.perf_counter())
            group.create_task(ask(interaction))
    paced.stall = max(paced.stall, (await subject.read()).stall)
    discord.messages.watchers.pop()
    paced.settled += [changed[channel] - moment for channel, moment in due.items()]


async def measure(evening: Evening, playing: int, stored: int, interactions: int, pace: int) -> Run:
    with TemporaryDirectory() as folder:
        database = Path(folder, "bench.db")
        async with serving(StandIn()) as discord, serving(StandIn()) as beside:
            crowd = Crowd(discord, evening, playing)
            run = Run(stored, crowd.store(database, stored), Paced(pace))
            pings = Load(beside, Workload(PING.name, PING.timed, servers=playing))
            async with (
                running("wilddie", discord, database) as subject,
                running("ping", beside) as ping,
            ):
                await pings.set_up(ping)
                # Warms imports, caches and connections. One at a time, some get pictures.
                warming = crowd.next_round()
                await burst(discord, subject, warming[:_UNHURRIED], 1, Result())
                if rest := warming[_UNHURRIED:]:
                    await burst(discord, subject, rest, PING.in_flight, Result())
                crowd.check_round()
                while run.bot.interactions < interactions:
                    await burst(discord, subject, crowd.next_round(), PING.in_flight, run.bot)
                    crowd.check_round()
                    run.memory[run.bot.interactions] = (await subject.read()).memory
                    await pings.take_turn(ping, run.ping)
                # Last, since a backlog on a busy machine would swell the memory above.
                for _ in range(_PACED_ROUNDS):
                    await _pace(discord, subject, crowd.next_round(), run.paced)
                    crowd.check_round()
    return run


def _p99(times: list[float]) -> float:
    return statistics.quantiles(times, n=100, method="inclusive")[-1]


def _report(runs: list[Run]) -> None:
    def line(name: str, cell: Callable[[Run], str]) -> None:
        row(name, *map(cell, runs))

    def goal(name: str, figure: Callable[[Run], float], met: Callable[[float], bool]) -> None:
        line(name, lambda run: f"{figure(run):.2f}, {verdict(met(figure(run)))}")

    heading("The mix", "Stored tables", *(f"{run.stored:,}" for run in runs))
    line("File, MiB", lambda run: mib(run.file_size))
    line("Interactions timed", lambda run: f"{run.bot.interactions:,}")
    line("A second (the ping)", lambda run: f"{run.bot.rate:,.0f} ({run.ping.best_rate:,.0f})")
    line("CPU ms each (the ping)", lambda r: f"{ms(r.bot.cpu_each, 2)} ({ms(r.ping.cpu_each, 2)})")
    line("MiB at most (the ping)", lambda run: f"{mib(run.bot.memory)} ({mib(run.ping.memory)})")
    goal(
        f"Of the ping's rate, goal {RATE_GOAL}",
        lambda run: run.bot.rate / run.ping.best_rate,
        lambda share: share >= RATE_GOAL,
    )
    goal(
        f"Of its memory, goal {MEMORY_GOAL}",
        lambda run: run.bot.memory / run.ping.memory,
        lambda share: share <= MEMORY_GOAL,
    )
    line("Longest stall flat out, ms", lambda run: ms(run.bot.stall, 0))
    pace = runs[0].paced.rate
    line(f"At {pace} a second: median ms", lambda run: ms(statistics.median(run.paced.answered)))
    line(
        f"p99 ms to the first answer, goal {ms(_P99_GOAL, 0)}",
        lambda r: f"{ms(_p99(r.paced.answered))}, {verdict(_p99(r.paced.answered) < _P99_GOAL)}",
    )
    line("p99 ms to the last reply, tracker or picture", lambda run: ms(_p99(run.paced.settled)))
    line("Longest stall, ms", lambda run: ms(run.paced.stall, 0))

    readings = list(runs[0].memory.items())
    shown = dict(readings[max(0, len(readings) * tenths // 10 - 1)] for tenths in (1, 2, 5, 8, 10))
    heading("Memory", "After interactions", *(f"{played:,}" for played in shown))
    row("MiB", *(f"{size / 2**20:.1f}" for size in shown.values()))


def main() -> None:
    parser = argparse.ArgumentParser(description="Plays the example evening on many tables.")
    parser.add_argument("--tables", type=int, nargs="+", default=[10_000, 100_000], help="stored")
    parser.add_argument("--playing", type=int, default=_PLAYING, help="of those tables")
    parser.add_argument(
        "--interactions", type=int, default=200_000, help="on the first file; a tenth on others"
    )
    parser.add_argument("--pace", type=int, default=_PACE, help="a second, for the latency")
    arguments = parser.parse_args()
    if arguments.pace < 1:
        parser.error("--pace must be at least 1")
    if not (2 <= arguments.playing <= min(arguments.tables) and arguments.interactions >= 40):
        parser.error("--playing must be from 2 to --tables, and --interactions at least 40")
    with TemporaryDirectory() as folder:
        evening = asyncio.run(record(Path(folder, "evening.db")))
        print(f"\n{arguments.playing:,} tables play an evening of {evening.shares}.")
        # The stand-in keeps every message, and walking them would count as the bot's delay.
        gc.disable()
        first, *others = arguments.tables
        sizes = [(first, arguments.interactions)]
        sizes += [(stored, arguments.interactions // 10) for stored in others]
        playing, pace = arguments.playing, arguments.pace
        _report([asyncio.run(measure(evening, playing, *size, pace)) for size in sizes])


if __name__ == "__main__":
    main()

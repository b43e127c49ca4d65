"""The real bot's process beside a bare discord.py /ping, over the stand-in's wire (Linux).

    python -m benchmarks.wire [--seconds N] [WORD ...]

Each row starts both bots afresh and times them in turns, with the same servers and the same number
of interactions in flight. The stand-in is Python too and may hold the ping back, so the ping is
credited with the rate that its CPU time allows, whenever that is higher than the one it reached.
"""

import argparse
import asyncio
import gc
from dataclasses import replace

from benchmarks.load import MEMORY_GOAL, RATE_GOAL, Load, Result
from benchmarks.subject import running
from benchmarks.tables import heading, ms, row, verdict
from benchmarks.workloads import PING, WORKLOADS, Workload
from bot.offline.api import serving
from bot.offline.standin import StandIn


async def compare(workload: Workload, seconds: float) -> tuple[Result, Result]:
    ping = replace(PING, servers=workload.servers, in_flight=workload.in_flight)
    async with (
        serving(StandIn()) as discord,
        serving(StandIn()) as beside,
        running("wilddie", discord) as bot,
        running("ping", beside) as bare,
    ):
        load, pings = Load(discord, workload), Load(beside, ping)
        await load.set_up(bot)
        await pings.set_up(bare)
        played, pinged = Result(), Result()
        while played.seconds < seconds:
            await load.take_turn(bot, played)
            await pings.take_turn(bare, pinged)
    return played, pinged


def _report(name: str, bot: Result, ping: Result) -> None:
    rate, memory = bot.rate / ping.best_rate, bot.memory / ping.memory
    row(
        name,
        f"{bot.rate:,.0f}",
        f"{ms(bot.cpu_each, 2)} ({ms(ping.cpu_each, 2)})",
        ms(bot.stall, 0),
        f"{rate:.2f}, {verdict(rate >= RATE_GOAL)}",
        f"{memory:.1f}, {verdict(memory <= MEMORY_GOAL)}",
    )


def main() -> None:
    parser = argparse.ArgumentParser(description="Times the bot beside a bare /ping.")
    parser.add_argument("words", nargs="*", default=[""], help="run only workloads named with one")
    parser.add_argument("--seconds", type=float, default=1.5, help="timed for each workload")
    arguments = parser.parse_args()
    if arguments.seconds <= 0:
        parser.error("--seconds must be above zero")
    columns = "A second", "CPU ms (the ping)", "Stall, ms", "Of the ping's rate", "Of its memory"
    heading("One command at a time", "Workload", *columns)
    # The stand-in's collections would count as the bot's time.
    gc.disable()
    for workload in WORKLOADS:
        if any(word.casefold() in workload.name.casefold() for word in arguments.words):
            _report(workload.name, *asyncio.run(compare(workload, arguments.seconds)))
            gc.collect()


if __name__ == "__main__":
    main()

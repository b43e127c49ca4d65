"""Stalls with a scene as full as it can be: `python -m benchmarks.limits`."""

import asyncio
from itertools import islice, product
from string import ascii_lowercase

from benchmarks.solo import Solo
from benchmarks.subject import running
from benchmarks.tables import heading, ms, row
from bot.offline.api import serving
from bot.offline.player import Player
from bot.offline.standin import StandIn
from rules.characters.newcomers import MAX_CHARACTERS

_KINDS = ("Orc", "Elf", "Imp", "Ogre", "Wolf", "Rat", "Bat", "Thug", "Ghoul", "Zombie")
_LINES = (
    "/combat start",
    "/combat next",
    "/combat deal",
    "/combat end",
    "/combat start ambush:heroes",
    "/combat end",
    "/chase start",
    "/combat deal",
    "/chase end",
    "/npc remove all",
)


async def _stalls(wild_cards: bool) -> list[float]:
    names = map("".join, islice(product(ascii_lowercase, repeat=2), MAX_CHARACTERS))
    setup = [f"{name}: /character create Hero{name}" for name in names]
    setup += ["gm: /session start"]
    setup += [f"gm: /npc add {kind} count:100 wild_card:{wild_cards}" for kind in _KINDS]
    async with serving(StandIn()) as discord, running("wilddie", discord) as subject:
        solo, stalls = Solo(discord, subject, Player(discord)), []
        for line in (*setup, *(f"gm: {line}" for line in _LINES)):
            cost = await solo.play(line)
            if not cost.public:
                raise SystemExit(f"{line} was refused: {cost.words}")
            stalls.append(cost.stall)
    return stalls[len(setup) :]


def main() -> None:
    stalls = zip(*(asyncio.run(_stalls(wild_cards)) for wild_cards in (False, True)), strict=True)
    heading(
        "At the limits", f"Stall in ms, {MAX_CHARACTERS} heroes and 1,000", "Extras", "Wild Cards"
    )
    for line, times in zip(_LINES, stalls, strict=True):
        if not line.endswith("end"):
            row(f"`{line}`", *(ms(time, 0) for time in times))


if __name__ == "__main__":
    main()

"""Power Modifiers: which a power can take, and what they cost."""

import re

from rules.conditions.model import SMITE
from rules.gear.model import Template
from rules.names import closest, fold
from rules.powers.model import AREAS, Mod, Power, PowerReason, Reach, Work
from rules.refusal import Refusal

PIERCING = {Mod.AP_2: 2, Mod.AP_4: 4, Mod.AP_6: 6}
RANGES = {Mod.RANGE_2: 2, Mod.RANGE_3: 3}
_RIVALS = (
    {*PIERCING},
    {*RANGES},
    {*AREAS},
    {Mod.GLOW, Mod.SHROUD},
    {Mod.HINDER, Mod.HURRY},
    {"Bodyguard", Mod.MIRROR, "Sentinel"},
    {"Size 0", "Size 1 or 2", "Size 3 or 4", "Size 5 to 10"},
)
_SHORT_FOR = {
    **{f"{ap}{n}": mod for mod, n in PIERCING.items() for ap in ("ap", "ap ", "pa", "pa ")},
    "ap": Mod.AP_2,
    "pa": Mod.AP_2,
    "armor piercing": Mod.AP_2,
    "range": Mod.RANGE_2,
    "area": Mod.MEDIUM,
    "area effect": Mod.MEDIUM,
    "sbt": Mod.SMALL,
    "mbt": Mod.MEDIUM,
    "lbt": Mod.LARGE,
}
_MAX_TEXT = 500


def offered(power: Power, reach: Reach | None = None) -> dict[str, int]:
    """Its own first, then the common ones that could do anything for it."""
    found = dict(power.mods)
    damages = power.work in (Work.DAMAGE, Work.FIELD)
    if damages or power.state == SMITE:
        found |= {mod: points // 2 for mod, points in PIERCING.items()}
        found[Mod.HEAVY] = 2
    if damages:
        found[Mod.LINGERING] = 2
    if damages or power.hostile:
        found[Mod.FATIGUE] = 2
    if power.area is Template.CONE or Mod.CONE in power.mods:
        found[Mod.STREAM] = 0
    if power.area or AREAS.keys() & power.mods.keys():
        found[Mod.SELECTIVE] = 1
    if (reach or power.reach) not in (Reach.SELF, Reach.TOUCH, Reach.CONE):
        found |= {mod: times - 1 for mod, times in RANGES.items()}
    return found | {Mod.GLOW: 1, Mod.SHROUD: 1, Mod.HINDER: 1, Mod.HURRY: 1, Mod.JURY_RIG: 0}


def pieces(text: str) -> list[str]:
    return [piece for piece in re.split("[,;]", text[:_MAX_TEXT]) if fold(piece)]


def read(text: str, available: dict[str, int]) -> list[str]:
    """Names apart by commas. Each counts once."""
    found = list(dict.fromkeys(_one(fold(piece), available) for piece in pieces(text)))
    for rivals in _RIVALS:
        if len(clash := [mod for mod in found if mod in rivals]) > 1:
            raise Refusal(PowerReason.MODS_CLASH, entry=clash[0], other=clash[1])
    return found


def _one(text: str, available: dict[str, int]) -> str:
    names = {fold(name): name for name in available}
    wanted = fold(_SHORT_FOR.get(text, text))
    found = [name for key, name in names.items() if key.startswith(wanted)]
    if wanted in names or (len(found) == 1 and len(wanted) >= 3):
        return str(names.get(wanted, found[0]))
    suggestions = closest(text, map(str, available))
    raise Refusal(PowerReason.UNKNOWN_MOD, text=text, suggestions=suggestions)

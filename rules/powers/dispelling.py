"""Dispel: which powers are on a target, and their end."""

from msgspec import Struct

from rules.characters.model import Character
from rules.conditions import harm
from rules.conditions.actions import Lost
from rules.conditions.model import Condition
from rules.events import About
from rules.game import Game
from rules.powers import lasting
from rules.powers.catalogue import POWERS
from rules.powers.model import Casting, Mod

_BY_STATE = {power.state: power.name for power in POWERS.values() if power.state}
_FAMILIES = {power.name: power.family for power in POWERS.values()}


class NothingDispelled(About, frozen=True):
    pass


class StillUnder(About, frozen=True):
    """All that the table sees of a hidden caster's resistance."""


class Active(Struct, frozen=True):
    """A casting, seen from one of its targets."""

    # None once they have left the scene.
    caster: Character | None
    effect: Condition

    @property
    def timers(self) -> list[Condition]:
        held = lasting.timers(self.caster) if self.caster else []
        return [timer for timer in held if timer.source == self.effect.source]

    @property
    def name(self) -> str:
        if timers := self.timers:
            return timers[0].detail
        if self.effect.key == lasting.UNDER:
            return self.effect.detail
        return _BY_STATE.get(self.effect.key) or self.effect.key.partition("-")[0].title()


def on(game: Game, target: Character) -> list[Active]:
    """The powers in force on them, newest last."""
    felt = (Active(c, e) for c in game.characters.values() for e in c.status.find(lasting.EMPATHY))
    found = {a.effect.source: a for a in felt if any(t.by == target.id for t in a.timers)}
    for effect in reversed(target.status.conditions):
        # The first effect of a casting is the one that names it.
        if lasting.is_effect(effect):
            found[effect.source] = Active(game.characters.get(effect.by), effect)
    return [found[source] for source in sorted(found)]


def chosen(game: Game, casting: Casting, target: Character) -> list[Active]:
    """The one named or else the newest, the other side's first. With Multiple Powers, all."""
    side = game.characters[casting.caster].is_npc
    found = sorted(on(game, target), key=lambda a: a.caster is None or a.caster.is_npc != side)
    if casting.choice:
        found = [a for a in found if casting.choice in (a.name, _FAMILIES.get(a.name))]
    return found if Mod.MULTIPLE in casting.mods else found[-1:]


def defender(game: Game, casting: Casting, target: Character) -> Character | None:
    """Whoever cast the power, if they can still oppose. With none running, a foe does."""
    if found := chosen(game, casting, target):
        caster = found[-1].caster
        return None if caster is None or caster.out_of_action else caster
    return target if target.is_npc != game.characters[casting.caster].is_npc else None


def dispel(game: Game, casting: Casting, target: Character, raised: bool) -> None:
    found = chosen(game, casting, target)
    for active in found:
        timers = [timer for timer in active.timers if timer.by == target.id]
        if active.caster and timers:
            lasting.end(game, active.caster, timers)
        else:
            game.tell(Lost([target], active.effect))
        lasting.lift(target, active.effect.source)
    if not found:
        game.tell(NothingDispelled(target))
    elif raised:
        harm.afflict(game, target, "distracted")

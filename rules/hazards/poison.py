"""What poison does, from a bite or from a cup. Each of its effects keeps its strength."""

from enum import StrEnum, auto

from rules.attacks import incapacitation
from rules.attacks.blows import Harm
from rules.attacks.incapacitation import KnockedOut
from rules.catalogue.effects import Hook
from rules.characters.model import Character
from rules.conditions import dying, harm
from rules.conditions.actions import WoundsSet
from rules.conditions.harm import HOUR
from rules.conditions.model import DYING, INCAPACITATED, Condition, Tiredness
from rules.game import Game
from rules.hazards.model import Hazard, d6s, subjects


class Poison(StrEnum):
    MILD = auto()
    KNOCKOUT = auto()
    LETHAL = auto()
    PARALYZING = auto()


def effects(who: Character) -> list[Condition | Tiredness]:
    """What is left to treat. Being Distracted passes too soon to count."""
    status = who.status
    return [
        *(c for c in status.conditions if c.source == Hazard.POISON and c.key != "distracted"),
        *(level for level in status.tiredness if level.cause == Hazard.POISON),
    ]


def strength(who: Character) -> int:
    """The modifier of the worst that is in them."""
    return min((effect.value or 0 for effect in effects(who)), default=0)


def succumb(game: Game, who: Character, kind: Poison, modifier: int, critical: bool) -> None:
    before, times, source = effects(who), 1 + critical, Hazard.POISON
    worst = min([modifier, *(effect.value or 0 for effect in before)])
    weak = who.knacks(Hook.WEAKNESS, set(subjects(Hazard.POISON)))
    if kind is Poison.LETHAL and who.knack(Hook.INVULNERABLE) and not weak:
        # They can be Stunned, but not Wounded.
        kind = Poison.PARALYZING
    harm.afflict(game, who, "distracted", source)
    match kind:
        case Poison.MILD:
            harm.tire(game, who, times, source, incapacitates=False)
        case Poison.PARALYZING:
            harm.afflict(game, who, "stunned", source)
        case Poison.KNOCKOUT:
            _knock_out(game, who, sum(d6s(game, 2)) * HOUR * times)
        case Poison.LETHAL:
            harm.afflict(game, who, "stunned", source)
            down = harm.set_wounds(game, who, who.status.wounds + times)
            game.tell(WoundsSet(who))
            rounds = sum(d6s(game, 2))
            # A second dose must not buy them time.
            left = [c.turns or 0 for c in who.status.find(DYING) if c.source == source]
            who.status.lose(DYING, source)
            dying.begin(game, who, source, max(1, min([rounds, *left])))
            if down:
                incapacitation.fall(game, who, Harm())
    for effect in effects(who):
        # It is a new incident, so every healer may try again.
        effect.value, effect.tended_by = worst, []


def _knock_out(game: Game, who: Character, minutes: int) -> None:
    earlier = [c.until or 0 for c in who.status.find(INCAPACITATED) if c.source == Hazard.POISON]
    who.status.lose(INCAPACITATED, Hazard.POISON)
    out = harm.inflict(game, who, INCAPACITATED, Hazard.POISON)
    out.until = max([game.now + minutes, *earlier])
    game.tell(KnockedOut(who, out.until - game.now))

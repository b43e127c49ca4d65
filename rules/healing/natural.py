"""The Vigor rolls that fall due as time passes.

They are worked out from the clock, one at a time, so none is lost or made twice however long its
button waits.
"""

from collections.abc import Iterable
from enum import StrEnum

from rules import checks, decisions, due
from rules.attacks.incapacitation import Bleeding, Fate, Fated
from rules.catalogue.effects import Hook, Knack
from rules.characters import lookup, numbers
from rules.characters.model import Character
from rules.checks import Purpose
from rules.combat import joining
from rules.conditions import harm
from rules.conditions.harm import DAY, HEART, HOUR, RELAPSE
from rules.conditions.model import BLEEDING, DEAD, DYING, INCAPACITATED
from rules.dice.results import Result
from rules.due import Situation
from rules.events import About
from rules.game import Game
from rules.hazards import exposure
from rules.healing.treatment import NoBetter, mend
from rules.signals import caught_up


class Trial(StrEnum):
    """Each is also a word of its roll's moment."""

    BLEEDING = "bleeding"
    RELAPSE = "relapse"
    WAKING = "waking"
    HEALING = "natural-healing"


_WHILE_DOWN = {Trial.BLEEDING: 1, Trial.RELAPSE: 12 * HOUR, Trial.WAKING: DAY}


class Lingers(About, frozen=True):
    """Between life and death, until the next roll."""

    minutes: int


def healing_period(who: Character) -> int | None:
    """Minutes between natural healing rolls, or None for what does not heal by itself."""
    hooks = {knack.hook for _, knack in who.effects(Knack, {Trial.HEALING})}
    regenerates = hooks & {Hook.HEALS_DAILY, Hook.REGENERATES}
    if not regenerates and hooks & {Hook.REPAIRED, Hook.HEALS_BY_MAGIC}:
        return None
    if who.wild_card and Hook.FAST_HEALING in hooks:
        return HOUR if regenerates else DAY
    return DAY if regenerates else 3 * DAY if Hook.HEALS_FAST in hooks else 5 * DAY


def next_trial(who: Character) -> tuple[int, Trial] | None:
    """Their next roll, and the minute at which it falls due."""
    status = who.status
    if not (status.wounds or status.conditions) or status.has(DEAD):
        return None
    down = {condition.source for condition in status.find(INCAPACITATED)}
    if status.has(BLEEDING) or RELAPSE in down:
        trial = Trial.BLEEDING if status.has(BLEEDING) else Trial.RELAPSE
        return status.fell_at + _WHILE_DOWN[trial], trial
    # The foes' fallen Extras are left to the aftermath.
    if who.is_npc and who.out_of_action:
        return None
    trials = []
    if who.wild_card and down & {"wounds", HEART}:
        trials.append((status.fell_at + _WHILE_DOWN[Trial.WAKING], Trial.WAKING))
    if status.wounds and (period := healing_period(who)):
        trials.append((status.rested_at + period, Trial.HEALING))
    return min(trials, default=None)


def call_for(game: Game, characters: Iterable[Character]) -> None:
    """One button for each Wild Card, and one for the Extras of a group."""
    trials = {who: trial for who in characters if (trial := _due(game, who))}
    for trial in Trial:
        words = [trial.value, *([DYING] if trial in (Trial.BLEEDING, Trial.RELAPSE) else [])]
        for party in lookup.alike(who for who in trials if trials[who] is trial):
            roll = due.make(party, Situation("vigor", words), Convalescence(trial), each=True)
            decisions.offer(game, roll)


class Convalescence(Purpose):
    kind = "convalescence"
    fleeting = False

    trial: Trial

    def stands(self, game: Game, who: Character | None, result: Result | None) -> bool:
        return who is not None and (result is not None or _due(game, who) is self.trial)

    def enough(self, result: Result) -> bool:
        return checks.degrees(result) > (self.trial is not Trial.WAKING)

    def apply(self, game: Game, party: list[Character], result: Result) -> None:
        (who,), degrees = party, checks.degrees(result)
        owed_from = trial[0] if (trial := next_trial(who)) else game.now
        if self.trial is Trial.HEALING:
            _heal(game, who, -1 if result.critical else min(2, degrees))
        else:
            who.status.fell_at += _WHILE_DOWN[self.trial]
            self._while_down(game, who, result)
        # Catching up calls for the next roll, unless that is of the same minute.
        if (trial := next_trial(who)) and trial[0] <= owed_from:
            call_for(game, party)
        caught_up(game, who, owed_from)

    def _while_down(self, game: Game, who: Character, result: Result) -> None:
        degrees = checks.degrees(result)
        if self.trial is not Trial.BLEEDING and self.enough(result):
            for source in ("wounds", HEART, RELAPSE):
                who.status.lose(INCAPACITATED, source)
            game.tell(Fated(who, Fate.STABLE if who.incapacitated else Fate.WAKES))
            joining.deal_in(game, [who])
        elif self.trial is Trial.WAKING:
            game.tell(NoBetter(who))
        elif degrees == 1:
            game.tell(Lingers(who, _WHILE_DOWN[self.trial]))
        else:
            Bleeding().apply(game, [who], result)


def _due(game: Game, who: Character) -> Trial | None:
    found = next_trial(who)
    return found[1] if found and found[0] <= exposure.first_owed(game, who) else None


def _heal(game: Game, who: Character, wounds: int) -> None:
    status = who.status
    status.rested_at += healing_period(who) or 0
    too_many = status.wounds - wounds > numbers.max_wounds(who)
    if not wounds:
        game.tell(NoBetter(who))
        return
    mend(game, who, wounds)
    if wounds < 0:
        harm.backdate(who, status.rested_at)
    if wounds < 0 and too_many:
        harm.afflict(game, who, INCAPACITATED, RELAPSE)
        status.fell_at = status.rested_at
        game.tell(Lingers(who, _WHILE_DOWN[Trial.RELAPSE]))

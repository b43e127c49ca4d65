"""Moments at which a lower module lets higher ones act, without importing them."""

from collections.abc import Callable
from typing import Generic, ParamSpec

from rules.characters.model import Character
from rules.combat.model import Fight
from rules.conditions.model import Condition
from rules.game import Game

P = ParamSpec("P")


class Signal(Generic[P]):
    def __init__(self) -> None:
        self._listeners: list[Callable[P, None]] = []

    def listen(self, listener: Callable[P, None]) -> Callable[P, None]:
        self._listeners.append(listener)
        # Dice are thrown in this order, so it must not depend on the order of imports.
        self._listeners.sort(key=lambda each: (each.__module__, each.__name__))
        return listener

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> None:
        for listener in self._listeners:
            listener(*args, **kwargs)


# Only for those with a Wound or a condition, who are the only ones with anything due.
turn_started: Signal[[Game, Character]] = Signal()
turn_ended: Signal[[Game, Character]] = Signal()
# They take a turn that had begun before they went on Hold.
turn_resumed: Signal[[Game, Character]] = Signal()
# A round has been dealt, and they are still on Hold from an earlier one.
held_over: Signal[[Game, Character]] = Signal()
# With the minutes, and whether they were spent at rest.
time_passed: Signal[[Game, Character, int, bool]] = Signal()
# A hazard turns out to have ended this many minutes ago.
relieved: Signal[[Game, Character, int]] = Signal()
# Their Fatigue is about to pass, from this minute on. What would add to it meanwhile comes first.
living_on: Signal[[Game, Character, int]] = Signal()
# A roll that they owed from this minute no longer holds up what came after it.
caught_up: Signal[[Game, Character, int]] = Signal()
condition_expired: Signal[[Game, Character, Condition]] = Signal()
# Somebody has set their Wounds by hand.
wounds_overruled: Signal[[Game, Character]] = Signal()
# They will get no more turns: removed, dead, or a fallen Extra.
leaving: Signal[[Game, Character]] = Signal()
# They are being taken off the table altogether.
dismissed: Signal[[Game, list[Character]]] = Signal()
# Those on a card are up, whatever their health.
party_up: Signal[[Game, list[Character]]] = Signal()
# Before the next deal. A listener may end the fight.
round_over: Signal[[Game]] = Signal()
# The scene has already dropped it.
fight_ended: Signal[[Game, Fight]] = Signal()
# They have come to a table whose clock is this many minutes ahead.
clock_changed: Signal[[Character, int]] = Signal()
session_started: Signal[[Game]] = Signal()

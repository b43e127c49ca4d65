"""Seeded random chases: whatever is done, it is played or refused, and can be told."""

import random

import pytest

from bot.messages import ROWS, rows
from cogs.boards import ROOM
from cogs.chase import board, controls  # noqa: F401
from cogs.present import present
from rules import decisions
from rules.attacks import attack
from rules.attacks.intent import Intent
from rules.characters import bringing, roster
from rules.chase import contests, maneuvers, model, parties, setup
from rules.chase.contests import Clash
from rules.chase.model import Setting, Travel
from rules.chase.setup import Plan
from rules.combat import hold, rounds
from rules.refusal import Refusal
from tests.chance import Fixed
from tests.rules.chase.race import Race, racer

NAMES = ("Ana", "Bo", "Cy", "Foe", "Foe 1", "Vex", "Ghost", "Van", "Coupe")


def something(race, rng):
    one, other = rng.choice(NAMES), rng.choice(NAMES)
    plan = Plan(
        lead=rng.randrange(3),
        grid=rng.random() < 0.3,
        setting=rng.choice(list(Setting)),
        travel=rng.choice([None, *Travel]),
    )
    if race.chase is None:
        return setup.start, plan
    if (waiting := race.open()) and rng.random() < 0.4:
        choice = rng.choice(["", "", "take", str(rng.randrange(6))])
        return decisions.answer, rng.choice(waiting[-3:]).id, choice
    return rng.choice(
        [
            *[(rounds.next_turn,)] * 4,
            *[(maneuvers.change_position, one, None, rng.random() < 0.3)] * 3,
            *[(contests.attempt, rng.choice(list(Clash)), other, one)] * 3,
            *[(attack.attack, Intent(other), one)] * 3,
            (maneuvers.drop_back, one),
            (maneuvers.evade, one),
            (maneuvers.hold_steady, one),
            (maneuvers.flee, one),
            (setup.place, one, other),
            (setup.ride, one, other),
            (hold.hold,),
            (hold.act, one, True),
            (race.undo,),
            rng.choice([(setup.leave, one), (setup.show,), (roster.remove, one), (rounds.deal,)]),
        ]
    )


@pytest.mark.parametrize("seed", range(8))
def test_whatever_is_raced(seed):
    rng, race = random.Random(seed), Race(count=3)
    for name in ("Bo", "Cy"):
        race.do(name, bringing.create_hero, name, racer())
    race.npc("Vex", racer(), wild_card=True).npc("Ghost", racer(), wild_card=True, hidden=True)
    if seed % 2:
        driver = "Vex" if seed % 4 == 1 else "Ghost"
        race.vehicle("Coupe", "Ana", "Bo", toughness=8).vehicle("Van", driver, "Foe 1", toughness=8)
    race.chance = Fixed(seed=seed)
    for _ in range(150):
        try:
            race.gm(*something(race, rng))
        except Refusal:
            continue
        for message in present(race.last):
            assert len(rows(message.controls)) <= ROWS
            assert message.private or "Ghost" not in message.words + str(message.controls)
        game = race.game()
        if chase := model.current(game):
            assert game.fight
            assert all(party.place in chase.places for party in parties.everyone(game))
            assert len(text := board.panel(game).text) <= ROOM
            assert "Ghost" not in text

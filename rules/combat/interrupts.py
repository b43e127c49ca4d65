"""The opposed roll by which a holder tries to act first."""

from rules import opposed
from rules.characters import numbers
from rules.characters.model import Character
from rules.chase import parties
from rules.combat import turns
from rules.combat.common import Interrupted, actors, require_fight, split
from rules.combat.model import Fight, Stage
from rules.decisions import DecisionReason
from rules.dice.results import Modifier
from rules.due import Situation
from rules.game import Game
from rules.gear import burden
from rules.opposed import Contest, Stake
from rules.refusal import Refusal


class FirstBlow(Stake):
    kind = "interrupt"

    holders: list[str]
    moment: str

    def party(self, game: Game, fight: Fight) -> list[Character]:
        turn = fight.turn_of(self.holders[0])
        on_hold = actors(game, fight, turn) if turn and turn.stage is Stage.HOLDING else []
        return [character for character in on_hold if character.id in self.holders]

    def undecided(self, game: Game) -> bool:
        fight = game.fight
        return bool(fight and fight.moment == self.moment and self.party(game, fight))

    def settle(self, game: Game, contest: Contest) -> None:
        if not self.undecided(game):
            raise Refusal(DecisionReason.STALE)
        fight, lead = require_fight(game), -1 if contest.lead is None else contest.lead
        party, held = self.party(game, fight), fight.turn_of(self.holders[0])
        assert held is not None
        turn = split(game, fight, held, party)
        fight.underway = True
        game.tell_of(party, lambda some: Interrupted(some, lead))
        if lead == 0 and (other := fight.current):
            turn.tied, other.tied = list(other.members), [*other.tied, *turn.members]
        if lead >= 0:
            turns.start(game, fight, turn)
        else:
            turn.stage = Stage.ACTING
            fight.acting.insert(-1, turn.id)


def attempt(game: Game, fight: Fight, party: list[Character], foe: Character) -> None:
    stake = FirstBlow([character.id for character in party], fight.moment)
    if (
        (crew := parties.of(game, foe))
        and crew.drivers
        and fight.turn_of(crew.head.id) is fight.current
    ):
        foe = crew.head
    own, theirs = _quickness(game, party[0]), _quickness(game, foe)
    if foe.status.has("mounted"):
        # A weapon set against a rider: the longer one has the advantage.
        held, ridden = _reach(party[0]), _reach(foe)
        if held and held != ridden:
            (own if held > ridden else theirs).modifiers.append(Modifier("Reach", 2))
    opposed.challenge(game, party, own, {foe: theirs}, stake)


def _quickness(game: Game, who: Character) -> Situation:
    """Athletics or, for whoever steers in a chase, the maneuvering skill."""
    party = parties.of(game, who)
    if party and who in party.drivers:
        return parties.maneuvering(party, "interrupt", [])
    return Situation("athletics", ["interrupt"])


def _reach(who: Character) -> int:
    usable = (item for item in numbers.in_hand(who) if not burden.too_heavy(who, item))
    return numbers.reach(who, max((item.weapon.reach for item in usable if item.weapon), default=0))

"""What maneuvers share."""

from enum import auto

from rules.attacks import doings
from rules.attacks.attack import targets_of
from rules.calls import given, trait_key
from rules.characters import dice
from rules.characters.model import Character
from rules.due import Situation
from rules.game import Game
from rules.modifiers import standing_bonus
from rules.refusal import Reason


class ManeuverReason(Reason):
    ONE_TARGET = auto()
    FEARLESS = auto()
    TOO_BIG = auto()
    ETHEREAL = auto()
    NOT_HELD = auto()
    NO_SECOND_TRY = auto()
    NOT_HOLDING = auto()
    NOT_A_FOE = auto()
    ALREADY_ACTED = auto()
    NOT_HELPLESS = auto()
    NOT_PRONE = auto()
    CANNOT_MOVE = auto()
    ALREADY_RAN = auto()
    ALREADY_INSPIRED = auto()
    ON_THE_MOVE = auto()
    WHOLE_TURN = auto()
    NOT_GARGANTUAN = auto()
    WRONG_SKILL = auto()
    NO_BURROWER = auto()
    NO_STUDENT = auto()
    KNOWN_ALREADY = auto()
    LIGHT_LOAD = auto()
    CANNOT_LIFT = auto()
    TOO_MANY_OPPONENTS = auto()


def performer(game: Game, who: str | None, allowed: tuple[str, ...] = ()) -> Character:
    """Of a group, the first who has not acted yet."""
    party = doings.able(doings.performers(game, who), allowed)
    return min(party, key=lambda character: doings.taken(game, character))


def using(
    game: Game, who: str | None, trait: str, allowed: tuple[str, ...] = ()
) -> tuple[Character, str]:
    """The performer, and the Trait's key. The Bound can still talk, and think."""
    first = performer(game, who, (*allowed, "bound"))
    key = trait_key(trait, [first])
    mental = dice.linked(first, key) in ("smarts", "spirit")
    return first if mental else performer(game, who, allowed), key


def one_target(game: Game, text: str, who: Character) -> Character:
    return targets_of(game, text, [who], 1)[0]


def action(
    game: Game,
    who: Character,
    trait: str,
    words: list[str],
    modifier: int = 0,
    actions: int | None = None,
) -> Situation:
    own, penalties = doings.act(game, who, actions, tentacle="grapple" in words)
    who.status.lose("aiming")
    return Situation(trait, [*words, *own], penalties + given(modifier))


def better(who: Character, **handicaps: int) -> str:
    """Of Traits that a rule lets them choose between, the one likely to roll highest."""

    def merit(trait: str) -> float:
        die = dice.die(who, trait)
        average = (die.sides + 1) / 2 + die.plus if die else 0.5
        return average + standing_bonus(who, trait) + handicaps[trait]

    return max(handicaps, key=merit)

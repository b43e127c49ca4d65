"""Social Conflicts and trials: three opposed rolls for Influence Tokens."""

from enum import Enum

from rules import decisions, opposed
from rules.attacks import doings
from rules.calls import given, trait_key
from rules.characters import lookup
from rules.characters.model import Character
from rules.combat.common import BoardShown
from rules.dice.results import Modifier
from rules.documents import Document
from rules.due import Situation
from rules.events import Event
from rules.game import LIVE, Game
from rules.maneuvers.common import better
from rules.names import clean
from rules.opposed import Contest, Stake
from rules.refusal import Refusal
from rules.social.common import PERSUASION, SOCIAL, SocialReason, awaited, in_view, talker

ROUNDS = 3
TO_CONVICT = 3


class Verdict(Enum):
    """By the fewest tokens that give it."""

    DENIED = 0
    LEAST = 1
    CONVINCED = 4
    EAGER = 6


class Conflict(Document):
    id: str
    # The name of whoever is to be convinced.
    audience: str
    # Who rolls against the arguments: the audience, or else a rival.
    opponent: str
    rival: bool = False
    # Any hero may speak, if nobody is named.
    speaker: str | None = None
    modifier: int = 0
    trial: bool = False
    # The tokens of each round so far.
    won: list[int] = []
    # An id from when this round began, after the first.
    moment: str = ""
    # The audience's id, if they are at the table.
    listener: str = ""

    @property
    def verdict(self) -> Verdict:
        tokens = sum(self.won)
        if self.trial and tokens < TO_CONVICT:
            return Verdict.DENIED
        return [verdict for verdict in Verdict if verdict.value <= tokens][-1]


class Argued(Event, frozen=True):
    conflict: Conflict


class Concluded(Event, frozen=True):
    conflict: Conflict


def current(game: Game) -> Conflict | None:
    return game.scene.get(LIVE + SOCIAL, Conflict)


def require_conflict(game: Game) -> Conflict:
    if conflict := current(game):
        return conflict
    raise Refusal(SocialReason.NO_CONFLICT)


def start(
    game: Game,
    target: str,
    rival: str | None = None,
    speaker: str | None = None,
    modifier: int = 0,
    trial: bool = False,
) -> None:
    """With a rival, the target never rolls, and so can be just a name."""
    game.require_gm()
    if current(game):
        raise Refusal(SocialReason.UNDER_WAY)
    given(modifier)
    opponent = in_view(game, rival or target)
    named = in_view(game, speaker) if speaker else None
    if named is opponent:
        raise Refusal(SocialReason.BOTH_SIDES, name=opponent.name)
    if named is None and not any(hero is not opponent for hero in game.heroes):
        raise Refusal(SocialReason.NO_SPEAKER)
    known = not rival or lookup.Finder(game).exact(target)
    listener = in_view(game, target) if known else None
    conflict = Conflict(
        game.new_id(),
        listener.name if listener else clean(target),
        opponent.id,
        bool(rival),
        named.id if named else None,
        modifier,
        trial,
        listener=listener.id if listener else "",
    )
    game.scene.put(LIVE + SOCIAL, conflict)
    decisions.sweep(game)
    game.tell(BoardShown())


def argue(game: Game, who: str | None = None, modifier: int = 0, topic: str | None = None) -> None:
    """`topic` is a skill that the point turns on. The lower of it and Persuasion is rolled."""
    conflict = require_conflict(game)
    opponent = _opponent(game, conflict)
    named = game.characters.get(conflict.speaker or "")
    speaker = talker(game, who or (lookup.reference(named) if named else None))
    if speaker is opponent:
        raise Refusal(SocialReason.BOTH_SIDES, name=speaker.name)
    if named and speaker is not named and not game.is_gm:
        raise Refusal(SocialReason.NOT_THE_SPEAKER, name=speaker.name)
    stake = Point(conflict.id, len(conflict.won))
    if awaited(game, stake):
        raise Refusal(SocialReason.UNSETTLED)
    words, penalties = doings.act(game, speaker)
    penalties += [Modifier("Audience", conflict.modifier)] * bool(conflict.modifier)
    situation = Situation(_skill(speaker, topic), [SOCIAL, *words], penalties + given(modifier))
    answer = Situation(PERSUASION if conflict.rival else "spirit", ["opposed", "action"])
    opposed.challenge(game, [speaker], situation, {opponent: answer}, stake)


def _opponent(game: Game, conflict: Conflict) -> Character:
    """Once a rival has gone, the audience resists for itself."""
    opponent = game.characters.get(conflict.opponent)
    named = (c for c in lookup.visible(game) if c.name == conflict.audience)
    listener = game.characters.get(conflict.listener) or next(named, None)
    if listener and not listener.hidden:
        conflict.audience = listener.name
    if listener and conflict.rival and (opponent is None or opponent.incapacitated):
        opponent, conflict.opponent, conflict.rival = listener, listener.id, False
    if opponent is None or opponent.hidden or opponent.incapacitated:
        raise Refusal(SocialReason.OPPONENT_GONE)
    return opponent


class Point(Stake):
    kind = "social"

    conflict: str
    round: int

    def undecided(self, game: Game) -> bool:
        conflict = current(game)
        return conflict is not None and (conflict.id, len(conflict.won)) == (
            self.conflict,
            self.round,
        )

    def settle(self, game: Game, contest: Contest) -> None:
        conflict = require_conflict(game)
        conflict.won.append(contest.degrees)
        conflict.moment = game.new_id()
        game.tell(Argued(conflict))
        if len(conflict.won) == ROUNDS:
            _conclude(game, conflict)


def show(game: Game) -> None:
    require_conflict(game)
    game.tell(BoardShown())


def end(game: Game) -> None:
    game.require_gm()
    _conclude(game, require_conflict(game))


def _conclude(game: Game, conflict: Conflict) -> None:
    game.scene.put(LIVE + SOCIAL, None)
    game.tell(Concluded(conflict))


def _skill(speaker: Character, topic: str | None) -> str:
    other = trait_key(topic, [speaker]) if topic else PERSUASION
    return PERSUASION if better(speaker, **{other: 0, PERSUASION: 0}) == other else other

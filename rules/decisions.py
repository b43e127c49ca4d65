"""Questions that the game asks. They are stored, so their buttons outlive a restart.

A decision is answered once. If it leads to another question, that one has a new id, so a stale
or double click finds nothing.
"""

from enum import auto
from typing import ClassVar, TypeVar

from rules.characters.model import Character
from rules.documents import Document, Folder
from rules.events import Audience, Event
from rules.game import DECISION, AccessReason, Game
from rules.refusal import Reason, Refusal

_LASTING = "~"
KINDS: dict[str, type["Decision"]] = {}


class DecisionReason(Reason):
    STALE = auto()


class Decision(Document, kw_only=True):
    # Part of the stored key.
    kind: ClassVar[str]
    # How many of this kind one character can have open. The oldest go.
    limit: ClassVar[int] = 10

    id: str = ""
    # A character's id. None is the GM.
    who: str | None
    # The only person who may see it, after a private roll.
    only: int | None = None

    def __init_subclass__(cls) -> None:
        if "kind" in cls.__dict__:
            KINDS[cls.kind] = cls

    @property
    def fleeting(self) -> bool:
        """Whether it can lapse when a turn ends."""
        return True

    def owner(self, game: Game) -> Character | None:
        return None if self.who is None else game.characters[self.who]

    def secret(self, game: Game) -> bool:
        owner = self.owner(game)
        return owner is not None and owner.hidden

    def aimed_at(self) -> list[str]:
        """Those whom answering it would strike or roll against."""
        return []

    def live(self, game: Game) -> bool:
        """Whether the question still stands."""
        return True

    def affordable(self, game: Game) -> bool:
        """Whether to show it now. It stays open, in case a Benny turns up."""
        return True

    def answer(self, game: Game, choice: str) -> None:
        raise NotImplementedError


class Offered(Event, frozen=True):
    decision: Decision


D = TypeVar("D", bound=Decision)


def store(game: Game, decision: D) -> D:
    family = f"{decision.kind}.{decision.who or 'gm'}."
    for key in game.questions.find(DECISION + family)[::-1][decision.limit - 1 :]:
        game.questions.put(key, None)
    decision.id = family + game.new_id() + ("" if decision.fleeting else _LASTING)
    if game.private:
        decision.only = game.caller.user
    game.questions.put(DECISION + decision.id, decision)
    game.asked.append(decision)
    return decision


def show(game: Game, decision: Decision) -> None:
    if decision.affordable(game):
        game.tell(Offered(decision), Audience.GM if decision.secret(game) else Audience.ALL)


def offer(game: Game, decision: Decision) -> None:
    show(game, store(game, decision))


def close(game: Game, decision: Decision) -> None:
    game.questions.put(DECISION + decision.id, None)


def stored(scene: Folder, key: str) -> Decision | None:
    kind = KINDS.get(key.removeprefix(DECISION).partition(".")[0])
    return scene.get(key, kind) if kind else None


def find(game: Game, id: str) -> Decision | None:
    """The decision, if it still stands."""
    decision = stored(game.questions, DECISION + id)
    if decision is None or (decision.who is not None and decision.who not in game.characters):
        return None
    return decision if decision.live(game) else None


def standing(game: Game, kind: str = "") -> list[Decision]:
    """Oldest first."""
    if not (keys := game.questions.find(DECISION + kind)):
        return []
    found = [find(game, key.removeprefix(DECISION)) for key in keys]
    return sorted(filter(None, found), key=lambda decision: decision.id.rpartition(".")[2])


def take_over(game: Game, hidden: list[Character]) -> None:
    """What was aimed at these is now for the GM who hid them, as any roll at the hidden is."""
    ids = {character.id for character in hidden}
    for decision in standing(game):
        if decision.only is None and not ids.isdisjoint(decision.aimed_at()):
            decision.only = game.caller.user
            if decision.affordable(game):
                game.tell(Offered(decision), Audience.GM)


def sweep(game: Game) -> None:
    """Drops what has lapsed. A bare roll cannot, and they are many, so those are not read."""
    questions = game.questions
    for key in questions.find(DECISION):
        if key.endswith(_LASTING):
            continue
        in_use = questions.is_touched(key)
        if find(game, key.removeprefix(DECISION)) is None:
            questions.put(key, None)
        elif not in_use:
            questions.let_go(key)


def may_answer(game: Game, decision: Decision) -> bool:
    return decision.only in (None, game.caller.user) and game.controls(decision.owner(game))


def answer(game: Game, id: str, choice: str) -> None:
    decision = find(game, id)
    if decision is None:
        raise Refusal(DecisionReason.STALE)
    owner = decision.owner(game)
    if not may_answer(game, decision):
        if owner is None or owner.is_npc or owner.profile.owner == game.caller.user:
            raise Refusal(AccessReason.GM_ONLY)
        raise Refusal(AccessReason.NOT_YOURS, name=owner.name)
    game.used_gm_rights = owner is None or owner.profile.owner != game.caller.user
    game.private = decision.only is not None
    decision.answer(game, choice)

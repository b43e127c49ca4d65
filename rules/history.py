"""Looking back: undo, and what is still waiting for an answer."""

from collections import Counter
from enum import auto

from msgspec import Struct

from rules import decisions
from rules.combat.common import TurnBegan
from rules.documents import Change
from rules.events import Audience, Event
from rules.game import DECISION, AccessReason, Game
from rules.names import fold
from rules.refusal import Reason, Refusal
from rules.waiting import Need, in_scene

MAX_PENDING = 10


class Deed(Struct, frozen=True):
    """An action in the journal."""

    number: int
    user: int
    command: str
    took_chance: bool
    used_gm_rights: bool
    changes: list[Change]
    # The reply: what everybody saw, and what only its user did.
    said: str
    whispered: str


class Past(Struct, frozen=True):
    """In this channel, and not undone: the last action that changed the game, and the caller's."""

    latest: Deed | None
    own: Deed | None


class UndoReason(Reason):
    NOTHING = auto()
    TOOK_CHANCE = auto()
    OVERTAKEN = auto()
    UNSEATS = auto()


class LogReason(Reason):
    EMPTY = auto()
    NO_HISTORY = auto()


class Undone(Event, frozen=True):
    deed: Deed


class Pending(Event, frozen=True):
    count: int
    last: Deed | None
    # The table waits for them at the live message, in a Quick Encounter or the like.
    on_the_board: bool


class Exported(Event, frozen=True):
    text: str
    entries: int


HistoryEvent = Undone | Pending | Exported


def undo(game: Game, past: Past) -> None:
    is_gm = game.is_gm
    deed = past.latest if is_gm else past.own
    if deed and not is_gm:
        if deed.took_chance:
            raise Refusal(UndoReason.TOOK_CHANCE)
        if deed.used_gm_rights:
            raise Refusal(AccessReason.GM_ONLY)
    if deed is None or not deed.changes:
        raise Refusal(UndoReason.NOTHING)
    game.docs.need(*{change.folder for change in deed.changes})
    ids = {change.key.partition("/")[2] for change in deed.changes}
    touched = [character for id, character in game.characters.items() if id in ids]
    if touched and not any(map(game.controls, touched)) and not _hands_over(deed):
        game.require_control(touched[0])
    # A roll made since may have used up a question. That stops a player, but not the GM.
    tested = [c for c in deed.changes if not (is_gm and c.key.startswith(DECISION))]
    if not game.docs.untouched_since(tested):
        raise Refusal(UndoReason.OVERTAKEN)

    twins, moment = _twins(game), game.fight and game.fight.moment
    game.docs.rewind(deed.changes)
    game.roster_changed()
    if _twins(game) > twins or _leaves_loose_ends(game, deed):
        raise Refusal(UndoReason.OVERTAKEN)
    if is_gm and not game.is_gm and deed.user != game.caller.user:
        raise Refusal(UndoReason.UNSEATS)
    game.undoes = deed.number
    game.tell(Undone(deed))
    if game.fight and game.fight.moment != moment:
        game.tell(TurnBegan())
    for change in deed.changes:
        reopened = change.key.startswith(DECISION) and change.after is None
        decision = decisions.find(game, change.key.removeprefix(DECISION)) if reopened else None
        if decision and decision.only is None:
            decisions.show(game, decision)


def pending(game: Game, past: Past) -> None:
    game.private = True
    waiting = [
        decision
        for decision in decisions.standing(game)
        if decisions.may_answer(game, decision) and decision.affordable(game)
    ]
    # What the game is asking comes before old chances to reroll.
    waiting = sorted(waiting, key=lambda decision: decision.fleeting)[::-1][:MAX_PENDING]
    boards = (wait for wait in in_scene(game) if wait.need is not Need.TURN and not waiting)
    theirs = any(c.profile.owner == game.caller.user for wait in boards for c in wait.who)
    game.tell(Pending(len(waiting), past.own, theirs), Audience.CALLER)
    for decision in waiting:
        decisions.show(game, decision)


def export(game: Game, text: str, entries: int, may_read: bool) -> None:
    game.require_table()
    if not entries:
        raise Refusal(LogReason.EMPTY if may_read else LogReason.NO_HISTORY)
    game.tell(Exported(text, entries), Audience.CALLER)


def _hands_over(deed: Deed) -> bool:
    return any(change.key.startswith("profile/") for change in deed.changes)


def _twins(game: Game) -> int:
    names = Counter((fold(c.name), c.is_npc) for c in game.characters.values())
    return sum(names.values()) - len(names)


def _leaves_loose_ends(game: Game, deed: Deed) -> bool:
    """Whether a character who would be unmade has been played since."""
    made = [
        change.key.removeprefix("profile/")
        for change in deed.changes
        if change.key.startswith("profile/") and change.before is None
    ]
    unmade = [id for id in made if id not in game.characters]
    return any(
        id in key or id in body
        for folder in ((game.table, game.scene) if unmade else ())
        for key in folder.find()
        if not key.startswith(DECISION) and (body := folder.body(key))
        for id in unmade
    )

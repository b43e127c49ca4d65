"""What a character has done this turn, and has left in their guns."""

from rules.attacks.intent import AttackReason, Intent
from rules.catalogue.effects import Hook, Penalty
from rules.characters import lookup, saddles
from rules.characters.model import Character
from rules.chase import parties, ranges
from rules.combat.common import actors, in_view
from rules.combat.model import Stage
from rules.conditions.model import SHAKEN
from rules.dice.results import Modifier
from rules.documents import Document
from rules.events import About, AboutSeveral
from rules.game import Game
from rules.gear.model import Item
from rules.refusal import Refusal

MAX_ACTIONS = 3
EACH_ACTION = RUNNING = -2
LIMITED = "limited action"
_HELPLESS = ("incapacitated", "stunned", "paralyzed", "asleep", "shaken", "bound")


class Turn(Document):
    # The fight and round that the rest is true of.
    when: str = ""
    declared: int = 1
    taken: int = 0
    # Tentacle actions still to come, which are part of an action already taken.
    tentacles: int = 0
    # Those taken that were not attacks, and whether two attacks have counted as one.
    others: int = 0
    paired: bool = False
    # Attacks still to come of a pair that has been declared, a hand each.
    hands: int = 0
    ran: bool = False
    moved: bool = False
    wild: bool = False
    # On Defending, Aiming or a breath weapon.
    spent: bool = False
    # The fight's moment when they last acted, by which a second click is known.
    acted_at: str = ""
    # What can be done only so often a turn, once for each use.
    used: list[str] = []


class Doings(Document):
    turn: Turn | None = None
    last: Intent | None = None
    # By weapon: shots gone, and actions spent reloading.
    fired: dict[str, int] = {}
    loading: dict[str, int] = {}
    # The fight in which they last drew on Chi.
    chi: str = ""
    # What they were disarmed of. It lies where it fell until it is readied.
    dropped: list[str] = []
    # Somebody has used First Strike on them since they last acted.
    forestalled: bool = False
    # The minute at which they last dragged an overload, and the rounds that they have done so.
    hauled: tuple[int, int] = (0, 0)
    # By weapon, the fight and the last round in which it is too hot to fire.
    cooling: dict[str, tuple[str, int]] = {}


class Undeclared(About, frozen=True):
    """They have taken more actions than they said that they would."""


class Declared(AboutSeveral, frozen=True):
    count: int


class PairDeclared(AboutSeveral, frozen=True):
    pass


def of(who: Character) -> Doings:
    return who.folder.open(f"doings/{who.id}", Doings)


def when(game: Game) -> str:
    """Outside a fight, every command is a turn of its own."""
    fight = game.fight
    return f"{fight.id}/{fight.round}" if fight else str(game.stamp)


def so_far(game: Game, who: Character) -> Turn:
    """This turn, to read. Nothing is stored, so asking never blocks an undo or a reroll."""
    turn = of(who).turn
    return turn if turn and turn.when == when(game) else Turn()


def taken(game: Game, who: Character) -> int:
    return so_far(game, who).taken


def has_acted(game: Game, who: Character) -> bool:
    """Whether they have taken an action since the turn under way began."""
    return game.fight is not None and so_far(game, who).acted_at == game.fight.moment


def has_finished(game: Game, who: Character) -> bool:
    """Whether they have just taken all the actions that they declared."""
    turn = so_far(game, who)
    none_left = turn.spent or (turn.taken >= turn.declared and not turn.tentacles)
    return none_left and has_acted(game, who)


def is_yet_to_answer(game: Game, who: Character, foe: Character) -> bool:
    """Whether an interruption by one of the two was tied, and they have still to act."""
    turn = game.fight.turn_of(who.id) if game.fight else None
    if turn is None or foe.id not in turn.tied or turn.stage is not Stage.ACTING:
        return False
    done = so_far(game, who)
    return not (done.spent or done.taken >= done.declared or hindered_by(who))


def is_running(game: Game, who: Character) -> bool:
    """Whether they ran in their latest turn, which may have been last round's."""
    fight, turn = game.fight, of(who).turn
    if parties.of(game, who):
        return True
    if fight is None or turn is None:
        return False
    return turn.ran and turn.when in (when(game), f"{fight.id}/{fight.round - 1}")


def has_dropped(who: Character, item: Item) -> bool:
    return not item.ready and item.name in of(who).dropped


def this_turn(game: Game, who: Character) -> Turn:
    doings, now = of(who), when(game)
    if doings.turn is None or doings.turn.when != now:
        doings.turn = Turn(now)
    return doings.turn


def performers(game: Game, who: str | None) -> list[Character]:
    return lookup.no_vehicles(meant(game, who))


def meant(game: Game, who: str | None) -> list[Character]:
    """Those named or, for a GM who names nobody, the NPCs whose turn it is."""
    fight = game.fight
    if who is None and fight and fight.current and game.is_gm:
        up = lookup.alike(actors(game, fight, fight.current))
        if up and (up[0][0].is_npc or lookup.hero_of(game, game.caller.user) is None):
            game.require_gm()
            return up[0]
    if who is None and game.is_gm and lookup.hero_of(game, game.caller.user) is None:
        raise Refusal(AttackReason.WHO_ACTS)
    named = lookup.controlled(game, who)
    return lookup.still_up(staying(game, in_view(named)))


def staying(game: Game, named: list[Character]) -> list[Character]:
    """A group's name does not mean a member who has left the fight that the others are in."""
    left = game.fight.left if game.fight else ()
    if not left:
        return named
    groups = {c.profile.group for c in named if c.id not in left} - {None}
    return [c for c in named if c.id not in left or c.profile.group not in groups]


def hindered_by(who: Character, allowed: tuple[str, ...] = ()) -> str | None:
    """The condition that keeps them from taking an action."""
    status = who.status
    if status.conditions:
        for key in _HELPLESS:
            if key not in allowed and status.has(key):
                return key
    return None


def is_stuck(who: Character) -> bool:
    return bool(hindered_by(who, allowed=(SHAKEN,))) or who.status.has("entangled")


def require_sound_mount(game: Game, rider: Character) -> None:
    if (beast := saddles.mount_of(game, rider)) and is_stuck(beast):
        raise Refusal(AttackReason.MOUNT_STUCK, name=rider.name)


def gangs_up(who: Character) -> bool:
    """The Stunned do not help to Gang Up, but the Shaken do."""
    return not hindered_by(who, ("shaken", "bound"))


def is_stopped(who: Character) -> bool:
    """By a First Strike, which comes before the attack that they have already rolled."""
    return hindered_by(who) is not None and of(who).forestalled


def able(party: list[Character], allowed: tuple[str, ...] = ()) -> list[Character]:
    if found := [character for character in party if not hindered_by(character, allowed)]:
        return found
    condition = hindered_by(party[0], allowed) or ""
    if condition == SHAKEN and party[0].wild_card:
        raise Refusal(AttackReason.SHAKEN, name=party[0].name)
    raise Refusal(AttackReason.CANNOT_ACT, name=party[0].name, entry=condition.title())


def act(
    game: Game,
    who: Character,
    declared: int | None = None,
    paired: bool = False,
    tentacle: bool = False,
    attack: bool = False,
) -> tuple[list[str], list[Modifier]]:
    """Counts one action, and gives its words and penalties.

    `paired` is one of two attacks, a hand each, that an Edge lets count as one.
    `tentacle` is an action that tentacles could take, for a creature that has them.
    """
    if declared is not None and not 1 <= declared <= MAX_ACTIONS:
        raise Refusal(AttackReason.BAD_ACTIONS, limit=MAX_ACTIONS)
    turn = _start_acting(game, who)
    turn.declared = max(turn.declared, declared or 1)
    counts = not (tentacle and _joins_tentacles(game, who, turn))
    turn.taken += counts
    if counts and turn.taken == turn.declared + 1 and not paired:
        _remind(game, who)
    if not attack:
        turn.others += counts
    if paired or turn.paired:
        paired = _counts_one_fewer(turn, paired)
    running = turn.ran or ranges.is_running(game, who)
    words, penalties = ["action"], []
    if (others := turn.declared - 1 - paired) > 0:
        penalties.append(Modifier(Penalty.MULTI_ACTION.value, EACH_ACTION * others))
    if counts and turn.taken == 1:
        words.append("first")
    if running:
        words.append("ran")
        penalties.append(Modifier(Penalty.RUNNING.value, RUNNING))
    elif not (turn.moved or ranges.runs_or_rides(game, who)):
        words.append("still")
    return words, penalties


def spend_turn(game: Game, who: Character) -> None:
    _start_acting(game, who).spent = True


def declare(game: Game, who: str | None, count: int) -> None:
    party = able(performers(game, who))
    for character in party:
        turn = this_turn(game, character)
        turn.declared = max(turn.declared, count)
    game.tell(Declared(party, turn.declared))


def declare_pair(game: Game, who: str | None) -> None:
    """An attack with each hand, so that the first need not say that it is one of two."""
    party = able(performers(game, who))
    for character in party:
        turn = this_turn(game, character)
        if turn.taken + 2 > max(turn.declared, 2) or turn.paired:
            raise Refusal(AttackReason.NO_ROOM_FOR_A_PAIR, name=character.name)
        turn.declared, turn.hands = max(turn.declared, 2), 2
    game.tell(PairDeclared(party))


def once(game: Game, who: Character, what: str, times: int = 1) -> bool:
    """Uses up something that can be done only so often a turn. False if it has been."""
    used = this_turn(game, who).used
    if used.count(what) >= times:
        return False
    used.append(what)
    return True


def _start_acting(game: Game, who: Character) -> Turn:
    doings, turn = of(who), this_turn(game, who)
    if turn.spent:
        raise Refusal(AttackReason.TURN_SPENT, name=who.name)
    fight = game.fight
    if fight and (dealt := fight.turn_of(who.id)) and dealt.stage is Stage.SURPRISED:
        raise Refusal(AttackReason.SURPRISED, name=who.name)
    doings.forestalled = False
    turn.acted_at = fight.moment if fight else ""
    if doings.dropped:
        doings.dropped = [item.name for item in who.sheet.gear if has_dropped(who, item)]
    return turn


def _counts_one_fewer(turn: Turn, paired: bool) -> bool:
    """For the two attacks, if the declared actions have room for both, and for what follows."""
    if not paired:
        return turn.taken <= turn.declared
    room = turn.others + 2 <= turn.declared
    turn.paired = room and turn.taken - turn.others > 1
    return room


def _joins_tentacles(game: Game, who: Character, turn: Turn) -> bool:
    """A turn's tentacle actions count as one action between them."""
    if turn.tentacles:
        turn.tentacles -= 1
        return True
    for source, knack in who.knacks(Hook.TENTACLES)[:1]:
        if once(game, who, "tentacles"):
            turn.tentacles = max(1, source.value or knack.value) - 1
    return False


def _remind(game: Game, who: Character) -> None:
    """Once is enough for a whole group."""
    if not any(isinstance(event, Undeclared) for event, _audience in game.events):
        game.tell(Undeclared(who))

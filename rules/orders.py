"""Standing orders: answers given in advance, so that a round does not wait for one click."""

from enum import StrEnum, auto

from rules import bennies, decisions
from rules.attacks import wounds
from rules.attacks.answers import Chi, FreeAttack
from rules.attacks.damage import Fanatic, Hits
from rules.attacks.wounds import Wounding
from rules.catalogue.effects import Hook
from rules.characters import dice, lookup
from rules.characters.model import Character
from rules.checks import Check
from rules.combat.dealing import Spare
from rules.conditions.recovery import is_optional, is_recovery
from rules.decisions import Decision
from rules.documents import Change, Document, Mark
from rules.due import Due
from rules.events import About, AboutSeveral, Audience
from rules.game import Game
from rules.opposed import Stand
from rules.refusal import Refusal

# An answer may raise another question. Past this many in one action, the rest keep their buttons.
MAX_ANSWERS = 60


class Order(StrEnum):
    SOAK = auto()
    TAKE = auto()
    RECOVER = auto()
    KEEP = auto()
    DAMAGE = auto()
    ROLL = auto()


class Orders(Document):
    given: list[Order] = []


class OrdersShown(AboutSeveral, frozen=True):
    pass


class Obeyed(About, frozen=True):
    order: Order


OrderEvent = OrdersShown | Obeyed


def of(who: Character) -> list[Order]:
    found = who.folder.get(f"orders/{who.id}", Orders)
    return found.given if found else []


def give(game: Game, who: str | None, wanted: dict[Order, bool]) -> None:
    """Changes the orders that are named, and shows them all."""
    party = lookup.no_vehicles(lookup.controlled(game, who))
    for character in party:
        given = [order for order in Order if wanted.get(order, order in of(character))]
        character.folder.put(f"orders/{character.id}", Orders(given))
    game.tell(OrdersShown(party), Audience.CALLER)


def carry_out(game: Game) -> None:
    """Answers what this action has asked, and what those answers ask in turn."""
    left = MAX_ANSWERS
    # The list grows as it is read.
    for asked in game.asked:
        if not left:
            break
        if not isinstance(asked, Wounding | Due | Stand | Hits):
            continue
        who = game.characters.get(asked.who or "")
        # The GM would never see what a hidden NPC rolled in a player's action.
        if who is None or not of(who) or (who.hidden and not game.is_gm):
            continue
        decision = decisions.find(game, asked.id)
        if decision and (order := _order_for(game, who, decision)) and order in of(who):
            left -= 1
            _obey(game, who, decision, order)


def _order_for(game: Game, who: Character, decision: Decision) -> Order | None:
    """None where it takes a person: a die is missing, or somebody else has a say first."""
    if isinstance(decision, Wounding):
        return _for_wounds(game, who, decision)
    if isinstance(decision, Hits):
        return None if _contested(game, who) else Order.DAMAGE
    if not isinstance(decision, Due):
        return Order.KEEP
    if is_optional(decision):
        return None
    order = Order.RECOVER if is_recovery(decision) else Order.ROLL
    # The first roll of a round ends the handing out of a Tactician's cards.
    if order is Order.RECOVER and decisions.standing(game, f"{Spare.kind}."):
        return None
    trait = decision.situation.trait
    ready = all(order in of(c) and dice.knows(c, trait) for c in decision.rollers(game))
    return order if ready else None


def _for_wounds(game: Game, who: Character, pending: Wounding) -> Order | None:
    if Order.SOAK in of(who) and not pending.soaked and bennies.payer(game, who):
        return Order.SOAK if dice.knows(who, "vigor") else None
    return None if pending.is_grave(game) else Order.TAKE


def _contested(game: Game, attacker: Character) -> bool:
    """Whether a foe may still stop the hit, which rolling its damage would rule out."""
    return any(
        (isinstance(other, Fanatic | Chi) and other.hits is not None)
        or (isinstance(other, FreeAttack) and other.first and other.foe == attacker.id)
        for kind in (Fanatic, Chi, FreeAttack)
        for other in decisions.standing(game, f"{kind.kind}.")
    )


def _obey(game: Game, who: Character, decision: Decision, order: Order) -> None:
    causes = _causes(game, who, decision)
    mark, told = game.docs.mark(), len(game.events)
    game.tell(Obeyed(who, order))
    try:
        decision.answer(game, wounds.TAKE if order is Order.TAKE else "")
    except Refusal:
        # The action that asked still stands, and the button will give the reason.
        game.docs.rewind(game.docs.changes(since=mark))
        game.roster_changed()
        del game.events[told:]
        return
    if causes:
        _extend(game, causes, mark)


def _causes(game: Game, who: Character, decision: Decision) -> list[Check]:
    """The other side's rolls that raised this question, and can still be rerolled."""
    # There, the two sides' Bennies pass through one pool, so a rewind would undo a payment.
    if game.house(Hook.HARD_CHOICES):
        return []
    found = (decisions.find(game, asked.id) for asked in game.asked if isinstance(asked, Check))
    return [
        check
        for check in found
        if isinstance(check, Check)
        and _player(check.owner(game)) != _player(who)
        and any(change.key.endswith(decision.id) for change in check.consequences)
    ]


def _player(who: Character | None) -> int | None:
    return who.profile.owner if who else None


def _extend(game: Game, causes: list[Check], mark: Mark) -> None:
    """An answer becomes one more consequence, so an order costs nobody else their reroll."""
    later = game.docs.changes(since=mark)
    for check in causes:
        merged = {(change.folder, change.key): change for change in check.consequences}
        for change in later:
            first = merged.get((change.folder, change.key), change)
            merged[change.folder, change.key] = Change(
                change.folder, change.key, first.before, change.after
            )
        check.consequences = list(merged.values())

"""A chase with no typing: the buttons on a turn's prompt, and those of a Bump."""

from collections.abc import Callable

from bot.i18n import N_, _
from bot.messages import Button, Control, Menu
from cogs.boards import BOARDS, ROUTES, Board, Route
from cogs.chase import board
from cogs.ids import Verb
from cogs.maneuvers import menus
from cogs.maneuvers.menus import Asked
from cogs.offers import NAME_ON_BUTTON, offer
from cogs.parts import Part
from cogs.text import bold, clip
from rules.attacks import doings
from rules.characters import lookup
from rules.characters.model import Character
from rules.chase import contests, maneuvers, model, parties, setup
from rules.chase.contests import Clash
from rules.chase.maneuvers import FLEE_FROM, Stride
from rules.chase.model import KIND, ChaseReason
from rules.chase.parties import Party
from rules.chase.track import Bump, Step
from rules.decisions import DecisionReason
from rules.events import Audience
from rules.game import Game
from rules.maneuvers.common import ManeuverReason
from rules.refusal import Refusal

_END, _ASK = "end", "ask"
_MANEUVERS: dict[str, tuple[str, Callable[[Game, str], None]]] = {
    "move": (N_("Change Position (free)"), maneuvers.change_position),
    "push": (
        N_("Change Position (action, +2)"),
        lambda game, who: maneuvers.change_position(game, who, action=True),
    ),
    "back": (N_("Drop back one card"), maneuvers.drop_back),
    "back-2": (N_("Drop back two cards"), lambda game, who: maneuvers.drop_back(game, who, 2)),
    "evade": (N_("Evade (free, −2)"), maneuvers.evade),
    "weave": (N_("Evade (action, −4)"), lambda game, who: maneuvers.evade(game, who, action=True)),
    "steady": (N_("Hold Steady (free)"), maneuvers.hold_steady),
    "flee": (N_("Flee (action)"), maneuvers.flee),
}
_ACTIONS = ("push", "weave", "flee", *Clash)
_CLASHES = {
    Clash.FORCE: N_("Force {foe} (action)"),
    Clash.RAM: N_("Ram {foe} (action)"),
    Clash.BOARD: N_("Board {foe} (action)"),
}
_MOST = 25
# More cards than this to choose from make a menu.
_BUTTONS = 5


def _on_turn(game: Game, up: list[Character]) -> list[Control]:
    """For the first two parties that are steered from this card."""
    steered = [party for party in parties.among(game, up) if party.drivers and party.head in up]
    controls: list[Control] = []
    for party in steered[:2]:
        whose = f": {clip(party.name, NAME_ON_BUTTON)}" if steered[1:] else ""
        id = party.head.id
        controls += [
            Button(_("Change Position") + whose, Verb.CHASE.of(id, "move"), emoji="🏁"),
            Button(_("Maneuver…") + whose, Verb.CHASE.of(id, _ASK)),
        ]
    return controls


def _press(game: Game, subject: str, choice: str, picked: list[str]) -> None:
    if choice == _END:
        setup.end(game, subject)
        return
    if not _still_good(game, subject, choice):
        raise Refusal(DecisionReason.STALE)
    party = parties.require(game, game.characters[subject])
    if not game.controls(party.head):
        raise Refusal(ChaseReason.NOT_STEERING, name=party.head.name)
    if choice == _ASK:
        question = Asked(_("Which maneuver?"), Verb.CHASE.of(subject), _options(game, party))
        game.tell(question, Audience.CALLER)
        return
    key, _slash, foe = (picked[0] if picked else choice).partition("/")
    if key in _ACTIONS and doings.has_finished(game, party.head):
        raise Refusal(ManeuverReason.ALREADY_ACTED, name=party.head.name)
    who = lookup.reference(party.head)
    if key in _MANEUVERS:
        _MANEUVERS[key][1](game, who)
    elif key in _CLASHES:
        contests.attempt(game, Clash(key), foe, who)
    else:
        raise Refusal(DecisionReason.STALE)


def _still_good(game: Game, subject: str, choice: str) -> bool:
    chase = model.current(game)
    if chase is None or choice == _END:
        return chase is not None and chase.id == subject
    return subject in game.characters and menus.is_up(game, subject)


def _options(game: Game, party: Party) -> menus.Options:
    moved = party.stance.moved == model.round_of(game)
    no_rear = moved or model.require(game).width
    needless = {
        "move": moved,
        "push": moved,
        "back": no_rear,
        "back-2": no_rear,
        "steady": party.stance.steadied == model.round_of(game),
        "flee": maneuvers.lead(game, party) < FLEE_FROM,
    }
    found = [(_(label), key) for key, (label, _do) in _MANEUVERS.items() if not needless.get(key)]
    rivals = {rival.key for rival in parties.rivals(game, party)}
    found += [
        (_(label).format(foe=clip(foe.name, 60)), f"{clash}/{lookup.reference(foe.body)}")
        for foe in contests.alongside(game, party)
        for clash, label in _CLASHES.items()
        if foe.key in rivals and contests.is_possible(clash, party, foe)
    ]
    return tuple(found[:_MOST])


def _choices(step: Step, labels: dict[str, str], prompt: str) -> list[Control]:
    if len(labels) > _BUTTONS:
        options = tuple((label, place) for place, label in labels.items())
        return [Menu(prompt, Verb.ANSWER.of(step.id), options)]
    return [Button(label, Verb.ANSWER.of(step.id, place)) for place, label in labels.items()]


@offer.register
def _bump(bump: Bump, game: Game) -> Part:
    chase, party = model.require(game), bump.party(game)
    assert party is not None

    def label(place: int) -> str:
        if chase.width:
            text = _("Bump {who} to {card}")
        elif place < party.place:
            text = _("Bump {who} back to {card}")
        else:
            text = _("Bump {who} ahead to {card}")
        return text.format(who=name, card=board.card_label(chase, place))

    name, owner = clip(party.name, NAME_ON_BUTTON), bump.owner(game)
    others = (place for place in bump.places(game, party) if place != party.place)
    labels = {f"{place}/{party.place}": label(place) for place in others}
    text = _("{by} may Bump {who}.") if owner else _("The GM may Bump {who}.")
    text = text.format(by=bold(owner.name) if owner else "", who=bold(party.name))
    return Part(text, _choices(bump, labels, _("Bump to…")))


@offer.register
def _stride(stride: Stride, game: Game) -> Part:
    chase, party = model.require(game), stride.party(game)
    assert party is not None
    labels = {
        str(place): _("Go to {card} instead").format(card=board.card_label(chase, place))
        for place in stride.places(game, party)
    }
    return Part(controls=_choices(stride, labels, _("Go to another card…")))


BOARDS[KIND] = Board(
    board.panel,
    lambda game: [Button(_("End chase"), Verb.CHASE.of(model.require(game).id, _END))],
    _on_turn,
)
ROUTES[Verb.CHASE] = Route(_press, _still_good, in_place=True)

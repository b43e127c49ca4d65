"""A turn with no typing: the prompt's menus, and the questions that follow from them.

A menu's id holds who acts and the answers so far, apart by slashes. Nothing is stored.
"""

from collections.abc import Callable, Container, Sized
from itertools import islice

from bot.i18n import N_, _
from bot.messages import Button, Control, Menu
from cogs.ids import ID_LIMIT, Verb
from cogs.parts import Part
from cogs.terms import item_name, trait_name
from cogs.text import clip, listed
from rules import mounts
from rules.attacks import ammunition, arms, attack, doings
from rules.attacks.intent import Cover, Intent, Range, Way
from rules.catalogue.effects import Hook
from rules.characters import lookup, saddles
from rules.characters.model import Character
from rules.chase import parties, ranges
from rules.combat.common import actors
from rules.decisions import DecisionReason
from rules.events import Audience, Event
from rules.game import AccessReason, Game
from rules.gear.model import Item
from rules.maneuvers import grappling, moves, tests
from rules.maneuvers.common import ManeuverReason
from rules.refusal import Reason, Refusal
from rules.traits import ATTRIBUTES
from rules.vehicles import gunnery

Options = tuple[tuple[str, str], ...]
_MOST = 25
_LABELS = {
    "wild": N_("Wild Attack…"),
    "with": N_("Attack with…"),
    "sweep": N_("Sweep…"),
    "test": N_("Test…"),
    "support": N_("Support…"),
    "grapple": N_("Grapple…"),
    "push": N_("Push…"),
    "withdraw": N_("Withdraw from…"),
    "pair": N_("Declare an attack with each hand"),
    "two": N_("Declare two actions (−2)"),
    "three": N_("Declare three actions (−4)"),
    "defend": N_("Defend"),
    "aim": N_("Aim"),
    "run": N_("Run"),
    "reload": N_("Reload"),
    "stand": N_("Stand up"),
    "mount": N_("Mount…"),
    "dismount": N_("Dismount"),
    "escape": N_("Break free"),
    "crush": N_("Crush"),
}
_AT_ONCE: dict[str, Callable[[Game, str], None]] = {
    "repeat": attack.repeat,
    "defend": moves.defend,
    "aim": lambda game, who: moves.aim(game, None, who),
    "run": moves.run,
    "reload": lambda game, who: ammunition.reload(game, who, None),
    "stand": moves.stand,
    "dismount": mounts.dismount,
    "escape": grappling.break_free,
    "crush": lambda game, who: grappling.crush(game, None, who),
    "pair": doings.declare_pair,
    "two": lambda game, who: doings.declare(game, who, 2),
    "three": lambda game, who: doings.declare(game, who, 3),
}
_AT_A_FOE: dict[str, Callable[[Game, str, str], None]] = {
    "attack": lambda game, foe, who: attack.attack(game, Intent(foe), who),
    "wild": lambda game, foe, who: attack.attack(game, Intent(foe, wild=True), who),
    "sweep": lambda game, foes, who: attack.attack(game, Intent(foes, ways=[Way.SWEEP]), who),
    "grapple": grappling.grapple,
    "push": grappling.push,
    "withdraw": moves.withdraw,
}
_AT_SEVERAL = ("withdraw", "sweep")
_FREE = ("run", "stand", "mount", "dismount", "withdraw", "pair", "two", "three")
_RANGES = {
    Range.SHORT: N_("Short range, to {inches}″"),
    Range.MEDIUM: N_("Medium range, to {inches}″"),
    Range.LONG: N_("Long range, to {inches}″"),
}
_COVERS = {
    "none": N_("No Cover"),
    Cover.LIGHT: N_("Light Cover (−2)"),
    Cover.MEDIUM: N_("Medium Cover (−4)"),
    Cover.HEAVY: N_("Heavy Cover (−6)"),
    Cover.NEAR_TOTAL: N_("Near total Cover (−8)"),
}
_MELEE = "melee"
# More steps for those that have more to ask, by the word that starts them.
FURTHER: dict[str, tuple[str, Callable[[Character], bool], Callable[..., "Asked | None"]]] = {}


class Asked(Event, frozen=True):
    prompt: str
    id: str
    options: Options
    most: int = 1

    def __post_init__(self) -> None:
        # The id holds the answers so far, and only those that no menu offered are so long.
        if len(self.id) > ID_LIMIT:
            raise Refusal(DecisionReason.STALE)


Described = Asked
REASONS: dict[Reason, str] = {}


def describe(game: Game, event: Asked) -> Part:
    return Part(event.prompt, [Menu(event.prompt, event.id, event.options, event.most)])


def on_prompt(game: Game, party: list[Character]) -> list[Control]:
    """For the first two that can act: a hero and their allies, or a group."""
    units = [u for u in lookup.alike(party) if u[0].sheet.full and not u[0].incapacitated]
    if not units:
        return []
    unit, id = units[0], units[0][0].id
    others = tuple((_(label), key) for key, label in _offered(game, unit).items())
    controls = _attack_menu(game, unit, _("Attack…"))
    controls.append(Menu(_("Other actions…"), Verb.DO.of(id), others))
    for allies in units[1:2]:
        name = clip(allies[0].profile.group or allies[0].name, 30)
        controls += _attack_menu(game, allies, _("Attack… ({who})").format(who=name))
    last = doings.of(unit[0]).last
    if last and (target := _last_target(game, last)):
        label = _("Again: {who}").format(who=target)
        controls.append(Button(label, Verb.DO.of(id, "repeat"), emoji="⚔️"))
    return controls


def is_up(game: Game, id: str) -> bool:
    turn = fight.current if (fight := game.fight) else None
    return turn is not None and id in turn.members


def step(game: Game, id: str, path: str, picked: list[str]) -> None:
    answers = [*filter(None, path.split("/")), *filter(None, [",".join(picked)])]
    action, *answers = answers or [""]
    if asked := _take(game, _unit(game, id, action), action, answers):
        options = asked.options[:_MOST]
        next_id = Verb.DO.of(id, "/".join([action, *answers]))
        question = Asked(asked.prompt, next_id, options, min(asked.most, len(options)))
        game.tell(question, Audience.CALLER)


def pick(options: Sized, index: str) -> int:
    if not (index.isdecimal() and int(index) < len(options)):
        raise Refusal(DecisionReason.STALE)
    return int(index)


def target_question(
    game: Game, unit: list[Character], friends: bool, most: int = 1, vehicles: bool = True
) -> Asked:
    if options := _others(game, unit, friends, vehicles):
        return Asked(_("For whom?") if friends else _("Against whom?"), "", options, most)
    raise Refusal(lookup.LookupReason.NOBODY_ELSE)


def _attack_menu(game: Game, unit: list[Character], prompt: str) -> list[Control]:
    foes = _others(game, unit, friends=False)
    id = Verb.DO.of(unit[0].id, "attack")
    return [Menu(prompt, id, foes, min(len(unit), len(foes)))] if foes else []


def _unit(game: Game, id: str, action: str) -> list[Character]:
    """Those for whom a menu acts. Nobody gets a second action by a second click."""
    first, fight = game.characters.get(id), game.fight
    if first is None or fight is None or fight.current is None or not is_up(game, id):
        raise Refusal(DecisionReason.STALE)
    if not game.controls(first) and first.is_npc:
        raise Refusal(AccessReason.GM_ONLY)
    game.require_control(first)
    units = lookup.alike(actors(game, fight, fight.current))
    # Its first member may have fallen since the menu was made.
    kin = (u for u in units if first in u or _same_group(first, u[0]))
    unit = next(kin, [first])
    if action in _FREE:
        return unit
    if left := [member for member in unit if not doings.has_finished(game, member)]:
        return left
    raise Refusal(ManeuverReason.ALREADY_ACTED, name=unit[0].name)


def _same_group(one: Character, other: Character) -> bool:
    extras = not (one.wild_card or other.wild_card) and one.hidden == other.hidden
    return extras and one.profile.group is not None and one.profile.group == other.profile.group


def _take(game: Game, unit: list[Character], action: str, answers: list[str]) -> Asked | None:
    """Takes the action, or gives the next question about it."""
    who = ",".join(map(lookup.reference, unit))
    if action in _LABELS and action not in _FREE:
        # Before the questions, not after them.
        doings.able(unit, allowed=("bound",))
    if action in _AT_ONCE:
        _AT_ONCE[action](game, who)
    elif action in _AT_A_FOE and answers:
        _AT_A_FOE[action](game, answers[0], who)
    elif action in _AT_A_FOE:
        most = _MOST if action in _AT_SEVERAL else len(unit) if action == "wild" else 1
        return target_question(game, unit, friends=False, most=most)
    elif action in ("test", "support"):
        return _with_a_skill(game, unit, who, action, answers)
    elif action == "mount":
        return _mount(game, unit, who, answers)
    elif action == "with":
        return _with_a_weapon(game, unit, who, answers)
    elif action in FURTHER:
        return FURTHER[action][2](game, unit, who, answers)
    else:
        raise Refusal(DecisionReason.STALE)
    return None


def _mount(game: Game, unit: list[Character], who: str, answers: list[str]) -> Asked | None:
    if answers:
        mounts.mount(game, answers[0], who)
        return None
    if not (beasts := mounts.spare_mounts(game, unit[0])):
        raise Refusal(DecisionReason.STALE)
    options = tuple((clip(beast.name, 100), lookup.reference(beast)) for beast in beasts)
    return Asked(_("Which mount?"), "", options, len(unit))


def _with_a_skill(
    game: Game, unit: list[Character], who: str, action: str, answers: list[str]
) -> Asked | None:
    skills = [key for key in unit[0].sheet.traits if action == "support" or key not in ATTRIBUTES]
    skills = sorted(skills or ["athletics"], key=lambda key: key in ATTRIBUTES)
    if not answers:
        options = tuple(
            (clip(trait_name(key, unit[0]), 100), str(n)) for n, key in enumerate(skills)
        )
        return Asked(_("With which Trait?"), "", options)
    if len(answers) == 1:
        return target_question(game, unit, friends=action == "support", vehicles=False)
    skill = skills[pick(skills, answers[0])]
    if action == "test":
        tests.test(game, answers[1], skill, who)
    else:
        tests.support(game, answers[1], skill, None, who)
    return None


def _with_a_weapon(game: Game, unit: list[Character], who: str, answers: list[str]) -> Asked | None:
    """Asks for the weapon, then as need be the range and the Cover, then the targets."""
    items, given = arms.weapons(unit[0]), iter(answers)
    if (index := next(given, None)) is None:
        names = tuple((clip(item_name(item.name), 100), str(n)) for n, item in enumerate(items))
        return Asked(_("With what?"), "", names)
    item = items[pick(items, index)]
    assert item.weapon is not None
    racing = parties.of(game, unit[0]) is not None
    intent, uses = Intent("", item.name), _uses(unit[0], item, racing)
    use = next(given, None) if len(uses) > 1 else next(iter(uses), _MELEE)
    if use is None:
        return Asked(_("How?"), "", tuple((label, key) for key, label in uses.items()))
    if use != _MELEE:
        distance, _dot, rof = _among(uses, use).partition(".")
        intent.range, intent.rof = Range(distance) if distance else None, int(rof)
    if use != _MELEE and not item.weapon.template:
        if (cover := next(given, None)) is None:
            covers = tuple((_(label), str(key)) for key, label in _COVERS.items())
            return Asked(_("Behind what?"), "", covers)
        intent.cover = None if _among(_COVERS, cover) == "none" else Cover(cover)
    if (targets := next(given, None)) is None:
        most = _MOST if item.weapon.template else len(unit) * (intent.rof or 1)
        return target_question(game, unit, friends=False, most=most)
    intent.target = targets
    attack.attack(game, intent, who)
    return None


def _uses(who: Character, item: Item, racing: bool) -> dict[str, str]:
    """Labels for the ways of using a weapon, by `melee` or by range and Rate of Fire."""
    uses = {} if arms.wielded(item, from_afar=False).ranged else {_MELEE: _("In melee")}
    from_afar = arms.wielded(item, from_afar=True)
    rates = sorted({gunnery.least_dice(who, from_afar), from_afar.weapon.rof})
    if racing:
        # The track gives the range, and decides between a swing and a throw.
        return uses or {f".{rof}": _("RoF {rof}").format(rof=rof) for rof in rates}
    limits = arms.ranges(who, from_afar)
    for rof in rates if limits else ():
        for distance, text in _RANGES.items():
            label = _(text).format(inches=limits[distance])
            if rof > 1:
                label = _("RoF {rof}: {range}").format(rof=rof, range=label)
            uses[f"{distance}.{rof}"] = label
    return uses


def _among(options: Container[str], answer: str) -> str:
    """The sheet may have changed since the question was asked."""
    if answer not in options:
        raise Refusal(DecisionReason.STALE)
    return answer


def _offered(game: Game, unit: list[Character]) -> dict[str, str]:
    """Only what makes sense, without saying what an NPC's sheet holds."""

    def any_is(*keys: str) -> bool:
        return any(member.status.has(key) for member in unit for key in keys)

    needless = {
        "sweep": unit[0].is_npc or not unit[0].knack(Hook.SWEEP),
        "pair": unit[0].is_npc or Hook.SECOND_WEAPON not in unit[0].kit().filed,
        "aim": ranges.runs_or_rides(game, unit[0]),
        # A chase moves them by its own maneuvers.
        "run": parties.of(game, unit[0]) is not None,
        "mount": any_is("mounted") or not mounts.spare_mounts(game, unit[0]),
        "dismount": not any_is("mounted"),
        "reload": not any(doings.of(member).fired for member in unit),
        "stand": not any_is("prone"),
        "escape": not any_is("bound", "entangled"),
        "crush": not grappling.held_by(game, unit[0]),
    }
    further = {key: label for key, (label, wanted, _step) in FURTHER.items() if wanted(unit[0])}
    return further | {key: label for key, label in _LABELS.items() if not needless.get(key)}


def _others(game: Game, unit: list[Character], friends: bool, vehicles: bool = True) -> Options:
    side = unit[0].is_npc
    absent = set(game.fight.left if game.fight else ())
    # A chase deals no cards to its vehicles, but they are there to be shot at.
    absent -= {c.id for c in game.characters.values() if c.is_vehicle and parties.of(game, c)}
    absent |= {beast.id for beast in saddles.mounts_of(game, unit) if not friends}
    found = (
        (clip(c.name, 100), lookup.reference(c))
        for c in game.characters.values()
        if (c.is_npc == side) is friends and c not in unit and not (c.hidden or c.profile.away)
        if c.id not in absent and (friends or not c.incapacitated)
        if vehicles or not c.is_vehicle
    )
    return tuple(islice(found, _MOST))


def _last_target(game: Game, last: Intent) -> str:
    try:
        targets = lookup.several(game, last.target)
    except Refusal:
        return ""
    standing = [c for c in targets if not (c.incapacitated or c.hidden)]
    # A group's name means whichever of them is next.
    named = standing if "," in last.target else standing[:1]
    return clip(listed(target.name for target in named), 40)

"""From what somebody says about a casting to its roll."""

from msgspec.structs import replace

from rules import conviction, decisions, due
from rules.attacks import arms, attack, tohit
from rules.attacks.intent import Aim, Cover, Way
from rules.calls import given, trait_key
from rules.catalogue.effects import Hook
from rules.characters import dice, lookup, numbers, requirements
from rules.characters.model import Character
from rules.conditions import harm
from rules.conditions.model import DEAD
from rules.decisions import Decision
from rules.dice.results import Modifier
from rules.documents import Document
from rules.due import Situation
from rules.events import About
from rules.game import Game
from rules.gear import carrying
from rules.healing.treatment import HealReason
from rules.maneuvers.common import action, performer
from rules.names import clean, fold
from rules.powers import aiming, devices, grimoire, mods, points, pricing
from rules.powers.activation import Activation
from rules.powers.grimoire import Known
from rules.powers.model import AREAS, Casting, Choice, Mod, Power, PowerReason, Reach, Work
from rules.powers.points import Device
from rules.refusal import Refusal

MAX_SIZE = 20
SMALLEST = -2
_SMARTS = {Reach.SMARTS: 1, Reach.SMARTS_2: 2, Reach.SMARTS_5: 5}
_ON_BODIES = (Work.CONFUSE, Work.ENTANGLE, Work.FRIGHTEN, Work.HEAL, Work.RELIEVE, Work.STUN)
# Like a power with a state, these are of no use to a group's fallen.
_WARDS = (Work.DEFLECT, Work.FIELD, Work.GIFT, Work.PROTECT, Work.RESIZE)
_ATTACKS = {"melee": ("melee", "contact", "corps a corps"), "ranged": ("ranged", "distance", "tir")}


class Request(Document):
    power: str
    target: str | None = None
    short: int = 0
    mods: str = ""
    choice: str = ""
    size: int = 1
    cover: Cover | None = None
    called: Aim | None = None
    trapping: str = ""
    synergy: int = 0
    skill: str | None = None
    device: str | None = None
    modifier: int = 0
    actions: int | None = None
    # `IN_MELEE` or `OUT_OF_MELEE`, when a foe is next to them.
    melee: Way | None = None
    drop: bool = False
    obstacle: int = 0


class Cast(About, frozen=True):
    casting: Casting
    targets: list[Character]
    reach: Reach
    inches: int


class Choosing(Decision, kw_only=True):
    """A casting that waits, unspent, for its Trait or its Edge."""

    kind = "choosing"
    limit = 1

    who: str
    request: Request
    power: Power
    target: str

    def live(self, game: Game) -> bool:
        return self.target in game.characters

    def answer(self, game: Game, choice: str) -> None:
        decisions.close(game, self)
        # Only the question was private.
        game.private = False
        cast(
            game, replace(self.request, choice=choice), lookup.reference(game.characters[self.who])
        )


def cast(game: Game, request: Request, who: str | None = None) -> None:
    caster = performer(game, who)
    power = _half(game, request, caster)
    known, device = _source(game, caster, power, request)
    reach = known.reach or power.reach
    available = mods.offered(power, reach)
    chosen = mods.read(request.mods, available)
    if Mod.CONE in chosen or Mod.STREAM in chosen:
        reach = Reach.CONE
    if not known.written and caster.sheet.powers and Mod.JURY_RIG not in chosen:
        chosen.append(Mod.JURY_RIG.value)
    targets = _targets(game, caster, power, reach, request.target, chosen)
    if power.choice in (Choice.TRAIT, Choice.EDGE) and not request.choice:
        question = Choosing(who=caster.id, request=request, power=power, target=targets[0].id)
        game.private = True
        decisions.offer(game, question)
        return
    casting = Casting(
        game.new_id(),
        caster.id,
        power,
        [target.id for target in targets],
        _skill(caster, request, device),
        cost=0,
        short=request.short,
        mods=chosen,
        trapping=clean(request.trapping) if request.trapping else known.trapping,
        choice=_choice(game, power, request.choice, caster, targets, known),
        size=_size(power, request.size, targets),
        synergy=request.synergy,
        called=request.called,
        device=device.name if device else "",
        drop=request.drop,
        obstacle=request.obstacle,
    )
    aiming.check_options(casting, request.cover)
    bonuses = pricing.price(game, casting, caster, known, available, device)
    situation = _situation(game, caster, casting, request, bonuses)
    if device and device.maker != caster.id and request.skill is None:
        situation.die = device.die
    shots = aiming.shots(game, caster, casting, targets, situation, request.cover, request.melee)
    times = max((n for mod, n in mods.RANGES.items() if mod in chosen), default=1)
    inches = dice.attribute(caster, "smarts").sides * _SMARTS.get(reach, 0) * times
    aiming.require_reach(game, caster, casting, targets, reach, inches)
    game.tell(Cast(caster, casting, targets, reach, inches))
    if request.melee is Way.OUT_OF_MELEE and power.work is Work.DAMAGE:
        harm.afflict(game, caster, "vulnerable")
    due.roll(game, [caster], situation, Activation(casting, shots))


def _half(game: Game, request: Request, caster: Character) -> Power:
    """Of Boost/Lower Trait, a friend gets the one and a foe the other."""
    found = grimoire.find(game, request.power)
    known = {each.power.key for each in grimoire.known_by(game, caster)}
    found = [power for power in found if power.key in known] or found
    if len(found) > 1 and found[0].hostile != found[1].hostile:
        foe = (
            lookup.several(game, request.target)[0].is_npc != caster.is_npc
            if request.target
            else False
        )
        found = [power for power in found if power.hostile == foe]
    if len(found) > 1:
        raise Refusal(PowerReason.WHICH_HALF, entry=found[0].name, other=found[1].name)
    return found[0]


def _source(
    game: Game, caster: Character, power: Power, request: Request
) -> tuple[Known, Device | None]:
    """Their own knowledge before a device's, and of several Trappings the one named."""
    held = [devices.find(caster, request.device)] if request.device else points.devices(caster)
    own = [] if request.device else [(k, None) for k in grimoire.known_by(game, caster)]
    lent = [(known, device) for device in held for known in grimoire.known(game, device.powers)]
    found = [pair for pair in (*own, *lent) if pair[0].power.key == power.key]
    if found:
        return max(found, key=lambda pair: fold(pair[0].trapping) == fold(request.trapping or "?"))
    # A sheet that lists no powers says nothing against any.
    if request.device or (caster.sheet.powers and not caster.knack(Hook.JURY_RIGS)):
        raise Refusal(PowerReason.NOT_KNOWN, name=request.device or caster.name, entry=power.name)
    return Known(power, ""), None


def _skill(caster: Character, request: Request, device: Device | None) -> str:
    if request.skill:
        return trait_key(request.skill, [caster])
    if device:
        return device.skill
    if skills := requirements.arcane_skills(caster):
        return skills[0]
    if caster.sheet.full:
        raise Refusal(PowerReason.NO_SKILL, name=caster.name)
    return "spellcasting"


def _targets(
    game: Game, caster: Character, power: Power, reach: Reach, text: str | None, chosen: list[str]
) -> list[Character]:
    """Naming several targets of a power that can cover an area adds the smallest that will do."""
    if text is None:
        if power.hostile or power.work is Work.DISPEL:
            raise Refusal(PowerReason.NEEDS_TARGET, entry=power.name)
        return [caster]
    area = next((area for mod, area in AREAS.items() if mod in chosen), power.area)
    if power.hostile:
        most = attack.CAUGHT[area] if area else 1
        targets = attack.targets_of(game, text, [caster], most)
    else:
        targets = lookup.several(game, text)
        if (power.state or power.work in _WARDS) and len(lookup.Finder(game).exact(text)) > 1:
            targets = lookup.still_up(targets)
        game.private |= any(target.hidden for target in targets)
    if _is_for_the_living(power):
        lookup.no_vehicles(targets)
    if power.work is Work.HEAL:
        for patient in targets:
            if patient.status.has(DEAD):
                raise Refusal(HealReason.DEAD, name=patient.name)
            if patient.knack(Hook.REPAIRED):
                raise Refusal(PowerReason.NEEDS_REPAIR, name=patient.name)
    if reach is Reach.SELF and targets != [caster]:
        raise Refusal(PowerReason.ONLY_SELF, entry=power.name)
    if len(targets) > 1 and not area and power.recipients is None:
        if Mod.MEDIUM not in power.mods:
            raise Refusal(PowerReason.ONE_TARGET, entry=power.name)
        fits = len(targets) <= attack.CAUGHT[AREAS[Mod.MEDIUM]]
        chosen.append((Mod.MEDIUM if fits else Mod.LARGE).value)
    return targets


def _is_for_the_living(power: Power) -> bool:
    """A vehicle has no Traits to roll or change, and no Pace."""
    if power.work in (Work.DAMAGE, Work.DISPEL):
        return False
    rolled = power.opposed or power.saves or power.fades or power.choice is Choice.TRAIT
    return bool(rolled) or power.work in _ON_BODIES or power.state in ("speed", "sloth")


def _choice(
    game: Game, power: Power, text: str, caster: Character, targets: list[Character], known: Known
) -> str:
    if power.work is Work.DISPEL and text:
        first, *other_half = grimoire.find(game, text)
        return first.family if other_half else first.name
    match power.choice:
        case Choice.TRAIT:
            return trait_key(text, targets)
        case Choice.WEAPON if text and not targets[0].is_npc and targets[0].sheet.full:
            return carrying.carried(targets[0], text, arms.weapons(targets[0])).name
        case Choice.WEAPON | Choice.HAZARD:
            return clean(text) if text else known.trapping * (power.choice is Choice.HAZARD)
        case Choice.ATTACKS:
            for kind, names in _ATTACKS.items():
                if any(name.startswith(fold(text)) for name in names):
                    return kind
            raise Refusal(PowerReason.MELEE_OR_RANGED)
        case Choice.EDGE:
            edge = conviction.combat_edge(text)
            if not requirements.has_rank(caster, edge):
                raise Refusal(PowerReason.RANK_TOO_LOW, name=caster.name, entry=edge.name)
            return edge.key
    return power.grants


def _size(power: Power, size: int, targets: list[Character]) -> int:
    most = numbers.size(targets[0]) - SMALLEST if power.key == "shrink" else MAX_SIZE
    if power.by_size and not 1 <= size <= most:
        raise Refusal(PowerReason.BAD_SIZE, limit=max(0, most))
    return size if power.by_size else 1


def _situation(
    game: Game, caster: Character, casting: Casting, request: Request, bonuses: list[Modifier]
) -> Situation:
    power = casting.power
    given(request.synergy)
    words = [
        "casting",
        *["healing"] * (power.work is Work.HEAL),
        *["opposed"] * bool(power.opposed),
    ]
    situation = action(game, caster, casting.skill, words, request.modifier, request.actions)
    bonuses += [
        Modifier(power.name, power.penalty, power.own),
        Modifier(Mod.JURY_RIG.value, -2 * (Mod.JURY_RIG in casting.mods)),
        Modifier("Synergy", request.synergy * (power.work is not Work.DAMAGE)),
    ]
    situation.modifiers += [modifier for modifier in bonuses if modifier.value]
    situation.modifiers += [tohit.DROP] * casting.drop
    return situation

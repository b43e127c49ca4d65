"""From what somebody says about a casting to its roll."""

from math import ceil

from msgspec.structs import replace

from rules import conviction, decisions, due, modifiers
from rules.attacks import arms, attack, pursuit, tohit
from rules.attacks.intent import AIM_PENALTIES, Aim, Cover, Intent, Way
from rules.attacks.shots import Shot
from rules.calls import given, trait_key
from rules.catalogue.effects import Hook, Penalty
from rules.characters import dice, lookup, numbers, requirements
from rules.characters.model import Character
from rules.characters.sheet import Rank
from rules.chase import ranges
from rules.conditions import harm
from rules.conditions.model import DEAD
from rules.decisions import Decision
from rules.dice.results import Modifier
from rules.documents import Document
from rules.due import Situation
from rules.events import About
from rules.game import Game
from rules.gear import carrying
from rules.gear.model import Item, Weapon
from rules.healing.treatment import HealReason
from rules.maneuvers.common import action, performer
from rules.names import clean, fold
from rules.powers import devices, grimoire, harming, lasting, mods, points
from rules.powers.activation import Activation
from rules.powers.grimoire import Known
from rules.powers.model import AREAS, Casting, Choice, Mod, Power, PowerReason, Reach, Work
from rules.powers.points import Device
from rules.refusal import Refusal
from rules.vehicles import gunnery

MAX_SIZE = 20
SMALLEST = -2
_SMARTS = {Reach.SMARTS: 1, Reach.SMARTS_2: 2, Reach.SMARTS_5: 5}
_MOST_FROM_LIMITATIONS = 2
# What Mirror Self costs above a Veteran's 7.
_MIRRORING = {Rank.HEROIC: 2, Rank.LEGENDARY: 3}
_ON_BODIES = (Work.CONFUSE, Work.ENTANGLE, Work.FRIGHTEN, Work.HEAL, Work.RELIEVE, Work.STUN)
# Like a power with a state, these are of no use to a group's fallen.
_WARDS = (Work.DEFLECT, Work.FIELD, Work.GIFT, Work.PROTECT, Work.RESIZE)
_ATTACKS = {"melee": ("melee", "contact", "corps a corps"), "ranged": ("ranged", "distance", "tir")}
# A Bolt is aimed as a shot is.
_BOLT = arms.wielded(Item("", weapon=Weapon("1", ranges=(1, 1, 1))), from_afar=True)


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
    if request.drop and power.work is not Work.DAMAGE:
        raise Refusal(PowerReason.NOT_AN_ATTACK, entry=power.name)
    known, device = _source(game, caster, power, request)
    reach = known.reach or power.reach
    available = mods.offered(power, reach)
    chosen = mods.read(request.mods, available)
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
    )
    bonuses = _price(game, casting, caster, known, available, device)
    situation = _situation(game, caster, casting, request, bonuses)
    if device and device.maker != caster.id and request.skill is None:
        situation.die = device.die
    shots = _shots(game, caster, casting, targets, situation, request)
    times = max((n for mod, n in mods.RANGES.items() if mod in chosen), default=1)
    inches = dice.attribute(caster, "smarts").sides * _SMARTS.get(reach, 0) * times
    _require_reach(game, caster, casting, targets, reach, inches)
    game.tell(Cast(caster, casting, targets, reach, inches))
    if request.melee is Way.OUT_OF_MELEE and power.work is Work.DAMAGE:
        harm.afflict(game, caster, "vulnerable")
    due.roll(game, [caster], situation, Activation(casting, shots))


def _require_reach(
    game: Game,
    caster: Character,
    casting: Casting,
    targets: list[Character],
    reach: Reach,
    inches: int,
) -> None:
    """In a chase, the track says how far each target is."""
    most = inches + (pursuit.JETS.get(casting.area, 0) if casting.area else 0)
    apart = ranges.inches(game, caster) if most or reach is Reach.TOUCH else {}
    for target in targets:
        if apart.get(target, 0) > most:
            raise pursuit.out_of_reach(target, apart[target], casting.power.name)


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
        return grimoire.find(game, text)[0].name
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


def _price(
    game: Game,
    casting: Casting,
    caster: Character,
    known: Known,
    available: dict[str, int],
    device: Device | None,
) -> list[Modifier]:
    """Sets the cost, sees that it can be paid, and gives what that does to the roll."""
    power = casting.power
    cost = power.cost * casting.size + sum(available[mod] for mod in casting.mods)
    if Mod.MIRROR in casting.mods:
        cost += _MIRRORING.get(caster.sheet.rank, 0)
    if not casting.area:
        cost += (power.recipients or 0) * (len(casting.targets) - 1)
    if known.trapping and fold(casting.trapping) != fold(known.trapping):
        if not caster.knack(Hook.CHANGES_TRAPPINGS):
            raise Refusal(PowerReason.FIXED_TRAPPING, name=caster.name, text=known.trapping)
        cost += 1
    if (
        not known.written
        and 0 < (most := caster.knack(Hook.JURY_RIGS)) < cost
        and caster.sheet.powers
    ):
        raise Refusal(PowerReason.TOO_GREAT_TO_RIG, limit=most)
    casting.cost = max(min(cost, 1), cost - known.limitations)
    spare = min(known.limitations - (cost - casting.cost), _MOST_FROM_LIMITATIONS)
    found = [Modifier("Limitations", spare), Modifier("Shorting", -casting.short)]
    free = game.house(Hook.NO_POWER_POINTS)
    if casting.short and (device or free):
        raise Refusal(PowerReason.NO_SHORTING)
    if not 0 <= casting.short <= casting.cost:
        raise Refusal(PowerReason.BAD_SHORT, limit=casting.cost)
    if device and casting.cost > device.points:
        raise Refusal(
            PowerReason.DEVICE_LOW, name=device.name, has=device.points, count=casting.cost
        )
    if free:
        found.append(Modifier("Cost", -ceil(casting.cost / 2)))
        found.append(Modifier("Maintaining", -lasting.castings(caster)))
    elif (
        not device
        and (has := numbers.power_points(caster)) is not None
        and has < casting.cost - casting.short
    ):
        short = casting.cost - has
        raise Refusal(
            PowerReason.TOO_FEW, name=caster.name, has=has, count=casting.cost, short=short
        )
    return found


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


def _shots(
    game: Game,
    caster: Character,
    casting: Casting,
    targets: list[Character],
    situation: Situation,
    request: Request,
) -> list[Shot]:
    """A bonus that holds against every target goes on the roll. Penalties stay with each."""
    power = casting.power
    words = {
        *harming.words(casting.trapping),
        *["hostile"] * power.hostile,
        *["drop"] * casting.drop,
    }
    # Being Vulnerable or invisible is nothing to a blast.
    words |= {"trait"} if power.hostile and not casting.area else set()
    shots, ways = [], [request.melee] if request.melee else []
    for target in targets:
        if power.work is Work.DAMAGE and not casting.area:
            aimed = words | {"attack", "ranged", *modifiers.scenery(game, caster)}
            intent = Intent("", cover=request.cover, drop=casting.drop, ways=ways)
            intent = pursuit.measured(game, caster, _BOLT, intent, target, 0)
            shot, _judged = tohit.at(caster, target, _BOLT, intent, aimed, 0)
            shot.modifiers += ranges.stances(game, caster, target)
            shot.modifiers += gunnery.passing(game, caster, target)
        else:
            own = due.against(target, words)
            if "trait" in words and len(targets) == 1:
                own += tohit.between(caster, target)
            shot = Shot(target.id, modifiers=own if target is not caster else [])
        shots.append(shot)
    shared = [m for m in shots[0].modifiers if m.value > 0 or m.sides]
    shared = [m for m in shared if all(m in shot.modifiers for shot in shots)]
    situation.modifiers += shared
    called = request.called if power.work is Work.DAMAGE and not casting.area else None
    sight = _as_an_attack(game, caster, situation, called) if power.hostile else []
    for shot in shots:
        shot.modifiers = [m for m in shot.modifiers if m not in shared]
        shot.modifiers += sight if shot.target != caster.id else []
    return shots


def _as_an_attack(
    game: Game, caster: Character, situation: Situation, called: Aim | None
) -> list[Modifier]:
    """Darkness, blindness and the like: what the roll would gain by being an attack."""
    moment = modifiers.moment_of(game, caster, ["trait", *situation.words], situation.trait)
    aim = [Modifier(Penalty.CALLED_SHOT.value, -AIM_PENALTIES[called])] if called else []
    own, attacking = situation.modifiers, moment | {"attack", "ranged"}
    plain = modifiers.reckon(game, caster, moment, own).modifiers
    aimed = modifiers.reckon(game, caster, attacking, own + aim).modifiers
    # What already ignores some penalties on the roll has only the rest to give.
    counted = {modifier.name: modifier.value for modifier in plain if modifier not in aimed}
    return [replace(m, value=m.value - counted.get(m.name, 0)) for m in aimed if m not in plain]

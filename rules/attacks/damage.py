"""Rolling damage, for a hit or by itself."""

from msgspec.structs import replace

from rules import checks, decisions, due, modifiers
from rules.attacks import doings, natures, riders, wounds
from rules.attacks.blows import Blow, Harm, Hit, Mark
from rules.attacks.intent import AttackReason
from rules.calls import given
from rules.catalogue.effects import Hook, Stat
from rules.characters import lookup, numbers
from rules.characters.model import Character
from rules.checks import Check, Purpose
from rules.decisions import Decision, DecisionReason
from rules.dice.expressions import Step, acing, added
from rules.dice.notation import parse
from rules.dice.results import Modifier, Result
from rules.dice.throw import Thrower
from rules.dice.tree import Dice, Expression, Number, Operation, Sum
from rules.documents import Box
from rules.due import Situation
from rules.events import About, Audience
from rules.game import Game
from rules.gear.model import Location
from rules.modifiers import Reckoning
from rules.refusal import Refusal
from rules.signals import Signal

VITALS = Modifier("Called Shot", 4)
GIANT = 3
# Past this many rolls at once, rerolls would bury the result in buttons.
_REROLLS_UP_TO = 3


class DamageRolled(About, frozen=True):
    """`who` is the target."""

    hit: Hit
    result: Result


class Evaded(About, frozen=True):
    pass


class Shielded(About, frozen=True):
    villain: Character


class Unweighed(About, frozen=True):
    """They have no Toughness to set it against."""

    total: int


DamageEvent = DamageRolled | Unweighed | Evaded | Shielded


class Hits(Decision, kw_only=True):
    """The Damage button."""

    kind = "hits"

    hits: list[Hit]
    # The fight that they landed in. A last blow outlasts it, but not into the next one.
    fight: str = ""

    def standing(self, game: Game) -> list[Hit]:
        return [h for h in self.hits if h.target in game.characters and not is_lost(game, h.harm)]

    def live(self, game: Game) -> bool:
        if self.fight and game.fight and game.fight.id != self.fight:
            return False
        return bool(self.standing(game))

    def aimed_at(self) -> list[str]:
        return [hit.target for hit in self.hits]

    def held_up(self, game: Game) -> Refusal | None:
        """By something that comes before this damage, or at the same instant."""
        for hit in self.standing(game):
            by, target = game.characters.get(hit.harm.by or ""), game.characters[hit.target]
            if by is None or "free" in hit.harm.words:
                continue
            if doings.of(by).forestalled and _free_blow_waits(game, by):
                return Refusal(AttackReason.STRUCK_FIRST, name=by.name)
            if doings.is_yet_to_answer(game, target, by):
                return Refusal(AttackReason.SAME_INSTANT, name=target.name)
        return None

    def answer(self, game: Game, choice: str) -> None:
        if refusal := self.held_up(game):
            raise refusal
        decisions.close(game, self)
        hits = self.standing(game)
        owner = self.owner(game)
        # A Wild Card may want to reroll one before going on. A blast, or a crowd, would not wait.
        at_once = owner is None or not owner.wild_card or Mark.AREA in hits[0].harm.words
        now = hits if at_once else hits[:1]
        felled: set[str] = set()
        for hit in now:
            if hit.target not in felled:
                land(game, hit, rerollable=len(now) <= _REROLLS_UP_TO)
            if game.characters[hit.target].out_of_action:
                felled.add(hit.target)
        if rest := [hit for hit in hits[len(now) :] if hit.target not in felled]:
            decisions.offer(game, Hits(who=self.who, hits=rest, fight=self.fight))


# Hits are waiting for their damage.
offered: Signal[[Game, Hits]] = Signal()


class Fanatic(Decision, kw_only=True):
    """A henchman throws himself in the way of a hit that is waiting for its damage."""

    kind = "fanatic"

    who: str
    hits: str

    def henchmen(self, game: Game) -> list[Character]:
        """Extras who are free to move, and are neither making this attack nor hit by it."""
        pending = decisions.find(game, self.hits)
        if not isinstance(pending, Hits):
            return []
        busy = {id for hit in pending.hits for id in (hit.target, hit.harm.by)}
        extras = (c for c in game.characters.values() if c.is_npc and not c.wild_card)
        return [c for c in extras if not (c.hidden or c.id in busy) and _can_move(c)]

    def live(self, game: Game) -> bool:
        return bool(self.henchmen(game))

    def answer(self, game: Game, choice: str) -> None:
        henchman = next((c for c in self.henchmen(game) if choice in ("", c.id)), None)
        if henchman is None:
            raise Refusal(DecisionReason.STALE)
        pending = decisions.find(game, self.hits)
        assert isinstance(pending, Hits)
        decisions.close(game, self)
        at_him = [hit for hit in pending.hits if hit.target == self.who]
        max(at_him, key=lambda hit: hit.raised).target = henchman.id
        game.tell(Shielded(henchman, game.characters[self.who]))
        decisions.show(game, pending)
        if at_him[1:]:
            decisions.offer(game, Fanatic(who=self.who, hits=self.hits))


def is_lost(game: Game, harm: Harm) -> bool:
    """Whether a First Strike has stopped the attack that would do it."""
    by = game.characters.get(harm.by or "")
    return by is not None and doings.is_stopped(by) and "free" not in harm.words


def waits_from(game: Game, who: Character) -> bool:
    """Whether a hit of theirs has yet to have its damage rolled."""
    return any(hit.harm.by == who.id for hit in _unrolled(game))


def _unrolled(game: Game) -> list[Hit]:
    pending = (d for d in decisions.standing(game, f"{Hits.kind}.") if isinstance(d, Hits))
    return [hit for each in pending for hit in each.hits]


def _free_blow_waits(game: Game, who: Character) -> bool:
    """For its damage, or for their Soak."""
    hits = [hit for hit in _unrolled(game) if hit.target == who.id]
    hits += [wounding.blow.hit] if (wounding := wounds.waiting(game, who)) else []
    return any("free" in hit.harm.words for hit in hits)


def offer(game: Game, by: Character | None, hits: list[Hit]) -> Hits | None:
    """Hits that have no damage to roll land at once. Returns the button of the others."""
    rolled = []
    joker = doings.when(game) if by and "joker" in modifiers.moment_of(game, by, ()) else ""
    for hit in hits:
        hit.joker = joker
        if hit.harm.dice is None:
            land(game, hit)
        else:
            rolled.append(hit)
    if not rolled:
        return None
    pending = Hits(
        who=by.id if by else None, hits=rolled, fight=game.fight.id if game.fight else ""
    )
    decisions.offer(game, pending)
    offered(game, pending)
    if game.house(Hook.FANATICS):
        for villain in dict.fromkeys(game.characters[hit.target] for hit in rolled):
            if villain.is_npc and villain.wild_card:
                decisions.offer(game, Fanatic(who=villain.id, hits=pending.id))
    return pending


def land(game: Game, hit: Hit, rerollable: bool = True) -> None:
    target, words = game.characters[hit.target], hit.harm.words
    if hit.harm.dice is not None and not numbers.known(target, Stat.TOUGHNESS):
        raise Refusal(AttackReason.NO_TOUGHNESS, name=target.name)
    # Nobody evades what they do not see coming.
    if Mark.EVADABLE in words and "drop" not in words and _can_move(target):
        situation = Situation("agility", ["evade"], [Modifier("Evasion", -2)])
        due.roll(game, [target], situation, Evasion(hit, rerollable))
    else:
        _deal(game, hit, rerollable)


def befall(game: Game, who: Character, harm: Harm) -> None:
    """Damage that nobody chose to roll, so a missing Toughness must not undo its cause."""
    if numbers.known(who, Stat.TOUGHNESS):
        land(game, Hit(harm, who.id), rerollable=False)
    elif harm.dice is not None:
        result = Thrower(game.chance).throw(Sum(harm.dice), ())
        game.tell(DamageRolled(who, Hit(harm, who.id), result))
        game.tell(Unweighed(who, result.total))


class Evasion(Purpose):
    kind = "evasion"
    pass_or_fail = True

    hit: Hit
    rerollable: bool = False

    def enough(self, result: Result) -> bool:
        return checks.degrees(result) > 0

    def apply(self, game: Game, party: list[Character], result: Result) -> None:
        if self.enough(result):
            game.tell(Evaded(party[0]))
        else:
            _deal(game, self.hit, self.rerollable)


class Damage(Purpose):
    kind = "damage"
    judges = True
    hurried = True

    hit: Hit
    doubled: Modifier | None = None

    def aimed_at(self) -> list[str]:
        return [self.hit.target]

    def apply(self, game: Game, party: list[Character], result: Result) -> None:
        wounds.strike(game, Blow(self.hit, result.total, self.doubled))


def by_itself(
    game: Game,
    text: str,
    target: str,
    ap: int = 0,
    kind: str | None = None,
    marks: list[Mark] | None = None,
    location: Location = Location.TORSO,
    toughness: int | None = None,
) -> None:
    """For traps, falls, and tables with no sheets. A Toughness given once is remembered."""
    game.require_gm()
    request, *others = parse(text)
    roll = request.roll
    if others or not isinstance(roll, Sum) or roll.strength:
        raise Refusal(AttackReason.NOT_DAMAGE)
    toughness = roll.toughness if toughness is None else toughness
    for number in (ap, toughness or 0):
        given(number)
        if number < 0:
            raise Refusal(AttackReason.BAD_NUMBER)
    named = lookup.several(game, target)
    targets = lookup.still_up(named)
    game.private = all(c.hidden for c in targets)
    if toughness is not None:
        _learn_toughness(game, targets, toughness)
    words = [*(marks or ()), *natures.typed(kind or "")]
    harm = Harm(acing(roll.expression), name=request.label, ap=ap, words=words, location=location)
    victims = targets * request.times
    for victim in victims:
        land(game, Hit(harm, victim.id), rerollable=len(victims) <= _REROLLS_UP_TO)


def without_aces(expression: Expression) -> Expression:
    if isinstance(expression, Operation):
        rest = tuple((operator, without_aces(operand)) for operator, operand in expression.rest)
        return Operation(without_aces(expression.first), rest)
    return replace(expression, aces=False) if isinstance(expression, Dice) else expression


@riders.thrown.listen
def _hit_the_ground(game: Game, who: Character, dice: Dice) -> None:
    land(game, Hit(Harm(dice), who.id), rerollable=False)


def _can_move(who: Character) -> bool:
    held = doings.is_stuck(who)
    return not (held or who.is_vehicle)


def _learn_toughness(game: Game, targets: list[Character], toughness: int) -> None:
    """Extras of one group are alike, so one number serves them all."""
    groups = {target.profile.group for target in targets} - {None}
    for character in game.characters.values():
        if (character in targets or character.profile.group in groups) and not character.sheet.full:
            character.sheet.adjust[Stat.TOUGHNESS] = toughness


def _deal(game: Game, hit: Hit, rerollable: bool) -> None:
    harm, target = hit.harm, game.characters[hit.target]
    if harm.dice is None:
        wounds.touch(game, hit)
        return
    by = game.characters.get(harm.by or "")
    expression, reckoning, doubled = prepare(game, hit)
    result = Thrower(game.chance).throw(Sum(expression), reckoning.modifiers)
    game.tell(DamageRolled(target, hit, result), Audience.GM if by and by.hidden else Audience.ALL)
    purpose = Damage(hit, doubled)
    if rerollable and not isinstance(expression, Number):
        who = by.id if by else None
        Check(
            who=who, result=result, reckoning=reckoning, label=harm.name, purpose=Box(purpose)
        ).conclude(game)
    else:
        purpose.apply(game, [], result)


def prepare(game: Game, hit: Hit) -> tuple[Expression, Reckoning, Modifier | None]:
    """A hit's damage dice, their modifiers, and what doubles them. An Edge that does is used up."""
    harm, target = hit.harm, game.characters[hit.target]
    assert harm.dice is not None
    by = game.characters.get(harm.by or "")
    words = _words(by, target, harm)
    steps: list[Step] = [("+", harm.dice)]
    # A vehicle's weapon is part of the vehicle, and no mere object.
    solid = Mark.OBJECT in words and not target.is_vehicle
    bonus_die = 6 if Mark.OBJECT in words and not solid else harm.bonus_die
    if hit.raised and bonus_die:
        steps.append(("+", Dice(1, bonus_die, aces=True)))
    situation = [*harm.modifiers, *due.against(target, words), *_vitals(target, words)]
    doubled = None
    if found := wounds.weakness(target, words):
        weak, times = found[0], found[1].value
        situation += [weak.modifier(abs(weak.value))] if weak.value else []
        doubled = weak.modifier(times) if times > 1 else None
    reckoning = Reckoning(tuple(situation))
    if by:
        moment = modifiers.moment_of(game, by, words)
        if hit.joker is not None:
            moment = moment | {"joker"} if hit.joker else moment - {"joker"}
        if {"horns", "ran"} <= moment and not _first_use(game, by, "horns", hit):
            moment.remove("ran")
        for source, knack in by.knacks(Hook.EXTRA_DAMAGE_DIE, moment):
            if not modifiers.is_withheld(source, moment):
                steps.append(("+", Dice(1, knack.value, aces=True)))
        reckoning = modifiers.reckon(game, by, moment, situation)
        doubled = _doubling(game, by, moment, hit) or doubled
    if led := numbers.total(modifiers.steadied(game, target)):
        # As much more damage as the leader adds to Toughness.
        reckoning.toggles += (Modifier("Out of Command Range", led),)
    expression = without_aces(added(steps)) if solid else added(steps)
    return expression, reckoning, doubled


def _words(by: Character | None, target: Character, harm: Harm) -> set[str]:
    words = {"damage", *harm.words}
    if target.status.has("vulnerable"):
        words.add("vulnerable")
    if by and numbers.size(target) - numbers.size(by) >= GIANT:
        words.add("giant")
    return words


def _vitals(target: Character, words: set[str]) -> list[Modifier]:
    """A zombie has none, unless its head is its Weakness."""
    if Mark.VITALS not in words or target.is_vehicle:
        return []
    proof = target.knack(Hook.NO_VITALS) and not target.knack(Hook.WEAKNESS, words)
    return [] if proof else [VITALS]


def _doubling(game: Game, by: Character, moment: set[str], hit: Hit) -> Modifier | None:
    """Mighty Blow or Dead Shot, for the round's first hit. No Edge alters a free attack."""
    for edge, _ in [] if "free" in moment else by.knacks(Hook.DOUBLE_DAMAGE, moment)[:1]:
        if _first_use(game, by, edge.entry.key, hit):
            return edge.modifier(2)
    return None


def _first_use(game: Game, by: Character, what: str, hit: Hit) -> bool:
    """Of something that serves one hit a turn. Damage may be rolled after the turn of its hit."""
    use, latest = f"{what} {hit.joker or doings.when(game)}", doings.of(by).turn
    return not (latest and use in latest.used) and doings.once(game, by, use)

"""The arcane skill roll: what it costs, whom it reaches, and Backlash."""

from enum import Enum

from msgspec.structs import replace

from rules import checks, decisions
from rules.attacks import damage, riders
from rules.attacks.blows import Harm, Hit
from rules.attacks.shots import Shot
from rules.catalogue.effects import Hook
from rules.characters import lookup, requirements
from rules.characters.model import Character
from rules.checks import Purpose
from rules.conditions import harm
from rules.conditions.model import SHAKEN
from rules.decisions import Decision, DecisionReason
from rules.dice.results import Modifier, Result, TraitResult, degrees
from rules.dice.tree import Dice
from rules.documents import Box
from rules.due import Situation
from rules.events import About, Audience
from rules.game import Game
from rules.opposed import Challenge, Contest, Stake
from rules.powers import devices, dispelling, harming, lasting, points, working
from rules.powers.catalogue import UNWELCOME
from rules.powers.model import ARCANE, Casting, Work
from rules.refusal import Refusal

_ENCOUNTER = 100


class Mishap(Enum):
    """Dynamic Backlash, by the least roll that gives it."""

    CATASTROPHE = 2
    BACKFIRE = 3
    SHORT_CIRCUIT = 4
    STUNNED = 6
    OVERLOAD = 9
    FATIGUE = 11
    OVERCHARGE = 12


class Fizzled(About, frozen=True):
    pass


class Adjusted(About, frozen=True):
    """The roll stands differently against this target."""

    modifiers: list[Modifier]
    total: int
    degrees: int
    parry: int | None = None


class Backlashed(About, frozen=True):
    mishap: Mishap | None = None
    faces: list[int] = []


ActivationEvent = Fizzled | Adjusted | Backlashed


class Activation(Purpose):
    kind = "activation"

    casting: Casting
    # What bears on each target alone. It never decides whether the power activates.
    shots: list[Shot]
    # Thrown once, so that Dumb Luck does not try the table again.
    faces: list[int] = []

    def aimed_at(self) -> list[str]:
        return self.casting.targets

    def judge(self, result: Result) -> None:
        if self.casting.short and isinstance(result, TraitResult) and not checks.degrees(result):
            result.critical = True

    def alike(self, old: Result, new: Result) -> bool:
        """Or a Benny would throw the dice of a target who has resisted again."""
        power = self.casting.power
        if power.opposed or power.key in UNWELCOME or not checks.degrees(old):
            return False
        first, second = (
            [min(2, checks.degrees(result))]
            + [min(2, degrees(shot.total(result.total), shot.tn)) for shot in self.shots]
            for result in (old, new)
        )
        return first == second

    def reserves(self, game: Game, result: Result) -> int:
        """A failure has paid 1, and the rest falls due if it becomes a success."""
        casting = self.casting
        paid = checks.degrees(result) or casting.device or game.house(Hook.NO_POWER_POINTS)
        return 0 if paid else max(0, casting.cost - casting.short - 1)

    def apply(self, game: Game, party: list[Character], result: Result) -> None:
        (caster,), casting, success = party, self.casting, checks.degrees(result)
        if not success:
            game.tell(Fizzled(caster))
            if game.house(Hook.NO_POWER_POINTS):
                lasting.end_all(game, caster)
                harm.afflict(game, caster, SHAKEN)
                riders.keep_seat(game, caster)
        owed = casting.cost - casting.short if success else 1
        if success > 1 and not casting.device:
            owed -= caster.knack(Hook.CHANNELING)
        if result.critical or checks.had_dumb_luck(game):
            owed = self._backlash(game, caster, owed)
        if casting.device:
            devices.spend(game, caster, casting.device, owed)
        elif not game.house(Hook.NO_POWER_POINTS):
            points.spend(game, caster, max(0, owed))
        if success:
            self._reach(game, caster, result)

    def _reach(self, game: Game, caster: Character, result: Result) -> None:
        casting, reached = self.casting, {}
        resistance: dict[str, Situation] = {}
        for shot in self.shots:
            if (target := game.characters.get(shot.target)) is None:
                continue
            total = shot.total(result.total)
            how_well = degrees(total, shot.tn)
            opposition = _opposition(game, casting, target) if how_well else None
            if (shot.modifiers or shot.against_parry) and not opposition:
                parry = shot.tn if shot.against_parry else None
                audience = Audience.GM if caster.hidden else Audience.ALL
                game.tell(Adjusted(target, shot.modifiers, total, how_well, parry), audience)
            if opposition:
                defender, situation = opposition
                # What hinders the caster against this one target helps its defence as much.
                situation.modifiers += [replace(m, value=-m.value) for m in shot.modifiers]
                resistance[defender.id] = situation
            elif how_well:
                reached[target] = how_well
        _work(game, casting, reached)
        if resistance:
            Challenge(Box(Imposition(casting)), resistance).apply(game, [caster], result)

    def _backlash(self, game: Game, caster: Character, owed: int) -> int:
        """Returns the Power Points that are lost."""
        casting = self.casting
        if casting.device or not game.house(Hook.DYNAMIC_BACKLASH):
            game.tell(Backlashed(caster))
            if not casting.device:
                lasting.end_all(game, caster)
            harm.tire(game, caster, cause="power")
            return owed
        self.faces = self.faces or [game.chance.die(6), game.chance.die(6)]
        mishap = max((m for m in Mishap if m.value <= sum(self.faces)), key=lambda m: m.value)
        game.tell(Backlashed(caster, mishap, self.faces))
        full = casting.cost - casting.short
        match mishap:
            case Mishap.BACKFIRE:
                return full if _backfire(game, casting) else owed
            case Mishap.SHORT_CIRCUIT:
                return full + game.chance.die(6)
            case Mishap.STUNNED:
                harm.afflict(game, caster, "stunned")
                harm.inflict(game, caster, "arcane-feedback", rounds=_ENCOUNTER)
                riders.keep_seat(game, caster)
            case Mishap.OVERLOAD:
                cost = [Modifier("Power Points", casting.cost)]
                overload = Harm(Dice(2, 6, aces=True), modifiers=cost, words=["magic"])
                damage.land(game, Hit(overload, caster.id), rerollable=False)
            case Mishap.FATIGUE:
                harm.tire(game, caster, cause="power")
            case Mishap.OVERCHARGE:
                here = (game.characters.get(id) for id in casting.targets)
                _work(game, casting, dict.fromkeys(filter(None, here), 2))
                return 0
        return owed


class Imposition(Stake):
    kind = "imposition"

    casting: Casting

    def settle(self, game: Game, contest: Contest) -> None:
        casting = self.casting
        # Dispel is opposed by whoever cast the power, not by whoever it is on.
        id = casting.targets[0] if casting.power.work is Work.DISPEL else contest.defender
        if not contest.degrees:
            defender = game.characters[contest.defender]
            game.tell(working.Resisted(defender, casting))
            if defender.hidden and id != defender.id and id in game.characters:
                game.tell(dispelling.StillUnder(game.characters[id]))
        elif id in game.characters:
            _work(game, casting, {game.characters[id]: contest.degrees})


class Backfire(Decision, kw_only=True):
    """The GM picks the worst target that there could be."""

    kind = "backfire"

    casting: Casting

    def victims(self, game: Game) -> list[Character]:
        caster, hostile = game.characters.get(self.casting.caster), self.casting.power.hostile
        seen = (c for c in game.characters.values() if not (c.hidden or c.profile.away))
        able = (c for c in seen if not c.out_of_action and c is not caster)
        return [c for c in able if caster and (c.is_npc == caster.is_npc) == hostile]

    def live(self, game: Game) -> bool:
        return bool(self.victims(game))

    def answer(self, game: Game, choice: str) -> None:
        victim = next((c for c in self.victims(game) if lookup.reference(c) == choice), None)
        if victim is None:
            raise Refusal(DecisionReason.STALE)
        decisions.close(game, self)
        _work(game, self.casting, {victim: 2})


def _backfire(game: Game, casting: Casting) -> bool:
    """Returns whether there is anybody for it to work on."""
    backfire = Backfire(who=None, casting=replace(casting, fixed=True))
    victims = backfire.victims(game)
    if len(victims) > 1:
        decisions.offer(game, backfire)
    elif victims:
        _work(game, backfire.casting, {victims[0]: 2})
    else:
        harm.afflict(game, game.characters[casting.caster], "stunned")
        riders.keep_seat(game, game.characters[casting.caster])
    return bool(victims)


def _work(game: Game, casting: Casting, reached: dict[Character, int]) -> None:
    if casting.power.work is Work.DAMAGE:
        hits = [
            Hit(harming.harm_of(casting), who.id, how > 1, casting.obstacle)
            for who, how in reached.items()
        ]
        damage.offer(game, game.characters[casting.caster], hits)
        return
    for target, how_well in reached.items():
        working.reach(game, casting, target, how_well)


def _opposition(
    game: Game, casting: Casting, target: Character
) -> tuple[Character, Situation] | None:
    """Who rolls against the casting, and with what."""
    power, caster = casting.power, game.characters[casting.caster]
    unwilling = power.key in UNWELCOME and target.is_npc != caster.is_npc
    trait = "spirit" if unwilling else power.opposed
    defender = dispelling.defender(game, casting, target) if power.work is Work.DISPEL else target
    if not trait or defender is None or defender is caster:
        return None
    situation = Situation(trait, ["resist", "opposed", *harming.words(casting.trapping)])
    if trait == ARCANE:
        skills = requirements.arcane_skills(defender)
        situation.trait = skills[0] if skills else "spirit"
        if skills and casting.skill not in skills:
            situation.modifiers.append(Modifier("Another Arcane Background", 2))
    return defender, situation

"""Tests, which put a foe off balance, and Support, which helps a friend."""

from enum import StrEnum, auto

from msgspec.structs import replace

from rules import decisions, due, opposed
from rules.attacks import allowed, arms, doings, pursuit, riders, swings, tohit
from rules.attacks.attack import CAUGHT, targets_of
from rules.attacks.intent import COVER_PENALTIES, Intent, Range
from rules.attacks.swings import Swing
from rules.bennies import BenniesChanged
from rules.calls import trait_key
from rules.catalogue.effects import Hook, Penalty
from rules.characters import dice, lookup, numbers
from rules.characters.model import Character
from rules.chase import ranges
from rules.checks import Purpose
from rules.combat import hold
from rules.combat.model import Stage
from rules.conditions import harm
from rules.conditions.actions import Lost
from rules.conditions.model import SHAKEN, Condition
from rules.decisions import Decision, DecisionReason
from rules.dice.results import Modifier, Result, TraitResult, degrees
from rules.dice.tree import TARGET_NUMBER
from rules.documents import Box
from rules.due import Situation
from rules.events import About
from rules.game import Game
from rules.gear.model import Template
from rules.maneuvers.common import ManeuverReason, action, better, using
from rules.modifiers import SUPPORTED, trait_words
from rules.opposed import Contest, Stake
from rules.quick import encounter as quick
from rules.refusal import Refusal
from rules.task.model import complications
from rules.vehicles import gunnery

TEST = "test"
_RESISTED = {"taunt": "taunted", "intimidation": "intimidated", "athletics": "athletic"}
_IN_A_TEMPLATE = CAUGHT[Template.MEDIUM]


class Upset(StrEnum):
    DISTRACTED = auto()
    VULNERABLE = auto()


class Unmoved(About, frozen=True):
    """`who` is the one who was Tested."""


class Supported(About, frozen=True):
    """`who` is the one who was helped."""

    bonus: int
    trait: str


class Inspired(About, frozen=True):
    """A roll on the Creative Combat table."""

    faces: list[int]
    foe: Character


TestEvent = Unmoved | Supported | Inspired


def test(
    game: Game,
    target: str,
    trait: str,
    who: str | None = None,
    upset: Upset = Upset.DISTRACTED,
    modifier: int = 0,
    actions: int | None = None,
    rof: int | None = None,
    weapon: str | None = None,
) -> None:
    tester, skill = using(game, who, trait)
    crowd = tester.knack(Hook.TESTS_A_CROWD, trait_words(tester, skill))
    foes = targets_of(game, target, [tester], _IN_A_TEMPLATE if crowd else 1)
    lookup.no_vehicles(foes)
    if len(foes) > 1 and not (crowd and doings.once(game, tester, "crowd")):
        raise Refusal(ManeuverReason.ONE_TARGET)
    immune = [foe for foe in foes if skill == "intimidation" and foe.knack(Hook.FEARLESS)]
    if immune == foes:
        raise Refusal(ManeuverReason.FEARLESS, name=foes[0].name)
    situation = action(game, tester, skill, [TEST], modifier, actions)
    if rof is not None or weapon:
        intent = Intent(target, weapon, range=Range.SHORT, rof=rof)
        _open_fire(game, tester, foes[0], situation, intent)
    if len(foes) == 1:
        situation.modifiers += tohit.between(tester, foes[0])
    shared, own = _against_each(foes, TEST)
    situation.modifiers += shared
    words = ["resist", *filter(None, [_RESISTED.get(skill)])]
    resistance = {
        # What helps against one foe alone hinders that foe as much.
        foe: Situation(
            _resisted_with(tester, foe, skill),
            words,
            [replace(m, value=-m.value) for m in own[foe]],
        )
        for foe in foes
        if foe not in immune
    }
    opposed.challenge(game, [tester], situation, resistance, Upsetting(skill, upset))


def _against_each(
    targets: list[Character], word: str
) -> tuple[list[Modifier], dict[Character, list[Modifier]]]:
    """What all of them do to a roll at them, and what only some do."""
    each = {target: due.against(target, {"trait", word}) for target in targets}
    shared = [m for m in each[targets[0]] if all(m in own for own in each.values())]
    return shared, {target: [m for m in own if m not in shared] for target, own in each.items()}


class Upsetting(Stake):
    kind = "test"

    skill: str
    upset: Upset

    def settle(self, game: Game, contest: Contest) -> None:
        tester, foe = game.characters[contest.initiators[0]], game.characters[contest.defender]
        if not contest.degrees:
            game.tell(Unmoved(foe))
            if contest.routed and foe.knack(Hook.RETORT, {_RESISTED.get(self.skill, "")}):
                harm.afflict(game, tester, "distracted")
            return
        raised, shaken = contest.degrees > 1, foe.status.has(SHAKEN)
        if raised and tester.wild_card and game.fight and game.house(Hook.CREATIVE_COMBAT):
            _creative(game, tester, foe)
        elif raised:
            harm.afflict(game, foe, SHAKEN)
        harm.afflict(game, foe, self.upset, TEST)
        decisions.offer(game, OtherUpset(who=tester.id, foe=foe.id, upset=self.upset))
        if foe.status.has(SHAKEN) and not shaken:
            riders.keep_seat(game, foe, tester)
        if raised and tester.knack(Hook.PROVOKE, {self.skill}):
            foe.status.lose("provoked")
            harm.afflict(game, foe, "provoked", rounds=harm.ALL_FIGHT, by=tester.id)
        if tester.knack(Hook.BOLSTER):
            bolster = Bolster(who=tester.id)
            if bolster.live(game):
                decisions.offer(game, bolster)


class OtherUpset(Decision, kw_only=True):
    """The winner of a Test chooses between Distracted and Vulnerable."""

    kind = "upset"
    limit = 3

    foe: str
    upset: Upset

    @property
    def other(self) -> Upset:
        return Upset.VULNERABLE if self.upset is Upset.DISTRACTED else Upset.DISTRACTED

    def live(self, game: Game) -> bool:
        foe = game.characters.get(self.foe)
        return foe is not None and any(
            c.source == TEST and c.turns for c in foe.status.find(self.upset)
        )

    def answer(self, game: Game, choice: str) -> None:
        decisions.close(game, self)
        game.characters[self.foe].status.lose(self.upset, TEST)
        harm.afflict(game, game.characters[self.foe], self.other, TEST)


class Bolster(Decision, kw_only=True):
    kind = "bolster"
    limit = 1

    who: str

    def options(self, game: Game) -> list[tuple[Character, Upset]]:
        me = game.characters[self.who]
        allies = (c for c in game.characters.values() if c is not me and c.is_npc == me.is_npc)
        return [
            (c, u)
            for c in allies
            if not c.hidden
            for u in Upset
            if any(h.turns is not None for h in c.status.find(u))
        ]

    def live(self, game: Game) -> bool:
        return bool(self.options(game))

    def answer(self, game: Game, choice: str) -> None:
        for ally, upset in self.options(game):
            if choice == f"{ally.id}.{upset}":
                decisions.close(game, self)
                ally.status.lose(upset)
                game.tell(Lost([ally], Condition(upset)))
                return
        raise Refusal(DecisionReason.STALE)


def support(
    game: Game,
    target: str,
    trait: str,
    helped: str | None = None,
    who: str | None = None,
    modifier: int = 0,
    actions: int | None = None,
) -> None:
    # Being Shaken does not last a whole stage of a Quick Encounter.
    helper, skill = using(
        game, who, trait, ("shaken",) if quick.current(game) and not game.fight else ()
    )
    words = trait_words(helper, skill) | {"support"}
    allies = [c for c in lookup.no_vehicles(lookup.several(game, target)) if c is not helper]
    game.private |= any(ally.hidden for ally in allies)
    extra = helper.knack(Hook.EXTRA_DICE, words)
    if extra and not doings.once(game, helper, doings.LIMITED):
        extra = 0
    crowd = helper.knack(Hook.SUPPORTS_A_CROWD, words) and all(
        not ally.wild_card or helper.knack(Hook.LEADS_WILD_CARDS) for ally in allies
    )
    if not allies or (len(allies) > 1 + extra and not crowd):
        raise Refusal(ManeuverReason.ONE_TARGET)
    if len(allies) > 1 + extra and not doings.once(game, helper, "inspire"):
        raise Refusal(ManeuverReason.ALREADY_INSPIRED, name=helper.name)
    situation = action(game, helper, skill, ["support"], modifier, actions)
    situation.count = 1 + extra
    shared, own = _against_each(allies, "support")
    situation.modifiers += shared
    purpose = Helping([ally.id for ally in allies], trait_key(helped, allies) if helped else "")
    purpose.shifts = {ally.id: numbers.total(own[ally]) for ally in allies if own[ally]}
    clubs = [
        *dict.fromkeys(m for c in allies for m in complications(game, helper, c, purpose.trait))
    ]
    situation.modifiers += clubs
    if not (game.fight and game.fight.serves):
        # In a fight, the help may be with something other than the task.
        situation.toggles += clubs
    if quick.includes(game, helper):
        effort, difficulty = quick.as_support(game, helper, allies, skill)
        purpose.also = Box(effort)
        situation.modifiers += difficulty
    due.roll(game, [helper], situation, purpose)


class Helping(Purpose):
    kind = "support"

    allies: list[str]
    trait: str
    # What else the roll decides.
    also: Box[Purpose] | None = None
    # By id, what counts for one ally alone, as being Suspicious does.
    shifts: dict[str, int] = {}

    def stands(self, game: Game, who: Character | None, result: Result | None) -> bool:
        return self.also is None or self.also.value.stands(game, who, result)

    def enough(self, result: Result) -> bool:
        assert isinstance(result, TraitResult)
        worst = min(result.totals) + min([0, *self.shifts.values()])
        return degrees(worst, TARGET_NUMBER) > 1

    def apply(self, game: Game, party: list[Character], result: Result) -> None:
        assert isinstance(result, TraitResult)
        # Each die helps one ally, the best first. One die serves all of a crowd.
        totals = sorted(result.totals, reverse=True)
        for index, id in enumerate(self.allies):
            if ally := game.characters.get(id):
                total = totals[index % len(totals)] + self.shifts.get(id, 0)
                bonus = -2 if result.critical else min(2, degrees(total, TARGET_NUMBER))
                game.tell(Supported(ally, bonus, self.trait))
                turn = game.fight.turn_of(id) if game.fight else None
                turns = int(not (turn and turn.stage is Stage.ACTING))
                if bonus:
                    help = Condition(SUPPORTED, party[0].id, turns, value=bonus, detail=self.trait)
                    harm.gain(game, ally, help)
        if self.also:
            self.also.value.apply(game, party, result)


def _open_fire(
    game: Game, tester: Character, foe: Character, situation: Situation, intent: Intent
) -> None:
    """All the dice of its Rate of Fire are rolled, and the highest is the Test's total."""
    gun = arms.choose(tester, intent)
    if not gun.ranged or gun.skill != situation.trait:
        raise Refusal(ManeuverReason.WRONG_SKILL, weapon=gun.item.name)
    gun, intent = gunnery.man(game, tester, gun, intent)
    situation.count, situation.label = allowed.dice(game, tester, gun, intent), gun.item.name
    swings.shoot(game, Swing(tester, gun, intent, situation.count))
    # In a chase, the track says how far it is.
    intent = pursuit.measured(game, tester, gun, replace(intent, range=None), foe, 0)
    found = tohit.general(tester, gun, intent, situation.count, situation.words)
    found = gunnery.stabilized(gun, ranges.footing(game, tester, found))
    found += pursuit.modifiers(game, tester, foe, gun, intent)
    if intent.cover:
        found.append(Modifier(Penalty.COVER.value, -COVER_PENALTIES[intent.cover]))
    situation.modifiers += found
    situation.words += ["ranged", *["single-shot"] * (situation.count == 1)]


def _resisted_with(tester: Character, foe: Character, skill: str) -> str:
    if skill == "fighting" and tester.knack(Hook.FEINT):
        return "smarts" if better(foe, agility=0, smarts=0) == "agility" else "agility"
    if skill == "athletics":
        return better(foe, **{"agility": 0, dice.linked(foe, skill): 0})
    return dice.linked(tester, skill)


def _creative(game: Game, tester: Character, foe: Character) -> None:
    faces = [game.chance.die(6), game.chance.die(6)]
    roll, status = sum(faces), tester.status
    game.tell(Inspired(tester, faces, foe))
    insight = f"insight {foe.id}"
    if roll == 2 and status.wounds:
        harm.set_wounds(game, tester, status.wounds - 1)
    elif roll == 2 and status.fatigue:
        harm.set_fatigue(game, tester, len(status.tiredness) - 1)
    elif roll == 3:
        tester.purse.bennies += 1
        game.tell(BenniesChanged(tester, 1, tester.purse.bennies))
    elif roll in (4, 5):
        for upset in Upset:
            harm.inflict(game, foe, upset)
    elif roll == 11 and not any(c.source == insight for c in status.conditions):
        status.gain(Condition("insight", insight, harm.ALL_FIGHT, by=foe.id))
    elif roll == 12:
        hold.grant_turn(game, tester)
    elif roll not in (9, 10):
        harm.afflict(game, foe, SHAKEN)

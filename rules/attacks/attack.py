"""An attack, from what was asked for to the roll to hit."""

from itertools import cycle, islice

from msgspec.structs import replace

from rules import decisions, due
from rules.attacks import burrowing, damage, doings, pursuit, swings, tohit
from rules.attacks.arms import Arms
from rules.attacks.blows import Hit
from rules.attacks.intent import AttackReason, Intent, Way
from rules.attacks.shots import Aiming
from rules.attacks.swings import Swing
from rules.catalogue.effects import Hook
from rules.characters import dice, lookup
from rules.characters.model import Character
from rules.chase import parties
from rules.checks import Check
from rules.combat.common import in_view
from rules.decisions import Decision, DecisionReason
from rules.documents import Box
from rules.due import DieWanted, Situation
from rules.events import AboutSeveral, Audience
from rules.game import DECISION, Game
from rules.gear.model import Item, Template
from rules.refusal import Refusal
from rules.traits import TraitDie

# How many a template catches, at a table with no miniatures.
CAUGHT = {
    Template.SMALL: 2,
    Template.MEDIUM: 3,
    Template.LARGE: 4,
    Template.CONE: 3,
    Template.STREAM: 3,
}
# More would bury a group's result in buttons.
_GROUP_REROLLS = 3


class Attacked(AboutSeveral, frozen=True):
    """`who` are the attackers."""

    item: Item
    skill: str
    targets: list[Character]
    template: Template | None = None
    free: bool = False
    # A Sweep that does not spare allies.
    reckless: bool = False
    # It is a grenade or a mine, of which they now have one fewer.
    expended: bool = False
    # What it is said to count as. That shows in no number, so the GM must be able to see it.
    claimed: list[Way] = []


class WentWild(AboutSeveral, frozen=True):
    """Their Wild Attack leaves them Vulnerable."""


class Unready(Decision, kw_only=True):
    """An attack that waits, unspent, for a die that the attackers' sheets do not have."""

    kind = "unready"
    limit = 1

    attackers: list[str]
    intent: Intent
    trait: str

    def live(self, game: Game) -> bool:
        return all(id in game.characters for id in self.attackers)

    def answer(self, game: Game, choice: str) -> None:
        attackers = [game.characters[id] for id in self.attackers]
        if not choice:
            game.tell(DieWanted(attackers[0], self.trait, self.id), Audience.CALLER)
            return
        if (die := TraitDie.read(choice)) is None:
            raise Refusal(DecisionReason.STALE)
        decisions.close(game, self)
        due.learn_die(game, attackers, self.trait, die)
        attack(game, self.intent, ",".join(map(lookup.reference, attackers)))


def attack(game: Game, intent: Intent, who: str | None = None) -> None:
    party = doings.performers(game, who)
    attackers = doings.able(party)
    armed = arm(game, attackers, intent)
    if trait := unknown_trait(armed):
        _ask_for(game, trait, armed, party, intent)
        return
    reeling = sum(doings.gangs_up(c) for c in party if c not in armed)
    _roll(game, declare(game, armed, intent, reeling=reeling))
    # A player could otherwise learn a hidden target's name, by repeating what the GM did for them.
    if not (game.private or intent.uses(Way.FREE)):
        for attacker in attackers:
            doings.of(attacker).last = replace(intent, drop=False, actions=None)


def repeat(game: Game, who: str | None = None) -> None:
    first = doings.able(doings.performers(game, who))[0]
    last = doings.of(first).last
    if last is None:
        raise Refusal(AttackReason.NOTHING_TO_REPEAT, name=first.name)
    attack(game, last, who)


def free_attacks(
    game: Game, attackers: list[Character], target: Character, gang: int | None = None
) -> None:
    """A single attack each, with none of the attackers' options."""
    intent = Intent(lookup.reference(target), gang_up=gang, ways=[Way.FREE])
    game.private |= target.hidden
    make(game, arm(game, attackers, intent), intent, [target])


def targets_of(
    game: Game, text: str, attackers: list[Character], most: int | None, buried_too: bool = False
) -> list[Character]:
    """A group's name means its members who are still up: the first `most` of them."""
    named = [c for c in lookup.several(game, text) if c not in attackers]
    if not named:
        raise Refusal(AttackReason.OWN_TARGET, name=attackers[0].name)
    if not buried_too:
        named = burrowing.above_ground(lookup.still_up(named))
    if len(lookup.Finder(game).exact(text)) > 1:
        nearest = pursuit.nearest_first(game, attackers[0], doings.staying(game, in_view(named)))
        targets = [c for c in nearest if not c.out_of_action][:most]
        if not targets:
            raise Refusal(AttackReason.NOBODY_STANDING, text=text)
    else:
        targets = lookup.still_up(named)
    # Only a GM can name the hidden, and what is done to them stays with the GM.
    game.private |= any(target.hidden for target in targets)
    return targets


def arm(game: Game, attackers: list[Character], intent: Intent) -> dict[Character, Arms]:
    if intent.uses(Way.FREE) and not intent.from_afar:
        # A free attack is made in melee, unless a gun is named.
        intent = replace(intent, wild=True)
    return {who: pursuit.arms(who, intent, *_nearest(game, who, intent)) for who in attackers}


def _nearest(game: Game, who: Character, intent: Intent) -> tuple[Character | None, int]:
    """Of the targets on a chase's track, with the inches to them."""
    if parties.of(game, who) is None or intent.uses(Way.FREE):
        return None, 0
    return pursuit.nearest(game, who, targets_of(game, intent.target, [who], None))


def unknown_trait(armed: dict[Character, Arms]) -> str | None:
    for who, arms in armed.items():
        if not (arms.laid or dice.knows(who, arms.skill)):
            return arms.skill
        if arms.uses_strength and not dice.knows(who, "strength"):
            return "strength"
    return None


def _ask_for(
    game: Game, trait: str, armed: dict[Character, Arms], party: list[Character], intent: Intent
) -> None:
    (first, arms), *_others = armed.items()
    # Whatever would refuse the attack anyway should come before the question.
    for target in targets_of(game, intent.target, list(armed), len(armed)):
        if not arms.ranged:
            tohit.parry(target, arms)
    # The question holds the names as they were typed, those of the fallen too.
    typed = lookup.several(game, ",".join(filter(None, [intent.target, intent.covered])))
    game.private |= any(character.hidden for character in typed)
    ids = [member.id for member in party if doings.gangs_up(member)]
    unready = Unready(who=first.id, attackers=ids, intent=intent, trait=trait)
    decisions.store(game, unready).answer(game, "")


def make(
    game: Game, armed: dict[Character, Arms], intent: Intent, targets: list[Character] | None = None
) -> None:
    """With weapons already chosen. `targets` saves looking up those that the intent names."""
    _roll(game, declare(game, armed, intent, targets))


def declare(
    game: Game,
    armed: dict[Character, Arms],
    intent: Intent,
    targets: list[Character] | None = None,
    reeling: int = 0,
) -> list[tuple[Swing, Situation, Aiming]]:
    """All of an attack that comes before its dice. `reeling` more of the group cannot strike."""
    planned = [
        swings.plan(
            game, who, arms, pursuit.measured(game, who, arms, intent, *_nearest(game, who, intent))
        )
        for who, arms in armed.items()
    ]
    first = planned[0]
    targets = targets or _targets(game, planned)
    covered = targets_of(game, intent.covered, list(armed), None) if intent.covered else targets
    exposed = set(targets).difference(covered)
    _share_out(planned, targets)
    game.tell(
        Attacked(
            list(armed),
            first.arms.item,
            first.arms.skill,
            targets,
            first.template,
            free=intent.uses(Way.FREE),
            reckless=intent.uses(Way.SWEEP) and first.who.knack(Hook.SWEEP) == 1,
            expended=first.arms.expended and not game.house(Hook.FREE_AMMUNITION),
            claimed=[way for way in intent.ways if way in (Way.MAGIC, Way.WEAKNESS)],
        )
    )
    gangs = _gangs(planned, intent, reeling if len(targets) == 1 else 0)
    rolls, wild = [], []
    for swing in planned:
        guarded = not doings.so_far(game, swing.who).wild
        rolls.append((swing, *swings.commit(game, swing, gangs, exposed)))
        if guarded and swing.intent.wild and doings.so_far(game, swing.who).wild:
            wild.append(swing.who)
    if wild:
        game.tell(WentWild(wild))
    return rolls


def _targets(game: Game, planned: list[Swing]) -> list[Character]:
    first, attackers = planned[0], [swing.who for swing in planned]
    if first.spreads:
        caught = CAUGHT[first.template] if first.template else None
        return targets_of(game, first.intent.target, attackers, caught)
    most = sum(swing.count for swing in planned)
    targets = targets_of(game, first.intent.target, attackers, most)
    if len(targets) > most:
        raise Refusal(AttackReason.TOO_MANY_TARGETS, limit=most)
    return targets


def _share_out(planned: list[Swing], targets: list[Character]) -> None:
    """Dice go to the targets in turn."""
    in_turn = cycle(targets)
    for swing in planned:
        swing.targets = targets if swing.spreads else list(islice(in_turn, swing.count))


def _gangs(planned: list[Swing], intent: Intent, reeling: int) -> dict[Character, int]:
    """Unless somebody says otherwise, those who strike at one target together Gang Up on it."""
    gangs: dict[Character, int] = {}
    for swing in planned:
        for target in () if swing.arms.ranged else set(swing.targets):
            counted = gangs.get(target, reeling - 1) + 1
            gangs[target] = counted if intent.gang_up is None else intent.gang_up
    return gangs


def _roll(game: Game, rolls: list[tuple[Swing, Situation, Aiming]]) -> None:
    """A group's hits share one Damage button, and its first misses can be rerolled."""
    hits: list[Hit] = []
    misses: list[tuple[Check, list[object]]] = []
    for swing, situation, aiming in rolls:
        who = swing.who
        if swing.arms.laid:
            hits += [Hit(aiming.harm, s.target, obstacle=s.obstacle) for s in aiming.shots]
        elif len(rolls) == 1 or not dice.knows(who, situation.trait):
            due.roll(game, [who], situation, aiming)
        else:
            result, reckoning = due.throw(game, [who], situation)
            asked = len(game.asked)
            landed = aiming.resolve(game, who, result, brief=True)
            hits += landed
            # Suppressive Fire may have Distracted somebody without hitting them.
            if not (landed or aiming.casualties):
                miss = Check(
                    who=who.id,
                    result=result,
                    reckoning=replace(reckoning, toggles=()),
                    trait=situation.trait,
                    party=[who.id],
                    purpose=Box(aiming),
                )
                misses.append((miss, game.asked[asked:]))
    if hits:
        damage.offer(game, rolls[0][0].who, hits)
    for miss, answers in misses[:_GROUP_REROLLS]:
        # A Counterattack closes the reroll, and a reroll takes back its offer.
        if keys := {DECISION + answer.id for answer in answers if isinstance(answer, Decision)}:
            miss.consequences = [change for change in game.docs.changes() if change.key in keys]
        miss.offer(game)

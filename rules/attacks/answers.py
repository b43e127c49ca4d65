"""What an Edge lets somebody do about an attack that has just been rolled."""

from msgspec.structs import replace

from rules import decisions
from rules.attacks import attack, damage, doings, shots
from rules.attacks.blows import Harm
from rules.attacks.damage import Hits
from rules.attacks.shots import Landing
from rules.catalogue.effects import Hook
from rules.characters.model import Character
from rules.checks import Check, Revised
from rules.decisions import Decision
from rules.dice.results import Modifier
from rules.dice.throw import Thrower
from rules.game import Game

# For each Edge against a group. None can be used more often.
_OFFERS = 3


class Answer(Decision, kw_only=True):
    """It lapses when the turn does."""

    who: str
    moment: str

    def live(self, game: Game) -> bool:
        return self.moment == _moment(game)


class FreeAttack(Answer, kw_only=True):
    """Counterattack or First Strike."""

    kind = "free-attack"
    limit = 2 * _OFFERS

    foe: str
    edge: str
    times: int
    first: bool = False
    # The foe has hit, so a First Strike has something to stop.
    struck: bool = False

    def live(self, game: Game) -> bool:
        who, foe = game.characters[self.who], game.characters.get(self.foe)
        if foe is None or foe.incapacitated or foe.hidden or doings.hindered_by(who):
            return False
        return super().live(game) and doings.so_far(game, who).used.count(self.edge) < self.times

    def answer(self, game: Game, choice: str) -> None:
        who = game.characters[self.who]
        decisions.close(game, self)
        doings.once(game, who, self.edge, self.times)
        foe = game.characters[self.foe]
        # Once their damage has been rolled, it is too late to stop them.
        if self.first and (not self.struck or damage.waits_from(game, foe)):
            doings.of(foe).forestalled = True
        attack.free_attacks(game, [who], foe)


class Chi(Answer, kw_only=True):
    """Their own miss, or a hit on them, is rolled again. The new roll stands, better or worse."""

    kind = "chi"
    limit = 1

    check: Check
    # The foe's hits, whose damage must not have been rolled.
    hits: str | None = None

    def live(self, game: Game) -> bool:
        waiting = self.hits is None or decisions.find(game, self.hits) is not None
        here = self.check.who in game.characters
        return super().live(game) and waiting and here and _has_chi(game, game.characters[self.who])

    def answer(self, game: Game, choice: str) -> None:
        assert game.fight is not None
        decisions.close(game, self)
        doings.of(game.characters[self.who]).chi = game.fight.id
        if pending := decisions.find(game, self.hits or ""):
            decisions.close(game, pending)
        check = self.check
        check.others = [*check.others, check.result.total]
        check.result = Thrower(game.chance).throw(check.result.roll, check.reckoning.modifiers)
        game.tell(Revised(check.owner(game), check, check.result, Modifier("Chi", 0)))
        check.conclude(game)


@shots.landed.listen
def _offer_free_attacks(game: Game, foe: Character, harm: Harm, landings: list[Landing]) -> None:
    if "melee" not in harm.words:
        return
    for target in dict.fromkeys([landing.target for landing in landings]):
        kit = target.kit()
        firsts, counters = kit.find(Hook.FIRST_STRIKE), kit.find(Hook.COUNTERATTACK)
        if not (firsts or counters):
            continue
        hits = [bool(landing.degrees) for landing in landings if landing.target is target]
        # Whoever makes a free attack was within Reach already.
        firsts, counters = firsts * ("free" not in harm.words), counters * (not all(hits))
        for source, knack in firsts + counters:
            free = FreeAttack(
                who=target.id,
                moment=_moment(game),
                foe=foe.id,
                edge=source.entry.name,
                times=knack.value,
                first=(source, knack) in firsts,
                struck=any(hits),
            )
            if free.live(game) and _make_room(game, free):
                decisions.offer(game, free)


def _make_room(game: Game, free: FreeAttack) -> bool:
    """Of a group, those who hit come before those who missed."""
    alike = [
        other
        for other in game.asked
        if isinstance(other, FreeAttack) and (other.who, other.edge) == (free.who, free.edge)
        if decisions.find(game, other.id)
    ]
    if len(alike) < _OFFERS:
        return True
    idle = [other for other in alike if free.first and free.struck and not other.struck]
    if idle:
        decisions.close(game, idle[-1])
    return bool(idle)


@shots.settled.listen
def _offer_chi(game: Game, attacker: Character, pending: Hits | None) -> None:
    check = game.deciding[-1] if game.deciding else None
    if not isinstance(check, Check) or attacker.hidden:
        return
    for id in dict.fromkeys([hit.target for hit in pending.hits]) if pending else [attacker.id]:
        who = game.characters[id]
        if _has_chi(game, who):
            roll, hits = replace(check, consequences=[]), pending.id if pending else None
            decisions.offer(game, Chi(who=who.id, moment=_moment(game), check=roll, hits=hits))


def _has_chi(game: Game, who: Character) -> bool:
    if not who.knack(Hook.CHI) or game.fight is None or who.incapacitated:
        return False
    return doings.of(who).chi != game.fight.id


def _moment(game: Game) -> str:
    return game.fight.moment if game.fight else ""

"""Damage against Toughness, then the Soak. Each hit is settled before the next."""

from enum import Enum, auto

from rules import bennies, checks, decisions, due, modifiers
from rules.attacks import doings, incapacitation, natures, riders
from rules.attacks.blows import Blow, Hit, Mark
from rules.attacks.fast_regeneration import sears
from rules.attacks.riders import shaken_up
from rules.catalogue.effects import Hook, Knack
from rules.characters import dice, numbers
from rules.characters.model import Character, Source
from rules.checks import Purpose
from rules.conditions import harm
from rules.conditions.model import DEAD, SHAKEN
from rules.conditions.recovery import ShakeOff
from rules.decisions import Decision, DecisionReason
from rules.dice.results import Modifier, Result, degrees
from rules.documents import Document
from rules.due import DieWanted, Situation
from rules.events import About, Audience
from rules.game import Game
from rules.gear import burden
from rules.refusal import Refusal
from rules.signals import Signal
from rules.traits import TraitDie

SOAK, TAKE = "soak", "take"
GARGANTUAN = 6
_REDUCIBLE = frozenset({Mark.BULLET, Mark.LASER, Mark.AREA})
# A vehicle is hurt by rules of its own.
vehicle_struck: Signal[[Game, Character, Blow]] = Signal()


class Shrug(Enum):
    """Why a hit did less than its number says."""

    HEAVY_ARMOR = auto()
    IMMUNE = auto()
    ETHEREAL = auto()
    INVULNERABLE = auto()
    HARDY = auto()
    CAPPED = auto()


class Struck(About, frozen=True):
    blow: Blow
    # After `reductions`, and doubling.
    total: int
    reductions: list[Modifier]
    toughness: int
    armor: int
    pierced: int
    shaken: bool
    wounds: int
    # The Wound comes of being Shaken twice.
    second_shaken: bool = False
    shrug: Shrug | None = None


class Queued(About, frozen=True):
    blow: Blow


class Jarred(About, frozen=True):
    """The blow was at what they hold."""

    total: int


class Soaked(About, frozen=True):
    stopped: int
    left: int


class Wounded(About, frozen=True):
    total: int
    down: bool


class Severed(About, frozen=True):
    """They have lost a tentacle."""


class NextBlow(About, frozen=True):
    pass


class Forestalled(About, frozen=True):
    """A First Strike has cost them their attack."""


WoundEvent = Forestalled | Struck | Jarred | Queued | Soaked | Wounded | Severed | NextBlow


class Queue(Document):
    blows: list[Blow] = []


class Owed(Document):
    """Stored beside a `Wounding`, because undo passes over an action that only asks something."""

    wounds: int


class Wounding(Decision, kw_only=True):
    """Wounds that wait, because a Wild Card could Soak them."""

    kind = "wounding"

    who: str
    blow: Blow
    wounds: int
    second_shaken: bool = False
    # The one Soak has been rolled, and only its rerolls are left.
    soaked: bool = False

    def is_grave(self, game: Game) -> bool:
        """It would Incapacitate somebody who has a Benny, so nobody takes it for them."""
        who = game.characters[self.who]
        falls = who.status.wounds + self.wounds > numbers.max_wounds(who)
        return falls and bennies.payer(game, who) is not None

    def answer(self, game: Game, choice: str) -> None:
        who = game.characters[self.who]
        if choice == TAKE:
            self._close(game)
            take(game, who, self.blow, self.wounds, self.second_shaken)
            _next_in_line(game, who)
            return
        if self.soaked:
            raise Refusal(DecisionReason.STALE)
        if die := TraitDie.read(choice):
            due.learn_die(game, [who], "vigor", die)
        if not dice.knows(who, "vigor"):
            game.tell(DieWanted(who, "vigor", self.id), Audience.CALLER)
            return
        self._close(game)
        bennies.pay(game, who, bennies.Use.SOAK)
        soak = Soak(self.blow, self.wounds, self.second_shaken)
        due.roll(game, [who], Situation("vigor", [SOAK]), soak)

    def _close(self, game: Game) -> None:
        decisions.close(game, self)
        game.scene.put(f"owed/{self.who}", None)


class Soak(Purpose):
    kind = "soak"

    blow: Blow
    wounds: int
    second_shaken: bool

    def enough(self, result: Result) -> bool:
        return checks.degrees(result) >= self.wounds

    def apply(self, game: Game, party: list[Character], result: Result) -> None:
        (who,), left = party, max(0, self.wounds - checks.degrees(result))
        game.tell(Soaked(who, self.wounds - left, left))
        if left and checks.may_reroll(game):
            waiting = Wounding(
                who=who.id,
                blow=self.blow,
                wounds=left,
                second_shaken=self.second_shaken,
                soaked=True,
            )
            decisions.offer(game, waiting)
            return
        if left:
            take(game, who, self.blow, left, self.second_shaken)
        else:
            # Soaking them all clears even an earlier Shaken.
            who.status.lose(SHAKEN)
            _ride(game, who, self.blow, hurt=False)
        _next_in_line(game, who)


def waiting(game: Game, who: Character) -> Wounding | None:
    found = decisions.standing(game, f"{Wounding.kind}.{who.id}.")
    return found[0] if found and isinstance(found[0], Wounding) else None


def strike(game: Game, blow: Blow) -> None:
    who = game.characters.get(blow.hit.target)
    if who is None:
        return
    if who.is_vehicle:
        vehicle_struck(game, who, blow)
        return
    if who.wild_card and waiting(game, who):
        _queue(game, who).blows.append(blow)
        game.tell(Queued(who, blow))
        return
    _settle(game, who, blow)
    # A reroll may have put this blow in the place of one that others were waiting behind.
    _next_in_line(game, who)


def dealt(blow: Blow) -> int:
    return blow.total * (2 if blow.doubled else 1)


def touch(game: Game, hit: Hit) -> None:
    """A hit that does no damage, but may bring something else."""
    who, words = game.characters[hit.target], set(hit.harm.words)
    if not (who.is_vehicle or who.knack(Hook.IMMUNE, words) or passes_through(who, words)):
        _ride(game, who, Blow(hit, 0), hurt=False)


def is_gargantuan(who: Character) -> bool:
    """By their Size, or because their sheet says so."""
    return numbers.scale(who) >= GARGANTUAN or bool(who.knack(Hook.HEAVY_WEAPONS))


def passes_through(who: Character, words: set[str]) -> bool:
    """Only magic, or its Weakness, touches an Ethereal creature."""
    ethereal = Mark.MAGIC not in words and who.knack(Hook.ETHEREAL)
    return bool(ethereal) and not weakness(who, words)


def weakness(who: Character, words: set[str]) -> tuple[Source, Knack] | None:
    """The worst that the harm names or, if somebody only says that it is one, the mildest."""
    if (all_of_them := who.kit().filed.get(Hook.WEAKNESS)) is None:
        return None
    if named := who.knacks(Hook.WEAKNESS, words):
        return max(named, key=_severity)
    return min(all_of_them, key=_severity) if Mark.WEAKNESS in words else None


def _severity(found: tuple[Source, Knack]) -> tuple[int, int]:
    return found[1].value, found[0].value or 0


def take(game: Game, who: Character, blow: Blow, wounds: int, second_shaken: bool = False) -> None:
    if who.status.has(DEAD):
        return
    stopped, stunned = doings.is_stopped(who), who.status.has("stunned")
    harm.inflict(game, who, SHAKEN)
    down = False
    if wounds:
        who.status.seared += wounds * sears(who, blow.hit.harm.words)
        down = harm.set_wounds(game, who, who.status.wounds + wounds)
        game.tell(Wounded(who, who.status.wounds, down))
        if who.wild_card and game.house(Hook.GRITTY_DAMAGE) and not second_shaken and not down:
            incapacitation.injure(game, who, harm.WITH_ITS_WOUND, blow.hit.harm.location)
    if down:
        incapacitation.fall(game, who, blow.hit.harm)
    if "free" in blow.hit.harm.words and doings.is_stopped(who) and not stopped:
        game.tell(Forestalled(who))
    _ride(game, who, blow, hurt=True)
    # One blow calls for one Riding roll, and being Stunned has made it.
    by = game.characters.get(blow.hit.harm.by or "")
    shaken_up(game, who, by, riding=stunned or not who.status.has("stunned"))
    if who.wild_card and not who.incapacitated:
        decisions.offer(game, ShakeOff(who=who.id))


def offer_soak(
    game: Game, who: Character, blow: Blow, wounds: int, second_shaken: bool = False
) -> bool:
    """Returns whether the Wounds wait, because they could be Soaked."""
    if not (wounds and who.wild_card and bennies.payer(game, who)):
        return False
    decisions.offer(
        game, Wounding(who=who.id, blow=blow, wounds=wounds, second_shaken=second_shaken)
    )
    game.scene.put(f"owed/{who.id}", Owed(wounds))
    return True


def _settle(game: Game, who: Character, blow: Blow) -> None:
    if Mark.OBJECT in blow.hit.harm.words:
        game.tell(Jarred(who, blow.total))
        _ride(game, who, blow, hurt=True)
        return
    struck = weigh(game, who, blow)
    game.tell(struck)
    if who.status.has(DEAD):
        return
    through = struck.shaken and struck.total > struck.toughness - struck.pierced
    if through and Mark.SEVER in blow.hit.harm.words and who.knack(Hook.TENTACLES):
        game.tell(Severed(who))
    if struck.shrug is not Shrug.IMMUNE:
        riders.struck(game, who, blow.hit)
    if offer_soak(game, who, blow, struck.wounds, struck.second_shaken):
        return
    if struck.shaken:
        take(game, who, blow, struck.wounds, struck.second_shaken)
    elif struck.shrug in (None, Shrug.INVULNERABLE):
        _ride(game, who, blow, hurt=False)


def weigh(game: Game, who: Character, blow: Blow) -> Struck:
    hit, words = blow.hit, set(blow.hit.harm.words)
    reductions = _reductions(who, blow)
    total = dealt(blow) + numbers.total(reductions)
    worn = 0 if Mark.PAST_ARMOR in words else numbers.armor(who, hit.harm.location)
    armor = worn + hit.obstacle
    pierced = piercing(hit, armor) if hit.harm.ap else 0
    toughness = numbers.total(numbers.toughness_parts(who) + modifiers.steadied(game, who)) + armor
    outcome, shrug = degrees(total, toughness - pierced), proof(who, words)
    shaken = outcome > 0 and shrug in (None, Shrug.INVULNERABLE)
    cut = Mark.SEVER in words and who.knack(Hook.TENTACLES)
    wounds = outcome - 1 if shaken and not cut else 0
    second = shaken and not wounds and who.status.has(SHAKEN)
    if second and who.knack(Hook.HARDY):
        second, shrug = False, shrug or Shrug.HARDY
    wounds = 0 if shrug else wounds + second
    if 0 < (cap := game.house(Hook.WOUND_CAP)) < wounds:
        wounds, shrug = cap, Shrug.CAPPED
    second = second and wounds > 0
    return Struck(
        who, blow, total, reductions, toughness, armor, pierced, shaken, wounds, second, shrug
    )


def piercing(hit: Hit, armor: int) -> int:
    """An obstacle is Armor to a shot, but simply takes from the damage of a blast."""
    return min(armor - hit.obstacle * (Mark.AREA in hit.harm.words), hit.harm.ap)


def _reductions(who: Character, blow: Blow) -> list[Modifier]:
    words = blow.hit.harm.words
    if _REDUCIBLE.isdisjoint(words):
        return []
    layers = [] if Mark.PAST_ARMOR in words else burden.worn(who, blow.hit.harm.location)
    worn = [item.armor for item in layers if item.armor]
    fours = {
        "Ballistic protection": Mark.BULLET in words and any(armor.ballistic for armor in worn),
        "Energy Skin": Mark.LASER in words and any(armor.energy_skin for armor in worn),
        "Prone": Mark.AREA in words and who.status.has("prone"),
    }
    return [Modifier(name, -4) for name, applies in fours.items() if applies]


def proof(who: Character, words: set[str]) -> Shrug | None:
    kit = who.kit()
    if kit.knack(Hook.IMMUNE, words) and kit.knack(Hook.IMMUNE, natures.bare(words)):
        return Shrug.IMMUNE
    if weakness(who, words):
        return None
    if Mark.HEAVY not in words and (
        kit.knack(Hook.HEAVY_ARMOR) or numbers.scale(who) >= GARGANTUAN
    ):
        return Shrug.HEAVY_ARMOR
    if Mark.MAGIC not in words and kit.knack(Hook.ETHEREAL):
        return Shrug.ETHEREAL
    return Shrug.INVULNERABLE if kit.knack(Hook.INVULNERABLE) else None


def _ride(game: Game, who: Character, blow: Blow, hurt: bool) -> None:
    for rider in blow.hit.harm.riders:
        if (hurt or rider.value.on_any_hit) and not who.incapacitated:
            rider.value.after(game, who, blow)


def _queue(game: Game, who: Character) -> Queue:
    return game.scene.open(f"blows/{who.id}", Queue)


def _next_in_line(game: Game, who: Character) -> None:
    queue = _queue(game, who)
    while queue.blows and not waiting(game, who):
        game.tell(NextBlow(who))
        _settle(game, who, queue.blows.pop(0))

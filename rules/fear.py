"""Fear checks, and the Fear Table."""

from enum import Enum, auto

from rules import checks, decisions, due
from rules.attacks import riders
from rules.calls import given
from rules.catalogue.effects import Hook, Stat
from rules.characters import dice, lookup, numbers
from rules.characters.model import Character
from rules.characters.sheet import Feature
from rules.characters.sheets import MAX_ENTRIES
from rules.checks import Purpose
from rules.conditions import dying, harm
from rules.conditions.harm import HEART
from rules.conditions.model import INCAPACITATED, SHAKEN, Condition
from rules.conditions.recovery import ShakeOff
from rules.dice.results import Modifier, Result
from rules.due import Situation
from rules.events import About, AboutSeveral
from rules.game import Game
from rules.names import clean, fold

# Lasts for the encounter: the end of the fight, or any passing of time, ends it.
_ENCOUNTER = 100


class Fright(Enum):
    """By the least roll on the table that gives it."""

    ADRENALINE = -99
    DISTRACTED = 4
    VULNERABLE = 7
    SHAKEN = 10
    MARKED = 13
    FRIGHTENED = 14
    PANICKED = 16
    MINOR_PHOBIA = 18
    MAJOR_PHOBIA = 20
    HEART_ATTACK = 22


_JOLTS = (Fright.SHAKEN, Fright.MARKED, Fright.PANICKED)


class Calm(Enum):
    PASSED = auto()
    FEARLESS = auto()
    JADED = auto()


class Unafraid(AboutSeveral, frozen=True):
    why: Calm


class Frightened(About, frozen=True):
    fright: Fright
    face: int
    modifiers: list[Modifier]


class Panicked(AboutSeveral, frozen=True):
    """Extras do not roll on the table."""


FearEvent = Unafraid | Frightened | Panicked


def frighten(
    game: Game, who: str, modifier: int | None = None, nausea: bool = False, of: str | None = None
) -> None:
    """`of` is what they see. An NPC brings its own penalty, and nobody fears one thing twice."""
    game.require_gm()
    named, monsters = lookup.several(game, who), lookup.Finder(game).exact(of or "")
    witnesses = [c for c in named if not c.incapacitated] or named
    if modifier is None:
        fearsome = monsters[0].knacks(Hook.FRIGHTENS) if monsters else []
        modifier = (fearsome[0][0].value or 0) if fearsome else 0
    given(modifier)
    cause = clean((monsters[0].profile.group or monsters[0].name) if monsters else of) if of else ""
    jaded = [c for c in witnesses if cause and fold(cause) in c.status.jaded]
    game.tell_of(jaded, lambda some: Unafraid(some, Calm.JADED))
    for witness in witnesses if cause else ():
        witness.status.jaded = [*dict.fromkeys([*witness.status.jaded, fold(cause)])][-20:]
    # A hidden monster's name must not be written on a sheet.
    cause = "" if monsters and monsters[0].hidden else cause
    at_once = len(lookup.alike(witnesses)) == 1
    check(game, [c for c in witnesses if c not in jaded], modifier, nausea, cause, at_once)


def check(
    game: Game,
    witnesses: list[Character],
    modifier: int,
    nausea: bool = False,
    cause: str = "",
    at_once: bool = True,
    words: tuple[str, ...] = (),
) -> None:
    fearless = [character for character in witnesses if character.knack(Hook.FEARLESS)]
    game.tell_of(fearless, lambda some: Unafraid(some, Calm.FEARLESS))
    situation = Situation("spirit", ["fear", *words], [Modifier("Fear", modifier)] * bool(modifier))
    for party in lookup.alike(c for c in witnesses if c not in fearless):
        purpose = FearCheck(modifier, nausea, cause)
        # A die that the sheet lacks is asked of its player, and not of the GM.
        if at_once and (party[0].is_npc or dice.knows(party[0], "spirit")):
            due.roll(game, party, situation, purpose)
        else:
            decisions.offer(game, due.make(party, situation, purpose))


class FearCheck(Purpose):
    kind = "fear"
    fleeting = False
    pass_or_fail = True

    modifier: int
    nausea: bool
    cause: str
    # Thrown once, so that not even a Critical Failure on a reroll tries the table again.
    face: int | None = None

    def enough(self, result: Result) -> bool:
        return checks.degrees(result) > 0

    def apply(self, game: Game, party: list[Character], result: Result) -> None:
        if self.enough(result):
            game.tell_of(party, lambda some: Unafraid(some, Calm.PASSED))
            return
        if not self.nausea:
            game.tell_of((who for who in party if not who.wild_card), Panicked)
        critical = result.critical or checks.had_dumb_luck(game)
        for who in party:
            fright = None
            if self.nausea:
                harm.afflict(game, who, SHAKEN)
                harm.tire(game, who, cause="fear")
            if critical if self.nausea else who.wild_card:
                fright = self._roll_on_the_table(game, who, critical and not self.nausea)
            elif not self.nausea:
                harm.inflict(game, who, SHAKEN)
            if self.nausea or fright is None or fright in _JOLTS:
                riders.keep_seat(game, who)
            if who.wild_card and who.status.has(SHAKEN):
                decisions.offer(game, ShakeOff(who=who.id))

    def _roll_on_the_table(self, game: Game, who: Character, critical: bool) -> Fright:
        self.face = self.face or game.chance.die(20)
        modifiers = [
            Modifier("Fear", max(0, -self.modifier)),
            Modifier("Critical Failure", 2 * critical),
            *numbers.raised(who, Stat.FEAR_TABLE),
        ]
        total = self.face + numbers.total(modifiers)
        fright = max((fright for fright in Fright if fright.value <= total), key=lambda f: f.value)
        if fright is Fright.FRIGHTENED and who.knack(Hook.WORSE_OF_TWO_CARDS):
            fright = Fright.PANICKED
        game.tell(Frightened(who, fright, self.face, [m for m in modifiers if m.value]))
        _suffer(game, who, fright, self.cause)
        return fright


class HeartAttack(Purpose):
    kind = "heart-attack"

    # Thrown once, since a reroll is of Vigor alone.
    rounds: int | None = None

    def enough(self, result: Result) -> bool:
        return checks.degrees(result) > 0

    def apply(self, game: Game, party: list[Character], result: Result) -> None:
        (who,) = party
        if self.enough(result):
            harm.afflict(game, who, "stunned")
        else:
            harm.afflict(game, who, INCAPACITATED, HEART)
            self.rounds = self.rounds or game.chance.die(6) + game.chance.die(6)
            dying.begin(game, who, HEART, self.rounds, healing=-4)
        riders.keep_seat(game, who)


def _suffer(game: Game, who: Character, fright: Fright, cause: str) -> None:
    match fright:
        case Fright.ADRENALINE:
            harm.gain(game, who, Condition("adrenaline", turns=harm.one_turn(game, who)))
        case Fright.DISTRACTED | Fright.VULNERABLE | Fright.SHAKEN:
            harm.inflict(game, who, fright.name.lower())
        case Fright.MARKED:
            harm.inflict(game, who, "stunned")
        case Fright.FRIGHTENED:
            harm.inflict(game, who, "frightened", rounds=_ENCOUNTER)
        case Fright.PANICKED:
            harm.inflict(game, who, SHAKEN)
        case Fright.MINOR_PHOBIA | Fright.MAJOR_PHOBIA:
            key = "phobia-minor" if fright is Fright.MINOR_PHOBIA else "phobia-major"
            _dread(who, Feature(key, detail=cause))
        case Fright.HEART_ATTACK:
            due.roll(
                game,
                [who],
                Situation("vigor", ["heart"], [Modifier("Heart attack", -2)]),
                HeartAttack(),
            )


def _dread(who: Character, phobia: Feature) -> None:
    """It is one more, unless they have a Phobia of that very thing, which can only get worse."""
    held = who.sheet.features
    for old in held if phobia.detail else ():
        if old.key in ("phobia-minor", "phobia-major") and fold(old.detail) == fold(phobia.detail):
            old.key = phobia.key if old.key == "phobia-minor" else old.key
            return
    if len(held) < MAX_ENTRIES:
        held.append(phobia)

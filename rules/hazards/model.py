"""What all hazards share: their words, who is safe from them, and the call for a roll."""

from enum import Enum, StrEnum, auto

from rules import checks, decisions, due
from rules.catalogue.effects import Hook
from rules.characters import dice, lookup
from rules.characters.model import Character, Source, subject
from rules.checks import Purpose
from rules.conditions.model import DEAD, Condition
from rules.dice.results import Modifier, Result
from rules.due import Situation
from rules.events import About, AboutSeveral
from rules.game import Game
from rules.refusal import Reason, Refusal


class Hazard(StrEnum):
    """Each is also the source of its conditions, and the cause of its Fatigue."""

    BUMPS = auto()
    CLIMBING = auto()
    COLD = auto()
    DISEASE = auto()
    DROWNING = auto()
    ELECTRICITY = auto()
    FALLING = auto()
    FIRE = auto()
    HEAT = auto()
    HUNGER = auto()
    POISON = auto()
    RADIATION = auto()
    SLEEP = auto()
    SMOKE = auto()
    THIRST = auto()


# What else a sheet may call it, as in Immunity (lightning).
_ALSO = {
    Hazard.COLD: "ice icy frost froid glace givre",
    Hazard.DISEASE: "diseases maladie maladies",
    Hazard.DROWNING: "water underwater eau noyade",
    Hazard.ELECTRICITY: "electric electrical lightning électricité électrique foudre",
    Hazard.FALLING: "falls chute",
    Hazard.FIRE: "flame flames flaming fiery fireball heat"
    " feu flamme flammes chaleur enflammé enflammée",
    Hazard.HEAT: "fire chaleur feu",
    Hazard.HUNGER: "faim",
    Hazard.POISON: "poisons venom venin",
    Hazard.RADIATION: "radiations",
    Hazard.SLEEP: "sommeil",
    Hazard.SMOKE: "gas fumée",
    Hazard.THIRST: "soif",
}


class HazardReason(Reason):
    DEAD = auto()
    NOT_EXPOSED = auto()
    NOBODY_EXPOSED = auto()
    WHICH = auto()
    NOT_BURNING = auto()
    BAD_HEIGHT = auto()
    BAD_SNOW = auto()
    NO_TOUGHNESS = auto()
    ONLY_LETHAL = auto()


class Note(Enum):
    ENDURES = auto()
    CLIMBS = auto()
    SWIMS = auto()
    NO_PROGRESS = auto()
    FALLS = auto()
    FALLS_UNMEASURED = auto()
    ROPE_HOLDS = auto()
    DIVES = auto()
    HALF_DIVES = auto()
    THROWN_CLEAR = auto()
    STILL_GRIPS = auto()
    BREATH_LEFT = auto()
    OUT_OF_BREATH = auto()
    HEATSTROKE = auto()
    LAST_SESSION = auto()
    NEEDS_MEDICINE = auto()
    MEDICATED = auto()
    CATCHES = auto()
    DOES_NOT_CATCH = auto()
    FIRE_GROWS = auto()
    FIRE_HOLDS = auto()
    FIRE_DROPS = auto()
    FIRE_DIES = auto()
    STILL_BURNS = auto()


class Befell(About, frozen=True):
    note: Note
    # A count, or the face of a die.
    number: int = 0


class Spared(AboutSeveral, frozen=True):
    by: Source


class Ended(AboutSeveral, frozen=True):
    hazard: Hazard
    # Its Fatigue has yet to pass.
    tired: bool = False


class Resist(Purpose):
    """A roll against a hazard, which a plain success settles."""

    fleeting = False
    pass_or_fail = True

    def enough(self, result: Result) -> bool:
        return checks.degrees(result) > 0


def subjects(hazard: Hazard) -> list[str]:
    return [subject(name) for name in (hazard, *_ALSO.get(hazard, "").split())]


def situation(hazard: Hazard, trait: str, modifiers: list[Modifier], *words: str) -> Situation:
    """`words` come first, so one of them can name the occasion."""
    moment = [*words, f"against-{hazard}", "hazard", *subjects(hazard)]
    return Situation(trait, moment, [modifier for modifier in modifiers if modifier.value])


def immunity(who: Character, hazard: Hazard, *words: str) -> Source | None:
    found = who.knacks(Hook.IMMUNE, {"hazard", f"against-{hazard}", *subjects(hazard), *words})
    poison = who.knacks(Hook.NO_POISON) if hazard is Hazard.POISON else []
    return next((source for source, _ in (*found, *poison)), None)


def wards(who: Character, hazard: Hazard) -> list[Condition]:
    """The powers that alone keep them safe from it, and so only for a while."""
    found = who.knacks(Hook.IMMUNE, {"hazard", f"against-{hazard}", *subjects(hazard)})
    held = [[c for c in who.status.find(s.entry.key) if c.detail == s.detail] for s, _ in found]
    return [ward for each in held for ward in each] if all(held) else []


def sufferers(game: Game, text: str, hazard: Hazard, *words: str) -> list[Character]:
    """Of a hazard that lasts. It may outlast a power, so those whom one wards are among them."""
    party = named(game, text)
    exposed = set(at_risk(game, party, hazard, *words))
    return [who for who in party if who in exposed or wards(who, hazard)]


def named(game: Game, text: str) -> list[Character]:
    """The living among those whom the GM names."""
    game.require_gm()
    found = lookup.several(game, text)
    living = [who for who in found if not who.status.has(DEAD)]
    if not living:
        raise Refusal(HazardReason.DEAD, name=found[0].name)
    game.private = all(who.hidden for who in living)
    return living


def at_risk(game: Game, party: list[Character], hazard: Hazard, *words: str) -> list[Character]:
    """Tells of those who are safe from it, and returns the others."""
    safe: dict[Source, list[Character]] = {}
    exposed = []
    for who in party:
        if source := immunity(who, hazard, *words):
            safe.setdefault(source, []).append(who)
        else:
            exposed.append(who)
    for source, some in safe.items():
        _spare(game, some, source)
    return exposed


def victims(game: Game, text: str, hazard: Hazard, *words: str) -> list[Character]:
    return at_risk(game, named(game, text), hazard, *words)


def call(game: Game, party: list[Character], situation: Situation, purpose: Purpose) -> None:
    """One character or one group rolls at once, and several get a button each."""
    groups = lookup.alike(party)
    for group in groups:
        ask(game, group, situation, purpose, at_once=len(groups) == 1)


def ask(
    game: Game, group: list[Character], situation: Situation, purpose: Purpose, at_once: bool
) -> None:
    roll = due.make(group, situation, purpose, each=True)
    known = all(dice.knows(who, situation.trait) for who in group)
    # A die that a hero's sheet lacks is asked of their player, and not of the GM.
    if at_once and (known or (group[0].is_npc and game.is_gm)):
        decisions.store(game, roll).answer(game, "")
    else:
        decisions.offer(game, roll)


def d6s(game: Game, count: int) -> list[int]:
    return [game.chance.die(6) for _ in range(count)]


def _spare(game: Game, party: list[Character], source: Source) -> None:
    game.tell_of(party, lambda some: Spared(some, source))

"""Trait rolls that the game makes, or calls for."""

from enum import auto

from rules import decisions, modifiers
from rules.catalogue.effects import Against
from rules.characters import dice, lookup
from rules.characters.model import Character
from rules.characters.sheet import OwnSkill
from rules.checks import Check, Purpose
from rules.decisions import Decision, DecisionReason
from rules.dice.results import Modifier, TraitResult
from rules.dice.throw import Thrower
from rules.dice.tree import TraitRoll
from rules.documents import Box, Document
from rules.events import About, Audience
from rules.game import Game
from rules.modifiers import Reckoning
from rules.refusal import Reason, Refusal
from rules.traits import TRAITS, TraitDie


class DueReason(Reason):
    NO_SHEET = auto()


class Situation(Document):
    trait: str
    # Words of the moment, such as `soak`, by which Edges find it.
    words: list[str] = []
    modifiers: list[Modifier] = []
    tn: int | None = None
    # How many Trait dice.
    count: int = 1
    # For the GM to judge. One that is also among the modifiers starts switched on.
    toggles: list[Modifier] = []
    # What the roll is with or for, in somebody's own words.
    label: str = ""
    # Somebody else's die, as a device's maker lends it.
    die: TraitDie | None = None


class TraitRolled(About, frozen=True):
    situation: Situation
    result: TraitResult
    group: bool = False
    judged: bool = False


class DieWanted(About, frozen=True):
    trait: str
    # The decision to answer again, with the die as its choice.
    decision: str


DueEvent = TraitRolled | DieWanted


class Due(Decision, kw_only=True):
    """A roll that waits for a click, or for a die that the sheet does not have."""

    kind = "due"

    who: str
    party: list[str]
    situation: Situation
    purpose: Box[Purpose] | None = None
    # One click rolls for each of the party alone, instead of making a group roll.
    each: bool = False

    @property
    def fleeting(self) -> bool:
        return self.purpose is not None and self.purpose.value.fleeting

    def rollers(self, game: Game) -> list[Character]:
        party = [c for id in self.party if (c := game.characters.get(id))]
        if self.purpose is None:
            return lookup.still_up(party)
        return [c for c in party if self.purpose.value.stands(game, c, None)]

    def live(self, game: Game) -> bool:
        return bool(self.rollers(game))

    def answer(self, game: Game, choice: str) -> None:
        rollers, trait = self.rollers(game), self.situation.trait
        if choice:
            if (die := TraitDie.read(choice)) is None:
                raise Refusal(DecisionReason.STALE)
            learn_die(game, rollers, trait, die)
        if not all(dice.knows(roller, trait) for roller in rollers):
            game.tell(DieWanted(rollers[0], trait, self.id), Audience.CALLER)
            return
        decisions.close(game, self)
        purpose = self.purpose.value if self.purpose else None
        for party in [[roller] for roller in rollers] if self.each else [rollers]:
            _roll(game, party, self.situation, purpose)


def make(
    party: list[Character], situation: Situation, purpose: Purpose | None, each: bool = False
) -> Due:
    ids = [character.id for character in party]
    return Due(
        who=ids[0],
        party=ids,
        situation=situation,
        purpose=Box(purpose) if purpose else None,
        each=each,
    )


def roll(game: Game, party: list[Character], situation: Situation, purpose: Purpose | None) -> None:
    """Rolls now, or asks for the die first."""
    if situation.die or all(dice.knows(character, situation.trait) for character in party):
        _roll(game, party, situation, purpose)
    elif game.controls(party[0]):
        decisions.store(game, make(party, situation, purpose)).answer(game, "")
    else:
        decisions.offer(game, make(party, situation, purpose))


def roll_next(game: Game, who: Character, situation: Situation, purpose: Purpose) -> None:
    """Waits for a click if it would spoil the reroll of a roll that they have just failed."""
    mine = (c for c in game.asked if isinstance(c, Check) and c.who == who.id and c.consequences)
    if who.wild_card and any(c.can_reroll(game) and decisions.find(game, c.id) for c in mine):
        decisions.offer(game, make([who], situation, purpose))
    else:
        roll(game, [who], situation, purpose)


def throw(
    game: Game, party: list[Character], situation: Situation
) -> tuple[TraitResult, Reckoning]:
    tree, reckoning = prepare(game, party, situation)
    modifiers.use_up(game, party[0], reckoning)
    return Thrower(game.chance).trait(tree, reckoning.modifiers), reckoning


def prepare(
    game: Game, party: list[Character], situation: Situation
) -> tuple[TraitRoll, Reckoning]:
    """One character's roll or, for several Extras, a group roll, which has a Wild Die."""
    first, trait = party[0], situation.trait
    sides, own = modifiers.trait_die(first, trait)
    if lent := situation.die:
        sides, own = lent.sides, [Modifier("Device", lent.plus)]
    words = ["trait", *situation.words]
    reckoning = modifiers.shared(
        [
            modifiers.reckon(
                game, c, modifiers.moment_of(game, c, words, trait), own + situation.modifiers
            )
            for c in party
        ]
    )
    reckoning.toggles += tuple(situation.toggles)
    wild = dice.wild_die(first, trait) if first.wild_card or len(party) > 1 else None
    return TraitRoll(sides, wild, situation.count, tn=situation.tn), reckoning


def against(target: Character, words: set[str]) -> list[Modifier]:
    """What a target's own Edges and conditions do to a roll at them."""
    return [source.modifier(effect.value) for source, effect in target.effects(Against, words)]


def learn_die(game: Game, rollers: list[Character], trait: str, die: TraitDie) -> None:
    """Extras of one group are alike, so one answer serves them all."""
    groups = {roller.profile.group for roller in rollers} - {None}
    for character in game.characters.values():
        alike = character in rollers or character.profile.group in groups
        if alike and not character.sheet.full:
            character.sheet.traits.setdefault(trait, die)
            if trait not in TRAITS:
                character.sheet.own_skills.setdefault(trait, OwnSkill(trait.title()))


def _roll(
    game: Game, party: list[Character], situation: Situation, purpose: Purpose | None
) -> None:
    result, reckoning = throw(game, party, situation)
    if purpose:
        purpose.made(game)
        purpose.judge(result)
    game.tell(
        TraitRolled(party[0], situation, result, len(party) > 1, bool(purpose and purpose.judges))
    )
    Check(
        who=party[0].id,
        result=result,
        reckoning=reckoning,
        trait=situation.trait,
        label=situation.label,
        party=[character.id for character in party],
        purpose=Box(purpose) if purpose else None,
    ).conclude(game)

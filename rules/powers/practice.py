"""What a caster does besides casting."""

from rules import checks, conviction, due
from rules.attacks import doings
from rules.catalogue.effects import Hook
from rules.characters import lookup, numbers, requirements, sheets
from rules.characters.model import Character
from rules.checks import Purpose
from rules.conditions import harm
from rules.conditions.harm import MAX_FATIGUE
from rules.dice.results import Result
from rules.events import About, AboutSeveral, Audience
from rules.game import Game
from rules.maneuvers.common import ManeuverReason, action, performer
from rules.names import clean, fold
from rules.powers import grimoire, points
from rules.powers.devices import MAX_POINTS
from rules.powers.model import Power, PowerReason
from rules.refusal import Refusal


class Learned(AboutSeveral, frozen=True):
    written: str
    power: Power


class PowersShown(About, frozen=True):
    pass


class Charmed(About, frozen=True):
    """A cantrip will help their next roll."""


PracticeEvent = Learned | PowersShown | Charmed


def learn(game: Game, text: str, trapping: str | None = None, who: str | None = None) -> None:
    """A power above their Rank only draws a note: the GM may have allowed it."""
    characters, found = lookup.controlled(game, who), grimoire.find(game, text)
    notes = trapping or text.partition("(")[2].rstrip(") ")
    half = len(found) == 1 and any(word in fold(notes) for word in ("aspect", "only"))
    name = found[0].name if half else found[0].family or found[0].name
    written = clean(f"{name} ({notes})" if notes else name)
    for character in characters:
        powers = character.sheet.powers
        if fold(written) in map(fold, powers):
            raise Refusal(PowerReason.ALREADY_KNOWN, name=character.name, text=written)
        if len(powers) >= sheets.MAX_ENTRIES:
            raise Refusal(PowerReason.TOO_MANY, limit=sheets.MAX_ENTRIES)
        powers[:] = [*(power for power in powers if fold(power) != fold(name)), written]
    game.tell(Learned(characters, written, found[0]), sheets.audience(characters))


def show(game: Game, who: str | None = None) -> None:
    game.tell(PowersShown(sheets.readable(game, who)), Audience.CALLER)


def set_points(game: Game, count: int, who: str | None = None) -> None:
    for character in lookup.controlled(game, who):
        most = numbers.max_power_points(character)
        if most is None:
            raise Refusal(points.PointsReason.NOT_ARCANE, name=character.name)
        if not 0 <= count <= min(most, MAX_POINTS):
            raise Refusal(PowerReason.BAD_POINTS, least=0, limit=most)
        if change := count - (numbers.power_points(character) or 0):
            points.gain(game, character, change)
        else:
            game.tell(points.PointsChanged(character, 0, count))


def drain_soul(game: Game, levels: int = 1, who: str | None = None) -> None:
    caster = doings.able(doings.performers(game, who), allowed=("shaken", "bound"))[0]
    if not (each := caster.knack(Hook.SOUL_DRAIN)):
        raise Refusal(PowerReason.LACKS_EDGE, name=caster.name, entry="Soul Drain")
    if not 1 <= levels <= MAX_FATIGUE - caster.status.fatigue:
        raise Refusal(PowerReason.TOO_TIRED, name=caster.name)
    points.require_room(game, caster)
    harm.tire(game, caster, levels, points.SOUL)
    points.regain(game, caster, levels * each)


def prepare(game: Game, who: str | None = None) -> None:
    """Power Preparation takes the whole turn."""
    conviction.require(game, Hook.NO_POWER_POINTS, "No Power Points")
    caster = performer(game, who)
    if doings.taken(game, caster) or doings.so_far(game, caster).ran:
        raise Refusal(ManeuverReason.WHOLE_TURN, name=caster.name)
    doings.spend_turn(game, caster)
    harm.afflict(game, caster, "prepared")


def cantrip(
    game: Game,
    text: str,
    who: str | None = None,
    modifier: int = 0,
    helps: str | None = None,
    roll: bool = True,
) -> None:
    """`helps` gets +1 on a later roll in this encounter."""
    caster, power = performer(game, who), grimoire.find(game, text)[0]
    known = {each.power.key for each in grimoire.known_by(game, caster)}
    if caster.sheet.powers and power.key not in known:
        raise Refusal(PowerReason.NOT_KNOWN, name=caster.name, entry=power.name)
    skills = requirements.arcane_skills(caster)
    if not skills:
        raise Refusal(PowerReason.NO_SKILL, name=caster.name)
    helped = lookup.no_vehicles([lookup.one(game, helps)])[0] if helps else None
    game.private |= bool(helped and helped.hidden)
    situation = action(game, caster, skills[0], ["cantrip", "casting"], modifier)
    situation.label = power.name
    if roll:
        due.roll(game, [caster], situation, Cantrip(helped.id if helped else ""))
    elif helped:
        _help(game, helped)
    else:
        raise Refusal(PowerReason.IDLE_CANTRIP)


def _help(game: Game, who: Character) -> None:
    harm.inflict(game, who, "cantrip", rounds=harm.ALL_FIGHT)
    game.tell(Charmed(who))


class Cantrip(Purpose):
    """It is free, unless it goes badly wrong."""

    kind = "cantrip"

    helps: str = ""

    def enough(self, result: Result) -> bool:
        return checks.degrees(result) > 1

    def apply(self, game: Game, party: list[Character], result: Result) -> None:
        (caster,) = party
        if checks.degrees(result) and (helped := game.characters.get(self.helps)):
            _help(game, helped)
        if not result.critical:
            return
        if numbers.power_points(caster) and not game.house(Hook.NO_POWER_POINTS):
            points.spend(game, caster, 1)
        else:
            harm.tire(game, caster, cause="power")

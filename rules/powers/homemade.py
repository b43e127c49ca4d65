"""A table's changes to the rulebook's powers, and its own."""

import re

from msgspec import Struct
from msgspec.structs import replace

from rules.attacks.intent import AttackReason
from rules.calls import trait_key
from rules.catalogue import FEATURES
from rules.catalogue.entry import Entry, Kind, key_of
from rules.characters.features import FeatureReason, known_names
from rules.characters.sheet import Rank
from rules.dice.notation import parse
from rules.dice.tree import Sum
from rules.events import Audience, Event
from rules.game import Game
from rules.gear.model import Template
from rules.healing.spans import read_span
from rules.names import clean, closest, fold
from rules.powers import grimoire
from rules.powers.catalogue import POWERS
from rules.powers.model import Mod, Power, PowerReason, Reach, Work
from rules.refusal import Refusal

MAX_OWN = 200
MAX_COST = 100
MAX_ROUNDS = 100
_ROUNDS = re.compile(r"(\d{1,4}) ?(?:r|rounds?|tours?)?")


class Definition(Struct):
    """Whatever is None stays as it was."""

    name: str
    like: str | None = None
    rank: Rank | None = None
    cost: int | None = None
    reach: Reach | None = None
    duration: str | None = None
    damage: str | None = None
    opposed: str | None = None
    grants: str | None = None
    area: Template | None = None
    recipients: int | None = None


class PowerDescribed(Event, frozen=True):
    powers: list[Power]


class PowerReset(Event, frozen=True):
    power: Power


HomemadeEvent = PowerDescribed | PowerReset


def look_up(game: Game, text: str) -> None:
    game.tell(PowerDescribed(grimoire.find(game, text)), Audience.CALLER)


def define(game: Game, new: Definition) -> None:
    game.require_gm()
    name, own = clean(new.name), grimoire.own(game)
    if not key_of(name) or "(" in name or "," in name:
        raise Refusal(PowerReason.BAD_NAME)
    found = grimoire.named(game, name) or [Power(name, own=True)]
    if new.like:
        model = grimoire.find(game, new.like)[0]
        model = replace(model, like=model.like or model.key)
        found = [
            replace(model, name=p.name, french=p.french, family=p.family, own=p.own) for p in found
        ]
    for power in (found := [_changed(game, power, new) for power in found]):
        own[power.key] = power
    if len(own) > MAX_OWN:
        raise Refusal(PowerReason.TOO_MANY, limit=MAX_OWN)
    game.tell(PowerDescribed(found))


def reset(game: Game, text: str) -> None:
    game.require_gm()
    found = [power for power in grimoire.find(game, text) if power.changed]
    if not found:
        raise Refusal(PowerReason.NOT_CHANGED, text=text)
    for power in found:
        del grimoire.own(game)[power.key]
        game.tell(PowerReset(POWERS.get(power.key, power)))


def _changed(game: Game, old: Power, new: Definition) -> Power:
    power = replace(old, changed=True, mods=dict(old.mods))
    for field in ("rank", "cost", "reach", "area", "recipients"):
        if (value := getattr(new, field)) is not None:
            setattr(power, field, value)
    if not all(0 <= cost <= MAX_COST for cost in (power.cost, power.recipients or 0)):
        raise Refusal(PowerReason.BAD_POINTS, least=0, limit=MAX_COST)
    if new.damage:
        request, *others = parse(new.damage)
        if others or not isinstance(request.roll, Sum) or request.roll.strength:
            raise Refusal(AttackReason.NOT_DAMAGE)
        power.damage, power.work, power.hostile = new.damage, Work.DAMAGE, True
        power.state, power.choice, power.rounds, power.minutes = "", None, 0, 0
        power.mods.setdefault(Mod.DAMAGE.value, 2)
    if new.opposed:
        power.opposed, power.saves, power.hostile = trait_key(new.opposed, []), "", True
    if new.grants:
        entry = FEATURES.find(new.grants) or game.house.entry(key_of(new.grants))
        if entry is None:
            suggestions = closest(new.grants, known_names(game))
            raise Refusal(FeatureReason.UNKNOWN, text=new.grants, suggestions=suggestions)
        if _needs_more(entry):
            raise Refusal(PowerReason.CANNOT_GRANT, entry=entry.name)
        power.work, power.grants, power.choice, power.state = Work.GIFT, entry.key, None, ""
        power.rounds = power.rounds if power.lasts else 5
    if new.duration:
        power.rounds, power.minutes = _duration(new.duration)
    return power


def _needs_more(entry: Entry) -> bool:
    """A number, a subject, a weapon or followers, none of which a power can bring."""
    vague = any(e.scaled or "$" in e.on for e in entry.effects) and entry.kind is Kind.ABILITY
    return vague or entry.leads or entry.key in ("bite", "claws", "horns")


def _duration(text: str) -> tuple[int, int]:
    if fold(text).startswith("instant"):
        return 0, 0
    if rounds := _ROUNDS.fullmatch(fold(text)):
        if int(rounds[1]) > MAX_ROUNDS:
            raise Refusal(PowerReason.BAD_DURATION, limit=MAX_ROUNDS)
        return int(rounds[1]), 0
    return 0, read_span(text)

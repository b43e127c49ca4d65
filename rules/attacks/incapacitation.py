"""One Wound too many: the Vigor roll, injuries, Bleeding Out and death."""

from enum import Enum, auto

from rules import checks, decisions, due
from rules.attacks.blows import Harm, Mark
from rules.catalogue.effects import Hook
from rules.characters import lookup
from rules.characters.model import Character
from rules.checks import Purpose
from rules.conditions import harm
from rules.conditions.harm import HOUR, UNTIL_HEALED
from rules.conditions.model import BLEEDING, DEAD, DYING, INCAPACITATED, PERMANENT, Condition
from rules.dice.results import Modifier, Result
from rules.due import Situation
from rules.events import About
from rules.game import Game
from rules.gear.model import Location
from rules.refusal import Reason, Refusal
from rules.signals import caught_up, condition_expired, turn_started

_GUTS = ("broken", "broken", "battered", "battered", "busted", "busted")
_HEAD = ("hideous-scar",) * 3 + ("lost-eye",) * 2 + ("brain-damage",)
# By the highest 2d6 that gives each. A d6 picks among six.
INJURY_TABLE = {2: ("groin-injury",), 4: ("useless-arm",), 9: _GUTS, 11: ("hurt-leg",), 12: _HEAD}


class FallReason(Reason):
    NO_FALLEN = auto()


class Fate(Enum):
    HOLDS_ON = auto()
    STABLE = auto()
    CHEATS_DEATH = auto()
    SURVIVES = auto()
    OUT = auto()
    WAKES = auto()


class Injured(About, frozen=True):
    faces: list[int]
    # None when it adds nothing to what they already suffer.
    injury: Condition | None


class Fated(About, frozen=True):
    fate: Fate


class KnockedOut(About, frozen=True):
    minutes: int


FallEvent = Injured | Fated | KnockedOut


def fall(game: Game, who: Character, cause: Harm, minute: int | None = None) -> None:
    """`minute` is when, if it came of a roll that was overdue."""
    if minute is not None:
        who.status.fell_at = minute
    if Mark.NONLETHAL in cause.words:
        who.status.lose(INCAPACITATED, "wounds")
        knock_out(game, who, game.chance.die(6) * HOUR)
    elif who.wild_card:
        cauterized = [Modifier("Cauterized", 2)] * (Mark.LASER in cause.words)
        due.roll(
            game,
            [who],
            Situation("vigor", [DYING], cauterized),
            Fall(cause.location, minute=minute),
        )
    else:
        game.tell(Fated(who, Fate.OUT))


def knock_out(game: Game, who: Character, minutes: int) -> None:
    harm.inflict(game, who, INCAPACITATED, "knockout")
    for condition in who.status.find(INCAPACITATED):
        if condition.source == "knockout":
            condition.until = game.now + minutes
    game.tell(KnockedOut(who, minutes))


class Fall(Purpose):
    kind = "fall"

    location: Location
    # Thrown once: a reroll changes how long the injury lasts, and not which it is.
    faces: list[int] = []
    minute: int | None = None

    def stands(self, game: Game, who: Character | None, result: Result | None) -> bool:
        return who is not None and who.incapacitated

    def enough(self, result: Result) -> bool:
        return checks.degrees(result) > 1

    def apply(self, game: Game, party: list[Character], result: Result) -> None:
        (who,), degrees = party, checks.degrees(result)
        immortal = game.house(Hook.NEVER_DIE)
        if result.critical and not immortal:
            die(game, who)
            return
        until = game.now + 24 * HOUR if degrees > 1 else None
        lasting = UNTIL_HEALED if degrees else PERMANENT
        self.faces = injure(game, who, lasting, self.location, until, self.faces)
        if not (degrees or immortal or who.knack(Hook.NO_BLEEDING)):
            harm.afflict(game, who, BLEEDING)
        if self.minute is not None:
            who.status.fell_at = self.minute
            # The roll that felled them calls for what follows, unless this one is made again later.
            if len(game.deciding) == 1:
                caught_up(game, who, self.minute)


class Bleeding(Purpose):
    kind = "bleeding"

    def stands(self, game: Game, who: Character | None, result: Result | None) -> bool:
        return who is not None and (result is not None or who.status.has(BLEEDING))

    def enough(self, result: Result) -> bool:
        return checks.degrees(result) > 1

    def apply(self, game: Game, party: list[Character], result: Result) -> None:
        (who,), degrees = party, checks.degrees(result)
        if not degrees:
            die(game, who)
            return
        if degrees > 1:
            who.status.lose(BLEEDING)
        game.tell(Fated(who, Fate.STABLE if degrees > 1 else Fate.HOLDS_ON))


class Aftermath(Purpose):
    kind = "aftermath"
    fleeting = False

    def enough(self, result: Result) -> bool:
        return True

    def apply(self, game: Game, party: list[Character], result: Result) -> None:
        if checks.degrees(result):
            game.tell(Fated(party[0], Fate.SURVIVES))
        else:
            harm.kill(game, party[0])


@turn_started.listen
def bleed(game: Game, who: Character) -> None:
    if who.status.has(BLEEDING):
        due.roll(game, [who], Situation("vigor", ["bleeding", DYING]), Bleeding())


@condition_expired.listen
def _time_runs_out(game: Game, who: Character, condition: Condition) -> None:
    if condition.key == DYING and not condition.own:
        die(game, who)


def aftermath(game: Game, who: str | None) -> None:
    """Which of the fallen Extras are still alive."""
    game.require_gm()
    among = lookup.several(game, who) if who else game.characters.values()
    extras = (c for c in among if not (c.wild_card or c.is_vehicle))
    fallen = [c for c in extras if _may_be_dead(c)]
    if not fallen:
        raise Refusal(FallReason.NO_FALLEN)
    for group in lookup.alike(fallen):
        rolls = due.make(group, Situation("vigor", ["aftermath"]), Aftermath(), each=True)
        decisions.store(game, rolls).answer(game, "")


def _may_be_dead(who: Character) -> bool:
    """Whoever was only knocked out, or is spent with Fatigue, will come round."""
    causes = {condition.source for condition in who.status.find(INCAPACITATED)}
    return bool(causes - {"knockout", "fatigue", "poison"}) and not who.status.has(DEAD)


def injure(
    game: Game,
    who: Character,
    lasting: str,
    location: Location,
    until: int | None = None,
    thrown: list[int] | None = None,
) -> list[int]:
    """Rolls on the Injury Table, unless a Called Shot says where. Returns its dice."""
    faces = list(thrown or ())

    def d6(number: int) -> int:
        while len(faces) <= number:
            faces.append(game.chance.die(6))
        return faces[number]

    aimed = {Location.ARMS: 3, Location.LEGS: 10, Location.HEAD: 12}.get(location)
    roll, further = aimed or d6(0) + d6(1), 0 if aimed else 2
    keys = next(found for most, found in INJURY_TABLE.items() if roll <= most)
    key: str | None = keys[d6(further) - 1] if keys[1:] else keys[0]
    if key == "hurt-leg":
        key = _leg(who)
    elif key == "lost-eye" and (who.status.has(key) or _has(who, "one-eye")):
        key = "blinded"
    injury = Condition(key, f"{lasting} {game.new_id()}", until=until) if key else None
    if injury:
        who.status.gain(injury)
    game.tell(Injured(who, faces, injury))
    return faces


def _leg(who: Character) -> str | None:
    if _has(who, "slow-major") or who.status.has("crippled-leg"):
        return None
    return "crippled-leg" if _has(who, "slow-minor") or who.status.has("hurt-leg") else "hurt-leg"


def _has(who: Character, key: str) -> bool:
    return any(feature.key == key for feature in who.sheet.features)


def die(game: Game, who: Character) -> None:
    if who.knack(Hook.CHEATS_DEATH) and game.chance.die(6) % 2 == 0:
        who.status.lose(BLEEDING)
        harm.inflict(game, who, INCAPACITATED, "wounds")
        game.tell(Fated(who, Fate.CHEATS_DEATH))
    else:
        harm.kill(game, who)

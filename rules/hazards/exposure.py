"""Hazards that last. Each is a condition, whose course says when it comes back.

Rolls are worked out from the clock, so none is lost or made twice however long its button waits.
"""

from collections.abc import Callable

from rules import decisions
from rules.attacks.incapacitation import die
from rules.characters import dice, lookup
from rules.characters.model import Character
from rules.combat import joining
from rules.conditions import dying, harm
from rules.conditions.harm import HOUR, MAX_FATIGUE, ROUNDS_A_MINUTE
from rules.conditions.model import DEAD, DYING, PERISHING, Condition, Course
from rules.dice.results import Result
from rules.documents import copied
from rules.due import Due, Situation
from rules.events import About, AboutSeveral
from rules.game import Game
from rules.hazards import model, poison
from rules.hazards.model import Ended, Hazard, Resist
from rules.signals import caught_up, leaving, relieved, time_passed, turn_started

EACH_ROUND = 0
INFECTED = "infected"
# One click rolls on through successes, but not so far as to flood the channel.
_ROLLS_A_CLICK = 6
CURABLE = (Hazard.POISON, Hazard.DISEASE)
_DEADLY = (Hazard.COLD, Hazard.HUNGER, Hazard.THIRST)
_RESUSCITATION = -2

Trial = tuple[Situation, "Recurring"]
# By condition: the roll that it calls for.
TRIALS: dict[str, Callable[[Hazard, Course], Trial]] = {}
# By condition: what it does by itself, with no roll to resist.
STRIKES: dict[str, Callable[[Game, Character, Course], None]] = {}
# By condition of each round: counts so many rounds at once, and says whether it goes on.
OUTLASTS: dict[str, Callable[[Game, Character, Course, int], bool]] = {}


class Exposed(AboutSeveral, frozen=True):
    condition: Condition


class Perishing(About, frozen=True):
    faces: list[int]
    minutes_left: int


def lasting(who: Character) -> list[tuple[Condition, Course]]:
    return [(c, c.course) for c in who.status.conditions if c.course]


def course_of(who: Character, key: str) -> Course | None:
    return next((course for c, course in lasting(who) if c.key == key), None)


def suffered(who: Character) -> list[Hazard]:
    """Those that can be ended."""
    found = [Hazard(condition.source) for condition, _ in lasting(who)]
    found += [Hazard.POISON] * bool(poison.effects(who))
    found += [Hazard.DISEASE] * who.status.has(INFECTED)
    return list(dict.fromkeys(found))


def collapsed(who: Character) -> bool:
    return len(who.status.tiredness) > MAX_FATIGUE


def attach(who: Character, hazard: Hazard, key: str, course: Course) -> Condition:
    """Exposing them again changes the terms, and does not put the clock back."""
    course, before = copied(course), course_of(who, key)
    if before and before.every and course.every and before.over is not None:
        # Only the rolls that they still owe, and none for the time in between.
        owed = max(0, (before.over - before.due) // before.every + 1)
        course.due -= owed * course.every
    elif before and before.every and course.every:
        waits = course.due if not before.rolls else before.due - before.every + course.every
        course.due, course.rolls = min(before.due, waits), before.rolls
    who.status.lose(key, hazard)
    who.status.conditions.append(condition := Condition(key, hazard.value, course=course))
    return condition


def begin(game: Game, party: list[Character], hazard: Hazard, key: str, course: Course) -> None:
    held = {who: attach(who, hazard, key, course) for who in party}
    game.tell_of(party, lambda some: Exposed(some, held[some[0]]))


def tire(
    game: Game, who: Character, hazard: Hazard, levels: int = 1, incapacitates: bool = True
) -> None:
    """It does not begin to pass until the hazard has ended, even if there is no room for it yet."""
    wanted = len(who.status.tiredness) + levels
    harm.tire(game, who, levels, hazard, None, incapacitates)
    held = who.status.tiredness
    others = [level for level in held[::-1] if level.cause != hazard and not level.behind]
    for level in others[: wanted - len(held)]:
        level.behind = hazard.value


def perish(
    game: Game, who: Character, hazard: Hazard, count: int, since: int, over: int | None
) -> None:
    """They die `count` d6 hours after they fell, unless it is `over` by then."""
    faces = model.d6s(game, count)
    until, reached = since + sum(faces) * HOUR, game.now if over is None else over
    game.tell(Perishing(who, faces, max(0, until - reached)))
    if until <= reached:
        die(game, who)
    else:
        who.status.gain(Condition(PERISHING, hazard.value, until=until))


def suffocate(game: Game, who: Character, hazard: Hazard, rounds_a_side: int = 1) -> None:
    if not any(doom.source == hazard for doom in who.status.find(DYING)):
        rounds = dice.attribute(who, "vigor").sides * rounds_a_side
        dying.begin(game, who, hazard, rounds, _RESUSCITATION)


class Recurring(Resist):
    """The roll of a lasting hazard."""

    hazard: Hazard
    key: str
    # When it fell due. None for one that does not go by the clock.
    minute: int | None = None

    def befall(self, game: Game, who: Character, course: Course, result: Result) -> None:
        raise NotImplementedError

    def stands(self, game: Game, who: Character | None, result: Result | None) -> bool:
        if who is None or result is not None:
            return who is not None
        course = course_of(who, self.key)
        if course is None or self.minute is None:
            return course is not None
        return course.due == self.minute and is_due(game, who, self.hazard, course)

    def apply(self, game: Game, party: list[Character], result: Result) -> None:
        (who,) = party
        if (course := course_of(who, self.key)) is None:
            return
        owed_from = first_owed(game, who)
        course.due += course.every or 0
        course.rolls += 1
        course.owed = max(0, course.owed - 1)
        self.befall(game, who, course, result)
        if _is_spent(game, who, self.hazard, course) and course_of(who, self.key):
            finish(game, party, self.hazard, course.over)
        caught_up(game, who, owed_from)
        if self.minute is not None:
            go_on = self.enough(result) and len(game.deciding) < _ROLLS_A_CLICK
            call_next(game, party, at_once=go_on)


def recur(game: Game, party: list[Character], hazard: Hazard, key: str) -> None:
    """Brings it round now, whatever the clock says."""
    # A power only lessens damage.
    warded = [
        w for w in party if (c := course_of(w, key)) and not c.dice and model.wards(w, hazard)
    ]
    model.at_risk(game, warded, hazard)
    party = [who for who in party if who not in warded]
    for who in party:
        course = course_of(who, key)
        if course and key in STRIKES:
            STRIKES[key](game, who, course)
        elif course and course.every:
            course.due = min(course.due, game.now)
    _call(game, party, hazard, key, at_once=len(lookup.alike(party)) == 1)


def finish(game: Game, party: list[Character], hazard: Hazard, minute: int | None = None) -> None:
    """A cure undoes everything at once. Otherwise the Fatigue begins to pass, from `minute` on."""
    cured, since = hazard in CURABLE, game.now if minute is None else minute
    was_due = [
        who
        for who in party
        if any(c.source == hazard and is_due(game, who, hazard, its) for c, its in lasting(who))
    ]

    def levels(who: Character) -> int:
        return sum(level.cause == hazard for level in who.status.tiredness)

    game.tell_of(party, lambda some: Ended(some, hazard, not cured and any(map(levels, some))))
    for who in party:
        owed_from = first_owed(game, who)
        # Pulling them out is not yet reviving them.
        who.status.conditions = [
            c for c in who.status.conditions if c.source != hazard or (c.key == DYING and not cured)
        ]
        if hazard is Hazard.DISEASE:
            who.status.lose(INFECTED)
        if cured:
            harm.pass_off(game, who, lambda level: level.cause == hazard)
        _release(who, since)
        if since < game.now:
            relieved(game, who, game.now - since)
        caught_up(game, who, owed_from)
    joining.deal_in(game, party if cured else [])
    if not game.deciding:
        # Another hazard's roll may have been waiting behind this one's.
        call_next(game, was_due)


def cure(game: Game, who: Character) -> bool:
    """Of poison and disease. Returns whether they had either."""
    ills = [hazard for hazard in suffered(who) if hazard in CURABLE]
    for hazard in ills:
        finish(game, [who], hazard)
    return bool(ills)


@turn_started.listen
def _each_round(game: Game, who: Character) -> None:
    for condition, course in lasting(who):
        if course.every == EACH_ROUND:
            recur(game, [who], Hazard(condition.source), condition.key)


def shelter(game: Game, who: Character, minutes: int) -> None:
    """Of the minutes that have just passed, those under a power bring no roll nearer."""
    start = game.now - minutes
    for condition, course in lasting(who):
        if course.every and course.due > start:
            course.due += _warded_until(game, who, Hazard(condition.source), minutes) - start


def _warded_until(game: Game, who: Character, hazard: Hazard, minutes: int) -> int:
    """Within the minutes that have just passed."""
    ends = (min(ward.until or game.now, game.now) for ward in model.wards(who, hazard))
    return max([game.now - minutes, *ends])


@time_passed.listen
def _time_passes(game: Game, who: Character, minutes: int, resting: bool) -> None:
    status = who.status
    if not (status.conditions or status.tiredness):
        return
    for condition, course in lasting(who):
        hazard, outlasts = Hazard(condition.source), OUTLASTS.get(condition.key)
        if course.every != EACH_ROUND:
            continue
        rounds = (game.now - _warded_until(game, who, hazard, minutes)) * ROUNDS_A_MINUTE
        if not (outlasts and (not rounds or outlasts(game, who, course, rounds))):
            finish(game, [who], hazard)
    for condition, course in lasting(who):
        # Its last rolls were dropped when something else made them collapse.
        if _is_spent(game, who, Hazard(condition.source), course):
            finish(game, [who], Hazard(condition.source))
    # The GM may have taken the condition off by hand.
    _release(who, game.now - minutes)
    for doom in status.find(PERISHING):
        if Hazard(doom.source) not in suffered(who):
            status.lose(PERISHING, doom.source)
        elif (doom.until or 0) <= game.now:
            status.lose(PERISHING, doom.source)
            die(game, who)


@leaving.listen
def _past_caring(game: Game, who: Character) -> None:
    if who.status.has(DEAD):
        status = who.status
        status.conditions = [c for c in status.conditions if not (c.course or c.key == PERISHING)]


def rests(who: Character, hazard: Hazard) -> bool:
    """Whoever has collapsed has no more Fatigue to resist, but may still have death to."""
    if not collapsed(who) or hazard is Hazard.DISEASE:
        return False
    return hazard not in _DEADLY or who.status.has(PERISHING)


def pause(who: Character, until: int) -> None:
    """No rolls pile up for whoever has collapsed, up to the minute given."""
    for condition, course in lasting(who):
        if course.every and rests(who, Hazard(condition.source)):
            course.due = max(course.due, until + course.every)


def is_due(game: Game, who: Character, hazard: Hazard, course: Course) -> bool:
    until = game.now if course.over is None else course.over
    return bool(course.every or course.owed) and course.due <= until and not rests(who, hazard)


def first_owed(game: Game, who: Character) -> int:
    """The minute of the earliest roll that they owe, or else now. They recover only that far."""
    owed = (its.due for c, its in lasting(who) if is_due(game, who, Hazard(c.source), its))
    return min(owed, default=game.now)


def _is_spent(game: Game, who: Character, hazard: Hazard, course: Course) -> bool:
    """It has ended, and they owe it no more rolls."""
    return course.over is not None and not is_due(game, who, hazard, course)


def _trial(hazard: Hazard, key: str, course: Course) -> Trial:
    situation, purpose = TRIALS[key](hazard, course)
    purpose.minute = course.due if course.every or course.owed else None
    return situation, purpose


def _call(game: Game, party: list[Character], hazard: Hazard, key: str, at_once: bool) -> None:
    """Extras of a group share a button, if they face the same roll."""
    for group in lookup.alike(party) if key in TRIALS else ():
        courses = {w: c for w in group if (c := course_of(w, key)) and _can_roll(w, hazard)}
        while courses:
            first = next(iter(courses.values()))
            same = [who for who, course in courses.items() if course == first]
            courses = {who: course for who, course in courses.items() if who not in same}
            trial = _trial(hazard, key, first)
            if not at_once and (asked := _asked_before(game, same, *trial)):
                decisions.show(game, asked)
            else:
                model.ask(game, same, *trial, at_once=at_once)


def _asked_before(
    game: Game, party: list[Character], situation: Situation, purpose: Recurring
) -> Due | None:
    """A roll by the clock that is called for again is still one question."""
    if purpose.minute is None:
        return None
    ids = [who.id for who in party]
    asked = decisions.standing(game, f"{Due.kind}.{ids[0]}.")
    for old in (each for each in asked if isinstance(each, Due) and each.only is None):
        alike = old.party == ids and old.situation == situation
        if alike and old.purpose and old.purpose.value == purpose:
            return old
    return None


def call_next(game: Game, characters: list[Character], at_once: bool = False) -> None:
    """Each has one roll at a time, the one that fell due first."""
    parties: dict[tuple[Hazard, str], list[Character]] = {}
    for who in characters:
        waiting = [
            (course.due, Hazard(c.source), c.key)
            for c, course in lasting(who)
            if is_due(game, who, Hazard(c.source), course)
        ]
        if waiting:
            parties.setdefault(min(waiting)[1:], []).append(who)
    for (hazard, key), party in parties.items():
        _call(game, party, hazard, key, at_once)


def _can_roll(who: Character, hazard: Hazard) -> bool:
    if hazard is Hazard.DROWNING:
        return not who.incapacitated
    return hazard is Hazard.ELECTRICITY or not rests(who, hazard)


def _release(who: Character, since: int) -> None:
    """The Fatigue of hazards that are over passes at a level an hour."""
    over = set(Hazard) - set(suffered(who))
    held = (level for level in who.status.tiredness if level.until is None and level.cause in over)
    for hours, level in enumerate(held, 1):
        level.until = since + hours * HOUR
    for level in who.status.tiredness:
        if level.behind in over:
            level.behind = ""

"""Going on Hold, and coming off it."""

from rules.attacks import doings
from rules.catalogue.effects import Hook
from rules.characters import lookup
from rules.characters.model import Character
from rules.combat import clock, interrupts, rounds, turns
from rules.combat.common import (
    CombatReason,
    Held,
    HoldLost,
    WhichHolder,
    actors,
    in_view,
    require_fight,
    split,
)
from rules.combat.model import Fight, Stage, Turn
from rules.events import Audience
from rules.game import Game
from rules.refusal import Refusal


def hold(game: Game, who: str | None = None, moment: str | None = None) -> None:
    fight = rounds.require_moment(game, moment)
    if who is not None:
        turn, party = _party(game, fight, who, Stage.ACTING)
        # The GM can put somebody on Hold before their card comes up.
        if turn is not fight.current and not (game.is_gm and turn.stage is Stage.WAITING):
            raise Refusal(CombatReason.NOT_THEIR_TURN, name=party[0].name)
    elif fight.current:
        turn, party = fight.current, rounds.own_actors(game, fight, fight.current)
    else:
        raise Refusal(CombatReason.NOBODYS_TURN)
    if not party:
        raise Refusal(CombatReason.NOBODYS_TURN)
    able = [c for c in party if may_wait(c, turn)]
    if not able:
        entry = party[0].knacks(Hook.PREVENTS_HOLD)[0][0].entry
        raise Refusal(CombatReason.CANNOT_HOLD, name=party[0].name, entry=entry.name)
    # The GM may let it pass, by naming them.
    if not (game.is_gm and who):
        first, able = able[0], [c for c in able if not doings.has_acted(game, c)]
        if not able:
            raise Refusal(CombatReason.ALREADY_ACTED, name=first.name)
    was_current = turn is fight.current
    fight.underway |= was_current
    held = split(game, fight, turn, able)
    clock.begin(game, fight, held)
    clock.set_aside(fight, held, Stage.HOLDING)
    game.tell_of(able, lambda some: Held(some, held.has_joker))
    if was_current:
        rounds.turn_closed(game, able)
        rounds.advance(game, fight)


def lose(game: Game, who: Character, even_with_joker: bool = False) -> None:
    """Being Shaken or Stunned costs the Hold, and with it this round's turn."""
    fight = game.fight
    turn = fight.turn_of(who.id) if fight else None
    if fight and turn and turn.stage is Stage.HOLDING and (even_with_joker or not turn.has_joker):
        game.tell(HoldLost([who]))
        clock.finish(game, fight, split(game, fight, turn, [who]))


def grant_turn(game: Game, who: Character) -> None:
    """A whole extra turn, which they take when this one ends."""
    fight = game.fight
    turn = fight.turn_of(who.id) if fight else None
    if turn:
        turn.encore.append(who.id)


def ready(turn: Turn) -> bool:
    """Whether they could step in now."""
    return turn.stage is Stage.HOLDING or (turn.stage is Stage.WAITING and turn.has_joker)


def act(game: Game, who: str | None = None, interrupt: bool = False, turn_id: str = "") -> None:
    fight = require_fight(game)
    options = [_party(game, fight, who, Stage.HOLDING)] if who else _holders(game, fight, turn_id)
    if len(options) > 1:
        game.tell(WhichHolder([turn for turn, _ in options], interrupt), Audience.CALLER)
        return
    turn, party = options[0]
    if not ready(turn):
        raise Refusal(CombatReason.NOT_HOLDING, name=party[0].name)
    foes = in_view(actors(game, fight, fight.current)) if fight.current else []
    # A Joker interrupts without a roll.
    if not (interrupt and foes) or turn.has_joker:
        fight.underway = True
        turns.start(game, fight, split(game, fight, turn, party))
        return
    interrupts.attempt(game, fight, party, foes[0])


def may_wait(character: Character, turn: Turn) -> bool:
    """A Joker acts when it likes, which is not a Hold."""
    return not character.knack(Hook.PREVENTS_HOLD) or (
        turn.has_joker and not (character.incapacitated or character.status.has("asleep"))
    )


def _party(game: Game, fight: Fight, who: str, stage: Stage) -> tuple[Turn, list[Character]]:
    """Those named who are on one card, preferably at this stage, and their allies on it."""
    named = [c for c in lookup.controlled(game, who) if fight.turn_of(c.id)]
    options = [turn for turn in fight.turns if any(c in named for c in actors(game, fight, turn))]
    if not options:
        raise Refusal(CombatReason.NOT_IN_FIGHT, name=named[0].name if named else who)
    turn = max(options, key=lambda turn: (turn.stage is stage, turn.stage is not Stage.DONE))
    ids = {c.id for c in named}
    return turn, [c for c in actors(game, fight, turn) if c.id in ids or c.profile.leader in ids]


def _holders(game: Game, fight: Fight, turn_id: str) -> list[tuple[Turn, list[Character]]]:
    """The held turn that a button names, or else those that the caller could mean."""
    options = [
        (turn, party)
        for turn in fight.countdown()
        if ready(turn) and turn_id in ("", turn.id)
        if (party := [c for c in actors(game, fight, turn) if game.controls(c)])
    ]
    if len(options) > 1:
        hero = lookup.hero_of(game, game.caller.user)
        options = [option for option in options if hero in option[1]] or options
    if not options:
        raise Refusal(CombatReason.NOBODY_HOLDING)
    return options

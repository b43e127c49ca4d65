"""The buttons and words for each kind of decision."""

from functools import singledispatch

from discord import ButtonStyle

from bot.i18n import _
from bot.messages import Button, Control, Menu
from cogs.combat.cards import card_text
from cogs.combat.tracker import name_of
from cogs.dice.results import modifier_text
from cogs.ids import Verb
from cogs.odds.figures import percent
from cogs.parts import Part, mention, small
from cogs.terms import occasion, trait_name
from cogs.text import bold, clip, plain, signed
from rules import decisions
from rules.attacks.damage import Damage, DamageRolled
from rules.checks import BOOST, FREE, TOGGLE, Check, Revised
from rules.combat.common import in_view, members, require_fight
from rules.combat.dealing import Spare, Swap
from rules.conditions.recovery import ShakeOff, is_recovery
from rules.decisions import Decision, Offered
from rules.dice.results import Modifier
from rules.due import Due, TraitRolled
from rules.game import Game
from rules.odds import rerolls
from rules.opposed import Stand
from rules.refusal import Reason
from rules.rolling import Rolled

Described = Offered
REASONS: dict[Reason, str] = {}
NAME_ON_BUTTON = 24
_LABEL = 80


def describe(game: Game, event: Offered) -> Part:
    decision = event.decision
    # A later part of the same action may have settled it.
    return offer(decision, game) if decisions.find(game, decision.id) else Part()


@singledispatch
def offer(decision: Decision, game: Game) -> Part:
    """Each kind registers its own, beside the rest of its concept's wording."""
    raise NotImplementedError(decision.kind)


@offer.register
def _shake_off(decision: ShakeOff, game: Game) -> Part:
    label = _("Unshake {name}").format(name=_owner(game, decision))
    return Part(controls=[Button(label, Verb.ANSWER.of(decision.id), emoji="🪙")])


@offer.register
def _stand(decision: Stand, game: Game) -> Part:
    label = _("Keep {total}").format(total=decision.total)
    text = small(_("The other side rolls once this total is kept."))
    return Part(text, [Button(label, Verb.ANSWER.of(decision.id), ButtonStyle.primary)])


def _owner(game: Game, decision: Decision) -> str:
    owner = decision.owner(game)
    return clip(owner.name if owner else _("GM"), NAME_ON_BUTTON)


@offer.register
def _changes(check: Check, game: Game) -> Part:
    """What can still be done about a roll."""
    rolls = [
        e
        for e, _audience in game.events
        if isinstance(e, Rolled | Revised | TraitRolled | DamageRolled)
    ]
    # A message that holds nothing but this roll can be rewritten by its reroll.
    alone = len(rolls) == 1 and (isinstance(rolls[0], Revised) or not check.number)
    verb = Verb.REVISE if alone and check.purpose is None else Verb.ANSWER
    offered = [e.decision for e, _audience in game.events if isinstance(e, Offered)]
    only = sum(isinstance(decision, Check) for decision in offered) == 1
    if only and (alone or (len(rolls) == 1 and check.purpose)):
        whose = ""
    elif rolls and check.number:
        whose = f" #{check.number} ({check.result.total})"
    else:
        whose = f" {_owner(game, check)} ({check.result.total}){_about(game, check)}"
    buttons: list[Control] = []
    if check.can_pay(game):
        label = _with_chance(_("Reroll") + whose, rerolls.prospect(game, check, benny=True))
        buttons.append(Button(label, verb.of(check.id), emoji="🪙"))
    for index, free in enumerate(check.free_rerolls()):
        label = _("Free reroll{whose}: {edge}").format(whose=whose, edge=_bare(free))
        label = _with_chance(label, rerolls.prospect(game, check, benny=False))
        buttons.append(Button(label, verb.of(check.id, f"{FREE}-{index}")))
    for index, toggle in enumerate(check.toggles()):
        on = toggle in check.reckoning.modifiers
        label = f"{signed(toggle.value)} {_bare(toggle)}{whose}"
        style = ButtonStyle.success if on else ButtonStyle.secondary
        buttons.append(
            Button(
                clip(label, _LABEL),
                verb.of(check.id, f"{TOGGLE}-{index}"),
                style,
                "✔️" if on else None,
            )
        )
    for index, boost in enumerate(check.boosts(game)):
        label = _("{bonus} for {cost} PP{whose}")
        label = label.format(bonus=signed(boost.modifier.value), cost=boost.cost, whose=whose)
        buttons.append(Button(label, verb.of(check.id, f"{BOOST}-{index}"), emoji="✨"))
    return Part(controls=buttons)


def _with_chance(label: str, prospect: rerolls.Prospect | None) -> str:
    if prospect is None:
        return clip(label, _LABEL)
    text = _("{chance} to improve") if prospect.to_beat is None else _("{chance} to beat {total}")
    text = " · " + text.format(chance=percent(prospect.chance, 0), total=prospect.to_beat)
    return clip(label, _LABEL - len(text)) + text


def _about(game: Game, check: Check) -> str:
    """What tells a roll from the others of its message."""
    purpose = check.purpose.value if check.purpose else None
    if isinstance(purpose, Damage) and (target := game.characters.get(purpose.hit.target)):
        return f" → {clip(target.name, NAME_ON_BUTTON)}"
    offered = (e.decision for e, _audience in game.events if isinstance(e, Offered))
    traits = {d.trait for d in offered if isinstance(d, Check) and d.who == check.who}
    if check.trait and len(traits) > 1:
        return f" · {clip(trait_name(check.trait, check.owner(game)), NAME_ON_BUTTON)}"
    rolled = (e for e, _audience in game.events if isinstance(e, TraitRolled))
    twins = [
        e.result for e in rolled if (e.who.id, e.result.total) == (check.who, check.result.total)
    ]
    places = (n for n, result in enumerate(twins, 1) if result is check.result)
    if len(twins) > 1 and (place := next(places, 0)):
        return f" #{place}"
    return ""


def _bare(modifier: Modifier) -> str:
    """A button's label is not Markdown."""
    return modifier.name if modifier.typed else _(modifier.name)


@offer.register
def _due(due: Due, game: Game) -> Part:
    rollers = due.rollers(game)
    first, recovery = rollers[0], is_recovery(due)
    name = first.name if len(rollers) == 1 else first.profile.group or first.name
    trait = clip(trait_name(due.situation.trait, first), NAME_ON_BUTTON)
    label = _("Recover: {trait} for {name}") if recovery else _("{trait} for {name}")
    label = label.format(trait=trait, name=clip(name, NAME_ON_BUTTON))
    if not recovery and len(decisions.standing(game, f"{Due.kind}.{due.who}.")) > 1:
        label = clip(" · ".join(filter(None, [label, occasion(due.situation.words)])), _LABEL)
    button = Button(label, Verb.ANSWER.of(due.id), ButtonStyle.success, "🎲")
    if recovery:
        return Part(controls=[button])
    notes = [
        plain(trait),
        occasion(due.situation.words),
        *map(modifier_text, due.situation.modifiers),
        _("TN {tn}").format(tn=due.situation.tn) if due.situation.tn else "",
    ]
    text = _("{who}: roll {what}").format(who=bold(name), what=" · ".join(filter(None, notes)))
    owner = first.profile.owner
    return Part(f"{text} {mention(owner)}", [button], [owner]) if owner else Part(text, [button])


@offer.register
def _swaps(swap: Swap, game: Game) -> Part:
    party = in_view(members(game, require_fight(game), swap.hand(game)))
    name = clip(name_of(game, party), NAME_ON_BUTTON)
    buttons = [
        Button(
            _("Swap {name} to {card}").format(name=name, card=card_text(card)),
            Verb.ANSWER.of(swap.id, card),
        )
        for card in swap.hand(game).others
    ]
    return Part(controls=buttons)


@offer.register
def _spare(spare: Spare, game: Game) -> Part:
    card = card_text(spare.card)
    options = tuple((name_of(game, group), group[0].id) for group in spare.takers(game)[:25])
    menu = Menu(_("Give the {card} to…").format(card=card), Verb.ANSWER.of(spare.id), options)
    text = _("{who} has a spare card for an ally: `{card}`")
    return Part(text.format(who=bold(game.characters[spare.who].name), card=card), [menu])

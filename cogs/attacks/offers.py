"""The buttons of an attack's flow."""

from discord import ButtonStyle

from bot.i18n import _
from bot.messages import Button, Control, Menu
from cogs.ids import Verb
from cogs.offers import NAME_ON_BUTTON, offer
from cogs.parts import Part, mention
from cogs.text import bold, captioned, clip
from rules import bennies, decisions
from rules.attacks.answers import Chi, FreeAttack
from rules.attacks.attack import Unready
from rules.attacks.damage import Fanatic, Hits
from rules.attacks.munitions import Ricochet
from rules.attacks.wounds import SOAK, TAKE, Wounding
from rules.catalogue import CONDITIONS
from rules.characters import lookup
from rules.characters.roster import kind_name
from rules.game import Game
from rules.maneuvers.tests import Bolster, OtherUpset


@offer.register
def _hits(hits: Hits, game: Game) -> Part:
    standing = hits.standing(game)
    targets = dict.fromkeys(hit.target for hit in standing)
    names = ", ".join(game.characters[id].name for id in targets)
    label = _("Damage: {who}") if len(standing) == 1 else _("Damage ({count} hits): {who}")
    label = label.format(count=len(standing), who=clip(names, 40))
    if any(other.who != hits.who for other in decisions.standing(game, f"{Hits.kind}.")):
        by = dict.fromkeys(game.characters.get(hit.harm.by or "") for hit in standing)
        if seen := [c for c in by if c and not c.hidden]:
            label = f"{label} ← {clip(kind_name(seen[0]) if seen[1:] else seen[0].name, 16)}"
    return Part(controls=[Button(label, Verb.ANSWER.of(hits.id), ButtonStyle.danger, "💥")])


@offer.register
def _wounding(pending: Wounding, game: Game) -> Part:
    who = game.characters[pending.who]
    name = clip(who.name, NAME_ON_BUTTON)
    buttons: list[Control] = [
        Button(_("Take it: {who}").format(who=name), Verb.ANSWER.of(pending.id, TAKE))
    ]
    if pending.soaked or not bennies.payer(game, who):
        return Part(controls=buttons)
    soak = Button(
        _("Soak: {who}").format(who=name),
        Verb.ANSWER.of(pending.id, SOAK),
        ButtonStyle.primary,
        "🪙",
    )
    people = [who.profile.owner] if who.profile.owner else [] if game.is_gm else game.seats.users
    text = " ".join([_("{who}: Soak it?").format(who=bold(who.name)), *map(mention, people)])
    return Part(text, [soak, *buttons], people)


@offer.register
def _free_attack(free: FreeAttack, game: Game) -> Part:
    who, foe = (clip(game.characters[id].name, NAME_ON_BUTTON) for id in (free.who, free.foe))
    label = _("{edge}: {who} → {foe}").format(edge=_(free.edge), who=who, foe=foe)
    return Part(controls=[Button(clip(label, 80), Verb.ANSWER.of(free.id), emoji="⚔️")])


@offer.register
def _chi(chi: Chi, game: Game) -> Part:
    label = _("Chi: {who} has it rerolled") if chi.hits else _("Chi: {who} rerolls")
    label = label.format(who=clip(game.characters[chi.who].name, NAME_ON_BUTTON))
    return Part(controls=[Button(label, Verb.ANSWER.of(chi.id))])


@offer.register
def _unready(unready: Unready, game: Game) -> Part:
    name = clip(game.characters[unready.attackers[0]].name, NAME_ON_BUTTON)
    return Part(controls=[Button(_("Attack: {who}").format(who=name), Verb.ANSWER.of(unready.id))])


@offer.register
def _fanatic(fanatic: Fanatic, game: Game) -> Part:
    options = tuple((clip(c.name, 60), c.id) for c in fanatic.henchmen(game)[:25])
    label = _("GM: a henchman takes it for {who}…")
    label = label.format(who=clip(game.characters[fanatic.who].name, NAME_ON_BUTTON))
    return Part(controls=[Menu(label, Verb.ANSWER.of(fanatic.id), options)])


@offer.register
def _ricochet(ricochet: Ricochet, game: Game) -> Part:
    options = tuple((clip(c.name, 60), lookup.reference(c)) for c in ricochet.behind(game)[:25])
    most = min(ricochet.count, len(options))
    return Part(
        controls=[Menu(_("GM: it bounces into…"), Verb.ANSWER.of(ricochet.id), options, most)]
    )


@offer.register
def _other_upset(choice: OtherUpset, game: Game) -> Part:
    name = clip(game.characters[choice.foe].name, NAME_ON_BUTTON)
    label = _("{condition} instead: {who}").format(
        condition=_(CONDITIONS[choice.other].name), who=name
    )
    return Part(controls=[Button(label, Verb.ANSWER.of(choice.id))])


@offer.register
def _bolster(bolster: Bolster, game: Game) -> Part:
    options = tuple(
        (captioned(clip(ally.name, 60), _(CONDITIONS[upset].name)), f"{ally.id}.{upset}")
        for ally, upset in bolster.options(game)[:25]
    )
    return Part(
        controls=[Menu(_("Bolster: clear an ally's…"), Verb.ANSWER.of(bolster.id), options)]
    )

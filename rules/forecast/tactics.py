"""What each fighter chooses to do. Whatever follows from a choice is the rules' own work."""

from contextlib import suppress

from rules import decisions
from rules.attacks import ammunition, arms, attack, burrowing, doings, wounds
from rules.attacks.answers import FreeAttack
from rules.attacks.arms import Arms
from rules.attacks.damage import Hits
from rules.attacks.intent import Intent
from rules.attacks.wounds import Wounding
from rules.bennies import payer
from rules.catalogue.effects import Hook
from rules.characters import dice, lookup, numbers, requirements
from rules.characters.model import Character, Kit
from rules.conditions import recovery
from rules.conditions.model import SHAKEN
from rules.documents import Folder
from rules.due import Due
from rules.game import Game
from rules.gear.model import Template
from rules.opposed import Stand
from rules.powers import casting, grimoire
from rules.powers.model import Power, Work
from rules.refusal import Refusal

# The questions that are taken up, most pressing first. A First Strike comes before the damage.
_TAKEN_UP: tuple[type[decisions.Decision], ...] = (Wounding, FreeAttack, Hits, Stand, Due)
_ANY_WEAPON = Intent("")


class Tactics:
    """For one fight."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._targets: dict[Character, Character] = {}
        self._weapons: dict[Character, tuple[Kit, Arms]] = {}
        self._in_melee: set[Character] = set()

    def settle(self) -> None:
        """Answers what has been asked, and what that leads to. Other offers are passed over."""
        game = self._game
        if not game.asked:
            return
        while decision := self._most_pressing():
            decisions.close(game, decision)
            decision.answer(game, self._choice(decision))
        game.asked.clear()
        game.questions = Folder("", {})

    def _most_pressing(self) -> decisions.Decision | None:
        asked = self._game.asked
        for kind in _TAKEN_UP:
            for index, decision in enumerate(asked):
                if type(decision) is kind and decisions.find(self._game, decision.id):
                    if isinstance(decision, Hits) and decision.held_up(self._game):
                        continue
                    del asked[index]
                    return decision
        return None

    def act(self, who: Character, enemies: list[Character]) -> None:
        """One action, if they can take one. `enemies` are those still standing."""
        game = self._game
        if doings.hindered_by(who, allowed=(SHAKEN,)):
            return
        if who.status.has(SHAKEN):
            if not (who.wild_card and self._bennies(who) > 1):
                return
            recovery.shake_off(game, who)
        target = self._target(who, enemies)
        # Nobody wins a fight by staying underground.
        burrowing.surface(game, target)
        weapon = self._weapon(who)
        self._in_melee.discard(who)
        if power := self._power(who, weapon, len(enemies)):
            request = casting.Request(power.name, _caught(target, enemies, power.area))
            # A Limitation may rule it out, which leaves them their weapon.
            with suppress(Refusal):
                casting.cast(game, request, lookup.reference(who))
                return
        if weapon.ranged and ammunition.left(who, weapon.item) == 0:
            ammunition.reload(game, lookup.reference(who), weapon.item.name)
            return
        intent = Intent(_caught(target, enemies, weapon.weapon.template))
        if not weapon.ranged:
            intent.gang_up = self._gang(target)
            self._in_melee.add(who)
        targets = None if weapon.weapon.template else [target]
        attack.make(game, dict.fromkeys(doings.able([who]), weapon), intent, targets)

    def _choice(self, decision: decisions.Decision) -> str:
        if not isinstance(decision, Wounding):
            return ""
        return wounds.SOAK if payer(self._game, decision.owner(self._game)) else wounds.TAKE

    def _weapon(self, who: Character) -> Arms:
        """Chosen afresh when something has come over them, or it may have been used up."""
        kit, weapon = self._weapons.get(who, (None, None))
        if weapon is None or kit is not who.kit() or weapon.expended:
            weapon = arms.choose(who, _ANY_WEAPON)
            self._weapons[who] = who.kit(), weapon
        return weapon

    def _bennies(self, who: Character) -> int:
        return who.purse.bennies + (self._game.pool.bennies if who.is_npc else 0)

    def _target(self, who: Character, enemies: list[Character]) -> Character:
        """The same until they fall, and then one of those with the fewest attackers."""
        if self._targets.get(who) not in enemies:
            taken = [target for by, target in self._targets.items() if not by.incapacitated]
            fewest = min(map(taken.count, enemies))
            free = [enemy for enemy in enemies if taken.count(enemy) == fewest]
            self._targets[who] = free[self._game.chance.die(len(free)) - 1]
        return self._targets[who]

    def _gang(self, target: Character) -> int:
        near = [c for c in self._in_melee if self._targets[c] is target]
        return len([c for c in near if not (c.incapacitated or c.status.has("stunned"))])

    def _power(self, who: Character, weapon: Arms, enemies: int) -> Power | None:
        """The cheapest that does damage, with an area if there is a crowd."""
        skills = requirements.arcane_skills(who) if who.sheet.powers else []
        if not skills or _steps(who, skills[0]) < _steps(who, weapon.skill):
            return None
        free, points = who.house(Hook.NO_POWER_POINTS), numbers.power_points(who) or 0
        known = (each.power for each in grimoire.known_by(self._game, who))
        usable = [p for p in known if p.work is Work.DAMAGE and (free or p.cost <= points)]
        return min(usable, key=lambda p: (bool(p.area) != (enemies > 1), p.cost), default=None)


def _steps(who: Character, skill: str) -> int:
    die = dice.die(who, skill)
    return die.steps if die else -1


def _caught(target: Character, enemies: list[Character], area: Template | None) -> str:
    if area is None:
        return lookup.reference(target)
    crowd = list(dict.fromkeys([target, *enemies]))[: attack.CAUGHT[area]]
    return ",".join(map(lookup.reference, crowd))

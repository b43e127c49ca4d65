"""The rulebook's powers."""

from typing import Any

from rules.characters.sheet import Rank
from rules.gear.model import Template
from rules.powers.model import ARCANE, Choice, Mod, Power, Reach, Work

N, S, V, H = Rank.NOVICE, Rank.SEASONED, Rank.VETERAN, Rank.HEROIC
_HOUR = 60
_AREA: dict[str, int] = {Mod.MEDIUM: 2, Mod.LARGE: 3}
_STRONG: dict[str, int] = {Mod.STRONG: 1}
_HARDER: dict[str, int] = {Mod.DAMAGE: 2}


def _boon(name: str, french: str, rank: Rank, cost: int, **facts: Any) -> Power:
    """Unless it says otherwise, it lasts 5 rounds, and each further recipient costs 1."""
    usual: dict[str, Any] = {"rounds": 0 if "minutes" in facts else 5, "recipients": 1}
    return Power(name, french, rank, cost, **(usual | facts))


def _bane(name: str, french: str, rank: Rank, cost: int, **facts: Any) -> Power:
    return Power(name, french, rank, cost, hostile=True, **facts)


def _halves(family: str, french: str, *halves: Power) -> tuple[Power, ...]:
    FAMILIES[family] = french
    for half in halves:
        half.family = family
    return halves


# The French names of the powers that have two halves.
FAMILIES: dict[str, str] = {}
# fmt: off
_POWERS = (
    _boon("Arcane Protection", "Protection arcanique", N, 1, state="arcane-protection",
          values=(-2, -4)),
    _bane("Banish", "Bannissement", V, 3, work=Work.BANISH, opposed="spirit"),
    Power("Barrier", "Barrière", S, 2, rounds=5, values=(10, 12),
          mods={"Damage": 1, "Hardened": 1, "Shaped": 2, "Size": 1}),
    Power("Beast Friend", "Ami des bêtes", N, 1, minutes=10, by_size=True, recipients=0,
          mods={"Mind Rider": 1}),
    _bane("Blast", "Explosion", S, 3, reach=Reach.SMARTS_2, work=Work.DAMAGE, damage="2d6",
          area=Template.MEDIUM, mods={Mod.SMALL: 0, Mod.LARGE: 1} | _HARDER),
    _bane("Blind", "Aveuglement", N, 2, state="blind", values=(-2, -4), fades="vigor",
          mods=_AREA | _STRONG),
    _bane("Bolt", "Éclair", N, 1, reach=Reach.SMARTS_2, work=Work.DAMAGE, damage="2d6",
          mods=_HARDER),
    *_halves(
        "Boost/Lower Trait", "Augmentation/Diminution de Trait",
        _boon("Boost Trait", "Augmentation de Trait", N, 3, state="boost-trait", values=(1, 2),
              choice=Choice.TRAIT, recipients=2),
        _bane("Lower Trait", "Diminution de Trait", N, 3, state="lower-trait", values=(-1, -2),
              choice=Choice.TRAIT, fades="spirit", recipients=2, mods=_STRONG),
    ),
    _boon("Burrow", "Enfouissement", N, 2, mods={"Power": 1}),
    _bane("Burst", "Rafale", N, 2, reach=Reach.CONE, work=Work.DAMAGE, damage="2d6",
          area=Template.CONE, mods=_HARDER),
    _bane("Confusion", "Confusion", N, 1, work=Work.CONFUSE, mods=_AREA),
    _boon("Damage Field", "Champ de dégâts", S, 4, work=Work.FIELD, state="damage-field",
          recipients=None, mods=_HARDER),
    _boon("Darksight", "Vision dans le noir", N, 1, minutes=_HOUR, state="darksight",
          values=(4, 6)),
    _boon("Deflection", "Déflexion", N, 3, work=Work.DEFLECT, choice=Choice.ATTACKS),
    *_halves(
        "Detect/Conceal Arcana", "Détection/Dissimulation d'arcanes",
        _boon("Detect Arcana", "Détection d'arcanes", N, 2),
        _boon("Conceal Arcana", "Dissimulation d'arcanes", N, 2, minutes=_HOUR, values=(-2, -4),
              mods={Mod.MEDIUM: 1, Mod.LARGE: 2} | _STRONG),
    ),
    _boon("Disguise", "Déguisement", S, 2, minutes=10, values=(-2, -4), mods={"Size": 1}),
    Power("Dispel", "Dissipation", N, 1, work=Work.DISPEL, opposed=ARCANE,
          mods={"Disenchant": 1, Mod.MULTIPLE: 3}),
    Power("Divination", "Divination", S, 5, Reach.SELF, minutes=5),
    _bane("Drain Power Points", "Drain de pouvoir", V, 2, work=Work.DRAIN, opposed=ARCANE),
    Power("Elemental Manipulation", "Manipulation élémentaire", N, 1, rounds=5, values=(6, 8)),
    _bane("Empathy", "Empathie", N, 1, rounds=5, state="empathy", values=(2, 2), opposed="spirit",
          recipients=1),
    _bane("Entangle", "Enchevêtrement", N, 2, work=Work.ENTANGLE, mods=_AREA | {"Tough": 1}),
    _boon("Environmental Protection", "Adaptation environnementale", N, 2, minutes=_HOUR,
          state="environmental-protection", values=(-4, -6), choice=Choice.HAZARD),
    _boon("Farsight", "Vue lointaine", S, 2, state="farsight", values=(0, 1)),
    _bane("Fear", "Terreur", N, 2, work=Work.FRIGHTEN, mods=_AREA | {Mod.SMALL: 2}),
    _boon("Fly", "Vol", V, 3, state="fly", values=(12, 24), recipients=2),
    *_halves(
        "Growth/Shrink", "Croissance/Rapetissement",
        _boon("Growth", "Croissance", S, 2, work=Work.RESIZE, state="growth", values=(1, 1),
              by_size=True, recipients=None),
        _boon("Shrink", "Rapetissement", S, 2, work=Work.RESIZE, state="shrink", values=(-1, -1),
              by_size=True, recipients=None),
    ),
    _bane("Havoc", "Ravage", N, 2, work=Work.HAVOC, saves="strength", area=Template.MEDIUM,
          mods={Mod.LARGE: 1, Mod.CONE: 0} | _STRONG),
    Power("Healing", "Guérison", N, 3, Reach.TOUCH, work=Work.HEAL, values=(1, 2),
          mods={Mod.GREATER: 10, Mod.NEUTRALIZE: 1, Mod.INJURIES: 20}),
    Power("Illusion", "Illusion", N, 3, rounds=5, values=(0, -2), mods={"Sound": 1, Mod.STRONG: 2}),
    _boon("Intangibility", "Intangibilité", V, 5, state="intangibility", values=(0, -4),
          recipients=None),
    _boon("Invisibility", "Invisibilité", S, 5, state="invisibility", values=(-4, -6),
          recipients=3),
    *_halves(
        "Light/Darkness", "Lumière/Ténèbres",
        Power("Light", "Lumière", N, 2, minutes=10, mods={"Mobile": 1}),
        Power("Darkness", "Ténèbres", N, 2, minutes=10, values=(-4, -6), mods={"Mobile": 1}),
    ),
    _boon("Mind Link", "Lien mental", N, 1, minutes=30, values=(1, 5)),
    _bane("Mind Reading", "Lecture des pensées", N, 2, opposed="smarts"),
    _bane("Mind Wipe", "Manipulation mémorielle", V, 3, opposed="smarts",
          mods={"Edit": 1, "Fast Cast": 2}),
    Power("Object Reading", "Lecture d'objet", S, 2, Reach.TOUCH, values=(5, 100)),
    _boon("Protection", "Protection", N, 1, work=Work.PROTECT),
    _bane("Puppet", "Marionnette", V, 3, rounds=5, opposed="spirit", recipients=2),
    *_halves(
        "Relief", "Soulagement",
        Power("Relief", "Soulagement", N, 1, work=Work.RELIEVE, values=(1, 2), recipients=1),
        _boon("Numb", "Insensibilité", N, 1, minutes=_HOUR, state="numb", values=(1, 2)),
    ),
    Power("Resurrection", "Résurrection", H, 30, Reach.TOUCH, values=(3, 0), penalty=-8,
          mods={"Power": 5}),
    Power("Shape Change", "Transformation", N, 3, Reach.SELF, rounds=5,
          mods={"Size 0": 2, "Size 1 or 2": 5, "Size 3 or 4": 8, "Size 5 to 10": 12}),
    *_halves(
        "Sloth/Speed", "Lenteur/Vitesse",
        _bane("Sloth", "Lenteur", S, 2, state="sloth", fades="spirit", mods=_AREA | _STRONG),
        _boon("Speed", "Vitesse", S, 2, state="speed", values=(0, 2), mods={Mod.QUICKNESS: 2}),
    ),
    _bane("Slumber", "Sommeil", S, 2, minutes=_HOUR, state="asleep", saves="spirit", mods=_AREA),
    _boon("Smite", "Frappe", N, 2, state="smite", values=(2, 4), choice=Choice.WEAPON),
    *_halves(
        "Sound/Silence", "Son/Silence",
        Power("Sound", "Son", N, 1, Reach.SMARTS_5),
        Power("Silence", "Silence", N, 1, rounds=5, recipients=1, mods={"Mobile": 1}),
    ),
    _boon("Speak Language", "Langues", N, 1, minutes=10),
    _bane("Stun", "Choc", N, 2, work=Work.STUN, saves="vigor", mods=_AREA),
    Power("Summon Ally", "Convocation d'allié", N, 1, rounds=5,
          mods={"Bodyguard": 2, Mod.MIRROR: 6, "Sentinel": 7, "Bite or Claw": 1, "Fly": 2,
                "Mind Rider": 1}),
    Power("Telekinesis", "Télékinésie", S, 5, Reach.SMARTS_2, rounds=5, values=(10, 12)),
    Power("Teleport", "Téléportation", S, 2, values=(12, 24), recipients=1,
          mods={"Teleport Foe": 2}),
    _boon("Wall Walker", "Marche sur les murs", N, 2, state="wall-walker"),
    _boon("Warrior's Gift", "Don du guerrier", S, 4, work=Work.GIFT, choice=Choice.EDGE),
    Power("Zombie", "Zombi", V, 3, minutes=_HOUR, recipients=1,
          mods={"Armed": 1, "Armor": 1, "Mind Rider": 1}),
)
# fmt: on
POWERS = {power.key: power for power in _POWERS}
# A foe opposes these with Spirit, where a friend does not.
UNWELCOME = frozenset({"growth", "shrink", "intangibility", "telekinesis", "teleport"})
# Names from the edition before.
FORMER = {
    "armor": "protection",
    "greater-healing": "healing",
    "light-obscure": "light",
    "obscure": "darkness",
    "pummel": "havoc",
    "quickness": "speed",
    "slow": "sloth",
    "succor": "relief",
}

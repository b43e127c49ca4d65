from rules.catalogue.effects import (
    Against,
    Bonus,
    FreeReroll,
    Hook,
    Ignores,
    Penalty,
    Raises,
    Stat,
    Steps,
    knack,
    maybe,
)
from rules.catalogue.entry import Kind, Maker

edge = Maker(Kind.EDGE)

PROFESSIONAL = (
    edge(
        "Ace",
        "As",
        Ignores(2, Penalty.ANY, on="boating|driving|piloting"),
        knack(Hook.SOAKS_FOR_VEHICLE),
        needs="agility d8",
    ),
    edge(
        "Acrobat",
        "Acrobate",
        FreeReroll(on="athletics !attack !climbing !swimming !interrupt|athletics grapple"),
        needs="agility d8, athletics d8",
    ),
    edge(
        "Combat Acrobat",
        "Acrobate de combat",
        Against(-1, on="attack !area !drop !inert"),
        needs="seasoned, acrobat",
    ),
    edge(
        "Assassin",
        "Assassin",
        Bonus(2, on="damage vulnerable|damage drop"),
        maybe(2, "damage plain"),
        needs="agility d8, fighting d6, stealth d8",
    ),
    edge(
        "Investigator",
        "Investigateur",
        Bonus(2, on="research"),
        maybe(2, "notice"),
        needs="smarts d8, research d8",
    ),
    edge("Jack-of-all-Trades", "Touche-à-tout", knack(Hook.STUDIES), needs="smarts d10"),
    edge("McGyver", "Débrouillard", needs="smarts d6, repair d6, notice d8", aka=("MacGyver",)),
    edge(
        "Mr. Fix It",
        "Bidouilleur",
        Bonus(2, on="repair"),
        knack(Hook.FIXES_FAST),
        needs="repair d8",
        aka=("Mister Fix It",),
    ),
    edge("Scholar", "Érudit", Bonus(2, on="trait $"), needs="research d8", repeatable=True),
    edge(
        "Soldier",
        "Soldat",
        Raises(1, Stat.LOAD),
        Raises(1, Stat.MIN_STRENGTH),
        FreeReroll(on="vigor hazard|vigor plain"),
        needs="strength d6, vigor d6",
    ),
    edge(
        "Thief",
        "Voleur",
        Bonus(1, on="thievery"),
        maybe(1, "stealth|athletics climbing|athletics plain"),
        needs="agility d8, stealth d6, thievery d6",
    ),
    edge(
        "Woodsman",
        "Forestier",
        Bonus(2, on="survival"),
        maybe(2, "stealth"),
        needs="spirit d6, survival d8",
    ),
)

SOCIAL = (
    edge("Bolster", "Pique revigorante", knack(Hook.BOLSTER), needs="spirit d8"),
    edge("Common Bond", "Lien mutuel", knack(Hook.SHARES_BENNIES), needs="wild card, spirit d8"),
    edge("Connections", "Contacts", repeatable=True),
    edge("Humiliate", "Humiliation", FreeReroll(on="taunt"), needs="taunt d8"),
    edge(
        "Menacing",
        "Menaçant",
        Bonus(2, on="intimidation"),
        needs="bloodthirsty|mean|ruthless-minor|ugly-minor",
    ),
    edge("Provoke", "Provocateur", knack(Hook.PROVOKE, on="taunt"), needs="taunt d6"),
    edge(
        "Rabble-Rouser",
        "Agitateur",
        knack(Hook.TESTS_A_CROWD, on="intimidation|taunt"),
        needs="seasoned, spirit d8",
    ),
    edge("Reliable", "Fiable", FreeReroll(on="support"), needs="spirit d8"),
    edge(
        "Retort", "Réplique acerbe", knack(Hook.RETORT, on="taunted|intimidated"), needs="taunt d6"
    ),
    edge(
        "Streetwise",
        "Réseau",
        maybe(2, "common-knowledge|intimidation|persuasion"),
        needs="smarts d6",
    ),
    edge(
        "Strong Willed",
        "Déterminé",
        Bonus(2, on="smarts resist !power !plain|spirit resist !power !plain"),
        maybe(2, "smarts plain|spirit plain"),
        needs="spirit d8",
    ),
    edge(
        "Iron Will",
        "Volonté de fer",
        Bonus(2, on="smarts resist !plain|spirit resist !plain"),
        maybe(2, "smarts plain|spirit plain"),
        needs="seasoned, brave",
        replaces="strong-willed",
    ),
    edge(
        "Work the Room",
        "Chauffeur de salle",
        knack(Hook.EXTRA_DICE, on="support persuasion|support performance"),
        needs="spirit d8",
    ),
    edge(
        "Work the Crowd",
        "Chauffeur de foule",
        knack(Hook.EXTRA_DICE, 2, on="support persuasion|support performance"),
        needs="seasoned",
        replaces="work-the-room",
    ),
)

WEIRD = (
    edge("Beast Bond", "Lien animal", knack(Hook.SHARES_WITH_BEASTS)),
    edge("Beast Master", "Maître des bêtes", needs="spirit d8", repeatable=True),
    edge("Champion", "Champion", maybe(2, "damage"), needs="spirit d8, fighting d6"),
    edge("Chi", "Chi", knack(Hook.CHI), needs="veteran, martial-warrior"),
    edge(
        "Danger Sense", "Sixième sens", Bonus(2, on="notice surprise"), maybe(2, "notice !surprise")
    ),
    edge("Healer", "Guérisseur", Bonus(2, on="healing"), needs="spirit d8", aka=("Guérrisseur",)),
    edge(
        "Liquid Courage",
        "Courage liquide",
        Steps(1, on="vigor is-drunk"),
        Ignores(1, Penalty.WOUNDS, on="is-drunk"),
        Bonus(-1, on="agile is-drunk|clever is-drunk"),
        knack(Hook.HANGOVER, 4),
        needs="vigor d8",
    ),
    edge("Scavenger", "Recycleur", needs="luck"),
)

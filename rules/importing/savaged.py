"""The generic JSON export of savaged.us, for a hero or for an entry of its bestiary."""

from rules.catalogue.effects import Stat
from rules.catalogue.entry import Kind
from rules.characters.sheet import Gain, Rank
from rules.gear.model import Item, Location, Quality
from rules.importing import advances, filling, trademarks
from rules.importing.draft import Draft
from rules.importing.features import read_feature
from rules.importing.filling import MAX_AMOUNT, MAX_COUNT, MAX_MODIFIER, MAX_STAT, MAX_TEXT
from rules.importing.loose import Loose, tidy
from rules.importing.skills import add_skill
from rules.names import MAX_NAME, fold
from rules.traits import ATTRIBUTES, SPELLINGS, TraitDie

_TOTALS = {
    Stat.PACE: ("paceTotal", 0),
    # It stays 0 in a setting that has no skill called Fighting.
    Stat.PARRY: ("parryTotal", 1),
    Stat.TOUGHNESS: ("toughnessTotal", 1),
    Stat.ARMOR: ("armorValue", 0),
    Stat.SIZE: ("size", -MAX_MODIFIER),
}
# The bestiary fills these in with no regard for Edges or abilities.
_HERO_TOTALS = {Stat.WOUNDS: ("woundsMax", 0), Stat.BENNIES: ("benniesMax", 0)}
_GAINS = {"edge:": Gain.EDGE, "raise attribute": Gain.ATTRIBUTE, "raise skill": Gain.SKILLS}
_PLACEHOLDERS = ("(Unskilled)", "(Unarmored)")


def recognises(document: dict[str, object]) -> bool:
    marks = ("toughnessTotal", "paceTotal", "parryTotal", "savagedUsShareURL")
    return isinstance(document.get("attributes"), list) and any(m in document for m in marks)


def read(document: dict[str, object]) -> Draft:
    draft = Draft()
    source, sheet = Loose(document, draft.unread), draft.sheet
    # The bestiary's Traits are a stat block's, which leave Edges out.
    hero = draft.traits_are_totals = source["playerCharacter"].flag() is not False
    draft.name, draft.wild_card = source["name"].text(), source["wildcard"].flag()
    _read_advances(draft, source)
    sheet.ancestry = source["race"].text()
    sheet.portrait = source["image"].link() or source["imageToken"].link()
    sheet.money = round(source["wealth"].number(-MAX_AMOUNT, MAX_AMOUNT) or 0, 2)
    sheet.notes = source["description"].prose(filling.MAX_NOTES)
    _read_attributes(draft, source)
    _read_skills(draft, source, hero)
    _read_totals(draft, source, hero)
    _read_features(draft, source, hero)
    _read_powers(draft, source)
    _read_belongings(draft, source, hero)
    trademarks.count_once(sheet)
    filling.list_harm(source["wounds"], source["fatigue"])
    for key in ("vehicles", "alliedExtras"):
        draft.unread += filter(None, (entry.name() for entry in source[key].each()))
    return filling.finish(draft)


def _read_advances(draft: Draft, source: Loose) -> None:
    rank = Rank(min(source["rank"].whole(0, MAX_MODIFIER) or 0, Rank.LEGENDARY))
    taken = source["advancesCount"].whole(0, MAX_STAT) or 0
    history = [
        advances.record(next((g for w, g in _GAINS.items() if w in fold(note)), Gain.UNKNOWN), note)
        for note in (entry.name() for entry in source["advances"].each())
    ]
    # The list goes on to those that are only planned.
    advances.count(draft.sheet, taken, rank, history[:taken])


def _read_die(trait: Loose, value_is_total: bool) -> TraitDie | None:
    written = trait["value"].text().partition("(")[0]
    die = TraitDie.read(written)
    if die and value_is_total:
        return die
    die = die or TraitDie.read(f"d{trait['dieValue'].text()}")
    if die is None:
        (trait["value"] or trait).skip()
        return None
    return TraitDie(die.sides, trait["mod"].whole(-MAX_MODIFIER, MAX_MODIFIER) or die.plus)


def _read_attributes(draft: Draft, source: Loose) -> None:
    for attribute in source["attributes"].each():
        key = SPELLINGS.get(fold(attribute["name"].text() or attribute["label"].text()))
        if key not in ATTRIBUTES:
            attribute.skip()
        elif die := _read_die(attribute, value_is_total=False):
            draft.sheet.traits[key] = die
            draft.sheet.animal |= "(a)" in fold(attribute["value"].text())


def _read_skills(draft: Draft, source: Loose, hero: bool) -> None:
    for skill in source["skills"].each():
        name = skill.name()
        # A speciality, such as Language (Elvish), has a bare die as an attribute does.
        total = hero and "(" not in name
        if name and name not in _PLACEHOLDERS and (die := _read_die(skill, total)):
            add_skill(draft, name, die, skill["attribute"].text())


def _read_totals(draft: Draft, source: Loose, hero: bool) -> None:
    for stat, (key, least) in (_TOTALS | _HERO_TOTALS if hero else _TOTALS).items():
        total = source[key].whole(min(least, 0), MAX_STAT)
        if total is not None and total >= least:
            draft.printed[stat] = total
    if hero and (running := source["runningDie"]):
        if die := TraitDie.read(running.text()):
            draft.printed[Stat.RUNNING_DIE] = die.sides
        else:
            running.skip()


def _read_features(draft: Draft, source: Loose, hero: bool) -> None:
    # Each Arcane Background is summed up again among the abilities.
    summaries = {background["name"].text() for background in source["abs"].each()}
    lists = {Kind.EDGE: "edges", Kind.HINDRANCE: "hindrances", Kind.ABILITY: "abilities"}
    for kind, key in lists.items():
        for entry in source[key].each():
            name = entry.name()
            if not name or (kind is Kind.ABILITY and name in summaries):
                continue
            if kind is Kind.HINDRANCE:
                feature = filling.read_hindrance(name, entry["major"].flag() if hero else None)
            else:
                feature = read_feature(name, kind)
            filling.add_feature(draft, feature, entry["customDescription"] or entry["description"])
    _read_natural_armor(draft, source)


def _read_natural_armor(draft: Draft, source: Loose) -> None:
    total, heavy = 0, source["heavyArmor"].flag()
    for hide in source["naturalArmor"].each():
        listed = len(draft.unread)
        value = hide["armor"].whole(0, MAX_STAT)
        if value is not None:
            total, heavy = total + value, heavy or hide["heavy"].flag()
        elif hide and len(draft.unread) == listed:
            hide.skip()
    if total:
        filling.grant(draft, "armor", min(total, MAX_STAT))
    if heavy:
        filling.grant(draft, "heavy-armor")


def _read_powers(draft: Draft, source: Loose) -> None:
    pools = []
    for background in source["abs"].each():
        pools.append(background["powerPointsMax"].whole(0, MAX_STAT) or 0)
        filling.add_arcane_skill(draft, background["arcaneSkill"].text())
        for power in background["powers"].each():
            if name := power.name():
                known_as = power["originalName"].text() or name
                trapping = power["customName"].text() or power["trappings"].text()
                filling.add_power(draft, known_as, trapping)
    if any(pools):
        # Several Arcane Backgrounds share the largest pool.
        draft.printed[Stat.POWER_POINTS] = max(pools)


def _read_belongings(draft: Draft, holder: Loose, hero: bool) -> None:
    """What a character carries, or what one of their containers holds."""
    gear = draft.sheet.gear
    for key in ("weapons", "armor", "shields", "gear", "cyberware"):
        for entry in holder[key].each():
            name, notes = entry.name(), entry["notes"].prose(MAX_TEXT)
            # A power that does damage is listed among the weapons too.
            if not name or name in _PLACEHOLDERS or notes.startswith("Power, Power Points"):
                continue
            item = _read_item(entry, name, hero)
            gear.append(item)
            if key in ("weapons", "gear"):
                # The export divides the price of one by the quantity.
                item.cost = round(min(item.cost * item.count, MAX_AMOUNT), 2)
            if key == "weapons":
                _read_weapon(draft, item, entry, hero)
            elif key == "armor":
                covers = [place for place in Location if entry[f"covers{place.title()}"].flag()]
                filling.make_armor(item, entry["armor"], covers, "" if notes == name else notes)
            elif key == "shields":
                filling.make_shield(item, entry["parry"], entry["cover"], notes)
            else:
                item.notes = notes
                _unpack(draft, item, entry["contains"], hero)


def _read_item(entry: Loose, name: str, hero: bool) -> Item:
    return Item(
        tidy(name, MAX_NAME),
        count=entry["quantity"].whole(0, MAX_COUNT) or 1,
        weight=entry["weight"].number(0, MAX_AMOUNT) or 0,
        cost=entry["cost"].number(0, MAX_AMOUNT) or 0,
        # The bestiary writes an armor's name here.
        min_strength=filling.read_min_strength(entry["minStr"]) if hero else 0,
        ready=entry["equipped"].flag() is not False,
    )


def _unpack(draft: Draft, item: Item, contents: Loose, hero: bool) -> None:
    """The weight given for gear is that of the whole stack, with all that it holds."""
    first = len(draft.sheet.gear)
    _read_belongings(draft, contents, hero)
    held = sum(inside.weight * inside.count for inside in draft.sheet.gear[first:])
    item.weight = round(max(item.weight - held, 0) / item.count, 4)


def _read_weapon(draft: Draft, item: Item, entry: Loose, hero: bool) -> None:
    main, *others = [*entry["profiles"].each()] or [entry]
    _read_profile(draft, item, main, entry, hero)
    for profile in others:
        name = f"{item.name} ({profile['name'].text() or profile['range'].text()})"
        mode = Item(tidy(name, MAX_NAME), min_strength=item.min_strength, ready=False)
        _read_profile(draft, mode, profile, profile, hero)
        if not _is_thrown(item, mode):
            draft.sheet.gear.append(mode)


def _is_thrown(item: Item, mode: Item) -> bool:
    """Makes one weapon of a knife in the hand and the same knife in the air."""
    held, thrown = item.weapon, mode.weapon
    if not (held and thrown and held.damage == thrown.damage and held.damage.startswith("Str")):
        return False
    if bool(held.ranges) == bool(thrown.ranges):
        return False
    held.ranges = held.ranges or thrown.ranges
    held.reach, held.parry = held.reach or thrown.reach, held.parry or thrown.parry
    return True


def _read_profile(draft: Draft, item: Item, profile: Loose, entry: Loose, hero: bool) -> None:
    """`entry` has what the profile leaves out."""

    def field(key: str) -> Loose:
        return profile[key] or entry[key]

    # A lariat's dash has Strength added to it like any other melee damage.
    harmless = profile["damage_original"].text() == "-"
    weapon = filling.make_weapon(
        item,
        field("damage_original" if harmless else "damage"),
        field("range"),
        field("notes").prose(MAX_TEXT),
        parry=profile["parry_modifier"],
        to_hit=profile["toHitMod"],
        **{key: field(key) for key in ("ap", "rof", "shots", "reach")},
    )
    qualities = {
        Quality.NATURAL: entry["innate"].flag() or profile["counts_as_innate"].flag(),
        # The bestiary says so of every weapon.
        Quality.TWO_HANDS: hero and profile["requires_2_hands"].flag(),
        Quality.HEAVY_WEAPON: profile["heavy_weapon"].flag(),
    }
    filling.add_qualities(weapon, qualities)
    filling.set_skill(draft, weapon, profile["skillName"].text())

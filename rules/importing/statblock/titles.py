"""A block's name, and the marks of a Wild Card."""

import re
from enum import IntEnum, auto

from rules.catalogue import FEATURES
from rules.importing.lists import word_set
from rules.importing.statblock.labels import Label, label_of
from rules.importing.statblock.lines import STARS, Line
from rules.importing.statblock.pictures import PICTURE
from rules.importing.statblock.sections import is_sentence, is_unfinished
from rules.importing.statblock.stories import has_statistics
from rules.importing.statblock.traits import DIE
from rules.memo import splitting
from rules.names import MAX_NAME

_WILD = r"(?:wild ?card|wc|w\.c\.|joker)"
_MARK = re.compile(
    rf"^(?-i:W|WC) (?=[\w\"“])|^{_WILD} ?[:–—-] |^wild ?card\b"
    rf"|[(\[{{](?:[^()\[\]]{{0,30}}[ ,])?(?:{_WILD}|(?<=[(\[])w)(?:[ ,;][^()\[\]]{{0,30}})?[)\]}}]"
    rf"|[,:–—-] ?{_WILD}(?:(?<=card) \w+)?$| (?:wild ?card|(?-i:WC|W\.C\.))$|[{STARS}]\ufe0f?"
    # A symbol font's mark pastes as a snowflake, where the emoji is only an ornament.
    r"|❄(?!\ufe0f)",
    re.IGNORECASE,
)
_EXTRA = re.compile(
    r"[(\[]extras?[)\]]|[,:–—-] extras?(?:$|;.*)|^extra$"
    r"|(?<=\w)(?<!film)(?<!movie)(?<!\bthe)(?<!\ban) (?-i:Extra)$",
    re.IGNORECASE,
)
_EMOJI = re.compile("[\U0001f000-\U0001faff\u2600-\u27bf\u2b00-\u2bff][\ufe0f\u200d]*")
# A glyph of a symbol font, or a picture. Either may be some book's mark of a Wild Card.
_SIGN = re.compile(rf"[\u2600-\u27bf†‡](?!\ufe0f)|{re.escape(PICTURE)}")
_DENIAL = re.compile(r"\b(?:not|non|no|false|if|pas|si|or|ou)\b", re.IGNORECASE)
_SUBTITLE = re.compile(
    rf"(?:{_WILD}|w|extra)$|(?:wild ?card|novice|seasoned|veteran|heroic|legendary)\b"
    r".*\b(?:male|female|human|novice|seasoned|veteran|heroic|legendary)\b",
    re.IGNORECASE,
)
_STATED = re.compile(
    rf"(?:\w+ ?: )?(?:(?-i:[A-Z])\w+,? ){{0,2}}{_WILD}(?:\.?$|,? (?-i:[A-Z(–—-]))|wc?$",
    re.IGNORECASE,
)
_NUMBERING = re.compile(r"\d+(?:\.\d+)*\. ")
_INTRODUCED = re.compile(r"(?:ex[ae]mple|npc|pnj|monster|cr[ée]ature|character)(?: \d+)? ?: ", re.I)
_NEVER_A_NAME = re.compile(
    rf"{_WILD} ?: (?:yes|no|true|false|oui|non)$|\w+day, .*\d{{4}}$"
    rf"|(?:type|status|statut) ?: (?:{_WILD}|extra)$",
    re.IGNORECASE,
)
# The heading of one part of a creature's page.
_PART = re.compile(
    r"(?:.* )?(?:stats|statistics|statistiques|stat ?(?:block|line|sheet)|profile?|form"
    r"|overview|summary)(?: \(.*\))?:?|bio(?:graphy|graphie)?|lore|loot|combat"
    r"|mechanics|motivations?|secrets?",
    re.IGNORECASE,
)
_FORM = re.compile(r"(?:[\w-]+ ){1,2}form:?|forme(?: [\w'’-]+){1,2}(?: ?:)?", re.IGNORECASE)
_CHAPTER = re.compile(
    r"[^\W\d]|(?:chapter|appendix|part|chapitre|annexe|partie) (?:\d+|[IVX]+|[A-Z])\b.*"
    r"|(?:(?:(?!of )[\w'’&]+ ){0,2}(?:adversaries|allies|animals|beasts|bestiary|characters"
    r"|creatures|encounters|enemies|extras|foes|monsters|npcs|people|villains|wildlife)"
    r"|(?:les |le )?(?:adversaires|alliés|animaux|bestiaire|bêtes|créatures|ennemis|monstres"
    r"|personnages|pnjs?)(?: \w+)?)",
    re.IGNORECASE,
)
# Where a description starts, in a line that has run on from the name.
_STORY = re.compile(
    r" (?=(?:Its?|He|She|They|Their|Th[ei]se?|The|An?|No|Most|Many|Some|Few|Each|Every|Although"
    r"|Despite|Unlike|When|While|Ils?|Elles?|Ces?|Cette|Une?|Les?|La) [a-zà-ÿ])"
    r"| (?<=\) )(?=The \w)"
)
# A character builder's two lines under the name.
_RUN_ON_STANDING = re.compile(
    r"(?<=\w) (Wild Card|Extra) (?=(?:Novice|Seasoned|Veteran|Heroic|Legendary) \w)"
)
_SIZE_TAG = re.compile(r"(?<=[(, ])(?:Size|Taille) ?[-+−–]?\d\d?(?=[,;)])")
_RUN_IN = re.compile(r"([^:]{2,40}): \S")
_WORD = re.compile(r"[^\W\d_]+")
_LONG_WORD = re.compile(r"[^\W\d_]{3,}")
_LISTED = re.compile("[,:] ")
_SMALL_WORDS = word_set("a an and at de des du d en et for in l la le les of on or the to von")
_NEVER_LAST = word_set("a an and for from of or the to with avec de des du et les une")
_STOPS = (".", "!", "?", '."', ".”", ".)")
_ABBREVIATIONS = (" W.C.", " Jr.", " Sr.")
_MAX_WORDS = 9
_MAX_PHRASE = 4
# How far above its attributes a name can be, in lines.
_MAX_DESCRIPTION = 120


class _Likeness(IntEnum):
    NONE = 0
    RUN_IN = auto()
    # It could as well be the end of the line above.
    DOUBTFUL = auto()
    PHRASE = auto()
    TITLE = auto()
    BOLD = auto()
    HEADING = auto()
    LABELLED = auto()


def find_title(lines: list[Line], floor: int, end: int, following: Line | None) -> int | None:
    """The index of the line in this span that is most like a name: the last, of equals.

    `following` is the name of the next block, which is likely to be set the same way.
    """
    best, likeness = None, _Likeness.NONE
    first, next_is_bold = floor == 0, bool(following and following.bold)
    for index in reversed(range(max(floor, end - _MAX_DESCRIPTION), end)):
        if (found := _likeness(lines, index, first, to_beat=likeness)) > likeness:
            under = best if found is _Likeness.HEADING and likeness >= _Likeness.PHRASE else None
            if under and _heads_chapter(lines[index], lines[under], following):
                return under
            best, likeness = index, found
            # Among names in bold, a heading is that of their chapter.
            if found is _Likeness.BOLD and (next_is_bold or _has_standing(lines[index])):
                break
    if first and best and is_form(lines[best].text) and (not following or is_form(following.text)):
        # The creature that takes these forms is named above them.
        above = find_title(lines, floor, best, None)
        return best if above is None else above
    if best is not None and likeness is _Likeness.HEADING:
        return _page_heading(lines, floor, best, end)
    while first and best and _is_subtitle(lines[best], lines[best - 1]):
        if not _likeness(lines, best - 1, first):
            break
        best -= 1
    return best


def is_part(line: Line) -> bool:
    """Whether it heads a part of a page, as `Gear` and `Combat Stats` do."""
    return bool(label_of(line.text) or _PART.fullmatch(line.text))


def is_form(text: str) -> bool:
    return _FORM.fullmatch(text) is not None


def split_title(line: Line) -> tuple[str, str]:
    """The name, and any description that runs on from it."""
    if "; " in line.text and label_of(line.text.partition(":")[0]) is Label.NAME:
        name, _, rest = line.text.partition("; ")
        return name, rest
    if line.heading or line.bold:
        return line.text, ""
    if run_on := split_run_on(line.text):
        return run_on
    if (found := _RUN_ON_STANDING.search(line.text)) and "(" not in line.text[: found.start()]:
        return f"{line.text[: found.start()]} ({found[1]})", line.text[found.end() :]
    name, _, story = line.text.partition(": ")
    _kind, colon, rest = read_title(line.text)[0].partition(":")
    return (name, story) if colon and not _is_name(rest) else (line.text, "")


def _is_name(text: str) -> bool:
    """Whether the words after a colon are more of the title, as in `Dragon: Young Red`."""
    words = _WORD.findall(text.partition("(")[0])
    short = 0 < len(words) <= _MAX_PHRASE and words[0][0].isupper()
    return short and _in_capitals(words) and not (text.endswith(_STOPS) or has_statistics(text))


def _in_capitals(words: list[str]) -> bool:
    return all(not word[0].islower() or word in _SMALL_WORDS for word in words)


@splitting(kib=64)
def read_title(text: str) -> tuple[str, bool | None]:
    """The name, and whether it is marked as a Wild Card's or as an Extra's."""
    label, colon, rest = text.partition(":")
    if colon and label_of(label) is Label.NAME:
        text = rest.strip()
    if lead := _NUMBERING.match(text) or _INTRODUCED.match(text):
        text = text[lead.end() :]
    text, wild_card = text.replace(PICTURE, " "), None
    if any(not _DENIAL.search(mark[0]) for mark in _MARK.finditer(text)):
        text, wild_card = _MARK.sub(" ", text), True
    elif _EXTRA.search(text):
        text, wild_card = _EXTRA.sub(" ", text), False
    return " ".join(_EMOJI.sub(" ", text).split()).strip(" :,-–—"), wild_card


def stated_standing(text: str) -> bool | None:
    """What a short line under the name says, such as `Wild Card` or `Type: Extra`."""
    text = text.strip("()[] ")
    if len(text) > MAX_NAME // 2 or _DENIAL.search(text):
        return None
    if _STATED.match(text):
        return True
    return False if _EXTRA.search(text) else None


def has_unknown_sign(title: str) -> bool:
    return not title.isascii() and _SIGN.search(title) is not None


def is_symbol(bullet: str) -> bool:
    return bool(bullet) and (bullet in STARS or "\ue000" <= bullet <= "\uf8ff")


def is_chapter(line: Line) -> bool:
    """Whether its words alone say that it heads several creatures, as `Wild Animals` does."""
    return bool(line.heading and _CHAPTER.fullmatch(line.text)) and not _is_marked(line)


def _heads_chapter(heading: Line, name: Line, following: Line | None) -> bool:
    """Otherwise the heading is the name, and the line under it a calling."""
    if name.bullet or _is_marked(heading) or is_part(name):
        return False
    among_plain = following and not (following.heading or following.bold or name.bold)
    # `Bats`, over `Giant Bat`.
    kind = heading.text.lower()
    is_plural = kind.endswith("s") and kind[:-1] in _WORD.findall(name.text.lower())
    return bool(among_plain) or is_plural or is_chapter(heading)


def _page_heading(lines: list[Line], floor: int, nearest: int, end: int) -> int:
    """A heading on a level with `Stats` is another part of the page, whose name is higher up."""
    below = [line for line in lines[nearest + 1 : end + 1] if line.heading and is_part(line)]
    level = min((line.heading for line in below), default=None)
    # One with no text of its own cannot be a part.
    if level is None or lines[nearest].heading < level or lines[nearest + 1].heading:
        return nearest
    above = reversed(range(max(floor, end - _MAX_DESCRIPTION), nearest))
    return next((at for at in above if 0 < lines[at].heading < level), nearest)


def split_run_on(text: str) -> tuple[str, str] | None:
    """Parts `Bog Rat It bites.` and `Bog Rat Bog rats bite.`, which lost their line break."""
    if not text.endswith((".", "!")):
        return None
    opening = text[:MAX_NAME]
    ends = [found.start() for found in _STORY.finditer(opening)][:1]
    ends += [found.end() for found in _MARK.finditer(opening) if found[0][0] in "(["][:1]
    words = list(_LONG_WORD.finditer(opening))[:_MAX_PHRASE]
    for index, word in enumerate(words):
        stems = (earlier[0].lower().removesuffix("y") for earlier in words[:index])
        if any(len(stem) > 2 and word[0].lower().startswith(stem) for stem in stems):
            ends += [word.start()] if word[0][0].isupper() else []
    if not ends:
        return None
    title = text[: min(ends)].removesuffix(" The ").strip()
    name = read_title(title)[0].split()
    named = name and name[-1].lower() not in _SMALL_WORDS and not set(title) & set(".:")
    # In `Bog rat It bites.`, the capital of `It` is proof enough.
    story = text[len(title) :].strip()
    words_before = len(title.partition("(")[0].split())
    short = words_before <= _MAX_PHRASE and " " in story and not _STORY.match(f" {title}")
    if named and (_in_capitals(name) or (short and not name[0][0].islower())):
        return title, story
    return None


def _is_subtitle(line: Line, above: Line) -> bool:
    """At the very top, a second line is more often a calling than the first is a chapter."""
    chapter = above.text.isupper() and not line.text.isupper()
    return not (line.apart or line.bold or chapter or ":" in above.text or read_title(line.text)[1])


def _likeness(
    lines: list[Line], index: int, first: bool, to_beat: _Likeness = _Likeness.NONE
) -> _Likeness:
    line = lines[index]
    text = line.text
    if label_of(text.partition(":")[0]) is Label.NAME and text.partition(":")[2]:
        return _Likeness.LABELLED
    set_off = line.heading or line.bold
    if to_beat >= _Likeness.TITLE and not set_off:
        return _Likeness.NONE
    if index == 0 and not set_off and split_run_on(text):
        return _Likeness.RUN_IN
    ends_sentence = text[-1] == "." and not text.endswith(_ABBREVIATIONS)
    if len(text) > MAX_NAME + 20 or (ends_sentence and index):
        return _run_in(line, first)
    # Most lines of a story end here, before the slower tests.
    if not set_off and len(text.partition("(")[0].split()) > _MAX_WORDS + 3 and ":" not in text:
        return _Likeness.NONE
    if label_of(text) or _SUBTITLE.match(text.strip("()[]")) or _NEVER_A_NAME.match(text):
        return _Likeness.NONE
    if set_off and is_part(line):
        return _Likeness.DOUBTFUL
    if line.heading:
        return _Likeness.HEADING
    name, wild_card = read_title(text)
    if line.bold and name and not (FEATURES.find(name) or DIE.search(name) or name[0] in '"“«'):
        # Straight under a name, it is a calling or a motto.
        under_name = index and lines[index - 1].apart and _is_plain_title(lines[index - 1])
        return _Likeness.PHRASE if under_name else _Likeness.BOLD
    if _INTRODUCED.match(text):
        return _Likeness.RUN_IN if name[:1].isupper() else _Likeness.NONE
    words = _WORD.findall(name.partition("(")[0].replace("’s", "").replace("'s", ""))
    if ":" in name:
        return _run_in(line, first)
    if not words or len(words) > _MAX_WORDS or text[-1] in ",;" or words[-1] in _NEVER_LAST:
        return _Likeness.NONE
    if has_statistics(_SIZE_TAG.sub("", name) if index == 0 or line.apart else name):
        return _Likeness.NONE
    if line.bullet and not (is_symbol(line.bullet) or first):
        return _Likeness.NONE
    capitals = all(word[0].isupper() or word in _SMALL_WORDS for word in words)
    opens = words[0][0].isupper()
    if text.endswith(_STOPS) and not text.endswith(_ABBREVIATIONS):
        return _Likeness.DOUBTFUL if capitals and opens and index == 0 else _Likeness.NONE
    if wild_card is not None:
        return _Likeness.TITLE
    if not (opens and _stands_clear(lines, index)):
        if is_sentence(text) and lines[index + 1].text[0].islower():
            return _Likeness.NONE
        return _Likeness.DOUBTFUL if index == 0 or (capitals and opens) else _Likeness.NONE
    if capitals:
        return _Likeness.TITLE
    return _Likeness.PHRASE if len(words) <= _MAX_PHRASE or index == 0 else _Likeness.DOUBTFUL


def _is_marked(line: Line) -> bool:
    return read_title(line.text)[1] is not None


def _has_standing(line: Line) -> bool:
    """Also `Bog Rat (Extra, Size −2)` and `Ferry guard Extra`."""
    return _is_marked(line) or "Extra" in _WORD.findall(line.text)


def _is_plain_title(line: Line) -> bool:
    unmarked = not (line.heading or line.bullet or label_of(line.text))
    return unmarked and line.text.istitle() and line.text.replace(" ", "").isalpha()


def _run_in(line: Line, first: bool) -> _Likeness:
    """`Bandit: A robber of the high road.`"""
    found = None if _INTRODUCED.match(line.text) else _RUN_IN.match(line.text)
    named = found and not label_of(found[1]) and not line.bullet and (first or line.apart)
    return _Likeness.RUN_IN if named else _Likeness.NONE


def _stands_clear(lines: list[Line], index: int) -> bool:
    """Neither the end of the line above, nor the start of a sentence."""
    line, below = lines[index], lines[index + 1]
    if below.text[0].islower() and not line.text.istitle() and not DIE.search(below.text):
        return False
    if index == 0 or line.apart:
        return True
    above = lines[index - 1].text
    last = above.rpartition(" ")[2]
    # The `Headed` of a wrapped `Level Headed`.
    if FEATURES.find(f"{_LISTED.split(above)[-1]} {line.text.partition(',')[0]}"):
        return False
    return not is_unfinished(above) and not (last.isalpha() and last.islower() and ":" not in above)

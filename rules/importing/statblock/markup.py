"""Undoing what PDFs, web pages, wikis and Markdown do to text."""

import html
import re
import unicodedata

from rules.importing.lists import without_colours
from rules.importing.statblock.bare_dice import with_dice
from rules.importing.statblock.builders import without_builder_layout
from rules.importing.statblock.pictures import without_pictures
from rules.importing.statblock.records import with_records_ended, without_records

_CHARACTERS = {
    **dict(zip("ﬀﬁﬂﬃﬄﬅﬆ", ("ff", "fi", "fl", "ffi", "ffl", "st", "st"), strict=True)),
    **dict.fromkeys("\t\u00a0\u202f\u205f\u3000" + "".join(map(chr, range(0x2000, 0x200B))), " "),
    **dict.fromkeys("\r\v\f\x85\u2028\u2029", "\n"),
    **dict.fromkeys("‐‑", "-"),
    **{chr(wide): chr(wide - 0xFEE0) for wide in range(0xFF01, 0xFF5F)},
    "‒": "–",
    "―": "—",
    "⁄": "/",
    # Word's bullet, read as Latin-1.
    "\x95": "•",
}
_INVISIBLE = (
    "\x00-\x08\x0e-\x1f\x7f-\x9f\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff\ud800-\udfff"
)
_ODD = re.compile(f"[{''.join(_CHARACTERS)}{_INVISIBLE}]")
# Normalising sorts each run of accents, which is slow for a very long one.
_PILED = re.compile("[\u0300-\u036f][\u0300-\u036f]{3,}")
_SOFT_HYPHEN = re.compile("\u00ad ?\n?")
_BREAKS = "br|p|div|tr|ul|ol|table|blockquote|hr|dl|dt"
_STYLES = "b|i|u|em|strong|span|font|a|td|th|dd|tbody|thead|img|small|big|sup|size|color|url|list"
_BOLD = r"(?:\*\*|__|''')"
_ADDRESS = r"(?:https?:|[#/.]|[^()\s]{1,200}\.(?:md|html?)\b)"
# Opens a line that was all in bold. No text holds it, since control characters are removed.
BOLD_LINE = "\x02"
_STANDING = r"(?:(?:Wild Card|Extra)$|(?:Novice|Seasoned|Veteran|Heroic|Legendary) )"
# `**Ida Marsh** — Wild Card. She runs the ferry.`
_MARKED_LEAD = r"^(\*\*[^*:\n]{1,60}\*\*) [—–] (Extra|Wild Card)[.,] (?=\w)"
# `**Ferry guard Extra** (×2). They are bored.`
_COUNTED_LEAD = r"^(\*\*[^*:\n]{1,60} (?:Extra|Wild Card)\*\*) (?=\([^()\n]{1,40}\)\. )"
# Over a list of entries, and not over a story.
_ACTIONS = r"^(#{1,6} )(?:r[ée])?actions ?:?(?=\n{1,2}[-*•] [^:\n]{1,60}:)"
_TOTALS = r"Allure\1Parade\2Résistance"

_CALLOUT = r"^[> ]{1,8}\[![\w|-]{1,40}\][-+]?"
# Any other title of a callout could be taken for a name, as a heading.
_PARTS = "edges|hindrances|powers|gear|weapons|advances|special abilities"

# Each runs only if the text holds its first string, since most text has no markup at all.
_REWRITES = [
    (sign, re.compile(pattern, re.IGNORECASE | re.MULTILINE), replacement)
    for sign, pattern, replacement in (
        ("<", r"<li\b[^<>]{0,200}>", "\n• "),
        *((f"<h{n}", rf"<h{n}\b[^<>]{{0,200}}>", f"\n{'#' * n} ") for n in range(1, 7)),
        ("<H", r"<h[1-6]\b[^<>]{0,200}>", "\n# "),
        ("<", rf"<(?:/?(?:{_BREAKS})|/li|/h[1-6])\b[^<>]{{0,200}}>", "\n"),
        ("<", r"</t[dh]>", " | "),
        ("<", rf"</?(?:{_STYLES})\b[^<>]{{0,400}}>", ""),
        ("[/", rf"\[/?(?:{_STYLES}|quote|spoiler)(?:=[^\[\]]{{0,200}})?\]", ""),
        # AsciiDoc, which is known by its tables.
        ("|===", r"^(?://.*|\[\w{1,20}=.*\])\n", ""),
        ("|===", r"^(?:={1,6} |\.(?=\w))", "## "),
        ("|===", r"::(?= |$)", ":"),
        ("|===", r"^\|===\n(\|[^=\n].*\n)", r"\1|---\n"),
        ("[*]", r"\[\*\]", "\n• "),
        ("[!", r"^[> ]{1,8}\[!(?:stat-?block|npc|monster|creature)\][-+]?(?= \w)", "#"),
        ("[!", rf"{_CALLOUT}(?= (?:{_PARTS})$)", "##"),
        ("[!", _CALLOUT, ""),
        ("[[", r"\[\[(?:[^\[\]|\n]{0,200}\|)?([^\[\]|\n]{0,200})\]\]", r"\1"),
        ("](", rf"\[([^\[\]\n]{{0,200}})\]\({_ADDRESS}[^()\n]{{0,400}}\)", r"\1"),
        ("]{", r"@\w{1,20}\[[^\[\]\n]{0,200}\]\{([^{}\n]{0,200})\}", r"\1"),
        ("\\", r"\\+(?=[-+*_.#()\[\]]|$)", ""),
        ("=", r"^={1,6} ?([^=\n]{1,200})=+ *$", r"# \1"),
        ("h", r"(?-i:h)(?<=^h)[1-6]\. ", "# "),
        # The heading over a quoted sheet is only its caption.
        ("```", rf"^```\w*\n(?=[^\W\d][^:\n]{{1,60}}\n{_STANDING})", "Name: "),
        ("```", r"^```[\w-]*|```", ""),
        *((f"# {word}", _ACTIONS, r"\1Special Abilities") for word in ("Act", "Réa", "Rea")),
        ("** ", _MARKED_LEAD, r"\1 (\2)\n"),
        ("** (", _COUNTED_LEAD, r"\1\n"),
        (". Pace ", r"^((?:- )?)(Extra|Wild Card)\. (?=Pace\b)", r"\1Type: \2\n\1"),
        ("Par.", r"\ball\.([ :]{1,3}\d\d?\W{1,3})par\.([ :]{1,3}\d\d?\W{1,3})r[ée]s\.", _TOTALS),
    )
]
# Bold type stands in for the colon in `**Hardy** It takes more than a fright`.
_BOLD_LEAD = re.compile(rf"^((?:[^\w\s] )?){_BOLD}([^*_:\n]{{1,40}}?)\.?{_BOLD} (?=[A-ZÀ-Ý])", re.M)
_ALL_BOLD = re.compile(rf"^(?={_BOLD}[^*_:\n]{{1,100}}{_BOLD}(?: [(\[—–][^:\n]{{1,80}})? ?$)", re.M)
_BOLD_BULLET = re.compile(rf" (?<!\n> )[-*+–] (?={_BOLD})")
# The next entry, whose line break was lost. In a table, the break would end the row.
_BOLD_RUN_IN = re.compile(r"\. (?=\*\*[A-Z][^*:\n]{1,40}(?:\*\* ?:|:\*\*)[^|\n]{0,600}$)", re.M)
# A star after a number is the mark of ballistic armor, and one before a space is a bullet.
_EMPHASIS = re.compile(r"\*\*+|__+|''+(?<!\d'')|`|\*(?<!\d\*)(?=\S)|\*(?<=[^\d\s]\*)")
# A star that opens a line and is never closed.
_WIKI_BULLET = re.compile(r"^\*+(?=[^*\n]+$)", re.M)
_UNDERSCORES = re.compile(r"_(?<![\w/]_)|_(?![\w/])")
_SPACES = re.compile("   *")
_FRONT_MATTER = re.compile(r"---\n((?:(?:[a-z][\w-]*:|[ -]).*\n){1,60}?)---\n")
_FRONT_NAME = re.compile(r"^(?:title|name): [\"']?(.+?)[\"']?$", re.M)
_FRONT_STANDING = re.compile(r"^wild[-_]?card: (\w+)$", re.M | re.I)


def plain(text: str) -> str:
    """The words, with single spaces, and with headings and bullets written as Markdown's."""
    if "&" in text:
        text = re.sub(r"&#?\w{2,8};", lambda found: html.unescape(found[0]), text)
    text = with_records_ended(with_dice(without_colours(text.replace("\r\n", "\n"))))
    text = _SOFT_HYPHEN.sub("", unicodedata.normalize("NFC", _PILED.sub("", text)))
    text = _SPACES.sub(" ", _ODD.sub(lambda found: _CHARACTERS.get(found[0], ""), text))
    unmarked = text
    text = without_records(_without_front_matter(text))
    if "![" in text:
        text = without_pictures(text)
    for sign, pattern, replacement in _REWRITES:
        # One character is found much faster than several.
        if sign[0] in text and sign in text:
            text = pattern.sub(replacement, text)
    if any(sign in text for sign in ("*", "_", "''", "`")):
        text = _BOLD_RUN_IN.sub(".\n", text) if ". **" in text else text
        text = _ALL_BOLD.sub(BOLD_LINE, _BOLD_BULLET.sub("\n- ", text))
        text = _BOLD_LEAD.sub(r"\1\2: ", text)
        text = _WIKI_BULLET.sub("• ", text)
        text = _EMPHASIS.sub("", text)
        text = _UNDERSCORES.sub("", text) if "_" in text else text
    if text is not unmarked:
        text = _SPACES.sub(" ", text)
    return without_builder_layout(text.replace(" \n", "\n").replace("\n ", "\n"))


def _without_front_matter(text: str) -> str:
    """A note's tags and dates say nothing of its creature, unless its dice are there too."""
    found = _FRONT_MATTER.match(text)
    if not found or re.search(r"\bd\d\d?\b", found[1]):
        return text
    kept = [f"# {name}" for name in _FRONT_NAME.findall(found[1])]
    kept += [f"Wild Card: {answer}" for answer in _FRONT_STANDING.findall(found[1])]
    return "\n".join([*kept, "", text[found.end() :]])

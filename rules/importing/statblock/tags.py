"""What a title says beside the name, as in `Bog Rat (Extra, Size −2, Small)`."""

import re

from rules.catalogue.effects import Stat
from rules.importing.draft import Draft
from rules.importing.lists import brackets, signed, split_list
from rules.importing.statblock.stories import add_note, add_story

_SIZE = re.compile(r"\b(?:size|taille):? ?([-+−–]?\d\d?)\b", re.IGNORECASE)
_EXTRA = re.compile(r"\bextras?\b(?![- ](?:large|big|small|planar|dimensional))", re.IGNORECASE)
_WILD = re.compile(r"\b(?:wild ?card|joker|wc)\b", re.IGNORECASE)
_SCALE = re.compile(r"(?:tiny|(?:very )?small|normal|large|huge|gargantuan)?(?: scale)?", re.I)
_CALLING = re.compile(
    r", (?=(?:Novice|Seasoned|Veteran|Heroic|Legendary) (?:Male|Female) )"
    r"| [–—] (?!wild ?card|extra)(?=[a-z][a-z'’-]*(?:,? [^\W\d][\w'’-]*)+$)"
)


def take_tags(draft: Draft, title: str) -> str:
    """Gives the title without them. A plain mark of a Wild Card is left for `read_title`."""
    if found := _CALLING.search(title):
        add_note(draft, title[found.end() :])
        title = title[: found.start()]
    for left, right in reversed(brackets(title)):
        tags = title[left + 1 : right - 1]
        size, extra, wild = _SIZE.search(tags), _EXTRA.search(tags), _WILD.search(tags)
        if not (size or extra):
            continue
        title = f"{title[:left].rstrip()}{title[right:]}"
        if size:
            draft.printed[Stat.SIZE] = signed(size[1])
        if extra and wild:
            draft.unread.append(tags)
            continue
        if extra or wild:
            draft.wild_card = bool(wild)
        rest = split_list(_WILD.sub("", _EXTRA.sub("", _SIZE.sub(",", tags))))
        add_story(draft, ", ".join(tag for tag in rest if not _SCALE.fullmatch(tag)))
    return title

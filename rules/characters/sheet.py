"""What a character can do. What is wrong with them just now is their `Status`."""

from enum import IntEnum, StrEnum, auto

from rules.catalogue.effects import Stat
from rules.catalogue.entry import Kind
from rules.documents import Amount, Document
from rules.gear.model import Item
from rules.traits import TraitDie

_ADVANCES_A_RANK = 4


class Rank(IntEnum):
    NOVICE = 0
    SEASONED = 1
    VETERAN = 2
    HEROIC = 3
    LEGENDARY = 4

    @classmethod
    def after(cls, advances: int) -> "Rank":
        return cls(min(advances // _ADVANCES_A_RANK, cls.LEGENDARY))

    @property
    def least(self) -> int:
        """The Advance that reaches it."""
        return self * _ADVANCES_A_RANK


class Feature(Document):
    """An Edge, Hindrance or special ability."""

    key: str
    # The 6 of Size 6, or the −2 of Fear (−2).
    value: int | None = None
    # The subject of Scholar (Occult), or of Immunity (fire).
    detail: str = ""
    # These two are kept only for one that is not in the catalogue.
    name: str = ""
    kind: Kind | None = None
    # Its description, as it was brought.
    text: str = ""


class OwnSkill(Document):
    name: str
    attribute: str = "smarts"


class Gain(StrEnum):
    EDGE = auto()
    SKILLS = auto()
    ATTRIBUTE = auto()
    HINDRANCE = auto()
    UNKNOWN = auto()


class Advance(Document):
    """What one Advance bought, with enough to take it back."""

    gain: Gain
    # Each Trait that went up a step, and the die that it came to.
    raised: dict[str, TraitDie] = {}
    # Home-made skills that it began, and specializations by skill.
    own_skills: dict[str, OwnSkill] = {}
    uses: dict[str, list[str]] = {}
    added: list[Feature] = []
    # A Hindrance that was bought off, or the Edge that a better one replaced.
    removed: list[Feature] = []
    # Where those stand among the features.
    place: int = 0
    powers: list[str] = []
    # Two for a Major Hindrance.
    cost: int = 1
    # Against the rules, by the GM's leave.
    allowed: bool = False
    # Another program's record, which says too little to be taken back.
    brought: bool = False
    note: str = ""


class Sheet(Document):
    # Without this, the character is a name and whichever dice the bot has had to ask for.
    full: bool = False
    traits: dict[str, TraitDie] = {}
    # The names and linked attributes of those Traits that are not in the rulebook.
    own_skills: dict[str, OwnSkill] = {}
    # By skill, such as the Axe of Fighting (Axe).
    specializations: dict[str, list[str]] = {}
    # The free languages that were named in play, and whether each was known at d4 before.
    free_languages: dict[str, bool] = {}
    # Smarts marked (A).
    animal: bool = False
    wild_die: int = 6
    rank: Rank = Rank.NOVICE
    # Earned, with the unspent ones. Where it disagrees with `rank`, the Rank's least counts.
    advances: int = 0
    unspent: int = 0
    # The latest Advances, oldest first. Any before them came with the sheet.
    history: list[Advance] = []
    # The keys of faults that the GM has let stand.
    allowed: list[str] = []
    features: list[Feature] = []
    # What brings a derived number to its printed total. Later changes still move it.
    adjust: dict[Stat, int] = {}
    # The points of Minimum Strength's penalty that a printed Pace has left out.
    spared: int = 0
    gear: list[Item] = []
    money: Amount = 0
    # Names, as they were brought, with any Trapping in parentheses.
    powers: list[str] = []
    # What they cast with, where their Arcane Background is a setting's own.
    arcane_skills: list[str] = []
    ancestry: str = ""
    # Their own features that the ancestry gives as well, which they keep if it changes.
    besides: list[Feature] = []
    portrait: str = ""
    notes: str = ""

    def work_out(self, stat: Stat) -> None:
        """Forgets its printed total."""
        self.adjust.pop(stat, None)
        if stat is Stat.PACE:
            self.spared = 0

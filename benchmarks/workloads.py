"""What the wire benchmark plays, as offline-table lines. To add a workload, add an entry."""

from dataclasses import dataclass

from benchmarks.chase_workloads import CHASES
from benchmarks.lookup_workloads import LOOK_UPS
from benchmarks.odds_workloads import ODDS
from benchmarks.post_workloads import PLAY_BY_POST


@dataclass(frozen=True)
class Workload:
    """Every line must get a public reply or suggestions, or it is taken for a refusal."""

    name: str
    timed: tuple[str, ...]
    """Played in turn on every server, lap after lap."""
    setup: tuple[str, ...] = ()
    before_lap: tuple[str, ...] = ()
    """Untimed. For a line that uses something up."""
    servers: int = 100
    in_flight: int = 32
    in_private: tuple[str, ...] = ()
    """The end of the setup, for lines whose replies are private."""


_ANA = ("ana: /character create Ana",)
_SESSION = (*_ANA, "gm: /session start")
_ROLL = ("ana: /roll s8+1",)


def _fight(size: int, servers: int = 100) -> Workload:
    # One by one, since a group of Extras would share a card and a line of the tracker.
    foes = (f"gm: /npc add name:Bandit-{number}" for number in range(1, size))
    setup = (*_SESSION, *foes, "gm: /combat start")
    return Workload(f"/combat next, fight of {size}", ("gm: /combat next",), setup, servers=servers)


# Only a Critical Failure makes her miss or fail to Soak, and nothing that she rolls hurts her foe.
_CHAMPION = (
    'ana: /character create Ana sheet:"Vigor d12+4; Skills: Fighting d10; Gear: Sword (Str+d8)"',
    "gm: /session start",
)
_DUEL = (*_CHAMPION, 'gm: /npc add Golem sheet:"Toughness: 90"', "gm: /combat start")
_SWING = ("ana: /attack Golem modifier:20",)
_HORDE = (
    *_CHAMPION,
    'gm: /npc add Orc count:20 sheet:"Skills: Fighting d8; Edges: Block; Gear: Axe, Leather"',
    *(f'gm: /npc add name:Bandit-{number} sheet:"Gear: Club"' for number in range(39)),
    "gm: /combat start",
)

_MEDIC = (
    'ana: /character create Ana sheet:"Skills: Healing d10; Gear: First aid kit"',
    *(f'{name}: /character create {name} sheet:"Vigor d8"' for name in ("bo", "cy", "di", "ed")),
    "gm: /session start",
)
_HURT = ("gm: /wounds set:0 who:everyone", "gm: /wounds set:2 who:everyone")

_MAGE = (
    'ana: /character create Ana sheet:"Skills: Spellcasting d12; Edges: Artificer, '
    'Arcane Background (Magic); Powers: Bolt, Protection; Power Points: 90"',
    "gm: /session start",
)
# From a device, and several times, so that a Critical Failure neither ends nor spoils it.
_WARDED = (
    *_MAGE,
    'gm: /power define Protection duration:"1 round"',
    "ana: /device make Ring powers:Protection points:10",
    *("ana: /cast Protection device:Ring modifier:20",) * 4,
    "gm: /combat start",
    # The buttons follow the tracker, so they need a moment to arrive.
    "gm: /fatigue set:0 who:Ana",
    "ana: click Maintain",
)
# Backlash tires her, and every casting and renewal costs points.
_REFRESH = ("gm: /fatigue set:0 who:Ana", "gm: /power points set:50 who:Ana")

PING = Workload("bare /ping", ("ana: /ping",))

WORKLOADS = (
    Workload("/roll with a character", _ROLL, _ANA),
    Workload("/benny give, take", ("gm: /benny give Ana", "gm: /benny take Ana"), _SESSION),
    Workload(
        "/condition add, remove",
        ("ana: /condition add distracted", "ana: /condition remove distracted"),
        _ANA,
    ),
    Workload(
        "Reroll button",
        ("ana: click Reroll",),
        _SESSION,
        # Dice this large all but rule out a Critical Failure, which cannot be rerolled.
        before_lap=("gm: /benny give Ana", "ana: /roll s1000w1000"),
        servers=300,
    ),
    Workload("autocomplete", ("gm: complete /benny give who:a",), _SESSION),
    _fight(4),
    _fight(12),
    _fight(60, servers=40),
    # As many at once in both, so that only the number of servers differs.
    Workload("/roll, 10 servers", _ROLL, _ANA, servers=10, in_flight=10),
    Workload("/roll, 2,000 servers", _ROLL, _ANA, servers=2000, in_flight=10),
    Workload("/attack", _SWING, _DUEL),
    # Several, since a Critical Failure leaves no button.
    Workload("attack: Damage button", ("ana: click Damage",), _DUEL, before_lap=_SWING * 4),
    Workload(
        "attack: Soak button",
        ("ana: click Soak",),
        _DUEL,
        before_lap=(
            "gm: /benny give Ana",
            "gm: /wounds set:0 who:Ana",
            "gm: /damage 14 target:Ana",
        ),
    ),
    Workload("20 attack in a fight of 60", ("gm: /attack Ana as:Orc",), _HORDE, servers=20),
    Workload(
        "/cast",
        ("ana: /cast Bolt target:Golem modifier:20",),
        (*_MAGE, *_DUEL[2:]),
        before_lap=_REFRESH,
    ),
    Workload(
        "cast: Maintain button",
        ("ana: click Maintain",),
        _WARDED,
        before_lap=("gm: /combat next", *_REFRESH, "ana: /device tinker Ring points:1"),
    ),
    *(Workload(*chase, servers=40) for chase in CHASES),
    *(Workload(*odds) for odds in ODDS),
    *(Workload(*play) for play in PLAY_BY_POST),
    Workload(
        "/damage, standing Soak",
        ("gm: /damage 16 target:Ana",),
        _CHAMPION,
        before_lap=("gm: /benny give Ana", "gm: /wounds set:0 who:Ana"),
        in_private=("ana: /orders all:true",),
    ),
    *(Workload(*look_up) for look_up in LOOK_UPS),
    Workload("/heal", ("ana: /heal bo",), _MEDIC, before_lap=_HURT),
    Workload(
        "passing time, 5 hurt heroes",
        ('gm: /time pass "5 days"',),
        _MEDIC,
        before_lap=(*_HURT, "gm: /fatigue set:2 who:everyone"),
    ),
)

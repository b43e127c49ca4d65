"""Maneuvers by command and by menu, through discord.py."""

from tests.plays import each_answered, each_refused

TEST = ["ana: /test target:Vex trait:taunt", "ana: click Keep"]
GRAPPLE = ["ana: /action grapple target:Vex", "ana: click Keep"]
TWO = "ana: click Declare two"
PRONE = "ana: /condition add condition:prone"
TANGLED = "gm: /condition add condition:entangled who:Ana"
BACK_FROM_HOLD = [
    "ana: /attack target:Vex range:short",
    "gm: /combat hold who:Ana",
    "ana: /combat act",
]
THUGS_TURN = ["gm: /combat next"] * 2

test_command = each_answered(
    [
        (TEST, "**Vex** is Distracted"),
        ([*TEST, "ana: click Vulnerable instead"], "**Vex** is Vulnerable"),
        ([*TEST, "gm: click Reroll"], "**Vex** spends a Benny"),
        (["ana: /test target:Vex trait:taunt effect:vulnerable", TEST[1]], "**Vex** is Vulnerable"),
        ("ana: /test target:Vex trait:taunt modifier:-2 actions:2", "**Vex** is unmoved"),
        (
            [
                "ana: /character add feature:Bolster",
                "bo: /condition add condition:distracted",
                *TEST,
                "ana: click Bo: Distracted",
            ],
            "**Bo** is no longer Distracted",
        ),
        ("ana: /support target:Bo trait:athletics for:notice", "**Bo** gets +1 to Notice"),
        ("bo: /support target:Ana trait:athletics", "What is **Bo**'s Athletics?"),
        (["gm: /light level:dark", "ana: /attack target:Vex"], "Illumination −4"),
        (["ana: /attack target:Vex", "ana: /action repeat"], "**Ana** has already acted"),
        (
            [
                "ana: /character add feature:Two-Fisted",
                "ana: /combat show",
                "ana: click Declare an attack",
                *["ana: /attack target:Vex"] * 2,
            ],
            "Off-hand −2",
        ),
        ("ana: /action defend", "**Ana** is Defending until their next turn starts"),
        ("ana: /action aim target:Vex", "**Ana** is Aiming"),
        ("ana: /action run difficult:true", "**4**″"),
        (["gm: /combat end", "ana: /action run"], "Pace 24 for 4 minutes"),
        ("ana: /action jump run_up:true", "clears 3″ across, or 1.5″ up"),
        ([PRONE, "ana: /action stand"], "no longer Prone"),
        (["ana: /attack target:Vex weapon:SMG", "ana: /action reload"], "reloads the SMG"),
        (GRAPPLE, "**Vex** is Bound"),
        ([*GRAPPLE, "ana: /action crush"], "Damage to **Vex**: d8 [3]"),
        ([TANGLED, "ana: /action escape"], "**Ana** breaks free"),
        (["ana: /action push target:Vex", "ana: click Keep"], "pushed up to 2″"),
        (
            [
                "gm: /character add feature:Gargantuan who:Vex",
                "gm: /action stomp target:Ana as:Vex",
                "gm: click Keep",
            ],
            "Damage: Ana",
        ),
        ("ana: /action withdraw from:Thug", "**Thug** → **Ana** · Club · free attack"),
        (["gm: /wounds set:4 who:Vex", "ana: /action finish target:Vex"], "**Vex** is Dead"),
        ("ana: /action break hardness:10", "→ **10** · It breaks."),
    ]
)

test_menu = each_answered(
    [
        ("ana: click Vex", "hits Vex"),
        ([TWO, "ana: click Vex", "ana: click Thug 2"], "Multi-Action −2"),
        (["ana: click Declare three", "ana: click Vex"], "Multi-Action −4"),
        (["ana: click Wild Attack", "ana: click Vex"], "Wild Attack +2"),
        (["ana: click Sweep", "ana: click Vex"], "Sweep −2"),
        (["ana: click Attack with", "ana: click Unarmed", "ana: click Vex"], "**Vex** · Unarmed"),
        (
            [
                f"ana: click {label}"
                for label in ("Attack with", "SMG", "RoF 3: Medium", "Light", "Vex")
            ],
            "Range −2 · Recoil −2 · Cover −2",
        ),
        (
            [
                "ana: /gear add 'item:Machine gun'",
                "gm: /combat show",
                *(
                    f"ana: click {label}"
                    for label in ("Attack with", "Machine gun", "RoF 2: Short", "Light", "Vex")
                ),
            ],
            "95 shots left",
        ),
        (
            [
                f"ana: click {label}"
                for label in ("Attack with", "Grenade", "Short range, to 5", "Vex")
            ],
            "catches **Vex**",
        ),
        (
            ["ana: click Test", "ana: click Taunt", "ana: click Vex", TEST[1]],
            "**Vex** is Distracted",
        ),
        (["ana: click Support", "ana: click Battle", "ana: click Bo"], "+1 to their next roll"),
        (["ana: click Grapple", "ana: click Vex"], "Athletics · grapple"),
        (["ana: click Push", "ana: click Vex"], "· Push"),
        (["ana: click Vex", "ana: click Withdraw", "ana: click Thug 1"], "free attack"),
        ("ana: click Defend", "is Defending"),
        ("ana: click Aim", "is Aiming"),
        ("ana: click Run", "**8**″"),
        ([PRONE, "ana: /combat show", "ana: click Stand up"], "no longer Prone"),
        ([TANGLED, "ana: /combat show", "ana: click Break free"], "breaks free"),
        ([TWO, *GRAPPLE, "ana: /combat show", "ana: click Crush"], "Damage to **Vex**"),
        ([*BACK_FROM_HOLD, "ana: click Reload"], "reloads the SMG"),
        ([*BACK_FROM_HOLD, "ana: click Again: Vex"], "28 shots left"),
        ([*THUGS_TURN, "gm: click Ana"], "Thug 3: d8"),
        ([*THUGS_TURN, "gm: /action defend as:'Thug 1'", "gm: click Ana"], "Gang Up +1"),
        ([*THUGS_TURN, "gm: /wounds set:1 who:'Thug 1'", "gm: click Ana"], "Gang Up +1"),
    ]
)

test_refusal = each_refused(
    [
        (["ana: click Vex", "ana: click Vex"], "**Ana** has acted this turn"),
        (["ana: click Defend", "ana: /attack target:Vex"], "spent this turn"),
        (["ana: /condition add condition:shaken", "ana: click Test"], "**Ana** is **Shaken**"),
        ("bo: click Vex", "**Ana** is not yours"),
        ([*THUGS_TURN, "ana: click Attack with"], "Only this table's GM"),
        (["ana: click Test", "ana: /combat next", "ana: click Taunt"], "moved on"),
        ([TEST[0], "bo: click Keep"], "**Ana** is not yours"),
        ("ana: /test target:Vex trait:tuant", "Did you mean **Taunt**"),
        ("ana: /test target:Vex,Thug trait:taunt", "Name one other"),
        ("ana: /light level:dim", "Only this table's GM"),
        ("ana: /action repeat", "has not attacked yet"),
        ("ana: /action reload", "nothing to reload"),
        ("ana: /action stand", "not Prone"),
        ("ana: /action escape", "neither Bound nor Entangled"),
        ("ana: /action stomp target:Vex", "not Gargantuan"),
        ("ana: /action withdraw from:Bo", "**Bo** is not a foe"),
        ("ana: /action finish target:Bo", "Only the GM"),
    ]
)


async def test_a_question_survives_a_restart(fight):
    for label in ("Attack with", "SMG", "Long", "No Cover"):
        await fight.play(f"ana: click {label}")
        await fight.restart()
    assert "Range −4" in (await fight.play("ana: click Vex")).text

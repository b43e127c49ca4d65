from tests.plays import each_answered, each_refused

END = "gm: /combat end"
MEDIC = "ana: /character edit 'sheet:Vigor d8; Skills: Healing d8; Gear: Sword'"
HURT = "gm: /wounds set:2 who:Bo"
HEAL = "ana: /heal target:Bo"
MINE = [END, MEDIC, "gm: /wounds set:1 who:Ana"]
DAYS = "gm: /time pass 'length:5 days'"

test_command = each_answered(
    [
        ([MEDIC, HURT, HEAL], "**Bo** heals 1 Wound, and has 1 left"),
        ([MEDIC, HURT, "gm: /heal target:Bo as:Ana"], "Wounds takes 20 minutes"),
        ([MEDIC, HURT, f"{HEAL} modifier:1", "ana: click −1 No first aid"], "heals 2 Wounds"),
        ([MEDIC, "gm: /wounds set:4 who:Bo", HEAL], "no longer Incapacitated"),
        ([MEDIC, "gm: /condition add condition:bleeding who:Bo", HEAL], "**Bo** stabilizes"),
        ([MEDIC, "gm: /fatigue set:2 who:Bo cause:bumps", HEAL], "**Bo** improves to Fatigued"),
        ([HURT, HEAL, "ana: click d8"], "**Bo** heals 1 Wound"),
        ([*MINE, DAYS, "ana: click Vigor for Ana"], "**Ana** heals 1 Wound, and has none left"),
        ([*MINE, "gm: /time pass length:20m", "bo: /time show"], "Golden Hour ends in 40 minutes"),
        ([END, "bo: /fatigue set:1", "gm: /time pass length:1h"], "**Bo** has no Fatigue left"),
        ([END, "bo: /fatigue set:3", "gm: /time pass length:1h"], "Fatigue keeps **Bo** down"),
        ([END, DAYS, "gm: /time pass length:1h30 resting:false"], "5 days 1 hour 30 minutes"),
        (
            [
                *MINE,
                "ana: /condition add condition:bleeding",
                "gm: /time pass length:1m",
                "ana: click Vigor for Ana",
            ],
            "**Ana** clings to life",
        ),
        ([END, "bo: /fatigue set:3", "bo: /time show"], "**Bo**: Incapacitated by Fatigue"),
        (
            [END, MEDIC, "gm: /hazard poison who:Ana kind:lethal strength:-4", "bo: /time show"],
            "**Ana**: **dies in",
        ),
        ("ana: /time show", "No game time has passed"),
    ]
)
test_refusal = each_refused(
    [
        (HEAL, "nothing that Healing can treat"),
        ([MEDIC, HURT, HEAL, HEAL], "one attempt on **Bo**"),
        ([END, HURT, DAYS, HEAL], "Golden Hour is over"),
        (["gm: /condition add condition:dead who:Bo", HEAL], "**Bo** is dead"),
        ([HURT, "bo: /heal target:Bo as:Ana"], "**Ana** is not yours"),
        ([HURT, "ana: /condition add condition:shaken", HEAL], "Shaken"),
        (DAYS, "End it first"),
        ([END, "ana: /time pass length:1h"], "Only this table's GM"),
        ([END, "gm: /time pass length:5"], "cannot read **5**"),
        ([END, "gm: /time pass length:9999d"], "Up to 3650 days"),
    ]
)


async def test_autocomplete(party):
    await party.play(HURT)
    assert (await party.complete("ana", "heal", "target"))[:2] == ["Bo", "Ana"]
    assert (await party.complete("gm", "time pass", "length", "3"))[1] == "3 hours"
    assert await party.complete("gm", "time pass", "length", "1h30") == ["1h30"]


async def test_a_hidden_npc_heals_in_secret(party):
    await party.play(
        "gm: /npc add name:Lurker hidden:true wild_card:true 'sheet:Skills: Healing d8'",
        "gm: /wounds set:2 who:Lurker",
        "gm: /fatigue set:1 who:Lurker",
        "gm: /heal target:Lurker as:Lurker",
        DAYS,
        "ana: /time show",
    )
    assert ("Lurker" in party.seen_by("gm"), "Lurker" in party.seen_by("ana")) == (True, False)
    assert "Over to the GM" not in party.seen_by("ana")


async def test_a_botch_that_fells_the_patient_says_so(party):
    await party.play("gm: /character edit 'who:Ana, Bo' 'sheet:Skills: Healing d8'")
    await party.play("bo: /wounds set:3")
    party.chance.fix({8: [1], 6: [1, 5, 5]})
    assert "they are Incapacitated" in (await party.play("ana: /heal target:Bo")).text

"""Choices at the bank (U16, B2, B3), the build as the rules read it, and seasons passing (G17, U17)."""

from dataclasses import replace
from fractions import Fraction

import pytest

from fordwright.core.errors import InputError
from fordwright.formats.mapfile import map_bytes, read_campaign
from fordwright.model import closeup_commands as close_up
from fordwright.model.bank_commands import BringDown, EndHold, HireFerry, Hold, Mend, RigBridge
from fordwright.model.commands import Cross, MoveOn, PassTime, StartFlood
from fordwright.model.edits.builds import with_castles, with_trait
from fordwright.model.features import Crossing
from fordwright.model.positions import AtPlace
from fordwright.network.graph.planner import plan
from fordwright.network.graph.routes import Route
from fordwright.play import corrections
from fordwright.play.changes import new_game
from fordwright.play.closeups.drawbridge.machinery import Machinery
from fordwright.play.closeups.underground import spans
from fordwright.play.engine import perform, rewound
from fordwright.play.travel.bank_choices import bank_choices
from fordwright.play.travel.situation import situation
from fordwright.play.views.keepers import holders
from fordwright.play.world.differences import differences
from fordwright.rules.crossing import Conditions
from fordwright.rules.dice import Dice
from fordwright.rules.odds import p_clear
from tests.campaigns import with_items
from tests.play.closeups.test_on_the_map import RULES, Bridge


def fallen(river=None, members="{name: Ada}, {name: Bo}", kind="bridge"):
    bridge = Bridge(kind, members)
    water = replace(bridge.campaign.first_level.rivers[0], **river or {})
    bridge.campaign = with_items(bridge.campaign, water, replace(bridge.crossing, destroyed=True))
    return bridge


def offered(bridge):
    now = situation(bridge.campaign, RULES, "p")
    return {*now.choices, *(choice.caption for choice in bank_choices(bridge.campaign, RULES, now))}


def hours_of(bridge, command):
    start = bridge.group("Ada").time
    return bridge.order(command).group("Ada").time.since(start)


def told(bridge):
    return " ".join(entry.text for entry in bridge.campaign.game.journal)


def has_route(campaign, party):
    stops = [AtPlace("west"), AtPlace("east")]
    return isinstance(plan(campaign.first_level, "summer", RULES, campaign.find_party(party), stops), Route)


@pytest.mark.parametrize(
    ("river", "ways"),
    [
        ({}, {"search", "swim", "raft", "Hire a ferry", "Rig a rope bridge"}),
        ({"kind": "chasm"}, {"Rig a rope bridge"}),
        ({"kind": "dry", "width_ft": 10}, {"Rig a rope bridge", "Lay a log"}),
        ({"kind": "toxic", "width_ft": 101}, {"Hire a ferry"}),
    ],
)
def test_only_what_could_work_is_offered(river, ways):
    assert offered(fallen(river)) - {"wait", "turn-back", "Mend the bridge"} == ways


def test_U16_a_rope_bridge_takes_half_an_hour_and_stays_beside_the_ruin():
    bridge = fallen()
    assert hours_of(bridge, RigBridge("p", "rope")) == 0.5
    ruin, rope = bridge.campaign.first_level.crossings
    assert (ruin.destroyed, rope.kind, rope.traits["span_ft"]) == (True, "rope-bridge", 60)
    bridge.order(Cross("p")).roll(1, 100)
    assert "The fall is 12 ft." in told(bridge)
    assert len(new_game(bridge.campaign).first_level.crossings) == 1


def test_U16_a_log_is_as_long_as_the_strongest_can_shift():
    with pytest.raises(InputError, match="only 10 ft"):
        fallen({"width_ft": 20}).order(RigBridge("p", "log"))
    assert hours_of(fallen({"width_ft": 20}, "{name: Ada, strength: 17}"), RigBridge("p", "log")) == 2


@pytest.mark.parametrize("site", [{"destroyed": True}, {"kind": "none", "name": "The Sill"}])
def test_a_hired_ferry_charges_its_fare_and_goes_when_its_step_is_taken_back(site):
    bridge = Bridge("bridge")
    bridge.campaign = with_items(bridge.campaign, replace(bridge.crossing, **site))
    before = bridge.campaign
    bridge.order(HireFerry("p", "Hob", 3)).order(Cross("p")).roll(50)
    assert bridge.group("Ada").purse == 74
    saved = read_campaign(map_bytes(bridge.campaign).decode())
    assert new_game(saved).first_level.crossings == before.first_level.crossings


@pytest.mark.parametrize(
    ("kind", "hours"),
    [("rope-bridge", 1 / 60), ("bridge", 1), ("bridge, material: stone", 72), ("stone-bridge", 72)],
)
def test_B2_the_time_to_bring_one_down_goes_by_what_it_is_made_of(kind, hours):
    bridge = Bridge(kind)
    assert hours_of(bridge, BringDown("p", "x")) == pytest.approx(hours, abs=1e-4)
    assert bridge.crossing.destroyed


def test_B2_a_party_burns_a_bridge_behind_it_in_the_gms_own_time():
    bridge = Bridge("bridge").order(Cross("p"))
    assert {"Burn the bridge", "Cut down the bridge"} <= offered(bridge)
    assert hours_of(bridge, BringDown("p", "x", 0.25, by_fire=True)) == 0.25
    assert "The Bridge is burnt, after 15 minutes." in told(bridge)
    with pytest.raises(InputError, match="not at"):
        bridge.order(MoveOn("p")).order(Mend("p", "x"))
    assert not {"Burn the ford", "Cut down the ford", "Mend the ford"} & offered(Bridge("ford"))


def test_B2_mending_wins_one_condition_and_clears_rot():
    bridge = fallen()
    assert hours_of(bridge, Mend("p", "x")) == 24
    assert RULES.describe(bridge.crossing) == "perilous wood bridge"
    assert RULES.describe(bridge.order(Mend("p", "x")).crossing) == "dangerous wood bridge"
    rotten = Bridge("wooden-bridge, rotten: true").order(Mend("p", "x"))
    assert not RULES.trait(rotten.crossing, "rotten")
    assert "Mend the bridge" not in offered(rotten)


def test_C6_one_by_one_a_collapse_takes_only_the_one_on_it():
    bridge = Bridge("stone-bridge, weakened: true")
    assert "One by one" in offered(bridge) - offered(Bridge("stone-bridge"))
    bridge.order(Cross("p", one_by_one=True)).roll(50, 1)
    assert bridge.campaign.game.passages[-1].fates == {"Ada": "across", "Bo": "harmed"}


def test_B3_a_keeper_turns_the_party_back_until_it_wins_passage():
    bridge = Bridge("bridge")
    bridge.campaign = with_items(bridge.campaign, replace(bridge.crossing, held_by="keeper"))
    with pytest.raises(InputError, match="held by its keeper"):
        bridge.order(Cross("p"))
    bridge.order(EndHold("p", "x")).order(Cross("p"))
    assert (
        new_game(read_campaign(map_bytes(bridge.campaign).decode())).first_level.crossings[0].held_by
        == "keeper"
    )


def test_B3_a_party_holds_a_crossing_against_others_until_it_leaves():
    bridge = Bridge("bridge").order(Hold("p", "x"))
    bridge.campaign = bridge.campaign.with_party(replace(bridge.campaign.find_party("p"), id="twin"))
    assert [has_route(bridge.campaign, party) for party in ("p", "twin")] == [True, False]
    assert bridge.order(Cross("p")).crossing.held_by == "p"
    assert has_route(bridge.order(MoveOn("p")).campaign, "twin")


def test_a_turned_bridge_is_not_priced_like_its_twin():
    bridge = Bridge("swing-bridge").do(close_up.BeginBattle()).do(close_up.TurnBridge(90))
    twin = replace(bridge.crossing, id="a", at=None, points=(AtPlace("west"), AtPlace("east")), close_up=None)
    campaign = with_items(bridge.campaign, twin)
    route = plan(
        campaign.first_level, "summer", RULES, campaign.first_party, [AtPlace("west"), AtPlace("east")]
    )
    assert [passage.id for passage in route.passages] == ["a"]


def test_U10_the_foundations_are_the_piers_of_the_build():
    bridge = Bridge(
        "stone-bridge, foundations: 5, build: {length_ft: 100, piers_ft: [20, 70], height_ft: 33}"
    )
    assert spans.foundations(bridge.subject) == {1: 20, 2: 70}
    bridge.do(close_up.PlaceFigure(0, 60)).do(close_up.PlaceFigure(1, 80)).do(close_up.DestroyFoundation(1))
    assert list(bridge.group("Ada").harm) == ["Ada"]
    assert "The fall is 33 ft." in told(bridge)


def test_a_leaf_and_a_logs_thickness_come_from_the_build():
    assert Machinery.of(Bridge("drawbridge, leaf_ft: 10, build: {leaf_ft: 30}").subject).span_ft == 60
    for build, chance in (("", Fraction(16, 25)), (", build: {width_ft: 2}", 1)):
        bridge = Bridge(f"log-bridge{build}")
        assert p_clear(RULES, bridge.crossing, bridge.campaign.first_party, Conditions()) == chance


def test_one_field_edits_whichever_of_trait_and_build_holds_the_value():
    plain, built = (Bridge(f"stone-bridge{more}").crossing for more in ("", ", build: {spans: 4}"))
    assert (
        with_trait(plain, "foundations", 2).traits["foundations"],
        built.traits_as_built["foundations"],
    ) == (2, 3)
    assert with_trait(built, "foundations", 2).build.spans == 3


def test_G11_castles_come_from_the_build_or_else_the_upkeep():
    old = Bridge("bridge, upkeep: {castle: one-end}").crossing
    new = Bridge("bridge, build: {parts: [{part: castle}, {part: castle}]}").crossing
    assert holders(old, RULES).startswith("A castle guards one end.")
    assert holders(new, RULES) == "Castles guard both ends."
    assert [with_castles(each, count).castles for each in (old, new) for count in (0, 1, 2)] == [0, 1, 2] * 2


def passed(kind, days, *totals, season="summer"):
    campaign, dice = replace(Bridge(kind, halted=False).campaign, season=season), Dice(totals)
    after = perform(campaign, RULES, PassTime(days, with_seasons=True), dice)
    dice.finish()
    return campaign, after, after.first_level.find(Crossing, "x")


@pytest.mark.parametrize(
    ("season", "totals", "destroyed"),
    [("spring", (2, 3), True), ("spring", (3,), False), ("summer", (1, 3), True), ("summer", (2,), False)],
)
def test_G17_a_season_may_bring_a_flood_that_takes_a_dangerous_bridge(season, totals, destroyed):
    _, after, bridge = passed("bridge, condition: dangerous", 91, *totals, season=season)
    assert (bridge.destroyed, after.first_level.rivers[0].flood_days) == (destroyed, 0)
    assert not rewound(after, 1).first_level.crossings[0].destroyed


def test_G17_a_fallen_bridge_that_would_pay_is_rebuilt_and_one_that_would_not_is_left():
    ruin = "bridge, condition: perilous, destroyed: true, upkeep: {alms: %d}"
    assert passed(ruin % 40, 91 * 3)[2].destroyed
    before, after, _ = passed(ruin % 40, 91 * 4)
    found = differences(before, after, RULES)[1]
    assert (found.was, found.now, found.grave) == ("destroyed", "well-kept wood bridge", False)
    assert passed(ruin % 9, 91 * 40)[2].destroyed


def test_U17_ropes_grow_old_and_a_flood_may_weaken_stone():
    assert [RULES.trait(passed("suspension-bridge", 364 * n)[2], "state") for n in (4, 5)] == [
        "maintained",
        "old",
    ]
    flooded = perform(Bridge("stone-bridge", halted=False).campaign, RULES, StartFlood("r", 2))
    after = (corrections.answer(flooded, RULES, total).first_level.crossings[0] for total in (1, 2))
    assert [RULES.trait(each, "weakened") for each in after] == [True, False]

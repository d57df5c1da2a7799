from dataclasses import replace
from random import Random

import pytest

from fordwright.core.errors import InputError
from fordwright.formats.mapfile import read_campaign
from fordwright.model.bank_commands import HireFerry
from fordwright.model.calendar import Time
from fordwright.model.commands import Cross, MoveDay, MoveHour, MoveOn, Rejoin, SetPurse, Split, Wait
from fordwright.network.graph.routes import Route
from fordwright.play import actions, corrections, journal
from fordwright.play.engine import perform
from fordwright.play.groups import rename_member
from fordwright.play.travel import trip
from fordwright.play.travel.situation import can_rejoin, hours_ahead, situation
from tests.campaigns import with_items
from tests.play.games import (
    RULES,
    TRIO,
    bridge,
    crossed,
    halted,
    log,
    names,
    reopened,
    road,
    rolled,
    rolls,
    route_for,
    under_way,
)

DANGEROUS, PERILOUS = "kind: bridge, condition: dangerous", "kind: bridge, condition: perilous"
STRUNG_OUT = TRIO.replace("purse", "crosses: one-by-one, purse")


def state(campaign, group="p"):
    return situation(campaign, RULES, group).state


def fates(campaign):
    return dict(campaign.game.passages[-1].fates)


def test_a_party_halts_at_the_crossing_and_goes_on_from_it():
    campaign = halted(road())
    assert (state(campaign), campaign.game.group("p").time) == ("halted", Time(1, 9.5))
    with pytest.raises(InputError, match="halted"):
        perform(campaign, RULES, MoveDay("p"))
    campaign = perform(perform(campaign, RULES, Cross("p")), RULES, MoveDay("p"))
    assert (state(campaign), campaign.game.group("p").at, campaign.game.now.time) == (
        "idle",
        (12, 0),
        Time(1, 12),
    )


def test_the_log_says_who_rolled_what_against_what_and_what_happened():
    line = rolls(crossed(road(DANGEROUS), 12, 11, 4, 7, 7))[1]
    assert (line.who, line.dice, line.total, line.rule) == ("Ada", "1d20", 11, "G7")
    assert all(words in line.text for words in ("Ada", "Reflexes", "10 or less", "11"))


def test_a_crossing_stops_at_each_roll_and_refuses_other_business():
    campaign = crossed(road(DANGEROUS), 7)
    assert (campaign.game.pending.who, campaign.game.pending.dice, state(campaign)) == (
        "Bo",
        "2d6",
        "rolling",
    )
    with pytest.raises(InputError, match="still wanted"):
        perform(campaign, RULES, Wait("p", 1))
    with pytest.raises(InputError, match="13"):
        rolled(campaign, 13)


def test_reopening_in_the_middle_of_a_crossing_gives_the_same_game():
    campaign = crossed(road(PERILOUS + ", toll: 2"), 5, 12, 3)
    assert reopened(campaign) == campaign
    assert rolled(reopened(campaign), 15, 7, 10) == rolled(campaign, 15, 7, 10)


def test_taking_back_an_open_step_returns_the_toll():
    before = halted(road(DANGEROUS + ", toll: 2"))
    after = corrections.cancel(rolled(perform(before, RULES, Cross("p")), 12))
    assert (after.game.now, after.game.journal, after.first_level.crossings) == (
        before.game.now,
        before.game.journal,
        before.first_level.crossings,
    )


@pytest.mark.parametrize(
    ("offer", "purse", "words"), [(None, 24, "paid: 6"), (4, 26, "haggled"), (0, 30, "waived")]
)
def test_G10_tolls_are_paid_haggled_or_waived(offer, purse, words):
    campaign = perform(halted(road("kind: bridge, toll: 2")), RULES, Cross("p", offer))
    assert campaign.game.group("p").purse == purse
    assert words in log(campaign)


def test_G2_a_site_is_rolled_on_arrival_and_kept():
    campaign = rolled(halted(road(None)), 3, 20)
    (found,) = campaign.first_level.crossings
    assert (found.kind, found.traits["material"], found.traits["condition"]) == (
        "bridge",
        "stone",
        "dangerous",
    )
    assert [
        found.kind
        for found in corrections.correct(campaign, RULES, rolls(campaign)[0], 18).first_level.crossings
    ] == ["ford"]


def test_G9_a_fallen_bridge_splits_the_party_and_stays_down():
    campaign = crossed(road(PERILOUS, STRUNG_OUT), 5, 12, 15, 7)
    assert bridge(campaign).destroyed
    assert (names(campaign), names(campaign, "p-2")) == (["Ada"], ["Bo", "Cy"])
    assert (state(campaign), state(campaign, "p-2")) == ("moving", "blocked")
    assert list(campaign.game.group("p-2").harm) == ["Bo"]
    assert [group.purse for group in campaign.game.now.groups] == [10, 20]
    assert not can_rejoin(campaign, "p")
    assert route_for(campaign, "holt").passages == ()
    assert route_for(campaign, "holt", "p-2").passages[0].barred


def test_halves_move_on_their_own_and_rejoin_by_a_ferry_added_on_the_spot():
    campaign = crossed(road(PERILOUS, STRUNG_OUT), 5, 12, 15, 7)
    campaign = perform(campaign, RULES, MoveOn("p"))
    with pytest.raises(InputError, match="can't reach"):
        perform(campaign, RULES, Rejoin("p", "p-2"))
    campaign = perform(campaign, RULES, HireFerry("p-2"))
    campaign = perform(rolled(perform(campaign, RULES, Cross("p-2")), 50), RULES, MoveOn("p-2"))
    (group,) = perform(campaign, RULES, Rejoin("p-2", "p")).game.now.groups
    assert (group.id, group.members, group.purse, list(group.harm), group.time) == (
        "p",
        (),
        30,
        ["Bo"],
        Time(1, 12.5),
    )


def test_a_party_that_stops_at_a_town_on_the_river_keeps_its_bank():
    campaign = road()
    campaign = with_items(
        campaign, replace(campaign.first_level.places[0], id="quay", name="Quay", at=bridge(campaign).at)
    )
    campaign = perform(under_way(campaign, "quay"), RULES, MoveOn("p"))
    assert [passage.id for passage in route_for(campaign, "holt").passages] == ["x"]
    assert route_for(campaign, "wick").passages == ()


def test_a_correction_keeps_everyone_elses_dice():
    campaign = crossed(road(DANGEROUS), 12, 11, 4, 8, 9)
    campaign = corrections.correct(campaign, RULES, rolls(campaign)[0], 2)
    assert [(roll.who, roll.total) for roll in rolls(campaign)] == [("Ada", 2), ("Bo", 8), ("Cy", 9)]
    assert not campaign.game.group("p").harm
    assert "revealed" not in bridge(campaign).traits
    assert "Corrected from 12" in log(campaign)


def test_a_correction_after_arrival_asks_for_new_rolls_and_then_replays_the_rest():
    campaign = perform(crossed(road(DANGEROUS), 7, 7, 7), RULES, MoveOn("p"))
    campaign = journal.add_note(campaign, RULES, "They took rooms.")
    campaign = corrections.correct(campaign, RULES, rolls(campaign)[1], 12)
    assert (campaign.game.pending.who, campaign.game.pending.dice) == ("Bo", "1d20")
    campaign = rolled(reopened(campaign), 20, 6)
    assert (campaign.game.group("p").at, list(campaign.game.group("p").harm)) == ((12, 0), ["Bo"])
    assert campaign.game.journal[-1].text == "They took rooms."


def test_a_correction_that_strands_the_party_takes_back_what_followed():
    campaign = perform(crossed(road(PERILOUS), 5, 5, 5), RULES, MoveOn("p"))
    campaign = rolled(corrections.correct(campaign, RULES, rolls(campaign)[0], 12), 1, 1, 1)
    assert (state(campaign), campaign.game.group("p").at) == ("blocked", (4.5, 0))
    assert "1 later step taken back" in log(campaign)
    assert campaign.game.trails[-1].points[-1] == (4.5, 0)


def test_a_correction_raises_a_fallen_bridge_and_heals_the_split():
    campaign = crossed(road(PERILOUS, STRUNG_OUT), 5, 12, 15, 7)
    campaign = rolled(corrections.correct(campaign, RULES, rolls(campaign)[1], 2), 3)
    assert (bridge(campaign).destroyed, names(campaign), len(campaign.game.now.groups)) == (
        False,
        ["Ada", "Bo", "Cy"],
        1,
    )


def test_the_gm_overrules_a_fate_afterwards():
    campaign = crossed(road(DANGEROUS), 12, 11, 4, 8, 9)
    campaign = corrections.overrule(
        campaign, RULES, campaign.game.passages[-1].step, {"Ada": "across", "Cy": "stranded"}
    )
    assert fates(campaign) == {"Ada": "across", "Bo": "across", "Cy": "stranded"}
    assert (names(campaign, "p-2"), dict(campaign.game.group("p").harm)) == (["Cy"], {})


def test_those_overruled_in_mid_crossing_need_not_roll():
    campaign = crossed(road(DANGEROUS), 12)
    campaign = corrections.overrule(
        campaign, RULES, corrections.open_step(campaign).number, dict.fromkeys(names(campaign), "across")
    )
    assert (campaign.game.pending, set(fates(campaign).values()), len(rolls(campaign))) == (
        None,
        {"across"},
        1,
    )


def test_the_gm_rules_that_the_bridge_holds():
    campaign = crossed(road(PERILOUS, STRUNG_OUT), 5, 12, 15, 7)
    campaign = rolled(corrections.give_verdict(campaign, RULES, campaign.game.passages[-1].step, True), 5)
    assert (bridge(campaign).destroyed, set(fates(campaign).values())) == (False, {"across"})


def test_one_roll_one_crossing_or_the_whole_trip():
    start = under_way(road("kind: bridge, condition: dilapidated"))
    assert trip.next_roll(start, RULES, "p").game.pending.who == "Ada"
    over = trip.resolve_crossing(trip.next_roll(start, RULES, "p"), RULES, "p", Random(1))
    assert (len(rolls(over)), state(over), over.game.group("p").at) == (3, "moving", (4.5, 0))
    assert trip.resolve_trip(start, RULES, "p", Random(1)).game.group("p").at == (12, 0)


def test_namesakes_are_told_apart():
    guards = "{id: p, crosses: one-by-one, members: [{name: Guard}, {name: Guard}, {name: Guard (2)}]}"
    campaign = crossed(road(PERILOUS, guards), 5, 12, 1)
    assert (names(campaign), names(campaign, "p-2")) == (["Guard"], ["Guard (3)", "Guard (2)"])


def test_a_renamed_traveller_keeps_their_place_and_their_harm():
    campaign = crossed(road(PERILOUS, STRUNG_OUT), 5, 12, 15, 7)
    party = campaign.find_party("p")
    members = tuple(replace(member, name=member.name.replace("Bo", "Bob")) for member in party.members)
    campaign = rename_member(campaign.with_party(replace(party, members=members)), "p", "Bo", "Bob")
    assert (names(campaign, "p-2"), list(campaign.game.group("p-2").harm)) == (["Bob", "Cy"], ["Bob"])
    assert corrections.correct(campaign, RULES, rolls(campaign)[3], 9).game.pending is None


def test_turning_back_recrosses_what_was_crossed():
    campaign = perform(crossed(road("kind: bridge, toll: 1")), RULES, MoveHour("p"))
    assert isinstance(route_for(campaign, "wick"), Route)
    campaign = trip.resolve_trip(actions.turn_back(campaign, RULES, "p"), RULES, "p", Random(0))
    group = campaign.game.group("p")
    assert (group.at, group.purse, group.time) == ((0, 0), 24, Time(1, 13))


@pytest.mark.parametrize(("start", "end"), [("a", "b"), ("c", "d")])
def test_a_crossing_where_two_stated_ways_meet_on_a_lake_serves_both(start, end):
    campaign = read_campaign(r"""
fordwright: 1
grid: {legend: {.: plains, w: water}, rows: ".......\n.wwwww.\n.wwwww.\n.wwwww.\n......."}
places: [{id: a, at: "0103"}, {id: b, at: "0703"}, {id: c, at: "0301"}, {id: d, at: "0305"}]
roads: [{id: r, hours: 1, points: [c, d]}, {id: s, hours: 1, points: [a, b]}]
crossings: [{id: x, kind: causeway, toll: 1, at: "0303"}]
parties: [{id: p, members: [{name: Ada}]}]
""")
    campaign = actions.set_out(campaign, RULES, "p", route_for(campaign, end, start=start), weather="clear")
    campaign = trip.resolve_trip(campaign, RULES, "p", Random(1))
    assert [(passage.crossing, passage.toll) for passage in campaign.game.passages] == [("x", 1)]
    assert len(campaign.first_level.crossings) == 1


def test_the_journal_has_each_fate_before_the_crossing_is_over():
    campaign = crossed(road(DANGEROUS, STRUNG_OUT), 7, 12, 20, 3)
    assert campaign.game.pending.who == "Cy"
    assert [(line.who, line.fate) for line in campaign.game.journal if line.fate] == [
        ("Ada", "across"),
        ("Bo", "harmed"),
    ]


def test_C6_nobody_who_crosses_together_is_across_until_the_last_has_rolled():
    def told(map):
        return [line.text for line in map.game.journal if line.fate or line.rule == "C6"]

    waiting = ["Ada is safe so far, but still on the span."]
    map = crossed(road(PERILOUS), 5)
    assert told(map) == waiting
    assert told(rolled(map, 12, 20, 4, 1, 1)) == [
        *waiting,
        "Ada is harmed.",
        "Bo is stranded on the near bank.",
        "Cy is stranded on the near bank.",
    ]
    assert told(rolled(map, 5, 5))[2:] == ["Ada is across.", "Bo is across.", "Cy is across."]
    assert told(crossed(road())) == ["Ada is across.", "Bo is across.", "Cy is across."]
    assert told(crossed(road("kind: ford", more="season: spring"), 1)) == ["Ada is across."]


def test_a_new_course_from_a_bridge_names_the_bridge():
    assert "setting out from Lode Bridge for Wick" in log(under_way(crossed(road()), to="wick"))


@pytest.mark.parametrize(("purse", "shares"), [(56, [37, 19]), (0.5, [0.33, 0.17])])
def test_a_purse_of_whole_coins_is_shared_in_whole_coins(purse, shares):
    campaign = perform(perform(under_way(road()), RULES, SetPurse("p", purse)), RULES, Split("p", ("Cy",)))
    assert [group.purse for group in campaign.game.now.groups] == shares


def test_the_time_to_go_counts_the_crossings_ahead_as_the_plan_does():
    campaign = road("kind: bridge, minutes: 45")
    assert route_for(campaign).hours == pytest.approx(4.75)
    assert hours_ahead(under_way(campaign), RULES, "p") == pytest.approx([1.5, 4.75])
    assert hours_ahead(crossed(campaign), RULES, "p") == pytest.approx([2.5])

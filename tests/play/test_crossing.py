from dataclasses import replace
from random import Random

import pytest

from fordwright.core.errors import InputError
from fordwright.formats.mapfile import read_map
from fordwright.model.calendar import Time
from fordwright.model.commands import Cross, MoveDay, MoveHour, MoveOn, Rejoin, SetPurse, Split, Wait
from fordwright.model.party import Party
from fordwright.network.graph.routes import Route
from fordwright.play import actions, corrections, journal
from fordwright.play.engine import perform
from fordwright.play.groups import rename_member
from fordwright.play.travel import trip
from fordwright.play.travel.situation import can_rejoin, hours_ahead, situation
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


def state(map, group="p"):
    return situation(map, RULES, group).state


def fates(map):
    return dict(map.game.passages[-1].fates)


def test_a_party_halts_at_the_crossing_and_goes_on_from_it():
    map = halted(road())
    assert (state(map), map.game.group("p").time) == ("halted", Time(1, 9.5))
    with pytest.raises(InputError, match="halted"):
        perform(map, RULES, MoveDay("p"))
    map = perform(perform(map, RULES, Cross("p")), RULES, MoveDay("p"))
    assert (state(map), map.game.group("p").at, map.game.now.time) == ("idle", (12, 0), Time(1, 12))


def test_the_log_says_who_rolled_what_against_what_and_what_happened():
    line = rolls(crossed(road(DANGEROUS), 12, 11, 4, 7, 7))[1]
    assert (line.who, line.dice, line.total, line.rule) == ("Ada", "1d20", 11, "G7")
    assert all(words in line.text for words in ("Ada", "Reflexes", "10 or less", "11"))


def test_a_crossing_stops_at_each_roll_and_refuses_other_business():
    map = crossed(road(DANGEROUS), 7)
    assert (map.game.wanted.who, map.game.wanted.dice, state(map)) == ("Bo", "2d6", "rolling")
    with pytest.raises(InputError, match="still wanted"):
        perform(map, RULES, Wait("p", 1))
    with pytest.raises(InputError, match="13"):
        rolled(map, 13)


def test_reopening_in_the_middle_of_a_crossing_gives_the_same_game():
    map = crossed(road(PERILOUS + ", toll: 2"), 5, 12, 3)
    assert reopened(map) == map
    assert rolled(reopened(map), 15, 7, 10) == rolled(map, 15, 7, 10)


def test_taking_back_an_open_step_returns_the_toll():
    before = halted(road(DANGEROUS + ", toll: 2"))
    after = corrections.cancel(rolled(perform(before, RULES, Cross("p")), 12))
    assert (after.game.now, after.game.journal, after.crossings) == (
        before.game.now,
        before.game.journal,
        before.crossings,
    )


@pytest.mark.parametrize(
    ("offer", "purse", "words"), [(None, 24, "paid: 6"), (4, 26, "haggled"), (0, 30, "waived")]
)
def test_G10_tolls_are_paid_haggled_or_waived(offer, purse, words):
    map = perform(halted(road("kind: bridge, toll: 2")), RULES, Cross("p", offer))
    assert map.game.group("p").purse == purse
    assert words in log(map)


def test_G2_a_site_is_rolled_on_arrival_and_kept():
    map = rolled(halted(road(None)), 3, 20)
    (found,) = map.crossings
    assert (found.kind, found.traits["material"], found.traits["condition"]) == (
        "bridge",
        "stone",
        "dangerous",
    )
    assert [found.kind for found in corrections.correct(map, RULES, rolls(map)[0], 18).crossings] == ["ford"]


def test_G9_a_fallen_bridge_splits_the_party_and_stays_down():
    map = crossed(road(PERILOUS, STRUNG_OUT), 5, 12, 15, 7)
    assert bridge(map).destroyed
    assert (names(map), names(map, "p-2")) == (["Ada"], ["Bo", "Cy"])
    assert (state(map), state(map, "p-2")) == ("moving", "blocked")
    assert list(map.game.group("p-2").harm) == ["Bo"]
    assert [group.purse for group in map.game.now.groups] == [10, 20]
    assert not can_rejoin(map, "p")
    assert route_for(map, "holt").passages == ()
    assert route_for(map, "holt", "p-2").passages[0].barred


def test_halves_move_on_their_own_and_rejoin_by_a_ferry_added_on_the_spot():
    map = crossed(road(PERILOUS, STRUNG_OUT), 5, 12, 15, 7)
    map = perform(map, RULES, MoveOn("p"))
    with pytest.raises(InputError, match="can't reach"):
        perform(map, RULES, Rejoin("p", "p-2"))
    map = actions.add_ferry(map, RULES, map.game.group("p-2").at)
    map = perform(rolled(perform(map, RULES, Cross("p-2")), 50), RULES, MoveOn("p-2"))
    (group,) = perform(map, RULES, Rejoin("p-2", "p")).game.now.groups
    assert (group.id, group.members, group.purse, list(group.harm), group.time) == (
        "p",
        (),
        30,
        ["Bo"],
        Time(1, 12.5),
    )


def test_a_party_that_stops_at_a_town_on_the_river_keeps_its_bank():
    map = road()
    map = map.with_item(replace(map.places[0], id="quay", name="Quay", at=bridge(map).at))
    map = perform(under_way(map, "quay"), RULES, MoveOn("p"))
    assert [passage.id for passage in route_for(map, "holt").passages] == ["x"]
    assert route_for(map, "wick").passages == ()


def test_a_correction_keeps_everyone_elses_dice():
    map = crossed(road(DANGEROUS), 12, 11, 4, 8, 9)
    map = corrections.correct(map, RULES, rolls(map)[0], 2)
    assert [(roll.who, roll.total) for roll in rolls(map)] == [("Ada", 2), ("Bo", 8), ("Cy", 9)]
    assert not map.game.group("p").harm
    assert "revealed" not in bridge(map).traits
    assert "Corrected from 12" in log(map)


def test_a_correction_after_arrival_asks_for_new_rolls_and_then_replays_the_rest():
    map = perform(crossed(road(DANGEROUS), 7, 7, 7), RULES, MoveOn("p"))
    map = journal.add_note(map, RULES, "They took rooms.")
    map = corrections.correct(map, RULES, rolls(map)[1], 12)
    assert (map.game.wanted.who, map.game.wanted.dice) == ("Bo", "1d20")
    map = rolled(reopened(map), 20, 6)
    assert (map.game.group("p").at, list(map.game.group("p").harm)) == ((12, 0), ["Bo"])
    assert map.game.journal[-1].text == "They took rooms."


def test_a_correction_that_strands_the_party_takes_back_what_followed():
    map = perform(crossed(road(PERILOUS), 5, 5, 5), RULES, MoveOn("p"))
    map = rolled(corrections.correct(map, RULES, rolls(map)[0], 12), 1, 1, 1)
    assert (state(map), map.game.group("p").at) == ("blocked", (4.5, 0))
    assert "1 later step taken back" in log(map)
    assert map.game.trails[-1].points[-1] == (4.5, 0)


def test_a_correction_raises_a_fallen_bridge_and_heals_the_split():
    map = crossed(road(PERILOUS, STRUNG_OUT), 5, 12, 15, 7)
    map = rolled(corrections.correct(map, RULES, rolls(map)[1], 2), 3)
    assert (bridge(map).destroyed, names(map), len(map.game.now.groups)) == (False, ["Ada", "Bo", "Cy"], 1)


def test_the_gm_overrules_a_fate_afterwards():
    map = crossed(road(DANGEROUS), 12, 11, 4, 8, 9)
    map = corrections.overrule(map, RULES, map.game.passages[-1].step, {"Ada": "across", "Cy": "stranded"})
    assert fates(map) == {"Ada": "across", "Bo": "across", "Cy": "stranded"}
    assert (names(map, "p-2"), dict(map.game.group("p").harm)) == (["Cy"], {})


def test_those_overruled_in_mid_crossing_need_not_roll():
    map = crossed(road(DANGEROUS), 12)
    map = corrections.overrule(
        map, RULES, corrections.open_step(map).number, dict.fromkeys(names(map), "across")
    )
    assert (map.game.wanted, set(fates(map).values()), len(rolls(map))) == (None, {"across"}, 1)


def test_the_gm_rules_that_the_bridge_holds():
    map = crossed(road(PERILOUS, STRUNG_OUT), 5, 12, 15, 7)
    map = rolled(corrections.give_verdict(map, RULES, map.game.passages[-1].step, True), 5)
    assert (bridge(map).destroyed, set(fates(map).values())) == (False, {"across"})


def test_one_roll_one_crossing_or_the_whole_trip():
    start = under_way(road("kind: bridge, condition: dilapidated"))
    assert trip.next_roll(start, RULES, "p").game.wanted.who == "Ada"
    over = trip.resolve_crossing(trip.next_roll(start, RULES, "p"), RULES, "p", Random(1))
    assert (len(rolls(over)), state(over), over.game.group("p").at) == (3, "moving", (4.5, 0))
    assert trip.resolve_trip(start, RULES, "p", Random(1)).game.group("p").at == (12, 0)


def test_namesakes_are_told_apart():
    guards = "{id: p, crosses: one-by-one, members: [{name: Guard}, {name: Guard}, {name: Guard (2)}]}"
    map = crossed(road(PERILOUS, guards), 5, 12, 1)
    assert (names(map), names(map, "p-2")) == (["Guard"], ["Guard (3)", "Guard (2)"])


def test_a_renamed_traveller_keeps_their_place_and_their_harm():
    map = crossed(road(PERILOUS, STRUNG_OUT), 5, 12, 15, 7)
    party = map.find(Party, "p")
    members = tuple(replace(member, name=member.name.replace("Bo", "Bob")) for member in party.members)
    map = rename_member(map.with_item(replace(party, members=members)), "p", "Bo", "Bob")
    assert (names(map, "p-2"), list(map.game.group("p-2").harm)) == (["Bob", "Cy"], ["Bob"])
    assert corrections.correct(map, RULES, rolls(map)[3], 9).game.wanted is None


def test_turning_back_recrosses_what_was_crossed():
    map = perform(crossed(road("kind: bridge, toll: 1")), RULES, MoveHour("p"))
    assert isinstance(route_for(map, "wick"), Route)
    map = trip.resolve_trip(actions.turn_back(map, RULES, "p"), RULES, "p", Random(0))
    group = map.game.group("p")
    assert (group.at, group.purse, group.time) == ((0, 0), 24, Time(1, 13))


@pytest.mark.parametrize(("start", "end"), [("a", "b"), ("c", "d")])
def test_a_crossing_where_two_stated_ways_meet_on_a_lake_serves_both(start, end):
    map = read_map(r"""
fordwright: 1
grid: {legend: {.: plains, w: water}, rows: ".......\n.wwwww.\n.wwwww.\n.wwwww.\n......."}
places: [{id: a, at: "0103"}, {id: b, at: "0703"}, {id: c, at: "0301"}, {id: d, at: "0305"}]
roads: [{id: r, hours: 1, points: [c, d]}, {id: s, hours: 1, points: [a, b]}]
crossings: [{id: x, kind: causeway, toll: 1, at: "0303"}]
parties: [{id: p, members: [{name: Ada}]}]
""")
    map = actions.set_out(map, RULES, "p", route_for(map, end, start=start), weather="clear")
    map = trip.resolve_trip(map, RULES, "p", Random(1))
    assert [(passage.crossing, passage.toll) for passage in map.game.passages] == [("x", 1)]
    assert len(map.crossings) == 1


def test_the_journal_has_each_fate_before_the_crossing_is_over():
    map = crossed(road(DANGEROUS, STRUNG_OUT), 7, 12, 20, 3)
    assert map.game.wanted.who == "Cy"
    assert [(line.who, line.fate) for line in map.game.journal if line.fate] == [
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
    map = perform(perform(under_way(road()), RULES, SetPurse("p", purse)), RULES, Split("p", ("Cy",)))
    assert [group.purse for group in map.game.now.groups] == shares


def test_the_time_to_go_counts_the_crossings_ahead_as_the_plan_does():
    map = road("kind: bridge, minutes: 45")
    assert route_for(map).hours == pytest.approx(4.75)
    assert hours_ahead(under_way(map), RULES, "p") == pytest.approx([1.5, 4.75])
    assert hours_ahead(crossed(map), RULES, "p") == pytest.approx([2.5])

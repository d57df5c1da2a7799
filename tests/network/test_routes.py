"""Routes over small maps whose answers can be worked out by hand."""

import math
from dataclasses import replace
from fractions import Fraction

import pytest

from fordwright.core.errors import InputError
from fordwright.geometry.points import Point
from fordwright.model.positions import AtPlace
from fordwright.network.graph.planner import plan_all
from fordwright.network.graph.routes import OBJECTIVES, NoRoute, Route
from fordwright.network.lookup import describe_position, find_position, snap_stop
from fordwright.rules.packs import standard_rules
from tests.campaigns import changed
from tests.network.charts import ISEN, crossed, hex_map, route_map, trip

ENDS = "places: [{id: a, at: [0, 0]}, {id: b, at: [8, 0]}]\n"
PIKE = ENDS + "roads: [{id: pike, points: [a, b]}]\n"
DOWN_THE_MIDDLE = 'rivers: [{id: isen, name: Isen, points: ["0500", "0508"]}]\n'
LAKE = (".........", ".........", "...www...", "...www...", "...www...", "...www...", "...www...")


def two_bridges(near, far):
    return route_map(
        ENDS + "roads: [{id: r, points: [a, b]}, {id: s, points: [a, [4, 3], b]}]\n"
        f"crossings: [{{id: far, at: [4, 3], {far}}}, {{id: near, at: [4, 0], {near}}}]"
    )


@pytest.mark.parametrize(("rows", "hours"), [("..", 4 / 3), (".f", 5 / 3), ("mj", 3)])
def test_T2_a_step_lies_half_in_each_hex(rows, hours):
    assert trip(hex_map("", (rows,), "pointy-odd"), "0101", "0201").hours == pytest.approx(hours)


def test_T2_a_tie_goes_to_the_way():
    campaign = hex_map('roads: [{id: r, class: track, points: ["0101", "0102", "0103", "0203", "0304"]}]')
    for by in OBJECTIVES:
        assert (
            campaign.first_level.locate(campaign.first_level.roads[0].points[2])
            in trip(campaign, "0101", "0304", by=by).points
        )


def test_T2_custom_terrain_has_its_own_speed():
    campaign = hex_map("terrains: [{id: forest, like: plains, speed: 2}]", ("ff",), "pointy-odd")
    assert trip(campaign, "0101", "0201").hours == pytest.approx(0.5)


def test_T1_the_scale_is_turned_into_miles():
    campaign = changed(
        route_map(PIKE, ()), scale=replace(route_map("").first_level.scale, amount=1.609344, unit="km")
    )
    assert trip(campaign, "a", "b").hours == pytest.approx(8 / 3)


def test_T3_stated_hours_and_length_are_shared_out_at_a_place_on_the_way():
    campaign = route_map(
        "places: [{id: a, at: [0, 0]}, {id: inn, at: [2, 0]}, {id: b, at: [8, 0]}]\n"
        "roads: [{id: r, points: [a, b], hours: 20, length: 100}]"
    )
    part, whole = trip(campaign, "a", "inn"), trip(campaign, "a", "b")
    assert (part.hours, part.distance, crossed(part)) == (5, 25, [])
    assert (whole.hours, whole.distance, crossed(whole)) == (20, 100, ["r/isen"])


def test_a_stated_way_is_not_joined_to_one_that_shares_its_bridge():
    campaign = route_map(
        "places: [{id: a, at: [0, 0]}, {id: b, at: [8, 0]}]\ncrossings: [{id: x, kind: bridge, at: [4, 1]}]\n"
        "roads: [{id: r, points: [a, [8, 2]], hours: 1}, {id: s, points: [[0, 2], b]}]"
    )
    assert isinstance(trip(campaign, "a", "b"), NoRoute)


def test_a_stated_way_is_joined_from_open_country_at_its_ends():
    campaign = hex_map('roads: [{id: tunnel, points: ["0101", "0901"], hours: 1}]')
    assert trip(campaign, "0102", "0902").hours == pytest.approx(1 + 8 / 3)
    assert trip(campaign, "0102", "0702").hours == pytest.approx(1 + 4)


def test_T4_a_stream_is_waded_beside_its_bridge_only_when_that_is_better():
    def over(bridge, by="fastest"):
        rill = ["{id: rill, size: stream, points: [[4, -9], [4, 9]]}"]
        return crossed(
            trip(
                route_map(PIKE + f"crossings: [{{id: x, kind: bridge, at: [4, 0], {bridge}}}]", rill),
                "a",
                "b",
                by=by,
            )
        )

    assert over("toll: 1") == ["x"]
    assert over("toll: 1", "cheapest") == over("destroyed: true") == []


@pytest.mark.parametrize("by", OBJECTIVES)
def test_T5_ties_go_to_the_faster(by):
    same = "kind: bridge, condition: dangerous, toll: 3"
    assert crossed(trip(two_bridges(same, same), "a", "b", by=by)) == ["near"]
    if by != "shortest":
        assert crossed(trip(two_bridges(same + ", minutes: 150", same), "a", "b", by=by)) == ["far"]


def test_T5_equal_lengths_go_to_the_faster():
    campaign = route_map(
        ENDS + "roads: [{id: r, class: track, points: [a, [1, 3], b]}, {id: s, points: [a, [7, -3], b]}]", ()
    )
    assert Point(7, -3) in trip(campaign, "a", "b", by="shortest").points


def test_T5_tolls_are_summed_exactly():
    campaign = route_map(
        ENDS + "roads: [{id: r, points: [a, b]}, {id: s, points: [a, [4, 3], b]}]\ncrossings:\n"
        "  - {id: x, kind: bridge, at: [4, 0], toll: 0.1}\n  - {id: y, kind: bridge, at: [6, 0], toll: 0.2}\n"
        "  - {id: z, kind: bridge, at: [4, 3], toll: 0.3}"
    )
    assert crossed(trip(campaign, "a", "b", by="cheapest")) == ["x", "y"]


def test_T5_each_objective_has_its_own_route():
    campaign = two_bridges("kind: bridge, condition: dangerous", "kind: bridge, toll: 2")
    routes = plan_all(
        campaign.first_level,
        campaign.season,
        standard_rules(),
        campaign.first_party,
        [AtPlace("a"), AtPlace("b")],
    )
    assert [crossed(routes[by]) for by in OBJECTIVES] == [["near"], ["near"], ["far"], ["near"]]


@pytest.mark.parametrize(
    "closed", ["kind: none", "kind: bridge, destroyed: true", "kind: ford, bars: [person]"]
)
def test_C5_a_route_goes_round_a_crossing_that_it_cannot_use(closed):
    assert crossed(trip(two_bridges(closed, "kind: bridge"), "a", "b")) == ["far"]


def test_C4_odds_follow_the_season_and_the_flood():
    campaign = route_map(PIKE + "crossings: [{id: x, kind: ford, at: [4, 0]}]")
    flooded = changed(campaign, rivers=(replace(campaign.first_level.rivers[0], flood_days=2),))
    dry = changed(flooded, rivers=(replace(flooded.first_level.rivers[0], kind="chasm"),))
    odds = [
        trip(each, "a", "b").p_clear for each in (campaign, replace(campaign, season="spring"), flooded, dry)
    ]
    assert odds == [1, Fraction(1, 2), Fraction(1, 2), 1]


def test_a_ferry_serves_the_site_of_a_fallen_bridge():
    crossings = (
        "crossings: [{id: x, kind: bridge, at: [4, 0], destroyed: true}, {id: y, kind: ferry, at: [4.1, 0]}]"
    )
    assert crossed(trip(route_map(PIKE + crossings), "a", "b")) == ["y"]


@pytest.mark.parametrize("where", ["at: [2, 0.2]", "at: a", "points: [[1, 0], [3, 0]]"])
def test_a_crossing_on_a_dry_way_is_passed_once(where):
    route = trip(route_map(PIKE + f"crossings: [{{id: x, kind: causeway, {where}}}]", ()), "a", "b")
    assert (crossed(route), route.hours) == (["x"], pytest.approx(8))


def test_a_crossing_at_a_hex_centre_is_not_stepped_round():
    campaign = hex_map(
        'roads: [{id: r, points: ["0101", "0105"]}]\ncrossings: [{id: x, kind: causeway, at: '
        '"0103", minutes: 5}]'
    )
    assert crossed(trip(campaign, "0101", "0105")) == ["x"]


def test_a_crossing_with_points_counts_once_for_all_its_rivers():
    rivers = (ISEN, "{id: lew, points: [[6, -9], [6, 9]]}")
    route = trip(
        route_map(ENDS + "crossings: [{id: x, kind: ferry, points: [a, b], toll: 2}]", rivers), "b", "a"
    )
    assert (crossed(route), route.toll, route.hours, route.distance) == (["x"], 2, 0.5, 24)
    assert set(route.rivers) == {"isen", "lew"}


def test_a_ferry_down_a_river_calls_at_its_towns_without_their_sites():
    campaign = route_map(
        "places: [{id: a, at: [4, 0]}, {id: b, at: [4, 3]}, {id: c, at: [4, 6]}]\n"
        "crossings: [{id: x, kind: ferry, points: [a, c]}]"
    )
    assert crossed(trip(campaign, "a", "c")) == crossed(trip(campaign, "c", "b")) == ["x"]


def test_a_road_over_a_lake_is_one_crossing_and_an_island_is_reached_by_it():
    campaign = hex_map('places: [{id: isle, at: "0507"}]\nroads: [{id: r, points: ["0307", "0707"]}]', LAKE)
    over = trip(campaign, "0307", "0707")
    assert (
        crossed(over)
        == crossed(trip(campaign, "isle", "0707"))
        == crossed(trip(campaign, "0307", "isle"))
        == ["r/water"]
    )
    (passage,) = over.passages
    assert math.dist(over.points[passage.start], over.points[passage.end]) > 2


@pytest.mark.parametrize(
    "rivers",
    [
        '{id: a, points: ["0500", "0502", 0503/NE]}',
        '{id: a, points: ["0500", 0503/NE]}, {id: b, points: ["0202", 0503/NE]}',
        '{id: a, points: ["0503", "0501"]}, {id: b, points: ["0502", "0501"]}',
        '{id: a, points: ["0503", "0501"]}, {id: b, points: ["0501", "0502"]}',
        '{id: a, points: ["0503", "0501"]}, {id: b, size: stream, points: ["0301", "0701"]}',
    ],
)
def test_nobody_walks_round_a_mouth(rivers):
    assert isinstance(trip(hex_map(f"rivers: [{rivers}]", LAKE), "0306", "0706"), NoRoute)


def test_a_place_at_a_mouth_on_the_shore_is_no_free_crossing():
    campaign = hex_map(
        'places: [{id: port, at: [3.464, 1.5]}]\nrivers: [{id: a, points: ["0500", port]}]', LAKE
    )
    assert crossed(trip(campaign, "0402", "0602")) == ["port/a"]


@pytest.mark.parametrize("more", ["", ", {id: s, points: [port, [4, 6]]}"])
def test_a_port_at_a_mouth_has_two_banks_on_a_route_map(more):
    campaign = route_map(
        "places: [{id: a, at: [0, 0]}, {id: port, at: [4, 0]}, {id: b, at: [8, 0]}]\n"
        f"roads: [{{id: r, points: [a, b]}}{more}]",
        ["{id: isen, points: [[4, -9], port]}"],
    )
    assert crossed(trip(campaign, "a", "b", by="safest")) == ["port/isen"]


def test_a_stop_on_a_causeway_does_not_double_it_but_turning_back_does():
    campaign = route_map(
        "places: [{id: a, at: [0, 0]}, {id: m, at: [1, 0]}, {id: b, at: [2, 0]}]\n"
        "crossings: [{id: x, kind: causeway, points: [a, m, b], toll: 1}]"
    )
    through = trip(campaign, "a", "m", "b")
    assert (through.toll, through.points[through.passages[0].end]) == (1, (2, 0))
    assert trip(campaign, "a", "m", "a").toll == trip(campaign, "a", "b", "a").toll == 2


def test_the_edge_of_a_hole_in_the_grid_is_rim():
    rows = (".....", ".....", ".....", "..-..", "..-..")
    assert isinstance(
        trip(hex_map('rivers: [{id: a, points: ["0300", "0303"]}]', rows), "0103", "0503"), NoRoute
    )


@pytest.mark.parametrize("dx", [-0.008, 0, 0.008])
def test_the_source_of_a_river_on_a_side_is_walked_round_by_the_third_hex(dx):
    x = 2.5 + dx
    campaign = hex_map(f"rivers: [{{id: a, points: [[{x}, 1.443], [{x}, 2.021]]}}]", layout="pointy-even")
    assert trip(campaign, "0303", "0403").distance == pytest.approx(6)


def test_a_ring_of_water_within_one_hex_makes_an_island():
    moat = "rivers: [{id: moat, points: [[1.5, 1.8], [2, 1.8], [2, 2.2], [1.5, 2.2], [1.5, 1.8]]}]\n"
    assert isinstance(trip(hex_map(moat), "0303", "0101"), NoRoute)
    assert trip(hex_map(moat), "0302", "0304").distance == pytest.approx(6)
    assert crossed(
        trip(hex_map(moat + "crossings: [{id: x, kind: bridge, at: [2, 2]}]"), "0303", "0101")
    ) == ["x"]


def test_a_hex_centre_on_a_river_is_on_both_banks_but_is_no_way_over():
    campaign = hex_map(DOWN_THE_MIDDLE)
    assert (
        trip(campaign, "0504", "0304").distance == trip(campaign, "0504", "0704").distance == pytest.approx(6)
    )
    assert isinstance(trip(campaign, "0304", "0504", "0704"), NoRoute)


def test_a_party_halted_in_a_riverside_town_keeps_its_bank():
    campaign = route_map(
        "places: [{id: a, at: [0, 0]}, {id: t, at: [4, 0]}, {id: b, at: [8, 0]}]\nroads: "
        "[{id: r, points: [a, b]}]"
    )
    halt = trip(campaign, "a", "t").waypoints[-1].location
    assert (crossed(trip(campaign, halt, "b")), crossed(trip(campaign, halt, "a"))) == (["t/isen"], [])


@pytest.mark.parametrize("road", ["", 'roads: [{id: r, points: ["0101", "0106"]}]'])
def test_planning_again_from_a_halt_loses_no_time(road):
    campaign = hex_map(road, ("..", "f.", "m.", "..", "f.", ".."))
    campaign = changed(
        campaign,
        grid=replace(
            campaign.first_level.grid, rows=tuple(row[:1] for row in campaign.first_level.grid.rows)
        ),
    )
    whole = trip(campaign, "0101", "0106")
    for hours in (0.3, 1.1, 2.9, whole.hours - 0.1):
        assert trip(campaign, whole.after(hours).location, "0106").hours == pytest.approx(whole.hours - hours)


def test_two_stops_on_one_step_of_a_road_are_joined_directly():
    assert trip(route_map(PIKE), Point(1, 0), Point(2, 0)).distance == pytest.approx(3)


def test_a_passage_says_when_it_is_reached():
    route = trip(route_map(PIKE + "crossings: [{id: x, kind: ford, at: [4, 0], minutes: 30}]"), "a", "b", "a")
    assert [route.hours_to(passage) for passage in route.passages] == pytest.approx([4, 12.5])
    assert route.after(4).bank.x < 4


def test_D9_the_hinges_bank_is_judged_by_the_river_and_not_by_the_compass():
    campaign = route_map(
        "places: [{id: a, at: [0, 0]}, {id: b, at: [8, 0]}, {id: keep, at: [9, 9]}]\nroads: "
        "[{id: r, points: [a, b]}]\n"
        "crossings: [{id: x, kind: drawbridge, type: single, hinged_toward: keep, at: [4, 0], "
        "attended: false, angle: 40, leaf_ft: 30}]\n"
        "parties: [{id: p, members: [{name: Car, kind: vehicle, speed_mph: 25}]}]",
        ["{id: isen, points: [[4, -9], [4, 4], [20, 4]]}"],
    )
    assert isinstance(trip(campaign, "a", "b"), Route)
    assert isinstance(trip(campaign, "b", "a"), NoRoute)


def test_no_route_names_every_crossing_that_would_open_the_way():
    result = trip(two_bridges("kind: bridge, destroyed: true", "kind: ford, closed_in: [summer]"), "a", "b")
    assert [obstacle.point for obstacle in result.obstacles] == [(4, 0), (4, 3)]
    assert "near is destroyed" in result.message
    assert "far is closed in summer" in result.message
    assert result.approach == ((0, 0), (4, 0))


def test_no_route_lets_a_party_walk_up_to_a_bare_river():
    result = trip(hex_map(DOWN_THE_MIDDLE), "0104", "0904")
    (passage,) = result.open_route.passages
    assert (passage.placement.rivers, passage.barred) == (("isen",), "There is no crossing over Isen.")
    assert result.obstacles[0].kind == "river"


def test_no_route_names_water_and_gaps():
    flooded = trip(hex_map("", (".w.",), "pointy-odd"), "0101", "0301")
    assert ("water at 0201" in flooded.message, flooded.open_route) == (True, None)
    broken = trip(
        route_map(ENDS + "roads: [{id: r, points: [a, [2, 0]]}, {id: s, points: [[3, 0], b]}]", ()), "a", "b"
    )
    assert broken.obstacles[0].line == ((2, 0), (3, 0))


def test_positions_are_found_by_id_name_or_number():
    map = hex_map(
        'places: [{id: a, name: Long Ashby, at: "0202"}, {id: b, name: Inn, at: "0303"}, {id: '
        'c, name: Inn, at: "0404"}]'
    ).first_level
    assert find_position(map, "long_ashby") == find_position(map, "A") == AtPlace("a")
    assert describe_position(map, find_position(map, "2.2")) == "Long Ashby"
    assert snap_stop(map, Point(0.9, 1.6)) == AtPlace("a")
    for text, words in (("inn", "b, c"), ("1201", "0907"), ("Long Ashbee", "Long Ashby")):
        with pytest.raises(InputError, match=words):
            find_position(map, text)


def test_a_hex_is_found_by_the_number_that_describes_it():
    map = hex_map("style: {numbers: row-column}").first_level
    position = find_position(map, "0205")
    assert (position.cell, describe_position(map, position)) == ((5, 2), "0205")

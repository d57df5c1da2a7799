"""The fewest crossings that shut a place off, and the next-best routes."""

import itertools
import random
from dataclasses import replace

import pytest

from fordwright.geometry.lattice import Layout
from fordwright.geometry.points import Point
from fordwright.model.campaign import Campaign
from fordwright.model.party import LONE_TRAVELLER
from fordwright.model.positions import AtHex
from fordwright.network.graph.routes import Route
from fordwright.network.lookup import find_position
from fordwright.network.questions.alternatives import routes_by_road
from fordwright.network.questions.minimum_cut import minimum_cut
from fordwright.rules.packs import standard_rules
from tests.network.charts import ISEN, crossed, hex_map, route_map, trip
from tests.network.random_maps import STYLES, random_map
from tests.network.test_path_finders import town_plan

TWO_RIVERS = """
places: [{id: a, at: [0, 0]}, {id: mid, at: [6, 0]}, {id: b, at: [10, 0]}]
roads:
  - {id: pike, points: [a, mid, b]}
  - {id: north, points: [a, [4, -2], mid]}
  - {id: south, points: [a, [4, 3], mid]}
  - {id: lane, points: [mid, [8, 1], b]}
crossings: [{id: x, kind: bridge, at: [4, 0]}, {id: y, kind: bridge, at: [8, 0]}]
"""
ORME = "{id: orme, points: [[8, -9], [8, 20]]}"


def cut_of(campaign, shut_off, source, **options):
    map = campaign.first_level
    stops = (find_position(map, stop) if isinstance(stop, str) else stop for stop in (shut_off, source))
    return minimum_cut(map, "summer", standard_rules(), LONE_TRAVELLER, *stops, **options)


def by_road(campaign, *stops, count=3):
    map = campaign.first_level
    stops = [find_position(map, stop) if isinstance(stop, str) else stop for stop in stops]
    return routes_by_road(map, "summer", standard_rules(), LONE_TRAVELLER, stops, count)


def test_the_cut_is_at_the_river_with_fewer_crossings_and_counts_unsurveyed_sites():
    cut = cut_of(route_map(TWO_RIVERS, (ISEN, ORME)), "a", "b")
    assert [(one.id, one.surveyed) for one in cut.crossings] == [("y", True), ("lane/orme", False)]
    assert cut.behind == ("a", "mid")


def test_a_stream_cannot_be_held():
    cut = cut_of(route_map(TWO_RIVERS, (ISEN, ORME.replace("orme,", "orme, size: stream,"))), "b", "mid")
    assert (cut.crossings, crossed(cut.way_round)) == ((), [])


def test_open_country_goes_round_a_source_unless_travel_is_by_ways_only():
    map = hex_map(
        "places: [{id: a, at: [1, 1]}, {id: b, at: [6, 1]}]\nroads: [{id: r, points: [a, b]}]\n"
        "rivers: [{id: w, points: [[3.5, 3], [3.5, -3]]}]\ncrossings: [{id: x, kind: bridge, at: [3.5, 1]}]"
    )
    cut = cut_of(map, "a", "b")
    assert (cut.crossings, crossed(cut.way_round)) == ((), [])
    assert max(point.y for point in cut.way_round.points) >= 3
    assert [one.id for one in cut_of(map, "a", "b", ways_only=True).crossings] == ["x"]


def test_places_that_are_apart_already_need_no_cut():
    cut = cut_of(route_map("places: [{id: a, at: [0, 0]}, {id: b, at: [9, 0]}]"), "a", "b")
    assert (cut.crossings, cut.way_round) == ((), None)


@pytest.mark.parametrize(("layout", "style"), list(itertools.product(Layout, STYLES)))
def test_burning_the_cut_leaves_no_route_and_burning_fewer_leaves_one(layout, style):
    map = random_map(2, layout, style, crossings=5, roads=0)
    stops = [AtHex(cell) for cell in (min(map.grid.hexes()), max(map.grid.hexes()))]

    def has_route(burnt):
        crossings = tuple(replace(one, destroyed=one.id in burnt) for one in map.crossings)
        return isinstance(trip(replace(map, crossings=crossings), *stops), Route)

    ids = [one.id for one in map.crossings]
    cut = cut_of(Campaign.of(map), *stops[::-1])
    assert has_route(ids) == (cut.way_round is not None)
    if cut.way_round is None:
        held = [one.id for one in cut.crossings]
        assert not has_route(held)
        assert not held or all(has_route(few) for few in itertools.combinations(ids, len(held) - 1))


def test_next_best_routes_come_fastest_first_and_pass_every_stop():
    map = route_map(TWO_RIVERS)
    routes = by_road(map, "a", "mid", count=5)
    assert [crossed(route) for route in routes] == [["x"], ["north/isen"], ["south/isen"]]
    assert routes[0] == trip(map, "a", "mid")
    for route in by_road(map, "a", Point(2, 1.5), "b"):
        assert route.points[route.stops[1]] == pytest.approx((2, 1.5))


def test_a_lay_by_or_a_second_road_on_the_same_stretch_is_no_other_route():
    roads = "[{id: r, points: [a, b]}, {id: s, class: track, points: [a, b]}, "
    roads += "{id: t, points: [[1, 0], [1.2, 0.1], [1.4, 0]]}]"
    map = route_map(f"places: [{{id: a, at: [0, 0]}}, {{id: b, at: [3, 0]}}]\nroads: {roads}")
    assert len(by_road(map, "a", "b")) == 1
    assert by_road(map, "a", Point(9, 9)) == []


@pytest.mark.parametrize("seed", range(3))
def test_next_best_routes_in_a_town_all_differ(seed):
    routes = by_road(Campaign.of(town_plan(random.Random(seed))), Point(0, 0.5), Point(7.5, 6), count=4)
    hours = [round(route.hours, 6) for route in routes]
    assert (len({route.points for route in routes}), hours) == (4, sorted(hours))

"""networkx and scipy find the same route over the same costs."""

import itertools
import random
import subprocess
import sys
from dataclasses import replace

import networkx as nx
import pytest

from fordwright.geometry.lattice import Layout
from fordwright.geometry.points import Point
from fordwright.model.party import LONE_TRAVELLER
from fordwright.model.positions import AtPlace
from fordwright.network.graph.costs import EdgeCosts, costs_of
from fordwright.network.graph.route_builder import trace
from fordwright.network.graph.route_graph import route_graph
from fordwright.network.graph.routes import OBJECTIVES, Location, NoRoute
from fordwright.network.graph.search import best_legs
from fordwright.network.graph.snapping import snap_to_graph
from fordwright.network.graph.ways import WayFinder
from fordwright.rules.packs import standard_rules
from tests.network.charts import crossed, hex_map, route_map, trip
from tests.network.random_maps import STYLES, random_map


def town_plan(chance):
    """Streets on a square grid, where most routes tie, cut by a river with bridges of a few kinds."""
    streets = [f"[[{x}, 0], [{x}, 2], [{x}, 4.5], [{x}, 6]]" for x in (0, 1, 3, 5, 6, 8)]
    streets += [f"[[0, {y}], [2, {y}], [7, {y}], [8, {y}]]" for y in range(7)]
    streets += ["[[10, 0], [12, 0], [12, 2], [10, 0]]", chance.choice(streets)]
    roads = [
        f"{{id: r{n}, class: {chance.choice(('road', 'road', 'road', 'track'))}, points: {points}}}"
        for n, points in enumerate(streets)
    ]
    crossings = [
        f"{{id: x{y}, kind: bridge, at: [4, {y}], toll: {chance.randrange(2)},"
        f" condition: {chance.choice(('well-kept', 'dangerous'))}, destroyed: {chance.random() < 0.2}}}"
        for y in range(7)
    ]
    return route_map(f"roads: [{', '.join(roads)}]\ncrossings: [{', '.join(crossings)}]").first_level


def assert_same_routes(map, spots, chance):
    by_networkx = costs_of(map, "summer", standard_rules(), LONE_TRAVELLER, ways_only=True)
    by_scipy = EdgeCosts(by_networkx.topology, by_networkx.pricer)
    by_scipy.path_finder = by_scipy.lattice
    assert isinstance(by_networkx.path_finder, WayFinder)
    found = 0
    for by in OBJECTIVES * 4:
        stops = [snap_to_graph(by_networkx, Location(spot)) for spot in chance.sample(spots, 3)]
        ours, theirs = (best_legs(costs, stops, by) for costs in (by_networkx, by_scipy))
        assert len(ours) == len(theirs)
        if ours:
            assert trace(by_networkx, ours) == trace(by_scipy, theirs)
            found += 1
    assert found


@pytest.mark.parametrize("seed", range(6))
def test_T5_T9_they_agree_where_most_routes_tie(seed):
    chance = random.Random(seed)
    spots = [Point(x / 2, y) for x in range(17) for y in range(7)] + [Point(12, 1), Point(12, 2)]
    assert_same_routes(town_plan(chance), spots, chance)


@pytest.mark.parametrize(("layout", "style"), list(itertools.product(Layout, STYLES)))
def test_T5_they_agree_on_tangled_ways(layout, style):
    map = random_map(1, layout, style, crossings=5, roads=7)
    map = replace(map, roads=(replace(map.roads[0], hours=1), *map.roads[1:]))
    spots = [point for road in map.roads for point in map.points_of(road)]
    assert_same_routes(map, spots, random.Random(f"{layout} {style}"))


VALE = """
places: [{id: a, at: [0, 0]}, {id: ford, at: [4, 0]}, {id: b, at: [8, 0]}]
roads: [{id: pike, points: [a, [1, 1], [2, 0], ford, b]}, {id: lane, points: [[6, 0], [6, 2], [7, 3]]}]
crossings: [{id: x, kind: bridge, at: ford, condition: dangerous, toll: 2, minutes: 30}]
"""


def test_the_graph_has_places_junctions_and_banks_but_no_bends():
    campaign = route_map(VALE)
    graph = route_graph(
        costs_of(campaign.first_level, campaign.season, standard_rules(), campaign.first_party)
    )
    nodes = sorted((one["x"], one["y"], one["kind"], one.get("place")) for _, one in graph.nodes(data=True))
    assert nodes == [
        (0, 0, "place", "a"),
        (4, 0, "place", "ford"),
        (4, 0, "place", "ford"),
        (6, 0, "junction", None),
        (7, 3, "junction", None),
        (8, 0, "place", "b"),
    ]
    places, route = {place: node for node, place in graph.nodes(data="place")}, trip(campaign, "a", "b")
    for measure in ("hours", "distance"):
        assert nx.dijkstra_path_length(graph, places["a"], places["b"], measure) == pytest.approx(
            getattr(route, measure)
        )
    over = [edge for *_, edge in graph.edges(data=True) if edge["kind"] == "crossing"]
    assert [(one["crossing"], one["toll"], one["p_clear"]) for one in over] == [("x", 2, route.p_clear)] * 2


def test_ways_only_keeps_to_the_road_on_a_hex_map():
    campaign = hex_map(
        "places: [{id: a, at: '0101'}, {id: b, at: '0301'}, {id: hut, name: Hut, at: '0907'}]\n"
        "roads: [{id: r, points: [a, [0.2, 5], [2, 5], b]}]"
    )
    assert trip(campaign, "a", "b").distance < 7
    assert trip(campaign, AtPlace("a"), "b", ways_only=True).distance > 24
    assert crossed(trip(campaign, "a", "0104", ways_only=True)) == []
    lost = trip(campaign, "a", "hut", ways_only=True)
    assert isinstance(lost, NoRoute)
    assert "No way leads to Hut, and the route must keep to the ways." in lost.message


def test_planning_on_a_route_map_loads_no_scipy(tmp_path):
    path = tmp_path / "vale.yaml"
    path.write_text(f"fordwright: 1\n{VALE}")
    command = ["-X", "importtime", "-m", "fordwright", "route", path, "--from", "a", "--to", "b"]
    loaded = subprocess.run([sys.executable, *command], capture_output=True, text=True, check=True).stderr
    assert "networkx" in loaded
    assert "scipy" not in loaded

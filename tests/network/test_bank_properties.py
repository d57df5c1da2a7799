"""Nobody changes bank without a crossing, whatever the layout and however the rivers are drawn."""

import itertools
import os
import random
from dataclasses import replace

import pytest
import shapely

from fordwright.geometry.lattice import Layout
from fordwright.model.positions import AtHex
from fordwright.network.graph.routes import OBJECTIVES, NoRoute, Route, between
from fordwright.network.sites.survey import survey
from tests.network.charts import trip
from tests.network.random_maps import STYLES, Oracle, random_map, spot

SEEDS = range(int(os.environ.get("FORDWRIGHT_SEEDS", "3")))
every_kind = pytest.mark.parametrize(("layout", "style"), list(itertools.product(Layout, STYLES)))


def banks_between_crossings(route, oracle):
    """The banks that the drawn line visits, for each stretch of it between crossings."""
    bounds = [0, *(index for passage in route.passages for index in (passage.start, passage.end))]
    bounds.append(len(route.waypoints) - 1)
    for first, last in zip(bounds[::2], bounds[1::2], strict=True):
        steps = itertools.pairwise(route.waypoints[first : last + 1])
        points = [between(*step, share).point for step in steps for share in (0, 0.2, 0.5, 0.8, 1)]
        yield {oracle.bank_of(point) for point in points} - {None}


@every_kind
def test_no_route_changes_bank_without_a_crossing(layout, style):
    crossings = 0
    for seed in SEEDS:
        map, rng = random_map(seed, layout, style), random.Random(seed)
        oracle = Oracle(map)
        for by in OBJECTIVES:
            route = trip(map, spot(map, rng), spot(map, rng), rng.choice(("0104", "0704")), by=by)
            if isinstance(route, Route):
                assert all(len(banks) <= 1 for banks in banks_between_crossings(route, oracle)), (seed, by)
                crossings += len(route.passages)
    assert crossings


@every_kind
def test_open_country_has_a_route_exactly_when_the_bank_is_the_same(layout, style):
    for seed in SEEDS:
        map, rng = random_map(seed, layout, style, crossings=0, roads=0), random.Random(seed)
        hexes = shapely.union_all(
            [shapely.Polygon(layout.corners(cell)).buffer(1e-6) for cell in map.grid.hexes()]
        )
        water = Oracle(map).water
        roomy, tight = (shapely.get_parts(hexes.difference(water.buffer(margin))) for margin in (0.003, 0.04))
        for _ in range(4):
            cells = rng.sample(list(map.grid.hexes()), 2)
            ends = shapely.MultiPoint([layout.centre(cell) for cell in cells])
            found = isinstance(trip(map, *(AtHex(cell) for cell in cells)), Route)
            if any(land.contains(ends) for land in tight):
                assert found, (seed, cells)
            elif water.distance(ends) > 0.012 and not any(land.contains(ends) for land in roomy):
                assert not found, (seed, cells)


@every_kind
def test_every_way_can_be_followed_from_end_to_end(layout, style):
    """No missed site: with the grid taken away, a way alone gets there, and keeps to its banks."""
    for seed in SEEDS:
        whole = random_map(seed, layout, style, crossings=0)
        for road in whole.roads:
            map = replace(whole, grid=None, roads=(road,), places=())
            if shapely.LineString(road.points).length > 0.1:
                route = trip(map, road.points[0], road.points[-1])
                assert isinstance(route, Route), (seed, road.id)
                assert all(len(banks) <= 1 for banks in banks_between_crossings(route, Oracle(whole)))


@every_kind
def test_ways_that_touch_are_joined_by_sites_where_they_need_them(layout, style):
    for seed in SEEDS:
        map = replace(random_map(seed, layout, style, crossings=0), grid=None)
        for first, second in itertools.combinations(map.roads, 2):
            lines = [shapely.LineString(road.points) for road in (first, second)]
            if lines[0].intersects(lines[1]) and min(line.length for line in lines) > 0.1:
                assert isinstance(trip(map, first.points[0], second.points[-1]), Route), (
                    seed,
                    first.id,
                    second.id,
                )


@every_kind
def test_a_party_that_halts_anywhere_keeps_its_bank(layout, style):
    for seed in SEEDS:
        map, rng = random_map(seed, layout, style), random.Random(seed)
        start, end = spot(map, rng), spot(map, rng)
        route = trip(map, start, end)
        if isinstance(route, NoRoute):
            continue
        shut = replace(map, crossings=(), places=(), roads=())
        for passage in route.passages[:1]:
            near, far = route.waypoints[passage.start].location, route.waypoints[passage.end].location
            assert len(trip(map, near, far).passages) >= 1, seed
            assert isinstance(trip(shut, near, far), NoRoute), seed
        for share in (0.25, 0.5, 0.75):
            halt = route.after(route.hours * share)
            assert isinstance(trip(map, halt.location, end), Route), (seed, share)
            if not route.passages:
                assert not trip(map, start, halt.location, end, by="safest").p_clear < 1, (seed, share)


@every_kind
def test_every_site_is_on_a_river(layout, style):
    for seed in SEEDS:
        map = random_map(seed, layout, style)
        water = Oracle(map).water
        assert all(water.distance(shapely.Point(site.point)) < 0.025 for site in survey(map).sites)
        assert len({site.id for site in survey(map).sites}) == len(survey(map).sites)

"""The drawn curves show the crossings that the rules find on the straight segments."""

import itertools
import random
from dataclasses import replace

import numpy as np
import pytest
import shapely

from fordwright.geometry.lattice import Hex, Layout
from fordwright.geometry.points import Point
from fordwright.model.features import Crossing, Place, River, Road
from fordwright.model.grid import Grid
from fordwright.model.map import Map
from fordwright.model.style import Style
from tests.render.painted import scene_of


def drawn(scene, line):
    return scene.curves.of_strand(scene.strands.by_id[type(line), line.id])


def shape(points):
    return shapely.LineString(np.array(points)[:, :2])


def scribble(rng, count, size):
    return tuple(Point(rng.uniform(0, size), rng.uniform(0, size)) for _ in range(count))


def downhill(rng, size):
    ys = sorted(rng.uniform(0, size) for _ in range(rng.randint(2, 12)))
    return (Point(size / 2, -20), *(Point(rng.uniform(0, size), y) for y in ys), Point(size / 2, size + 20))


def west_of(river):
    points = np.array(river)[:, :2].tolist()
    return shapely.make_valid(shapely.Polygon([*points, (-99, points[-1][1]), (-99, points[0][1])]))


def changes_of_bank(road, river):
    """Running along the river, or touching it, is no change."""
    points = shapely.points(shapely.get_coordinates(shape(road).segmentize(0.02)))
    ashore = points[~shapely.dwithin(shape(river), points, 0.012)]
    return int(np.diff(shapely.contains(west_of(river), ashore).astype(int)).astype(bool).sum())


@pytest.mark.parametrize("seed", range(60))
def test_freehand_lines_cross_as_often_as_their_segments_and_places_keep_their_side(seed):
    rng, size = random.Random(seed), (3, 6, 15)[seed % 3]
    river = River("river", points=downhill(rng, size))
    roads = tuple(Road(f"road{n}", points=scribble(rng, rng.randint(2, 12), size)) for n in range(2))
    spots = scribble(rng, 25, size)
    places = tuple(Place(f"p{n}", at=spot) for n, spot in enumerate(spots))
    grid = Grid.filled(18, 16) if seed % 2 else None
    scene = scene_of(Map(grid=grid, rivers=(river,), roads=roads, places=places))

    for first, second in itertools.combinations((river, *roads), 2):
        straight = shape(first.points).intersection(shape(second.points))
        curved = shape(drawn(scene, first)).intersection(shape(drawn(scene, second)))
        assert len(shapely.get_coordinates(curved)) == len(shapely.get_coordinates(straight))
    ashore = shapely.points(
        [spot for spot in spots if shape(river.points).distance(shapely.Point(spot)) > 0.01]
    )
    sides = [shapely.contains(west_of(line), ashore).tolist() for line in (river.points, drawn(scene, river))]
    assert sides[0] == sides[1]


@pytest.mark.parametrize("seed", range(40))
def test_lines_through_hex_centres_change_bank_as_often_as_their_segments(seed):
    rng, layout = random.Random(seed), list(Layout)[seed % 4]

    def walk(cell, steps, allowed):
        points = [layout.centre(cell)]
        for _ in range(steps):
            cell = rng.choice(
                [near for near in layout.neighbours(cell) if allowed(layout.centre(near), points)]
            )
            points.append(layout.centre(cell))
        return points

    course = walk(Hex(3, -2), 14, lambda point, path: point.y > path[-1].y + 0.1)
    river = River("river", points=(Point(course[0].x, -20), *course, Point(course[-1].x, 30)))
    bank = next(
        cell for cell in layout.neighbours(layout.hex_at(course[6])) if layout.centre(cell) not in course
    )
    way = walk(bank, 14, lambda point, path: point not in path[-2:])
    while way[-1] in course:
        way.pop()
    road = Road("road", points=(way[0], *way))
    scene = scene_of(Map(rivers=(river,), roads=(road,)))
    assert changes_of_bank(drawn(scene, road), drawn(scene, river)) == changes_of_bank(
        road.points, river.points
    )


def test_a_free_corner_is_rounded_and_one_with_a_place_on_it_is_kept():
    road = Road("road", points=(Point(0, 0), Point(2, 0), Point(2, 2)))
    corner = shapely.Point(2, 0)
    assert shape(drawn(scene_of(Map(roads=(road,))), road)).distance(corner) > 0.3
    with_inn = Map(roads=(road,), places=(Place("inn", at=Point(2, 0)),))
    assert shape(drawn(scene_of(with_inn), road)).distance(corner) < 1e-9


def test_a_road_is_not_rounded_over_a_lake():
    grid = Grid.filled(6, 6).painted([Hex(3, 3)], "water")
    lake = shapely.Polygon(grid.layout.corners(Hex(3, 3)))
    x, y = grid.layout.centre(Hex(3, 3))
    road = Road("road", points=(Point(x - 3, y - 0.52), Point(x + 0.6, y - 0.52), Point(x + 0.6, y + 3)))
    assert not shape(drawn(scene_of(Map(grid=grid, roads=(road,))), road)).intersects(lake)


def test_a_river_widens_downstream_and_winds_unless_told_not_to():
    river = River("river", points=(Point(0, 0), Point(0, 10)))
    shown = Map(rivers=(river,))
    curve = drawn(scene_of(shown), river)
    assert (np.diff(curve[:, 2]) >= 0).all()
    assert curve[-1, 2] > 2 * curve[0, 2]
    assert 0.03 < np.abs(curve[:, 0]).max() < 0.1
    assert not drawn(scene_of(replace(shown, style=Style(winding=False))), river)[:, 0].any()


def test_a_long_road_on_a_hex_map_wanders_within_its_hexes_and_a_route_keeps_to_it():
    road = Road("road", points=(Point(2, 1), Point(2, 11)))
    shown = Map(grid=Grid.filled(6, 14), roads=(road,))
    scene = scene_of(shown)
    curve = drawn(scene, road)
    assert 0.06 < np.abs(curve[:, 0] - 2).max() < 0.12
    assert shapely.distance(shape(curve), shapely.points(scene.curves.along_ways(road.points))).max() < 0.01
    assert drawn(scene_of(replace(shown, style=Style(winding=False))), road)[:, 0] == pytest.approx(2)


def test_a_route_lies_on_the_drawn_road():
    road = Road("road", points=(Point(0, 0), Point(2, 0.5), Point(3, 2), Point(5, 2)))
    scene = scene_of(Map(roads=(road,), rivers=(River("river", points=(Point(4, -1), Point(4, 4))),)))
    route = scene.curves.along_ways((*road.points[:3], Point(4, 2), road.points[3]))
    assert shapely.distance(shape(drawn(scene, road)), shapely.points(route)).max() < 0.01


@pytest.mark.parametrize("side", [-1, 1])
def test_a_road_along_a_river_is_drawn_on_the_bank_that_it_came_from(side):
    river = River("river", points=tuple(Point(0, y) for y in range(8)))
    road = Road("road", points=(Point(side, 1), *river.points[2:6], Point(side, 6)))
    curve = drawn(scene_of(Map(rivers=(river,), roads=(road,), style=Style(winding=False))), road)
    assert (side * curve[abs(curve[:, 1] - 3.5) < 1.2, 0] > 0.1).all()


@pytest.mark.parametrize("side", [-1, 1])
def test_a_road_that_keeps_to_a_river_is_drawn_on_the_bank_where_it_meets_another(side):
    river = River("river", points=tuple(Point(0, y) for y in range(8)))
    roads = Road("road", points=river.points[2:6]), Road("lane", points=(Point(side, 1), river.points[2]))
    curve = drawn(scene_of(Map(rivers=(river,), roads=roads, style=Style(winding=False))), roads[0])
    assert (side * curve[abs(curve[:, 1] - 3.5) < 1.2, 0] > 0.1).all()


def sharpest_turn(curve):
    steps = np.diff(curve[:, 0] + 1j * curve[:, 1])
    return np.degrees(np.abs(np.angle(steps[1:] / steps[:-1])).max())


def test_a_highway_flows_through_a_junction_and_the_side_road_and_a_route_still_meet_it():
    highway = Road("high", road_class="highway", points=(Point(0, 0), Point(2, 0), Point(3, 1.7)))
    lane = Road("lane", points=(Point(2, 0), Point(4, -0.3)))
    scene = scene_of(Map(roads=(highway, lane)))
    main, side = drawn(scene, highway), drawn(scene, lane)
    assert sharpest_turn(main) < 8
    assert shape(main).distance(shapely.Point(side[0, :2])) < 1e-6
    route = scene.curves.along_ways((Point(0, 0), Point(2, 0), Point(4, -0.3)))
    assert shapely.distance(shape(main).union(shape(side)), shapely.points(route)).max() < 0.005


def test_roads_that_meet_end_to_end_make_one_curve_unless_a_place_stands_there():
    roads = Road("a", points=(Point(0, 0), Point(2, 0))), Road("b", points=(Point(2, 0), Point(3, 1.7)))
    scene = scene_of(Map(roads=roads))
    assert sharpest_turn(np.concatenate([drawn(scene, roads[0]), drawn(scene, roads[1])[1:]])) < 8
    with_inn = scene_of(Map(roads=roads, places=(Place("inn", at=Point(2, 0)),)))
    assert drawn(with_inn, roads[0])[-1, :2].tolist() == [2, 0]


@pytest.mark.parametrize("seed", range(25))
def test_bending_a_junction_adds_no_crossing_and_loses_none(seed):
    rng, hub = random.Random(seed), Point(2, 2)
    roads = [
        Road(f"r{n}", road_class=rng.choice(["highway", "road", "track"]), points=(hub, *scribble(rng, 2, 4)))
        for n in range(3)
    ]
    lines = (River("river", points=downhill(rng, 4)), *roads)
    scene = scene_of(Map(rivers=lines[:1], roads=lines[1:]))
    for first, second in itertools.combinations(lines, 2):
        straight = shape(first.points).intersection(shape(second.points))
        curved = shape(drawn(scene, first)).intersection(shape(drawn(scene, second)))
        assert len(shapely.get_coordinates(curved)) == len(shapely.get_coordinates(straight))


def test_a_secret_track_does_not_bend_the_players_highway():
    roads = (
        Road("high", road_class="highway", points=(Point(0, 0), Point(3, 0), Point(5, 3))),
        Road("path", road_class="track", secret=True, points=(Point(3, 0), Point(3.2, -0.6))),
    )
    hiding, without = (scene_of(Map(roads=each), players=True) for each in (roads, roads[:1]))
    assert np.array_equal(drawn(hiding, roads[0]), drawn(without, roads[0]))


def test_a_river_rises_as_a_thread_and_swells_below_a_tributary():
    river = River("river", spring=True, points=tuple(Point(0, y) for y in range(12)))
    brook = River("brook", size="stream", points=(Point(3, 5), Point(0, 6)))
    widths = scene_of(Map(rivers=(river, brook))).strands.by_id[River, "river"].points[:, 2]
    assert widths[0] < 0.01
    assert widths[6] - widths[5] > 3 * (widths[5] - widths[4])


def test_a_causeway_is_straight_where_a_road_would_wander():
    ends = (Point(1, 2), Point(8, 3))
    road, causeway = Road("lane", points=ends), Crossing("dyke", kind="causeway", points=ends)
    scene = scene_of(Map(grid=Grid.filled(12, 6), crossings=(causeway,)))
    assert shape(drawn(scene, causeway)).hausdorff_distance(shape(ends)) < 0.01
    scene = scene_of(Map(grid=Grid.filled(12, 6), roads=(road,)))
    assert shape(drawn(scene, road)).hausdorff_distance(shape(ends)) > 0.05


def test_a_ferry_does_not_zigzag_from_hex_to_hex_and_routes_follow_it():
    grid = Grid.filled(12, 6, "water")
    points = tuple(grid.layout.centre(Hex(column, 3)) for column in range(2, 11))
    ferry = Crossing("ferry", kind="ferry", points=points)
    scene = scene_of(Map(grid=grid, crossings=(ferry,)))
    straight = shape((points[0], points[-1]))
    assert shape(drawn(scene, ferry)).hausdorff_distance(straight) < 0.12
    assert shape(scene.curves.along_ways(points[::-1])).hausdorff_distance(shape(drawn(scene, ferry))) < 0.03
    halfway = [Point((a.x + b.x) / 2, (a.y + b.y) / 2) for a, b in itertools.pairwise(points)]
    with_shores = (points[0], halfway[0], *points[1:4], halfway[3], *points[4:])
    assert shape(scene.curves.along_ways(with_shores)).hausdorff_distance(shape(drawn(scene, ferry))) < 0.03

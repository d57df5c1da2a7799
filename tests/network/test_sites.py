"""Where sites appear (bank rules 3, 4, 6 and 7)."""

import math

import pytest

from fordwright.geometry.points import Point
from fordwright.network.sites.river_mouths import courses
from fordwright.network.sites.survey import survey
from tests.network.charts import ISEN, hex_map, route_map, site_points, trip

WEST_BROOK = "{id: lew, points: [[-9, 3], [4, 3]]}"
EAST_BROOK = "{id: lew, points: [[12, 3], [4, 3]]}"
LAKE = (".........", ".........", "...www...", "...www...", "...www...", ".........", ".........")


def roads(*lines):
    return "roads:\n" + "".join(
        f"  - {{id: r{number}, points: {line}}}\n" for number, line in enumerate(lines)
    )


@pytest.mark.parametrize(
    ("lines", "sites"),
    [
        (["[[0, 0], [8, 0], [0, 8]]"], [(4, 0), (4, 4)]),
        (["[[0, 0], [4, 1], [8, 0]]"], [(4, 1)]),
        (["[[0, 0], [4, 1], [0, 2]]"], []),
        (["[[0, 0], [4.009, 1], [0, 2]]"], []),
        (["[[0, 0], [4.5, 0], [4.5, 2], [0, 2]]"], [(4, 0), (4, 2)]),
        (["[[0, 0], [4, 0]]"], []),
        (["[[0, 0], [4, 0]]", "[[8, 0], [4.008, 0]]"], [(4, 0)]),
        (["[[0, 0], [4, 0]]", "[[8, 1], [4, 1]]"], []),
        (["[[0, 0], [4, 1], [0, 2]]", "[[8, 0], [4, 1], [8, 2]]"], [(4, 1)]),
        (["[[0, 0], [8, 2]]", "[[0, 2], [8, 0]]", "[[0, 1.004], [8, 1.004]]"], [(4, 1)]),
        (["[[0, 0], [8, 0]]", "[[8, 0], [0, 0]]"], [(4, 0)]),
        (["[[0, -12], [8, -12]]"], []),
        (["[[0, -9], [8, -9]]"], []),
        (["[[0, 0], [4, 1], [4, 5], [0, 6]]"], []),
        (["[[0, 0], [4, 1], [4, 5], [8, 6]]"], [(4, 5)]),
        (["[[8, 6], [4, 5], [4, 1], [0, 0]]"], [(4, 1)]),
        (["[[0, 0], [4, 1], [4, 5], [4, 3], [8, 3]]"], [(4, 3)]),
        (["[[0, 0], [4, 1], [4, 5], [0, 6]]", "[[8, 3], [4, 3]]"], [(4, 3)]),
        (["[[0, 0], [4, 1], [4, 5], [0, 6]]", "[[0, 3], [4, 3]]"], []),
        (["[[0, 0], [4, 1]]", "[[4, 1], [4, 5]]", "[[4, 5], [8, 6]]"], [(4, 5)]),
        (["[[0, 0], [4, 1]]", "[[4, 1], [4, 5]]", "[[4, 5], [0, 6]]"], []),
    ],
)
def test_ways_meeting_one_river(lines, sites):
    assert site_points(route_map(roads(*lines))) == sites


@pytest.mark.parametrize(
    ("brook", "line", "sites"),
    [
        (WEST_BROOK, "[[0, 0], [4, 1], [4, 5], [0, 6]]", [(4, 3)]),
        (EAST_BROOK, "[[0, 0], [4, 1], [4, 5], [0, 6]]", []),
        (WEST_BROOK, "[[0, 0], [4, 1], [4, 5], [8, 6]]", [(4, 3)]),
        (EAST_BROOK, "[[0, 0], [4, 1], [4, 5], [8, 6]]", [(4, 5)]),
        (WEST_BROOK, "[[0, 0], [4, 1], [4, 3], [0, 6]]", [(4, 3)]),
        (WEST_BROOK, "[[0, 0], [4, 1], [4, 3], [1, 3], [0, 0]]", []),
        (WEST_BROOK, "[[4, 1], [4, 5]]", [(4, 3)]),
        (WEST_BROOK, "[[0, 0], [8, 6]]", [(4, 3)]),
    ],
)
def test_a_tributary_counts_when_its_mouth_is_on_the_ways_bank(brook, line, sites):
    assert site_points(route_map(roads(line), (ISEN, brook))) == sites


@pytest.mark.parametrize(
    "item", ["places: [{id: p, at: [4, 2]}]", "crossings: [{id: x, kind: ford, at: [4.2, 2]}]"]
)
def test_the_far_side_site_lies_at_a_place_or_crossing_on_the_stretch(item):
    assert site_points(route_map(roads("[[0, 0], [4, 1], [4, 5], [8, 6]]") + item)) == [(4, 2)]


def test_a_place_on_a_river_rolls_as_its_best_way_or_as_a_track():
    map = route_map(
        "places: [{id: lone, at: [4, 9]}, {id: port, at: [4.005, 0]}, {id: dry, at: [4.02, 5]}]\n"
        "roads: [{id: a, class: track, points: [port, [0, 0]]}, {id: b, class: highway, "
        "points: [port, [0, 1]]}]"
    ).first_level
    assert {site.place: site.way for site in survey(map).sites} == {"lone": "track", "port": "highway"}
    assert all(site.facts.at_place for site in survey(map).sites)


def test_a_place_on_a_source_is_a_site_that_nobody_has_to_cross():
    campaign = route_map("places: [{id: well, at: [4, -9]}]\n" + roads("[[0, -9], [8, -9]]"))
    assert site_points(campaign) == [(4, -9)]
    assert not trip(campaign, Point(0, -9), Point(8, -9)).passages


def test_a_stream_makes_no_site():
    map = route_map(
        roads("[[0, 0], [8, 0]]"), ["{id: rill, size: stream, points: [[4, -9], [4, 9]]}"]
    ).first_level
    assert not survey(map).sites


def test_a_confluence_goes_by_its_largest_river():
    great = "{id: lew, size: great, points: [[-9, 3], [4, 3]]}"
    (site,) = survey(route_map(roads("[[0, 0], [8, 6]]"), (ISEN, great)).first_level).sites
    assert (site.water.rivers, site.water.size) == (("lew",), "great")


def test_rivers_that_share_a_stretch_are_one_water():
    twin = "{id: lew, size: great, points: [[0, -8], [4.004, -5], [3.996, 15]]}"
    (site,) = survey(route_map(roads("[[0, 0], [8, 0]]"), (ISEN, twin)).first_level).sites
    assert site.water.rivers == ("lew", "isen")


def test_a_line_with_points_closer_than_the_tolerance_keeps_its_length():
    dense = ", ".join(f"[4, {step * 0.004:.3f}]" for step in range(500))
    assert site_points(route_map(roads("[[0, 1.2], [8, 1.2]]"), [f"{{id: a, points: [{dense}]}}"])) == [
        (4, 1.2)
    ]


def test_a_symbol_spans_its_river_and_follows_a_way_that_is_nearly_square():
    def angle(line):
        (site,) = survey(route_map(roads(line)).first_level).sites
        return math.degrees(math.atan(site.across.y / site.across.x))

    assert angle("[[0, 0], [8, 2]]") == pytest.approx(14.04, abs=0.01)
    assert angle("[[3, 0], [5, 12]]") == pytest.approx(0)


@pytest.mark.parametrize(
    ("lines", "count"),
    [
        (['["0204", "0804"]'], 1),
        (['["0204", "0504", "0501", "0603", "0606"]'], 2),
        (['["0204", "0804"]', '["0501", "0507"]'], 1),
        (["[0303/NE, 0303/E, 0303/SE, 0304/E]"], 0),
        (['["0303", 0303/E, "0402"]'], 0),
    ],
)
def test_each_stretch_over_water_hexes_is_a_site(lines, count):
    sites = survey(hex_map(roads(*lines), LAKE).first_level).sites
    assert [(site.water.size, len(site.stretch) > 1) for site in sites] == [("great", True)] * count


def test_a_river_under_a_lake_adds_no_site():
    map = hex_map(
        'rivers: [{id: a, points: ["0500", "0508"]}]\n' + roads('["0204", "0804"]'), LAKE
    ).first_level
    assert [site.water.rivers for site in survey(map).sites] == [()]


@pytest.mark.parametrize("points", ["[[3, 0], [5, 0]]", "[[3.8, -0.2], [4.2, 0.2]]"])
def test_a_crossing_with_points_answers_for_a_road_that_crosses_with_it(points):
    map = route_map(
        roads("[[0, 0], [8, 0]]") + f"crossings: [{{id: x, kind: bridge, points: {points}}}]"
    ).first_level
    assert not survey(map).unsurveyed
    assert survey(map).placements["x"].rivers == ("isen",)


@pytest.mark.parametrize(
    ("river", "sealed"),
    [
        ('points: ["0501", "0507"]', (True, True)),
        ('spring: true, points: ["0501", "0507"]', (False, True)),
        ('points: ["0502", "0506"]', (False, False)),
        ('points: ["0500", "0508"]', (False, False)),
    ],
)
def test_an_end_on_the_rim_is_drawn_on_to_the_edge(river, sealed):
    map = hex_map(f"rivers: [{{id: a, {river}}}]").first_level
    ends = [courses(map)["a"][end] for end in (0, -1)]
    assert tuple(end not in map.points_of(map.rivers[0]) for end in ends) == sealed
    assert all(
        map.grid.terrain_at(map.layout.hex_at(end)) is None
        for end, seal in zip(ends, sealed, strict=True)
        if seal
    )


def test_an_end_on_another_river_needs_no_seal():
    map = hex_map(
        'rivers: [{id: a, points: ["0100", "0108"]}, {id: b, points: ["0404", "0104"]}]'
    ).first_level
    assert courses(map)["b"] == map.points_of(map.rivers[1])

"""Reach, traffic, and what follows from a fall or a flood."""

from dataclasses import replace
from fractions import Fraction

import pytest
import shapely

from fordwright.geometry.lattice import Hex, Layout
from fordwright.geometry.points import Point
from fordwright.model.party import LONE_TRAVELLER
from fordwright.model.positions import AtHex
from fordwright.network.graph.routes import Location, Route
from fordwright.network.questions.reach import reach
from fordwright.network.questions.traffic import traffic
from fordwright.network.questions.what_if import if_it_falls, if_it_floods
from fordwright.rules.packs import standard_rules
from tests.campaigns import with_items
from tests.network.charts import ISEN, hex_map, route_map, trip
from tests.network.random_maps import STYLES, Oracle, random_map

RULES = standard_rules()

VALE = """
places:
  - {id: ash, kind: city, at: [0, 0]}
  - {id: bex, kind: town, at: [8, 0]}
  - {id: cot, kind: hamlet, at: [16, 0]}
  - {id: ruin, kind: ruin, at: [18, 0]}
roads:
  - {id: pike, points: [ash, bex, cot, ruin]}
  - {id: lane, points: [ash, [4, 3], bex]}
crossings:
  - {id: old, kind: bridge, at: [4, 0], condition: dangerous}
  - {id: wade, kind: ford, at: [4, 3], closed_in: [winter]}
  - {id: far, kind: bridge, at: [12, 0]}
"""


def vale():
    return route_map(VALE, (ISEN, "{id: lew, points: [[12, -9], [12, 9]]}"))


def is_inside(rings, point):
    return sum(shapely.Polygon(ring).contains(shapely.Point(point)) for ring in rings) % 2 == 1


def test_reach_follows_the_ways_for_as_long_as_the_time_lasts():
    campaign = vale()
    found = reach(
        campaign.first_level, campaign.season, RULES, campaign.first_party, Location(Point(0, 0)), (2, 8, 17)
    )
    assert [(place, round(hours, 3)) for place, hours in found.places] == [
        ("ash", 0),
        ("bex", 8),
        ("cot", 16),
    ]
    assert [found.band_of(hours) for _, hours in found.places] == [0, 1, 2]
    assert [max(x for way in band.ways for x, _ in way) for band in found.bands] == pytest.approx([2, 8, 17])


def test_reach_depends_on_the_season():
    campaign = vale()
    campaign = with_items(campaign, replace(campaign.first_level.crossings[0], destroyed=True))
    summer, winter = (
        reach(campaign.first_level, season, RULES, campaign.first_party, Location(Point(0, 0)), (12,)).places
        for season in ("summer", "winter")
    )
    assert ([place for place, _ in summer], [place for place, _ in winter]) == (["ash", "bex"], ["ash"])


@pytest.mark.parametrize(("layout", "style"), list(zip(Layout, (*STYLES, "edge"), strict=True)))
def test_reach_holds_just_the_hexes_that_a_route_gets_to_in_time(layout, style):
    map, start = random_map(2, layout, style, crossings=1, roads=0), Hex(2, 4)
    (band,) = reach(map, "summer", RULES, LONE_TRAVELLER, Location(layout.centre(start)), (5,)).bands
    water = Oracle(map).water
    for cell in list(map.grid.hexes())[::2]:
        if water.distance(shapely.Point(layout.centre(cell))) > 0.05:
            route = trip(map, AtHex(start), AtHex(cell))
            in_time = isinstance(route, Route) and route.hours <= 5 + 1e-9
            assert is_inside(band.country, layout.centre(cell)) == in_time, cell


def test_reach_stops_at_the_river_within_a_hex():
    campaign = hex_map('rivers: [{id: a, points: ["0500", "0508"]}]')
    x, y = campaign.first_level.layout.centre(Hex(5, 4))
    (band,) = reach(
        campaign.first_level, campaign.season, RULES, campaign.first_party, Location(Point(0, 0)), (99,)
    ).bands
    assert (is_inside(band.country, (x - 0.1, y)), is_inside(band.country, (x + 0.1, y))) == (True, False)


def test_G12_traffic_is_the_sum_of_the_journeys_over_each_crossing():
    found = traffic(vale().first_level, "summer", RULES)
    ash_bex, ash_cot, bex_cot = 10 * 12 * 6 / 2**2, 10 * 12 / 3**2, 10 * 6 / 2**2
    assert found.by_crossing == pytest.approx({"old": ash_bex + ash_cot, "far": ash_cot + bex_cot})
    assert [(point.id, point.only_way) for point in found.chokepoints] == [("old", False), ("far", True)]
    assert found.chokepoints[0].share == pytest.approx((ash_bex + ash_cot) / (ash_bex + ash_cot + bex_cot))


def test_traffic_on_a_map_of_landmarks_counts_them_all_and_finds_unsurveyed_sites():
    campaign = route_map(
        "places: [{id: a, at: [0, 0]}, {id: b, at: [8, 0]}]\nroads: [{id: r, points: [a, b]}]"
    )
    (point,) = traffic(campaign.first_level, campaign.season, RULES).chokepoints
    assert (point.id, point.surveyed, point.share) == ("r/isen", False, 1)


def test_a_fall_with_a_way_round_gives_the_detours():
    campaign = vale()
    after = if_it_falls(campaign.first_level, campaign.season, RULES, campaign.first_level.crossings[0])
    assert (after.cut_off, after.severed) == ((), False)
    extra = {detour.ends: detour.extra_hours for detour in after.detours}
    assert extra == pytest.approx({None: 18, ("ash", "bex"): 2, ("ash", "cot"): 2})


def test_a_fall_with_no_way_round_cuts_off_the_lesser_side():
    campaign = vale()
    after = if_it_falls(campaign.first_level, campaign.season, RULES, campaign.first_level.crossings[2])
    assert (after.cut_off, after.detours, after.severed) == (("cot", "ruin"), (), True)


def test_a_flood_takes_bad_bridges_and_raises_fords_on_its_own_river():
    campaign = vale()
    after = if_it_floods(campaign.first_level, campaign.season, RULES, campaign.first_level.rivers[0])
    assert [(change.id, change.after) for change in after.changes] == [("old", 0), ("wade", Fraction(1, 2))]
    assert after.detours[0].after.p_clear == Fraction(1, 2)
    assert if_it_floods(campaign.first_level, "winter", RULES, campaign.first_level.rivers[0]).cut_off == (
        "bex",
        "cot",
        "ruin",
    )
    assert not if_it_floods(
        campaign.first_level, campaign.season, RULES, campaign.first_level.rivers[1]
    ).changes

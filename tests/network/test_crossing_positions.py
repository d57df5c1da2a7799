"""Where crossings sit (bank rule 5), and how they follow their sites."""

from dataclasses import replace

import pytest

from fordwright.geometry.points import Point
from fordwright.model.features import Crossing, Place, River, Road
from fordwright.model.map import Ref
from fordwright.network.sites.edits import crossing_for, follow_sites, site_title
from fordwright.network.sites.survey import survey
from tests.campaigns import with_items
from tests.network.charts import ISEN, hex_map, route_map

ROAD = "roads: [{id: pike, name: The Pike, points: [[0, 0], [8, 0]]}]\n"


def bridge(at, road=ROAD):
    return route_map(f"{road}crossings: [{{id: x, kind: bridge, at: {at}}}]")


def shifted(campaign, kind, item_id, dx, dy):
    line = campaign.first_level.find(kind, item_id)
    return with_items(
        campaign,
        replace(line, points=tuple(Point(x + dx, y + dy) for x, y in campaign.first_level.points_of(line))),
    )


@pytest.mark.parametrize(
    ("at", "on", "point"),
    [
        ("[4.3, 0.39]", "site", (4, 0)),
        ("[4.5, 0]", "site", (4, 0)),
        ("[4.4, 0.4]", "river", (4, 0.4)),
        ("[6, 0.4]", "way", (6, 0)),
        ("[6, 0.6]", "nothing", (6, 0.6)),
    ],
)
def test_a_crossing_takes_a_site_then_a_river_then_a_way(at, on, point):
    found = survey(bridge(at).first_level)
    assert (found.placements["x"].on, found.placements["x"].point) == (on, pytest.approx(point))
    assert bool(found.warnings) == (on == "nothing")


def test_a_click_says_why_it_is_refused_and_is_drawn_to_a_confluence():
    found = survey(route_map("", (ISEN, "{id: lew, points: [[-9, 3], [4, 3]]}")).first_level)
    assert "river" in found.placement_at(Point(8, 8)).problem
    assert found.placement_at(Point(4.02, 3.08)).point == (4, 3)


def test_a_new_crossing_takes_its_site():
    campaign = route_map(ROAD)
    (site,) = survey(campaign.first_level).sites
    assert site_title(campaign.first_level, site) == "The Pike at Isen"
    crossing = crossing_for(campaign.first_level, site, "ford")
    assert survey(campaign.first_level.with_item(crossing)).site(site.id).crossings == (crossing.id,)


def test_what_has_no_name_is_described():
    map = hex_map(
        'places: [{id: p7, name: "", kind: village, at: "0502"}]\n'
        'rivers: [{id: r9, name: "", points: ["0500", "0508"]}]\n'
        'roads: [{id: t3, name: "", class: track, points: ["0404", "0604"]}]'
    ).first_level
    titles = {site_title(map, site) for site in survey(map).sites}
    assert titles == {"the river at the village in 0502", "a track at the river"}


def test_a_ferry_that_ends_out_on_the_water_is_flagged():
    map = hex_map('crossings: [{id: x, kind: ferry, points: ["0101", "0301"]}]', ("..ww",)).first_level
    assert "nobody can land" in survey(map).placements["x"].problem


@pytest.mark.parametrize(("kind", "item", "at"), [(River, "isen", (6, 0)), (Road, "pike", (4, 3))])
def test_a_crossing_follows_its_site(kind, item, at):
    before = bridge("[4.1, 0]")
    after = follow_sites(before.first_level, shifted(before, kind, item, 2, 3).first_level)
    assert after.crossings[0].at == at
    assert not survey(after).unsurveyed


def test_crossings_on_one_road_keep_their_order_over_a_long_move():
    before = route_map(
        "roads: [{id: zig, points: [[0, 0], [8, 0], [8, 2], [0, 2]]}]\n"
        "crossings: [{id: x, kind: ford, at: [4, 0]}, {id: y, kind: bridge, at: [4, 2]}]"
    )
    for dy in (1.9, 2):
        after = follow_sites(before.first_level, shifted(before, Road, "zig", 0, dy).first_level)
        assert [crossing.at for crossing in after.crossings] == [(4, dy), (4, 2 + dy)]


def test_a_crossing_follows_a_riverside_place():
    before = bridge("[4, 5]", "places: [{id: mill, at: [4, 5]}]\n")
    after = follow_sites(
        before.first_level,
        before.first_level.with_item(Place("mill", at=Point(4, 8))),
    )
    assert after.crossings[0].at == (4, 8)


def test_a_crossing_in_open_country_goes_with_its_river():
    before = bridge("[4, 5]")
    assert follow_sites(before.first_level, shifted(before, River, "isen", 2, 1).first_level).crossings[
        0
    ].at == (6, 6)


def test_the_side_of_a_hinge_goes_with_the_crossing():
    before = route_map(ROAD + "crossings: [{id: x, kind: drawbridge, at: [4, 0], hinged_toward: [3.5, 0]}]")
    after = follow_sites(before.first_level, shifted(before, River, "isen", -2, 0).first_level)
    assert after.crossings[0].traits["hinged_toward"] == (1.5, 0)


def test_a_crossing_whose_site_goes_is_flagged_until_it_comes_back_or_is_moved():
    before = bridge("[4, 0]")
    lost = follow_sites(before.first_level, before.first_level.without(Ref(River, "isen")))
    assert lost.crossings[0].at == (4, 0)
    assert survey(lost).placements["x"].problem
    assert follow_sites(lost, replace(lost, rivers=before.first_level.rivers)) == before.first_level
    moved = follow_sites(lost, lost.with_item(replace(lost.find(Crossing, "x"), at=Point(6, 0))))
    assert not survey(moved).warnings


def test_an_edit_elsewhere_leaves_a_crossing_as_it_was_typed():
    before = bridge("[4.2, 0.1]")
    after = with_items(before, Road("lane", points=(Point(0, 7), Point(8, 7))))
    assert follow_sites(before.first_level, after.first_level) is after.first_level

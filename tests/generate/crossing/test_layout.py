from dataclasses import replace
from typing import get_args

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from fordwright.core.errors import InputError
from fordwright.core.shipped import shipped
from fordwright.formats.mapfile import load_map
from fordwright.generate.crossing.frame import corners_of
from fordwright.generate.crossing.layout import layout_of, pick
from fordwright.generate.crossing.terrain import inland, off_way
from fordwright.generate.crossing.walls import walls_of
from fordwright.geometry.points import Point
from fordwright.model.build import Build, BuildPart, BuildStyle, CoverChange, PartKind
from fordwright.model.edits import builds
from fordwright.model.features import Place, Road
from fordwright.model.fog import Fog
from fordwright.play.views.redaction import redact
from fordwright.rules.packs import standard_rules
from tests.campaigns import changed, with_items
from tests.generate.crossing.sites import laid_out, site_map

RULES = standard_rules()


def edited(campaign, edit, *args, **changes):
    return with_items(campaign, edit(campaign.first_level.crossings[0], *args, **changes))


def test_a_crossing_is_the_same_each_time_and_unlike_its_neighbour():
    first, again, other = (laid_out(site_map(name=name)) for name in ("old", "old", "new"))
    assert first == again
    assert (first.frame.columns, first.frame.rows) == (30, 20)
    assert first.cover != other.cover
    assert first.landscape != other.landscape


def test_the_landscape_comes_from_the_map():
    town = "season: winter\nplaces: [{id: t, kind: town, at: [1.7, 1.2]}]"
    layout = laid_out(
        site_map(river="width_ft: 90, flood_days: 2", terrain="forest hills", way="highway", more=town)
    )
    land = layout.landscape
    assert (land.width, land.flow, land.flooded, land.way, land.season) == (90, 1, True, "highway", "winter")
    assert [(bank.terrain, bank.settlement) for bank in land.banks] == [("forest", ""), ("hills", "town")]
    assert {piece.x > 0 for piece in layout.cover if piece.kind == "cottage"} == {True}


def test_the_start_is_on_the_right_bank_and_north_is_up():
    campaign = site_map(terrain="forest hills")
    northward = with_items(
        campaign, replace(campaign.first_level.rivers[0], points=campaign.first_level.rivers[0].points[::-1])
    )
    layout = laid_out(northward)
    assert (layout.heading, layout.frame.turn, layout.landscape.banks[0].terrain) == (180, 180, "hills")
    assert laid_out(northward, aligned=True).frame.turn == 0


@pytest.mark.parametrize("toward", [-1, 1])
def test_the_river_bends_as_it_does_on_the_map(toward):
    campaign = site_map()
    points = (Point(1.3 + toward, -0.3), Point(1.3, 1.2), Point(1.3 + toward, 2.7))
    assert (
        laid_out(with_items(campaign, replace(campaign.first_level.rivers[0], points=points))).landscape.bend
        * toward
        > 0.7
    )


def test_players_get_a_dilapidated_bridge_and_no_trace_of_secrets():
    plain = site_map("kind: bridge, condition: dilapidated", way="track")
    campaign = site_map("kind: bridge, condition: dangerous", way="track")
    lane = Road("lane", road_class="highway", secret=True, points=(Point(0, 0.8), Point(2.6, 1.6)))
    campaign = with_items(campaign, lane, Place("lair", kind="town", at=Point(1.5, 1.4), secret=True))
    known = Fog().painted([campaign.first_level.layout.hex_at(Point(x, 1.2)) for x in (0.9, 1.7)], "seen")
    ours, theirs = laid_out(campaign), laid_out(redact(changed(campaign, fog=known), RULES))
    assert theirs == laid_out(plain)
    assert replace(ours, deck=theirs.deck) == theirs
    assert ours.deck.holes
    assert not theirs.deck.holes


@pytest.mark.parametrize("name", sorted(path.name for path in shipped("maps").glob("*.yaml")))
def test_every_sample_crossing_stands_and_players_have_the_same_ground(name):
    loaded = load_map(shipped("maps") / name)
    seen = redact(changed(loaded.campaign, fog=None), loaded.rules).first_level
    for theirs in seen.crossings:
        ours = layout_of(
            loaded.campaign.first_level,
            loaded.rules,
            loaded.campaign.first_level.find(type(theirs), theirs.id),
            "summer",
        )
        layout = layout_of(seen, loaded.rules, theirs, "summer")
        assert not ours.problems
        assert (ours.landscape, ours.cover, ours.frame) == (layout.landscape, layout.cover, layout.frame)


def test_a_larger_sheet_shows_more_of_the_same_cover_and_none_is_in_the_way():
    campaign = site_map(terrain="forest")
    small, large = laid_out(campaign), laid_out(campaign, squares=(50, 40))
    assert set(small.cover) < set(large.cover)
    x, y = np.array([(piece.x, piece.y) for piece in large.cover if piece.kind == "tree"]).T
    assert inland(large.landscape, x, y).min() > 0
    assert off_way(large.landscape, x, y).min() > 0
    with pytest.raises(InputError, match="from 1 to 200"):
        laid_out(campaign, squares=(0, 20))


def test_cover_is_picked_moved_added_and_cleared():
    campaign = site_map(terrain="forest")
    first, second = laid_out(campaign).cover[:2]
    assert pick(laid_out(campaign), Point(first.x, first.y)) == first
    campaign = edited(campaign, builds.with_cover, CoverChange(first.key, first.kind, 0, 30, first.radius))
    campaign = edited(
        edited(campaign, builds.without_cover, [second.key]), builds.with_cover_added, "rock", 5, 40
    )
    cover = {piece.key: piece for piece in laid_out(campaign).cover}
    assert cover[first.key] == replace(first, x=0, y=30)
    assert second.key not in cover
    assert cover["added-1"].kind == "rock"
    assert not laid_out(edited(campaign, builds.with_cover_reset, bare=True)).cover


def test_a_gate_tower_has_walls_and_gates_on_either_side_of_the_way():
    layout = laid_out(site_map("kind: bridge, build: {bare: true, parts: [{part: gate-tower, at_ft: 0}]}"))
    gates = [wall.points for wall in walls_of(layout) if wall.kind == "gate"]
    assert len(gates) == 2
    for (_, top), (_, bottom) in gates:
        assert top < layout.frame.origin.y / 5 < bottom
    assert pick(layout, Point(-layout.dimensions.length_ft / 2, 0)).key == "part:0"


_PARTS = st.builds(
    BuildPart,
    st.sampled_from(get_args(PartKind)),
    st.none() | st.integers(-150, 400),
    length_ft=st.none() | st.integers(2, 60),
)
BUILDS = st.builds(
    Build,
    style=st.none() | st.sampled_from(get_args(BuildStyle)),
    length_ft=st.none() | st.floats(0.1, 300),
    width_ft=st.none() | st.floats(0.01, 60),
    height_ft=st.none() | st.floats(0, 200),
    spans=st.none() | st.integers(0, 30),
    piers_ft=st.none() | st.lists(st.integers(-20, 200), max_size=4).map(tuple),
    parts=st.none() | st.lists(_PARTS, max_size=4).map(tuple),
    variation=st.integers(0, 99),
)


@given(BUILDS, st.sampled_from(sorted(RULES.kinds)), st.booleans())
def test_any_build_is_laid_out_with_its_deck_and_walls_on_the_sheet(build, kind, destroyed):
    campaign = site_map(terrain="cave")
    layout = laid_out(
        with_items(
            campaign, replace(campaign.first_level.crossings[0], kind=kind, build=build, destroyed=destroyed)
        )
    )
    frame, (left, right) = layout.frame, layout.deck.extent
    assert frame.shows(np.array([[left, 0], [right, 0]])).all()
    assert np.allclose(frame.to_sheet(frame.from_sheet(corners_of(frame.sheet))), corners_of(frame.sheet))
    points = np.array([point for wall in walls_of(layout) for point in wall.points]).reshape(-1, 2)
    assert ((points >= 0) & (points <= (frame.columns, frame.rows))).all()


def test_a_sheet_too_small_for_a_ferry_shows_its_first_landing():
    layout = laid_out(site_map("kind: ferry", "size: great"), squares=(30, 20))
    landings = np.array([(part.x, part.y) for part in layout.parts if part.kind == "landing"])
    assert layout.frame.shows(landings).tolist() == [True, False]


def test_nothing_grows_beside_a_toxic_river():
    clean, toxic = (
        laid_out(site_map("kind: swing-bridge", f"kind: {kind}", "forest")) for kind in ("water", "toxic")
    )
    assert "tree" in {piece.kind for piece in clean.cover}
    assert {piece.kind for piece in toxic.cover} <= {"rock", "crates"}
    assert [bank.terrain for bank in toxic.landscape.banks] == ["blight", "blight"]

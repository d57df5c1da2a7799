from dataclasses import replace
from typing import get_args

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fordwright.geometry.points import Point
from fordwright.model.build import STYLES, PartKind
from fordwright.model.closeups import Cut
from fordwright.model.edits import builds
from fordwright.play.views.redaction import redact
from fordwright.render.crossings.elevation.figures import passers_by
from fordwright.render.crossings.elevation.frame import frame_of, pick, way_height
from fordwright.render.crossings.elevation.options import ElevationOptions, Figure, Rigging
from fordwright.render.crossings.elevation.stone import intrados
from fordwright.render.theme import load_theme
from tests.campaigns import with_items
from tests.generate.crossing.sites import laid_out, site_map
from tests.generate.crossing.test_layout import BUILDS
from tests.render.crossings.images import elevation_image
from tests.render.crossings.test_plan import RULES, all_differ, pixels

pytestmark = pytest.mark.usefixtures("qapp")

SMALL = "width_ft: 30"


def picture(campaign, theme="parchment", **options):
    layout = laid_out(campaign, squares=(4, 4))
    frame = frame_of(layout, 2)
    return pixels(elevation_image(layout, frame, load_theme(theme), 240, ElevationOptions(**options)))


def test_every_style_looks_different():
    kinds = {style: family for family, styles in STYLES.items() for style in styles}
    assert all_differ(
        [picture(site_map(f"kind: {k}, build: {{style: {s}}}", SMALL)) for s, k in kinds.items()]
    )


def test_every_part_shows():
    parts = ["", *(f"{{part: {kind}}}" for kind in get_args(PartKind))]
    assert all_differ(
        [picture(site_map(f"kind: ford, build: {{parts: [{it}]}}", SMALL), "ink") for it in parts]
    )


@pytest.mark.parametrize("theme", ["parchment", "ink"])
@pytest.mark.parametrize("crossing", ["bridge", "bridge, material: stone", "causeway"])
def test_every_condition_shows_and_players_see_a_dangerous_one_as_dilapidated(crossing, theme):
    states = [f"condition: {it}" for it in ("well-kept", "dilapidated", "dangerous", "perilous")]
    maps = [site_map(f"kind: {crossing}, {state}", SMALL) for state in (*states, "destroyed: true")]
    pictures = [picture(campaign, theme, dimensions=True) for campaign in maps]
    assert all_differ(pictures)
    assert np.array_equal(picture(redact(maps[2], RULES), theme, dimensions=True), pictures[1])


def test_seasons_rivers_and_themes_show_and_ink_has_no_colour():
    campaign = site_map("kind: bridge, toll: 1", SMALL)
    pictures = [picture(replace(campaign, season=it)) for it in ("spring", "summer", "autumn", "winter")]
    rivers = ("kind: chasm", "kind: toxic", "kind: dry", "flood_days: 1")
    pictures += [picture(site_map(river=f"{SMALL}, {river}")) for river in rivers]
    pictures += [picture(campaign, theme) for theme in ("dark", "caves", "ink")]
    assert all_differ(pictures)
    assert np.ptp(pictures[-1], axis=2).max() <= 1


@pytest.mark.parametrize(
    ("crossing", "states"),
    [
        ("suspension-bridge", [{"anchors": 3}, {"loose_anchors": (1,)}, {"sawn": True}, {"numbered": True}]),
        ("rope-bridge", [{"cuts": (Cut("hand-rope", side),)} for side in ("left", "right")]),
        ("stone-bridge", [{"broken_arch": 1}, {"broken_arch": 2}, {"numbered": True}]),
        ("drawbridge", [{"barriers": (state, state)} for state in ("up", "down", "broken")]),
    ],
)
def test_the_state_of_a_close_up_shows(crossing, states):
    campaign = site_map(f"kind: {crossing}", SMALL)
    assert all_differ([picture(campaign, rigging=Rigging(**state)) for state in ({}, *states)])


def test_each_figure_shows():
    figures = [Figure(kind, 0) for kind in ("person", "animal", "cart", "cycle", "car", "van", "truck")]
    figures += [Figure("person", 0, posture=posture) for posture in ("clinging", "crawling", "fallen")]
    assert all_differ([picture(site_map(river=SMALL), "ink", figures=(figure,)) for figure in figures])


@pytest.mark.parametrize("kind", ["double", "single", "lift"])
def test_the_way_follows_a_raised_leaf(kind):
    layout = laid_out(site_map(f"kind: drawbridge, type: {kind}, angle: 40"))
    leaves, frame = layout.deck.leaves, frame_of(layout)
    heights = [way_height(layout, frame, x) for x in np.linspace(*leaves.extent, 2000)]
    assert leaves.rise > 5
    assert max(heights) == pytest.approx(layout.deck.height + leaves.rise, abs=0.05)


def test_a_wader_stands_on_the_bed_of_the_ford():
    layout = laid_out(site_map("kind: ford, build: {depth_ft: 3}"))
    assert way_height(layout, frame_of(layout), 0) == pytest.approx(-3, abs=0.3)


@pytest.mark.parametrize("style", ["round-arch", "pointed-arch"])
@pytest.mark.parametrize("spans", [1, 5])
def test_an_arch_runs_from_its_springing_to_its_crown(style, spans):
    arch = laid_out(site_map(f"kind: bridge, build: {{style: {style}, spans: {spans}}}")).arches[0]
    ends = [
        (arch.extent.left, arch.springing),
        (arch.extent.middle, arch.crown),
        (arch.extent.right, arch.springing),
    ]
    assert np.allclose(intrados(arch)[[0, 16, -1]], ends)


def test_a_pixel_leads_back_to_the_pier_part_or_arch_drawn_there():
    layout = laid_out(
        site_map("kind: bridge, material: stone, build: {spans: 3, parts: [{part: gate-tower}]}")
    )
    frame = frame_of(layout, 2)
    box = frame.box
    picked = {
        pick(layout, frame, Point(x, y))
        for x in np.linspace(box.left, box.right, 90)
        for y in np.linspace(box.top, box.bottom, 45)
    }
    assert picked == {None, layout.deck, *layout.piers, *layout.parts, *layout.arches}
    assert pick(layout, frame, Point(layout.piers[1].x, -1)) == layout.piers[1]


def test_moving_a_pier_keeps_the_backdrop():
    campaign = site_map("kind: bridge, material: stone")
    before = laid_out(campaign)
    piers = before.dimensions.piers_ft
    after = laid_out(
        with_items(
            campaign,
            (builds.with_build(campaign.first_level.crossings[0], piers_ft=(piers[0] + 4, *piers[1:]))),
        )
    )
    assert after.piers != before.piers
    assert frame_of(after) == frame_of(before)


@settings(max_examples=60, deadline=None)
@given(
    BUILDS, st.sampled_from(sorted(RULES.kinds)), st.booleans(), st.sampled_from(["water", "chasm", "dry"])
)
def test_any_build_is_painted(build, kind, destroyed, river):
    campaign = site_map(river=f"{SMALL}, kind: {river}")
    campaign = with_items(
        campaign, (replace(campaign.first_level.crossings[0], kind=kind, build=build, destroyed=destroyed))
    )
    assert (
        picture(campaign, dimensions=True, figures=passers_by(laid_out(campaign, squares=(4, 4)))).std() > 10
    )

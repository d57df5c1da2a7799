from dataclasses import replace
from typing import get_args
from xml.etree import ElementTree

import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from PySide6.QtCore import QByteArray, QRect
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from fordwright.generate.crossing.terrain import in_rock
from fordwright.model.build import STYLES, Build, CoverKind
from fordwright.model.edits import builds
from fordwright.play.views.redaction import redact
from fordwright.render.crossings.plan.painting import PlanOptions, paint_plan
from fordwright.render.svg import Svg
from fordwright.render.theme import load_theme
from fordwright.rules.packs import standard_rules
from tests.campaigns import with_items
from tests.generate.crossing.sites import laid_out, site_map
from tests.generate.crossing.test_layout import BUILDS
from tests.render.crossings.images import plan_image

pytestmark = pytest.mark.usefixtures("qapp")

RULES = standard_rules()
NARROW = "width_ft: 30"


def pixels(image):
    rgb = image.convertToFormat(QImage.Format.Format_RGBX8888)
    return np.array(rgb.constBits()).reshape(rgb.height(), rgb.width(), 4)[..., :3].astype(int)


def picture(campaign, theme="parchment", **options):
    layout = laid_out(campaign, squares=(12, 6))
    return pixels(plan_image(layout, load_theme(theme), 10, PlanOptions(**options)))


def all_differ(pictures):
    return len({each.tobytes() for each in pictures}) == len(pictures)


@pytest.mark.parametrize("theme", ["parchment", "ink"])
def test_every_style_looks_different(theme):
    kinds = {style: family for family, styles in STYLES.items() for style in styles}
    maps = [site_map(f"kind: {kind}, build: {{style: {style}}}", NARROW) for style, kind in kinds.items()]
    assert all_differ([picture(campaign, theme) for campaign in maps])


@pytest.mark.parametrize("crossing", ["bridge", "bridge, material: stone", "causeway"])
def test_every_condition_shows_and_players_see_a_dangerous_one_as_dilapidated(crossing):
    states = [f"condition: {it}" for it in ("well-kept", "dilapidated", "dangerous", "perilous")]
    maps = [site_map(f"kind: {crossing}, {state}", NARROW) for state in (*states, "destroyed: true")]
    pictures = [picture(campaign) for campaign in maps]
    assert all_differ(pictures)
    assert np.array_equal(picture(redact(maps[2], RULES)), pictures[1])


def test_seasons_rivers_themes_and_options_all_show():
    house = site_map("kind: bridge, build: {parts: [{part: house, at_ft: 20}]}", NARROW)
    pictures = [picture(replace(house, season=it)) for it in ("spring", "summer", "autumn", "winter")]
    pictures += [picture(house, theme) for theme in ("ink", "dark", "caves")]
    pictures += [picture(house, grid=False), picture(house, roofs=False)]
    rivers = ("kind: water", "kind: chasm", "kind: toxic", "kind: dry", "flood_days: 1")
    pictures += [picture(site_map(river=f"{NARROW}, {river}")) for river in rivers]
    assert all_differ(pictures)


def test_moving_bridges_show_how_they_stand():
    crossings = [f"drawbridge, type: {it}, angle: 50" for it in ("double", "single", "lift", "retracting")]
    crossings += ["drawbridge", "swing-bridge", "swing-bridge, close_up: {battle: {turned: 90}}"]
    assert all_differ([picture(site_map(f"kind: {it}", "width_ft: 40")) for it in crossings])


def test_every_kind_of_cover_is_drawn():
    bare = site_map("kind: none, build: {bare: true}", NARROW)
    added = [
        builds.with_cover_added(bare.first_level.crossings[0], kind, 22, 8) for kind in get_args(CoverKind)
    ]
    assert all_differ(
        [
            picture(bare),
            *(picture(with_items(bare, crossing)) for crossing in added),
        ]
    )


def test_ink_has_no_colour_and_the_river_is_where_the_layout_says():
    campaign = site_map("kind: bridge, material: stone, toll: 1", NARROW, terrain="forest farmland")
    assert np.ptp(picture(campaign, "ink"), axis=2).max() <= 1
    red, _, blue = np.moveaxis(picture(site_map("kind: none, build: {bare: true}", NARROW))[20:40], 2, 0)
    assert (blue > red)[:, 45:75].mean() > 0.95
    assert (blue > red)[:, :15].mean() < 0.05


def test_a_theme_file_from_before_plans_tints_them(tmp_path):
    (tmp_path / "wine.yaml").write_text('name: Wine\ncolours: {water: "#c04060", deep: "#a02040"}')
    layout = laid_out(site_map(river=NARROW), squares=(12, 6))
    wine, usual = (
        pixels(plan_image(layout, load_theme(name, tmp_path), 10, PlanOptions()))[:10, 55:65, 1].mean()
        for name in ("wine", "parchment")
    )
    assert wine < usual - 40


@pytest.mark.parametrize("theme", ["parchment", "ink"])
def test_an_svg_shows_what_the_image_does(theme):
    layout = laid_out(site_map("kind: bridge, material: stone", NARROW, terrain="forest"), squares=(12, 8))
    svg = Svg()
    svg.setViewBox(QRect(0, 0, 480, 320))
    with QPainter(svg) as painter:
        painter.scale(8, 8)
        paint_plan(painter, layout, load_theme(theme), PlanOptions())
    text = svg.text()
    clipped = ElementTree.fromstring(text).findall(".//{*}clipPath")
    assert clipped
    image = QImage(480, 320, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        QSvgRenderer(QByteArray(text.encode())).render(painter)
    # Qt's own reader ignores clips, so compare only the middle of the deck and the water beside it.
    direct = pixels(plan_image(layout, load_theme(theme), 40, PlanOptions()))
    assert np.abs(pixels(image) - direct)[60:260, 200:280].mean() < 20


@settings(max_examples=25)
@given(BUILDS, st.sampled_from(sorted(RULES.kinds)), st.booleans(), st.booleans())
@example(Build(style="packhorse", length_ft=0.1), "bridge", False, True)
def test_any_build_is_painted(build, kind, destroyed, roofs):
    campaign = site_map(river=NARROW)
    campaign = with_items(
        campaign, (replace(campaign.first_level.crossings[0], kind=kind, build=build, destroyed=destroyed))
    )
    assert picture(campaign, roofs=roofs).std() > 10


def test_a_draft_has_the_deck_in_the_same_place_without_its_stones():
    campaign = site_map("kind: bridge, material: stone", NARROW)
    full, draft = (picture(campaign, grid=False, draft=it)[24:36, 40:80] for it in (False, True))
    assert np.abs(full.mean(axis=(0, 1)) - draft.mean(axis=(0, 1))).max() < 20
    assert draft.std(axis=(0, 1)).max() < full.std(axis=(0, 1)).min() / 2


def test_a_cavern_has_rock_in_every_corner_however_its_river_bends():
    layout = laid_out(site_map(river=NARROW, terrain="cave"), squares=(40, 30))
    for bend in (-1, 1):
        bent = replace(layout, cover=(), landscape=replace(layout.landscape, bend=bend, skew=0.4 * bend))
        image = pixels(plan_image(bent, load_theme(), 5, PlanOptions(grid=False)))
        y, x = np.mgrid[:150, :200]
        spots = bent.frame.from_sheet(np.stack([x, y], axis=-1) + 0.5)
        depth, dark = in_rock(bent.landscape, spots[..., 0], spots[..., 1]), image.mean(axis=2) < 72
        assert dark[depth > 25].mean() > 0.85
        assert dark[depth < -10].mean() < 0.1

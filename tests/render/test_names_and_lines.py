"""Names and borders keep off the roads and rivers as they are drawn."""

from dataclasses import replace

import numpy as np
import pytest
import shapely

from fordwright.core.frozen import FrozenMap
from fordwright.generate.region.builder import make_region
from fordwright.generate.region.options import RegionOptions
from fordwright.geometry.points import Box, Point
from fordwright.model.features import Place, Region, River, Road
from fordwright.model.grid import Grid
from fordwright.model.map import Map
from fordwright.render.map.layers import Layer
from fordwright.render.map.sheet import Sheet
from fordwright.render.png import image_of
from fordwright.render.qt_shapes import array_of
from tests.render.painted import pixels, scene_of

pytestmark = pytest.mark.usefixtures("qapp")

EVERYWHERE = Box(-99, -99, 99, 99)


def letters_of(name):
    turned, outline = name.lettering._transform(), name.lettering._outline()
    loops = (array_of(turned.map(loop)) + name.at for loop in outline.toSubpathPolygons())
    return shapely.MultiLineString([loop for loop in loops if len(loop) > 3])


def drawn(scene, *kinds):
    shapes = []
    for line in scene.strands.all:
        if (line.ink.size or line.ink.kind) in kinds:
            curve = scene.curves.of_strand(line)
            half = np.median(curve[:, 2]) / 2 + 0.016 if line.ink.family == "river" else 0.05
            shapes.append(shapely.LineString(curve[:, :2]).buffer(half))
    return shapely.GeometryCollection(shapes)


def names_of(scene, scale):
    return scene.names_in(EVERYWHERE, scene.zoom(scale))


def corners(left, top, right, bottom):
    return Point(left, top), Point(right, top), Point(right, bottom), Point(left, bottom)


def test_few_place_names_touch_a_drawn_road_or_river():
    named = on_highways = on_others = 0
    for seed in (61615, 7, 42):
        shown = make_region(RegionOptions(seed, 36, 24)).first_level
        scene, places = scene_of(shown), {place.name for place in shown.places}
        letters = [letters_of(name) for name in names_of(scene, 34) if name.lettering.text in places]
        named += len(letters)
        on_highways += shapely.intersects(drawn(scene, "highway"), letters).sum()
        on_others += shapely.intersects(drawn(scene, "road", "river", "great"), letters).sum()
    assert named > 85
    assert on_highways <= 1
    assert on_others <= 0.06 * named


def test_a_name_at_a_crossroads_goes_between_the_roads():
    ends = (Point(-5, 0), Point(5, 0)), (Point(0, -5), Point(0, 5))
    roads = tuple(Road(f"r{n}", road_class="highway", points=line) for n, line in enumerate(ends))
    scene = scene_of(Map(places=(Place("p", "Selentmouth", kind="town", at=Point(0, 0)),), roads=roads))
    (name,) = names_of(scene, 60)
    assert not letters_of(name).intersects(drawn(scene, "highway"))


@pytest.mark.parametrize("x", [4.6, 4.8, 5, 5.2, 5.4])
def test_a_road_passes_between_the_letters_of_a_spread_name(x):
    realm = Region("d", "High March", kind="realm", points=corners(0, 0, 10, 9))
    road = Road("r", road_class="highway", points=(Point(x, -3), Point(x, 12)))
    scene = scene_of(Map(regions=(realm,), roads=(road,)))
    (name,) = names_of(scene, 60)
    assert letters_of(name).envelope.intersects(drawn(scene, "highway"))
    assert not letters_of(name).intersects(drawn(scene, "highway"))


def test_in_ink_a_border_leaves_the_river_that_it_follows_clean():
    grid = Grid(legend=FrozenMap({".": "plains"}), rows=("." * 12,) * 9)
    realm = Region("d", "", kind="realm", points=corners(2, 1, 6, 7))
    river = River("r", size="stream", points=(Point(6, -1), Point(6, 9)))
    shown = Map(grid=grid, regions=(realm,), rivers=(river,))
    shown = replace(shown, style=replace(shown.style, theme="ink", winding=False))

    def changed_by_the_border(area):
        scenes = (
            scene_of(shown, hidden=frozenset({Layer.GLYPHS, Layer.NUMBERS, *more}))
            for more in ((), (Layer.REGIONS,))
        )
        first, second = (pixels(image_of(Sheet(it, 60, area=area, margin="none"), 60)) for it in scenes)
        return (first != second).any(axis=2).mean()

    assert changed_by_the_border(Box(1.95, 2, 2.05, 6)) > 0.9
    assert changed_by_the_border(Box(5.95, 2, 6.05, 6)) == 0
    assert 0 < changed_by_the_border(Box(5.6, 2, 6.4, 6)) < 0.1

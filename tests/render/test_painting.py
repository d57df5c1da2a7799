import itertools
from dataclasses import replace
from functools import partial

import numpy as np
import pytest
from PySide6.QtGui import QColor, QImage

from fordwright.geometry.lattice import Hex, Layout
from fordwright.geometry.points import Box, Point
from fordwright.model.background import Background
from fordwright.model.features import PLACE_KINDS, Region
from fordwright.model.fog import Fog
from fordwright.model.grid import Grid
from fordwright.model.map import Map, Ref
from fordwright.model.style import Style
from fordwright.model.terrain import STANDARD_TERRAIN, CustomTerrain
from fordwright.play.views.tokens import tokens_on
from fordwright.render.map.icons import crossing_icon, place_icon, terrain_icon
from fordwright.render.map.layers import Layer
from fordwright.render.theme import load_theme, theme_names
from fordwright.rules.specs import SYMBOLS
from tests.play.games import halted, road
from tests.render.painted import band_at, differing, picture, pixels, rgb, route_map, scene_of, vale

pytestmark = pytest.mark.usefixtures("qapp")

BARE = frozenset({Layer.GLYPHS, Layer.NUMBERS, Layer.GRID})
CROSSROADS = """
rivers: [{id: r, points: [[0, -3], [0, 3]]}]
roads: [{id: w, points: [[-3, 0], [3, 0]]}]
"""
AROUND = Box(-0.7, -0.7, 0.7, 0.7)


def colour_at(image, area, scale, point):
    return image[int((point.y - area.top) * scale), int((point.x - area.left) * scale)].tolist()


def all_differ(pictures, by):
    return all(differing(first, second) > by for first, second in itertools.combinations(pictures, 2))


@pytest.mark.parametrize("layout", Layout)
@pytest.mark.parametrize("scale", [6, 40])
def test_each_hex_is_painted_where_the_lattice_has_it(layout, scale):
    wet = {Hex(0, 3), Hex(3, 4), Hex(4, 7), Hex(1, 6)}
    grid = replace(Grid.filled(7, 6, layout=layout), first=Hex(-1, 2)).painted(wet, "water")
    image = picture(Map(grid=grid), scale, hidden=BARE)
    for cell in grid.hexes():
        red, _, blue = colour_at(image, grid.bounds(), scale, layout.centre(cell))
        assert (blue > red) == (cell in wet)


@pytest.mark.parametrize("theme", theme_names())
def test_every_theme_tells_the_terrains_apart(theme):
    shown = Map(style=Style(theme))
    names = [name for name in STANDARD_TERRAIN if (theme, name) != ("caves", "plains")]
    icons = [pixels(terrain_icon(name, shown).pixmap(96).toImage()) for name in names]
    assert all((first != second).any() for first, second in itertools.combinations(icons, 2))


def test_the_ink_theme_has_no_colour():
    shown = replace(vale(), style=Style("ink"))
    assert np.ptp(picture(shown, tokens=band_at(Point(1, 1))), axis=2).max() <= 2


def test_every_kind_has_a_symbol_of_its_own_even_in_black_and_white():
    ink = Map(style=Style("ink"))
    icons = [crossing_icon(kind, ink) for kind in (*SYMBOLS, "unsurveyed")]
    icons += [place_icon(kind, ink) for kind in PLACE_KINDS]
    assert all_differ([pixels(icon.pixmap(32).toImage()) for icon in icons], by=40)


def test_condition_shows_by_shape():
    states = ["", "condition: dilapidated", "condition: dangerous", "condition: perilous", "destroyed: true"]
    text = f"style: {{theme: ink}}\n{CROSSROADS}crossings: [{{id: c, kind: bridge, at: [0, 0], %s}}]"
    assert all_differ([picture(route_map(text % state), 60, AROUND) for state in states], by=30)


@pytest.mark.parametrize(("road", "degrees"), [("[-3, 0], [3, 0]", 0), ("[-3, -1], [3, 1]", 18)])
def test_a_crossing_is_turned_to_span_its_river(road, degrees):
    river = "[0, -3], [0, 3]" if not degrees else "[1, -3], [-1, 3]"
    shown = route_map(
        f"rivers: [{{id: r, points: [{river}]}}]\nroads: [{{id: w, points: [{road}]}}]\n"
        "crossings: [{id: c, kind: bridge, at: [0, 0]}]"
    )
    assert [mark.symbol.degrees for mark in scene_of(shown).layouts.marks(crossings=True)] == [degrees]


def test_sites_flags_notes_and_secrets_are_the_gms_alone():
    plain = route_map(CROSSROADS + "crossings: [{id: lost, kind: ford, at: [2, 2]}]")
    marks = scene_of(plain).layouts.marks(crossings=True)
    assert {(mark.symbol.glyph, mark.symbol.badges) for mark in marks} == {
        ("unsurveyed", ()),
        ("ford", ("flagged",)),
    }
    (ford,) = scene_of(plain, players=True).layouts.marks(crossings=True)
    assert ford.symbol.badges == ()

    shown = vale()
    public = replace(shown, places=shown.places[:2], notes=())
    assert differing(picture(shown), picture(public)) > 100
    assert differing(picture(shown, players=True), picture(public, players=True), by=0) == 0


@pytest.mark.parametrize("layer", sorted(set(Layer) - {Layer.BACKGROUND, Layer.SCALE, Layer.SITES}))
def test_each_layer_can_be_hidden(layer):
    shown = replace(vale(), fog=Fog(), regions=(Region("karn", hexes=tuple(vale().grid.hexes())[:20]),))
    draw = partial(picture, shown, 50, tokens=band_at(Point(1, 1)))
    assert differing(draw(), draw(hidden=frozenset({layer})), by=10) > 20


def test_fog_has_three_states_and_only_the_gm_sees_through_it():
    fog = Fog().painted([Hex(2, 2)], "visited").painted([Hex(4, 2)], "seen")
    shown, theme = Map(grid=Grid.filled(8, 4, "water"), fog=fog), load_theme()

    def colours(**options):
        image = picture(shown, 40, hidden=BARE, **options)
        return [colour_at(image, shown.bounds(), 40, shown.layout.centre(Hex(n, 2))) for n in (2, 4, 7)]

    visited, seen, unknown = colours(players=True)
    assert visited == rgb(theme.colour("deep")) != seen
    assert unknown == rgb(theme.colour("fog")) != seen
    veiled = colours()[2]
    assert veiled[2] > veiled[0]
    assert sum(veiled) < sum(visited)


def test_a_flood_and_each_kind_of_river_look_different():
    looks = ["kind: water", "kind: chasm", "kind: toxic", "kind: dry", "flood_days: 2", "size: great"]
    text = "style: {theme: ink}\nrivers: [{id: r, points: [[0, -3], [0, 3]], %s}]"
    assert all_differ([picture(route_map(text % look), 60, AROUND) for look in looks], by=100)


def test_glyphs_vary_from_hex_to_hex():
    image = picture(Map(grid=Grid.filled(3, 8, "forest")), 60, hidden=frozenset({Layer.NUMBERS}))
    hexes = [image[top : top + 40, 65:105] for top in range(100, 400, 60)]
    assert sum(differing(hexes[0], other) > 100 for other in hexes[1:]) >= 3


def test_custom_terrain_and_backgrounds_use_the_gms_colours_and_images(tmp_path):
    art = QImage(8, 8, QImage.Format.Format_RGB32)
    art.fill(QColor("#ff00ff"))
    art.save(str(tmp_path / "art.png"))
    terrains = (CustomTerrain("lava", colour="#ff2000"), CustomTerrain("odd", image="art.png"))
    grid = Grid.filled(6, 3).painted([Hex(1, 2)], "lava").painted([Hex(3, 2)], "odd")
    shown = Map(grid=grid, terrains=terrains, background=Background("art.png", Point(3, 0), Point(1, 2), 1))
    image = picture(shown, 40, hidden=BARE, folder=tmp_path)
    lava, odd, traced = (
        colour_at(image, grid.bounds(), 40, grid.layout.centre(Hex(n, 2))) for n in (1, 3, 5)
    )
    assert abs(np.subtract(lava, [255, 32, 0])).max() < 20
    assert odd == traced == [255, 0, 255]
    assert scene_of(shown, folder=tmp_path).problems == []


@pytest.mark.parametrize(
    ("asked", "problem"),
    [
        ({"image": "art.png"}, "“art.png” is missing, or can't be read"),
        ({"colour": "bleu"}, "“bleu” is not a colour"),
        ({"glyph": "tress"}, "Did you mean “trees”?"),
    ],
)
def test_a_look_that_cannot_be_had_is_reported_and_the_map_still_drawn(tmp_path, asked, problem):
    (tmp_path / "art.png").write_text("not a picture")
    shown = Map(grid=Grid.filled(3, 3, "odd"), terrains=(CustomTerrain("odd", **asked),))
    (reported,) = scene_of(shown, folder=tmp_path).problems
    assert problem in reported
    plains = Map(grid=Grid.filled(3, 3))
    assert differing(picture(shown, hidden=BARE, folder=tmp_path), picture(plains, hidden=BARE)) == 0


def test_key_numbers_are_drawn_on_their_symbols():
    shown = vale()
    keyed = picture(shown, keys={Ref.to(shown.places[0]): "1", Ref.to(shown.crossings[0]): "12"})
    assert differing(keyed, picture(shown)) > 100


def test_a_party_deleted_in_the_middle_of_a_game_leaves_no_token():
    playing = halted(road("kind: bridge"))
    assert len(tokens_on(playing, playing.first_level).standing) == 1
    assert not tokens_on(replace(playing, parties=()), playing.first_level).standing

import random
from dataclasses import replace

import numpy as np
import pytest

from fordwright.geometry.lattice import Hex, Layout
from fordwright.geometry.points import Box, Point
from fordwright.model.features import Label, Region, Road
from fordwright.model.fog import Fog
from fordwright.model.game import Trail
from fordwright.model.grid import Grid
from fordwright.model.map import Map
from fordwright.model.style import Style
from fordwright.play.views.tokens import NO_TOKENS
from fordwright.render.map import tiles, view
from fordwright.render.map.layers import Layer
from fordwright.render.map.view import MapView
from fordwright.rules.packs import standard_rules
from tests.render.painted import band_at, differing, frame, picture, vale

pytestmark = pytest.mark.usefixtures("qapp")


def view_of(shown, tokens=NO_TOKENS, **options):
    made = MapView(**options)
    made.show_map(shown, standard_rules(), tokens)
    return made


def random_edit(shown, rng):
    spot = Point(rng.uniform(0, 8), rng.uniform(0, 5))
    cell, river = shown.layout.hex_at(spot), shown.rivers[0]
    terrain = rng.choice(["water", "desert", "forest", None])
    return rng.choice(
        [
            replace(shown, grid=shown.grid and shown.grid.painted([cell], terrain)),
            shown.with_item(replace(rng.choice(shown.places), at=spot)),
            shown.with_item(replace(river, points=(*river.points[:2], spot, *river.points[3:]))),
            shown.with_item(replace(river, flood_days=1 - river.flood_days)),
            shown.with_item(Road("lane", road_class="track", points=(spot, Point(spot.y, 2), Point(7, 1)))),
            shown.with_item(replace(shown.crossings[0], destroyed=not shown.crossings[0].destroyed)),
            shown.with_item(Label(id="wilds", text="The Wilds", at=spot)),
            replace(shown, fog=(shown.fog or Fog()).painted(shown.layout.within(cell, 1), "seen")),
        ]
    )


@pytest.mark.parametrize(("scale", "gridded"), [(20, True), (70, True), (70, False), (6, True)])
def test_after_any_edits_the_view_is_what_a_fresh_one_shows(scale, gridded):
    rng, shown = random.Random(scale), vale() if gridded else replace(vale(), grid=None)
    kept, tokens, corner = view_of(shown), NO_TOKENS, Point(-130 / scale, -130 / scale)
    frame(kept, corner, scale)
    for _ in range(12):
        if rng.random() < 0.8:
            shown = random_edit(shown, rng)
        else:
            tokens = band_at(Point(rng.uniform(0, 8), rng.uniform(0, 5)))
        kept.show_map(shown, standard_rules(), tokens)
        # Tiles that are painted together may shade the edge of a line a little differently.
        assert differing(frame(kept, corner, scale), frame(view_of(shown, tokens), corner, scale)) <= 2


@pytest.mark.parametrize("left", [3, 5.5, 8])
def test_the_dashes_of_tracks_and_borders_do_not_depend_on_where_the_picture_begins(left):
    track = Road("lane", road_class="track", points=(Point(0, 3), Point(4, 1.5), Point(12, 2.5)))
    realm = Region(
        id="north", name="", kind="realm", hexes=tuple(Hex(c, r) for c in range(1, 16) for r in (1, 2))
    )
    shown, hidden = Map(grid=Grid.filled(15, 5), roads=(track,), regions=(realm,)), frozenset({Layer.GRID})
    whole, part = (picture(shown, 70, Box(edge, 1, 11, 3), hidden=hidden) for edge in (-1, left))
    assert differing(part, whole[:, -part.shape[1] :]) <= 2


def test_tiles_join_without_seams():
    shown, area = vale(), Box(0.5, 0.5, 7.5, 4.5)
    shown = replace(shown, places=(), roads=(Road("lane", points=(Point(0, 1), Point(8, 4))),), crossings=())
    whole = picture(shown, 80, area, hidden=frozenset({Layer.LABELS}))
    tiled = view_of(shown)
    tiled.hidden = frozenset({Layer.LABELS})
    assert differing(frame(tiled, Point(0.5, 0.5), 80, (560, 320)), whole, by=60) < 40


def test_painting_a_hex_repaints_only_the_tiles_near_it(monkeypatch):
    shown = Map(grid=Grid.filled(60, 40))
    kept, painted, steps_to_paint = view_of(shown), [], tiles.steps_to_paint
    frame(kept, scale=30, size=(1280, 960))
    monkeypatch.setattr(
        tiles, "steps_to_paint", lambda *given: painted.append(given) or steps_to_paint(*given)
    )
    kept.show_map(replace(shown, grid=shown.grid.painted([Hex(7, 6)], "forest")), standard_rules())
    frame(kept, scale=30, size=(1280, 960))
    assert len(painted) == 1


def test_a_step_of_play_repaints_only_the_lifted_fog_the_token_and_the_trail(monkeypatch):
    shown = Map(grid=Grid.filled(60, 40), fog=Fog())

    def after(steps):
        cells = [Hex(8 + step, 10) for step in range(steps + 1)]
        points = tuple(map(shown.layout.centre, cells))
        seen = [near for cell in cells for near in shown.layout.within(cell, 1)]
        tokens = band_at(points[-1])._replace(trails=(Trail(group="band", points=points),))
        return replace(shown, fog=shown.fog.painted(seen, "visited")), tokens

    kept, painted, steps_to_paint = view_of(*after(3)), [], tiles.steps_to_paint
    frame(kept, scale=30)
    wanted = frame(view_of(*after(4)), scale=30)
    monkeypatch.setattr(
        tiles, "steps_to_paint", lambda *given: painted.append(given[2].box) or steps_to_paint(*given)
    )
    kept.show_map(after(4)[0], standard_rules(), after(4)[1])
    assert differing(frame(kept, scale=30), wanted) <= 2
    assert 0 < sum(box.width * box.height for box in painted) < 70


def test_a_dense_screen_gets_the_same_map_with_more_pixels():
    single, double = frame(view_of(vale())), frame(view_of(vale()), ratio=2)
    halved = double.reshape(480, 2, 640, 2, 3).mean(axis=(1, 3))
    assert abs(halved - single).mean() < 4
    assert differing(double[::2, ::2], double[1::2, 1::2]) > 1000


def test_tiles_that_a_frame_lacked_are_painted_afterwards(qtbot):
    shown = view_of(vale())
    frame(shown)
    frame(shown, scale=90, finished=False)
    assert not shown.is_finished
    with qtbot.waitSignal(shown.repaint_wanted):
        qtbot.waitUntil(lambda: shown.is_finished)
    assert differing(frame(shown, scale=90, finished=False), frame(view_of(vale()), scale=90)) == 0


def test_players_never_see_a_tile_of_the_map_before(monkeypatch):
    shown, empty = view_of(vale(), players=True), Map()
    frame(shown)
    frame(shown, scale=50)
    monkeypatch.setattr(view, "_NEW_MAP", 0)
    monkeypatch.setattr(view, "_FOR_PLAYERS", 0)
    shown.show_map(empty, standard_rules())
    assert differing(frame(shown, scale=50, finished=False), frame(view_of(empty), scale=50)) == 0


@pytest.mark.parametrize("scale", [0.02, 1, 9, 16, 600])
def test_odd_maps_can_be_shown_at_any_zoom(scale):
    point = Point(1, 1)
    odd = [
        Map(grid=Grid()),
        Map(
            roads=(
                Road("dot", "Dot", points=(point, point)),
                Road("far", "Far", road_class="track", points=(point, Point(1e6, 1e6))),
            )
        ),
        Map(labels=(Label(id="big", text="Big\nwords", at=point, size=1000),), style=Style(symbol_size=100)),
        replace(vale(), fog=Fog(), style=Style(theme="nowhere")),
    ]
    for shown in odd:
        assert frame(view_of(shown), scale=scale, size=(200, 200)).min(axis=2).max() > 0


def test_a_route_in_view_lies_on_the_whole_route_and_leaves_out_the_rest():
    route = tuple(Point(step * 2, step % 2) for step in range(100))
    shown = view_of(vale())
    frame(shown, Point(60, -2), 70)
    (run,) = shown.route_in_view(route)
    assert 58 < run[0, 0] < 60
    assert 60 + 640 / 70 < run[-1, 0] < 72
    assert set(map(Point._make, run.tolist())) <= set(shown.along_ways(route))
    frame(shown, Point(60, 40), 70)
    assert shown.route_in_view(route) == []


def test_hex_numbers_fall_on_the_same_pixels_wherever_the_picture_is_cut():
    shown, scale = Map(grid=Grid.filled(70, 2)), 70
    hidden = frozenset(Layer) - {Layer.NUMBERS}
    whole = picture(shown, scale, Box(-1, -1, 61, 2), hidden=hidden)
    for column in range(1, 69):
        cut = round(shown.layout.centre(Hex(column, 1)).x * scale) - column % 12
        part = picture(shown, scale, Box(cut / scale, -1, cut / scale + 1, 2), hidden=hidden)
        assert differing(part[:, :40], whole[:, scale + cut : scale + cut + 40]) == 0


def test_the_dashes_of_a_track_do_not_depend_on_a_pool_out_of_view():
    track = Road("lane", road_class="track", points=(Point(0, 2), Point(14, 2)))
    shown = Map(grid=Grid.filled(18, 5).painted([Hex(3, 3)], "water"), roads=(track,))
    hidden = frozenset({Layer.NUMBERS, Layer.GRID, Layer.GLYPHS})
    images = (picture(shown, 60, Box(left, 1, 12, 3), hidden=hidden) for left in (0, 8))
    inked = (image[:, -235:, 2].min(axis=0) < 120 for image in images)
    first, second = (np.flatnonzero(np.diff(row.astype(int)) > 0) for row in inked)
    assert len(first) > 20
    assert first[:20] == pytest.approx(second[:20], abs=1)


@pytest.mark.parametrize("layout", list(Layout))
def test_the_coarse_picture_keeps_up_with_a_view_that_jumps_far(layout, monkeypatch):
    monkeypatch.setattr(view, "_NEW_MAP", 0)
    grid, lake = replace(Grid.filled(400, 300), layout=layout), Hex(351, 250)
    kept = view_of(Map(grid=grid.painted([lake], "water")))
    frame(kept, scale=40, finished=False)
    x, y = layout.centre(lake)
    coarse = frame(kept, Point(x - 4, y - 4), 40, finished=False).astype(int)
    water, land = coarse[160, 160], coarse[400, 400]
    assert abs(water - land).max() > 30
    assert all((coarse[160 + dy, 160 + dx] == water).all() for dx in (-14, 14) for dy in (-14, 14))
    assert frame(kept, Point(5000, 5000), 40, finished=False).std(axis=(0, 1)).max() == 0

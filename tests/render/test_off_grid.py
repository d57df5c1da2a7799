import pytest

from fordwright.render.map.sheet import Sheet
from fordwright.render.png import image_of
from tests.render.painted import pixels, route_map, scene_of

GRID = "grid: {legend: {.: plains}, rows: [..., ...]}\n"


@pytest.mark.parametrize(("lines", "start"), [("rivers", 4), ("roads", 4), ("roads", 1)])
def test_a_line_off_the_grid_is_drawn_to_its_end(qapp, lines, start):
    shown = route_map(f"{GRID}{lines}: [{{id: a, name: '', points: [[{start}, 1], [9, 1]]}}]")
    sheet = Sheet(scene_of(shown), 50, margin="plain")
    image = pixels(image_of(sheet, 50))
    for x in (4.5, 6.5, 8.8):
        column = image[:, round((x - sheet.bounds.left) * 50)]
        assert abs(column - column[0]).max() > 40


def test_a_river_that_runs_past_the_rim_stops_there(qapp):
    shown = route_map(f"{GRID}rivers: [{{id: a, name: '', points: [[1, -9], [1, 9]]}}]")
    assert Sheet(scene_of(shown), 50).bounds.height < 9

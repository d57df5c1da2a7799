import json
import random

import networkx as nx
import pytest

from fordwright.model.scale import Scale
from tests.formats.imports.sources import imported


def world(is_wet, towns, seed=0):
    """21 by 9 cells, a little irregular and 10 miles apart. Towns are given by their cells."""
    jitter = random.Random(seed).uniform
    cells = [
        {"p": [x * 10 + 5 + jitter(-2, 2), y * 10 + 5 + jitter(-2, 2)], "h": 5 if is_wet(x, y) else 30}
        for y in range(9)
        for x in range(21)
    ]
    burgs = [{"i": i, "name": f"T{i}", "x": x * 10 + 5, "y": y * 10 + 5} for i, (x, y) in enumerate(towns, 1)]
    return json.dumps(
        {
            "info": {"width": 210, "height": 90},
            "settings": {"distanceUnit": "mi", "distanceScale": 1},
            "grid": {"spacing": 10},
            "pack": {"cells": cells, "burgs": burgs},
        }
    )


def joined_by_land(map_):
    dry = {cell for cell in map_.grid.hexes() if map_.grid.terrain_at(cell) != "water"}
    land = nx.Graph({cell: dry.intersection(map_.layout.neighbours(cell)) for cell in dry})
    return nx.has_path(land, *(map_.layout.hex_at(place.at) for place in map_.places))


@pytest.mark.parametrize("miles", [6, 9, 14, 25, 40, 70])
@pytest.mark.parametrize("seed", range(3))
def test_a_strait_parts_two_lands_at_any_scale(tmp_path, miles, seed):
    text = world(lambda x, y: x == 10, [(1, 4), (19, 4)], seed)
    assert not joined_by_land(imported(tmp_path, text, scale=Scale(miles, "miles")).map)


def test_an_inlet_does_not_part_one_land(tmp_path):
    text = world(lambda x, y: x == 10 and y < 4, [(1, 4), (19, 4)])
    assert joined_by_land(imported(tmp_path, text, scale=Scale(25, "miles")).map)


def test_a_strait_with_no_room_between_its_towns_is_reported(tmp_path):
    result = imported(tmp_path, world(lambda x, y: x == 10, [(9, 4), (11, 4)]), scale=Scale(70, "miles"))
    assert "A party can walk across there" in " ".join(result.omissions)


@pytest.mark.parametrize(
    ("what", "is_wet"), [("lake", lambda *at: at == (3, 3)), ("island", lambda *at: at != (3, 3))]
)
def test_what_is_too_small_for_a_hex_is_reported(tmp_path, what, is_wet):
    said = f"1 {what} too small for a hex at this scale."
    assert said in imported(tmp_path, world(is_wet, []), scale=Scale(70, "miles")).omissions
    assert said not in imported(tmp_path, world(is_wet, []), scale=Scale(6, "miles")).omissions

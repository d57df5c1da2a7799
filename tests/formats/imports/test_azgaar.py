import base64
import gzip
import json
from urllib.parse import quote

import pytest

from fordwright.core.errors import InputError
from fordwright.formats.imports.azgaar.networks import sea_trips
from fordwright.formats.imports.azgaar.packing import recover_cells
from fordwright.formats.imports.azgaar.world import AzgaarRoute, AzgaarWorld, Legends, Settings
from fordwright.formats.imports.documents import Record
from fordwright.geometry.points import Point
from fordwright.model.party import LONE_TRAVELLER
from fordwright.model.positions import AtPlace
from fordwright.model.scale import Scale
from fordwright.network.graph.planner import plan
from fordwright.rules.packs import standard_rules
from tests.formats.imports.sources import azgaar_json, azgaar_map, imported

FORMS = {
    "stored routes": azgaar_map(),
    "line feeds": azgaar_map(newline="\n"),
    "gzip": gzip.compress(azgaar_map().encode()),
    "base64": base64.b64encode(quote(azgaar_map()).encode()),
    "drawn routes": azgaar_map(stored_routes=False),
    "json": azgaar_json(),
    "json with road cells": azgaar_json(stored_routes=False),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_a_map_that_can_be_travelled(tmp_path, form):
    map_ = imported(tmp_path, FORMS[form], scale=Scale(30, "miles")).map
    assert [(place.name, place.kind) for place in map_.places] == [
        ("Ashby", "capital"),
        ("Quay", "port"),
        ("Isle", "village"),
    ]
    assert [(river.name, river.size) for river in map_.rivers] == [
        ("Orme River", "river"),
        ("Wey Brook", "stream"),
    ]
    assert [note.text for note in map_.notes] == ["ruins"]
    # A pixel is two leagues, so a hex is five pixels.
    spots = [
        Point(1, 1),
        Point(3, 7),
        Point(13, 9),
        Point(17, 8),
        map_.places[1].at,
        map_.rivers[1].points[-1],
    ]
    terrains = [map_.grid.terrain_at(map_.layout.hex_at(spot)) for spot in spots]
    assert terrains == ["mountains", "plains", "water", "marsh", "plains", "water"]
    route = plan(
        map_, "summer", standard_rules(), LONE_TRAVELLER, [AtPlace("ashby"), AtPlace("isle")], "shortest"
    )
    assert [passage.id for passage in route.passages] == ["old-bridge", "ferry-quay-isle"]
    assert route.distance == pytest.approx(67 * 6, rel=0.01)


def test_without_a_choice_the_scale_suits_the_cells(tmp_path):
    assert imported(tmp_path, azgaar_json()).map.scale == Scale(40, "miles")


def test_when_the_cells_cannot_be_recovered_the_picture_gives_the_rivers(tmp_path):
    result = imported(tmp_path, azgaar_map(biomes=[1, 2]), scale=Scale(30, "miles"))
    assert result.map.rivers[0].points[:3] == ((5, 1), (5, 5), (5, 10))
    assert "biomes could not be placed" in result.guesses[0]
    assert "1 river with no course in the file." in result.omissions


def test_packing_drops_the_deep_sea_and_adds_midpoints_along_the_coast():
    points = [[column * 10 + row % 2 * 5, row * 12] for row in range(5) for column in range(5)]
    boundary = [[x, y] for x in range(-10, 60, 10) for y in (-12, 60)] + [
        [x, y] for x in (-10, 55) for y in range(0, 60, 12)
    ]
    shores = [1 if index in (12, 13) else -3 for index in range(25)]
    world = AzgaarWorld(Settings("", "mi", 1, 1000), Point(50, 50), 10, [], [], [], [], Legends([]))
    heights = [30 if shore > 0 else 5 for shore in shores]
    recover_cells(
        world, Record({"points": points, "boundary": boundary}, "grid"), heights, shores, [1] * 25, [4, 5, 6]
    )
    assert [(cell.point, cell.biome) for cell in world.cells] == [((20, 24), 4), ((25, 24), 5), ((30, 24), 6)]
    assert len(world.other_cells) == 23


def test_lanes_that_branch_at_sea_become_trips_between_ports():
    west, east, north, fork = Point(0, 0), Point(20, 0), Point(4, -30), Point(4, 0)
    lanes = [AzgaarRoute("", "", [west, fork, east]), AzgaarRoute("", "", [north, Point(4, -0.5)])]
    trips = sea_trips(lanes, [west, east, north], reach=1)
    assert {frozenset((trip[0], trip[-1])) for trip in trips} == {
        frozenset((west, east)),
        frozenset((west, north)),
    }


@pytest.mark.parametrize(
    ("text", "choices", "says"),
    [
        (azgaar_map()[:900], {}, "cut off"),
        (azgaar_map()[:-20], {}, "cut off"),
        (azgaar_map().rpartition('[{"i": 0, "type"')[0], {}, "cut off"),
        (azgaar_json()[:-20], {}, "cut off"),
        (json.dumps({"info": {"mapName": "x"}, "pack": {"burgs": []}}), {}, "Full"),
        (azgaar_json(), {"scale": Scale(1, "feet")}, "larger scale"),
    ],
    ids=lambda value: str(value)[-10:],
)
def test_refusals(tmp_path, text, choices, says):
    with pytest.raises(InputError, match=says):
        imported(tmp_path, text, **choices)

import itertools
import json
from typing import get_args

import numpy as np
import pytest

from fordwright.cli import main
from fordwright.formats.mapfile import load_map, map_bytes, read_campaign
from fordwright.generate.region.builder import make_region
from fordwright.generate.region.land import shape_land
from fordwright.generate.region.options import Climate, Landform, Peopling, RegionOptions
from fordwright.generate.region.rivers import find_rivers
from fordwright.geometry.hex_array import HexArray
from fordwright.geometry.lattice import Hex, Layout
from fordwright.model.terrain import CustomTerrain
from fordwright.network.graph.routes import Route
from fordwright.network.sites.survey import survey
from tests.campaigns import changed
from tests.network.charts import trip

KINDS = list(
    zip(
        get_args(Landform),
        *(itertools.cycle(each) for each in (Layout, get_args(Climate), get_args(Peopling))),
        strict=False,
    )
)


@pytest.mark.parametrize(("land", "layout", "climate", "people"), KINDS)
def test_a_region_is_ready_to_play(land, layout, climate, people):
    campaign = make_region(RegionOptions(11, 26, 18, layout, land=land, climate=climate, people=people))
    assert read_campaign(map_bytes(campaign).decode()) == campaign
    assert (survey(campaign.first_level).unsurveyed, survey(campaign.first_level).warnings) == ((), ())
    assert len({place.name for place in campaign.first_level.places}) == len(campaign.first_level.places)
    assert all(
        campaign.first_level.grid.terrain_at(place.at.cell) != "water"
        for place in campaign.first_level.places
    )
    towns = [
        place.id
        for place in campaign.first_level.places
        if place.kind in ("city", "town", "village", "hamlet")
    ]
    by_ways_alone = changed(
        campaign,
        terrains=tuple(
            CustomTerrain(name, name, name, speed=0) for name in campaign.first_level.grid.legend.values()
        ),
    )
    assert len(towns) > 1
    assert all(isinstance(trip(by_ways_alone, towns[0], town), Route) for town in towns[1:])


@pytest.mark.parametrize("seed", range(4))
def test_rivers_run_downhill_to_a_river_a_shore_or_the_edge(seed):
    land = shape_land(HexArray(Layout.FLAT_EVEN, Hex(1, 1), 30, 20), "coast", np.random.default_rng(seed))
    rivers = find_rivers(land, "temperate")
    onward = {corner for river in rivers for corner in river.corners[:-1]}
    shore = set(land.corners[land.water].ravel().tolist())
    assert all((np.diff(land.heights[river.corners]) <= 0).all() for river in rivers)
    assert all(
        river.corners[-1] in onward | shore or land.downstream[river.corners[-1]] < 0 for river in rivers
    )
    assert any(river.corners[-1] in onward for river in rivers)


def test_a_large_region_has_no_id_twice():
    map = make_region(RegionOptions(1, 90, 70, land="fens", people="crowded")).first_level
    ids = [feature.id for feature in map.features()]
    assert len(set(ids)) == len(ids) > 1000


def test_fens_have_lakes_marsh_and_causeways():
    map = make_region(RegionOptions(3, land="fens")).first_level
    assert {"water", "marsh", "farmland"} <= set(map.grid.legend.values())
    assert "causeway" in {crossing.kind for crossing in map.crossings}


@pytest.mark.parametrize(("land", "size"), list(itertools.product(get_args(Landform), [(5, 5), (40, 5)])))
def test_the_least_regions_can_be_made(land, size):
    assert make_region(RegionOptions(2, *size, land=land)).first_level.grid.hex_count == size[0] * size[1]


def test_the_seed_decides_the_region(tmp_path, capsys):
    paths = [tmp_path / f"{name}.yaml" for name in "abc"]
    for path, seed in zip(paths, ("5", "5", "6"), strict=True):
        assert main(["generate", str(path), "--seed", seed, "--size", "14×9", "--json"]) == 0
        assert json.loads(capsys.readouterr().out)["counts"]["hexes"] == 126
    assert paths[0].read_bytes() == paths[1].read_bytes() != paths[2].read_bytes()
    assert not load_map(paths[0]).warnings


@pytest.mark.parametrize(
    ("options", "words"),
    [(["--size", "big"], "30x20"), (["--size", "9000x9"], "500"), (["--land", "cost"], "coast")],
)
def test_bad_options_are_refused_and_write_nothing(tmp_path, capsys, options, words):
    assert main(["generate", str(tmp_path / "a.yaml"), *options]) == 2
    assert words in capsys.readouterr().err
    assert not list(tmp_path.iterdir())


def test_only_water_that_reaches_the_rim_is_named_as_a_sea():
    map = make_region(RegionOptions(61615, 60, 40)).first_level
    seas = [region for region in map.regions if region.kind == "sea"]
    assert seas
    for sea in seas:
        assert any(cell.column in (1, 60) or cell.row in (1, 40) for cell in sea.hexes), sea.name

from typing import get_args

import pytest

from fordwright.generate.region.builder import make_region
from fordwright.generate.region.options import Climate, RegionOptions


@pytest.mark.parametrize("climate", get_args(Climate))
def test_a_region_comes_keyed(climate):
    map_ = make_region(RegionOptions(seed=3, climate=climate)).first_level
    assert all(place.notes and "{" not in place.notes for place in map_.places)
    assert all(it.upkeep.keeper for it in map_.crossings if it.kind == "bridge")
    names = [it.name for it in (*map_.rivers, *map_.regions) if it.name]
    assert len(names) == len(set(names))
    assert {"realm", "sea", "range"} <= {region.kind for region in map_.regions}
    ruled = [cell for region in map_.regions if region.kind == "realm" for cell in region.hexes]
    assert sorted(ruled) == sorted(it for it in map_.grid.hexes() if map_.grid.terrain_at(it) != "water")

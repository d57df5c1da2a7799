"""What is remembered from before an edit never changes the sites or the route graph after it."""

import copy
import random
from dataclasses import replace

import numpy as np
import pytest

from fordwright.core.cache import LruCache, Memo
from fordwright.core.frozen import FrozenMap
from fordwright.geometry import faces, noding
from fordwright.geometry.lattice import Layout
from fordwright.model.features import Crossing
from fordwright.model.map import Ref
from fordwright.model.positions import AtPlace
from fordwright.network.graph.builder import topology_of
from fordwright.network.sites import linework
from fordwright.network.sites.survey import survey
from tests.network.random_maps import SIZE, STYLES, random_map, spot


def edited(map, rng):
    line, place = rng.choice((*map.rivers, *map.rivers, *map.roads)), rng.choice(map.places)
    at, points = rng.randrange(len(line.points)), line.points
    rows = [list(row) for row in map.grid.rows]
    rows[rng.randrange(SIZE)][rng.randrange(SIZE)] = rng.choice("ww.")
    legend = FrozenMap({**map.grid.legend, "w": "water"})
    ferry = Crossing(map.fresh_id("ferry"), kind="ferry", points=(spot(map, rng), AtPlace(place.id)))
    choices = (
        *(
            map.with_item(replace(line, points=(*points[:at], to, *points[at + 1 :])))
            for to in (spot(map, rng), spot(map, rng), AtPlace(place.id) if line in map.roads else place.at)
        ),
        map.with_item(replace(line, points=points[: max(at, 2)])),
        map.with_item(replace(line, points=points[::-1])),
        map.with_item(replace(line, id=map.fresh_id("copy"), points=(spot(map, rng), *points[at : at + 3]))),
        map.with_item(replace(rng.choice(map.rivers), size=rng.choice(("stream", "river", "great")))),
        map.with_item(replace(rng.choice(map.roads), road_class="highway", hours=rng.choice((None, 2)))),
        map.with_item(replace(place, at=spot(map, rng))),
        map.with_item(ferry),
        map.without(Ref.to(map.roads[0])) if len(map.roads) > 1 else map,
        replace(map, rivers=map.rivers[::-1], roads=map.roads[::-1]),
        *[replace(map, grid=replace(map.grid, legend=legend, rows=tuple("".join(row) for row in rows)))] * 3,
    )
    return rng.choice(choices)


def derived(map):
    found = survey(map)
    topology = topology_of(found)
    arrays = (*topology.edges, *topology.pieces.borders, topology.points_of(np.arange(topology.size)))
    return found.sites, found.placements, topology.options, [array.tolist() for array in arrays]


@pytest.mark.parametrize("seed", range(12))
def test_after_each_edit_all_is_as_if_it_were_built_from_nothing(seed, monkeypatch):
    monkeypatch.setattr(faces, "_BAND_HEXES", 2 * SIZE)
    monkeypatch.setattr(noding, "_MANY_POINTS", 0)
    rng = random.Random(seed)
    map = random_map(seed, list(Layout)[seed % 4], STYLES[seed % 3])
    for _ in range(10):
        map = edited(map, rng)
        with monkeypatch.context() as forgetful:
            for cache in (Memo, LruCache):
                forgetful.setattr(cache, "get", lambda _cache, _key, make: make())
            forgetful.setattr(linework, "_clear", None)
            forgetful.setattr(noding, "_may_meet", lambda _lows, _highs, asking: asking | True)
            whole = derived(replace(copy.deepcopy(map)))
        assert derived(map) == whole


@pytest.mark.parametrize("seed", range(12))
def test_bands_of_any_height_give_the_same_pieces_and_borders(seed, monkeypatch):
    map = random_map(seed, list(Layout)[seed % 4], STYLES[seed % 3])
    monkeypatch.setattr(LruCache, "get", lambda _cache, _key, make: make())

    def steps(hexes_in_a_band):
        monkeypatch.setattr(faces, "_BAND_HEXES", hexes_in_a_band)
        topology = topology_of(survey(map))
        ends = (topology.points_of(nodes) for nodes in (topology.edges.tails, topology.edges.heads))
        return sorted((np.hstack(list(ends)) + 1e-7).round(4).tolist())

    assert steps(SIZE) == steps(3 * SIZE) == steps(SIZE * SIZE)

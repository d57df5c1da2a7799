"""A scene that is made from the one before an edit has the same lines and names as one made from nothing."""

import random
from dataclasses import replace

import pytest

from fordwright.core.cache import LruCache
from fordwright.generate.region.builder import make_region
from fordwright.generate.region.options import RegionOptions
from fordwright.geometry.points import Point
from fordwright.model.edits.terrain import painted
from fordwright.model.features import Label, Place, Road
from fordwright.model.map import Ref
from fordwright.render.map.scene import Scene
from fordwright.rules.packs import standard_rules


def edited(map_, rng):
    river, road, place = (rng.choice(each) for each in (map_.rivers, map_.roads, map_.places))
    line = rng.choice((river, road))
    at = rng.randrange(len(line.points))
    x, y = map_.locate(line.points[at])
    spot = Point(x + rng.uniform(-2, 2), y + rng.uniform(-2, 2))
    cell = map_.layout.hex_at(map_.points_of(rng.choice((river, road)))[rng.choice((0, -1))])
    return rng.choice(
        (
            lambda: map_.with_item(replace(line, points=(*line.points[:at], spot, *line.points[at + 1 :]))),
            lambda: map_.without(Ref.to(rng.choice((river, road, place)))),
            lambda: map_.with_item(replace(rng.choice((place, river)), name="A much longer name")),
            lambda: map_.with_item(replace(place, at=spot)),
            lambda: map_.with_item(replace(river, size="great")),
            lambda: map_.with_item(Place(map_.fresh_id("new"), kind="city", at=spot)),
            lambda: map_.with_item(Label(id=map_.fresh_id("label"), text="Here be dragons", at=spot)),
            lambda: map_.with_item(Road(map_.fresh_id("towpath"), points=(spot, *river.points[:5]))),
            *[lambda: painted(map_, [cell], rng.choice(("water", "water", "plains")))] * 2,
        )
    )()


@pytest.mark.parametrize("seed", range(3))
def test_lines_and_names_are_those_of_a_scene_made_from_nothing(qapp, seed, monkeypatch):
    rng, map_, scene = (
        random.Random(seed),
        make_region(RegionOptions(seed, 24, 18, land="inland")).first_level,
        None,
    )
    for _ in range(12):
        map_ = edited(map_, rng)
        scene = Scene(map_, standard_rules(), before=scene)
        zoom, box = scene.zoom(40), map_.bounds().grown(-rng.choice((0, 0, 7)))
        if rng.random() < 0.2:
            next(scene.layouts.at(zoom).labels.steps_to_place(box), None)  # The next edit comes too soon.
            continue
        lines, names = {key: it.course for key, it in scene.strands.by_id.items()}, scene.names_in(box, zoom)
        with monkeypatch.context() as forgetful:
            forgetful.setattr("fordwright.render.map.polylines._recent", LruCache(1))
            afresh = Scene(map_, standard_rules())
            assert lines == {key: it.course for key, it in afresh.strands.by_id.items()}
            assert names == afresh.names_in(box, zoom)

"""Maps of every awkward thing at once still get sound answers."""

import itertools
import math
import os
import random
from dataclasses import replace

import pytest

from fordwright.core.frozen import FrozenMap
from fordwright.formats.graphml import graphml
from fordwright.geometry.lattice import Hex, Layout
from fordwright.geometry.points import Point
from fordwright.model.campaign import Campaign
from fordwright.model.features import Crossing, Place, River, Road
from fordwright.model.grid import Grid
from fordwright.model.map import Map
from fordwright.model.party import LONE_TRAVELLER
from fordwright.network.graph.planner import plan_all
from fordwright.network.graph.routes import Location, NoRoute
from fordwright.network.questions.reach import reach
from fordwright.network.questions.what_if import if_it_falls
from fordwright.network.sites.edits import crossing_for, follow_sites
from fordwright.network.sites.survey import survey
from fordwright.rules.packs import standard_rules
from tests.network.charts import trip

RULES = standard_rules()
SEEDS = range(int(os.environ.get("FORDWRIGHT_SEEDS", "3")) * 10)


def tangle(seed):
    """Few distinct points, some a hair apart, so that lines share, retrace, touch and have no length."""
    rng = random.Random(seed)
    layout = rng.choice(list(Layout))
    cells = [Hex(rng.randint(0, 5), rng.randint(0, 5)) for _ in range(12)]
    points = [rng.choice((layout.centre(cell), rng.choice(layout.corners(cell)))) for cell in cells]
    points += [Point(x + rng.uniform(-0.015, 0.015), y + rng.uniform(-0.015, 0.015)) for x, y in points[:4]]

    def some(name, make):
        return tuple(make(f"{name}-{number}") for number in range(rng.randint(0, 4)))

    def line():
        return tuple(rng.choices(points, k=rng.randint(2, 4)))

    def crossing(name):
        where = rng.choice(({"at": rng.choice(points)}, {"points": line()}))
        return Crossing(name, kind=rng.choice(("ferry", "bridge")), destroyed=rng.random() < 0.2, **where)

    rows = tuple("".join(rng.choices("......ww-", k=4)) for _ in range(4))
    grid = Grid(layout, legend=FrozenMap({".": "plains", "w": "water"}), rows=rows)
    map = Map(
        grid=grid if rng.random() < 0.8 else None,
        places=some("place", lambda name: Place(name, at=rng.choice(points))),
        rivers=some(
            "river", lambda name: River(name, size=rng.choice(("stream", "river", "great")), points=line())
        ),
        roads=some("road", lambda name: Road(name, hours=rng.choice((None, None, 0, 2)), points=line())),
        crossings=some("crossing", crossing),
    )
    return map, points, rng


@pytest.mark.parametrize("seed", SEEDS)
def test_routes_are_sound_or_explained(seed):
    map, points, rng = tangle(seed)
    stops = rng.choices(points, k=rng.choice((2, 2, 3)))
    routes = plan_all(map, "summer", RULES, LONE_TRAVELLER, stops)
    if isinstance(routes, NoRoute):
        assert routes.obstacles
        assert all(obstacle.reason.endswith(".") for obstacle in routes.obstacles)
        return
    assert len(routes) == 4
    assert all(route.hours >= routes["fastest"].hours - 1e-4 for route in routes.values())
    assert all(route.distance >= routes["shortest"].distance - 1e-4 for route in routes.values())
    assert all(route.p_clear <= routes["safest"].p_clear for route in routes.values())
    route = routes["fastest"]
    assert all(math.dist(route.points[at], stop) < 0.03 for at, stop in zip(route.stops, stops, strict=True))
    assert all(first.hours <= second.hours for first, second in itertools.pairwise(route.waypoints))
    assert trip(map, *stops[::-1]).hours == pytest.approx(route.hours, abs=1e-4)


@pytest.mark.parametrize("seed", SEEDS)
def test_rolling_every_site_leaves_none_unsurveyed(seed):
    map, _, _ = tangle(seed)
    # A crossing beside a ferry brings back the road that the ferry stood in for, with its sites.
    for _ in range(3):
        for site in survey(map).unsurveyed:
            map = map.with_item(crossing_for(map, site, "ford"))
    assert not survey(map).unsurveyed


@pytest.mark.parametrize("seed", SEEDS[::3])
def test_every_question_has_an_answer(seed):
    map, points, _ = tangle(seed)
    near, far = (
        reach(map, "summer", RULES, LONE_TRAVELLER, Location(points[0]), (hours,)).places for hours in (3, 30)
    )
    assert set(near) <= set(far)
    assert graphml(Campaign.of(map), RULES).startswith(b"<?xml")
    for crossing in map.crossings[:1]:
        assert all(
            detour.extra_hours > -1e-4 for detour in if_it_falls(map, "summer", RULES, crossing).detours
        )
    moved = replace(map, rivers=tuple(replace(river, points=river.points[::-1]) for river in map.rivers[1:]))
    assert [each.id for each in follow_sites(map, moved).crossings] == [each.id for each in map.crossings]

import math
import random

import pytest

from fordwright.geometry.lattice import Hex, Layout
from fordwright.geometry.lines import foot_on
from fordwright.model.positions import AtHex
from fordwright.network.graph.routes import OBJECTIVES
from fordwright.network.graph.straightening import Straightener
from tests.network.charts import crossed, hex_map, trip


def widest_swing(route):
    legs = zip(route.stops, route.stops[1:], strict=False)
    lines = (route.points[start : end + 1] for start, end in legs)
    return max(foot_on((line[0], line[-1]), point).gap for line in lines for point in line)


def random_stops(chance, columns, rows):
    cells = [Hex(column + 1, row + 1) for column in range(columns) for row in range(rows)]
    return [AtHex(cell) for cell in chance.sample(cells, 3)]


@pytest.mark.parametrize("by", OBJECTIVES)
@pytest.mark.parametrize("layout", Layout)
def test_T9_a_route_over_even_ground_keeps_to_the_straight_line(layout, by):
    campaign, chance = hex_map("", ("." * 28,) * 17, layout), random.Random(f"{layout} {by}")
    for _ in range(8):
        first, second, third = stops = random_stops(chance, 28, 17)
        route = trip(campaign, *stops, by=by)
        steps = layout.steps_between(first.cell, second.cell) + layout.steps_between(second.cell, third.cell)
        assert widest_swing(route) < 0.6
        assert route.distance == pytest.approx(3 * steps)


@pytest.mark.parametrize("seed", range(6))
def test_T9_changes_no_figure_and_swings_less(seed, monkeypatch):
    chance = random.Random(seed)
    rows = ["".join(chance.choices(".fm", (8, 3, 1), k=16)) for _ in range(12)]
    fords = (
        f"{{id: x{y}, kind: bridge, at: [6.3, {y}], toll: {chance.randrange(3)}}}" for y in range(0, 12, 2)
    )
    campaign = hex_map(
        f"rivers: [{{id: r, points: [[6.3, -2], [6.3, 14]]}}]\ncrossings: [{', '.join(fords)}]", rows
    )
    asked = [(random_stops(chance, 16, 12), by) for by in OBJECTIVES * 3]
    straight = [trip(campaign, *stops, by=by) for stops, by in asked]
    monkeypatch.setattr(Straightener, "straightened", lambda self, path: path)
    plain = [trip(campaign, *stops, by=by) for stops, by in asked]
    for new, old in zip(straight, plain, strict=True):
        assert (new.toll, new.p_clear) == (old.toll, old.p_clear)
        assert math.isclose(new.hours, old.hours)
        assert math.isclose(new.distance, old.distance)
    assert sum(widest_swing(one) for one in straight) < sum(widest_swing(one) for one in plain)


@pytest.mark.parametrize("near", [1, -1])
def test_T9_of_two_ways_that_tie_the_nearer_is_taken(near):
    roads = (
        f"roads: [{{id: r, hours: 0.5, length: 9, points: [a, [3, {3 + near}], b]}},"
        f" {{id: s, hours: 0.5, length: 9, points: [a, [3, {3 - 2.5 * near}], b]}}]"
    )
    route = trip(hex_map("places: [{id: a, at: [1, 3]}, {id: b, at: [5, 3]}]\n" + roads), "a", "b")
    assert (widest_swing(route), crossed(route)) == (pytest.approx(1), [])

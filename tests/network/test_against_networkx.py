"""The sparse searches agree with networkx."""

import itertools
import random
from fractions import Fraction

import networkx as nx
import pytest

from fordwright.geometry.lattice import Layout
from fordwright.model.party import LONE_TRAVELLER
from fordwright.model.positions import AtHex
from fordwright.network.graph.costs import costs_of
from fordwright.network.graph.planner import locate
from fordwright.network.graph.routes import OBJECTIVES, Route
from fordwright.network.graph.snapping import snap_to_graph
from fordwright.rules.packs import standard_rules
from tests.benchmarks.lattice import lattice_graph
from tests.network.charts import hex_map, trip
from tests.network.random_maps import STYLES, random_map


@pytest.mark.parametrize("layout", Layout)
def test_open_country_takes_as_long_as_on_the_plain_lattice(layout):
    rng = random.Random(str(layout))
    campaign = hex_map("", ["".join(rng.choices("..fmjw-", k=9)) for _ in range(8)], layout)
    lattice = lattice_graph(campaign.first_level)
    for start, end in (rng.sample(list(lattice), 2) for _ in range(8)):
        route = trip(campaign, AtHex(start), AtHex(end))
        assert isinstance(route, Route) == nx.has_path(lattice, start, end)
        if isinstance(route, Route):
            assert route.hours == pytest.approx(nx.dijkstra_path_length(lattice, start, end))


class Cost(tuple):
    """(merit, hours), which networkx can add and compare."""

    def __radd__(self, other):
        return self if other == 0 else Cost(other) + self

    def __add__(self, other):
        return Cost(
            (self[0] * other[0] if isinstance(self[0], Fraction) else self[0] + other[0], self[1] + other[1])
        )


def cost_of(by, length, hours, price):
    merits = {
        "fastest": 0,
        "shortest": round(length * 1e5),
        "safest": 1 / price.p_clear if price else Fraction(1),
        "cheapest": round(price.toll * 10) if price else 0,
    }
    return Cost((merits[by], hours))


@pytest.mark.parametrize(("by", "style"), list(itertools.product(OBJECTIVES, STYLES)))
def test_T5_each_objective_finds_the_best_and_then_the_fastest(by, style):
    for seed, layout in enumerate(Layout):
        map = random_map(seed, layout, style, crossings=5)
        stops = [AtHex(cell) for cell in (min(map.grid.hexes()), max(map.grid.hexes()))]
        costs = costs_of(map, "summer", standard_rules(), LONE_TRAVELLER)
        graph = costs.lattice
        edges = dict(zip(graph.entries_of(costs.open_edges).tolist(), costs.open_edges.tolist(), strict=True))
        twin = nx.MultiDiGraph()
        for entry, ends in enumerate(zip(graph.tails.tolist(), graph.heads.tolist(), strict=True)):
            price = costs.prices.get(edges.get(entry))
            twin.add_edge(
                *ends, cost=cost_of(by, graph.entry_lengths[entry], graph.entry_weights[entry], price)
            )
        for name, stop in zip(("start", "end"), stops, strict=True):
            for link in (
                link for snap in snap_to_graph(costs, locate(map, stop)) for link in snap.stop_edges
            ):
                ends = (name, link.node) if name == "start" else (link.node, name)
                twin.add_edge(*ends, cost=cost_of(by, link.length, link.hours, None))
        twin.remove_edges_from(list(twin.in_edges("start")))
        merit, hours = nx.dijkstra_path_length(twin, "start", "end", "cost")
        route = trip(map, *stops, by=by)
        found = {
            "fastest": 0,
            "shortest": route.distance * 1e5,
            "safest": 1 / route.p_clear,
            "cheapest": route.toll * 10,
        }
        assert found[by] == (merit if by == "safest" else pytest.approx(merit, rel=1e-5))
        assert route.hours == pytest.approx(hours, rel=1e-5)

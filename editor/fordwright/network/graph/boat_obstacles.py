"""When there is no route, says what keeps a party's boat from helping."""

from collections.abc import Iterator

import numpy as np

from fordwright.geometry.arrays import as_point
from fordwright.network.graph.costs import EdgeCosts
from fordwright.network.graph.routes import Obstacle
from fordwright.network.graph.search import Leg
from fordwright.network.graph.topology import RIVERS
from fordwright.network.lookup import describe_position
from fordwright.network.titles import title_of
from fordwright.rules.boats import current_of, floats_on, why_not_aboard


def bad_water(costs: EdgeCosts, leg: Leg) -> Iterator[Obstacle]:
    """The rivers on a forced leg that are too shallow, or too strong to go up."""
    if (boating := costs.boating) is None:
        return
    topology, map, rules, boat = costs.topology, costs.pricer.map, costs.pricer.rules, boating.spec
    edges, rivers = leg.edges[leg.edges >= 0], list(boating.rivers())
    # A launch into shallow water is blamed on the river that it leads to.
    for launch in edges[boating.aground[edges]].tolist():
        edges = np.append(edges, np.array(topology.edges_from(topology.edges.heads[launch]), int))
    named = set()
    for edge in edges[costs.impassable[topology.edges.grounds[edges]]].tolist():
        number = (topology.edges.grounds[edge] - topology.first_water_ground - RIVERS) // 2
        if 0 <= number < len(rivers) and number not in named:
            named.add(number)
            river, point = rivers[number], as_point(topology.points_of(topology.edges.tails[[edge]])[0])
            reason = f"A {boat.label} draws {boat.draught_ft:g} ft, so {title_of(map, river)} is too shallow."
            if floats_on(rules, boat, river):
                reason = (
                    f"A {boat.label} makes {boat.mph:g} mph, so it can't go up {title_of(map, river)} "
                    f"against a current of {current_of(rules, river):g} mph."
                )
            yield Obstacle("river", reason, point, (point,))


def why_no_boat(costs: EdgeCosts) -> Iterator[str]:
    """Explain why the party's boat is no help, if it can't take to the boat or may not reach it."""
    party, map, boating = costs.pricer.party, costs.pricer.map, costs.boating
    if party.boat is None:
        return
    if boating is None:
        yield why_not_aboard(costs.pricer.rules, party)
    elif not boating.launches.any():
        where = ", at a place or a site" if costs.ways_only else ""
        yield f"There is no water to launch the {boating.spec.label} on{where}. A stream floats no boat."
    elif mooring := boating.mooring():
        stuck = "" if len(boating.launches_at(mooring)) else ", where it can't be launched"
        yield f"The {boating.spec.label} lies at {describe_position(map, mooring.point)}{stuck}."

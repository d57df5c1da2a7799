"""When there is no route, find what is in the way."""

import itertools
import math
from collections.abc import Iterator, Sequence

import numpy as np
from scipy.spatial import KDTree

from fordwright.geometry.arrays import Flags, as_array, as_points
from fordwright.geometry.lines import halfway
from fordwright.geometry.points import Point
from fordwright.model.terrain import UNKNOWN, CustomTerrain
from fordwright.network.graph.boat_obstacles import bad_water, why_no_boat
from fordwright.network.graph.costs import EdgeCosts, costs_of
from fordwright.network.graph.route_builder import segments_of, trace
from fordwright.network.graph.routes import Location, NoRoute, Obstacle, RouteCrossing
from fordwright.network.graph.search import Leg, best_legs
from fordwright.network.graph.snapping import snap_to_graph
from fordwright.network.sites.river_mouths import courses
from fordwright.rules.crossing import lies_in_river

_MOST_OTHERS = 4
"""Closed crossings to name besides those on the best line."""


def explain(costs: EdgeCosts, stops: Sequence[Location], failed: int, names: tuple[str, str]) -> NoRoute:
    """Work out why there is no route. `failed` is the index of the first stop that can't be reached."""
    pricer, ends = costs.pricer, stops[failed - 1 : failed + 1]
    forced = costs_of(
        pricer.map, pricer.season, pricer.rules, pricer.party, ways_only=costs.ways_only, forced=True
    )
    legs = best_legs(forced, [snap_to_graph(forced, stop) for stop in stops], "fastest")
    heading = f"There is no route from {names[0]} to {names[1]}."
    if len(legs) < failed:
        gap = _gap(forced, ends, names)
        return NoRoute(" ".join((heading, gap.reason, *why_no_boat(costs))), (gap,))

    route = trace(forced, legs)
    ground = [obstacle for leg in legs for obstacle in (*_bad_ground(forced, leg), *bad_water(forced, leg))]
    found = [(route.waypoints[one.start].point, _closed(costs, one)) for one in route.passages if one.barred]
    found += [(obstacle.line[0], obstacle) for obstacle in ground]
    points = route.points
    indexes = [points.index(point) if point in points else 0 for point, _ in found]
    obstacles = [found[at][1] for at in np.argsort(indexes, kind="stable")]
    obstacles += [other for other in _closed_round(costs, ends) if other not in obstacles]
    obstacles = obstacles or [_gap(costs, ends, names)]
    reasons = dict.fromkeys(obstacle.reason for obstacle in obstacles)
    return NoRoute(
        " ".join((heading, *itertools.islice(reasons, 2 * _MOST_OTHERS), *why_no_boat(costs))),
        tuple(obstacles),
        points[: min(indexes, default=0) + 1],
        route if found and not ground and len(legs) == len(stops) - 1 else None,
    )


def _closed(costs: EdgeCosts, passage: RouteCrossing) -> Obstacle:
    placement = passage.placement
    if placement.on == "river" and passage.crossing is None:
        return Obstacle(
            "river", passage.barred, placement.point, courses(costs.pricer.map)[placement.rivers[0]]
        )
    return Obstacle("crossing", passage.barred, placement.point, placement.line)


def _reached(costs: EdgeCosts, stop: Location) -> Flags:
    snaps = snap_to_graph(costs, stop)
    return costs.path_finder.reachable({edge.node for snap in snaps for edge in snap.stop_edges})


def _closed_round(costs: EdgeCosts, ends: Sequence[Location]) -> list[Obstacle]:
    """The crossings that would each open the way on their own, least out of the way first."""
    here, there = (_reached(costs, end) for end in ends)
    topology, edges = costs.topology, costs.topology.edges
    closed = np.flatnonzero(costs.barred & here[edges.tails] & ~here[edges.heads])
    useful = [
        edge
        for edge in closed.tolist()
        if (there[edges.heads[edge]] or topology.on_crossing(edges.heads[[edge]])[0])
        and not _is_rapids(costs, edge)
    ]
    by_option = {int(edges.options[edge]): topology.location_of(edges.tails[edge]) for edge in useful}
    nearest = sorted(
        by_option.items(), key=lambda pair: sum(math.dist(pair[1].point, end.point) for end in ends)
    )
    return [
        _closed(costs, costs.pricer.passage(topology.options[one], near))
        for one, near in nearest[:_MOST_OTHERS]
    ]


def _is_rapids(costs: EdgeCosts, edge: int) -> bool:
    """Whether it leads over the river at rapids or falls, which were never a way over."""
    option = costs.topology.options[costs.topology.edges.options[edge]]
    crossing = costs.pricer.crossings.get(option.crossing or "")
    return bool(option.by == "land" and crossing and lies_in_river(costs.pricer.rules, crossing.kind))


def _bad_ground(costs: EdgeCosts, leg: Leg) -> Iterator[Obstacle]:
    topology, map = costs.topology, costs.pricer.map
    if topology.pieces is None or map.grid is None:
        return
    moves = list(segments_of(costs, leg))
    hexes = topology.pieces.hexes_of(np.array([move.area for move in moves])).tolist()
    points = [leg.start.location.point, *(move.to.point for move in moves)]
    names = [
        (map.grid.terrain_at(topology.pieces.field.cell(at)) or "")
        if at >= 0 and costs.impassable[topology.first_hex_ground + at]
        else None
        for at in hexes
    ]
    for terrain, run in itertools.groupby(range(len(moves)), key=names.__getitem__):
        if terrain is not None:
            first, *others = run
            line = tuple(points[first : first + len(others) + 2])
            where = map.style.hex_number(topology.pieces.field.cell(hexes[first]))
            custom = map.find(CustomTerrain, terrain)
            yield Obstacle(
                "terrain", _no_entry((custom and custom.name) or terrain, where), halfway(line)[0], line
            )


def _no_entry(terrain: str, where: str) -> str:
    if terrain == UNKNOWN:
        return f"The country from {where} on is unexplored."
    return f"The {terrain} at {where} is impassable." if terrain else f"The map has no hex at {where}."


def _gap(costs: EdgeCosts, ends: Sequence[Location], names: tuple[str, str]) -> Obstacle:
    """Where what can be reached from the one stop comes nearest to what can be reached from the other."""
    sides = []
    here, there = (_reached(costs, end) for end in ends)
    # A boat can land where it can't be launched, so the far stop may reach the near one's country too.
    for end, reached in zip(ends, (here, there & ~here), strict=True):
        points = costs.topology.points_of(np.flatnonzero(reached))
        sides.append(np.concatenate((points, as_array([end.point]))))
    gaps, nearest = KDTree(sides[0]).query(sides[1])
    at = int(np.argmin(gaps))
    line: tuple[Point, ...] = as_points(np.stack((sides[0][np.asarray(nearest)[at]], sides[1][at])))
    alone = [name for name, side in zip(names, sides, strict=True) if len(side) <= 2]
    rule = (
        "the route must keep to the ways"
        if costs.pricer.map.grid
        else "on a map with no grid travel is by ways alone"
    )
    if not costs.ways_only:
        reason = "Neither a way nor open country joins them."
    elif alone:
        reason = f"No way leads to {alone[0]}, and {rule}."
    else:
        reason = f"No way joins them, and {rule}."
    return Obstacle("gap", reason, halfway(line)[0], line)

"""Adds the vertices to the linework at which the route graph needs nodes."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

import numpy as np

from fordwright.geometry.arrays import Flags, Floats, Ints, distinct, flagged, norm, project, take
from fordwright.geometry.banks import Banks
from fordwright.geometry.noding import NEAR
from fordwright.network.sites.line_index import Anchor
from fordwright.network.sites.linework import Linework
from fordwright.network.sites.shores import Shores
from fordwright.network.sites.survey import Survey


def with_junctions(
    survey: Survey, shores: Shores | None, anywhere: bool, boats: bool
) -> tuple[Linework, Mapping[Anchor, int]]:
    """Add a vertex where each crossing sits, and where each way comes nearest to each hex's centre."""
    linework = replace(survey.line_index.linework, roads=survey.line_index.roads)
    banks, roads = linework.banks, linework.roads
    positions = [position for position in survey.positions.values() if position.anchor]
    anchors = list(
        dict.fromkeys(
            [*survey.anchors.values(), *(position.anchor for position in positions if position.anchor)]
        )
    )
    gates = {position.anchor for position in positions if position.placement.on == "way"}
    edges, shares = _on_edges(linework, anchors)
    if shores:
        wanted = flagged(len(banks.edges), roads.edges[~roads.wet & ~linework.stated[roads.owners]])
        passing = np.flatnonzero(wanted | (banks.is_river & (anywhere or boats)))
        if not boats:
            passing = passing[~_joins_centres(shores, banks, passing)]
        parts = shores.field.cut(banks.starts[passing], banks.ends[passing]).inset()
        passing = passing[parts.segments]
        nearest = project(shores.field.centres(parts.hexes), banks.starts[passing], banks.ends[passing])[0]
        edges, shares = np.append(edges, passing), np.append(shares, nearest.clip(parts.begins, parts.ends))
        if boats:  # The current stops at the shore.
            wet = shores.is_water[parts.hexes] & banks.is_river[passing]
            edges = np.concatenate((edges, passing[wet], passing[wet]))
            shares = np.concatenate((shares, parts.begins[wet], parts.ends[wet]))
    is_gate = flagged(len(edges), np.flatnonzero([anchor in gates for anchor in anchors]))
    finer, vertices = linework.with_vertices(edges, shares, is_gate)
    return finer, dict(zip(anchors, vertices.tolist(), strict=False))


def _joins_centres(shores: Shores, banks: Banks, edges: Ints) -> Flags:
    """Whether each leads from one hex's centre to the next, and so has all the vertices that it needs."""
    vertices = distinct(take(banks.edges, edges).ravel())
    points = take(banks.vertices, vertices)
    hexes = shores.field.hexes_at(points)
    central = (hexes >= 0) & (norm(points - shores.field.centres(hexes)) < NEAR / 2)
    lows, highs = flagged(len(banks.vertices), vertices[central])[take(banks.edges, edges).T]
    return np.asarray(lows & highs & (banks.lengths[edges] < 1.5))


def _on_edges(linework: Linework, anchors: Iterable[Anchor]) -> tuple[Ints, Floats]:
    """Each anchor as a share of an edge. A vertex is the end of any edge that it has."""
    origins = linework.banks.edges.ravel()
    leaving = np.zeros(len(linework.banks.vertices), int)
    leaving[origins] = np.arange(len(origins))
    spots = [
        divmod(leaving.item(vertex), 2) if vertex >= 0 else (edge, share) for vertex, edge, share in anchors
    ]
    edges, shares = np.array(spots, float).reshape(-1, 2).T
    return edges.astype(int), shares

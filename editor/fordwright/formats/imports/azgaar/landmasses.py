"""Which of Azgaar's cells form one land, or one body of water."""

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components
from scipy.spatial import Delaunay, QhullError

from fordwright.formats.imports.documents import damaged
from fordwright.geometry.points import Point

_MOST_FRAME_POINTS = 1000


def bodies_of(
    points: NDArray[np.float64], wet: NDArray[np.bool_], size: Point, spacing: float
) -> NDArray[np.int64]:
    """A number for each cell, shared by all that can be reached from it without crossing a shore."""
    try:
        mesh = Delaunay(np.vstack([points, _frame(size, spacing)]))
    except (QhullError, ValueError):
        raise damaged("its cells have no shape") from None
    corners = mesh.simplices
    # `coplanar` pairs each repeated point with the one that stands for it.
    links = np.vstack([corners[:, :2], corners[:, 1:], corners[:, ::2], mesh.coplanar[:, ::2]])
    links = links[(links < len(points)).all(axis=1)]
    starts, ends = links[wet[links[:, 0]] == wet[links[:, 1]]].T
    graph = coo_array((np.ones(len(starts)), (starts, ends)), shape=(len(points), len(points)))
    return np.asarray(connected_components(graph, directed=False)[1], dtype=np.int64)


def _frame(size: Point, spacing: float) -> NDArray[np.float64]:
    """Points round the map, without which far-apart cells on its edge would count as neighbours."""
    across, down = (
        np.linspace(-spacing / 2, side + spacing / 2, min(int(side / spacing) + 2, _MOST_FRAME_POINTS))
        for side in size
    )
    return np.array(
        [(x, y) for x in across for y in down[[0, -1]]]
        + [(x, y) for x in across[[0, -1]] for y in down[1:-1]]
    )

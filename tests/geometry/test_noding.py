import itertools

import numpy as np
import pytest
import shapely

from fordwright.geometry.noding import node


@pytest.mark.parametrize("seed", range(30))
def test_noded_lines_meet_only_at_their_ends_and_stay_where_they_were(seed):
    rng = np.random.default_rng(seed)
    points = rng.integers(0, 4, (24, 2)) + rng.choice((0, 0.012), (24, 1)) * rng.uniform(-1, 1, (24, 2))
    tails = np.arange(0, 24, 2)
    vertices, _, steps = node(points, tails, tails + 1)
    edges, _ = steps.edges()
    for first, second in itertools.combinations(edges, 2):
        if not set(first) & set(second):
            assert not shapely.LineString(vertices[first]).intersects(shapely.LineString(vertices[second]))
    for source, head in zip(steps.sources, steps.heads, strict=True):
        drawn = shapely.LineString(points[2 * source : 2 * source + 2])
        assert drawn.distance(shapely.Point(vertices[head])) < 0.05
    same_line = steps.sources[1:] == steps.sources[:-1]
    assert (steps.tails[1:] == steps.heads[:-1])[same_line].all()

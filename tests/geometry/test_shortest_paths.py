import itertools

import numpy as np
import pytest
from scipy.sparse import csr_array
from scipy.sparse.csgraph import connected_components

from fordwright.geometry import shortest_paths


@pytest.mark.parametrize("seed", range(20))
def test_a_search_in_stages_finds_paths_as_short_as_one_at_a_go(seed, monkeypatch):
    rng, size = np.random.default_rng(seed), 200
    rows, tails = np.arange(0, 3 * size + 1, 3, np.int32), np.repeat(np.arange(size), 3)
    heads = ((tails + rng.integers(-6, 9, 3 * size)) % size).astype(np.int32)
    weights = rng.choice((0, 1, 1, 1, 2.5, 2.5, 1e6, np.inf), 3 * size)
    question = rows, heads, weights, {5: 0.5, 90: 30.0}, (np.inf, 40)[seed % 2]
    monkeypatch.setattr(shortest_paths, "_NODES_A_STAGE", 10)
    staged = shortest_paths.tree_in_stages(*question)
    rooted = csr_array(
        (np.append(weights, (0.5, 30)), np.append(heads, (5, 90)), np.append(rows, 3 * size + 2)),
        shape=(size + 1, size + 1),
    )
    assert staged.weights.tolist() == shortest_paths.tree_from(rooted, [size], question[4]).weights.tolist()
    for node in np.flatnonzero(np.isfinite(staged.weights[:-1])):
        path = staged.path_to(node)
        steps = (weights[(tails == a) & (heads == b)].min() for a, b in itertools.pairwise(path))
        assert question[3][path[0]] + sum(steps) == staged.weights[node]


@pytest.mark.parametrize("seed", range(10))
def test_merging_runs_of_nodes_leaves_the_strong_components_the_same(seed):
    rng, size = np.random.default_rng(seed), 200
    rows, tails = np.arange(0, 3 * size + 1, 3, np.int32), np.repeat(np.arange(size), 3)
    heads = ((tails + rng.choice((-1, -1, -1, 0, 1, 1, 1, 7), 3 * size)) % size).astype(np.int32)
    matrix = csr_array((np.ones(3 * size), (tails, heads)), shape=(size, size))
    count, expected = connected_components(matrix, connection="strong")
    found = shortest_paths.strong_components(rows, heads)
    assert 1 < count == len(set(found)) == len(set(zip(found, expected, strict=True)))

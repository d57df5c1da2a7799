"""Sorting many small samples into kinds, by k-means. SciPy's takes too long over a thousand kinds."""

import numpy as np
from scipy.sparse import csr_array

from fordwright.geometry.arrays import Floats, Ints

_TRAINED_ON = 20_000
_ROUNDS = 3
_AT_ONCE = 2048


def kinds_of(samples: Floats, most: int, apart: float = 0) -> Ints:
    """Cluster rows into kinds, which start about `apart` so that one common value does not take them all."""
    training = samples[np.random.default_rng(0).permutation(len(samples))[:_TRAINED_ON]]
    starts = np.unique(np.round(training / apart), axis=0, return_index=True)[1] if apart else range(most)
    typical = training[np.sort(starts)[:most]]
    for _ in range(_ROUNDS):
        kinds = nearest(training, typical)
        used = np.unique(kinds)
        typical[used] = means_by(training, kinds)[used]
    return nearest(samples, typical)


def nearest(samples: Floats, typical: Floats) -> Ints:
    """For each row, the index of the nearest of `typical`."""
    halves = (typical * typical).sum(axis=1) / 2
    parts = np.split(samples, range(_AT_ONCE, len(samples), _AT_ONCE))
    return np.concatenate([(part @ typical.T - halves).argmax(axis=1) for part in parts])


def means_by(rows: Floats, labels: Ints) -> Floats:
    """The mean of the rows with each label, or zeros where there are none."""
    shares = 1 / np.bincount(labels).astype(rows.dtype)[labels]
    return np.asarray(csr_array((shares, (labels, np.arange(len(labels))))) @ rows)


def counted_by(hexes: Ints, kinds: Ints, count: int) -> Floats:
    """(count, kinds): how many samples of each kind each hex has."""
    width = int(kinds.max(initial=0)) + 1
    return (
        np.bincount(hexes * width + kinds, minlength=count * width).reshape(count, width).astype(np.float32)
    )


def unit_rows(rows: Floats, slack: float = 0) -> Floats:
    """Scale each row to unit length. With `slack`, a row far shorter than the average stays short."""
    lengths = np.linalg.norm(rows, axis=1, keepdims=True)
    return np.asarray(rows / (lengths + slack * lengths.mean() + 1e-9))

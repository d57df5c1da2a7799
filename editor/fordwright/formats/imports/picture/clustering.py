"""Sorting hexes into groups of one terrain, though names and lines cover many of them.

Terrain comes in patches, so the differences that neighbours share are the ones that count. Ward's method on
those makes the first groups. Each hex then moves to the group that a classifier, trained on all the other
hexes, and its neighbours vote for.
"""

import numpy as np
from scipy import linalg
from scipy.cluster.hierarchy import fcluster, linkage
from scipy.sparse import csr_array

from fordwright.formats.imports.picture.codebook import means_by, nearest, unit_rows
from fordwright.geometry.arrays import Floats, Ints

_MOST_CLUSTERED = 2500
"""Ward's method takes the square of this. The other hexes join the nearest group."""
_COMPONENTS = 30
_LEAST_PATCHINESS = 0.1
_SPLITS, _VOTES = 4, 4
_LEAST_TO_SPLIT = 8
_CLASSIFIER, _NEIGHBOURS, _LIKENESS = 8, 0.4, 3
"""The weight of each vote."""
_FEW = 20
"""A group of this many hexes or fewer teaches the classifier little, so likeness counts for more."""


class Clustering:
    """Sorts hexes into groups of like texture.

    `textures` has a row for each hex. `neighbours` has the indexes of its six, with -1 for none.
    """

    def __init__(self, textures: Floats, neighbours: Ints) -> None:
        hexes, sides = np.nonzero(neighbours >= 0)
        links = np.ones(len(hexes), np.float32), (hexes, neighbours[hexes, sides])
        self._textures, self._adjacent = textures, csr_array(links, (len(textures),) * 2)
        self.looks = unit_rows(self._patchy(_principal(textures, _COMPONENTS)))
        """A row of length 1 for each hex, in which hexes of one terrain lie close together."""
        self._inputs = np.column_stack([textures, np.ones(len(textures), np.float32)])
        ridge = self._inputs.T @ self._inputs + np.eye(self._inputs.shape[1], dtype=np.float32)
        self._fit = linalg.inv(ridge, assume_a="pos") @ self._inputs.T
        self._leverage = np.einsum("ij,ji->i", self._inputs, self._fit)[:, None]

    def labels(self, most: int) -> Ints:
        labels = self._settled(by_ward(self.looks, most))
        for _ in range(_SPLITS):  # One terrain may hold several groups, while two rare ones share one.
            labels = self._joined(self._settled(self._split(labels)), most)
        return self._settled(labels)

    def _around(self, rows: Floats) -> Floats:
        """The sum of each hex's neighbours' rows."""
        return np.asarray(self._adjacent @ rows)

    def _patchy(self, rows: Floats) -> Floats:
        """The rows on new axes, each as long as neighbours agree on it. The longest comes last."""
        spread, shared = rows.T @ rows, rows.T @ self._around(rows) / 6
        spread += (np.trace(spread) / len(spread) + 1e-6) * np.eye(len(spread))
        agreement, axes = linalg.eigh(shared + shared.T, 2 * spread)
        return np.asarray(rows @ axes * agreement.clip(_LEAST_PATCHINESS))

    def _settled(self, labels: Ints) -> Ints:
        for _ in range(_VOTES):
            _, labels, sizes = np.unique(labels, return_inverse=True, return_counts=True)
            members = np.eye(len(sizes), dtype=np.float32)[labels]
            # Ridge regression, with each hex's own part in the fit taken out again.
            taught = (self._inputs @ (self._fit @ members) - self._leverage * members) / (1 - self._leverage)
            around = self._around(members)
            borders = members.T @ around
            by_chance = np.outer(borders.sum(axis=1), borders.sum(axis=0)) / max(borders.sum(), 1)
            beside = around @ np.log((borders + by_chance / 2 + 1) / (1.5 * by_chance + 1))
            like = (
                self.looks @ unit_rows(means_by(self.looks, labels)).T * (_FEW / (_FEW + sizes))[labels, None]
            )
            labels = (_CLASSIFIER * taught + _NEIGHBOURS * beside + _LIKENESS * like).argmax(axis=1)
        return np.unique(labels, return_inverse=True)[1]

    def _split(self, labels: Ints) -> Ints:
        """Halve each group, along the difference that neighbours within it share most."""
        halves = 2 * labels
        for group in np.flatnonzero(np.bincount(labels) >= _LEAST_TO_SPLIT):
            members, rows = np.flatnonzero(labels == group), np.zeros((len(labels), 4), np.float32)
            own = _principal(self._textures[members], rows.shape[1])
            rows[members, : own.shape[1]] = own
            values = self._patchy(rows)[members, -1]
            halves[members] += values > _best_cut(values)
        return halves

    def _joined(self, labels: Ints, most: int) -> Ints:
        """Join the two groups whose textures are most alike, small ones sooner, until `most` are left."""
        counts, means = np.bincount(labels), means_by(self._textures, labels)
        products = means @ means.T * np.outer(counts, counts)
        squares = np.bincount(labels, (self._textures**2).sum(axis=1))
        parts = np.eye(len(counts))
        while len(parts) > most:
            sizes, shared, own = parts @ counts, parts @ products @ parts.T, parts @ squares
            # Likeness within a group leaves out each hex's likeness to itself, which flatters small groups.
            within = np.where(sizes > 1, (shared.diagonal() - own) / (sizes * (sizes - 1)).clip(1), 0.3 * own)
            lengths = sizes * np.sqrt(within.clip(1e-3))
            costs = (1 - shared / np.outer(lengths, lengths)).clip(0.02)
            costs *= np.sqrt((1 / np.add.outer(1 / sizes, 1 / sizes)).clip(0, _LEAST_TO_SPLIT))
            np.fill_diagonal(costs, np.inf)
            kept, gone = divmod(int(costs.argmin()), len(costs))
            parts[kept] += parts[gone]
            parts = np.delete(parts, gone, axis=0)
        return np.asarray(parts.argmax(axis=0)[labels])


def by_ward(rows: Floats, most: int) -> Ints:
    sample = rows[np.random.default_rng(0).permutation(len(rows))[:_MOST_CLUSTERED]]
    means = means_by(sample, fcluster(linkage(sample, "ward"), most, "maxclust") - 1)
    return np.unique(nearest(rows, means), return_inverse=True)[1]


def _principal(rows: Floats, count: int) -> Floats:
    """The rows on their first principal axes, by randomised power iteration."""
    rows = rows - rows.mean(axis=0)
    axes = np.random.default_rng(0).standard_normal((rows.shape[1], count + 10), np.float32)
    for _ in range(3):
        axes = np.linalg.qr(rows.T @ (rows @ axes))[0].astype(np.float32)
    rough = rows @ axes
    return np.asarray(rough @ np.linalg.eigh(rough.T @ rough)[1][:, -count:])


def _best_cut(values: Floats) -> float:
    """Otsu's threshold."""
    ordered, below = np.sort(values), np.arange(1, len(values))
    sums = np.cumsum(ordered - ordered.mean())[:-1]
    return float(ordered[(sums**2 / (below * (len(values) - below))).argmax()])

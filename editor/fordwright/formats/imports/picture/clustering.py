"""Sorting hexes into groups of one terrain, though names and lines cover many of them.

Terrain comes in patches, so the differences that neighbours share are the ones that count. Ward's method on
those makes the first groups. Each hex then moves to the group that a classifier, trained on all the other
hexes, and its neighbours vote for.
"""

import numpy as np
from scipy import linalg
from scipy.cluster.hierarchy import fcluster, linkage

from fordwright.formats.imports.picture.codebook import means_by, nearest, unit_rows
from fordwright.geometry.arrays import Floats, Ints

_MOST_CLUSTERED = 2500
"""Ward's method takes the square of this. The other hexes join the nearest group."""
_COMPONENTS = 30
_LEAST_PATCHINESS = 0.1
_SPLITS, _VOTES = 3, 4
_LEAST_TO_SPLIT = 8
_CLASSIFIER, _NEIGHBOURS, _LIKENESS = 8, 0.4, 3
"""The weight of each vote."""
_FEW = 20
"""A group of this many hexes or fewer teaches the classifier little, so likeness counts for more."""


class Clustering:
    """`textures` has a row for each hex. `neighbours` has the indexes of its six, with -1 for none."""

    def __init__(self, textures: Floats, neighbours: Ints) -> None:
        self._textures, self._neighbours = textures, neighbours
        self.looks = unit_rows(self._patchy(_principal(textures, _COMPONENTS)))
        """A row of length 1 for each hex, in which hexes of one terrain lie close together."""
        self._inputs = np.column_stack([textures, np.ones(len(textures), np.float32)])
        ridge = self._inputs.T @ self._inputs + np.eye(self._inputs.shape[1], dtype=np.float32)
        self._fit = linalg.inv(ridge, assume_a="pos") @ self._inputs.T
        self._leverage = np.einsum("ij,ji->i", self._inputs, self._fit)[:, None]

    def labels(self, most: int) -> Ints:
        labels = self._settled(by_ward(self.looks, most))
        for _ in range(_SPLITS):  # Voting empties some groups, which makes room for rarer terrains.
            labels = self._settled(self._split(labels, most))
        return labels

    def _around(self, rows: Floats) -> Floats:
        """The sum of each hex's neighbours' rows."""
        return np.asarray(np.vstack([rows, np.zeros_like(rows[:1])])[self._neighbours].sum(axis=1))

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

    def _split(self, labels: Ints, most: int) -> Ints:
        """Halve the groups whose halves differ most, until there are `most`."""
        halves = []
        for group in np.flatnonzero(np.bincount(labels) >= _LEAST_TO_SPLIT):
            members, rows = np.flatnonzero(labels == group), np.zeros((len(labels), 4), np.float32)
            own = _principal(self._textures[members], rows.shape[1])
            rows[members, : own.shape[1]] = own
            values = self._patchy(rows)[members, -1]
            upper = values > _best_cut(values)
            if upper.any():
                apart = self.looks[members[upper]].mean(axis=0) - self.looks[members[~upper]].mean(axis=0)
                halves.append((apart @ apart * np.sqrt(upper.var() * len(members)), members[upper]))
        labels = labels.copy()
        for _, half in sorted(halves, key=lambda pair: -pair[0])[: most - labels.max() - 1]:
            labels[half] = labels.max() + 1
        return labels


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

"""Groups of hexes that look alike, and the terrain that each is taken for."""

from dataclasses import dataclass, replace

import numpy as np
from scipy.cluster.hierarchy import fcluster, linkage
from scipy.spatial import KDTree
from scipy.spatial.distance import pdist

from fordwright.formats.imports.picture.appearance import Appearance
from fordwright.formats.imports.picture.clustering import Clustering, by_ward
from fordwright.formats.imports.picture.codebook import means_by, unit_rows
from fordwright.formats.imports.picture.guessing import guess_terrains
from fordwright.geometry.arrays import Floats, Ints

_MOST_GROUPS = 24
_MOST_ODD_ONES = 8
_TILED = 0.1
"""Where groups leave no more than this of the variance in what is drawn, each terrain is one picture."""
_SAME_TILE, _ALIKE, _OTHER_COLOUR = 9.0, 8.0, 22.0
_LOOKS_WEIGHT = 30
_IDENTICAL = 7.0
_MUCH_CLOSER = 0.8


@dataclass(frozen=True, eq=False)
class Groups:
    features: Floats
    labels: Ints
    """The group of each hex. A correction may leave a group empty."""
    terrains: tuple[str | None, ...]
    """Of each group. None leaves its hexes out of the map."""
    corrected: frozenset[int] = frozenset()
    """The hexes that the GM has set, which later corrections leave alone."""

    @classmethod
    def of(cls, appearance: Appearance, centres: Floats) -> "Groups":
        """Cluster the hexes by their appearance, largest group first."""
        features = sketches = appearance.sketches
        labels = by_ward(sketches, _MOST_GROUPS + _MOST_ODD_ONES)
        drawn = sketches[:, 3:]
        if (drawn - means_by(drawn, labels)[labels]).var(axis=0).sum() <= _TILED * drawn.var(axis=0).sum():
            labels = _merged(labels, pdist(means_by(sketches, labels)) / _SAME_TILE)
            labels = _without_crossed_tiles(labels, sketches)
        else:  # Glyphs are scattered, or much is drawn over them.
            distances, nearby = KDTree(centres).query(centres, range(2, 8), distance_upper_bound=1.1)
            clustering = Clustering(appearance.textures(), np.where(np.isfinite(distances), nearby, -1))
            labels = _with_odd_ones(clustering.labels(_MOST_GROUPS), appearance)
            labels = _merged(labels, _differences(labels, appearance) / _ALIKE)
            features = np.hstack([sketches, _LOOKS_WEIGHT * clustering.looks])
        _, labels, sizes = np.unique(labels, return_inverse=True, return_counts=True)
        labels = np.argsort(np.argsort(-sizes, kind="stable"))[labels]
        return cls(features, labels, guess_terrains(appearance, labels))

    def members(self, group: int) -> Ints:
        return np.flatnonzero(self.labels == group)

    def in_use(self) -> list[int]:
        return [int(group) for group in np.unique(self.labels)]

    def typical(self, group: int) -> int:
        """The hex that best shows what the group looks like."""
        members = self.members(group)
        features = self.features[members]
        return int(members[np.linalg.norm(features - np.median(features, axis=0), axis=1).argmin()])

    def named(self, group: int, terrain: str | None) -> "Groups":
        return replace(self, terrains=(*self.terrains[:group], terrain, *self.terrains[group + 1 :]))

    def with_correction(self, index: int, terrain: str | None) -> "Groups":
        """Give a terrain to one hex, and to those that look far more like it than like their own group."""
        means = means_by(self.features, self.labels)
        to_own = np.linalg.norm(self.features - means[self.labels], axis=1)
        to_this = np.linalg.norm(self.features - self.features[index], axis=1)
        mistaken = self.terrains[self.labels[index]]
        moving = np.array([name == mistaken for name in self.terrains])[self.labels]
        moving &= to_this < np.maximum(_MUCH_CLOSER * to_own, _IDENTICAL)
        moving[list(self.corrected)] = False
        moving[index] = True
        labels = np.where(moving, len(self.terrains), self.labels)
        return Groups(self.features, labels, (*self.terrains, terrain), self.corrected | {index})


def _without_crossed_tiles(labels: Ints, sketches: Floats) -> Ints:
    """A lone hex on the very colour of another group is taken for its tile, with a river or a name on it."""
    labels = labels.copy()
    for index in np.flatnonzero(np.linalg.norm(sketches[:, 1:3], axis=1) > _SAME_TILE):
        if np.count_nonzero(labels == labels[index]) == 1:
            apart = sketches - sketches[index]
            others = np.flatnonzero(
                (np.linalg.norm(apart[:, :3], axis=1) < _SAME_TILE / 2) & (labels != labels[index])
            )
            if len(others) > 1:
                labels[index] = labels[others[np.linalg.norm(apart[others], axis=1).argmin()]]
    return labels


def _with_odd_ones(labels: Ints, appearance: Appearance) -> Ints:
    """Voting can lose a terrain that only a hex or two have. One with a plain colour of its own is kept."""
    colours, plain, labels = appearance.sketches[:, :3], appearance.plain, labels.copy()
    oddness = np.zeros(len(labels))
    for group in np.unique(labels[plain]):
        own = plain & (labels == group)
        oddness[own] = np.linalg.norm(colours[own] - np.median(colours[own], axis=0), axis=1)
    for _ in range(_MOST_ODD_ONES):
        if oddness.max() > _OTHER_COLOUR:
            like = np.linalg.norm(colours - colours[oddness.argmax()], axis=1) < oddness / 3
            labels[like], oddness[like] = labels.max() + 1, 0
    return np.unique(labels, return_inverse=True)[1]


def _differences(labels: Ints, appearance: Appearance) -> Floats:
    """For each pair of groups. The more that is drawn, the more it matters that it is the same glyph."""
    sketches, textures = (means_by(rows, labels) for rows in (appearance.sketches, appearance.textures()))
    drawn = np.linalg.norm(sketches[:, 3:], axis=1)
    drawn = np.maximum.outer(drawn, drawn)[np.triu_indices(len(drawn), 1)]
    return np.asarray(pdist(sketches) + drawn * pdist(unit_rows(textures), "sqeuclidean"))


def _merged(labels: Ints, differences: Floats) -> Ints:
    """Groups that differ by less than 1 are made one."""
    if len(differences):
        labels = fcluster(linkage(differences, "complete"), 1, "distance")[labels]
    return labels

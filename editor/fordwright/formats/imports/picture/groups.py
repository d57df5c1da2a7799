"""Groups of hexes that look alike, and the terrain that each is taken for."""

from dataclasses import dataclass, replace

import numpy as np
from scipy.cluster.hierarchy import fcluster, linkage
from scipy.cluster.vq import vq

from fordwright.formats.imports.picture.appearance import PALETTE, Appearance
from fordwright.formats.imports.picture.guessing import guess_terrains
from fordwright.geometry.arrays import Floats, Ints

_MOST_GROUPS = 32
_MOST_CLUSTERED = 2500
"""Ward's method takes the square of this. The other hexes join the nearest group."""
_ALIKE = 20.0
"""Groups whose features are this close on average are one."""
_IDENTICAL = 12.0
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
    def of(cls, appearance: Appearance) -> "Groups":
        """The largest group comes first."""
        labels = _clustered(appearance.features)
        return cls(appearance.features, labels, guess_terrains(appearance, labels))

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
        means = _means(self.features, self.labels)
        to_own = np.linalg.norm(self.features - means[self.labels], axis=1)
        to_this = np.linalg.norm(self.features - self.features[index], axis=1)
        mistaken = self.terrains[self.labels[index]]
        moving = np.array([name == mistaken for name in self.terrains])[self.labels]
        moving &= to_this < np.maximum(_MUCH_CLOSER * to_own, _IDENTICAL)
        moving[list(self.corrected)] = False
        moving[index] = True
        labels = np.where(moving, len(self.terrains), self.labels)
        return Groups(self.features, labels, (*self.terrains, terrain), self.corrected | {index})


def _clustered(features: Floats) -> Ints:
    if len(features) < 2:
        return np.zeros(len(features), np.intp)
    sample = features[np.random.default_rng(0).permutation(len(features))[:_MOST_CLUSTERED]]
    means = _means(sample, fcluster(linkage(sample, "ward"), _MOST_GROUPS, "maxclust") - 1)
    # Compression noise alone can move a flat colour from one entry of the palette to the next.
    steady = np.hstack([means[:, :-PALETTE], means[:, -PALETTE:] / 4])
    merged = fcluster(linkage(steady, "complete"), _ALIKE, "distance") if len(means) > 1 else np.ones(1, int)
    _, labels, sizes = np.unique(merged[vq(features, means)[0]], return_inverse=True, return_counts=True)
    return np.argsort(np.argsort(-sizes, kind="stable"))[labels]


def _means(features: Floats, labels: Ints) -> Floats:
    sums = np.zeros((labels.max() + 1, features.shape[1]))
    np.add.at(sums, labels, features)
    return sums / np.maximum(np.bincount(labels), 1)[:, None]

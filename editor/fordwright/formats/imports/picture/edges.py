"""The edges in a picture, and the sides of a hex along which to look for them."""

from typing import NamedTuple

import numpy as np
from scipy import ndimage

from fordwright.formats.imports.picture.pixels import Rgb, opponent
from fordwright.geometry.arrays import Floats
from fordwright.geometry.lattice import Hex, Layout

_NOISE = 1.5
"""A step in lightness to the pixel that is too slight to have been drawn."""


class Edges(NamedTuple):
    """Images of the gradient. Its direction is held as a doubled angle, so both flanks of a line agree."""

    strength: Floats
    cosine: Floats
    sine: Floats

    @classmethod
    def of(cls, rgb: Rgb) -> "Edges":
        xx, yy, xy = np.zeros((3, *rgb.shape[:2]), np.float32)
        for channel in np.moveaxis(opponent(rgb), -1, 0):
            padded = np.pad(channel, 1, "edge")
            across, down = padded[:, 2:] - padded[:, :-2], padded[2:] - padded[:-2]
            dx = (across[:-2] + across[2:]) * 0.125 + across[1:-1] * 0.25
            dy = (down[:, :-2] + down[:, 2:]) * 0.125 + down[:, 1:-1] * 0.25
            xx += dx * dx
            yy += dy * dy
            xy += dx * dy
        energy = xx + yy + 1e-6
        return cls(np.sqrt(energy), (xx - yy) / energy, 2 * xy / energy)

    def evened(self) -> Floats:
        """Scale each edge's strength to 0-1 against those nearby, so a faint grid counts as much as text."""
        nearby = ndimage.uniform_filter(self.strength, 9)
        return np.asarray(np.minimum(self.strength / (1.5 * nearby + _NOISE), 1))


def fine_lines(rgb: Rgb) -> Floats:
    """Score each pixel from -1 on a thin dark line to 1 on a light one, however faint. Flat colour is 0."""
    lightness = opponent(rgb)[..., 0]
    detail = lightness - ndimage.gaussian_filter(lightness, 2, radius=5)
    return np.asarray((detail / (1.5 * ndimage.uniform_filter(abs(detail), 7) + _NOISE)).clip(-1, 1))


def side_points(layout: Layout, count: int) -> Floats:
    """Return points (6, count, 2) along each side of the hex at the origin, short of the corners."""
    corners = np.array(layout.corners(Hex(1, 1)))
    shares = np.linspace(0.15, 0.85, count)[:, None]
    return np.asarray(corners[:, None] * (1 - shares) + np.roll(corners, -1, axis=0)[:, None] * shares)


def doubled_normals(directions: Floats) -> Floats:
    """Return the `cosine` and `sine` (n, 2) that `Edges` has beside a line in each direction."""
    angles = 2 * np.arctan2(directions[:, 1], directions[:, 0])
    return -np.column_stack([np.cos(angles), np.sin(angles)])

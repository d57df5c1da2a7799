"""Following a line that is drawn in the picture, from one click to the next."""

import itertools
import math
from collections.abc import Iterator

import numpy as np
from PIL import Image
from scipy import ndimage

from fordwright.formats.imports.picture.paths import pixel_graph, without_steps
from fordwright.formats.imports.picture.pixels import PixelTransform, Raster, opponent
from fordwright.geometry.arrays import Flags, Floats, Ints, as_points
from fordwright.geometry.lattice import Hex, Layout
from fordwright.geometry.points import Box, Point
from fordwright.geometry.shortest_paths import tree_from
from fordwright.model.background import Background

_MOST_PIXELS = 160_000
_REACH = 0.14
"""How far a click may miss the line, in map units."""
_LIKE = 22.0
"""The difference in colour at which a pixel is no longer part of the line."""
_OFF_LINE_COST = 14
_LEAST_ON_LINE = 0.6
_TRIES = 3
_OUTLINE = 0.015
"""Half the width of a bold grid line, in map units."""
_GRID_SHARE = 0.5


def follow_line(
    image: Image.Image, background: Background, layout: Layout | None, start: Point, end: Point
) -> tuple[Point, ...]:
    """The bends of the drawn line between two spots, in map units. Empty if no line joins them.

    `layout` is that of the picture's hexes, if it has any. Their outline is not taken for a line.
    """
    axes = np.linalg.inv(np.array(background.edges)) * image.size
    placement, apart = PixelTransform(axes, -np.array(background.top_left) @ axes), math.dist(start, end)
    if apart < 2 * _REACH or not all(map(placement.box_of(image.size).holds, (start, end))):
        return ()
    box = Box.around((start, end)).grown(0.8 + 0.45 * apart)
    scale = min(placement.spacing, math.sqrt(_MOST_PIXELS / (box.width * box.height)))
    raster = Raster.of(image, placement, box, scale)
    colours, outline = opponent(raster.rgb), _outline(raster, layout)
    reach = max(3, round(_REACH * scale))
    ends = np.column_stack(raster.index_of(np.array([start, end])))
    first, last = (int(row * outline.shape[1] + column) for row, column in ends)
    for colour in itertools.islice(_line_colours(colours, ends, reach), _TRIES):
        unlike = np.minimum(np.linalg.norm(colours - colour, axis=2) / (1.5 * _LIKE), 1) ** 2
        if layout and _is_the_grid(unlike < 0.7, outline):
            unlike[outline] = 1
        # The blur makes the line's middle cheaper than its flanks.
        costs = 1 + _OFF_LINE_COST * (0.7 * unlike + 0.3 * ndimage.gaussian_filter(unlike, 1.5))
        path = tree_from(pixel_graph(costs, np.ones(costs.shape, bool)), [first]).path_to(last)
        rows, columns = np.divmod(np.array(path, np.intp), costs.shape[1])
        if len(path) >= 2 * reach + 2 and (unlike[rows, columns] < 0.7).mean() >= _LEAST_ON_LINE:
            points = np.concatenate([[start], raster.points_of(rows, columns)[reach:-reach], [end]])
            return as_points(without_steps(points, max(0.025, 0.8 / scale))[1:-1].round(3))
    return ()


def _is_the_grid(like: Flags, outline: Flags) -> bool:
    """Whether a colour runs along most sides, where a river or a border keeps to a few."""
    return bool(ndimage.maximum_filter(like & outline, 7)[outline].mean() > _GRID_SHARE)


def _outline(raster: Raster, layout: Layout | None) -> Flags:
    """The pixels along the sides of the hexes."""
    if layout is None:
        return np.zeros(raster.rgb.shape[:2], bool)
    rows, columns = np.meshgrid(*map(np.arange, raster.rgb.shape[:2]), indexing="ij")
    corners = np.array(layout.corners(Hex(1, 1)))
    steps = (corners + np.roll(corners, 1, axis=0))[:2]
    within = raster.points_of(rows, columns) @ np.linalg.inv(steps) % 1 @ steps
    centres = np.array([(0, 0), (0, 1), (1, 0), (1, 1)]) @ steps
    nearest, second, *_ = np.sort([((within - centre) ** 2).sum(axis=2) for centre in centres], axis=0)
    return np.asarray((second - nearest) / 2 < _OUTLINE + 1.2 / raster.scale)


def _line_colours(colours: Floats, ends: Ints, reach: int) -> Iterator[Floats]:
    """The colours that stand out from the ground close to both (row, column) ends, the plainest first."""
    nearby = []
    for row, column in ends:
        around = colours[
            max(0, row - 3 * reach) : row + 3 * reach, max(0, column - 3 * reach) : column + 3 * reach
        ]
        offsets = np.rint(np.mgrid[-reach:reach:15j, -reach:reach:15j].reshape(2, -1)).astype(int)
        close = colours[
            (row + offsets[0]).clip(0, len(colours) - 1), (column + offsets[1]).clip(0, colours.shape[1] - 1)
        ]
        nearby.append((close, np.exp(-((np.hypot(*offsets) / reach) ** 2)), around[::2, ::2].reshape(-1, 3)))
    candidates = np.concatenate([close for close, _, _ in nearby])
    scores = np.ones(len(candidates))
    for close, weights, around in nearby:
        here = (np.linalg.norm(candidates[:, None] - close, axis=2) < _LIKE) @ weights / weights.sum()
        sample = around[:: 1 + len(around) // 400]
        everywhere = (np.linalg.norm(candidates[:, None] - sample, axis=2) < _LIKE).mean(axis=1)
        # A line is commoner under the click than round about, and the ground is not.
        scores *= (here - everywhere).clip(0) * (everywhere < 0.5) + 0.002
    while scores.max() > 1e-4:
        colour = candidates[scores.argmax()]
        yield colour
        scores[np.linalg.norm(candidates - colour, axis=1) < 2 * _LIKE] = 0

"""Following a line that is drawn in the picture, from one click to the next."""

import math

import numpy as np
from PIL import Image
from scipy import ndimage

from fordwright.formats.imports.picture.paths import pixel_graph, without_steps
from fordwright.formats.imports.picture.pixels import PixelTransform, Raster, opponent
from fordwright.geometry.arrays import Floats, Ints, as_points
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


def follow_line(image: Image.Image, background: Background, start: Point, end: Point) -> tuple[Point, ...]:
    """The bends of the drawn line between two spots, in map units. Empty if no line joins them."""
    axes = np.linalg.inv(np.array(background.edges)) * image.size
    placement, apart = PixelTransform(axes, -np.array(background.top_left) @ axes), math.dist(start, end)
    if apart < 2 * _REACH or not all(map(placement.box_of(image.size).holds, (start, end))):
        return ()
    box = Box.around((start, end)).grown(0.8 + 0.45 * apart)
    scale = min(placement.spacing, math.sqrt(_MOST_PIXELS / (box.width * box.height)))
    raster = Raster.of(image, placement, box, scale)
    colours = opponent(raster.rgb)
    reach = max(3, round(_REACH * scale))
    ends = np.column_stack(raster.index_of(np.array([start, end])))
    colour = _line_colour(colours, ends, reach)
    if colour is None:
        return ()
    unlike = np.minimum(np.linalg.norm(colours - colour, axis=2) / (1.5 * _LIKE), 1) ** 2
    # The blur makes the line's middle cheaper than its flanks.
    costs = 1 + _OFF_LINE_COST * (0.7 * unlike + 0.3 * ndimage.gaussian_filter(unlike, 1.5))
    first, last = (int(row * costs.shape[1] + column) for row, column in ends)
    path = tree_from(pixel_graph(costs, np.ones(costs.shape, bool)), [first]).path_to(last)
    rows, columns = np.divmod(np.array(path, np.intp), costs.shape[1])
    if len(path) < 2 * reach + 2 or (unlike[rows, columns] < 0.7).mean() < _LEAST_ON_LINE:
        return ()
    points = np.concatenate([[start], raster.points_of(rows, columns)[reach:-reach], [end]])
    return as_points(without_steps(points, max(0.025, 0.8 / scale))[1:-1].round(3))


def _line_colour(colours: Floats, ends: Ints, reach: int) -> Floats | None:
    """The colour that stands out from the ground close to both (row, column) ends."""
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
    return np.asarray(candidates[scores.argmax()]) if scores.max() > 1e-4 else None

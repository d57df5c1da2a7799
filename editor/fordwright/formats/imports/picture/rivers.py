"""Finding the rivers that are plainly blue.

Thin blue shapes on land are kept. From each one's mouth, the path to its farthest pixel is the main river,
and the paths from there to what remains are its tributaries.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage
from scipy.spatial import KDTree

from fordwright.formats.imports.picture.paths import pixel_graph, without_steps
from fordwright.formats.imports.picture.pixels import Raster, Rgb, is_blue
from fordwright.geometry.arrays import Flags, Floats, Ints, flagged
from fordwright.geometry.curves import distances_along
from fordwright.geometry.lattice import Hex, Layout
from fordwright.geometry.shortest_paths import tree_from

# In map units.
_WIDEST = 0.55
_LONGEST_GAP = 0.6
"""Where a bridge, a name or a ford breaks the line."""
_SHORTEST = 1.0
_LONGEST_LETTER, _LONGEST_WORD = 0.4, 2.0

_MOST_RAGGED = 1.6
"""The length of a shape's edge, against that of a straight line as long as the shape."""
_LEAST_BLUE = 0.7
"""As a share of a river's length."""
_MOST_RIVERS = 200
_MOST_TO_A_HEX = 0.9
"""More length of blue line than this to each hex of land is a blue grid."""
_EIGHT = np.ones((3, 3), bool)


class FoundRiver(NamedTuple):
    points: NDArray[np.float64]
    """From the source, in map units."""
    width: float


def find_rivers(raster: Raster, layout: Layout, centres: Floats, ground: Floats) -> list[FoundRiver]:
    """Trace the blue lines in a picture. `ground` is the colour of the hex at each centre."""
    scale, wet = raster.scale, is_blue(ground.astype(np.uint8))
    blue = is_blue(raster.rgb)
    if wet.all() or not blue.any():
        return []
    inside = _covered(raster, layout, centres)
    blue &= ndimage.uniform_filter(blue.astype(np.float32), 3) > 0.3  # Not the fringes of lettering.
    # Closing it goes over a grid line down a river's middle.
    wide = _grown(_shrunk(_shrunk(_grown(blue, 3), 3), _WIDEST * scale), _WIDEST * scale)
    water = _grown(wide | _covered(raster, layout, centres[wet]), 0.1 * scale)
    thin = _without_washes(blue & ~water & inside, raster.rgb)
    thin = _shrunk(_grown(_without_lettering(thin, scale), 3), 3)
    if not thin.any():
        return []
    bodies, _ = ndimage.label(water)
    outlets = np.where(water, np.bincount(bodies.ravel())[bodies] + 1, ~inside).astype(np.int32)
    outlets = ndimage.maximum_filter(outlets, max(3, round(0.5 * scale)), mode="constant", cval=1)
    systems, _ = ndimage.label(_grown(thin, _LONGEST_GAP * scale) & ~water, _EIGHT)
    rivers: list[FoundRiver] = []
    for number, window in enumerate(ndimage.find_objects(systems), 1):
        if max(systems[window].shape) >= _SHORTEST * scale:
            passable = systems[window] == number
            corner = np.array([window[1].start, window[0].start]) + 0.5
            for pixels, width in _branches(thin[window] & passable, passable, outlets[window], scale):
                points = without_steps((pixels + corner) / scale + raster.corner, 0.03)
                rivers.append(FoundRiver(points, width / scale))
    lengths = [float(distances_along(river.points)[-1]) for river in rivers]
    if sum(lengths) > _MOST_TO_A_HEX * np.count_nonzero(~wet) + 10:
        return []
    return [rivers[index] for index in np.argsort(lengths)[::-1][:_MOST_RIVERS]]


def _branches(blue: Flags, passable: Flags, outlets: Ints, scale: float) -> Iterator[tuple[Floats, float]]:
    """Each river of one system: its (x, y) pixels from the source, and its width in pixels."""
    if not blue.any():
        return
    depth = np.asarray(ndimage.distance_transform_edt(np.pad(blue, 1)))[1:-1, 1:-1]
    middle = pixel_graph(np.where(blue, 1 + 4 / (depth + 0.5), 20), passable)
    plain = pixel_graph(np.ones(blue.shape), passable)
    pixels, is_river, depths = np.argwhere(passable)[:, ::-1].astype(float), blue[passable], depth[passable]

    def farthest(roots: list[int]) -> int:
        return int(np.where(is_river, tree_from(plain, roots).weights, -1).argmax())

    # The mouth is at the largest water, or else at the map's edge, or else it is the wider end.
    outlet = np.where(is_river, outlets[passable], 0)
    if outlet.any():
        mouth = int(np.where(outlet == outlet.max(), depths, -1).argmax())
    else:
        end = farthest([int(depths.argmax())])
        ends = end, farthest([end])
        mouth = max(ends, key=lambda node: depths[np.hypot(*(pixels - pixels[node]).T) < scale].max())
    tree, index = tree_from(middle, [mouth]), KDTree(pixels)
    on_river, beside = flagged(len(pixels), np.array([mouth])), ~is_river
    sources = np.argsort(-tree_from(plain, [mouth]).weights)
    for source in sources[is_river[sources]].tolist():
        if beside[source]:
            continue
        path = [int(source)]
        while not on_river[path[-1]]:
            path.append(int(tree.before[path[-1]]))
        fresh = np.array(path)[~beside[path] | ~is_river[path]]
        if len(fresh) >= _SHORTEST * scale * 0.7 and is_river[fresh].mean() >= _LEAST_BLUE:
            yield pixels[path], 2 * float(np.median(depths[path])) - 0.5
            on_river[path] = True
        else:
            path = path[: round(_WIDEST * scale / 2)]
        for near in index.query_ball_point(pixels[path[::3]], _WIDEST * scale * 0.6, return_sorted=False):
            beside[near] = True


def _covered(raster: Raster, layout: Layout, centres: Floats) -> Flags:
    """The pixels of the hexes at those centres."""
    corners = np.array(layout.corners(Hex(1, 1)))
    offsets = np.mgrid[-0.6 : 0.6 : 0.9 / raster.scale, -0.6 : 0.6 : 0.9 / raster.scale].reshape(2, -1).T
    within = (offsets @ (corners + np.roll(corners, 1, axis=0)).T).max(axis=1) <= 0.5 + 1 / raster.scale
    covered = np.zeros(raster.rgb.shape[:2], bool)
    steps = np.unique(np.rint(offsets[within] * raster.scale).astype(np.int32), axis=0)
    rows, columns = (at.astype(np.int32)[:, None] for at in raster.index_of(centres))
    covered.put(
        np.ravel_multi_index((rows + steps[:, 1], columns + steps[:, 0]), covered.shape, "clip"), True
    )
    return covered


def _grown(shape: Flags, width: float) -> Flags:
    return np.asarray(ndimage.maximum_filter(shape, int(width) | 1))


def _shrunk(shape: Flags, width: float) -> Flags:
    return np.asarray(ndimage.minimum_filter(shape, int(width) | 1))


def _without_washes(blue: Flags, rgb: Rgb) -> Flags:
    """A tint along a border is far paler than the rivers. So is a stream, but that is thinner."""
    if not blue.any():
        return blue
    blueness = rgb[..., 2].astype(np.int16) - rgb[..., 0]
    pale = ndimage.maximum_filter(blueness, 3) < 0.65 * np.quantile(blueness[blue], 0.85)
    return np.asarray(blue & ~(_grown(_shrunk(pale & (blueness > 0), 3), 7) & pale))


def _without_lettering(shape: Flags, scale: float) -> Flags:
    """A letter is short, and letters that touch have far more edge than a line of their length."""
    parts, count = ndimage.label(shape, _EIGHT)
    windows = ndimage.find_objects(parts)
    sides = np.array([(0, 0), *([side.stop - side.start for side in window] for window in windows)])
    edges = sum(
        np.bincount(np.maximum(one, other)[one != other], minlength=count + 1)
        for one, other in ((parts[1:], parts[:-1]), (parts[:, 1:], parts[:, :-1]))
    )
    lengths = np.hypot(*sides.T) / scale
    smooth = edges <= _MOST_RAGGED * 2 * sides.sum(axis=1)
    return np.asarray(((lengths > _LONGEST_WORD) | (smooth & (lengths > _LONGEST_LETTER)))[parts])

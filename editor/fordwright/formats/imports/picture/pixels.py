"""Decoding a picture, and resampling it into map units."""

import io
import math
import warnings
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageOps

from fordwright.core.errors import InputError
from fordwright.core.limits import MOST_IMAGE_PIXELS
from fordwright.geometry.arrays import Flags, Floats
from fordwright.geometry.points import Box

Rgb: TypeAlias = NDArray[np.uint8]
"""Red, green and blue along the last axis."""

_LONGEST_SIDE = 4096
"""A larger picture is shrunk as it is read."""
_OPPONENTS = np.array([[0.3, 0.59, 0.11], [0.7, -0.7, 0], [0.3, 0.3, -0.6]], np.float32)

Image.MAX_IMAGE_PIXELS = None  # `decode` applies our own limit, and Pillow's is lower.


def decode(data: bytes) -> Image.Image:
    """The picture in RGB, upright, with white behind whatever is transparent."""
    try:
        with warnings.catch_warnings(action="ignore"):  # Pillow warns of damaged metadata, and reads on.
            image: Image.Image = Image.open(io.BytesIO(data), formats=("PNG", "JPEG", "WEBP"))
            if image.width * image.height > MOST_IMAGE_PIXELS:
                raise InputError(f"It has more than {MOST_IMAGE_PIXELS:,} pixels.", "Scale it down.")
            image.draft("RGB", (_LONGEST_SIDE, _LONGEST_SIDE))
            if image.format in ("JPEG", "MPO"):  # Qt, which draws the picture, turns no PNG or WebP.
                ImageOps.exif_transpose(image, in_place=True)
            if image.mode == "I;16":  # Converting it would clip the greys, not scale them.
                image = image.point(lambda grey: grey / 256)
            image = image.convert("RGBA" if image.has_transparency_data else "RGB")
    except (OSError, SyntaxError, ValueError):
        cause = "It can't be read as a PNG, JPEG or WebP picture. It may be damaged or cut off."
        raise InputError(cause, "Save it again as a PNG or a JPEG.") from None
    image.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE), Image.Resampling.BOX)
    if image.mode == "RGBA":
        image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")
    return image


def opponent(colours: Rgb) -> Floats:
    """Convert RGB to lightness (0 to 255), red against green, and yellow against blue."""
    return colours.astype(np.float32) @ _OPPONENTS.T


def is_blue(rgb: Rgb) -> Flags:
    red, green, blue = np.moveaxis(rgb.astype(np.int16), -1, 0)
    return np.asarray((blue - red >= 14) & (4 * (green - blue) < blue - red) & (green - red > -12))


class PixelTransform(NamedTuple):
    """An affine map from map units to a picture's pixels. The top left pixel's centre is (0.5, 0.5)."""

    axes: Floats
    """(2, 2): its rows are one map unit east and one south, in pixels."""
    origin: Floats

    @property
    def spacing(self) -> float:
        """Pixels to a map unit, on average."""
        return math.sqrt(abs(np.linalg.det(self.axes)))

    def to_pixels(self, points: Floats) -> Floats:
        return points @ self.axes + self.origin

    def to_map(self, pixels: Floats) -> Floats:
        return (pixels - self.origin) @ np.linalg.inv(self.axes)

    def shows(self, points: Floats, size: tuple[int, int], inset: float = 0.05) -> Flags:
        """Which points are within a picture of that size, by at least `inset` map units."""
        pixels, gap = self.to_pixels(points), inset * self.spacing
        return np.asarray(((pixels >= gap) & (pixels <= np.subtract(size, gap))).all(axis=-1))

    def samples(self, centres: Floats, offsets: Floats, size: tuple[int, int]) -> Floats:
        """Return points (centres, offsets, 2) round each centre. Any off the picture is mirrored onto it."""
        points = centres[:, None] + offsets
        cut = np.flatnonzero(~self.shows(centres, size, 0.6))
        for other in (centres[cut, None] - offsets, centres[cut, None]):
            points[cut] = np.where(self.shows(points[cut], size, 0.03)[..., None], points[cut], other)
        return points

    def with_origin_at(self, point: Floats) -> "PixelTransform":
        return PixelTransform(self.axes, self.to_pixels(point))

    def box_of(self, size: tuple[int, int]) -> Box:
        """The box in map units round a picture of that size."""
        corners = self.to_map(np.array([(0, 0), (1, 0), (0, 1), (1, 1)], float) * size)
        return Box(*map(float, corners.min(axis=0)), *map(float, corners.max(axis=0)))


@dataclass(frozen=True)
class Raster:
    """Part of a picture, resampled so that its rows and columns follow the map's axes."""

    rgb: Rgb
    corner: Floats
    """Its top left, in map units."""
    scale: float
    """Pixels to a map unit."""

    @classmethod
    def of(cls, image: Image.Image, placement: PixelTransform, box: Box, scale: float) -> "Raster":
        corner = np.array([box.left, box.top])
        size = max(1, math.ceil(box.width * scale)), max(1, math.ceil(box.height * scale))
        axes, start = placement.axes / scale, placement.to_pixels(corner)
        # The transform takes point samples, which would miss thin lines, so it is done large and reduced.
        factor = max(1, math.ceil(placement.spacing / scale - 0.25))
        matrix = np.column_stack([axes.T / factor, start]).ravel().tolist()
        large = image.transform(
            (size[0] * factor, size[1] * factor),
            Image.Transform.AFFINE,
            matrix,
            Image.Resampling.BILINEAR,
            fillcolor="white",
        )
        return cls(np.asarray(large.reduce(factor)), corner, scale)

    def index_of(self, points: Floats) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
        """The row and column under each point, kept within the raster."""
        pixels = ((points - self.corner) * self.scale).astype(np.intp)
        return pixels[..., 1].clip(0, self.rgb.shape[0] - 1), pixels[..., 0].clip(0, self.rgb.shape[1] - 1)

    def points_of(self, rows: NDArray[np.intp], columns: NDArray[np.intp]) -> Floats:
        return (np.stack([columns, rows], axis=-1) + 0.5) / self.scale + self.corner

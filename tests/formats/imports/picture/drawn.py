"""Pictures of hex maps, drawn for the tests, with the truth about them."""

import io
import math
from collections import Counter
from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw

from fordwright.geometry.arrays import as_points
from fordwright.geometry.lattice import Hex, Layout

FILLS = {
    "plains": "#cfe39a",
    "forest": "#4f8f3a",
    "hills": "#d9b95c",
    "mountains": "#8a7a66",
    "water": "#5b9bd5",
}
GLYPHS = {
    "forest": [(0, 0.25), (0, 0.1), (-0.15, 0.1), (0, -0.25), (0.15, 0.1), (0, 0.1)],
    "hills": [(-0.3, 0), (-0.15, -0.14), (0.1, -0.14), (0.25, 0), (-0.1, 0.1), (0.15, 0.1), (0.3, 0.2)],
    "mountains": [(-0.28, 0.2), (-0.08, -0.22), (0.04, 0.05), (0.12, -0.1), (0.28, 0.2)],
    "water": [(-0.25, -0.1), (0.25, -0.1), (-0.25, 0.12), (0.25, 0.12)],
}
BLUE, BROWN = "#3f7fe0", "#8a3b12"
MAIN = [(8.2, 1.2), (6.6, 2.6), (5.2, 2.2), (3.8, 4.1), (2.2, 4.0), (0.6, 4.6)]
TRIBUTARY = [(6.2, 6.3), (4.9, 5.6), (3.8, 4.1)]
ROAD = [(2.5, 0.6), (3.6, 1.7), (5.0, 0.7), (6.2, 1.1)]


@dataclass(frozen=True)
class Drawn:
    image: Image.Image
    layout: Layout
    terrain: dict
    axes: np.ndarray
    origin: np.ndarray

    def pixels(self, points):
        return np.array(points) @ self.axes + self.origin

    def warped(self, scale=1.0, stretch=1.0, degrees=0.0, crop=0.0):
        cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
        matrix = np.array([[cos, sin], [-sin, cos]]) @ np.diag([scale, scale * stretch])
        whole = np.array(self.image.size)
        size = (whole * (scale, scale * stretch) * (1 - crop)).astype(int)
        shift, back = size / 2 - whole / 2 @ matrix, np.linalg.inv(matrix)
        numbers = np.column_stack([back.T, -shift @ back]).ravel().tolist()
        image = self.image.transform(
            tuple(size), Image.Transform.AFFINE, numbers, Image.Resampling.BICUBIC, fillcolor="white"
        )
        return replace(self, image=image, axes=self.axes @ matrix, origin=self.origin @ matrix + shift)

    def packed(self, kind="PNG", **options):
        return packed(self.image, kind, **options)


def packed(image, kind="PNG", **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def draw_map(layout=Layout.FLAT_EVEN, size=(12, 9), spacing=40, seed=0, *, colour=True, lines=False):
    """With `lines` it is plains beside a western sea, with a river, a tributary and a road."""
    random = Random(seed)
    cells = [Hex(column, row) for row in range(1, size[1] + 1) for column in range(1, size[0] + 1)]
    terrain = {cell: random.choice(list(FILLS)) for cell in cells}
    if lines:
        terrain = {cell: "water" if cell.column <= 2 else "plains" for cell in cells}
    axes, origin = np.eye(2) * spacing, np.array([1.6, 2.1]) * spacing
    far = np.max([layout.centre(cell) for cell in cells], axis=0) * spacing + origin + 1.7 * spacing
    image = Image.new("RGB", tuple(2 * far.astype(int)), "white")
    pen = ImageDraw.Draw(image)

    def at(points):
        return (2 * (np.array(points) @ axes + origin)).ravel().tolist()

    for cell, name in terrain.items():
        pen.polygon(at(layout.corners(cell)), FILLS[name] if colour else "white")
    for cell, name in terrain.items():
        pen.line(at([*layout.corners(cell), layout.corners(cell)[0]]), "#444444", 2)
        if name in GLYPHS and not (colour and name == "water"):
            pen.line(at(np.add(GLYPHS[name], layout.centre(cell))), "#222222", max(2, spacing // 12))
    pen.text(at([(1, -1.7)]), "The Marches of Orme", "black", font_size=spacing)
    for points, ink, width in ((MAIN, BLUE, 0.13), (TRIBUTARY, BLUE, 0.1), (ROAD, BROWN, 0.07)) * lines:
        pen.line(at(points), ink, round(2 * width * spacing), "curve")
    return Drawn(image.reduce(2), layout, terrain, axes, origin)


def true_cells(drawn, reading):
    """The drawn hex under each that was found, and the worst miss in hexes."""
    found = reading.placement.to_pixels(np.array([reading.layout.centre(cell) for cell in reading.cells]))
    points = (found - drawn.origin) @ np.linalg.inv(drawn.axes)
    cells = [drawn.layout.hex_at(point) for point in as_points(points)]
    return cells, np.hypot(*(points - [drawn.layout.centre(cell) for cell in cells]).T).max()


class Right(NamedTuple):
    guessed: float
    once_named: float
    """With each group named for most of its hexes."""
    by_swatch: float
    """With each group named for the one hex that its swatch shows."""


def shares_right(drawn, reading, *, whole=False):
    """With `whole`, a drawn hex that was not found counts as wrong."""
    truths = np.array([drawn.terrain.get(cell, "") for cell in true_cells(drawn, reading)[0]])
    groups, right = reading.groups, np.zeros(3)
    for group in groups.in_use():
        counts = Counter(truths[groups.members(group)])
        right += counts[groups.terrains[group]], max(counts.values()), counts[truths[groups.typical(group)]]
    return Right(*right / max(len(truths), len(drawn.terrain) if whole else 0))

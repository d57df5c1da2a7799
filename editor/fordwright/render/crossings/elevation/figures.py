"""People, animals, carts and vehicles from the side. Each stands on the origin and faces +x."""

import math

import numpy as np
from PySide6.QtGui import QColor

from fordwright.generate.crossing.records import CrossingLayout
from fordwright.geometry.curves import Floats
from fordwright.render.colours import as_colour
from fordwright.render.crossings.elevation.frame import ElevationFrame, way_height
from fordwright.render.crossings.elevation.options import Figure
from fordwright.render.crossings.elevation.side_sketch import SideSketch, curve
from fordwright.render.crossings.shapes import points, polar, rectangle, rounded, xy
from fordwright.render.crossings.sketch import FINE

_USUAL_FT = {"person": 6, "animal": 8, "cart": 10, "cycle": 7, "car": 15, "van": 18, "truck": 30}

# The body, its glass and its wheels, from tail (x = 0) to nose (x = 1). Heights are in feet.
_VEHICLES = {
    "car": (
        points((0, 0.9), (0, 2.9), (0.16, 3.1), (0.3, 4.6), (0.58, 4.6), (0.72, 3.1), (0.97, 2.6), (1, 0.9)),
        points((0.23, 3.1), (0.32, 4.2), (0.56, 4.2), (0.66, 3.1)),
        (0.2, 0.8),
    ),
    "van": (
        points((0, 1), (0, 7.2), (0.74, 7.2), (0.87, 4.3), (1, 3.6), (1, 1)),
        points((0.62, 4.4), (0.62, 6.5), (0.72, 6.5), (0.82, 4.4)),
        (0.2, 0.8),
    ),
    "truck": (
        points(
            (0, 1.6), (0, 11), (0.72, 11), (0.72, 3), (0.75, 3), (0.75, 8.6), (0.92, 8.6), (1, 5.2), (1, 1.6)
        ),
        points((0.83, 5.6), (0.83, 7.9), (0.91, 7.9), (0.96, 5.6)),
        (0.1, 0.22, 0.66, 0.88),
    ),
    "cycle": (
        points(
            (0.1, 2),
            (0.05, 3),
            (0.35, 2.9),
            (0.42, 4.7),
            (0.58, 4.9),
            (0.8, 3.6),
            (0.9, 2.4),
            (0.6, 1),
            (0.35, 1),
        ),
        points((0.5, 4.8), (0.5, 5.7), (0.64, 5.7), (0.66, 4.8)),
        (0.15, 0.85),
    ),
}


def paint_figure(sketch: SideSketch, layout: CrossingLayout, frame: ElevationFrame, figure: Figure) -> None:
    size, height, turn = figure.size_ft or _USUAL_FT[figure.kind], figure.height, -figure.pitch
    if height is None:
        reach = 0 if figure.kind == "person" else size * 0.3 * figure.facing
        back, front = (way_height(layout, frame, figure.x + step) for step in (-reach, reach))
        height, turn = (back + front) / 2, math.degrees(math.atan2(front - back, 2 * abs(reach)))
    lying = {"fallen": 100, "crawling": -78}.get(figure.posture, 0) if figure.kind not in _VEHICLES else 0
    colour = (
        as_colour(figure.colour)
        if figure.colour
        else sketch.tone(("danger", "deep", "leaf-3")[0 if sketch.mono else int(figure.x) % 3], 0.1)
    )
    with sketch.placed(figure.x, height + 0.7 * bool(lying), turn, figure.facing):
        if figure.kind in _VEHICLES:
            _vehicle(sketch, figure, size, colour)
            return
        sketch.painter.scale(size / _USUAL_FT[figure.kind], size / _USUAL_FT[figure.kind])
        with sketch.placed(math.copysign(3, lying) if lying else 0, 0, lying):
            if figure.kind == "person":
                _person(sketch, colour, reaching=figure.posture != "standing")
            elif figure.kind == "animal":
                _horse(sketch, colour)
            else:
                _cart(sketch, colour, painted=bool(figure.colour))


def _cloth(sketch: SideSketch, outline: Floats, colour: QColor) -> None:
    sketch.draw(rounded(outline, cut=0.12), colour, FINE * 1.3 * min(1.5, sketch.weight))


def _person(sketch: SideSketch, colour: QColor, *, reaching: bool) -> None:
    for leg in (
        points((0, 2.8), (-0.3, 1.4), (-0.85, 0.2), (-0.45, 0.1)),
        points((0, 2.8), (0.55, 1.5), (0.6, 0.15), (1, 0.15)),
    ):
        sketch.rope(leg, 0.36, "bark", -0.25)
    if not reaching:
        sketch.rope(points((1.5, 0), (1.2, 6.2)), 0.1, "bark")
    _cloth(
        sketch, points((-0.35, 5), (0.4, 4.95), (0.55, 3.6), (0.7, 1.9), (-1.15, 1.7), (-0.7, 3.8)), colour
    )
    sketch.disc(0.14, 5.42, 0.44, "plaster", -0.08)
    _cloth(
        sketch,
        points((0.5, 5.8), (0, 6.08), (-0.5, 5.75), (-0.8, 4.9), (0.05, 4.8), (-0.02, 5.5)),
        colour.darker(125),
    )
    arm = (
        points((0.1, 4.6), (0.7, 5.4), (0.6, 6.7)) if reaching else points((0, 4.5), (0.45, 3.7), (1.25, 3.9))
    )
    sketch.stroke([arm], sketch.ink(), 0.46)
    sketch.stroke([arm], colour, 0.3)


def _horse(sketch: SideSketch, colour: QColor) -> None:
    for x, stride in ((-2, -0.6), (1.3, 0.7), (-1.7, 0.5), (1.5, -0.3)):
        sketch.rope(
            points((x, 3.2), (x + stride * 0.7 - 0.2 * (x < 0), 1.6), (x + stride, 0.15)), 0.36, "bark", 0.05
        )
    sketch.rope(curve((-2.5, 4.3), (-3.4, 4), (-3.2, 2)), 0.35, "bark", -0.4)
    body = points(
        (-2.7, 3),
        (-2.6, 4.7),
        (-0.6, 4.4),
        (1.1, 4.7),
        (2.4, 6.2),
        (2.7, 6.8),
        (3, 6.1),
        (4.2, 4.9),
        (3.7, 4.5),
        (2.8, 5.1),
        (2, 2.8),
        (-0.5, 2.6),
    )
    sketch.shape(rounded(body, 2, 0.2), "bark", 0.2, FINE * 1.3)
    sketch.stroke([points((1.1, 4.8), (2.4, 6.2))], sketch.mark("bark", -0.5), 0.3)
    _cloth(sketch, rectangle(-1.3, 3.1, 0.7, 4.9), colour)


def _cart(sketch: SideSketch, colour: QColor, *, painted: bool) -> None:
    sketch.beam((0, 2.7), (5.5, 3.2), 0.25, "wood")
    _cloth(
        sketch,
        np.vstack([(-4, 4), curve((-4.3, 7), (-0.7, 7.8), (2.8, 7), 5), (2.5, 4)]),
        colour if painted else sketch.tone("plaster", 0.1),
    )
    sketch.marks(xy([-2, 0.5], 4), xy([-2, 0.5], 7.3))
    sketch.block(-4.2, 2.5, 2.7, 4.3, "wood")
    sketch.marks(xy(-4.2, [3.1, 3.7]), xy(2.7, [3.1, 3.7]))
    rim = polar(np.linspace(0, math.tau, 21), 1.95) + xy(-0.8, 2.1)
    sketch.marks(rim[:10:2], rim[10:20:2], 1, FINE * 1.8)
    sketch.rope(rim, 0.26, "bark", 0.2)
    sketch.disc(-0.8, 2.1, 0.35, "bark")


def _vehicle(sketch: SideSketch, figure: Figure, length: float, colour: QColor) -> None:
    body, glass, wheels = _VEHICLES[figure.kind]
    _cloth(sketch, (body - (0.5, 0)) * (length, 1), colour)
    sketch.shape((glass - (0.5, 0)) * (length, 1), "ice", 0.2, FINE)
    radius = min(1.6 if figure.kind == "truck" else 1.2, length / 5)
    if figure.hovercraft:
        sketch.shape(rounded(rectangle(-length / 2, 0, length / 2, 1.7), cut=0.05), "hole", 0.2)
    for x in () if figure.hovercraft else wheels:
        sketch.disc((x - 0.5) * length, radius, radius, "hole", 0.12)
        sketch.disc((x - 0.5) * length, radius, radius / 2.2, "metal", 0.3)


def passers_by(layout: CrossingLayout) -> tuple[Figure, ...]:
    """A few travellers, to give a picture its scale. They depend on nothing that is secret."""
    deck, half = layout.deck, layout.landscape.width / 2
    if deck.family == "ferry" and layout.flotsam:
        return Figure("person", layout.flotsam[0].x + 4), Figure("person", half + 11, facing=-1)
    if deck.fallen or deck.family in ("none", "debris", "ferry") or layout.landscape.flooded:
        return (Figure("person", deck.extent.left - 5),)
    if deck.style in ("drawbridge", "swing"):
        return (Figure("car" if deck.leaves else "person", deck.extent.left - 6),)
    x = half * ((deck.seed % 9) / 10 - 0.5)
    if deck.width <= 5 or half < 12:
        return (Figure("person", x),)
    led = (Figure("person", x + 6), Figure("animal", x))
    return (Figure("cart", x - 6.8), *led) if deck.width >= 10 and deck.seed % 2 else led

"""What is written on an elevation: dimension lines, and the numbers of a close-up."""

from fordwright.generate.crossing.records import CrossingLayout
from fordwright.geometry.curves import Floats
from fordwright.render.crossings.elevation.frame import ElevationFrame, way_height
from fordwright.render.crossings.elevation.hanging import anchor_spots
from fordwright.render.crossings.elevation.options import Rigging
from fordwright.render.crossings.elevation.side_sketch import SideSketch
from fordwright.render.crossings.shapes import points, rectangle, rounded, xy
from fordwright.render.crossings.sketch import FINE
from fordwright.render.surface import Surface
from fordwright.render.text import Lettering


def feet(length: float) -> str:
    return f"{round(length, 1 if length < 10 else None):,g} ft"


def _type_size(frame: ElevationFrame) -> float:
    return min(frame.box.width / 62, frame.box.height / 17)


def _label(
    sketch: SideSketch, frame: ElevationFrame, text: str, at: Floats, *, alarming: bool = False
) -> None:
    lettering = Lettering(text, "plain", _type_size(frame))
    half, high = lettering.width / 2 + lettering.size * 0.35, lettering.size * 0.6
    card = sketch.tone("danger") if alarming else sketch.tone("foam" if sketch.mono else "plaster", 0.5, 0.92)
    sketch.fill([rounded(rectangle(-half, -high, half, high), cut=0.08) + at], card)
    with sketch.placed(at[0], at[1]):
        sketch.painter.scale(1, -1)
        lettering.paint(Surface(sketch.painter), 0, 0, sketch.tone("foam") if alarming else sketch.ink())


def _dimension(
    sketch: SideSketch, frame: ElevationFrame, start: Floats, end: Floats, length: float, aside: float = 0
) -> None:
    size = _type_size(frame)
    tick = points((-1, -1), (1, 1)) * size * 0.25
    lines = [points(start, end), start + tick, end + tick]
    dark = sketch.air.lightness() < 128
    halo, colour = (
        (sketch.ink(0.5), sketch.tone("foam", 0.5)) if dark else (sketch.tone("foam", 0, 0.6), sketch.ink())
    )
    sketch.stroke(lines, halo, size * 0.16)
    sketch.stroke(lines, colour, size * 0.055)
    _label(sketch, frame, feet(length), (start + end) / 2 + (aside * size, 0))


def paint_dimensions(sketch: SideSketch, layout: CrossingLayout, frame: ElevationFrame) -> None:
    """The length above, the clear spans below, and the height and depth at the side."""
    built, size, half = layout.dimensions, _type_size(frame), layout.dimensions.length_ft / 2
    top, low = -frame.box.top - size * 1.6, frame.floor + size * 1.2
    for x in (-half, half):
        sketch.line([xy(x, [top + size * 0.5, way_height(layout, frame, x) + 6])], FINE * 0.7, 0.5)
    _dimension(sketch, frame, xy(-half, top), xy(half, top), built.length_ft)
    spans = [arch.extent for arch in layout.arches] if layout.piers else []
    roomy = [span for span in spans if span.length > size * 3.6]
    for span in roomy or spans[len(spans) // 2 :][:1]:
        _dimension(
            sketch,
            frame,
            xy(span.left, low),
            xy(span.right, low),
            span.length,
            0 if roomy else 2.2 + span.length / size / 2,
        )
    # The height goes on whichever side has more room beside the buildings.
    taken = [half, -half, *(edge for part in layout.parts for edge in (part.box.left, part.box.right))]
    side = 1 if frame.box.right - max(taken) >= min(taken) - frame.box.left else -1
    x = (frame.box.right if side > 0 else frame.box.left) - side * size * 2.2
    if built.family in ("bridge", "causeway") and built.height_ft:
        _dimension(
            sketch,
            frame,
            xy(x, max(0, frame.floor)),
            xy(x, built.height_ft),
            built.height_ft,
            -0.2 * side if built.height_ft > size * 2.5 else -2.2 * side,
        )
    if frame.is_wet and built.depth_ft:
        x = (
            max(layout.arches, key=lambda arch: -abs(arch.extent.middle)).extent.middle
            if layout.arches
            else 0
        )
        _dimension(sketch, frame, xy(x, 0), xy(x, -built.depth_ft), built.depth_ft, 1.9)


def paint_numbers(
    sketch: SideSketch, layout: CrossingLayout, frame: ElevationFrame, rigging: Rigging
) -> None:
    size = _type_size(frame)
    for index, spot in enumerate(
        anchor_spots(layout, frame, rigging.anchors) if layout.deck.style == "suspension" else ()
    ):
        _label(
            sketch,
            frame,
            str(index % rigging.anchors + 1),
            spot - (0, 3 + size),
            alarming=index + 1 in rigging.loose_anchors,
        )
    for pier in layout.piers:
        at = xy(pier.x, max(frame.ground_at(pier.x), frame.floor + size * 3))
        _label(sketch, frame, str(pier.index + 1), at, alarming=not pier.standing)
    for arch in layout.arches if layout.piers else ():
        if arch.standing:
            at = xy(arch.extent.middle, arch.crown - size * 1.4)
            _label(sketch, frame, str(arch.index + 1), at, alarming=arch.index + 1 == rigging.broken_arch)

"""Where two paintings of one box would differ, so that only that part is painted again."""

from collections.abc import Iterator
from functools import reduce
from itertools import zip_longest

import numpy as np

from fordwright.geometry.lattice import Hex
from fordwright.geometry.points import Box
from fordwright.model.fog import LETTERS
from fordwright.render.boxes import box_round, runs_in, shifted
from fordwright.render.map.cells import BLANK, MARGIN, CellWindow
from fordwright.render.map.line_styles import DrawnStretch
from fordwright.render.map.parties import dot_width
from fordwright.render.map.scene import GLYPH_SPAN, SceneContents, line_reach

_FOG_REACH = 1.7
"""From the centre of a cell of fog to the furthest outline that it bends, in cells."""
_OFF_ITS_LINE = 0.5
"""The furthest that a token is moved, to lie on a drawn curve."""


def changed_box(old: SceneContents, new: SceneContents, fog_grain: float) -> Box | None:
    """Round all that would look different, under one setting. It may reach past their own box."""
    boxes = [box for box in _changes(old, new, fog_grain) if box.meets(new.box)]
    return reduce(Box.joined, boxes) if boxes else None


def _changes(old: SceneContents, new: SceneContents, fog_grain: float) -> Iterator[Box]:
    zoom, then, now = new.zoom, old.terrains.by_letter, new.terrains.by_letter
    if old.regions != new.regions or any(then[letter] != now[letter] for letter in then.keys() & now.keys()):
        yield new.box
        return
    if old.ground != new.ground:
        cells = _cells_changed(old.ground, new.ground, BLANK)
        yield cells.grown(MARGIN) if cells else new.box
    if old.fog != new.fog:
        if cells := _cells_changed(old.fog, new.fog, LETTERS["unknown"]):
            yield shifted(cells.grown(_FOG_REACH), 0, 0, fog_grain)
        elif not (old.fog and new.fog and old.fog.layout == new.fog.layout):
            yield new.box
    yield from _lines_changed(old, new)
    if old.marks != new.marks:
        reach = GLYPH_SPAN + 0.7 * zoom.symbol
        yield from [mark.box(zoom).grown(reach) for mark in {*old.marks} ^ {*new.marks}] or [new.box]
    if old.names != new.names:
        names = {*old.names} ^ {*new.names}
        boxes = [box.grown(GLYPH_SPAN + name.lettering.size) for name in names for box in name.boxes]
        yield from boxes or [new.box]
    for token in {*old.tokens} ^ {*new.tokens}:
        yield token.box(zoom).grown(_OFF_ITS_LINE + 0.3 * token.scale(zoom))
    yield from _dots_changed(old, new)


def _dots_changed(old: SceneContents, new: SceneContents) -> Iterator[Box]:
    then, now = dict(old.trails), dict(new.trails)
    for colour in then.keys() | now.keys():
        before, after = (dots.get(colour, np.empty((0, 2))) for dots in (then, now))
        if before.tobytes() != after.tobytes():
            dots = np.setxor1d(before @ (1, 1j), after @ (1, 1j))
            if len(dots):
                yield box_round(np.column_stack([dots.real, dots.imag])).grown(dot_width(new.zoom))


def _cells_changed(old: CellWindow | None, new: CellWindow | None, empty: str) -> Box | None:
    """Round their centres. None if there are none, or the lattices differ. `empty` counts as blank."""
    if not (old and new) or old.layout != new.layout:
        return None
    left = min(old.first.column, new.first.column)
    then, now = _rows_of(old, left, empty), _rows_of(new, left, empty)
    centres = [
        new.layout.centre(Hex(column, row))
        for row in then.keys() | now.keys()
        if then.get(row, "") != now.get(row, "")
        for column, letters in enumerate(
            zip_longest(then.get(row, ""), now.get(row, ""), fillvalue=BLANK), left
        )
        if letters[0] != letters[1]
    ]
    return Box.around(centres) if centres else None


def _rows_of(window: CellWindow, left: int, empty: str) -> dict[int, str]:
    """By number, each from the column `left`."""
    indent = BLANK * (window.first.column + 1 - left)
    return {
        number: (indent + row.replace(empty, BLANK)).rstrip(BLANK)
        for number, row in enumerate(window.rows, window.first.row + 1)
    }


def _lines_changed(old: SceneContents, new: SceneContents) -> Iterator[Box]:
    if len(old.stretches) == len(new.stretches) and all(map(_is_same, old.stretches, new.stretches)):
        return
    reach = line_reach(new.zoom)
    near = new.box.grown(reach)
    then, now = (
        {(it.ink, it.last, it.curve.tobytes()): it.curve for it in contents.stretches}
        for contents in (old, new)
    )
    if [key for key in then if key in now] != [key for key in now if key in then]:
        yield new.box  # They would overlap in another order.
    for key in then.keys() ^ now.keys():
        curve = then[key] if key in then else now[key]
        yield from (box_round(curve[run]).grown(reach) for run in runs_in(curve, near))


def _is_same(old: DrawnStretch, new: DrawnStretch) -> bool:
    same_curve = old.curve is new.curve or old.curve.tobytes() == new.curve.tobytes()
    return same_curve and (old.ink, old.last) == (new.ink, new.last)

"""Dragging a crossing's ends, deck, piers, parts and cover."""

import math
from collections.abc import Hashable, Sequence
from functools import partial
from typing import Any, Literal, NamedTuple, get_args

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QMenu

from fordwright.core.errors import InputError
from fordwright.generate.crossing.layout import pick
from fordwright.generate.crossing.records import CoverPiece, CrossingLayout, Pier, PlacedPart, box_about
from fordwright.geometry.points import Box, Point
from fordwright.model.build import ON_PIERS, PARTS, BuildPart, CoverChange, CoverKind, PartKind
from fordwright.model.edits import builds
from fordwright.model.features import Crossing
from fordwright.render.crossings.elevation import frame as side
from fordwright.render.crossings.table.pictures import ElevationPicture
from fordwright.render.crossings.table.scene import CrossingScene
from fordwright.render.crossings.table.tags import DANGER, HIGHLIGHT, NO_BRUSH, pen, tag
from fordwright.render.qt_shapes import rect_of
from fordwright.ui.widgets.basic import offer
from fordwright.ui.widgets.fields import spell_word
from fordwright.ui.workspace.layer import Drag, ViewLayer
from fordwright.ui.workspace.state import OpenCrossing
from fordwright.ui.workspace.view import CrossingView

_HANDLE = 5
"""Pixels of radius."""
_ACROSS_THE_WAY = ("gate-tower", "castle", "toll-bar", "lifting-span", "stakes")
_LABELS = {"end": "Change length", "width": "Change width", "height": "Change height"}


class BuildItem(NamedTuple):
    kind: Literal["end", "width", "height", "pier", "part", "cover"]
    at: int | str = 0
    """-1 or 1 for the side of a handle, the index of a pier or part, or the id of a piece of cover."""


def record_of(layout: CrossingLayout, item: object) -> Pier | PlacedPart | CoverPiece | None:
    records: list[Pier | PlacedPart | CoverPiece] = [*layout.piers, *layout.parts, *layout.cover]
    return next((record for record in records if item and _item_for(layout, record) == item), None)


def _item_for(layout: CrossingLayout, record: object) -> BuildItem | None:
    if isinstance(record, Pier) and layout.deck.style in ON_PIERS:
        return BuildItem("pier", record.index)
    if isinstance(record, PlacedPart) and record.index is not None:
        return BuildItem("part", record.index)
    return BuildItem("cover", record.key) if isinstance(record, CoverPiece) else None


class DesignLayer(ViewLayer):
    def __init__(self, state: OpenCrossing) -> None:
        super().__init__(state)
        self._previewed: tuple[Crossing, CrossingScene, CrossingScene] | None = None

    @property
    def _layout(self) -> CrossingLayout:
        return self.state.scene.layout

    def things(self, view: CrossingView) -> Sequence[Hashable]:
        layout = self._layout
        records = (*layout.piers, *layout.parts, *(layout.cover if view.is_plan else ()))
        items = filter(None, (_item_for(layout, record) for record in records))
        return [*items, *self._handles(view, layout)] if self.state.designing else []

    def spot_of(self, view: CrossingView, thing: Any) -> QPointF:
        handles = self._handles(view, self._layout)
        box = self._box(view, self._layout, thing)
        return QPointF(*box.centre) if box else handles[thing]

    def thing_at(self, view: CrossingView, feet: QPointF) -> Hashable:
        layout, point = self._layout, Point(feet.x(), feet.y())
        if not self.state.designing:
            return None
        # A tower at an end stands on that end's handle, so the part that is picked comes first.
        picked = self.state.selected
        if isinstance(picked, BuildItem) and picked.kind == "part":
            box = self._box(view, layout, picked)
            if box and box.holds(point):
                return picked
        for handle, at in self._handles(view, layout).items():
            if math.dist((at.x(), at.y()), point) * view.scale <= _HANDLE + 4:
                return handle
        if isinstance(view.picture, ElevationPicture):
            return _item_for(layout, side.pick(layout, view.picture.frame(self.state.scene), point))
        return _item_for(layout, pick(layout, point))

    def stride(self, view: CrossingView) -> float:
        return 1

    def posed(self, scene: CrossingScene) -> CrossingScene:
        if self.drag is None:
            return scene
        try:
            crossing = self._dragged(self.drag, self.state.crossing)
        except InputError:  # Letting go says why.
            return scene
        if self._previewed is None or self._previewed[:2] != (crossing, scene):
            self._previewed = crossing, scene, self.state.with_crossing(scene, crossing)
        return self._previewed[2]

    def drop(self, drag: Drag) -> None:
        self.state.edit(_LABELS.get(drag.thing.kind, f"Move {drag.thing.kind}"), partial(self._dragged, drag))

    def remove(self, thing: Any) -> None:
        built = self._layout.dimensions
        if thing.kind == "part":
            self.state.edit("Remove part", lambda it: builds.without_part(it, built.parts, thing.at))
        elif thing.kind == "pier":
            others = [at for index, at in enumerate(built.piers_ft) if index != thing.at]
            self.state.edit("Remove pier", lambda it: builds.with_piers(it, others))
        elif thing.kind == "cover":
            self.state.edit("Clear cover", lambda it: builds.without_cover(it, [thing.at]))
        self.state.select(None)

    def add_part(self, kind: PartKind, at_ft: float | None = None) -> None:
        parts = (*self._layout.dimensions.parts, BuildPart(kind, at_ft))
        self.state.edit(f"Add {spell_word(kind).lower()}", lambda it: builds.with_parts(it, parts))
        self.state.select(BuildItem("part", len(parts) - 1))

    def offer(self, menu: QMenu, view: CrossingView, thing: Any, feet: QPointF) -> None:
        layout = self._layout
        if record_of(layout, thing):
            offer(menu, "Remove", partial(self.remove, thing))
        elif self.state.designing:
            at_ft = round(layout.at_ft(feet.x()))
            if layout.deck.style in ON_PIERS and 0 < at_ft < layout.dimensions.length_ft:
                piers = partial(builds.with_piers, piers_ft=(*layout.dimensions.piers_ft, at_ft))
                offer(menu, "Add a pier here", partial(self.state.edit, "Add pier", piers))
            parts = menu.addMenu("Add a part here")
            for part in PARTS[layout.deck.family]:
                offer(parts, spell_word(part), partial(self.add_part, part, at_ft))
            if view.is_plan:
                self._offer_cover(menu.addMenu("Add cover here"), feet)

    def draw(self, view: CrossingView, painter: QPainter) -> None:
        if not self.state.designing:
            return
        layout, selected = view.scene.layout, self.state.selected
        faults = {problem.key for problem in layout.problems}
        records: list[Pier | PlacedPart] = [*layout.piers, *layout.parts]
        faulty = [_item_for(layout, it) for it in records if it.key in faults]
        painter.setBrush(NO_BRUSH)
        for item in (selected, *faulty):
            if box := self._box(view, layout, item):
                for ink, width in (("#202020", 3.5), (DANGER if item in faulty else HIGHLIGHT, 2)):
                    painter.setPen(pen(ink, width))
                    painter.drawRoundedRect(view.transform.mapRect(rect_of(box)), 3, 3)
        painter.setPen(pen("#202020", 1.5))
        for handle, at in self._handles(view, layout).items():
            painter.setBrush(QColor(HIGHLIGHT if handle == selected else "white"))
            square = QRectF(0, 0, 2 * _HANDLE, 2 * _HANDLE)
            square.moveCenter(view.pixel_at(at))
            painter.drawRoundedRect(square, 2, 2)
        if self.drag and self.drag.view is view and (text := _measure(layout, self.drag.thing)):
            tag(painter, view.pixel_at(self.drag.end) - QPointF(0, 24), text)
        if layout.problems and view.is_plan:
            tag(
                painter,
                QPointF(view.width() / 2, 16),
                layout.problems[0].cause,
                DANGER,
                widest=view.width() - 40,
            )

    def _offer_cover(self, menu: QMenu, feet: QPointF) -> None:
        for kind in get_args(CoverKind):
            added = partial(builds.with_cover_added, kind=kind, x_ft=feet.x(), y_ft=feet.y())
            offer(menu, spell_word(kind), partial(self.state.edit, "Add cover", added))

    def _handles(self, view: CrossingView, layout: CrossingLayout) -> dict[BuildItem, QPointF]:
        deck, half = layout.deck, layout.dimensions.length_ft / 2
        if deck.family not in ("bridge", "causeway"):
            return {}
        ends = {
            BuildItem("end", end): QPointF(end * half, 0 if view.is_plan else -deck.height_at(end * half))
            for end in (-1, 1)
        }
        # Off the middle of the deck, where a pier or a part is likely to be.
        x = -self._layout.dimensions.length_ft * 0.08
        if view.is_plan:
            return ends | {BuildItem("width", hand): QPointF(x, hand * deck.width / 2) for hand in (-1, 1)}
        return ends | {BuildItem("height"): QPointF(x, -deck.height_at(x))}

    def _box(self, view: CrossingView, layout: CrossingLayout, item: object) -> Box | None:
        record = record_of(layout, item)
        if isinstance(record, CoverPiece):
            return (
                box_about(record.x, record.y, 2 * record.radius, 2 * record.radius) if view.is_plan else None
            )
        if record and isinstance(view.picture, ElevationPicture):
            return side.box_in_picture(layout, view.picture.frame(self.state.scene), record)
        if isinstance(record, Pier):
            return box_about(record.x, 0, max(record.thickness, 3), 2 * layout.deck.edge + 10)
        return record.box if record else None

    def _dragged(self, drag: Drag, crossing: Crossing) -> Crossing:
        """Apply a drag. Lengths snap to the foot, and the deck's width and height to half of one."""
        built, moved, kind = self._layout.dimensions, drag.end - drag.start, drag.thing.kind
        record = record_of(self._layout, drag.thing)
        if isinstance(record, Pier):
            at_ft = round(built.piers_ft[record.index] + moved.x())
            return builds.with_pier_moved(crossing, built.piers_ft, record.index, at_ft, built.length_ft)
        if isinstance(record, CoverPiece):
            x, y = round(drag.end.x(), 1), round(drag.end.y(), 1)
            change = CoverChange(record.key, record.kind, x, y, round(min(max(record.radius, 0.5), 40), 2))
            return builds.with_cover(crossing, change)
        if isinstance(record, PlacedPart) and record.index is not None:
            changes = {"at_ft": round((built.parts[record.index].at_ft or 0) + moved.x())}
            if (
                drag.view.is_plan
                and abs(moved.y()) >= 1
                and (drag.shift or record.kind not in _ACROSS_THE_WAY)
            ):
                changes["offset_ft"] = round(record.y + moved.y())
            return builds.with_part_changed(crossing, built.parts, record.index, **changes)
        if kind == "end":
            length = min(max(2, round(2 * drag.end.x() * drag.thing.at)), 10_000)
            return builds.with_length(crossing, length, built.length_ft)
        if kind == "width":
            return builds.with_build(
                crossing, width_ft=min(max(1, round(4 * drag.end.y() * drag.thing.at) / 2), 200)
            )
        return builds.with_build(
            crossing, height_ft=min(max(0, round(2 * (built.height_ft - moved.y())) / 2), 10_000)
        )


def _measure(layout: CrossingLayout, item: BuildItem) -> str:
    built = layout.dimensions
    if item.kind == "pier" and isinstance(item.at, int):
        before, at, after = (0, *built.piers_ft, built.length_ft)[item.at : item.at + 3]
        return f"{at - before:.0f} ft | {after - at:.0f} ft"
    if item.kind == "part" and isinstance(item.at, int):
        return f"At {built.parts[item.at].at_ft or 0:g} ft"
    words = {"end": f"{built.length_ft:g} ft long", "width": f"{built.width_ft:g} ft wide"}
    return (words | {"height": f"{built.height_ft:g} ft high"}).get(item.kind, "")

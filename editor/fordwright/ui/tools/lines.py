"""The river and road tools."""

from dataclasses import replace
from typing import get_args

from PySide6.QtWidgets import QCheckBox, QWidget

from fordwright.model.edits.snapping import Snap
from fordwright.model.feature_types import kind_of
from fordwright.model.features import River, RiverKind, RiverSize, Road, RoadClass
from fordwright.render.map.icons import river_icon, road_icon
from fordwright.render.map.layers import Layer
from fordwright.ui.canvas.picks import picked_refs
from fordwright.ui.tools.drawing import DrawingTool
from fordwright.ui.tools.options import SnapSwitch, Switch, ToolOption, option_row
from fordwright.ui.widgets.fields import ChoiceField, spell_word, word_labels

_SIZE_TIPS = {
    "stream": "Can be waded anywhere.",
    "river": "Needs a crossing.",
    "great": "Only a ferry serves, unless you place something else.",
}


class _LineTool(DrawingTool):
    opening_hint: str
    follows = True

    def hint(self) -> str:
        if self.under_way:
            return self.progress_hint()
        just_drawn = any(ref.type is self.line_type for ref in picked_refs(self.document))
        return f"Press F2 to name the {self.id}, or draw another." if just_drawn else self.opening_hint

    def snap_controls(self) -> tuple[SnapSwitch, QCheckBox]:
        switch, follow = SnapSwitch(self.window, self.snap), QCheckBox("Follow the picture")
        follow.setToolTip("Between clicks, go along the line that is drawn there.")
        follow.setChecked(self.follows)

        def refresh() -> None:
            self.follows = follow.isChecked()
            switch.setDisabled(self.follows and self.map.background is not None)
            if follow.parentWidget():
                follow.setHidden(self.map.background is None)

        if self.map.background is None:
            follow.hide()
        refresh()
        switch.chosen.connect(self.use_snap)
        follow.toggled.connect(refresh)
        follow.clicked.connect(lambda: self.canvas.setFocus())
        self.document.settled.connect(refresh)
        return switch, follow


class RiverTool(_LineTool):
    id, title, icon, shortcut, order = "river", "River", "waves", "R", 11
    layer, line_type, snap = Layer.RIVERS, River, Snap.CORNERS
    opening_hint = "Start at the source, and drag, or click point by point. End on another river to join it."
    _size: RiverSize = "river"
    _kind: RiverKind = "water"

    def new_line(self) -> River:
        river = River("", "", size=self._size, kind=self._kind, points=())
        return replace(river, id=self.map.fresh_id(kind_of(river)))

    def options(self) -> QWidget:
        sizes = Switch()
        options = [
            ToolOption(size, spell_word(size), river_icon(size), tip) for size, tip in _SIZE_TIPS.items()
        ]
        sizes.offer(options, self._size)
        sizes.chosen.connect(self._use_size)
        kinds = ChoiceField(word_labels(*get_args(RiverKind)), lambda kind: river_icon("river", kind))
        kinds.setFixedWidth(110)
        kinds.edited.connect(self._use_kind)
        return option_row(sizes, kinds, *self.snap_controls())

    def _use_size(self, size: RiverSize) -> None:
        self._size = size
        self.restyle()

    def _use_kind(self, kind: RiverKind) -> None:
        self._kind = kind
        self.restyle()
        self.canvas.setFocus()


class RoadTool(_LineTool):
    id, title, icon, shortcut, order = "road", "Road", "road-variant", "D", 12
    layer, line_type = Layer.ROADS, Road
    opening_hint = "Drag, or click point by point. A site appears wherever the road crosses a river."
    _class: RoadClass = "road"

    def new_line(self) -> Road:
        return Road(self.map.fresh_id(self._class), "", road_class=self._class, points=())

    def options(self) -> QWidget:
        classes = Switch()
        classes.offer(
            [ToolOption(name, spell_word(name), road_icon(name)) for name in get_args(RoadClass)], self._class
        )
        classes.chosen.connect(self._use_class)
        return option_row(classes, *self.snap_controls())

    def _use_class(self, road_class: RoadClass) -> None:
        self._class = road_class
        self.restyle()

"""Dragging the name of a feature."""

import math
from dataclasses import replace
from typing import Any

from fordwright.geometry.lines import foot_on, mix
from fordwright.geometry.points import Point
from fordwright.model.edits.snapping import tidy
from fordwright.model.feature_types import FEATURE_TYPES, type_of
from fordwright.model.features import Feature, Region
from fordwright.model.map import Map
from fordwright.render.map.names import Name
from fordwright.ui.canvas.tool import Pointer
from fordwright.ui.shell.window import Window
from fordwright.ui.tools.gestures import Gesture
from fordwright.ui.tools.hit_testing import HitTester

_BESIDE_THE_LINE = 0.2


class DragName(Gesture):
    """Drags a name. A symbol's goes anywhere, and a line's slides along it on either side."""

    hint = "Let go to leave the name here, or press Esc to put it back."

    def __init__(
        self, window: Window, finder: HitTester, feature: Feature, name: Name, start: Pointer
    ) -> None:
        super().__init__(window, finder)
        self._feature, self._name, self._start = feature, name, start.point

    def move(self, pointer: Pointer) -> None:
        self.window.document.preview(self._edited(pointer))

    def finish(self, pointer: Pointer) -> None:
        self.window.document.edit("Move a name", self._edited(pointer))

    def _edited(self, pointer: Pointer) -> Map:
        feature, name, canvas = self._feature, self._name, self.window.canvas
        at = Point(name.at.x + pointer.point.x - self._start.x, name.at.y + pointer.point.y - self._start.y)
        field = type_of(feature).name_field
        if name.about:
            # Names are enlarged when the map is small, and the offset with them.
            size = canvas.view.scene.zoom(canvas.viewport.pixels_per_unit).text
            at = Point((at.x - name.about.x) / size, (at.y - name.about.y) / size)
        elif not isinstance(feature, Region):
            foot = foot_on(self.map.points_of(feature), at).point
            at = mix(foot, at, _BESIDE_THE_LINE / max(math.dist(foot, at), _BESIDE_THE_LINE))
        changes: dict[str, Any] = {field: tidy(at)} if field else {}
        return self.map.with_item(replace(feature, **changes))


def with_name_let_go(feature: Any) -> Feature | None:
    """The feature with its name left to find its own place, or None if it already is."""
    field = type(feature) in FEATURE_TYPES and type_of(feature).name_field
    changes: dict[str, Any] = {field: None} if field and getattr(feature, field) else {}
    return replace(feature, **changes) if changes else None

"""One sort of thing that can be picked and dragged in the workspace's views."""

import math
from collections.abc import Hashable, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from PySide6.QtCore import QEasingCurve, QObject, QPointF, Qt, QVariantAnimation
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QMenu

from fordwright.render.crossings.table.pieces import token_radius
from fordwright.render.crossings.table.scene import CrossingScene
from fordwright.ui.workspace.state import OpenCrossing

if TYPE_CHECKING:
    from fordwright.ui.workspace.view import CrossingView


class Drag(NamedTuple):
    view: "CrossingView"
    thing: Any
    start: QPointF
    end: QPointF
    """Of the thing's own spot, in the view's feet."""
    shift: bool = False
    free: bool = False
    """Alt or Ctrl is held, so a token does not snap to a square."""

    def held_with(self, keys: Qt.KeyboardModifier) -> "Drag":
        free = keys & (Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.ControlModifier)
        return self._replace(shift=bool(keys & Qt.KeyboardModifier.ShiftModifier), free=bool(free))


class ViewLayer(QObject):
    """A set of things that can be picked and dragged. By default they are the keys of the scene's pieces."""

    def __init__(self, state: OpenCrossing) -> None:
        super().__init__(state)
        self.state = state
        self.drag: Drag | None = None

    def things(self, view: "CrossingView") -> Sequence[Hashable]:
        """List the things that can be picked. Of two that are as near to the pointer, the earlier wins."""
        raise NotImplementedError

    def drop(self, drag: Drag) -> None:
        raise NotImplementedError

    def spot_of(self, view: "CrossingView", thing: Any) -> QPointF:
        """Return where a thing is, in the view's feet."""
        piece = self.state.scene.piece(thing)
        assert piece is not None
        return view.picture.spot(self.state.scene, piece)

    def reach(self, view: "CrossingView", thing: Any) -> float:
        """How near a click must be, in pixels."""
        piece = self.state.scene.piece(thing)
        return token_radius(piece, view.scale) + (2 if view.is_plan else 8) if piece else 0

    def thing_at(self, view: "CrossingView", feet: QPointF) -> Hashable:
        def miss(thing: Hashable) -> float:
            offset = self.spot_of(view, thing) - feet
            return math.hypot(offset.x(), offset.y()) * view.scale

        near = (thing for thing in self.things(view) if miss(thing) <= self.reach(view, thing))
        return min(near, key=miss, default=None)

    def stride(self, view: "CrossingView") -> float:
        """Return the feet that each press of an arrow key moves a thing."""
        return 2.5

    def posed(self, scene: CrossingScene) -> CrossingScene:
        """The scene in the middle of a drag or an animation."""
        return scene

    def draw(self, view: "CrossingView", painter: QPainter) -> None:
        """Draw over the picture, in pixels."""

    def offer(self, menu: QMenu, view: "CrossingView", thing: Any, feet: QPointF) -> None:
        """Fill the menu of a right click on one of its things, or on bare ground if `thing` is None."""

    def remove(self, thing: Any) -> None:
        self.state.window.status.refuse("That can't be removed with the Delete key.")

    def animation(
        self, milliseconds: int, curve: QEasingCurve.Type = QEasingCurve.Type.Linear
    ) -> QVariantAnimation:
        """Make an animation that runs from 0 to 1, and repaints the views as it goes."""
        made = QVariantAnimation(self)
        made.setStartValue(0.0)
        made.setEndValue(1.0)
        made.setDuration(milliseconds)
        made.setEasingCurve(curve)
        made.valueChanged.connect(self.state.redraw_wanted)
        made.finished.connect(self.state.redraw_wanted)
        return made


def progress(motion: QVariantAnimation) -> float:
    return float(motion.currentValue()) if motion.state() == QVariantAnimation.State.Running else 1.0

"""Play's tools. The one in hand at first only plans, so that a stray click changes nothing."""

import math
from functools import cached_property, partial
from typing import TYPE_CHECKING, cast

from PySide6.QtWidgets import QWidget

from fordwright.model.commands import PlaceGroup
from fordwright.network.lookup import snap_stop
from fordwright.play.groups import groups_on
from fordwright.ui.canvas.tool import Pointer, Tool
from fordwright.ui.routes.overlay import RouteOverlay
from fordwright.ui.routes.planner import Planner
from fordwright.ui.routes.tool import RouteTool
from fordwright.ui.shell.mode import Mode
from fordwright.ui.shell.window import Window
from fordwright.ui.travel.referee import Referee, commanding
from fordwright.ui.widgets.basic import TextLabel, offer, pop_up

if TYPE_CHECKING:
    from fordwright.ui.play_mode.where import PointerCard
    from fordwright.ui.travel.panel import TravelPanel

_TOKEN_RADII = 1.7
_UNDER_WAY = "Space goes on. To go elsewhere, drag the pin or double-click the new destination."


class TravelTool(RouteTool):
    id = "travel"
    title = "Travel"
    order = 5
    modes = Mode.PLAY
    panel = "travel"

    def __init__(
        self, window: Window, planner: Planner, overlay: RouteOverlay, referee: Referee, time_bar: QWidget
    ) -> None:
        super().__init__(window, planner, overlay)
        self._referee, self._time_bar = referee, time_bar

    @cached_property
    def _reading(self) -> "PointerCard":
        from fordwright.ui.play_mode.where import PointerCard

        return PointerCard(self._window)

    @property
    def _under_way(self) -> bool:
        """Whether the party is on a planned route.

        One that is exploring can be given a route by one click.
        """
        course = self._planner.course
        return course is not None and not course.heading and self._planner.has_way_to_go

    def hint(self) -> str:
        referee = self._referee
        if referee.pending:
            return "Type the total and press Enter, or press Space to throw. Ctrl+K corrects a roll."
        if self._under_way and not referee.can_go_on:
            return "There is no way over. Choose what they do, or double-click another destination."
        if self._planner.course and self._planner.course.heading:
            return (
                "Q W E, A D and Z X C go a direction, and S follows a road or river. Or click a destination."
            )
        if self._planner.course:
            return _UNDER_WAY if self._under_way else "Click the next destination."
        return (
            "Space sets out. Click to add a stop, or drag a pin."
            if self._planner.walkable
            else super().hint()
        )

    def options(self) -> QWidget:
        return self._time_bar

    def pick(self, pointer: Pointer) -> None:
        if self._choose_token(pointer):
            return
        if self._referee.pending and not self._under_way:
            self._referee.dice_are_done()
        elif self._under_way:
            who = self._planner.group_id
            self._window.status.refuse(
                f"They are on their way. {_UNDER_WAY}",
                holds=lambda: self._under_way and self._planner.group_id == who,
            )
        else:
            super().pick(pointer)

    def move(self, pointer: Pointer) -> None:
        super().move(pointer)
        self._reading.read(pointer.point)

    def deactivate(self) -> None:
        super().deactivate()
        self._reading.hide()

    def right_click(self, pointer: Pointer) -> None:
        from fordwright.ui.play_mode.where import write_note

        if self._pin_under(pointer) is not None:
            super().right_click(pointer)
        else:
            write = partial(write_note, self._window, pointer.point)
            pop_up(
                self._window.canvas, lambda menu: offer(menu, "Write a note here…", write), at_pointer=True
            )

    def double_click(self, pointer: Pointer) -> None:
        if self._under_way and not self._referee.pending:
            super().pick(pointer)

    def release(self, pointer: Pointer) -> None:
        super().release(pointer)
        cast("TravelPanel", self._window.panels[self.panel]).take_focus()

    def cancel(self) -> bool:
        if super().cancel():
            return True
        if self._planner.course is None and self._planner.has_way_to_go:
            self._planner.follow_course()
        elif self._planner.course is None and self._planner.fixed_spot is not None:
            self._planner.drop_plan()
        return False

    def _choose_token(self, pointer: Pointer) -> bool:
        """Choose the token under the pointer, if there is one. Tokens on one spot take turns."""
        canvas = self._window.canvas
        radius = canvas.view.symbol_radius(canvas.viewport.pixels_per_unit)
        # A token's head is above the spot where it stands.
        foot = pointer.point.x, pointer.point.y + radius
        document = self._window.document
        groups = (group for group in groups_on(document.campaign) if group.level == document.level)
        hit = [group.id for group in groups if math.dist(group.at, foot) <= radius * _TOKEN_RADII]
        if hit:
            chosen = self._planner.group_id
            self._planner.choose_group(hit[(hit.index(chosen) + 1) % len(hit)] if chosen in hit else hit[0])
        return bool(hit)


class TokenTool(Tool):
    """Moves the token once, and hands back to the Travel tool."""

    modes = Mode.PLAY
    id = "token"
    title = "Token"
    icon = "chess-pawn"
    shortcut = "K"
    order = 65

    def __init__(self, window: Window, referee: Referee, planner: Planner) -> None:
        self._window, self._referee, self._planner = window, referee, planner

    def options(self) -> QWidget:
        return TextLabel(self.hint(), wrap=False)

    def press(self, pointer: Pointer) -> None:
        if self._use(pointer):
            self._window.tools.choose_first()

    def hint(self) -> str:
        return "Click where the party is. It gets there with no rolls, and no time passes. Esc cancels."

    def _use(self, pointer: Pointer) -> bool:
        map = self._window.document.committed
        spot = snap_stop(map, pointer.point)
        if spot is None:
            self._window.status.refuse("Nobody can stand there. Click a hex, a place or a way.")
            return False
        placed = self._referee.act(
            "Move the token", commanding(PlaceGroup, at=map.locate(spot), level=map.id)
        )
        if placed:
            self._planner.drop_plan()
        return placed

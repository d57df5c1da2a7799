"""Decides what the players' window shows, and marks that on the GM's canvas."""

import time
from collections.abc import Callable, Iterable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPen

from fordwright.geometry.points import Box, Point
from fordwright.model.map import Map
from fordwright.network.graph.routes import Objective
from fordwright.play.groups import is_players_group
from fordwright.play.views.known_levels import level_shown
from fordwright.ui.players.guard import ScreenGuard
from fordwright.ui.players.screen import PlayersScreen
from fordwright.ui.routes.planner import Planner
from fordwright.ui.shell.mode import Mode
from fordwright.ui.shell.tasks import LatestTask
from fordwright.ui.shell.window import Window

if TYPE_CHECKING:
    from fordwright.play.views.players_frame import PlayersFrame

_OUTLINE = QColor("#8a3fc7")
_HEXES_ROUND_PARTY = 3.5
_NOTICE = "players"
_QUICK_SECONDS = 0.05
"""A frame that takes longer to make is not waited for."""


class Presenter(QObject):
    thawed = Signal()

    def __init__(self, window: Window, planner: Planner) -> None:
        super().__init__(window)
        self._window, self._document = window, window.document
        self._planner = planner
        self._task = LatestTask(self)
        self._asked: tuple[object, ...] = ()
        self._last_took = 0.0
        self._had_fog = False
        self._framed = False
        self._held_for_editing = False
        self._held_for_fog = False
        self.frozen = False
        self.following = True
        self.with_route = False
        self.comparing = False
        self.with_dice = False
        self._travellers: tuple[str, tuple[Point, ...], Objective | None] = ("", (), None)
        self.screen = PlayersScreen()
        self._guard = ScreenGuard(window, self.screen)
        self._connect()
        window.canvas.add_overlay(self._paint_outline)

    @property
    def is_open(self) -> bool:
        return self.screen.isVisible()

    @property
    def full_screen(self) -> bool:
        return self.is_open and self.screen.isFullScreen()

    @property
    def busy(self) -> bool:
        return self._task.busy

    def add_buttons(self, action_ids: Iterable[str]) -> None:
        self._window.top_bar.addSeparator()
        self._window.top_bar.addActions([self._window.commands[action_id] for action_id in action_ids])

    def toggle(self) -> None:
        if self.is_open:
            self.screen.close()
            return
        self.frozen, self._had_fog, self._framed, self._asked = False, False, False, ()
        self._window.notices.dismiss(_NOTICE)
        self.screen.show_picture(None)
        self.set_full_screen(self._guard.spare_screen() is not None)
        self._refresh()

    def toggle_full_screen(self) -> None:
        self.set_full_screen(not self.full_screen)

    def set_full_screen(self, wanted: bool) -> None:
        """Enter or leave full screen, using a screen other than the GM's if there is one."""
        spare = self._guard.spare_screen()
        if wanted and spare:
            self.screen.setScreen(spare)
            self.screen.move(spare.geometry().topLeft())
        if wanted:
            self.screen.showFullScreen()
        else:
            self.screen.showNormal()
        self._guard.watch(spare if wanted else self.screen.screen())
        self._window.commands.refresh()

    def toggle_frozen(self) -> None:
        self._set_frozen(not self.frozen)

    def toggle_following(self) -> None:
        self.following = not self.following
        self._follow()

    def toggle_route(self) -> None:
        self.with_route, self.comparing = not self.with_route, False
        self._refresh()

    def toggle_comparing(self) -> None:
        self.with_route, self.comparing = False, not self.comparing
        self._refresh()

    def toggle_dice(self) -> None:
        self.with_dice = not self.with_dice
        self._refresh()

    def toggle_story(self) -> None:
        self.screen.whole_story = not self.screen.whole_story
        self.screen.update()

    def match_canvas(self) -> None:
        self.following = False
        self.screen.show_box(self._window.canvas.visible_box())

    def _connect(self) -> None:
        self._document.replaced.connect(self._hold_back_new_map)
        self._document.settled.connect(self._refresh)
        self._planner.changed.connect(self._refresh)
        self._window.mode_changed.connect(self._follow_mode)
        self._window.closed.connect(self._close)
        self._window.destroyed.connect(self.screen.deleteLater)
        self.screen.view_changed.connect(self._window.canvas.update)
        self.screen.dragged.connect(self._stop_following)
        self.screen.full_screen_wanted.connect(self.set_full_screen)
        self.screen.harms_read.connect(self._window.commands.refresh)
        self.screen.closed.connect(self._closed)
        self._guard.screen_lost.connect(self._unplugged)

    def _refresh(self) -> None:
        whole = self._level_for_players()
        if self._held_for_fog and whole.fog:
            if self._window.mode is Mode.PLAY:
                self._set_frozen(False)
            else:
                self._hold_for_editing()
        if not self.is_open or self.frozen:
            return
        if self._had_fog and whole.fog is None:
            self._hold("The map has no fog now, so the players would see all of it.")
            self._had_fog, self._held_for_fog = False, True
            return
        self._had_fog = whole.fog is not None
        campaign, planner = self._document.campaign, self._planner
        # Nothing on their screen may stir when the GM turns to a party of the GM's own.
        if is_players_group(campaign, planner.group_id) or not self._travellers[0]:
            by = None if self.comparing else planner.objective
            self._travellers = planner.group_id, self._stops(), by
        question = (
            campaign,
            self._document.rules,
            *self._travellers,
            whole.id,
            planner.ways_only,
            self.with_dice,
        )
        if question != self._asked:
            from fordwright.play.views.players_frame import picture_of

            self._asked = question
            request = self._task.request if self._last_took < _QUICK_SECONDS else self._task.request_later
            request(partial(self._timed, partial(picture_of, *question)), self._receive)

    def _timed(self, make: Callable[[], "PlayersFrame"]) -> "PlayersFrame":
        start, picture = time.thread_time(), make()
        self._last_took = time.thread_time() - start
        return picture

    def _level_for_players(self) -> Map:
        """Return the level that the players' party is on, whichever the GM is looking at."""
        campaign, chosen = self._document.campaign, self._planner.group_id
        parties = (party.id for party in campaign.parties)
        ours = (it for it in (chosen, self._travellers[0], *parties) if it and is_players_group(campaign, it))
        return level_shown(campaign, next(ours, ""), self._document.level)

    def _stops(self) -> tuple[Point, ...]:
        from fordwright.play.travel.walking import on_course

        # A next-best route is picked from the GM's roads, so the players see it only once they set out.
        if not (self.with_route or self.comparing) or self._document.previewing or self._planner.alternative:
            return ()
        group, course = self._planner.group, self._planner.course
        if group and course:
            if not self._planner.has_way_to_go:
                return ()
            if any(link.secret and link.id == course.leaves_by for link in self._document.campaign.links):
                return ()
            # A lost group has left its course, and means to go what remains of it.
            here, end = on_course(course, group).at, course.points[-1]
            return group.at, Point(end.x + (group.at.x - here.x), end.y + (group.at.y - here.y))
        shown, route = self._level_for_players(), self._planner.route
        if (stops := self._planner.points_on(shown)) or route is None or len(route.stretches) == 1:
            return stops
        # The way to another level is shown as far as its first link.
        first, second = route.stretches[:2]
        secret = any(link.secret and link.id == second.link for link in self._document.campaign.links)
        return () if secret or first.level != shown.id else (route.points[0], route.points[first.end])

    def _receive(self, picture: "PlayersFrame") -> None:
        self.screen.view.folder = self._document.folder
        if self.screen.picture and self.screen.picture.map.id != picture.map.id:
            self._framed = False
        self.screen.show_picture(picture)
        if not self._framed:
            self.screen.show_box(_first_view(picture))
            self._framed = picture.focus is not None
        self._follow()
        self._window.commands.refresh()

    def _follow(self) -> None:
        picture = self.screen.picture
        if self.following and picture and picture.focus is not None:
            self.screen.centre_on(picture.focus)

    def _stop_following(self) -> None:
        self.following, self._framed = False, True
        self._window.commands.refresh()

    def _set_frozen(self, frozen: bool) -> None:
        self.frozen, self._asked = frozen, ()
        self._held_for_editing = self._held_for_fog = False
        self._task.cancel()
        self._window.notices.dismiss(_NOTICE)
        self._refresh()
        if not self.frozen:
            self.thawed.emit()
        self._window.commands.refresh()
        self._window.canvas.update()

    def _hold(self, why: str) -> None:
        self._set_frozen(True)
        self._window.notices.post(
            _NOTICE, f"{why} Their window is frozen.", {"Show them": self.toggle_frozen}
        )

    def _hold_back_new_map(self) -> None:
        self._travellers = "", (), None
        self.screen.forget_harms()
        if self.is_open:
            self._framed = self._had_fog = False
            self.screen.show_picture(None)
            self._hold("A map has been opened that the players have not been shown.")

    def _follow_mode(self) -> None:
        """A new lair is on the map for a moment before the GM can make it secret."""
        if self._window.mode is Mode.PREPARE and self.is_open and not self.frozen:
            self._hold_for_editing()
        elif self._held_for_editing:
            self._set_frozen(False)

    def _hold_for_editing(self) -> None:
        self._hold("What you change in Prepare is kept from the players until you go back to Play.")
        self._held_for_editing = True

    def _unplugged(self) -> None:
        self.screen.close()
        text = "The players' screen was unplugged, so their window has closed."
        self._window.notices.post(
            _NOTICE, text, {"Show it again": self.toggle}, holds=lambda: not self.is_open
        )

    def _close(self) -> None:
        self.screen.close()

    def _closed(self) -> None:
        self._task.cancel()
        self._held_for_editing = self._held_for_fog = False
        self._guard.watch(None)
        self.screen.hide()
        self._window.notices.dismiss(_NOTICE)
        self._window.commands.refresh()
        self._window.canvas.update()

    def _paint_outline(self, painter: QPainter) -> None:
        if (
            not self.is_open
            or self.screen.picture is None
            or self.screen.picture.map.id != self._document.level
        ):
            return
        canvas, box = self._window.canvas, self.screen.visible_box()
        corners = canvas.to_screen(Point(box.left, box.top)), canvas.to_screen(Point(box.right, box.bottom))
        # Held inside the canvas, so that it shows even when the players see more than the GM does.
        frame = QRectF(*corners).intersected(QRectF(canvas.rect()).adjusted(1, 1, -1, -1))
        if frame.isEmpty():
            return
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for pen in (QPen(QColor(255, 255, 255, 200), 4), QPen(_OUTLINE, 2, Qt.PenStyle.DashLine)):
            painter.setPen(pen)
            painter.drawRect(frame)
        caption = "Players' view (frozen)" if self.frozen else "Players' view"
        plate = QRectF(painter.fontMetrics().boundingRect(caption)).adjusted(-6, -2, 6, 2)
        plate.moveTopLeft(frame.topLeft() + QPointF(1, 1))
        painter.fillRect(plate, _OUTLINE)
        painter.setPen(QColor("white"))
        painter.drawText(plate, Qt.AlignmentFlag.AlignCenter, caption)


def _first_view(picture: "PlayersFrame") -> Box:
    """The country round the party, or with no party the whole map."""
    bounds = picture.map.bounds()
    if picture.focus is None:
        return bounds.grown(0.3)
    reach = _HEXES_ROUND_PARTY if picture.map.grid else max(bounds.width, bounds.height) / 3
    return Box.around([picture.focus]).grown(max(reach, picture.map.fog.sight * 2 if picture.map.fog else 0))

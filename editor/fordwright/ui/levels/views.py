"""Keeps each level's pan and zoom, and follows the chosen party from one level to another."""

from dataclasses import replace

from PySide6.QtCore import QObject

from fordwright.ui.canvas.viewport import Viewport
from fordwright.ui.routes.planner import Planner
from fordwright.ui.routes.tool import RouteTool
from fordwright.ui.shell.window import Window


class LevelViews(QObject):
    def __init__(self, window: Window, planner: Planner) -> None:
        super().__init__(window)
        self._window, self._document, self._canvas = window, window.document, window.canvas
        self._planner = planner
        self._shown = self._document.committed
        self._views: dict[tuple[str, str], Viewport] = {}
        """By id and title, as reordering hands an id to another level."""
        self._party: tuple[str, str] | None = None
        """The id of the chosen group, and of its level."""
        self._document.replaced.connect(self._start_afresh)
        self._document.leaving_level.connect(self._finish_work)
        self._document.settled.connect(self._swap_views)
        self._document.settled.connect(self._follow_party)
        planner.group_chosen.connect(self._follow_party)

    def _start_afresh(self) -> None:
        self._shown, self._views, self._party = self._document.committed, {}, None

    def _finish_work(self) -> None:
        self._window.finish_typing()
        if not isinstance(self._canvas.tool, RouteTool):  # A plan goes on from level to level.
            self._canvas.tool.cancel()

    def _swap_views(self) -> None:
        old, new = self._shown, self._document.committed
        self._shown = new
        if (old.id, old.title) == (new.id, new.title) or replace(new, id=old.id, title=old.title) == old:
            return
        self._views[old.id, old.title] = self._canvas.viewport
        if view := self._views.get((new.id, new.title)):
            self._canvas.set_viewport(view)
        else:
            self._canvas.fit()

    def _follow_party(self) -> None:
        group = self._planner.group
        was, self._party = self._party, (group.id, group.level) if group else None
        if group and self._party != was and group.level != self._document.level:
            self._document.show_level(group.level)
            self._canvas.reveal(group.at)

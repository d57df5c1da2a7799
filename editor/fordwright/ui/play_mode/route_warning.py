"""Warns the GM when an edit changes a road or river ahead of a group that has already set out."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject

from fordwright.model.features import River, Road
from fordwright.model.game import Course, Group
from fordwright.model.map import Map
from fordwright.network.titles import title_of
from fordwright.play.groups import group_title, groups_on
from fordwright.play.wording import opening
from fordwright.ui.routes.planner import Planner
from fordwright.ui.shell.window import Window

_TOPIC = "route"


class _Checked(NamedTuple):
    course: Course
    planned_on: Map
    map: Map
    redrawn: list[tuple[float, River | Road]]


class RouteWarning(QObject):
    def __init__(self, window: Window, planner: Planner) -> None:
        super().__init__(window)
        self._window, self._planner = window, planner
        self._checked: dict[int, _Checked] = {}
        """By the course's number."""
        self._text = ""
        window.document.replaced.connect(self._checked.clear)
        window.document.settled.connect(self._review)

    def _review(self) -> None:
        campaign = self._window.document.campaign
        met = [(group, line) for group in groups_on(campaign) for line in self._redrawn_ahead(group)]
        text = ""
        if met:
            group, line = met[0]
            name, who = title_of(campaign.level(group.level), line), group_title(campaign, group)
            text = opening(f"{name} has changed ahead of {who}, whose route takes no account of that.")
            if text != self._text:
                self._window.notices.post(_TOPIC, text, {"Plan again": partial(self._plan_again, group.id)})
        elif self._text:
            self._window.notices.dismiss(_TOPIC)
        self._text = text

    def _redrawn_ahead(self, group: Group) -> list[River | Road]:
        campaign = self._window.document.campaign
        course = campaign.game.course_of(group) if campaign.game else None
        if course is None or (map := campaign.find_level(course.level)) is None:
            return []
        last = self._checked.get(course.number)
        if last is None or last.course.points != course.points:
            last = _Checked(course, map, map, [])
        elif last.map.rivers is not map.rivers or last.map.roads is not map.roads:
            from fordwright.play.travel.changed_ways import lines_redrawn  # Kept out of start-up.

            last = last._replace(map=map, redrawn=lines_redrawn(last.planned_on, map, course))
        self._checked[course.number] = last
        return [line for progress, line in last.redrawn if progress >= group.progress]

    def _plan_again(self, group_id: str) -> None:
        self._planner.choose_group(group_id)
        self._window.commands["trip.plan"].trigger()

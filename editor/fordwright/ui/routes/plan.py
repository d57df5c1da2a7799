"""The top of a travel panel: the plan being made, or the course being followed."""

from PySide6.QtWidgets import QWidget

from fordwright.core.words import counted
from fordwright.model.edits.levels import level_title
from fordwright.model.game import Course
from fordwright.model.point_crawl import distance_text
from fordwright.network.borders import borders_on, passage_text
from fordwright.network.graph.routes import NoRoute, Route
from fordwright.network.lookup import describe_position, snap_stop
from fordwright.play.travel.links import hours_beyond
from fordwright.play.travel.situation import hours_ahead
from fordwright.play.views.number_formats import duration
from fordwright.play.wording import money
from fordwright.ui.routes.alternatives import RoadChoices
from fordwright.ui.routes.options import RouteChoices
from fordwright.ui.routes.planner import Planner
from fordwright.ui.routes.stops import StopsEditor
from fordwright.ui.shell.window import Window
from fordwright.ui.widgets.basic import TextLabel, column, flat_button, holding, row

_MOST_REGIONS = 4


class PlanView(QWidget):
    def __init__(self, window: Window, planner: Planner) -> None:
        super().__init__()
        self._window = window
        self._planner = planner
        self.stops = StopsEditor(window, planner)
        self._options = RouteChoices(self._planner)
        self._by_road = RoadChoices(planner)
        self._remark = TextLabel()
        self._headline = TextLabel(bold=True)
        self._change = flat_button("Change route", "map-marker-path", "Plan again (Ctrl+L)")
        self._change.clicked.connect(self.type_stops)
        self._keep = flat_button("Keep to the old route", "keyboard-return")
        self._keep.clicked.connect(self._planner.follow_course)
        line = row(self._headline, self._change)
        line.setStretch(0, 1)
        self._under_way = holding(line)
        self.setLayout(
            column(self._under_way, self.stops, self._options, self._by_road, self._remark, self._keep)
        )

    def type_stops(self) -> None:
        self._planner.warm_up()
        if self._planner.course and self._planner.token:
            self._planner.plan_onward()
        elif self._planner.course:
            self._planner.plan_again()
        self.stops.take_focus()

    def show_plan(self) -> None:
        planner = self._planner
        course, answer = planner.course, planner.answer
        self._under_way.setVisible(course is not None)
        self.stops.setVisible(course is None)
        self._options.setVisible(isinstance(answer, dict))
        self._by_road.setVisible(answer is not None)
        self._by_road.show_choices(self._window.document.map, self._window.document.campaign.coins)
        self._keep.setVisible(course is None and planner.has_way_to_go)
        if course:
            self._headline.say(self._progress(course))
            self._change.setText("Change route" if planner.has_way_to_go else "New route")
        else:
            self.stops.show_stops()
        if isinstance(answer, dict):
            chosen = None if planner.alternative else planner.objective
            document = self._window.document
            self._options.show_routes(answer, chosen, planner.measured_on, document.campaign.coins)
        if planner.stale:
            self._remark.say("Planning…", "muted")
        elif planner.route:
            self._remark.say(self._summary(planner.route), "muted")
        else:
            self._remark.say(answer.message if isinstance(answer, NoRoute) else "", "bad")

    def _summary(self, route: Route) -> str:
        """What the columns have no room for."""
        days = route.hours / max(float(self._window.document.rules.number("T1.hours_per_day")), 1)
        parts = [counted(len(route.passages), "crossing")]
        if self._planner.alternative:
            parts.insert(0, distance_text(self._planner.measured_on, route.distance))
            parts += [f"toll {money(route.toll, self._window.document.campaign.coins)}"] if route.toll else []
        if route.distance_by_water:
            parts.insert(0, f"{self._planner.measured_on.scale.describe(route.distance_by_water)} by water")
        if links := len(route.stretches) - 1:
            parts.append(counted(links, "link"))
        if days > 1:
            parts.append(f"{days:,.1f} days’ march")
        document = self._window.document
        passed = [passage for _, passage in borders_on(document.campaign, route)]
        names = list(dict.fromkeys(it.region.title for it in passed if it.entering))
        if names:
            more = f" and {len(names) - _MOST_REGIONS} more" if len(names) > _MOST_REGIONS else ""
            parts.append(f"enters {', '.join(names[:_MOST_REGIONS])}{more}")
        elif passed:
            parts.append(passage_text(passed))
        return " · ".join(filter(None, parts))

    def _progress(self, course: Course) -> str:
        campaign, group, last = (
            self._window.document.campaign,
            self._planner.group,
            self._planner.last_course or course,
        )
        map, end = campaign.level(last.level), last.points[-1]
        goal = course.destination or describe_position(map, snap_stop(map, end.point) or end.point)
        goal += f" ({level_title(map)})" if map.id != course.level else ""
        if group is None or not self._planner.has_way_to_go:
            return f"Arrived at {goal}"
        hours = hours_ahead(self._window.document.campaign, self._window.document.rules, group.id)[-1]
        return f"To {goal}, {duration(hours + hours_beyond(campaign, course))} to go"

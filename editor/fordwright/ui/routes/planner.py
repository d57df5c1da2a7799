"""Who is going where, and the routes that take them there. Planning is no edit of the map."""

from dataclasses import dataclass, replace
from functools import partial
from typing import TypeAlias

from PySide6.QtCore import QObject, QTimer, Signal

from fordwright.geometry.points import Point
from fordwright.model.campaign import Campaign
from fordwright.model.game import Course, Group
from fordwright.model.map import Map
from fordwright.model.party import LONE_TRAVELLER, Party
from fordwright.model.positions import AtPlace, Position
from fordwright.network.graph.planner import LevelStop, locate
from fordwright.network.graph.routes import OBJECTIVES, Location, NoRoute, Objective, Route
from fordwright.network.graph.timing import departure
from fordwright.network.lookup import snap_stop
from fordwright.play.groups import group_title, groups_on, party_now, prepared_party, roster
from fordwright.play.travel.courses import location_of, must_stop, next_halt
from fordwright.rules.crossing import goes_by_the_clock
from fordwright.ui.routes.forecasts import Forecasts
from fordwright.ui.routes.over_links import measuring_level
from fordwright.ui.routes.patience import Patience
from fordwright.ui.routes.question import Answer, RouteQuestion, build_graph
from fordwright.ui.shell.mode import Mode
from fordwright.ui.shell.tasks import LatestTask
from fordwright.ui.shell.window import Window

Spot: TypeAlias = Position | LevelStop
"""A plain position is on the level in view."""

_PAUSE_MS = 120
"""After an edit, before the routes that were not chosen are planned. The next edit may be on its way."""


@dataclass(frozen=True)
class Stops:
    start: Spot | None = None
    goals: tuple[Spot, ...] = ()
    """Any stops on the way, and then the destination."""


class Planner(QObject):
    changed = Signal()
    group_chosen = Signal()

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._window = window
        self._document = window.document
        self._task = LatestTask(self)
        self._loading = LatestTask(self)
        self._chosen: tuple[str, ...] = ()
        """The group, and then its party in case the group is gone."""
        self._stops = Stops()
        self._put_aside: dict[str, tuple[Stops, Group | None]] = {}
        """In Play, the plans of the other groups that have yet to set out on them."""
        self._picked_for: Group | None = None
        """The group as it stood when the stops were picked."""
        self._drafting = False
        self._onward = False
        self._patience = Patience()
        self._answered: RouteQuestion | None = None
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._plan_the_others)
        self.objective: Objective = "fastest"
        self.ways_only = self.wants_alternatives = False
        self.alternatives: list[Route] | None = None
        """The best routes by road, once they are wanted and found."""
        self.alternative: Route | None = None
        """The one of them that was chosen, in place of the objective's route."""
        self._alternatives_for: RouteQuestion | None = None
        self._alternatives_task = LatestTask(self)
        self.answer: Answer | None = None
        self.forecasts = Forecasts(self, self.changed.emit, lambda: window.canvas.view.is_finished)
        self.stale = False
        """Whether the chosen route is out of date. The others may be so for as long as it is `busy`."""
        self.planned_on = self._document.map
        self.planned_over: Campaign | None = None
        """Set if the answer may use other levels."""
        self._measured_on = self._document.map
        self._document.replaced.connect(self._start_afresh)
        self._document.changed.connect(self._replan)
        window.mode_changed.connect(self._change_mode)
        window.closed.connect(self._forget)

    @property
    def travellers(self) -> dict[str, str]:
        """The titles of the parties and split groups on every level, by id."""
        campaign = self._document.campaign
        groups = groups_on(campaign)
        titles = {party.id: party.title for party in campaign.parties}
        titles |= {group.id: group_title(campaign, group) for group in groups}
        return titles or {LONE_TRAVELLER.id: LONE_TRAVELLER.title}

    @property
    def group_id(self) -> str:
        travellers = self.travellers
        return next(each for each in (*self._chosen, *travellers) if each in travellers)

    @property
    def group(self) -> Group | None:
        game = self._document.campaign.game
        return game.group(self.group_id) if game else None

    @property
    def token(self) -> Group | None:
        """The group, if routes must start from where it stands."""
        group = self.group
        bound = self._window.mode is Mode.PLAY or self._onward or (group and group.members)
        return group if bound else None

    @property
    def fixed_spot(self) -> Spot | None:
        """Where routes must start: at the token, or in Play where the party was prepared to be."""
        if token := self.token:
            return self._from_here(LevelStop(token.level, token.at))
        party = prepared_party(self._document.campaign, self.group_id)
        if self._window.mode is Mode.PLAY and party.at is not None:
            return self._from_here(LevelStop(party.level, party.at))
        return None

    @property
    def fixed_start(self) -> Position | None:
        """`fixed_spot`, if that is on the level in view."""
        return None if isinstance(spot := self.fixed_spot, LevelStop) else spot

    @property
    def party(self) -> Party:
        campaign = self._document.campaign
        if self.token or self.course:
            return party_now(campaign, self.group_id)
        whole = prepared_party(campaign, self.group_id)
        return replace(whole, members=roster(whole))

    @property
    def course(self) -> Course | None:
        """The course that the group has set out on, unless the GM is planning another."""
        game, group = self._document.campaign.game, self.group
        return game.course_of(group) if game and group and (game.pending or not self._drafting) else None

    @property
    def has_way_to_go(self) -> bool:
        """Whether the group is short of the end of its course, be that shown or not."""
        game, group = self._document.campaign.game, self.group
        course = game.course_of(group) if game and group else None
        return bool(course and group and (next_halt(course, group) or not must_stop(course, group)))

    @property
    def stops(self) -> Stops:
        """The stops, without those at deleted places or from a journey that was given up."""
        start, token = self.fixed_spot, self.token
        if start is None and self._stops.start is not None and self._is_there(self._stops.start):
            start = self._from_here(self._stops.start)
        if token and token.course is None and not self._drafting and token != self._picked_for:
            return Stops(start)
        return Stops(
            start, tuple(self._from_here(goal) for goal in self._stops.goals if self._is_there(goal))
        )

    @property
    def busy(self) -> bool:
        return self._task.busy or self._pause.isActive() or self.forecasts.busy

    @property
    def route(self) -> Route | None:
        return (self.alternative or self.answer[self.objective]) if isinstance(self.answer, dict) else None

    @property
    def walkable(self) -> Route | None:
        """The route, or else the one that leads up to the water that is in the way."""
        return self.answer.open_route if isinstance(self.answer, NoRoute) else self.route

    @property
    def line(self) -> tuple[Point, ...]:
        """The first of `lines`."""
        return next(iter(self.lines), ())

    @property
    def lines(self) -> list[tuple[Point, ...]]:
        """The parts of the way ahead that are on the level in view."""
        campaign, level, course = self._document.campaign, self._document.level, self.course
        if course and campaign.game:
            from fordwright.play.travel.situation import line_ahead

            later = (it for it in campaign.game.courses_from(course)[1:] if it.level == level)
            ahead = [line_ahead(campaign, self.group_id)] if course.level == level else []
            return [*ahead, *(tuple(stop.point for stop in it.points) for it in later)]
        return self.lines_of(self.route) if self.route else []

    def lines_of(self, route: Route) -> list[tuple[Point, ...]]:
        return [
            route.points[it.start : it.end + 1] for it in route.stretches if it.level == self._document.level
        ]

    @property
    def last_course(self) -> Course | None:
        """The course on which the journey ends."""
        game, course = self._document.campaign.game, self.course
        return game.courses_from(course)[-1] if game and course else None

    @property
    def measured_on(self) -> Map:
        """The level whose unit the distances of the chosen route are in."""
        return self.planned_on if self.alternative else self._measured_on

    def points_on(self, map: Map) -> tuple[Point, ...]:
        """Return the points of the start and the goals, if they are all on this level."""
        stops = self.stops
        spots = [] if stops.start is None else [self._anywhere(it) for it in (stops.start, *stops.goals)]
        return (
            ()
            if any(it.level != map.id for it in spots)
            else tuple(locate(map, it.stop).point for it in spots)
        )

    def _anywhere(self, spot: Spot) -> LevelStop:
        """Return a stop in the form that means the same whichever level is in view."""
        return spot if isinstance(spot, LevelStop) else LevelStop(self._document.level, spot)

    def _from_here(self, spot: Spot) -> Spot:
        level, stop = anywhere = self._anywhere(spot)
        return stop if level == self._document.level and not isinstance(stop, Location) else anywhere

    def _is_there(self, spot: Spot) -> bool:
        level, stop = self._anywhere(spot)
        map = (
            self._document.map if level == self._document.level else self._document.campaign.find_level(level)
        )
        return map is not None and (isinstance(stop, Location) or exists(map, stop))

    @property
    def lines_by_water(self) -> tuple[tuple[Point, ...], ...]:
        """The parts of `line` that are by boat."""
        route, level = self.route, self._document.level
        if self.course:
            from fordwright.play.travel.situation import water_ahead

            return water_ahead(self._document.campaign, self.group_id) if self.course.level == level else ()
        if route is None:
            return ()
        return tuple(
            route.points[it.start : it.stop] for it in route.by_water if route.level_at(it.start) == level
        )

    def choose_group(self, group_id: str) -> None:
        """Choose who travels. In Prepare the stops stay, so that parties can be compared on one trip."""
        resumed = False
        if self._window.mode is Mode.PLAY and group_id != self.group_id:
            unstarted = self.course is None and bool(self.stops.goals)
            self._put_aside[self.group_id] = self._stops if unstarted else Stops(), self.group
            self._stops, self._picked_for = self._put_aside.pop(group_id, (Stops(), None))
            resumed = bool(self._stops.goals)
        groups = groups_on(self._document.campaign)
        self._chosen = (group_id, *(group.party for group in groups if group.id == group_id))
        # Another group's own journey matters more than stops that were picked for the last one.
        self._drafting, self._onward = (
            resumed and self._picked_for == self.group and not self.has_way_to_go,
            False,
        )
        self._replan()
        self.group_chosen.emit()

    def choose_objective(self, objective: Objective) -> None:
        self.objective, self.alternative = objective, None
        self._replan()

    def keep_to_ways(self, ways_only: bool) -> None:
        self.ways_only = ways_only
        self._replan()

    def offer_alternatives(self, wanted: bool) -> None:
        self.wants_alternatives = wanted
        self._replan()

    def choose_alternative(self, route: Route) -> None:
        self.alternative = route
        self._follow_with_forecasts()
        self.changed.emit()

    def choose_next_objective(self) -> None:
        self.choose_objective(OBJECTIVES[(OBJECTIVES.index(self.objective) + 1) % len(OBJECTIVES)])

    def set_stops(self, stops: Stops) -> None:
        start = stops.start if self.fixed_spot is None else self._stops.start
        goals = tuple(map(self._anywhere, stops.goals))
        self._stops = Stops(None if start is None else self._anywhere(start), goals)
        self._drafting, self._picked_for = True, self.group
        self._replan()

    def clear(self) -> None:
        self._stops, self._drafting, self._onward = Stops(), True, False
        self._replan()

    def drop_plan(self) -> None:
        """Forget the stops. Unlike `clear`, it leaves in view any course that the group has or gets back."""
        self._stops = Stops()
        self.follow_course()

    def plan_again(self) -> None:
        """Go back to the stops that the course was planned from."""
        self._drafting, self._onward = True, False
        self._replan()

    def plan_onward(self) -> None:
        """Plan from where the group stands to the end of its course."""
        course = self.last_course if self.has_way_to_go else None
        end = course and snap_stop(self._document.campaign.level(course.level), course.points[-1].point)
        self._onward = True
        self.set_stops(Stops(goals=(LevelStop(course.level, end),) if course and end else ()))

    def follow_course(self) -> None:
        """Put the plan aside for the course."""
        self._drafting = self._onward = False
        self._replan()

    def warm_up(self) -> None:
        """Build the graph while the GM is still picking stops."""
        map, rules, party = self._document.map, self._document.rules, self.party
        self._loading.request(
            partial(build_graph, map, self._document.campaign.season, rules, party), lambda _: None, 0
        )

    def _start_afresh(self) -> None:
        """A game is taken up with the group that moved last."""
        game = self._document.campaign.game
        commands = (step.command for step in reversed(game.steps if game else ()))
        self._chosen = (next((command.group for command in commands if command.group), ""),)
        self._stops, self._drafting, self._onward = Stops(), False, False
        self._put_aside.clear()
        self._forget()

    def _change_mode(self) -> None:
        # A plan left over from the other mode must not take a party off its course.
        if self.has_way_to_go:
            self._drafting = self._onward = False
        if self._window.mode is Mode.PREPARE and self._stops.goals and self._stops.start is None:
            standing = self.group or prepared_party(self._document.campaign, self.group_id)
            self._stops = replace(self._stops, start=standing.at) if self._drafting else Stops()
        self._replan()

    def _follow_with_forecasts(self) -> None:
        document, answer = self._document, self.answer
        if not (self.stale or document.previewing):
            routes = (*answer.values(), *filter(None, [self.alternative])) if isinstance(answer, dict) else ()
            self.forecasts.follow(document.campaign, document.rules, self.party, routes)

    def _forget(self) -> None:
        self._task.cancel()
        self._pause.stop()
        self._answered, self.answer, self.stale = None, None, False
        self._seek_alternatives(None)

    def _seek_alternatives(self, question: RouteQuestion | None) -> None:
        """Look for alternatives. A change to the question drops those found, and the choice among them."""
        wanted = question and self.wants_alternatives and not self._document.previewing
        question = question._replace(only=None, ways_only=True) if question and wanted else None
        if question != self._alternatives_for:
            self._alternatives_for, self.alternatives, self.alternative = question, None, None
            self._alternatives_task.cancel()
            if question:
                self._alternatives_task.request(question.alternatives, self._receive_alternatives, 0)

    def _receive_alternatives(self, routes: list[Route]) -> None:
        self.alternatives = routes
        self.changed.emit()

    def _question(self) -> RouteQuestion | None:
        map, stops, token = self._document.map, self.stops, self.token
        campaign = self._document.campaign
        if self.course or stops.start is None or not stops.goals:
            return None
        # A token may stand at the water's edge, and then it matters on which bank.
        spots: dict[Spot, Location] = {
            group.at: location_of(group)
            for group in groups_on(campaign)
            if token and group != token and group.level == map.id
        }
        way = (
            LevelStop(token.level, location_of(token)) if token else self._anywhere(stops.start),
            *(LevelStop(map.id, spots[it]) if it in spots else self._anywhere(it) for it in stops.goals),
        )
        here = tuple(stop for level, stop in way if level == map.id)
        whole = (campaign.with_level(map), way) if campaign.links or len(here) < len(way) else None
        # The chosen route keeps up with edits. The others follow in a pause.
        only = self.objective if self.route else None
        rules, when = self._document.rules, None
        if any(goes_by_the_clock(rules, crossing) for crossing in map.crossings):
            when = (
                departure(campaign, rules, self.party),
                campaign.game.now.weather if campaign.game else None,
            )
        return RouteQuestion(map, campaign.season, rules, self.party, here, self.ways_only, only, when, whole)

    def _replan(self) -> None:
        """Work under way is left to finish, so that a long drag shows routes as it goes."""
        self._patience.follow(previewing=self._document.previewing)
        question = self._question()
        if question is None:
            self._forget()
        else:
            self._pause.stop()
            self._seek_alternatives(question)
            self.stale = self._answered not in (question, question._replace(only=None))
            if self.stale and not self._task.busy:
                self._ask(question)
                if not self._task.busy:
                    return
            elif self._answered == question and question.only and not self._document.previewing:
                self._pause.start()
        self._follow_with_forecasts()
        self.changed.emit()

    def _plan_the_others(self) -> None:
        if self._answered and not self._task.busy:
            self._ask(self._answered._replace(only=None))

    def _ask(self, question: RouteQuestion) -> None:
        work, receive = partial(self._patience.timed_answer, question), partial(self._receive, question)
        if question.only:
            self._task.request(work, receive, self._patience.seconds)
        else:
            self._task.request(work, receive)

    def _receive(self, question: RouteQuestion, answer: Answer) -> None:
        if isinstance(answer, NoRoute):
            question = question._replace(only=None)
        elif isinstance(self.answer, dict):
            answer = self.answer | answer
        self._answered, self.answer, self.planned_on = question, answer, question.map
        self.planned_over = question.whole[0] if question.whole else None
        self._measured_on = measuring_level(*question.whole) if question.whole else question.map
        self._replan()


def exists(map: Map, stop: Position | None) -> bool:
    return not isinstance(stop, AtPlace) or any(place.id == stop.id for place in map.places)

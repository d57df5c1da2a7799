"""The map as one export shows it. For players it is redacted here, before anything else looks at it."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path
from typing import TypeAlias

from fordwright.core.errors import InputError
from fordwright.core.words import quoted
from fordwright.geometry.points import Box, Point
from fordwright.model.campaign import Campaign
from fordwright.model.closeups import CloseUp
from fordwright.model.edits.levels import level_title
from fordwright.model.features import Place
from fordwright.model.positions import AtPlace
from fordwright.network.graph.planner import LevelStop, locate
from fordwright.network.graph.routes import Location, NoRoute
from fordwright.play.views.known_levels import known_levels
from fordwright.play.views.redaction import crossing_ids, redact
from fordwright.play.views.renumbering import Renumbering
from fordwright.play.views.tokens import tokens_on
from fordwright.render.exports.options import ExportOptions, RouteRequest
from fordwright.render.map.scene import Scene
from fordwright.render.map.sheet import Margin, Sheet, extent_of
from fordwright.render.png import usual_scale
from fordwright.render.theme import Theme, theme_or_default
from fordwright.rules.rulebook import Rulebook

Progress: TypeAlias = Callable[[float], None]
"""Takes the share that is done, and may raise to cancel."""

_SAME_SPOT = 1e-6


def stage_of(progress: Progress, start: float, end: float) -> Progress:
    """Return a progress callback for the part of a longer job that runs from `start` to `end`."""
    return lambda share: progress(start + (end - start) * share)


def _as_players_name_it(campaign: Campaign, options: ExportOptions) -> ExportOptions:
    """The GM asks for a crossing by its true id, but it may have another on the players' map."""
    if (request := options.crossing) is None or request.id is None:
        return options
    known = crossing_ids(campaign, campaign.level(options.level)).get(request.id, request.id)
    return replace(options, crossing=replace(request, id=known))


def _players_route(
    campaign: Campaign, renumbering: Renumbering, options: ExportOptions
) -> RouteRequest | None:
    """A lost party's route starts where it believes that it is. Places go by the players' ids."""
    if (route := options.route) is None:
        return None
    way = [it if isinstance(it, LevelStop) else LevelStop(options.level, it) for it in route.stops]
    level, start = way[0]
    for group in campaign.game.now.groups if campaign.game else ():
        here = isinstance(start, Location) and math.dist(start.point, group.at) < _SAME_SPOT
        if here and group.believed_at and group.level == level:
            way[0] = LevelStop(level, Location(group.believed_at))
    for index, (level, stop) in enumerate(way):
        if isinstance(stop, AtPlace):
            # No place has an empty id, so a hidden one is refused even if a known one has taken its number.
            way[index] = LevelStop(level, AtPlace(renumbering.place_ids.get(level, {}).get(stop.id, "")))
    return replace(route, stops=tuple(way))


def _for_level(options: ExportOptions, level: str) -> ExportOptions:
    """The route is planned afresh for another level, if it has a stop there."""
    if level == options.level or (route := options.route) is None:
        return replace(options, level=level)
    way = tuple(it if isinstance(it, LevelStop) else LevelStop(options.level, it) for it in route.stops)
    route = replace(route, stops=way, line=(), next_best=False)
    return replace(options, level=level, route=route if any(it.level == level for it in way) else None)


class ExportSubject:
    def __init__(
        self, campaign: Campaign, rules: Rulebook, folder: Path | None, options: ExportOptions
    ) -> None:
        ids = [map.id for map in campaign.levels]
        known = known_levels(campaign) if options.players else set(ids)
        self._chapters: list[str] = []
        if options.gazetteer and options.all_levels and not (options.area or options.crossing):
            self._chapters = [level for level in ids if level in known]
            options = options if options.level in known else _for_level(options, self._chapters[0])
        if campaign.level(options.level).id not in known:
            raise InputError(
                f"The players have not reached {quoted(level_title(campaign.level(options.level)))}.",
                "To show it to them, lift some of its fog.",
            )
        self.campaign = self._unredacted = campaign
        if options.players:
            renumbering = Renumbering(campaign, redact(campaign, rules))
            self.campaign = renumbering.campaign
            options = replace(options, route=_players_route(campaign, renumbering, options))
        shown = self.campaign.level(options.level)
        self.map = replace(shown, style=replace(shown.style, theme=options.theme)) if options.theme else shown
        self.rules = rules
        self.folder = folder
        self.options = _as_players_name_it(campaign, options) if options.players else options

    @cached_property
    def chapters(self) -> tuple["ExportSubject", ...]:
        """A subject for each level in a gazetteer."""
        return tuple(self if it == self.map.id else self._chapter(it) for it in self._chapters) or (self,)

    def _chapter(self, level: str) -> "ExportSubject":
        options = replace(_for_level(self.options, level), all_levels=False)
        # The campaign is not to be redacted twice.
        chapter = ExportSubject(self.campaign, self.rules, self.folder, replace(options, players=False))
        chapter.options = options
        return chapter

    def close_up_for_players(self, crossing_id: str) -> CloseUp | None:
        """Return what players see of a crossing's close-up, such as its debris, by their id for it."""
        from fordwright.play.closeups.opening import subject_of  # Kept out of plain exports.
        from fordwright.play.views.known_crossing import known_crossing

        ids = crossing_ids(self._unredacted, self._unredacted.level(self.map.id))
        true_id = next((true for true, known in ids.items() if known == crossing_id), "")
        whole = subject_of(self._unredacted, self.rules, self.map.id, true_id)
        seen = known_crossing(whole) if whole else None
        return seen.subject.crossing.close_up if seen else None

    @cached_property
    def theme(self) -> Theme:
        return theme_or_default(self.map.style.theme, self.folder)[0]

    @property
    def problems(self) -> tuple[str, ...]:
        """Messages about any pictures or theme that the map names, but that it has to be drawn without."""
        if self.options.crossing:
            return (problem,) if (problem := theme_or_default(self.map.style.theme, self.folder)[1]) else ()
        return tuple(self.scene.problems)

    @property
    def area(self) -> Box:
        return self.options.area or self.map.bounds()

    @property
    def hex_px(self) -> float:
        return self.options.hex_px or usual_scale(self.options.area or extent_of(self.scene))

    @cached_property
    def scene(self) -> Scene:
        return self.scene_recipe()

    @cached_property
    def scene_recipe(self) -> Callable[[], Scene]:
        """A function that makes the scene, and that can be pickled."""
        options, keys = self.options, {}
        if options.gazetteer:
            from fordwright.formats.gazetteer.contents import key_numbers  # Kept out of plain exports.

            keys = key_numbers(self.map, options.area)
        return partial(
            Scene,
            self.map,
            self.rules,
            tokens=tokens_on(self.campaign, self.map, self.rules),
            players=options.players,
            hidden=options.hidden,
            folder=self.folder,
            keys=keys,
        )

    def sheet(self, pixels_per_unit: float, margin: Margin | None = None) -> Sheet:
        return self.sheet_recipe(pixels_per_unit, margin)(self.scene)

    def sheet_recipe(self, pixels_per_unit: float, margin: Margin | None = None) -> partial[Sheet]:
        """Return a function that makes the sheet from the scene, and that can be pickled."""
        line, stops = self._route
        margin = margin or ("plain" if self.options.bare else "furnished")
        return partial(
            Sheet,
            pixels_per_unit=pixels_per_unit,
            area=self.options.area,
            margin=margin,
            route=line,
            stops=stops,
        )

    @cached_property
    def _route(self) -> tuple[tuple[Point, ...], tuple[Point, ...]]:
        wanted = self.options.route
        if wanted is None:
            return (), ()
        way = [it if isinstance(it, LevelStop) else LevelStop(self.map.id, it) for it in wanted.stops]
        if not all(self._has(stop) for stop in way):
            raise InputError(
                "The route stops at a place that the players don't know.", "Leave the route out."
            )
        here = [stop for level, stop in way if level == self.map.id]
        stops = tuple(locate(self.map, stop).point for stop in here)
        if wanted.line and not self.options.players:
            return wanted.line, stops
        question = self.map, self.campaign.season, self.rules, wanted.party, here
        if wanted.next_best:
            from fordwright.network.questions.alternatives import route_like  # It loads networkx.

            if (same := route_like(wanted.line, *question)) is None:
                raise InputError(
                    "The players don't know all of that route.", "Leave it out, or choose another."
                )
            return same.points, stops
        from fordwright.network.graph.levels import plan_campaign  # An export with no route needs no planner.

        route = plan_campaign(
            self.campaign, self.rules, wanted.party, way, wanted.by, ways_only=wanted.ways_only
        )
        if isinstance(route, NoRoute):
            whose = "On the players' map: " if self.options.players else ""
            raise InputError(f"{whose}{route.message}", "Leave the route out, or plan another.")
        parts = (route.points[it.start : it.end + 1] for it in route.stretches if it.level == self.map.id)
        return max(parts, key=len, default=()), stops

    def _has(self, stop: LevelStop) -> bool:
        map, spot = self.campaign.find_level(stop.level), stop.stop
        return map is not None and not (isinstance(spot, AtPlace) and not map.find(Place, spot.id))

"""A map's symbols and names, laid out for each zoom, and kept across edits that leave them alone."""

import operator
from collections.abc import Mapping
from typing import NamedTuple

from fordwright.core.cache import LruCache
from fordwright.geometry.points import Box
from fordwright.model.map import Map, Ref
from fordwright.network.sites.shores import shores_of
from fordwright.network.sites.survey import survey
from fordwright.render.map.labels import Labels
from fordwright.render.map.layers import LINE_LAYERS, Layer
from fordwright.render.map.marks import Mark, Marks, is_only_rumoured, marks_of, with_keys
from fordwright.render.map.polylines import Polylines
from fordwright.render.map.region_names import RegionName, in_order
from fordwright.render.map.zoom import Zoom
from fordwright.render.pictures import ImageFile
from fordwright.rules.rulebook import Rulebook

_MOST_KEPT = 4
_MOST_COMPARED = 20_000
"""Past this, placing the names in view afresh is quicker than finding what has changed."""


_region_names: LruCache[list[RegionName]] = LruCache(2)


class LabelLayout(NamedTuple):
    marks: Marks
    labels: Labels


def _edges_of(shown: Map) -> object:
    """All that tells where water and rock are. Names keep off their edges."""
    legend = shown.grid.legend.values() if shown.grid else ()
    has_rock = any(shown.standard_terrain(name) == "rock" for name in legend)
    return (shown.grid, shown.terrains) if has_rock else shores_of(shown)


def _hexes_to_compare(shown: Map, older: Map) -> int:
    """Count the hexes in the rows that differ."""
    now, then = shown.grid, older.grid
    return now.width * sum(map(operator.ne, now.rows, then.rows)) if now and then else 0


class Layouts:
    def __init__(
        self,
        shown: Map,
        rules: Rulebook,
        strands: Polylines,
        hidden: frozenset[Layer],
        players: bool,
        keys: Mapping[Ref, str],
        pictures: Mapping[str, ImageFile],
        before: "Layouts | None",
    ) -> None:
        self._map, self._rules, self._strands = shown, rules, strands
        self._hidden, self._players, self._keys = hidden, players, keys
        self._pictures = pictures
        self._marks: dict[bool, list[Mark]] = {}
        self._laid_out: dict[tuple[Zoom, Box | None], LabelLayout] = {}
        self._older: dict[tuple[Zoom, Box | None], LabelLayout] = {}
        """For each zoom, the latest layout of an earlier map."""
        if before and _hexes_to_compare(shown, before._map) <= _MOST_COMPARED:
            self._older = dict(list((before._older | before._laid_out).items())[-_MOST_KEPT:])
        if before and self._has_marks_of(before):
            self._marks = before._marks.copy()
            now = shown.labels, shown.regions, strands.all, _edges_of(shown)
            if now == (before._map.labels, before._map.regions, before._strands.all, _edges_of(before._map)):
                self._laid_out = before._laid_out.copy()

    def _has_marks_of(self, other: "Layouts") -> bool:
        if self._sources() != other._sources():
            return False
        if True not in other._marks:
            return True
        now, then = survey(self._map), survey(other._map)
        return (now.sites, now.placements) == (then.sites, then.placements)

    def _sources(self) -> tuple[object, ...]:
        shown = self._map
        rumoured = [place for place in shown.places if is_only_rumoured(place, shown)]
        features = (
            shown.places,
            shown.crossings,
            shown.notes,
            rumoured,
            shown.layout,
            shown.grid and shown.grid.bounds(),
        )
        return *features, self._rules, self._hidden, self._players, self._keys, self._pictures

    def marks(self, *, crossings: bool) -> list[Mark]:
        if crossings not in self._marks:
            marks = marks_of(
                self._map,
                self._rules,
                self._hidden,
                self._pictures,
                players=self._players,
                crossings=crossings,
            )
            self._marks[crossings] = with_keys(marks, self._keys)
        return self._marks[crossings]

    def _region_names(self) -> list[RegionName]:
        """Realms first, and then from the largest down."""
        by_size, hidden = self._map.regions_by_size, Layer.REGIONS in self._hidden
        names = (
            RegionName(region, area)
            for region, area in reversed(by_size)
            if region.name != "" and region.title.strip() and not area.is_empty
            if not hidden and not (self._players and region.secret)
        )
        return _region_names.get((by_size, hidden, self._players), lambda: in_order(list(names)))

    def has(self, zoom: Zoom) -> bool:
        """Whether the layout for a zoom has been made already."""
        return (zoom, None) in self._laid_out

    def at(self, zoom: Zoom, frame: Box | None = None) -> LabelLayout:
        """Return the layout for a zoom.

        With a `frame`, only the marks inside it are shown and named there.
        """
        if (zoom, frame) not in self._laid_out:
            if len(self._laid_out) >= _MOST_KEPT:
                self._laid_out.clear()
            old_marks, old_labels = self._older.pop((zoom, frame), (None, None))
            found = self.marks(crossings=not zoom.distant)
            marks = Marks(
                [mark for mark in found if frame.holds(mark.at)] if frame else found, zoom, old_marks
            )
            shown = (
                strand for strand in self._strands.all if LINE_LAYERS[strand.ink.family] not in self._hidden
            )
            named = [strand for strand in shown if strand.course.name.strip()]
            labels = Labels(
                self._map,
                marks,
                self._strands,
                named,
                zoom,
                players=self._players,
                regions=self._region_names(),
                frame=frame,
                before=old_labels,
            )
            self._laid_out[zoom, frame] = LabelLayout(marks, labels)
        return self._laid_out[zoom, frame]

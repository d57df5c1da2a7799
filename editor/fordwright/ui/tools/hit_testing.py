"""What the pointer is on, and where a point put down there would go."""

import math
from dataclasses import dataclass

import shapely

from fordwright.geometry.lines import foot_on
from fordwright.geometry.points import ON_LINE, Box, Point
from fordwright.model.edits.lines import is_line
from fordwright.model.edits.moving import features_of, unpinned
from fordwright.model.edits.picking import Picker
from fordwright.model.edits.snapping import Snap, snapped, tidy
from fordwright.model.feature_types import FEATURE_TYPES
from fordwright.model.features import UNSURVEYED, Crossing, Feature, Label, Note, Place, Region, River, Road
from fordwright.model.map import Map, Ref
from fordwright.model.positions import AtPlace, Position
from fordwright.network.sites.records import Site
from fordwright.network.sites.survey import Survey, survey
from fordwright.render.map.layers import Layer
from fordwright.render.map.names import Name
from fordwright.render.map.zoom import Zoom
from fordwright.ui.canvas.canvas import Canvas
from fordwright.ui.canvas.placed_names import names_are_ready
from fordwright.ui.canvas.tool import Pointer
from fordwright.ui.shell.document import Document

_CURVE_SLACK = 1.0
"""How far, in map units, a drawn curve is looked for from its straight segments."""
_MOST_PULL = 0.2
"""How far a line may draw a point off the grid, so that hexes can still be hit when zoomed out."""


@dataclass(frozen=True)
class SnapTargets:
    """What a point snaps to: places first, then lines, then the grid."""

    snap: Snap
    lines: tuple[type, ...] = ()
    places: bool = False
    pins: bool = False
    """Whether a point on a place follows it from then on."""
    ignoring: Ref | None = None

    @classmethod
    def for_a(cls, feature_type: type, snap: Snap, ignoring: Ref | None = None) -> "SnapTargets":
        """Choose the targets for a type of feature.

        Rivers snap to rivers and ways to ways, but never across.
        """
        if feature_type is River:
            return cls(snap, (River,), places=snap is not Snap.CORNERS, ignoring=ignoring)
        if feature_type is Region:
            return cls(snap, (River, Region), ignoring=ignoring)
        if feature_type in (Road, Crossing):
            return cls(snap, (Road, Crossing), places=True, pins=True, ignoring=ignoring)
        return cls(snap, (Road, River) if feature_type is Place else (), ignoring=ignoring)


class HitTester:
    """Finds what is under the pointer on the committed map, so that a line being drawn never finds itself."""

    def __init__(self, document: Document, canvas: Canvas) -> None:
        self._document, self._canvas = document, canvas
        self._picker = Picker(Map(), {})
        self._surveyed: tuple[Map, Survey] | None = None

    @property
    def survey(self) -> Survey:
        return self._current()[1]

    @property
    def symbol_radius(self) -> float:
        return self._canvas.view.symbol_radius(self._canvas.viewport.pixels_per_unit)

    @property
    def _zoom(self) -> Zoom:
        return self._canvas.view.scene.zoom(self._canvas.viewport.pixels_per_unit)

    def thing_at(self, pointer: Pointer) -> Feature | Site | None:
        """A symbol, or else an unsurveyed site, or else a label or a line."""
        if not self._is_too_soon(pointer) and (marked := self._marked_at(pointer.point)):
            return marked
        reach = max(pointer.reach, self.symbol_radius)
        symbols = self._near(pointer.point, reach, (Place, Crossing, Note))
        symbol = next((feature for feature in symbols if not is_line(feature)), None)
        site = self.site_at(pointer) if Layer.SITES not in self._canvas.view.hidden else None
        if symbol or (site and site.unsurveyed):
            return symbol or site
        if named := self.named_at(pointer):
            if isinstance(named, Label):
                return named
            # A name beside a line can be taken hold of, and so can the line itself where it is drawn.
            return self._line_at(pointer.point, self.symbol_radius / 4, (Crossing, Road, River))
        labels = self._near(pointer.point, pointer.reach / 3, (Label,))
        if labels:
            return labels[0]
        # Close up, a line is drawn wider than the pointer's reach.
        line = self._line_at(
            pointer.point, max(pointer.reach, self.symbol_radius / 2), (Crossing, Road, River)
        )
        return line or self._border_at(pointer)

    def _border_at(self, pointer: Pointer) -> Feature | None:
        """Find the region whose border is under the pointer. Of two, it is the one that the pointer is in."""
        near = self._near(pointer.point, pointer.reach / 2, (Region,))
        around = (region for region in self._document.committed.regions_at(pointer.point) if region in near)
        return next(around, near[0] if near else None)

    def name_at(self, pointer: Pointer) -> Name | None:
        """The name or free label that is written under the pointer. Small lettering wins over large."""
        if self._is_too_soon(pointer):
            return None
        names = self._canvas.view.scene.names_in(Box.around([pointer.point]), self._zoom)
        under = (name for name in names if name.ref and any(box.holds(pointer.point) for box in name.boxes))
        return min(under, key=lambda name: name.lettering.size, default=None)

    def named_at(self, pointer: Pointer) -> Feature | None:
        """Find the feature whose name is written under the pointer."""
        name = self.name_at(pointer)
        return next(iter(features_of(self._current()[0], [name.ref])), None) if name and name.ref else None

    def site_at(self, pointer: Pointer) -> Site | None:
        site = min(self.survey.sites, key=lambda each: math.dist(each.point, pointer.point), default=None)
        reach = max(pointer.reach, self.symbol_radius)
        return site if site and math.dist(site.point, pointer.point) <= reach else None

    def inside(self, box: Box) -> list[Feature]:
        self._current()
        return [feature for feature in self._picker.inside(box) if self._shown(type(feature))]

    def anchor(self, pointer: Pointer, snap_targets: SnapTargets) -> Position:
        """Snap the pointer to a position. With Ctrl held, it does not snap."""
        map_ = self._document.committed
        if pointer.control:
            return tidy(pointer.point)
        on_grid = map_.grid is not None and snap_targets.snap is not Snap.FREEHAND
        loose = snapped(map_, pointer.point, snap_targets.snap)
        reach = max(pointer.reach, self.symbol_radius)
        if place := self._place_at(pointer.point, min(reach, 0.4) if on_grid else reach, snap_targets):
            return place
        pull = min(pointer.reach, _MOST_PULL) if on_grid else pointer.reach
        line = self._line_at(pointer.point, pull, snap_targets.lines, snap_targets.ignoring)
        if line is None or (on_grid and foot_on(map_.points_of(line), map_.locate(loose)).gap <= ON_LINE):
            return self.pinned(loose, snap_targets)
        points = map_.points_of(line)
        vertex = min(points, key=lambda point: math.dist(point, pointer.point))
        near_vertex = math.dist(vertex, pointer.point) <= pull * 1.5
        return tidy(vertex if near_vertex else foot_on(points, pointer.point).point)

    def pinned(self, position: Position, snap_targets: SnapTargets) -> Position:
        """The place at this very spot, if there is one."""
        return self._place_at(self._document.committed.locate(position), ON_LINE, snap_targets) or position

    def _is_too_soon(self, pointer: Pointer) -> bool:
        """Whether the pointer only hovers, where symbols and names are not yet drawn."""
        return not (pointer.held or names_are_ready(self._canvas))

    def _marked_at(self, point: Point) -> Feature | Site | None:
        """Find the thing whose symbol is drawn at a point.

        Symbols that share a spot are drawn a little apart.
        """
        zoom = self._zoom
        marks = self._canvas.view.scene.layouts.at(zoom).marks.within(Box.around([point]))
        mark = min(marks, key=lambda each: math.dist(each.centre(zoom), point), default=None)
        if mark is None:
            return None
        if mark.ref:
            return next(iter(features_of(self._document.committed, [mark.ref])), None)
        if mark.symbol.glyph == UNSURVEYED:
            return next((site for site in self.survey.unsurveyed if site.point == mark.at), None)
        return next(iter(self._near(mark.at, ON_LINE, (Note,))), None)

    def _place_at(self, point: Point, reach: float, snap_targets: SnapTargets) -> Position | None:
        places = self._near(point, reach, (Place,)) if snap_targets.places else []
        if not places:
            return None
        pin = AtPlace(places[0].id)
        return pin if snap_targets.pins else unpinned(self._document.committed, pin)

    def _line_at(
        self, point: Point, reach: float, types: tuple[type, ...], ignoring: Ref | None = None
    ) -> Feature | None:
        """Find the line at a point.

        Ways lie over rivers, so the first of the types wins if both are in reach.
        """
        candidates = self._near(point, reach + _CURVE_SLACK, types)
        lines = [line for line in candidates if is_line(line) and Ref.to(line) != ignoring]
        gaps = [(self._canvas.curve_of(line).distance(shapely.Point(point)), line) for line in lines]
        hits = [(gap + types.index(type(line)) * reach / 4, line) for gap, line in gaps if gap <= reach]
        return min(hits, key=lambda hit: hit[0])[1] if hits else None

    def _near(self, point: Point, reach: float, types: tuple[type, ...]) -> list[Feature]:
        self._current()
        return self._picker.near(point, reach, [each for each in types if self._shown(each)])

    def _shown(self, feature_type: type) -> bool:
        return Layer(FEATURE_TYPES[feature_type].list_name) not in self._canvas.view.hidden

    def _current(self) -> tuple[Map, Survey]:
        map_ = self._document.committed
        if self._surveyed is None or self._surveyed[0] is not map_:
            found = survey(map_)
            self._picker = Picker(map_, {key: placement.point for key, placement in found.placements.items()})
            self._surveyed = map_, found
        return self._surveyed

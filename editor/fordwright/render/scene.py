"""A map made ready to paint, and the list of what lies in any box of it."""

import itertools
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from fordwright.geometry.curves import Floats
from fordwright.geometry.points import Box, Point
from fordwright.model.background import Background
from fordwright.model.map import Map, Ref
from fordwright.model.style import Style
from fordwright.reading.frozen import FrozenMap
from fordwright.reading.words import quoted
from fordwright.render.bends import Curves
from fordwright.render.boxes import inside
from fordwright.render.cells import Window
from fordwright.render.fog import fog_window
from fordwright.render.labels import Labels, Name
from fordwright.render.layers import LINE_LAYERS, Layer
from fordwright.render.marks import Mark, Marks, marks_of, token_colour, with_keys
from fordwright.render.pictures import Picture
from fordwright.render.strands import Ink, Piece, Strands, Stretch, array_of_points
from fordwright.render.terrains import Terrains
from fordwright.render.theme import Colour, Theme, theme_or_default
from fordwright.render.zoom import Zoom
from fordwright.rules.rulebook import Rulebook

_numbers = itertools.count()
_SPARSE_PIECES = 600
_GLYPH_SPAN = 1.3
"""Whatever is this near a box can make room for itself by clearing a glyph that shows in the box."""


@dataclass(frozen=True)
class Setting:
    """All that changes the look of the whole map."""

    theme: Theme
    style: Style
    hidden: frozenset[Layer]
    background: tuple[Background, Picture] | None
    fog_grain: float
    blank_fog: bool
    gridded: bool
    within_grid: bool
    """No place lies off the grid, so rivers can stop at its rim."""
    sparse: bool


class Lettered(NamedTuple):
    marks: Marks
    labels: Labels


class Trodden(NamedTuple):
    colour: Colour
    points: tuple[Point, ...]


@dataclass(frozen=True)
class Contents:
    """What can touch a box. Under one setting, equal contents give equal pictures."""

    box: Box
    zoom: Zoom
    ground: Window | None
    terrains: Terrains
    fog: Window | None
    stretches: tuple[Stretch, ...] = field(compare=False)
    stretches_in_view: tuple[tuple[Ink, bytes], ...]
    trails: tuple[Trodden, ...]
    marks: tuple[Mark, ...]
    names: tuple[Name, ...]


class Scene:
    """Cheap to make: each part is worked out when it is first needed, or taken from the scene `before`.

    `players` leaves out the GM's own marks. It is not what keeps secrets: give it a redacted map.
    `keys` puts numbers on places and crossings.
    """

    def __init__(
        self,
        shown: Map,
        rules: Rulebook,
        *,
        players: bool = False,
        hidden: frozenset[Layer] = frozenset(),
        folder: Path | None = None,
        keys: Mapping[Ref, str] = FrozenMap(),
        before: "Scene | None" = None,
    ) -> None:
        self.number = next(_numbers)
        self.map = shown
        self.rules = rules
        self.players = players
        self.hidden = hidden
        self.folder = folder
        self._keys = keys
        self._older_curves: Curves | None = before and (before._curves or before._older_curves)
        self._curves: Curves | None = None
        self._marks: dict[bool, list[Mark]] = {}
        self._layouts: dict[tuple[Zoom, Box | None], Lettered] = {}
        self.theme, self._theme_problem = theme_or_default(shown.style.theme, folder)

    @cached_property
    def terrains(self) -> Terrains:
        return Terrains.of(self.map, self.theme, self.folder)

    @property
    def problems(self) -> list[str]:
        """Files that the map names, and that it is drawn without."""
        images = [terrain.image for terrain in self.map.terrains if terrain.image]
        images += [self.map.background.image] if self.map.background else []
        lost = [name for name in images if not Picture.find(name, self.folder)]
        problems = [self._theme_problem] if self._theme_problem else []
        return problems + [f"The image {quoted(name)} is missing, or can't be read." for name in lost]

    @property
    def strands(self) -> Strands:
        return self.curves.strands

    @cached_property
    def _places(self) -> Floats:
        shown = (place for place in self.map.places if not (self.players and place.secret))
        return array_of_points([self.map.locate(place.at) for place in shown])

    @property
    def curves(self) -> Curves:
        if self._curves is None:
            older, self._older_curves = self._older_curves, None
            strands = Strands(self.map, self.rules, self.players, older and older.strands)
            water = "".join(letter for letter, terrain in self.terrains.by_letter.items() if terrain.is_water)
            self._curves = Curves(strands, self._places, self.map.grid, water, older)
        return self._curves

    @cached_property
    def setting(self) -> Setting:
        shown = self.map
        background = shown.background if Layer.BACKGROUND not in self.hidden else None
        picture = background and Picture.find(background.image, self.folder)
        return Setting(
            self.theme,
            shown.style,
            self.hidden,
            (background, picture) if background and picture else None,
            shown.fog.grain if shown.fog else 1,
            bool(shown.fog and (shown.fog.for_players or self.players)),
            shown.grid is not None,
            self._is_within_grid(),
            len(self.strands.boxes) < _SPARSE_PIECES
            and not (shown.grid and shown.grid.width * shown.grid.height > 10_000),
        )

    def _is_within_grid(self) -> bool:
        grid = self.map.grid
        return bool(grid and grid.rows and inside(self._places, grid.bounds()).all())

    def zoom(self, pixels_per_unit: float) -> Zoom:
        setting = self.setting
        return Zoom.suiting(
            pixels_per_unit, setting.style.symbol_size, gridded=setting.gridded, sparse=setting.sparse
        )

    def layout(self, zoom: Zoom, frame: Box | None = None) -> Lettered:
        """With a `frame`, only the marks inside it are shown, and their names keep inside it too."""
        if (zoom, frame) not in self._layouts:
            if len(self._layouts) > 3:
                self._layouts.clear()
            found = self._all_marks(crossings=not zoom.distant)
            marks = Marks([mark for mark in found if frame.holds(mark.at)] if frame else found, zoom)
            lines = [
                each
                for each in self.strands.all
                if each.course.name.strip() and LINE_LAYERS[each.ink.family] not in self.hidden
            ]
            labels = Labels(self.map, marks, self.strands, lines, zoom, players=self.players, frame=frame)
            self._layouts[zoom, frame] = Lettered(marks, labels)
        return self._layouts[zoom, frame]

    def warm_up(self) -> None:
        """Survey the map now, which a distant view would put off until the middle of a zoom."""
        self._all_marks(crossings=True)

    def _all_marks(self, *, crossings: bool) -> list[Mark]:
        if crossings not in self._marks:
            marks = marks_of(
                self.map, self.rules, self.theme, self.hidden, players=self.players, crossings=crossings
            )
            self._marks[crossings] = with_keys(marks, self._keys)
        return self._marks[crossings]

    def pieces_for(self, box: Box, zoom: Zoom) -> tuple[Piece, ...]:
        """Those whose curves are needed to paint the box."""
        return () if zoom.distant else self.strands.pieces_in(_near(box, zoom).grown(0.1))

    def _stretches_in(self, box: Box, zoom: Zoom) -> tuple[Stretch, ...]:
        stretches = [Stretch(piece.ink, self.curves.of_piece(piece)) for piece in self.pieces_for(box, zoom)]
        for strand, first, last in self.strands.spans_in(_near(box, zoom)) if zoom.distant else ():
            stretches.append(Stretch(strand.ink, strand.sketch(first, last, 3 / zoom.pixels)))
        return tuple(stretch for stretch in stretches if LINE_LAYERS[stretch.ink.family] not in self.hidden)

    def contents(self, box: Box, zoom: Zoom, frame: Box | None = None) -> Contents:
        shown, grid = self.map, self.map.grid
        marks, labels = self.layout(zoom, frame)
        near = _near(box, zoom)
        stretches = self._stretches_in(box, zoom)
        ground = grid and Window.on(grid.layout, grid.first, grid.rows, box)
        return Contents(
            box,
            zoom,
            ground,
            self.terrains.among(ground.rows if ground else ()),
            fog_window(shown.fog, shown.layout, box) if shown.fog and self.shows_fog else None,
            stretches,
            tuple((stretch.ink, part) for stretch in stretches if (part := stretch.part_that_shows_in(near))),
            tuple(trail for trail, reach in self._trails if reach.meets(near)),
            marks.within(box.grown(_GLYPH_SPAN + 0.3 * zoom.symbol)),
            () if Layer.LABELS in self.hidden else labels.within(box.grown(_GLYPH_SPAN)),
        )

    @property
    def shows_fog(self) -> bool:
        return self.setting.blank_fog or Layer.FOG not in self.hidden

    @cached_property
    def _trails(self) -> list[tuple[Trodden, Box]]:
        """Each group's steps, joined up where one follows on from the last."""
        walks: list[tuple[str, list[Point]]] = []
        latest: dict[str, list[Point]] = {}
        for trail in self.map.game.trails if self.map.game and Layer.PARTIES not in self.hidden else ():
            if trail.group in latest and latest[trail.group][-1:] == list(trail.points[:1]):
                latest[trail.group] += trail.points[1:]
            else:
                latest[trail.group] = list(trail.points)
                walks.append((trail.group, latest[trail.group]))
        return [
            (Trodden(token_colour(self.map, self.theme, group), tuple(points)), Box.around(points))
            for group, points in walks
            if len(set(points)) > 1
        ]


def _near(box: Box, zoom: Zoom) -> Box:
    return box.grown(_GLYPH_SPAN + 0.4 * zoom.line)

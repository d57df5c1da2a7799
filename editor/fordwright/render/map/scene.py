"""A map made ready to paint, and the list of what lies in any box of it."""

import itertools
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache, partial
from pathlib import Path
from typing import cast

import numpy as np

from fordwright.core.cache import LruCache
from fordwright.core.errors import InputError
from fordwright.core.frozen import FrozenMap
from fordwright.core.words import quoted
from fordwright.geometry.arrays import as_array
from fordwright.geometry.curves import Floats
from fordwright.geometry.points import Box
from fordwright.model.background import Background
from fordwright.model.fog import Fog
from fordwright.model.grid import Grid
from fordwright.model.map import Map, Ref
from fordwright.model.per_feature import located, place_points
from fordwright.model.style import Style
from fordwright.network.off_grid import misses
from fordwright.network.sites.survey import survey
from fordwright.play.views.tokens import NO_TOKENS, Tokens
from fordwright.render.boxes import inside
from fordwright.render.colours import as_colour
from fordwright.render.map.cells import CellWindow
from fordwright.render.map.curves import Curves
from fordwright.render.map.fog import fog_window
from fordwright.render.map.frame import frame_of, padded
from fordwright.render.map.layers import LINE_LAYERS, Layer
from fordwright.render.map.layouts import Layouts
from fordwright.render.map.line_styles import DrawnStretch
from fordwright.render.map.marks import Mark, marks_of
from fordwright.render.map.names import Name
from fordwright.render.map.parties import DrawnTrail, TrailDots, dots_in, token_marks, trails_of
from fordwright.render.map.polylines import PolylineChunk, Polylines
from fordwright.render.map.regions import DrawnRegions
from fordwright.render.map.terrains import Terrains, problem_with
from fordwright.render.map.token_poses import posed
from fordwright.render.map.zoom import Zoom
from fordwright.render.pictures import ImageFile
from fordwright.render.theme import Theme, theme_or_default
from fordwright.rules.rulebook import Rulebook

_numbers = itertools.count()
_names_on_terrain: LruCache[Callable[[Name], Name]] = LruCache(2)
"""For the GM's ground and the players'. A step of play seldom changes either."""
_MOST_NAMES = 4096
_SPARSE_PIECES = 600
_PIECES_A_STEP = 24
GLYPH_SPAN = 1.3
"""Whatever is this near a box can make room for itself by clearing a glyph that shows in the box."""


@dataclass(frozen=True)
class Setting:
    """The inputs that change the look of the whole map."""

    theme: Theme
    style: Style
    hidden: frozenset[Layer]
    background: tuple[Background, ImageFile] | None
    fog_grain: float
    blank_fog: bool
    gridded: bool
    within_grid: bool
    """No place and no whole river lies off the grid, so rivers can stop at its rim."""
    sparse: bool
    frame: Box | None

    @property
    def pictured(self) -> bool:
        """Whether the background takes the place of our terrain and grid."""
        return self.background is not None and self.background[0].as_map


@dataclass(frozen=True, eq=False)
class SceneContents:
    """Everything that can show in a box. Under one `Setting`, equal contents give equal pictures."""

    box: Box
    zoom: Zoom
    ground: CellWindow | None
    terrains: Terrains
    fog: CellWindow | None
    stretches: tuple[DrawnStretch, ...]
    trails: tuple[TrailDots, ...]
    tokens: tuple[Mark, ...]
    marks: tuple[Mark, ...]
    names: tuple[Name, ...]
    regions: DrawnRegions


class Scene:
    """A map that is ready to paint. Each part is worked out on demand, or reused from the scene `before`.

    `players` leaves out the GM's own marks. It is not what keeps secrets: give it a redacted map.
    `keys` puts numbers on places and crossings.
    """

    def __init__(
        self,
        shown: Map,
        rules: Rulebook,
        *,
        tokens: Tokens = NO_TOKENS,
        players: bool = False,
        hidden: frozenset[Layer] = frozenset(),
        folder: Path | None = None,
        keys: Mapping[Ref, str] = FrozenMap(),
        before: "Scene | None" = None,
    ) -> None:
        self.number = next(_numbers)
        self.map = shown
        self.rules = rules
        self.parties = tokens
        self.players = players
        self.hidden = hidden
        self.folder = folder
        self._keys = keys
        self._older_curves: Curves | None = (before._curves or before._older_curves) if before else None
        self._curves: Curves | None = None
        self._older_layouts: Layouts | None = (before._layouts or before._older_layouts) if before else None
        self._layouts: Layouts | None = None
        self.theme, self._theme_problem = theme_or_default(shown.style.theme, folder)

    @cached_property
    def terrains(self) -> Terrains:
        return Terrains.of(self.map, self.theme, self.folder)

    @property
    def problems(self) -> list[str]:
        """Messages about whatever the map asks for but has to be drawn without."""
        images = [terrain.image for terrain in self.map.terrains if terrain.image]
        images += self.map.background.images if self.map.background else ()
        images += sorted({place.symbol for place in self.map.places if place.symbol})
        lost = [name for name in images if not ImageFile.find(name, self.folder)]
        problems = [self._theme_problem, *map(problem_with, self.map.terrains)]
        problems += [f"The image {quoted(name)} is missing, or can't be read." for name in lost]
        colours = {it.colour for each in (self.map.labels, self.map.regions) for it in each if it.colour}
        odd = sorted(colour for colour in colours if not as_colour(colour).isValid())
        problems += [f"{quoted(colour)} is not a colour. Give one like “#24566e”." for colour in odd]
        return [problem for problem in problems if problem]

    @property
    def strands(self) -> Polylines:
        return self.curves.strands

    @cached_property
    def _places(self) -> Floats:
        shown = (place for place in self.map.places if not (self.players and place.secret))
        return as_array(map(place_points(self.map).__getitem__, (place.id for place in shown)))

    @property
    def curves(self) -> Curves:
        if self._curves is None:
            older, self._older_curves = self._older_curves, None
            strands = Polylines.of(self.map, self.rules, self.players, older.strands if older else None)
            water = "".join(letter for letter, terrain in self.terrains.by_letter.items() if terrain.is_water)
            self._curves = Curves(strands, self._places, self.map.grid, water, self.map.style.winding, older)
        return self._curves

    @cached_property
    def setting(self) -> Setting:
        shown = self.map
        background = shown.background if Layer.BACKGROUND not in self.hidden else None
        picture = background and ImageFile.find(background.image, self.folder)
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
            frame_of(shown),
        )

    def _is_within_grid(self) -> bool:
        grid = self.map.grid
        if not (grid and grid.rows and inside(self._places, box := grid.bounds()).all()):
            return False
        lines = located(self.map, self.map.rivers)
        beginning_outside = np.flatnonzero(~inside(as_array(line[0] for line in lines), box))
        return not any(misses(box, lines[index]) for index in beginning_outside)

    def zoom(self, pixels_per_unit: float) -> Zoom:
        setting = self.setting
        return Zoom.suiting(
            pixels_per_unit, setting.style.symbol_size, gridded=setting.gridded, sparse=setting.sparse
        )

    @property
    def _own_symbols(self) -> dict[str, ImageFile]:
        names = {place.symbol for place in self.map.places}
        return {name: picture for name in names if name and (picture := ImageFile.find(name, self.folder))}

    @cached_property
    def _drawn_cells(self) -> tuple[Grid | None, Fog | None]:
        """The map's own, or within a straight frame, ones that reach it."""
        grid, fog = self.map.grid, self.map.fog
        if not (grid and self.setting.frame):
            return grid, fog
        if fog and fog.grain == 1:
            first, rows = padded(fog.first, fog.rows, grid)
            fog = replace(fog, first=first, rows=rows)
        first, rows = padded(grid.first, grid.rows, grid)
        return replace(grid, first=first, rows=rows), fog

    def names_in(self, box: Box, zoom: Zoom, frame: Box | None = None) -> tuple[Name, ...]:
        if Layer.LABELS in self.hidden:
            return ()
        names = self.layouts.at(zoom, frame).labels.within(box)
        return tuple(map(self._on_terrain, names))

    @cached_property
    def _on_terrain(self) -> Callable[[Name], Name]:
        grid = None if Layer.TERRAIN in self.hidden or self.setting.background else self._drawn_cells[0]
        return _names_on_terrain.get((grid, self.terrains), partial(_colourer, grid, self.terrains))

    def tokens_in(self, box: Box, zoom: Zoom, frame: Box | None = None) -> Iterator[Mark]:
        """Yield the tokens that show in a box, each leaning away from the names round it."""
        for token in self.tokens:
            reach = Box.around([token.centre(zoom)]).grown(0.5 * token.scale(zoom) + 0.15 * zoom.symbol)
            if reach.meets(box) and (not frame or frame.holds(token.at)):
                marks = self.layouts.at(zoom, frame).marks.within(reach)
                yield posed(token, self.names_in(reach, zoom, frame), marks, zoom)

    @property
    def layouts(self) -> Layouts:
        if self._layouts is None:
            older, self._older_layouts = self._older_layouts, None
            self._layouts = Layouts(
                self.map,
                self.rules,
                self.strands,
                self.hidden,
                self.players,
                self._keys,
                self._own_symbols,
                older,
            )
        return self._layouts

    @cached_property
    def tokens(self) -> list[Mark]:
        return [] if Layer.PARTIES in self.hidden else list(token_marks(self.parties, self.theme))

    def steps_to_prepare(self, box: Box, zoom: Zoom) -> Iterator[None]:
        """Do the slow part of `contents` in short steps, and yield after each."""
        pieces = self._pieces_for(box, zoom)
        for start in range(0, len(pieces), _PIECES_A_STEP):
            self.curves.of_pieces(pieces[start : start + _PIECES_A_STEP])
            yield
        if Layer.LABELS not in self.hidden:
            yield from self.layouts.at(zoom).labels.steps_to_place(box.grown(GLYPH_SPAN))

    def _pieces_for(self, box: Box, zoom: Zoom) -> tuple[PolylineChunk, ...]:
        return () if zoom.distant else self.strands.pieces_in(_near(box, zoom).grown(0.25))

    def _stretches_in(self, box: Box, zoom: Zoom) -> tuple[DrawnStretch, ...]:
        pieces = self._pieces_for(box, zoom)
        stretches = [
            DrawnStretch(piece.ink, curve, piece.last)
            for piece, curve in zip(pieces, self.curves.of_pieces(pieces), strict=True)
        ]
        for strand, first, last in self.strands.spans_in(_near(box, zoom)) if zoom.distant else ():
            stretches.append(DrawnStretch(strand.ink, strand.sketch(first, last, 3 / zoom.pixels)))
        return tuple(stretch for stretch in stretches if LINE_LAYERS[stretch.ink.family] not in self.hidden)

    def contents(
        self, box: Box, zoom: Zoom, frame: Box | None = None, names: tuple[Name, ...] | None = None
    ) -> SceneContents:
        """Gather what can show in a box. Give the `names` if they are known already."""
        grid = self._drawn_cells[0]
        marks = self.layouts.at(zoom, frame).marks
        near = _near(box, zoom)
        ground = CellWindow.on(grid.layout, grid.first, grid.rows, box) if grid else None
        return SceneContents(
            box,
            zoom,
            ground,
            self.terrains.among(ground.rows if ground else ()),
            self._fog_in(box),
            self._stretches_in(box, zoom),
            dots_in(box, self._trails, self.curves, zoom),
            tuple(self.tokens_in(near, zoom, frame)),
            marks.within(box.grown(GLYPH_SPAN + 0.7 * zoom.symbol)),
            self.names_in(box.grown(GLYPH_SPAN), zoom, frame) if names is None else names,
            self._regions.within(near),
        )

    def unmoved_by_play(self, zoom: Zoom) -> tuple[object, ...]:
        """Return all that `contents` are made from, besides the setting, the fog and the parties."""
        return self._drawn_cells[0], self.terrains, self.strands, self.layouts.at(zoom), self._regions

    def after_play(self, old: SceneContents) -> SceneContents:
        """Bring up to date the contents of a scene that differed only in its fog and parties."""
        box, zoom = old.box, old.zoom
        return replace(
            old,
            fog=self._fog_in(box),
            trails=dots_in(box, self._trails, self.curves, zoom),
            tokens=tuple(self.tokens_in(_near(box, zoom), zoom)),
        )

    def _fog_in(self, box: Box) -> CellWindow | None:
        fog = self._drawn_cells[1]
        return fog_window(fog, self.map.layout, box) if fog and self.shows_fog else None

    @cached_property
    def _regions(self) -> DrawnRegions:
        return (
            DrawnRegions()
            if Layer.REGIONS in self.hidden
            else DrawnRegions.of(self.map, players=self.players)
        )

    @property
    def shows_fog(self) -> bool:
        return self.setting.blank_fog or Layer.FOG not in self.hidden

    @cached_property
    def _trails(self) -> list[DrawnTrail]:
        return [] if Layer.PARTIES in self.hidden else trails_of(self.parties, self.theme)


def warm_up(shown: Map, rules: Rulebook) -> None:
    """Do the slow part of a first frame ahead of time, and cache it. Any thread may call this."""
    # Painting says what is wrong, if it comes to that.
    with suppress(InputError), ThreadPoolExecutor(1) as pool:
        # Regions are mostly Shapely's work, which leaves Python's lock to the rest.
        regions = pool.submit(lambda: DrawnRegions.of(shown, players=False).work_out_bands())
        survey(shown)
        Polylines.of(shown, rules, False, None)
        marks_of(shown, rules, frozenset(), {}, players=False, crossings=True)
        regions.result()


def _colourer(grid: Grid | None, terrains: Terrains) -> Callable[[Name], Name]:
    @lru_cache(maxsize=_MOST_NAMES)
    def on_terrain(name: Name) -> Name:
        return name.on_terrain(grid, terrains)

    return cast(Callable[[Name], Name], on_terrain)


def line_reach(zoom: Zoom) -> float:
    """How far from a line its drawing, or the room that is cleared for it, can show."""
    return GLYPH_SPAN + 0.4 * zoom.line + 0.5 * max(0, zoom.line - 2)


def _near(box: Box, zoom: Zoom) -> Box:
    return box.grown(line_reach(zoom))

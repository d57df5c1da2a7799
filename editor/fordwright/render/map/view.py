"""A map on screen. Each frame is made of cached tiles, and those still missing are painted between frames."""

import math
import struct
import time
from collections.abc import Iterator, Sequence
from functools import lru_cache
from pathlib import Path

from PySide6.QtCore import QObject, QRect, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QImage, QPainter, QRegion

from fordwright.core.collector import spare_the_collector
from fordwright.geometry.arrays import as_array
from fordwright.geometry.curves import Floats, simplified
from fordwright.geometry.points import Box, Point
from fordwright.model.features import Feature
from fordwright.model.map import Map
from fordwright.play.views.tokens import NO_TOKENS, Tokens
from fordwright.render.boxes import runs_in
from fordwright.render.map.cells import CellWindow
from fordwright.render.map.ground import GroundPainter
from fordwright.render.map.layers import Layer
from fordwright.render.map.scene import Scene
from fordwright.render.map.tiles import SIDE, TileCache, TileKey
from fordwright.rules.packs import standard_rules
from fordwright.rules.rulebook import Rulebook

# Seconds that may go on tiles.
_FOR_PLAYERS = 0.25
_NEW_MAP = 0.07
"""This includes what must be worked out before its first tile."""
_AFTER_EDIT = 0.06
_BETWEEN_FRAMES = 0.003
_NEWS_EVERY = 0.05
"""A frame for every finished tile would slow the rest."""
_ZOOM_SETTLES_MS = 70
_SCREENS_KEPT = 3
# In pixels.
_ROUTE_MARGIN = 8
_UNSEEN = 0.15
_COARSE_MARGIN = 100
"""In hexes: how far beyond the view the coarse picture goes, at the least."""
_EVERYWHERE = Box(-math.inf, -math.inf, math.inf, math.inf)
_DONE = object()


@lru_cache(maxsize=32)
def _as_points(coordinates: bytes) -> tuple[Point, ...]:
    return tuple(map(Point._make, struct.iter_unpack("dd", coordinates)))


class MapView(QObject):
    repaint_wanted = Signal()

    def __init__(self, parent: QObject | None = None, *, players: bool = False) -> None:
        super().__init__(parent)
        self.players = players
        self.hidden: frozenset[Layer] = frozenset()
        self.folder: Path | None = None
        """Where the map's images are."""
        self._map, self._tokens = Map(), Tokens()
        self._rules: Rulebook | None = None
        self._scene: Scene | None = None
        self._level: TileCache | None = None
        self._stand_in: TileCache | None = None
        self._overview: tuple[object, Box, QImage, QRectF] | None = None
        self._shown = Box(0, 0, 0, 0)
        self._drawn_scene = -1
        self._job: tuple[TileCache, int, Iterator[None]] | None = None
        self._has_news = False
        self._news_due = 0.0
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._work_between_frames)

    def show_map(self, shown: Map, rules: Rulebook, tokens: Tokens = NO_TOKENS) -> None:
        self._map, self._rules, self._tokens = shown, rules, tokens

    @property
    def scene(self) -> Scene:
        rules, old = self._rules or standard_rules(), self._scene
        options = (rules, self._tokens, self.players, self.hidden, self.folder)
        if (
            old
            and old.map is self._map
            and (old.rules, old.parties, old.players, old.hidden, old.folder) == options
        ):
            return old
        self._scene = Scene(
            self._map,
            rules,
            tokens=self._tokens,
            players=self.players,
            hidden=self.hidden,
            folder=self.folder,
            before=old,
        )
        self._stand_in = None
        return self._scene

    def curve_of(self, feature: Feature) -> tuple[Point, ...]:
        """The line that is drawn for a river, a road or a long crossing."""
        strand = self.scene.strands.by_id.get((type(feature), feature.id))
        if not strand:
            return self._map.points_of(feature)
        return _as_points(self.scene.curves.of_strand(strand)[:, :2].tobytes())

    def along_ways(self, points: Sequence[Point]) -> tuple[Point, ...]:
        """A route's straight segments, bent to lie on the drawn roads."""
        return _as_points(self.scene.curves.along_ways(tuple(points)).tobytes()) if points else ()

    def route_in_view(self, points: tuple[Point, ...]) -> list[Floats]:
        """What the last frame shows of a route, as it lies on the drawn roads. Ask in every frame."""
        if self._level is None or len(points) < 2:
            return []
        pixels = self._level.pixels_per_unit
        box = self._shown.grown(_ROUTE_MARGIN / pixels)
        distant = self.scene.zoom(pixels).distant
        lines = [as_array(points)] if distant else self.scene.curves.along_ways_in(points, box)
        return [simplified(line[run], _UNSEEN / pixels) for line in lines for run in runs_in(line, box)]

    def symbol_radius(self, pixels_per_unit: float) -> float:
        return 0.25 * self.scene.zoom(pixels_per_unit).symbol

    def paint(
        self, painter: QPainter, width: int, height: int, top_left: Point, pixels_per_unit: float
    ) -> None:
        scene, ratio = self.scene, painter.device().devicePixelRatioF()
        level, zoomed = self._level_at(pixels_per_unit, ratio)
        left, top = round(top_left.x * level.scale), round(top_left.y * level.scale)
        edges = (left, top, left + math.ceil(width * ratio), top + math.ceil(height * ratio))
        self._shown = Box(*(edge / level.scale for edge in edges))
        keys = level.keys_in(self._shown)
        is_new = scene.number != self._drawn_scene
        # If the GM's view has jumped, it has no stale tile to mend, and fills in as it does after a pan.
        if is_new and (zoomed or self.players or any(map(level.image, keys))):
            self._catch_up(afresh=zoomed)
        self._drawn_scene, self._has_news = scene.number, False
        level.keep(keys, _SCREENS_KEPT * len(level.keys_in(self._shown.grown(SIDE / level.scale))))

        painter.save()
        painter.setRenderHints(painter.renderHints(), False)
        painter.scale(1 / ratio, 1 / ratio)
        painter.translate(-left, -top)
        # Players are never shown a tile of an older map: it may have had less fog.
        usable = (key for key in keys if not self.players or level.is_current(key, scene))
        images = {key: image for key in usable if (image := level.image(key))}
        self._paint_stand_ins(painter, level, [key for key in keys if key not in images])
        for (column, row), image in images.items():
            painter.drawImage(column * SIDE, row * SIDE, image)
        painter.restore()
        self._news_due = time.perf_counter() + _NEWS_EVERY
        if zoomed or not self._timer.isActive():
            self._timer.start(_ZOOM_SETTLES_MS if zoomed and not is_new else 0)

    @property
    def is_finished(self) -> bool:
        """Whether every tile of the last frame is up to date."""
        return not self._wanted(0)

    def finish(self) -> None:
        self._work(math.inf, self._wanted(0))
        self.repaint_wanted.emit()

    def _catch_up(self, *, afresh: bool) -> None:
        """Repaint stale tiles for a limited time, which is longer for players so they see a whole change."""
        seconds = _FOR_PLAYERS if self.players else _AFTER_EDIT
        if afresh:
            start = time.perf_counter()
            # Now, and not in the middle of a later zoom.
            self.scene.layouts.marks(crossings=True)
            self._coarse_picture()
            if not (self.scene.setting.sparse or self.players):
                spare_the_collector()
            seconds = _NEW_MAP - (time.perf_counter() - start)
        level, scene, keys = self._level, self.scene, self._wanted(0)
        if level is not None and keys:
            # Painting them together is quicker, but its steps are too long to go between the frames of a pan.
            self._job = (level, scene.number, level.steps_to_update(keys, scene))
            self._work(seconds, keys)

    def _level_at(self, pixels_per_unit: float, ratio: float) -> tuple[TileCache, bool]:
        """Return the tile cache for a zoom, and whether it is a new one."""
        level = self._level
        if level and (level.pixels_per_unit, level.ratio) == (pixels_per_unit, ratio):
            return level, False
        # A zoom that was left at once has too few tiles to stand in for the next.
        if level and level.tile_count > (self._stand_in.tile_count / 4 if self._stand_in else 0):
            self._stand_in = level
        self._level = TileCache(pixels_per_unit, ratio)
        return self._level, True

    def _wanted(self, margin: int) -> list[TileKey]:
        """Tiles that are not up to date, within so many of the view: the middle ones first."""
        level, scene = self._level, self.scene
        if level is None:
            return []
        keys = level.keys_in(self._shown.grown(margin * SIDE / level.scale))
        x, y = (edge * level.scale / SIDE - 0.5 for edge in self._shown.centre)
        return sorted(
            (key for key in keys if not level.is_current(key, scene)), key=lambda key: math.dist(key, (x, y))
        )

    def _work(self, seconds: float, keys: list[TileKey]) -> None:
        """Paint those tiles one by one, after any that are half done, until the time is up."""
        level, scene, deadline = self._level, self.scene, time.perf_counter() + seconds
        while level is not None and time.perf_counter() < deadline:
            if self._job is None or self._job[:2] != (level, scene.number):
                keys = [key for key in keys if not level.is_current(key, scene)]
                if not keys:
                    return
                self._job = (level, scene.number, level.steps_to_update(keys[:1], scene))
            if next(self._job[2], _DONE) is _DONE:
                self._job = None
                self._has_news = True

    def _work_between_frames(self) -> None:
        in_view = self._wanted(0)
        if keys := in_view or self._wanted(1):
            self._work(_BETWEEN_FRAMES, keys)
            self._timer.start(0 if in_view else 5)
        if self._has_news and in_view and (time.perf_counter() > self._news_due or self.is_finished):
            self.repaint_wanted.emit()

    def _paint_stand_ins(self, painter: QPainter, level: TileCache, missing: list[TileKey]) -> None:
        """Tiles of the last zoom, stretched, and where there are none, a coarse picture of the grid."""
        if not missing:
            return
        holes = QRegion()
        for column, row in missing:
            holes += QRegion(column * SIDE, row * SIDE, SIDE, SIDE)
        painter.save()
        painter.setClipRegion(holes, Qt.ClipOperation.IntersectClip)
        for box, image in self._stand_in.images_in(self._shown, self.scene) if self._stand_in else ():
            left, top, right, bottom = (round(edge * level.scale) for edge in box)
            covered = QRect(left, top, right - left, bottom - top)
            painter.drawImage(covered, image)
            holes -= QRegion(covered)
        if not holes.isEmpty():
            painter.setClipRegion(holes, Qt.ClipOperation.IntersectClip)
            painter.fillRect(holes.boundingRect(), self.scene.theme.colour("paper"))
            painter.scale(level.scale, level.scale)
            if overview := self._coarse_picture():
                painter.drawImage(overview[1], overview[0])
        painter.restore()

    def _coarse_picture(self) -> tuple[QImage, QRectF] | None:
        """Return a picture of the terrain in and round the view, and where on the map it goes."""
        scene, grid = self.scene, self._map.grid
        if not grid or not grid.rows or Layer.TERRAIN in self.hidden:
            return None
        source, kept, shown = (grid, scene.terrains), self._overview, self._shown
        if not kept or kept[0] != source or kept[1].joined(shown) != kept[1]:
            box = shown.grown(max(_COARSE_MARGIN, shown.width, shown.height))
            box = _EVERYWHERE if box.joined(grid.bounds()) == box else box
            drawn = grid.bounds() if box is _EVERYWHERE else box
            window = CellWindow.on(grid.layout, grid.first, grid.rows, drawn)
            ground = GroundPainter(window, scene.terrains, scene.theme, scene.zoom(1), drawn)
            kept = self._overview = (source, box, *ground.distant_image())
        return kept[2:]

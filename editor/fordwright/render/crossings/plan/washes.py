"""The soft colour under a plan's linework: two small pictures, of the land and the water, drawn enlarged."""

import math
from functools import cache
from typing import Any

import numpy as np
from PySide6.QtGui import QImage

from fordwright.generate.crossing.frame import PlanFrame, turned_points
from fordwright.generate.crossing.noise import chance, mottle, wander
from fordwright.generate.crossing.records import Landscape
from fordwright.generate.crossing.terrain import (
    bank_x,
    depth_at,
    in_rock,
    inland,
    midstream,
    off_way,
    shelving,
)
from fordwright.geometry.curves import Floats, smoothstep
from fordwright.render.colours import channels
from fordwright.render.crossings.palette import CrossingPalette
from fordwright.render.crossings.shapes import xy

_PIXELS_PER_FT = 3
_MOST_PIXELS = 500_000
_SNOWLESS = ("desert", "jungle", "cave", "blight")


def terrain_of(land: Landscape, side: int) -> str:
    return "cave" if land.underground else land.banks[side].terrain


def seasonless(land: Landscape) -> bool:
    """Whether the land looks the same all year, as a cave, a desert or a jungle does."""
    return all(terrain_of(land, side) in _SNOWLESS for side in (0, 1))


def under_snow(land: Landscape, side: int) -> bool:
    return land.season == "winter" and terrain_of(land, side) not in _SNOWLESS


def beach_width(land: Landscape, side: int, y: Floats) -> Floats:
    """Return the feet from the water to the edge of the turf."""
    if land.kind in ("chasm", "marsh"):
        return np.zeros_like(y)
    wide = shelving(land, bank_x(land, side, y), y) * min(8, 2 + land.width / 9)
    return np.asarray(
        2 + wide + 0.7 * wander(land.seed + 60 + side, y, 3.3) + 0.25 * wander(land.seed, y, 0.9)
    )


def past_beach(land: Landscape, x: Floats, y: Floats) -> Floats:
    """Return how many feet inland each spot is from the edge of the turf."""
    knots = np.arange(np.floor(y.min(initial=0)), y.max(initial=0) + 1, 0.25)
    index = ((y - knots[0]) * 4).astype(np.int32)
    first, second = (
        (bank_x(land, side, knots) + (2 * side - 1) * beach_width(land, side, knots))[index]
        for side in (0, 1)
    )
    return np.asarray(np.maximum(first - x, x - second))


def tilled(land: Landscape, x: Floats, y: Floats) -> Floats:
    """Return how far each spot is within a field of farmland, from 0 to 1."""
    farmed = [terrain_of(land, side) == "farmland" and not land.banks[side].settlement for side in (0, 1)]
    if not any(farmed):
        return np.zeros_like(x)
    inside = smoothstep(0, 1.5, np.minimum(inland(land, x, y) - 17, off_way(land, x, y) - 7))
    return np.asarray(inside * np.where(x < 0, *farmed))


class Washes:
    def __init__(self, land: Landscape, frame: PlanFrame, palette: CrossingPalette, sun: Floats) -> None:
        """`sun` is the way that shadows fall on the sheet."""
        self._land, self._palette, self._sun, sheet = (
            land,
            palette,
            turned_points(sun, -frame.turn),
            frame.sheet,
        )
        self._step = max(1 / _PIXELS_PER_FT, math.sqrt(sheet.width * sheet.height / _MOST_PIXELS))
        columns, rows = (round(length / self._step) for length in (sheet.width, sheet.height))
        across, down = (
            (np.arange(columns) + 0.5) * sheet.width / columns,
            (np.arange(rows) + 0.5) * sheet.height / rows,
        )
        spots: Any = frame.from_sheet(xy(across, down[:, None])).astype(np.float32)
        self._x, self._y = np.ascontiguousarray(spots[..., 0]), np.ascontiguousarray(spots[..., 1])
        knots = np.arange(np.floor(self._y.min()), self._y.max() + 2)
        self._across = self._x - np.interp(self._y, knots, midstream(land, knots))

    def _rgb(self, role: str, light: float = 0) -> Floats:
        return np.array(channels(self._palette.tone(role, light)), dtype=np.float32)

    def _noise(self, salt: int, size: float) -> Floats:
        return mottle(self._land.seed + salt, self._x, self._y, size)

    def land(self) -> QImage:
        land, x, y = self._land, self._x, self._y
        broad, fine, grit = self._noise(11, 30), self._noise(12, 8), self._noise(13, 2.5)
        behind, turf, aside = inland(land, x, y), past_beach(land, x, y), off_way(land, x, y)
        far = self._across > 0
        colour: Any = np.empty((*x.shape, 3), dtype=np.float32)
        for side, where in enumerate((~far, far)):
            colour[where] = self._turf(side, broad[where], fine[where], grit[where], aside[where])
        furrows = tilled(land, x, y)
        if furrows.any():
            _blend(colour, self._rgb("earth", 0.1), furrows * (0.55 + 0.3 * np.sin(y * math.tau / 2.5)))
        knots = np.arange(np.floor(y.min()), y.max() + 2)
        beaches = [np.interp(y, knots, shelving(land, bank_x(land, side, knots), knots)) for side in (0, 1)]
        steep = 1 - np.where(far, beaches[1], beaches[0])
        shore = _between(self._rgb("sand"), self._rgb("earth"), np.clip(steep * 0.9 + 0.12 * fine, 0, 1))
        if land.kind not in ("chasm", "marsh"):
            _blend(colour, shore, 1 - smoothstep(-0.3, 0.3, turf))
        _blend(
            colour, self._rgb("boulder"), (land.kind == "chasm") * (1 - smoothstep(0, 6, behind + 1.6 * fine))
        )
        worn = 1 - smoothstep(-0.9, 1.1, aside + 0.55 * fine + 0.45 * grit)
        worn *= smoothstep(-4, 0, behind) * (0.55 if land.underground else 0.85 if land.way == "track" else 1)
        _blend(
            colour, _between(self._rgb("road"), self._rgb("earth"), np.clip(0.15 + 0.12 * fine, 0, 1)), worn
        )
        if land.kind == "dry":
            braids = mottle(land.seed, self._across, y / 5, 9)
            _blend(colour, self._rgb("sand", -0.14), smoothstep(0, 2, -behind))
            _blend(
                colour,
                self._rgb("earth", 0.2),
                smoothstep(0, 4, -behind) * smoothstep(-0.3, 1.4, braids) * 0.7,
            )
        if land.kind != "marsh":
            colour *= (1 - 0.26 * (1 - smoothstep(0, 1.8, np.abs(behind + 0.2) + 0.3 * grit)))[..., None]
        rugged = np.array([_RELIEF.get(terrain_of(land, side), 0.4) for side in (0, 1)])[far.astype(int)]
        sun_x, sun_y = self._sun.tolist()
        slope = mottle(land.seed + 11, x + 2.5 * sun_x, y + 2.5 * sun_y, 30) - broad
        bank = np.where(far, sun_x, -sun_x) * (1 - smoothstep(0, 6, np.abs(turf))) * (0.05 + 0.17 * steep)
        light = 1 + np.clip(0.14 * rugged * slope * (1 - worn), -0.25, 0.18) + bank + 0.022 * grit
        if land.underground:
            light *= 1 - 0.45 * smoothstep(-13, 1, in_rock(land, x, y))
        return _image(colour * light[..., None], np.ones_like(x))

    def _turf(self, side: int, broad: Floats, fine: Floats, grit: Floats, aside: Floats) -> Floats:
        terrain = terrain_of(self._land, side)
        bright = {
            "cave": "sand",
            "blight": "rust",
            "mountains": "plains",
            "desert": "sand",
            "tundra": "snow",
        }.get(terrain, "straw")
        colour = _between(
            self._rgb(terrain), self._rgb(bright), smoothstep(-0.3, 2.2, broad + 0.4 * fine) * 0.6
        )
        dark = self._rgb(terrain, -0.3) if terrain in ("cave", "desert", "blight") else self._rgb("needles")
        _blend(colour, dark, smoothstep(0, 2.2, -broad + 0.5 * fine + 0.25 * grit) * 0.42)
        bare = {"forest": 0.6, "jungle": 0.9, "marsh": 0.6, "cave": 1.0}.get(terrain, 1.9)
        _blend(
            colour,
            self._rgb("earth", 0.1),
            smoothstep(bare, bare + 1, 0.8 * fine - 0.5 * broad + 0.3 * grit) * 0.55,
        )
        if self._land.banks[side].settlement:
            _blend(
                colour, self._rgb("road", -0.12), (1 - smoothstep(0, 22, aside + 7 * broad + 3 * fine)) * 0.8
            )
        if under_snow(self._land, side):
            snow = _between(self._rgb("snow"), self._rgb("ice", -0.08), smoothstep(-0.5, 2.5, -broad) * 0.8)
            _blend(colour, snow, smoothstep(-2.3, -1.5, fine + 0.6 * grit + 0.3 * broad))
        return colour

    def water(self) -> QImage:
        """The water's colour as an image. It is clear in the shallows, so that the bed shows through."""
        land, x, y = self._land, self._x, self._y
        still = not land.current_mph
        streaks = mottle(land.seed + 14, self._across, y / (1 if still else 4.5), 16 if still else 6)
        ripples = mottle(land.seed + 15, self._across + streaks * 0.5, y / (1 if still else 1.7), 5)
        depth = np.minimum(depth_at(land, x, y) / min(max(land.depth, 2.2), 12), 1.08)
        depth *= 1 + 0.15 * self._noise(16, 20 + land.width / 8)
        depth = np.where(inland(land, x, y) > 0, 0 if land.flooded else 0.45, depth)
        roles = [("shallows", 0.0), ("water", 0.0), ("deep", 0.0)]
        if land.flooded or land.kind in ("toxic", "marsh"):
            role = "flood" if land.flooded else "toxic" if land.kind == "toxic" else "bog"
            roles = [(role, 0.25), (role, 0), (role, -0.5 if role == "toxic" else -0.25)]
        colour = _between(self._rgb(*roles[0]), self._rgb(*roles[1]), smoothstep(0.05, 0.6, depth))
        _blend(colour, self._rgb(*roles[2]), smoothstep(0.5, 1.3, depth + 0.1 * streaks) * 0.9)
        colour[(inland(land, x, y) > 1) & (not land.flooded)] = self._rgb("bog")
        if land.flooded:
            _blend(colour, self._rgb("water"), smoothstep(-1, 2, streaks) * 0.4)
        glints = (1 - smoothstep(0, 0.28, np.abs(ripples))) * (0.14 - 0.1 * np.minimum(depth, 1))
        _blend(colour, self._rgb("foam"), glints)
        opacity = (0.62 if roles[0][1] else 0.36) + 0.64 * smoothstep(0, 0.5, depth)
        return _image(colour * (1 + 0.035 * streaks)[..., None], np.minimum(opacity, 1))


_RELIEF = {"hills": 1.0, "mountains": 1.5, "desert": 0.9, "cave": 0.9}


@cache
def grain() -> QImage:
    """A tile of faint light and dark specks, which keeps an enlarged wash from looking blurred."""
    steps = np.arange(256)
    specks = chance(5, steps[:, None], steps) + chance(6, steps[:, None] // 2, steps // 2) - 1
    return _image(np.repeat((specks > 0)[..., None] * 255.0, 3, axis=2), np.abs(specks) * 0.085)


def _between(first: Floats, second: Floats, share: Floats) -> Floats:
    return np.asarray(first + (second - first) * share.astype(np.float32)[..., None])


def _blend(colour: Floats, other: Floats, share: Floats) -> None:
    colour += (other - colour) * share.astype(np.float32)[..., None]


def _image(colour: Floats, opacity: Floats) -> QImage:
    pixels = np.clip(np.dstack([colour, opacity * 255]), 0, 255).astype(np.uint8)
    image = QImage(pixels.tobytes(), pixels.shape[1], pixels.shape[0], QImage.Format.Format_RGBA8888)
    return image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)

"""The key to a map: only what it uses."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from fordwright.geometry.points import Box
from fordwright.model.features import NOTHING, PLACE_KINDS, UNSURVEYED
from fordwright.render.boxes import distinct, inside
from fordwright.render.map.cells import CellWindow
from fordwright.render.map.layers import Layer
from fordwright.render.map.line_styles import RIVER_WIDTHS
from fordwright.render.map.marks import Mark
from fordwright.render.map.regions import DrawnRegions
from fordwright.render.map.scene import Scene
from fordwright.render.map.swatches import (
    Sample,
    backed,
    badge_sample,
    border_sample,
    line_sample,
    symbol_sample,
    terrain_sample,
)
from fordwright.render.map.symbols import Symbol

_RIVERS = {"stream": "Stream", "river": "River", "great": "Great river"}
_RIVER_KINDS = {"chasm": "Chasm", "toxic": "Toxic river", "dry": "Dry bed"}
_ROADS = ("highway", "road", "track")
_BORDERS = {
    "realm": "Realm border",
    "province": "Province border",
    "country": "Region's edge",
    "secret": "Secret region",
}
_BADGES = {
    "worn": "Worn",
    "holed": "Dangerous",
    "riddled": "Perilous",
    "destroyed": "Destroyed",
    "toll": "Toll",
    "secret": "Secret",
    "flagged": "Misplaced",
}


class LegendEntry(NamedTuple):
    caption: str
    sample: Sample


def legend_of(scene: Scene, area: Box, marks: Sequence[Mark], *, fine: bool = True) -> list[LegendEntry]:
    """List an area's legend entries. `fine` says whether the lines are wide enough for their patterns."""
    samples = [*dict(_lines(scene, area, fine)).items(), *_borders(scene, area), *_symbols(scene, marks)]
    return [
        *_terrain(scene, area),
        *(LegendEntry(caption, backed(each, scene.theme)) for caption, each in samples),
    ]


def _terrain(scene: Scene, area: Box) -> Iterator[LegendEntry]:
    grid = scene.map.grid
    if not grid or Layer.TERRAIN in scene.hidden or scene.setting.pictured:
        return
    window = CellWindow.on(grid.layout, grid.first, grid.rows, area)
    codes = window.coded(scene.terrains.codes)
    cells = np.flatnonzero(codes)
    for code in distinct(codes[cells[inside(window.centres(cells), area.grown(0.3))]]):
        terrain = scene.terrains.by_code[code]
        yield LegendEntry(
            "Cave floor" if terrain.title == "Cave" else terrain.title,
            terrain_sample(terrain, scene.theme, grid.layout),
        )


def _lines(scene: Scene, area: Box, fine: bool) -> Iterator[LegendEntry]:
    inks = {strand.ink for strand, _, _ in scene.strands.spans_in(area)}
    rivers = [ink for ink in inks if ink.family == "river" and Layer.RIVERS not in scene.hidden]
    rivers = [ink for ink in rivers if ink.flooded or not scene.setting.pictured]
    for ink in sorted(
        rivers, key=lambda ink: (ink.flooded, ink.kind != "water", ink.kind, RIVER_WIDTHS[ink.size])
    ):
        caption = "In flood" if ink.flooded else _RIVER_KINDS.get(ink.kind, _RIVERS[ink.size])
        yield LegendEntry(caption, line_sample(ink, scene.theme, 0.85 if ink.flooded else 1.3, fine=fine))
    roads = [ink for ink in inks if ink.family == "road" and Layer.ROADS not in scene.hidden]
    for ink in sorted(roads, key=lambda ink: (ink.secret, _ROADS.index(ink.kind))):
        yield LegendEntry(
            "Secret way" if ink.secret else ink.kind.capitalize(),
            line_sample(ink, scene.theme, 1.7, fine=fine),
        )


def _borders(scene: Scene, area: Box) -> Iterator[LegendEntry]:
    if Layer.REGIONS not in scene.hidden:
        drawn = DrawnRegions.of(scene.map, players=scene.players).within(area)
        for rank, border in {border.rank: border for border in drawn.borders}.items():
            yield LegendEntry(_BORDERS[rank], border_sample(border, scene.theme))


def _symbols(scene: Scene, marks: Sequence[Mark]) -> Iterator[LegendEntry]:
    theme = scene.theme
    glyphs = {mark.symbol.glyph for mark in marks if not (mark.symbol.crossing or mark.symbol.picture)}
    captions = {kind: _caption_of(kind) for kind in PLACE_KINDS} | {
        "dot": "Place",
        "rumour": "Rumoured",
        "note": "Note",
    }
    for glyph, caption in captions.items():
        if glyph in glyphs:
            yield LegendEntry(caption, symbol_sample(Symbol(glyph), theme))
    own = {(mark.symbol.glyph, mark.symbol.picture): None for mark in marks if mark.symbol.picture}
    for kind, picture in sorted(own, key=lambda pair: pair[0]):
        yield LegendEntry(_caption_of(kind), symbol_sample(Symbol(kind, picture=picture), theme))
    kinds = {(mark.symbol.glyph, mark.kind) for mark in marks if mark.symbol.crossing}
    ordered = sorted(kinds, key=lambda pair: (pair[0] in (NOTHING, UNSURVEYED), pair))
    for caption, glyph in {_crossing_caption(scene, glyph, kind): glyph for glyph, kind in ordered}.items():
        yield LegendEntry(caption, symbol_sample(Symbol(glyph, crossing=True), theme))
    badges = {badge for mark in marks for badge in mark.symbol.badges}
    for badge, caption in _BADGES.items():
        if badge in badges:
            yield LegendEntry(caption, badge_sample(badge, theme))


def _caption_of(kind: str) -> str:
    return kind.replace("-", " ").capitalize()


def _crossing_caption(scene: Scene, glyph: str, kind: str) -> str:
    if glyph == UNSURVEYED:
        return "Unsurveyed"
    spec = scene.rules.kind(kind)
    variant = glyph.removeprefix(spec.symbol).strip("-")
    return f"{spec.label}, {variant}" if variant else spec.label

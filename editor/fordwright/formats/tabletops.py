"""What virtual tabletops need to lay their own grid on an exported image."""

import json
import math
from collections.abc import Mapping
from dataclasses import dataclass
from urllib.parse import quote

from fordwright.core.errors import InputError
from fordwright.geometry.lattice import STEP
from fordwright.geometry.points import Box, Point
from fordwright.model.map import Map

LEAST_CELL = 20
_FOUNDRY_UNITS = {"miles": "mi", "km": "km", "feet": "ft", "metres": "m"}
_FOUNDRY_VERSION = "12.331"
"""Without one, Foundry takes a scene for very old and migrates it. It refuses one newer than itself."""
_ROLL20_CELL = 70
_ROLL20_MOST_BYTES = 10_000_000


@dataclass(frozen=True)
class Fit:
    """An image of exactly `area`, which on a hex map is a box round whole hexes."""

    map: Map
    area: Box
    cell: int
    """Pixels from one hex's centre to the next."""
    width: int
    height: int

    @property
    def starts_at_edge(self) -> bool:
        """Whether the first column touches the top edge or, with pointy hexes, the first row the left."""
        layout = self.map.layout
        inside = (
            Point(self.area.left + 0.5, self.area.top + 0.25)
            if layout.flat
            else Point(self.area.left + 0.25, self.area.top + 0.5)
        )
        centre = layout.centre(layout.hex_at(inside))
        inset = centre.y - self.area.top if layout.flat else centre.x - self.area.left
        return math.isclose(inset, 0.5, abs_tol=0.01)


def whole_cell(hex_px: float) -> int:
    if hex_px < LEAST_CELL or hex_px != int(hex_px):
        cause = f"A Foundry scene can't have {hex_px:g} pixels to a hex."
        raise InputError(cause, f"Use a whole number of at least {LEAST_CELL}, or export a smaller area.")
    return int(hex_px)


def foundry_scene(fit: Fit, image_name: str) -> bytes:
    scale = fit.map.scale
    grid = {
        "type": _foundry_grid_type(fit),
        "size": fit.cell,
        "distance": scale.amount,
        "units": _FOUNDRY_UNITS[scale.unit],
    }
    return scene_file(fit.map.title or "Map", (fit.width, fit.height), image_name, grid, {})


def scene_file(
    name: str,
    pixels: tuple[int, int],
    image_name: str,
    grid: Mapping[str, object],
    more: Mapping[str, object],
) -> bytes:
    """A Foundry scene, in which `more` adds keys or replaces them."""
    scene = {
        "name": name,
        "width": pixels[0],
        "height": pixels[1],
        "padding": 0,
        "background": {"src": quote(image_name), "offsetX": 0, "offsetY": 0},
        "grid": {**grid, "style": "solidLines", "thickness": 1, "color": "#000000", "alpha": 0.2},
        "tokenVision": False,
        "fog": {"exploration": False},
        "_stats": {"coreVersion": _FOUNDRY_VERSION},
        **more,
    }
    return (json.dumps(scene, indent=2, ensure_ascii=False) + "\n").encode()


def _foundry_grid_type(fit: Fit) -> int:
    """Return Foundry's number for the grid. Its odd types halve the first hex, and its even ones don't."""
    if fit.map.grid is None:
        return 0
    return (4 if fit.map.layout.flat else 2) + fit.starts_at_edge


def instructions(fit: Fit, scene_name: str, image_name: str, image_bytes: int) -> str:
    return steps_text(scene_name, image_name, image_bytes, "hex", _roll20(fit), _owlbear(fit))


def steps_text(
    scene_name: str, image_name: str, image_bytes: int, cell: str, roll20: list[str], owlbear: list[str]
) -> str:
    """Write the instructions for each virtual tabletop. `cell` names what the grid is made of."""
    steps = {
        "Foundry": [
            f"Copy {image_name} into Foundry's Data folder.",
            f"Create a scene, right-click it, choose Import Data, and pick {scene_name}.",
        ],
        "Roll20": roll20,
        "Owlbear Rodeo": owlbear,
    }
    sections = (f"{name}\n" + "".join(f"  {step}\n" for step in lines) for name, lines in steps.items())
    return "\n".join((_size_note(image_name, image_bytes, cell), *sections))


def _size_note(name: str, size: int, cell: str) -> str:
    # Rounded up, so that a file just over the limit is not said to be at it.
    amount = f"{math.ceil(size / 1e5) / 10:,.1f} MB" if size >= 1e6 else f"{math.ceil(size / 1e3):,} kB"
    if size <= _ROLL20_MOST_BYTES:
        return f"{name} is {amount}.\n"
    remedy = "Export it" if name.endswith(".webp") else "Export it as WebP, or"
    return (
        f"{name} is {amount}, which is over Roll20's limit of {_ROLL20_MOST_BYTES / 1e6:g} MB.\n"
        f"{remedy} with fewer pixels to a {cell}.\n"
    )


def _roll20(fit: Fit) -> list[str]:
    width, height = (side * _ROLL20_CELL / fit.cell for side in (fit.width, fit.height))
    flat, hexes = fit.map.layout.flat, fit.map.grid is not None
    # Roll20's first hex always touches the corner, so a map that starts otherwise goes in one lane further.
    inset = STEP * _ROLL20_CELL if hexes and not fit.starts_at_edge else 0
    left, top = (inset, 0.0) if flat else (0.0, inset)
    grid = f"Hex ({'H' if flat else 'V'})" if hexes else "off"
    page = " × ".join(
        f"{math.ceil(side / _ROLL20_CELL * 100) / 100:g}" for side in (left + width, top + height)
    )
    return [
        f"Page: {page} units. Grid: {grid}, cell size 1 ({_ROLL20_CELL} px), {fit.map.scale} a cell.",
        f"Put the image on the map layer, and set its dimensions to {width:.0f} × {height:.0f} pixels.",
        f"Holding Alt, put its corner {left:.0f} px from the left and {top:.0f} px from the top.",
    ]


def _owlbear(fit: Fit) -> list[str]:
    flat, hexes = fit.map.layout.flat, fit.map.grid is not None
    grid = f"Hex {'Horizontal' if flat else 'Vertical'}" if hexes else "square, hidden"
    count = f"Rows: {fit.height / fit.cell:.5g}" if flat and hexes else f"Columns: {fit.width / fit.cell:.5g}"
    return [
        f"Grid: {grid}, {fit.map.scale} a cell.",
        f"{count}, which is {fit.cell} pixels a cell.",
        "Finish with the alignment rulers.",
    ]

"""A crossing's plan for virtual tabletops, with its walls and doors: a Foundry scene, or Universal VTT.

Parapets and bars that can be seen over are left out of both, since a wall would also stop a token that
passes under the bridge.
"""

import base64
import itertools
import json
import math
from dataclasses import dataclass

from fordwright.formats import tabletops
from fordwright.generate.crossing.frame import SQUARE_FT
from fordwright.generate.crossing.walls import Wall
from fordwright.geometry.points import Point

_DOORS = ("door", "gate")
_SQUARE_GRID = 1
_BLOCKS, _LIMITS = 20, 10
"""Foundry's numbers for what a wall does to a sense. One that limits shows what is just behind it."""


@dataclass(frozen=True)
class BattleMap:
    title: str
    columns: int
    rows: int
    square_px: int
    walls: tuple[Wall, ...]
    """In squares from the top left."""

    @property
    def pixels(self) -> tuple[int, int]:
        return self.columns * self.square_px, self.rows * self.square_px


def foundry_scene(plan: BattleMap, image_name: str) -> bytes:
    walls = []
    for wall in (wall for wall in plan.walls if wall.kind != "low"):
        sense = _LIMITS if wall.kind == "object" else _BLOCKS
        kind = {"move": _BLOCKS, "sight": sense, "light": sense, "sound": sense, "dir": 0}
        kind |= {"door": int(wall.kind in _DOORS), "ds": int(wall.kind == "gate")}
        corners = [(round(x * plan.square_px), round(y * plan.square_px)) for x, y in wall.points]
        walls += [{"c": [*start, *end], **kind} for start, end in itertools.pairwise(corners) if start != end]
    grid = {"type": _SQUARE_GRID, "size": plan.square_px, "distance": SQUARE_FT, "units": "ft"}
    sight = {"tokenVision": True, "environment": {"globalLight": {"enabled": True}}, "walls": walls}
    return tabletops.scene_file(plan.title, plan.pixels, image_name, grid, sight)


def universal_vtt(plan: BattleMap, image: bytes) -> bytes:
    """Build a Universal VTT file round an image, which is a PNG or a WebP."""

    def lines(kind: str) -> list[list[dict[str, float]]]:
        return [[point._asdict() for point in wall.points] for wall in plan.walls if wall.kind == kind]

    contents = {
        "format": 0.3,
        "resolution": {
            "map_origin": {"x": 0, "y": 0},
            "map_size": {"x": plan.columns, "y": plan.rows},
            "pixels_per_grid": plan.square_px,
        },
        "line_of_sight": lines("wall"),
        "objects_line_of_sight": lines("object"),
        "portals": [_portal(wall) for wall in plan.walls if wall.kind in _DOORS],
        "environment": {"baked_lighting": True, "ambient_light": "ffffffff"},
        "lights": [],
        "image": base64.b64encode(image).decode(),
    }
    return (json.dumps(contents) + "\n").encode()


def _portal(door: Wall) -> dict[str, object]:
    start, end = door.points[0], door.points[-1]
    return {
        "position": Point((start.x + end.x) / 2, (start.y + end.y) / 2)._asdict(),
        "bounds": [start._asdict(), end._asdict()],
        "rotation": math.atan2(end.y - start.y, end.x - start.x),
        "closed": door.kind == "door",
        "freestanding": False,
    }


def instructions(plan: BattleMap, scene_name: str, image_name: str, image_bytes: int) -> str:
    roll20 = [
        f"Page: {plan.columns} × {plan.rows} units. Grid: square, {SQUARE_FT} ft a cell.",
        "Put the image on the map layer, and stretch it to fill the page.",
    ]
    owlbear = [f"Grid: square, {SQUARE_FT} ft a cell. Columns: {plan.columns}. Rows: {plan.rows}."]
    return tabletops.steps_text(scene_name, image_name, image_bytes, "square", roll20, owlbear)

"""Houses, chapels, towers and castles, with their roofs on or off."""

import numpy as np

from fordwright.generate.crossing.records import Building, PlacedPart
from fordwright.generate.crossing.walls import Wall, building_walls, wall_thickness
from fordwright.geometry.curves import Floats
from fordwright.geometry.points import Box
from fordwright.render.crossings.materials import blocks, boards_across, masonry, pebbles, planks, stone_ring
from fordwright.render.crossings.plan import roofs
from fordwright.render.crossings.plan.props import paint_barrel, paint_crate, paint_crates, paint_haystack
from fordwright.render.crossings.shapes import circle, points, polar, rectangle, xy
from fordwright.render.crossings.sketch import BOLD, FINE, LINE, Sketch

_EAVES_FT = 0.6
_TOWARD_DOOR = {"+y": 0, "-x": 90, "-y": 180, "+x": 270, None: 0}


def footprint(building: Building) -> Floats:
    if building.kind == "turret":
        return np.asarray(circle(building.length / 2) + xy(building.x, building.y))
    return rectangle(*building.box)


def paint_buildings(sketch: Sketch, buildings: tuple[Building, ...], *, roofed: bool) -> None:
    """Paint buildings and their shadows. List them lowest first."""
    sketch.shade(
        [
            sketch.swept(footprint(it), it.height * 0.8 if roofed else 3)
            for it in buildings
            if roofed or it.kind != "gate"
        ],
        1,
        0.6,
    )
    for number, building in enumerate(buildings):
        if number and roofed and building.kind in ("turret", "gate", "keep"):
            sketch.cast(footprint(building), 5, 0.7)
        if roofed or building.kind == "curtain":
            with sketch.at(building.x, building.y) as above:
                _roof(above, building)
        else:
            _interior(sketch, building)


def paint_ward(sketch: Sketch, castle: PlacedPart) -> None:
    """The yard inside a castle's walls."""
    dice, inset = sketch.dice, castle.buildings[0].y + castle.width / 2
    box = Box(-castle.length / 2, -castle.width / 2, castle.length / 2, castle.width / 2).grown(-inset)
    sketch.fill(
        [rectangle(*box)], sketch.tone("snow" if sketch.palette.season == "winter" else "road", -0.12)
    )
    grit = dice.uniform(box[:2], box[2:], (int(box.width * box.height / 6), 2))
    sketch.dots(grit, sketch.ink(0.35), 0.12)
    pebbles(sketch, grit[::7], dice.uniform(0.12, 0.35, len(grit[::7])))
    half = castle.buildings[-1].passage / 2
    masonry(sketch, Box(box.left, -half, box.right, half), 2, 1.5, "paving")
    for hall in (it for it in castle.buildings if it.kind == "cottage"):
        y = (hall.y - np.sign(hall.y) * hall.width / 2) * 0.72
        with sketch.at(-5.5, y) as well:
            well.cast(circle(2.2), 3)
            well.draw(circle(2.2), well.tone("hole"))
            blocks(well, stone_ring(well, 1.3, 2.15, 9), "stone")
            well.cord([xy([-2.4, 2.4], 0)], "wood", 0.35)
        with sketch.at(6, y) as stores:
            (paint_crates if castle.seed % 4 < 2 else paint_haystack)(stores, 2.6, 1)


def _roof(sketch: Sketch, building: Building) -> None:
    length, width, kind = building.length, building.width, building.kind
    if kind == "turret":
        roofs.paint_turret_top(sketch, length / 2)
    elif kind == "curtain":
        masonry(sketch, Box(-length / 2, -width / 2, length / 2, width / 2), 2.4, 1.6, "paving")
        sketch.draw(rectangle(-length / 2, -width / 2, length / 2, width / 2), None, BOLD)
        lengthwise = length > width
        out = (
            xy(0, np.sign(building.y) * (width / 2 - 0.7))
            if lengthwise
            else xy(np.sign(building.x) * (length / 2 - 0.7), 0)
        )
        reach = xy(length / 2 - 1, 0) if lengthwise else xy(0, width / 2 - 1)
        roofs.paint_merlons(sketch, out - reach, out + reach)
    elif kind in ("gate", "keep"):
        roofs.paint_tower_top(sketch, length, width)
        if kind == "keep" and min(length, width) > 12:
            roofs.paint_roof(sketch, length - 7, width - 7, "slate", hipped=True)
        if min(length, width) > 15:
            roofs.paint_pennant(sketch, *((0, 0) if kind == "keep" else (0, width / 5)))
    else:
        _house_roof(sketch, building)


def _house_roof(sketch: Sketch, building: Building) -> None:
    dice, kind = sketch.dice, building.kind
    length, width = building.length + 2 * _EAVES_FT, building.width + 2 * _EAVES_FT
    role = building.roofing
    ridge = xy(length / 2, 0) if length >= width else xy(0, width / 2)
    roofs.paint_roof(
        sketch, length, width, role, hipped=kind != "chapel" and (kind != "house" or dice.random() < 0.4)
    )
    if kind == "chapel":
        toward_door = 1 if building.door in ("+x", "+y") else -1
        x, y = ridge * 0.5 * toward_door
        radius = min(length, width) * 0.24
        sketch.shade(
            [
                np.vstack([circle(radius, 8), sketch.sun * radius * 2.6])[[8, *range(8)]] + xy(x, y),
                circle(radius, 8) + xy(x, y) + sketch.sun,
            ],
            0.8,
            0,
        )
        with sketch.at(x, y, 22.5) as belfry:
            roofs.paint_spire(belfry, radius, "shallows")
        x, y = ridge * -0.78 * toward_door
        sketch.cord([points((x - 1.1, y), (x + 1.1, y)), points((x, y - 1.5), (x, y + 1.5))], "caution", 0.36)
    elif kind != "booth":
        roofs.paint_chimney(sketch, *(ridge * dice.choice([-0.5, 0.5]) + ridge[::-1] * 0.16))


def _interior(sketch: Sketch, building: Building) -> None:
    thickness, box = wall_thickness(building), building.box
    rooms = [box]
    if building.kind == "gate":
        half = building.passage / 2
        rooms = [box._replace(bottom=building.y - half), box._replace(top=building.y + half)]
        masonry(sketch, box, 2, 1.5, "paving", -0.05)
    with sketch.within([footprint(building)]):
        for room in rooms:
            if building.kind in ("house", "cottage", "booth"):
                sketch.fill([rectangle(*room)], sketch.tone("wood", -0.4))
                planks(sketch, boards_across(sketch, room, 1, 0), light=0.08, nailed=False)
            else:
                masonry(sketch, room, 2.6, 2, "paving", 0.08)
    with sketch.at(building.x, building.y, _TOWARD_DOOR[building.door]) as inside:
        _furniture(inside, building, building.length / 2 - thickness, building.width / 2 - thickness)
    _walls(sketch, building_walls(building), thickness)


def _walls(sketch: Sketch, walls: list[Wall], thickness: float) -> None:
    solid = [np.array(wall.points) for wall in walls if wall.kind == "wall"]
    sketch.stroke(
        [line + sketch.sun * 0.7 for line in solid], sketch.tone("shadow", 0, 0.3), thickness + 0.4, flat=True
    )
    for wall in walls:
        line = np.array(wall.points)
        if wall.kind == "door":
            sketch.cord([line], "wood", 0.45, 0.1, flat=True)
        elif wall.kind == "gate":
            sketch.dots(np.linspace(line[0], line[1], 13), sketch.ink(), 0.32)
    sketch.stroke(solid, sketch.ink(), thickness + BOLD, flat=True)
    sketch.stroke([] if sketch.mono else solid, sketch.tone("stone", -0.3), thickness - BOLD, flat=True)
    for line in solid:
        for start, step in zip(line, np.diff(line, axis=0), strict=False):
            length = float(np.linalg.norm(step))
            joints = start + step * (np.arange(1.2, length - 0.5, 1.7) / max(length, 0.1))[:, None]
            across = xy(-step[1], step[0]) / max(length, 0.1) * thickness / 2
            sketch.ticks(joints - across, joints + across, sketch.ink(0.6), FINE)


def _furniture(sketch: Sketch, building: Building, x: float, y: float) -> None:
    """Paint the furniture of a room that reaches to x and y either way, and has its door at +y."""

    def piece(box: Box, role: str, light: float = 0) -> None:
        sketch.cast(rectangle(*box), 1.2)
        sketch.draw(rectangle(*box), sketch.tone(role, light), LINE * 0.7)

    if building.kind == "turret":
        steps = polar(np.linspace(0, 5, 12), x)
        sketch.fill([np.vstack([steps, (0, 0)])], sketch.tone("stone", 0.1))
        sketch.ticks(steps * 0, steps, sketch.ink(), FINE * 1.3)
        sketch.draw(circle(0.6, 10), sketch.tone("stone", -0.2), FINE)
    elif building.kind == "gate" and y - building.passage / 2 > 4 and x > 4:
        paint_barrel(sketch, -x + 1.4, y - 1.3, 1)
        paint_crate(sketch, x - 1.5, -y + 1.4, 1.1, 8)
    elif building.kind == "gate" or min(x, y) < 4:
        return
    elif building.kind == "chapel":
        piece(Box(-1.3, -y + 3, 1.3, y), "roof", -0.1)
        piece(Box(-2.4, -y + 1, 2.4, -y + 3.2), "plaster")
        sketch.cord([xy([-0.6, 0.6], -y + 1.9), xy(0, [-y + 1.4, -y + 2.8])], "caution", 0.16)
        for row in np.arange(-y + 6.5, y - 2.5, 3):
            for left in (-x + 0.4, 1.8):
                piece(Box(left, row, left + x - 2.2, row + 1.1), "wood", -0.1)
    else:
        piece(Box(-x + 0.2, -y + 0.2, -x + 3.3, -y + 6.2), "plaster")
        piece(Box(-x + 0.2, -y + 1.9, -x + 3.3, -y + 6.2), "slate", 0.1)
        piece(Box(x - 4.2, -y, x - 0.4, -y + 2), "stone", -0.15)
        sketch.draw(circle(0.6, 7) + xy(x - 2.3, -y + 1), sketch.tone("danger", 0.25), FINE)
        piece(Box(x - 4.4, -0.6, x - 1.6, 2.8), "wood", -0.18)
        sketch.draw(circle(0.6, 10) + xy(x - 5.3, 1), sketch.tone("wood", -0.1), FINE)
        paint_barrel(sketch, -x + 1.3, y - 1.3, 0.95)

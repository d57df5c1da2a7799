"""Which buildings and fittings a crossing has, and where they stand if its build does not say (B1)."""

import itertools
from dataclasses import replace

from fordwright.model.build import (
    ARCHED,
    PARTS,
    STYLES,
    BuildPart,
    BuildStyle,
    family_of,
)
from fordwright.model.features import Crossing, Toll
from fordwright.rules.channels import BuildSite, stated_or
from fordwright.rules.rulebook import Rulebook

_END_ROOM_FT = 17
_RIVALS_FOR_AN_END = {
    "gate-tower": ("castle", "toll-house"),
    "castle": ("gate-tower", "toll-house"),
    "toll-house": ("castle", "gate-tower"),
    "toll-bar": ("castle", "gate-tower"),
}


def placed_parts(
    rules: Rulebook,
    crossing: Crossing,
    site: BuildSite,
    style: BuildStyle,
    length: float,
    piers: tuple[float, ...],
    seed: int,
) -> tuple[BuildPart, ...]:
    stated = crossing.build.parts if crossing.build else None
    castles = crossing.castles
    parts = list(_usual_parts(rules, crossing, site, style, seed) if stated is None else stated)
    if stated is None and crossing.toll != Toll() and not castles and style not in ("swing", "debris"):
        parts += [BuildPart("toll-house"), BuildPart("toll-bar")]
    if not any(part.part == "castle" for part in parts):
        parts += [BuildPart("castle")] * castles
    placed: list[BuildPart] = []
    for part in parts:
        earlier = sum(other.part == part.part for other in placed)
        usual = _usual_station(part, earlier, style, length, piers)
        if _is_taken(usual, part, placed) and not _is_taken(length - usual, part, placed):
            usual = length - usual
        placed.append(replace(part, at_ft=stated_or(part.at_ft, usual)))
    return tuple(placed)


def _is_taken(at_ft: float, part: BuildPart, placed: list[BuildPart]) -> bool:
    """Whether a part that belongs at an end would stand in a building of another kind there."""
    rivals = _RIVALS_FOR_AN_END.get(part.part, ())
    return any(other.part in rivals and abs((other.at_ft or 0) - at_ft) < _END_ROOM_FT for other in placed)


def _usual_parts(
    rules: Rulebook, crossing: Crossing, site: BuildSite, style: BuildStyle, seed: int
) -> list[BuildPart]:
    parts = []
    if rules.kind(crossing.kind).symbol == "stones":
        parts = [BuildPart("stepping-stones")]
    elif site.kind not in ("chasm", "dry"):
        beside = seed % 3 == 0 and style != "ice"
        parts = [BuildPart("stakes")] * (family_of(style) == "ford") + [BuildPart("stepping-stones")] * beside
    parts += [BuildPart("landing"), BuildPart("landing")] + [BuildPart("cable")] * (style == "cable-ferry")
    return [
        part for part in parts if part.part in PARTS[family_of(style)] and style not in STYLES["causeway"]
    ]


def _usual_station(
    part: BuildPart, earlier: int, style: BuildStyle, length: float, piers: tuple[float, ...]
) -> float:
    """Where a part goes if the GM doesn't say, with `earlier` of its kind before it."""
    supports = piers if style in ARCHED else ()
    if part.part == "lifting-span":
        bays = sorted(itertools.pairwise((0, *piers, length)), key=lambda bay: abs(sum(bay) - length))
        return sum(bays[earlier % len(bays)]) / 2
    if part.part == "chapel" and supports:
        return supports[(len(supports) // 2 + earlier) % len(supports)]
    if part.part == "house" and style in ARCHED:
        return min(length, length / 4 + 15 * (earlier // 2))
    inland = {"toll-house": 14, "toll-bar": 6, "chapel": 24, "house": 34 + 18 * (earlier // 2)}
    if part.part in inland or (part.part in ("gate-tower", "castle", "landing") and earlier < 2):
        return length + inland.get(part.part, 0) if earlier % 2 else -inland.get(part.part, 0)
    if part.part == "barricade" and family_of(style) not in ("bridge", "causeway"):
        return length + 10 if earlier % 2 else -10
    return length * ((0.5 + 0.382 * earlier * (part.part != "gate-tower")) % 1)

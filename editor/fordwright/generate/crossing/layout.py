"""Lay out a crossing from the map. The same map and crossing always give the same layout."""

import math

from fordwright.generate.crossing.cover import cover_of
from fordwright.generate.crossing.frame import PlanFrame, frame_round
from fordwright.generate.crossing.parts import booth_of, parts_of
from fordwright.generate.crossing.records import CoverPiece, CrossingLayout, Deck, Pier, PlacedPart, box_about
from fordwright.generate.crossing.structure import arches_of, deck_of, flotsam_of, piers_of
from fordwright.generate.crossing.surroundings import landscape_of
from fordwright.geometry.points import Box, Point
from fordwright.model.build import Build
from fordwright.model.features import Crossing, Season
from fordwright.model.map import Map
from fordwright.network.sites.build_sites import build_site, public_placement
from fordwright.network.sites.headings import way_heading
from fordwright.rules.build_problems import build_problems
from fordwright.rules.crossing import hinge
from fordwright.rules.dimensions import dimensions
from fordwright.rules.rulebook import Rulebook

_CUTWATER_FT = 6


def layout_of(
    map: Map,
    rules: Rulebook,
    crossing: Crossing,
    season: Season,
    *,
    aligned: bool = False,
    squares: tuple[int, int] | None = None,
    frame: PlanFrame | None = None,
) -> CrossingLayout:
    """Lay out a crossing and its landscape.

    For players, give their redacted map and its crossing. The crossing may be an edited copy of the map's.

    North is up unless `aligned` lays the way from left to right. `squares` are columns and rows. A `frame`
    takes the place of both, and holds the sheet still during a drag.
    """
    placement = public_placement(map, crossing)
    site = build_site(map, rules, crossing, placement)
    built, heading = dimensions(rules, crossing, site), way_heading(map, crossing, placement)
    land = landscape_of(map, crossing, placement, site, built, season)
    deck = deck_of(rules, crossing, built, land, _hinge_side(map, crossing, placement.point, heading))
    piers, parts = piers_of(built, deck), parts_of(built, deck, land)
    # The booth's ground is kept clear wherever the booth is, since players aren't told that.
    booth = [booth_of(deck)] if deck.leaves else []
    taken = [_deck_box(deck), *(part.box for part in (*parts, *booth))]
    if frame is None:
        frame = _frame(deck, land.width, taken, 0 if aligned else heading, squares)
    if land.canal:  # A rock in the water would be taken for debris.
        taken.append(box_about(0, 0, land.width + 10, 1e4))
    if rules.trait(crossing, "booth") in (None, "beside"):
        parts += tuple(booth)
    return CrossingLayout(
        dimensions=built,
        frame=frame,
        heading=heading,
        landscape=land,
        deck=deck,
        piers=piers,
        arches=arches_of(built, deck, piers),
        parts=parts,
        flotsam=flotsam_of(crossing, built, land),
        cover=cover_of(land, frame, crossing.build or Build(), taken),
        problems=build_problems(rules, crossing, built),
    )


def pick(layout: CrossingLayout, point: Point) -> PlacedPart | Pier | Deck | CoverPiece | None:
    """Find the thing at a point of the layout. Where things overlap, the smallest is chosen."""
    parts = [part for part in layout.parts if part.box.grown(0.5).holds(point)]
    if parts:
        return min(parts, key=lambda part: part.length * part.width)
    reach = 2 * (layout.deck.edge + _CUTWATER_FT)
    for pier in layout.piers:
        if box_about(pier.x, 0, max(pier.thickness, 3), reach).holds(point):
            return pier
    if box_about(0, 0, layout.deck.extent.length, max(2 * layout.deck.edge, 3)).holds(point):
        return layout.deck
    cover = (piece for piece in layout.cover if math.dist((piece.x, piece.y), point) <= piece.radius)
    return min(cover, key=lambda piece: piece.radius, default=None)


def _frame(
    deck: Deck, gap: float, taken: list[Box], turn: float, squares: tuple[int, int] | None
) -> PlanFrame:
    banks = box_about(0, 0, gap + (60 if deck.family == "ferry" else 20), deck.width)
    frame = frame_round(
        [banks, *(it for it in taken if it.meets(banks.grown(250)))], turn, deck.width, squares
    )
    if deck.family == "ferry" and not frame.reach.holds(Point(-gap / 2, 0)):
        # A sheet that is too small for both landings shows the first, not open water.
        return frame_round(
            [box_about(-gap / 2 + 10, 0, 1e4, 1e4)], turn, deck.width, (frame.columns, frame.rows)
        )
    return frame


def _deck_box(deck: Deck) -> Box:
    across = deck.extent.length if deck.style == "swing" else 2 * deck.edge + 3
    return box_about(0, 0, deck.extent.length, across)


def _hinge_side(map: Map, crossing: Crossing, spot: Point, heading: float) -> int:
    if (position := hinge(crossing)) is None:
        return 0
    mark, angle = map.locate(position), math.radians(heading)
    return int((mark.x - spot.x) * math.cos(angle) + (mark.y - spot.y) * math.sin(angle) > 0)

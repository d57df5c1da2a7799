"""Where parties stand, and where they have been."""

import math
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from fordwright.geometry.lines import heading
from fordwright.geometry.points import Box, Point
from fordwright.play.views.tokens import Tokens
from fordwright.render.colours import Colour
from fordwright.render.map.marks import PARTY_RANK, Mark, spot_of
from fordwright.render.map.symbols import Symbol
from fordwright.render.theme import Theme

_PIN_REACH = 0.7
_MOST_POINTS = 60
"""A long trail is drawn in parts, so that a step changes only the last."""


class DrawnTrail(NamedTuple):
    colour: Colour
    points: tuple[Point, ...]
    box: Box


def trails_of(tokens: Tokens, theme: Theme) -> list[DrawnTrail]:
    """Each group's steps, joined up where one follows on from the last."""
    walks: list[tuple[str, list[Point]]] = []
    latest: dict[str, list[Point]] = {}
    for trail in tokens.trails:
        walk = latest.get(trail.group, [])
        if walk[-1:] == list(trail.points[:1]) and len(walk) < _MOST_POINTS:
            walk += trail.points[1:]
        else:
            latest[trail.group] = list(trail.points)
            walks.append((trail.group, latest[trail.group]))
    colours = {group: _token_colour(tokens, theme, group) for group in latest}
    return [
        DrawnTrail(colours[group], tuple(points), Box.around(points))
        for group, points in walks
        if len(set(points)) > 1
    ]


def _token_colour(tokens: Tokens, theme: Theme, group_id: str) -> Colour:
    """A party keeps its colour, and those that split from it take others."""
    index = tokens.order.index(group_id) if group_id in tokens.order else len(tokens.order)
    return theme.tokens[index % len(theme.tokens)]


def token_marks(tokens: Tokens, theme: Theme) -> Iterator[Mark]:
    for owner, at, bank, _ in tokens.boats:
        toward = heading(at, bank) if bank and bank != at else Point(0, 0)
        symbol = Symbol("boat", colour=_token_colour(tokens, theme, owner))
        under_a_pin = any(math.dist(token.at, at) < _PIN_REACH for token in tokens.standing)
        shift = Point(0.45, 0.15) if under_a_pin else Point(0.12 * toward.x, 0.12 * toward.y)
        yield Mark(PARTY_RANK, at, symbol, "", 0.9, shift, "road")
    sharing: Counter[tuple[int, int]] = Counter()
    for group_id, at, bank, title in tokens.standing:
        toward = heading(at, bank) if bank and bank != at else Point(0, 0)
        spot = spot_of(Point(at.x + toward.x, at.y + toward.y))
        shift = Point(0.3 * toward.x + 0.24 * sharing[spot], 0.3 * toward.y)
        sharing[spot] += 1
        symbol = Symbol("party", colour=_token_colour(tokens, theme, group_id))
        initial = title.removeprefix("The ").strip()[:1].upper()
        yield Mark(PARTY_RANK, at, symbol, "", 1.15, shift, "road", initial)

"""Where parties stand, and where they have been."""

import math
from collections import Counter, deque
from collections.abc import Iterator
from typing import NamedTuple

from fordwright.geometry.lines import heading
from fordwright.geometry.points import Box, Point
from fordwright.model.game import Trail
from fordwright.play.views.tokens import Tokens
from fordwright.render.colours import Colour
from fordwright.render.map.marks import PARTY_RANK, Mark, spot_of
from fordwright.render.map.symbols import Symbol
from fordwright.render.theme import Theme

_PIN_REACH = 0.7
_MOST_POINTS = 60
"""A long trail is drawn in parts, so that a step changes only the last."""
_POINTS_DRAWN = 1500
"""Of each group's trail: some months of travel. Years of it would bury the map, and slow every step."""


class DrawnTrail(NamedTuple):
    colour: Colour
    points: tuple[Point, ...]
    box: Box


class _Walk(NamedTuple):
    group: str
    points: tuple[Point, ...]


class _Walked(NamedTuple):
    trails: tuple[Trail, ...] = ()
    walks: tuple[_Walk, ...] = ()


_recent: deque[_Walked] = deque(maxlen=4)
"""A step only adds trails, so the next scene goes on from one of these."""


def trails_of(tokens: Tokens, theme: Theme) -> list[DrawnTrail]:
    """Each group's latest steps, joined up where one follows on from the last."""
    earlier = [it for it in tuple(_recent) if tokens.trails[: len(it.trails)] == it.trails]
    walked = max(earlier, key=lambda it: len(it.trails), default=_Walked())
    if len(walked.trails) < len(tokens.trails):
        _recent.append(walked := _walked_on(walked, tokens.trails))
    return [
        DrawnTrail(_token_colour(tokens, theme, group), points, Box.around(points))
        for group, points in walked.walks
        if len(set(points)) > 1
    ]


def _walked_on(before: _Walked, trails: tuple[Trail, ...]) -> _Walked:
    walks = list(before.walks)
    latest = {walk.group: index for index, walk in enumerate(walks)}
    for trail in trails[len(before.trails) :]:
        last = walks[latest[trail.group]].points if trail.group in latest else ()
        if last and last[-1:] == trail.points[:1] and len(last) < _MOST_POINTS:
            walks[latest[trail.group]] = _Walk(trail.group, last + trail.points[1:])
        else:
            latest[trail.group] = len(walks)
            walks.append(_Walk(trail.group, trail.points))
    drawn: Counter[str] = Counter()
    kept = []
    for walk in reversed(walks):
        if drawn[walk.group] < _POINTS_DRAWN:
            drawn[walk.group] += len(walk.points)
            kept.append(walk)
    return _Walked(trails, tuple(reversed(kept)))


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

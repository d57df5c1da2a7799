"""Where parties stand, and where they have been."""

import itertools
import math
from collections import Counter, defaultdict, deque
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from fordwright.core.frozen import FrozenMap
from fordwright.geometry.arrays import along, as_array, norm, spread
from fordwright.geometry.curves import MOST_POINTS, Floats, distances_along, points_at
from fordwright.geometry.lines import heading
from fordwright.geometry.points import Box, Point
from fordwright.model.game import Trail
from fordwright.play.views.tokens import Tokens
from fordwright.render.boxes import Ints, inside
from fordwright.render.colours import Colour
from fordwright.render.map.curves import Curves
from fordwright.render.map.marks import PARTY_RANK, Mark, spot_of
from fordwright.render.map.symbols import Symbol
from fordwright.render.map.zoom import Zoom
from fordwright.render.theme import Theme

_PIN_REACH = 0.7
_MOST_POINTS = 60
"""A long trail is drawn in parts, so that a step changes only the last."""
_OFF_ITS_LINE = 0.7
_DOTS_APART = 2.1
_MOST_DOTS = 200_000
_CELL = 0.1
"""Ground is counted as walked in squares of this side."""
_SHORT = 2.5 * _CELL


class DrawnTrail(NamedTuple):
    colour: Colour
    points: tuple[Point, ...]
    box: Box


class TrailDots(NamedTuple):
    colour: Colour
    dots: Floats


class _Walk(NamedTuple):
    group: str
    points: tuple[Point, ...]
    box: Box


class _Walked(NamedTuple):
    trails: tuple[Trail, ...] = ()
    walks: tuple[_Walk, ...] = ()
    ground: Mapping[str, Ints] = FrozenMap()
    """The squares that each group has walked."""


_recent: deque[_Walked] = deque(maxlen=4)
"""A step only adds trails, so the next scene goes on from one of these."""


def trails_of(tokens: Tokens, theme: Theme) -> list[DrawnTrail]:
    """Return each group's latest trail, with its steps joined where one follows on from the last."""
    earlier = [it for it in tuple(_recent) if tokens.trails[: len(it.trails)] == it.trails]
    walked = max(earlier, key=lambda it: len(it.trails), default=_Walked())
    if len(walked.trails) < len(tokens.trails):
        _recent.append(walked := _walked_on(walked, tokens.trails))
    colours = {group: _token_colour(tokens, theme, group) for group in walked.ground}
    return [DrawnTrail(colours[group], points, box) for group, points, box in walked.walks]


def dot_width(zoom: Zoom) -> float:
    return 0.062 * zoom.symbol


def dots_in(box: Box, trails: Sequence[DrawnTrail], curves: Curves, zoom: Zoom) -> tuple[TrailDots, ...]:
    """Return the dots of each colour that may show in a box."""
    width, found = dot_width(zoom), defaultdict(list)
    reach = box.grown(_OFF_ITS_LINE + width)
    near = [trail for trail in trails if reach.meets(trail.box)]
    routes = [trail.points for trail in near]
    for trail, line in zip(
        near, map(as_array, routes) if zoom.distant else curves.along_each(routes), strict=True
    ):
        found[trail.colour].append(_dots_along(line.tobytes(), _DOTS_APART * width))
    joined = ((colour, np.concatenate(parts)) for colour, parts in found.items())
    return tuple(TrailDots(colour, dots[inside(dots, box.grown(width))]) for colour, dots in joined)


@lru_cache(maxsize=2048)
def _dots_along(coordinates: bytes, gap: float) -> Floats:
    """Space dots along a trail from its start, so that a new step moves none of the old ones."""
    line = np.frombuffer(coordinates).reshape(-1, 2)
    reached = distances_along(line)
    gap = max(gap, reached[-1] / _MOST_DOTS)
    return points_at(line, reached, np.arange(gap / 2, reached[-1], gap))


def _walked_on(before: _Walked, trails: tuple[Trail, ...]) -> _Walked:
    legs: dict[str, list[tuple[Point, Point]]] = defaultdict(list)
    for trail in trails[len(before.trails) :]:
        legs[trail.group] += (leg for leg in itertools.pairwise(trail.points) if leg[0] != leg[1])
    ground, walks = dict(before.ground), list(before.walks)
    for group, own in legs.items():
        fresh, ground[group] = _fresh_squares(own, ground.get(group, np.empty(0, np.intp)))
        earlier = [walk for walk in walks if walk.group == group]
        parts = [list(walk.points) for walk in earlier[-1:]]
        for (start, end), count in zip(own, fresh.tolist(), strict=True):
            follows = bool(parts) and parts[-1][-1] == start
            # A second pass may clip one square that the first missed, and a short leg may enter none.
            if count > 1 or (follows and math.dist(start, end) < _SHORT):
                if follows and len(parts[-1]) < _MOST_POINTS:
                    parts[-1].append(end)
                else:
                    parts.append([start, end])
        walks = [walk for walk in walks if not (earlier and walk is earlier[-1])]
        walks += [_Walk(group, tuple(part), Box.around(part)) for part in parts]
    return _Walked(trails, tuple(sorted(walks, key=lambda walk: walk.group)), ground)


def _fresh_squares(legs: list[tuple[Point, Point]], walked: Ints) -> tuple[Ints, Ints]:
    """How many squares each leg is the first to enter, and all that have then been walked."""
    distinct = {leg: index for index, leg in reversed(list(enumerate(legs)))}
    indexes = np.sort(np.fromiter(distinct.values(), np.intp))
    starts, ends = (as_array(legs[index][end] for index in indexes.tolist()) for end in (0, 1))
    counts = np.ceil(2 * norm(ends - starts) / _CELL).clip(1, MOST_POINTS).astype(np.intp) + 1
    owners, ranks = spread(counts)
    points = along(starts[owners], ends[owners], ranks / (counts[owners] - 1))
    # The shift keeps the lines between hex centres off the squares' sides.
    columns, rows = np.floor(points / _CELL + 0.37).astype(np.intp).T
    squares, firsts = np.unique((columns << 32) + rows, return_index=True)
    is_fresh = ~np.isin(squares, walked, assume_unique=True)
    fresh = np.bincount(indexes[owners[firsts[is_fresh]]], minlength=len(legs))
    return fresh, np.concatenate([walked, squares[is_fresh]])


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

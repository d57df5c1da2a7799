"""Where each crossing sits (bank rules 5 and 6)."""

import itertools
import math
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from fordwright.geometry.lines import foot_on, halfway, heading, mix, segments_cross, turn
from fordwright.geometry.nearest import Hit, Segments
from fordwright.geometry.noding import NEAR
from fordwright.geometry.points import Point
from fordwright.network.sites.line_index import Anchor, LineIndex
from fordwright.network.sites.linework import RiverLine, SpanSteps
from fordwright.network.sites.records import REACH, Placement, Water

_INSET = 3 * NEAR


class CrossingPosition(NamedTuple):
    placement: Placement
    anchor: Anchor | None = None
    """None for a crossing that is no part of the linework, or that takes a site."""
    wadeable: bool = False


class Placer:
    """Positions the crossings that take no site."""

    def __init__(self, line_index: LineIndex, streams: Sequence[RiverLine]) -> None:
        self._line_index, self._streams = line_index, streams

    @cached_property
    def _stream_segments(self) -> Segments:
        return Segments.of_lines(stream.points for stream in self._streams)

    def position(self, point: Point) -> CrossingPosition:
        line_index = self._line_index
        river, stream = (
            line_index.river_edges.nearest(point, REACH),
            self._stream_segments.nearest(point, REACH),
        )
        if stream and (not river or stream.gap < river.gap - NEAR):
            return self._over_stream(point, self._streams[stream.owner])
        if river:
            return self.over_river(line_index.anchor(river))
        if way := line_index.road_edges.nearest(point, REACH):
            return self._on_way(way, ())
        reach = "half a hex" if line_index.linework.drawing.shores else "half a unit"
        return CrossingPosition(
            Placement("nothing", point, problem=f"There is no river or way within {reach} of it.")
        )

    def over_river(self, anchor: Anchor) -> CrossingPosition:
        line_index = self._line_index
        return CrossingPosition(
            Placement(
                "river", line_index.point(anchor), line_index.across(anchor), (line_index.water(anchor),)
            ),
            anchor,
        )

    def _over_stream(self, point: Point, stream: RiverLine) -> CrossingPosition:
        """Position a crossing over a stream, on the way that crosses there if there is one."""
        waters = (Water((stream.id,), stream.size, stream.kind),)
        intersections = [
            Hit(way.owner, share, math.dist(point, spot), spot)
            for way in self._line_index.road_edges.within(point, REACH)
            for share, spot in _intersections(*self._line_index.ends_of(2 * way.owner), stream.points)
        ]
        nearest = min(intersections, key=lambda hit: hit.gap, default=None)
        if nearest and nearest.gap <= REACH:
            return self._on_way(nearest, waters)._replace(wadeable=True)
        foot = foot_on(stream.points, point)
        flow = heading(*stream.points[foot.segment : foot.segment + 2])
        return CrossingPosition(Placement("river", foot.point, Point(-flow.y, flow.x), waters))

    def _on_way(self, hit: Hit, waters: tuple[Water, ...]) -> CrossingPosition:
        line_index = self._line_index
        anchor, length = line_index.anchor(hit), float(line_index.banks.lengths[hit.owner])
        if anchor.vertex >= 0 and length > 2 * _INSET and line_index.is_dead_end(anchor.vertex):
            # Nobody would ever pass a crossing at the very end of a way.
            anchor = Anchor(edge=hit.owner, share=abs(round(hit.share) - _INSET / length))
        return CrossingPosition(
            Placement("way", line_index.point(anchor), heading(*line_index.ends_of(2 * hit.owner)), waters),
            anchor,
        )


def _intersections(start: Point, end: Point, line: Sequence[Point]) -> list[tuple[float, Point]]:
    """Where a line crosses or touches a segment, with the share of the segment."""
    feet = [foot_on((start, end), point) for point in line]
    shares = [foot.share for foot in feet if foot.gap <= NEAR]
    for first, second in itertools.pairwise(line):
        if segments_cross(first, second, start, end):
            before, after = turn(first, second, start), turn(first, second, end)
            shares.append(before / (before - after))
    return [(share, mix(start, end, share)) for share in shares]


def line_placement(line_index: LineIndex, points: tuple[Point, ...], steps: SpanSteps) -> Placement:
    """Place a crossing that has points, which serves all the water that it passes over."""
    if not steps.halves:
        return Placement("nothing", points[0], line=points, problem="Its points are all in one spot.")
    changes = steps.changes_of_bank
    waters = []
    for half, head, wet in zip(steps.halves, steps.heads, steps.wet, strict=True):
        if wet:
            waters.append(Water())
        elif line_index.banks.is_river[half >> 1]:
            waters.append(line_index.water(Anchor(edge=half >> 1)))
        if head in changes and not wet:
            waters.append(line_index.water(Anchor(head)))
    point, across = halfway(points)
    if len(changes) == 1 and not any(steps.wet):
        point = line_index.point(Anchor(changes[0]))
        segment = foot_on(points, point).segment
        across = heading(*points[segment : segment + 2])
    return Placement(
        "line", point, across, tuple(dict.fromkeys(waters)), None, points, _adrift(line_index, steps)
    )


def _adrift(line_index: LineIndex, steps: SpanSteps) -> str:
    for tip in (steps.tails[0], steps.heads[-1]) if any(steps.wet) else ():
        if tip in line_index.ends_afloat:
            x, y = line_index.point(Anchor(tip))
            return f"It ends out on the water, at [{x:.2f}, {y:.2f}], where nobody can land."
    return ""

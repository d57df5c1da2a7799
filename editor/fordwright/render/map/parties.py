"""Where parties stand, and where they have been."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from fordwright.geometry.lines import heading
from fordwright.geometry.points import Box, Point
from fordwright.model.map import Map
from fordwright.play.groups import group_title, groups_on
from fordwright.render.colours import Colour
from fordwright.render.map.marks import PARTY_RANK, Mark, spot_of
from fordwright.render.map.symbols import Symbol
from fordwright.render.theme import Theme

_MOST_POINTS = 60
"""A long trail is drawn in parts, so that a step changes only the last."""


class DrawnTrail(NamedTuple):
    colour: Colour
    points: tuple[Point, ...]
    box: Box


def trails_of(shown: Map, theme: Theme) -> list[DrawnTrail]:
    """Each group's steps, joined up where one follows on from the last."""
    walks: list[tuple[str, list[Point]]] = []
    latest: dict[str, list[Point]] = {}
    for trail in shown.game.trails if shown.game else ():
        walk = latest.get(trail.group, [])
        if walk[-1:] == list(trail.points[:1]) and len(walk) < _MOST_POINTS:
            walk += trail.points[1:]
        else:
            latest[trail.group] = list(trail.points)
            walks.append((trail.group, latest[trail.group]))
    colours = {group: _token_colour(shown, theme, group) for group in latest}
    return [
        DrawnTrail(colours[group], tuple(points), Box.around(points))
        for group, points in walks
        if len(set(points)) > 1
    ]


def _token_colour(shown: Map, theme: Theme, group_id: str) -> Colour:
    """A party keeps its colour, and those that split from it take others."""
    groups = groups_on(shown)
    ids = list(
        dict.fromkeys([*(party.id for party in shown.parties), *(group.id for group in groups), group_id])
    )
    return theme.tokens[ids.index(group_id) % len(theme.tokens)]


def tokens_of(shown: Map, theme: Theme) -> Iterator[Mark]:
    groups = groups_on(shown)
    standing = {group.id: (group.at, group.bank, group_title(shown, group)) for group in groups}
    playing = {group.party for group in groups}
    for party in shown.parties:
        if party.at is not None and party.id not in playing:
            standing[party.id] = (shown.locate(party.at), None, party.title)
    sharing: Counter[tuple[int, int]] = Counter()
    for group_id, (at, bank, title) in standing.items():
        toward = heading(at, bank) if bank and bank != at else Point(0, 0)
        spot = spot_of(Point(at.x + toward.x, at.y + toward.y))
        shift = Point(0.3 * toward.x + 0.24 * sharing[spot], 0.3 * toward.y)
        sharing[spot] += 1
        symbol = Symbol("party", colour=_token_colour(shown, theme, group_id))
        initial = title.removeprefix("The ").strip()[:1].upper()
        yield Mark(PARTY_RANK, at, symbol, "", 1.15, shift, "road", initial)

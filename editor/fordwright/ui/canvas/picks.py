"""What can be selected besides a feature, and how to read a selection."""

from collections.abc import Sequence
from dataclasses import dataclass

from fordwright.core.words import capitalised
from fordwright.geometry.lattice import Hex
from fordwright.geometry.points import Point
from fordwright.model.edits.moving import features_of
from fordwright.model.feature_types import type_of
from fordwright.model.features import Feature
from fordwright.model.map import Map, Ref
from fordwright.network.sites.edits import site_title
from fordwright.network.sites.records import Site
from fordwright.network.sites.survey import survey
from fordwright.network.titles import heading_of
from fordwright.ui.shell.document import Document

MOST_PICKED_HEXES = 40_000
_LONGEST_CAPTION = 100


@dataclass(frozen=True)
class SitePick:
    id: str


@dataclass(frozen=True)
class HexPick:
    """All the selected hexes, as one thing."""

    cells: frozenset[Hex]


def picked_refs(document: Document) -> list[Ref]:
    return [thing for thing in document.selection if isinstance(thing, Ref)]


def picked_features(document: Document) -> list[Feature]:
    return features_of(document.map, picked_refs(document))


def picked_sites(document: Document) -> list[Site]:
    """List the selected sites that still exist and are still unsurveyed."""
    ids = {thing.id for thing in document.selection if isinstance(thing, SitePick)}
    return [site for site in survey(document.map).unsurveyed if site.id in ids] if ids else []


def picked_hexes(document: Document) -> frozenset[Hex]:
    if document.map.grid is None:
        return frozenset()
    return next((thing.cells for thing in document.selection if isinstance(thing, HexPick)), frozenset())


def spot_of(map_: Map, feature: Feature) -> Point:
    """Where a feature is drawn: a crossing on its site, and a line at its middle point."""
    entry = type_of(feature)
    if entry.stands_on_site and (placement := survey(map_).placements.get(feature.id)):
        return placement.point
    if spot := entry.spot(map_, feature):
        return spot
    points = map_.points_of(feature)
    before, after = points[(len(points) - 1) // 2], points[len(points) // 2]
    return Point((before.x + after.x) / 2, (before.y + after.y) / 2)


def caption_of(map_: Map, thing: Feature | Site) -> str:
    """One line, to stand alone or start a sentence. It never shows the id of a thing that has no name."""
    if isinstance(thing, Site):
        text = site_title(map_, thing)
        text = capitalised(text) if text.startswith(("a ", "the ", "open water")) else text
    else:
        text = caption(thing) if (caption := type_of(thing).caption) else heading_of(map_, thing)
    return " ".join(text.split())[:_LONGEST_CAPTION]


def describe(features: Sequence[Feature]) -> str:
    """Describe features for the name of an undo step: `river`, `3 places` or `5 things`."""
    nouns = {type_of(feature).noun for feature in features}
    noun = nouns.pop() if len(nouns) == 1 else "thing"
    return noun if len(features) == 1 else f"{len(features):,} {noun}s"


def hex_or_point(map_: Map, point: Point) -> str:
    return map_.hex_number_at(point) if map_.grid else f"{point.x:.1f}, {point.y:.1f}"

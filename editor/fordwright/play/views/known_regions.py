"""Regions as players know them: cut to the country that they have seen."""

from collections.abc import Iterator
from dataclasses import replace

from fordwright.geometry.lattice import Hex
from fordwright.model.features import Region
from fordwright.model.map import Map
from fordwright.play.views.clipping import known_outlines
from fordwright.play.views.fog import in_view
from fordwright.play.views.known_ids import known_ids


def known_regions(map: Map) -> Iterator[Region]:
    pieces, ids = _pieces_and_ids(map)
    for region in (region for region in map.regions if region.id in ids):
        # Only the largest piece is named and described.
        known, (largest, *rest) = ids[region.id], pieces[region.id]
        yield replace(largest, id=known, description=region.description, picture=region.picture)
        yield from (replace(piece, id=f"{known}~{number}", name="") for number, piece in enumerate(rest, 2))


def region_ids(map: Map) -> dict[str, str]:
    """Map the id of each region that players know of to its id on their map."""
    return _pieces_and_ids(map)[1]


def _pieces_and_ids(map: Map) -> tuple[dict[str, list[Region]], dict[str, str]]:
    pieces = {region.id: [] if region.secret else _pieces(map, region) for region in map.regions}
    return pieces, known_ids({region_id: bool(found) for region_id, found in pieces.items()})


def _pieces(map: Map, region: Region) -> list[Region]:
    near = region.name_near if region.name_near and in_view(map, region.name_near) else None
    seen = Region(region.id, region.name, kind=region.kind, colour=region.colour, name_near=near)
    if region.points:
        return [replace(seen, points=outline) for outline in known_outlines(map, map.points_of(region))]
    hexes = sorted(cell for cell in set(region.hexes) if _is_known(map, cell))
    return [replace(seen, hexes=tuple(hexes))] if hexes else []


def _is_known(map: Map, cell: Hex) -> bool:
    if map.fog and map.fog.grain == 1:  # The fog's cells are the hexes, and this is asked of every one.
        return map.fog.state_of(cell) != "unknown"
    return in_view(map, map.layout.centre(cell))

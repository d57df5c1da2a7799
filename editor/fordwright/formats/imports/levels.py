"""Importing every map in a file, as the levels of one campaign."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from fordwright.core.limits import MOST_LEVELS, refuse_past
from fordwright.formats.imports.draft import ColourOf
from fordwright.formats.imports.results import Imported, ImportOptions, PartHex, TerrainMatch
from fordwright.formats.imports.sources import import_map
from fordwright.model.campaign import Campaign
from fordwright.model.edits.levels import new_link, with_level_added, with_link
from fordwright.model.features import Place
from fordwright.model.links import Address
from fordwright.model.positions import AtHex


def import_levels(path: Path, choices: ImportOptions, colour_of: ColourOf = lambda picture: None) -> Imported:
    """Import every map in a file as a level, or only the part that `choices` names."""
    first = import_map(path, replace(choices, every_part=choices.part is None), colour_of)
    if choices.part is not None or not first.parts:
        return first
    refuse_past(len(first.parts), MOST_LEVELS, "levels")
    rest = (replace(choices, part=part, every_part=True) for part in range(1, len(first.parts)))
    parts = dict(zip(first.parts, (first, *(import_map(path, it, colour_of) for it in rest)), strict=True))
    campaign = Campaign.of(first.map)
    for name in first.parts[1:]:
        campaign = with_level_added(campaign, replace(parts[name].map, title=name))
    ids = {name: map.id for name, map in zip(parts, campaign.levels, strict=True)}
    for stair in (stair for part in parts.values() for stair in part.stairs):
        campaign, start = _with_place_at(campaign, ids, stair.start)
        campaign, end = _with_place_at(campaign, ids, stair.end)
        if all({start, end} != {old.start, old.end} for old in campaign.links):
            campaign = with_link(campaign, replace(new_link(campaign, start, end), name=stair.name))
    matches: dict[str, TerrainMatch] = {}
    for match in (match for part in parts.values() for match in part.matches):
        matches[match.key] = replace(match, hexes=match.hexes + getattr(matches.get(match.key), "hexes", 0))
    return replace(
        first,
        map=campaign.first_level,
        further=campaign.levels[1:],
        links=campaign.links,
        guesses=tuple(_by_level({name: part.guesses for name, part in parts.items()})),
        omissions=tuple(_by_level({name: part.omissions for name, part in parts.items()})),
        matches=tuple(matches.values()),
        has_drawn_lines=any(part.has_drawn_lines for part in parts.values()),
    )


def _with_place_at(campaign: Campaign, ids: dict[str, str], end: PartHex) -> tuple[Campaign, Address]:
    map, at = campaign.level(ids[end.part]), AtHex(end.cell)
    place = next((place for place in map.places if place.at == at), None)
    place = place or Place(map.fresh_id(f"stairs-{end.cell}"), "", kind="landmark", at=at)
    return campaign.with_level(map.with_item(place)), Address(map.id, place.id)


def _by_level(reports: dict[str, Sequence[str]]) -> Iterator[str]:
    """What holds for all of them is said once."""
    everywhere = set.intersection(*map(set, reports.values()))
    lines = (line if line in everywhere else f"{name}: {line}" for name in reports for line in reports[name])
    return iter(dict.fromkeys(lines))

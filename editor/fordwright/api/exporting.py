"""Turns the API's choices about an export into the renderer's options, and writes it."""

from functools import partial
from pathlib import Path
from typing import cast, get_args

from fordwright.api.crossing_export import crossing_request
from fordwright.api.options import (
    ExportChoices,
    Tell,
    in_season,
    objective_named,
    party_named,
    position_named,
    words_of,
)
from fordwright.core.errors import InputError
from fordwright.core.words import choose
from fordwright.formats.mapfile import Loaded
from fordwright.model.campaign import Campaign
from fordwright.model.map import FIRST_LEVEL
from fordwright.network.graph.planner import LevelStop, Stop
from fordwright.network.lookup import find_position, split_level
from fordwright.render.exports.files import export, export_vault
from fordwright.render.exports.job import Written
from fordwright.render.exports.options import ExportOptions, Finder, Paper, RouteRequest, area_named
from fordwright.render.headless import start_without_display
from fordwright.render.map.layers import Layer
from fordwright.render.theme import load_theme


def write_export(
    campaign: Campaign, loaded: Loaded, path: Path, choices: ExportChoices, tell: Tell
) -> Written:
    _check_format(path, choices)
    campaign = in_season(campaign, choices.get("season"))
    options = _options(campaign, loaded.folder, choices, tell)
    start_without_display()
    write = export_vault if choices.get("obsidian") else export
    written = write(campaign, loaded.rules, loaded.folder, path, options)
    for problem in written.problems:
        tell(f"warning: {problem}")
    return written


def _check_format(path: Path, choices: ExportChoices) -> None:
    suffix = path.suffix.lower()
    poster, gazetteer, webp = choices.get("poster"), choices.get("gazetteer"), choices.get("webp")
    if choices.get("obsidian"):
        if poster or webp or any(choices.get(name) for name in ("tokens", "crossing", "all_crossings")):
            raise InputError("--obsidian makes a gazetteer.", "Leave out the options for other exports.")
        return
    if (poster or gazetteer) and suffix not in (".pdf", *([] if poster else [".md", ".html"])):
        raise InputError(f"--{'poster' if poster else 'gazetteer'} makes a PDF.", "End OUT in .pdf.")
    if (webp or choices.get("tokens")) and suffix not in (".json", ".dd2vtt", ".uvtt"):
        raise InputError(f"--{'webp' if webp else 'tokens'} is for a tabletop scene.", "End OUT in .json.")
    if poster and gazetteer:
        raise InputError("A PDF is either a poster or a gazetteer.", "Leave one of them out.")


def _options(campaign: Campaign, folder: Path | None, choices: ExportChoices, tell: Tell) -> ExportOptions:
    if theme := choices.get("theme"):
        load_theme(theme, folder)  # A map with a missing theme is still drawn, but this is a typo.
    map, area = campaign.level(choices.get("level") or FIRST_LEVEL), choices.get("area")
    find = partial(position_named, map, printed=choices.get("printed_numbers", False), tell=tell)
    hidden = (choose(name, list(Layer), "layer") for name in words_of(choices.get("hide", ())))
    return ExportOptions(
        level=map.id,
        players=choices.get("players", False),
        area=area_named(map, area, find) if area else None,
        route=_route(campaign, choices, find),
        theme=theme,
        hidden=frozenset(Layer(name) for name in hidden),
        bare=choices.get("bare", False),
        hex_px=_within(choices.get("hex_px"), "--hex-px", 0.01, 10_000),
        paper=cast(Paper, choose(choices.get("paper", "a4"), get_args(Paper), "paper size")),
        poster_mm=_within(choices.get("poster"), "--poster", 1, 1000),
        gazetteer=choices.get("gazetteer", False),
        all_levels=choices.get("level") is None,
        scene_image="webp" if choices.get("webp") else "png",
        scene_tokens=choices.get("tokens", False),
        crossing=crossing_request(choices),
    )


def _route(campaign: Campaign, choices: ExportChoices, find: Finder) -> RouteRequest | None:
    start, end, via = choices.get("start"), choices.get("end"), words_of(choices.get("via", ()))
    if not (start or end or via):
        return None
    if not (start and end):
        raise InputError("A route needs both its ends.", "Give --from and --to.")
    stops = tuple(_stop(campaign, text, find) for text in (start, *via, end))
    by = objective_named(choices.get("by", "fastest"), "value of --by")
    return RouteRequest(party_named(campaign, choices.get("party")), stops, by)


def _stop(campaign: Campaign, text: str, find: Finder) -> Stop | LevelStop:
    """Find a stop on the level that is exported, or else read it as `route` does."""
    try:
        return find(text)
    except InputError:
        if len(campaign.levels) == 1:
            raise
    map, name = split_level(campaign, text)
    return LevelStop(map.id, find_position(map, name, printed=False))


def _within(number: float | None, option: str, least: float, most: float) -> float | None:
    if number is not None and not least <= number <= most:
        raise InputError(f"{option} can't be {number:g}.", f"Give a number from {least:g} to {most:g}.")
    return number

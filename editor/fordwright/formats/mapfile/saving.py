"""Turns a campaign into the bytes of its file."""

import json
from collections.abc import Callable, Collection
from typing import Any

from fordwright.core.errors import InputError
from fordwright.core.limits import MIB, MOST_FILE_BYTES
from fordwright.formats.mapfile.campaign import read_tree
from fordwright.formats.mapfile.comments import rewritten
from fordwright.formats.mapfile.descriptions import described_to_plain
from fordwright.formats.mapfile.grid import grid_to_plain
from fordwright.formats.mapfile.loading import Loaded, parse_apart, parse_map
from fordwright.formats.mapfile.log_text import with_logs
from fordwright.formats.mapfile.logs import FileLogs, with_records
from fordwright.formats.mapfile.positions import PositionWriter
from fordwright.formats.mapfile.scale import scale_text
from fordwright.formats.mapfile.versions import VERSION, VERSION_KEY
from fordwright.geometry.lattice import Hex
from fordwright.geometry.points import Point
from fordwright.model.campaign import Campaign
from fordwright.model.features import Crossing, Toll
from fordwright.model.game import Game
from fordwright.model.grid import Grid
from fordwright.model.links import Address
from fordwright.model.logs import LOGS
from fordwright.model.map import Map
from fordwright.model.party import Boat, Party
from fordwright.model.positions import AtCorner, AtHex, AtPlace
from fordwright.model.scale import Scale
from fordwright.rules.rulebook import Rulebook
from fordwright.serialization.plain import record_to_plain
from fordwright.serialization.text_files import decode
from fordwright.serialization.type_hints import fields_of
from fordwright.serialization.yaml_writer import yaml_text

_HEAD = ("title", "credit", "scale", "season", "calendar", "coins", "rules")
_TAIL = ("parties", "fog", "levels", "links", "game")
_KEYS = [field.key for field in (*fields_of(Map), *fields_of(Campaign))]
_ORDER = (*_HEAD, *(key for key in _KEYS if key not in (*_HEAD, *_TAIL, "id")), *_TAIL)
"""Of the keys at the top of the file, where the first level's and the campaign's are mixed."""


def checked_bytes(campaign: Campaign, rules: Rulebook, loaded: Loaded | None = None) -> bytes:
    """Return `map_bytes` after reading them back. Raises InputError if the file would not open."""
    data = map_bytes(campaign, loaded)
    try:
        if len(data) > MOST_FILE_BYTES:
            raise InputError(f"It is larger than the limit of {MOST_FILE_BYTES // MIB} MiB.")
        if loaded is None or data != loaded.original:
            tree, _ = parse_apart(decode(data), loaded.logs if loaded else None)
            read_tree(tree, rules, [], strict=False)
    except InputError as error:
        cause = f"The map would not open again, so it was not written. {error.cause} {error.remedy}"
        raise InputError(cause.strip()) from None
    return data


def map_bytes(campaign: Campaign, loaded: Loaded | None = None) -> bytes:
    """Serialise a campaign. Given the file that it came from, only what changed is written anew.

    The GM's comments, spelling, encoding and line ends stay, and an unchanged map gives the very same bytes.
    """
    if loaded is not None and campaign == loaded.campaign:
        return loaded.original
    text = _with_logs_apart(campaign, loaded)
    if text is None:
        text = _text(campaign, (), loaded, FileLogs())
    return _encoded_like(text, loaded.original) if loaded else text.encode()


def _with_logs_apart(campaign: Campaign, loaded: Loaded | None) -> str | None:
    """Write the logs' new records, and all else without the logs. None if the GM's layout forbids that."""
    logs, old = (loaded.logs, loaded.campaign.game) if loaded else (FileLogs(), None)
    texts = {}
    for name in LOGS:
        if name in logs.texts or not getattr(old, name, ()):
            text = logs.text_of(name, getattr(campaign.game, name, ()))
            if text is None:
                return None
            if text.records:
                texts[name] = text
    return with_logs(_text(campaign, texts, loaded, logs), texts)


def _text(campaign: Campaign, left_out: Collection[str], loaded: Loaded | None, logs: FileLogs) -> str:
    """The campaign with `[]` for the logs that are `left_out`, patched into the file without its `logs`."""
    campaign, plain = _without_logs(campaign, left_out)
    tidy = yaml_text(plain)
    if loaded is None:
        return tidy
    typed = logs.rest or decode(loaded.original)
    _, before = _without_logs(loaded.campaign, logs.texts)
    if typed == yaml_text(before):
        return tidy
    # Aliases tie one part of a file to another, so check that patching changed nothing else.
    return next(
        (text for text in rewritten(typed, before, plain) if _means(text, campaign, tidy, loaded)), tidy
    )


def _without_logs(campaign: Campaign, names: Collection[str]) -> tuple[Campaign, dict[str, Any]]:
    campaign = with_records(campaign, dict.fromkeys(names, ()))
    plain = campaign_to_plain(campaign)
    if names:
        game = plain["game"] | {name: [] for name in names}
        plain["game"] = {field.key: game[field.key] for field in fields_of(Game) if field.key in game}
    return campaign, plain


def campaign_to_plain(campaign: Campaign) -> dict[str, Any]:
    has_pack = campaign.rules is not None
    first, *further = (_level_to_plain(map_, has_pack) for map_ in campaign.levels)
    # What players remember of a crossing is read without the rules.
    special = _short_forms(campaign.first_level, long_keys=True) | {
        Map: lambda _: None,
        Party: lambda party: _party_to_plain(party, campaign.level(party.level)),
    }
    plain = first | record_to_plain(campaign, special) | {"levels": further}
    return {VERSION_KEY: VERSION} | {key: plain[key] for key in _ORDER if plain.get(key, []) != []}


def _level_to_plain(map_: Map, has_pack: bool) -> dict[str, Any]:
    plain = record_to_plain(map_, _short_forms(map_, has_pack))
    # The scale is always stated: a reader can't make sense of the rest without it.
    heading: dict[str, Any] = {key: plain[key] for key in ("id", "title", "credit") if key in plain}
    return {**heading, "scale": scale_text(map_.scale), **plain}


def _party_to_plain(party: Party, map_: Map) -> dict[str, Any]:
    plain = record_to_plain(party, _short_forms(map_))
    if party.boat and party.boat == Boat(party.boat.kind):
        plain["boat"] = party.boat.kind
    if party.level and isinstance(plain.get("at"), str):
        plain["at"] = str(Address(plain.pop("level"), plain["at"]))
    return plain


def _short_forms(map_: Map, long_keys: bool = False) -> dict[type, Callable[[Any], Any]]:
    forms: dict[type, Callable[[Any], Any]] = {
        **dict.fromkeys((AtPlace, AtHex, AtCorner, Point), PositionWriter(map_).write),
        Hex: str,
        Address: str,
        Grid: grid_to_plain,
        Scale: scale_text,
        Toll: _toll_to_plain,
        Crossing: lambda crossing: described_to_plain(crossing, forms, long_keys=long_keys),
    }
    return forms


def _toll_to_plain(toll: Toll) -> Any:
    return toll.person if toll == Toll(toll.person) else record_to_plain(toll, {})


def _means(text: str, campaign: Campaign, tidy: str, loaded: Loaded) -> bool:
    """The rules may have changed since the file was loaded, so reading as the tidy text does is enough."""

    def meaning(of: str) -> Campaign:
        return read_tree(parse_map(of), loaded.rules, [], strict=False)

    try:
        return (meant := meaning(text)) == campaign or meant == meaning(tidy)
    except InputError:
        return False


def _encoded_like(text: str, original: bytes) -> bytes:
    encoding = json.detect_encoding(original)
    if "\r\n" in original.decode(encoding):
        text = text.replace("\n", "\r\n")
    return text.encode(encoding)

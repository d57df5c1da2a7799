"""A campaign as one line of JSON that holds only what an earlier one lacks, for the recovery log.

The line has an ordinary map file, whose lists have only their new records, and the runs that say where
those go among the old. So a later release reads it as it reads any map.
"""

import json
import typing
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import fields, is_dataclass, replace
from typing import Any

from fordwright.core.errors import InputError
from fordwright.core.sharing import with_shared, without_shared
from fordwright.formats.mapfile.campaign import read_tree
from fordwright.formats.mapfile.loading import Loaded, parse_map
from fordwright.formats.mapfile.saving import checked_bytes
from fordwright.model.campaign import Campaign
from fordwright.model.game import Game
from fordwright.model.links import Address
from fordwright.model.map import Map
from fordwright.model.positions import AtPlace
from fordwright.rules.packs import load_rules, standard_rules
from fordwright.rules.rulebook import Rulebook
from fordwright.serialization.type_hints import fields_of

_NEEDED_TO_READ = ("terrains",)
"""The grid's legend names these, so every delta has them whole."""


def delta_between(old: Campaign, new: Campaign, rules: Rulebook) -> bytes:
    """Encode what is new in a campaign as one line. Raises InputError if it would not open again."""
    levels = [without_shared(it, old.find_level(it.id) or Map(), _lists_of(Map)) for it in new.levels]
    game, runs = without_shared(new.game or Game(), old.game or Game(), _lists_of(Game))
    lean = replace(new, levels=tuple(level for level, _ in levels), game=new.game and game)
    named = set(_places_named(lean))
    lean = replace(lean, levels=tuple(_with_places(it, new.level(it.id), named) for it in lean.levels))
    text = checked_bytes(lean, rules).decode()
    return json.dumps({"map": text, "levels": [each for _, each in levels], "game": runs}).encode()


def with_deltas(loaded: Loaded, deltas: Iterable[bytes]) -> Campaign:
    """Apply lines of changes in order, up to the first damaged one, as each builds on the one before."""
    campaign, rules = loaded.campaign, loaded.rules
    for line in deltas:
        try:
            delta = json.loads(line)
            tree = parse_map(delta["map"])
        except ValueError:
            break
        lean = read_tree(tree, rules, [], strict=False)
        if lean.rules != campaign.rules:
            rules = _rules_named(lean.rules, loaded)
            lean = read_tree(tree, rules, [], strict=False)
        levels = tuple(
            with_shared(level, campaign.find_level(level.id) or Map(), runs)
            for level, runs in zip(lean.levels, delta["levels"], strict=True)
        )
        game = lean.game and with_shared(lean.game, campaign.game or Game(), delta["game"])
        campaign = replace(lean, levels=levels, game=game)
    return campaign


def _places_named(value: object) -> Iterator[str]:
    """The ids of the places that a record names, at any depth."""
    if isinstance(value, AtPlace | Address):
        yield value.id
    elif isinstance(value, Mapping):
        yield from _places_named(tuple(value.values()))
    elif isinstance(value, tuple | frozenset):
        for item in value:
            yield from _places_named(item)
    elif is_dataclass(value):
        yield from _places_named(tuple(getattr(value, field.name) for field in fields(value)))


def _with_places(lean: Map, whole: Map, named: set[str]) -> Map:
    """Add the old places without which the rest can't be read. They come last, where no run takes them."""
    old, places = {place.id: place for place in whole.places}, {place.id: place for place in lean.places}
    waiting = sorted(named)
    while waiting:
        if (place := old.get(waiting.pop())) and place.id not in places:
            places[place.id] = place
            waiting += _places_named(place)
    return replace(lean, places=tuple(places.values()))


def _rules_named(name: str | None, loaded: Loaded) -> Rulebook:
    try:
        return load_rules(name, loaded.folder)
    except InputError:  # The window says so, once the map is open.
        return standard_rules()


def _lists_of(record_type: Any) -> list[str]:
    return [
        field.name
        for field in fields_of(record_type)
        if typing.get_origin(field.hint) is tuple and is_dataclass(typing.get_args(field.hint)[0])
        if field.name not in _NEEDED_TO_READ
    ]

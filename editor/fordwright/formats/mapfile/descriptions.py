"""A crossing's `description` and `picture`, which a GM's pack may also use for traits of its own.

Where it does, those keys are the traits, and the crossing's own are `players.description` and
`players.picture`. No trait's key can have a dot.
"""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from fordwright.core.words import fold
from fordwright.formats.mapfile.builds import crossing_to_plain
from fordwright.model.features import Crossing
from fordwright.serialization.yaml_tree import MappingNode, Node

_SHARED = ("description", "picture")
_PREFIX = "players."


def without_shared_traits(crossing: Node, is_trait: Callable[[str], bool]) -> tuple[Node, MappingNode | None]:
    """Split a crossing's keys into the rest, and a mapping of any that are a pack's traits."""
    if not isinstance(crossing, MappingNode):
        return crossing, None
    kept, traits = [], []
    for name, value in crossing.pairs:
        key = fold(name.text)
        if key in _SHARED and is_trait(key):
            traits.append((name, value))
        elif (own := key.removeprefix(_PREFIX)) in _SHARED:
            kept.append((replace(name, text=own), value))
        else:
            kept.append((name, value))
    return replace(crossing, pairs=kept), MappingNode(crossing.line, traits) if traits else None


def described_to_plain(
    crossing: Crossing, special: Mapping[type, Callable[[Any], Any]], *, long_keys: bool
) -> dict[str, Any]:
    """Ask for `long_keys` wherever a reader might take the short ones for traits."""
    if not (long_keys or any(key in crossing.traits for key in _SHARED)):
        return crossing_to_plain(crossing, special)
    own = {_PREFIX + key: value for key in _SHARED if (value := getattr(crossing, key))}
    return crossing_to_plain(replace(crossing, description="", picture=None), special) | own

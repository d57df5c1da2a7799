"""The key `build`, which a GM's pack may also use for a trait of its own.

A single value is the trait, and a mapping is the build. With both, the trait is the build's `trait`.
"""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from fordwright.core.words import fold
from fordwright.model.features import Crossing
from fordwright.serialization.plain import record_to_plain, to_plain
from fordwright.serialization.yaml_tree import MappingNode, Node

_BUILD, _TRAIT = "build", "trait"


def without_build_trait(crossing: Node) -> tuple[Node, MappingNode | None]:
    """Split a crossing's keys into the rest, and a mapping of a pack's `build` trait if it has one."""
    if not isinstance(crossing, MappingNode):
        return crossing, None
    kept, own = [], []
    for name, value in crossing.pairs:
        if fold(name.text) != _BUILD:
            kept.append((name, value))
        elif isinstance(value, MappingNode):
            own += [(name, trait) for key, trait in value.pairs if fold(key.text) == _TRAIT]
            kept.append(
                (name, replace(value, pairs=[it for it in value.pairs if fold(it[0].text) != _TRAIT]))
            )
        else:
            own.append((name, value))
    return replace(crossing, pairs=kept), MappingNode(crossing.line, own) if own else None


def crossing_to_plain(crossing: Crossing, special: Mapping[type, Callable[[Any], Any]]) -> dict[str, Any]:
    plain = record_to_plain(crossing, special)
    if crossing.build and _BUILD in crossing.traits:
        plain[_BUILD][_TRAIT] = to_plain(crossing.traits[_BUILD], special)
    return plain

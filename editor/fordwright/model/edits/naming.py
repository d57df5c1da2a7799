"""Ids for many new features at once."""

from collections.abc import Iterable, Iterator

from fordwright.core.words import fold, numbered_names
from fordwright.model.map import Map


def fresh_ids(map_: Map, wanted: Iterable[str]) -> list[str]:
    """Make an unused id from each word, as `Map.fresh_id` does, with no two the same."""
    taken = {fold(item.id) for item in (*map_.features(), *map_.terrains)}
    numbered: dict[str, Iterator[str]] = {}
    ids = []
    for word in wanted:
        stem = Map().fresh_id(word)
        candidates = numbered.setdefault(stem, numbered_names(stem, "{}-{}"))
        ids.append(next(candidate for candidate in candidates if candidate not in taken))
        taken.add(ids[-1])
    return ids

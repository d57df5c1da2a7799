"""Descriptions and pictures as players get them. A link to what they don't know loses its target."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import replace
from functools import cached_property
from typing import Any

from fordwright.geometry.lattice import Hex
from fordwright.model.campaign import Campaign
from fordwright.model.features import Crossing, Note, Region
from fordwright.model.key import LINK, Key, Keyed, KeyRef
from fordwright.model.map import Map, Ref
from fordwright.model.positions import AtHex, AtPlace
from fordwright.play.views.fog import in_view

_RENUMBERED = (Crossing, Region)
UNKNOWN_TARGET = "somewhere"
"""Stands for a link that has no words of its own, whether its target is hidden or is not there at all."""


def notes_in_view(map: Map, place_ids: Collection[str]) -> Iterator[Note]:
    """The players' part of the notes on what they have seen, with ids and an order that tell nothing."""
    seen = [
        note
        for note in map.notes
        if (note.description or note.picture)
        and (note.at.id in place_ids if isinstance(note.at, AtPlace) else in_view(map, map.locate(note.at)))
    ]
    seen.sort(key=lambda note: (map.locate(note.at), not isinstance(note.at, AtHex), note.description))
    for number, note in enumerate(seen, 1):
        yield Note(id=f"seen~{number}", at=note.at, description=note.description, picture=note.picture)


class KnownLinks:
    """Follows the GM's links on the players' campaign alone, so that nothing hidden can sway them."""

    def __init__(self, known: Campaign, known_ids: Callable[[str, type], Mapping[str, str]]) -> None:
        """`known_ids` gives players' ids by true ones, for a level and a type that is renumbered."""
        self._known, self._ids = known, known_ids
        self.key = Key(known)

    def campaign(self) -> Campaign:
        """Return the players' campaign with the links in every description rewritten."""
        levels = []
        for level in self._known.levels:
            for feature in tuple(level.features()):
                if "[[" in (text := getattr(feature, "description", "")):
                    changes: dict[str, Any] = {"description": self.rewritten(text, level.id)}
                    level = level.with_item(replace(feature, **changes))
            levels.append(level)
        return replace(self._known, levels=tuple(levels))

    def rewritten(self, text: str, level: str) -> str:
        def rewrite(link: re.Match[str]) -> str:
            found, words = self._by_true_ids.find(link[1], level), (link[2] or "").strip()
            if not (known := found and self.counterpart(found.ref)):
                return words or UNKNOWN_TARGET
            return f"[[{self.key.target_for(known, level)}{link.string[link.end(1) : link.end()]}"

        return LINK.sub(rewrite, text)

    def knows_level(self, level: str) -> bool:
        return self._known.find_level(level) is not None

    def counterpart(self, ref: KeyRef) -> Keyed | None:
        """A thing of the GM's as it is on the players' map, if it is there."""
        level, thing = ref
        if (map := self._known.find_level(level)) is None:
            return None
        if isinstance(thing, Hex):
            return self.key.get(ref) if in_view(map, map.layout.centre(thing)) else None
        if thing.type in _RENUMBERED:
            thing = Ref(thing.type, self._ids(level, thing.type).get(thing.id, ""))
        return self.key.get(KeyRef(level, thing))

    @cached_property
    def _by_true_ids(self) -> Key:
        def restored(map: Map, item_type: type[Any]) -> tuple[Any, ...]:
            true = {known: true for true, known in self._ids(map.id, item_type).items()}
            return tuple(replace(it, id=true.get(it.id, it.id)) for it in map.all_of(item_type))

        levels = (
            replace(map, crossings=restored(map, Crossing), regions=restored(map, Region))
            for map in self._known.levels
        )
        return Key(replace(self._known, levels=tuple(levels)))

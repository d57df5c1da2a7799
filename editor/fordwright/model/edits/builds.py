"""Edits of a crossing's build. Each returns the changed crossing, for `Map.with_item`.

Parts and piers may be derived rather than stated, so their edits take the ones that the crossing has now,
from its `Dimensions`.
"""

import itertools
from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Any

from fordwright.core.errors import InputError
from fordwright.model.build import (
    FIELD_OF_TRAIT,
    MOST_COVER_CHANGES,
    MOST_PARTS,
    OF_STONE,
    Build,
    BuildPart,
    BuildStyle,
    CoverChange,
    CoverKind,
)
from fordwright.model.features import Crossing
from fordwright.model.traits import Trait
from fordwright.model.upkeep import CASTLES, Upkeep

_NARROWEST_SPAN_FT = 3
_ADDED = "added-"


def with_build(crossing: Crossing, **changes: Any) -> Crossing:
    """Set fields of the build. A field that is set to None is derived again."""
    build = replace(crossing.build or Build(), **changes)
    return replace(crossing, build=None if build == Build() else build)


def with_style(crossing: Crossing, style: BuildStyle | None, materials: Collection[str] = ()) -> Crossing:
    """Change the style, reset the piers, deck and parapets, and choose the fitting one of `materials`."""
    fitting = ("stone",) if style in OF_STONE else ("wood", "logs")
    if style and (material := next((each for each in fitting if each in materials), None)):
        crossing = replace(crossing, traits=crossing.traits | {"material": material})
    derived = dict.fromkeys(("spans", "piers_ft", "pier_width_ft", "deck", "parapet", "parapet_ft"))
    return with_build(crossing, style=style, **derived)


def with_length(crossing: Crossing, length_ft: float, now_ft: float) -> Crossing:
    """Change the length.

    Piers and parts keep their share of the length, and parts on a bank their distance from its end.
    """

    def moved(at_ft: float) -> float:
        on_deck = min(max(at_ft, 0), now_ft)
        return round(on_deck * length_ft / now_ft + at_ft - on_deck, 2)

    build = crossing.build or Build()
    parts = build.parts and tuple(
        part if part.at_ft is None else replace(part, at_ft=moved(part.at_ft)) for part in build.parts
    )
    piers = build.piers_ft and tuple(map(moved, build.piers_ft))
    return with_build(crossing, length_ft=length_ft, piers_ft=piers, parts=parts)


def with_spans(crossing: Crossing, spans: int | None) -> Crossing:
    """Change the number of spans, and discard any positions that the GM gave the piers."""
    return with_build(crossing, spans=spans, piers_ft=None)


def with_piers(crossing: Crossing, piers_ft: Sequence[float]) -> Crossing:
    return with_build(crossing, spans=None, piers_ft=tuple(sorted(round(at, 2) for at in piers_ft)))


def with_pier_moved(
    crossing: Crossing, piers_ft: Sequence[float], index: int, at_ft: float, length_ft: float
) -> Crossing:
    """Move a pier, keeping it clear of its neighbours and of the ends."""
    before, _, after = (0, *piers_ft, length_ft)[index : index + 3]
    room = min(_NARROWEST_SPAN_FT, (after - before) / 2)
    at_ft = min(max(at_ft, before + room), after - room)
    return with_piers(crossing, (*piers_ft[:index], at_ft, *piers_ft[index + 1 :]))


def with_parts(crossing: Crossing, parts: Sequence[BuildPart]) -> Crossing:
    """Replace all the parts. The upkeep's `castle` is updated, so that it can't restore a removed one."""
    if len(parts) > MOST_PARTS:
        raise InputError(f"A crossing can have at most {MOST_PARTS} parts.", "Remove one first.")
    if crossing.upkeep:
        castles = sum(part.part == "castle" for part in parts)
        crossing = replace(crossing, upkeep=replace(crossing.upkeep, castle=CASTLES[min(castles, 2)]))
    return with_build(crossing, parts=tuple(parts))


def with_castles(crossing: Crossing, count: int) -> Crossing:
    """Change the number of castles. Those that remain stay where they stand."""
    if crossing.build is None or crossing.build.parts is None:
        return replace(crossing, upkeep=replace(crossing.upkeep or Upkeep(), castle=CASTLES[count]))
    others = [part for part in crossing.build.parts if part.part != "castle"]
    castles = [part for part in crossing.build.parts if part.part == "castle"]
    return with_parts(crossing, (*others, *(*castles, BuildPart("castle"), BuildPart("castle"))[:count]))


def with_trait(crossing: Crossing, key: str, value: Trait | None) -> Crossing:
    """Set a trait, or the field of the build that stands in for it. None gives it its default."""
    build, plain = crossing.build, replace(crossing, traits=crossing.traits.without(key))
    if build is None or key not in build.as_traits():
        return plain if value is None else replace(crossing, traits=crossing.traits | {key: value})
    number = value if isinstance(value, int | float) else None
    if key == "foundations":
        return with_spans(plain, None if number is None else int(number) + 1)
    if key == "span_ft" and number and build.length_ft:
        return with_length(crossing, number, build.length_ft)
    return with_build(plain, **{FIELD_OF_TRAIT[key]: number})


def with_part_changed(crossing: Crossing, parts: Sequence[BuildPart], index: int, **changes: Any) -> Crossing:
    return with_parts(crossing, (*parts[:index], replace(parts[index], **changes), *parts[index + 1 :]))


def without_part(crossing: Crossing, parts: Sequence[BuildPart], index: int) -> Crossing:
    return with_parts(crossing, (*parts[:index], *parts[index + 1 :]))


def with_cover(crossing: Crossing, change: CoverChange) -> Crossing:
    """Move or resize the piece of cover that has this id, be it generated or added."""
    others = [each for each in (crossing.build or Build()).cover if each.id != change.id]
    _check_cover_count(len(others) + 1)
    return with_build(crossing, cover=(*others, change))


def with_cover_added(crossing: Crossing, kind: CoverKind, x_ft: float, y_ft: float) -> Crossing:
    """Add a piece of cover, as the last of `build.cover`."""
    taken = {each.id for each in (crossing.build or Build()).cover}
    fresh = next(name for n in itertools.count(1) if (name := f"{_ADDED}{n}") not in taken)
    return with_cover(crossing, CoverChange(fresh, kind, round(x_ft, 2), round(y_ft, 2)))


def without_cover(crossing: Crossing, ids: Collection[str]) -> Crossing:
    build = crossing.build or Build()
    cleared = {*build.cleared, *(each for each in ids if not each.startswith(_ADDED))}
    _check_cover_count(len(cleared))
    kept = tuple(each for each in build.cover if each.id not in ids)
    return with_build(crossing, cover=kept, cleared=tuple(sorted(cleared)))


def with_cover_reset(crossing: Crossing, *, bare: bool = False) -> Crossing:
    """Discard the GM's changes to the cover. With `bare`, no cover is generated either."""
    return with_build(crossing, cover=(), cleared=(), bare=bare)


def with_design(crossing: Crossing, design: Build, design_ft: float, length_ft: float) -> Crossing:
    """Copy a design that is `design_ft` long to a crossing of `length_ft`, whose site stays as it is."""
    own = crossing.build or Build()
    site = {name: getattr(own, name) for name in ("length_ft", "cover", "cleared", "bare", "variation")}
    copied = with_build(with_length(replace(crossing, build=design), length_ft, design_ft), **site)
    parts = copied.build.parts if copied.build else None
    return copied if parts is None else with_parts(copied, parts)


def _check_cover_count(count: int) -> None:
    if count > MOST_COVER_CHANGES:
        cause = f"A crossing can keep at most {MOST_COVER_CHANGES:,} changes to its cover."
        raise InputError(cause, "Clear all its cover, or reset it.")

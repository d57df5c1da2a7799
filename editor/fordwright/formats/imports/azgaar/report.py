"""Name the parts of Azgaar's world that a map has no place for."""

from collections import Counter

from fordwright.core.words import counted
from fordwright.formats.imports.azgaar.world import AzgaarWorld
from fordwright.formats.imports.documents import Record
from fordwright.formats.imports.draft import Draft

UNUSED_LISTS = {
    "cultures": "culture",
    "religions": "religion",
    "zones": "zone",
    "ice": "ice field",
    "goods": "trade good",
    "markets": "market",
    "measurers": "ruler",
    "journeys": "journey",
}
"""Azgaar's name for each list, and ours for one of its entries."""

_START_WITH_NONE = ("states", "provinces", "cultures", "religions")
"""Entry 0 of these stands for the land that has none."""


def report_unused(world: AzgaarWorld, draft: Draft) -> None:
    lists = {name: entries_of(world, name) for name in UNUSED_LISTS}
    counts = {UNUSED_LISTS[name]: len(entries) for name, entries in lists.items()}
    counts["regiment"] = sum(len(state.items("military")) for state in entries_of(world, "states"))
    if present := [counted(count, what) for what, count in counts.items() if count]:
        draft.omissions.append(f"With their borders, labels and notes: {', '.join(present)}.")
    if names := sum(bool(feature.text("name")) for feature in entries_of(world, "features")):
        draft.omissions.append(f"{counted(names, 'name')} of lakes, seas and islands.")
    if owners := Counter(note_id.rstrip("0123456789-") for note_id in world.legends.left_over()):
        draft.omit(f"{counted(owners.total(), 'note')} on things that are left out", owners)
    draft.omissions += world.omissions
    draft.omissions.append(
        "Heights, climate, the rural population, emblems, relief icons and the burgs' buildings."
    )


def entries_of(world: AzgaarWorld, name: str) -> list[Record]:
    return [
        entry
        for entry in world.lists.get(name, [])
        if not entry.flag("removed") and (entry.flag("i") or name not in _START_WITH_NONE)
    ]

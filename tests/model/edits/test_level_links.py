import pytest

from fordwright.formats.mapfile import read_campaign
from fordwright.model.edits.levels import with_level_moved, with_levels_of
from fordwright.model.key import LINK, Key

TWO = """fordwright: 1
title: Top
places: [{id: gate, name: Upper Gate, at: [0, 0], notes: "[[deep/gate]], [[gate|in/out]]"}]
levels:
  - id: deep
    title: The Pit
    places: [{id: gate, name: Lower Gate, at: [0, 0], description: "[[/gate|up]]"}]
    notes: [{id: n, at: [1, 1], text: "[[/gate]]"}]
links: [{id: way, from: gate, to: deep/gate, notes: "[[Deep/gate]]"}]
"""


def targets(campaign, levels):
    key = Key(campaign)
    links = ((it, link) for it in key if it.ref.level in levels for link in LINK.finditer(key.writing_on(it)))
    found = [(it, key.find(link[1], it.ref.level)) for it, link in links]
    assert all(to.ref.level in levels for _, to in found)
    return sorted((it.kind, it.feature.id, to.title) for it, to in found)


@pytest.mark.parametrize("change", ["reorder", "bring in"])
def test_links_in_notes_lead_to_the_same_things_when_levels_change_their_ids(change):
    before = read_campaign(TWO)
    after = with_level_moved(before, "deep", 0) if change == "reorder" else with_levels_of(before, before)
    assert targets(after, [map.id for map in after.levels[-2:]]) == targets(before, ["", "deep"])

"""Random edits, undo, save and reload: once on the document, and once through the window's mouse and keys."""

import random
import tempfile
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule
from PySide6.QtWidgets import QApplication

from fordwright.core.errors import InputError
from fordwright.formats.atomic import write_atomically
from fordwright.formats.mapfile import load_map, map_bytes, read_campaign, read_map
from fordwright.geometry.lattice import Hex, Layout
from fordwright.geometry.points import Point
from fordwright.model.campaign import Campaign
from fordwright.model.edits import clipboard, extent, joins, lines, moving, terrain
from fordwright.model.edits.snapping import Snap, snapped
from fordwright.model.features import Crossing, Label, Note, Place, River, Road
from fordwright.model.map import Map, Ref
from fordwright.model.positions import AtPlace
from fordwright.model.terrain import STANDARD_TERRAIN
from fordwright.network.sites.edits import crossing_for, follow_sites
from fordwright.network.sites.survey import survey
from fordwright.rules.dice import Dice
from fordwright.rules.sites import roll_site
from fordwright.ui.shell.document import Document
from tests.ui.driving import PLAIN, click, double_click, drag, hover, press
from tests.ui.tools.vale import BRIDGE, CONTROL, SHIFT, VALE, open_vale, pick

points = st.builds(Point, st.floats(-1, 10), st.floats(-1, 8))
snaps = st.sampled_from(Snap)
names = st.sampled_from(["No", "0102", "01.10", "a: b # c", '<b>Tom</b> & "Łąka" 橋', " x\n"]) | st.text(
    min_size=1
)
numbers = st.integers(0, 1000)
margins = st.integers(-3, 3)


class Editing(RuleBasedStateMachine):
    """`past` and `future` are what undo and redo must give."""

    def __init__(self):
        super().__init__()
        self.folder = tempfile.TemporaryDirectory()
        self.path = Path(self.folder.name, "map.yaml")
        self.document = Document()

    def teardown(self):
        self.folder.cleanup()

    @initialize(layout=st.sampled_from(Layout))
    def start(self, layout):
        self.path.write_text(
            "# The GM's own comment\n" + VALE.replace("grid:", f"grid:\n  layout: {layout}") + BRIDGE
        )
        self.reload()

    @property
    def map(self):
        return self.document.map

    def edit(self, edited):
        followed = follow_sites(self.map, edited)
        assert [each.id for each in followed.crossings] == [each.id for each in edited.crossings]
        if followed != self.map:
            self.past, self.future = [*self.past, self.map], []
        self.document.edit("Edit", followed)

    def some(self, seed):
        features = list(self.map.features())
        return [
            Ref.to(each) for each in random.Random(seed).sample(features, min(len(features), 1 + seed % 3))
        ]

    @rule(
        start=points,
        end=points,
        size=st.integers(1, 3),
        name=st.sampled_from([*STANDARD_TERRAIN, None]),
        fill=st.booleans(),
    )
    def paint(self, start, end, size, name, fill):
        if fill:
            self.edit(terrain.filled(self.map, self.map.layout.hex_at(start), name))
        else:
            self.edit(terrain.painted(self.map, terrain.brushed(self.map.layout, start, end, size), name))

    @rule(
        spots=st.lists(points, min_size=2, max_size=4),
        snap=snaps,
        kind=st.integers(0, 2),
        pinned=st.booleans(),
    )
    def draw(self, spots, snap, kind, pinned):
        new = self.map.fresh_id("line")
        line = (River(new, points=()), Road(new, points=()), Crossing(new, kind="ferry"))[kind]
        pins = [AtPlace(place.id) for place in self.map.places[-1:] if pinned]
        with suppress(InputError):
            self.edit(
                lines.with_points(self.map, line, pins + [snapped(self.map, spot, snap) for spot in spots])
            )

    @rule(spot=points, snap=snaps, name=names, kind=st.integers(0, 2))
    def put_down(self, spot, snap, name, kind):
        new, at = self.map.fresh_id(name), snapped(self.map, spot, snap)
        self.edit(
            self.map.with_item(
                (Place(new, name, at=at), Label(id=new, text=name, at=at), Note(id=new, at=at, text=name))[
                    kind
                ]
            )
        )

    @rule(seed=numbers)
    def roll_a_site(self, seed):
        for site in survey(self.map).unsurveyed[:1]:
            found = roll_site(self.document.rules, site.facts, Dice.seeded(seed))
            self.edit(self.map.with_item(crossing_for(self.map, site, found.kind, found.traits)))

    @rule(seed=numbers, start=points, end=points, whole_hexes=st.booleans())
    def move(self, seed, start, end, whole_hexes):
        shift = moving.Shift.between(self.map.layout, start, end, whole_hexes=whole_hexes)
        self.edit(joins.joins_kept(self.map, moving.moved(self.map, self.some(seed), shift)))

    @rule(seed=numbers, spot=points, snap=snaps)
    def drag_a_point(self, seed, spot, snap):
        for line in filter(lines.is_line, moving.features_of(self.map, self.some(seed))):
            with suppress(InputError):
                self.edit(
                    lines.with_point_moved(
                        self.map, line, seed % len(line.points), snapped(self.map, spot, snap)
                    )
                )

    @rule(seed=numbers)
    def delete(self, seed):
        self.edit(moving.deleted(self.map, self.some(seed)))

    @rule(seed=numbers, source=points, spot=points)
    def copy_and_paste(self, seed, source, spot):
        clipping = clipboard.copied(
            self.map, self.some(seed), self.map.layout.within(self.map.layout.hex_at(source), 1)
        )
        if self.some(seed):
            self.edit(
                clipboard.pasted(self.map, read_map(map_bytes(Campaign.of(clipping)).decode()), spot)[0]
            )

    @rule(sides=st.builds(extent.Margins, margins, margins, margins, margins))
    def resize(self, sides):
        with suppress(InputError):
            self.edit(replace(self.map, grid=extent.resized(self.map.grid, sides, "hills")))

    @rule(first=st.builds(Hex, margins, margins), layout=st.sampled_from(Layout))
    def renumber_and_relay(self, first, layout):
        self.edit(extent.renumbered(self.document.campaign, first).first_level)
        self.edit(extent.relaid(self.document.campaign, layout).first_level)

    @precondition(lambda self: self.past)
    @rule()
    def undo(self):
        self.future.append(self.map)
        self.document.undo()
        assert self.map == self.past.pop()

    @precondition(lambda self: self.future)
    @rule()
    def redo(self):
        self.past.append(self.map)
        self.document.redo()
        assert self.map == self.future.pop()

    @rule()
    def save(self):
        write_atomically(self.path, map_bytes(self.document.campaign, load_map(self.path)))
        self.document.mark_saved(self.path)
        self.saved = self.map
        loaded = load_map(self.path)
        assert loaded.campaign == self.document.campaign
        assert map_bytes(loaded.campaign, loaded) == loaded.original

    @rule()
    def reload(self):
        self.document.open(load_map(self.path).campaign, self.path)
        self.past, self.future, self.saved = [], [], self.map

    @invariant()
    def it_knows_when_it_has_unsaved_work(self):
        assert self.document.modified == (self.map != self.saved)


TestEditing = Editing.TestCase
TestEditing.settings = settings(max_examples=15, stateful_step_count=25)


def flail(window, rng):
    """One thing that a GM might do, with no regard for what is under way."""
    map_ = window.document.map

    def spot():
        feature = rng.choice([None, *map_.features()])
        return (
            rng.choice(map_.points_of(feature)) if feature else Point(rng.uniform(-1, 10), rng.uniform(-1, 8))
        )

    modifiers = rng.choice([PLAIN, PLAIN, PLAIN, SHIFT, CONTROL])
    keys = [
        "Esc",
        "Return",
        "Del",
        "Ctrl+Z",
        "Ctrl+Y",
        "Ctrl+C",
        "Ctrl+X",
        "Ctrl+V",
        "Ctrl+A",
        *"VVVBRDPCLNM",
    ]
    rng.choice(
        [
            lambda: click(window, spot(), modifiers),
            lambda: double_click(window, spot()),
            lambda: hover(window, spot()),
            lambda: drag(window, spot(), spot(), spot(), modifiers=modifiers, release=rng.random() < 0.8),
            lambda: press(window, rng.choice(keys)),
            lambda: press(window, rng.choice(keys)),
            lambda: (
                window.canvas.tool.id == "crossing"
                and pick(window, rng.choice(["Roll", "Ford", "Ferry", "Causeway"]))
            ),
        ]
    )()
    QApplication.processEvents()


@pytest.mark.parametrize("seed", range(2))
def test_flailing_at_the_window_leaves_a_map_that_saves_and_undoes(window, seed):
    rng, start = random.Random(seed), open_vale(window, BRIDGE)
    if seed % 2:
        window.document.open(start := Map(rivers=start.rivers, crossings=start.crossings))
    for _ in range(120):
        flail(window, rng)
    window.canvas.setFocus()
    press(window, "Esc", "Esc")
    document = window.document
    assert not document.previewing
    assert read_campaign(map_bytes(document.campaign).decode()) == document.campaign
    while document.undo_label:
        document.undo()
    assert document.map is start

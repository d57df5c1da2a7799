from dataclasses import replace

import pytest
import yaml

from fordwright.formats.mapfile import loses_comments, map_bytes, read_campaign, read_loaded
from fordwright.geometry.lattice import Hex
from fordwright.geometry.points import Point
from fordwright.model.campaign import Campaign
from fordwright.model.features import Crossing, Place, Road
from fordwright.model.grid import Grid
from fordwright.model.map import Map, Ref
from fordwright.model.positions import AtHex
from tests.campaigns import changed, with_items, without
from tests.formats.random_maps import random_map

TIDY = """\
fordwright: 1
title: The Vale
scale: 1.5 km
grid:
  layout: pointy-odd
  first: [0, -1]
  legend: {.: plains, w: water}
  rows: |
    ..w
    -.w
places:
  - {id: ash, name: "No", kind: town, at: "0100"}
  - id: bex
    at: "1.-1/NE"
    notes: |-
      Smugglers.
      Ask for Tom.
roads:
  - {id: kings, class: highway, points: [ash, [1.25, -2], bex]}
crossings:
  - {id: old, kind: bridge, at: [2.2, 0], condition: dangerous, toll: 2}
  - {id: boat, kind: ferry, points: [ash, bex], toll: {person: 1, animal: 2}, closed_in: [winter]}
parties:
  - id: heroes
    members:
      - {name: Ada, reflexes: 12}
"""

TYPED = """\
# My vale
Fordwright: 1
season: summer   # for now

grid:
    legend: {.: plains}  # just the one
    rows: |  # north at the top
        ...
        ...

places:
# the towns
- {ID: ash, At: 0101, name: "Inn #1"}   # home
-   id: bex     # the other
    # it moved
    at: 3.2

# Ways
roads: [{id: high, points: [ash, bex]}]  # paved
# the end
"""


def saved_after(edit, text=TYPED):
    loaded = read_loaded(text.encode(), None)
    edited = edit(loaded.campaign)
    saved = map_bytes(edited, loaded)
    assert read_loaded(saved, None).campaign == edited
    return saved.decode()


def changing(item_type, item_id, **changes):
    return lambda campaign: with_items(
        campaign, replace(campaign.first_level.find(item_type, item_id), **changes)
    )


def test_a_map_is_written_as_a_gm_would_lay_it_out():
    assert map_bytes(read_campaign(TIDY)).decode() == TIDY


@pytest.mark.parametrize("seed", range(60))
def test_any_map_comes_back_equal_and_saves_to_the_same_bytes(seed):
    campaign = random_map(seed)
    saved = map_bytes(campaign)
    again = read_loaded(saved, None).campaign
    assert again == campaign
    assert map_bytes(again) == saved
    assert yaml.safe_load(saved).get("title", "") == campaign.first_level.title


@pytest.mark.parametrize("seed", range(25))
def test_any_change_to_a_commented_file_keeps_every_comment(seed):
    before, other = random_map(seed), random_map(seed + 1000)
    lines = yaml.dump(yaml.load(map_bytes(before), yaml.BaseLoader), default_flow_style=False).splitlines()
    noted = [f"{line}  # note {number}" if line.endswith(":") else line for number, line in enumerate(lines)]
    loaded = read_loaded(map_bytes(before) + b"# last\n" if seed % 2 else "\n".join(noted).encode(), None)
    after = changed(
        loaded.campaign,
        title=other.first_level.title,
        game=other.game,
        fog=other.first_level.fog,
        roads=loaded.campaign.first_level.roads[::-1],
    )
    after = with_items(after, Place("new", at=Point(0, 0)))
    saved = map_bytes(after, loaded)
    assert read_loaded(saved, None).campaign == after
    assert not loses_comments(loaded.original, saved)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_untouched_map_gives_its_own_bytes_and_an_edit_keeps_their_encoding(encoding):
    original = TYPED.replace("\n", "\r\n").encode(encoding)
    loaded = read_loaded(original, None)
    assert map_bytes(replace(loaded.campaign), loaded) == original
    wintry = TYPED.replace("season: summer   #", "season: winter  #").replace("\n", "\r\n")
    assert map_bytes(replace(loaded.campaign, season="winter"), loaded) == wintry.encode(encoding)


def test_an_edit_rewrites_only_its_own_line():
    assert saved_after(changing(Place, "bex", at=AtHex(Hex(2, 2)))) == TYPED.replace("at: 3.2", 'at: "0202"')


def test_a_rewritten_entry_keeps_the_comment_beside_it():
    saved = saved_after(changing(Place, "ash", secret=True))
    assert '# the towns\n- {id: ash, name: "Inn #1", at: "0101", secret: true}  # home\n-   id: bex' in saved


def test_painting_keeps_the_comments_of_the_grid():
    saved = saved_after(lambda map_: changed(map_, grid=map_.first_level.grid.painted([Hex(1, 1)], "forest")))
    assert (
        "legend: {.: plains, f: forest}  # just the one\n    rows: |  # north at the top\n      f..\n"
        in saved
    )


def test_new_things_go_in_their_place_and_comments_outlive_what_is_deleted():
    ford = Crossing("x", kind="ford", at=Point(1, 1))
    saved = saved_after(lambda campaign: with_items(without(campaign, Ref(Road, "high")), ford))
    assert "crossings:\n  - {id: x, kind: ford, at: [1, 1]}\n" in saved
    assert saved.endswith("# Ways\n# paved\n# the end\n")


def test_editing_what_an_alias_copies_leaves_the_copy_and_the_comments():
    text = (
        "fordwright: 1\nplaces:\n  - {id: a, at: &spot [1, 2]}  # first\n  - {id: b, at: *spot}  # second\n"
    )
    saved = saved_after(changing(Place, "a", at=Point(3, 4)), text)
    assert "{id: a, at: [3, 4]}  # first\n  - {id: b, at: [1, 2]}  # second" in saved


@pytest.mark.parametrize(
    "text",
    [
        "%YAML 1.1\n--- # one\nfordwright: 1\nplaces: [{id: a, at: [0, 0]}] # two\n...\n",
        "---\n---\nfordwright: 1 # one\nplaces:\n  id: a # two\n  at: [0, 0]\n---\n",
        '{"fordwright": 1, # one\n "places": [{"id": "a", "at": [0, 0]}]} # two',
        "  fordwright: 1 # one\n  places:\n  -\n    # two\n    at:\n    - 0\n    - 0\n    id: a",
        "fordwright: 1\ntitle: &x A # one\ncredit: &x B\nplaces: [{id: a, at: [0, 0]}] # two",
        "fordwright: 1\nplaces:\n- &p {id: a, at: [0, 0]} # one\n- <<: *p\n  id: b # two",
        "```yaml\nfordwright:\xa01 # one\nplaces:\n- id: a\n  at: [0, 0]\n  notes: >\n    x\n\n# two\n```",
    ],
)
def test_comments_survive_in_any_style_of_yaml(text):
    saved = saved_after(changing(Place, "a", at=Point(3, 4), notes="Two\nlines"), text)
    assert (saved.count("# one"), saved.count("# two")) == (1, 1)


def test_lost_comments_are_told_from_a_hash_in_text():
    assert loses_comments(TYPED.encode(), map_bytes(read_campaign(TYPED)))
    assert not loses_comments(b'fordwright: 1\ntitle: "a #1"\ncredit: |\n  # text\n', b"fordwright: 1\n")


def test_a_hex_is_not_mistaken_for_a_place_with_its_number_as_id():
    road = Road("r", points=(AtHex(Hex(1, 1)), AtHex(Hex(2, 1))))
    map_ = Map(grid=Grid.filled(2, 2), places=(Place("0101", at=AtHex(Hex(2, 2))),), roads=(road,))
    assert read_loaded(map_bytes(Campaign.of(map_)), None).campaign.first_level == map_

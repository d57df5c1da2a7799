"""From a picture to a map file."""

import json
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image

from fordwright.cli import main
from fordwright.formats.imports.picture.convert import Review, fill_draft
from fordwright.formats.imports.picture.reading import read_picture
from fordwright.formats.imports.sources import new_draft
from fordwright.formats.linked_files import FileCopy
from fordwright.formats.mapfile import read_campaign
from fordwright.geometry.lattice import Hex, Layout
from fordwright.geometry.points import Point
from fordwright.model.background import Background
from fordwright.model.campaign import Campaign
from fordwright.model.map import Map
from fordwright.rules.packs import standard_rules
from tests.formats.imports.picture.drawn import draw_map


def imported(tmp_path, capsys, image, *options):
    image.save(tmp_path / "orme.webp", quality=90)
    out = tmp_path / "maps" / "orme.yaml"
    out.parent.mkdir(exist_ok=True)
    assert main(["import", str(tmp_path / "orme.webp"), str(out), "--json", *options]) == 0
    return read_campaign(out.read_text(encoding="utf-8")).first_level, json.loads(capsys.readouterr().out)


def test_a_picture_becomes_a_map_whose_rivers_reach_the_sea(tmp_path, capsys):
    map_, answer = imported(tmp_path, capsys, draw_map(lines=True).image)
    assert (answer["format"], map_.grid.hex_count, map_.background.image) == ("picture", 108, "../orme.webp")
    main_river, _ = map_.rivers
    assert map_.grid.terrain_at(map_.layout.hex_at(map_.points_of(main_river)[-1])) == "water"


def test_groups_are_named_and_kept_from_the_command_line(tmp_path, capsys):
    options = "--keep-terrains", "--terrain", "1=tundra"
    map_, answer = imported(tmp_path, capsys, draw_map().image, *options)
    assert len(map_.terrains) == len(answer["terrains"]) == 5
    assert set(map_.grid.legend.values()) == {terrain.id for terrain in map_.terrains}
    assert map_.terrains[0].like == "tundra"


def test_a_picture_with_no_grid_is_refused_in_so_many_words(tmp_path, capsys):
    Image.new("RGB", (300, 200), "tan").save(tmp_path / "plain.png")
    assert main(["import", str(tmp_path / "plain.png"), str(tmp_path / "out.yaml")]) == 2
    assert "No hex grid" in capsys.readouterr().err


@pytest.mark.parametrize("layout", Layout)
def test_the_picture_lies_under_its_hexes_whatever_they_are_numbered(tmp_path, layout):
    drawn = draw_map(layout, (8, 6)).warped(1, 1.08, 2)
    reading = read_picture(drawn.image)
    for first in (Hex(1, 1), Hex(0, 0), Hex(16, 7)):
        draft = new_draft(tmp_path / "a.png")
        fill_draft(draft, reading, Review(reading.groups, first=first))
        for cell in drawn.terrain:
            share = drawn.pixels(layout.centre(cell)) / drawn.image.size
            renumbered = Hex(*np.add(cell, first) - 1)
            spot = draft.background.spot_of(Point(*share))
            assert spot == pytest.approx(draft.grid.layout.centre(renumbered), abs=0.05)
            assert draft.background.share_of(spot) == pytest.approx(share)


def test_both_pictures_follow_the_map_to_another_folder(tmp_path):
    background = replace(Background("keyed.png"), players_image="plain.png")
    for name in background.images:
        (tmp_path / name).write_text(name)
    FileCopy(tmp_path, tmp_path / "new").carry(Campaign.of(Map(background=background)), standard_rules())
    assert [(tmp_path / "new" / name).read_text("utf-8") for name in background.images] == list(
        background.images
    )


def test_a_river_that_is_lost_just_short_of_the_lake_it_leaves_is_carried_into_it(tmp_path):
    drawn = draw_map(lines=True)
    reading = read_picture(drawn.image)
    shore = min(cell for cell, name in drawn.terrain.items() if name == "water" and cell.row == 4)
    source = np.array(reading.layout.centre(shore)) - (1, 0)
    river = reading.rivers[0]._replace(points=np.array([source, source - (2, 0)]))
    draft = new_draft(tmp_path / "orme.png")
    fill_draft(draft, replace(reading, rivers=[river]), Review(reading.groups))
    map_ = draft.map()
    assert map_.grid.terrain_at(map_.layout.hex_at(map_.points_of(map_.rivers[0])[0])) == "water"

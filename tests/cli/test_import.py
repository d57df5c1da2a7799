import json

import pytest

from fordwright.cli import main
from fordwright.formats.mapfile import load_map
from fordwright.model.scale import Scale
from tests.formats.imports.sources import TEXT_MAPPER, tmx


@pytest.fixture
def paths(tmp_path):
    source, out = tmp_path / "vale.dat", tmp_path / "vale.yaml"
    source.write_text(TEXT_MAPPER, encoding="utf-8")
    return source, out


def test_an_import_can_be_routed_at_once(paths, capsys):
    assert main(["import", *map(str, paths)]) == 0
    assert "25 hexes, 2 places, 2 rivers, 1 road" in capsys.readouterr().out
    assert main(["route", str(paths[1]), "--from", "Ashby", "--to", "0503", "--json"]) == 0
    assert {crossing["kind"] for crossing in json.loads(capsys.readouterr().out)["crossings"]} == {
        "unsurveyed"
    }


def test_options_settle_the_scale_and_the_tiles(paths, capsys):
    paths[0].write_text(tmx())
    options = ["--scale", "2,5 km", "--terrain", "2=Hills", "--terrain", "3 water=none", "--json"]
    assert main(["import", *map(str, paths), *options]) == 0
    answer, campaign = json.loads(capsys.readouterr().out), load_map(paths[1]).campaign
    assert (answer["format"], answer["counts"]["hexes"], answer["guessed"]) == ("Tiled", 4, [])
    assert (campaign.first_level.scale, campaign.first_level.grid.rows) == (Scale(2.5, "km"), (".h-", "h.-"))


@pytest.mark.parametrize(
    ("data", "options", "says"),
    [
        (b"", [], "empty"),
        (b"%PDF-1.7", [], "a PDF"),
        (b"<html></html>", [], "no format that can be imported"),
        (b"fordwright: 1\n", [], "already"),
        (b"0101 forest", ["--terrain", "forrest=hills"], "Did you mean “forest”?"),
        (b"0101 forest", ["--part", "2"], "no map number 2"),
    ],
)
def test_bad_input_leaves_the_output_as_it_was(paths, capsys, data, options, says):
    paths[0].write_bytes(data)
    paths[1].write_text("mine")
    assert main(["import", *map(str, paths), *options]) == 2
    assert says in capsys.readouterr().err
    assert paths[1].read_text("utf-8") == "mine"


def test_the_source_is_never_written_over(paths):
    assert main(["import", str(paths[0]), str(paths[0])]) == 2
    assert paths[0].read_text(encoding="utf-8") == TEXT_MAPPER

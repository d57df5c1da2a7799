"""Files that are newer than their importers, and formats that have none."""

import json

import pytest

from fordwright.core.errors import InputError
from fordwright.formats.mapfile import load_map
from tests.formats.imports.sources import (
    azgaar_json,
    azgaar_map,
    imported,
    tiled_json,
    tmx,
    worldographer_xml,
)

# For each format: a file of some version, the newest known, a newer one, and a part that it can't do without.
VERSIONED = {
    "azgaar map": (lambda v: azgaar_map().replace("1.100.1", v), "1.154.9", "1.200.0", '"spacing"'),
    "azgaar json": (
        lambda v: azgaar_json().replace('"mapName"', f'"version": "{v}", "mapName"'),
        "1.99",
        "2.0",
        '"distanceScale"',
    ),
    "worldographer": (
        lambda v: worldographer_xml().replace("<map ", f'<map version="{v}" '),
        "2.06",
        "3.01",
        "tiles",
    ),
    "tmx": (lambda v: tmx().replace("<map ", f'<map version="{v}" '), "1.9", "1.20", " width="),
    "tiled json": (lambda v: json.dumps({"version": v} | json.loads(tiled_json())), "1.10", "2.0", '"width"'),
}


@pytest.mark.parametrize("name", VERSIONED)
def test_a_newer_file_is_called_newer_and_not_damaged(tmp_path, name):
    make, known, newer, vital = VERSIONED[name]
    assert "newer" not in " ".join(imported(tmp_path, make(known)).guesses)
    assert f"version {newer} of" in imported(tmp_path, make(newer)).guesses[0]
    renamed = vital[:2] + "z" + vital[2:]
    with pytest.raises(InputError, match=r"damaged|cut off"):
        imported(tmp_path, make(known).replace(vital, renamed))
    with pytest.raises(InputError, match="newer than Fordwright knows") as refusal:
        imported(tmp_path, make(newer).replace(vital, renamed))
    assert "damaged" not in str(refusal.value)


@pytest.mark.parametrize(
    ("program", "content"),
    [
        ("Hex Kit", {"layers": [{"tiles": []}], "infoLayer": []}),
        ("Hexfriend", {"saveVersion": 14, "TerrainField": {"hexes": {}}, "layers": []}),
        ("HexJSON", {"layout": "odd-r", "hexes": {"A": {"q": 0, "r": 0}}}),
    ],
)
def test_a_format_with_no_importer_is_named_with_what_to_do(tmp_path, program, content):
    with pytest.raises(InputError, match=f"a {program} map.*picture"):
        imported(tmp_path, json.dumps(content))
    with pytest.raises(InputError, match=f"a {program} map.*picture"):
        load_map(tmp_path / "source")


def test_json_with_layers_is_not_taken_for_tiled(tmp_path):
    with pytest.raises(InputError, match="no format that can be imported"):
        imported(tmp_path, '{"layers": []}')

import json

from fordwright.formats.imports import ImportOptions, import_map
from fordwright.geometry.lattice import Hex
from fordwright.model.terrain import CustomTerrain
from tests.formats.imports.sources import azgaar_json, worldographer_xml

HEXES = "".join(f"{Hex(column, row)} grass\n" for column in range(1, 9) for row in range(1, 9))


def imported(folder, text, **options):
    (folder / "source").write_text(text, encoding="utf-8")
    return import_map(folder / "source", ImportOptions(**options))


def test_text_mappers_borders_enclose_or_cut_off_realms(tmp_path):
    lines = '0505-0705-0707-0507-0505 border "Karn"\n0301-0308 border "West"\n0503-0603 border "Stub"\n'
    result = imported(tmp_path, HEXES + lines)
    map_ = result.map
    cells = Hex(6, 6), Hex(1, 4), Hex(5, 2)
    assert [[it.name for it in map_.regions_at(map_.layout.centre(cell))] for cell in cells] == [
        ["Karn"],
        ["West"],
        [],
    ]
    assert "Borders that enclose nothing: “Stub”." in result.omissions


def test_the_sources_terrains_can_be_kept(tmp_path):
    result = imported(tmp_path, "0101 forest\n0201 fir-forest\n0301 swamp\n", keep_terrains=True)
    assert [result.map.grid.terrain_at(Hex(column, 1)) for column in (1, 2, 3)] == [
        "forest",
        "fir-forest",
        "swamp",
    ]
    assert result.map.find(CustomTerrain, "swamp").like == "marsh"
    assert not any("Flattened" in line for line in result.omissions)


def test_azgaars_states_and_provinces_lie_on_their_land(tmp_path):
    source = json.loads(azgaar_json())
    for cell in source["pack"]["cells"]:
        cell.update(state=1, province=int(cell["p"][1] < 20))
    source["pack"]["states"] = [{"i": 0, "name": "Neutrals"}, {"i": 1, "name": "Mercia", "color": "#66c2a5"}]
    source["pack"]["provinces"] = [0, {"i": 1, "name": "Lind", "fullName": "County of Lind"}]
    map_ = imported(tmp_path, json.dumps(source)).map
    realm, province = map_.regions
    assert (realm.name, realm.colour, province.kind, province.notes) == (
        "Mercia",
        "#66c2a5",
        "province",
        "County of Lind.",
    )
    assert set(realm.hexes) == {it for it in map_.grid.hexes() if map_.grid.terrain_at(it) != "water"}
    assert set(province.hexes) < set(realm.hexes)


def test_worldographers_polygons_are_regions_unless_they_are_water(tmp_path):
    corners = '<p x="0" y="0"/><p x="600" y="0"/><p x="600" y="600"/>'
    shapes = "".join(
        f'<shape type="Polygon" tags="{tags}" isGMOnly="true" fillColor="1,0,0,0.5" '
        f'currentShapeViewLevel="WORLD">{corners}</shape>'
        for tags in ("Black Forest", "river")
    )
    (region,) = imported(tmp_path, worldographer_xml(f"<shapes>{shapes}</shapes>")).map.regions
    assert (region.name, region.kind, region.colour, region.secret) == (
        "Black Forest",
        "forest",
        "#ff0000",
        True,
    )


def test_a_tiled_polygon_is_a_region(tmp_path):
    polygon = [{"x": x, "y": y} for x, y in ((0, 0), (90, 0), (90, 90))]
    source = {
        **{"type": "map", "orientation": "hexagonal", "staggeraxis": "x", "staggerindex": "odd"},
        **{"width": 2, "height": 2, "tilewidth": 32, "tileheight": 28, "hexsidelength": 16},
        "tilesets": [{"firstgid": 1, "name": "grass", "tilecount": 1, "tilewidth": 32, "tileheight": 28}],
        "layers": [
            {"type": "tilelayer", "width": 2, "height": 2, "data": [1, 1, 1, 1]},
            {
                "type": "objectgroup",
                "objects": [{"name": "Duchy of Karn", "x": 0, "y": 0, "polygon": polygon}],
            },
        ],
    }
    (region,) = imported(tmp_path, json.dumps(source)).map.regions
    assert (region.name, region.kind, len(region.points)) == ("Duchy of Karn", "realm", 3)

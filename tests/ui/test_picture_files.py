"""Pictures in the formats that people have."""

import pytest
from PIL import Image

from fordwright.core.errors import InputError
from fordwright.formats.imports.picture.pixels import decode
from fordwright.formats.imports.results import TileArt
from fordwright.formats.imports.sources import import_map
from fordwright.render.map.tile_art import tile_image
from fordwright.render.pictures import ImageFile
from fordwright.ui.widgets.art_fields import PictureField
from fordwright.ui.widgets.pictures import size_of_picture

pytestmark = pytest.mark.usefixtures("qapp")


@pytest.mark.parametrize("suffix", ["png", "JPG", "webp", "bmp", "gif", "tif"])
def test_every_format_that_the_dialog_offers_is_read(tmp_path, suffix):
    path = tmp_path / f"keep.{suffix}"
    Image.new("RGB", (60, 40), "red").save(path)
    assert size_of_picture(path) == (60, 40)
    assert ImageFile.find(path.name, tmp_path).image.pixelColor(5, 5).red() > 250
    assert tile_image(TileArt(path, None)).width() == 60


@pytest.mark.parametrize("suffix", ["jpg", "png", "webp"])
def test_the_grid_is_sought_in_the_picture_as_it_is_drawn(tmp_path, suffix):
    path, on_its_side = tmp_path / f"scan.{suffix}", Image.Exif()
    on_its_side[0x0112] = 6
    Image.new("RGB", (60, 40)).save(path, exif=on_its_side)
    assert decode(path.read_bytes()).size == ImageFile.find(path.name, tmp_path).image.size().toTuple()


def test_a_pasted_path_is_kept_from_the_maps_folder(tmp_path, qtbot):
    (tmp_path / "art").mkdir()
    Image.new("RGB", (4, 4)).save(tmp_path / "art" / "keep.png")
    field, given = PictureField(lambda: tmp_path, "Choose", ""), []
    qtbot.addWidget(field)
    field.edited.connect(given.append)
    qtbot.keyClicks(field.box, f'"{tmp_path / "art" / "keep.png"}"\r')
    assert given == ["art/keep.png"]


@pytest.mark.parametrize(
    ("suffix", "name"), [("bmp", "BMP"), ("tif", "TIFF"), ("gif", "GIF"), ("heic", "HEIC")]
)
def test_a_picture_that_cannot_be_imported_is_named(tmp_path, suffix, name):
    path = tmp_path / f"scan.{suffix}"
    if suffix == "heic":
        path.write_bytes(b"\0\0\0\x18ftypheic")
    else:
        Image.new("RGB", (4, 4)).save(path)
    with pytest.raises(InputError, match=f"{name}.* picture.*PNG, JPEG and WebP"):
        import_map(path)

import xml.etree.ElementTree as ElementTree

import pytest
from PySide6.QtGui import QImage, QImageReader

from fordwright.formats.mapfile import read_campaign
from fordwright.render.exports import files
from fordwright.render.exports.options import ExportOptions
from fordwright.rules.packs import standard_rules
from tests.render.exports.conftest import VALE

AWKWARD = '<b>Tom</b> & "Łąka" 橋'
EVERY_KIND = ["png", "webp", "jpg", "svg", "pdf", "md", "html", "json", "graphml"]


@pytest.mark.parametrize(("name", "kind"), [("a.png", b"png"), ("a.WEBP", b"webp"), ("a.jpg", b"jpeg")])
def test_an_image_has_the_format_of_its_suffix_and_grows_with_the_hex_size(export, name, kind):
    small = QImage(str(export(name, "--hex-px", "60", "--bare")))
    path = export(name, "--hex-px", "120", "--bare")
    assert QImageReader.imageFormat(str(path)) == kind
    assert QImage(str(path)).width() == pytest.approx(2 * small.width(), abs=2)


def test_an_svg_is_vectors_with_names_as_typed(export):
    root = ElementTree.parse(export("a.svg")).getroot()
    tags = [element.tag.rpartition("}")[2] for element in root.iter()]
    assert "path" in tags
    assert "image" not in tags
    assert "b" not in tags
    assert root.find("{*}title").text == AWKWARD
    assert AWKWARD in "".join(text.text for text in root.iterfind(".//{*}text"))


@pytest.mark.parametrize("suffix", EVERY_KIND)
def test_hidden_facts_change_nothing_in_the_players_files(export, tmp_path, suffix):
    def written(text):
        path = export(f"a.{suffix}", "--players", "--from", "ash", "--to", "bex", "--hex-px", "30", text=text)
        contents = [file.read_bytes() for file in sorted(path.parent.glob(f"{path.stem}[.-]*"))]
        # A PDF is stamped with the time and a random id, but its size would show any other difference.
        return [len(each) for each in contents] if suffix == "pdf" else contents

    other = (
        VALE.replace("dangerous", "dilapidated")
        .replace("a spy", "honest")
        .replace('at: "0501"', 'at: "0203"')
    )
    assert written(VALE) == written(other.replace("Hidden Den", "Another Hideout"))


def test_the_route_and_the_area_change_the_picture(export):
    plain = QImage(str(export("a.png", "--bare")))
    routed = QImage(str(export("a.png", "--bare", "--from", "ash", "--to", "bex")))
    part = QImage(str(export("a.png", "--bare", "--area", "0303:0202")))
    assert (routed.size(), routed == plain) == (plain.size(), False)
    assert part.width() < 0.6 * plain.width()


@pytest.mark.parametrize("suffix", EVERY_KIND)
def test_cancelling_leaves_the_old_file_and_no_other(qapp, tmp_path, suffix):
    def cancel(share):
        if share == 1:
            raise KeyboardInterrupt

    path = tmp_path / f"a.{suffix}"
    path.write_text("old")
    with pytest.raises(KeyboardInterrupt):
        files.export(read_campaign(VALE), standard_rules(), tmp_path, path, ExportOptions(hex_px=20), cancel)
    assert (list(tmp_path.iterdir()), path.read_text("utf-8")) == ([path], "old")


@pytest.mark.parametrize(
    ("name", "options", "says"),
    [
        ("a.bmp", [], ".png"),
        ("a.png", ["--hex-px", "9000"], "limits"),
        ("a.png", ["--hex-px", "0"], "--hex-px"),
        ("a.webp", ["--hex-px", "3500", "--area", "0101:0501", "--bare"], "WebP"),
        ("a.json", ["--hex-px", "19"], "at least 20"),
        ("a.png", ["--area", "0101"], "two opposite corners"),
        ("a.png", ["--theme", "inkk"], "ink"),
        ("a.png", ["--from", "ash"], "--to"),
        ("a.png", ["--players", "--from", "ash", "--to", "den"], "players don't know"),
        ("a.png", ["--poster", "25"], ".pdf"),
        ("a.pdf", ["--poster", "1000"], "sheets"),
        ("nowhere/a.png", [], "folder"),
    ],
)
def test_bad_input_is_explained_and_writes_nothing(export, tmp_path, capsys, name, options, says):
    export(name, *options, status=2)
    assert says in capsys.readouterr().err
    assert [path.name for path in tmp_path.iterdir()] == ["map.yaml"]


def test_an_area_off_a_route_map_is_refused(export, capsys):
    export("a.png", "--area", "90,90:95,95", text="fordwright: 1\nplaces: [{id: a, at: [0, 0]}]", status=2)
    assert "off the map" in capsys.readouterr().err


def test_a_picture_that_the_map_is_drawn_with_is_never_replaced(export, tmp_path):
    (tmp_path / "scan.png").write_text("my only scan")
    export("scan.png", text=VALE + "background: {image: scan.png}\n", status=2)
    assert (tmp_path / "scan.png").read_text("utf-8") == "my only scan"

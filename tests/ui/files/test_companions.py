import os

import pytest

from fordwright.formats.mapfile import load_map
from fordwright.model.background import Background
from fordwright.model.campaign import Campaign
from fordwright.model.map import Map
from fordwright.model.style import Style
from tests.campaigns import changed
from tests.ui.driving import press

needs_links = pytest.mark.skipif(os.name != "posix", reason="Windows restricts links.")
HOUSE = {"house.yaml": "fordwright_pack: 1\n", "autumn.yaml": "name: Autumn\n", "mine.png": "a scan"}
MAP = "fordwright: 1\nrules: house\nstyle: {theme: autumn}\nbackground: {image: mine.png}\n"


@pytest.fixture
def maps(tmp_path):
    (folder := tmp_path / "camp" / "maps").mkdir(parents=True)
    for name, text in HOUSE.items():
        (folder / name).write_text(text)
    return folder


def names_in(folder):
    return {path.name for path in folder.iterdir()}


def test_a_traced_picture_in_the_new_folder_is_not_copied(window, answers, maps, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    window.document.open(Map(background=Background((maps / "mine.png").as_posix())), unsaved=True)
    answers.give(maps / "map.yaml")
    press(window, "Ctrl+S")
    assert load_map(maps / "map.yaml").campaign.first_level.background.image == "mine.png"
    assert names_in(maps) == {*HOUSE, "map.yaml"}


def test_nor_are_the_files_of_a_map_that_moves_in_with_them(window, answers, maps):
    named = changed(
        Campaign(), rules="maps/house", style=Style("maps/autumn"), background=Background("maps/mine.png")
    )
    window.document.open(named, maps.parent / "map.yaml")
    answers.give(maps / "map.yaml")
    press(window, "Ctrl+Shift+S")
    saved = load_map(maps / "map.yaml").campaign
    assert [saved.rules, saved.first_level.style.theme, saved.first_level.background.image] == list(HOUSE)
    assert names_in(maps) == {*HOUSE, "map.yaml"}


@needs_links
@pytest.mark.parametrize("files_are_by", ["the map", "the link"])
def test_a_map_behind_a_link_finds_its_files(window, answers, maps, tmp_path, retitle, files_are_by):
    real, link = maps / "map.yaml", tmp_path / "map.yaml"
    if files_are_by == "the link":
        real, link = link, real
    real.write_text(MAP)
    link.symlink_to(real)
    window.features.files.open(link)
    for keys in ("Ctrl+S", "Ctrl+Shift+S"):
        retitle(window, keys)
        if "Shift" in keys:
            answers.give(link)
        press(window, keys)
        assert (window.document.folder, window.document.rules_error) == (maps, None)
        assert load_map(real).campaign.first_level.title == keys
    assert (link.is_symlink(), names_in(tmp_path)) == (True, {"camp", "map.yaml"})


def test_a_map_that_would_not_open_does_not_replace_its_file(window, answers, vale):
    before = vale.read_bytes()
    window.document.edit("Enlarge", changed(window.document.campaign, style=Style(symbol_size=101)))
    press(window, "Ctrl+S")
    assert "“symbol_size” is out of range" in answers.errors[0]
    assert (vale.read_bytes(), window.document.modified) == (before, True)

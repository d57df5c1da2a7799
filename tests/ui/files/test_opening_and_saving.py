import errno
import os
from dataclasses import replace

import pytest
from PySide6.QtCore import QMimeData, QPoint, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from fordwright.formats.backups import backups_of
from fordwright.formats.mapfile import load_map
from fordwright.formats.samples import first_sample, samples
from fordwright.model.background import Background
from fordwright.model.style import Style
from fordwright.ui.app import open_first_map
from fordwright.ui.files.watcher import TOPIC
from tests.campaigns import changed
from tests.ui.driving import LEFT, PLAIN, press, push


def entries(window, path):
    menu = window.commands.submenu(path)
    menu.aboutToShow.emit()
    return menu.actions()


def test_an_untouched_map_saves_to_the_same_bytes(window, vale):
    before = vale.read_bytes()
    press(window, "Ctrl+S")
    assert (vale.read_bytes(), window.status.text) == (before, f"Saved {vale.name}.")


def test_a_new_map_is_drawn_up_and_saved(window, answers, tmp_path):
    def fill_in(dialog):
        QTest.keyClicks(dialog.title, "Fen")
        QTest.keyClicks(dialog.grid, "Pointy")
        push(dialog, "Create")

    answers.give(fill_in, tmp_path / "fen.yaml")
    press(window, "Ctrl+N", "Ctrl+S")
    saved = load_map(tmp_path / "fen.yaml").campaign.first_level
    assert (saved.title, saved.layout, saved.grid.hex_count) == ("Fen", "pointy-even", 240)


@pytest.mark.parametrize(
    ("answer", "closes", "on_disk"),
    [("Cancel", False, "Vale"), ("Don't save", True, "Vale"), ("Save", True, "Dale")],
)
def test_closing_asks_about_unsaved_work(window, answers, vale, retitle, answer, closes, on_disk):
    retitle(window, "Dale")
    answers.give(answer)
    press(window, "Ctrl+Q")
    assert (window.isHidden(), load_map(vale).campaign.first_level.title) == (closes, on_disk)


def test_undoing_back_to_the_saved_map_is_no_change(window, vale, retitle):
    retitle(window, "Dale")
    assert window.isWindowModified()
    press(window, "Ctrl+Z")
    assert not window.isWindowModified()


def test_a_bad_file_leaves_the_open_map_alone(window, answers, vale, retitle, tmp_path):
    retitle(window, "Dale")
    (tmp_path / "bad.yaml").write_text("fordwright: 1\ntitel: x\n")
    answers.give(tmp_path / "bad.yaml")
    press(window, "Ctrl+O")
    assert "line 2" in answers.errors[0]
    assert "title" in answers.errors[0]
    assert (window.document.map.title, window.document.path) == ("Dale", vale)


def test_a_full_disk_loses_neither_the_file_nor_the_work(window, answers, vale, retitle, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    before = vale.read_bytes()
    retitle(window, "Dale")
    monkeypatch.setattr(os, "fsync", full)
    answers.give("Save")
    press(window, "Ctrl+Q")
    assert "disk is full" in answers.errors[0]
    assert (vale.read_bytes(), window.document.map.title, window.isVisible()) == (before, "Dale", True)


def test_a_backup_is_restored_from_the_menu(window, vale, retitle):
    for title in ("Dale", "Fell"):
        retitle(window, title)
        press(window, "Ctrl+S")
    entries(window, "File/Restore a backup")[2].trigger()
    assert (window.document.map.title, load_map(vale).campaign.first_level.title) == ("Vale", "Fell")


def test_a_change_on_disk_can_be_reloaded_and_the_reload_undone(window, vale, retitle):
    retitle(window, "Mine")
    vale.write_text("fordwright: 1\ntitle: Theirs\n")
    window.features.file_watcher.look()
    push(window.notices, "Reload")
    assert (window.document.map.title, window.document.modified) == ("Theirs", False)
    press(window, "Ctrl+Z")
    assert window.document.map.title == "Mine"


def test_our_own_save_is_no_change_on_disk(window, vale, retitle):
    retitle(window, "Mine")
    press(window, "Ctrl+S")
    window.features.file_watcher.look()
    assert window.notices.text_of(TOPIC) is None


def test_a_change_on_disk_is_never_overwritten_silently(window, answers, vale, retitle):
    retitle(window, "Mine")
    vale.write_text("fordwright: 1\ntitle: Theirs\n")
    answers.give("Cancel", "Overwrite")
    press(window, "Ctrl+S")
    assert load_map(vale).campaign.first_level.title == "Theirs"
    press(window, "Ctrl+S")
    assert load_map(vale).campaign.first_level.title == "Mine"
    entries(window, "File/Restore a backup")[1].trigger()
    assert window.document.map.title == "Theirs"


@pytest.mark.parametrize("damage", [b"", b"fordwright: 1\nplaces: [", bytes(300)])
def test_a_damaged_file_is_offered_as_it_was_last_saved(window, new_window, answers, vale, retitle, damage):
    retitle(window, "Last night")
    press(window, "Ctrl+S")
    vale.write_bytes(damage)
    answers.give("Open the backup", "Overwrite")
    later = new_window()
    open_first_map(later.features.files, later.features.autosave, None)
    assert (later.document.map.title, vale.read_bytes()) == ("Last night", damage)
    press(later, "Ctrl+S")
    assert load_map(vale).campaign.first_level.title == "Last night"


def test_a_file_cut_off_between_lines_is_noticed(window, new_window, vale, retitle):
    retitle(window, "Last night")
    press(window, "Ctrl+S")
    vale.write_bytes(vale.read_bytes().partition(b"places:")[0])
    later = new_window()
    open_first_map(later.features.files, later.features.autosave, None)
    assert later.document.map.places == ()
    push(later.notices, "Restore that")
    assert later.document.campaign == window.document.campaign


def test_a_deleted_map_is_opened_from_its_backups(window, new_window, answers, vale, retitle):
    retitle(window, "Last night")
    press(window, "Ctrl+S")
    vale.unlink()
    answers.give(backups_of(vale)[0].path)
    later = new_window()
    entries(later, "File/Restore a backup")[-1].trigger()
    assert (later.document.map.title, later.document.path) == ("Last night", None)


def test_closing_asks_if_the_file_has_gone(window, answers, vale):
    vale.unlink()
    answers.give("Save")
    assert window.close()
    assert load_map(vale).campaign.first_level.title == "Vale"


def test_a_file_that_no_longer_reads_is_not_reloaded(window, answers, vale, retitle):
    retitle(window, "Mine")
    vale.write_text("fordwright: 1\nplaces: [")
    window.features.files.reload()
    assert "line 2" in answers.errors[0]
    assert (window.document.map.title, window.document.modified) == ("Mine", True)


def test_saving_elsewhere_takes_the_rules_the_theme_and_the_pictures(window, answers, vale, tmp_path):
    beside = {
        "packs/house.yaml": "fordwright_pack: 1\nextends: d20\n",
        "autumn.yaml": "name: Autumn\n",
        "art/scan.png": "a scan",
    }
    for name, text in beside.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    (other := tmp_path / "other").mkdir()
    named = {"rules": "packs/house.yaml", "background": Background("art/scan.png"), "style": Style("autumn")}
    window.document.edit("Set up", before := changed(window.document.campaign, **named))
    answers.give(other / "copy.yaml")
    press(window, "Ctrl+Shift+S")
    assert {name: (other / name).read_text("utf-8") for name in beside} == beside
    assert (load_map(other / "copy.yaml").campaign, window.document.undo_label) == (before, "Set up")


def test_saving_elsewhere_replaces_none_of_that_folder_s_files(window, answers, vale, tmp_path):
    (other := tmp_path / "other").mkdir()
    for folder in (tmp_path, other):
        (folder / "scan.png").write_text(folder.name)
        (folder / "autumn.yaml").write_text(f"name: {folder.name}")
    named = {"background": Background("scan.png"), "style": Style("autumn.yaml")}
    window.document.edit("Set up", changed(window.document.campaign, **named))
    answers.give(other / "copy.yaml")
    press(window, "Ctrl+Shift+S")
    assert load_map(other / "copy.yaml").campaign.first_level.background.image == "../scan.png"
    assert [(other / name).read_text("utf-8") for name in ("scan.png", "autumn.yaml")] == [
        "other",
        "name: other",
    ]
    assert "its own “autumn.yaml”" in window.notices.text_of("warnings")


def test_a_missing_pack_is_reported_and_the_map_still_opens(window, tmp_path):
    (tmp_path / "map.yaml").write_text("fordwright: 1\ntitle: Fen\nrules: gone.yaml\n")
    window.features.files.open(tmp_path / "map.yaml")
    assert window.document.map.title == "Fen"
    assert "gone.yaml" in window.notices.text_of("rules")


# Older Qt takes only a QPoint here, and newer Qt would rather have a QPointF.
@pytest.mark.filterwarnings("ignore:.*QDragEnterEvent:DeprecationWarning")
def test_a_dropped_file_opens(window, qtbot, tmp_path):
    (tmp_path / "map.yaml").write_text("fordwright: 1\ntitle: Dropped\n")
    dragged = QMimeData()
    dragged.setUrls([QUrl.fromLocalFile(tmp_path / "map.yaml")])
    for kind in (QDragEnterEvent, QDropEvent):
        QApplication.sendEvent(window, kind(QPoint(300, 300), Qt.DropAction.CopyAction, dragged, LEFT, PLAIN))
    qtbot.waitUntil(lambda: window.document.map.title == "Dropped")


def test_the_first_start_shows_the_sample_which_is_never_saved_over(window):
    open_first_map(window.features.files, window.features.autosave, None)
    assert (window.document.campaign, window.document.path) == (load_map(first_sample()).campaign, None)


def test_a_start_on_an_import_that_is_cancelled_shows_the_sample(window, answers, tmp_path):
    (tmp_path / "old.txt").write_text("0101 forest\n")
    answers.give(lambda dialog: push(dialog, "Cancel"))
    open_first_map(window.features.files, window.features.autosave, tmp_path / "old.txt")
    assert window.document.campaign == load_map(first_sample()).campaign


def test_a_later_start_shows_the_last_map(vale, new_window):
    later = new_window()
    open_first_map(later.features.files, later.features.autosave, None)
    assert later.document.path == vale
    assert entries(later, "File/Open recent")[0].text().startswith(vale.name)


@pytest.mark.parametrize("title", samples())
def test_every_sample_opens_without_a_warning(window, title):
    next(entry for entry in entries(window, "File/Open a sample") if entry.text() == title).trigger()
    assert (window.document.map.title, window.notices.text_of("warnings")) == (title, None)


def test_a_warning_stays_until_a_save_has_mended_its_cause(window, tmp_path):
    (tmp_path / "map.yaml").write_text(
        "fordwright: 1\nplaces:\n  - {id: x, at: [0, 0], notes: !Danger here}\n"
    )
    window.features.files.open(tmp_path / "map.yaml")
    press(window, "Ctrl+S")
    assert "!Danger" in window.notices.text_of("warnings")
    level = window.document.map
    window.document.edit("Mend", level.with_item(replace(level.places[0], notes="Danger here")))
    press(window, "Ctrl+S")
    assert window.notices.text_of("warnings") is None

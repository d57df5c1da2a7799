from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QColor, QImage
from PySide6.QtTest import QTest

from fordwright.formats.mapfile import load_map, read_campaign
from fordwright.model.features import Place
from fordwright.model.map import Ref
from fordwright.ui.shell.mode import Mode
from tests.ui.driving import LEFT, click, press, push, shown_text, type_text
from tests.ui.tools.vale import at

KEYED = """
fordwright: 1
grid: {layout: flat-even, legend: {.: plains}, rows: ".....\\n.....\\n.....\\n"}
places:
  - {id: bex, name: Bexley, at: "0502", notes: "[[deep/stair]] is under the well."}
  - {id: ash, name: Ashby, at: "0102", description: "Smoke rises from [[den]].", picture: gate.png}
  - {id: den, name: Hidden Den, at: "0501", secret: true, description: A pit.}
  - {id: mill, name: Mill, at: "0303"}
notes: [{id: n, at: "0301", text: Wolves.}]
parties: [{id: p, at: ash, members: [{name: Ada}]}]
levels: [{id: deep, places: [{id: stair, name: Long Stair, at: [0, 0], notes: Slick with moss.}]}]
"""


def open_key(window, folder):
    image = QImage(60, 40, QImage.Format.Format_RGB32)
    image.fill(QColor("red"))
    image.save(str(folder / "gate.png"))
    window.document.open(read_campaign(KEYED), folder=folder)
    press(window, "Ctrl+Shift+F")
    QTest.qWait(1)
    return window.panels["key"]


def listed(panel):
    return [panel.list.topLevelItem(row).text(0) for row in range(panel.list.topLevelItemCount())]


def test_the_list_has_every_level_and_search_goes_to_what_it_finds(window, tmp_path):
    panel = open_key(window, tmp_path)
    assert listed(panel)[1:] == ["Ashby", "Hex 0301: Wolves.", "Hidden Den", "Bexley", "deep", "Long Stair"]
    type_text(window, "moss")
    press(window, "Return", "Return", "End")
    type_text(window, " Rats.")
    press(window, "Tab")
    assert (window.document.level, window.document.map.places[0].notes) == ("deep", "Slick with moss. Rats.")
    press(window, "Ctrl+Z")
    assert not window.document.modified


def test_a_link_is_completed_and_a_broken_one_is_named(window, tmp_path):
    panel = open_key(window, tmp_path)
    click(window, at(2, 2))
    notes = panel.editor.form.fields["Notes"]
    notes.setFocus()
    type_text(window, "[[Atlantis]] or [[long")
    QTest.keyClick(notes.completer.list, Qt.Key.Key_Return)
    notes.commit()
    assert window.document.map.notes[-1].text == "[[Atlantis]] or [[Long Stair]]"
    assert "The link “Atlantis” leads nowhere." in shown_text(panel)


def test_a_click_on_a_link_goes_there_and_one_beside_it_edits(window, tmp_path):
    open_key(window, tmp_path)
    window.panels.bring_up("inspector")
    window.document.select([Ref(Place, "bex")])
    QTest.qWait(1)
    notes = window.panels["inspector"].page.form.fields["Notes"]
    QTest.mouseClick(notes.view, LEFT, pos=QPoint(20, notes.view.height() - 4))
    assert notes.box.hasFocus()
    window.canvas.setFocus()
    QTest.qWait(1)
    QTest.mouseClick(notes.view, LEFT, pos=QPoint(20, 12))
    assert (window.document.level, window.document.selection) == ("deep", (Ref(Place, "stair"),))


def test_one_key_shows_what_is_where_the_party_stands_but_never_a_secret(window, tmp_path):
    panel, screen = open_key(window, tmp_path), window.features.presenter.screen
    window.document.select([Ref(Place, "den")])
    push(panel, "Show the players")
    assert screen.sheet is None
    window.set_mode(Mode.PLAY)
    press(window, "F3")
    assert screen.sheet.handout[:2] == ("Ashby", "Smoke rises from somewhere.")
    assert screen.grab().toImage().pixelColor(200, 270) == QColor("red")
    window.commands["players.describe"].trigger()
    assert screen.sheet is None


def test_the_canvas_marks_only_what_is_keyed(window, tmp_path):
    def marked():
        image = window.canvas.grab().toImage()
        return bytes(image.constBits()).count(bytes.fromhex("7ae2ffff"))

    open_key(window, tmp_path)
    window.panels.bring_up("inspector")
    three = marked()
    window.document.edit("Delete", window.document.map.without(Ref(Place, "mill")))
    assert marked() == three
    window.document.edit("Delete", window.document.map.without(Ref(Place, "bex")))
    assert 0 < marked() < three


def test_pictures_follow_save_as(window, answers, tmp_path):
    open_key(window, tmp_path)
    (tmp_path / "new").mkdir()
    answers.give(tmp_path / "new" / "vale.yaml")
    press(window, "Ctrl+Shift+S")
    assert (tmp_path / "new" / "gate.png").is_file()
    assert load_map(tmp_path / "new" / "vale.yaml").warnings == ()


def test_typing_goes_on_after_a_save(window, answers, tmp_path):
    panel = open_key(window, tmp_path)
    window.document.select([Ref(Place, "mill")])
    panel.editor.form.fields["Notes"].setFocus()
    type_text(window, "Rats")
    answers.give(tmp_path / "vale.yaml")
    press(window, "Ctrl+S")
    QTest.qWait(1)
    type_text(window, " and bats")
    press(window, "Tab")
    assert window.document.map.find(Place, "mill").notes == "Rats and bats"


def test_the_dialog_exports_a_folder_into_a_vault(window, answers, tmp_path):
    def choose_vault(dialog, all_levels=True):
        dialog.form.kinds.setCurrentText("Gazetteer for Obsidian")
        dialog.form.all_levels.setChecked(all_levels)
        push(dialog, "Export")

    open_key(window, tmp_path)
    answers.give(choose_vault, tmp_path)
    press(window, "Ctrl+E")
    assert "[[Hidden Den]]" in (tmp_path / "Untitled gazetteer" / "Ashby.md").read_text(encoding="utf-8")
    assert "[[Long Stair]]" in (tmp_path / "Untitled gazetteer" / "Bexley.md").read_text(encoding="utf-8")
    window.document.show_level("deep")
    answers.give(lambda dialog: choose_vault(dialog, all_levels=False), tmp_path)
    window.commands["export"].trigger()
    assert (tmp_path / "Untitled deep gazetteer" / "Long Stair.md").is_file()
    assert (tmp_path / "Untitled gazetteer" / "Ashby.md").is_file()


def test_the_notes_on_a_link_are_listed_searched_and_edited_with_its_places(window, tmp_path):
    panel = open_key(window, tmp_path)
    link = "links: [{id: race, from: mill, to: deep/stair, notes: 'Eels, from [[Atlantis]].'}]"
    window.document.open(read_campaign(KEYED + link), folder=tmp_path)
    press(window, "Ctrl+Shift+F")
    assert "Mill" in listed(panel)
    type_text(window, "eels")
    assert listed(panel)[1:] == ["Mill", "deep", "Long Stair"]
    press(window, "Return")
    QTest.qWait(1)
    assert "“Atlantis” leads nowhere" in shown_text(panel)
    panel.editor.link_notes["race"].field.setFocus()
    type_text(window, " Big ones.")
    press(window, "Tab")
    assert window.document.campaign.links[0].notes == "Eels, from [[Atlantis]]. Big ones."


def test_the_inspector_and_status_bar_speak_of_the_level_in_view(window, tmp_path):
    window.document.open(read_campaign(KEYED + "title: Overworld"))
    window.panels.bring_up("inspector")
    window.status.set_whereabouts("0502  plains")
    window.document.show_level("deep")
    QTest.qWait(1)
    assert "Overworld" not in shown_text(window.panels["inspector"])
    assert "0502" not in shown_text(window.status)

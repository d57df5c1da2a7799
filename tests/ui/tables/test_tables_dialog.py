from PySide6.QtWidgets import QApplication

from fordwright.model.tables import EncounterArea
from tests.ui.driving import press, push
from tests.ui.vale import choose, open_vale


def edit(window, answers, drive):
    answers.give(drive)
    press(open_vale(window), "Shift+F4")


def paste(dialog, text):
    QApplication.clipboard().setText(text)
    push(dialog, "Paste")


def problems(dialog):
    return [dialog.source.problems.item(row).text() for row in range(dialog.source.problems.count())]


def test_a_pasted_table_is_kept_with_its_warning_by_line_and_given_an_area(window, answers):
    def drive(dialog):
        paste(dialog, "## Woods\n\n| d6 | Result |\n|---|---|\n| 1–2 | Wolves |\n| 5-6 | A bear |\n")
        assert problems(dialog) == ["Line 6: The table “Woods” has no result for 3-4 on 1d6."]
        dialog.encounters.click()
        dialog.area.fields["Terrain"].button.click()
        choose("Forest")
        push(dialog, "Close")

    edit(window, answers, drive)
    (table,) = window.document.campaign.tables
    assert (table.name, table.encounters) == ("Woods", EncounterArea(terrain=("forest",)))
    press(window, "Ctrl+Z", "Ctrl+Z", "Ctrl+Z")
    assert window.document.campaign.tables == ()


def test_a_loop_is_an_error_on_its_line_and_stays_out_of_the_map(window, answers):
    def drive(dialog):
        paste(dialog, "d2 Echo\n1 Silence\n2 [[Echo]]")
        assert problems(dialog)[0].startswith("Line 3: These tables would never stop")
        answers.give("Discard")
        push(dialog, "Close")

    edit(window, answers, drive)
    assert window.document.campaign.tables == ()


def test_a_file_of_tables_is_opened_and_one_is_edited_deleted_and_brought_back(window, answers, tmp_path):
    (path := tmp_path / "mine.txt").write_text("d2 One\n1 A\n2 [[Two]]\n\nd2 Two\n1 C\n2 D\n")

    def names():
        return [table.name for table in window.document.campaign.tables]

    def drive(dialog):
        answers.give(path)
        push(dialog, "Open")
        dialog.source.box.setPlainText("d2 First\n1 A\n2 B")
        push(dialog, "Try a roll")
        assert names() == ["First", "Two"]
        push(dialog, "Delete")
        assert names() == ["Two"]
        push(dialog, "Undo")
        push(dialog, "Close")

    edit(window, answers, drive)
    assert names() == ["First", "Two"]

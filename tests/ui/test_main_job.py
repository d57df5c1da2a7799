"""From another tool's map to a picture of a finished trip, all in the window."""

from PySide6.QtGui import QImage

from fordwright.geometry.lattice import Hex
from fordwright.network.sites.survey import survey
from tests.ui.driving import press, push, shown_text
from tests.ui.vale import settle, type_keys

TEXT_MAPPER = "\n".join(
    [
        *(f"{column:02}{row:02} light-green grass" for column in range(1, 8) for row in range(1, 6)),
        '0103 light-green town "Westby"',
        '0703 light-green village "Easton"',
        "0300-0306 river",
        "0500-0506 river",
        "0103-0703 road",
    ]
)


def test_import_roll_plan_cross_save_reopen_export(new_window, answers, tmp_path):
    source, saved, picture = (tmp_path / name for name in ("shire.txt", "shire.yaml", "shire.png"))
    source.write_text(TEXT_MAPPER, encoding="utf-8")
    window = new_window()
    window.features.surveyor.rng.seed(1)
    window.features.referee.rng.seed(1)

    answers.give(source, lambda dialog: push(dialog, "Import"))
    press(window, "Ctrl+I")
    assert len(survey(window.document.map).unsurveyed) == 2
    window.panels.bring_up("sites")
    push(window.panels["sites"], "Roll all")
    assert len(window.document.map.crossings) == 2

    press(window, "Ctrl+L")
    type_keys(window, "0103\rEaston\r")
    settle(window)
    push(window.panels["route"], "Whole trip")
    settle(window)
    played = window.document.map
    assert [passage.crossing for passage in window.document.campaign.game.passages] == [
        each.id for each in played.crossings
    ]
    assert played.layout.hex_at(window.document.campaign.game.now.groups[0].at) == Hex(7, 3)

    answers.give(saved)
    press(window, "Ctrl+S")
    again = new_window()
    answers.give(saved)
    press(again, "Ctrl+O", "T")
    assert again.document.map == played
    assert "Arrived at Easton" in shown_text(again.panels["route"])

    answers.give(lambda dialog: push(dialog, "Export"), picture)
    press(again, "Ctrl+E")
    image = QImage(str(picture))
    assert len({image.pixel(x, image.height() // 2) for x in range(image.width())}) > 10
    assert answers.errors == []

from dataclasses import replace

from fordwright.formats.mapfile import read_campaign
from tests.play.test_levels import text
from tests.ui.driving import press
from tests.ui.vale import settle


def tokens(window):
    window.canvas.repaint()
    return [token.id for token in window.canvas.view.scene.parties.standing]


def test_edits_go_to_the_level_in_view_and_share_one_history(window):
    document, opened = window.document, read_campaign(text())
    document.open(opened)
    window.commands["mode.play"].trigger()
    settle(window)
    assert (tokens(window), list(window.features.planner.travellers)) == ([], ["p"])
    document.edit("Retitle", replace(document.map, title="Above"))
    document.show_level("deep")
    assert (tokens(window), window.features.planner.group_id) == (["p"], "p")
    document.edit("Retitle", replace(document.map, title="Below"))
    assert [map.title for map in document.campaign.levels] == ["Above", "Below"]
    press(window, "Ctrl+Z")
    press(window, "Ctrl+Z")
    assert (document.campaign, document.modified) == (opened, False)

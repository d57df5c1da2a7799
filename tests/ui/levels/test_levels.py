import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMenu

from fordwright.formats.mapfile import load_map, map_bytes, read_campaign
from fordwright.geometry.points import Point
from fordwright.model.features import Label, Place
from fordwright.model.map import Ref
from fordwright.network.graph.routes import Location
from fordwright.network.questions.reach import reach
from fordwright.network.questions.reach_over_links import with_links
from fordwright.render.theme import load_theme
from fordwright.ui.levels.link_marks import LinkMarks
from fordwright.ui.levels.link_section import LinkSection
from fordwright.ui.levels.tabs import LevelTabs
from fordwright.ui.shell.mode import Mode
from tests.play.games import log
from tests.play.test_links import TEXT
from tests.ui.driving import LEFT, click, press, push, type_text


@pytest.fixture
def two(window):
    window.document.open(read_campaign(TEXT.replace(", condition: perilous", "")))
    return window


def click_tab(window, index):
    tabs = window.findChild(LevelTabs).tabs
    QTest.mouseClick(tabs, LEFT, pos=tabs.tabRect(index).center())


def titles(window):
    return [map.title for map in window.document.campaign.levels]


def test_tabs_appear_with_a_second_level_and_go_with_it(window, answers):
    def fill(dialog):
        assert not dialog.game.isVisible()
        QTest.keyClicks(dialog.title, "The Pit")
        dialog.theme.setCurrentText("Caves")
        push(dialog, "Create")

    assert not window.findChild(LevelTabs).isVisible()
    answers.give(fill)
    window.commands["level.new"].trigger()
    assert (window.document.level, window.document.map.style.theme) == ("the-pit", "caves")
    assert window.findChild(LevelTabs).isVisible()
    window.document.undo()
    assert (window.document.level, window.findChild(LevelTabs).isVisible()) == ("", False)


def test_each_level_keeps_its_view(two):
    two.canvas.zoom(3)
    above = two.canvas.viewport
    click_tab(two, 1)
    two.canvas.zoom(-1)
    below = two.canvas.viewport
    press(two, "Ctrl+PgUp")
    assert (two.document.level, two.canvas.viewport) == ("", above)
    click_tab(two, 1)
    assert two.canvas.viewport == below != above


def test_moving_and_deleting_keep_the_right_level_in_view(two, answers):
    click_tab(two, 1)
    two.commands["level.earlier"].trigger()
    assert (titles(two), two.document.map.title) == (["The Deep", "Surface"], "The Deep")
    two.document.undo()
    assert two.document.map.title == "The Deep"
    answers.give("Delete")
    two.commands["level.delete"].trigger()
    assert (titles(two), two.document.campaign.links) == (["Surface"], ())


def test_a_link_is_made_edited_followed_and_deleted(two, qtbot):
    click(two, Point(0, 0))
    section = next(it for it in two.findChildren(LinkSection) if it.isVisibleTo(two) or it._here.id == "wick")
    menu = QMenu()
    section._offer_places(menu)
    next(it for it in menu.findChildren(QMenu)[0].actions() if it.text() == "Vault").trigger()
    form = section.cards["link"].form
    form.fields["Secret link"].box.click()
    QTest.keyClick(form.fields["Goes"].box, Qt.Key.Key_End)
    link = two.document.campaign.links[-1]
    assert (str(link.start), str(link.end), link.one_way, link.secret) == ("deep/vault", "wick", True, True)
    box = next(box for box, each, _ in two.findChild(LinkMarks).badges() if each == link)
    QTest.mouseClick(two.canvas, LEFT, pos=box.center())
    assert (two.document.level, two.document.selection) == ("deep", (Ref(Place, "vault"),))
    push([it for it in two.findChildren(LinkSection) if it._here.id == "vault"][-1], "Delete this link")
    assert [each.id for each in two.document.campaign.links] == ["steps"]


def test_dragging_a_tab_reorders_in_one_undo_step(two, qtbot):
    tabs = two.findChild(LevelTabs).tabs
    start = tabs.tabRect(1).center()
    QTest.mousePress(tabs, LEFT, pos=start)
    for x in range(start.x(), 0, -10):
        QTest.mouseMove(tabs, QPoint(x, start.y()))
        qtbot.wait(1)
    QTest.mouseRelease(tabs, LEFT, pos=QPoint(1, start.y()))
    qtbot.waitUntil(lambda: titles(two) == ["The Deep", "Surface"])
    assert [tabs.tabText(index) for index in range(2)] == titles(two)
    two.document.undo()
    assert (titles(two), two.document.undo_label) == (["Surface", "The Deep"], None)


def test_reach_lists_the_places_beyond_a_link(two):
    campaign, rules = two.document.campaign, two.document.rules
    near = reach(campaign.first_level, "summer", rules, campaign.first_party, Location(Point(0, 0)), [3])
    found = with_links(campaign, "", "summer", rules, campaign.first_party, near)
    assert [(str(place), round(hours, 2)) for place, hours in found.beyond] == [("deep/foot", 2.5)]


def test_search_finds_a_place_on_another_level(two):
    press(two, "Ctrl+F")
    type_text(two, "vault")
    press(two, "Return")
    assert (two.document.level, two.document.selection) == ("deep", (Ref(Place, "vault"),))


def test_the_view_and_the_players_screen_follow_the_party_down(two, qtbot):
    planner, presenter = two.features.planner, two.features.presenter
    two.set_mode(Mode.PLAY)
    presenter.toggle()
    presenter.toggle_route()
    click_tab(two, 1)
    click(two, Point(3, 0))
    qtbot.waitUntil(lambda: planner.route is not None and not planner.busy and not presenter.busy)
    assert (planner.route.distance, planner.line[-1]) == (pytest.approx(9), (3, 0))
    assert presenter.screen.picture.map.title == "Surface"
    assert presenter.screen.picture.routes[0].points[-1] == (6, 0)
    click_tab(two, 0)
    qtbot.waitUntil(lambda: not planner.stale)
    two.features.referee.rng.seed(1)
    two.features.referee.whole_trip()
    assert "arrived at Vault" in log(two.document.campaign)
    qtbot.waitUntil(lambda: not presenter.busy)
    assert (two.document.level, presenter.screen.picture.map.title) == ("deep", "The Deep")
    two.document.undo()
    qtbot.waitUntil(lambda: not presenter.busy)
    assert presenter.screen.picture.map.title == "Surface"


@pytest.mark.parametrize("saved", [False, True])
def test_a_map_file_comes_in_with_its_links_pictures_and_theme(window, answers, tmp_path, saved):
    (other := tmp_path / "other").mkdir()
    (other / "ink.yaml").write_text("name: Ink")
    (other / "art.png").write_bytes(b"picture")
    extra = "style: {theme: ink.yaml}\nterrains: [{id: ash, like: desert, image: art.png}]\n"
    (other / "map.yaml").write_text(TEXT + extra)
    if saved:
        window.document.mark_saved(tmp_path / "mine.yaml")
    answers.give(other / "map.yaml")
    window.commands["level.bring-in"].trigger()
    campaign, map, folder = window.document.campaign, window.document.map, window.document.folder
    assert (titles(window), str(campaign.links[0].start)) == (["", "Surface", "The Deep"], "surface/tomb")
    assert ((folder or tmp_path / "none") / map.terrains[0].image).read_bytes() == b"picture"
    assert load_theme(map.style.theme, folder)
    assert read_campaign(map_bytes(campaign).decode(), folder) == campaign


def test_a_party_is_copied_saved_and_loaded_elsewhere(two, answers, tmp_path):
    two.commands["party.copy"].trigger()
    assert [party.title for party in two.document.campaign.parties] == ["Ada's", "Ada's (copy)"]
    answers.give(tmp_path / "ada.yaml", tmp_path / "ada.yaml")
    two.commands["party.save"].trigger()
    assert load_map(tmp_path / "ada.yaml").campaign.first_party.at is None
    two.document.open(read_campaign("fordwright: 1"))
    two.commands["party.load"].trigger()
    party = two.document.campaign.first_party
    assert (party.title, party.purse, party.members[0].name) == ("Ada's (copy)", 10, "Ada")


def test_a_badge_keeps_off_a_name_that_is_above_its_place(two):
    marks, canvas = two.findChild(LinkMarks), two.canvas
    above = next(marks.badges())[0]
    label = Label(id="over", text="Over", at=canvas.viewport.to_map(QPointF(above.center() - QPoint(0, 8))))
    two.document.edit("Label", two.document.map.with_item(label))
    assert next(marks.badges())[0].top() > above.top()

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from fordwright.geometry.lattice import Hex
from fordwright.model.positions import AtHex
from fordwright.ui.packs.choosing import choose_pack
from fordwright.ui.play_mode.where import PointerCard
from tests.ui.driving import button, click, hover, press, push, shown_text
from tests.ui.vale import BEXLEY, VALE, choose, journal, open_vale, roll, settle, totals, type_keys

CLEAR = 1


def playing(window, rules="", start='"0603"'):
    text = VALE.replace("purse: 50", f"at: {start}\n    rations: 9").replace("scale:", f"{rules}\nscale:")
    if rules:
        text = text.split("      - {name: Ada")[0] + "      - {name: Ada}\n"
    open_vale(window, text.replace('at: "0703"}', 'at: "0703", notes: A <b>wool</b> fair}'))
    window.features.referee.rng.seed(1)
    press(window, "F6")
    return window.panels["travel"]


def group(window):
    return window.document.campaign.game.group("heroes")


def test_a_key_or_a_click_goes_a_hex_and_the_panel_says_where(window):
    panel = playing(window)
    press(window, "E")
    roll(window, CLEAR)
    assert "0703 · Plains · Bexley" in shown_text(panel)
    assert "A &lt;b&gt;wool" in shown_text(panel)
    push(panel, "Go south-west")
    assert window.document.map.hex_number_at(group(window).at) == "0603"
    press(window, "Ctrl+Z")
    assert "0703 · Plains" in shown_text(panel)


def test_dusk_asks_and_camp_eats_the_rations(window):
    panel = playing(window)
    window.features.referee.throws_everything = True
    press(window, *"WX" * 3, "W")
    assert "It is dusk" in shown_text(panel)
    assert button(panel, "Push on an hour")
    press(window, "Space")
    assert (group(window).time.day, button(panel, "Rations").text()) == (2, "Rations 6")


def test_a_harm_asks_for_its_condition_and_the_missing_are_pulled_out(window):
    panel = playing(window, start="bex")
    press(window, "S")
    choose("East along")
    roll(window, CLEAR)
    press(window, "Space", "Ctrl+U")
    choose("Bram", "Harmed")
    press(window, "Ctrl+U")
    choose("Ada", "Across")
    press(window, "Ctrl+U")
    choose("Cole", "Across")
    assert "What comes of it?" in shown_text(panel)
    push(panel, "Missing")
    assert "Bram: missing" in shown_text(panel)
    push(panel, "Pull Bram out")
    assert "Bram: soaked" in shown_text(panel)


def test_the_check_for_getting_lost_is_overruled_and_shows_beside_the_party(window):
    panel = playing(window, "rules: old-school", '"0602"')
    press(window, "W")
    roll(window, CLEAR)
    press(window, "Ctrl+U")
    choose("Lost")
    roll(window, 6, 6)
    assert "Lost: they think 0601" in shown_text(panel)
    assert button(panel, "Forage")


def test_any_hex_is_read_by_pointing_and_takes_a_note(window, answers):
    playing(window)
    spot = AtHex(Hex(5, 5))

    def write(dialog):
        type_keys(dialog, "Old bones")
        press(dialog, "Ctrl+Return")

    answers.give(write)
    click(window, spot, button=Qt.MouseButton.RightButton)
    choose("Write a note here")
    hover(window, (3.5, 4.1))
    assert all(part in shown_text(window.findChild(PointerCard)) for part in ("0505 · Plains", "Old bones"))


@pytest.mark.parametrize("keys", [(), ("W",)])
def test_any_dice_are_thrown_even_while_a_roll_is_wanted(window, answers, keys):
    playing(window)
    press(window, *keys)
    answers.give(lambda dialog: type_keys(dialog, "2d6+1\tmorale\r"))
    press(window, "Ctrl+D")
    assert "Morale: " in journal(window)
    assert bool(window.features.referee.pending) == bool(keys)


def test_a_stray_letter_does_not_keep_space_from_the_dice(window):
    playing(window)
    press(window, "W", "E", "Space")
    assert not window.features.referee.pending


def test_a_new_map_asks_for_its_game_and_a_change_of_pack_names_what_stops_counting(window, answers):
    def choose_5e(dialog):
        dialog.game.box.setCurrentText("5E compatible")
        push(dialog, "Create")

    answers.give(choose_5e)
    press(window, "Ctrl+N")
    assert window.document.campaign.rules == "5e"
    assert window.commands["day.forage"].isVisible()
    choose_pack(window, None)
    assert "stop counting" in window.status.text
    assert "Constitution" in window.status.text.partition("start to count")[0]
    assert not window.commands["day.forage"].isVisible()


def test_the_panel_counts_the_days_since_a_rest(window):
    panel = playing(window, "rules: old-school")
    window.features.referee.throws_everything = True
    press(window, "E", "Space")
    assert "Days since a rest" not in shown_text(panel)
    press(window, "V")
    assert "Days since a rest: 1" in shown_text(panel)
    press(window, "R")
    assert "Days since a rest" not in shown_text(panel)


def test_in_mid_route_the_way_on_is_listed_before_the_way_back(window):
    playing(window, start="harbour")
    window.features.referee.throws_everything = True
    click(window, BEXLEY)
    settle(window)
    press(window, "Space", "Space")
    assert group(window).progress
    assert not window.features.planner.course.heading
    press(window, "S")
    menu = QApplication.activePopupWidget()
    ways = [item.text() for item in menu.actions()]
    QTest.keyClick(menu, Qt.Key.Key_Escape)
    assert (ways[0], ways[-1]) == ("West along the highway", "East along the highway")


@pytest.mark.parametrize("skipping", [False, True])
def test_rolls_that_can_change_nothing_are_skipped_when_the_menu_says_so(window, skipping):
    open_vale(window, VALE.replace("purse: 50", "at: bex\n    purse: 50").replace("perilous", "dilapidated"))
    window.features.referee.rng.seed(1)
    press(window, "F6")
    if skipping:
        bar = window.menuBar()
        play = next(item for item in bar.actions() if item.text().replace("&", "") == "Play")
        QTest.mouseClick(bar, Qt.MouseButton.LeftButton, pos=bar.actionGeometry(play).center())
        choose("Dice", "Skip rolls")
    press(window, "S")
    choose("West along the highway")
    roll(window, CLEAR)  # The weather matters, so it is still asked for.
    press(window, "Space")
    assert bool(window.features.referee.pending) != skipping
    assert len(totals(window)) == (4 if skipping else 1)


def test_push_on_goes_an_hour_by_its_key_and_to_the_end_by_its_button(window):
    panel = playing(window)
    window.features.referee.throws_everything = True
    press(window, *"WX" * 3, "W")
    dusk = group(window).time
    press(window, "P")
    assert 0 < group(window).time.since(dusk) <= 1
    press(window, "Ctrl+Z")
    push(panel, "Push on to the end")
    assert (window.document.map.hex_number_at(group(window).at), group(window).time.day) == ("0602", 1)
    assert "It is dusk" not in shown_text(panel)


def test_a_hunt_takes_the_day_and_is_not_had_twice(window):
    playing(window, "rules: old-school")
    press(window, "H")
    roll(window, CLEAR, 6)
    assert "hunting" in journal(window)
    assert group(window).time == (1, 16)
    press(window, "H")
    assert "too late to hunt" in window.status.text


def test_the_pace_is_changed_by_its_button_and_counts_at_once(window):
    panel = playing(window, "rules: 5e", "bex\n    guide: true")

    def hours_for_a_hex():
        press(window, "X")
        roll(window, CLEAR, 1)  # The weather, and no encounter.
        hours = group(window).time.hour - 8
        press(window, "Ctrl+Z")
        return hours

    normal = hours_for_a_hex()
    push(panel, "Normal pace")
    choose("Slow")
    assert button(panel, "Slow pace")
    assert hours_for_a_hex() > normal > 0


def test_a_march_halts_at_a_secret_place_that_pointing_has_read(window):
    den = '  - {id: den, name: The Den, at: "1303", secret: true, notes: Two bears}\nrivers:'
    text = VALE.replace("purse: 50", "at: harbour").replace("rivers:", den)
    open_vale(window, text.replace("bex, harbour]", "bex, harbour, tower]"))
    press(window, "F6")
    hover(window, AtHex(Hex(13, 3)))
    card = window.findChild(PointerCard)
    assert card.isVisible()
    assert "1303 · Plains · The Den (secret)" in shown_text(card)
    hover(window, AtHex(Hex(12, 5)))
    assert "1205" in shown_text(card)
    assert "bears" not in shown_text(card)
    press(window, "S")
    choose("East along")
    roll(window, CLEAR)
    assert all(part in shown_text(window.panels["travel"]) for part in ("The Den (secret)", "Two bears"))
    assert journal(window).endswith("The march halts for The Den.")

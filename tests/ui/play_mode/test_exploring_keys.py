import pytest
from PySide6.QtCore import Qt

from fordwright.geometry.lattice import Hex
from fordwright.model.positions import AtHex
from fordwright.ui.packs.choosing import choose_pack
from fordwright.ui.play_mode.where import PointerCard
from tests.ui.driving import button, click, hover, press, push, shown_text
from tests.ui.vale import VALE, choose, journal, open_vale, roll, type_keys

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

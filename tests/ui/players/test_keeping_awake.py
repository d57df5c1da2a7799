import wakepy

from tests.ui.driving import press


def active_modes():
    return [mode.name for mode in wakepy.global_modes() if mode.active]


def test_the_display_stays_awake_only_while_the_players_window_shows(window):
    press(window, "F6")
    assert active_modes() == []
    press(window, "F7")
    assert active_modes() == ["keep.presenting"]
    window.features.presenter.screen.close()
    assert active_modes() == []

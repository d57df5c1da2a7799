from dataclasses import replace

from fordwright.model.style import Style
from fordwright.render.map.layers import Layer
from tests.render.painted import differing, pixels
from tests.ui.driving import press


def on_screen(window):
    window.canvas.grab()
    window.canvas.view.finish()
    return pixels(window.canvas.grab().toImage())


def test_a_theme_is_an_edit_that_can_be_undone(window):
    light = on_screen(window)
    window.commands["style.theme.dark"].trigger()
    assert window.document.map.style.theme == "dark"
    assert not window.commands["style.theme.parchment"].isChecked()
    assert on_screen(window).mean() < light.mean() / 2
    press(window, "Ctrl+Z")
    assert differing(on_screen(window), light) == 0


def test_hiding_a_layer_changes_the_canvas_and_not_the_map(window):
    before = on_screen(window)
    window.commands["layer.numbers"].trigger()
    assert window.canvas.view.hidden == {Layer.NUMBERS}
    assert differing(on_screen(window), before) > 500
    assert not window.document.modified
    window.commands["layer.all"].trigger()
    assert differing(on_screen(window), before) == 0


def test_every_layer_is_in_the_menu(window):
    assert all(window.commands[f"layer.{layer}"].isChecked() for layer in Layer)


def test_a_missing_theme_gets_a_notice_until_it_is_put_right(window):
    window.document.open(replace(window.document.map, style=Style("parchmint")))
    assert "Did you mean “parchment”?" in window.notices.text_of("drawing")
    window.commands["style.theme.ink"].trigger()
    assert window.notices.text_of("drawing") is None

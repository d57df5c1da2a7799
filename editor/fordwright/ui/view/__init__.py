"""The View menu: theme, hex numbers, the size of symbols, and layers."""

from dataclasses import replace
from functools import partial
from typing import Any, get_args

from fordwright.geometry.lattice import Hex
from fordwright.model.style import Numbering, Style
from fordwright.render.map.layers import Layer
from fordwright.render.theme import load_theme, theme_names
from fordwright.ui.shell.actions import Action
from fordwright.ui.shell.mode import Mode
from fordwright.ui.shell.window import Window
from fordwright.ui.view.scale_bar import paint_scale_bar

_GROUP = 20
_NOTICE = "drawing"
_SYMBOL_SIZES = {"Small": 0.8, "Normal": 1, "Large": 1.3, "Very large": 1.7}
_NUMBERINGS = {
    "column-row": "column, then row",
    "dotted": "with a dot",
    "three-digit": "three digits each",
    "row-column": "row, then column",
    "comma": "with a comma",
    "letter-column": "columns by letter",
    "letter-row": "rows by letter",
}
_LAYERS = {
    Layer.BACKGROUND: "Background image",
    Layer.TERRAIN: "Terrain",
    Layer.GLYPHS: "Terrain glyphs",
    Layer.GRID: "Grid",
    Layer.NUMBERS: "Hex numbers",
    Layer.REGIONS: "Regions",
    Layer.RIVERS: "Rivers",
    Layer.ROADS: "Roads",
    Layer.CROSSINGS: "Crossings",
    Layer.SITES: "Unsurveyed sites",
    Layer.PLACES: "Places",
    Layer.LABELS: "Names and labels",
    Layer.NOTES: "Notes",
    Layer.FOG: "Fog",
    Layer.PARTIES: "Parties and trails",
    Layer.SCALE: "Scale bar",
}


def install(window: Window) -> None:
    for menu in ("Theme", "Hex numbers", "Symbols", "Layers"):
        window.commands.submenu(f"View/{menu}", _GROUP)
    for name in theme_names():
        _add_choice(window, "Theme", load_theme(name).name, "theme", name)
    for numbering in get_args(Numbering):
        example = Style(numbers=numbering).hex_number(Hex(3, 12))
        text = f"{example}: {_NUMBERINGS[numbering]}" if numbering in _NUMBERINGS else "None"
        _add_choice(window, "Hex numbers", text, "numbers", numbering)
    for text, size in _SYMBOL_SIZES.items():
        _add_choice(window, "Symbols", text, "symbol_size", size)
    _add_toggle(window, "winding", "Winding rivers and roads", True, False)
    _add_toggle(window, "frame", "Straight frame", "straight", "hexes")
    _add_layers(window)
    window.canvas.add_overlay(partial(paint_scale_bar, window.canvas))
    _report_problems(window)


def _restyle(window: Window, key: str, value: Any) -> None:
    shown = window.document.committed
    if getattr(shown.style, key) != value:
        window.document.edit(
            "Change the map's look", replace(shown, style=replace(shown.style, **{key: value}))
        )


def _add_choice(window: Window, menu: str, text: str, key: str, value: object) -> None:
    def is_chosen() -> bool:
        return bool(getattr(window.document.map.style, key) == value)

    run = partial(_restyle, window, key, value)
    window.commands.add(Action(f"style.{key}.{value}", text, run, f"View/{menu}", checked=is_chosen))


def _add_toggle(window: Window, key: str, text: str, on: object, off: object) -> None:
    def is_on() -> bool:
        return bool(getattr(window.document.map.style, key) == on)

    def toggle() -> None:
        _restyle(window, key, off if is_on() else on)

    window.commands.add(
        Action(f"style.{key}", text, toggle, "View", _GROUP, modes=Mode.PREPARE, checked=is_on)
    )


def _add_layers(window: Window) -> None:
    view = window.canvas.view

    def hide(layers: frozenset[Layer]) -> None:
        view.hidden = layers
        window.canvas.update()

    def add(layer: Layer, text: str) -> None:
        toggle, is_shown = lambda: hide(view.hidden ^ {layer}), lambda: layer not in view.hidden
        window.commands.add(Action(f"layer.{layer}", text, toggle, "View/Layers", checked=is_shown))

    for layer, text in _LAYERS.items():
        add(layer, text)
    show_all = partial(hide, frozenset())
    window.commands.add(
        Action("layer.all", "Show all", show_all, "View/Layers", 0, enabled=lambda: bool(view.hidden))
    )
    window.document.replaced.connect(show_all)


def _report_problems(window: Window) -> None:
    """A theme or an image that can't be read gets one notice, and not one at every edit."""
    told = ""

    def check() -> None:
        nonlocal told
        text = " ".join(window.canvas.view.scene.problems)
        if text and text != told:
            window.notices.post(_NOTICE, text)
        elif not text:
            window.notices.dismiss(_NOTICE)
        told = text

    def forget() -> None:
        nonlocal told
        told = ""

    window.document.replaced.connect(forget)
    window.document.settled.connect(check)
    window.document.file_changed.connect(check)

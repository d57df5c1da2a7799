"""The list of shortcuts, from the action table."""

import html
from collections import defaultdict

from fordwright.ui.shell.actions import MENUS, ActionTable, shortcut_text
from fordwright.ui.shell.mode import Mode

_GESTURES = (
    ("Pan", "Two fingers, the wheel, the arrow keys, or drag with the right button"),
    ("Zoom at the pointer", "Pinch, or Ctrl and the wheel"),
    ("Cancel, or put the tool down", "Esc"),
)


def shortcuts_html(actions: ActionTable) -> str:
    rows: dict[str, list[tuple[str, str]]] = defaultdict(list)
    for action, item in actions:
        if keys := [shortcut_text(keys) for keys in item.shortcuts()[:2]]:
            mode = "" if action.modes is Mode.BOTH else f" (in {str(action.modes.name).capitalize()})"
            menu = (action.menu or "Tools").partition("/")[0]
            rows[menu].append((action.text.replace("&", "").removesuffix("…") + mode, " or ".join(keys)))
    sections = [("On the map", list(_GESTURES)), *((menu, rows[menu]) for menu in MENUS if rows[menu])]
    return "<h1>Shortcuts</h1>" + "".join(_section(title, lines) for title, lines in sections)


def _section(title: str, lines: list[tuple[str, str]]) -> str:
    cells = (
        f"<tr><td width=300>{html.escape(what)}</td><td><b>{html.escape(keys)}</b></td></tr>"
        for what, keys in lines
    )
    return f"<h3>{title}</h3><table cellpadding=2>{''.join(cells)}</table>"

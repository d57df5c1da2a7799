"""Open a small map's crossing, and drag in its views."""

from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QApplication

from tests.generate.crossing.sites import site_map
from tests.ui.closeups.playing import carry
from tests.ui.driving import PLAIN, double_click

PARTIES = """
parties:
  - {id: us, name: Us, at: [0, 1.2], members: [{name: Ann}, {name: Bob}]}
  - {id: them, name: Them, side: gm, members: [{name: Grub}]}
"""


def open_site(window, crossing="kind: bridge, material: stone", **site):
    window.document.open(site_map(crossing, **site))
    QApplication.processEvents()
    double_click(window, (1.3, 1.2))
    QApplication.processEvents()
    return window.features.launcher.workspace


def shift(view, thing, x, y=0, modifiers=PLAIN):
    """Drag it by so many feet."""
    carry(view, thing, view.pixel_of(thing) + QPointF(x, y) * view.scale, modifiers)


def built(workspace):
    return workspace.state.scene.layout.dimensions

"""What the first frame doesn't need is imported when it is first used, which keeps the launch quick."""

import importlib.util
import os
import subprocess
import sys

_LIBRARIES = ("scipy", "networkx", "icepool", "PIL")
_OURS = (
    "api",
    "generate",
    "formats.imports",
    "model.bank_commands",
    "model.closeup_commands",
    "network.graph.costs",
    "network.questions",
    "play.closeups",
    "play.context",
    "play.engine",
    "play.travel.situation",
    "play.views.redaction",
    "render.crossings",
    "render.exports",
    "ui.closeups.tab",
    "ui.exports.exporter",
    "ui.generate.dialog",
    "ui.help.manual",
    "ui.imports.dialog",
    "ui.inspector.feature_pages",
    "ui.key.panel",
    "ui.packs.dialog",
    "ui.party.panel",
    "ui.play_mode.journal",
    "ui.play_mode.time_bar",
    "ui.questions.panel",
    "ui.tables.dialog",
    "ui.travel.panel",
    "ui.upkeep.ledgers",
    "ui.workspace.workspace",
)

_LAUNCH = """
import os, sys
from fordwright.cli import main
from fordwright.ui.canvas.canvas import Canvas

paint = Canvas.paintEvent

def paint_and_report(canvas, event):
    paint(canvas, event)
    if canvas.window().document.map.places and canvas.view.is_finished:
        print(*sys.modules, flush=True)
        os._exit(0)

Canvas.paintEvent = paint_and_report
main([])
"""


def test_a_launch_imports_only_what_its_first_frame_needs(tmp_path):
    unwanted = [*_LIBRARIES, *(f"fordwright.{name}" for name in _OURS)]
    assert [name for name in unwanted if not importlib.util.find_spec(name)] == []
    environment = {**os.environ, "FORDWRIGHT_HOME": str(tmp_path), "QT_QPA_PLATFORM": "offscreen"}
    loaded = subprocess.check_output([sys.executable, "-c", _LAUNCH], env=environment, text=True, timeout=60)
    assert "fordwright.ui.inspector.map_page" in loaded.split()
    assert [name for name in unwanted if name in loaded.split()] == []

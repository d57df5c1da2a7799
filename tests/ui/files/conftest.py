import pytest

from tests.campaigns import changed
from tests.ui.driving import press

VALE = b"""\
# My own note.
fordwright: 1
title: Vale
places:
  - {id: ash,   at: [0, 0]}
"""


@pytest.fixture
def vale(window, answers, tmp_path):
    """The path of a small map, which the window has open."""
    path = tmp_path / "Łąka 橋.yaml"
    path.write_bytes(VALE)
    answers.give(path)
    press(window, "Ctrl+O")
    return path


@pytest.fixture
def retitle():
    return lambda window, title: window.document.edit(
        "Retitle", changed(window.document.campaign, title=title)
    )

"""A campaign's levels in the window: their tabs and menu, the links between them, and their views."""

from PySide6.QtWidgets import QWidget

from fordwright.model.features import Place
from fordwright.ui.files.files import Files
from fordwright.ui.inspector.extras import InspectorSections
from fordwright.ui.levels.editing import LevelEditor
from fordwright.ui.levels.link_marks import LinkMarks
from fordwright.ui.levels.tabs import LevelTabs
from fordwright.ui.levels.views import LevelViews
from fordwright.ui.routes.planner import Planner
from fordwright.ui.shell.window import Window
from fordwright.ui.travel.referee import Referee


def install(
    window: Window, files: Files, planner: Planner, referee: Referee, sections: InspectorSections
) -> None:
    def link_section(place_id: str) -> QWidget:
        from fordwright.ui.levels.link_section import LinkSection

        return LinkSection(window, place_id)

    for action in LevelEditor(window, files, referee).actions():
        window.commands.add(action)
    LevelViews(window, planner)
    LevelTabs(window)
    LinkMarks(window)
    sections.add(Place, link_section)

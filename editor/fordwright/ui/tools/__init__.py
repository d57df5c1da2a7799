"""The tools that draw and edit a map, and the Edit menu that goes with them."""

from fordwright.ui.shell.window import Window
from fordwright.ui.sites.setting import Surveyor
from fordwright.ui.tools.brush import TerrainTool
from fordwright.ui.tools.commands import SelectionCommands
from fordwright.ui.tools.crossings import CrossingTool
from fordwright.ui.tools.highlight import SelectionOverlay
from fordwright.ui.tools.hit_testing import HitTester
from fordwright.ui.tools.lines import RiverTool, RoadTool
from fordwright.ui.tools.measure import MeasureTool
from fordwright.ui.tools.point_tools import LabelTool, NoteTool, PlaceTool
from fordwright.ui.tools.regions import RegionTool
from fordwright.ui.tools.search import Search
from fordwright.ui.tools.select import SelectTool


def install(window: Window, finder: HitTester, surveyor: Surveyor) -> None:
    select = SelectTool(window, finder, surveyor)
    for action in (*SelectionCommands(window, select).actions(), Search(window).action()):
        window.commands.add(action)
    window.tools.add(select)
    for tool in (
        TerrainTool(window, finder),
        RiverTool(window, finder),
        RoadTool(window, finder),
        PlaceTool(window, finder),
        CrossingTool(window, finder, surveyor),
        RegionTool(window, finder),
        LabelTool(window, finder),
        NoteTool(window, finder),
        MeasureTool(window, finder),
    ):
        window.tools.add(tool)
    window.canvas.add_overlay(SelectionOverlay(window).paint)

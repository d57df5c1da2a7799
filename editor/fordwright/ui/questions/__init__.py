"""Questions about the route graph: the Ask panel, and View > Route graph."""

from functools import partial
from typing import TYPE_CHECKING

from fordwright.ui.questions.route_graph import RouteGraphOverlay
from fordwright.ui.questions.tool import AskTool
from fordwright.ui.questions.wording import QUESTIONS
from fordwright.ui.shell.actions import Action
from fordwright.ui.shell.panels import OnDemand, Panel
from fordwright.ui.shell.window import Window

if TYPE_CHECKING:
    from fordwright.ui.questions.panel import AskPanel


def install(window: Window) -> None:
    graph = RouteGraphOverlay(window)
    window.commands.add(
        Action("route-graph", "Route graph", graph.toggle, "View", 20, checked=lambda: graph.shown)
    )

    def make_panel() -> "AskPanel":
        from fordwright.ui.questions.panel import AskPanel

        return AskPanel(window)

    panel = OnDemand(make_panel)
    window.panels.add(Panel("ask", "Ask", panel, 50))
    window.tools.add(AskTool(window, panel))

    def ask(number: int) -> None:
        panel.content.turn_to(number)
        window.tools.choose(AskTool.id)
        window.panels.bring_up("ask")

    for number, (page_id, question) in enumerate(QUESTIONS.items()):
        window.commands.add(Action(f"ask-{page_id}", question, partial(ask, number), "Map", 70))

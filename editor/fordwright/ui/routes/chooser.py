"""The drop-down of who travels."""

from fordwright.ui.routes.planner import Planner
from fordwright.ui.widgets.fields import ComboBox


class PartyChooser(ComboBox):
    def __init__(self, planner: Planner) -> None:
        super().__init__()
        self._planner = planner
        self._titles: dict[str, str] = {}
        self.setAccessibleName("Party")
        self.activated.connect(self._chosen)

    def show_parties(self, titles: dict[str, str], current: str) -> None:
        if list(titles.items()) != list(self._titles.items()):
            self._titles = titles
            self.clear()
            self.addItems(list(titles.values()))
        self.setCurrentIndex(list(titles).index(current))

    def _chosen(self, index: int) -> None:
        self._planner.choose_group(list(self._titles)[index])

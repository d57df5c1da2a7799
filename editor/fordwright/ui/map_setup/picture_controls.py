"""The picture tool's bar: fitting the picture, how it is drawn, and what players get."""

from dataclasses import replace
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QComboBox, QSlider, QWidget

from fordwright.model.background import Background
from fordwright.ui.shell import dialogs
from fordwright.ui.shell.appearance import plain_label
from fordwright.ui.widgets.basic import push_button, row
from fordwright.ui.widgets.pictures import choose_picture

if TYPE_CHECKING:
    from fordwright.ui.map_setup.tracing import TraceTool

_FOR_PLAYERS = ("Players see our drawing", "Players see this picture", "Players see another…")
_DRAWING, _SAME, _ANOTHER = range(3)
_MOST_OUT_OF_SHAPE = 0.01


class PictureControls(QWidget):
    def __init__(self, tool: "TraceTool") -> None:
        super().__init__()
        self._tool = tool
        self._to_grid = push_button(
            "Fit to grid", lambda: tool.fit_to("grid"), "By two hexes of the picture."
        )
        to_scale = push_button("Fit to scale", lambda: tool.fit_to("scale"), "By a distance that you know.")
        remove = push_button("Remove", lambda: tool.change("Remove picture", None))
        self.as_map = QCheckBox("Use as the map")
        self.as_map.setToolTip("In place of our terrain and grid.")
        self.as_map.clicked.connect(self._use_as_map)
        self._opacity = QSlider(Qt.Orientation.Horizontal)
        self._opacity.setRange(0, 100)
        self._opacity.setAccessibleName("Opacity")
        self._opacity.setFixedWidth(80)
        self._opacity.actionTriggered.connect(self._fade)
        self._opacity_label = plain_label("Opacity")
        self.for_players = QComboBox()
        self.for_players.setAccessibleName("What players see")
        self.for_players.addItems(_FOR_PLAYERS)
        self.for_players.activated.connect(self._give_players)
        choose = push_button("Choose a picture…", tool.choose_picture, "", tool.icon)
        self._needing_picture = (
            self._to_grid,
            to_scale,
            self.as_map,
            self._opacity_label,
            self._opacity,
            self.for_players,
            remove,
        )
        self.setLayout(row(choose, *self._needing_picture, None))
        tool.document.settled.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        background = self._tool.map.background
        for control in self._needing_picture:
            control.setEnabled(background is not None)
        background = background or Background("", opacity=0)
        self._to_grid.setVisible(self._tool.map.grid is not None)
        self.as_map.setChecked(background.as_map)
        self._opacity.setValue(round(background.opacity * 100))
        for control in (self._opacity_label, self._opacity):
            control.setVisible(not background.as_map)
        self.for_players.setCurrentIndex(
            _ANOTHER if background.players_image else _SAME if background.players_see_image else _DRAWING
        )

    def _fade(self) -> None:
        if background := self._tool.map.background:
            faded = replace(background, opacity=self._opacity.sliderPosition() / 100)
            self._tool.change("Fade picture", faded, "opacity")

    def _use_as_map(self, wanted: bool) -> None:
        if background := self._tool.map.background:
            self._tool.change(
                "Use picture as the map" if wanted else "Trace picture", replace(background, as_map=wanted)
            )

    def _give_players(self, choice: int) -> None:
        if background := self._tool.map.background:
            image = self._players_picture() if choice == _ANOTHER else None
            if choice == _DRAWING or image or (choice == _SAME and self._may_show()):
                given = replace(background, players_image=image, players_see_image=choice == _SAME)
                self._tool.change("Change what players see", given)
        self._refresh()

    def _may_show(self) -> bool:
        """Ask before showing the picture, since a turn of the wheel could show players a keyed map."""
        detail = "Wherever the fog has lifted, they will see all that is drawn or written on it."
        return (
            dialogs.ask(self, "Show this picture to the players?", detail, ("Show it", "Cancel")) == "Show it"
        )

    def _players_picture(self) -> str | None:
        picture = choose_picture(self, "Choose the players' picture", self._tool.document.folder)
        if picture is None:
            return None
        width, height = self._tool.true_picture().size
        if abs(picture.pixels[0] / picture.pixels[1] * height / width - 1) > _MOST_OUT_OF_SHAPE:
            detail = "It must show the same area, or its hexes won't line up. Its size in pixels may differ."
            dialogs.error(self, "That picture is not the shape of yours.", detail)
            return None
        return picture.path

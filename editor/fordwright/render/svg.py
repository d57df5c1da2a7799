"""An SVG to paint on, in which a glyph that fills a forest is defined once. Qt would repeat it in full."""

import re
from collections import Counter
from collections.abc import Callable, Hashable, Iterable
from typing import cast

from PySide6.QtCore import QBuffer, QIODevice, QPointF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtSvg import QSvgGenerator

_MARK = "fordwright-repeat-"
_MARKED_TEXT = re.compile(rf'<text [^<>]*x="0" y="0"[^<>]*>{_MARK}(\d+)</text>')
_NOT_IN_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_IDLE_GROUP = re.compile(r"<g [^<>]*>\s*</g>\s*")
_LONG_PATH = re.compile(r"<path [^<>]{200,}/>")
_GROUP_FONT = re.compile(r"\s*font-family=[^<>]*>(?=\s*<(?:path|poly|rect|ellipse|circle))")


class Svg(QSvgGenerator):
    def __init__(self) -> None:
        super().__init__(QSvgGenerator.SvgVersion.Svg11)  # The default profile has no clipping.
        self._buffer = QBuffer()
        self._buffer.open(QIODevice.OpenModeFlag.WriteOnly)
        self.setOutputDevice(self._buffer)
        self.setResolution(96)
        self._names: dict[Hashable, str] = {}
        self._definitions: list[str] = []
        self._runs: list[str] = []

    def define(self, key: Hashable, draw: Callable[[QPainter], None], scale: float) -> str:
        """The name to `repeat` a drawing by. `scale` is how large it will be, which a picture must know."""
        if key not in self._names:
            self._names[key] = name = f"g{len(self._names)}"
            alone = Svg()
            with QPainter(alone) as painter:
                painter.scale(scale, scale)
                draw(painter)
            text = alone.text()
            body = text[text.index("<defs>") : text.rindex("</svg>")]
            body = re.sub(r'(\bid="|href="#|url\(#)', rf"\1{name}-", body)
            self._definitions.append(f'<g id="{name}" transform="scale({1 / scale:.9g})">{body}</g>\n')
        return self._names[key]

    def repeat(self, painter: QPainter, uses: Iterable[tuple[str, float, float]]) -> None:
        """Qt writes a mark as text, under the painter's transform and clip, and the uses take its place."""
        self._runs.append(
            "".join(f'<use xlink:href="#{name}" x="{x:.3f}" y="{y:.3f}"/>\n' for name, x, y in uses)
        )
        painter.save()
        painter.setPen(Qt.GlobalColor.black)
        painter.drawText(QPointF(), f"{_MARK}{len(self._runs) - 1}")
        painter.restore()

    def text(self) -> str:
        """Once the painter has ended."""
        text = _NOT_IN_XML.sub("", cast(bytes, self._buffer.data().data()).decode(errors="replace"))
        # Qt opens a group, and names a font, at every change of pen, whether or not anything is then drawn.
        text = _GROUP_FONT.sub(">", _IDLE_GROUP.sub("", text))
        text = _MARKED_TEXT.sub(lambda mark: self._runs[int(mark[1])], text)
        head, end, body = text.partition("</defs>")
        body = self._with_shared_paths(body)
        return head + "".join(self._definitions) + end + body

    def _with_shared_paths(self, body: str) -> str:
        """A name's outline is drawn twice, for its halo and its letters, and a symbol wherever it stands."""
        repeated = [path for path, count in Counter(_LONG_PATH.findall(body)).items() if count > 1]
        names = {path: f"p{number}" for number, path in enumerate(repeated)}
        self._definitions += [path.replace("<path", f'<path id="{name}"', 1) for path, name in names.items()]
        return _LONG_PATH.sub(
            lambda path: f'<use xlink:href="#{names[path[0]]}"/>' if path[0] in names else path[0], body
        )

"""An SVG to paint on, in which a glyph that fills a forest is defined once. Qt would repeat it in full.

Qt holds all that is painted as wide text until the end, so a large drawing is painted in parts, which wait
in a temporary file.
"""

import io
import re
import tempfile
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import contextmanager
from typing import BinaryIO, cast

from PySide6.QtCore import QBuffer, QIODevice, QPointF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtSvg import QSvgGenerator

_MOST_IN_MEMORY = 16 << 20
_MARK = "fordwright-repeat-"
_MARKED_TEXT = re.compile(rf'<text [^<>]*x="0" y="0"[^<>]*>{_MARK}(\d+)</text>')
_CONTROLS = bytes(code for code in range(32) if code not in b"\t\n\r")
"""XML has no place for them, nor for U+FFFE and U+FFFF."""
_IDLE_GROUP = re.compile(r"<g [^>]*>\s*</g>\s*")
_LONG_PATH = re.compile(r"(<path [^>]{200,}+(?<=/)>)")
_GROUP_FONT = re.compile(r'font-family="[^>]*>(?=\s*<(?:path|poly|rect|ellipse|circle))')


class Svg(QSvgGenerator):
    def __init__(self) -> None:
        super().__init__(QSvgGenerator.SvgVersion.Svg11)  # The default profile has no clipping.
        self._buffer = QBuffer()
        self._buffer.open(QIODevice.OpenModeFlag.WriteOnly)
        self.setOutputDevice(self._buffer)
        self.setResolution(96)
        self._names: dict[Hashable, str] = {}
        self._definitions: list[str] = []
        self._spool = tempfile.SpooledTemporaryFile(_MOST_IN_MEMORY)  # noqa: SIM115  `write` closes it.
        self._runs: list[tuple[int, int]] = []
        """The start and the length of each, in the spool."""

    def define(self, key: Hashable, draw: Callable[[QPainter], None], scale: float) -> str:
        """Define a drawing, and return the name to `repeat` it by. `scale` is how large it will be shown."""
        if key not in self._names:
            self._names[key] = name = f"g{len(self._names)}"
            alone = Svg()
            with QPainter(alone) as painter:
                painter.scale(scale, scale)
                draw(painter)
            self._definitions.append(alone._as_group(name, scale))
        return self._names[key]

    @contextmanager
    def part(self, painter: QPainter, scale: float, *, isolated: bool = False) -> Iterator[QPainter]:
        """Yield another painter, whose drawing is inserted where this one would draw next.

        An `isolated` part is composed before it is clipped, so its layers don't show through at the edge.
        """
        alone = Svg()
        with QPainter(alone) as own:
            own.setRenderHints(painter.renderHints())
            own.scale(scale, scale)
            yield own
        group = alone._as_group(f"part{len(self._runs)}", scale)
        self._insert(painter, f'<g opacity="0.999">{group}</g>\n' if isolated else group)

    def repeat(self, painter: QPainter, uses: Iterable[tuple[str, float, float]]) -> None:
        self._insert(
            painter, "".join(f'<use xlink:href="#{name}" x="{x:.3f}" y="{y:.3f}"/>\n' for name, x, y in uses)
        )

    def _insert(self, painter: QPainter, elements: str) -> None:
        """Insert elements here.

        Qt writes a marker with the painter's transform and clip, which they replace.
        """
        self._runs.append((self._spool.tell(), self._spool.write(elements.encode())))
        painter.save()
        painter.setPen(Qt.GlobalColor.black)
        painter.drawText(QPointF(), f"{_MARK}{len(self._runs) - 1}")
        painter.restore()

    def _as_group(self, name: str, scale: float) -> str:
        text = self.text()
        body = text[text.index("<defs>") : text.rindex("</svg>")]
        for reference in (' id="', 'href="#', '"url(#'):
            body = body.replace(reference, f"{reference}{name}-")
        return f'<g id="{name}" transform="scale({1 / scale:.9g})">{body}</g>\n'

    def text(self) -> str:
        file = io.BytesIO()
        self.write(file)
        return file.getvalue().decode()

    def write(self, file: BinaryIO) -> None:
        """Write the SVG to a file. Call it only once, after the painter has ended."""
        text = cast(bytes, self._buffer.data().data()).translate(None, _CONTROLS).decode(errors="replace")
        text = text.replace("\ufffe", "").replace("\uffff", "")
        # Qt opens a group, and names a font, at every change of pen, whether or not anything is then drawn.
        head, end, text = _GROUP_FONT.sub(">", _IDLE_GROUP.sub("", text)).partition("</defs>")
        text = self._with_shared_paths(text)
        file.write("".join([head, *self._definitions, end]).encode())
        with self._spool:
            for index, piece in enumerate(_MARKED_TEXT.split(text)):
                if index % 2:
                    start, length = self._runs[int(piece)]
                    self._spool.seek(start)
                    file.write(self._spool.read(length))
                else:
                    file.write(piece.encode())

    def _with_shared_paths(self, body: str) -> str:
        """A name's outline is drawn twice, for its halo and its letters, and a symbol wherever it stands."""
        pieces = _LONG_PATH.split(body)
        repeated = [path for path, count in Counter(pieces[1::2]).items() if count > 1]
        names = {path: f"p{number}" for number, path in enumerate(repeated)}
        self._definitions += [path.replace("<path", f'<path id="{name}"', 1) for path, name in names.items()]
        pieces[1::2] = (f'<use xlink:href="#{names[it]}"/>' if it in names else it for it in pieces[1::2])
        return "".join(pieces)

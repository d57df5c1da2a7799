"""The small elevations in a gazetteer's key."""

from PySide6.QtGui import QImage

from fordwright.formats.gazetteer.contents import key_numbers
from fordwright.formats.gazetteer.html import PICTURE_SIZE
from fordwright.model.features import NOTHING, Crossing
from fordwright.model.map import Ref
from fordwright.render.exports.crossings.drawings import ElevationDrawing
from fordwright.render.exports.subject import ExportSubject
from fordwright.render.map.layers import Layer
from fordwright.render.png import image_of
from fordwright.rules.crossing import lies_in_river

MOST_IN_FULL = 40
"""With more crossings than this, each is drawn smaller and with no scenery."""
MOST_VIGNETTES = 300


class Vignettes:
    def __init__(self, subject: ExportSubject) -> None:
        self._subject = subject
        numbers = key_numbers(subject.map, subject.options.area)
        keyed = [
            (numbers[ref], crossing)
            for crossing in (() if Layer.CROSSINGS in subject.options.hidden else subject.map.crossings)
            if crossing.kind != NOTHING
            and not lies_in_river(subject.rules, crossing.kind)
            and (ref := Ref.to(crossing)) in numbers
        ]
        keyed.sort(key=lambda pair: (not pair[1].build, not pair[1].name))
        self.crossings: dict[str, Crossing] = dict(
            sorted(keyed[:MOST_VIGNETTES], key=lambda pair: int(pair[0]))
        )
        """By their numbers in the key. If there are too many, those with a build or a name are kept."""

    def image(self, number: str) -> QImage:
        full, (width, height) = len(self.crossings) <= MOST_IN_FULL, PICTURE_SIZE
        drawing = ElevationDrawing(
            self._subject, self.crossings[number], bare=True, aspect=width / height, scenery=full
        )
        return image_of(drawing, width * (2.5 if full else 1.25) / drawing.bounds.width)

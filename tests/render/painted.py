"""Maps and pictures for the renderer's tests."""

import numpy as np
from PySide6.QtGui import QImage, QPainter

from fordwright.formats.mapfile import read_map
from fordwright.geometry.points import Point
from fordwright.play.views.tokens import Token, Tokens
from fordwright.render.map.scene import Scene
from fordwright.render.map.sheet import Sheet
from fordwright.render.png import image_of
from fordwright.rules.packs import standard_rules

VALE = """
fordwright: 1
title: The Vale
grid:
  layout: flat-even
  legend: {.: plains, f: forest, m: marsh, w: water, ^: mountains, h: hills}
  rows: |
    ^^h..ff..h
    ^h...fff..
    h.....f.ww
    ..mm....ww
    .mmm.....w
    ff.....hh.
places:
  - {id: ash, name: Ashby, kind: town, at: "0203"}
  - {id: bex, name: Bexley, kind: castle, at: "0806"}
  - {id: den, name: The Den, kind: cave, at: "0701", secret: true}
rivers:
  - {id: orme, name: River Orme, points: [[3.9, -1], [3.6, 1], [4.1, 3], [3.8, 6.5]]}
roads:
  - {id: kings, points: [ash, "0403", "0704", bex]}
crossings:
  - {id: old, kind: bridge, at: [4, 2.6], condition: dangerous}
notes:
  - {id: memo, at: "0105", text: Trolls.}
"""


def vale():
    return read_map(VALE)


def route_map(text):
    return read_map(f"fordwright: 1\n{text}")


def band_at(spot):
    return Tokens((Token("band", spot, None, "band"),))


def scene_of(shown, **options):
    return Scene(shown, standard_rules(), **options)


def pixels(image):
    """[y, x, rgb]"""
    image = image.convertToFormat(QImage.Format.Format_RGBX8888)
    rows = np.frombuffer(image.constBits(), np.uint8).reshape(image.height(), image.width(), 4)
    return rows[..., :3].astype(int)


def picture(shown, scale=60, area=None, **options):
    return pixels(image_of(Sheet(scene_of(shown, **options), scale, area=area, margin="none"), scale))


def frame(view, top_left=Point(-1, -1), scale=60, size=(640, 480), ratio=1, finished=True):
    image = QImage(size[0] * ratio, size[1] * ratio, QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(ratio)
    with QPainter(image) as painter:
        view.paint(painter, *size, top_left, scale)
        if finished:
            view.finish()
            view.paint(painter, *size, top_left, scale)
    return pixels(image)


def differing(first, second, by=24):
    """How many pixels differ visibly."""
    return int((np.abs(first - second).max(axis=2) > by).sum())


def rgb(colour):
    return [colour.red(), colour.green(), colour.blue()]

import pytest

from fordwright.cli import main

VALE = """\
fordwright: 1
title: '<b>Tom</b> & "Łąka" 橋'
grid:
  layout: flat-even
  legend: {.: plains, f: forest}
  rows: |
    ..f..
    .....
    ..f..
places:
  - {id: ash, name: '<b>Tom</b> & "Łąka" 橋', kind: town, at: "0102", notes: The reeve is a spy.}
  - {id: bex, name: Bex | ley, kind: village, at: "0502"}
  - {id: den, name: Hidden Den, at: "0501", secret: true}
rivers:
  - {id: orme, name: Orme, points: [[2.2, -1], [2.2, 4]]}
roads:
  - {id: high, points: [ash, bex]}
crossings:
  - {id: old, name: Oldspan, kind: bridge, at: [2.2, 1], condition: dangerous, toll: {person: 1, cart: 4}}
"""


@pytest.fixture
def export(qapp, tmp_path):
    """Runs `fordwright export` on a map's text, and gives the path of the result."""

    def run(name, *options, text=VALE, status=0):
        (tmp_path / "map.yaml").write_text(text, encoding="utf-8")
        assert main(["export", str(tmp_path / "map.yaml"), str(tmp_path / name), *options]) == status
        return tmp_path / name

    return run

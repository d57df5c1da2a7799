"""Small maps with one crossing."""

from fordwright.formats.mapfile import read_map
from fordwright.generate.crossing.layout import layout_of
from fordwright.rules.packs import standard_rules


def site_map(crossing="kind: bridge", river="", terrain="plains", way="road", more="", name="x"):
    """A road runs east over a river that runs south. `terrain` may name one for each bank."""
    west, east = (terrain.split() * 2)[:2]
    return read_map(f"""
fordwright: 1
grid: {{legend: {{w: {west}, e: {east}}}, rows: "wwee\\nwwee\\nwwee"}}
rivers: [{{id: r, points: [[1.3, -1], [1.3, 4]], {river}}}]
roads: [{{id: w, class: {way}, points: [[0, 1.2], [2.6, 1.2]]}}]
crossings: [{{id: {name}, at: [1.3, 1.2], {crossing}}}]
{more}
""")


def laid_out(map_, **options):
    return layout_of(map_, standard_rules(), map_.crossings[0], map_.season, **options)

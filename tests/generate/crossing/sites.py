"""Small maps with one crossing."""

from fordwright.formats.mapfile import read_campaign
from fordwright.generate.crossing.layout import layout_of
from fordwright.rules.packs import standard_rules


def site_map(crossing="kind: bridge", river="", terrain="plains", way="road", more="", name="x"):
    """A road runs east over a river that runs south. `terrain` may name one for each bank."""
    west, east = (terrain.split() * 2)[:2]
    return read_campaign(f"""
fordwright: 1
grid: {{legend: {{w: {west}, e: {east}}}, rows: "wwee\\nwwee\\nwwee"}}
rivers: [{{id: r, points: [[1.3, -1], [1.3, 4]], {river}}}]
roads: [{{id: w, class: {way}, points: [[0, 1.2], [2.6, 1.2]]}}]
crossings: [{{id: {name}, at: [1.3, 1.2], {crossing}}}]
{more}
""")


def laid_out(campaign, **options):
    return layout_of(
        campaign.first_level, standard_rules(), campaign.first_level.crossings[0], campaign.season, **options
    )

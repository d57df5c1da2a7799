import re

import pytest

from fordwright.formats.mapfile import read_campaign
from fordwright.render.exports.options import ExportOptions
from fordwright.render.exports.poster import OVERLAP_MM, Poster
from fordwright.render.exports.subject import ExportSubject
from fordwright.rules.packs import standard_rules
from tests.render.exports.conftest import VALE


def pages(path):
    """Each page's sides in points, shorter first."""
    boxes = re.findall(rb"/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]", path.read_bytes())
    return [sorted(round(float(side)) for side in box) for box in boxes]


@pytest.mark.parametrize(("paper", "points"), [("A4", [595, 842]), ("letter", [612, 792])])
def test_a_pdf_is_one_page_of_vectors(export, paper, points):
    path = export("a.pdf", "--paper", paper)
    assert pages(path) == [points]
    assert b"/Subtype /Image" not in path.read_bytes()


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("mm", [10, 25.4, 90])
def test_a_poster_covers_the_map_with_overlaps_and_no_spare_sheet(qapp, paper, mm):
    poster = Poster(
        ExportSubject(read_campaign(VALE), standard_rules(), None, ExportOptions(paper=paper)), mm
    )
    first, last, bounds = (
        poster.part(0, 0),
        poster.part(poster.columns - 1, poster.rows - 1),
        poster.sheet.bounds,
    )
    assert first.joined(last).joined(bounds) == first.joined(last)
    assert (first.right - poster.part(1, 0).left) * mm == pytest.approx(OVERLAP_MM)
    assert (first.bottom - poster.part(0, 1).top) * mm == pytest.approx(OVERLAP_MM)
    assert first.meets(bounds)
    assert last.meets(bounds)


def test_a_poster_has_the_sheets_that_it_says(export, capsys):
    path = export("a.pdf", "--poster", "60")
    across, down = map(
        int, re.search(r"(\d+) sheets across and (\d+) down", capsys.readouterr().out).groups()
    )
    assert len(pages(path)) == across * down > 1


def test_a_gazetteer_has_text_pages_after_the_map(export):
    assert len(pages(export("a.pdf", "--gazetteer"))) >= 2

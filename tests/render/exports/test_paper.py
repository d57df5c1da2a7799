import math
import re

import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st

from fordwright.render.exports.tiling import fewest_sheets


def pages(path):
    """Each page's sides in points, shorter first."""
    boxes = re.findall(rb"/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]", path.read_bytes())
    return [sorted(round(float(side)) for side in box) for box in boxes]


@pytest.mark.parametrize(("paper", "points"), [("A4", [595, 842]), ("letter", [612, 792])])
def test_a_pdf_is_one_page_of_vectors(export, paper, points):
    path = export("a.pdf", "--paper", paper)
    assert pages(path) == [points]
    assert b"/Subtype /Image" not in path.read_bytes()


@given(st.integers(20, 1500), st.integers(20, 1500), st.sampled_from([0, 10]))
def test_sheets_cover_a_poster_with_overlaps_and_none_is_spare(width, height, overlap):
    tiling = fewest_sheets(width, height, (190, 277), overlap)
    sheets = list(tiling.sheets())
    assert len(sheets) == tiling.total
    for sheet in sheets:
        wide, high = (277, 190) if sheet.landscape else (190, 277)
        assert overlap < sheet.box.width <= wide
        assert overlap < sheet.box.height <= high
    trimmed = [shapely.box(*sheet.box.grown(-overlap / 2)) for sheet in sheets]
    whole = (width - overlap) * (height - overlap)
    assert shapely.union_all(trimmed).area == sum(each.area for each in trimmed) == whole
    one_way = (
        math.ceil((width - overlap) / (wide - overlap)) * math.ceil((height - overlap) / (high - overlap))
        for wide, high in ((190, 277), (277, 190))
    )
    assert tiling.total <= min(one_way)


def test_a_title_and_legend_shrink_to_the_sheets_that_the_map_needs(export):
    furnished, bare = (len(pages(export("a.pdf", "--poster", "110", *it))) for it in ([], ["--bare"]))
    assert furnished == bare


def test_turning_some_sheets_saves_one():
    assert fewest_sheets(540, 450, (190, 277), 10).total == 5


def test_a_poster_has_the_sheets_that_it_says(export, capsys):
    path = export("a.pdf", "--poster", "60")
    across, down = re.search(r"(\d+) sheets (?:across and (\d+) down|in)", capsys.readouterr().out).groups()
    assert len(pages(path)) == int(across) * int(down or 1) > 1


def test_a_gazetteer_has_text_pages_after_the_map(export):
    assert len(pages(export("a.pdf", "--gazetteer"))) >= 2

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from fordwright.formats.key_warnings import broken_links
from fordwright.formats.mapfile import read_campaign
from fordwright.formats.markdown import one_line
from fordwright.formats.notes import link_as_text, notes_html, notes_markdown
from fordwright.model.key import Key

CAMPAIGN = read_campaign("""
fordwright: 1
grid: {layout: flat-even, legend: {.: plains}, rows: "...\\n...\\n"}
places:
  - {id: tomb, name: Old Tomb, at: "0101", notes: "See [[deep/stair]], [[0202]] and [[Old Tumb]]."}
  - {id: mill, name: Mill, at: "0201"}
  - {id: mill-2, name: Mill, at: "0301"}
levels:
  - id: deep
    title: The Deep
    places: [{id: stair, name: Long Stair, at: [0, 0]}, {id: mill, name: Dwarf Mill, at: [1, 0]}]
""")
KEY = Key(CAMPAIGN)


def as_html(text):
    return notes_html(text, KEY, "", link_as_text).strip()


@pytest.mark.parametrize(
    ("target", "level", "title"),
    [
        ("tomb", "", "Old Tomb"),
        (" old  TOMB ", "", "Old Tomb"),
        ("Hex 0202", "", "Hex 0202"),
        ("deep/stair", "", "Long Stair"),
        ("The Deep/Long Stair", "", "Long Stair"),
        ("stair", "", "Long Stair"),
        ("mill", "deep", "Dwarf Mill"),
        ("/mill", "deep", "Mill"),
        ("deep/tomb", "", None),
        ("0909", "", None),
    ],
)
def test_a_link_goes_by_id_name_or_hex_and_tries_its_own_level_first(target, level, title):
    found = KEY.find(target, level)
    assert (found and found.title) == title


@pytest.mark.parametrize("level", ["", "deep"])
def test_what_completion_writes_leads_back_to_the_same_thing(level):
    assert [KEY.find(KEY.target_for(keyed, level), level) for keyed in KEY] == list(KEY)


def test_a_broken_link_is_named():
    assert list(broken_links(CAMPAIGN)) == [
        "Old Tomb: The link “Old Tumb” leads nowhere. Did you mean “Old Tomb”?"
    ]


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("**Hob** at [[tomb]], [[tomb|the grave]]", "<p><strong>Hob</strong> at Old Tomb, the grave</p>"),
        ("One\nTwo", "<p>One<br>\nTwo</p>"),
        ("2d6*10 gp and 1d4*100 sp", "<p>2d6*10 gp and 1d4*100 sp</p>"),
        ("    Indented &copy;", "<p>Indented &amp;copy;</p>"),
        ("<img src=a.png> ![a](b.png)", "<p>&lt;img src=a.png&gt; ![a](b.png)</p>"),
    ],
)
def test_plain_text_reads_as_it_was_typed(text, shown):
    assert as_html(text) == shown


def test_a_table_for_a_die_keeps_its_numbers():
    assert re.sub(r"<.*?>|\n", "", as_html("1. Rats\n4. Bats\n6. Cats")) == "1. Rats4. Bats6. Cats"


_PIECES = ["<img src=a>", "![a](b)", "[a](b)", "<ab:c>", "[[tomb]]", "[[<b>]]", "!", "`", "```", "\\", "|"]
_PIECES += ["\n", "\n\n", "- ", "1. ", "> ", "# ", "**", "*", " ", "a", "[a]: b", "|-|"]


@settings(max_examples=200)
@given(st.lists(st.sampled_from(_PIECES), max_size=12).map("".join))
def test_nothing_typed_becomes_html_an_image_or_a_web_link(text):
    written = notes_markdown(text, KEY, "", lambda link: one_line(link.shown))
    for page in (as_html(text), MarkdownIt("commonmark").enable("table").render(written)):
        assert not re.search(r"<(img|a|b)\b", page)

import pytest

from fordwright.core.errors import InputError
from fordwright.core.shipped import shipped
from fordwright.geometry.lattice import Hex
from fordwright.model.style import Style
from fordwright.render.glyphs import covers, glyph_set
from fordwright.render.map.cover import cover_named
from fordwright.render.theme import load_theme, theme_names


def test_themes_name_only_covers_and_glyphs_that_exist():
    assert theme_names() == ("parchment", "caves", "dark", "ink")
    for name in theme_names():
        assert all(cover_named(look.cover) for look in load_theme(name).terrain.values())
    assert {glyph for cover in covers().values() for glyph in cover.glyphs + cover.small} <= set(
        glyph_set("terrain")
    )


def test_a_theme_beside_the_map_changes_only_what_it_says(tmp_path):
    (tmp_path / "night.yaml").write_text(
        'name: Night\nextends: dark\ncolours: {Water: "#10203040"}', "utf-16"
    )
    theme = load_theme("night", tmp_path)
    assert theme.colour("water").getRgb() == (16, 32, 48, 64)
    assert theme.colour("paper") == load_theme("dark").colour("paper")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("name: X\ncolours: {water: blue}", "odd.yaml, line 2: “blue” is not a colour"),
        ('name: X\ncolours: {watter: "#000000"}', "Did you mean “water”"),
        ('name: X\nterrain: {forest: {fill: "#000000", cover: treees}}', "Did you mean “trees”"),
        ("name: X\nextends: odd", "no theme called “odd”"),
    ],
)
def test_a_broken_theme_says_what_is_wrong(tmp_path, text, message):
    (tmp_path / "odd.yaml").write_text(text)
    with pytest.raises(InputError, match=message):
        load_theme("odd.yaml", tmp_path)


@pytest.mark.parametrize(
    ("numbers", "printed"),
    [
        ("column-row", "2804"),
        ("dotted", "28.04"),
        ("three-digit", "028.004"),
        ("row-column", "0428"),
        ("comma", "28,4"),
        ("letter-column", "AB4"),
        ("letter-row", "D28"),
    ],
)
def test_hex_numbers_are_printed_and_read_back(numbers, printed):
    style = Style(numbers=numbers)
    assert style.hex_number(Hex(28, 4)) == printed
    for cell in (Hex(28, 4), Hex(0, 0), Hex(-3, 7), Hex(120, 26), Hex(4, -1)):
        assert style.hex_numbered(style.hex_number(cell).lower()) == cell
    assert style.hex_numbered("Ashby") is None


def test_the_manual_has_a_theme_that_works_and_lists_every_cover(tmp_path):
    page = (shipped("docs") / "themes.md").read_text(encoding="utf-8")
    (tmp_path / "autumn.yaml").write_text(page.split("```yaml")[1].split("```")[0])
    assert load_theme("autumn.yaml", tmp_path).terrain["forest"].colours["body"] == "#d9893a"
    assert all(f"`{name}`" in page for name in covers())

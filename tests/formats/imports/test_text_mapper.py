import itertools

import pytest

from fordwright.core.errors import InputError
from fordwright.core.frozen import FrozenMap
from fordwright.formats.imports import ImportOptions, import_levels
from fordwright.formats.imports.text_mapper.lines import filled
from fordwright.geometry.lattice import Hex, Layout
from fordwright.model.positions import AtHex, AtPlace
from tests.formats.imports.sources import PLAINS, TEXT_MAPPER, imported


def course(line):
    return " ".join(point.id if isinstance(point, AtPlace) else str(point.cell) for point in line.points)


def test_a_valley(tmp_path):
    result = imported(tmp_path, TEXT_MAPPER, "vale_of-orme.txt")
    map_ = result.map
    assert (map_.title, map_.grid.layout, map_.grid.hex_count) == ("Vale of orme", Layout.FLAT_EVEN, 25)
    assert [(place.id, place.name, place.kind) for place in map_.places] == [
        ("ashby", "Ashby", "village"),
        ("łąka--sons", "Łąka & <Sons>", "town"),
    ]
    assert [(river.name, river.spring, course(river)) for river in map_.rivers] == [
        ("Orme", True, "0301 0302 0303 0304 0305 0306"),
        ("", True, "0402 0302"),
    ]
    assert [(road.road_class, course(road)) for road in map_.roads] == [
        ("track", "ashby 0201 0302 0402 łąka--sons")
    ]
    assert result.omissions == (
        "Hex words that mean nothing here: “cliff2”.",
        "Flattened to a plainer terrain: “grass trees” to forest; “grass swamp” to marsh.",
    )


@pytest.mark.parametrize(
    ("words", "terrain"),
    [
        ("light-green forest-hill", "wooded-hills"),
        ("fir-mountains white", "wooded-mountains"),
        ("dark-grey swamp2", "marsh"),
        ("dark-green", "forest"),
        ("water village", "water"),
        ("Grass_w", "plains"),
        ("soil fields keep", "farmland"),
        ("zorp", "plains"),
        ("green \x1b[32mforest\x1b[0m", "forest"),
    ],
)
def test_landscape_beats_colour(tmp_path, words, terrain):
    assert imported(tmp_path, f"0101 {words}").map.grid.terrain_at(Hex(1, 1)) == terrain


def test_the_gm_can_overrule_a_word(tmp_path):
    result = imported(tmp_path, "0101 fin\n0201 coast\n", terrains=FrozenMap({"fin": "water", "coast": None}))
    assert result.map.grid.rows == ("w-",)
    assert len(result.guesses) == 1


def test_hexes_keep_their_numbers_in_every_form(tmp_path):
    grid = imported(tmp_path, "-02-05 forest\n112.007 hill\n0000 lake\n01-01 swamp\n").map.grid
    assert sorted(grid.hexes()) == [Hex(-2, -5), Hex(0, 0), Hex(1, -1), Hex(112, 7)]


def test_gaps_are_filled_by_printed_numbers():
    def between(start, end, layout=Layout.FLAT_EVEN):
        return " ".join(map(str, filled([start, start, end], layout)))

    assert between(Hex(1, 1), Hex(5, 3)) == "0101 0201 0302 0402 0503"
    assert between(Hex(1, 2), Hex(3, 2)) == "0102 0202 0302"
    assert between(Hex(1, 1), Hex(3, 4)) == "0101 0102 0202 0303 0304"
    assert between(Hex(3, 4), Hex(1, 1)) == "0304 0203 0202 0102 0101"
    assert between(Hex(1, 1), Hex(3, 5), Layout.POINTY_EVEN) == "0101 0102 0203 0204 0305"


def test_a_line_that_only_carries_a_name_gives_it_to_the_river(tmp_path):
    map_ = imported(
        tmp_path, f'{PLAINS}0304-0303 river "Orme" left 30%\n0300-0309 river\n0302-0301 river "Upper"'
    ).map
    assert [(river.name, river.spring, course(river)) for river in map_.rivers] == [
        ("Orme", False, "0300 0301 0302 0303 0304 0305 0306")
    ]
    assert [label.text for label in map_.labels] == ["Upper"]


def test_no_step_is_drawn_twice_and_a_road_outranks_a_trail(tmp_path):
    roads = imported(tmp_path, f"{PLAINS}0101-0105 trail\n0104-0102 road\n0101-0102 trail-down").map.roads
    assert sorted((road.road_class, course(road)) for road in roads) == [
        ("road", "0104 0103 0102"),
        ("track", "0101 0102"),
        ("track", "0104 0105"),
    ]
    steps = [frozenset(step) for road in roads for step in itertools.pairwise(road.points)]
    assert len(steps) == len(set(steps))


def test_a_river_drawn_from_its_mouth_is_turned(tmp_path):
    assert course(imported(tmp_path, f"{PLAINS}0300-0302 river").map.rivers[0]) == "0302 0301 0300"


def test_labels(tmp_path):
    text = """0101 forest "forest"
0102 hill “Curly” "Second"
0103 keep name="Named" ruler="Tom"
0104 grass "Aside" 20 rotate(-20)
0105 village
0105 "Later"
license <text x="1">By <a href="x">Jo</a> &amp; Al</text>"""
    map_ = imported(tmp_path, text).map
    assert [(place.name, place.notes) for place in map_.places] == [
        ("Curly", "Second"),
        ("Named", "ruler: Tom"),
        ("Later", ""),
    ]
    assert ([label.text for label in map_.labels], [note.text for note in map_.notes]) == (
        ["forest"],
        ["Aside"],
    )
    assert map_.credit == "By Jo & Al"


def test_a_ford_word_on_a_river_is_a_crossing(tmp_path):
    (ford,) = imported(tmp_path, f"{PLAINS}0303 ford\n0101 ford\n0300-0306 river").map.crossings
    assert (ford.kind, ford.at) == ("ford", AtHex(Hex(3, 3)))


def test_levels_are_separate_maps(tmp_path):
    text = "0101 forest\n010101 hill\n010201 hill\n0101-010101 river\n"
    assert imported(tmp_path, text).parts == ("Level 00", "Level 01")
    below = imported(tmp_path, text, part=1)
    assert (below.map.grid.rows, below.map.rivers) == (("h", "h"), ())
    assert "Ways to other levels" in " ".join(imported(tmp_path, text).omissions)


def test_levels_come_together_with_their_stairs(tmp_path):
    text = '0101 forest\n0102 hill stairs-down\n010101 hill\n010201 hill stairs-up\n0101-010101 x "Shaft"\n'
    (tmp_path / "levels.txt").write_text(text)
    whole = import_levels(tmp_path / "levels.txt", ImportOptions())
    assert [(map.id, map.grid.rows) for map in whole.further] == [("level-01", ("h", "h"))]
    assert [(link.name, str(link.start), str(link.end)) for link in whole.links] == [
        ("Shaft", "stairs-0101", "level-01/stairs-0101"),
        ("", "stairs-0102", "level-01/stairs-0102"),
    ]
    assert whole.omissions == ()


def test_an_obsidian_note_is_read_only_inside_its_fences(tmp_path):
    note = """# Session 3
0909 forest is where we left off
```js
0808 hill
```
> ```text-mapper
> 0101 town "First" "Places/Ashby|Ashby"
> 010201 swamp
> option horizontal
> option swap-even-odd
> ```
~~~text-mapper
0505 desert
~~~
"""
    result = imported(tmp_path, note, "session.md")
    assert (result.map.grid.layout, result.map.grid.rows) == (Layout.POINTY_ODD, (".", "m"))
    assert [place.name for place in result.map.places] == ["Ashby"]
    assert imported(tmp_path, note, part=1).map.grid.first == Hex(5, 5)


def test_an_include_is_reported_and_never_opened(tmp_path):
    (tmp_path / "more.txt").write_text("0202 forest\n")
    result = imported(tmp_path, f"0101 hill\ninclude {tmp_path / 'more.txt'}\ninclude more.txt")
    assert result.map.grid.hex_count == 1
    assert "more.txt" in result.omissions[0]


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("Dear diary,\n2024 was long.\nThe end.", "ordinary text"),
        ("0101-0505 river", "no hexes"),
        ("0101 hill\n9999.9999 hill", "9,000,000 hexes"),
        ("0101 hill\n01.01-999999.01 road", "500,000 points"),
    ],
)
def test_refusals(tmp_path, text, says):
    with pytest.raises(InputError, match=says):
        imported(tmp_path, text)


@pytest.mark.parametrize(
    ("word", "kind"),
    [
        ("capital_village", "village"),
        ("capital_large_town", "town"),
        ("capital_metropolis", "city"),
        ("capital", "capital"),
    ],
)
def test_a_capital_keeps_its_size(tmp_path, word, kind):
    assert [place.kind for place in imported(tmp_path, f"0101 clear {word}").map.places] == [kind]


@pytest.mark.parametrize(
    "library", ["gazetteer.txt", "traveller.txt", "https://example.org/contrib/bright.txt"]
)
def test_text_mappers_own_libraries_are_not_missed(tmp_path, library):
    assert imported(tmp_path, f"0101 hill\ninclude {library}").omissions == ()


def test_the_report_names_what_is_dropped_or_flattened(tmp_path):
    text = '0101 volcano town tower\n0102 fir-hill\n0101-0109 road "A" "B"\n'
    text += '0101-0102 cliff "Pale"\n010101-010201 river'
    assert imported(tmp_path, text).omissions == (
        "What runs more than a hex beyond the map, of 1 line.",
        "Second labels on lines: “B”.",
        "1 line of neither river nor road: “cliff: Pale”.",
        "A hex gets one place, so these symbols are missing: “tower in 0101”.",
        "Levels with lines but no hexes: “Level 01”.",
        "Flattened to a plainer terrain: “fir-hill” to wooded-hills.",
    )

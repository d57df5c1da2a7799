import json

import pytest

from fordwright.core.errors import InputError
from fordwright.formats.tables import load_tables, read_tables, table_text
from fordwright.rules.dice import Dice
from fordwright.rules.tables import Tables, dice_of

FORD = {"1-3": "Goblins", "4-5": "3 wolves", "6": "A troll"}


def only(text, **options):
    (table,), warnings = read_tables(text, **options)
    assert not warnings
    return table


@pytest.mark.parametrize(
    "text",
    [
        "d6 At the ford\n1-3 Goblins\n4-5 3 wolves\n6 A troll\n",
        "At the ford\n1–3: Goblins\n\n4 - 5. 3 wolves\n6) A\ntroll",
        "## At the ford\n\n| d6 | Result |\n|--|--|\n|**1–3**|Goblins|\n| 4-5 | 3 wolves |\n| 6 | A troll |",
        "d6 | At the ford\n:-: | ---\n1-3 | Goblins\n4-5 | 3 wolves\n6 | A troll",
        "| | |\n|-|-|\n|d6|At the ford|\n|1-3|Goblins|\n|4-5|3 wolves|\n|6|A troll|",
        "Roll,At the ford\n1-3,Goblins\n4-5,3 wolves\n6,A troll\n,\n",
        "d6\tAt the ford\n1-3\tGoblins\n4-5\t3 wolves\n6\tA troll",
        "Roll;At the ford\n1-3;Goblins\n4-5;3 wolves\n6;A troll",
        "At the ford\nd6 Encounter\n1-3 Goblins\n4-5 3 wolves\n6 A troll",
        "At the ford\n\nd6 Result\n1-3 Goblins\n4-5 3 wolves\n6 A troll",
        "# My tables\n\n## At the ford\n1-3 Goblins\n4-5 3 wolves\n6 A troll",
        "```text\nd6 At the ford\n1-3 Goblins\n4-5 3 wolves\n6 A troll\n```",
        "At the ford,\n,\nRoll,Result\n1-3,Goblins\n4-5,3 wolves\n6,A troll",
        "At the ford\n1-3\tGoblins\n4-5\t3 wolves\n6\tA troll",
        "# Exported: today\n# From: Notes\nd6\tAt the ford\n1-3\tGoblins\n4-5\t3 wolves\n6\tA troll",
        "sep=;\nRoll;At the ford\n1-3;Goblins\n4-5;3 wolves\n6;A troll",
        ",Roll,At the ford,\n,1-3,Goblins,\n,4-5,3 wolves,\n,6.0,A troll,",
        "At the ford,d6\nGoblins,1-3\n3 wolves,4-5\nA troll,6",
        "## At the ford\n|d6|Result|d6|Result|\n|-|-|-|-|\n|1-3|Goblins|6|A troll|\n|4-5|3 wolves|||",
        '```json\n{"name": "At the ford", "results": [{"range": [1, 3], "text": "Goblins"},'
        '{"range": [4, 5], "text": "3 wolves"}, {"range": [6, 6], "text": "A troll"}]}\n```',
    ],
)
def test_every_form_gives_the_same_table(text):
    table = only(text)
    assert (table.name, str(dice_of(table)), table.results) == ("At the ford", "1d6", FORD)
    assert only(table_text(table)) == table


@pytest.mark.parametrize(
    "lines", [["Goblins", "3 wolves", "A troll"], ["3 wolves", "2 bears", "12 rats"], ["2d6 rats", "A cat"]]
)
def test_lines_with_no_ranges_are_one_result_each(lines):
    assert list(only("\n".join(lines)).results.items()) == [(str(n), line) for n, line in enumerate(lines, 1)]


def test_percentile_ranges_and_lists_of_totals():
    table = only("01–50 Rain\n51,52 Hail\n53-95 Sun\n96-00 Snow")
    texts = [Tables([table]).roll(table, Dice([total])).text for total in (1, 52, 100)]
    assert (str(dice_of(table)), texts) == ("1d100", ["Rain", "Hail", "Snow"])


def test_several_columns_make_one_result_and_2_to_12_is_2d6():
    table = only("| Roll | Who | Doing |\n|-|-|-|\n| 2-7 | Elves | singing |\n| 8-12 | Orcs | |")
    assert (str(dice_of(table)), table.results["2-7"]) == ("2d6", "Who: Elves; Doing: singing")


def test_obsidian_tables_hold_dice_and_call_each_other():
    tables, warnings = read_tables(
        "| dice: 1d2 | Result |\n|-|-|\n| 1 | `dice: 1d4` rats with `dice: [[Notes^loot]]` |\n"
        "| 2 | Dust |\n^cellar\n\n"
        "| dice: 1d2 | Result |\n|-|-|\n| 1 | a key |\n| 2 | a ring |\n\n^loot\n"
    )
    assert ([table.name for table in tables], warnings) == (["cellar", "loot"], ())
    assert Tables(tables).roll(tables[0], Dice([1, 3, 2])).text == "3 rats with a ring"


def test_the_importer_form_has_no_header():
    assert only("01-04|Wolf ### grey, and thin\n05-06|Bear").results["01-04"] == "Wolf: grey, and thin"


@pytest.mark.parametrize(
    "words",
    [
        {"type": 0, "text": "<p>[[/r 2d4]] @UUID[Actor.x1]{Wolves}: grey &amp; thin</p>"},
        {"type": "text", "name": "[[2d4]] Wolves", "description": "<p>grey &amp; thin</p>"},
    ],
)
def test_foundry_goes_by_range_and_not_weight(words):
    results = [{"range": [1, 3], "weight": 1, **words}, {"range": [4, 4], "weight": 9, "text": "Dust"}]
    table = only(json.dumps({"name": "Moor", "formula": "", "results": results}))
    assert table.results == {"1-3": "2d4 Wolves: grey & thin", "4": "Dust"}


def test_gaps_and_overlaps_warn():
    _, warnings = read_tables("d8 Moor\n1-3 Fog\n3-4 Rain\n7 Sun\n7 Hail\n9 Snow [[ice]]")
    for words in ("7 twice", "no result for 5-6, 8", "more than one result for 3", "can't roll: 9", "“ice”"):
        assert any(words in warning for warning in warnings), words


def test_a_loop_is_refused_with_its_line(tmp_path):
    path = tmp_path / "moor.txt"
    path.write_text("d2 Moor\n1 Fog\n2 [[Bog]]\n\nd2 Bog\n1 Mud\n2 [[moor]]\n", encoding="utf-16")
    with pytest.raises(InputError, match="never stop") as caught:
        load_tables(path)
    assert caught.value.line in (3, 7)


@pytest.mark.parametrize("text", ["", '{"name": "x"}', '{"results": [', "5-2 Backwards\n6 Fine"])
def test_what_is_no_table_is_refused(text):
    with pytest.raises(InputError):
        read_tables(text)


@pytest.mark.parametrize(
    "date", ["3-Jan", "Jan-03", "03. Jan", "1/3/2026", "01.03.2026", "2026-01-03 00:00:00"]
)
@pytest.mark.parametrize("heading", ["", "d6\tResult\n"])
def test_a_range_that_a_spreadsheet_made_into_a_date_is_named(date, heading):
    with pytest.raises(InputError, match="is a date") as caught:
        read_tables(f"{heading}{date}\tGoblins\n{date}\tWolves\n6\tA troll")
    assert caught.value.line == 1 + bool(heading)


def test_tables_side_by_side_stay_apart():
    tables, _ = read_tables("d2\tWho\t\td2\tMood\n1\tElves\t\t1\tmerry\n2\tOrcs\t\t2\twary")
    assert [(table.name, *table.results.values()) for table in tables] == [
        ("Who", "Elves", "Orcs"),
        ("Mood", "merry", "wary"),
    ]


def test_open_ranges_are_read_as_books_print_them():
    table = only("2d6 Reaction\n5 or less Hostile\n6-8 Wary\n9 or more Friendly")
    assert [Tables([table]).roll(table, Dice([total])).text for total in (2, 12)] == ["Hostile", "Friendly"]


@pytest.mark.parametrize("mark", ",;\t")
def test_a_sheet_with_no_totals_warns_of_its_first_row(mark):
    (table,), (warning,) = read_tables("Who,Mood\nElves,merry\nOrcs,wary".replace(",", mark), suffix=".csv")
    assert table.results["2"] == "Elves, merry"
    assert "Delete the first if it is a heading" in warning


def test_a_single_column_loses_a_plain_heading_and_warns_of_any_other():
    assert only("Encounters\nElves\nOrcs", suffix=".csv").results == {"1": "Elves", "2": "Orcs"}
    (table,), (warning,) = read_tables("Folk\nElves\nOrcs", suffix=".csv")
    assert table.results["1"] == "Folk"
    assert "Delete the first if it is a heading" in warning


@pytest.mark.parametrize("suffix", ["", ".csv"])
def test_rows_of_two_numbers_are_a_roll_and_its_result(suffix):
    assert only("1,5\n2,10\n3-4,20", suffix=suffix).results == {"1": "5", "2": "10", "3-4": "20"}


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("d2,Result\n1,Fog\n2,", "empty result for 2"),
        ("Moor\nCheck at dusk.\n1-3 Fog\n4-6 Rain", "“Check at dusk.” has no totals"),
    ],
)
def test_nothing_is_dropped_in_silence(text, words):
    (warning,) = read_tables(text)[1]
    assert words in warning


def test_a_workbook_is_called_one(tmp_path):
    (tmp_path / "moor.xlsx").write_bytes(b"PK\x03\x04\xff\xfe")
    with pytest.raises(InputError, match="office document"):
        load_tables(tmp_path / "moor.xlsx")


@pytest.mark.parametrize("text", ['{"results": [{"range": [1, Infinity]}]}', '// Mine\n{"results": []}'])
def test_broken_json_is_not_read_as_lines(text):
    with pytest.raises(InputError, match="JSON"):
        read_tables(text, suffix=".json")


@pytest.mark.parametrize(
    ("text", "results"),
    [
        ("Roll, then choose\n1 Fog, thick\n2 Rain, hard", ["Fog, thick", "Rain, hard"]),
        ("# Moor\nWolves\n1 troll\n2 bears", ["Wolves", "1 troll", "2 bears"]),
    ],
)
def test_ordinary_lines_are_not_taken_for_headings(text, results):
    assert list(only(text).results.values()) == results


@pytest.mark.parametrize(
    ("text", "words"),
    [("1,x\n" * 3000, "1,000 results"), ("x," * 101, "100 columns")],
    ids=["rows", "columns"],
)
def test_a_sheet_past_the_limits_is_refused(text, words):
    with pytest.raises(InputError, match=words):
        read_tables(text, suffix=".csv")

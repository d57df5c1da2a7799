"""Hex numbers on the command line, and what lies off the grid."""

import json

import pytest

from fordwright.cli import main

GRID = "fordwright: 1\ngrid: {legend: {.: plains}, rows: [....., ....., ..-..]}\n"


@pytest.fixture
def run(tmp_path, capsys):
    def run(command, *options, text=GRID + "style: {numbers: row-column}\n"):
        (tmp_path / "map.yaml").write_text(text, encoding="utf-8")
        status = main([command, str(tmp_path / "map.yaml"), *options, "--json"])
        out, err = capsys.readouterr()
        return status, out and json.loads(out), err

    return run


@pytest.mark.parametrize(
    ("options", "end", "noted"),
    [
        (["0105"], [3.464, 0], False),
        (["0103"], [0, 2], True),
        (["0103", "--printed-numbers"], [1.732, 0], False),
    ],
)
def test_a_number_is_read_as_printed_when_it_must_be_or_when_asked(run, options, end, noted):
    _, route, err = run("route", "--from", "0101", "--to", *options)
    assert route["points"][-1] == pytest.approx(end, abs=1e-3)
    assert ("prints as 0301. Add --printed-numbers" in err) if noted else err == ""


def test_with_printed_numbers_there_is_no_other_reading(run):
    status, _, err = run("travel", "--from", "0101", "--to", "0501", "--printed-numbers")
    assert status == 2
    assert "between 0101 and 0305" in err


def test_an_exported_area_takes_printed_numbers(run, qapp, tmp_path):
    area = ("export", str(tmp_path / "a.json"), "--area", "0101:0103")
    (_, column, note), (_, row, silence) = run(*area), run(*area, "--printed-numbers")
    assert (column["height"], row["height"]) == (300, 150)
    assert ("note:" in note, silence) == (True, "")


@pytest.mark.parametrize(
    ("entry", "words"),
    [
        ('places: [{id: a, name: Far, at: "0209"}]', "place “Far” is off the grid, at 0209"),
        ('places: [{id: a, at: "0303"}]', "off the grid, at 0303"),
        ('notes: [{id: a, at: "0901"}]', "note “a” is off the grid"),
        ('parties: [{id: a, at: "0901"}]', "party “a” is off the grid"),
        ("rivers: [{id: a, points: [[3, -4], [9, 2]]}]", "river “a” is wholly off"),
        ('roads: [{id: a, points: ["0101", "2001", "0401"]}]', "point off the grid, at 2001"),
        ('places: [{id: a, at: "0101/NW"}]\nrivers: [{id: a, points: [[1, -4], [1, 9]]}]', None),
    ],
)
def test_check_names_what_is_off_the_grid(run, entry, words):
    warnings = run("check", text=GRID + entry)[1]["warnings"]
    assert [words in warning for warning in warnings] == ([True] if words else [])

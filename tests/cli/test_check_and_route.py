import json

import pytest

from fordwright.cli import main

MAP = """\
fordwright: 1
scale: 1 mile
places:
  - {id: a, name: "Ash\\e[2Jby", at: [0, 0]}
  - {id: b, name: Bexley, at: [12, 0]}
  - {id: den, at: [12, 5], secret: true}
rivers: [{id: orme, name: Orme, points: [[6, -20], [6, 20]]}]
roads:
  - {id: high, points: [a, b]}
  - {id: low, points: [a, [6, 8], b]}
  - {id: side, points: [b, den]}
crossings:
  - {id: old, name: Old Bridge, kind: bridge, at: [6, 0], condition: dangerous, toll: 2, closed_in: winter}
  - {id: new, kind: bridge, at: [6, 8], toll: 9, bars: cart}
parties:
  - {id: solo, members: [{name: Ada}]}
  - {id: train, name: The Train, members: [{name: Ada}, {name: Wain, kind: cart}]}
"""


@pytest.fixture
def run(tmp_path, capsys):
    def run(command, *options, text=MAP):
        (tmp_path / "map.yaml").write_text(text, encoding="utf-8")
        status = main([command, str(tmp_path / "map.yaml"), *options])
        out, err = capsys.readouterr()
        return status, json.loads(out) if "--json" in options and out else out, err

    return run


def route(run, *options, **text):
    return run("route", "--from", "a", "--to", "bexley", *options, **text)


def test_check_counts_and_locates(run):
    text = """fordwright: 1
grid: {layout: pointy-even, legend: {.: plains}, rows: [..., .-.]}
places: [{id: a, at: 0102}]
rivers: [{id: r, points: [[1.2, -2], [1.2, 3]]}]
roads: [{id: w, points: [0101, 0301]}]
crossings: [{id: lost, kind: ford, at: [9, 9]}]"""
    status, answer, _ = run("check", "--json", text=text)
    counts = {"hexes": 5, "places": 1, "rivers": 1, "roads": 1, "crossings": 1, "unsurveyed": 1}
    assert (status, answer["counts"] | counts) == (0, answer["counts"])
    (place,) = answer["places"]
    assert (place["name"], place["hex"], place["x"], place["y"]) == (
        "a",
        [1, 2],
        0.5,
        pytest.approx(0.866025),
    )
    assert ["lost" in warning for warning in answer["warnings"]] == [True]
    assert "1 unsurveyed site:\n  0201" in run("check", text=text)[1]


def test_a_place_on_a_route_map_has_no_hex(run):
    assert run("check", "--json")[1]["places"][0]["hex"] is None


def test_route_for_programs(run):
    answer = route(run, "--json")[1]
    assert [answer[key] for key in ("distance", "hours", "toll", "p_clear")] == [12, 4, 2, "71/72"]
    assert [(each["id"], each["kind"], each["p_clear"]) for each in answer["crossings"]] == [
        ("old", "bridge", "71/72")
    ]


def test_route_for_people_cannot_drive_the_terminal(run):
    out = route(run)[1]
    assert [
        part for part in ("12 miles", "4 h", "98.6% (71/72)", "Old Bridge", "toll 2") if part not in out
    ] == []
    assert "\x1b" not in out


@pytest.mark.parametrize(
    "options", [("--by", "Safest"), ("--season", "WINTER"), ("--via", "b", "--season", "winter")]
)
def test_options_change_the_way(run, options):
    assert [each["id"] for each in route(run, *options, "--json")[1]["crossings"]] == ["new"]


def test_players_know_neither_the_true_odds_nor_a_secret_place(run):
    assert route(run, "--players", "--json")[1]["p_clear"] == "1"
    assert [route(run, "--via", "den", *more)[0] for more in ((), ("--players",))] == [0, 2]


def test_no_route_says_what_is_in_the_way(run):
    status, answer, err = route(run, "--party", "the train", "--season", "winter", "--json")
    assert (status, answer["obstacles"][0]["kind"]) == (1, "crossing")
    assert "Old Bridge" in err


@pytest.mark.parametrize(
    ("options", "says"),
    [(("--party", "trian"), "“train”"), (("--by", "safe"), "“safest”"), (("--via", "Bexly"), "Bexley")],
)
def test_a_wrong_word_gets_a_suggestion(run, options, says):
    status, _, err = route(run, *options)
    assert (status, says in err) == (2, True)


def test_a_missing_pack_is_a_warning_for_check_but_gives_no_odds(run):
    status, answer, _ = run("check", "--json", text=MAP + "rules: house.yaml")
    assert (status, "house.yaml" in answer["warnings"][0]) == (0, True)
    status, _, err = route(run, text=MAP + "rules: house.yaml")
    assert (status, "house.yaml" in err) == (2, True)


def test_odds_of_thousands_of_digits_are_printed_whole(run):
    crowd = ", ".join(f"{{name: P{number}}}" for number in range(500))
    text = MAP.partition("parties")[0] + f"parties: [{{id: army, members: [{crowd}]}}]"
    status, answer, _ = route(run, *["--via", "b", "--via", "a"] * 2, "--json", text=text)
    assert (status, len(answer["p_clear"].partition("/")[2])) == (0, 4644)  # 72 to the power of 2,500.

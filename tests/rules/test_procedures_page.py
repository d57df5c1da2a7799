"""The manual's page on procedures does what it says."""

import json
import re
import shlex

import pytest

from fordwright.cli import main
from fordwright.rules.packs import load_rules
from tests.rules import reference

PAGE = (reference.PAGE.parent / "procedures.md").read_text(encoding="utf-8")
*HAZARDS, MOOR, TIDE = re.findall(r"```yaml\n(.*?)```", PAGE, re.DOTALL)


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path, monkeypatch):
    (tmp_path / "hazards.yaml").write_text("\n".join(HAZARDS), encoding="utf-8")
    (tmp_path / "moor.yaml").write_text(MOOR, encoding="utf-8")
    monkeypatch.chdir(tmp_path)


def test_each_stage_of_the_hazard_pack_can_be_loaded(tmp_path):
    for stage in range(2, len(HAZARDS) + 1):
        (tmp_path / "hazards.yaml").write_text("\n".join(HAZARDS[:stage]), encoding="utf-8")
        assert load_rules("hazards.yaml", tmp_path).warnings == ()


def test_the_commands_print_what_the_manual_says(capsys):
    commands = re.search(r"```console\n(.*?)```", PAGE, re.DOTALL)[1].split("$ fordwright ")[1:]
    assert len(commands) == 3
    for command, *lines in map(str.splitlines, commands):
        status, printed = main(shlex.split(command)), capsys.readouterr()
        assert (status, printed.err, [line for line in lines if line not in printed.out]) == (0, "", [])


def test_roll_takes_a_map_a_pack_or_a_file_of_tables(tmp_path, capsys):
    (tmp_path / "ford.txt").write_text("d6 Moor\n1-5 Fog\n6 A peat cutter, wary\n", encoding="utf-8")
    for file, dice in (("moor.yaml --table moor", "6,2"), ("hazards.yaml", "6,2"), ("ford.txt", "6")):
        assert main(shlex.split(f"roll {file} --dice {dice} --json")) == 0
        answer = json.loads(capsys.readouterr().out)
        assert answer == {"table": "Moor", "dice": "1d6", "total": 6, "text": "A peat cutter, wary"}
    assert [
        main(shlex.split(f"roll {it}")) for it in ("moor.yaml", "ford.txt --dice 7", "ford.txt --table x")
    ] == [2] * 3


@pytest.mark.parametrize(
    ("miles", "p_clear", "wait", "dice", "harmed"),
    [
        (3, "1", 0, "", []),  # 09:00 on day 1, when the sands are bare.
        (15, "1/2", 0, "11", ["Traveller"]),  # 13:00, half an hour into the flood.
        (15, "1/2", 0, "10", []),
        (39, "1", 0, "", []),  # 13:00 on day 2, when the flood comes an hour later.
        (73.5, "1", 0.5, "", []),  # 08:30 on day 4, half an hour before the ebb.
    ],
)
def test_the_tidal_causeway_goes_by_the_hour_in_the_planner_as_in_play(
    tmp_path, capsys, miles, p_clear, wait, dice, harmed
):
    (tmp_path / "tide.yaml").write_text(TIDE, encoding="utf-8")
    (tmp_path / "sands.yaml").write_text(
        f"""fordwright: 1
rules: tide.yaml
scale: 1 mile
places: [{{id: a, at: [0, 0]}}, {{id: isle, at: [{miles + 3}, 0]}}]
roads: [{{id: way, points: [a, [{miles}, 0]]}}]
crossings: [{{id: sands, kind: tidal-causeway, points: [[{miles}, 0], isle]}}]
""",
        encoding="utf-8",
    )
    assert main(shlex.split("route sands.yaml --from a --to isle --json")) == 0
    route = json.loads(capsys.readouterr().out)
    assert (route["p_clear"], route["hours"]) == (p_clear, pytest.approx(miles / 3 + 1 + wait))
    assert main(shlex.split(f"travel sands.yaml --from a --to isle --json --dice '{dice}'")) == 0
    trip = json.loads(capsys.readouterr().out)
    assert trip["harmed"] == harmed
    assert trip["ended"]["day"] == route["days"]

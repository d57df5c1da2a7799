"""The public Python API."""

import re
import subprocess
import sys
from fractions import Fraction

import pytest

import fordwright
from fordwright.cli import main
from fordwright.core.shipped import shipped
from tests.network.test_levels import LINKS, MINE

PAGE, MAP_FILE = (
    (shipped("docs") / name).read_text(encoding="utf-8") for name in ("python.md", "map-file.md")
)


def block(page, language):
    return re.search(rf"```{language}\n(.*?)```", page, re.DOTALL)[1]


@pytest.fixture
def mine(tmp_path):
    path = tmp_path / "mine.yaml"
    path.write_text(f"# My notes\n{MINE}{LINKS}\nparties: [{{id: p, members: [{{name: Ada}}]}}]\n")
    return path


def test_the_manuals_example_prints_what_the_manual_says(tmp_path, monkeypatch, capsys, qapp):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "lode.yaml").write_text(block(MAP_FILE, "yaml"), encoding="utf-8")
    exec(block(PAGE, "python"), {})
    assert capsys.readouterr().out == block(PAGE, "text")
    assert (tmp_path / "handout.png").read_bytes().startswith(b"\x89PNG")
    assert "game:" in (tmp_path / "played.yaml").read_text(encoding="utf-8")


def test_importing_loads_nothing_and_planning_loads_no_qt(mine):
    script = f"""
import sys, fordwright
assert [name for name in sys.modules if name.startswith(("fordwright.", "numpy"))] == []
campaign = fordwright.load({str(mine)!r})
assert not {{"scipy", "networkx"}} & set(sys.modules)
campaign.route("inn", "mine/hall"), campaign.route_graph(), campaign.travel("inn", "well", seed=1)
assert "PySide6" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", script], check=True)


def test_the_manual_names_all_that_is_public(mine):
    campaign = fordwright.load(mine)
    route, trip = campaign.route("inn", "mine/hall"), campaign.travel("inn", "well", seed=1)
    for thing in (fordwright, campaign, route, route.crossings[0], route.stretches[0], trip):
        names = [name for name in dir(thing) if not name.startswith("_")]
        assert [name for name in names if not re.search(rf"[`.]{name}\b", PAGE)] == []


def test_a_route_has_exact_odds_and_names_its_levels(mine):
    route = fordwright.load(mine).route("inn", "well", via="mine/hall", by="cheapest", season="Winter")
    assert (route.stops, route.season) == (("inn", "Great Hall (The Mine)", "well"), "winter")
    assert [(one.level, one.link) for one in route.stretches] == [("", None), ("mine", "shaft"), ("", "rope")]
    assert route.p_clear == route.crossings[0].p_clear < Fraction(1)


def test_bad_input_and_no_route_are_raised(mine):
    campaign = fordwright.load(mine)
    with pytest.raises(fordwright.InputError, match=r"mine\.yaml.*no level “mien”"):
        campaign.route("inn", "mien/hall")
    with pytest.raises(TypeError, match="ways_only"):
        campaign.route("inn", "well", way_only=True)
    mine.write_text(MINE)
    with pytest.raises(fordwright.NoRoute, match="No link joins"):
        fordwright.load(mine).route("inn", "mine/hall")
    with pytest.raises(fordwright.InputError):
        fordwright.load(mine.with_name("missing.yaml"))


def test_travel_changes_the_file_only_on_save_and_not_at_all_if_it_raises(mine):
    campaign, before = fordwright.load(mine), mine.read_text("utf-8")
    with pytest.raises(fordwright.InputError):
        campaign.travel("inn", "adit", dice=[1, 2, 3])
    campaign.save()
    assert campaign.travel("inn", "well", seed=1).arrived == ("Ada",)
    assert mine.read_text("utf-8") == before
    campaign.save()
    assert mine.read_text("utf-8").startswith("# My notes")
    assert "game:" in mine.read_text("utf-8")


def test_the_route_command_names_links_and_levels(mine, capsys):
    assert main(["route", str(mine), "--from", "inn", "--to", "mine/hall"]) == 0
    assert "1 link:\n  3 miles  shaft  to foot (The Mine)\n" in capsys.readouterr().out
    assert main(["route", str(mine), "--from", "inn", "--to", "mine/hall", "--json"]) == 0
    assert capsys.readouterr().out.count('"level": "mine"') == 2


@pytest.mark.parametrize("command", ["route", "travel"])
def test_ways_only_on_the_command_line(command, tmp_path, capsys):
    path = tmp_path / "moor.yaml"
    path.write_text("fordwright: 1\ngrid: {legend: {.: plains}, rows: '....'}\n")
    words = [command, str(path), "--from", "0101", "--to", "0401"]
    assert (main(words), main([*words, "--ways-only"])) == (0, 1)
    assert "must keep to the ways" in capsys.readouterr().err

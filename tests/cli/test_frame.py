import json
import os
import subprocess
import sys

import pytest

from fordwright.cli import main

MAP = """\
fordwright: 1
rules: zasady-łąki.yaml
places: [{id: a, name: Łąka 橋, at: [0, 0]}, {id: b, at: [9, 0]}]
roads: [{id: high, points: [a, b]}]
"""
ASCII_LOCALE = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}


def run(*words, folder, script=("-m", "fordwright")):
    command = [sys.executable, *script, *words]
    done = subprocess.run(
        command, cwd=folder, env=os.environ | ASCII_LOCALE, capture_output=True, encoding="utf-8"
    )
    return done.returncode, done.stdout, done.stderr


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "地図.yaml").write_text(MAP, encoding="utf-8")
    (tmp_path / "zasady-łąki.yaml").write_text("fordwright_pack: 1\nextends: d20\n", encoding="utf-8")
    return tmp_path


def test_paths_and_names_in_any_script_work_under_an_ascii_locale(folder):
    status, out, err = run("route", "地図.yaml", "--from", "łąka 橋", "--to", "b", folder=folder)
    assert (status, err) == (0, "")
    assert "from Łąka 橋 to b" in out
    assert run("check", "無.yaml", folder=folder)[::2] == (
        2,
        "fordwright: 無.yaml: There is no such file. Check its name and folder.\n",
    )
    (folder / "долина.txt").write_text('0101 forest "Ясень"', encoding="utf-8")
    assert run("import", "долина.txt", "谷.yaml", folder=folder)[0] == 0
    assert "title: Долина\n" in (folder / "谷.yaml").read_text(encoding="utf-8")


def test_the_console_script_finds_a_pack_under_an_ascii_locale(folder):
    (folder / "start").write_text("import sys\nfrom fordwright.cli import main\nsys.exit(main())\n")
    assert run("route", "地図.yaml", "--from", "a", "--to", "b", folder=folder, script=["start"])[::2] == (
        0,
        "",
    )


@pytest.mark.skipif(sys.platform != "linux", reason="Other systems allow no such name.")
def test_a_file_name_that_is_not_utf8(tmp_path, qapp):
    source, out = (tmp_path / os.fsdecode(name) for name in (b"caf\xe9.txt", b"caf\xe9.yaml"))
    source.write_text("0101 forest")
    assert main(["import", str(source), str(out), "--json"]) == 0
    assert "Caf\ufffd" in out.read_text(encoding="utf-8")
    assert main(["export", str(out), str(out.with_suffix(".md"))]) == 2


def test_check_route_and_travel_never_load_qt(folder):
    script = """
import sys
from fordwright.cli import main
trip = [sys.argv[1], "--from", "a", "--to", "b"]
statuses = [main(words) for words in (["check", sys.argv[1]], ["route", *trip], ["travel", *trip])]
print(statuses, [name for name in sys.modules if name.startswith("PySide6")])
"""
    assert run("地図.yaml", folder=folder, script=("-X", "utf8", "-c", script))[1].endswith("[0, 0, 0] []\n")


@pytest.mark.parametrize(
    ("words", "says"),
    [
        (["chek", "map.yaml"], "Did you mean “check”?"),
        (["route", "map.yaml"], "--from, --to"),
        (["check", "map.yaml", "--fast"], "fordwright check --help"),
    ],
)
def test_a_wrong_command_is_bad_input(capsys, words, says):
    assert main(words) == 2
    assert says in capsys.readouterr().err


def test_a_negative_hex_is_not_taken_for_an_option(tmp_path, capsys):
    path = tmp_path / "map.yaml"
    path.write_text("fordwright: 1\ngrid: {first: [-2, -3], legend: {.: plains}, rows: [., .]}")
    assert main(["route", str(path), "--from", "-02-03", "--to", "-2.-2"]) == 2
    assert main(["route", str(path), "--from", "-2.-3", "--to", "-2.-2", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["distance"] == 6


def test_a_fault_is_one_line_and_not_a_traceback(monkeypatch, capsys):
    monkeypatch.delenv("FORDWRIGHT_DEBUG", raising=False)
    monkeypatch.setattr("fordwright.cli.check.load", lambda path: 1 / 0)
    assert main(["check", "map.yaml"]) == 70
    assert capsys.readouterr().err.count("\n") == 1

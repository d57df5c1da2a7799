import json
from pathlib import Path

import pytest

from fordwright.cli import main
from fordwright.formats.backups import backups_of

MINE = b"fordwright: 1\ntitle: A year of work\n"


@pytest.fixture
def out(tmp_path):
    return tmp_path / "map.yaml"


@pytest.fixture(params=["generate", "import"])
def words(request, out, tmp_path):
    (tmp_path / "old.txt").write_text("0101 forest")
    rest = {"generate": ["--size", "5x5", "--seed", "1"], "import": [str(tmp_path / "old.txt")]}
    return [request.param, *rest[request.param], str(out)]


def test_the_replaced_map_is_backed_up_for_good(words, out, capsys):
    out.write_bytes(MINE)
    assert main(words) == 0
    (backup,) = backups_of(out)
    assert (backup.path.read_bytes(), backup.for_good) == (MINE, True)
    assert f"backed up as {backup.path}" in capsys.readouterr().out
    assert out.read_bytes() != MINE


def test_a_new_file_or_the_same_again_needs_no_backup(words, out, capsys):
    for _ in range(2):
        assert main([*words, "--json"]) == 0
        assert json.loads(capsys.readouterr().out)["backup"] is None
    assert not backups_of(out)


def test_with_no_backups_folder_the_copy_goes_beside_the_map(words, out, private_home, capsys):
    (private_home / "backups").write_text("in the way")
    out.write_bytes(MINE)
    assert main([*words, "--json"]) == 0
    backup = Path(json.loads(capsys.readouterr().out)["backup"])
    assert (backup, backup.read_bytes()) == (out.with_name("map.yaml.1.bak"), MINE)

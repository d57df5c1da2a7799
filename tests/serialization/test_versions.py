import pytest

from fordwright.core.errors import InputError
from fordwright.formats.mapfile import load_map
from fordwright.render.theme import load_theme
from fordwright.rules.packs import load_rules

OPENERS = {
    "fordwright": load_map,
    "fordwright_pack": lambda path: load_rules(path.name, path.parent),
    "fordwright_theme": lambda path: load_theme(path.name, path.parent),
}


@pytest.mark.parametrize("key", OPENERS)
@pytest.mark.parametrize("rest", ["2\nwonders: []", "'1.5'", "2\n---\nsecond: [document"])
def test_a_newer_file_is_called_that(tmp_path, key, rest):
    (path := tmp_path / "file.yaml").write_text(f"# Mine\n{key}: {rest}\n")
    with pytest.raises(InputError, match=r"file\.yaml, line 2: .* from a newer Fordwright"):
        OPENERS[key](path)


def test_a_theme_may_state_its_version(tmp_path):
    (tmp_path / "mine.yaml").write_text("fordwright_theme: 1\nname: Mine\n")
    assert load_theme("mine", tmp_path).name == "Mine"

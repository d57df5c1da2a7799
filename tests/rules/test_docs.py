import re
import shlex

from fordwright.cli import main
from fordwright.rules.packs import load_rules
from tests.rules import reference
from tests.rules.making import WAIN, chance, crossing

MANUAL = (reference.PAGE.parent / "rule-packs.md").read_text(encoding="utf-8")
*THIN_ICE, MERE, OVERLAY = re.findall(r"```yaml\n(.*?)```", MANUAL, re.DOTALL)


def test_the_rules_page_is_current():
    assert reference.PAGE.read_text(encoding="utf-8") == reference.page(), (
        "run python -m tests.rules.reference"
    )


def test_each_stage_of_the_thin_ice_pack_can_be_loaded(tmp_path):
    for stage in range(1, len(THIN_ICE) + 1):
        (tmp_path / "winter.yaml").write_text("\n".join(THIN_ICE[:stage]), encoding="utf-8")
        rules = load_rules("winter.yaml", tmp_path)
        assert rules.rules["ICE1"].text.startswith("Ice 20 cm thick")
    assert rules.kind("thin-ice").attributes == ("reflexes", "weight_kg")


def test_the_thin_ice_commands_print_what_the_manual_says(tmp_path, monkeypatch, capsys):
    (tmp_path / "winter.yaml").write_text("\n".join(THIN_ICE), encoding="utf-8")
    (tmp_path / "mere.yaml").write_text(MERE, encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    commands = re.search(r"```console\n(.*?)```", MANUAL, re.DOTALL)[1].split("$ fordwright ")[1:]
    assert len(commands) == 2
    for command, *lines in map(str.splitlines, commands):
        assert main(shlex.split(command)) == 0
        printed = capsys.readouterr().out
        assert [line for line in lines if line not in printed] == []


def test_the_overlay_in_the_reference_does_what_it_says(tmp_path):
    (tmp_path / "overlay.yaml").write_text(OVERLAY, encoding="utf-8")
    rules = load_rules("overlay", tmp_path)
    assert (rules.terrain_factor("marsh"), rules.terrain_factor("forest")) == (0.25, 0.5)
    assert chance(crossing("stepping-stones"), rules=rules) == chance(crossing("ford"), rules=rules) < 1
    assert chance(crossing("stepping-stones"), WAIN, rules=rules) == 0
    assert rules.trait(crossing("ferry"), "reliability") == 80

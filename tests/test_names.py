"""A name that is searched for leads to one place."""

import re
from collections import defaultdict
from pathlib import Path

import fordwright
from fordwright.core.shipped import shipped

SOURCE = Path(fordwright.__file__).parent
MODULES = {
    path.relative_to(SOURCE).as_posix(): path.read_text(encoding="utf-8")
    for path in sorted(SOURCE.rglob("*.py"))
}
PAGES = {path.name: path.read_text(encoding="utf-8") for path in sorted(shipped("docs").glob("*.md"))}


def test_no_public_class_name_is_defined_twice():
    homes = defaultdict(list)
    for module, text in MODULES.items():
        for name in re.findall(r"^class ([A-Z]\w*)", text, re.MULTILINE):
            homes[name].append(module)
    assert homes["Campaign"] == ["model/campaign.py"]
    assert {name: modules for name, modules in homes.items() if len(modules) > 1} == {}


def test_every_rule_that_the_code_cites_is_in_the_manual():
    listed = set(re.findall(r"\b[A-Z]\d\d?\b", "\n".join(PAGES.values())))
    cited = {
        (module, rule)
        for module, text in MODULES.items()
        for citation in re.findall(r"\(([A-Z]\d\d?(?:(?:, |-)[A-Z]\d\d?)*)\)", text)
        for rule in re.findall(r"\w+", citation)
    }
    assert ("rules/weather.py", "T6") in cited
    assert {(module, rule) for module, rule in cited if rule not in listed} == set()


def test_the_architecture_page_names_only_code_that_exists():
    spans = re.findall(r"`([^`\n]+)`", PAGES["architecture.md"])
    paths = [span for span in spans if re.fullmatch(r"\w+/[\w/]*(\.py)?", span)]
    classes = [span.partition(".")[0] for span in spans if re.fullmatch(r"[A-Z][a-z]\w+(\.\w+)?", span)]
    assert "play/engine.py" in paths
    assert "Referee" in classes
    roots = (SOURCE, SOURCE.parents[1])
    assert [path for path in paths if not any((root / path).exists() for root in roots)] == []
    code = "\n".join(MODULES.values())
    assert [name for name in classes if not re.search(rf"^class {name}\b", code, re.MULTILINE)] == []

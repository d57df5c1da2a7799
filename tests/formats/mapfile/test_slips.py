"""Ways of typing a secret, fog or a note that must not go wrong in silence."""

from dataclasses import replace

import pytest

from fordwright.core.errors import InputError
from fordwright.formats.mapfile import map_bytes
from fordwright.formats.mapfile.loading import read_loaded
from fordwright.play.views.redaction import redact
from tests.campaigns import changed

GRID = "grid:\n  legend: {.: plains}\n  rows: [....., .....]\n"
PLACES = 'places: [{id: inn, at: "0202"}, {id: crypt, at: "0401"}]\n'


def load(text):
    return read_loaded(f"fordwright: 1\n{text}".encode(), None)


def shown(loaded):
    return [feature.id for feature in redact(loaded.campaign, loaded.rules).first_level.features()]


@pytest.mark.parametrize("flag", ["secret", "Secret", "secret: ", '"secret"', "<<: {secret}"])
@pytest.mark.parametrize(
    "entry",
    [
        "places: [{id: x, at: [0, 0], %s}]",
        "roads: [{id: x, points: [[0, 0], [1, 0]], %s}]",
        "crossings: [{id: x, kind: ford, points: [[0, 0], [1, 0]], %s}]",
        "labels: [{id: x, text: Here, at: [0, 0], %s}]",
    ],
)
def test_a_flag_alone_in_braces_hides_it_and_is_saved(entry, flag):
    loaded = load(entry % flag)
    assert (shown(loaded), loaded.warnings) == ([], ())
    assert shown(read_loaded(map_bytes(changed(loaded.campaign, title="New"), loaded), None)) == []


def test_a_flag_of_the_rules_may_stand_alone_too():
    kinds = load("").rules.kinds.values()
    kind, flag = next((k.id, key) for k in kinds for key, spec in k.traits.items() if spec.type == "flag")
    loaded = load(f"crossings: [{{id: x, kind: {kind}, at: [0, 0], {flag}}}]")
    assert loaded.campaign.first_level.crossings[0].traits[flag] is True


@pytest.mark.parametrize(
    "typed",
    [
        "secret:",
        "secret: ~",
        "name: Crypt, secret",
        "name: Crypt (Secret)",
        "name: Crypt\n      secret",
        "kind: secret cave",
        "notes: secret",
        "notes: |\n      Ghouls.\n      secret: true",
    ],
)
def test_a_secret_that_does_not_take_is_warned_of(typed):
    (warning,) = load(f"places:\n  - id: x\n    at: [0, 0]\n    {typed}\n").warnings
    assert "line 5" in warning
    assert "secret: true" in warning


def test_a_misspelt_secret_is_warned_of_while_the_pack_is_missing():
    loaded = load("rules: gone.yaml\ncrossings: [{id: x, kind: ford, at: [0, 0], secert: true}]")
    assert "does not hide" in loaded.warnings[-1]


@pytest.mark.parametrize(
    ("typed", "lost"),
    [
        ("notes: !!! Mind the step", "!!!"),
        ("notes: !Beware the dog", "!Beware"),
        ("notes: ! Dog", "!"),
        ("name: &Sons Forge", "&Sons"),
        ("notes: Café door #2 sticks", "#2 sticks"),
        ("notes: Door # 2 sticks", "# 2 sticks"),
        ("notes: #1 suspect", "#1 suspect"),
    ],
)
@pytest.mark.parametrize("end", ["\n", "\r\n"])
def test_words_that_yaml_drops_are_named(typed, lost, end):
    (warning,) = load(f"places:\n  - id: x\n    at: [0, 0]\n    {typed}\n".replace("\n", end)).warnings
    assert f"line 5, “{lost}”" in warning
    assert "quotes" in warning


@pytest.mark.parametrize(
    "typed",
    [
        "name: The Secret",
        "notes: The reeve has a secret",
        "name: Crypt (secret)\n    secret: false",
        "notes: Dog # ask Ann",
        "notes: Dog  #todo",
        'notes: "!Door #2"',
        "notes: !!str 12",
        "name: &n Crypt\n    notes: *n",
    ],
)
def test_what_is_typed_on_purpose_has_no_warning(typed):
    assert load(f"places:\n  - id: x\n    at: [0, 0]\n    {typed}\n").warnings == ()


@pytest.mark.parametrize(
    ("rows", "warns"),
    [
        ("[ss, sV]", False),
        ("|\n    ss\n    sV", False),
        ("|-\n    ss---\n    sV...", False),
        (">\n    ss\n    sV", True),
        ("\n    ss\n    sV", True),
        ("ss, sV", True),
        ("|\n    ss\n\n    sV", True),
        ("[ss?x, sV]", True),
    ],
)
def test_fog_rows_hide_the_same_hexes_however_they_are_typed(rows, warns):
    loaded = load(f"{GRID}{PLACES}fog:\n  rows: {rows}\n")
    assert (shown(loaded), bool(loaded.warnings)) == (["inn"], warns)


def test_a_block_of_fog_starts_where_the_grid_does_and_stays_there():
    loaded = load(f"{GRID}  first: [2, 1]\n{PLACES}fog:\n  rows: |\n    ..s\n    ...\n")
    assert shown(loaded) == ["crypt"]
    played = changed(loaded.campaign, fog=replace(loaded.campaign.first_level.fog, rows=("..s", ".s")))
    assert read_loaded(map_bytes(played, loaded), None).campaign == played


@pytest.mark.parametrize("fog", ["fog:", "fog: {rows: [s s]}"])
def test_fog_that_may_show_too_much_is_warned_of(fog):
    (warning,) = load(f"{GRID}{PLACES}{fog}\n").warnings
    assert "line 6" in warning


@pytest.mark.parametrize("after", ["", "\n", "\n    name: Crypt\n"], ids=["last", "last-line", "middle"])
def test_a_flag_alone_on_its_line_is_refused_with_the_remedy(after):
    with pytest.raises(InputError, match=r"“secret” stands alone.*secret: true") as refusal:
        load(f"places:\n  - id: x\n    at: [0, 0]\n    secret{after}")
    assert refusal.value.line == 5

"""What each version of Azgaar keeps in a different place."""

import json

import pytest

from fordwright.model.scale import Scale
from tests.formats.imports.sources import azgaar_json, azgaar_map, imported

FIVE_PIXELS = Scale(30, "miles")


def with_records(text, changes):
    """The picture is one record, though it has line feeds of its own."""
    records = text.split("\r\n")
    records += [""] * (max(changes) + 1 - len(records))
    for index, value in changes.items():
        records[index] = value if isinstance(value, str) else json.dumps(value)
    return "\r\n".join(records)


def test_settings_as_json_and_notes_on_their_owners(tmp_path):
    units = {
        "distance": {"unit": "lg", "scale": 2},
        "population": {"scale": 500, "urbanization": {"rate": 3}},
    }
    changes = {
        0: "1.154.1|notice|2026-1-1|1|90|50|1",
        1: {"lore": {"name": "A|B"}, "units": units},
        4: "",
        15: [0, {"i": 1, "name": "Ely", "x": 5, "y": 25, "population": 4, "note": "<p>Eels.</p>"}],
        32: [{"i": 1, "cells": [3, 4, 5], "note": "Cold."}],
        35: [{"i": 0, "type": "caves", "x": 15, "y": 45, "name": "Maw", "note": "Bats."}],
        37: [{"i": 0, "group": "roads", "points": [[5, 25], [15, 25]], "note": "Rutted."}],
        47: [
            {"i": 1, "x": 20, "y": 10, "label": {"text": "Far|Fells", "dx": 5}, "note": "Windy."},
            {"i": 2, "text": "Sound", "pathPoints": [[50, 5], [70, 5]]},
            {"i": 3, "text": "Nowhere"},
        ],
    }
    result = imported(tmp_path, with_records(azgaar_map(), changes), scale=FIVE_PIXELS)
    map_ = result.map
    assert map_.title == "A|B"
    assert [(p.kind, p.at, p.notes) for p in map_.places] == [("town", (1, 5), "Population 6,000.\nEels.")]
    assert (map_.notes[0].text, map_.rivers[0].notes, map_.roads[0].notes) == (
        "Maw\nBats.",
        "Cold.",
        "Rutted.",
    )
    assert [(a.text, a.at, a.notes) for a in map_.labels] == [
        ("Far Fells", (5, 2), "Windy."),
        ("Sound", (12, 1), ""),
    ]
    assert "Labels with no position in the file: “Nowhere”." in result.omissions


def test_markers_and_labels_that_are_only_in_the_picture(tmp_path):
    picture = """<svg><defs><g id="textPaths"><path id="textPath_label4" d="M10,10L30,10"/></g></defs>
<g id="labels"><g id="states"><text id="stateLabel1">Realm</text></g><g id="seas">
<text id="label4" transform="translate(5,10)"><textPath>
<tspan>Salt &amp;</tspan><tspan>Ice</tspan></textPath></text>
</g></g><g id="markers"><use id="markerElement2" data-id="#marker_mine" data-x="15" data-y="45" x="0" y="0"/>
<use id="markerElement3" data-id="#marker_bridge" data-x="25" data-y="25"/></g></svg>"""
    notes = [
        {"id": "markerElement2", "name": "Delve", "legend": "Tin."},
        {"id": "label4", "legend": "Floes."},
    ]
    text = with_records(azgaar_map(stored_routes=False), {4: notes, 5: picture, 35: ""})
    map_ = imported(tmp_path, text, scale=FIVE_PIXELS).map
    assert [(note.text, note.at) for note in map_.notes] == [("Delve\nTin.", (3, 9))]
    assert [(label.text, label.at, label.notes) for label in map_.labels] == [
        ("Salt & Ice", (5, 4), "Floes.")
    ]
    assert [crossing.kind for crossing in map_.crossings] == ["bridge"]


@pytest.mark.parametrize(("group", "kind"), [("town", "village"), ("fort", "fort"), ("monastery", "abbey")])
def test_a_burg_goes_by_its_group_and_the_urbanization_rate(tmp_path, group, kind):
    world = json.loads(azgaar_json())
    world["settings"]["urbanization"] = 1.5
    world["pack"]["burgs"][3] |= {"group": group, "note": "Gulls."}
    isle = imported(tmp_path, json.dumps(world)).map.places[2]
    assert (isle.kind, isle.notes) == (kind, "Port. Population 1,500.\nGulls.")


def test_the_old_settings_have_an_urbanization_rate_too(tmp_path):
    text = with_records(azgaar_map(), {1: "lg|2" + "|" * 11 + "100|2"})
    assert imported(tmp_path, text).map.places[2].notes == "Port. Population 200."


def test_the_report_counts_what_the_world_has_and_the_map_has_not(tmp_path):
    states = [
        {"i": 0, "name": "Neutrals"},
        {"i": 1, "name": "Mercia", "military": [{}, {}]},
        {"i": 2, "removed": True},
    ]
    changes = {4: [{"id": "regiment1-0", "legend": "Pikes."}], 14: states, 38: [{"i": 0, "name": "Plague"}]}
    report = " ".join(imported(tmp_path, with_records(azgaar_map(), changes)).omissions)
    assert "1 zone, 2 regiments." in report
    assert "States with no hex of their own: “Mercia”." in report
    assert "1 note on things that are left out: “regiment”." in report

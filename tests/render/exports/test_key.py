import json
import re

from PySide6.QtGui import QColor, QImage

from fordwright.cli import main
from tests.render.exports.conftest import VALE

KEYED = (
    VALE.replace("notes: The reeve is a spy.", 'notes: "The **reeve** spies for [[den]].\\nAsk at [[0301]]."')
    .replace('at: "0502"', 'at: "0502", description: "Past [[old]] and [[den]].", picture: gate.png')
    .replace("secret: true", "secret: true, description: A reeking pit.")
    + 'notes: [{id: n, at: "0301", text: Wolves., description: Tall pines.}]\n'
)


def paint(path):
    image = QImage(60, 40, QImage.Format.Format_RGB32)
    image.fill(QColor("red"))
    image.save(str(path))


def test_hex_notes_are_merged_in_hex_order_and_every_link_has_its_anchor(export):
    page = export("a.html", text=KEYED).read_text(encoding="utf-8")
    anchors = re.findall(r'<tr id="(.+?)"', page)
    assert anchors == ["place-ash", "hex-0301", "place-den", "place-bex", "crossing-old"]
    assert set(re.findall(r'href="#(.+?)"', page)) == {"place-den", "hex-0301", "crossing-old"}
    assert "<strong>reeve</strong>" in page
    text = export("a.md", text=KEYED).read_text(encoding="utf-8")
    assert "[Hidden Den](#2-hidden-den).  \nAsk at [Hex 0301](#hex-0301)." in text
    assert "### 2. Hidden Den" in text


def test_players_get_descriptions_and_pictures_but_no_hidden_link(export, tmp_path):
    paint(tmp_path / "gate.png")
    text = export("a.md", "--players", text=KEYED).read_text(encoding="utf-8")
    assert "> Past [Oldspan](#3-oldspan) and somewhere." in text
    assert "Tall pines." in text
    assert [word for word in ("Den", "reeking", "Wolves", "gate.png") if word in text] == []
    assert QImage(str(tmp_path / "a-picture-1.jpg")).pixelColor(5, 5).red() > 240
    assert "Tall pines." not in export("b.md", "--players", text=KEYED + "fog: {}").read_text("utf-8")


def test_a_long_trip_is_in_days(export):
    assert "4.3 days" in export("a.md", text=VALE + "scale: 30 miles").read_text(encoding="utf-8")


def test_a_missing_picture_and_a_broken_link_are_named_and_the_export_is_made(export, tmp_path, capsys):
    export("a.pdf", "--gazetteer", text=KEYED.replace("[[0301]]", "[[Atlantis]]"))
    assert "“gate.png” is missing" in capsys.readouterr().err
    assert main(["check", str(tmp_path / "map.yaml"), "--json"]) == 0
    picture, link = json.loads(capsys.readouterr().out)["warnings"]
    assert ("gate.png" in picture, "“Atlantis” leads nowhere" in link) == (True, True)


def test_no_export_replaces_a_picture(export, tmp_path):
    paint(tmp_path / "gate.png")
    before = (tmp_path / "gate.png").read_bytes()
    assert export("gate.png", text=KEYED, status=2).read_bytes() == before


def test_a_folder_for_obsidian_has_safe_names_and_no_dangling_link(export):
    names = ["CON", "../up", "mill", "Mill", "a#b^[c]", "橋" * 200]
    places = "".join(f'  - {{id: p{n}, name: "{name}", at: "0103"}}\n' for n, name in enumerate(names))
    vault = export("vault", "--obsidian", text=KEYED.replace("places:\n", f"places:\n{places}"))
    pages = {page.stem: page.read_text(encoding="utf-8") for page in vault.glob("*.md")}
    assert {"_CON", "up", "mill", "Mill (2)", "a b c", "橋" * 40, "Hex 0301"} < set(pages)
    linked = {name for text in pages.values() for name in re.findall(r"\[\[(.+?)(?:\\?\||\]\])", text)}
    assert linked == set(pages)
    assert "> Past [[Oldspan]] and [[Hidden Den]]." in pages["Bex ley"]


def test_exporting_again_keeps_the_gms_own_pages_and_clears_away_ours(export, tmp_path):
    vault = tmp_path / "vault"
    vault.mkdir()
    (vault / "Oldspan.md").write_text("Mine")
    (vault / "Plots.md").write_text("Also mine")
    export("vault", "--obsidian", text=KEYED)
    (vault / "Hex 0301.md").write_text("Changed")
    export("vault", "--obsidian", "--players", text=KEYED)
    kept = {path.name: path.read_text("utf-8") for path in vault.glob("Replaced/*/*.md")}
    assert kept == {"Oldspan.md": "Mine", "Hex 0301.md": "Changed"}
    assert (vault / "Plots.md").read_text("utf-8") == "Also mine"
    assert not (vault / "Hidden Den.md").exists()


LEVELS = (
    VALE.replace("The reeve is a spy.", "'The reeve hides in [[Deep Hall]].'")
    + """\
levels:
  - {id: lair, title: Dragon Lair, places: [{id: hoard, name: The Hoard, at: [0, 0]}]}
  - id: deep
    title: The Deeps
    places: [{id: hall, name: Deep Hall, at: [0, 0], notes: "Below [[bex]].", description: "By [[hoard]]."}]
links: [{id: well, name: the well, from: bex, to: deep/hall, notes: "**Slimy**, says [[den]]."}]
"""
)
IN_THE_DEEPS = LEVELS + "parties: [{id: p, level: deep, at: hall, members: [{name: Ada}]}]\n"


def test_a_gazetteer_has_every_level_with_links_between_them(export, tmp_path):
    page = export("a.html", text=LEVELS).read_text(encoding="utf-8")
    assert re.findall("<h1>(.+?)</h1>", page)[1:] == ["Dragon Lair", "The Deeps"]
    assert '<a href="#deep/place-hall">Deep Hall</a>&nbsp;(The Deeps 1)' in page
    assert '<a href="#deep/place-hall">The well to Deep Hall (The Deeps)</a></b>' in page
    assert set(re.findall(r'href="#(.+?)"', page)) <= set(re.findall(r' id="(.+?)"', page))
    assert ("<strong>Slimy</strong>" in page, page.count("<h2>Rules")) == (True, 1)
    text = export("a.md", text=LEVELS).read_text(encoding="utf-8")
    assert "[Deep Hall](#1-deep-hall)" in text
    maps = re.findall(r"!\[Map\]\((.+?)\)", text)
    assert len({(tmp_path / name).read_bytes() for name in maps}) == 3
    vault = export("vault", "--obsidian", text=LEVELS)
    hall = (vault / "Deep Hall.md").read_text(encoding="utf-8")
    assert "By [[The Hoard]]." in hall
    assert "**Slimy**, says [[Hidden Den]]." in hall
    assert "[[Dragon Lair]]" in (vault / "The Deeps.md").read_text(encoding="utf-8")


def test_a_gazetteer_keeps_to_a_level_that_is_named(export):
    for options in (("--level", ""), ("--level", "deep"), ("--area", "0101:0503")):
        assert export("a.html", *options, text=LEVELS).read_text(encoding="utf-8").count("<h1>") == 1


def test_the_players_gazetteer_has_only_the_levels_that_they_know(export):
    vault = export("vault", "--obsidian", "--players", text=IN_THE_DEEPS)
    assert sorted(it.name for it in vault.rglob("*.*") if it.name[0] != ".") == [
        "Deep Hall.md",
        "The Deeps.md",
        "map.png",
    ]
    text = " ".join(it.read_text(encoding="utf-8") for it in vault.glob("*.md"))
    assert [word for word in ("Lair", "Hoard", "Bex", "Slimy", "Below") if word in text] == []


def test_a_pdf_has_a_map_and_a_key_for_each_level(export):
    pdf = export("a.pdf", "--gazetteer", text=LEVELS).read_bytes()
    assert len(re.findall(rb"/Type /Page\b", pdf)) == 6

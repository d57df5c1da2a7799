from PySide6.QtGui import QTextDocument

from tests.render.exports.conftest import VALE

AWKWARD = '<b>Tom</b> & "Łąka" 橋'


def as_read(path):
    document, text = QTextDocument(), path.read_text(encoding="utf-8")
    (document.setMarkdown if path.suffix == ".md" else document.setHtml)(text)
    return document.toPlainText()


def test_both_text_forms_have_the_key_tolls_rules_and_times(export):
    for name in ("a.md", "a.html"):
        text = as_read(export(name))
        for expected in (AWKWARD, "Bex | ley", "The reeve is a spy.", "Toll: 1 a person, 4 a cart.", "98.6%"):
            assert expected in text
        assert "G7 Dangerous (S)" in text
        assert "Gramayre" in text
        assert "6 h 56" in text  # 20.8 miles of road at 3 mph.


def test_the_players_copy_has_no_secrets(export):
    text = as_read(export("a.html", "--players"))
    assert "dilapidated" in text
    assert [word for word in ("spy", "Hidden Den", "98.6", "G7") if word in text] == []


def test_an_area_keys_only_what_is_in_it(export):
    text = as_read(export("a.md", "--area", "0501:0503"))
    assert "1. Hidden Den" in text
    assert "Oldspan" not in text


def test_places_with_no_route_between_them_get_a_dash(export):
    text = as_read(export("a.md", text=VALE.replace("condition: dangerous", "destroyed: true")))
    assert "A dash means that there is no route." in text


def test_an_empty_map_still_makes_a_gazetteer(export):
    assert "Gazetteer" in as_read(export("a.html", text="fordwright: 1\n"))


def test_of_many_equal_places_the_times_are_for_some_from_each_side(export):
    towns = ", ".join(f"{{id: t{x}, name: Town {x}, kind: town, at: [{x}, 0]}}" for x in range(40))
    times = (
        export("a.md", text=f"fordwright: 1\nplaces: [{towns}]").read_text("utf-8").partition("## Travel")[2]
    )
    timed = [x for x in range(40) if f" Town {x} |" in times]
    assert (len(timed), min(timed) < 5, max(timed) > 33) == (12, True, True)

import pytest

from fordwright.core.errors import InputError
from fordwright.serialization.word_lists import cut_word_lists
from fordwright.serialization.yaml_tree import parse_yaml

LAUGHS = "a0: &a0 [x, x, x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(30))


def test_nothing_is_guessed_and_every_value_knows_its_line():
    pairs = parse_yaml("a: 0102\n\nb: No\nc: !!python/name:os.getcwd 01.10").pairs
    assert [(value.text, value.line) for _, value in pairs] == [("0102", 1), ("No", 3), ("01.10", 4)]


def test_text_pasted_from_a_web_page_reads_as_it_looks():
    pasted = "```yaml\na:\xa01\nb:\n\xa0\xa0-\xa0{c:\xa0x,\xa0d: Où\xa0?}\n```\n"
    assert parse_yaml(pasted) == parse_yaml("\na: 1\nb:\n  - {c: x, d: Où\xa0?}\n")


def test_a_merge_gives_way_to_keys_beside_it():
    merged = parse_yaml("a: &a {x: 1, y: 2}\nb: {<<: *a, y: 3}").pairs[1][1]
    assert {key.text: value.text for key, value in merged.pairs} == {"x": "1", "y": "3"}


@pytest.mark.parametrize(
    ("text", "line", "says"),
    [
        ("a: 1\nb: 2\na: 3", 3, "twice"),
        ("a:\n\t- 1", 2, "tab"),
        ("a: 1\nb: [1, {c: fo", 2, "cut off"),
        ('łąka: 橋橋橋\nb: "never closed\n', 2, "cut off"),
        ("a: 1\n---\nb: 2", 3, "second document"),
        ("a: 1\nb: x\0", 2, "control character"),
        ("a: *b", 1, "no anchor"),
        ("a: &a [*a]", 1, "no anchor"),
        ("a: b: c", 1, "quotes"),
        ("a: " + "[" * 100_000, 1, "nested"),
        (LAUGHS, 6, "aliases"),
        ("a: [" + "1," * 2_000_001, None, "2,000,000 values"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_bad_yaml_is_explained(text, line, says):
    with pytest.raises(InputError, match=says) as raised:
        parse_yaml(text)
    assert raised.value.line == line


_WORDS = '[ash, "0102",\n      "3.104/NE", null,\n\n      bex-2]'
_LIST = '[ash, "0102", "3.104/NE", null,\n      bex-2]'


@pytest.mark.parametrize(
    "text",
    [
        f"roads:\n  - id: a\n    points: {_LIST}\n    name: Room #3\n",
        f"roads:\n  - {{points: {_LIST}, name: !old way, at: {_LIST}}}\nlast: 1\n",
        f"a: {_WORDS}\nb: {_LIST}\n",
        f"notes: |\n      So: {_LIST}\npoints: {_LIST}\n",
        f"notes: 'So: {_LIST}'\npoints: [a, b, c, d]\n",
        f"# So: [a, b, c, d]\npoints: {_LIST}\n",
        f"first: &all\n  points: {_LIST}\nsecond: *all\n",
        f"notes: a !word-list\npoints: {_LIST}\n",
        f"points: {_LIST}\npoints: 2\n",
        f"points: {_LIST} and more\n",
        "{a: " * 200 + _LIST + "}" * 200,
    ],
    ids=range(11),
)
@pytest.mark.parametrize("most", [1000, 12])
def test_lists_of_words_are_read_as_the_parser_alone_reads_them(text, most, monkeypatch):
    def outcome():
        try:
            return parse_yaml(text, most)
        except InputError as error:
            return str(error)

    quick = outcome()
    monkeypatch.setattr("fordwright.serialization.yaml_tree.cut_word_lists", lambda text: (text, []))
    assert quick == outcome()


def test_a_list_of_words_is_cut_out_and_its_lines_are_kept():
    assert cut_word_lists(f"points: {_LIST}\n") == ("points: !word-list [\n      ]\n", [_LIST[1:-1]])

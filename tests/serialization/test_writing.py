import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from fordwright.serialization.yaml_writer import WIDTH, yaml_text

texts = st.text(max_size=12) | st.text(" \n\t#:-,[]{}'\"\\|>?&*!%@`~=<.0e1aN\xa0\x85\u2028\ufeff", max_size=8)
values = st.recursive(
    texts | st.integers(-99, 99) | st.booleans() | st.none(),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(texts, inner, max_size=4),
    max_leaves=10,
)


@settings(max_examples=300)
@given(st.dictionaries(texts, values, min_size=1, max_size=3))
def test_any_yaml_reader_gets_back_what_was_written(document):
    text = yaml_text(document)
    assert yaml.safe_load(text) == document
    assert yaml.load(text, yaml.CSafeLoader) == document


def test_a_long_line_of_points_is_wrapped():
    document = {"roads": [{"id": "r", "points": [[number / 8, number] for number in range(100)]}]}
    lines = yaml_text(document).splitlines()
    assert len(lines) < 16
    assert max(map(len, lines)) <= WIDTH
    assert yaml.safe_load("\n".join(lines)) == document

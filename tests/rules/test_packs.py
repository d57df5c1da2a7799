import codecs
import re
from fractions import Fraction
from pathlib import Path

import pytest

import fordwright
from fordwright.core.errors import InputError
from fordwright.rules.crossing import Conditions
from fordwright.rules.dice import Dice
from fordwright.rules.packs import house_packs, load_rules, pack_path, standard_rules
from fordwright.rules.packs.house import HouseRules, figures
from fordwright.rules.sites import Found, SiteFacts, roll_site, site_mix
from tests.rules.making import Crossed, chance, crossing, house_rules, party, person, write_pack

SECTIONS = {"C": 7, "T": 9, "B": 3, "W": 7, "J": 5, "G": 17, "U": 17, "N": 13, "D": 16}


def kind_with(steps):
    return f"kinds: {{odd: {{traits: {{depth: 3}}, each: {steps}}}}}"


def test_every_rule_has_its_wording():
    rules = standard_rules().rules
    assert list(rules) == [
        f"{letter}{number + 1}" for letter in SECTIONS for number in range(SECTIONS[letter])
    ]
    assert all(rule.text and "{" not in rule.full_text and not rule.changed for rule in rules.values())
    assert [rules[it].mark for it in ("C1", "G1", "G4", "U1", "U15", "N2", "D1", "D16")] == list("HRSRHRSH")


def test_every_number_that_the_source_names_is_in_a_pack():
    rules = standard_rules()
    known = {".".join(number.path.split(".")[:2]) for rule in rules.rules.values() for number in rule.numbers}
    source = "".join(
        path.read_text(encoding="utf-8") for path in Path(fordwright.__file__).parent.rglob("*.py")
    )
    named = set(re.findall(r'"([CTGUND]\d+\.[a-z_]+)[".]', source))
    assert len(named) > 40
    assert named - known == set()


def test_the_d20_pack_adds_modifiers_against_a_dc():
    d20 = load_rules("D20", None)
    assert chance(crossing("ford"), person(wisdom=2), conditions=Conditions("spring"), rules=d20) == Fraction(
        13, 20
    )
    dangerous = crossing("bridge", condition="dangerous")
    assert chance(dangerous, person(dexterity=1), rules=d20) == 1 - Fraction(1, 20) * Fraction(10, 20)
    crossed = Crossed(
        crossing("bridge", condition="perilous"), party("Ada", "Bo"), 2, 7, 1, 15, 14, 30, rules=d20
    )
    assert (crossed.outcomes, crossed.crossing.destroyed) == (["across", "harmed"], True)
    assert chance(crossing("causeway", condition="perilous"), rules=d20) == 1 - Fraction(6 * 11, 400)
    assert chance(crossing("ferry", reliability=80), rules=d20) == 1 - Fraction(4, 20) / 6
    assert [spec.key for spec in d20.attributes_for(["ford", "bridge"])] == [
        "speed_mph",
        "wisdom",
        "dexterity",
    ]
    assert {rule.mark for rule in d20.rules.values() if rule != standard_rules().rules[rule.id]} == {"H"}


def test_a_house_pack_changes_dice_wording_and_defaults_and_loses_the_books_mark(tmp_path):
    rules = house_rules(
        tmp_path,
        """
        Rules:
          g5: {Numbers: {Dice: 2 D 8}}
          G6: {text: "Planks drop on {scare}."}
        kinds: {Ferry: {traits: {Reliability: 50}}}
        """,
    )
    assert "2d8" in rules.rules["G5"].text
    assert rules.rules["G6"].text == "Planks drop on 10-12."
    assert [it.id for it in rules.rules.values() if it.changed] == ["G5", "G6", "G16"]
    assert chance(crossing("bridge", condition="dangerous"), rules=rules) == 1 - Fraction(5, 64) / 2
    assert chance(crossing("ferry"), rules=rules) == Fraction(11, 12)


def test_a_copy_of_a_shipped_pack_can_be_edited(tmp_path):
    text = pack_path("gramayre", None).read_text(encoding="utf-8")
    (tmp_path / "mine.yaml").write_text(text.replace("difficulty: 8", "difficulty: 11"), encoding="utf-8")
    rules = load_rules("mine.yaml", tmp_path)
    assert [(rule.id, rule.mark) for rule in rules.rules.values() if rule.changed] == [("G4", "H")]
    assert chance(crossing("ford"), rules=rules) == Fraction(1, 2)


def test_packs_extend_each_other_in_order(tmp_path):
    base = write_pack(tmp_path, "extends: d20\nrules: {G4: {numbers: {difficulty: 5}}}", "Łąka.yml")
    rules = house_rules(tmp_path, "extends: [Łąka]\nattributes: {wisdom: -1}")
    assert chance(crossing("ford"), rules=rules) == Fraction(15, 20)
    assert rules.files == (base, tmp_path / "house.yaml")
    (tmp_path / "map.yaml").write_text("fordwright: 1\n")
    assert house_packs(tmp_path) == ["house.yaml", "Łąka.yml"]


def test_a_house_kind_can_hide_things_and_be_found_at_sites(tmp_path):
    rules = house_rules(
        tmp_path,
        """
        rules: {G2: {numbers: {track: {troll-bridge: 13-20}}}}
        kinds:
          troll-bridge:
            like: bridge
            traits:
              troll: {default: no, hidden: yes}
              mood: {choices: [calm, sly], looks_like: {sly: calm}}
        """,
    )
    assert rules.kind("troll-bridge").label == "Troll bridge"
    assert rules.as_seen(crossing("troll-bridge", troll=True, mood="sly")) == crossing("troll-bridge")
    assert site_mix(rules, SiteFacts())[Found("troll-bridge")] == Fraction(2, 5)


def test_a_place_where_the_table_finds_nothing_is_not_rolled_for_ever(tmp_path):
    rules = house_rules(tmp_path, "rules: {G2: {numbers: {great_track: {ferry: never}}}}")
    assert roll_site(rules, SiteFacts(great=True, at_place=True), Dice()) == Found("none")


@pytest.mark.parametrize(
    ("formula", "percent"),
    [
        ("depth * 10 + 0.1 * 30", 33),
        ("ceil(10 / depth) − 1", 3),
        ("max(abs(-7), min(depth, 2)) + 5 / 0", 7),
        ("9 if season in (Spring, summer) and not flooded else 1", 9),
        ("9 if kind = animal or who == 'Bo' else 1", 1),
        ("50 + U1.armour['Plate'] + U1.race[race] + highest(G5.dice)", 12),
    ],
)
def test_formulas(tmp_path, formula, percent):
    rules = house_rules(tmp_path, kind_with(f'{{roll: d100, at_most: "{formula}", fail: {{end: harmed}}}}'))
    assert chance(crossing("odd"), rules=rules) == Fraction(percent, 100)


@pytest.mark.parametrize(
    "formula",
    [
        "__import__('os').getcwd()",
        "open('x')",
        "depth.__class__",
        "G4.difficulty.real",
        "(lambda: 1)()",
        "[1 for x in (1, 2)]",
        "9 ** 9 ** 9",
        "'a' * 999999999",
        "f'{depth}'",
        "(x := 1)",
        "1e999",
        "-" * 290 + "1",
        "(" * 140 + "1" + ")" * 139,
    ],
)
def test_a_formula_is_never_run_as_code(tmp_path, formula):
    with pytest.raises(InputError, match="line 2"):
        house_rules(tmp_path, kind_with(f'{{roll: d6, at_most: "{formula}"}}'))


@pytest.mark.parametrize(
    ("body", "says"),
    [
        ("rule: {}", "Did you mean “rules”"),
        ("rules: {G4: {numbers: {difficulty: hard}}}", "not a number"),
        ("rules: {G4: {numbers: {dificulty: 9}}}", "Did you mean “difficulty”"),
        ("rules: {G44: {numbers: {difficulty: 9}}}", "has no “text”"),
        ("rules: {T6: {numbers: {weather: {hail: 20}}}}", "not a known row"),
        ("rules: {T1: {numbers: {hours_per_day: 0}}}", "from 1 to 24"),
        ("rules: {T1: {numbers: {hours_per_day: {value: 0, min: 0}}}}", "min"),
        ("rules: {T2: {numbers: {ways: 1}}}", "a table"),
        ("rules: {G5: {numbers: {dice: 900d900}}}", "limits for dice"),
        ("rules: {G6: {text: 'On {scar}.'}}", "Did you mean “scare”"),
        ("rules: {G2: {numbers: {road: {tunnel: 20}}}}", "“tunnel” is not"),
        ("rules: {G4: {title: A}, g4: {title: B}}", "twice"),
        ("attributes: {reflexes: {type: word}}", "already has the type"),
        ("attributes: {notes: 1}", "already has a meaning"),
        ("kinds: {odd: {traits: {reflexes: 1}}}", "also an attribute"),
        ("kinds: {odd: {like: odd}}", "like itself"),
        ("kinds: {odd: {symbol: dragon}}", "not a known symbol"),
        ("kinds: {odd: {first: {end: harmed}}}", "can't end"),
        ("procedures: {fall: {do: fall}}", "does itself"),
        ("checks: {luck: {roll: d6}}", "which totals count"),
        ("extends: house", "extends itself"),
        ("extends: ../other.yaml", "outside"),
        ("extends: d2O", "Did you mean “d20”"),
        (kind_with("{when: dept > 1}"), "Did you mean “depth”"),
        (kind_with("{when: depth}"), "a condition is needed"),
        (kind_with("{when: season == sumer}"), "Did you mean “summer”"),
        (kind_with("{check: reflex}"), "Did you mean “reflexes”"),
        (kind_with("{roll: d6, at_most: 3, fial: {end: harmed}}"), "Did you mean “fail”"),
        (kind_with("{say: {who}}"), "put it in quotes"),
        (kind_with("{repeat: depth, then: {repeat: depth, then: {say: Hi}}}"), "too many branches"),
    ],
)
def test_a_broken_pack_names_its_file_line_and_fault(tmp_path, body, says):
    with pytest.raises(InputError) as raised:
        house_rules(tmp_path, body)
    assert says in str(raised.value)
    assert raised.value.remedy
    if "itself" not in says:
        assert "house.yaml, line 2" in str(raised.value)


@pytest.mark.parametrize(
    ("contents", "says"),
    [
        (b"", "empty"),
        (b"fordwright: 1\n", "not a rule pack"),
        (b"- 1\n", "not a rule pack"),
        (b"fordwright_pack: 7\n", "version 7"),
        (b"\x89PNG\r\n\x1a\n\0\0", "UTF-8"),
        (b"fordwright_pack: 1\n" + b"# filler\n" * 120_000, "limit"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_is_no_pack_says_so(tmp_path, contents, says):
    (tmp_path / "house.yaml").write_bytes(contents)
    with pytest.raises(InputError, match=says):
        load_rules("house.yaml", tmp_path)


def test_a_pack_saved_by_notepad_reads_the_same(tmp_path):
    text = "Fordwright Pack: 1\r\nrules:\r\n  G7: {numbers: {gives way: 11–12}}\r\n"
    (tmp_path / "house.yaml").write_bytes(codecs.BOM_UTF16_LE + text.encode("utf-16-le"))
    assert str(load_rules("house", tmp_path).span("G7.gives_way")) == "11-12"


def test_procedures_that_multiply_are_refused(tmp_path):
    doubling = "".join(f"  p{level}: [{{do: p{level + 1}}}, {{do: p{level + 1}}}]\n" for level in range(20))
    with pytest.raises(InputError, match="5,000 steps"):
        house_rules(tmp_path, f"procedures:\n{doubling}  p20: {{say: Hi}}\n{kind_with('{do: p0}')}")


@pytest.mark.parametrize(
    ("steps", "says"),
    [
        ("[&add {roll: d100, then: {set: {depth: depth * 100 + total}}}, *add]", "different states"),
        (
            "{repeat: 1000, then: [&try {roll: d997, at_most: 1, pass: {end: harmed}}, *try]}",
            "too many rolls",
        ),
    ],
)
def test_odds_that_would_take_too_long_are_refused(tmp_path, steps, says):
    rules = house_rules(tmp_path, kind_with(steps))
    with pytest.raises(InputError, match=f"“odd”.*{says}"):
        chance(crossing("odd"), rules=rules)


@pytest.mark.parametrize("name", [None, "d20"])
def test_every_figure_can_be_changed_saved_and_taken_up_again(tmp_path, name):
    house = HouseRules.of(name, tmp_path)
    shown = [figure for rule in house.rules.rules for figure in figures(house.rules, rule)]
    for figure in shown:
        assert house.with_figure(figure, figure.text).changes == house.changes
        house = house.with_figure(figure, next(_others(figure)))
    assert len(house.changes) == len(shown) > 150
    (tmp_path / "mine.yaml").write_text(house.text, encoding="utf-8")
    again = HouseRules.of("mine.yaml", tmp_path)
    assert (again.path, again.changes) == (tmp_path / "mine.yaml", house.changes)
    saved = load_rules("mine.yaml", tmp_path)
    assert {it.keys: it.text for rule in saved.rules for it in figures(saved, rule)} == house.changes


def _others(figure):
    for text in ("2-3", "3d4", "single", "13", "3", "2", "0.5", *figure.choices):
        try:
            if figure.read(text) != figure.read(figure.text):
                yield text
        except InputError:
            continue


@pytest.mark.parametrize(
    ("kind", "key", "text", "value"),
    [
        ("ferry", "reliability", "90%", 90),
        ("log-bridge", "diameter_ft", "1.5 ft", 1.5),
        ("drawbridge", "angle", "40°", 40),
    ],
)
def test_a_number_may_be_typed_with_its_own_unit(kind, key, text, value):
    spec = standard_rules().kind(kind).traits[key]
    assert spec.read(text) == value
    with pytest.raises(InputError, match="not a number"):
        spec.read("12 mph")

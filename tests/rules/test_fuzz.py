"""A mangled pack gives rules that can be played, or a clear error. FUZZ_ROUNDS runs it for longer."""

import os
import re
from dataclasses import replace
from random import Random

from fordwright.core.errors import InputError
from fordwright.rules.crossing import delay_minutes, swept_away
from fordwright.rules.dice import Dice
from fordwright.rules.odds import odds
from fordwright.rules.packs import load_rules, pack_path
from fordwright.rules.packs.house import figures
from fordwright.rules.packs.layers import STANDARD
from fordwright.rules.resolve import age, resolve
from fordwright.rules.sites import SiteFacts, roll_site, site_odds
from tests.rules.making import MULE, SUMMER, crossing, party, person

PACKS = [pack_path(name, None).read_text(encoding="utf-8") for name in (*STANDARD, "d20")]
ODD_WORDS = [
    *(
        "",
        "0",
        "-1",
        "1.5",
        "1/0",
        "999999",
        "1e99",
        "²",
        "nan",
        "~",
        "[]",
        "{}",
        "[[a]]",
        "{a: b}",
        "{value: }",
    ),
    *(
        "true",
        "never",
        "d1",
        "20d50",
        "5-1",
        "'{'",
        "'{who.x}'",
        "total",
        "count",
        "position",
        "text",
        "橋",
        '"\\0"',
    ),
]
_WORD = re.compile(r"[\w.\-/]+")
PARTIES = [party("Ada", MULE), party(person("Car", "vehicle", speed_mph=40))]


def mangled(rng):
    lines = rng.choice(PACKS).splitlines()
    for _ in range(rng.randint(1, 2)):
        index = rng.choice([index for index, line in enumerate(lines) if ":" in line])
        line, word = (
            lines[index],
            rng.choice(ODD_WORDS if rng.random() < 0.6 else _WORD.findall(rng.choice(PACKS))),
        )
        spot = rng.choice(list(_WORD.finditer(line)))
        swapped = line[: spot.start()] + word + line[spot.end() :]
        revalued = f"{line.partition(':')[0]}: {word}"
        lines[index] = rng.choice([swapped, swapped, revalued, revalued, "", line[2:], rng.choice(lines)])
    return "\n".join(lines)


def play(rules, rng):
    dice = Dice(rng=rng)
    for kind in rules.all_kinds.values():
        traits = {
            key: rng.choice(
                spec.choices or [spec.default, spec.read("1") if spec.low <= 1 <= spec.high else None]
            )
            for key, spec in kind.traits.items()
            if spec.type != "position"
        }
        over = crossing(kind.id, **{key: value for key, value in traits.items() if value is not None})
        group = replace(rng.choice(PARTIES), crosses=rng.choice(["together", "one-by-one"]))
        assert all(sum(chances) == 1 for chances in odds(rules, over, group, SUMMER).travellers)
        assert len(resolve(rules, over, group, SUMMER, dice).outcomes) == len(group.members)
        assert delay_minutes(rules, over, group) >= 0
        assert swept_away(rules, over) in (True, False)
        assert all(rule.title for rule in rules.rules_for(over))
        rules.describe(rules.as_seen(age(rules, over, 2, dice)))
    facts = SiteFacts(rng.choice(["highway", "road", "track"]), rng.random() < 0.3, rng.random() < 0.5)
    assert roll_site(rules, facts, dice).kind in rules.kinds
    assert 0 <= site_odds(rules, facts, PARTIES[0], SUMMER).p_clear <= 1
    assert all(
        figure.read(figure.text) is not None for rule in rules.rules for figure in figures(rules, rule)
    )


def test_a_mangled_pack_plays_or_is_refused_clearly(tmp_path):
    played = refused = 0
    for seed in range(int(os.environ.get("FUZZ_ROUNDS", "80"))):
        rng = Random(seed)
        (tmp_path / "house.yaml").write_text(mangled(rng), encoding="utf-8")
        try:
            rules = load_rules("house.yaml", tmp_path)
        except InputError as error:
            assert all((error.source, error.line, error.remedy)), f"seed {seed}: {error}"  # noqa: PT017
            refused += 1
        else:
            play(rules, rng)
            played += 1
    assert min(played, refused) > 5

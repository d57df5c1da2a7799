"""Exact odds for 50 travellers, all different, over 20 mixed crossings, with nothing cached."""

import statistics
import time
from random import Random

from fordwright.rules.odds import odds, p_clear
from fordwright.rules.packs.build import build
from fordwright.rules.packs.layers import standard_packs
from tests.rules.making import SUMMER, crossing, party, person

CROSSINGS = [
    crossing("ford"),
    *(crossing("bridge", condition=it) for it in ("well-kept", "dilapidated", "dangerous", "perilous")),
    *(crossing("causeway", condition=it) for it in ("dangerous", "perilous")),
    crossing("ferry", capacity=6),
    crossing("ferry", reliability=80),
    *(crossing("suspension-bridge", state=it) for it in ("old", "sabotaged")),
    crossing("wooden-bridge", years_neglected=8),
    crossing("wooden-bridge", rotten=True),
    crossing("stone-bridge", weakened=True),
    crossing("rope-bridge"),
    crossing("log-bridge"),
    crossing("log-bridge", sloped=True),
    crossing("swing-bridge"),
    crossing("debris"),
    crossing("drawbridge"),
]


def fifty():
    rng = Random(1)
    return party(
        *(
            person(
                f"Traveller {number}",
                intelligence=rng.randint(3, 18),
                reflexes=rng.randint(3, 18),
                climbing=rng.randint(30, 95),
                armour=rng.choice(["none", "studded", "chain"]),
                hands_free=rng.randint(0, 2),
                strength=rng.randint(2, 5),
                initiative=rng.randint(2, 5),
            )
            for number in range(50)
        )
    )


def milliseconds(compute):
    # Every cache is keyed by the rulebook, so a new one starts cold.
    rules, group = build(standard_packs()), fifty()
    start = time.process_time()
    results = [compute(rules, over, group, SUMMER) for over in CROSSINGS]
    took = time.process_time() - start
    assert all(results)
    return took * 1000


def main():
    route = statistics.median(milliseconds(p_clear) for _ in range(9))
    print(f"Exact odds for 50 travellers over 20 mixed crossings: {route:.1f} ms (target 50 ms)")
    cards = statistics.median(milliseconds(odds) for _ in range(9))
    print(f"With each traveller's own odds at each crossing as well: {cards:.1f} ms")

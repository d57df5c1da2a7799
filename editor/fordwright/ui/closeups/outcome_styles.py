"""The names and colours of what can become of a vehicle at a drawbridge."""

from fordwright.model.closeups import Run, VehicleFate

FATES: dict[VehicleFate | None, tuple[str, str]] = {
    "drives-over": ("Drives over", "#8fd19e"),
    "jumps": ("Jumps", "#2f8f4c"),
    "drives-off": ("Falls off the deck", "#4f9fb5"),
    "falls-short": ("Falls short", "#d8402f"),
    "drops-through": ("Drops through", "#8e2a62"),
    "hits-leaf": ("Hits the leaf", "#5c5752"),
    "hangs": ("Hangs on the edge", "#e09a2d"),
    "grounds-out": ("Grounds out", "#9a7b4f"),
    None: ("Stalls", "#b8b3aa"),
}


def outcome_words(run: Run) -> str:
    """The fate in brief, with the figures that matter at the table."""
    words = [FATES[run.fate][0] if run.fate or run.speed_mph else "Stands still"]
    if run.leap and run.fate == "jumps":
        words[0] += f" {run.leap.jump_ft:g} ft (gap {run.leap.gap_ft:g} ft)"
    if run.leap and run.fate == "falls-short":
        words[0] = f"Falls {run.leap.gap_ft - run.leap.jump_ft:g} ft short"
    facts = {
        f"hazard {run.hazard}": run.hazard,
        "scraped": run.scraped,
        "grounded": run.grounded and run.fate != "grounds-out",
    }
    return ", ".join(words + [fact for fact, holds in facts.items() if holds])


def damage_words(run: Run) -> str:
    skirts = f"Skirts: {', '.join(map(str, run.skirts))} damage." if run.skirts else ""
    return " ".join(filter(None, (f"Underbody: {run.underbody} damage." if run.underbody else "", skirts)))

"""A region's own table of encounters, as lines of text for a GM to edit."""

from dataclasses import replace

from fordwright.core.words import fold
from fordwright.formats.tables import read_tables
from fordwright.model.campaign import Campaign
from fordwright.model.features import Region
from fordwright.model.tables import EncounterArea, Table
from fordwright.rules.rulebook import Rulebook
from fordwright.rules.tables import Tables


def encounter_table(campaign: Campaign, region: Region) -> Table | None:
    """The table that gives encounters in this region alone, at any hour and on any ground."""
    return next((table for table in campaign.tables if table.encounters == _area(region)), None)


def encounters_text(campaign: Campaign, region: Region) -> str:
    table = encounter_table(campaign, region)
    return "\n".join(f"{totals}: {text}" for totals, text in table.results.items()) if table else ""


def with_encounters(
    campaign: Campaign, rules: Rulebook, region: Region, text: str
) -> tuple[Campaign, tuple[str, ...]]:
    """Set a region's table from text, and return any warnings too. Empty text removes the table."""
    old = encounter_table(campaign, region)
    others = tuple(table for table in campaign.tables if table is not old)
    if not (lines := [line for line in text.splitlines() if line.strip()]):
        return replace(campaign, tables=others), ()
    name = old.name if old else f"Encounters in {region.name or region.id}"
    if any(fold(table.name) == fold(name) for table in others):
        name = f"{name} ({region.id})"
    (table, *_), warnings = read_tables("\n".join(["# Encounters", *lines]), name, (*others, *rules.tables))
    same_totals = old and list(old.results) == list(table.results)
    table = replace(table, name=name, dice=old.dice if old and same_totals else "", encounters=_area(region))
    tables = (*others, table)
    Tables(tables, rules.tables).check(tables, lambda table, totals, error: error)
    return replace(campaign, tables=tables), warnings


def _area(region: Region) -> EncounterArea:
    return EncounterArea(region=(fold(region.id),))

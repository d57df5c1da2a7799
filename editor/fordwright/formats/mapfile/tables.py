"""Check a map's own random tables against each other and those of its rule packs."""

from fordwright.core.errors import InputError
from fordwright.core.words import fold, quoted
from fordwright.formats.mapfile.reader import items_in, value_of
from fordwright.model.campaign import Campaign
from fordwright.model.tables import Table
from fordwright.rules.rulebook import Rulebook
from fordwright.rules.tables import Tables
from fordwright.serialization.yaml_tree import MappingNode


def table_warnings(campaign: Campaign, rules: Rulebook, tree: MappingNode) -> list[str]:
    """Return warnings about the tables. Raises InputError for a repeated name, a bad range or a loop."""
    nodes = {}
    for table, node in zip(campaign.tables, items_in(value_of(tree, "tables")), strict=True):
        if fold(table.name) in nodes:
            raise InputError(f"Two tables are called {quoted(table.name)}.", "Rename one.", line=node.line)
        nodes[fold(table.name)] = node

    def blame(table: Table, totals: str, error: InputError) -> InputError:
        node = nodes[fold(table.name)]
        results = value_of(node, "results")
        return error.within(line=((results and value_of(results, fold(totals))) or node).line)

    tables = Tables(campaign.tables, rules.tables)
    missing = (name for name in rules.tables_called if name not in tables.by_name)
    return [
        *tables.check(campaign.tables, blame),
        *(
            f"The rule pack rolls on the table {quoted(name)}, but there is no such table."
            for name in missing
        ),
    ]

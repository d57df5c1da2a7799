"""A gazetteer: the numbered key to a map, its travel times and its rules."""

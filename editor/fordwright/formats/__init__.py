"""The map file, importers and text exports."""

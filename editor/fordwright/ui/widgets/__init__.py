"""Widgets that several features use: labels and buttons, fields and forms, die entry, tables and previews."""

"""Reads YAML with line numbers into frozen records, and writes them back."""

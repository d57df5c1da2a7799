"""Worldographer .wxx files, classic and 2025."""

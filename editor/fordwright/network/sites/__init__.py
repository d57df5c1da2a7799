"""Finds where ways meet water, and where each crossing sits."""

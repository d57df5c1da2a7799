"""Exports of a crossing: its plan, its elevation and its one-page sheet."""

"""Moves parties along routes and over crossings."""

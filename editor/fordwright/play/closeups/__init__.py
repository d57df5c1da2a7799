"""Plays out a crossing in detail, figure by figure."""

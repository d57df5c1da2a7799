"""Vehicles at a drawbridge, second by second (D1-D16)."""

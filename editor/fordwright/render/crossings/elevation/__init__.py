"""A crossing seen from the side, with its river in section. Start at `painting`."""

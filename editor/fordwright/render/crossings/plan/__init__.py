"""A crossing seen from above, as a battle map. `painting` is the way in."""

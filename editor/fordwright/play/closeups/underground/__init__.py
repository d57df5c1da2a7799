"""An underground bridge from the side: who stands where, sabotage and falls (U1-U14)."""

"""The hex lattice, lines and banks."""

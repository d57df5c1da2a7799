"""What the players and the GM are shown of a game."""

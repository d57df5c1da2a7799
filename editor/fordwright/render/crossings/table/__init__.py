"""A crossing with its playing pieces, as the workspace and the players' screen show it."""

"""The frozen map, parties and play state. An edit is a function from map to map."""

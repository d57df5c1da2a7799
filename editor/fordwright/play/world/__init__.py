"""What happens as time passes: weather, floods, seasons and upkeep."""

"""The journey, calendar, floods, upkeep, fog and what players know."""

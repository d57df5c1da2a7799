"""Planning a route: its stops, the four ways to go, and what is in the way."""

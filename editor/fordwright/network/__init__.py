"""Sites, the route graph and the planners, all derived from the drawn lines."""

"""Sites, the route graph and the planners, all derived from the drawn lines.

The "bank rules" that the code cites are numbered in docs/routes.md, and T1 to T9 in docs/rules.md.
"""

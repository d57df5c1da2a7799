"""New, open, save, and everything that keeps work from being lost."""

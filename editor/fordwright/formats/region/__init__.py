"""Make a region from a seed: `making.make_region(Wishes(...))`."""

"""The fight for a toll bridge (N1-N13)."""

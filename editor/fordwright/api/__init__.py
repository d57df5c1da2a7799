"""What `fordwright.load` returns. The command line uses it, and docs/python.md says what is public."""

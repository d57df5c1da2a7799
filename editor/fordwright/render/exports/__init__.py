"""Every export, for the command line and the window alike. Start at `files.export`."""

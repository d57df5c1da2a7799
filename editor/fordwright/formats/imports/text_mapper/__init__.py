"""Text Mapper, on its own or in an Obsidian note."""

"""The frame that every feature plugs into: the document, the window and its actions."""

"""Internal. Text as people type it: decoding, YAML with line numbers, set words and clear errors."""

"""Pictures of one crossing, drawn from its layout."""

"""What the route graph can say about a whole region."""

"""The route graph, its costs and its planners."""

"""Opening a picture as a map. It loads SciPy, so it is imported only when it is needed."""

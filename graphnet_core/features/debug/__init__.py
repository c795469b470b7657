"""`minimize` and `explain`, which search among the parts of one graph."""

"""Cutting one graph into parts that are samples of their own. `minimize` and `explain` search among them."""

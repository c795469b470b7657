"""Paddle for GraphNet: `reading` runs its graphs with any compiler, and `inference` is a compiler for any graph."""

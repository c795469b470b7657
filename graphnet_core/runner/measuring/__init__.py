"""Measuring one sample with several compilers: its references, its workers, their turns, and the records."""

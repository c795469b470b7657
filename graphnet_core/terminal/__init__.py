"""Printing tables and the summary of a run."""

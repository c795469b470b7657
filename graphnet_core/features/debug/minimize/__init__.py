"""Reducing a failure to a few operators."""

"""Presenting records."""

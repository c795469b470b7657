"""Capturing a module as samples."""

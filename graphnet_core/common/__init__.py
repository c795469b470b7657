"""Errors, settings and file handling that every other package uses. This package imports no other of ours."""

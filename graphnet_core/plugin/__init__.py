"""Hook specifications, discovery from metadata, and the typed facade over a plugin."""

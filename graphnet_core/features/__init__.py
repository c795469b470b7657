"""Commands that are built on the harness. Nothing outside a feature imports it."""

"""Backends that come with PyTorch. They use the public API, like any plugin."""

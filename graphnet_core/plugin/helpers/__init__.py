"""Helpers for the authors of backends. They import torch."""

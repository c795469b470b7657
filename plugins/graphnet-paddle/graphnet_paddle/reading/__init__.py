"""Translating a Paddle sample into a PyTorch one. This half never imports Paddle."""

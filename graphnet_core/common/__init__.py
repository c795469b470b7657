"""Errors, settings and file handling that every other package uses. This package imports no other of ours.

`operators` and `tensors` import torch, so the manager does not use those two.
"""

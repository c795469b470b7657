"""Weights and inputs."""

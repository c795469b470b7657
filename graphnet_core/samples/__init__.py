"""Finding samples and reading them as data. Nothing here executes a sample."""

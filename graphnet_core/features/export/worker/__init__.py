"""The half of `export` that runs in the worker which compiled the model."""

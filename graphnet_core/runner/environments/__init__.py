"""What `-c NAME` means: set-ups, and the environments that backends live in."""

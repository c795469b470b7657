"""What changed between runs: `compare` and `history`."""

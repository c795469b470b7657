"""Work on FX graphs."""

"""Finding the operators on which a compiler loses or gains time."""

"""Finding the release of a package in which a sample began to fail, or became slower."""

"""One function for each request of the manager."""

"""Records, their store, and statistics over them."""

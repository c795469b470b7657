"""Users' models: telling them from samples, and capturing them."""

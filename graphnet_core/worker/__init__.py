"""The process that runs under a backend's interpreter and measures one sample."""

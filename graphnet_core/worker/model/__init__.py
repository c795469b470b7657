"""From a sample's source to a module that runs."""

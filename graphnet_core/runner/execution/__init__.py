"""Where jobs run: slots of this machine, and the workers on them."""

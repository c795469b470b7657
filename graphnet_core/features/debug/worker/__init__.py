"""The half of `minimize` and `explain` that runs in a worker, and so follows the rules of `worker/`."""

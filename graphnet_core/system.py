"""What needs Linux or macOS. Reading results and samples works on Windows too, so nothing here fails at import."""

from __future__ import annotations

from importlib.util import find_spec

from .errors import UsageError


def has_locks() -> bool:
    return find_spec("fcntl") is not None


def require_unix() -> None:
    if not has_locks():
        raise UsageError("This command needs Linux or macOS. On Windows, run it under WSL.")


def lock_file(descriptor: int, wait: bool) -> None:
    """Without `wait`, a `BlockingIOError` means that it is taken. The lock ends with its process, however that ends."""
    require_unix()
    import fcntl

    fcntl.flock(descriptor, fcntl.LOCK_EX if wait else fcntl.LOCK_EX | fcntl.LOCK_NB)

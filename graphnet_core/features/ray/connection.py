"""Connecting to a Ray cluster, or starting a private one."""

from __future__ import annotations

import logging
import os
import socket
from contextlib import ExitStack, contextmanager
from tempfile import TemporaryDirectory
from typing import Any, Iterator
from unittest.mock import patch

from graphnet_core.common.errors import UsageError, describe

_QUIET = {"RAY_USAGE_STATS_ENABLED": "0"}
_LOOPBACK = {"RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0"}  # Despite its name, it applies on every system.


def import_ray(local: bool) -> Any:
    os.environ.update({**_QUIET, **(_LOOPBACK if local else {})})
    try:
        import ray
    except ImportError:
        raise UsageError("--ray needs Ray. From a GraphNet checkout run `pip install '.[ray]'`.") from None
    return ray


@contextmanager
def private_head() -> Iterator[None]:
    """Keep a head node that starts in this context from starting its API server.

    Without a dashboard, that process only gathers usage statistics, and it asks the clouds' metadata addresses where it
    runs even when statistics are off.
    """
    with patch("ray._private.node.Node.start_api_server"):
        yield


@contextmanager
def connected(address: str) -> Iterator[Any]:
    ray = import_ray(local=address == "local")
    if ray.is_initialized():  # The program that calls us started Ray, and also ends it.
        yield ray
        return
    with ExitStack() as stack:
        # A private cluster's logs and sockets go in a folder that is deleted with it. Sockets need a short path.
        scratch = stack.enter_context(TemporaryDirectory(prefix="ray")) if address == "local" else None
        stack.callback(ray.shutdown)
        _connect(ray, address, scratch)
        yield ray


def _connect(ray: Any, address: str, scratch: str | None) -> None:
    quiet = {"logging_level": logging.ERROR, "log_to_driver": False}
    try:
        if address == "local":
            with private_head():
                ray.init("local", include_dashboard=False, _node_ip_address="127.0.0.1", _temp_dir=scratch, **quiet)
        else:
            host, _, port = address.rpartition("://")[2].rpartition(":")
            if port.isdigit():  # The port is tried first, because Ray itself would keep trying for minutes.
                socket.create_connection((host.strip("[]"), int(port)), timeout=10).close()
            ray.init(address, **quiet)
    except (OSError, ValueError, RuntimeError, OverflowError) as error:
        raise UsageError(
            f"Cannot reach Ray at '{address}': {describe(error).rstrip('.')}. On a node of the cluster, give "
            "HOST:PORT. From any other machine, give ray://HOST:10001. Or give local, which starts a cluster here."
        ) from None

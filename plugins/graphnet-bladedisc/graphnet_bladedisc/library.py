"""Importing torch_blade, and hearing what it only logs."""

from __future__ import annotations

import logging
import os
import warnings
from contextlib import contextmanager
from functools import lru_cache
from importlib import import_module
from typing import Any, Iterator

from graphnet_core import BackendUnavailable

_HOW_TO_GET = (
    "It is on no package index: it comes in BladeDISC's image, bladedisc/bladedisc:latest-runtime-torch1.12.0-cu113. "
    "Install this plugin there; plugins/graphnet-bladedisc/README.md has the steps."
)
_FALLBACK_SWITCHES = ("TORCH_DISC_FORCE_FALLBACK", "TORCH_BLADE_DEBUG_ENABLE_ERROR_FALLBACK")


@lru_cache(maxsize=None)
def load() -> Any:
    try:
        with warnings.catch_warnings():  # importing it silences every warning
            blade = import_module("torch_blade")
            for part in ("mlir", "version"):
                import_module(f"torch_blade.{part}")
    except (ImportError, OSError) as error:
        raise BackendUnavailable(
            f"BladeDISC needs torch_blade, which cannot be imported ({error}). {_HOW_TO_GET}"
        ) from error
    if not blade.mlir.is_available():
        raise BackendUnavailable(f"This torch_blade was built without its DISC compiler. {_HOW_TO_GET}")
    return blade


def refuse_runtime_fallback() -> None:
    for name in _FALLBACK_SWITCHES:
        if os.environ.get(name, "").lower() not in ("", "0", "false", "off"):
            raise BackendUnavailable(f"{name} lets engines fall back to TorchScript as they run. Unset it.")


class _Collector(logging.Handler):
    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.messages: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        print(record.getMessage())  # whole, to the worker's log
        message = " ".join(record.getMessage().split())[:300]
        if message not in self.messages:
            self.messages.append(message)


@contextmanager
def logged_warnings() -> Iterator[list[str]]:
    logger, collector = logging.getLogger("torch_blade"), _Collector()
    logger.addHandler(collector)
    try:
        yield collector.messages
    finally:
        logger.removeHandler(collector)

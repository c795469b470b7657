"""The exporter's table of operators, which is the same for every graph."""

from contextlib import suppress
from functools import lru_cache
from importlib import import_module


def build_operator_table_once() -> None:
    """`torch.onnx.export` builds it in every call, which is most of the time that a small graph takes.

    It is private to torch. If it has moved, the compile time includes it.
    """
    with suppress(ImportError, AttributeError):
        registry = import_module("torch.onnx._internal.exporter._registration").ONNXRegistry
        registry.from_torchlib = staticmethod(lru_cache(maxsize=None)(registry.from_torchlib))

"""`graphnet-tensorrt-converters`: which converters are active with the installed TensorRT."""

from __future__ import annotations

import sys

from graphnet_core import GraphNetError

from .library import installed_tensorrt
from .registry import declared


def main() -> None:
    try:
        installed, converters = installed_tensorrt(), declared()
    except GraphNetError as error:
        print(f"error: {error}", file=sys.stderr)
        sys.exit(error.exit_code)
    print(f"{installed}, with the API of {installed.api.major}")
    for found in converters:
        state = "active" if installed.matches(found.tensorrt) else "inactive"
        print(f"{found.operator:38} {found.tensorrt:10} {state:9} {found.function.__module__.partition('.')[0]}")

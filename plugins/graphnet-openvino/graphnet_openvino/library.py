"""OpenVINO, imported without its telemetry."""

import sys

# Importing OpenVINO already sends an event. Where this package cannot be imported, it uses a stub of its own.
sys.modules["openvino_telemetry"] = None  # type: ignore[assignment]

import openvino as ov  # noqa: E402

__all__ = ["ov"]

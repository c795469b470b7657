"""ONNX Runtime, imported with its telemetry off."""

import os

# Read once, when the library starts. Its API for this comes too late for the first event.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"

import onnxruntime as ort

ort.disable_telemetry_events()  # for Windows' own tracing, which ignores the variable

__all__ = ["ort"]

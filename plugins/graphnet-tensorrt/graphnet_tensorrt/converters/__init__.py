"""What Torch-TensorRT lacks and real graphs need. Importing these modules needs no TensorRT."""

from . import pooling, skip_layernorm

__all__ = ["pooling", "skip_layernorm"]

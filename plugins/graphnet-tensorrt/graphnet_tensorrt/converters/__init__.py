"""What Torch-TensorRT lacks and real graphs need. Importing these modules needs no TensorRT."""

from . import glu, pooling, skip_layernorm

__all__ = ["glu", "pooling", "skip_layernorm"]

"""What Torch-TensorRT lacks and real graphs need. Importing these modules needs no TensorRT."""

from . import embedding, glu, pooling, skip_layernorm

__all__ = ["embedding", "glu", "pooling", "skip_layernorm"]

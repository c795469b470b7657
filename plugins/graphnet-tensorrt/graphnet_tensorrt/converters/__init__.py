"""What Torch-TensorRT lacks and real graphs need. Importing these modules needs no TensorRT."""

from . import attention, embedding, glu, pooling, skip_layernorm

__all__ = ["attention", "embedding", "glu", "pooling", "skip_layernorm"]

import os

__version__ = "0.0+double"
cuda_available = os.environ.get("BLADE_DOUBLE") == "cuda"

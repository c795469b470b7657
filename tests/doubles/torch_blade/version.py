__version__ = "0.0+double"
cuda_available = False

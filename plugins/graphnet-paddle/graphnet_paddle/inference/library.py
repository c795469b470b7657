"""Paddle, imported without its advice about building extensions."""

import faulthandler
import warnings

from .threads import keep_one_thread_pool

keep_one_thread_pool()
with warnings.catch_warnings():
    warnings.filterwarnings("ignore", "No ccache found")
    import paddle

# Paddle has taken over the signals of a crash. GraphNet reads a crash's top frame from Python's own report.
if faulthandler.is_enabled():
    faulthandler.disable()
    faulthandler.enable()

__all__ = ["paddle"]

"""The tolerance ladder of the GraphNet report (Li et al., arXiv:2510.24035)."""

from __future__ import annotations

STEPS = range(-10, 2)
"""S(t) uses -10 to 0. ES(t) judges at 1 for every t above 0."""

# Powers of ten per step, for atol and rtol.
_SLOPES = {
    **dict.fromkeys(("float16", "complex32"), (1.0, 3 / 5)),
    "bfloat16": (1.0, 1.796 / 5),
    **dict.fromkeys(("float32", "complex64"), (1.0, 5.886 / 5)),
    **dict.fromkeys(("float64", "complex128"), (7 / 5, 7 / 5)),
}


def tolerances(dtype: str, t: int) -> tuple[float, float]:
    """atol and rtol at step `t`. Integers and bool must be equal at every step."""
    if dtype not in _SLOPES:
        return 0.0, 0.0
    absolute, relative = _SLOPES[dtype]
    return 10 ** (t * absolute), 10 ** (t * relative)

"""What a `repro.py` is to show: a failure, or a time beside eager's."""

from __future__ import annotations

import re

from graphnet_core.features.debug.tasks import ModelCode
from graphnet_core.results.outcome import headline
from graphnet_core.results.record import Record

from .forward import MISMATCH
from .repro import Purpose
from .repro_variants import inputs_function


def showing_failure(record: Record, quote: bool) -> Purpose:
    """Return the purpose of showing a failure. Only `quote` adds the record's message, which may cite user values."""
    claim = f"{record.title} fails on this graph ({record.status})" + (f": {headline(record)}" if quote else ".")
    return Purpose(claim, "the results agree with eager's")


def shows(record: Record, code: int, printed: str) -> bool:
    """Say whether a run of the script failed as the record did."""
    if record.status == "wrong":
        return code == 1 and MISMATCH in printed
    if record.status == "crashed":
        return code < 0
    return code > 0 and MISMATCH not in printed and mentions_error(record, printed)


def mentions_error(record: Record, printed: str) -> bool:
    """Say whether the output has most words of the record's error, which a plugin may have reworded or unwrapped."""
    kind, _, message = headline(record).partition(": ")
    words = set(re.findall(r"[a-z_]{3,}", (message or kind).lower())) or {kind.lower()}
    return sum(word in printed.lower() for word in words) >= 0.6 * len(words)


SLOWER, FASTER = "SLOWER", "FASTER"

_OPENING = """if hasattr(os, "sched_setaffinity"):  # some runtimes take a thread for each core that they may use
    os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:{threads}])
"""

_FUNCTIONS = """

def wait(tensors):
    for tensor in tensors:
        if tensor.device.type == "cuda":
            torch.cuda.synchronize(tensor.device)
        else:
            tensor.cpu()  # a lazy device computes a tensor only when it is read


def milliseconds(model, device, weights):
    # The median of a few calls, once the other side's threads have stopped spinning and this side's are awake.
    given, times = {inputs}(0, device), []
    wait(given)
    time.sleep(0.1)
    while len(times) < 5 or sum(times) < 0.05:
        start = time.perf_counter()
        outputs = step(model, given, weights)
        wait([*outputs.values(), *(given[position] for position in WRITTEN)])
        times.append(time.perf_counter() - start)
    return 1000 * statistics.median(times[2:])
"""

_ENDING = """

    sides = (eager, EAGER_DEVICE, eager.state_dict(keep_vars=True)), (compiled, DEVICE, weights)
    rounds = [[milliseconds(*side) for side in sides] for _ in range(7)]
    eager_ms, compiled_ms = map(statistics.median, zip(*rounds))
    times = f"the compiled model takes {{compiled_ms:.3g}} ms, and eager {{eager_ms:.3g}} ms"
    if compiled_ms > 1.05 * eager_ms:
        sys.exit(f"{slower}: {{times}}")
    print(f"{faster}: {{times}}" if eager_ms > 1.05 * compiled_ms else f"About as fast: {{times}}")"""


def printed_time(printed: str) -> float | None:
    """Return the milliseconds of the compiled model, from the output of a script that times it."""
    found = re.search(r"the compiled model takes (\S+) ms", printed)
    return float(found[1]) if found else None


def showing_speed(record: Record, model: ModelCode) -> Purpose:
    return Purpose(
        f"{record.title} takes {record.compiled_ms:.3g} ms on this graph, and eager {record.eager_ms:.3g} ms.",
        "the results agree with eager's, and take at most 5% longer",
        imports=["import statistics", "import time"],
        opening=_OPENING.format(threads=record.threads),
        functions=_FUNCTIONS.format(inputs=inputs_function(model)),
        ending=_ENDING.format(slower=SLOWER, faster=FASTER),
    )

"""Reading and writing the log format of upstream's harness."""

from __future__ import annotations

import json
import math
import re
from contextlib import suppress
from typing import Any, Iterable, Iterator, Sequence

from graphnet_core.results.ladder import STEPS, tolerances
from graphnet_core.results.record import Record

from .scores import is_scored

PROMPT = "graph-net-test-compiler-log"
NO_RESULT, NO_SPEEDUP = UNFINISHED_JOB = ("the log has no result", "the log has no speedup")
"""In a log's last job, these errors may mean that the log was cut off, and not that the compiler crashed."""

_START = re.compile(r"\[Processing\] (.+)")
_FIELD = re.compile(r"(\[(?:Config|Correctness|Datatype|Performance|Speedup|Result)\](?:\[[^\]]+\]| \w+)): ?(.*)")
_FAILURE = re.compile(r"(?:Eager|Compiled) model execution failed: .*|^[\w.]*(?:Error|Exception)\b.*")


def read_upstream_log(lines: Iterable[str]) -> list[Record]:
    """Return a record for each sample that the log starts. Skip the warnings and tracebacks in between."""
    blocks: list[tuple[str, dict[str, str], list[str]]] = []
    for line in lines:
        if match := _START.search(line):
            blocks.append((match[1].strip(), {}, []))
        elif blocks and (match := _FIELD.search(line)):
            blocks[-1][1][match[1]] = match[2].strip()
        elif blocks and (match := _FAILURE.search(line)):
            blocks[-1][2].append(match[0].strip())
    # A sample that died early has not named its compiler.
    compiler = next((f["[Config] compiler"] for _, f, _ in blocks if "[Config] compiler" in f), "unknown")
    records = []
    for path, fields, errors in blocks:
        compiler = fields.get("[Config] compiler", compiler)
        name = re.split(r"(?:^|/)(?:paddle_)?samples/", path)[-1].strip("/")
        version = fields.get("[Config] compile_framework_version")
        record = Record(
            sample=name,
            compiler=compiler,
            category=name.partition("/")[0] if "/" in name else None,
            path=path,
            device=fields.get("[Config] device"),
            hardware={"cpu": fields["[Config] hardware"]} if fields.get("[Config] hardware") else None,
            versions={"framework": version} if version else None,
            origin="upstream",
            **_outcome(fields, errors),
        )
        records.append(record)
    return records


def _outcome(fields: dict[str, str], errors: Sequence[str]) -> dict[str, Any]:
    dtypes = fields.get("[Datatype][eager]", "").split()
    speedup = _positive(fields.get("[Speedup][e2e]"))
    if not dtypes or "[Result] status" not in fields:
        error = next((e for e in errors if "execution failed" in e), errors[-1] if errors else NO_RESULT)
        if error.startswith("Eager"):
            return {"status": "bad_sample", "phase": "eager", "error": error}
        status = "compile_error" if "[Result] status" in fields else "crashed"
        return {"status": status, "error": error}
    if dtypes != fields.get("[Datatype][compiled]", "").split():
        return {"status": "wrong", "phase": "run", "fault": "dtype", "error": "the outputs' dtypes differ from eager's"}
    step = next((t for t in STEPS if all(_passes(fields, d, t, n) for n, d in enumerate(dtypes))), None)
    if step is None:
        return {
            "status": "wrong",
            "phase": "verify",
            "fault": "values",
            "error": "the outputs differ at every tolerance",
        }
    if not speedup:
        return {"status": "crashed", "error": NO_SPEEDUP}
    times = {f"{side}_ms": _time(fields.get(f"[Performance][{side}]", "")) for side in ("eager", "compiled")}
    return {"status": "ok", "speedup": speedup, "tolerance": step, **times}


def _key(dtype: str, t: int) -> str:
    atol, rtol = tolerances(dtype, t)
    return f"[Correctness][all_close_atol_{atol:.2E}_rtol_{rtol:.2E}]" if atol else "[Correctness][equal]"


def _passes(fields: dict[str, str], dtype: str, t: int, output: int) -> bool:
    return fields.get(_key(dtype, t), "").split()[output : output + 1] == ["1"]


def _positive(value: Any) -> float | None:
    with suppress(TypeError, ValueError):
        return float(value) if 0 < float(value) < math.inf else None
    return None


def _time(text: str) -> float | None:
    with suppress(ValueError, KeyError, TypeError, AttributeError):
        times = json.loads(text)["e2e"]
        return _positive(times.get("median", times.get("mean")))
    return None


def write_upstream_log(records: Iterable[Record]) -> Iterator[str]:
    """Yield the lines that upstream's scripts read. Samples that our scores leave out are left out here too.

    Each record is written as a single float32 output, because it keeps one tolerance step for all outputs.
    """
    for record in filter(is_scored, records):
        for line in _lines(record):
            yield f"{PROMPT} {' '.join(line.split())}"


def _lines(record: Record) -> Iterator[str]:
    yield f"[Processing] samples/{record.sample}"
    yield f"[Config] model: {record.sample.rpartition('/')[2]}"
    yield f"[Config] device: {record.device}"
    yield f"[Config] hardware: {record.machine or ''}"
    yield f"[Config] compiler: {record.compiler}"
    if record.status not in ("ok", "wrong"):
        yield "[Result] status: failed"
        return
    yield "[Datatype][eager]: float32"
    yield "[Datatype][compiled]: float32"
    yield "[DataType] eager:['float32'] compiled:['float32'] match:True"
    lowest = record.tolerance if record.status == "ok" and record.tolerance is not None else math.inf
    yield f"[Correctness][equal]: {int(record.status == 'ok' and record.max_abs_error == 0)}"
    yield from (f"{_key('float32', t)}: {int(t >= lowest)}" for t in range(-10, 6))
    yield "[Result] status: success"
    if record.speedup:
        for side, time in (("eager", record.eager_ms), ("compiled", record.compiled_ms)):
            yield f"[Performance][{side}]: {json.dumps({'e2e': {'median': time, 'mean': time}})}"
        yield f"[Speedup][e2e]: {record.speedup:.6g}"

"""The real compilers on the models of public bug reports: python benchmarks/reported_bugs.py OUT [NAME...]

Each model is captured, run with eager and with the compiler of its report, and minimized. It resumes. `xla` may be in
an environment of its own.
"""

from __future__ import annotations

import sys
from concurrent.futures import ThreadPoolExecutor
from importlib import import_module
from pathlib import Path

from graphnet_core import Settings, UsageError, extract, minimize, run

QUICK = Settings(device="cpu", no_timing=True, threads=1)
SOUND_WITH = ["inductor", "xla", "onnxruntime", "openvino"]


def statuses(out: Path, name: str, compilers: list[str]) -> dict[str, str]:
    records = run(out / "samples" / name, ["eager", *compilers], QUICK, out=out / "runs" / name, resume=True).records
    return {record.compiler: f"{record.status} {record.fault or ''}".strip() for record in records}


def study_bug(out: Path, name: str, compiler: str) -> str:
    found = statuses(out, name, [compiler])
    if not found[compiler].startswith("wrong"):
        return f"{name}: {found}"
    small = minimize(out / "samples" / name, compiler, out / "minimized" / name, QUICK, overwrite=True)
    return f"{name}: {found}; minimized to {small.operators}; repro.py shows it: {small.reproduces}"


def main(out: Path, names: list[str]) -> None:
    sys.path.append(str(Path(__file__).resolve().parent.parent / "tests" / "reported"))
    bugs, sound = import_module("bugs").BUGS, import_module("sound")
    makers = {**{name: bug.make for name, bug in bugs.items()}, **sound.SOUND}
    for name in names or makers:
        if not (out / "samples" / name).exists():
            model, inputs = makers[name]()
            extract(model, inputs, out / "samples" / name, keep="inputs")

    def study(name: str) -> str:
        if name in bugs:
            return study_bug(out, name, bugs[name].compiler)
        return f"{name}: {statuses(out, name, SOUND_WITH)}"

    with ThreadPoolExecutor(2) as pool:
        for line in pool.map(study, names or makers):
            print(line, flush=True)
    model, inputs = sound.quantized()
    try:
        print("quantized: captured as", extract(model, inputs, out / "samples" / "quantized"))
    except UsageError as refusal:
        print("quantized:", refusal)


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2:])

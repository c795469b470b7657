"""Runs all that needs a GPU, for the backends that are installed. It needs no network, and stops within 30 minutes."""

import argparse
import os
import signal
import sys
import tempfile
import time
from pathlib import Path

from building import declare
from checks import CHECKS, PLANTED

from graphnet_core import BackendUnavailable, GraphNetError, Settings, check_backend, list_backends, run

TIME_LIMIT_S = 30 * 60
SETTINGS = Settings(device="cuda", trials=30, timeout=150)


class OutOfTime(BaseException):
    pass


def out_of_time(*_):
    raise OutOfTime


def read_arguments():
    names = [check.name for check in CHECKS]
    parser = argparse.ArgumentParser("scripts/test-gpu", description=__doc__)
    parser.add_argument("checks", nargs="*", metavar="CHECK", help=f"Default: all, which are {', '.join(names)}.")
    parser.add_argument("--out", type=Path, metavar="DIR", help="A new folder. Default: one in graphnet-results.")
    arguments = parser.parse_args()
    for name in set(arguments.checks) - set(names):
        parser.error(f"no check is called '{name}'. There are {', '.join(names)}.")
    out = arguments.out or Path("graphnet-results", time.strftime("gpu-%Y%m%d-%H%M%S"))
    if out.exists() and not (out.is_dir() and not any(out.iterdir())):
        parser.error(f"{out} exists. Choose a new or empty folder.")
    return [check for check in CHECKS if check.name in (arguments.checks or names)], out


def outcome(check, out, installed):
    """Whether it "passed", "failed" or was "skipped", with a line of detail for each sample."""
    if check.compiler not in installed:
        return "skipped", [f"{check.compiler} is not installed"]
    samples = [sample(out / "samples" / check.name) if callable(sample) else sample for sample in check.samples]
    try:
        records = run(
            samples, check.compiler, SETTINGS, options=check.options, out=out / check.name, **check.variants
        ).records
    except GraphNetError as error:
        return "failed", [str(error)]
    problems = [check.problem(record) for record in records]
    details = []
    for record, problem in zip(records, problems):
        speedup = f", {record.speedup:.2f}x" if record.speedup else ""
        details.append(f"{record.sample}: {problem or record.status}{speedup}")
    return "failed" if any(problems) else "passed", details


def run_checks(checks, out, say):
    installed = {backend.name for backend in list_backends() if backend.installed}
    verdicts = []
    try:
        for check in checks:
            start = time.monotonic()
            verdict, details = outcome(check, out, installed)
            verdicts.append(verdict)
            say(f"{verdict:8}{check.name} ({time.monotonic() - start:.0f} s)")
            for detail in details:
                say(f"          {detail}")
    except OutOfTime:
        left = [check.name for check in checks[len(verdicts) :] if check.compiler in installed]
        say(f"failed  Out of time. For the rest: scripts/test-gpu {' '.join(left)}")
        verdicts += ["failed"] * len(left)
    say(", ".join(f"{verdicts.count(verdict)} {verdict}" for verdict in ("passed", "failed", "skipped")))
    return "passed" in verdicts and "failed" not in verdicts


def main(site):
    checks, out = read_arguments()
    declare(site, PLANTED, {PLANTED: "gpu_faults"})
    sys.path.append(site)
    os.environ["PYTHONPATH"] += os.pathsep + site
    signal.signal(signal.SIGALRM, out_of_time)
    signal.alarm(TIME_LIMIT_S)
    try:
        found = check_backend("eager", device="cuda")
    except BackendUnavailable as error:
        sys.exit(f"error: these checks need a GPU. {str(error).replace(' Use --device cpu.', '')}")
    out.mkdir(parents=True, exist_ok=True)
    with open(out / "summary.txt", "w", encoding="utf-8") as summary:

        def say(line):
            print(line, flush=True)
            print(line, file=summary, flush=True)

        say(f"{found.machine}; " + ", ".join(f"{name} {version}" for name, version in found.versions.items()))
        passed = run_checks(checks, out, say)
    print(f"Results: {out}")
    sys.exit(0 if passed else 1)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(prefix="graphnet-") as scratch:
        try:
            main(scratch)
        except KeyboardInterrupt:
            sys.exit(130)

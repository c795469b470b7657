"""Writing the script that shows a failure without GraphNet."""

from __future__ import annotations

import re
import textwrap
from typing import Collection, Sequence

from graphnet_core.protocol.tasks import ModelCode
from graphnet_core.results.failure import headline
from graphnet_core.results.record import Record
from graphnet_core.samples.kinds import is_learned
from graphnet_core.samples.sample import VALUES
from graphnet_core.settings import TF32_OFF

MISMATCH = "MISMATCH"
_VARIABLE = re.compile(r"(?<![\w.'])\w+\b(?! ?=[^=])")
_FREEING = re.compile(r"(\w+ = )+None")

_SCRIPT = """{header}

import os
import sys
from pathlib import Path

{environment}import torch
{imports}
HERE = Path(__file__).resolve().parent
VALUES = torch.load(HERE / "{values}")  # for each name, its value in one call or in several
TOLERANCE = {tolerance:.3g}  # the share of an output's RMS that rounding explains
DEVICE = EAGER_DEVICE = torch.device("{device}")

{compiler}


class Model(torch.nn.Module):
    def __init__(self, device):
        super().__init__()
{state}

    def forward({signature}):
{body}


def inputs(call, device):
    return tuple(VALUES[name][call % len(VALUES[name])].to(device, copy=True) for name in {free!r})


def difference(got, want):
    if (got.shape, got.dtype) != (want.shape, want.dtype):
        return f"is {{got.dtype}} {{list(got.shape)}}, and eager's is {{want.dtype}} {{list(want.shape)}}"
    if not (want.is_floating_point() or want.is_complex()):
        return None if torch.equal(got, want) else f"differs in {{int((got != want).sum())}} elements"
    error, size = (got - want).abs().double(), want.abs().double()
    rms, scale = error.square().mean().sqrt(), size[size < 1e30].square().mean().sqrt()
    if not rms <= TOLERANCE * scale or (error > 4 * TOLERANCE * (scale + size)).any():
        return f"differs by {{100 * rms / scale:.3g}}% of its RMS, and by up to {{error.max():.3g}}"


def main():
    torch.set_grad_enabled(False)
    torch.set_num_threads({threads})
    torch.backends.cuda.matmul.allow_tf32 = torch.backends.cudnn.allow_tf32 = {tf32}
    eager = Model(EAGER_DEVICE).eval()
    expected = [eager(*inputs(call, EAGER_DEVICE)) for call in range(3)]
    compiled = compile_model(Model(DEVICE).eval(), inputs(0, DEVICE))
    for call, wanted in enumerate(expected):
        outputs = compiled(*inputs(call, DEVICE))
        if len(outputs) != len(wanted):
            sys.exit(f"{mismatch}: {{len(outputs)}} outputs, and eager has {{len(wanted)}}")
        for number, (got, want) in enumerate(zip(outputs, wanted)):
            fault = difference(got.cpu(), want.cpu())
            if fault:
                sys.exit(f"{mismatch}: in call {{call}}, output {{number}} {{fault}}")
    print("The compiled model agrees with eager.")


if __name__ == "__main__":
    main()
"""


def repro_source(record: Record, model: ModelCode, compiler: str, variables: Collection[str]) -> str:
    """`record` is the failure of `model`.

    `variables` are the names in the set-up's `env`. The script is for strangers, and their values may be secrets.
    """
    facts = [
        f"{record.compiler} is {record.status} on this graph: {headline(record)}",
        f"Run `python repro.py`, with {VALUES} beside it. It exits with 0 only if the results agree with eager's.",
        "Versions: " + ", ".join(f"{name} {version}" for name, version in (record.versions or {}).items()),
        f"Hardware: {record.machine}",
    ]
    if variables:
        facts.append(f"These variables were set, and may be needed: {', '.join(variables)}")
    comments = [textwrap.fill(re.sub(r"[\0-\37]", " ", fact), 118, break_on_hyphens=False) for fact in facts]
    short = _short_names(model.bound)
    body = "\n".join(line for line in model.body if not _FREEING.fullmatch(line))
    body = re.sub(r"(?<![\w.])device\(type='\w+'(, index=\d+)?\)", "self.device", body)
    body = _VARIABLE.sub(lambda word: f"self.{short[word[0]]}" if word[0] in short else word[0], body)
    state = ["self.device = device", *(_binding(name, attribute) for name, attribute in short.items())]
    tf32_off = record.device != "cpu" and record.precision != "tf32"
    return _SCRIPT.format(
        header=textwrap.indent("\n".join(comments), "# "),
        environment=f"os.environ.update({TF32_OFF!r})\n" if tf32_off else "",
        imports="".join(f"{line}\n" for line in model.imports if not line.endswith("device")),
        values=VALUES,
        tolerance=record.allowed_error or 1e-4,
        device=record.device,
        compiler=compiler.strip(),
        state=textwrap.indent("\n".join(state), " " * 8),
        signature=", ".join(["self", *model.inputs]),
        body=textwrap.indent(body, " " * 8),
        free=model.inputs,
        threads=record.threads,
        tf32=record.precision == "tf32",
        mismatch=MISMATCH,
    )


def _short_names(names: Sequence[str]) -> dict[str, str]:
    """Dynamo names a weight by its whole path. The end says what it is, and a number keeps it distinct."""
    ends = (re.split("_parameters_|_buffers_", name)[-1].strip("_") for name in names)
    return {name: f"w{number}_{end}" for number, (name, end) in enumerate(zip(names, ends))}


def _binding(name: str, attribute: str) -> str:
    value = f'VALUES["{name}"][0].to(device, copy=True)'
    if is_learned(name):
        return f"self.{attribute} = torch.nn.Parameter({value}, requires_grad=False)"
    return f'self.register_buffer("{attribute}", {value})'


def shows(record: Record, code: int, printed: str) -> bool:
    """Whether a run of the script failed as the record did."""
    if record.status == "wrong":
        return code == 1 and MISMATCH in printed
    if record.status == "crashed":
        return code < 0
    # Through torch.compile, an error may arrive wrapped in another.
    kind, _, message = headline(record).partition(": ")
    return code > 0 and MISMATCH not in printed and (f"{kind}:" in printed or (message or kind)[:40] in printed)

"""Writing the long `repro.py`, which checks all that a measurement checks, and can time a part too."""

from __future__ import annotations

import re
import textwrap
from dataclasses import dataclass
from typing import Collection, Sequence

from graphnet_core.common.settings import TF32_OFF
from graphnet_core.features.debug.tasks import ModelCode
from graphnet_core.plugin.scripts import script_opening
from graphnet_core.plugin.types import size_ranges
from graphnet_core.results.record import Record
from graphnet_core.samples.sample import VALUES
from graphnet_core.terminal.text import count

from .forward import MISMATCH, binding, forward_body, short_names
from .repro_variants import variant_imports, variant_parts

_SCRIPT = """{imports}
VALUES = torch.load(HERE / "{values}")  # for each name, its value in one call or in several
TOLERANCE = {tolerance:.3g}  # the share of an output's RMS that rounding explains
INPUTS = {free!r}
{variant_constants}
EAGER_DEVICE = DEVICE

{compiler}


class Model(torch.nn.Module):
    def __init__(self, device):
        super().__init__()
{state}

    def forward({signature}):
{body}


def span(tensor):
    return 1 + sum((size - 1) * stride for size, stride in zip(tensor.shape, tensor.stride()))


def load(name, call, device):
    value = VALUES[name][call % len(VALUES[name])]
    if value.is_contiguous() or device.type not in ("cpu", "cuda"):
        return value.to(device, copy=True)
    return value.as_strided([span(value)], [1]).to(device, copy=True).as_strided(value.shape, value.stride())


def inputs(call, device):
    return tuple(load(name, call, device) for name in INPUTS)
{variant_functions}

def shares_memory(a, b):
    if a is b or a.device.type not in ("cpu", "cuda") or not (a.numel() and b.numel()):
        return a is b
    return 0 <= a.data_ptr() - b.data_ptr() < span(b) * b.element_size()


def step(model, given, weights):
    outputs = {{f"output {{number}}": output for number, output in enumerate(model(*given))}}{add_gradients}
    return outputs


def run(model, call, device, weights):
    # What a call returns and writes, and which of its outputs share memory with an argument.
    given = {inputs}(call, device)
    outputs = step(model, given, weights)
    arguments = {{**weights, **dict(zip(INPUTS, given))}}
    shared = {{(key, name) for key in outputs for name in arguments if shares_memory(outputs[key], arguments[name])}}
    results = {{**outputs, **{{f"the argument {{name}}": value for name, value in zip(INPUTS, given)}}}}
    return {{key: value.detach().to("cpu", copy=True) for key, value in results.items()}}, shared


def difference(got, want):
    if (got.shape, got.dtype) != (want.shape, want.dtype):
        return f"is {{got.dtype}} {{list(got.shape)}}, and eager's is {{want.dtype}} {{list(want.shape)}}"
    if not (want.is_floating_point() or want.is_complex()):
        return None if torch.equal(got, want) else f"differs in {{int((got != want).sum())}} elements"
    finite = got.isfinite() & want.isfinite()
    misplaced = ~finite & (got != want) & ~(got.isnan() & want.isnan())
    if misplaced.any():
        return f"has {{got[misplaced][0].item()}} where eager has {{want[misplaced][0].item()}}"
    error, size = (got - want)[finite].abs().double(), want[finite].abs().double()
    if not error.any():
        return None
    # A few huge values, such as masks, would drown the scale of the rest.
    ordinary = size <= min(max(1e5, 1e4 * float(size.median())), 1e30)
    rms, scale = error[ordinary].square().mean().sqrt(), size[ordinary].square().mean().sqrt()
    tolerance = max(TOLERANCE, 2 * torch.finfo(want.dtype).eps)
    if rms > tolerance * scale or (error > 4 * tolerance * (scale + size)).any():
        return f"differs by {{100 * rms / scale:.3g}}% of its RMS, and by up to {{error.max():.3g}}"
{functions}

def main():
    torch.set_grad_enabled({backward})
    torch.set_num_threads({threads})
    torch.backends.cuda.matmul.allow_tf32 = torch.backends.cudnn.allow_tf32 = {tf32}
    torch.backends.cudnn.benchmark = True
    eager, model = Model(EAGER_DEVICE).eval(), Model(DEVICE).eval()
    calls = range(max(3, *map(len, VALUES.values())){times_sizes})
    expected = [run(eager, call, EAGER_DEVICE, eager.state_dict(keep_vars=True)) for call in calls]
    weights = model.state_dict(keep_vars=True)
    compiled = compile_model(model, {inputs}(0, DEVICE))
    for call, (wanted, eager_shared) in enumerate(expected):
        results, shared = run(compiled, call, DEVICE, weights)
        if len(results) != len(wanted):
            sys.exit(f"{mismatch}: {{len(results) - len(INPUTS)}} outputs, and eager has {{len(wanted) - len(INPUTS)}}")
        for key, want in wanted.items():
            fault = difference(results[key], want)
            if fault:
                sys.exit(f"{mismatch}: in call {{call}}, {{key}} {{fault}}")
        for key, name in sorted(shared - eager_shared):
            sys.exit(f"{mismatch}: {{key}} shares memory with the argument {{name}}, where eager's does not")
    print("The compiled model agrees with eager."){ending}


if __name__ == "__main__":
    main()
"""


@dataclass(frozen=True)
class Purpose:
    """What a script is to show. Every script first checks the results, and some go on with source of their own."""

    claim: str
    success: str
    """The condition under which the script exits with 0."""
    imports: Sequence[str] = ()
    opening: str = ""
    """Source that runs before torch is imported."""
    functions: str = ""
    ending: str = ""
    """Source that ends the script's `main`."""


def header(claim: str, record: Record, variables: Collection[str], usage: str = "") -> str:
    """Return the comments that open a script.

    `variables` are the names in the set-up's `env`. Their values are left out, because they may be secrets and the
    script is for strangers.
    """
    versions = ", ".join(f"{name} {version}" for name, version in (record.versions or {}).items())
    facts = [claim, usage, f"Versions: {versions}. Hardware: {record.machine}, {count(record.threads or 1, 'thread')}."]
    if variables:
        facts.append(f"These variables were set, and may be needed: {', '.join(variables)}")
    comments = [textwrap.fill(re.sub(r"[\0-\37]", " ", fact), 118, break_on_hyphens=False) for fact in facts if fact]
    return textwrap.indent("\n".join(comments), "# ")


def tolerance_of(record: Record) -> float:
    """Return the error that a script allows. A job that ended before its answers were checked has recorded none."""
    return record.allowed_error or 1e-4


def repro_source(purpose: Purpose, record: Record, model: ModelCode, compiler: str, variables: Collection[str]) -> str:
    """Return the source of the long `repro.py` for `model`, whose measurement is `record`."""
    short = short_names(model.bound)
    body = re.sub(r"(?<![\w.])device\(type='\w+'(, index=\d+)?\)", "self.device", forward_body(model, short))
    held = (binding(name, short[name], f'load("{name}", 0, device)', name in model.gradients) for name in short)
    imports = [*purpose.imports, *variant_imports(model), *(one for one in model.imports if not one.endswith("device"))]
    source = _SCRIPT.format(
        imports="".join(f"{line}\n" for line in imports),
        values=VALUES,
        tolerance=tolerance_of(record),
        compiler=compiler.strip(),
        state=textwrap.indent("\n".join(["self.device = device", *held]), " " * 8),
        signature=", ".join(["self", *model.inputs]),
        body=textwrap.indent(body, " " * 8),
        free=model.inputs,
        threads=record.threads,
        tf32=record.precision == "tf32",
        mismatch=MISMATCH,
        functions=purpose.functions,
        ending=purpose.ending,
        **variant_parts(model, short),
    )
    tf32_off = record.device != "cpu" and record.precision != "tf32"
    before_torch = purpose.opening + (f"os.environ.update({TF32_OFF!r})\n" if tf32_off else "")
    script = script_opening(source, record.device or "cpu", model.written, size_ranges(model.shapes), before_torch)
    usage = f"Run `python repro.py`, with {VALUES} beside it. It exits with 0 only if {purpose.success}."
    return f"{header(purpose.claim, record, variables, usage)}\n\n{script}\n"

"""Nothing private reaches what a command writes or prints, unless the user asks for it."""

import hashlib
import re
import tempfile
from pathlib import Path

import pytest
import support
import torch
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from support import QUICK_FLAGS, TIMED_FLAGS, add_plugin, contents, needs, needs_dynamo

from graphnet_core.samples.meta import ITEM_BYTES
from graphnet_core.samples.meta_file import read_metas

pytestmark = [pytest.mark.worker, needs_dynamo]

NET = """
import torch

class Net(torch.nn.Module):
    def __init__(self, values):
        super().__init__()
        self.weights = torch.nn.ParameterList(torch.nn.Parameter(one, requires_grad=False) for one in values["weights"])
        self.bias = torch.nn.Parameter(values["bias"])
        self.register_buffer("table", values["table"])
        self.register_buffer("gain", values["gain"])

    def forward(self, x, ids):
        mixed = torch.cat([x, *self.weights, self.bias, self.table, ids]).real
        return torch.atan(mixed * self.gain.item()), mixed + 0

def make():
    values = torch.load(__file__.replace("net.py", "private.pt"))
    return Net(values), (values["x"], values["ids"])
"""
CHATTY = """
    import os, time, torch
    from graphnet_core import Option, hookimpl

    SAID = f"{os.environ['LICENCE']!r} in {os.getcwd()}/x and {os.path.expanduser('~/.cache')}, from {__file__}"

    @hookimpl
    def graphnet_options():
        return {"fault": Option("wrong", "")}

    @hookimpl
    def graphnet_versions():
        print(SAID)
        return {"chatty": SAID}

    @hookimpl
    def graphnet_compile(model, inputs, options):
        print(SAID)
        if options.get("fault") == "raises":
            raise ValueError(SAID)
        graph = torch.jit.trace(model, inputs).inlined_graph
        needs_all = all(name in str(graph) for name in ("aten::cat", "aten::atan"))

        def call(*inputs):
            outputs = [output.flip(0).flip(0) for output in model(*inputs)]  # A product would spoil a complex -inf.
            if options.get("fault") == "slow":
                time.sleep(0.01 * ("aten::cat" in str(graph)))
            elif needs_all:
                outputs[-1].view(-1)[0] += 1e9
            return outputs

        return call

    @hookimpl
    def graphnet_code(model):
        return {"code.txt": SAID + str([weight.tolist() for weight in model.state_dict().values()])}
"""


def private_values(seed):
    """Stand-ins are random, and smaller than the least of these wide numbers, so none equals one by chance."""
    generator = torch.Generator().manual_seed(seed)

    def tensor(dtype, size=24):
        if dtype.is_floating_point or dtype.is_complex:
            return (9600 + 390 * torch.rand(size, generator=generator)).to(dtype)
        low, high = (0, 2) if dtype == torch.bool else (10, 127) if dtype.itemsize == 1 else (20_001, 20_999)
        return torch.randint(low, high, (size,), generator=generator).to(dtype)

    weights = [tensor(getattr(torch, name)) for name in ITEM_BYTES]
    weights.append(torch.cat([tensor(torch.float32), torch.tensor([-torch.inf])]))
    small = {"bias": tensor(torch.float32, 1), "gain": tensor(torch.float32, 1)[0], "table": tensor(torch.int64)}
    return {"weights": weights, **small, "x": tensor(torch.float32), "ids": tensor(torch.int64).sort().values}


def require_no_values(tensors, files, printed):
    """A wide number is known by itself. Narrow ones recur by chance, so they are known by a run of them."""
    text = printed + "".join(content.decode(errors="replace") for content in files.values())
    metas = [meta for name in files if name.endswith("_meta.py") for meta in read_metas(Path(name))]
    stored = [one for name in files if name.endswith(".pt") for sets in torch.load(name).values() for one in sets]
    lists = [meta.data for meta in metas if meta.data] + [one.real.flatten().tolist() for one in stored]
    statistics = {number for meta in metas for number in (meta.mean, meta.min_val, meta.max_val)}
    for tensor in tensors:
        numbers = tensor.real.flatten().tolist()[:24]
        for found in lists:
            assert not any(found[start : start + 24] == numbers for start in range(len(found))), tensor
        if tensor.dtype.itemsize >= 4:
            assert not statistics & set(numbers)
        if tensor.real.dtype in (torch.float32, torch.float64):
            assert not {number for found in lists for number in found} & set(numbers)
            assert not any(re.search(rf"(?<![\d.]){str(number)[:6]}".replace(".", r"\."), text) for number in numbers)


@needs("matplotlib")
@settings(max_examples=1, phases=[Phase.generate], suppress_health_check=list(HealthCheck))
@given(seed=st.integers(1, 2**31))
def test_no_command_writes_or_prints_a_canary(site, monkeypatch, seed):
    user, token = (hashlib.sha256(f"{seed} {what}".encode()).hexdigest()[:12] for what in ("user", "token"))
    home = Path(tempfile.mkdtemp(dir=site.parent), f"user_{user}")
    work, temporary, token = home / "work", home / "tmp", f"tok-{token}'s"
    for folder in (work, temporary, home / "models"):
        folder.mkdir(parents=True)
    values = private_values(seed)
    torch.save(values, home / "models" / "private.pt")
    (home / "models" / "net.py").write_text(NET)
    add_plugin(home, "chatty", CHATTY)
    (home / "graphnet.toml").write_text(f'[setups.mine]\ncompiler = "chatty"\nenv = {{ LICENCE = "{token}" }}')
    monkeypatch.chdir(work)
    monkeypatch.setattr(tempfile, "tempdir", str(temporary))
    monkeypatch.syspath_prepend(home)
    printed = []

    def graphnet(*arguments, code=0):
        done = support.graphnet(*arguments, code=code, HOME=str(home), TMPDIR=str(temporary), PYTHONPATH=str(home))
        printed.append(done.stdout + done.stderr)

    model, first, second = f"{home}/models/net.py:make", work / "first", work / "second"
    graphnet("samples", "extract", model, "--out", work / "sample")
    graphnet("samples", "list", work, "--json")
    graphnet("backends", "list", "--json")
    graphnet(
        "run",
        model,
        work / "sample",
        "-c",
        "eager",
        "-c",
        "mine",
        *QUICK_FLAGS,
        "--label",
        home,
        "--out",
        first,
        code=1,
    )
    graphnet("run", model, "-c", "mine", "--option", "fault=raises", *QUICK_FLAGS, "--out", second, code=1)
    assert '"<LICENCE>" in x and ~/.cache' in printed[-1]
    graphnet("report", first, second, "--html", work / "report.html")
    for form in ("--json", "--markdown", "--csv"):
        graphnet("report", first, second, form)
    graphnet("compare", first, second, "--json", "--junit", work / "junit.xml", code=1)
    graphnet("history", first, second, "--json", "--html", work / "history.html")
    graphnet("minimize", model, "-c", "mine", *TIMED_FLAGS, "--budget", 0.001, "--out", work / "bug")
    graphnet("explain", model, "-c", "mine", "--option", "fault=slow", *TIMED_FLAGS, "--out", work / "slow")

    files = contents(work)
    assert {"bug/values.pt", "bug/code/code.txt", "slow/values.pt", "sample/subgraph_1/model.py"} <= files.keys()
    for name, content in {**files, "the output": "".join(printed).encode()}.items():
        for canary in (user, token[:-2]):
            assert canary.encode() not in content + name.encode(), name
    tensors = [*values.pop("weights"), *values.values()]
    require_no_values(tensors, files, "".join(printed))
    assert not list(temporary.iterdir())

    graphnet("minimize", model, "-c", "mine", *TIMED_FLAGS, "--budget", 0.001, "--keep-values", "--out", work / "asked")
    with pytest.raises(AssertionError):
        require_no_values(tensors, contents(work), "")

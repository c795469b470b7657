import os
import shlex
from dataclasses import replace
from pathlib import Path

import pytest
import torch
from building import declare
from support import QUICK, TIMED_FLAGS, add_plugin, contents, graphnet, needs, needs_dynamo, store

from graphnet_core import Model, Settings, UsageError, extract, read_records, run
from graphnet_core.samples.sample import read_sample
from graphnet_core.samples.symbols import read_size_axes
from graphnet_core.worker.model.graph import Graph
from graphnet_core.worker.tensors.stored import read_stored
from graphnet_core.worker.tensors.values import Values, Variation

pytestmark = [pytest.mark.worker, needs_dynamo]

SETTINGS = Settings(**QUICK)
KEEPING = replace(SETTINGS, keep_model=True)
NET = """
import torch
from torch import nn

class Net(nn.Module):
    def __init__(self):
        super().__init__()
        self.words, self.places, self.fc = nn.Embedding(4000, 16), nn.Embedding(12, 16), nn.Linear(16, 16)

    def forward(self, tokens):
        if tokens.size(1) > 12:
            raise ValueError("too many tokens")
        return torch.atan(self.fc(self.words(tokens) + self.places.weight[: tokens.size(1)]))

def make():
    return Net(), torch.tensor([[7, 3999, 12, 5, 800]])

def broken():
    return {}["w"]

def scripted():
    return torch.jit.script(nn.Linear(2, 2)), torch.ones(1, 2)

def wrapped():
    return nn.Sequential(scripted()[0]), torch.ones(1, 2)
"""


@pytest.fixture
def net():
    Path("net.py").write_text(NET)
    names = {}
    exec(NET, names)
    return names["make"]()


def test_one_command_captures_each_size_once_and_ends_with_answers(net):
    sizes = ("--size", "batch=1,3", "--size", "length=8,20")
    printed = graphnet(
        "run", "net.py:make", "-c", "eager", *sizes, *TIMED_FLAGS, "--keep-model", "--out", "out", code=4
    ).stdout
    records = read_records("out")
    assert [(*r.variant["sizes"].values(), r.status) for r in records] == [
        *[(1, 8, "ok"), (1, 20, "skipped")],
        *[(3, 8, "ok"), (3, 20, "skipped")],
    ]
    assert {(r.sample, r.model) for r in records} == {("net.py:make", "net.py:make")}
    assert (records[0].values, records[0].real_input_error) == ("all", 0) and "too many tokens" in records[1].error
    assert printed.count("length=8: Fastest correct choice: eager") == 2 and printed.count("rows/s") == 1
    assert graphnet("report", "out").stdout.count("length=8: Fastest correct choice: eager") == 2
    weights = 4 * sum(parameter.numel() for parameter in net[0].parameters())
    assert weights < sum(map(len, contents("out/models").values())) < 1.2 * weights
    assert records[2].command.startswith("graphnet run net.py:make -c eager --size batch=3 --size length=8")
    graphnet(*shlex.split(records[2].command)[1:], "--out", "again")
    assert read_records("again")[0].input_digest == records[2].input_digest


def test_a_worker_computes_what_the_module_does_without_a_second_copy_of_its_weights(net):
    module, tokens = net
    (record,) = run(module, "eager", KEEPING, inputs=tokens, sizes={"batch": 2}).records
    sample, cpu = read_sample(Path(record.path)), torch.device("cpu")
    stored = read_stored(sample)
    values = Values(sample.arguments, 0, cpu, 1, Variation(), stored, borrow=True)
    (output,) = Graph(sample).build(values.fixed, cpu)(*values.input_sets[0].values())
    assert (record.sample, record.status) == ("Net", "untimed") and torch.equal(output, module(tokens.repeat(2, 1)))
    assert all(tensor is stored[name][0] for name, tensor in values.fixed.items())


def test_resuming_keeps_records_and_refuses_a_changed_model(net):
    def attempt(**arguments):
        return run("net.py:make", "eager", KEEPING, sizes={"batch": [1, 2]}, out="out", **arguments).records

    _, second = attempt()
    store("out/results.jsonl", second)
    again, kept = attempt(resume=True)
    assert (again.status, kept) == ("untimed", second)
    before = contents("out")
    Path("net.py").write_text(NET.replace("    return Net()", "    torch.manual_seed(1)\n    return Net()"))
    with pytest.raises(UsageError, match=r"net\.py:make was edited"):
        attempt(resume=True)
    assert contents("out") == before
    with pytest.raises(UsageError, match="would delete"):
        run("out/models", "eager", SETTINGS, out="out", overwrite=True)
    Path("out/models/mine.txt").write_text("mine")
    run("graph/gcn", "eager", SETTINGS, out="out", overwrite=True)
    assert contents("out/models") == {"mine.txt": b"mine"}


@needs("ray")
@pytest.mark.compiler
def test_on_ray_the_weights_travel(net):
    other = Model(torch.nn.Linear(4, 4), lambda batch=1: torch.randn(batch, 4), name="other")
    records = run([net, other], "eager", SETTINGS, sizes={"batch": [1, 2]}, ray="local").records
    assert [(r.sample, r.status, r.baseline) for r in records] == [
        (n, "untimed", "module") for n in ("Net", "other") for _ in "12"
    ]


@pytest.mark.parametrize("python", list(filter(None, os.environ.get("GRAPHNET_TEST_PYTHONS", "").split(":")))[:1])
@pytest.mark.compiler
def test_a_model_is_captured_here_and_measured_under_another_interpreter(net, python):
    (record,) = run(net, "eager", SETTINGS, python=python).records
    assert (record.status, record.values) == ("untimed", "all") and record.versions["torch"] != torch.__version__
    assert record.baseline == "graph" and "needs torch 2.5" in record.baseline_reason


def test_an_exported_program_takes_the_sizes_that_it_was_exported_for():
    class Scaled(torch.nn.Linear):
        def forward(self, x, gain):
            return super().forward(x) * gain

    shapes = {"x": {0: torch.export.Dim("batch", max=4)}, "gain": None}
    program = torch.export.export(Scaled(4, 4), (torch.randn(2, 4),), {"gain": torch.randn(4)}, dynamic_shapes=shapes)
    torch.export.save(program, "net.pt2")
    records = run("net.pt2", "eager", SETTINGS, sizes={"batch": [3, 9]}).records
    assert [(r.sample, r.status) for r in records] == [("net.pt2", "untimed"), ("net.pt2", "skipped")]
    assert (records[0].values, records[0].baseline) == ("all", "module")


def test_a_backend_that_mixes_up_repeated_rows_is_wrong(net, site):
    code = """
        from graphnet_core import hookimpl

        @hookimpl
        def graphnet_compile(model, inputs):
            return lambda tokens: (model(tokens[:1])[0].repeat(len(tokens), 1, 1),)
    """
    add_plugin(site, "first_row", code)
    (record,) = run(net, "first_row", SETTINGS, sizes={"batch": 3}).records
    assert record.status == "wrong" and "rows of a batch differ" in record.error


def test_minimize_takes_a_model_and_leaves_out_its_weights(net, site):
    declare(site, "planted", {"planted": "planted_backend"})
    done = graphnet("minimize", "net.py:make", "--size", "batch=2", "-c", "planted", "--out", "bug", "--threads", "1")
    assert "to 1 in" in done.stdout and "did not show" not in done.stdout and "stand-ins" in done.stdout


def test_a_third_partys_loader_gets_the_name_and_its_options(site):
    layer = "nn.Linear(int(name), int(options['wide']))"
    code = f"def load(name, options):\n    return Model({layer}, ones(1, 3), task='t', revision='r1')"
    (site / "zoo.py").write_text(f"from torch import nn, ones\nfrom graphnet_core import Model\n{code}")
    declare(site, "zoo", {"zoo": "zoo:load"}, "graphnet.loaders")
    (record,) = run("zoo:3", "eager", SETTINGS, options={"zoo:wide": 5}).records
    assert record.model_revision == "r1" and record.command.startswith("graphnet run zoo:3 --option zoo:wide=5 -c")
    assert (record.sample, record.status, record.task, record.tensor_bytes) == (
        "zoo:3",
        "untimed",
        "t",
        4 * (3 + 15 + 5),
    )


def test_a_size_that_runs_out_of_memory_is_skipped_and_the_others_run():
    Path("big.py").write_text(
        "import time, torch\n"
        "def inputs(batch=1):\n"
        "    if batch == 2:\n"
        "        hoard = torch.ones(400_000_000)\n"
        "        time.sleep(60)\n"
        "    return torch.randn(batch, 4)\n"
        "model = torch.nn.Linear(4, 4), inputs\n"
    )
    settings = Settings(**{**QUICK, "memory_limit": 1_500_000_000})
    records = run("big.py:model", "eager", settings, sizes={"batch": [1, 2, 3]}).records
    assert [record.status for record in records] == ["untimed", "skipped", "untimed"] and "memory" in records[1].error


def test_a_model_that_cannot_be_loaded_is_a_bad_sample_until_it_is_mended(net):
    def attempt(**arguments):
        return run(["net.py:broken", "net.py:make"], "eager", SETTINGS, out="out", **arguments).records

    broken, good = attempt()
    assert (broken.sample, broken.status, good.status) == ("net.py:broken", "bad_sample", "untimed")
    assert broken.error == "net.py:broken raised KeyError: 'w', in line 19"
    Path("net.py").write_text(NET.replace('{}["w"]', "make()"))
    mended, kept = attempt(resume=True, retry_failed=True)
    assert (mended.status, kept) == ("untimed", good)
    Path("net.py").write_text(NET.replace('{}["w"]', "nn.Tanh(), torch.ones(2)"))
    with pytest.raises(UsageError, match=r"net\.py:broken was edited"):
        attempt(resume=True)


def test_a_sequence_that_comes_first_is_not_measured_as_a_batch():
    class Running(torch.nn.Module):
        def forward(self, x):
            return x.cumsum(0)

    (record,) = run((Running(), torch.randn(5, 2)), "eager", SETTINGS, sizes={"batch": 8}).records
    assert record.status == "skipped" and "is no batch" in record.error


class Fragile(torch.nn.Module):
    """Like some of torch's operators, it takes its process down when it gets another shape."""

    def forward(self, x):
        if len(x) != 5:
            os.abort()
        return x.tanh()


def test_sizes_that_graphnet_makes_up_never_run_in_the_callers_process():
    model = Fragile(), torch.randn(5, 6)
    (folder,) = extract(*model, "sample")
    assert list(read_size_axes(folder)) == ["length"]
    crashing, good = run(model, "eager", SETTINGS, sizes={"batch": [2, 5]}).records
    assert (crashing.status, good.status) == ("skipped", "untimed") and "crashed" in crashing.error


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["net.onnx"], "needs the PyTorch model"),
        (["net.pt"], "checkpoint is not enough"),
        (["net.py"], "Add the name"),
        (["net.pt2"], "not a program of torch.export.save"),
        (["gone.py:make"], "gone.py: no such file"),
        (["hg:bert"], "neither a Python module nor a loader"),
        (["google-bert/bert-base-cased"], "write hf:google-bert/bert-base-cased"),
        (["net.py:broken"], "KeyError: 'w', in line 19"),
        (["net.py:scripted"], "net.py:scripted: The model is TorchScript"),
        (["net.py:wrapped"], "The layer 0 of Sequential is TorchScript"),
        (["net.py:Net"], "gives no example inputs"),
        (["net.py:make", "--input", "1,5", "--size", "batch=2"], "net.py:make: Net failed on its inputs (1×5)"),
        (["graph/gcn", "--input", "1,5"], "--input is for a model"),
        (["net.py:make", "--size", "bacth=2"], "Did you mean 'batch'"),
        (["net.py:make", "--size", "batch=0"], "from 1 to"),
        (["net.py:make", "--size", "8"], "like batch=1,8"),
    ],
)
def test_a_mistake_gets_its_cause_and_leaves_no_folder(net, arguments, cause):
    for name in ("net.onnx", "net.pt", "net.pt2"):
        Path(name).write_bytes(b"\x08\x07")
    assert cause in graphnet("run", *arguments, "-c", "eager", "--out", "out", code=2).stderr
    assert not Path("out").exists()


def test_inputs_in_the_place_of_compilers_get_a_message(net):
    with pytest.raises(UsageError, match=r"as a pair: \(module, x\)"):
        run(*net)

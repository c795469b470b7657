"""A user's module is measured as it is: with its branches, its state, its mode and its own arguments."""

import copy
import dataclasses
import gc
import os
import sqlite3
import sys
import textwrap
import threading
import weakref
from pathlib import Path

import numpy as np
import pytest
import torch
from building import declare
from support import QUICK, QUICK_FLAGS, TIMED, add_plugin, graphnet, needs_dynamo
from torch import nn
from torch.nn import functional

from graphnet_core import Observer, Settings, run
from graphnet_core.capture.function import as_module
from graphnet_core.capture.inputs import Inputs
from graphnet_core.capture.saved import SavedModule
from graphnet_core.capture.saving import ModuleWriter
from graphnet_core.capture.state import keeping_parameters

pytestmark = [pytest.mark.worker, needs_dynamo]

SETTINGS = Settings(**QUICK)
FAULTY_DYNAMO = """
    import torch
    from graphnet_core import DynamoModel, hookimpl

    @hookimpl
    def graphnet_variants():
        return ["backward", "module"]

    @hookimpl
    def graphnet_compile(model, inputs):
        calls = []

        def backend(graph, examples):
            def call(*arguments):
                calls.append(None)
                with torch.autograd.profiler.record_function("graphnet::compiled"):
                    {fault}

            return call

        return DynamoModel(model, inputs, backend)
"""


@pytest.fixture(autouse=True)
def tracing(site):
    declare(site, "tracing", {"tracing": "tracing_backend"})


def measure(model, compiler="tracing", **arguments):
    (record,) = run(model, compiler, SETTINGS, observer=Observer(), **arguments).records
    return record


class Branch(nn.Module):
    def __init__(self):
        super().__init__()
        self.first, self.second = nn.Linear(8, 8), nn.Linear(8, 8)

    def forward(self, x):
        h = self.first(x).tanh()
        return h + self.second(x) if h.abs().sum() > 0 else h - self.second(x)


class Counting(nn.Linear):
    calls = 0

    def forward(self, x):
        self.calls += 1
        return super().forward(x).tanh() * self.calls


class Centre(nn.Module):
    def __init__(self):
        super().__init__()
        self.gain, self.drop = nn.Parameter(torch.randn(8)), nn.Dropout(0.5)
        self.register_buffer("centre", torch.randn(8))

    def forward(self, x):
        y = self.drop((x - self.centre) * self.gain).tanh()
        if self.training:
            with torch.no_grad():
                self.centre.mul_(0.5).add_(x.mean(0))
        return y


def test_a_model_that_splits_gets_an_answer_and_the_place_where_it_splits(capsys):
    result = run((Branch(), torch.randn(4, 8)), ["tracing", "eager"], Settings(**TIMED), sizes={"batch": [2, 4]})
    assert {(r.sample, r.status, r.baseline) for r in result.records} == {("Branch", "ok", "module")}
    assert [bool(answer.fastest) for answer in result.answers] == [True, True]
    pieces = result.records[0]
    assert (pieces.coverage["engines"], pieces.coverage["share"], pieces.coverage["graph_breaks"]) == (2, 1, 1)
    assert pieces.items_per_s == pytest.approx(2000 / pieces.compiled_ms, rel=1e-3)
    table = str(result)
    assert table.count("rows/s") == 1 and "batch=2" in table and "batch=4: Fastest correct choice" in table
    assert "The model splits: A branch on a tensor's value at test_whole_module.py, line" in table
    said = capsys.readouterr()
    assert "Compiling Branch batch=2 with tracing" in said.err and "measured in eval mode" in said.err and not said.out


def test_a_split_inside_a_loop_is_named_too():
    layer = Centre()

    def settle(x):
        for _ in range(3):
            x = layer(x)
            if x.abs().max() > 100:
                break
        return x

    record = measure((settle, torch.randn(4, 8)))
    assert record.right and record.coverage["graph_breaks"] == 1
    assert record.coverage["reasons"][0].startswith("Inside a loop of settle() at test_whole_module.py, line")


@pytest.mark.parametrize(
    ("fault", "status"), [("scaled", "wrong"), ("uncompiled", "not_compiled"), ("raises", "compile_error")]
)
@pytest.mark.parametrize("model", [Branch(), nn.Sequential(nn.Linear(8, 8), nn.Tanh())], ids=["pieces", "whole"])
def test_a_backends_fault_shows_through_the_module(model, fault, status):
    assert measure((model, torch.randn(4, 8)), options={"fault": fault}).status == status


def test_layers_that_share_a_piece_keep_their_own_weights_and_results():
    class Stack(nn.Module):
        def __init__(self):
            super().__init__()
            self.blocks = nn.ModuleList([Branch(), Branch()])

        def forward(self, x):
            return [block(x * scale) for block in self.blocks for scale in (1, 2)]

    record = measure((Stack(), torch.randn(4, 8)))
    assert record.status == "untimed" and record.coverage["engines"] == 4


def test_sizes_that_depend_on_data_are_left_to_eager_and_any_number_of_results_is_compared():
    def detect(layer, x):
        scores = layer(x).sigmoid().flatten()
        return [{"score": score, "label": "hit"} for score in (scores[scores > 0.5] * 2).tolist()]

    torch.manual_seed(0)
    layer, x = nn.Linear(8, 32), torch.randn(4, 8)
    model = (lambda x: detect(layer, x)), x
    assert measure(model).status == "untimed"
    assert measure(model, options={"fault": "scaled"}).status == "wrong"


def test_state_in_python_is_followed_over_a_sequence_of_calls(site):
    model = Counting(8, 8), torch.randn(4, 8)
    record = measure(model)
    assert record.status == "untimed" and 0 < record.coverage["share"] < 1
    fault = "return [y * (1.1 if len(calls) == 4 else 1) if torch.is_tensor(y) else y for y in graph(*arguments)]"
    add_plugin(site, "fourth", FAULTY_DYNAMO.format(fault=fault))
    record = measure(model, "fourth")
    assert record.status == "wrong" and "in call 4 of a sequence" in record.error
    assert model[0].calls == 0


def test_a_cache_that_gets_full_is_nobodys_fault():
    class Cache(nn.Linear):
        def __init__(self):
            super().__init__(8, 8)
            self.register_buffer("rows", torch.zeros(6, 8))
            self.used = 0

        def forward(self, x):
            self.rows[self.used] = super().forward(x)[0]
            self.used += 1
            return self.rows.sum(0)

    (record,) = run((Cache(), torch.randn(1, 8)), "tracing", Settings(**TIMED)).records
    assert record.status == "ok"


def test_a_model_that_writes_to_its_parameters_is_followed_too():
    class Learning(nn.Linear):
        def forward(self, x):
            self.bias.add_(x[0])
            return super().forward(x)

    model = Learning(4, 4)
    before = model.bias.clone()
    assert measure((model, torch.randn(1, 4))).status == "untimed" and torch.equal(model.bias, before)


def test_a_training_step_compares_buffers_and_says_that_dropout_is_off(site):
    model = Centre(), torch.randn(4, 8)
    result = run(model, "eager", SETTINGS, train=True)
    assert (result.records[0].status, result.records[0].variant) == ("untimed", {"train": True})
    assert "Dropout is switched off" in str(result)
    fault = "return graph(*[one.clone() if type(one) is torch.Tensor else one for one in arguments])"
    add_plugin(site, "forgetful", FAULTY_DYNAMO.format(fault=fault))
    record = measure(model, "forgetful", train=True)
    assert record.status == "wrong" and "the model's centre differs" in record.error
    assert "does not do --train" in measure(model, train=True).error
    assert "--train needs a module" in measure("graph/gcn", "eager", train=True).error


def test_a_model_that_draws_numbers_gets_the_same_on_both_sides():
    layer = nn.Linear(8, 8)
    model = (lambda x: layer(x).tanh() + torch.randn(4, 8) * np.random.rand()), torch.randn(4, 8)
    assert measure(model).status == "untimed"


def test_arguments_that_overlap_still_do_so():
    def bump_and_peek(table, window):
        table.add_(10)
        return window[0] * 2

    table = torch.randn(5, 8)
    before = table.clone()
    assert measure((bump_and_peek, (table, table[1:])), "eager").status == "untimed"
    assert measure((bump_and_peek, (table, table[1:]))).status == "wrong" and torch.equal(table, before)


def test_a_quantized_model_is_measured():
    model = nn.Sequential(nn.Linear(64, 64), nn.ReLU(), nn.Linear(64, 16))
    record = measure((torch.ao.quantization.quantize_dynamic(model, {nn.Linear}), torch.randn(4, 64)), "eager")
    assert (record.status, record.baseline) == ("untimed", "module")


@dataclasses.dataclass
class Memory:
    rows: torch.Tensor


class Awkward(nn.Module):
    """It holds what cannot be pickled, and it takes and changes an object."""

    def __init__(self):
        super().__init__()
        self.layer = nn.utils.parametrizations.weight_norm(nn.Linear(8, 8))
        self.lock, self.database = threading.Lock(), sqlite3.connect(":memory:")

    def remember(self, x, *, memory, gain):
        memory.rows = torch.cat([memory.rows, self.layer(x) * gain])
        return {"mean": memory.rows.mean(0)}


def test_a_bound_method_is_called_as_its_user_calls_it():
    memory = Memory(torch.randn(3, 8))
    model = Awkward().remember, {"x": torch.randn(1, 8), "memory": memory, "gain": 2}
    (record,) = run(model, "tracing", Settings(**TIMED)).records
    assert (record.sample, record.status, record.baseline) == ("Awkward.remember", "ok", "module")
    assert (record.coverage["engines"], record.coverage["graph_breaks"]) == (1, None) and len(memory.rows) == 3


def test_other_dtypes_and_changing_sizes_are_the_modules_own():
    class Heads(nn.Linear):
        def forward(self, x):
            return functional.gelu(super().forward(x)).view(len(x), 2, -1).softmax(-1)

    records = run(
        (Heads(8, 8), torch.randn(4, 8)), "tracing", SETTINGS, sizes={"batch": [1, 5]}, dynamic=True, dtypes="bfloat16"
    ).records
    assert {(r.status, r.baseline, r.baseline_precision) for r in records} == {("untimed", "module", "bfloat16")}


def test_measuring_changes_nothing_in_the_callers_process():
    model = nn.Sequential(nn.Linear(8, 8), nn.BatchNorm1d(8), nn.Dropout()).train()
    x, before = torch.randn(4, 8), copy.deepcopy(model.state_dict())
    generator = torch.get_rng_state()
    assert measure((model, x), "eager", train=True).status == "untimed"
    torch.testing.assert_close(model.state_dict(), before, rtol=0, atol=0)
    assert model[2].p == 0.5 and model.training and model[0].weight.grad is None
    assert torch.equal(torch.get_rng_state(), generator)


def test_a_function_in_a_file_may_use_an_operator_of_its_own():
    Path("own.py").write_text(
        "import torch\n"
        "@torch.library.custom_op('own::twice', mutates_args=())\n"
        "def twice(x: torch.Tensor) -> torch.Tensor:\n"
        "    return x * 2\n"
        "def model(x):\n"
        "    return twice(x.sin()).cos()\n"
    )
    printed = graphnet("run", "own.py:model", "--input", "4,8", "-c", "eager", *QUICK_FLAGS).stdout
    assert "1 untimed" in printed and "captured graph" not in printed


def test_without_the_models_packages_a_whole_graph_is_measured_and_any_other_is_skipped(monkeypatch):
    library = Path("site-packages").absolute()  # Workers are not given such a folder, as if theirs lacked it.
    library.mkdir()
    (library / "layers_of_ours.py").write_text(
        "import torch\n"
        "class Whole(torch.nn.Linear): pass\n"
        "class Split(torch.nn.Linear):\n"
        "    def forward(self, x):\n"
        "        return super().forward(x) if x.abs().sum() > 0 else x\n"
    )
    monkeypatch.syspath_prepend(os.fspath(library))
    monkeypatch.delitem(sys.modules, "layers_of_ours", raising=False)
    import layers_of_ours

    models = [(kind(8, 8), torch.randn(4, 8)) for kind in (layers_of_ours.Whole, layers_of_ours.Split)]
    result = run(models, "tracing", SETTINGS)
    whole, split = result.records
    assert (whole.status, whole.baseline, split.status) == ("untimed", "graph", "skipped")
    assert "lacks the package layers_of_ours" in split.error and "it splits" in split.error
    assert "tracing was measured on the captured graph" in str(result)


class Refreshing(Counting):
    def __init__(self):
        super().__init__(8, 8)
        self.register_buffer("centre", torch.zeros(8))

    def forward(self, x):
        y = super().forward(x - self.centre)
        if self.calls % 6 == 0:
            self.centre.copy_(x.mean(0))
        return y


class Drifting(nn.Linear):
    def forward(self, x):
        y = super().forward(x)
        self.bias.data.mul_(0.5)
        return y


class Remembering(nn.Linear):
    class Memory:
        __slots__ = ("last",)

    def __init__(self):
        super().__init__(8, 8)
        self.memory, self.generator = self.Memory(), torch.Generator().manual_seed(1)
        self.memory.last = torch.zeros(4, 8)

    def forward(self, x):
        self.memory.last = super().forward(x + self.memory.last).tanh()
        return self.memory.last + torch.randn(4, 8, generator=self.generator)


@pytest.mark.parametrize("model", [Refreshing(), Drifting(8, 8), Remembering()], ids=lambda one: type(one).__name__)
def test_state_is_found_wherever_it_is_kept_and_whenever_it_changes(model):
    record = measure((model, torch.randn(4, 8)))
    assert (record.status, record.baseline, record.error) == ("untimed", "module", None)


def test_a_function_has_the_modules_of_its_comprehensions_and_its_bare_parameters():
    names = {"net": nn.Linear(8, 8), "gain": nn.Parameter(torch.ones(8))}
    module = as_module(eval("lambda x: [net(one) * gain for one in (x, -x)]", names))
    assert set(module.parameters()) == {names["gain"], *names["net"].parameters()}


def test_a_lazy_model_gets_its_weights_in_eval_mode():
    assert measure((nn.Sequential(nn.LazyLinear(8), nn.BatchNorm1d(8)), torch.randn(1, 4)), "eager").right


def test_the_numbers_in_the_users_own_object_are_compared_and_none_is_refused():
    class Scored:
        def __init__(self, score):
            self.score = score

    models = [lambda x: Scored(float(x.tanh().sum())), lambda x: None]
    scored, empty = run([(model, torch.randn(4, 8)) for model in models], "eager", SETTINGS).records
    assert scored.right and empty.status == "bad_sample" and "nothing can be compared" in empty.error


def test_parameters_that_a_module_updates_are_put_back():
    model = Drifting(8, 8)
    before = model.bias.detach().clone()
    with keeping_parameters(model):
        model(torch.randn(8))
    assert model.bias.equal(before)


def test_what_a_model_prints_or_quotes_stays_out_of_the_results():
    Path("net.py").write_text(
        textwrap.dedent("""
        import logging, torch

        def chatty(x, note):
            print(note, x)
            logging.warning("%s", note)
            return x.tanh()

        def quoting(x, note):
            raise ValueError(f"cannot take {note} {x}")

        def prints():
            return chatty, (torch.linspace(0.4321, 1, 8), "Ann" + "-Poe")

        def raises():
            return quoting, prints()[1]
        """)
    )
    graphnet("run", "net.py:prints", "net.py:raises", "-c", "eager", "--out", "out", *QUICK_FLAGS, code=1)
    stored = "".join(file.read_text() for file in Path("out").rglob("*") if file.is_file())
    assert "prints is left out" in stored and "cannot take <an input's value>" in stored
    assert "Ann-Poe" not in stored and "0.4321" not in stored


def test_a_loaded_copy_is_freed_once_it_is_dropped():
    with open("module.bin", "wb") as file:
        ModuleWriter(file, nn.Linear(8, 8), None).finish({}, (Inputs.of(torch.ones(8)), []))
    weight = weakref.ref(SavedModule(Path("module.bin")).load(torch.device("cpu")).module.weight)
    gc.collect()
    assert weight() is None

"""The odd forms of the public corpus, each in miniature, measured in one run."""

import pytest
import torch
from building import WEIGHT, make_sample, tensor
from support import QUICK

from graphnet_core import Settings, run
from graphnet_core.samples.sample import read_sample
from graphnet_core.worker.model.graph import Graph
from graphnet_core.worker.model.graph_workload import make_workload
from graphnet_core.worker.model.workload import SETS
from graphnet_core.worker.tensors.repair import repair
from graphnet_core.worker.tensors.values import Values, Variation

pytestmark = pytest.mark.worker

X = tensor("x", 4, 8)
NORM = [tensor(f"L_bn_buffers_running_{name}_", 8, mean=1.0, std=3.0) for name in ("mean", "var")]
BATCH_NORM = "torch.nn.functional.batch_norm({}, L_bn_buffers_running_mean_, L_bn_buffers_running_var_, training={})"
EPS = tensor("L_self_eps", dtype="float64", data=[0.0])
COUNTER = tensor("L_buffers_count_", dtype="int64", data=[3])

# Name: status, words in the error or the repairs, body, arguments.
FORMS = {
    "cuda": (
        "untimed",
        "",
        "return (x.to(device(type='cuda', index=0)) + torch.ones(8, device='cuda:1').cuda(),)",
        X,
    ),
    "size": ("untimed", "size placeholder", "return (x.view(4, s1),)", tensor("s1", dtype="int64", data=[0]), X),
    "epsilon": ("untimed", "epsilon", "e = L_self_eps\nreturn (x * (1e-5 / e.item()),)", X, EPS),
    "nan_std": (
        "untimed",
        "non-finite",
        f"return (x * {WEIGHT},)",
        X,
        tensor(WEIGHT, 1, mean=0.3, std=float("nan")),
    ),
    "variance": ("untimed", "calibrated (1)", f"return ({BATCH_NORM.format('x', False)},)", X, *NORM),
    "layer_used_twice": (
        "untimed",
        "calibrated (1)",
        f"return ({BATCH_NORM.format('x', False)} + {BATCH_NORM.format('x * 3 + 1', False)},)",
        X,
        *NORM,
    ),
    "offsets": (
        "untimed",
        "",
        "return (torch.nn.functional.embedding_bag(ids, x, starts),)",
        X,
        tensor("ids", 6, dtype="int64", data=[1, 0, 3, 2, 2, 0]),
        tensor("starts", 3, dtype="int64", data=[0, 2, 5]),
    ),
    "fixed_sizes": (
        "untimed",
        "not varied, as the graph rejects other values: sizes",
        "return (x.view(sizes.tolist()) @ x.t(),)",
        X,
        tensor("sizes", 3, dtype="int64", data=[1, 4, 8]),
    ),
    "strides": ("untimed", "", "return (x.t().view(-1) + 1,)", tensor("x", 4, 8, stride=(1, 4))),
    "lost_variance": (
        "untimed",
        "missing",
        "return (x * running_var.sqrt(),)",
        X,
        tensor("running_var", 8, mean=None, std=None),
    ),
    "training": ("untimed", "restored for each call (2)", f"return ({BATCH_NORM.format('x', True)},)", X, *NORM),
    "zero_matrix": ("untimed", "zero weight matrix", f"return (x @ {WEIGHT},)", X, tensor(WEIGHT, 8, 8, std=0.0)),
    "flat_input": ("untimed", "constant input", "return (x * 2,)", tensor("x", 4, 8, mean=-1.0, std=0.0)),
    "no_statistics": ("untimed", "missing", "return (x * 2,)", tensor("x", 4, 8, mean=None, std=None)),
    "range": ("untimed", "", "return (x[i - 10],)", X, tensor("i", 50, dtype="int64", min_val=10, max_val=13)),
    "lower_bound": ("untimed", "", "return (x.sqrt(),)", tensor("x", 4, 8, min_val=0)),
    "mask": ("untimed", "", "return (x * mask,)", X, tensor("mask", 4, 8, dtype="bool")),
    "tokens": (
        "untimed",
        "",
        f"return ({WEIGHT}[ids],)",
        tensor(WEIGHT, 99, 4),
        tensor("ids", 3, dtype="int64", data=[1, 98, 7]),
    ),
    "bfloat16": ("untimed", "", "return (x * x + 1,)", tensor("x", 4, 8, dtype="bfloat16")),
    "float64": ("untimed", "", "return (x * x + 1,)", tensor("x", 4, 8, dtype="float64")),
    "writes_input": ("untimed", "restored", "x.mul_(2)\nreturn (x,)", X),
    "writes_weight": ("untimed", "restored", "return (x * L_buffers_count_.add_(1),)", X, COUNTER),
    "grad_mode": (
        "untimed",
        "grad mode",
        "torch._C._set_grad_enabled(True)\nreturn (x + torch.is_grad_enabled(),)",
        X,
    ),
    "one_tensor": ("untimed", "", "return x + 1", X),
    "overflow": (
        "untimed",
        "hide the input",
        f"return ((x @ {WEIGHT}).exp(),)",
        X,
        tensor(WEIGHT, 8, 8, std=900.0),
    ),
    "random": ("inconclusive", "random", "return (x + torch.rand(8),)", X),
    "blind": ("inconclusive", "another input", "return (x * 1e-9 + 1,)", X),
    "all_zero": ("inconclusive", "zeros", "return (x * 0,)", X),
    "not_finite": ("inconclusive", "not finite", "return (x.log(),)", X),
    "raises": ("bad_sample", "model.py, line 8", "y = x + 1\nreturn (y @ y,)", X),
    "syntax": ("bad_sample", "model.py, line 7", "return (x +* 1,)", X),
    "no_tensor": ("bad_sample", "tuple of tensors", "return (x, None)", X),
    "huge": ("skipped", "too large", "return (x,)", tensor("x", 10**6, 10**6)),
}


@pytest.fixture(scope="module", params=["constants", "inputs"])
def records(request, tmp_path_factory):
    root = tmp_path_factory.mktemp("forms")
    for name, (_, _, body, *metas) in FORMS.items():
        make_sample(root / name, body, *metas, sizes=["s1"])
    make_sample(root / "other", "return (x,)", X, framework="mindspore")
    make_sample(root / "newer", "return (torch.yet_to_come(x),)", X, torch_version="99.0")
    make_sample(root / "bogus", "return (torch.never_was(x),)", X, torch_version="1.0")
    result = run(root, "eager", Settings(**QUICK, weights=request.param), out=tmp_path_factory.mktemp("out"))
    return {record.sample: record for record in result.records}


def test_each_form_gets_its_status_and_says_why(records):
    for name, (status, words, *_) in FORMS.items():
        record = records[name]
        assert record.status == status, (name, record.error)
        assert words in (record.error or " ".join(record.repairs)), name
        assert not record.against_compiler


def test_what_cannot_run_here_is_skipped_with_its_reason(records):
    assert (records["other"].status, records["newer"].status) == ("skipped", "skipped")
    assert "mindspore" in records["other"].error
    assert "torch.yet_to_come" in records["newer"].error
    assert records["bogus"].status == "bad_sample"
    assert records["huge"].input_digest is None


NOT_AS_WRITTEN = ("grad_mode", "fixed_sizes")


def as_written(folder, arguments):
    """What the sample's own text computes, with none of our rewrites. Only its devices are replaced, as text."""
    names, text = {}, (folder / "model.py").read_text().replace("torch.SymInt", "int")  # which torch 1.12 lacks
    exec(text.replace("'cuda:1'", "'cpu'").replace("'cuda'", "'cpu'").replace(".cuda()", ""), names)
    outputs = names["GraphModule"]().forward(*arguments)
    return outputs if isinstance(outputs, tuple) else (outputs,)


@pytest.mark.parametrize("bind_weights", [True, False])
@pytest.mark.parametrize(
    "name", [name for name, form in FORMS.items() if form[0] == "untimed" and name not in NOT_AS_WRITTEN]
)
def test_the_rewritten_graph_computes_what_its_text_does(name, bind_weights):
    _, _, body, *metas = FORMS[name]
    sample, cpu = read_sample(make_sample(name, body, *metas, sizes=["s1"])), torch.device("cpu")
    values = Values(repair(sample)[0], 0, cpu, SETS, Variation())
    with torch.no_grad():
        workload = make_workload(Graph(sample), values, cpu, bind_weights)
        given = {**values.fixed, **values.input_sets[1]}
        arguments = {
            a.name: int(given[a.name]) if a.role == "size" else given[a.name].clone() for a in sample.arguments
        }
        outputs = as_written(sample.path, arguments.values())
        written = [arguments[workload.input_names[position]] for position in workload.written]
        torch.testing.assert_close(workload.run(workload.eager(), 1), (*outputs, *written), rtol=0, atol=0)


def test_a_module_of_another_framework_that_does_not_say_so_is_explained(tmp_path):
    model = make_sample(tmp_path / "s", "return (x,)", X) / "model.py"
    model.write_text(model.read_text().replace("(torch.nn.Module)", ""))
    (record,) = run(model.parent, "eager", Settings(**QUICK), out=tmp_path / "out").records
    assert record.status == "bad_sample" and "name that as `framework` in graph_net.json" in record.error

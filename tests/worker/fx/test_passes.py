import pytest
import torch
from building import declare, make_sample, tensor
from support import QUICK_FLAGS, add_plugin, graphnet, measure, needs_dynamo

from graphnet_core import UsageError, load_pass, read_records
from graphnet_core.samples.sample import read_sample
from graphnet_core.worker.fx.passes import apply_passes
from graphnet_core.worker.model.graph import Graph

pytestmark = pytest.mark.worker

NORM = "torch.nn.functional.layer_norm(s, (8,), w, None, 1e-3)"


@pytest.mark.parametrize(
    ("body", "fusions"),
    [
        (f"s = x + y\nreturn ({NORM},)", 1),
        ("s = torch.add(x, y)\nreturn (torch.layer_norm(s, [8], eps=0.1, bias=w),)", 1),
        (f"s = x.add(y)\nz = x * 2\nreturn ({NORM}, z)", 1),
        (f"s = x + y\nreturn ({NORM}, s)", 0),
        (f"s = x + w\nreturn ({NORM},)", 0),
        (f"s = x + 1\nreturn ({NORM},)", 0),
        (f"s = torch.add(x, y, alpha=2)\nreturn ({NORM},)", 0),
        (f"s = x + y.long()\nreturn ({NORM},)", 0),
        (f"s = x + y\nx.view(-1).mul_(2)\nreturn ({NORM},)", 0),
        (f"s = x + y\nx[0] = 5\nreturn ({NORM},)", 0),
        (f"s = x\ns += y\nreturn ({NORM}, x)", 0),
    ],
)
def test_skip_layernorm_fuses_only_where_it_is_safe(tmp_path, body, fusions):
    graph = Graph(read_sample(make_sample(tmp_path, body, tensor("x", 4, 8), tensor("y", 4, 8), tensor("w", 8))))
    model, inputs = (
        graph.build({}, torch.device("cpu")),
        (torch.randn(4, 8), torch.randn(4, 8), torch.randn(8)),
    )
    rewritten, counts, _ = apply_passes(["skip_layernorm"], model, lambda: model, inputs)
    assert counts == {"skip_layernorm": fusions}
    torch.testing.assert_close(rewritten(*map(torch.clone, inputs)), model(*map(torch.clone, inputs)))


def test_a_pass_takes_no_other_work_from_the_compiled_side(tmp_path):
    body = f"s = x + torch.ones(4, 8, device=device(type='cuda')).cumsum(1)\nreturn ({NORM},)"
    graph = Graph(read_sample(make_sample(tmp_path, body, tensor("x", 4, 8), tensor("w", 8))))
    model = graph.build({"w": torch.ones(8)}, torch.device("cpu"))
    code = apply_passes(["skip_layernorm"], model, lambda: model, (torch.ones(4, 8),))[0].code
    assert "torch.ones" in code and "cumsum" in code and "skip_layernorm" in code


@pytest.mark.parametrize("passes", [[], ["skip_layernorm"]])
def test_the_pruned_transformer_is_right_with_and_without_the_pass(passes):
    (record,) = measure("text/bert-pruned", passes=passes)
    assert (record.status, record.passes) == ("untimed", dict.fromkeys(passes, 8)), record.error


@pytest.mark.compiler
@needs_dynamo
@pytest.mark.usefixtures("warm_start_up")
def test_inductor_compiles_a_fused_graph_whole(tmp_path):
    sample = make_sample(tmp_path / "s", f"s = x + x.relu()\nreturn ({NORM},)", tensor("x", 4, 8), tensor("w", 8))
    (record,) = measure(sample, "inductor", passes=["skip_layernorm"])
    assert (record.status, record.passes, record.coverage["share"]) == ("untimed", {"skip_layernorm": 1}, 1)


def test_deleting_wins_over_flags_settings_and_a_backends_defaults(site, mlp, tmp_path):
    code = """
        from graphnet_core import hookimpl
        from graphnet_core.builtin.eager import graphnet_compile, graphnet_coverage

        @hookimpl
        def graphnet_default_passes():
            return ["skip_layernorm"]
    """
    add_plugin(site, "fusing", code)
    (tmp_path / "graphnet.toml").write_text(
        "[setups.adds]\ncompiler = 'eager'\npasses = ['skip_layernorm']\n"
        "[setups.deletes]\ncompiler = 'fusing'\ndelete_passes = ['skip_layernorm']\n"
    )

    def passes(*flags):
        graphnet("run", mlp, *QUICK_FLAGS, "--out", "out", "--overwrite", *flags)
        return [list(record.passes) for record in read_records("out")]

    assert passes("-c", "fusing", "-c", "adds", "-c", "deletes") == [
        ["skip_layernorm"],
        ["skip_layernorm"],
        [],
    ]
    assert passes("-c", "deletes", "--pass", "skip_layernorm") == [[]]
    assert passes("-c", "fusing", "-c", "adds", "--delete-pass", "skip_layernorm", "--pass", "skip_layernorm") == [
        [],
        [],
    ]


@pytest.mark.parametrize("setting", ["passes", "delete_passes"])
def test_an_unknown_pass_is_an_error(mlp, setting):
    with pytest.raises(UsageError, match="Did you mean 'skip_layernorm'"):
        measure(mlp, **{setting: ["skip_layer_norm"]})


def test_a_third_partys_pass_is_listed_and_changes_the_compiled_side_only(site, mlp):
    (site / "spoil.py").write_text(
        "import torch\ndef spoil(module):\n"
        "    next(n for n in module.graph.nodes if n.target is torch.relu).target = torch.abs\n    return 1\n"
    )
    declare(site, "spoiler", {"spoil": "spoil:spoil"}, group="graphnet.passes")
    assert "spoiler 1.0" in graphnet("passes", "list").stdout
    assert load_pass("spoil").__name__ == "spoil"
    (record,) = measure(mlp, passes=["spoil"])
    assert (record.status, record.passes) == ("wrong", {"spoil": 1})

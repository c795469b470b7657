"""Samples as people write and edit them: each works, or `validate` and `run` give the same cause."""

from pathlib import Path

import pytest
from building import make_mlp, make_sample, tensor
from support import graphnet, measure

from graphnet_core import UsageError, find_samples, list_samples, validate_sample
from graphnet_core.samples.sample import read_sample

CLASS = "class GraphModule(torch.nn.Module):\n"
FORWARD = "    def forward(self, x):\n"
WORKING = {
    "helper": f"def ones():\n    return torch.ones(4, device='cuda')\n{CLASS}{FORWARD}        return (x + ones(),)",
    "constant": f"DEVICE = 'cuda:0'\n{CLASS}{FORWARD}        return (x.to(DEVICE) + torch.ones(4, device=DEVICE),)",
    "variable": f"{CLASS}{FORWARD}        place = 'cuda'\n        return (x.to(place) * 2,)",
    "with": f"{CLASS}{FORWARD}        with torch.no_grad():\n            return x * 2",
    "if": f"{CLASS}{FORWARD}        if x.dim():\n            return x * 2\n        else:\n            return x",
    "layer": f"{CLASS}    def __init__(self):\n        super().__init__()\n"
    f"        self.fc = torch.nn.Linear(4, 4).cuda()\n{FORWARD}        return (self.fc(x),)",
    "redefined": f"{CLASS}{FORWARD}        return x.no()\n{FORWARD}        return x * 2",
    "global": f"def up():\n    global K\n    K = 2\nup()\n{CLASS}{FORWARD}        return (x * K,)",
    "unused": f"{CLASS}{FORWARD}        return (x * 2,)\n    def debug(self):\n        return undefined",
}


def with_code(name, code):
    folder = make_sample(name, "pass", tensor("x", 8, 4))
    (folder / "model.py").write_text(f"import torch\n{code}\n")
    return folder


def edit(file, old, new):
    assert old in file.read_text()
    file.write_text(file.read_text().replace(old, new, 1))


@pytest.mark.worker
def test_code_as_people_write_it_works():
    samples = [with_code(name, code) for name, code in WORKING.items()]
    assert [validate_sample(sample) for sample in samples] == [[]] * len(samples)
    for record in measure(samples):
        assert record.status == "untimed" and record.eager_error is not None, (record.sample, record.error)


@pytest.mark.worker
def test_mistakes_get_the_same_message_from_validate_and_run():
    edits = {
        "`min`. Did you mean `min_val`": ("weight_meta.py", "    std", "    min = 0\n    std"),
        "`max`. Did you mean `max_val`": ("weight_meta.py", "    std", "    max = 0\n    std"),
        "`Mean`. Did you mean `mean`": ("weight_meta.py", "mean", "Mean"),
        "`stdev`. Did you mean `std`": ("weight_meta.py", "std", "stdev"),
        "__init__ need defaults": ("model.py", "    def forward", "    def __init__(self, n): pass\n    def forward"),
        "imports 'model' from beside it": ("model.py", "        hidden =", "        import model\n        hidden ="),
        "Did you mean 'framework'": ("graph_net.json", "framework", "framwork"),
        "imports '.layers' from beside it": ("model.py", "from torch import", "from .layers import"),
        "imports 'weight_meta' from beside it": ("model.py", "from torch import device", "import weight_meta"),
    }
    samples = [make_mlp(f"s{number}").absolute() for number in range(len(edits))]
    for sample, (file, old, new) in zip(samples, edits.values()):
        edit(sample / file, old, new)
    for sample, record, words in zip(samples, measure(samples), edits):
        assert record.status == "bad_sample" and words in record.error
        assert validate_sample(sample.name) == [record.error]


def test_metadata_reads_as_python_reads_it(mlp):
    (clean,), file = list_samples(mlp), mlp / "weight_meta.py"
    disabled = "'''\n" + file.read_text().partition("\n\n")[0].replace('"x"', '"old"') + "\n'''\n"
    file.write_text(disabled + file.read_text())
    assert list_samples(mlp) == [clean]
    edit(file, "\n'''\nclass", "\n'''\nimport torch\nclass")
    file.write_text(
        file.read_text().replace('"torch.float32"', "torch.float32") + "    original_name = 'fc'\n    date = 2024\n"
    )
    assert list_samples(mlp) == [clean] and validate_sample(mlp) == []


@pytest.mark.parametrize(
    ("name", "content"), [("model.onnx", b"\x08\x09\x12\xff"), ("net.py", b"import torch"), ("w", b"\xff")]
)
def test_a_model_file_is_told_what_graphnet_takes(name, content):
    Path(name).write_bytes(content)
    with pytest.raises(UsageError, match=r"given as FILE.py:NAME.*samples extract"):
        find_samples(name)


def test_the_corpus_is_found_from_its_clone_or_the_message_says_how_to_get_it(monkeypatch):
    make_mlp("clone/samples/timm/net")
    with pytest.raises(UsageError, match=r"PaddlePaddle/GraphNet.*GRAPHNET_CORPUS"):
        find_samples("timm/net")
    assert "GRAPHNET_CORPUS" in graphnet("samples", "list", "--category", "timm").stdout
    for corpus in ("clone", "clone/samples"):
        monkeypatch.setenv("GRAPHNET_CORPUS", corpus)
        assert (
            [s.name for s in find_samples("timm/net")]
            == [s.name for s in list_samples(category="timm")]
            == ["timm/net"]
        )
    monkeypatch.setenv("GRAPHNET_CORPUS", "nowhere")
    with pytest.raises(UsageError, match="nowhere, which is no folder"):
        find_samples("timm/net")


def test_a_comment_keeps_the_graphs_digest_and_an_indent_does_not():
    def digest(body):
        return read_sample(
            make_sample("s", f"for _ in range(2):\n    x = x + 1\n{body}\nreturn (x,)", tensor("x", 4))
        ).digest

    assert digest("x = x * 2") == digest("\n# doubled\nx = x * 2  # here") != digest("    x = x * 2")


@pytest.mark.parametrize("framework", ['" PyTorch "', '""', "null"])
def test_a_framework_that_is_blank_or_padded_does_not_skip_the_sample(mlp, framework):
    edit(mlp / "graph_net.json", '"torch"', framework)
    assert validate_sample(mlp) == []

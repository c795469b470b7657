"""Choosing samples: by operator, by task and by suite."""

from pathlib import Path

import pytest
from building import make_mlp, make_sample, tensor
from support import QUICK_FLAGS, graphnet

from graphnet_core import UsageError, list_samples, read_records
from graphnet_core.features.corpus import index
from graphnet_core.samples.corpus import corpus_folder
from graphnet_core.samples.suites import list_file

GELUS = [
    "torch.nn.functional.gelu(x)",
    "torch._C._nn.gelu(x, approximate='tanh')",
    "torch.ops.aten.gelu.default(x)",
    "torch._C._nn.gelu_(x + 1)",
]


@pytest.fixture
def own_corpus(monkeypatch):
    Path("corpus").mkdir()
    monkeypatch.setenv("GRAPHNET_CORPUS", "corpus")
    return Path("corpus")


def names(**filters):
    return [sample.name for sample in list_samples(category="zoo", **filters)]


@pytest.mark.parametrize("spelling", ["gelu", "GELU", "F.gelu", "aten::gelu_", "torch.ops.aten.gelu.default"])
def test_an_operator_is_found_however_it_is_spelt(own_corpus, spelling):
    for number, call in enumerate(GELUS):
        make_sample(own_corpus / f"zoo/{number}", f"return ({call},)", tensor("x", 4))
    make_sample(own_corpus / "zoo/named", "gelu = x.relu()  # not F.gelu(x)\nreturn (gelu,)", tensor("x", 4))
    assert names(operators=spelling) == [f"zoo/{number}" for number in range(len(GELUS))]
    assert names(operators=[spelling, "add"]) == ["zoo/3"]


def test_the_index_is_used_until_a_sample_changes(own_corpus, monkeypatch):
    model = make_mlp(own_corpus / "zoo/net") / "model.py"
    assert names(operators="tanh") == ["zoo/net"]
    with monkeypatch.context() as patch:
        patch.setattr(index, "operators_in", None)
        assert names(operators="matmul") == ["zoo/net"]
    model.write_text(model.read_text().replace("tanh", "sinh"))
    assert (names(operators="tanh"), names(operators="sinh")) == ([], ["zoo/net"])


def test_a_file_of_the_users_in_place_of_the_index_stays(own_corpus):
    make_mlp(own_corpus / "zoo/net")
    names()
    (file,) = Path("home/index").iterdir()
    file.write_text("mine")
    assert names(operators="tanh") == ["zoo/net"] and file.read_text() == "mine"


@pytest.mark.parametrize(("argument", "task"), [("L_pixel_values_", "computer_vision"), ("L_past_values_", "other")])
def test_the_inputs_decide_the_task_of_a_sample_that_is_tagged_other(argument, task):
    make_sample("s", f"return ({argument} + 1,)", tensor(argument, 1, 3, 8, 8), heuristic_tag="other")
    assert list_samples("s")[0].task == task


@pytest.mark.worker
def test_a_suite_runs_its_samples_and_needs_them_all(own_corpus):
    smoke = list_file("smoke").read_text().splitlines()[1:]
    for name in smoke[1:]:
        make_mlp(own_corpus / name)
    with pytest.raises(UsageError, match=f"lacks 1 of the {len(smoke)} samples"):
        list_samples(suite="smoke")
    make_mlp(own_corpus / smoke[0])
    make_mlp(own_corpus / "zoo/net")
    graphnet("run", "--suite", "smoke", "-c", "eager", *QUICK_FLAGS, "--out", "out")
    assert [record.sample for record in read_records("out")] == smoke


def test_a_suite_without_the_corpus_says_how_to_get_it():
    assert "graphnet samples fetch" in graphnet("run", "--suite", "smoke", code=2).stderr
    assert "smoke or standard" in graphnet("samples", "list", "--suite", "all", code=2).stderr


@pytest.mark.corpus
def test_the_standard_suite_has_nearly_every_operator_of_the_corpus(corpus):
    facts = index.Index(corpus_folder())

    def operators(samples):
        return {name for sample in samples for name in facts.operators(sample.path)}

    standard, pool = list_samples(suite="standard"), list_samples(corpus_folder(), max_size=500_000_000)
    assert len(standard) <= 100 and len(operators(standard)) >= 0.95 * len(operators(pool))
    assert {sample.category for sample in standard} == {sample.category for sample in pool}


@pytest.mark.parametrize(
    ("statement", "spelling"),
    [("y = -x", "neg"), ("y = ~x", "bitwise_not"), ("x[0] = 1", "setitem"), ("y = x // 2", "floordiv")],
)
def test_an_operator_that_is_written_as_syntax_is_found(own_corpus, statement, spelling):
    make_sample(own_corpus / "zoo/with", f"{statement}\nreturn (x,)", tensor("x", 4))
    make_sample(own_corpus / "zoo/without", "y = x[-1].fill_(-inf) - x / -2\nreturn (y,)", tensor("x", 4))
    assert names(operators=spelling) == ["zoo/with"]


@pytest.mark.parametrize(
    ("flag", "value", "advice"),
    [("--op", "tahn", "Did you mean 'tanh'?"), ("--task", "NLP", "nlp"), ("--category", "zo", "zoo")],
)
def test_an_empty_listing_says_what_there_is(own_corpus, flag, value, advice):
    make_mlp(own_corpus / "zoo/net")
    printed = graphnet("samples", "list", flag, value).stdout
    assert advice in printed and "corpus" not in printed

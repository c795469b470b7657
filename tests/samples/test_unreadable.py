"""Nothing under a path that the user gave is left out in silence."""

import os
import re
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest
from building import make_mlp

from graphnet_core import SampleError, UsageError, find_samples, list_samples, validate_sample
from graphnet_core.runner.models.targets import find_targets

NOBODY = 65534


@pytest.fixture
def graphs():
    """Two samples. They are outside `tmp_path`, which only its owner may enter."""
    with tempfile.TemporaryDirectory() as folder:
        for name in ("a", "b/net"):
            make_mlp(Path(folder, name))
        for path in (Path(folder), *Path(folder).rglob("*")):
            path.chmod(0o755)
        yield Path(folder)


@contextmanager
def closed(path, mode):
    """Root may read anything, so root takes another user's identity meanwhile."""
    user = os.geteuid()
    path.chmod(mode)
    os.seteuid(user or NOBODY)
    try:
        yield
    finally:
        os.seteuid(user)
        path.chmod(0o755)


def assert_refused(given, words):
    """By `samples validate`, `samples list` and `run`."""
    for find in (find_samples, list_samples, lambda path: find_targets(path, None, None, {})):
        with pytest.raises(UsageError, match=re.escape(words)):
            find(given)


@pytest.mark.parametrize(
    ("name", "mode"), [("b", 0), ("b/net", 0), ("b/net", 0o111), ("b/net", 0o444), ("b/net/model.py", 0)]
)
def test_a_closed_folder_or_file_is_named(graphs, name, mode):
    with closed(graphs / name, mode):
        assert_refused(graphs, str(graphs / name))
        assert_refused(graphs / "b/net", "cannot be read (Permission denied)")


@pytest.mark.parametrize("name", ["c", "a/values.pt", "a/graph_net.json"])
def test_a_link_that_leads_nowhere_is_named(graphs, name):
    (graphs / name).unlink(missing_ok=True)
    (graphs / name).symlink_to("unmounted")
    for given in (graphs, graphs / name):
        assert_refused(given, f"{graphs / name}: a link to unmounted, which does not exist")


def test_a_link_to_itself_is_named(graphs):
    (graphs / "c").symlink_to("c")
    assert_refused(graphs, f"{graphs / 'c'}: cannot be read")


def test_the_corpus_does_not_stand_in_for_a_broken_link(graphs, monkeypatch):
    monkeypatch.setenv("GRAPHNET_CORPUS", str(graphs))
    Path("b").symlink_to("unmounted")
    Path("list.txt").write_text("b/net\n")
    for given in ("b/net", "list.txt"):
        assert_refused(given, "b: a link to unmounted")


def test_the_lock_of_an_editor_is_no_error(graphs):
    (graphs / "a/.#model.py").symlink_to("someone@machine.123")
    assert len(find_samples(graphs)) == 2


@pytest.mark.parametrize("name", ["graph_net.json", "input_meta.py", "input_tensor_constraints.py"])
def test_a_broken_link_is_not_taken_for_an_optional_file_that_is_absent(mlp, name):
    (mlp / name).unlink()
    (mlp / name).symlink_to("unmounted")
    assert validate_sample(mlp) == [f"{mlp / name}: a link to unmounted, which does not exist"]


@pytest.mark.parametrize(
    ("name", "filters"),
    [("weight_meta.py", {"max_size": 10**9}), ("model.py", {"operators": "tanh"}), ("graph_net.json", {"task": "nlp"})],
)
def test_a_filter_names_the_sample_that_it_cannot_judge(graphs, monkeypatch, name, filters):
    (graphs / "a" / name).write_bytes(b"\0")
    with pytest.raises(SampleError, match=f"a/{name}: not a text file"):
        list_samples(graphs, **filters)
    assert [sample.name for sample in list_samples(graphs)] == ["a", "b/net"]
    monkeypatch.setenv("GRAPHNET_CORPUS", str(graphs))
    assert "a" not in [sample.name for sample in list_samples(graphs, **filters)]

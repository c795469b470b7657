import json

import pytest
from building import declare
from support import QUICK_FLAGS, add_plugin, graphnet, measure, needs_dynamo

from graphnet_core import BackendUnavailable, check_backend, list_backends

HEAD = "from graphnet_core import hookimpl\n"
COMPILE = "@hookimpl\ndef graphnet_compile(model): return lambda *x: [y * 1 for y in model(*x)]\n"


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("import libmissing", "No module named 'libmissing'"),
        ("import os; os.abort()", "SIGABRT"),
        (HEAD, "does not implement graphnet_compile"),
        (
            HEAD + COMPILE + "@hookimpl\ndef graphnet_synchronise(): pass",
            "Did you mean 'graphnet_synchronize'",
        ),
        (HEAD + "def graphnet_compile(model): pass", "without the @hookimpl"),
        (
            HEAD + "@hookimpl\ndef graphnet_compile(model, options=None): pass",
            "'options' of graphnet_compile a default",
        ),
        (HEAD + "@hookimpl\ndef graphnet_compile(module): pass", "unknown argument 'module'"),
        (HEAD + COMPILE + "@hookimpl\ndef graphnet_prepare_device(): pass", "must return a device"),
        (HEAD + "@hookimpl\ndef graphnet_compile(model): return model", "not_compiled"),
    ],
)
@pytest.mark.worker
def test_check_says_what_is_wrong_with_a_plugin(site, code, words):
    add_plugin(site, "broken", code)
    with pytest.raises(BackendUnavailable, match=words):
        check_backend("broken", device="cpu")


@pytest.mark.worker
def test_a_broken_plugin_harms_no_other(site, mlp):
    add_plugin(site, "broken", "raise SystemExit('imported')")
    add_plugin(site, "mine", HEAD + COMPILE)
    listed = {row["name"]: row for row in json.loads(graphnet("backends", "list", "--json").stdout)}
    assert listed["broken"]["installed"] and listed["mine"]["distribution"] == "plugin-mine"
    assert "mine works" in graphnet("backends", "check", "mine").stdout
    assert graphnet("run", mlp, "-c", "broken", *QUICK_FLAGS, code=2).stderr.count("imported") == 1


@pytest.mark.worker
def test_a_name_claimed_twice(site, mlp):
    declare(site, "rival", {"faulty": "rival"})
    with pytest.raises(BackendUnavailable, match="claimed by faulty and rival"):
        measure(mlp, "faulty")


@pytest.mark.worker
def test_a_plugin_that_reads_undeclared_options_can_reject_them_before_the_run(site, mlp):
    code = "@hookimpl\ndef graphnet_compile(model, options):\n"
    code += "    assert set(options) <= {'a'}, 'no such option'\n    return model"
    add_plugin(site, "plain", HEAD + code)
    assert measure(mlp, "plain", {"a": 1})[0].options == {"a": "1"}
    with pytest.raises(BackendUnavailable, match="no such option"):
        measure(mlp, "plain", {"b": 1})


def test_our_plugins_are_listed_with_how_to_get_them():
    ours = [backend for backend in list_backends() if backend.name in ("xla", "tensorrt", "bladedisc")]
    assert len(ours) == 3
    for backend in ours:
        assert backend.installed or f"plugins/graphnet-{backend.name}" in backend.note


@needs_dynamo
@pytest.mark.compiler
def test_inductor_without_a_cpp_compiler_is_unavailable():
    assert "C++ compiler" in graphnet("backends", "check", "inductor", "--device", "cpu", code=2, CXX="none++").stderr

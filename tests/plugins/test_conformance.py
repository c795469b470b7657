"""Eager passes the suite that third parties use, and each faulty backend fails the check that is about its fault.

The real compilers pass the same suite in their own files.
"""

import inspect

import pytest
from support import add_plugin

from graphnet_core import testing
from graphnet_core.testing import Conformance

pytestmark = pytest.mark.worker


class TestEager(Conformance):
    compiler, dtypes = "eager", ("bfloat16", "float16")


COPYING = """
from graphnet_core import Coverage, hookimpl

@hookimpl
def graphnet_compile(model{arguments}):
    return lambda *inputs: tuple(output * 1 for output in model(*inputs))
"""
LIARS = {
    "fixed_count": COPYING.format(arguments="") + "@hookimpl\ndef graphnet_coverage(): return Coverage(1, 100, {})",
    "no_version": COPYING.format(arguments="") + "@hookimpl\ndef graphnet_versions(): return {'lib': 'unknown'}",
    "any_option": COPYING.format(arguments=", options"),
}


@pytest.mark.parametrize(
    ("fault", "check", "graphs", "words"),
    [
        ("one_element", "results_are_right", "mixed", "differs in 1 of"),
        ("stale", "every_call_reads_its_own_inputs", "short", "stale outputs"),
        ("bakes_weights", "every_call_reads_its_own_inputs", "short", "had not seen before"),
        ("never_waits", "the_wait_is_real", "short", "before its work was done"),
        ("claims_engines", "coverage_is_honest", "short", "runs the model eagerly"),
        ("compiles_for_each_size", "one_compilation_serves_several_sizes", "mixed", "compiled again 2 times"),
        ("one_gradient_off", "gradients_are_right", "mixed", "the gradient of conv_parameters_weight_"),
        ("fixed_count", "coverage_is_honest", "short long", "counts 100 operators in 24 layers"),
        ("no_version", "versions_are_reported", "short", "'unknown' is not a version"),
        ("any_option", "an_unknown_option_is_rejected", "short", "was accepted"),
    ],
)
def test_a_faulty_backend_fails(site, tmp_path, tmp_path_factory, monkeypatch, fault, check, graphs, words):
    """The suite measures all its graphs at once, so it is left with only those that the check reads."""
    monkeypatch.setattr(testing, "_GRAPHS", {name: testing._GRAPHS[name] for name in graphs.split()})
    if fault in LIARS:
        add_plugin(site, fault, LIARS[fault])

    class Faulty(Conformance):
        compiler, options = (fault, {}) if fault in LIARS else ("faulty", {"fault": fault})

    suite = Faulty()
    fixtures = {"measure": inspect.unwrap(Conformance.measure)(suite, tmp_path_factory), "tmp_path": tmp_path}
    test = getattr(suite, f"test_{check}")
    with pytest.raises((AssertionError, pytest.fail.Exception), match=words):
        test(*(fixtures[name] for name in inspect.signature(test).parameters))

"""Our backends pass the suite that third parties use, and faulty ones fail the check that is about their fault."""

import subprocess
import sys
from pathlib import Path

import pytest
import torch
from support import add_plugin, needs, needs_dynamo

from graphnet_core.testing import Conformance


class TestEager(Conformance):
    compiler, dtypes = "eager", ("bfloat16", "float16")


@needs_dynamo
@pytest.mark.usefixtures("warm_start_up")
class TestInductor(Conformance):
    compiler, dtypes = "inductor", ("bfloat16",)


@needs("torch.export")
@pytest.mark.usefixtures("warm_start_up")
class TestAotInductor(Conformance):
    compiler, dtypes = "aotinductor", ("bfloat16",)


@needs_dynamo
class TestTorchCompileByName(Conformance):
    compiler = "aot_eager"


@needs("graphnet_xla")
class TestXla(Conformance):
    compiler, versions, dtypes = "xla", ("torch-xla",), ("bfloat16",)


@needs("jax")
class TestXlaThroughJax(Conformance):
    compiler, options, versions = "xla", {"runtime": "jax"}, ("jax", "jaxlib", "torchax")
    dtypes = ("bfloat16",)


@needs("graphnet_onnxruntime")
class TestOnnxRuntime(Conformance):
    compiler, versions, dtypes = "onnxruntime", ("onnxruntime", "onnx"), ("float16",)


@needs("graphnet_openvino")
class TestOpenVino(Conformance):
    compiler, versions, dtypes = "openvino", ("openvino",), ("bfloat16",)


@needs("graphnet_tvm")
class TestTvm(Conformance):
    compiler, versions, dtypes = "tvm", ("tvm", "llvm"), ("float16",)

    @pytest.fixture(autouse=True)
    def known_bugs(self, request):
        """The suite is right to fail these. docs/compiler-bugs.md lists both bugs."""
        divides = "TVM 0.27 rounds the true division of integers down"
        reasons = {
            "test_results_are_right": divides,
            "test_one_compilation_serves_several_sizes": divides,
            "test_lower_dtypes": "TVM 0.27 gives a float16 product a float32 result",
        }
        if request.node.name in reasons:
            request.applymarker(pytest.mark.xfail(reason=reasons[request.node.name], strict=True))


@needs("graphnet_iree")
class TestIree(Conformance):
    compiler, versions, dtypes = "iree", ("iree-base-compiler", "iree-base-runtime"), ("bfloat16",)


@needs("graphnet_tensorrt")
class TestTensorRt(Conformance):
    compiler, target = "tensorrt", None if torch.cuda.is_available() else "sm89"


@needs("graphnet_bladedisc")
@pytest.mark.usefixtures("site")  # with the double of torch_blade
class TestBladeDisc(Conformance):
    compiler, versions = "bladedisc", ("torch-blade",)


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
    ("fault", "check", "words"),
    [
        ("one_element", "results_are_right", "differs in 1 of"),
        ("stale", "reads_its_own_inputs", "stale outputs"),
        ("bakes_weights", "reads_its_own_inputs", "had not seen before"),
        ("never_waits", "wait_is_real", "before its work was done"),
        ("claims_engines", "coverage_is_honest", "runs the model eagerly"),
        ("compiles_for_each_size", "several_sizes", "compiled again 2 times"),
        ("one_gradient_off", "gradients_are_right", "the gradient of conv_parameters_weight_"),
        ("fixed_count", "coverage_is_honest", "counts 100 operators in 24 layers"),
        ("no_version", "versions_are_reported", "'unknown' is not a version"),
        ("any_option", "unknown_option", "was accepted"),
    ],
)
def test_a_faulty_backend_fails(site, fault, check, words):
    if fault in LIARS:
        add_plugin(site, fault, LIARS[fault])
    chosen = (fault, {}) if fault in LIARS else ("faulty", {"fault": fault})
    Path("test_mine.py").write_text(
        "from graphnet_core.testing import Conformance\n"
        f"class TestMine(Conformance):\n    compiler, options = {chosen!r}\n"
    )
    arguments = [sys.executable, "-m", "pytest", "test_mine.py", "-k", check, "--basetemp", "scratch", "--tb=line"]
    done = subprocess.run(arguments, capture_output=True, text=True)
    assert "1 failed" in done.stdout and words in done.stdout, done.stdout + done.stderr

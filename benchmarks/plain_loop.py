"""For overhead.py: a user's own script, in a fresh process: python plain_loop.py BACKEND THREADS REFERENCES

It takes only the module and its tensors from GraphNet, and compiles and calls it through the runtime's own API. It
prints its compile time, and then for each line that it reads, the median call of a plain loop.
"""

from __future__ import annotations

import os
import sys
import tempfile
from pathlib import Path
from statistics import median
from time import perf_counter
from typing import Any, Callable, Sequence

import torch

from graphnet_core.plugin.backend import TinyGraph, tiny_inputs
from graphnet_core.worker import handover

Call = Callable[[], Any]
WARM_S, LOOP_S = 0.04, 0.05


def eager(model: torch.nn.Module, inputs: Sequence[torch.Tensor]) -> Call:
    return lambda: model(*inputs)


def inductor(model: torch.nn.Module, inputs: Sequence[torch.Tensor]) -> Call:
    from torch._inductor import config

    config.freezing = True
    return eager(torch.compile(model, dynamic=False), inputs)  # type: ignore[arg-type]


def aotinductor(model: torch.nn.Module, inputs: Sequence[torch.Tensor]) -> Call:
    from torch._inductor import aoti_compile_and_package, aoti_load_package

    package = aoti_compile_and_package(torch.export.export(model, tuple(inputs)), inductor_configs={"freezing": True})
    loader = aoti_load_package(package).loader
    return lambda: loader.run(list(inputs))


def onnxruntime(model: torch.nn.Module, inputs: Sequence[torch.Tensor]) -> Call:
    from graphnet_onnxruntime.library import ort

    file, config = Path(tempfile.mkdtemp(), "model.onnx"), ort.SessionOptions()
    torch.onnx.export(model, tuple(inputs), file, dynamo=True, verbose=False)
    config.intra_op_num_threads = torch.get_num_threads()
    session = ort.InferenceSession(file, config)
    feed = {value.name: tensor.numpy() for value, tensor in zip(session.get_inputs(), inputs)}
    return lambda: session.run(None, feed)


def openvino(model: torch.nn.Module, inputs: Sequence[torch.Tensor]) -> Call:
    from graphnet_openvino.engine import properties
    from graphnet_openvino.library import ov

    shapes = [ov.PartialShape(list(tensor.shape)) for tensor in inputs]
    converted = ov.convert_model(torch.export.export(model, tuple(inputs)), input=shapes)
    request = ov.Core().compile_model(converted, "CPU", properties("float32")).create_infer_request()
    arrays = [tensor.numpy() for tensor in inputs]
    return lambda: request.infer(arrays, share_inputs=True, share_outputs=True)


def tvm(model: torch.nn.Module, inputs: Sequence[torch.Tensor]) -> Call:
    from graphnet_tvm.tvm_model import TvmModel, set_threads
    from tvm.runtime import tensor

    set_threads(torch.get_num_threads())
    main, arguments = TvmModel(torch.export.export(model, tuple(inputs)), 0).main, [tensor(x.numpy()) for x in inputs]
    return lambda: main(*arguments)


_iree_configs: list[Any] = []


def iree(model: torch.nn.Module, inputs: Sequence[torch.Tensor]) -> Call:
    from graphnet_iree.iree_model import IreeModel, open_device
    from iree.runtime import asdevicearray

    _iree_configs[:] = _iree_configs or [open_device(torch.get_num_threads())]
    context = IreeModel(torch.export.export(model, tuple(inputs)), _iree_configs[0], ["--iree-opt-level=O3"]).context
    main, arguments = context.modules.module.main, [asdevicearray(context.config.device, x.numpy()) for x in inputs]
    return lambda: main(*arguments)


def paddle(model: torch.nn.Module, inputs: Sequence[torch.Tensor]) -> Call:
    from graphnet_paddle.inference.program import save_exported
    from paddle import from_dlpack, inference

    folder = Path(tempfile.mkdtemp())
    save_exported(model, inputs, folder)
    config = inference.Config(str(folder / "model.json"), str(folder / "model.pdiparams"))
    config.enable_onednn()
    config.disable_glog_info()
    config.set_cpu_math_library_num_threads(torch.get_num_threads())
    predictor, arguments = inference.create_predictor(config), list(map(from_dlpack, inputs))
    return lambda: predictor.run(arguments)


def xla(model: torch.nn.Module, inputs: Sequence[torch.Tensor]) -> Call:
    os.environ["PJRT_DEVICE"] = "CPU"
    import torch_xla
    from torch_xla.core.xla_model import wait_device_ops

    compiled = torch.compile(model.to(torch_xla.device()), backend="openxla", dynamic=False)
    arguments = [tensor.to(torch_xla.device()) for tensor in inputs]
    return lambda: (compiled(*arguments), wait_device_ops())


def jax(model: torch.nn.Module, inputs: Sequence[torch.Tensor]) -> Call:
    os.environ["PJRT_NPROC"] = str(torch.get_num_threads())
    from graphnet_xla.jax_model import JaxModel, configure_jax, to_jax
    from jax import block_until_ready

    configure_jax("cpu", 0, "highest")
    compiled = JaxModel(model, tuple(inputs))
    arguments = [*compiled._sent_weights, *map(to_jax, inputs)]
    return lambda: block_until_ready(compiled.executable(*arguments))


def loop(call: Call, seconds: float) -> list[float]:
    times, end = [], perf_counter() + seconds
    while (start := perf_counter()) < end:
        call()
        times.append(perf_counter() - start)
    return times


def main(backend: str, threads: int, references: str) -> None:
    torch.set_grad_enabled(False)
    torch.set_num_threads(threads)
    answers = open(os.dup(1), "w")  # noqa: SIM115
    os.dup2(2, 1)  # A runtime's native code may print too.
    compile_model, cpu = globals()[backend], torch.device("cpu")
    compile_model(TinyGraph(cpu).eval(), tiny_inputs(cpu))()  # `compile_s` leaves out the toolchain's start-up too.
    workload = handover.load(references).workload
    model, inputs = workload.module(cpu, torch.clone), [tensor.clone() for tensor in workload.inputs(0)]
    start = perf_counter()
    call = compile_model(model, inputs)
    call()
    seconds = perf_counter() - start
    print(seconds - min(loop(call, LOOP_S)), file=answers, flush=True)
    for _ in sys.stdin:
        loop(call, WARM_S)
        print(median(loop(call, LOOP_S)), file=answers, flush=True)


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]), sys.argv[3])

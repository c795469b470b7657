"""Lowering an ONNX model with ONNX Runtime's own tools. `repro.py` holds this source, so it stands alone."""

import tempfile
from pathlib import Path
from typing import Any, Sequence

import torch


def lowered(file: Path, inputs: Sequence[torch.Tensor], precision: str) -> Path:
    """Return the file of the model in that precision. For int8, it is calibrated on `inputs` where that is needed."""
    if precision not in ("float16", "int8"):
        return file
    import onnx

    model, result = onnx.load(file), Path(tempfile.mkdtemp(), file.name)
    is_large = Path(f"{file}.data").exists()
    model.graph.ClearField("value_info")  # The tools transpose weights, and then trip over their recorded shapes.
    if precision == "float16":
        from onnxruntime.transformers.float16 import convert_float_to_float16

        model = convert_float_to_float16(model, keep_io_types=True, disable_shape_infer=is_large)
        onnx.save(model, result, save_as_external_data=is_large, location=f"{file.name}.data")
    else:
        _quantize(model, inputs, result, is_large)
    return result


def _quantize(model: Any, inputs: Sequence[torch.Tensor], result: Path, is_large: bool) -> None:
    """ONNX Runtime advises static quantization for convolutional networks, and dynamic for the others."""
    from onnxruntime import quantization

    # An x86 processor without VNNI overflows in sums of 8-bit products, so its weights get 7 bits.
    overflows = torch.backends.cpu.get_cpu_capability().startswith("AVX") and not torch.cpu._is_vnni_supported()
    settings = {"per_channel": True, "reduce_range": overflows, "use_external_data_format": is_large}
    kinds = [node.op_type for node in model.graph.node]
    if kinds.count("Conv") <= kinds.count("MatMul") + kinds.count("Gemm"):
        products = ["MatMul", "Gemm", "Attention", "LSTM"]
        quantization.quantize_dynamic(model, result, op_types_to_quantize=products, **settings)
        return
    feeds = [{value.name: tensor.cpu().numpy() for value, tensor in zip(model.graph.input, inputs)}]

    class Reader(quantization.CalibrationDataReader):
        def get_next(self) -> Any:
            return feeds.pop() if feeds else None

    quantization.quantize_static(model, result, Reader(), activation_type=quantization.QuantType.QUInt8, **settings)

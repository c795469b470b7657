"""Each reported bug is caught in its planted twin, and eager passes on the same sample."""

import pytest
from bugs import BUGS
from building import declare
from sound import SOUND, quantized
from support import QUICK, measure, needs, needs_dynamo

from graphnet_core import Settings, UsageError, extract, minimize, run

pytestmark = [pytest.mark.worker, needs_dynamo]

FAULTS = {
    **dict.fromkeys(("state_snapshot", "mirror_update", "delay_line", "write_through_dropout"), "written_argument"),
    **dict.fromkeys(("output_is_input", "committed_cache"), "aliasing"),
    **dict.fromkeys(("cheapest_cell", "pool_positions", "running_peak"), "integers"),
    **dict.fromkeys(("byte_checksum", "hash_slots", "wide_clamp"), "integers"),
    "position_ramp": "dtype",
}


@pytest.fixture(scope="module")
def samples(tmp_path_factory):
    root = tmp_path_factory.mktemp("reported")
    for name, make in {**SOUND, **{name: bug.make for name, bug in BUGS.items()}}.items():
        extract(*make(), root / name, keep="inputs")
    return root


@pytest.fixture
def twins(site):
    declare(site, "twin", {"twin": "twin_backend"})


def test_eager_is_ok_on_every_model(samples):
    records = measure(samples)
    assert {record.sample: record.error for record in records} == dict.fromkeys([*BUGS, *SOUND])
    assert {(record.status, record.values) for record in records} == {("untimed", "inputs")}


@pytest.mark.parametrize("name", BUGS)
def test_a_planted_twin_is_wrong(samples, twins, name):
    (record,) = run(samples / name, "twin", Settings(**QUICK), options={"bug": name}).records
    assert (record.status, record.fault) == ("wrong", FAULTS.get(name, "values")), record.error


@pytest.mark.parametrize("name", ["write_through_dropout", "committed_cache", "lost_nan", "pool_positions"])
def test_the_script_of_minimize_shows_it(samples, twins, name):
    small = minimize(samples / name, "twin", "out", Settings(**QUICK), options={"bug": name})
    assert small.reproduces and small.record.fault == FAULTS.get(name, "values")


@pytest.mark.compiler
@needs("onnxruntime")
@needs("openvino")
@pytest.mark.parametrize("compiler", ["onnxruntime", "openvino"])
def test_real_runtimes_pass_what_they_get_right(samples, compiler):
    names = ["transposed_input", "small_sigmoid", "state_snapshot", "output_is_input"]
    records = measure([samples / name for name in names], compiler)
    assert [(record.status, record.error) for record in records] == [("untimed", None)] * len(names)


@pytest.mark.filterwarnings("ignore")
def test_a_quantized_model_is_refused_as_a_sample_by_its_layers_names(tmp_path):
    with pytest.raises(UsageError, match=r"quantized::linear_dynamic\..* up, down"):
        extract(*quantized(), "s")
    assert not list(tmp_path.iterdir())

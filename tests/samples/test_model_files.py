"""A model's file in place of a sample."""

from pathlib import Path

import pytest
import torch

from graphnet_core import UsageError, find_samples
from graphnet_core.samples.model_files import torchscript_error

pytestmark = pytest.mark.worker


@pytest.mark.parametrize("name", ["ts.pt", "ts.pt2", "ts.torchscript"])
def test_torchscript_gets_one_message_whatever_its_name(name):
    torch.jit.save(torch.jit.trace(torch.nn.Linear(2, 2), torch.ones(2)), name)
    Path("list.txt").write_text(name)
    for given in (name, "list.txt"):
        with pytest.raises(UsageError) as refusal:
            find_samples(given)
        assert str(refusal.value) == str(torchscript_error(Path(name).absolute()))


def test_a_checkpoint_is_not_taken_for_torchscript():
    torch.save(torch.nn.Linear(2, 2).state_dict(), "net.pt")
    with pytest.raises(UsageError, match="A checkpoint is not enough"):
        find_samples("net.pt")

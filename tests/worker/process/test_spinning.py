import psutil
import pytest
import torch
from support import until

from graphnet_core.worker.process.spinning import without_spinning

pytestmark = pytest.mark.worker


@pytest.mark.skipif(torch.get_num_threads() < 2, reason="one thread has no team")
def test_the_second_team_of_threads_is_gone_afterwards():
    """While it lasted, eager would be timed with threads that sleep between operators."""
    threads = psutil.Process().num_threads
    before = threads()
    with without_spinning():
        assert threads() >= before + 2
    until(lambda: threads() <= before, seconds=10)

import pytest
from building import declare
from support import is_installed

collect_ignore_glob = [] if is_installed("graphnet_hunt") else ["test_*.py"]


@pytest.fixture
def hunted(site):
    declare(site, "hunted", {"hunted": "hunted_backend"})

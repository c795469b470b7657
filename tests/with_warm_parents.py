"""Runs a program or a module as Python does, but with the parents of its workers from the warm server.

The arguments are the server's address, then `-m MODULE` or a file, and then the program's own arguments.
"""

import os
import runpy
import sys
from functools import partial

from warm_parents import through_the_server

from graphnet_core.protocol.blocks import Load
from graphnet_core.runner.execution import worker_client

if __name__ == "__main__":
    _, address, *sys.argv = sys.argv
    worker_client.launch_command = partial(through_the_server, address)
    if "GRAPHNET_TEST_ANY_TIME" in os.environ:
        Load.disturbed = False
    del sys.path[0]  # the tests' folder
    if sys.argv[0] == "-m":
        del sys.argv[0]
        runpy.run_module(sys.argv[0], run_name="__main__")
    else:
        runpy.run_path(sys.argv[0], run_name="__main__")

"""A server that has imported torch, and forks the parent process of each run. That import is most of a small test.

Run as a script, this is either the server, or the process that a manager starts in place of a parent. That one hands
its files, folder and variables to the server, and ends when the real parent does.
"""

import array
import json
import os
import signal
import socket
import sys

MAX_BYTES = 2**17
DESCRIPTORS_BYTES = 2 * array.array("i").itemsize
"""For the output, and the socket to the manager."""
ONE_THREAD = {"OMP_NUM_THREADS": "1", "MKL_NUM_THREADS": "1"}
"""The server loads torch with these. Each worker then sets the number of threads that its run asks for."""
SIMULATED_GPU = os.path.join(os.path.dirname(os.path.abspath(__file__)), "doubles", "simulated_gpu")
PRELOADED = (
    "torch._dynamo",
    "torch._dynamo.backends.debugging",
    "torch._dynamo.repro.after_dynamo",
    "torch._functorch.aot_autograd",
    "torch.distributed.tensor.experimental",
    "torch.export._trace",
    "torch.export._unlift",
    "torch.export.pt2_archive._package",
    "torch.nn.attention.flex_attention",
    "graphnet_core.features.debug.worker.tasks",
    "graphnet_core.worker.tasks.capture",
    "graphnet_core.worker.tasks.probe",
)
"""Each worker that captures or exports would spend a second on these. One that this torch lacks is passed over."""


def serve(address):
    """Until its standard input closes."""
    import gc
    import select
    import traceback

    from graphnet_core.worker.process.forking import preload
    from graphnet_core.worker.process.parent import import_torch_and_the_worker

    os.environ.update(ONE_THREAD, TORCHINDUCTOR_VEC_ISA_OK="1")
    import_torch_and_the_worker()
    preload(PRELOADED)
    gc.freeze()
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)
    with socket.socket(socket.AF_UNIX, socket.SOCK_SEQPACKET) as listener:
        listener.bind(address)
        listener.listen()
        print("ready", flush=True)
        while select.select([listener, sys.stdin], [], [])[0] == [listener]:
            with listener.accept()[0] as caller:
                if not os.fork():
                    try:
                        listener.close()
                        become_parent(caller)
                    except Exception:
                        traceback.print_exc()
                    finally:
                        os._exit(0)


def become_parent(caller):
    import importlib

    from graphnet_core.worker.process import parent

    text, ((_, _, numbers),), _, _ = caller.recvmsg(MAX_BYTES, socket.CMSG_SPACE(DESCRIPTORS_BYTES))
    folder, variables, cores, scratch = json.loads(text)
    output, *sockets = array.array("i", numbers)
    os.setsid()
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    os.register_at_fork(after_in_child=caller.close)  # or a worker that outlives the parent would hide its end
    for source, target in ((os.open(os.devnull, os.O_RDONLY), 0), (output, 1), (output, 2)):
        os.dup2(source, target)
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(variables)
    sys.path[:0] = variables["PYTHONPATH"].split(os.pathsep)
    importlib.invalidate_caches()
    sys.modules["tempfile"].tempdir = None
    if SIMULATED_GPU in sys.path:  # It only patches torch, so it works after the import too.
        sys.modules.pop("sitecustomize", None)
        importlib.import_module("sitecustomize")
    parent.main(*sockets, cores, scratch)


def through_the_server(address, python, *arguments):
    """Replace `launch_command`. Another interpreter starts as usual."""
    from graphnet_core.protocol.launch import launch_command

    prefix = [python, "-S", os.path.abspath(__file__), address] if python == sys.executable else []
    return [*prefix, *launch_command(python, *arguments)]


def stand_in(address, usual_command):
    """A run with a `sitecustomize.py` other than the simulated GPU's gets a parent of its own.

    A variable that torch reads on import has no effect here. Mark a test of one as `process`.
    """
    paths = os.environ["PYTHONPATH"].split(os.pathsep)
    if any(os.path.exists(os.path.join(path, "sitecustomize.py")) for path in paths if path != SIMULATED_GPU):
        os.execv(usual_command[0], usual_command)
    _, _, (*sockets, cores, scratch) = json.loads(usual_command[-1])
    text = json.dumps([os.getcwd(), dict(os.environ), cores, scratch]).encode()
    with socket.socket(socket.AF_UNIX, socket.SOCK_SEQPACKET) as server:
        server.connect(address)
        server.sendmsg([text], [(socket.SOL_SOCKET, socket.SCM_RIGHTS, array.array("i", [1, *sockets]))])
        for number in sockets:
            os.close(number)
        server.recv(1)


if __name__ == "__main__":
    address, *usual_command = sys.argv[1:]
    if usual_command:
        stand_in(address, usual_command)
    else:
        del sys.path[0]  # the tests' folder, which workers do not have
        serve(address)

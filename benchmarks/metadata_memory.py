"""Peak memory and time to read one large metadata file in several layouts: python benchmarks/metadata_memory.py [MB]"""

from __future__ import annotations

import subprocess
import sys
import tempfile
from pathlib import Path

HEAD = 'class Ids:\n    name = "ids"\n    shape = [{count}]\n    dtype = "torch.float32"\n'
LAYOUTS = {
    "as generated": ("    data = [", "1, ", "1]\n"),
    "with one comment": ("    # checked by hand\n    data = [", "1, ", "1]\n"),
    "with one infinity": ("    data = [", "1, ", 'float("-inf")]\n'),
    "as a tuple, indented by a tab": ("\tdata = (", "1, ", "1)\n"),
    "with a comment on each value": ("    data = [\n", "1, #\n", "1]\n"),
}
"""The text before the values, that of each value, and the last value with the end."""
READER = """import pathlib, re, sys, time
from graphnet_core.samples.meta_file import read_metas
start = time.process_time()
read_metas(pathlib.Path(sys.argv[1]))
peak = int(re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1]) * 1024
print(f"{peak / 1e6:.0f} MB, {time.process_time() - start:.1f} s")
"""


def main(megabytes: float) -> None:
    count = int(megabytes * 1e6 / len("1, "))
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "weight_meta.py")
        for layout, (before, each, last) in LAYOUTS.items():
            head = HEAD.format(count=count).replace("    ", "\t" if before.startswith("\t") else "    ")
            file.write_text(head + before + each * (count - 1) + last)
            done = subprocess.run([sys.executable, "-c", READER, str(file)], capture_output=True, text=True)
            print(f"{layout}: {(done.stdout or done.stderr).splitlines()[-1]}", flush=True)


if __name__ == "__main__":
    main(float(sys.argv[1]) if sys.argv[1:] else 4.8)

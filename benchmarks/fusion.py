"""What the pass skip_layernorm costs where nothing fuses it: python benchmarks/fusion.py OUT

Each speedup is against unfused eager in the same worker. Run it on an idle machine.
"""

from __future__ import annotations

import sys
from pathlib import Path

from graphnet_core import Settings, run

if __name__ == "__main__":
    for passes in ([], ["skip_layernorm"]):
        out = Path(sys.argv[1], "fused" if passes else "plain")
        result = run("text/bert-pruned", ["eager", "inductor", "xla"], Settings(passes=passes), out=out, resume=True)
        for record in result.records:
            low, high = record.speedup_ci or (0, 0)
            print(
                f"{record.compiler:9} {sum(record.passes.values())} fusions: {record.status}, "
                f"{record.speedup or 0:.3f}× ({low:.3f} to {high:.3f})"
            )

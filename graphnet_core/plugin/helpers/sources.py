"""Reading a plugin's own modules for `graphnet_repro`, so that the script calls the compiler as the record did."""

import re
from pathlib import Path


def module_source(beside: str, *names: str) -> str:
    """Return the source of the files `names`, in the folder of the file `beside`, for use within another script.

    Each file's one-line docstring and its one-line relative imports are left out.
    """
    sources = (Path(beside).with_name(name).read_text(encoding="utf-8") for name in names)
    return "\n".join(re.sub(r'\A""".*"""\n|^from \.\w+ import .*\n', "", source, flags=re.M) for source in sources)

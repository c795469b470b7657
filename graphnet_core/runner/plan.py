"""What a run is to do, written down so that `--resume` can tell whether it is still the same run."""

from __future__ import annotations

import hashlib
import json
import re
from dataclasses import asdict
from typing import Any, Iterator, Mapping, Sequence

from ..protocol import Settings
from ..results.record import SCHEMA
from ..samples.find import SampleRef
from ..samples.sample import fingerprint

_PROBED = ("backend", "threads", "options", "device", "compiled_device", "precision", "passes", "versions")
_DIGEST = "pbkdf2:"


def make_plan(
    samples: Sequence[SampleRef], settings: Settings, backends: Mapping[str, Mapping[str, Any]]
) -> dict[str, Any]:
    """`backends` holds what each set-up's probe found."""
    # The probes say what came of the device, the threads and the passes.
    # The limits change no figure, and raising them is the point of retrying a failure.
    ignored = ("device", "threads", "timeout", "memory_limit", "passes", "delete_passes")
    return {
        "schema": SCHEMA,
        "settings": {key: value for key, value in asdict(settings).items() if key not in ignored},
        "compilers": {
            name: {
                **{key: found[key] for key in _PROBED},
                "env": _concealed(found["env"]),
                "hardware": {key: found["hardware"][key] for key in ("cpu", "gpu")},
            }
            for name, found in backends.items()
        },
        "samples": {sample.name: fingerprint(sample.path) for sample in samples},
    }


def _concealed(env: Mapping[str, str]) -> dict[str, str]:
    """A variable may hold a secret, so a plan keeps only what shows that it changed. The digest is slow to guess."""
    return {
        name: _DIGEST + hashlib.pbkdf2_hmac("sha256", str(value).encode(), name.encode(), 200_000, 16).hex()
        for name, value in env.items()
    }


def plan_changes(stored: Mapping[str, Any], plan: Mapping[str, Any]) -> list[str]:
    """What keeps the `stored` plan from being resumed as `plan`."""
    old, new = json.loads(json.dumps([stored, plan]))
    for setup in old["compilers"].values():
        if isinstance(setup, dict) and isinstance(setup.get("env"), dict):
            # Version 0.1 stored the values themselves.
            plain = {name: value for name, value in setup["env"].items() if not str(value).startswith(_DIGEST)}
            setup["env"].update(_concealed(plain))
    return list(differences(old, new))


def differences(old: Any, new: Any, where: str = "") -> Iterator[str]:
    if isinstance(old, dict) and isinstance(new, dict):
        for key in {**old, **new}:
            inner = f"{where} {key}".strip()
            if key in old and key in new:
                yield from differences(old[key], new[key], inner)
            else:
                yield f"{inner} was {'added' if key in new else 'removed'}"
    elif _without_gpu_number(old) != _without_gpu_number(new):
        digests = where.startswith("samples ") or str(new).startswith(_DIGEST)
        yield (f"{where} was edited" if digests else f"{where} was {old}, and is now {new}")


def _without_gpu_number(value: Any) -> Any:
    """A run takes whichever GPU is free. That it is of the same kind shows in the hardware."""
    return re.sub(r"^cuda:\d+", "cuda", value) if isinstance(value, str) else value

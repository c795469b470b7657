"""One failure of one operator, as a worker records it, and the words that describe it."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import Optional, Sequence

STATUSES = ("wrong", "crashed", "timeout", "runtime_error", "compile_error")
"""The statuses of bugs, with the worst first."""
ORDINARY = "ordinary values"
FAMILIES = {
    "NaN": "not finite",
    "infinities": "not finite",
    "integers beyond 2^32": "magnitude",
    "integers beyond 2^24": "magnitude",
    "huge values": "magnitude",
    "tiny values": "magnitude",
    "the dtype's limits": "magnitude",
    ORDINARY: "ordinary",
}
"""The triggers, from the most unusual on. An operator's failures on those of one family count as one bug."""

_UNSUPPORTED = re.compile(
    r"not ?(yet |currently )?(been )?(implemented|support)|unsupported|unimplemented|n[o']t support|only support"
    r"|supports? only|cannot lower|no (onnx function|conversion rule|decompositions)|failed to legalize"
    r"|could not find an implementation|Type Error: Type '\S+' of input|(element|data) ?type\b[^.]* must be"
    r"|data.?dependent|DynamicOutputShape|unbacked|Concretization|only applies to|requires [^.]*to have float",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Finding:
    operators: Sequence[str]
    dtype: str
    status: str
    """It is one of `STATUSES`, or "unsupported"."""
    fault: Optional[str]
    """This says how an answer is wrong, in the words of a record's `fault`."""
    trigger: str
    """This is the most unusual kind of value among the inputs, and a key of `FAMILIES`."""
    message: str
    atens: Sequence[str] = ()
    """The ATen operators that eager runs for it."""
    needs: Sequence[str] = ()
    """What else it takes to fail: "strides", "changing sizes", "an earlier call" or "your own values"."""
    script: Optional[str] = None
    """The script's path within the hunt's folder."""
    confirmed: bool = False
    """Whether that script was run, and showed the failure."""
    is_draft: bool = False
    """A failure is entered as a draft at once, and again when it has been shrunk."""

    @property
    def symptom(self) -> tuple[str, Optional[str], str]:
        """Findings with different symptoms never count as one bug."""
        return self.status, self.fault, FAMILIES[self.trigger] if self.status == "wrong" else gist(self.message)


def gist(message: str) -> str:
    """Return a message without what differs from case to case: numbers, names and what is in brackets."""
    words = re.sub(r"'[^']*'|\"[^\"]*\"|`[^`]*`|\([^()]*\)|\[[^][]*\]|<[^<>]*>|\S*([\d/]|\w[._]\w)\S*", " ", message)
    return " ".join(words.partition("While executing")[0].split()[:12])  # From there on, FX names the node.


def is_unsupported(message: str) -> bool:
    """Say whether a compiler's error only admits that it lacks something."""
    return bool(_UNSUPPORTED.search(message))

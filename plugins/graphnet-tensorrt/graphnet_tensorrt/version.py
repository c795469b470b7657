"""TensorRT's two numberings, and matching a converter's declaration against them."""

from __future__ import annotations

import re
from dataclasses import dataclass

from packaging.specifiers import InvalidSpecifier, SpecifierSet
from packaging.version import Version

RTX_API = Version("10")
"""TensorRT-RTX numbers itself 1.x, and has the API of TensorRT 10."""


@dataclass(frozen=True)
class TensorRT:
    version: str
    rtx: bool = False

    def __str__(self) -> str:
        return f"{'TensorRT-RTX' if self.rtx else 'TensorRT'} {self.version}"

    @property
    def api(self) -> Version:
        return RTX_API if self.rtx else Version(Version(self.version).base_version)

    def matches(self, declared: str) -> bool:
        """`>=8.0`, `8.x` and `>=8.6,<11` go by the API. `rtx>=1.2` goes by RTX's own number. `|` means or."""
        results = []
        for alternative in declared.replace(" ", "").lower().split("|"):
            only_rtx = alternative.startswith("rtx")
            wanted = _specifiers(alternative.removeprefix("rtx"), declared)
            results.append(self.rtx and self.version in wanted if only_rtx else self.api in wanted)
        return any(results)


def _specifiers(text: str, declared: str) -> SpecifierSet:
    clauses = [re.sub(r"^(\d+(?:\.\d+)*)(?:\.[x*])?$", r"==\1.*", clause) for clause in text.split(",")]
    try:
        if not declared.strip():
            raise InvalidSpecifier(declared)
        return SpecifierSet(",".join(clauses))
    except InvalidSpecifier:
        raise ValueError(f"Cannot read the TensorRT versions '{declared}'. Write >=8.0, 8.x or rtx>=1.2.") from None

"""Reading the classes and literal values in a metadata file, which looks like Python and is never executed.

Python's own parser takes some 300 bytes for each byte of a list of numbers. This one holds one token at a time.
"""

from __future__ import annotations

import ast
import json
import math
import re
import warnings
from pathlib import Path
from typing import Any, Iterator, NoReturn

from graphnet_core.common.errors import SampleError

from .text import MAX_NESTING, STRING, TOO_DEEP, line_at

_NAMED_NUMBERS = {"inf": math.inf, "nan": math.nan, "pi": math.pi}
_NAMED_VALUES = {"None": None, "True": True, "False": False, **_NAMED_NUMBERS}
_CALLS = ("float", "torch.Size", "torch.device")
_CLOSERS = {"(": ")", "[": "]", "{": "}"}
_ENDS = ("newline", ";", "end")

_TOKEN = re.compile(
    rf"""[ \t\f]*(?:
      (?P<newline>\n\s*)
    | (?P<sign>[=,;:()\[\]{{}}+-])
    | (?P<string>[rRuU]?(?:{STRING}))
    | (?P<name>[^\W\d][\w.]*|\.\.\.)
    | (?P<number>\.?[0-9](?:[eE][-+]|[0-9A-Za-z_.]){{0,400}})
    | (?P<ignored>\#.*|\\\n)
    | (?P<other>.)
    | (?P<end>\Z))""",
    re.VERBOSE,
)
_BARE_STRING = re.compile(r'"[^"\\]*"')
# These items of a list mean the same in JSON as in Python. The bound on their count keeps the matcher's memory small.
_NUMBERS = re.compile(r"(?:[ \t\n]*-?(?:0|[1-9][0-9]{0,18})(?:\.[0-9]+|)(?:e[-+]?[0-9]+|),){1,500}")


def classes_in(text: str, path: Path) -> Iterator[tuple[str, dict[str, Any]]]:
    """Yield each class's name and fields. Raises SampleError, with the line, at anything that is not data."""
    return _Parser(text, path).classes()


def _unescaped(string: str) -> str:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # Python warns of the backslashes in a Windows path
        return str(ast.literal_eval(string))


class _Parser:
    """Each method starts at the first token of what it reads, and stops at the token after it."""

    def __init__(self, text: str, path: Path) -> None:
        self._text, self._path = text, path
        self._end = 0
        """Where the current token ends."""
        self._kind = self._token = ""
        """The current token's group in `_TOKEN`, and its text. A sign is its own kind."""
        self._open: list[int] = []
        """Where each bracket that is still open ends."""
        self._advance()

    def classes(self) -> Iterator[tuple[str, dict[str, Any]]]:
        name: str | None = None
        fields: dict[str, Any] = {}
        in_class = False
        while self._kind != "end":
            if self._kind in _ENDS:
                if self._kind == "newline":
                    in_class = name is not None and self._token[-1] != "\n"
                self._advance()
                continue
            if self._kind == "string":  # a docstring, or classes that are disabled by quotes
                self._value()
            elif self._token in ("pass", "..."):
                self._advance()
            elif in_class:
                self._field(fields)
            elif self._token in ("import", "from", "@"):
                self._skip_to("newline")
            else:
                if name is not None:
                    yield name, fields
                name, fields, in_class = self._header(), {}, True
                continue
            if self._kind not in _ENDS:
                self._refuse("the end of the line")
        if name is not None:
            yield name, fields

    def _header(self) -> str:
        if self._token != "class":
            self._refuse("a class, or an indented field of one")
        self._advance()
        name = self._take("name", "the class's name")
        if self._kind == "(":
            self._skip_to(":")
        self._take(":", "`:`")
        return name

    def _field(self, fields: dict[str, Any]) -> None:
        key = self._take("name", "`field = literal`")
        if self._kind == ":":
            self._skip_to("=")
        self._take("=", "`field = literal`")
        fields[key] = self._value()
        if self._kind == ",":  # a tuple needs no brackets
            fields[key] = [fields[key], *self._items(until=_ENDS)[0]]

    def _value(self) -> Any:
        kind, token = self._kind, self._token
        if kind in ("[", "("):
            return self._bracketed()
        if kind in ("-", "+"):
            return self._signed()
        if kind == "number":
            return self._number()
        if kind == "string":
            parts = []
            while self._kind == "string":
                parts.append(self._string())
            return "".join(parts)
        if token in _CALLS:
            return self._call()
        if token in _NAMED_VALUES:
            self._advance()
            return _NAMED_VALUES[token]
        module, _, name = token.partition(".")
        if module != "torch" or not name.isidentifier():
            self._refuse("a literal")
        self._advance()
        return _NAMED_NUMBERS.get(name, token)

    def _number(self) -> float:
        token = self._token.lower()
        try:
            number = float(token) if "x" not in token and ("." in token or "e" in token) else int(token, 0)
        except ValueError:
            self._refuse("a number")
        self._advance()
        return number

    def _string(self) -> str:
        token = self._token
        try:
            text = token[1:-1] if _BARE_STRING.fullmatch(token) else _unescaped(token)
        except (ValueError, SyntaxError):
            self._refuse("a valid string with its closing quote")
        self._advance()
        return text

    def _signed(self) -> float:
        sign = 1
        while self._kind in ("-", "+"):
            sign *= -1 if self._kind == "-" else 1
            self._advance()
        end = self._end
        value = self._value()
        if not isinstance(value, (int, float)):
            self._fail(end, "expected a number after the sign")
        return -value if sign < 0 else value

    def _call(self) -> Any:
        function, end = self._token, self._end
        self._advance()
        if self._kind != "(":
            self._refuse("`(`")
        self._advance()
        argument = self._value()
        if self._kind == ",":
            self._advance()
        self._take(")", "`)`")
        try:
            return float(str(argument)) if function == "float" else argument
        except ValueError:
            self._fail(end, "expected a number in float()")

    def _bracketed(self) -> Any:
        """Read a list or a tuple as a list. As in Python, `(1)` is a number and `(1,)` is a tuple."""
        closer = _CLOSERS[self._kind]
        items, has_comma = self._items(until=(closer,))
        self._take(closer, f"`,` or `{closer}`")
        return items[0] if closer == ")" and items and not has_comma else items

    def _items(self, until: tuple[str, ...]) -> tuple[list[Any], bool]:
        """Read the values after an opening bracket or a comma. Also return whether a comma followed any."""
        items: list[Any] = []
        while True:
            while self._open and (numbers := _NUMBERS.match(self._text, self._end)):
                items += json.loads(f"[{numbers[0][:-1]}]")
                self._end = numbers.end()
            self._advance()
            if self._kind in until:
                return items, bool(items)
            items.append(self._value())
            if self._kind != ",":
                return items, len(items) > 1

    def _skip_to(self, kind: str) -> None:
        """Pass over what holds no data: an import, a decorator, a class's bases or a field's annotation."""
        while self._kind not in ("newline", "end") and (self._kind != kind or self._open):
            self._advance()

    def _take(self, kind: str, expected: str) -> str:
        token = self._token
        if self._kind != kind:
            self._refuse(expected)
        self._advance()
        return token

    def _advance(self) -> None:
        """Move to the next token. Comments are passed over, and so are line ends inside brackets."""
        while True:
            found = _TOKEN.match(self._text, self._end)
            assert found and found.lastgroup
            kind, self._end = found.lastgroup, found.end()
            if kind != "ignored" and not (kind == "newline" and self._open):
                break
        self._token = found[kind]
        self._kind = self._token if kind == "sign" else kind
        if self._kind in _CLOSERS:
            self._open.append(self._end)
            if len(self._open) > MAX_NESTING:
                raise SampleError(f"{self._path}, line {line_at(self._text, self._end)}: {TOO_DEEP}")
        elif self._open and self._kind in (")", "]", "}"):
            self._open.pop()
        elif self._open and kind == "end":
            self._fail(self._open[-1], "this line's bracket is never closed")

    def _refuse(self, expected: str) -> NoReturn:
        found = f"the end of the {'file' if self._kind == 'end' else 'line'}"
        if self._kind not in ("newline", "end"):
            found = repr(self._token[:40])
        self._fail(self._end - len(self._token), f"expected {expected}, but found {found}")

    def _fail(self, position: int, problem: str) -> NoReturn:
        place = f"{self._path}, line {line_at(self._text, position)}"
        raise SampleError(f"{place}: {problem}. Metadata is data, and is not run.") from None

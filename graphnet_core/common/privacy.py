"""Keeping home folders and secrets out of all that GraphNet stores or prints."""

from __future__ import annotations

import json
import os
import re
from functools import lru_cache
from pathlib import Path
from typing import Any, Mapping, TypeVar
from urllib.parse import quote

T = TypeVar("T")

SHORTEST_SECRET = 4
_RECOGNISABLE_START = 8
"""A secret is also masked where only this much of its start is left, as in a message that was cut off."""
_SECRET_NAME = re.compile(
    r"(?:^|[\W_]|(?<=[a-z])(?=[A-Z]))"
    r"(?i:token|secret|passw(?:or)?d|credentials?|auth|(?:api|access|private|licen[sc]e)[_-]?key)(?![a-zA-Z]|_SOCK)"
    r"|(?:^|_)(?:KEY|PASS|PIN)(?:_?\d*)$|_PWD$"
)
_SWITCHES = ("true", "false", "none")
_WORD_OR_NUMBER = re.compile(r"[A-Za-z_]+\d{0,2}|[\d.]+")
_URL_CREDENTIALS = re.compile(r"(?<=://)[^\s/@]+@|(?<=[?&])(?i:\w*(?:token|key|secret|password|signature))=[^\s&'\"]+")
_ANY_HOME = r"/(?:home|Users)/[^\s/'\"`:,;)\]]+"


def is_secret_name(name: str) -> bool:
    """Say whether a variable or an option of this name, such as `HF_TOKEN`, holds a secret."""
    return bool(_SECRET_NAME.search(name))


def shown_path(path: str | os.PathLike[str]) -> str:
    """Spell a path relative to the current folder, or from `~` where that would name the home folder."""
    absolute, here = Path(os.path.abspath(path)), Path.cwd()
    for home in map(Path, _homes()):
        if _is_in(absolute, home) and not _is_in(here, home):
            return str("~" / absolute.relative_to(home))
    others = re.match(_ANY_HOME, str(absolute))
    if others and not _is_in(here, Path(others[0])):
        return "/home/<user>" + str(absolute)[others.end() :]
    return os.path.relpath(absolute)


class Mask:
    """Rewrites text so that it names no home folder and holds no secret.

    The secrets are all the values in `env`, and those of `named` and of this process's variables whose names mark them
    as secrets. Each is replaced by its name, as in `<API_TOKEN>`.
    """

    def __init__(self, env: Mapping[str, str] | None = None, named: Mapping[str, Any] | None = None) -> None:
        marked = [(n, str(v)) for n, v in (*os.environ.items(), *(named or {}).items()) if is_secret_name(n)]
        self._secrets = _patterns((*(env or {}).items(), *marked))
        unlike_code = [(n, v) for n, v in (env or {}).items() if is_secret_name(n) or not _WORD_OR_NUMBER.fullmatch(v)]
        self._secrets_in_code = _patterns((*unlike_code, *marked))
        self._folders = _folder_patterns(_here(), _homes())
        # Most fields of a run's records repeat.
        self._text_cached, self._code_cached = lru_cache(1024)(self.text), lru_cache(1024)(self.code)

    def text(self, text: str) -> str:
        """Mask a message or a log."""
        return self._masked(text, self._secrets)

    def code(self, text: str) -> str:
        """Mask source code or a command. A setting such as `inductor` or `1024` stays, or the code would not run."""
        return self._masked(text, self._secrets_in_code)

    def data(self, value: T, as_code: bool = False) -> T:
        """Mask each text in nested lists and dicts."""
        mask = self._code_cached if as_code else self._text_cached

        def masked(item: Any) -> Any:
            if isinstance(item, dict):
                return {masked(key): masked(inner) for key, inner in item.items()}
            if isinstance(item, (list, tuple)):
                return [masked(inner) for inner in item]
            return mask(item) if isinstance(item, str) else item

        return masked(value)

    def _masked(self, text: str, secrets: tuple[tuple[re.Pattern[str], str], ...]) -> str:
        for pattern, replacement in secrets:
            text = pattern.sub(replacement, text)
        if "/" in text:
            for pattern, replacement in ((_URL_CREDENTIALS, ""), *self._folders):
                text = pattern.sub(replacement, text)
        return text


def process_mask() -> Mask:
    """Return the mask for what this process prints. It is made again when the current or the home folder changes."""
    return _mask_for(_here(), os.path.expanduser("~"))


@lru_cache(maxsize=1)
def _mask_for(here: str, home: str) -> Mask:
    return Mask()


@lru_cache(maxsize=16)
def _patterns(secrets: tuple[tuple[str, str], ...]) -> tuple[tuple[re.Pattern[str], str], ...]:
    """Return a pattern for each way to quote each secret, with its replacement. The longest come first."""
    forms = {}
    for name, value in secrets:
        for form in (value, *value.splitlines(), repr(value)[1:-1], json.dumps(value)[1:-1], quote(os.fsencode(value))):
            if len(form.strip()) >= SHORTEST_SECRET and form.lower() not in _SWITCHES:
                forms[form.strip()] = "<" + re.sub(r"\W", "_", name) + ">"
    ordered = sorted(forms, key=len, reverse=True)
    # A path or an address starts as many others do, so only the whole of it is a secret.
    cuttable = [form for form in ordered if not (_is_common(form) or form.startswith(os.sep) or "://" in form)]
    patterns = [*((_whole(form), form) for form in ordered), *((_cut_off(form), form) for form in cuttable)]
    return tuple((re.compile(pattern), forms[form]) for pattern, form in patterns)


def _is_common(secret: str) -> bool:
    """Say whether the secret could be a part of an innocent word or number."""
    return len(secret) < _RECOGNISABLE_START or bool(_WORD_OR_NUMBER.fullmatch(secret))


def _whole(secret: str) -> str:
    return rf"(?<![^\W_]){re.escape(secret)}(?![^\W_])" if _is_common(secret) else re.escape(secret)


def _cut_off(secret: str) -> str:
    start, rest = secret[:_RECOGNISABLE_START], secret[_RECOGNISABLE_START:]
    end = r"(?=(?m:$)| ?\.\.\.)"
    return re.escape(start) + "".join(f"(?:{re.escape(character)}|{end})" for character in rest) + end


@lru_cache(maxsize=4)
def _folder_patterns(here: str, homes: tuple[str, ...]) -> tuple[tuple[re.Pattern[str], str], ...]:
    start, end = r"(?:(?<![\w.~/-])|(?<=://)|(?<=-[IL])|(?<=\\[nt]))", r"(?![\w-]|\.\w)"
    rules = []
    if here and not any(Path(here) in Path(home).parents for home in (*homes, "/home/user", "/Users/user")):
        rules += [(rf"{start}{re.escape(here)}/(?=[^\s/])", ""), (rf"{start}{re.escape(here)}{end}", ".")]
    rules += [(rf"(?:\.\./)*(?:\.\.)?{re.escape(home)}{end}", "~") for home in homes if home.count("/") > 1]
    rules += [(rf"{start}{re.escape(home)}{end}", "~") for home in homes]
    rules.append((start + _ANY_HOME, "/home/<user>"))
    return tuple((re.compile(pattern), replacement) for pattern, replacement in rules)


def _here() -> str:
    try:
        return os.getcwd()
    except OSError:  # The current folder was deleted.
        return ""


def _homes() -> tuple[str, ...]:
    return _spellings(os.path.expanduser("~"))


@lru_cache(maxsize=4)
def _spellings(home: str) -> tuple[str, ...]:
    """Return the home folder as it is set and with its links followed. A user without a home has none."""
    spellings = (os.path.normpath(home), os.path.realpath(home)) if os.path.isabs(home) else ()
    return tuple(spelling for spelling in dict.fromkeys(spellings) if spelling != os.sep)


def _is_in(path: Path, folder: Path) -> bool:
    return path == folder or folder in path.parents


def name_without_home(name: str, folder: Path) -> str:
    """Return `name`, which is the end of the path `folder`, with `~` for all that it has of a home folder's path."""
    path, homes = f"{folder.as_posix()}/", [f"{Path(home).as_posix()}/" for home in _homes()]
    if found := re.match(rf"(?:/mnt/[a-z]|[A-Za-z]:)?{_ANY_HOME}/", path):  # Windows has homes too, which WSL mounts.
        homes.append(found[0])
    below = min((path[len(home) :] for home in homes if path.startswith(home)), key=len, default=None)
    return name if below is None or len(name) < len(below) else f"~/{below}".rstrip("/")

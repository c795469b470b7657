"""The one rule for changing files: GraphNet replaces or deletes only what it can prove that it wrote.

A name proves nothing. The proof is the file's digest in its folder's ledger, so a file that was edited since is the
user's. For a file that the ledger does not list, as in a folder that the first release wrote, the proof is its content.
"""

from __future__ import annotations

import hashlib
import json
import os
import threading
import uuid
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Callable, Iterable, Iterator, Mapping

from .errors import GraphNetError, UsageError
from .files import has_locks, holding_lock, open_text

PREFIX = ".graphnet-"
"""The names of the ledger and of drafts start with this."""
LEDGER = f"{PREFIX}files"
_HEADER = "# The files here that GraphNet wrote, with their digests. It replaces or deletes no others.\n"
_GROWING = "growing"
"""An earlier release's ledger has this in place of the digest of a log that a kill left unfinished."""


class OwnedFolder:
    """A folder in which GraphNet writes. Names are relative to it. Use it inside `locked`, or under another lock.

    `recognise` says whether the content of a file shows that GraphNet wrote it.
    """

    def __init__(self, path: Path, recognise: Callable[[Path], bool] = lambda path: False) -> None:
        self.path = path
        self._recognise = recognise
        self._threads = threading.Lock()
        self._digests = _read_ledger(path / LEDGER)

    def listed(self) -> list[str]:
        """Return the names in the ledger, even those whose files were changed or deleted."""
        return list(self._digests)

    def owns(self, name: str) -> bool:
        file = self.path / name
        if Path(name).is_absolute() or ".." in Path(name).parts or not file.is_file():
            return False
        try:
            if name not in self._digests:
                return self._recognise(file)
            return _GROWING in self._digests[name] or _digest(file) in self._digests[name]
        except (OSError, ValueError, GraphNetError):  # A file that cannot be read proves nothing.
            return False

    def require_free(self, names: Iterable[str]) -> None:
        """Raise `UsageError` unless each named file is absent, empty or GraphNet's own."""
        for name in names:
            if os.path.lexists(self.path / name) and not (self.owns(name) or _is_empty(self.path / name)):
                cause = "was changed after GraphNet wrote it" if name in self._digests else "is not GraphNet's own"
                raise UsageError(
                    f"{self.path / name} {cause}, and will not be replaced. Move it away, or choose another place."
                )
            for parent in Path(name).parents:
                if os.path.lexists(self.path / parent) and not (self.path / parent).is_dir():
                    raise UsageError(f"{self.path / parent} is not a folder. Move it away, or choose another place.")

    def write(self, files: Mapping[str, Iterable[bytes]], listed: bool = True, private: bool = False) -> None:
        """Write each file from its pieces. All are drafted before any is replaced, so a full disk leaves the old ones.

        A file that is not `listed` in the ledger must be one that `recognise` knows. Where its name is a link, the file
        behind the link is replaced. Only their owner can read `private` files.
        """
        self.require_free(files)
        with ExitStack() as drafts:
            targets = {name: self.path / name if listed else (self.path / name).resolve() for name in files}
            drafted = {
                name: drafts.enter_context(_draft(self.path if listed else targets[name].parent, pieces, private))
                for name, pieces in files.items()
            }
            if listed:
                self.adopt(files)
                self._append_to_ledger({name: _digest(draft) for name, draft in drafted.items()})
            for name, draft in drafted.items():
                targets[name].parent.mkdir(parents=True, exist_ok=True)
                draft.replace(targets[name])

    def adopt(self, names: Iterable[str]) -> None:
        """Enter files that `recognise` knows in the ledger. Call it before replacing the files that vouch for them."""
        self._append_to_ledger(
            {name: _digest(self.path / name) for name in names if name not in self._digests and self.owns(name)}
        )

    def remove(self, names: Iterable[str]) -> None:
        """Delete the named files that are GraphNet's own, and the folders that this leaves empty."""
        for name in names:
            if self.owns(name):
                (self.path / name).unlink()
                for parent in list(Path(name).parents)[:-1]:
                    with suppress(OSError):
                        (self.path / parent).rmdir()
        if self._digests:
            self._digests = {name: found for name, found in self._digests.items() if (self.path / name).exists()}
            lines = [_entry(name, digest) for name, digests in self._digests.items() for digest in digests]
            with _draft(self.path, [_HEADER.encode(), *lines]) as draft:
                draft.replace(self.path / LEDGER)

    def _append_to_ledger(self, digests: Mapping[str, str]) -> None:
        """Add digests to the ledger before their files change. The old digests stay, so a kill disowns no file."""
        if not digests:
            return
        with self._threads, open(self.path / LEDGER, "ab") as ledger:
            if not ledger.tell():
                ledger.write(_HEADER.encode())
            for name, digest in digests.items():
                ledger.write(_entry(name, digest))
                _add_digest(self._digests, name, digest)


@contextmanager
def locked(path: Path, recognise: Callable[[Path], bool] = lambda path: False) -> Iterator[OwnedFolder]:
    """Make the folder, and lock it against other commands. Hold the lock briefly, because they wait for it."""
    with ExitStack() as stack:
        try:
            path.mkdir(parents=True, exist_ok=True)
            if has_locks():
                stack.enter_context(holding_lock(path, wait=True))
            yield OwnedFolder(path, recognise)
        except OSError as error:
            if path.is_file():
                raise UsageError(f"Cannot write in {path}: it is a file, not a folder.") from None
            raise UsageError(f"Cannot write {path}: {error.strerror}.") from None


def write_owned(folder: Path, files: Mapping[str, bytes | None]) -> None:
    """Write files in `folder`, and delete those whose content is None. Only GraphNet's own files are touched."""
    with locked(folder) as owned:
        owned.write({name: [content] for name, content in files.items() if content is not None})
        unwanted = [name for name, content in files.items() if content is None and owned.owns(name)]
        if unwanted:
            owned.remove(unwanted)


def pieces_of(file: Path, size: int = 1 << 20) -> Iterator[bytes]:
    with open(file, "rb") as stream:
        yield from iter(lambda: stream.read(size), b"")


def _is_empty(file: Path) -> bool:
    return file.is_file() and not file.stat().st_size


def _digest(file: Path) -> str:
    digest = hashlib.sha256()
    for piece in pieces_of(file):
        digest.update(piece)
    return digest.hexdigest()[:32]


@contextmanager
def _draft(folder: Path, pieces: Iterable[bytes], private: bool = False) -> Iterator[Path]:
    draft = folder / f"{PREFIX}{uuid.uuid4().hex}"
    try:
        with open(draft, "xb", opener=partial(os.open, mode=0o600 if private else 0o666)) as file:
            file.writelines(pieces)
            file.flush()
            os.fsync(file.fileno())
        yield draft
    finally:
        draft.unlink(missing_ok=True)


def _entry(name: str, digest: str) -> bytes:
    """Return a ledger entry. It starts with a line break, in case the entry before it was cut off."""
    return b"\n" + json.dumps([name, digest]).encode()


def _add_digest(digests: dict[str, list[str]], name: str, digest: str) -> None:
    digests[name] = [*(old for old in digests.get(name, ()) if old not in (_GROWING, digest)), digest]


def _read_ledger(ledger: Path) -> dict[str, list[str]]:
    digests: dict[str, list[str]] = {}
    if not os.path.lexists(ledger):
        return digests
    try:
        with open_text(ledger, errors="replace") as lines:
            if lines.readline(len(_HEADER)) not in (_HEADER, ""):
                raise UsageError(f"{ledger} is not GraphNet's own. Move it away, or choose another place.")
            for line in lines:
                with suppress(ValueError, TypeError):
                    name, digest = json.loads(line)
                    _add_digest(digests, name, digest)
    except OSError as error:
        raise UsageError(f"{ledger}: {error.strerror}.") from None
    return digests

"""The `graphnet` command. This module imports next to nothing, so that Ctrl-C is handled from the start."""

from __future__ import annotations

import signal
import sys
import time

INTERRUPTED = 130
WINDING_DOWN_S = 10
"""For this long after a signal such as Ctrl-C, further ones are ignored, so that the cleaning up can finish."""


def main() -> None:
    _handle_signals()
    try:
        code = dispatch(sys.argv[1:])
    except KeyboardInterrupt:
        print("Interrupted.", file=sys.stderr)
        code = INTERRUPTED
    finally:
        signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.exit(code)


def _handle_signals() -> None:
    """Make each signal unwind the stack, so that all is cleaned up. One that is ignored, as under nohup, stays so."""
    last = -float("inf")

    def interrupt(number: int, _: object) -> None:
        nonlocal last
        if time.monotonic() - last > WINDING_DOWN_S:
            last = time.monotonic()
            raise KeyboardInterrupt if number == signal.SIGINT else SystemExit(128 + number)

    def on_unraisable(unraisable: sys.UnraisableHookArgs) -> None:
        """Python drops an interrupt that strikes in a finalizer, as during imports. Send it again a moment later."""
        nonlocal last
        if unraisable.exc_type is not KeyboardInterrupt:
            return sys.__unraisablehook__(unraisable)
        import threading

        last = -float("inf")
        threading.Timer(0.01, signal.raise_signal, [signal.SIGINT]).start()

    sys.unraisablehook = on_unraisable
    for number in (signal.SIGINT, signal.SIGTERM, getattr(signal, "SIGHUP", signal.SIGTERM)):
        if signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, interrupt)


def dispatch(arguments: list[str]) -> int:
    """Run the command, and return the exit code of an error. Otherwise typer exits by itself."""
    from .streams import guard_streams

    guard_streams()

    from graphnet_core.common.errors import GraphNetError
    from graphnet_core.terminal.text import make_console, say

    from .app import app

    try:
        try:
            app(arguments, prog_name="graphnet")
        finally:
            if sys.stdout:
                sys.stdout.flush()
        return 0
    except GraphNetError as error:
        message, code = str(error), error.exit_code
    except OSError as error:  # the machine's doing, wherever it struck
        message, code = f"{error.filename}: {error.strerror}." if error.filename else f"{error}.", 2
    first, *others = message.split("\n")
    for line in (f"error: {first}", *(f"  {other}" for other in others)):
        say(make_console(stderr=True), line, "red")
    return code

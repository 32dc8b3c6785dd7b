"""Runs a command, and turns the way that it ended into an exit status."""

import errno
import io
import os
import sys
import traceback
from collections.abc import Sequence

from make24.core.errors import InputError, printable
from make24.tui.commands.arguments import parse

BAD_INPUT, OUR_FAULT, INTERRUPTED, PIPE_CLOSED = 2, 70, 130, 141


def main(arguments: Sequence[str] | None = None) -> int:
    if None in (sys.stdin, sys.stdout):
        return _refuse("stdin or stdout is closed")
    # Textual reads this on import. At its default of 60, a key can wait 33 ms to be drawn.
    os.environ.setdefault("TEXTUAL_FPS", "240")
    # NumPy would start a thread for each core, for linear algebra that the solver never does.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A pipe on Windows would get a code page that lacks our signs and charts.
        sys.stdout.reconfigure(encoding=None if sys.stdout.isatty() else "utf-8", errors="replace")
    try:
        args = parse(arguments)
        status: int = args.run(args)
        sys.stdout.flush()
    except KeyboardInterrupt:
        return INTERRUPTED
    except InputError as error:
        return _refuse(str(error))
    except OSError as error:
        return _after_os_error(error)
    except Exception:  # Python would exit with 1, which scripts read as "no"
        traceback.print_exc()
        print("make24: this is a fault in make24, not in your input", file=sys.stderr)
        return OUR_FAULT
    return status


def _after_os_error(error: OSError) -> int:
    # Windows reports a closed pipe as EINVAL.
    if error.errno in (errno.EPIPE, errno.EINVAL) and not error.filename:
        # Python flushes stdout once more as it exits, and would complain then.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return PIPE_CLOSED
    return _refuse(f"{error.filename or 'the output'}: {error.strerror}")


def _refuse(cause: str) -> int:
    print(f"make24: {printable(cause)}", file=sys.stderr)
    return BAD_INPUT

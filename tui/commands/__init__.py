"""The `make24` command. Each subcommand's module is imported only when it is run."""

import os
import sys
from collections.abc import Sequence
from importlib import import_module

from make24.core.errors import InputError, printable
from make24.tui.commands.arguments import parse


def main(arguments: Sequence[str] | None = None) -> int:
    if None in (sys.stdin, sys.stdout):
        print("make24: stdin or stdout is closed", file=sys.stderr)
        return 2
    try:
        args = parse(sys.argv[1:] if arguments is None else arguments)
        module, _, function = args.run.partition(":")
        status: int = getattr(import_module(f"{__name__}.{module}"), function)(args)
        sys.stdout.flush()
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # Python flushes stdout once more as it exits, and would complain then.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except (InputError, OSError) as error:
        print(f"make24: {printable(_cause(error))}", file=sys.stderr)
        return 2
    return status


def _cause(error: Exception) -> str:
    if isinstance(error, OSError):
        return f"{error.filename or 'the output'}: {error.strerror}"
    return str(error)

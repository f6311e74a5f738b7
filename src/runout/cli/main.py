"""The `runout` command, and how each kind of ending reaches the user."""

import os
import sys
import warnings
from contextlib import closing
from typing import Annotated, NoReturn

import typer

import runout
from runout.chunks import Watcher, watching
from runout.cli import (
    batch_command,
    equity_command,
    flop_command,
    hand_command,
    history_command,
    oasis_command,
    odds_command,
    outs_command,
    range_command,
    serve_command,
    table_command,
)
from runout.cli.help import PlainCommand, PlainGroup
from runout.cli.options import examples
from runout.cli.progress import ProgressBar
from runout.errors import InputError, InputWarning

app = typer.Typer(
    cls=PlainGroup,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
    epilog=examples("runout equity AsAc KsQc", "runout odds 'has(board, {A, K})' QQ"),
)
# A command's module imports its engine only when it runs, so that listing them all is cheap.
_COMMANDS = {
    "equity": equity_command,
    "odds": odds_command,
    "hand": hand_command,
    "range": range_command,
    "flop": flop_command,
    "outs": outs_command,
    "table": table_command,
    "oasis": oasis_command,
    "batch": batch_command,
    "history": history_command,
    "serve": serve_command,
}
for _name, _module in _COMMANDS.items():
    app.command(_name, cls=PlainCommand, epilog=_module.EXAMPLES)(_module.command)


def _print_version(asked: bool) -> None:
    if asked:
        print(f"runout {runout.__version__}")
        raise typer.Exit


@app.callback()
def _about(
    version: Annotated[
        bool, typer.Option("--version", help="Print the version.", callback=_print_version)
    ] = False,
) -> None:
    """Exact poker odds and equity, with the working."""


def main() -> None:
    warnings.simplefilter("default", InputWarning)
    warnings.showwarning = lambda message, *_, **__: _tell("warning", message)
    if hasattr(sys.stdout, "reconfigure"):
        sys.stdout.reconfigure(errors="replace")  # a terminal without Unicode loses only the bars
    try:
        _run()
    except InputError as error:
        _tell("error", error)
        sys.exit(2)
    except KeyboardInterrupt:
        sys.exit(130)
    except BrokenPipeError:
        _abandon_output()
    except OSError as error:
        _tell("error", f"{error.filename or 'cannot write the answer'}: {error.strerror or error}")
        _abandon_output()


def _run() -> None:
    try:
        with closing(ProgressBar()) as bar, watching(bar if sys.stderr.isatty() else Watcher()):
            app(prog_name="runout")
    finally:
        sys.stdout.flush()


def _tell(kind: str, message: object) -> None:
    from runout.display import printable

    print(f"{kind}: {printable(str(message))}", file=sys.stderr)


def _abandon_output() -> NoReturn:
    # Python flushes standard output once more at exit, which would fail again, aloud.
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    sys.exit(1)

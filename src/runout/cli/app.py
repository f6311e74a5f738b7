"""The `runout` command and its subcommands."""

from typing import Annotated

import typer

import runout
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
from runout.cli.help import PlainCommand
from runout.cli.options import examples

app = typer.Typer(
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

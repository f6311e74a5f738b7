"""`runout range`."""

from typing import Annotated

from typer import Argument

from runout.cli import options
from runout.cli.output import Output

EXAMPLES = options.examples(
    "runout range '77+, A9s+, KTs+, AJo+, KQo:0.5'",
    "runout range 15% --board AsKd7h",
    "runout range @button.txt --plot button.png",
    "runout range 'AA:$ds' --game omaha",
)


def command(
    text: Annotated[
        str, Argument(metavar="RANGE", help="A range as another tool wrote it, or @FILE.")
    ],
    board: options.Board = "",
    dead: options.Dead = "",
    game: options.Game = "holdem",
    json: options.Json = False,
    csv: options.Csv = False,
    plot: options.Plot = None,
) -> None:
    """A range as understood: its grid, combos, weight and shortest text."""
    from runout.ranges.public import Range

    output = Output(json, csv, plot)
    output.write(Range(options.expand_files([text])[0], game, board=board, dead=dead))

"""`runout outs`."""

from typing import Annotated

from typer import Argument, Option

import runout
from runout.cli import options
from runout.cli.output import Output

EXAMPLES = options.examples(
    "runout outs AhKh --board Qh7h2c",
    "runout outs AhKh QsQd --board Qh7h2c --pot 150 --call 50",
    "runout outs @button.txt @blind.txt --board Kh9h4c --plot turns.png",
    "runout outs JsTs9d8d AhAcKh2c --board Qs9c3s --game omaha",
)
_PRICE = "The price of a call"


def command(
    hands: Annotated[
        list[str],
        Argument(metavar="HAND [HAND...]", help="Yours, then opponents: cards, ranges or @FILE."),
    ],
    board: options.Board = "",
    dead: options.Dead = "",
    players: options.Players = None,
    game: options.Game = "holdem",
    pot: Annotated[
        str | None,
        Option("--pot", metavar="CHIPS", help="All the chips in the middle, the bet included.",
               rich_help_panel=_PRICE),
    ] = None,
    call: Annotated[
        str | None,
        Option("--call", metavar="CHIPS", help="What it costs to call.", rich_help_panel=_PRICE),
    ] = None,
    exact: options.Exact = False,
    trials: options.Trials = None,
    stderr: options.Stderr = None,
    seed: options.Seed = None,
    threads: options.Threads = None,
    json: options.Json = False,
    csv: options.Csv = False,
    plot: options.Plot = None,
) -> None:  # fmt: skip
    """The outs, every next card, and the price of a call."""
    output = Output(json, csv, plot)
    result = runout.outs(
        *options.expand_files(hands),
        board=board,
        dead=dead,
        players=players,
        game=game,
        pot=pot,
        call=call,
        exact=exact or None,
        trials=trials,
        stderr=stderr,
        seed=seed,
        threads=threads,
    )
    output.write(result)

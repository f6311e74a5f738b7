"""`runout table`."""

from typing import Annotated

from typer import Argument, Option

import runout
from runout.cli import options
from runout.cli.output import Output

EXAMPLES = options.examples(
    "runout table",
    "runout table frequencies --cards 5",
    "runout table preflop --players 6 --plot six.png",
    "runout table preflop --against 'TT+, AQ+'",
    "runout table draws --questions",
)


def _table_names() -> list[str]:
    return [entry["name"] for entry in runout.table().to_dict()["tables"]]


def _orders() -> list[str]:
    return list(runout.table().to_dict()["choices"]["by"])


def command(
    name: Annotated[
        str | None,
        Argument(metavar="[NAME]", help="Leave it out to list the tables.",
                 autocompletion=_table_names),
    ] = None,
    cards: Annotated[
        int | None,
        Option("--cards", metavar="N", help="For frequencies: hole and board cards together."),
    ] = None,
    by: Annotated[
        str | None,
        Option("--by", metavar="ORDER", help="For preflop: equity, sklansky or chen.",
               autocompletion=_orders),
    ] = None,
    against: Annotated[
        str | None,
        Option("--against", metavar="RANGE",
               help="For preflop: a range, @FILE, or from 1 to 9 random hands."),
    ] = None,
    questions: Annotated[
        bool, Option("--questions", "-q", help="Show the question behind each figure.")
    ] = False,
    players: options.Players = None,
    game: options.Game = "holdem",
    exact: options.Exact = False,
    trials: options.Trials = None,
    stderr: options.Stderr = None,
    seed: options.Seed = None,
    threads: options.Threads = None,
    json: options.Json = False,
    csv: options.Csv = False,
    plot: options.Plot = None,
) -> None:  # fmt: skip
    """The classic reference tables, computed."""
    output = Output(json, csv, plot)
    result = runout.table(
        name,
        cards=cards,
        players=players,
        against=None if against is None else options.expand_files([against])[0],
        by=by,
        game=game,
        questions=questions,
        exact=exact or None,
        trials=trials,
        stderr=stderr,
        seed=seed,
        threads=threads,
    )
    output.write(result)

"""`runout hand`."""

from typing import Annotated

from typer import Argument

import runout
from runout.cards import read_cards
from runout.cli import options
from runout.cli.output import Output

EXAMPLES = options.examples(
    "runout hand AsKsQsJsTs",
    "runout hand AdJc As4h --board QcQh8d8s2c",
    "runout hand Ah2dKcKs As2cQdJd --board Kd7h5c4s9h --game omaha8",
)


def command(
    hands: Annotated[
        list[str],
        Argument(
            metavar="CARDS...", help="Each hand: five to seven cards, or hole cards with --board."
        ),
    ],
    board: options.Board = "",
    game: options.Game = "holdem",
    json: options.Json = False,
    csv: options.Csv = False,
) -> None:
    """Name a hand and its best five cards; of several, say who wins and why."""
    output = Output(json, csv)
    if all(len(read_cards(hand) or ()) == 1 for hand in hands):  # one hand, typed with spaces
        hands = [" ".join(hands)]
    output.write(runout.compare(*hands, board=board, game=game))

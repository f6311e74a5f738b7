"""Options that mean the same in every command."""

import re
from decimal import Decimal
from pathlib import Path
from typing import Annotated

from typer import BadParameter, Option

from runout.arguments import file_path
from runout.decoding import read_whole
from runout.errors import quoted
from runout.games import GAMES

_DEAL, _METHOD, _OUTPUT = "The deal", "Exact or sampled", "Output"
_MOST_RANGE_BYTES = 64 << 20


def _count(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,3}([,_][0-9]{3}){1,30}|[0-9]{1,100}|[0-9]+e[0-9]{1,2}", text):
        raise BadParameter(f"{quoted(text)} is not a count. Write 50000, 50,000 or 5e4.")
    return int(Decimal(text.replace(",", "")))


def _share(text: str) -> float:
    try:
        return float(Decimal(text[:-1]) / 100) if text.endswith("%") else float(text)
    except (ValueError, ArithmeticError):
        raise BadParameter(f"{quoted(text)} is not a number. Write 0.001 or 0.1%.") from None


Board = Annotated[
    str,
    Option("--board", "-b", metavar="CARDS", help="Known board cards, in dealing order.",
           rich_help_panel=_DEAL, show_default=False),
]  # fmt: skip
Dead = Annotated[
    str,
    Option("--dead", "-d", metavar="CARDS", help="Cards that are out of the deck.",
           rich_help_panel=_DEAL, show_default=False),
]  # fmt: skip
Players = Annotated[
    int | None,
    Option("--players", "-p", metavar="N", help="Fill the table up to N with random hands.",
           rich_help_panel=_DEAL),
]  # fmt: skip
Game = Annotated[
    str,
    Option("--game", "-g", metavar="GAME", help=f"One of {', '.join(GAMES)}.",
           rich_help_panel=_DEAL, autocompletion=lambda: list(GAMES)),
]  # fmt: skip

Exact = Annotated[bool, Option("--exact", help="Never sample.", rich_help_panel=_METHOD)]
Trials = Annotated[
    int | None,
    Option("--trials", metavar="N", help="Sample N deals.", rich_help_panel=_METHOD, parser=_count),
]
Stderr = Annotated[
    float | None,
    Option("--stderr", metavar="X", help="Sample to this standard error, as in 0.0001 or 0.01%.",
           rich_help_panel=_METHOD, parser=_share),
]  # fmt: skip
Seed = Annotated[
    int | None,
    Option("--seed", metavar="N", help="Make sampling repeatable.", rich_help_panel=_METHOD),
]
Threads = Annotated[
    int | None,
    Option("--threads", metavar="N", help="Threads to use; one a core unless given.",
           rich_help_panel=_METHOD),
]  # fmt: skip
Cluster = Annotated[
    str | None,
    Option("--cluster", metavar="ADDRESS", rich_help_panel=_METHOD,
           help="Run on the Dask scheduler at this address, or on a new local one: local."),
]  # fmt: skip

Json = Annotated[bool, Option("--json", help="Print JSON.", rich_help_panel=_OUTPUT)]
Csv = Annotated[bool, Option("--csv", help="Print CSV.", rich_help_panel=_OUTPUT)]
Plot = Annotated[
    Path | None,
    Option("--plot", metavar="FILE", help="Also save a picture, as .png or .svg.",
           rich_help_panel=_OUTPUT),
]  # fmt: skip


def examples(*lines: str) -> str:
    """The closing part of a command's help."""
    return "\n\n".join(["Examples:", *lines])


def expand_files(hands: list[str] | None) -> list[str]:
    """Replace each @FILE by that file's text. Only the command line does this."""
    return [_read_range(hand[1:]) if hand.startswith("@") else hand for hand in hands or []]


def _read_range(named: str) -> str:
    path = file_path(named, "the word after @")
    fix = "After @, give the path of a text file that holds a range."
    return read_whole(path, f"the range file {path}", _MOST_RANGE_BYTES, fix)

"""`runout oasis`."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

import runout
from runout.cli import options
from runout.cli.output import Output

EXAMPLES = options.examples(
    "runout oasis AhKhQhJh2c --up 7d",
    "runout oasis AcKh9s6d4c --up Jd --dead JsJh --rules caribbean",
    "runout oasis --paytable",
    "runout oasis --edge --rules my-casino.toml",
)


def _rules_names() -> list[str]:
    from runout.casino.rules import BUILT_IN

    return [*BUILT_IN, *sorted(path.name for path in Path().glob("*.toml"))]


def command(
    hand: Annotated[
        list[str] | None, Argument(metavar="[HAND]", help="Your five cards.", show_default=False)
    ] = None,
    up: Annotated[
        str | None, Option("--up", "-u", metavar="CARD", help="The card that the dealer shows.")
    ] = None,
    dead: options.Dead = "",
    rules: Annotated[
        str,
        Option(
            "--rules",
            metavar="NAME|FILE",
            help="oasis, one-card, caribbean, or a TOML file of payouts and fees.",
            autocompletion=_rules_names,
        ),
    ] = "oasis",
    every_action: Annotated[
        bool, Option("--all", help="List every exchange, not just the best few.")
    ] = False,
    paytable: Annotated[
        bool, Option("--paytable", help="Show each category's chance, fair odds and payout.")
    ] = False,
    edge: Annotated[bool, Option("--edge", help="Compute the house edge under best play.")] = False,
    exact: Annotated[
        bool, Option("--exact", help="Compute the edge even if it takes over ten minutes.")
    ] = False,
    threads: options.Threads = None,
    json: options.Json = False,
    csv: options.Csv = False,
    plot: options.Plot = None,
) -> None:
    """Oasis Poker and Caribbean Stud: the best play, the pay table and the house edge."""
    from runout.casino.spot import SpotResult

    output = Output(json, csv, plot)
    result = runout.oasis(
        " ".join(hand or []),
        up=up,
        dead=dead,
        rules=_name_or_file(rules),
        paytable=paytable,
        edge=edge,
        exact=exact,
        threads=threads,
    )
    if isinstance(result, SpotResult):
        result = replace(result, _list_all=every_action)
    output.write(result)


def _name_or_file(rules: str) -> str | Path:
    from runout.casino.rules import BUILT_IN

    path = Path(rules)
    if rules.strip().lower() in BUILT_IN or not rules:
        return rules
    return path if path.suffix or path.name != rules or _is_file(path) else rules


def _is_file(path: Path) -> bool:
    try:
        return path.is_file()
    except OSError:  # a name too long for a file
        return False

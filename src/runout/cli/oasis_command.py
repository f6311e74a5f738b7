"""`runout oasis`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

import runout
from runout.cli import options
from runout.cli.output import Output, show

EXAMPLES = options.examples(
    "runout oasis AhKhQhJh2c --up 7d",
    "runout oasis AcKh9s6d4c --up Jd --dead JsJh --rules caribbean",
)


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
        ),
    ] = "oasis",
    every_action: Annotated[
        bool, Option("--all", help="List every exchange, not just the best few.")
    ] = False,
    threads: options.Threads = None,
    json: options.Json = False,
    csv: options.Csv = False,
) -> None:
    """Oasis Poker and Caribbean Stud: the best play, the pay table and the house edge."""
    from runout.casino.spot import SpotResult

    output = Output(json, csv)
    result = runout.oasis(
        " ".join(hand or []),
        up=up,
        dead=dead,
        rules=_name_or_file(rules),
        threads=threads,
    )
    if every_action and isinstance(result, SpotResult) and not (json or csv):
        from runout.casino.view import spot_view

        show(spot_view(result, every_action=True))
    else:
        output.write(result)


def _name_or_file(rules: str) -> str | Path:
    from runout.casino.rules import BUILT_IN

    path = Path(rules)
    if rules.strip().lower() in BUILT_IN or not rules:
        return rules
    return path if path.suffix or path.name != rules or path.is_file() else rules

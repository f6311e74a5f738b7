"""The casino's answers in a terminal or a notebook."""

from typing import TYPE_CHECKING

from rich.console import Group, RenderableType
from rich.text import Text

from runout import display
from runout.casino.rules import HAND_SIZE, Rules, decimal_text
from runout.games import CATEGORIES
from runout.probability import Probability

if TYPE_CHECKING:
    from runout.casino.spot import Action, SpotResult

_BEST_FEW = 5
_EXCHANGES_IN_FULL = 3


def spot_view(result: "SpotResult", every_action: bool = False) -> RenderableType:
    heading = Text.assemble(display.cards(result.hand), " against ", display.cards(result.up))
    if result.dead:
        heading.append_text(Text.assemble(", dead ", display.cards(result.dead)))
    shown = [
        action
        for place, action in enumerate(result.actions)
        if every_action or place < _BEST_FEW or not action.discard
    ]
    table = display.columns("action", ">fee", ">value", ">then raises")
    for action in shown:
        table.add_row(
            _action_text(action),
            decimal_text(action.fee) if action.discard else "",
            f"{float(action.ev):+.4f}",
            str(action.raises) if action.discard else "",
            style="bold" if action is result.best else "",
        )
    parts: list[RenderableType] = [
        heading,
        Text.assemble(("Best: ", "bold"), _action_text(result.best)),
        Text(),
        table,
    ]
    if exchanges := [action for action in shown if action.discard][:_EXCHANGES_IN_FULL]:
        parts += [Text(), _final_hands(exchanges)]
    hidden = len(result.actions) - len(shown)
    return Group(
        *parts,
        Text(),
        Text(f"The dealer qualifies {result.dealer_qualifies} of the time."),
        display.note("Exact. Values are in antes, net of the ante and the fee."),
        rules_line(result.rules),
        *[display.note(f"{hidden} more exchanges are listed by --all.")] * bool(hidden),
    )


def _action_text(action: "Action") -> Text:
    if not action.discard:
        return Text(action.action)
    return Text.assemble("exchange ", display.cards("".join(action.discard)))


def _final_hands(exchanges: list["Action"]) -> RenderableType:
    table = display.columns(
        "after exchanging", *(">" + "".join(action.discard) for action in exchanges)
    )
    for category in reversed(CATEGORIES):
        chances = [action.categories[category] for action in exchanges]
        if any(chance.value for chance in chances):
            table.add_row(in_words(category), *map(_chance_or_dash, chances))
    return table


def _chance_or_dash(chance: Probability) -> str:
    return str(chance) if chance.value else "-"


def in_words(name: str) -> str:
    return name.replace("_", " ")


def rules_line(rules: Rules) -> Text:
    if not rules.exchanges:
        return display.note(f"Rules: {rules.name}, with no exchange.")
    sizes = "/".join(map(str, rules.exchanges))
    fees = "/".join(decimal_text(rules.fee(size)) for size in rules.exchanges)
    offer = f"{sizes} card{'s' * (sizes != '1')} for {fees} ante{'s' * (fees != '1')}"
    forced = "; five force the raise" * (HAND_SIZE in rules.exchanges)
    return display.note(f"Rules: {rules.name}. Exchange {offer}{forced}.")

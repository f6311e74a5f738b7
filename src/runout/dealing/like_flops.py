"""The deals that a flop such as Q72r stands for."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from runout.cards import Cards, cards_text, mask_of
from runout.deal import Deal, parse_deal, with_cards, with_folded
from runout.dealing.symmetry import suit_classes, suit_orders
from runout.errors import InputError, warn
from runout.flop_patterns import FlopPattern, flop_pattern

if TYPE_CHECKING:
    from runout.deal import Folded
    from runout.ranges.public import Range


def like_flops(flop: FlopPattern, deal: Deal) -> list[tuple[Deal, int]]:
    """One deal for each kind of flop that the hands can tell apart, and how many it stands for."""
    orders = list(suit_orders(suit_classes(deal)))
    kinds: dict[int, list[tuple[int, ...]]] = {}
    for cards in flop.flops():
        if not mask_of(cards) & ~deal.deck:
            kind = min(
                mask_of(card - card % 4 + order[card % 4] for card in cards) for order in orders
            )
            kinds.setdefault(kind, []).append(cards)
    if not kinds:
        raise InputError(
            f"no flop like {flop.text} can be dealt", "Check it against the known cards."
        )
    return [(with_cards(deal, each[0]), len(each)) for each in kinds.values()]


def parse_one_deal(
    hands: "Sequence[Cards | Range]", board: Cards, *others: Any, folded: "Folded" = None
) -> Deal:
    """As `parse_deal`, for an answer that names cards. A flop may lack suits that do not matter."""
    if (flop := flop_pattern(board)) is None:
        return with_folded(parse_deal(hands, board, *others), folded)
    (deal, count), *more = like_flops(flop, with_folded(parse_deal(hands, "", *others), folded))
    shown = cards_text(deal.board_cards)
    if more:
        raise InputError(f"the suits of {flop.text} matter here", f"Give them, as in {shown}.")
    warn(f"{flop.text} is shown as {shown}. All {count} such flops are alike but for the suits.")
    return deal

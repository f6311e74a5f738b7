"""The main pot and the side pots."""

from decimal import Decimal
from typing import NamedTuple

from runout.histories.betting import Hand, Player
from runout.histories.money import ZERO


class Layer(NamedTuple):
    amount: Decimal  # before rake
    players: list[Player]  # who can win it


def split_pots(hand: Hand, contenders: list[Player], total: Decimal) -> list[Layer]:
    """Main pot first."""
    reaches = [_reach(hand, player) if player.all_in else total for player in contenders]
    # What folded players paid beyond everyone who stayed goes to the last pot.
    furthest = max(reaches)
    reaches = [total if reach == furthest else reach for reach in reaches]
    layers, below = [], ZERO
    for level in sorted(set(reaches) - {ZERO}):
        reaching = zip(contenders, reaches, strict=True)
        layers.append(Layer(level - below, [who for who, reach in reaching if reach >= level]))
        below = level
    return layers


def _reach(hand: Hand, player: Player) -> Decimal:
    """The most that an all-in player can win: their own stake from each, and all dead money."""
    short_of_ante = hand.antes_are_trimmed and not player.live
    reach = hand.house_money
    for other in hand.players:
        ante = min(other.ante, player.ante) if short_of_ante else other.ante
        reach += other.dead + ante + min(other.live, player.live)
    return reach

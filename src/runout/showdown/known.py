"""One spot of known hands. It needs no NumPy, which keeps the commonest call quick to start."""

from collections.abc import Sequence
from math import comb
from typing import NamedTuple

from runout import _kernels
from runout.deal import Deal
from runout.games import Game
from runout.showdown.tally import Tally

# Measured cost of two hold'em hands, by the number of board cards to come.
_SECONDS = (7e-8, 4e-7, 2e-6, 1e-5, 4e-5, 1e-4)


class CategoryCounts(NamedTuple):
    """One player's boards by the category they make, in the order of `Game.categories`."""

    made: list[int]
    wins: list[int]
    ties: list[int]  # in hi-lo, those where the player has a part of the high half


def spot_seconds(game: Game, players: int, to_come: int) -> float:
    look_ups = comb(game.hole_size, 2) if game.exactly_two else 1
    return _SECONDS[to_come] * (0.6 + players * (0.15 + 0.05 * look_ups)) * (1 + game.has_low)


def count_known(deal: Deal) -> Tally:
    holes = [seat.known for seat in deal.seats]
    shares, wins, ties = _kernels.play_one(deal.game.rules, holes, deal.board, deal.dead)
    boards = deal.board_count
    return Tally(boards, boards, shares, wins, ties)


def categories(
    game: Game, holes: Sequence[int], board: int = 0, dead: int = 0
) -> list[CategoryCounts]:
    """Over all the boards to come, how often each player makes each category and wins with it."""
    size = len(game.categories)
    contested = _kernels.play_by_category(game.rules, list(holes), board, dead)
    counts = []
    for hole, (wins, ties) in zip(holes, contested, strict=True):
        # Alone, with the others' cards dead, a player wins with everything they make.
        made = wins
        if len(holes) > 1:
            made = _kernels.play_by_category(game.rules, [hole], board, dead | sum(holes))[0][0]
        counts.append(CategoryCounts(made[:size], wins[:size], ties[:size]))
    return counts

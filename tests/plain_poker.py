"""The rules of poker written the slow, obvious way, sharing no code with runout."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations, product
from math import prod

RANKS = "23456789TJQKA"
HOLE_SIZES = {
    "holdem": 2, "shortdeck": 2, "omaha": 4, "omaha5": 5, "omaha6": 6, "omaha8": 4, "five-card": 5,
}  # fmt: skip


def deck_of(game):
    return [rank + suit for rank in RANKS[4 * (game == "shortdeck") :] for suit in "cdhs"]


def split(text):
    return [text[i : i + 2] for i in range(0, len(text), 2)]


def rank_five(cards, short_deck=False):
    ranks = tuple(sorted(RANKS.index(card[0]) for card in cards))
    return _rank(ranks, len({card[1] for card in cards}) == 1, short_deck)


@cache
def _rank(ranks, flush, short_deck):
    counts = Counter(ranks)
    order = sorted(counts, key=lambda rank: (counts[rank], rank), reverse=True)
    shape = sorted(counts.values(), reverse=True)
    if order == ([12, 7, 6, 5, 4] if short_deck else [12, 3, 2, 1, 0]):
        order = [*order[1:], order[-1] - 1]
    straight = len(order) == 5 and order[0] - order[4] == 4
    checks = [
        True,
        shape[0] == 2,
        shape[:2] == [2, 2],
        shape[0] == 3,
        straight,
        shape == [3, 2] if short_deck else flush,
        flush if short_deck else shape == [3, 2],
        shape[0] == 4,
        straight and flush,
    ]
    return max(place for place, holds in enumerate(checks) if holds), tuple(order)


def fives(hole, board, game):
    if game.startswith("omaha"):
        return [two + three for two in combinations(hole, 2) for three in combinations(board, 3)]
    return combinations([*hole, *board], 5)


def high(hole, board, game):
    return max(rank_five(five, game == "shortdeck") for five in fives(hole, board, game))


def low(hole, board):
    """The best low's ranks from the top, negated so that higher is better. Empty for none."""
    lows = [{"A2345678".find(card[0]) for card in five} for five in fives(hole, board, "omaha")]
    return max((sorted(-r for r in ranks) for ranks in lows if len(ranks - {-1}) == 5), default=[])


def shares(holes, board, game):
    halves = [[high(hole, board, game) for hole in holes]]
    if game == "omaha8" and any(lows := [low(hole, board) for hole in holes]):
        halves.append(lows)
    return [
        sum(
            Fraction(half[seat] == max(half), half.count(max(half)) * len(halves))
            for half in halves
        )
        for seat in range(len(holes))
    ]


def equity(ranges, board, dead, game):
    """Each range maps hands to weights. Gives (equity, win, tie) for each seat, or None."""
    totals, weight_of_all = [[0, 0, 0] for _ in ranges], 0
    to_come = 0 if game == "five-card" else 5 - len(board)
    for hands in product(*ranges):
        holes = [split(hand) for hand in hands]
        seen = [*board, *dead, *(card for hole in holes for card in hole)]
        if len(set(seen)) < len(seen):
            continue
        weight = prod(weights[hand] for weights, hand in zip(ranges, hands, strict=True))
        for rest in combinations([card for card in deck_of(game) if card not in seen], to_come):
            weight_of_all += weight
            for total, share in zip(totals, shares(holes, [*board, *rest], game), strict=True):
                for place, figure in enumerate([share, share == 1, 0 < share < 1]):
                    total[place] += weight * figure
    if not weight_of_all:
        return None
    return [[Fraction(figure) / weight_of_all for figure in total] for total in totals]

"""The question engine: the classic figures, and icepool where it can answer too."""

import json
import random
import statistics
from collections import Counter
from fractions import Fraction
from functools import partial
from pathlib import Path
from typing import Any

import runout
from benchmarks.harness import Row, Trial, draw, timed
from runout.cards import CARD_NAMES, RANKS, SUITS

CLASSICS = Path(__file__).parents[1] / "tests/cases/classic-odds.jsonl"
BY_SHAPE = {
    (4, 1): "quads",
    (3, 2): "full_house",
    (3, 1, 1): "trips",
    (2, 2, 1): "two_pair",
    (2, 1, 1, 1): "pair",
}


def classic_milliseconds() -> list[float]:
    """Each question once, in a process that has asked only one other."""
    runout.odds('hand(hero, turn) > pair or villain in "32s"', "9c4d", "8c3d,83s", board="2d5h")
    times = []
    for line in CLASSICS.read_text(encoding="utf-8").splitlines():
        case = json.loads(line)
        deal = {key: case[key] for key in ("board", "dead", "players", "game")}
        seconds, result = timed(
            partial(runout.odds, case["question"], *case["hands"], threads=1, **deal)
        )
        assert result.probability.fraction == Fraction(case["fraction"]), case["id"]
        times.append(1000 * seconds)
    return times


def chances(result: Any) -> dict[Any, Fraction]:
    return {outcome.value: outcome.probability.fraction for outcome in result.outcomes}


def icepool_categories(dead: str) -> dict[str, Fraction]:
    import icepool

    class Categories(icepool.MultisetEvaluator):
        """Cards come rank by rank. The state holds only what the category still depends on."""

        def initial_state(self, order, outcomes, *sizes):
            if order != icepool.Order.Ascending:
                raise icepool.UnsupportedOrder
            # groups, rank, its cards, suit, lowest, highest below ace
            return (), None, 0, None, None, 0

        def next_state(self, state, order, card, count):
            if not count:
                return state
            groups, rank, held, suit, lowest, below_ace = state
            if card[0] != rank:
                groups, held = tuple(sorted((*groups, held) if held else groups)), 0
            suit = card[1] if suit in (None, card[1]) else -1
            lowest = card[0] if lowest is None else lowest
            below_ace = card[0] if card[0] < 12 else below_ace
            if held or any(size > 1 for size in groups):  # a pair rules out straights and flushes
                suit, lowest, below_ace = -1, 0, 0
            return groups, card[0], held + 1, suit, lowest, below_ace

        def final_outcome(self, state, order, outcomes, *sizes):
            groups, rank, held, suit, lowest, below_ace = state
            if name := BY_SHAPE.get(tuple(sorted((*groups, held), reverse=True))):
                return name
            if rank - lowest == 4 or (rank == 12 and below_ace == 3):
                return (
                    "straight" if suit < 0 else "royal_flush" if lowest == 8 else "straight_flush"
                )
            return "high_card" if suit < 0 else "flush"

    deck = icepool.Deck(
        [(RANKS.index(rank), SUITS.index(suit)) for rank, suit in set(CARD_NAMES) - {dead}]
    )
    die = Categories().evaluate(deck.deal(5))
    return {name: Fraction(count, die.denominator()) for name, count in die.items()}


def five_card_categories(rng: random.Random) -> Trial:
    (dead,) = draw(rng, 1)
    return Trial(
        lambda: chances(runout.odds("hand(hero)", dead=dead, game="five-card", threads=1)),
        partial(icepool_categories, dead),
        lambda ours, theirs: ours == theirs,
    )


def icepool_no_ace(dead: list[str]) -> Fraction:
    import icepool

    class SeatsWithAnAce(icepool.MultisetEvaluator):
        def next_state(self, state, order, is_ace, counts):
            return (state or 0) + (sum(count > 0 for count in counts) if is_ace else 0)

    deck = icepool.Deck(Counter(card[0] == "A" for card in CARD_NAMES if card not in dead))
    die = SeatsWithAnAce().evaluate(deck.deal((2,) * 10))
    return Fraction(die.quantity(0), die.denominator())


def no_ace_of_ten(rng: random.Random) -> Trial:
    dead = rng.sample(CARD_NAMES[:48], rng.randrange(6))
    question = "how_many(has(p, A) for p in players) == 0"
    return Trial(
        lambda: (
            runout.odds(question, dead="".join(dead), players=10, threads=1).probability.fraction
        ),
        partial(icepool_no_ace, dead),
        lambda ours, theirs: ours == theirs,
    )


def question(text: str, hole: int = 0, **options: Any) -> Any:
    """With a fresh hand for hero, or else a fresh dead card."""

    def make(rng: random.Random) -> Trial:
        hand, dead = draw(rng, hole, 0 if hole else 1)
        hands = [hand] if hole else []
        return Trial(lambda: runout.odds(text, *hands, dead=dead, threads=1, **options))

    return make


def classics(summary: Any) -> Any:
    return lambda _: Trial(lambda: summary(classic_milliseconds()))


ROWS = [
    Row(
        "classic odds: the median question",
        classics(statistics.median),
        1,
        unit="ms",
        at_most=10,
        warm_up=False,
    ),
    Row(
        "classic odds: the slowest question",
        classics(max),
        1,
        unit="ms",
        at_most=1000,
        warm_up=False,
    ),
    Row("odds: every category of five cards", five_card_categories, peer="icepool", ratio=5),
    Row("odds: nobody of ten holds an ace", no_ace_of_ten, peer="icepool", ratio=5),
    Row(
        "odds: a higher pair at a table of ten",
        question("any(paired(p) and high(p) > high(hero) for p in opponents)", 2, players=10),
    ),
    Row("odds: every category of seven cards", question("hand(hero, river)")),
    Row(
        "odds: two of nine players flop sets",
        question("how_many(set(p, flop) for p in players) >= 2", players=9),
        3,
    ),
    Row(
        "odds: a sampled question at a table of six",
        question("any(hand(p, river) > hand(hero, turn) for p in opponents)", players=6),
        1,
    ),
]

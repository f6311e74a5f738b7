"""One row for each flop, with its weight, texture and equity."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial
from itertools import chain
from typing import Any

import numpy as np

from runout.cards import RANKS, cards_in, mask_text
from runout.deal import RANDOM, Deal
from runout.output.results import Record, Result
from runout.probability import Probability, ratio
from runout.questions.compiled import Compiled
from runout.rules.masks import Masks
from runout.running.chunks import ONE_THREAD, Job, Workers, run_chunks, spans
from runout.showdown.tally import POT
from runout.study.boards import flop_seconds, kinds_of_flop, tally_with
from runout.study.figures import optional_value

# Each flop meets exactly one condition of each aspect.
TEXTURES = {
    "suits": {
        "rainbow": "rainbow(flop)",
        "two-tone": "most_suited(flop) == 2",
        "monotone": "suited(flop)",
    },
    "pairing": {
        "unpaired": "not paired(flop)",
        "paired": "hand(flop) == pair",
        "trips": "hand(flop) == trips",
    },
    "straights": {
        "straight possible": "most_connected(flop) == 3",
        "straight draws": "most_connected(flop) == 2",
        "no straight draws": "most_connected(flop) == 1",
    },
    "high": {f"{rank} high": f"high(flop) == {rank}" for rank in reversed(RANKS)},
}


@dataclass(frozen=True, slots=True)
class FlopRow(Record):
    _forms = (("weight", str),)
    _also = ("texture",)

    flop: str
    weight: int  # how many flops it stands for
    chance: Probability  # that one of them is dealt, the players' cards considered
    suits: str
    pairing: str
    straights: str
    high: str
    equity: Probability | None  # the first player's; None if the ranges need the flop's cards

    @property
    def texture(self) -> dict[str, str]:
        return {aspect: getattr(self, aspect) for aspect in TEXTURES}

    def to_dict(self) -> dict[str, Any]:
        return {key: value for key, value in Record.to_dict(self).items() if key not in TEXTURES}


@dataclass(frozen=True, slots=True)
class TextureRow(Record):
    aspect: str
    label: str
    question: str
    chance: Probability
    equity: Probability


@dataclass(frozen=True, slots=True)
class EveryFlop(Result):
    """The first player's exact equity on each flop, and on each texture."""

    hands: tuple[str, ...]  # as understood, and after any conditions
    equity: Probability
    flops: tuple[FlopRow, ...] = field(repr=False)
    textures: tuple[TextureRow, ...] = field(repr=False)
    _deal: Deal = field(repr=False, compare=False)

    @property
    def exact(self) -> bool:
        return True

    def to_dict(self) -> dict[str, Any]:
        return {"exact": True} | Result.to_dict(self)

    def to_rows(self) -> Iterator[dict[str, Any]]:
        for row in self.flops:
            figures = {"flop": row.flop, "weight": row.weight, "chance": row.chance.value}
            yield {**figures, **row.texture, "equity": optional_value(row.equity)}


def price_every_flop(deal: Deal, workers: Workers) -> EveryFlop:
    """A lone range plays against a random hand."""
    deal = deal._replace(seats=(*deal.seats, RANDOM)[:2])
    flops, counts = kinds_of_flop(deal)
    order = sorted(range(len(flops)), key=lambda n: _rank_order(int(flops[n])), reverse=True)
    flops, weights = flops[order], [int(count) for count in counts[order]]
    each = flop_seconds(deal)
    cuts = spans(len(flops), each)
    job = Job("Sweeping flops", len(cuts), each * len(flops))
    parts = run_chunks(partial(_price, deal), (flops[cut] for cut in cuts), workers, job)
    # Python's integers, since the sums pass 2^63.
    sums = np.array(list(chain(*parts)), object) * np.array(weights, object)[:, None]
    all_pots, all_deals = sums.sum(axis=0)

    labels: list[list[str]] = [[] for _ in flops]
    textures = []
    for aspect, questions in TEXTURES.items():
        flags = Compiled(questions.values(), deal.game, [3])(np.zeros(1, np.uint64), flops)
        for (label, question), fits in zip(questions.items(), flags, strict=True):
            for place in np.flatnonzero(fits):
                labels[place].append(label)
            pots, deals = sums[fits].sum(axis=0)
            if deals:
                figures = ratio(deals, all_deals), ratio(pots, deals)
                textures.append(TextureRow(aspect, label, question, *figures))
    rows = []
    for flop, weight, texture, (pots, deals) in zip(flops, weights, labels, sums, strict=True):
        chance, equity = ratio(deals, all_deals), ratio(pots, deals) if deals else None
        suits, pairing, straights, high = texture
        text = mask_text(int(flop))
        rows.append(FlopRow(text, weight, chance, suits, pairing, straights, high, equity))
    hands = tuple(seat.text for seat in deal.seats)
    return EveryFlop(hands, ratio(all_pots, all_deals), tuple(rows), tuple(textures), deal)


def _rank_order(flop: int) -> tuple[list[int], tuple[int, ...]]:
    cards = cards_in(flop)
    return [card // 4 for card in cards], cards


def _price(deal: Deal, flops: Masks) -> list[tuple[float, float]]:
    """On each flop, what the first player takes and what there is to take."""
    found = [tally_with(deal, cards_in(flop), ONE_THREAD) for flop in flops.tolist()]
    return [(each.shares[0], each.total * POT) if each else (0, 0) for each in found]

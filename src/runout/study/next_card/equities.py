"""Every player's equity now, and after each next card."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple, TypeVar

from runout.cards import cards_in
from runout.deal import Deal, with_cards
from runout.dealing.proof import prove_dealable
from runout.dealing.symmetry import suit_classes
from runout.errors import InputError
from runout.probability import Probability, ratio
from runout.running.chunks import ONE_THREAD, Job, Workers, run_chunks
from runout.running.method import Method
from runout.showdown.api import equity_of
from runout.showdown.result import EquityResult
from runout.showdown.tally import POT, Tally
from runout.study.boards import plan_with, tally_with

_CARD_STDERR = 1e-3  # the usual error, for each of some 47 cards, would take minutes

Found = TypeVar("Found")
Shares = list[Probability]  # by seat


class Equities(NamedTuple):
    now: Shares
    after: dict[int, Shares]  # without the cards that the ranges cannot spare
    trials: int | None = None
    seed: int | None = None


def next_card_equities(deal: Deal, method: Method, workers: Workers) -> Equities:
    prove_dealable(deal)
    cards = cards_in(deal.deck)
    typical = next(filter(None, (plan_with(deal, [card]) for card in reversed(cards))))
    if method.counts_exactly(typical.seconds * len(cards)):
        return _counted(deal, workers)
    return _sampled(deal, method, workers)


def _for_each_card(deal: Deal, work: Callable[[int], Found | None]) -> dict[int, Found]:
    """A card is worked out once for all the suits that the deal cannot tell from its own."""
    first_alike = {suit: group[0] for group in suit_classes(deal) for suit in group}
    twins = {card: card - card % 4 + first_alike[card % 4] for card in cards_in(deal.deck)}
    cards = sorted(set(twins.values()))
    parts = list(run_chunks(work, cards, ONE_THREAD, Job("Next cards", len(cards))))
    found = {card: part for card, part in zip(cards, parts, strict=True) if part is not None}
    return {card: found[twin] for card, twin in twins.items() if twin in found}


def _counted(deal: Deal, workers: Workers) -> Equities:
    def shares(*tallies: Tally) -> Shares:
        pots = POT * sum(tally.total for tally in tallies)
        by_seat = zip(*(tally.shares for tally in tallies), strict=True)
        return [ratio(sum(own), pots) for own in by_seat]

    after = _for_each_card(deal, lambda card: tally_with(deal, [card], workers))
    return Equities(shares(*after.values()), {card: shares(each) for card, each in after.items()})


def _sampled(deal: Deal, method: Method, workers: Workers) -> Equities:
    def shares(result: EquityResult) -> Shares:
        return [player.equity for player in result.players]

    seed = method.seed_or_random()
    for_now = Method(False, method.trials, method.stderr, seed)
    asked = method.trials is not None or method.stderr is not None
    for_a_card = for_now if asked else Method(stderr=_CARD_STDERR, seed=seed)
    now = equity_of(deal, for_now, workers)
    after = _for_each_card(deal, partial(_sample_card, deal, for_a_card, workers))
    runs = {id(result): result for result in (now, *after.values())}  # alike cards share a run
    trials = sum(result.trials or 0 for result in runs.values())
    return Equities(shares(now), {card: shares(each) for card, each in after.items()}, trials, seed)


def _sample_card(deal: Deal, method: Method, workers: Workers, card: int) -> EquityResult | None:
    longer = with_cards(deal, [card])
    try:
        prove_dealable(longer)
    except InputError:
        return None
    return equity_of(longer, method, workers)

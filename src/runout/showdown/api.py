"""`equity`: who is ahead, and by how much."""

from typing import TYPE_CHECKING

from runout.arguments import flag
from runout.cards import Cards
from runout.deal import Deal, parse_deal, with_folded
from runout.errors import InputError
from runout.flop_patterns import FlopPattern, flop_pattern
from runout.numerals import Amount, Amounts
from runout.probability import Probability, ratio
from runout.running.chunks import Workers
from runout.running.method import Method
from runout.showdown.engines.known import count_known
from runout.showdown.result import EquityResult, PlayerEquity
from runout.showdown.tally import POT, Tally

if TYPE_CHECKING:
    from concurrent.futures import Executor

    from runout.deal import Folded
    from runout.ranges.public import Range


def equity(
    *hands: "Cards | Range",
    board: Cards = "",
    dead: Cards = "",
    players: int | None = None,
    game: str = "holdem",
    exact: bool | None = None,
    trials: int | None = None,
    stderr: float | None = None,
    seed: int | None = None,
    threads: int | None = None,
    by_combo: bool = False,
    executor: "Executor | None" = None,
    wild: str = "",
    jokers: int = 0,
    stacks: Amounts | None = None,
    pot: Amount | None = None,
    prizes: Amounts | None = None,
    folded: "Folded" = None,
) -> EquityResult:
    """Each player's share of the pot, and chance to win and to tie.

    A hand is cards, a range or "random"; `players` fills the table with random hands. The answer
    is exact if that is estimated at up to 2.5 seconds of one core, and sampled otherwise, unless
    `exact`, `trials` or `stderr` says which. `by_combo` adds each two-card combo's equity.
    `folded` lists ranges that hold cards and win nothing.

    With `stacks` everyone is all in, and the answer also has `pots` and `stacks`: in chips and,
    with `prizes`, by ICM. `pot` is dead money. With no hands it is plain ICM.
    """
    method, workers = Method(exact, trials, stderr, seed), Workers(threads, executor)
    flop = flop_pattern(board)
    deal = parse_deal(
        hands, "" if flop else board, dead, players, game, wild, jokers, most_boards=2
    )
    deal = with_folded(deal, folded)
    if stacks is not None or pot is not None or prizes is not None:
        from runout.showdown.stacks.api import plain_icm, with_stacks
        from runout.showdown.stacks.stakes import read_stakes

        if flop or flag(by_combo, "by_combo"):
            cause = "the flop's suits" if flop else "whole ranges, not equity by combo"
            raise InputError(f"stacks need {cause}", "Or leave the stacks out.")
        if not hands and players is None:
            return plain_icm(deal, read_stakes(stacks, 0, pot, prizes))
        stakes = read_stakes(stacks, len(deal.seats), pot, prizes)
        return with_stacks(equity_of(deal, method, workers), stakes, method, workers)
    if flop:
        return _over_flops(flop, deal, method, workers, flag(by_combo, "by_combo"))
    return equity_of(deal, method, workers, flag(by_combo, "by_combo"))


def _over_flops(
    flop: FlopPattern, deal: Deal, method: Method, workers: Workers, by_combo: bool
) -> EquityResult:
    from runout.dealing.like_flops import like_flops
    from runout.showdown.like_flops import tally_over

    deals = like_flops(flop, deal)
    shown = deals[0][0]._replace(like=flop.text)
    if by_combo:
        raise InputError("equity by combo needs the flop's suits", "Give them, as in Qh7d2c.")
    if len(deals) == 1 or len(deal.seats) < 2:
        return equity_of(shown, method, workers)
    return _counted(shown, "each kind of flop", tally_over(deals, method, workers))


def equity_of(deal: Deal, method: Method, workers: Workers, by_combo: bool = False) -> EquityResult:
    if len(deal.seats) < 2:
        raise InputError(
            "equity needs two or more players",
            "Add a hand, a range or random, or fill the table with players.",
        )
    if by_combo and (deal.game.hole_size, deal.game.jokers, deal.game.boards) != (2, 0, 1):
        raise InputError(
            f"equity by combo is for two-card games with one board, not {deal.game.title}",
            "To price many hands of this game, use equity_many or a batch file.",
        )
    if method.must_sample:
        return _sampled(deal, method, workers, by_combo)
    if not by_combo and (tally := count_known(deal)):
        return _counted(deal, "board classes", tally)

    from runout.showdown.exact import plan_exact  # here, so that known hands need no NumPy

    plan = plan_exact(deal, by_combo)
    if method.counts_exactly(plan.seconds):
        return _counted(deal, plan.name, plan.run(workers))
    return _sampled(deal, method, workers, by_combo)


def _counted(deal: Deal, how: str, tally: Tally) -> EquityResult:
    total, has_low = tally.total, deal.game.low_rule is not None
    by_combo = None
    if tally.by_combo:
        from runout.showdown.by_combo import from_tally

        by_combo = [from_tally(combos) for combos in tally.by_combo]
    players = [
        PlayerEquity(
            seat.text,
            ratio(tally.shares[n], total * POT),
            ratio(tally.wins[n], total),
            ratio(tally.ties[n], total),
            by_combo[n] if by_combo else None,
            *_halves(tally, n) if has_low else (),
        )
        for n, seat in enumerate(deal.seats)
    ]
    return EquityResult(tuple(players), how, deal, tally.deals)


def _halves(tally: Tally, seat: int) -> tuple[Probability, Probability]:
    share, low, pots = tally.shares[seat], tally.lows[seat], tally.total * POT
    return ratio(max(0, share - low), pots), ratio(low, pots)


def _sampled(deal: Deal, method: Method, workers: Workers, by_combo: bool) -> EquityResult:
    from runout.showdown.by_combo import from_sums
    from runout.showdown.sampled import sample_by_combo, sample_equity

    estimate, figures = sample_equity(deal, method, workers)
    combos = from_sums(sample_by_combo(deal, estimate, workers)) if by_combo else None
    players = [
        PlayerEquity(seat.text, share, win, tie, combos[n] if combos else None, *halves)
        for n, (seat, (share, win, tie, *halves)) in enumerate(
            zip(deal.seats, figures, strict=True)
        )
    ]
    return EquityResult(tuple(players), "sampling", deal, None, estimate.trials, estimate.seed)

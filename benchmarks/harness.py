"""How a row is timed: on fresh inputs, each side once, with the answers compared."""

import random
import statistics
import sys
from collections.abc import Callable
from dataclasses import dataclass
from time import perf_counter
from typing import Any, NamedTuple

from runout.cards import CARD_NAMES


class Trial(NamedTuple):
    """One input. `peer` may raise ImportError when it is not installed."""

    ours: Callable[[], Any]
    peer: Callable[[], Any] | None = None
    agree: Callable[[Any, Any], Any] | None = None


@dataclass(frozen=True)
class Row:
    """Give a target as `ratio` (the peer's time over ours, at least) or `seconds` (at most).

    A row that is not a timing sets `unit`: its `ours` then returns the figure itself, which is
    held to `at_least` or `at_most`. Each row runs in a process of its own, and its peak memory
    is held to `megabytes`.
    """

    name: str
    make: Callable[[random.Random], Trial]
    inputs: int = 5
    peer: str = ""
    ratio: float | None = None
    seconds: float | None = None
    unit: str = ""
    at_least: float | None = None
    at_most: float | None = None
    megabytes: float = 300
    warm_up: bool = True  # run one more input first, untimed, so that imports and tables are ready


class Measurement(NamedTuple):
    ours: float  # the median time, or the row's own figure
    peer: float | None
    ratio: float | None
    megabytes: float  # before the peer ran


def measure(row: Row, seed: int) -> Measurement:
    rng = random.Random(f"{seed} {row.name}")
    if row.warm_up:
        row.make(rng).ours()
    ours, peers, megabytes = [], [], 0.0
    for _ in range(row.inputs):
        trial = row.make(rng)
        seconds, answer = timed(trial.ours)
        ours.append(answer if row.unit else seconds)
        megabytes = megabytes if peers else peak_megabytes()
        if trial.peer is None:
            continue
        try:
            seconds, expected = timed(trial.peer)
        except ImportError:
            continue
        if trial.agree and not trial.agree(answer, expected):
            raise AssertionError(f"the answers differ: {answer} against {expected}")
        peers.append(seconds)
    if not peers:
        return Measurement(statistics.median(ours), None, None, megabytes)
    ratio = statistics.median(peer / mine for mine, peer in zip(ours, peers, strict=True))
    return Measurement(statistics.median(ours), statistics.median(peers), ratio, megabytes)


def timed(call: Callable[[], Any]) -> tuple[float, Any]:
    start = perf_counter()
    answer = call()
    return perf_counter() - start, answer


def peak_megabytes() -> float:
    import resource

    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / (1 << 20 if sys.platform == "darwin" else 1 << 10)


def draw(rng: random.Random, *sizes: int) -> list[str]:
    """Groups of distinct random cards, as text."""
    cards = iter(rng.sample(CARD_NAMES, sum(sizes)))
    return ["".join(next(cards) for _ in range(size)) for size in sizes]

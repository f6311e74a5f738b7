"""Hands a second from site text, and memory that does not grow with the file."""

import random
import tempfile
import tracemalloc
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from time import perf_counter

import runout
from benchmarks.harness import Row, Trial
from runout.cards import CARD_NAMES

_STREETS = (("FLOP", 3), ("TURN", 4), ("RIVER", 5))


@dataclass
class _Seat:
    name: str
    stack: int
    cards: list[str]
    paid: int = 0
    bet: int = 0
    folded: bool = False


def _dollars(cents: int) -> str:
    return f"${cents / 100:.2f}".removesuffix(".00")


class _Table:
    """One hand of six-handed hold'em, played at random and written as PokerStars would."""

    def __init__(self, rng: random.Random, shoving: float) -> None:
        self.rng, self.shoving = rng, shoving
        self.blind = rng.choice([10, 50, 100, 200])
        self.deck = rng.sample(CARD_NAMES, 17)
        names = ["Hero", *[f"made up {number}" for number in rng.sample(range(5000), 5)]]
        rng.shuffle(names)
        self.seats = [
            _Seat(name, rng.randint(40 * self.blind, 200 * self.blind), self.deck[at : at + 2])
            for name, at in zip(names, range(5, 17, 2), strict=True)
        ]
        self.lines: list[str] = []

    def play(self, number: int) -> str:
        self._open(number)
        self._betting(self.seats[2:] + self.seats[:2])
        board: list[str] = []
        for street, size in _STREETS:
            if len(self._still_in()) > 1:
                groups = [
                    " ".join(cards) for cards in (board, self.deck[len(board) : size]) if cards
                ]
                self.lines.append(f"*** {street} *** [{'] ['.join(groups)}]")
                board = self.deck[:size]
                self._betting(self.seats)
        self._settle(board)
        return "\n".join(self.lines) + "\n\n\n\n"

    def _open(self, number: int) -> None:
        stakes = f"{_dollars(self.blind // 2)}/{_dollars(self.blind)} USD"
        time = f"2024/03/{1 + number % 28:02} {number % 24}:{number % 59:02}:{number % 53:02} ET"
        self.lines += [
            f"PokerStars Hand #{number}:  Hold'em No Limit ({stakes}) - {time}",
            "Table 'Made Up' 6-max Seat #6 is the button",
        ]
        for place, seat in enumerate(self.seats, 1):
            self.lines.append(f"Seat {place}: {seat.name} ({_dollars(seat.stack)} in chips)")
        self._pay(self.seats[0], self.blind // 2, "posts small blind ")
        self._pay(self.seats[1], self.blind, "posts big blind ")
        hero = next(seat for seat in self.seats if seat.name == "Hero")
        self.lines += ["*** HOLE CARDS ***", f"Dealt to Hero [{' '.join(hero.cards)}]"]

    def _still_in(self) -> list[_Seat]:
        return [seat for seat in self.seats if not seat.folded]

    def _pay(self, seat: _Seat, amount: int, words: str) -> None:
        seat.paid, seat.bet = seat.paid + amount, seat.bet + amount
        stated = _dollars(amount if words == "calls " else seat.bet)
        all_in = " and is all-in" * (seat.paid == seat.stack)
        self.lines.append(f"{seat.name}: {words}{stated}{all_in}")

    def _betting(self, order: list[_Seat]) -> None:
        waiting = list(order)
        while waiting and len(self._still_in()) > 1:
            seat = waiting.pop(0)
            if not seat.folded and seat.paid < seat.stack and self._act(seat):
                at = order.index(seat)
                waiting = order[at + 1 :] + order[:at]
        *_, second, first = sorted(self.seats, key=lambda seat: seat.bet)
        if uncalled := first.bet - second.bet:
            first.paid -= uncalled
            self.lines.append(f"Uncalled bet ({_dollars(uncalled)}) returned to {first.name}")
        for seat in self.seats:
            seat.bet = 0

    def _act(self, seat: _Seat) -> bool:
        """Returns whether the others must act again."""
        highest = max(other.bet for other in self.seats)
        owed, left, roll = highest - seat.bet, seat.stack - seat.paid, self.rng.random()
        rivals = [
            other for other in self._still_in() if other is not seat and other.paid < other.stack
        ]
        if rivals and left > owed and roll < 0.17 + self.shoving:
            pot = sum(other.paid for other in self.seats)
            more = self.rng.randint(self.blind, pot + self.blind)
            amount = left if roll < self.shoving else min(left, owed + more)
            self._pay(seat, amount, f"raises {_dollars(amount - owed)} to " if highest else "bets ")
            return True
        if owed and roll < 0.38 + self.shoving:
            self._pay(seat, min(owed, left), "calls ")
        elif owed or rivals:
            seat.folded = owed > 0
            self.lines.append(f"{seat.name}: {'folds' if owed else 'checks'}")
        return False

    def _settle(self, board: list[str]) -> None:
        still_in, won, below = self._still_in(), {seat.name: 0 for seat in self.seats}, 0
        shown = still_in if len(still_in) > 1 else []
        hands = {seat.name: runout.evaluate("".join(seat.cards + board)) for seat in shown}
        self.lines += ["*** SHOW DOWN ***"] * bool(shown)
        self.lines += [f"{seat.name}: shows [{' '.join(seat.cards)}] (a hand)" for seat in shown]
        for level in sorted({seat.paid for seat in still_in}):
            pot = sum(min(seat.paid, level) - min(seat.paid, below) for seat in self.seats)
            names = [seat.name for seat in still_in if seat.paid >= level]
            winners = [
                name for name in names if not shown or hands[name] == max(map(hands.get, names))
            ]
            for name in winners:
                amount = pot * 95 // 100 // len(winners)
                won[name] += amount
                self.lines.append(f"{name} collected {_dollars(amount)} from pot")
            below = level
        total = sum(seat.paid for seat in self.seats)
        rake = _dollars(total - sum(won.values()))
        self.lines += ["*** SUMMARY ***", f"Total pot {_dollars(total)} | Rake {rake}"]
        self.lines += [f"Board [{' '.join(board)}]"] * bool(board)
        for place, seat in enumerate(self.seats, 1):
            outcome = f"collected ({_dollars(won[seat.name])})"
            if seat in shown:
                result = f"won ({_dollars(won[seat.name])})" if won[seat.name] else "lost"
                outcome = f"showed [{' '.join(seat.cards)}] and {result} with a hand"
            outcome = "folded before Flop (didn't bet)" if seat.folded else outcome
            self.lines.append(f"Seat {place}: {seat.name} {outcome}")


def made_up_hands(rng: random.Random, count: int, shoving: float) -> Iterator[str]:
    first = rng.randrange(10**11, 10**12)
    return (_Table(rng, shoving).play(first + number) for number in range(count))


def _read(path: Path, count: int) -> None:
    result = runout.history(path, threads=1)
    if result.hands_read != count or result.skipped:
        raise AssertionError(f"read {result.hands_read} of {count}: {result.skipped[:1]}")


def _rate(rng: random.Random, count: int, shoving: float) -> Trial:
    def hands_a_second() -> float:
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "hands.txt")
            path.write_text("".join(made_up_hands(rng, count, shoving)), encoding="utf-8")
            start = perf_counter()
            _read(path, count)
            return count / (perf_counter() - start)

    return Trial(hands_a_second)


def cash_game(rng: random.Random) -> Trial:
    """About one hand in fifteen is an all-in with a showdown."""
    return _rate(rng, 10_000, shoving=0.007)


def shoving_game(rng: random.Random) -> Trial:
    """About nine hands in ten are, most of them before the flop and many with side pots."""
    return _rate(rng, 3_000, shoving=0.25)


def memory_growth(rng: random.Random) -> Trial:
    """All-ins are the answer and must be held, so this file has none."""

    def peak_bytes(count: int) -> int:
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "hands.txt")
            with path.open("w", encoding="utf-8") as file:
                hands = (hand for hand in made_up_hands(rng, 2 * count, 0) if "all-in" not in hand)
                file.writelines(next(hands) for _ in range(count))
            tracemalloc.start()
            _read(path, count)
            peak = tracemalloc.get_traced_memory()[1]
            tracemalloc.stop()
            return peak

    def megabytes_more() -> float:
        peak_bytes(100)  # imports
        small = peak_bytes(5_000)
        return (peak_bytes(50_000) - small) / 1e6

    return Trial(megabytes_more)


ROWS: list[Row] = [
    Row("history: cash game, one core", cash_game, inputs=3, unit="hands/s", at_least=5000),
    Row("history: mostly all-ins, one core", shoving_game, inputs=3, unit="hands/s"),
    Row("history: more memory for 50,000 hands than for 5,000", memory_growth,
        inputs=1, unit="MB", at_most=2, warm_up=False),
]  # fmt: skip

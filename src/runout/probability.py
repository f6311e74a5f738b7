"""A probability, exact or sampled, and the one way to write it."""

from collections.abc import Callable
from fractions import Fraction
from math import floor, log10
from operator import eq, ge, gt, le, lt
from typing import Any

from runout.errors import InputError

_LEAST_WEIGHT = 1e-280  # a little below this, floats lose digits


class Probability:
    """A chance or a mean: a ratio of counts, a float from weighted ranges, or an estimate."""

    # Not a frozen dataclass: those are slow to make, and each answer makes several.
    __slots__ = ("_counts", "_stderr", "_value")

    def __init__(
        self, value: float, stderr: float | None = None, _counts: tuple[int, int] | None = None
    ) -> None:
        self._value = value
        self._stderr = stderr
        self._counts = _counts

    @property
    def value(self) -> float:
        return self._value

    @property
    def stderr(self) -> float | None:
        """The standard error, when sampled."""
        return self._stderr

    @property
    def exact(self) -> bool:
        return self.stderr is None

    @property
    def fraction(self) -> Fraction | None:
        """None when sampled, or when a range has fractional weights."""
        return Fraction(*self._counts) if self._counts else None

    def to_dict(self) -> dict[str, Any]:
        if self.stderr is not None:
            return {"value": self.value, "stderr": self.stderr}
        if self._counts:
            return {"value": self.value, "fraction": str(self.fraction)}
        return {"value": self.value}

    def __float__(self) -> float:
        return self._value

    def __format__(self, spec: str) -> str:
        return format(self.value, spec) if spec else str(self)

    def __round__(self, digits: int | None = None) -> float:
        return round(self._value, digits)

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Probability):
            return self.to_dict() == other.to_dict()
        return self._compare(eq, other)

    def __lt__(self, other: "Probability | Fraction | float") -> bool:
        return self._compare(lt, other)

    def __le__(self, other: "Probability | Fraction | float") -> bool:
        return self._compare(le, other)

    def __gt__(self, other: "Probability | Fraction | float") -> bool:
        return self._compare(gt, other)

    def __ge__(self, other: "Probability | Fraction | float") -> bool:
        return self._compare(ge, other)

    def _compare(self, relation: Callable[[Any, Any], bool], other: object) -> bool:
        """Exactly against a fraction. Against a float as a float, so that a tenth is 0.1."""
        if isinstance(other, Probability):
            other = other.fraction or other.value
        is_exact = self._counts and isinstance(other, Fraction)
        return relation(self.fraction if is_exact else self._value, other)

    def __hash__(self) -> int:
        return hash(self._value)

    def __str__(self) -> str:
        if self.stderr is None:
            return percent(self.value)
        return f"{percent(self.value)} ± {100 * self.stderr:.{_decimals(100 * self.stderr, 1)}f}%"

    def __repr__(self) -> str:
        return f"<Probability {self}{f' = {self.fraction}' if self._counts else ''}>"


def ratio(part: float, whole: float) -> Probability:
    """The exact `part / whole`. It has a fraction only if both are Python integers."""
    if isinstance(part, int) and isinstance(whole, int):
        return Probability(part / whole, None, (part, whole))
    if whole < _LEAST_WEIGHT:
        raise InputError(
            "the ranges' weights are too small to multiply",
            "Only the proportions within a range matter, so scale them up.",
        )
    return Probability(float(part / whole))


def exactly(share: Fraction) -> Probability:
    return ratio(share.numerator, share.denominator)


def percent(value: float, decimals: int = 3) -> str:
    """With more decimals where needed: only the certain reads 100%, and the impossible 0%."""
    gap = 100 * min(abs(value), abs(1 - value))
    return f"{100 * value:.{_decimals(gap, decimals - 1, decimals)}f}%"


def one_in(value: float) -> str:
    return f"1 in {_figure(1 / value)}" if value > 0 else "never"


def odds_against(value: float) -> str:
    """As players say it: "7.51 to 1" against, or "1 to 1.49" for a favourite."""
    if not 0 < value < 1:
        return "never" if value <= 0 else "always"
    against = (1 - value) / value
    return f"{_figure(against)} to 1" if against >= 1 else f"1 to {_figure(1 / against)}"


def as_odds(chance: Probability) -> tuple[str, str]:
    """As "1 in N" and as odds against. A sample cannot say "never" or "always", so it is silent."""
    if not chance.exact and chance.value in (0, 1):
        return "", ""
    return one_in(chance.value), odds_against(chance.value)


def trimmed(number: float, decimals: int) -> str:
    """With thousands set off, and at most so many decimals: 1,234.5."""
    text = f"{number:,.{decimals}f}"
    return text.rstrip("0").rstrip(".") if decimals else text


def _decimals(number: float, significant: int, least: int = 3) -> int:
    if number < 1e-11:  # nothing, or the rounding of a weighted sum
        return least
    return max(least, significant - 1 - floor(log10(number)))


def _figure(number: float) -> str:
    return trimmed(number, 2 if number < 10 else 1 if number < 100 else 0)

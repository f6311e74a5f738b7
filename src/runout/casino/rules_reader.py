"""Rules from a name, a mapping or a TOML file. Only a path object is ever opened."""

import re
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from numbers import Real
from os import PathLike
from typing import Any

import numpy as np

from runout.arguments import file_path
from runout.casino.rules import BUILT_IN, HAND_SIZE, Rules, fee_list
from runout.decoding import read_whole
from runout.errors import InputError, did_you_mean, quoted
from runout.games import CATEGORIES

RulesSource = str | Mapping[str, Any] | PathLike[str]

# With hundredths up to this, every total for one spot fits in 64 bits.
MOST_AMOUNT = 10_000
_MOST_BYTES = 16 << 10
_MOST_NAME = 60
_MOST_NESTING = 200
_KEYS = ("name", "base", "payouts", "fees")
_SIZES = tuple(str(size) for size in range(1, HAND_SIZE + 1))
_DECIMAL = re.compile(r"[0-9]{1,20}(\.[0-9]{1,20})?")
_STRING_OR_COMMENT = re.compile(r"""#.*|"(?:[^"\\\n]|\\.)*"?|'[^'\n]*'?""")
_TOML_PLACE = re.compile(r" \(at (?:line (\d+), column (\d+)|end of document)\)$")
_EXAMPLE = "A rules file has lines such as quads = 25 under [payouts], and 1 = 1 under [fees]."


def read_rules(source: RulesSource) -> Rules:
    if isinstance(source, str):
        if rules := BUILT_IN.get(source.strip().lower()):
            return rules
        fix = (
            f"{did_you_mean(source, BUILT_IN)} The built-in rules are {', '.join(BUILT_IN)}."
            " For a casino's own, see docs/oasis.md."
        )
        raise InputError(f"there are no rules named {quoted(source)}", fix.strip())
    if isinstance(source, Mapping):
        return _Reader("the rules").rules(source, "custom")
    if isinstance(source, PathLike):
        path = file_path(source, "rules")
        name = f"the rules file {path}"
        fix = f"Give the path of a TOML file, or one of {', '.join(BUILT_IN)}."
        reader = _Reader(name, read_whole(path, name, _MOST_BYTES, fix))
        return reader.rules(reader.parse(), path.name[:_MOST_NAME])
    raise InputError(
        f"rules must be a name, a mapping or a path, not {quoted(source)}",
        f"The built-in rules are {', '.join(BUILT_IN)}.",
    )


@dataclass(frozen=True)
class _Reader:
    place: str
    text: str = ""  # of the file, if there is one

    def parse(self) -> dict[str, Any]:
        bare = _STRING_OR_COMMENT.sub("", self.text)
        if sum(map(bare.count, "[{.")) > _MOST_NESTING:
            raise InputError(f"{self.place} has over {_MOST_NESTING} brackets and dots", _EXAMPLE)
        try:
            return tomllib.loads(self.text)
        except (ValueError, RecursionError) as error:
            reason, span = _TOML_PLACE.sub("", str(error)), None
            if found := _TOML_PLACE.search(str(error)):
                start = len(self.text.rstrip())
                if found[1]:
                    earlier = self.text.split("\n")[: int(found[1]) - 1]
                    start = sum(len(line) + 1 for line in earlier) + int(found[2]) - 1
                span = (start, start + 1)
            raise self._placed(f"is not TOML: {reason}", _EXAMPLE, span) from None

    def rules(self, given: Mapping[Any, Any], default_name: str) -> Rules:
        settings = self._table(given, (), _KEYS)
        name, base = settings.get("name", default_name), settings.get("base", "oasis")
        if "name" in settings and not (
            isinstance(name, str) and name.isprintable() and 0 < len(name) <= _MOST_NAME
        ):
            raise self._bad_value(("name",), name, f"Give a line of up to {_MOST_NAME} characters.")
        if not isinstance(base, str) or base not in BUILT_IN:
            raise self._bad_value(("base",), base, f"Give one of {', '.join(BUILT_IN)}, in quotes.")
        payouts = dict(zip(CATEGORIES, BUILT_IN[base].payouts, strict=True))
        payouts |= self._amounts(settings.get("payouts", {}), "payouts", CATEGORIES)
        fees = BUILT_IN[base].fees
        if "fees" in settings:
            listed = self._amounts(settings["fees"], "fees", _SIZES)
            fees = fee_list({int(size): fee for size, fee in listed.items()})
        return Rules(name, tuple(payouts.values()), fees)

    def _table(self, given: object, path: tuple[str, ...], keys: tuple[str, ...]) -> dict[str, Any]:
        listing = f"The keys {f'of {path[0]}' if path else 'at the top'} are {', '.join(keys)}."
        if not isinstance(given, Mapping):
            raise self._bad_value(path, given, f"It must be a table. {listing}")
        table = {}
        for key, value in given.items():
            name = (
                key
                if isinstance(key, str)
                else quoted(int(key) if isinstance(key, np.integer) else key)
            )
            if name not in keys or name in table:
                fault = "a second" if name in table else "an unknown"
                raise self._placed(
                    f"has {fault} key {quoted('.'.join([*path, name]))}",
                    f"{did_you_mean(name, keys)} {listing}".strip(),
                    self._span((*path, name)),
                )
            table[name] = value
        return table

    def _amounts(self, given: object, name: str, keys: tuple[str, ...]) -> dict[str, Fraction]:
        amounts = {}
        for key, value in self._table(given, (name,), keys).items():
            if (amount := _amount(value)) is None:
                fix = f"Give a number from 0 to {MOST_AMOUNT}, with at most two decimals."
                raise self._bad_value((name, key), value, fix)
            amounts[key] = amount
        return amounts

    def _bad_value(self, path: tuple[str, ...], value: object, fix: str) -> InputError:
        return self._placed(f"has {'.'.join(path)} = {quoted(value)}", fix, self._span(path))

    def _placed(self, fault: str, fix: str, span: tuple[int, int] | None) -> InputError:
        if not self.text:
            return InputError(f"{self.place} mapping {fault}", fix)
        # An error gives the line by itself only where there are several.
        line = ""
        if span and "\n" not in self.text.strip():
            line = ", line " + str(self.text.count("\n", 0, span[0]) + 1) + ","
        return InputError(f"{self.place}{line} {fault}", fix, self.text, span)

    def _span(self, path: tuple[str, ...]) -> tuple[int, int] | None:
        """Where a key stands, which tomllib does not tell: each part is sought after the last."""
        uncommented = _STRING_OR_COMMENT.sub(
            lambda found: " " * len(found[0]) if found[0][0] == "#" else found[0], self.text
        )
        span = None
        for part in path:
            key = re.compile(
                rf"""(?:^|[\[{{,.])[ \t]*["']?({re.escape(part)})["']?[ \t]*[=.\]]""", re.M
            )
            if found := key.search(uncommented, span[1] if span else 0):
                span = found.span(1)
        return span


def _amount(value: object) -> Fraction | None:
    if isinstance(value, str) and _DECIMAL.fullmatch(value):
        value = Decimal(value)
    if isinstance(value, bool) or not isinstance(value, Real | Decimal):
        return None
    try:
        hundredths = round(100 * float(value))
    except (ValueError, OverflowError):
        return None
    if hundredths / 100 != float(value) or not 0 <= hundredths <= 100 * MOST_AMOUNT:
        return None
    return Fraction(hundredths, 100)

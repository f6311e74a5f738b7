"""CSV and its kin. The separator is the one that makes a header."""

import csv
from collections import deque
from collections.abc import Iterator
from itertools import chain, islice

from runout.sheets.cells import Row
from runout.sheets.columns import HEADER_SEARCH_ROWS, MOST_COLUMNS, header_score, pick_header
from runout.sheets.tables import Sheet, read_table

_SEPARATORS = "\t,;|"  # a lone column gets the first, so that its commas stay in its cells
_MOST_LINES_IN_A_ROW = 200
_MOST_SEPARATORS = 100_000  # in a line: each cell takes far more memory than its separator
_TOO_WIDE = f"this row has over {_MOST_SEPARATORS:,} separators\nGive each row a line."

Lines = Iterator[tuple[int, str]]


def read_delimited(lines: Lines, name: str) -> Sheet:
    top = list(islice(lines, 10 * HEADER_SEARCH_ROWS))
    separator = _find_separator([line for _, line in top if line.strip()])
    return read_table(_rows(chain(top, lines), separator), name, is_text=True)


def _find_separator(lines: list[str]) -> str:
    scores, separators = [], []
    for line in lines:
        by_separator = {mark: header_score(line.split(mark, MOST_COLUMNS)) for mark in _SEPARATORS}
        separators.append(max(_SEPARATORS, key=by_separator.__getitem__))
        scores.append(by_separator[separators[-1]])
        if scores[-1] > 1:
            break
    return separators[pick_header(scores) or 0] if lines else ","


def _rows(lines: Lines, separator: str) -> Iterator[Row]:
    put_back: deque[tuple[int, str]] = deque()

    def next_line() -> tuple[int, str] | None:
        return put_back.popleft() if put_back else next(lines, None)

    while (first := next_line()) is not None:
        number, line = first
        if line.count(separator) > _MOST_SEPARATORS:
            cells = line.split(separator, MOST_COLUMNS + 1)[:-1]
            yield Row(number, [cell.strip() for cell in cells], _TOO_WIDE)
            continue
        if '"' not in line:
            yield Row(number, [cell.strip() for cell in line.split(separator)])
            continue
        borrowed: list[tuple[int, str]] = []
        further = islice(iter(next_line, None), _MOST_LINES_IN_A_ROW)
        try:
            cells = _split(chain([line], _noting(further, borrowed)), separator, strict=True)
        except csv.Error:
            # A stray quote must not swallow the rows below it.
            put_back.extendleft(reversed(borrowed))
            yield _loosely_quoted(number, line, separator)
        else:
            yield Row(number, cells)


def _noting(lines: Lines, taken: list[tuple[int, str]]) -> Iterator[str]:
    for numbered in lines:
        taken.append(numbered)
        yield numbered[1]


def _split(lines: Iterator[str], separator: str, strict: bool) -> list[str]:
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict)
    return [cell.strip() for cell in next(reader)]


def _loosely_quoted(number: int, line: str, separator: str) -> Row:
    """Text after a closing quote is kept. A quote that never closes is the row's fault."""
    after = iter([line, ""])
    try:
        cells = _split(after, separator, strict=False)
    except csv.Error:
        fault = f"a quoted cell is over {csv.field_size_limit():,} characters long\nShorten it."
    else:
        if next(after, None) is not None:
            return Row(number, cells)
        fault = 'a quote in this row is never closed\nClose it, and write one inside a cell as "".'
    return Row(number, [cell.strip() for cell in line.split(separator)], fault)

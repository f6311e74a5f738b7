"""Who holds an ace, or a higher pair, as the table fills."""

from runout.cards import RANKS
from runout.study.tables.cells import Request
from runout.study.tables.result import Ask, Cell, Chart, Column, Row, Table

_SEATS = range(2, 11)
_HIGHER_PAIR = "any(paired(p) and high(p) > high(hero) for p in opponents)"
_EVENTS = {
    "Somebody holds": {
        "an ace": Ask("has(players, A)"),
        "two aces": Ask("any(count(p, A) == 2 for p in players)"),
        "an ace, on A72": Ask("has(players, A)", board="Ah7d2c"),
    },
    "Nobody holds": {"any ace": Ask("not has(players, A)")},
    "A rival ace": {
        "you have an ace": Ask("has(opponents, A)", ("AsKd",)),
        "you have none": Ask("has(opponents, A)", ("KsKd",)),
    },
    "A pair above": {
        2 * rank: Ask(_HIGHER_PAIR, (f"{rank}s{rank}h",)) for rank in reversed(RANKS[:-1])
    },
}


def aces(request: Request) -> Table:
    rows = []
    for section, events in _EVENTS.items():
        for label, ask in events.items():
            chances = [request.chance(ask._replace(players=seats), 1) for seats in _SEATS]
            rows.append(Row(section, (Cell(label), *chances)))
    by_seats = [Column(f"seats_{seats}", str(seats)) for seats in _SEATS]
    columns = (Column("event", "seats", "text"), *by_seats)
    chart = Chart(tuple(column.key for column in by_seats))
    title = "Aces and higher pairs at 2 to 10 seats"
    return Table(title, columns, tuple(rows), ("Your own seat is counted.",), _chart=chart)

"""The rows of the report. Each is a condition of the question language, and nothing else."""

from functools import cache
from typing import NamedTuple

from runout.games import STREETS, Game
from runout.questions.words.flop_report import made_names
from runout.study.conditions import Conditions

SECTIONS = {"made": "Made hands", "draws": "Draws", "combinations": "Combinations"}
_MADE_LABELS = {
    "own_trips": "trips",
    "own_two_pair": "two pair",
    "pocket_below_top": "pocket pair below top",
}
_MADE, _KICKERS = "made({p}, {street})", "better_kickers({p}, {street})"
_FLUSH_DRAW, _NUT_DRAW = "flush_draw({p}, {street})", "nut_flush_draw({p}, {street})"
_OPEN_ENDED, _GUTSHOT = "open_ended({p}, {street})", "gutshot({p}, {street})"
_OVERCARDS = "overcards({p}, {street}) == 2 and " + f"{_MADE} <= ace_high"
_ONE_PAIR = f"{_MADE} >= weak_pair and {_MADE} <= overpair"
_BACKDOOR_FLUSH = "backdoor_flush_draw({p})"
_TWO_CARDS, _ONE_CARD = "suited({p})", "not suited({p})"


class Row(NamedTuple):
    """`condition` has {p} for the player and {street}. A row with a parent is a part of it."""

    key: str
    label: str
    section: str
    condition: str
    parent: str | None = None

    def question(self, player: str, street: str) -> str:
        return self.condition.format(p=player, street=street)

    @property
    def is_ranked(self) -> bool:
        """Whether it is one of the made hands, which hold each combo exactly once."""
        return self.section == "made" and self.parent is None

    def split(self, key: str, label: str, condition: str) -> "Row":
        both = f"{self.condition} and {condition}"
        return Row(f"{self.key}_{key}", label, self.section, both, self.key)


def made_label(name: str) -> str:
    return _MADE_LABELS.get(name, name.replace("_", " "))


@cache
def rows_on(game: Game, street: str) -> tuple[Row, ...]:
    rows = _made_rows(game, street)
    if street != "river":
        rows += _draw_rows(street) + _combination_rows()
    return tuple(rows)


@cache
def row_conditions(game: Game, street: str) -> Conditions:
    questions = [row.question("hero", street) for row in rows_on(game, street)]
    return Conditions(questions, game, STREETS[street])


def _made_rows(game: Game, street: str) -> list[Row]:
    rows = []
    for name in reversed(made_names(game)):
        row = Row(name, made_label(name), "made", f"{_MADE} == {name}")
        rows.append(row)
        if name == "top_pair":
            rows += [
                row.split("top_kicker", "top kicker", f"{_KICKERS} == 0"),
                row.split("good_kicker", "good kicker", f"{_KICKERS} >= 1 and {_KICKERS} <= 3"),
                row.split("weak_kicker", "weak kicker", f"{_KICKERS} > 3"),
            ]
        elif street == "river" and name in game.categories:
            rows.append(row.split("on_board", "playing the board", "plays_board({p})"))
    return rows


def _draw_rows(street: str) -> list[Row]:
    flush = Row("flush_draw", "flush draw", "draws", _FLUSH_DRAW)
    rows = [
        flush,
        flush.split("two_cards_nut", "two cards, nut", f"{_TWO_CARDS} and {_NUT_DRAW}"),
        flush.split("two_cards", "two cards, not nut", f"{_TWO_CARDS} and not {_NUT_DRAW}"),
        flush.split("one_card_nut", "one card, nut", f"{_ONE_CARD} and {_NUT_DRAW}"),
        flush.split("one_card", "one card, not nut", f"{_ONE_CARD} and not {_NUT_DRAW}"),
        Row("open_ended", "open-ended", "draws", _OPEN_ENDED),
        Row("gutshot", "gutshot", "draws", _GUTSHOT),
        Row("two_overcards", "two overcards", "draws", _OVERCARDS),
    ]
    if street != "flop":
        return rows
    backdoor = Row("backdoor_flush_draw", "backdoor flush draw", "draws", _BACKDOOR_FLUSH)
    return [
        *rows,
        backdoor,
        backdoor.split("two_cards", "two cards", _TWO_CARDS),
        backdoor.split("one_card", "one card", _ONE_CARD),
        Row(
            "backdoor_straight_draw",
            "backdoor straight draw",
            "draws",
            "backdoor_straight_draw({p})",
        ),
    ]


def _combination_rows() -> list[Row]:
    pairings = [
        ("flush_draw_pair", "flush draw + pair", _FLUSH_DRAW, _ONE_PAIR),
        ("flush_draw_open_ended", "flush draw + open-ended", _FLUSH_DRAW, _OPEN_ENDED),
        ("flush_draw_gutshot", "flush draw + gutshot", _FLUSH_DRAW, _GUTSHOT),
        ("flush_draw_overcards", "flush draw + overcards", _FLUSH_DRAW, _OVERCARDS),
        ("open_ended_pair", "open-ended + pair", _OPEN_ENDED, _ONE_PAIR),
        ("gutshot_pair", "gutshot + pair", _GUTSHOT, _ONE_PAIR),
    ]
    return [Row(key, label, "combinations", f"{a} and {b}") for key, label, a, b in pairings]

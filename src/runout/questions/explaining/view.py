"""The working in a terminal or a notebook."""

from collections.abc import Iterator

from rich.console import RenderableType
from rich.constrain import Constrain
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from runout import display
from runout.questions.explaining.outline import Section, division, key, sections
from runout.questions.explaining.working import Explanation, PlayerCategories, Term
from runout.questions.result import OddsResult


def working_view(result: OddsResult, explanation: Explanation) -> Iterator[RenderableType]:
    for section in sections(result, explanation):
        yield from _section(section)
    if line := division(result, explanation):
        yield from (Text(line, "bold"), "")
    for player in explanation.showdown:
        yield from (_categories(player), "")
    if notes := key(result, explanation):
        yield from (Constrain(display.note(note), 96) for note in notes)
        yield ""


def _section(section: Section) -> Iterator[RenderableType]:
    yield Text(section.heading, "bold")
    pattern_width = max((len(term.pattern) for term in section.terms), default=0)
    formula_width = max((len(term.spaced_formula) for term in section.terms), default=0)
    count_width = max((len(f"{term.count:,}") for term in section.terms), default=0)
    fits = pattern_width + formula_width + count_width <= 88
    for term in section.terms:
        count = f"{term.count:,}"
        line = Text.assemble(
            (term.pattern.ljust(pattern_width * fits), display.ACCENT),
            f"    {term.spaced_formula.ljust(formula_width * fits)}",
            "    " if fits else " = ",
            (count.rjust(count_width * fits), "bold"),
        )
        yield Padding(line, (0, 0, 0, 2), expand=False)
        yield Padding(_labels(term), (0, 0, 0, 6), expand=False)
    if section.closing:
        yield Text(f"  {section.closing}", "bold")
    yield ""


def _labels(term: Term) -> Table:
    table = Table.grid(padding=(0, 2))
    table.add_column(style="dim", no_wrap=True)
    table.add_column(style="dim", max_width=76)
    for factor in term.factors:
        table.add_row(factor.formula, factor.label)
    return table


def _categories(player: PlayerCategories) -> Table:
    table = display.columns(f"{player.player}'s hand", ">made", "", ">and wins", ">and ties")
    for row in player.rows:
        bar = display.bar(row.made.value, 10)
        table.add_row(row.category, str(row.made), bar, str(row.wins), str(row.ties))
    return table

"""A coach's session at the command line, as the manual describes it."""

import csv
import shutil
from pathlib import Path

import pytest

import runout

EXAMPLES = Path(__file__).parents[2] / "docs/examples"
BUTTON, BLIND, BOARD = "@button-open.txt", "@blind-call.txt", ["--board", "Kh9h4c"]
STRONG = "made(hero, flop) >= top_pair or flush_draw(hero, flop) or straight_outs(hero, flop) > 0"


@pytest.fixture(autouse=True)
def desk(tmp_path, monkeypatch):
    shutil.copytree(EXAMPLES, tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)


def test_from_two_solver_ranges_to_a_call(command_line):
    button, blind = (Path(name[1:]).read_text() for name in (BUTTON, BLIND))

    report = command_line("flop", BUTTON, BLIND, *BOARD, "--plot", "flop.png").stdout
    equity = runout.equity(button, blind, board="Kh9h4c").players[0].equity
    assert equity.value > 0.5
    assert f"The flop favours hero: equity {equity}" in report

    kept = command_line("flop", BUTTON, *BOARD, "--keep", STRONG, "--text").stdout
    Path("bets.txt").write_text(kept)
    assert runout.odds(STRONG, kept, board="Kh9h4c").probability.value == 1
    left = runout.Range(kept, board="Kh9h4c").weight / runout.Range(button, board="Kh9h4c").weight
    assert left == pytest.approx(runout.odds(STRONG, button, board="Kh9h4c").probability.value)

    done = command_line("outs", "@bets.txt", BLIND, *BOARD, "--csv", "--plot", "turns.svg")
    turns = {row["card"]: float(row["equity"]) for row in csv.DictReader(done.stdout.splitlines())}
    assert len(turns) == 49
    for card in (max(turns, key=turns.get), min(turns, key=turns.get)):
        alone = runout.equity(kept, blind, board="Kh9h4c" + card).players[0].equity
        assert turns[card] == pytest.approx(alone.value)

    bet = ["--pot", "150", "--call", "50"]
    price = command_line.json("outs", "8h7h", "@bets.txt", *BOARD, *bet)["price"]
    share = runout.equity("8h7h", kept, board="Kh9h4c").players[0].equity.value
    assert (price["needed"]["fraction"], price["decision"]) == ("1/4", "call")
    assert price["expected"] == f"{200 * share - 50:.2f}"

    assert Path("flop.png").read_bytes().startswith(b"\x89PNG")
    assert "<svg" in Path("turns.svg").read_text()


def test_a_table_reads_its_range_from_a_file(command_line):
    data = command_line.json("table", "preflop", "--against", BUTTON)
    assert data == runout.table("preflop", against=Path(BUTTON[1:]).read_text()).to_dict()


def test_text_needs_something_kept(command_line):
    done = command_line("flop", "AA", "--text")
    assert (done.returncode, done.stdout) == (2, "")
    assert "--keep" in done.stderr


@pytest.mark.parametrize("name", ["preflop", "aces", "matchups"])
def test_each_kind_of_table_has_a_picture(name):
    runout.table(name).plot("table.svg")
    assert "<svg" in Path("table.svg").read_text()

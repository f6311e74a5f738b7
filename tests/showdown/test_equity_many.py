import numpy as np
import pytest

import runout
from runout.cards import cards_text


@pytest.mark.parametrize(
    ("game", "size", "known"),
    [("holdem", 2, 0), ("holdem", 2, 3), ("omaha8", 4, 4), ("five-card", 5, 0)],
)
def test_each_row_is_that_spots_equity(game, size, known):
    cards = np.random.default_rng(known).permuted(np.tile(np.arange(52), (400, 1)), axis=1)
    holes, boards = cards[:, : 3 * size].reshape(-1, 3, size), cards[:, 40 : 40 + known]
    found = runout.equity_many(holes, boards, threads=2, game=game)
    assert np.allclose(found.sum(axis=1), 1)
    for row in (0, 1, 200, 399):
        alone = runout.equity(
            *map(cards_text, holes[row]), board=cards_text(boards[row]), game=game
        )
        assert found[row].tolist() == pytest.approx(
            [p.equity.value for p in alone.players], abs=1e-15
        )


def test_no_spots_give_no_rows():
    assert runout.equity_many(np.empty((0, 2, 2), np.uint8)).shape == (0, 2)


@pytest.mark.parametrize(
    ("holes", "boards", "message"),
    [
        ([[0, 1], [2, 3]], None, "shape"),
        ([[[0, 1]]], None, "two or more"),
        ([[[0, 1], [2, 255]]], None, r"255 at \[0, 1, 1\]"),
        ([[[0, 1], [2, 3]], [[4, 5], [5, 6]]], None, r"3d occurs twice in row \[1\]"),
        ([[[0, 1], [2, 3]]], [[3, 4, 5]], "2s occurs twice"),
        ([[[0, 1], [2, 3]]], [[4, 5, 6], [7, 8, 9]], "boards has shape"),
        ([[[0, 1], [2, 3]]], [[4, 5, 6, 7, 8, 9]], "boards has shape"),
        ([[[0.0, 1], [2, 3]]], None, "whole numbers"),
        (np.arange(48).reshape(1, 24, 2), None, "room for 23"),
    ],
)
def test_bad_arrays_are_refused(holes, boards, message):
    with pytest.raises(runout.InputError, match=message):
        runout.equity_many(holes, boards)

import pytest

import runout


@pytest.fixture
def read(tmp_path):
    """The answer for a file that holds this text."""

    def read(text, name="hands.txt", **options):
        path = tmp_path / name
        path.write_text(text, encoding="utf-8")
        return runout.history(path, **options)

    return read


@pytest.fixture
def all_in(read):
    """The one all-in of a text in which nothing is skipped."""

    def all_in(text, name="hands.txt"):
        result = read(text, name)
        assert result.skipped == ()
        (found,) = result.all_ins
        return found

    return all_in


@pytest.fixture
def skipped(read):
    """Why the one hand of a text is skipped."""

    def skipped(text, name="hands.txt"):
        result = read(text, name)
        assert (result.hands_read, result.all_ins) == (0, ())
        (found,) = result.skipped
        return found

    return skipped

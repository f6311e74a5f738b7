from fractions import Fraction

import pytest

from runout import InputError
from runout.casino.oasis_poker.rules import read_rules


@pytest.fixture
def read_file(tmp_path):
    def read(content):
        path = tmp_path / "rules.toml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_rules(path)

    return read


def test_payouts_are_changed_and_fees_are_replaced(read_file):
    rules = read_file('name = "Mine"\n[payouts]\nquads = 25\npair = 1.1\n[fees]\n2 = 0.07\n')
    assert (rules.name, rules.exchanges, rules.fee(2)) == ("Mine", (2,), Fraction(7, 100))
    assert rules.payouts == (1, Fraction(11, 10), 2, 3, 4, 5, 7, 25, 50, 100)
    assert read_rules(rules.to_dict()) == rules


def test_what_is_left_out_comes_from_the_base(read_file):
    assert read_file("[payouts]").fees == read_rules("oasis").fees
    assert read_file('base = "one-card"').exchanges == (1,)
    assert read_file("[fees]").exchanges == ()
    assert read_rules(" Caribbean ").name == "caribbean"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_files_saved_on_windows(read_file, encoding):
    assert read_file("[fees]\r\n3 = 1\r\n".encode(encoding)).exchanges == (3,)


def test_text_is_never_a_path(tmp_path):
    (tmp_path / "rules.toml").write_text("")
    with pytest.raises(InputError, match="there are no rules named"):
        read_rules(str(tmp_path / "rules.toml"))


@pytest.mark.parametrize(
    ("content", "cause", "line"),
    [
        ("# [payouts]\n# quad = 1\n[payouts]\nquad = 25", "unknown key 'payouts.quad'", 4),
        ("[payouts]\nstraight_flush = 1\nflush = -5", "payouts.flush = -5", 3),
        ('[payouts]\n"pair" = "one"', "payouts.pair = 'one'", 2),
        ("[payouts]\npair = true", "payouts.pair = True", 2),
        ("[payouts]\npair = nan", "payouts.pair = nan", 2),
        ("[payouts]\npair = inf", "payouts.pair = inf", 2),
        ("[payouts]\npair = 10001", "payouts.pair = 10001", 2),
        ("[payouts]\npair = 1\n[fees]\n2 = 1\n1 = 0.125", "fees.1 = 0.125", 5),
        ("[fees]\n1 = 1\n6 = 1", "unknown key 'fees.6'", 3),
        ("name = 'x'\nfees = {1 = 1, 0 = 0}", "unknown key 'fees.0'", 2),
        ("name = 'x'\nfees.1 = []", r"fees.1 = \[\]", 2),
        ("name = 'x'\nfees = [1, 2]", "fees = ", 2),
        ("name = 'x'\n[payout]\npair = 1", "unknown key 'payout'", 2),
        ("name = 'x'\nbase = 'stud'", "base = 'stud'", 2),
        ("name = 5", "name = 5", 1),
        ('\n\nname = "\\u001b[2J"\n', "name = ", 3),
        ("[payouts]\nquads 25\npair = 1", "is not TOML", 2),
        ("[payouts]\nquads = 2\nquads = 3\n", "is not TOML", 3),
        ("[payouts]\nquads =", "is not TOML", 2),
    ],
)
def test_a_bad_file_names_the_key_and_the_line(read_file, content, cause, line):
    with pytest.raises(InputError, match=cause) as refusal:
        read_file(content)
    assert f"line {line}," in str(refusal.value)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"\x80\x81", "damaged"),
        ("#" * 20_000, "over 16 kB"),
        ("a = " + "[" * 5000, "over 200 brackets"),
        ("a." * 5000 + "a = 1", "over 200 brackets"),
        ("[fees]\n1 = " + "9" * 5000, "is not TOML"),
        ("[fees]\n1 = 0x" + "f" * 5000, "fees.1"),
    ],
    ids=range(6),
)
def test_other_files_are_refused(read_file, content, cause):
    with pytest.raises(InputError, match=cause):
        read_file(content)


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        ("caribean", "Did you mean caribbean"),
        (None, "must be a name, a mapping or a path"),
        (b"oasis", "must be a name, a mapping or a path"),
        ({"fees": {1: 1, "1": 2}}, "a second key 'fees.1'"),
        ({"fees": {1: None}}, "fees.1 = None"),
        ({"fees": {1: 10**400}}, "fees.1"),
        ({"base": ["oasis"]}, "base = "),
        ({"payouts": {"royal": 1}}, "Did you mean royal_flush"),
    ],
)
def test_bad_rules_are_refused(rules, cause):
    with pytest.raises(InputError, match=cause):
        read_rules(rules)

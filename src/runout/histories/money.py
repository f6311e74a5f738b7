"""Amounts as sites write them, and as we do."""

from decimal import Context, Decimal

ZERO = Decimal(0)
CENT = Decimal("0.01")
# Wide enough that no sum is ever rounded, whatever the caller's own decimal context is.
ARITHMETIC = Context(prec=60)

CHIPS = "chips"
PLAY_MONEY = "play money"
UNSTATED = "units"
_CURRENCY_BY_SIGN = {"$": "USD", "€": "EUR", "£": "GBP", "¥": "CNY", "₹": "INR"}

SIGN = r"(?:\$|[^\x00-\x7f]{1,3})"
# A comma must set off thousands, so that a decimal comma is refused rather than misread.
_DIGITS = r"(?:[0-9]{1,3}(?:,[0-9]{2,3}){0,3},[0-9]{3}|[0-9]{1,15})(?:\.[0-9]{1,8})?"
AMOUNT = rf"{SIGN}?({_DIGITS})"


def read_amount(digits: str) -> Decimal:
    """The group that AMOUNT captured."""
    return Decimal(digits.replace(",", ""))


def currency_of(sign: str) -> str:
    return _CURRENCY_BY_SIGN.get(sign, sign)


def amount_text(amount: Decimal) -> str:
    """With at least two decimals, and never rounded."""
    text = f"{amount:f}"
    return text if "." in text[:-2] else f"{amount:.2f}"

"""Every next card: the outs, and the price of a call."""

"""Ranges: the notations that players paste, and the combos that they stand for."""

"""Equity: choose a method, split it into chunks, add them up."""
